"""Races, downloads and credentials, which are easier to stage on a channel alone than through the app."""

import json
import time
from contextlib import ExitStack, suppress

import pytest
from pydantic import ValidationError

from channels.base import MAX_BYTES, Outgoing, UnreadableDelivery
from channels.registry import HELPDESKS
from config.channels import ChannelsSection
from evaluation.simulators.accounts import Mishap
from evaluation.simulators.helpdesks import SIMULATORS
from evaluation.simulators.loopback import serve
from tests.shop import ANA, BEN
from tools.notices import BadSignature
from tools.providers import OutcomeUnknown, Refused, Unauthorised, Unavailable
from tools.throttling import Throttled


def only(*names):
    return pytest.mark.parametrize("name", names)


each = only(*SIMULATORS)


@pytest.fixture(scope="module")
def served():
    """One server for each helpdesk, and another that is nobody's. Every test puts a new simulator behind them."""
    current = {}

    def behind(name):
        async def app(scope, receive, send):
            if scope["type"] == "http":
                await current[name].app(scope, receive, send)

        return app

    with ExitStack() as stack:
        urls = {name: stack.enter_context(serve(behind(name))) for name in ("helpdesk", "elsewhere")}

        def place(where, simulator):
            current[where], simulator.url = simulator, urls[where]
            return simulator

        yield place


@pytest.fixture
def desk(served, name):
    return served("helpdesk", SIMULATORS[name]())


@pytest.fixture
async def connect(desk, name):
    built = []

    def connecting(**changes):
        section = ChannelsSection.model_validate({name: desk.settings | {"mode": "send"} | changes}).configured[name]
        built.append(HELPDESKS[name](section))
        return built[-1]

    yield connecting
    for channel in built:
        await channel.close()


@pytest.fixture
def channel(connect):
    return connect()


def accept(channel, webhook):
    return channel.accept({name.lower(): value for name, value in webhook.headers.items()}, webhook.body)


async def read(channel, webhook):
    return await channel.read(accept(channel, webhook).payload)


async def asked(desk, channel, kind="reply", text="It ships today.", **ticket):
    """A ticket, and our answer to it, not yet sent."""
    ticket = desk.open(ANA, **ticket)
    [message] = await read(channel, desk.write(ticket, "Where is my order?"))
    to = message.sender if message.private else None
    return ticket, Outgoing(kind, "key-1", message.thread, text, to=to, context=message.context)


@each
async def test_check_passes_and_changes_nothing(desk, channel):
    await channel.check()
    assert desk.requests == 1 and not desk.webhooks


@each
async def test_check_names_the_setting_and_not_the_secret(desk, channel, name):
    desk.faults.revoked = True
    with pytest.raises(Unauthorised, match=f"channels.{name}") as refusal:
        await channel.check()
    assert desk.credential not in str(refusal.value)


@each
async def test_a_long_rate_limit_is_passed_on_with_its_wait(desk, channel):
    desk.retry_after = "45"
    desk.faults.reads.append(Mishap.THROTTLED)
    with pytest.raises(Throttled) as throttled:
        await channel.check()
    assert (throttled.value.wait, desk.requests) == (45, 1)


@each
@pytest.mark.parametrize("kind", ["reply", "note", "handoff"])
async def test_another_worker_finds_what_was_posted_before_the_answer_was_lost(desk, connect, kind):
    ticket, outgoing = await asked(desk, connect(), kind)
    desk.faults.writes.append(Mishap.DROPPED_REPLY)
    with pytest.raises(OutcomeUnknown):
        await connect().send(outgoing)
    await connect().send(outgoing)
    assert len(ticket.replies + ticket.notes) == 1
    assert bool(ticket.team) == (kind == "handoff")


