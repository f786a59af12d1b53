"""The contract that every helpdesk keeps, from its simulator's webhook through the whole app and back."""

import asyncio
import re
import time
from contextlib import ExitStack
from datetime import timedelta
from itertools import count

import pytest
import pytest_asyncio
import time_machine

from evaluation.simulators.accounts import Mishap, Webhook
from evaluation.simulators.helpdesks import SIMULATORS
from evaluation.simulators.helpdesks.tickets import TEAM
from evaluation.simulators.loopback import serve
from gateway.intake.reception import Reception
from memory.messaging import arrivals, outbox
from memory.privacy import personal_data
from orchestration.raised_handoffs import own_up_to_unsent_code
from tests.onboarding.conftest import deskhand  # noqa: F401 - a fixture
from tests.shop import BEN, STORE, Shop, order, photo, serving, until, write_tenant
from tools.providers import Refused, Unavailable

pytestmark = pytest.mark.asyncio(loop_scope="module")

CUSTOMERS = 100  # one for each test and helpdesk, and a few to spare
SHIPPING = "How much does standard shipping cost?"
TRACKING = "1Z999AA10123456784"
SITE = "http://desk.test"
REPAIR = {
    "examples": ["Can you repair my pack?", "I would like to book a repair"],
    "collect": [{"name": "serial", "ask": "What is its serial number?", "pattern": "KP[0-9]{6}"}],
    "tags": ["Work Shop!"],
}
_customers = count()


def orders_of(customer):
    whose = {"email": f"shopper{customer}@example.com"}
    return [
        order(f"P-3{customer:03}", "unfulfilled", "CANDLE", **whose),
        order(f"P-4{customer:03}", "shipped", "JACKET-M", tracking={"carrier": "UPS", "number": TRACKING}, **whose),
        order(f"P-5{customer:03}", "delivered", "JACKET-M", **whose),
    ]


@pytest.fixture(scope="module")
def simulators():
    started = {name: kind() for name, kind in SIMULATORS.items()}
    with ExitStack() as stack:
        for simulator in started.values():
            simulator.url = stack.enter_context(serve(simulator.app))
        yield started


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def app(simulators, encoder, tmp_path_factory, trained_cache):
    """One app for all tests, each with a customer of its own. Pine sends, Birch drafts, and Oak does both."""
    root = tmp_path_factory.mktemp("helpdesks")
    (root / "home").mkdir()
    (root / "home" / "cache").symlink_to(trained_cache)
    store = STORE | {"orders": [each for customer in range(CUSTOMERS) for each in orders_of(customer)]}
    limited = {"mode": "send", "send_intents": ["policy_question"]}
    for tenant, mode in (("pine", {"mode": "send"}), ("birch", {}), ("oak", limited)):
        channels = {name: simulator.settings | mode for name, simulator in simulators.items()}
        write_tenant(root, tenant, store, channels=channels, procedures={"repair": REPAIR})
    async with serving(root, encoder, public_url=SITE) as shop:
        yield shop


class Case:
    """A customer with three orders, writing to one helpdesk."""

    def __init__(self, shop, name, desk):
        self.shop, self.name, self.desk = shop, name, desk
        orders = orders_of(next(_customers))
        self.email = orders[0]["email"]
        self.unshipped, self.shipped, self.delivered = (each["number"] for each in orders)
        self.ticket = desk.open(self.email)
        desk.webhooks.clear()

    async def post(self, webhook):
        route = f"/channels/{self.shop.tenant}/{self.name}"
        return await self.shop.http.post(route, content=webhook.body, headers=webhook.headers)

    async def deliver(self, *webhooks):
        for webhook in webhooks:
            assert (await self.post(webhook)).status_code == 200
        await self.settled()

    async def settled(self):
        def idle(connection):
            whose = self.shop.tenant, self.name
            return not arrivals.count(connection, *whose) and not outbox.standing(connection, *whose)[0]

        await until(lambda: self.shop.desk.database.read(idle), 20)

    async def say(self, text, author="shopper", **options):
        """Gives all that Deskhand said in public in answer. Its own posts come back to it as webhooks."""
        before, written = len(self.ticket.replies), len(self.desk.webhooks)
        await self.deliver(self.desk.write(self.ticket, text, author, **options))
        await self.deliver(*self.desk.webhooks[written + 1 :])
        return "\n".join(reply.text for reply in self.ticket.replies[before:])

    async def verify(self):
        """Gives the offer to cancel, which follows the code."""
        await self.say(f"Please cancel order {self.unshipped}")
        await self.say(self.email)
        return await self.say(await self.shop.code_for(self.email))

    async def send_draft(self):
        draft = (await self.shop.items("/drafts", limit=200))[-1]
        assert (await self.shop.staff("POST", f"/drafts/{draft['id']}/send")).status_code == 200

    def fail_replies(self, monkeypatch, error):
        channel = self.shop.service.tenants.channels[self.shop.tenant].helpdesks[self.name]
        send = channel.send

        async def failing(outgoing):
            if outgoing.kind == "reply":
                raise error
            return await send(outgoing)

        monkeypatch.setattr(channel, "send", failing)

    @property
    def handed_over(self):
        return (self.ticket.team, self.ticket.status) == (TEAM, "open")

    async def exported(self):
        asked = {"email": self.email, "include_unproved": True}
        return (await self.shop.staff("POST", "/privacy/export", json=asked)).json()["conversations"]

    async def status(self):
        return (await self.shop.order(self.unshipped))["status"]

    @property
    def notes(self):
        return "\n".join(note.text for note in self.ticket.notes)


