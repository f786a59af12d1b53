"""Nothing that a shopper writes is lost, and nothing that they are shown is said twice. On a desk and on a phone."""

import io
import re
from functools import partial

import pypdfium2
import pytest
from playwright.sync_api import expect

from gateway.app import create_app
from tests.console.browser import PHONE, serious_issues, service
from tests.console.test_widget import said_by_shopper
from tests.shop import ANA, BEN, STORE, order, photo, write_tenant

TRACK = "https://track.example/"
PARCELS = [
    {"items": [{"sku": "CANDLE"}], "shipped_at": "-2d", "delivered_at": "-1d", "url": f"{TRACK}came"},
    {"items": [{"sku": "SOCKS"}], "shipped_at": "-1d", "url": f"{TRACK}coming"},
]


@pytest.fixture(scope="module")
def desk(module_root, encoder, shopfront):
    soon = {"placed_at": "-1h", "shipped_at": "-1h", "tracking": {"estimated_delivery_at": "+2h"}}
    orders = [
        *STORE["orders"],
        order("P-2005", "shipped", "CANDLE", "SOCKS", shipments=PARCELS),
        order("P-2006", "shipped", "CANDLE", **soon),
        order("P-2007", "delivered", {"sku": "JACKET-L", "price": "100.00"}),
    ]
    store = STORE | {"orders": orders, "products": [p | {"url": f"{TRACK}{p['id']}"} for p in STORE["products"]]}
    policy = {"store_credit_bonus_percent": 10, "price_adjustment_days": 14}
    write_tenant(module_root, store=store, policy=policy, allowed_origins=[shopfront])
    with service(
        partial(create_app, encoder=encoder), module_root / "home", tenants_dir=module_root / "tenants"
    ) as http:
        yield http


@pytest.fixture(params=[{}, {"viewport": PHONE, "is_mobile": True}], ids=["desk", "phone"])
def widget(request, shopper):
    return shopper(ANA, **request.param)


def test_an_unsent_message_goes_before_the_next_and_a_yes_behind_it_confirms_nothing(widget, desk):
    refusal = {
        "status": 429,
        "json": {"error": {"message": "Too many."}},
        "headers": {"Access-Control-Allow-Origin": "*"},
    }
    widget.page.route("**/chat/stream", lambda route: route.fulfill(**refusal), times=1)
    widget.type("Cancel order P-2001")
    expect(widget.page.get_by_text("Not sent. Too many.")).to_be_visible()
    widget.type("yes")
    expect(widget.replies).to_have_count(2)
    assert said_by_shopper(desk, widget.session()) == ["Cancel order P-2001", "yes"]
    expect(widget.page.get_by_role("region", name="Confirm")).to_be_visible()
    assert desk.get("/admin/pine/orders", params={"number": "P-2001"}).json()["status"] == "unfulfilled"


def test_quick_messages_get_one_reply_that_asks_nothing_they_said(widget):
    widget.page.clock.install()
    widget.page.clock.pause_at(widget.page.evaluate("Date.now() / 1000 + 5"))
    for part in ("I want to return something", "order P-2003", "the jacket"):
        widget.box.fill(part)
        widget.page.clock.run_for(2000)
        widget.box.press("Enter")
        widget.page.clock.run_for(500)
    expect(widget.page.locator(".message.shopper")).to_have_count(3)
    widget.page.clock.resume()
    expect(widget.replies).to_have_text([re.compile(r"open a return for 1 × Rain Jacket \(M\) from order P-2003")])


def test_a_pdf_is_no_photo_and_a_draft_with_its_photo_outlasts_a_reload(widget, shop_url):
    widget.say("The jacket from order P-2003 arrived damaged, I want a refund")
    pdf, document = io.BytesIO(), pypdfium2.PdfDocument.new()
    document.new_page(100, 100)
    document.save(pdf)
    widget.attach("damage.pdf", pdf.getvalue())
    expect(widget.tap("Send")).to_contain_text("is a PDF, which can't stand in for a photo")

    widget.attach("tear.png", photo())
    expect(widget.page.get_by_text("Ready to send")).to_be_visible()
    widget.box.fill("Here it is")
    widget.page.reload()
    expect(widget.open().box).to_have_value("Here it is")
    expect(widget.page.locator(".file")).to_contain_text("tear.pngReady to send")
    expect(widget.tap("Send")).to_contain_text("refund $90.00")

    widget.box.fill("My new address is 8 Fern Road")
    widget.page.goto(shop_url(BEN))
    expect(widget.open().box).to_have_value("")
    assert "Fern" not in widget.page.evaluate("JSON.stringify(sessionStorage)")


def test_cards_add_to_their_message_and_sources_open_in_view(widget):
    tracked = widget.say("Where is order P-2005?").get_by_role("link", name="Track parcel")
    expect(tracked).to_have_attribute("href", f"{TRACK}coming")
    expect(widget.say("When will order P-2006 arrive?")).to_contain_text(re.compile(r"at \d+:\d\d [AP]M C[SD]T"))
    card = widget.say("How much is the rain jacket? Is the rain jacket in stock in M?").locator(".card")
    expect(card).to_have_text(["Rain JacketView product"])
    expect(widget.say("Do you have it in L?").locator(".card")).to_have_count(0)
    listing = widget.say("What do you sell?")
    expect(listing.locator(".card").first).to_contain_text("Cedar Candle$15.00, in stock")
    expect(listing.locator(".bubble")).not_to_contain_text("Cedar Candle")

    answer = widget.say("How much does standard shipping cost?")
    answer.get_by_text("1 source").click()
    expect(answer.locator("blockquote")).to_be_in_viewport(ratio=1)
    assert serious_issues(widget.page) == []


def test_each_remedy_has_a_card_that_sums_it_up(widget):
    for message, summed_up in [
        ("The jacket from P-2003 is the wrong item, send a replacement", "Free replacement"),
        ("The jacket from order P-2003 is missing from the box, I want store credit", "$99.00 in store credit"),
        ("Return the jacket from P-2007 for store credit", "$110.00 in store credit once it is back with us"),
        (
            "The jacket from order P-2007 is cheaper now, can I get the difference?",
            "$10.00 to refund for the price drop",
        ),
    ]:
        widget.say(message)
        expect(widget.page.get_by_role("region", name="Confirm")).to_contain_text(f"{summed_up}Nothing changes")
        widget.say("no")


def test_a_long_offer_on_a_card_gets_a_row_of_its_own(widget):
    widget.say("The jacket from order P-2003 is missing from the box, I want a refund")
    card = widget.page.get_by_role("region", name="Confirm")
    yes, offer = (card.get_by_role("button", name=name).bounding_box() for name in ("Yes", "store credit"))
    assert offer["width"] == yes["width"]
    widget.say("no")
