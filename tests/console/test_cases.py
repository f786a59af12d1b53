"""Deciding cases in the console, in real Chromium."""

import asyncio
import re
import threading
from functools import partial
from itertools import count

import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import serious_issues, service, sign_in
from tests.shop import ANA, STORE, order, signed, write_tenant
from tools.providers import Refused

ORDERS = [f"P-33{n:02}" for n in range(12)]
_unused = count()


@pytest.fixture(scope="module")
def stores():
    return {}


@pytest.fixture(scope="module")
def desk(module_root, encoder, stores):
    def connect(tenant, providers):
        stores[tenant.id] = providers.store
        return providers

    orders = [order(number, "delivered", "JACKET-M", "CANDLE") for number in ORDERS]
    write_tenant(module_root, store=STORE | {"orders": orders})
    write_tenant(module_root, name="oak")
    app_for = partial(create_app, encoder=encoder, connect=connect)
    with service(app_for, module_root / "home", tenants_dir=module_root / "tenants") as http:
        yield http


class Case:
    """A chat of Ana's about an order that no other test uses."""

    def __init__(self, desk):
        self.desk, self.order, self.session = desk, ORDERS[next(_unused)], None

    def say(self, *messages):
        for message in messages:
            body = {"tenant_id": "pine", "identity": signed(ANA), "session_id": self.session, "message": message}
            self.session = self.desk.post("/chat", json=body).raise_for_status().json()["session_id"]
        return self

    def claim(self, number=None):
        return self.say(f"The jacket from order {number or self.order} is missing from the box", "yes")

    def open_in(self, page):
        return sign_in(page, self.desk, at=f"/pine/inbox/{self.session}")

    def refunded(self, number=None):
        return self.desk.get("/admin/pine/orders", params={"number": number or self.order}).json()["refunded"]


@pytest.fixture
def case(desk):
    return Case(desk)


def test_what_is_typed_outlives_every_redraw_and_the_button_names_the_sum(new_page, case):
    page = case.claim().open_in(new_page())
    amount, reply = page.get_by_label("Amount (USD)"), page.get_by_label("Reply")
    expect(page.get_by_role("button", name="Approve $90.00")).to_be_visible()
    amount.fill("40")
    case.say("I want to talk to a person")
    expect(page.get_by_role("button", name="Close handoff")).to_be_visible()
    expect(amount).to_be_focused()

    held = []
    page.route("**/reply", lambda route: held.append(route), times=1)
    reply.fill("We can offer $40.")
    with page.expect_request("**/reply"):
        reply.press("Enter")
    reply.press_sequentially("Is that all right?")
    held[0].continue_()
    expect(reply).to_have_value("Is that all right?")
    page.get_by_role("button", name="Reject", exact=True).click()
    page.get_by_label("Reason").fill("Too late")

    page.get_by_role("link", name="Approvals").click()
    expect(reply).to_have_value("Is that all right?")
    expect(page.get_by_label("Reason")).to_have_value("Too late")
    page.get_by_role("button", name="Cancel").click()
    expect(amount).to_have_value("40")
    page.get_by_label("Why it is lower").fill("As agreed")
    page.get_by_role("button", name="Approve $40.00").click()
    expect(page.get_by_role("status")).to_contain_text("Done")
    assert case.refunded() == "40.00"


def test_a_double_click_does_not_approve_the_request_that_moves_up(new_page, case):
    second = ORDERS[next(_unused)]
    page = case.claim().claim(second).open_in(new_page())
    approve = page.get_by_role("button", name="Approve")
    approve.first.click()
    expect(approve).to_have_count(1)
    approve.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    page.get_by_role("button", name="Take over").click()
    expect(page.get_by_role("button", name="Hand back")).to_be_visible()
    assert (case.refunded(), case.refunded(second)) == ("90.00", "0.00")


def test_a_provider_that_refuses_leaves_its_words_on_the_page(new_page, case, stores, monkeypatch):
    async def refuse(*arguments, **options):
        raise Refused("the card is closed")

    monkeypatch.setattr(stores["pine"], "refund", refuse)
    page = case.claim().open_in(new_page())
    page.get_by_role("button", name="Approve").click()
    expect(page.get_by_role("status")).to_contain_text("It did not go through. (The card is closed)")
    expect(page.locator(".request")).to_contain_text("The provider said: the card is closed")
    expect(page.get_by_role("button", name="Approve")).to_have_count(0)
    assert case.refunded() == "0.00"