@pytest.fixture(params=SIMULATORS)
def case(request, app, simulators):
    return Case(app, request.param, simulators[request.param])


def link_in(text):
    return re.search(rf"{SITE}/confirm/\S+", text)[0]


async def test_a_question_is_answered_once_tagged_and_marked_as_a_test(case):
    case.ticket.tags = ["vip"]
    reply = await case.say(SHIPPING)
    assert "$7" in reply and reply.startswith("[Test")
    assert len(case.ticket.replies) == 1 and not case.ticket.notes
    assert {"vip", "deskhand-replied", "policy_question"} <= set(case.ticket.tags)


async def test_a_webhook_without_the_right_signature_or_secret_is_refused(case):
    genuine = case.desk.write(case.ticket, SHIPPING)
    stranger = SIMULATORS[case.name]()
    wrong = stranger.write(case.ticket, SHIPPING)
    for webhook in (wrong, Webhook({}, genuine.body), Webhook(wrong.headers, genuine.body)):
        assert (await case.post(webhook)).status_code == 401
    await case.settled()
    assert not case.ticket.replies


async def test_repeated_and_late_webhooks_answer_each_message_once(case):
    first, second = (case.desk.write(case.ticket, text) for text in (SHIPPING, f"Where is {case.shipped}?"))
    await case.deliver(second, second)
    await case.deliver(first, *case.desk.webhooks)
    told = [reply.text for reply in case.ticket.replies]
    assert len(told) == 2 and sum("$7" in text for text in told) == sum(TRACKING in text for text in told) == 1


async def test_rate_limits_are_waited_out(case):
    faults = case.desk.faults
    faults.reads.extend([Mishap.THROTTLED] * 2)
    faults.writes.extend([Mishap.THROTTLED] * 2)
    assert "$7" in await case.say(SHIPPING)
    assert len(case.ticket.replies) == 1 and not faults.reads and not faults.writes


async def test_after_a_long_rate_limit_nothing_is_tried_until_it_is_over(case, monkeypatch):
    monkeypatch.setattr(case.desk, "retry_after", "600")
    case.desk.faults.writes.append(Mishap.THROTTLED)
    await case.post(case.desk.write(case.ticket, SHIPPING, "shopper"))

    async def put_off():
        return [each for each in await case.shop.desk.database.read(outbox.unsent, "pine") if each["attempts"]]

    await until(put_off, 20)
    [letter] = await put_off()
    assert letter["due_at"] - letter["created_at"] >= timedelta(seconds=600)
    with time_machine.travel(letter["due_at"]):
        await case.settled()
    assert len(case.ticket.replies) == 1


async def test_a_reply_whose_answer_was_lost_is_not_repeated(case):
    case.desk.faults.writes.append(Mishap.DROPPED_REPLY)
    await case.say(SHIPPING)
    assert len(case.ticket.replies) == 1 and "deskhand-replied" in case.ticket.tags


async def test_on_a_mailed_ticket_only_the_link_confirms_and_only_the_owner_gets_it(case):
    link = link_in(await case.say(f"Please cancel order {case.unshipped}"))
    assert (await case.shop.http.get(link)).status_code == 200
    again = await case.say("yes")
    assert await case.status() == "unfulfilled"
    assert (await case.shop.http.post(link_in(again or link))).status_code == 200
    await case.settled()
    assert await case.status() == "cancelled" and "cancelled" in case.ticket.replies[-1].text
    assert {reader for reply in case.ticket.replies for reader in reply.readers} == {case.email}


async def test_anothers_order_is_not_shown(case):
    case.ticket.email = BEN
    reply = await case.say(f"Where is order {case.shipped}?")
    assert reply and TRACKING not in reply


async def test_with_someone_copied_in_the_stated_address_opens_nothing(case):
    case.ticket.cc.append(BEN)
    reply = await case.say("Where is my order?") + await case.say(f"Please cancel order {case.unshipped}")
    assert reply and not any(secret in reply for secret in (TRACKING, case.shipped, "/confirm/", "Candle"))


