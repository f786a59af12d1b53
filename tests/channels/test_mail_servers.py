"""Against real Dovecot and Postfix servers."""

import asyncio
import itertools
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import pytest
from pydantic import ValidationError

from channels.base import MAX_BYTES
from channels.mail.imap import ImapMailbox
from channels.mail.reading import read_mail
from config.loading import load_tenant
from config.mail import ImapSection, SmtpSection
from config.settings import Settings
from evaluation.mail.servers import MailServers, letter, text_of
from memory.messaging.outbox import Letter
from tests.needs import missing
from tests.shop import ANA, until, write_tenant
from tools.mail import Unreachable, mailer_for
from tools.providers import Unauthorised, Unavailable

SERIALS = itertools.count()


@pytest.fixture(scope="module")
def servers():
    if not MailServers.available():
        missing("Dovecot or Postfix", MailServers.HOW_TO_GET_IT)
    with MailServers() as started:
        yield started


@pytest.fixture
def address():
    return f"help{next(SERIALS)}@pine.example"


@pytest.fixture
async def open_mailbox(servers, address):
    async with AsyncExitStack() as stack:

        def opening(**changes):
            mailbox = ImapMailbox(ImapSection.model_validate(servers.imap(address) | changes))
            stack.push_async_callback(mailbox.close)
            return mailbox

        yield opening


@pytest.fixture
def put(servers, address):
    def putting(*texts, folder="INBOX", age=timedelta()):
        with servers.signed_in(address) as staff:
            for text in texts:
                staff.append(folder, bytes(letter(ANA, address, text)), msg_time=datetime.now(UTC) - age)

    return putting


@pytest.fixture
def microsoft(servers, address):
    servers.directory.mailbox, servers.directory.down, servers.directory.lifetime = address, False, 3599
    servers.directory.tokens.clear()
    return servers.directory


def texts(batch):
    return [read_mail(delivery.payload, []).text for delivery in batch.deliveries]


async def start(mailbox):
    batch = await mailbox.fetch(None)
    assert not batch.deliveries
    return batch.position


async def test_only_new_mail_is_read_in_order_and_in_small_batches_and_it_stays_unread(
    open_mailbox, put, servers, address
):
    put("there before")
    position, found = await start(open_mailbox()), []
    put(*map(str, range(30)))
    while (batch := await open_mailbox().fetch(position)).deliveries:  # a new worker each time
        found.append(texts(batch))
        position = batch.position
    assert found == [list(map(str, range(25))), list(map(str, range(25, 30)))]
    with servers.signed_in(address) as staff:
        assert staff.folder_status("INBOX")[b"UNSEEN"] == 31


async def test_a_batch_that_was_not_stored_is_given_again(open_mailbox, put):
    position = await start(mailbox := open_mailbox())
    put("one")
    first = await mailbox.fetch(position)
    assert texts(first) == ["one"]
    assert await mailbox.fetch(position) == first


async def test_mail_is_found_beyond_deleted_mail_and_old_mail_moved_in_is_passed_over(
    open_mailbox, put, servers, address
):
    position = await start(mailbox := open_mailbox())
    put(*["spam"] * 30)
    with servers.signed_in(address) as staff:
        staff.select_folder("INBOX")
        staff.delete_messages(staff.search())
        staff.expunge()
    put(*["from the archive"] * 30, age=timedelta(days=40))
    put("new")
    assert texts(await mailbox.fetch(position)) == ["new"]


async def test_a_renumbered_folder_loses_no_mail_and_repeats_under_the_same_key(open_mailbox, put, servers, address):
    with servers.signed_in(address) as staff:
        staff.create_folder("Support")
        put("gone", "there before", folder="Support", age=timedelta(hours=1))
        position = await start(mailbox := open_mailbox(folder="Support"))
        put("read", folder="Support")
        before = await mailbox.fetch(position)
        staff.create_folder("Rebuilt")
        staff.select_folder("Support")
        staff.copy(staff.search()[1:], "Rebuilt")
        staff.close_folder()
        staff.delete_folder("Support")
        staff.rename_folder("Rebuilt", "Support")
    put("missed", folder="Support")  # it has the UID that was read last
    after = await mailbox.fetch(before.position)
    assert texts(after) == ["read", "missed"]
    assert after.deliveries[0].key == before.deliveries[0].key


async def test_another_mailboxs_position_does_not_open_its_old_mail(open_mailbox, put):
    position = await start(open_mailbox(username="former@pine.example"))
    put("there before")
    assert not (await open_mailbox().fetch(position)).deliveries


