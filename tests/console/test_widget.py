"""The widget on a shop's own origin, with the console beside it, in real Chromium."""

import gzip
import re
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import (
    MARKUP,
    PHONE,
    Widget,
    serious_issues,
    service,
    sign_in,
    visit,
)
from tests.shop import ANA, BEN, STORE, bearer, order, product, signed, write_tenant

CARL = "carl@example.com"


@pytest.fixture(scope="module")
def desk(module_root, encoder, shopfront):
    store = STORE | {
        "products": [*STORE["products"], product("lantern", f"Storm Lantern {MARKUP}", "20.00")],
        "orders": [*STORE["orders"], order("P-2005", "shipped", "LANTERN", email=CARL)],
    }
    folder = write_tenant(module_root, store=store, allowed_origins=[shopfront])
    (folder / "knowledge" / "wrap.csv").write_text(
        "question,answer\nDo you gift wrap?,Gift wrap is &lt;b&gt;free&lt;/b&gt;."
    )
    write_tenant(module_root, name="oak")
    app_for = partial(create_app, encoder=encoder)
    with service(app_for, module_root / "home", tenants_dir=module_root / "tenants") as http:
        yield http


def said_by_shopper(desk, session):
    messages = desk.get(f"/admin/pine/conversations/{session}").json()["messages"]
    return [message["text"] for message in messages if message["role"] == "shopper"]


def test_the_script_is_under_20_kb_gzipped_and_can_be_revalidated(desk):
    script = desk.get("/widget.js")
    assert len(gzip.compress(script.content)) < 20_000
    assert desk.get("/widget.js", headers={"If-None-Match": script.headers["etag"]}).status_code == 304


def test_an_answer_shows_its_source_and_keeps_its_rating_across_a_reload(shopper, desk):
    widget = shopper()
    expect(widget.page.get_by_role("dialog")).to_contain_text(re.compile("Pine Supply.*Automated assistant.*Test mode"))
    reply = widget.say("How much does standard shipping cost?")
    expect(reply).to_contain_text("$7")
    reply.get_by_text("1 source").click()
    expect(reply.get_by_text("policies.md")).to_be_visible()
    with widget.page.expect_response("**/feedback"):
        reply.get_by_role("button", name="Not helpful").click()
    assert serious_issues(widget.page) == []

    widget.page.reload()
    expect(reply.get_by_role("button", name="Not helpful")).to_have_attribute("aria-pressed", "true")
    turns = desk.get("/admin/pine/interactions", params={"session_id": widget.session()}).json()["items"]
    assert [turn["feedback"] for turn in turns] == ["down"]

    widget.box.press("Escape")
    expect(widget.page.get_by_role("button", name="Chat with Pine Supply")).to_be_focused()


def test_a_guest_on_a_phone_verifies_by_code_and_cancels(shopper, desk):
    widget = shopper(viewport=PHONE, is_mobile=True)
    assert widget.page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE}
    widget.say(f"Please cancel order P-2004, my email is {BEN}")
    code = re.search(r"\d{6}", desk.get("/admin/pine/outbox", params={"to": BEN}).json()["items"][0]["text"])[0]
    widget.say(code)
    expect(widget.page.get_by_role("region", name="Confirm")).to_contain_text("$15.00")
    assert serious_issues(widget.page) == []
    widget.tap("Yes, go ahead")
    assert desk.get("/admin/pine/orders", params={"number": "P-2004"}).json()["status"] == "cancelled"
    assert code not in widget.log.inner_text() + widget.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_refund_with_a_photo_is_lowered_in_the_console_and_its_outcome_reaches_the_widget(shopper, new_page, desk):
    widget = shopper(ANA)
    widget.say("The jacket from order P-2003 arrived damaged, I want a refund")
    widget.attach(f"{MARKUP}.jpg", b"not a photo")
    expect(widget.page.locator(".file.failed")).to_contain_text(f"{MARKUP}.jpgNot attached. Send a JPEG")
    widget.attach("IMG_0042.HEIC", Path(__file__).with_name("photo.heic").read_bytes())
    widget.tap("Send")
    expect(widget.log.get_by_role("img", name="The photo you sent")).to_have_js_property("naturalWidth", 64)
    expect(widget.page.get_by_role("region", name="Confirm")).to_contain_text("$90.00")
    widget.tap("Yes, go ahead")

    token = desk.post("/admin/pine/tokens", json={"name": "Noor", "role": "agent"}).json()["token"]
    console = sign_in(new_page(), desk, token)
    console.get_by_role("link", name="$90.00").click()
    expect(console.locator(".request")).to_contain_text("the $40.00 that the assistant may")
    expect(console.locator(".side img")).to_have_js_property("naturalWidth", 64)
    expect(console.locator(".side")).to_contain_text("Rain Jacket")
    assert serious_issues(console) == []
    console.get_by_label("Amount (USD)").fill("60")
    console.get_by_label("Why it is lower").fill("Only the lining is torn.")
    console.get_by_role("button", name="Approve").click()

    expect(console.get_by_text("Decided by Noor")).to_be_visible()
    expect(widget.replies.last).to_contain_text(re.compile(r"\$60\.00.*Only the lining is torn"))
    assert desk.get("/admin/pine/orders", params={"number": "P-2003"}).json()["refunded"] == "60.00"


