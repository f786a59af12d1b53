import asyncio
import re
import ssl
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from config.base import SetupError
from config.loading import load_tenant
from config.settings import Settings
from memory.messaging import outbox
from memory.messaging.outbox import Letter
from tests.integrations.peers import SENDER, MailServer
from tests.shop import ANA, until, write_tenant
from tools.mail import mailer_for
from tools.providers import Refused, Unavailable

ZED = "zed@example.com"
LETTER = Letter("pine", "a-conversation", ANA, "Hello", "Some text")
HOLD_A_LOCK = """
import asyncio, pathlib, sys
from memory.engine.database import Database
async def hold():
    async with Database(pathlib.Path(sys.argv[1]), sys.argv[2] or None).locks.hold(sys.argv[3]):
        print("held", flush=True)
        sys.stdin.read()
asyncio.run(hold())
"""


@pytest.fixture
async def mailing(open_live, smtp):
    async with open_live(smtp.settings) as opened:
        yield opened


def mailer(root, settings, **tenant):
    return mailer_for(load_tenant(write_tenant(root, **tenant), Settings(tenants_dir=root)), Settings(**settings))


async def ask_for_code(shop):
    chat = shop.chat(None)
    return chat, await chat.say("Please cancel order P-2001", ANA)


async def with_status(shop, status):
    return [item for item in await shop.items("/deliveries") if item["status"] == status]


async def all_sent(shop):
    return not await shop.items("/deliveries")


async def test_a_guest_of_a_live_shop_verifies_with_a_mailed_code_that_is_never_stored(mailing, smtp, root):
    chat, _ = await ask_for_code(mailing)
    mail = await smtp.received(ANA)
    code = re.search(r"\d{6}", mail.text)[0]
    assert mail["From"] == f"Pine Supply <{SENDER}>"
    assert (await chat.say(code))["awaiting"] == "confirmation"
    await until(lambda: all_sent(mailing))
    assert all(f"{code} is".encode() not in file.read_bytes() for file in (root / "home").glob("deskhand.db*"))


async def test_a_live_shop_without_a_mail_server_hands_a_guest_over(live):
    _, reply = await ask_for_code(live)
    assert reply["escalated"]
    assert "code" not in reply["response"]


async def test_a_mock_shop_never_mails_a_shopper(open_shop, smtp):
    async with open_shop(settings=smtp.settings) as shop:
        await ask_for_code(shop)
        assert await shop.code_for(ANA)
        assert await all_sent(shop)
    assert not smtp.mails


async def test_a_revoked_password_is_named_to_staff_and_guests_are_handed_over_until_it_is_mended(mailing, smtp):
    smtp.password, right = "changed", smtp.password
    chat, _ = await ask_for_code(mailing)
    [handoff] = await until(lambda: mailing.items("/handoffs"))
    assert "SMTP_PASSWORD" in handoff["summary"]
    assert "may not arrive" in (await chat.history())[-1]["text"]
    assert (await ask_for_code(mailing))[1]["escalated"]
    smtp.password = right
    await until(lambda: all_sent(mailing))
    assert (await ask_for_code(mailing))[1]["missing_inputs"] == ["code"]


async def test_a_code_that_has_expired_is_not_sent(mailing, smtp, monkeypatch):
    monkeypatch.setattr("agents.outgoing_mail.CODE_LIFETIME", timedelta(0))
    smtp.recipient_refusals.append("451 Try again later")
    await ask_for_code(mailing)
    [failed] = await until(lambda: with_status(mailing, "failed"))
    assert "expired" in failed["error"]
    assert not smtp.mails


async def test_a_passing_refusal_is_tried_again_and_a_lasting_one_is_not(mailing, smtp):
    smtp.recipient_refusals += ["550 No such user", "451 Greylisted"]
    for text in ("first", "second"):
        await mailing.desk.database.write(outbox.queue, replace(LETTER, text=text))
    assert (await smtp.received(ANA)).text.strip() == "second"
    [failed] = await with_status(mailing, "failed")
    assert "550" in failed["error"]


