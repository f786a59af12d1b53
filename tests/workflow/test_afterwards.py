"""What shoppers say after they have confirmed something."""

import pytest

from tests.shop import STORE, charge, order, serving, write_tenant


@pytest.mark.parametrize(
    "words",
    ["never mind", "don't cancel it after all", "I changed my mind, I want to keep the order", "withdraw my request"],
)
async def test_a_request_that_awaits_staff_can_be_taken_back(open_shop, words):
    async with open_shop(policy={"auto_cancel_limit": 10}) as shop:
        chat = shop.chat()
        await chat.say("cancel order P-2001", "yes")
        (approval,) = await shop.items("/approvals")
        assert "withdrawn" in (await chat.say(words))["response"]
        assert (await shop.staff("POST", f"/approvals/{approval['id']}/approve")).status_code == 409


@pytest.mark.parametrize("words", ["no thanks", "no, that's all"])
async def test_declining_further_help_withdraws_nothing(open_shop, words):
    async with open_shop(policy={"auto_cancel_limit": 10}) as shop:
        await shop.chat().say("cancel order P-2001", "yes", words)
        assert len(await shop.items("/approvals")) == 1


async def test_a_negation_about_something_else_withdraws_nothing(shop):
    await shop.chat().say("the jacket from order P-2003 is missing from the box", "yes", "don't cancel order P-2001")
    assert len(await shop.items("/approvals")) == 1


async def test_what_is_already_done_is_not_said_to_be_unchanged(shop):
    reply = await shop.chat().say("cancel order P-2001", "yes", "wait, don't cancel it")
    assert ("can't undo" in reply["response"], reply["awaiting"]) == (True, "human")


async def test_going_back_on_a_cancelled_subscription_proposes_resuming_it(shop):
    reply = await shop.chat().say("cancel my subscription", "yes", "actually I want to keep my subscription")
    assert reply["proposal"]["action"] == "resume_subscription"


@pytest.mark.parametrize("words", ["where do I send it?", "what's the return address again?"])
async def test_a_question_about_an_open_return_starts_no_other(shop, words):
    reply = await shop.chat().say("I want to return the jacket from order P-2003", "yes", words)
    assert ("1 Depot Way" in reply["response"], reply["awaiting"]) == (True, None)


DURATIONS = """# Changed your mind?

Send it back within 30 days of delivery.

# Refunds

Refunds go back to your original payment method within 5 working days.

# International

We ship to Ireland, France and Germany for $9.50. It takes 5-8 working days.
"""
RETURN, HOW_LONG = "I want to return the jacket from order P-2003", "how long will that take?"


async def test_a_bare_follow_up_is_about_the_request_and_not_any_passage_that_fits(tmp_path, encoder):
    (write_tenant(tmp_path) / "knowledge" / "policies.md").write_text(DURATIONS)
    async with serving(tmp_path, encoder) as shop:
        assert "Ireland" in (await shop.chat().say(HOW_LONG))["response"]  # which is now cached
        assert "within 5 working days" in (await shop.chat().say(RETURN, "yes", HOW_LONG))["response"]
        for before in (["cancel order P-2001"], ["cancel order P-2001", "yes"], ["where is order P-2002?"]):
            assert "Ireland" not in (await shop.chat().say(*before, HOW_LONG))["response"], before
        assert "Ireland" in (await shop.chat().say("where is order P-2002?", "do you ship to France?"))["response"]


@pytest.mark.parametrize("between", [HOW_LONG, "do you ship to Mexico?"])
async def test_a_return_that_awaits_staff_stays_in_focus_and_is_not_to_be_sent_yet(open_shop, between):
    async with open_shop(policy={"return_window_days": None}) as shop:
        reply = await shop.chat().say(RETURN, "yes", between, "Where do I send it?")
    assert "keep the items until our team tells you" in reply["response"]


async def test_follow_ups_to_tracking_say_what_is_known_of_the_parcel_and_what_is_not(open_shop):
    async with open_shop(store=STORE | {"orders": [*STORE["orders"], order("P-2009", "shipped", "CANDLE")]}) as shop:
        tracked = (await shop.chat().say("where is P-2002?", "do you have a tracking number?"))["response"]
        assert "1Z999AA10123456784" in tracked and "don't have" not in tracked
        chat = shop.chat(None)
        reply = await chat.say("where is order P-2009? ana@example.com", "do you have a tracking number?")
        assert "don't have a tracking number" in reply["response"]
        assert "no expected date" in (await chat.say("when will it get here?"))["response"]
        assert "P-2009" not in (await chat.say("do you have a phone number?"))["response"]


async def test_a_late_approval_cannot_undo_a_newer_address(shop):
    chat = shop.chat()
    await chat.say("change the address on order P-2001 to 5 King St W, Toronto, ON M5H 1A1", "yes")
    await chat.say("change the address on order P-2001 to 9 Elm Street, Dallas, TX 75201", "yes")
    (approval,) = await shop.items("/approvals")
    assert (await shop.staff("POST", f"/approvals/{approval['id']}/approve")).json()["status"] == "expired"
    assert (await shop.order("P-2001"))["address"]["city"] == "Dallas"


async def test_a_lines_last_unit_takes_what_rounding_left(open_shop):
    store = STORE | {
        "orders": [order("P-1", "delivered", {"sku": "SOCKS", "quantity": 3, "discount": "2.00"}, "CANDLE")]
    }
    async with open_shop(store=store) as shop:
        for _ in range(3):
            await shop.chat().say("one of the wool socks is missing from my order", "yes")
        assert (await shop.order("P-1"))["refunded"] == "25.00"


async def test_each_of_several_duplicate_charges_is_offered_in_turn(open_shop):
    async with open_shop(store=STORE | {"charges": [*STORE["charges"], charge("ch_c", "in_a", "-28h")]}) as shop:
        await shop.chat().say("I was charged twice", "yes", "yes")
        charges = await shop.desk.providers.billing.charges_of("ana@example.com")
    assert [str(each.refunded) for each in charges] == ["12.00", "12.00", "0.00"]


@pytest.mark.parametrize(("theirs", "typed"), [("VW/27/1037", "VW/27/1030"), ("68", "74"), ("XKQAPLMZT", "XKQGPLMZT")])
async def test_an_unknown_number_in_the_shops_own_format_is_never_taken_for_theirs(open_shop, theirs, typed):
    async with open_shop(store=STORE | {"orders": [order(theirs, "unfulfilled", "CANDLE")]}) as shop:
        assert (await shop.chat().say(f"please cancel {typed}"))["proposal"] is None
        assert (await shop.chat().say(f"please cancel {theirs}"))["proposal"]["order"] == theirs