def test_staff_take_over_reply_and_hand_back(shopper, new_page, desk):
    widget = shopper(ANA)
    widget.say("How much does standard shipping cost?")
    console = sign_in(new_page(), desk, at=f"/pine/conversations/{widget.session()}")
    console.get_by_role("button", name="Take over").click()
    expect(console.get_by_role("button", name="Hand back")).to_be_visible()
    widget.type("Do you ship to Mexico?")
    expect(widget.log).to_contain_text("Mexico?")
    console.get_by_label("Reply").fill(f"We do. {MARKUP}")
    console.keyboard.press("Enter")

    expect(widget.log.locator(".message.staff")).to_contain_text(f"We do. {MARKUP}")
    token = desk.post("/admin/pine/tokens", json={"name": "Imre", "role": "agent"}).json()["token"]
    desk.post(f"/admin/pine/conversations/{widget.session()}/reply", json={"text": "Hello"}, headers=bearer(token))
    expect(widget.log.locator(".speaker")).to_have_text(["Support team", "Imre · Support team"])
    expect(widget.replies).to_have_count(1)
    console.get_by_role("button", name="Hand back").click()
    expect(console.get_by_role("button", name="Take over")).to_be_visible()
    expect(widget.say("How long do I have to return something?")).to_contain_text("30 days")


def test_a_reload_in_the_middle_of_the_first_message_sends_it_once(shopper, desk):
    widget, held = shopper(ANA), []
    widget.page.route("**/chat/stream", lambda route: held.append(route), times=1)
    with widget.page.expect_request("**/chat/stream") as sent:
        widget.type("Where is order P-2002?")
    desk.post("/chat", json=sent.value.post_data_json).raise_for_status()  # it arrived; the page never heard back
    widget.page.reload()
    expect(widget.replies).to_contain_text("1Z999AA10123456784")
    assert said_by_shopper(desk, widget.session()) == ["Where is order P-2002?"]


def test_a_reload_before_the_message_arrived_sends_it_then(shopper, desk):
    widget = shopper(ANA)
    widget.page.route("**/chat/stream", lambda route: None, times=1)
    with widget.page.expect_request("**/chat/stream"):
        widget.type("Where is order P-2002?")
    widget.page.reload()
    expect(widget.replies).to_contain_text("1Z999AA10123456784")
    assert said_by_shopper(desk, widget.session()) == ["Where is order P-2002?"]


def test_a_confirmation_whose_reply_is_lost_is_carried_out_once(shopper, desk):
    widget = shopper(ANA)
    widget.say("Cancel order P-2001")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    widget.page.route("**/chat/stream", lose_the_reply, times=1)
    expect(widget.tap("Yes, go ahead")).to_contain_text("cancelled")
    assert said_by_shopper(desk, widget.session()) == ["Cancel order P-2001", "Yes, go ahead"]


@pytest.mark.parametrize("next_shopper", [None, BEN])
def test_the_chat_clears_and_is_no_longer_served_when_the_shopper_changes(shopper, shop_url, desk, next_shopper):
    widget = shopper(ANA)
    widget.say("Where is order P-2002?")
    session = widget.session()
    widget.page.goto(shop_url(next_shopper))
    expect(widget.box).to_be_visible()
    expect(widget.log).to_be_empty()
    assert desk.get(f"/chat/{session}/messages", params={"tenant_id": "pine"}).status_code == 404


def test_markup_in_messages_titles_and_documents_stays_text(new_page, shop_url, desk):
    page = new_page()
    page.goto(shop_url(**{"identity-url": f"/identity?email={CARL}"}))
    widget = Widget(page).open()
    expect(widget.say(f"Where is my order? {MARKUP}").locator(".card")).to_contain_text("Storm Lantern")
    expect(widget.log).to_contain_text(f"Where is my order? {MARKUP}")
    expect(widget.say("Do you gift wrap?")).to_contain_text("free")

    console = sign_in(new_page(), desk, at=f"/pine/conversations/{widget.session()}")
    expect(console.get_by_role("log")).to_contain_text(MARKUP)
    expect(console.locator(".side")).to_contain_text(f"Storm Lantern {MARKUP}")
    assert console.locator("main img, main b").count() == widget.log.locator("img, b").count() == 0
    for name in ("Conversations", "Traces"):
        visit(console, name)
        expect(console.get_by_role("link", name=MARKUP).first).to_be_visible()


def test_a_tenant_that_does_not_list_the_origin_cannot_be_embedded(new_page, shop_url):
    page = new_page()
    with page.expect_console_message(lambda line: "allowed_origins" in line.text):
        page.goto(shop_url(tenant="oak"))
    expect(page.locator("deskhand-chat")).to_have_count(0)