async def test_a_mail_that_is_too_large_is_not_downloaded_and_holds_nothing_up(open_mailbox, put, servers, address):
    position = await start(mailbox := open_mailbox())
    with servers.signed_in(address) as staff:
        staff.append("INBOX", b"Subject: Film\r\n\r\n" + (b"x" * 998 + b"\r\n") * (MAX_BYTES // 1000 + 1))
    put("next")
    large, small = (await mailbox.fetch(position)).deliveries
    assert (large.too_large, small.too_large) == (True, False)
    assert large.payload.startswith(b"Subject: Film")
    assert len(large.payload) < 100_000


async def test_new_mail_ends_the_wait_and_so_does_closing(open_mailbox, servers, address):
    position = await start(mailbox := open_mailbox(poll_seconds=600))
    waiting = asyncio.create_task(mailbox.wait())
    await asyncio.sleep(0.2)
    assert not waiting.done()
    servers.send(letter(ANA, address, "hello"))
    await asyncio.wait_for(waiting, 20)
    assert texts(await mailbox.fetch(position)) == ["hello"]
    waiting = asyncio.create_task(mailbox.wait())
    await asyncio.sleep(0.1)
    waiting.cancel()
    await asyncio.wait_for(mailbox.close(), 5)


async def test_a_server_that_is_down_is_named_and_not_hammered_and_reading_goes_on_after(open_mailbox, put, servers):
    position = await start(mailbox := open_mailbox(poll_seconds=0.2))
    servers.stop_imap()
    try:
        with pytest.raises(Unavailable, match=r"channels\.email\.imap"):
            await mailbox.fetch(position)
        began = time.monotonic()
        await mailbox.wait()
        assert time.monotonic() - began > 0.15
    finally:
        servers.start_imap()
    put("hello")
    assert texts(await mailbox.fetch(position)) == ["hello"]


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        ({"password": "wrong"}, "app password"),
        ({"password": "wröng"}, "app password"),
        ({"folder": "No"}, "imap.folder"),
    ],
)
async def test_a_wrong_setting_is_named(open_mailbox, mistake, advice):
    with pytest.raises(Unauthorised, match=advice):
        await open_mailbox(**mistake).check()


@pytest.mark.parametrize("security", ["tls", "starttls"])
async def test_the_servers_certificate_is_checked(open_mailbox, servers, security, monkeypatch):
    mailbox = open_mailbox(security=security, port=servers.imaps_port if security == "tls" else servers.imap_port)
    with pytest.raises(Unavailable, match="CERTIFICATE_VERIFY_FAILED"):
        await mailbox.check()
    monkeypatch.setenv("SSL_CERT_FILE", str(servers.authority_file))
    await mailbox.check()


async def test_oauth_reads_mail_once_the_app_is_given_the_mailbox(open_mailbox, servers, microsoft, put, address):
    mailbox, microsoft.mailbox = open_mailbox(password=None, oauth=servers.oauth), "other@pine.example"
    with pytest.raises(Unauthorised, match=r"IMAP\.AccessAsApp"):
        await mailbox.check()
    microsoft.mailbox = address
    position = await start(mailbox)
    put("hello")
    assert texts(await mailbox.fetch(position)) == ["hello"]


async def test_a_wrong_client_secret_is_named_and_never_shown(open_mailbox, servers):
    with pytest.raises(Unauthorised, match=r"AADSTS7000215.*imap\.oauth") as refusal:
        await open_mailbox(password=None, oauth=servers.oauth | {"client_secret": "stale-secret"}).check()
    assert "stale-secret" not in str(refusal.value)


@pytest.fixture
def oauth_mailer(servers, address, root, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(servers.authority_file))
    smtp = servers.smtp(address) | {"password": None, "oauth": servers.oauth, "security": "starttls"}
    settings = Settings(tenants_dir=root)
    return mailer_for(load_tenant(write_tenant(root, smtp=smtp), settings), settings)


@pytest.mark.parametrize(("lifetime", "tokens"), [(3599, 1), (60, 2)])
async def test_oauth_sends_mail_with_a_token_that_is_renewed_in_time(
    oauth_mailer, servers, microsoft, lifetime, tokens
):
    microsoft.lifetime, shopper = lifetime, f"ana{lifetime}@example.com"
    await oauth_mailer.check()
    await oauth_mailer.send(Letter("pine", "a-conversation", shopper, "Hello", "Some text"))
    [mail] = await until(lambda: servers.received(shopper))
    assert (text_of(mail).strip(), len(microsoft.tokens)) == ("Some text", tokens)


async def test_sending_by_oauth_recovers_from_an_outage_and_from_missing_rights(oauth_mailer, microsoft, address):
    microsoft.down, microsoft.mailbox = True, None
    with pytest.raises(Unreachable, match="sign-in service"):
        await oauth_mailer.check()
    microsoft.down = False
    with pytest.raises(Unauthorised, match=r"SMTP\.SendAsApp"):
        await oauth_mailer.check()
    microsoft.mailbox = address
    await oauth_mailer.check()


APP = {"tenant_id": "pine", "client_id": "app", "client_secret": "secret"}
ACCOUNT = {"host": "mail.example", "username": "help@pine.example"}


@pytest.mark.parametrize(
    ("section", "given", "advice"),
    [
        (ImapSection, ACCOUNT, "either a `password`"),
        (ImapSection, ACCOUNT | {"oauth": APP | {"login_url": "http://login.example"}}, "https"),
        (SmtpSection, {"oauth": APP}, "needs a host"),
    ],
)
def test_settings_that_cannot_work_or_would_leak_a_secret_are_refused(section, given, advice):
    with pytest.raises(ValidationError, match=advice):
        section.model_validate(given)