async def test_in_a_chat_the_stated_address_counts_only_after_a_code(case):
    case.ticket.medium = "chat"
    asked = await case.say(f"Please cancel order {case.unshipped}") + await case.say(case.email)
    assert "code" in asked and "Candle" not in asked and "/confirm/" not in asked
    assert case.unshipped in await case.say(await case.shop.code_for(case.email))
    await case.say("yes")
    assert await case.status() == "cancelled"


async def test_a_yes_in_a_chat_confirms_after_the_clock_is_set_back(case):
    case.ticket.medium = "chat"
    await case.verify()
    with time_machine.travel(timedelta(minutes=-30)):
        await case.say("yes")
        assert await case.status() == "cancelled"


async def test_a_mailed_yes_confirms_nothing_even_after_a_code(case):
    case.ticket.cc.append(BEN)
    offer = await case.verify()
    await case.say("yes")
    assert await case.status() == "unfulfilled" and '"yes"' not in offer
    await case.shop.http.post(link_in(offer))
    await case.settled()
    assert await case.status() == "cancelled"


async def test_a_yes_to_an_offer_that_is_only_queued_confirms_nothing(case, monkeypatch):
    case.ticket.medium = "chat"
    await case.say(f"Please cancel order {case.unshipped}")
    await case.say(case.email)

    async def read():
        return not await case.shop.desk.database.read(arrivals.count, "pine", case.name)

    with monkeypatch.context() as outage:
        case.fail_replies(outage, Unavailable("It is down."))
        for text in (await case.shop.code_for(case.email), "yes"):
            await case.post(case.desk.write(case.ticket, text))
            await until(read, 20)
    await case.settled()
    assert await case.status() == "unfulfilled"
    await case.say("yes")
    assert await case.status() == "cancelled"


@pytest.mark.parametrize("case", ["gorgias", "zendesk"], indirect=True)
async def test_a_yes_from_before_the_offer_confirms_nothing_however_late_its_webhook(case):
    case.shop, case.ticket.medium = Shop(case.shop.http, case.shop.service, "birch"), "chat"
    await case.verify()
    early = case.desk.write(case.ticket, "yes")
    await case.send_draft()
    await case.settled()
    await case.deliver(early)
    assert case.unshipped in case.ticket.replies[-1].text and await case.status() == "unfulfilled"


async def test_a_yes_to_a_draft_that_staff_sent_confirms_where_other_replies_go_unreviewed(case):
    case.shop, case.ticket.medium = Shop(case.shop.http, case.shop.service, "oak"), "chat"
    await case.verify()
    await case.send_draft()
    await case.settled()
    await case.say("yes")
    assert await case.status() == "cancelled"


@pytest.mark.parametrize("case", ["chatwoot"], indirect=True)
async def test_opening_a_chatwoot_conversation_takes_it_over(case):
    assert await case.say(SHIPPING)
    case.ticket.status = "open"
    assert not await case.say(SHIPPING)


@pytest.mark.parametrize("author", ["shopper", "staff"])
async def test_a_ticket_that_is_not_private_is_exported_and_erased_by_its_stated_address(case, author):
    case.ticket.medium = "chat"
    case.desk.write(case.ticket, "Hello")
    await case.say(SHIPPING, author)
    assert [each["proved"] for each in await case.exported()] == [False]
    assert (await case.shop.staff("POST", "/privacy/erase", json={"email": case.email})).json()["deleted"] == 1


@pytest.mark.parametrize("case", ["gorgias", "zendesk"], indirect=True)
async def test_an_answer_on_a_closed_ticket_starts_no_conversation_and_still_ends_an_offer(case):
    link = link_in(await case.say(f"Please cancel order {case.unshipped}"))
    other = case.desk.open(case.email)
    case.desk.write(other, "Hello")
    before = await case.shop.desk.database.read(personal_data.all_conversations, "pine")
    case.ticket.status = other.status = "closed"
    await case.deliver(*(case.desk.write(ticket, "Done by phone.", "staff") for ticket in (other, case.ticket)))
    assert len(await case.shop.desk.database.read(personal_data.all_conversations, "pine")) == len(before)
    assert (await case.shop.http.post(link)).status_code == 410


async def test_a_message_that_keeps_failing_is_handed_over_once(case, monkeypatch):
    async def failing(self, messages):
        if messages:
            raise RuntimeError

    monkeypatch.setattr(Reception, "take", failing)
    monkeypatch.setattr("gateway.intake.worker.wait_after", lambda *_: timedelta(0))
    await case.say(SHIPPING)
    assert case.handed_over and len(case.ticket.notes) == 1 and "could not be handled" in case.notes


async def test_a_refused_reply_is_handed_over(case, monkeypatch):
    case.fail_replies(monkeypatch, Refused("It is too long."))
    assert not await case.say(SHIPPING)
    assert case.handed_over and "It is too long." in case.notes