@pytest.mark.parametrize("past_the_timeout", [False, True])
def test_a_provider_that_hangs_keeps_the_case_in_sight_and_pays_once(
    new_page, case, stores, monkeypatch, past_the_timeout
):
    refund, recovered = stores["pine"].refund, threading.Event()

    async def hang(*arguments, **options):
        while not recovered.is_set():  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        await refund(*arguments, **options)

    monkeypatch.setattr(stores["pine"], "refund", hang)
    monkeypatch.setattr("tools.action_runner.CALL_TIMEOUT_SECONDS", 1 if past_the_timeout else 600)
    page = case.claim().open_in(new_page())
    try:
        page.get_by_label("Amount (USD)").fill("40")
        page.get_by_label("Why it is lower").fill("As agreed")
        page.get_by_role("button", name="Approve").click()
        if past_the_timeout:
            expect(page.get_by_role("status")).to_contain_text("not confirmed it yet")
        expect(page.locator(".request")).to_contain_text(re.compile(r"Under way.*\$40\.00.*waiting for the provider"))
        page.reload()
        expect(page.locator(".request")).to_contain_text("Under way")
        expect(page.locator(".request").get_by_role("button")).to_have_count(0)
    finally:
        recovered.set()
    expect(page.get_by_role("log")).to_contain_text("refunded $40.00")
    expect(page.locator(".request")).to_have_count(0)
    assert case.refunded() == "40.00"


def test_handoffs_are_closed_one_at_a_time(new_page, case):
    case.say(f"Order {case.order} says delivered but I never received it", "I want to talk to a person")
    page = case.open_in(new_page())
    expect(page.locator(".request")).to_have_count(2)
    page.get_by_role("button", name="Hand back").click()
    expect(page.locator(".request h2")).to_have_text(["Marked delivered, but not received"])
    page.get_by_role("button", name="Close handoff").click()
    expect(page.locator(".request")).to_have_count(0)


def test_a_rejected_return_is_found_and_released(new_page, case, desk):
    page = case.say(f"I want to return the jacket from order {case.order}", "yes").open_in(new_page())
    page.get_by_role("button", name="Reject", exact=True).click()
    page.get_by_label("Reason").fill("It has not arrived")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Rejected 1").click()
    expect(page.get_by_role("link", name="Rejected 1")).to_have_attribute("aria-current", "true")
    expect(page.get_by_role("link", name=case.order)).to_be_visible()
    expect(page.locator(".request")).to_contain_text("Rejected by operator: It has not arrived")
    assert serious_issues(page) == []
    page.get_by_role("button", name="release refund of $90.00").click()
    expect(page.get_by_role("status")).to_contain_text("Done")
    assert case.refunded() == "90.00"


def test_an_approval_whose_conversation_was_deleted_is_opened_and_decided(new_page, case, desk):
    desk.delete(f"/admin/pine/conversations/{case.claim().session}").raise_for_status()
    page = sign_in(new_page(), desk, at="/pine/inbox")
    page.get_by_role("link", name=case.order).click()
    expect(page.get_by_text("This conversation was deleted")).to_be_visible()
    page.get_by_role("button", name="Approve $90.00").click()
    expect(page.get_by_role("status")).to_contain_text("Done")
    expect(page.locator(".request")).to_have_count(0)
    assert case.refunded() == "90.00"


def test_a_long_inbox_leads_with_an_injury_gives_totals_and_shows_the_rest(new_page, desk):
    for message in [*["I want to talk to a person"] * 60, "The candle exploded and burned my hand"]:
        desk.post("/chat", json={"tenant_id": "oak", "message": message}).raise_for_status()
    page = sign_in(new_page(), desk, at="/oak/inbox")
    entries = page.locator(".queue .entry")
    expect(entries.first).to_contain_text("Safety")
    expect(page.get_by_role("link", name="Handoffs 61")).to_be_visible()
    page.get_by_role("button", name="Show more (50 of 61)").click()
    expect(entries).to_have_count(61)
    entries.last.click()
    expect(page.locator(".request")).to_be_visible()
    expect(entries).to_have_count(61)
