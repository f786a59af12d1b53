"""One shopper's details reach neither a lesson nor another shopper."""

from tests.lessons.test_corrections import ASKED, correct, told
from tests.production.test_privacy import request
from tests.shop import ANA, HOME, STORE, order

WRAP = "Do you offer gift wrapping?"


def code_of(response):
    return response.json().get("error", {}).get("code")


async def test_an_answer_that_may_depend_on_a_number_needs_a_reworded_question(shop):
    for question in (
        "Do you deliver to 97205?",
        "Do you deliver to 97205-1234?",
        "Do you deliver to 560001?",
        "Do you deliver to 12 Elm Street?",
        "Does the case fit model A2849?",
    ):
        assert code_of(await correct(shop, question, answer="Yes.")) == "particular_question", question
        for route in ("/lessons", "/gaps/answer"):
            refused = await shop.staff("POST", route, json={"question": question, "answer": "Yes."})
            assert code_of(refused) == "particular_question"
    asked, answer = "Do you deliver to 97205?", "We deliver everywhere but Alaska."
    assert code_of(await correct(shop, asked, answer="Yes.", question="Do you deliver to [number]?"))
    assert await shop.items("/lessons") == []
    assert (await correct(shop, asked, answer=answer, question="Where do you deliver?")).is_success
    assert await told(shop, asked) == answer


async def test_questions_that_differ_only_in_their_details_do_not_overwrite_each_other(shop):
    ours, theirs = (f"Is the newsletter from news@{host}.example yours?" for host in ("pine", "pyne"))
    for answer in ("Yes.", "Yes, it is."):
        assert (await correct(shop, ours, answer=answer)).is_success
    assert code_of(await correct(shop, theirs, answer="No.")) == "particular_question"
    assert await told(shop, ours) == "Yes, it is."


async def test_an_answer_may_hold_a_businesss_details_but_not_the_shoppers(shop):
    reply = await shop.chat().say("My phone is 512-555-0147 and I work at 40 Birch Avenue", ASKED)

    async def taught(answer):
        return await shop.staff("POST", "/corrections", json={"trace_id": reply["trace_id"], "answer": answer})

    for answer in (
        "Hi Maya Chen, yes you can.",
        "Yes you can, ana reyes.",
        "Yes, for parcels to 8 Fern Rd.",
        "Yes, for parcels to 40 Birch Ave.",
        "Yes. Is (512) 555 0147 still right?",
        "Yes. Your order 2001 is fine.",
    ):
        assert code_of(await taught(answer)) == "personal_answer", answer
    answer = "Hi there, yes. Pay at 1 Depot Way or 300 Market Street, or call Afterpay on 855-289-6014."
    assert (await taught(answer)).is_success
    assert await told(shop, ASKED) == answer


async def test_names_leave_the_question_whole_however_they_are_written(open_shop):
    known = {"c1@example.com": "Maya Chen", "c2@example.com": "José O'Brien", "c3@example.com": "Will Li"}
    maya, jose, will = known
    orders = [
        order(f"P-300{at}", "unfulfilled", "CANDLE", email=email, address=HOME | {"name": name})
        for at, (email, name) in enumerate(known.items())
    ]
    async with open_shop(store=STORE | {"orders": [*STORE["orders"], *orders]}) as shop:
        for email, wording, name in (
            (maya, "{} here. WRAP", "MAYA CHEN"),
            (maya, "it's {} again. WRAP", "maya"),
            (jose, "{} here. WRAP", "jose o’brien"),
            (will, "{} here. WRAP If so I will order.", "will li"),
            (None, "my name is {}. WRAP", "maya chen"),
            (None, "My name is {}. WRAP", "José García"),
            (None, "This is {}. WRAP", "Sean O'Brien"),
            (None, "WRAP\nThanks,\n{}\nPS no rush", "Jo Smith"),
            (None, "My name is on the card and this is URGENT. WRAP", ""),
        ):
            wording = wording.replace("WRAP", WRAP)
            reply = await shop.chat(email).say(wording.format(name))
            offered = (await shop.staff("GET", f"/corrections/{reply['trace_id']}")).json()
            assert offered["question"] == wording.format("[name]")


async def test_a_question_that_staff_write_or_edit_loses_its_details_too(shop):
    body = {"question": f"My name is Ana Reyes. {WRAP}", "answer": "Gift wrapping is $5."}
    lesson = (await shop.staff("POST", "/lessons", json=body)).json()
    assert lesson["question"] == f"My name is [name]. {WRAP}"
    edited = await shop.staff("PUT", f"/lessons/{lesson['id']}", json=body | {"question": f"{WRAP} Asked by {ANA}"})
    assert edited.json()["question"] == f"{WRAP} Asked by [email]"


async def test_erasure_lists_the_lessons_that_bear_on_the_customer(shop):
    async def written(question, answer):
        return (await shop.staff("POST", "/lessons", json={"question": question, "answer": answer})).json()["id"]

    theirs = {(await correct(shop, ASKED, ANA, answer="Yes.")).json()["id"], await written(WRAP, f"Ask {ANA}.")}
    await written("Do you sell gift cards?", "We sell them from $10.")
    assert set((await request(shop, "erase"))["kept"]["lessons"]) == theirs
    assert len(await shop.items("/lessons")) == 3