async def test_a_code_that_cannot_be_mailed_is_owned_up_to_on_the_ticket(case):
    case.ticket.medium = "chat"
    await case.say(f"Please cancel order {case.unshipped}")
    [conversation] = await case.shop.desk.database.read(personal_data.conversations_of, "pine", case.email)
    await own_up_to_unsent_code(case.shop.desk, conversation, "The mail server is down.")
    await case.settled()
    assert case.handed_over and "may not arrive" in case.ticket.replies[-1].text


async def test_a_handoff_assigns_the_ticket_with_a_private_summary(case):
    await case.say("I want to speak to a person about a wholesale order")
    assert (case.ticket.team, case.ticket.status) == (TEAM, "open")
    assert "wholesale" in case.notes and "deskhand-handoff" in case.ticket.tags
    assert len(case.ticket.notes) == 1


async def test_a_procedure_hands_over_with_its_tags_and_fields(case):
    assert "serial number" in await case.say("Can you repair my pack?")
    await case.say("It is KP204118")
    assert set(case.ticket.tags) == {"deskhand-replied", "deskhand-handoff", "repair", "work-shop"}
    assert re.search("serial: .?KP204118", case.notes, re.IGNORECASE)


async def test_it_falls_silent_once_a_person_replies_and_not_for_a_note_or_a_rule(case):
    await case.say("We got your message.", "rule")
    await case.say("Looks easy.", "staff", private=True)
    assert "$7" in await case.say(SHIPPING)
    await case.say("Sam here, I will look after you.", "staff")
    assert not await case.say(f"Please cancel order {case.unshipped}")
    assert not case.ticket.notes
    assert case.ticket.status != "pending", "Chatwoot hides a pending conversation from staff"


async def test_a_webhook_that_comes_after_a_persons_reply_gets_no_reply(case):
    late = case.desk.write(case.ticket, SHIPPING)
    case.desk.write(case.ticket, "It is $7.", "staff")
    await case.deliver(late)
    assert not case.ticket.replies


async def test_a_claim_with_a_photo_waits_for_approval_with_a_link_to_the_console(case):
    claim = f"The jacket from order {case.delivered} arrived torn. Please refund it."
    await case.shop.http.post(link_in(await case.say(claim, files=[photo(case.ticket.id)])))
    await case.settled()
    assert f"{SITE}/console" in case.notes
    [approval] = [each for each in await case.shop.items("/approvals") if each["order"] == case.delivered]
    await case.shop.staff("POST", f"/approvals/{approval['id']}/approve")
    await until(lambda: "refunded" in case.ticket.replies[-1].text.lower(), 20)
    assert (await case.shop.order(case.delivered))["refunded"] == "90.00"


async def test_by_default_the_reply_is_a_private_draft_until_staff_send_it(case):
    case.shop = Shop(case.shop.http, case.shop.service, "birch")
    assert not await case.say(f"Where is order {case.shipped}?")
    assert TRACKING in case.notes and case.ticket.status != "pending"
    [draft] = [each for each in await case.shop.items("/drafts") if case.shipped in each["text"]]
    assert (await case.shop.staff("POST", f"/drafts/{draft['id']}/send")).status_code == 200
    await case.settled()
    assert [TRACKING in reply.text for reply in case.ticket.replies] == [True]


async def test_a_draft_that_staff_rewrite_in_the_helpdesk_is_their_work_and_up_for_review(case):
    async def ending():
        return (await case.shop.items("/conversations", q=case.shipped))[0]["ending"]

    case.shop, reply = Shop(case.shop.http, case.shop.service, "birch"), f"{case.shipped} is nearly there."
    await case.say(f"Where is order {case.shipped}?")
    assert await ending() == "unanswered"
    await case.say(reply, "staff")
    assert await ending() == "handed_off"
    assert reply in [item["staff_reply"] for item in await case.shop.items("/reviews", cause="edited")]


async def test_a_webhook_that_cannot_be_read_is_kept_for_staff(case):
    text = f"not JSON, for {case.email}"
    await case.deliver(case.desk.signed(text.encode(), time.time()))
    assert [kept["text"] for kept in await case.shop.items("/kept")].count(text) == 1


async def test_the_check_command_names_each_helpdesk_that_refuses(simulators, root, deskhand, monkeypatch):  # noqa: F811
    monkeypatch.setenv("PUBLIC_URL", SITE)
    channels = {name: simulator.settings for name, simulator in simulators.items()}
    write_tenant(root, channels=channels)
    assert (await asyncio.to_thread(deskhand, "check")).exit_code == 0
    for simulator in simulators.values():
        monkeypatch.setattr(simulator.faults, "revoked", True)
    checked = await asyncio.to_thread(deskhand, "check")
    assert checked.exit_code == 1 and all(f"channels.{name}:" in checked.stdout for name in channels)
