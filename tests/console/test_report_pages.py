"""Insights and Traces, in real Chromium."""

import re

import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import MARKUP, PHONE, serious_issues, service, sign_in
from tests.console.test_reports import SHIPPING
from tests.shop import ANA, STORE, product, signed, write_tenant

CHATS = {
    "thanked": [SHIPPING, "thanks"],
    "silent": ["How long do I have to return something?"],
    "reworded": [SHIPPING, "What's the price of standard delivery?"],
    "unanswered": ["Which carrier do you use for shipping?"],
    "withheld": ["no"],
    "claim": ["Two of the candles in order P-2003 arrived broken, please refund them", "yes"],
    "approval": ["Cancel order P-2001", "yes"],
}

pytestmark = pytest.mark.parametrize("viewport", [{"width": 1440, "height": 900}, PHONE], ids=["desk", "phone"])


@pytest.fixture(scope="module")
def desk(module_root):
    store = STORE | {"products": [product("candle", f"Candle {MARKUP}", "15.00"), *STORE["products"][1:]]}
    policy, replies = {"photo_required_for": [], "auto_cancel_limit": 100}, {"no_problem": "I have refunded it."}
    write_tenant(module_root, store=store, policy=policy, replies=replies)
    with service(create_app, module_root / "home", tenants_dir=module_root / "tenants") as http:
        yield http


@pytest.fixture(scope="module")
def traces(desk):
    """The last of each chat. Staff then approve the cancellation."""
    last = {}
    for name, messages in CHATS.items():
        body = {"tenant_id": "pine", "identity": signed(ANA)}
        for message in messages:
            reply = desk.post("/chat", json=body | {"message": message}).json()
            body["session_id"], last[name] = reply["session_id"], reply["trace_id"]
    [approval] = desk.get("/admin/pine/approvals").json()["items"]
    desk.post(f"/admin/pine/approvals/{approval['id']}/approve").raise_for_status()
    return last


def card(page, title):
    return page.locator("section").filter(has=page.get_by_role("heading", name=title, exact=True))


def require_usable(page):
    assert serious_issues(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def test_insights_part_confirmed_from_assumed_and_lead_to_what_went_wrong(new_page, desk, traces, viewport):
    page = sign_in(new_page(viewport=viewport), desk, at="/pine/insights")
    expect(page.locator(".tile").filter(has_text="Resolved")).to_contain_text("43%2 confirmed and 1 assumed, of 7")
    expect(card(page, "By channel")).to_contain_text("Chat743%")
    expect(card(page, "By language")).to_contain_text("English743%")
    expect(card(page, "Returns and claims, by product")).to_contain_text(f"Candle {MARKUP}Damaged 2")
    expect(card(page, "Staff's response time")).to_contain_text("Approval1 done, 0 waiting")
    require_usable(page)
    page.get_by_role("link", name="Had to ask again").click()
    expect(page.locator("a.entry")).to_have_text([re.compile("standard shipping.*Had to ask again")])


def test_a_trace_says_why_in_plain_words(new_page, desk, traces, viewport):
    page = sign_in(new_page(viewport=viewport), desk, at="/pine/traces")
    expect(page.locator("a.entry").filter(has_text="Asked again")).to_contain_text(SHIPPING)
    page.locator("a.entry").filter(has_text="staff decision").filter(has_text="Cancel order").click()
    expect(card(page, "Why")).to_contain_text("Approved by")
    expect(page.get_by_role("row", name="Order total")).to_contain_text("$127.00 Over$100.00")
    expect(page.locator("main")).not_to_contain_text(re.compile(r'[a-z]_[a-z]|\{"'))
    require_usable(page)
    for name, words in {
        "unanswered": "Read by the built-in reader.*A question.*Nearest passages.*Standard shipping costs",
        "withheld": "something was done, and no record shows it.*Withheld from the reply",
    }.items():
        page.goto(f"{page.url.partition('#')[0]}#/pine/traces/{traces[name]}")
        expect(card(page, "Why")).to_contain_text(re.compile(words))
    require_usable(page)
