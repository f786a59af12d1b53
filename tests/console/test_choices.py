"""What a shopper can tap in the widget, in real Chromium."""

from datetime import timedelta
from functools import partial

import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import MARKUP, PHONE, serious_issues, service
from tests.shop import ANA, STORE, order, write_tenant

PICKER = {
    "lines": [
        {"id": "l1", "label": "Linen Shirt (M / Blue)", "most": 2, "chosen": 0},
        {"id": "l2", "label": f"Apron {MARKUP}", "most": 3, "chosen": 2},
        {"id": "l3", "label": "Mug", "most": 1, "chosen": 0},
    ]
}
# The second tap of a double tap, at the worst moment.
TAP_AS_IT_APPEARS = """choices => new MutationObserver(() => {
    const yes = choices.querySelector(".confirm .primary");
    if (yes) window.tapped ??= (yes.click(), true);
}).observe(choices, {childList: true})"""


@pytest.fixture(scope="module")
def desk(module_root, encoder, shopfront):
    orders = [order(f"P-310{n}", "unfulfilled", "CANDLE") for n in range(3)]
    orders += [order(f"P-320{n}", "delivered", "JACKET-M", "CANDLE") for n in range(3)]
    write_tenant(module_root, store=STORE | {"orders": orders}, allowed_origins=[shopfront])
    app_for = partial(create_app, encoder=encoder)
    with service(app_for, module_root / "home", tenants_dir=module_root / "tenants") as http:
        yield http


def card_of(widget):
    return widget.page.get_by_role("region", name="Confirm")


def status_of(desk, number):
    return desk.get("/admin/pine/orders", params={"number": number}).json()["status"]


def sent_by(widget, act):
    with widget.page.expect_request("**/chat/stream") as sent:
        act()
    return {
        name: value
        for name, value in sent.value.post_data_json.items()
        if name not in ("tenant_id", "session_id", "message_id", "identity", "language")
    }


def await_approval(widget, desk, number):
    widget.say(f"The jacket from order {number} is missing from the box")
    widget.tap("Yes, go ahead")
    [approval] = [item for item in desk.get("/admin/pine/approvals").json()["items"] if item["order"] == number]

    def approve():
        desk.post(f"/admin/pine/approvals/{approval['id']}/approve").raise_for_status()
        expect(widget.replies.last).to_contain_text("approved")

    return approve


def test_a_new_card_ignores_a_tap_for_a_moment(shopper, desk):
    widget = shopper(ANA)
    widget.page.locator(".choices").evaluate(TAP_AS_IT_APPEARS)
    widget.say("Cancel order P-3100")
    widget.page.wait_for_function("window.tapped")
    expect(widget.tap("No, leave it")).not_to_contain_text("cancelled")
    assert status_of(desk, "P-3100") == "unfulfilled"


def test_a_card_stays_when_another_request_is_approved(shopper, desk):
    widget = shopper(ANA)
    approve = await_approval(widget, desk, "P-3200")
    widget.say("Cancel order P-3101")
    approve()
    expect(card_of(widget)).to_contain_text("cancel order P-3101")
    widget.page.reload()
    expect(card_of(widget)).to_contain_text("cancel order P-3101")
    widget.tap("Yes, go ahead")
    assert status_of(desk, "P-3101") == "cancelled"
    expect(card_of(widget)).to_have_count(0)


def test_a_questions_choices_stay_when_another_request_is_approved(shopper, desk):
    widget = shopper(ANA)
    approve = await_approval(widget, desk, "P-3201")
    widget.say("I want to return something from order P-3202")
    approve()
    expect(widget.page.locator(".choices")).to_contain_text("Cedar Candle")


def test_a_takeover_takes_the_card_away_and_says_so(shopper, desk):
    widget = shopper(ANA)
    widget.say("Cancel order P-3102")
    desk.post(f"/admin/pine/conversations/{widget.session()}/take-over").raise_for_status()
    expect(widget.replies.last).to_contain_text("nothing changed")
    expect(widget.page.get_by_text("With the team")).to_be_visible()
    expect(card_of(widget)).to_have_count(0)

    desk.post(f"/admin/pine/conversations/{widget.session()}/hand-back").raise_for_status()
    expect(widget.page.get_by_text("With the team")).to_have_count(0)
    expect(card_of(widget)).to_have_count(0)


def test_a_card_that_has_lapsed_gives_way_to_a_word(shopper, monkeypatch):
    monkeypatch.setattr("tools.decisions.PROPOSAL_LIFETIME", timedelta(0))
    widget = shopper(ANA)
    widget.say("Cancel order P-3102")
    expect(widget.page.get_by_text("no longer open")).to_be_visible()
    expect(card_of(widget)).to_have_count(0)


def test_change_names_the_proposal(shopper, desk):
    widget = shopper(ANA)
    widget.say("Cancel order P-3102")
    history = desk.get(f"/chat/{widget.session()}/messages", params={"tenant_id": "pine"}).json()
    sent = sent_by(widget, card_of(widget).get_by_role("button", name="Change").click)
    assert sent == {"message": "Change", "proposal_id": history["items"][-1]["proposal"]["id"], "change": True}


def test_a_picker_stands_in_for_the_suggestions_and_sends_words_and_counts(shopper):
    def with_picker(route):
        history = route.fetch().json()
        for item in history["items"]:
            item["picker"] = PICKER if "items" in item["missing_inputs"] else None
        route.fulfill(json=history, headers={"Access-Control-Allow-Origin": "*"})

    widget = shopper(ANA, viewport=PHONE)
    widget.page.route("**/messages?*", with_picker)
    widget.say("I want to return something from order P-3202")
    picker = widget.page.get_by_role("form", name="Choose the items")
    go_on = picker.get_by_role("button", name="Continue")
    expect(go_on).to_be_enabled()
    expect(picker).to_contain_text(f"0 of 2Apron {MARKUP}2 of 3MugContinue")
    expect(widget.page.locator(".chip")).to_have_count(0)
    assert serious_issues(widget.page) == []

    picker.get_by_role("checkbox", name="Apron").uncheck()
    expect(go_on).to_be_disabled()
    for _ in range(3):
        picker.get_by_role("button", name="One more Linen Shirt").press("Enter")
    picker.get_by_role("checkbox", name="Mug").check()
    widget.page.wait_for_event("response", lambda response: "/messages" in response.url)
    assert sent_by(widget, go_on.click) == {
        "message": "2 × Linen Shirt (M / Blue), 1 × Mug",
        "picked": {"l1": 2, "l3": 1},
    }
    widget.page.unroute_all(behavior="wait")


def test_the_picker_and_change_lead_to_the_items_that_were_picked(shopper, desk):
    widget = shopper(ANA)
    widget.say("return the jacket from order P-3202")
    widget.tap("Change")
    widget.page.get_by_role("checkbox", name="Rain Jacket").uncheck()
    widget.page.get_by_role("checkbox", name="Cedar Candle").check()
    widget.tap("Continue")
    expect(widget.replies.last).to_contain_text("1 × Cedar Candle from order P-3202")
    expect(card_of(widget)).to_contain_text("$15.00 to refund once it is back")
