"""Finishing a case in the console, in real Chromium."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import MARKUP, PHONE, serious_issues, service, sign_in
from tests.shop import ANA, HOME, STORE, order, signed, write_tenant

CANDLES = {"sku": "CANDLE", "quantity": 3, "discount": "4.50", "tax": "3.00"}
SCREENS = {"P-4001": {}, "P-4002": {"viewport": PHONE, "is_mobile": True}}
POLICY = {
    "store_credit_bonus_percent": 10,
    "price_adjustment_days": 14,
    "exceptions": [{"name": "Mexico returns", "when": {"countries": ["MX"]}, "return_window_days": 90}],
}
REPAIR = {
    "examples": ["Can you repair my pack?"],
    "collect": [{"name": "serial_number", "ask": "What is its serial number?"}],
    "tags": ["workshop"],
}


@pytest.fixture(scope="module")
def desk(module_root, encoder):
    flat = {"address": HOME | {"line2": "Flat 2"}, "shipping": "7.00"}
    orders = [order(number, "delivered", CANDLES, "JACKET-M", "JACKET-S", **flat) for number in SCREENS]
    orders += [order("P-4003", "unfulfilled", "CANDLE"), order("P-4004", "delivered", "TENT")]
    dearer = {"sku": "TENT", "price": "750.00"}
    orders += [order("P-4005", "delivered", "JACKET-M", "JACKET-L", dearer, address=HOME | {"country": "MX"})]
    write_tenant(module_root, store=STORE | {"orders": orders}, policy=POLICY, procedures={"repair": REPAIR})
    app_for = partial(create_app, encoder=encoder)
    with service(app_for, module_root / "home", tenants_dir=module_root / "tenants") as http:
        yield http


def chat(desk, *messages):
    body = {"tenant_id": "pine", "identity": signed(ANA)}
    for message in messages:
        body["session_id"] = desk.post("/chat", json=body | {"message": message}).json()["session_id"]
    return body["session_id"]


def opened(desk, page, session, role="agent"):
    token = desk.post("/admin/pine/tokens", json={"name": f"Noor {session[:4]}", "role": role}).json()["token"]
    return sign_in(page, desk, token, at=f"/pine/inbox/{session.split('.')[0]}")


def preview(page, remedy, item=None):
    page.get_by_label("Remedy").select_option(label=remedy)
    if item:
        page.get_by_role("checkbox", name=item).check()
    page.get_by_role("button", name="Preview").click()


@pytest.mark.parametrize("number", SCREENS)
def test_a_lost_parcel_is_made_good_from_its_handoff(new_page, desk, number):
    returning = f"I want to return the size S jacket from order {number}"
    chat(desk, returning, "yes")
    session = chat(desk, f"Order {number} says delivered but I never received it")
    page = opened(desk, new_page(**SCREENS[number]), session)
    card, log = page.locator(".order"), page.get_by_role("log")
    expect(card).to_contain_text(re.compile(r"Size: M.*Discounts-\$4.50Shipping\$7.00Tax\$3.00Total\$230.50"))
    expect(card).to_contain_text("Open returns1 × Rain Jacket (S)Ships toAna Reyes8 Fern RoadFlat 2Austin TX 78701US")

    page.get_by_text("Refund, replace, credit or cancel").click()
    expect(page.get_by_label("What happened")).to_have_value("missing")
    expect(page.get_by_role("checkbox", name="Rain Jacket (S)")).to_be_disabled()
    preview(page, "Replace", "Rain Jacket (M)")
    expect(page.locator(".preview")).to_contain_text(re.compile(r"Goods worth\$90.00.*pass the \$40.00"))
    assert serious_issues(page) == []
    page.get_by_role("button", name="Send the replacement").click()
    expect(log).to_contain_text("ordered a replacement for 1 × Rain Jacket (M)")
    expect(card).to_contain_text("Replaced1 × Rain Jacket (M)")

    page.get_by_role("checkbox", name="Cedar Candle").check()
    page.get_by_label("How many of Cedar Candle").select_option("1")
    preview(page, "Refund")
    expect(page.get_by_role("button", name="Refund $14.50")).to_be_visible()
    page.get_by_label("Lower sum").fill("10")
    expect(page.locator(".preview")).to_have_count(0)
    page.keyboard.press("Enter")
    page.get_by_label("Why it is lower").fill("The glass can be reused.")
    page.route("**/remedies", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Refund $10.00").click()
    expect(page.get_by_role("status")).to_contain_text("could not be reached")
    page.get_by_role("button", name="Refund $10.00").dblclick()
    expect(page.get_by_role("status")).to_contain_text("Done")
    expect(log).to_contain_text("Our team added: The glass can be reused.")
    expect(card).to_contain_text("Refunded$10.00")

    expect(page.locator(".remedy")).to_contain_text("3 × Cedar Candle1 not sent yet, or already dealt with")
    expect(page.get_by_role("checkbox", name="Cedar Candle")).not_to_be_checked()
    preview(page, "Store credit", "Cedar Candle")
    page.get_by_role("button", name="Give $31.90 in store credit").click()
    expect(card).to_contain_text("Refunded$10.00Store credit given$31.90")

    page.get_by_label("Private note").fill(f"Carrier claim filed {MARKUP}")
    page.get_by_role("button", name="Add note").click()
    expect(page.locator(".note")).to_contain_text(f"Carrier claim filed {MARKUP}Noor")
    page.get_by_label("Reply").fill("All sorted.")
    page.keyboard.press("Enter")
    expect(log.locator(".said.staff")).to_contain_text("All sorted.Noor")
    assert serious_issues(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_handoff_shows_what_was_collected_and_a_refusal_is_in_plain_words(new_page, desk):
    session = chat(desk, "Can you repair my pack?", "KP123456")
    page = opened(desk, new_page(), session)
    expect(page.locator(".request")).to_contain_text("workshopSerial numberKP123456")
    expect(page.locator(".request").get_by_text("KP123456")).to_have_count(1)
    page.get_by_text("Refund, replace, credit or cancel").click()
    page.get_by_role("combobox", name="Order").select_option("P-4004")
    preview(page, "Refund", "Trail Tent")
    expect(page.get_by_role("alert")).to_contain_text("it would pass the $600.00 ceiling")
    page.get_by_role("combobox", name="Order").select_option("P-4003")
    preview(page, "Cancel the order")
    page.get_by_role("button", name="Cancel it and refund $15.00").click()
    expect(page.get_by_role("log")).to_contain_text("Order P-4003 is cancelled")

    viewer = opened(desk, new_page(), chat(desk, "I want to talk to a person"), "viewer")
    expect(viewer.locator(".request")).to_be_visible()
    expect(viewer.locator(".case form, .remedy")).to_have_count(0)


def test_approvals_name_their_remedy_its_worth_and_the_exception(new_page, desk):
    asked = [
        "The size M jacket from P-4005 is the wrong item, send a replacement",
        "The size L jacket from order P-4005 is missing from the box, I want store credit",
        "The tent from order P-4005 is cheaper now, can I get the difference?",
    ]
    page = opened(desk, new_page(), chat(desk, *(said for each in asked for said in (each, "yes"))))
    expect(page.locator(".request")).to_contain_text(
        [
            "KindReplacementGoods worth$90.00Policy exceptionMexico returns",
            re.compile(r"Give \$99.00 in store credit.*Bonus included\$9.00.*Approve \$99.00 in store credit", re.S),
            re.compile(r"Refund \$50.00 for the drop in price.*Price adjustment"),
        ]
    )
    assert not re.search(r"[a-z]_[a-z]", page.locator(".case").inner_text().replace(ANA, ""))
    assert serious_issues(page) == []