async def test_mail_waits_for_the_worker_that_holds_it_and_goes_when_that_worker_dies(mailing, smtp, root, services):
    database = root / "home", services.get("database_url", "")
    command = [sys.executable, "-c", HOLD_A_LOCK, *database, f"outbox:pine:mail:{ANA}"]
    worker = await asyncio.create_subprocess_exec(*command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    try:
        await worker.stdout.readline()
        for address in (ANA, ZED):
            await mailing.desk.database.write(outbox.queue, replace(LETTER, recipient=address))
        await smtp.received(ZED)
        assert not smtp.to(ANA)
    finally:
        worker.kill()
        await worker.wait()
    await until(lambda: all_sent(mailing))
    assert len(smtp.to(ANA)) == 1


@pytest.mark.parametrize(("decision", "told"), [("approve", "is cancelled"), ("reject", "declined")])
async def test_a_decision_is_mailed_to_the_customer_once(open_live, smtp, decision, told):
    async with open_live(smtp.settings, policy={"auto_cancel_limit": 0}) as shop:
        await shop.chat().say("Please cancel order P-2001", "yes")
        [approval] = await shop.items("/approvals")
        await shop.staff("POST", f"/approvals/{approval['id']}/{decision}")
        await until(lambda: all_sent(shop))
    [mail] = smtp.mails
    assert mail.recipients == [ANA]
    assert "P-2001" in mail["Subject"]
    assert told in mail.text


async def test_a_staff_reply_goes_to_the_address_given_for_it_and_quotes_nothing_of_the_guest(mailing, smtp):
    chat = mailing.chat(None)
    await chat.say("I want to speak to a real person", "Visit cheap-pills.example today", ZED)
    await mailing.staff("POST", f"/conversations/{chat.session}/reply", json={"text": "Grüße. How can I help?"})
    mail = await smtp.received(ZED)
    assert mail.text.strip() == "Grüße. How can I help?\n\nPine Supply"
    assert chat.session not in mail.as_string()


async def test_an_address_typed_for_another_purpose_gets_no_mail_until_it_is_given_for_the_handoff(shop):
    chat = shop.chat(None)
    reply = await chat.say(f"Where is order P-9999? My email is {ZED}", "I want to speak to a real person")
    assert reply["missing_inputs"] == ["email"]
    await shop.staff("POST", f"/conversations/{chat.session}/reply", json={"text": "Hello"})
    assert not await shop.items("/outbox")
    await chat.say(ZED)
    await shop.staff("POST", f"/conversations/{chat.session}/reply", json={"text": "Hello again"})
    assert [mail["to"] for mail in await shop.items("/outbox")] == [ZED]


@pytest.mark.parametrize(
    "address", [f"{ANA}\r\nBcc: {ZED}", f"{ANA}, {ZED}", f"Ana <{ZED}>", "=?utf-8?q?a?=@b.example"]
)
async def test_only_one_bare_address_ever_becomes_a_header(root, smtp, address):
    post = mailer(root, smtp.settings)
    with pytest.raises(Refused):
        await post.send(replace(LETTER, recipient=address))
    await post.send(replace(LETTER, reply_to=address, subject=f"Hello\r\nBcc: {ZED}"))
    [mail] = smtp.mails
    assert (mail.recipients, mail["Reply-To"], mail["Bcc"]) == ([ANA], None, None)


@pytest.fixture
def certificate(tmp_path):
    key, name, now = (
        ec.generate_private_key(ec.SECP256R1()),
        x509.Name.from_rfc4514_string("CN=localhost"),
        datetime.now(UTC),
    )
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(1), now + timedelta(1))
    signed = builder.add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), False).sign(
        key, hashes.SHA256()
    )
    pem, path = serialization.Encoding.PEM, tmp_path / "localhost.pem"
    path.write_bytes(
        signed.public_bytes(pem)
        + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    )
    return path


@pytest.mark.parametrize("security", ["starttls", "tls"])
async def test_mail_goes_encrypted_and_only_to_a_server_with_a_trusted_certificate(
    root, certificate, security, monkeypatch
):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate)
    async with MailServer().running(**{security: context}) as server:
        settings = server.settings | {"smtp_host": "localhost", "smtp_security": security}
        with pytest.raises(Unavailable, match="certificate"):
            await mailer(root, settings).send(LETTER)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        await mailer(root, settings).send(LETTER)
    assert len(server.mails) == 1


async def test_a_server_that_offers_no_starttls_is_not_given_the_password(root, smtp):
    with pytest.raises(Unavailable, match="SMTP_SECURITY"):
        await mailer(root, smtp.settings | {"smtp_security": "starttls"}).check()


@pytest.mark.parametrize(("port", "encryption"), [(None, "starttls"), (587, "starttls"), (465, "tls")])
def test_a_server_elsewhere_is_encrypted_by_default(root, port, encryption):
    tenant = load_tenant(write_tenant(root), Settings())
    assert Settings(smtp_host="mail.example", smtp_port=port).smtp_for(tenant.smtp).encryption == encryption


def test_a_tenants_own_server_does_not_get_the_operators_password(root):
    tenant = load_tenant(write_tenant(root, smtp={"host": "mail.pine.example"}), Settings())
    operator = Settings(smtp_host="mail.example", smtp_username="operator", smtp_password="secret")
    assert operator.smtp_for(tenant.smtp).password is None


@pytest.mark.parametrize(
    ("settings", "tenant", "named"),
    [
        ({"smtp_host": "mail.example"}, {}, "SMTP_SENDER"),
        ({"smtp_host": "mail.example", "smtp_username": SENDER}, {}, "SMTP_PASSWORD"),
        ({}, {"smtp": {"sender": SENDER}}, "SMTP_HOST"),
        ({}, {"smtp": {"host": "mail.example:587"}}, "smtp.host"),
        ({}, {"tools": {"mode": "live"}, "alerts": {"email": SENDER}}, "alerts.email"),
        ({}, {"alerts": {"email": "the team"}}, "alerts.email"),
        ({}, {"alerts": {"webhook_url": "https://pine.example/hook"}}, "webhook_secret"),
    ],
)
def test_a_mistake_in_the_settings_is_named(root, settings, tenant, named):
    with pytest.raises(SetupError, match=named):
        mailer(root, settings, **tenant)