def test_a_sign_out_while_offline_clears_every_tab_and_reaches_the_server_later(shopper, shop_url, desk):
    widget = shopper(ANA)
    widget.say("Where is order P-2002?")
    session, context = widget.session(), widget.page.context
    other_tab = context.new_page()
    other_tab.goto(shop_url(ANA))
    other = Widget(other_tab).open()
    expect(other.replies).to_have_count(1)

    context.set_offline(True)
    widget.page.evaluate("Deskhand.identify(null)")
    for tab in (widget, other):
        expect(tab.log).to_be_empty()
    with context.expect_event("response", lambda response: response.url.endswith("/end")):
        context.set_offline(False)
    assert desk.get(f"/chat/{session}/messages", params={"tenant_id": "pine"}).status_code == 404
    expect(other.say("Where is order P-2002?")).not_to_contain_text("1Z999AA10123456784")


def another_tab(widget, url):
    page = widget.page.context.new_page()
    page.goto(url)
    return Widget(page).open()


@pytest.mark.parametrize("first", [ANA, None])
def test_a_tab_neither_shows_nor_acts_for_someone_who_signed_in_in_another(shopper, shop_url, desk, first):
    widget = shopper(first)
    widget.say("How much does standard shipping cost?")
    later = another_tab(widget, shop_url(CARL))
    expect(later.say("Where is order P-2005?")).to_contain_text("has shipped")
    expect(widget.page.get_by_text("in another tab")).to_be_visible()
    expect(widget.log).to_be_empty()

    expect(widget.say("Where is order P-2005?")).to_contain_text("email")
    expect(widget.replies).to_have_count(1)
    later.say("Thank you")
    assert said_by_shopper(desk, later.session()) == ["Where is order P-2005?", "Thank you"]


@pytest.mark.parametrize("in_this_tab", [True, False])
def test_a_draft_does_not_pass_to_the_next_shopper(shopper, shop_url, in_this_tab):
    widget = shopper(ANA)
    widget.box.fill("My new address is 8 Fern Road")
    if in_this_tab:
        widget.page.evaluate("identity => Deskhand.identify(identity)", signed(BEN))
    else:
        another_tab(widget, shop_url(BEN))
    expect(widget.box).to_have_value("")


def test_a_message_on_its_way_when_the_shopper_changes_is_dropped(shopper, desk):
    widget, held = shopper(ANA), []
    widget.page.route("**/chat/sessions", lambda route: held.append(route), times=1)
    with widget.page.expect_request("**/chat/sessions"):
        widget.type("My new address is 8 Fern Road")
    widget.page.evaluate("identity => Deskhand.identify(identity)", signed(BEN))
    with widget.page.expect_response("**/chat/sessions"):
        held[0].continue_()
    widget.say("Where is order P-2004?")
    assert said_by_shopper(desk, widget.session()) == ["Where is order P-2004?"]


@pytest.fixture
def looked_up(new_page, shop_url):
    """Ana's chat, on a page that asks the storefront who she is."""
    page = new_page()
    page.goto(shop_url(**{"identity-url": f"/identity?email={ANA}"}))
    widget = Widget(page).open()
    widget.say("Where is order P-2002?")
    return widget


@pytest.mark.parametrize(
    "answer", [{"status": 503, "json": {"identity": None}}, {"body": "<h1>Back soon</h1>"}, {"json": {}}]
)
def test_a_failed_identity_lookup_is_tried_again_and_ends_nothing(looked_up, answer):
    looked_up.page.route("**/identity?*", lambda route: route.fulfill(**answer), times=1)
    looked_up.page.reload()
    expect(looked_up.replies).to_contain_text("1Z999AA10123456784")


def test_while_lookups_fail_the_last_chat_is_hidden_and_a_guest_can_write(looked_up, desk):
    page, session = looked_up.page, looked_up.session()
    page.route("**/identity?*", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("can't check who is signed in")).to_be_visible()
    expect(looked_up.log).to_be_empty()
    expect(looked_up.say("Where is order P-2002?")).not_to_contain_text("1Z999AA10123456784")
    page.reload()
    expect(looked_up.replies).to_contain_text("email")

    page.unroute("**/identity?*")
    page.reload()
    expect(looked_up.replies).to_contain_text("1Z999AA10123456784")

    page.route("**/identity?*", lambda route: route.fulfill(json={"identity": None}))
    page.reload()
    expect(looked_up.box).to_be_visible()
    assert desk.get(f"/chat/{session}/messages", params={"tenant_id": "pine"}).status_code == 404


def test_the_widget_starts_in_the_pages_language_and_follows_the_shoppers(desk, new_page, shop_url):
    page = new_page()
    page.goto(f"{shop_url(ANA)}&lang=fr-CA")
    page.get_by_role("button", name="Discuter avec Pine Supply").click()
    expect(page.get_by_role("button", name="Où est ma commande")).to_be_visible()
    widget = Widget(page)
    widget.say("Wo ist meine Bestellung P-2002?")
    expect(widget.replies.last).to_contain_text("Sendungsnummer")
    expect(page.get_by_placeholder("Nachricht schreiben")).to_be_visible()
    expect(page.locator(".widget")).to_have_attribute("lang", "de")
    console = sign_in(new_page(), desk, at=f"/pine/conversations/{widget.session()}")
    expect(console.locator(".about")).to_contain_text("German")