@each
async def test_a_lost_reply_is_found_behind_a_newer_message(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    desk.faults.writes.append(Mishap.ERROR_AFTER_EFFECT)
    with pytest.raises(OutcomeUnknown):
        await channel.send(outgoing)
    accept(channel, desk.webhooks[-1])
    newer = desk.write(ticket, "Thanks")
    await channel.send(outgoing)
    assert len(ticket.replies) == 1
    assert [message.text for message in await read(channel, newer)] == ["Thanks"]


@each
async def test_a_reply_that_a_person_overtook_becomes_a_note(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    desk.write(ticket, "I have this one.", "staff")
    await channel.send(outgoing)
    assert not ticket.replies and outgoing.text in ticket.notes[0].text


@each
async def test_a_reply_for_one_address_is_refused_once_the_ticket_is_anothers(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    ticket.email = BEN
    with pytest.raises(Refused):
        await channel.send(outgoing)
    assert not ticket.replies and "did not send" in ticket.notes[0].text


@each
async def test_someone_copied_in_late_is_sent_nothing(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    ticket.cc.append(BEN)
    with suppress(Refused):
        await channel.send(outgoing)
    assert [list(reply.readers) for reply in ticket.replies] in ([], [[ANA]])
    assert ticket.replies or ticket.notes


@each
async def test_quoted_words_are_not_placeholders_links_or_mentions(desk, channel):
    text = "{{ticket.ccs}} {{{a}}} {% if x %} [@Sam](mention://user/2/Sam) <b>"
    ticket, outgoing = await asked(desk, channel, "note", text)
    await channel.send(outgoing)
    [note] = ticket.notes
    assert note.text.replace(" ", "") == text.replace(" ", "")
    assert "](" not in note.text and "<b>" not in note.given.get("body_html", "")


@each
async def test_a_handoff_to_a_team_that_is_gone_is_reported_and_still_leaves_its_note(desk, connect):
    channel = connect(team_id=99)
    ticket, outgoing = await asked(desk, channel, "handoff")
    with pytest.raises(Refused):
        await channel.send(outgoing)
    assert len(ticket.notes) == 1 and ticket.status != "pending"


@each
async def test_files_come_from_another_host_only_if_it_is_named_and_without_credentials(desk, connect, served, name):
    storage = served("elsewhere", SIMULATORS[name]())
    desk.storage_url, storage.files = storage.url, desk.files
    webhook = desk.write(desk.open(ANA), "See the photo", files=[b"picture"])
    [refused] = await read(connect(), webhook)
    assert "file_hosts" in refused.leave and not storage.file_requests
    [message] = await read(connect(file_hosts=[storage.url.removeprefix("http://")]), webhook)
    assert message.files == [b"picture"]
    assert not {"authorization", "api_access_token"} & set(storage.file_requests[0].headers)


@each
async def test_files_that_are_too_large_together_leave_the_message_for_staff(desk, channel):
    [message] = await read(channel, desk.write(desk.open(ANA), "Two photos", files=[b"a", bytes(MAX_BYTES)]))
    assert "too large" in message.leave and not message.files


@each
async def test_a_webhook_in_another_form_is_unreadable(channel):
    for payload in (b"not json", b"[]", json.dumps({"ticket_id": "../users"}).encode()):
        with pytest.raises(UnreadableDelivery):
            await channel.read(payload)


@only("gorgias", "zendesk")
async def test_a_third_partys_message_is_left_for_staff(desk, channel):
    [message] = await read(channel, desk.write(desk.open(ANA), "Cancel her order", sender=BEN))
    assert message.leave and not message.private


@only("gorgias", "zendesk")
async def test_a_ticket_that_a_rule_closed_is_not_read(desk, channel):
    ticket = desk.open(ANA)
    webhook = desk.write(ticket, "Our spring newsletter")
    ticket.status = "closed"
    assert await read(channel, webhook) == []


@only("zendesk")
async def test_zendesk_tokens_are_kept_until_they_expire(desk, channel):
    await channel.check()
    await channel.check()
    assert len(desk.tokens) == 1
    desk.tokens.clear()
    await channel.check()
    assert len(desk.tokens) == 1


@only("zendesk")
async def test_a_zendesk_follower_is_another_reader(desk, channel):
    ticket = desk.open(ANA)
    ticket.followers.append(BEN)
    [message] = await read(channel, desk.write(ticket, "Where is my order?"))
    assert not message.private


@only("zendesk")
async def test_zendesk_turns_away_a_reply_if_someone_is_copied_in_at_the_last_moment(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    desk.before_update.append(lambda: ticket.cc.append(BEN))
    with pytest.raises(Unavailable):
        await channel.send(outgoing)
    assert not ticket.replies


@only("zendesk")
async def test_a_zendesk_ticket_with_order_data_is_left_once_it_is_shared(desk, channel):
    ticket, outgoing = await asked(desk, channel)
    await channel.send(outgoing)
    ticket.cc.append(BEN)
    [message] = await read(channel, desk.write(ticket, "What do you charge for shipping?"))
    assert "quote earlier replies" in message.leave


@only("chatwoot")
async def test_an_old_chatwoot_signature_is_refused(desk, channel):
    body = desk.write(desk.open(ANA), "Hello").body
    with pytest.raises(BadSignature, match="clocks"):
        accept(channel, desk.signed(body, time.time() - 600))


@only("chatwoot")
async def test_another_chatwoot_accounts_message_is_ignored(desk, connect):
    assert accept(connect(account_id=4), desk.write(desk.open(ANA), "Hello")) is None


@only("chatwoot")
async def test_an_open_chatwoot_conversation_is_only_drafted_for(desk, connect):
    ticket = desk.open(ANA)
    ticket.status = "open"
    webhook = desk.write(ticket, "Hello")
    assert (await read(connect(), webhook))[0].opened
    assert not (await read(connect(mode="draft"), webhook))[0].opened


@only("gorgias")
@pytest.mark.parametrize(
    ("sender", "subject", "headers", "automated"),
    [
        ("mailer-daemon@example.com", "Undelivered", {}, True),
        ("no-reply@example.com", "Your invoice", {}, True),
        (ANA, "Automatic reply: your order", {}, True),
        (ANA, "Away", {"Auto-Submitted": "auto-replied"}, True),
        (ANA, "New customer message", {"From": "mailer@shopify.com", "Auto-Submitted": "auto-generated"}, False),
    ],
)
async def test_a_machines_mail_is_left_alone(desk, channel, sender, subject, headers, automated):
    ticket = desk.open(sender, subject=subject)
    ticket.headers = headers
    [message] = await read(channel, desk.write(ticket, "Where is my order?"))
    assert bool(message.leave) == message.automated == automated


@only("chatwoot")
async def test_a_chatwoot_that_lets_no_bot_read_keeps_its_labels(desk, channel):
    desk.bots_can_read = False
    await channel.check()
    ticket, outgoing = await asked(desk, channel, "handoff")
    ticket.tags = ["vip"]
    await channel.send(outgoing)
    assert (len(ticket.notes), ticket.status, ticket.tags) == (1, "open", ["vip"])


@pytest.mark.parametrize(
    ("change", "complaint"),
    [({"url": "http://shop.example"}, "https"), ({"secret": "short"}, "16"), ({"file_hosts": ["*"]}, "file_hosts")],
)
def test_unsafe_settings_are_refused(change, complaint):
    settings = SIMULATORS["gorgias"]().settings | {"url": "https://shop.example"}
    with pytest.raises(ValidationError, match=complaint):
        ChannelsSection.model_validate({"gorgias": settings | change})


def test_a_pasted_page_address_is_cut_to_the_site():
    settings = SIMULATORS["chatwoot"]().settings | {"url": "https://app.shop.example/app/accounts/3/dashboard"}
    assert str(ChannelsSection.model_validate({"chatwoot": settings}).chatwoot.url) == "https://app.shop.example/"
