from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from config.hours import WEEKDAYS, next_opening
from config.tenant import StaffSection


async def test_a_guest_who_asks_for_a_person_gets_one_and_is_asked_for_an_email(shop):
    chat = shop.chat(None)
    reply = await chat.say("I want to speak to a real person")
    assert (reply["awaiting"], reply["escalated"], reply["missing_inputs"]) == ("human", True, ["email"])
    await chat.say("it's zed@example.com")
    (handoff,) = await shop.items("/handoffs")
    assert handoff["email"] == "zed@example.com"
    assert "speak to a real person" in handoff["summary"]


async def test_the_assistant_is_silent_while_staff_hold_the_conversation(shop):
    chat = shop.chat()
    await chat.say("cancel order P-2001")
    await shop.staff("POST", f"/conversations/{chat.session}/reply", json={"text": "Hello, I'll take this."})
    held = await chat.say("yes")
    assert (held["response"], held["awaiting"]) == ("", "human")
    assert [said["role"] for said in await chat.history()][-2:] == ["staff", "shopper"]
    assert (await shop.order("P-2001"))["status"] == "unfulfilled"


async def test_after_a_hand_back_only_new_messages_escalate(shop):
    chat = shop.chat()
    await chat.say("I will sue you and file a chargeback")
    await shop.staff("POST", f"/conversations/{chat.session}/hand-back")
    assert not (await chat.say("where is order P-2002?"))["escalated"]
    assert [handoff["reason"] for handoff in await shop.items("/handoffs")] == ["legal"]
    assert (await chat.say("get me a human"))["escalated"]


async def test_two_misunderstandings_bring_a_person(shop):
    chat = shop.chat()
    assert (await chat.say("blorf wug zzt"))["suggestions"]
    assert (await chat.say("qwpo xkcv mmnb"))["awaiting"] == "human"


@pytest.mark.parametrize(
    ("messages", "route"),
    [
        (["get me a human"], "/handoffs"),
        (["the jacket from order P-2003 is missing from the box", "yes"], "/approvals"),
    ],
)
async def test_what_staff_leave_too_long_is_flagged_and_the_shopper_told(open_shop, messages, route):
    async with open_shop(staff={"wait_minutes": 0.001}) as shop:
        chat = shop.chat()
        await chat.say(*messages)
        await chat.until_told("flagged")
        assert [item["flagged"] for item in await shop.items(route)] == [True]


async def test_outside_business_hours_the_shopper_is_told_when_staff_are_back(open_shop):
    later = datetime.now(ZoneInfo("America/Chicago")) + timedelta(days=2)
    async with open_shop(staff={"hours": {WEEKDAYS[later.weekday()]: "09:00-17:00"}}) as shop:
        assert f"{later:%B} {later.day} at 9:00 AM" in (await shop.chat().say("get me a human"))["response"]


@pytest.mark.parametrize(("now", "opens"), [("01T23:00", None), ("02T01:00", None), ("02T03:00", "08T22:00")])
def test_a_shift_may_run_past_midnight(now, opens):
    hours = StaffSection.model_validate({"hours": {"Friday": "22:00-02:00"}}).hours
    expected = opens and datetime.fromisoformat(f"2027-01-{opens}Z")
    assert next_opening(hours, datetime.fromisoformat(f"2027-01-{now}Z")) == expected


@pytest.mark.parametrize(
    ("hours", "opens"),
    [
        ({"mon-fri": "9am-5pm"}, "06T09:00"),
        ({"Sat/Sun": "10:00-14:00", "mon to wed": "closed"}, "09T10:00"),
        ({"fri-tue": "9am-12pm, 1.30pm-5pm"}, "08T09:00"),
        ({"wed": "closed", "daily": ["09:00-12:00", "13:00-17:00"]}, "07T09:00"),
        ({"mon-wed": "9am-noon", "wed-fri": "1pm-5pm"}, "06T09:00"),
        ({"tue": "9am-noon & 7:30pm-11pm"}, "05T19:30"),
    ],
)
def test_hours_are_read_as_people_type_them(hours, opens):
    tuesday_evening = datetime.fromisoformat("2027-01-05T18:00Z")
    week = StaffSection.model_validate({"hours": hours}).hours
    assert next_opening(week, tuesday_evening) == datetime.fromisoformat(f"2027-01-{opens}Z")


@pytest.mark.parametrize("hours", [{"mon": "9:00-5:00"}, {"mon": "1-5pm"}, {"monsoon": "9am-5pm"}])
def test_hours_that_are_unclear_are_refused(hours):
    with pytest.raises(ValueError, match="write"):
        StaffSection.model_validate({"hours": hours})
