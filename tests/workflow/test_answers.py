"""What a guest is told, from documents, listings, topics and taught answers together."""

import pytest

from evaluation.simulators.chat_model import ChatSimulator, Reply, reading
from tests.shop import STORE, product, write_tenant

HELP = """# Returns

Opened items can be returned too, as long as they are undamaged. Return postage is paid by you.

# Import duties

Buyers in Mexico pay any import duties.

# Payment

We accept Visa, Mastercard and American Express.

# Instalments

Miss the first payment and your order is cancelled.

# Lamp warranty

The Desk Lamp has a two-year warranty.

# Jacket sizes

| Size | Chest (in) |
|---|---|
| S | 34-36 |
| M | 37-39 |
| L | 40-43 |
"""
CATALOGUE = STORE | {
    "products": [
        STORE["products"][0],
        STORE["products"][1] | {"description": "Taped seams. Machine wash cold."},
        *STORE["products"][2:],
        product("throw", "Wool Throw", "60.00", description="Dry clean only. Measures 130 x 170 cm."),
        product("lamp", "Desk Lamp", "40.00", description="Brass. Takes an E14 bulb."),
    ]
}
WHOLESALE = {"examples": ["Do you sell wholesale?", "do you sell to shops"], "answer": "Trade buyers can write to us."}


@pytest.fixture
def open_helpful(root, open_shop):
    (write_tenant(root) / "knowledge" / "help.md").write_text(HELP)
    return lambda **more: open_shop(store=CATALOGUE, topics={"wholesale": WHOLESALE}, **more)


@pytest.fixture
async def shop(open_helpful):
    async with open_helpful() as opened:
        yield opened


@pytest.mark.parametrize(
    ("messages", "fact"),
    [
        (["How big is the throw"], "130 x 170 cm"),
        (["Do you sell candles?"], "Cedar Candle"),
        (["Do you sell wholesale?"], "Trade buyers"),
        (["what is your return policy?", "And who pays the postage?"], "Return postage is paid by you"),
        (["how much is the rain jacket?", "Can it go in the washer"], "Machine wash cold"),
        (["My chest is 42 inches, what size?"], "For size L, chest (in) is 40-43."),
        (["my chest is 96 cm, which size should I get?"], "For size M"),
        (["what chest is a medium?"], "For size M"),
        (["I opened it, can it still go back?"], "Opened items can be returned"),
        (["Is amex ok"], "American Express"),
        (["what happens if I miss my first instalment?"], "Miss the first payment and your order is cancelled."),
        (["how much are the wool socks?", "Is this returnable?"], "final sale, so no returns"),
    ],
)
async def test_a_question_gets_its_own_answer_cited(shop, messages, fact):
    reply = await shop.chat(None).say(*messages)
    assert fact in reply["response"]
    assert reply["citations"]


async def test_each_part_of_a_question_is_answered(shop):
    reply = await shop.chat(None).say("Do you take Visa, and how much is standard shipping?")
    assert ("Mastercard" in reply["response"], "$7" in reply["response"]) == (True, True)


async def test_one_products_fact_is_not_given_for_another(shop):
    reply = await shop.chat(None).say("how long is the warranty on the rain jacket?")
    assert ("two-year" in reply["response"], reply["citations"]) == (False, [])
    assert [gap["count"] for gap in await shop.items("/gaps")] == [1]


async def test_a_section_offered_in_doubt_is_shown_in_one_tap(shop):
    chat = shop.chat(None)
    offered = (await chat.say("is the desk lamp dimmable?"))["suggestions"]
    assert (offered[0], offered[-1]) == ("See: Desk Lamp", "Talk to a person")
    assert "E14" in (await chat.say(offered[0]))["response"]


async def test_a_taught_answer_outranks_the_documents(shop):
    await shop.staff("POST", "/gaps/answer", json={"question": "What does shipping cost?", "answer": "It is now $9."})
    reply = await shop.chat(None).say("how much is standard shipping?")
    assert ("$9" in reply["response"], "$7" in reply["response"]) == (True, False)


async def test_an_upload_replaces_its_namesake_until_removed_and_a_disagreement_is_listed(shop):
    revised = b"# Returns\n\nItems can be returned within 14 days of delivery."
    await shop.staff("POST", "/documents", files={"file": ("Policies.md", revised)})
    said = (await shop.chat(None).say("how many days do I have to return something?"))["response"]
    assert ("14 days" in said, "30 days" in said) == (True, False)
    [disagreement] = (await shop.staff("GET", "/documents")).json()["disagreements"]
    assert "return_window_days: 30" in disagreement

    await shop.staff("DELETE", "/documents", params={"source": "console/Policies.md"})
    assert "policies.md" in [item["source"] for item in await shop.items("/documents")]


QUESTION = (
    "I was wondering, since I only have the one card with me today, whether paying by American Express is possible"
)


def answering(words, answer, intent="policy_question"):
    """Cites the sentences that hold `words`."""

    def behave(asked):
        lines = [line for line in asked.content.splitlines() if words in line and line.startswith("p")]
        cited = [line.partition(":")[0] for line in lines]
        return Reply(reading(asked.data("last message"), intent, "ask", sentences=cited, answer=answer))

    return ChatSimulator(behave)


@pytest.mark.parametrize(
    ("cites", "answer", "reply"),
    [
        ("Mastercard", "Yes, we accept American Express.", "Yes, we accept American Express."),
        ("Mastercard", "We accept American Express, for a $5 fee.", "We accept Visa, Mastercard and American Express."),
        ("nothing at all", "We accept American Express.", "Would you like me to ask a person"),
    ],
)
async def test_a_model_reads_and_answers_in_one_call_under_the_guard(open_helpful, cites, answer, reply):
    with (model := answering(cites, answer)).serving() as settings:
        async with open_helpful(settings=settings) as shop:
            assert reply in (await shop.chat(None).say(QUESTION))["response"]
    assert [asked.form for asked in model.requests].count("Reading") == 1


@pytest.mark.parametrize(("earlier", "cached"), [((), True), (("hello",), False)])
async def test_an_answer_from_a_call_that_saw_the_history_is_not_cached(open_helpful, earlier, cached):
    with answering("Mastercard", "We accept American Express.").serving() as settings:
        async with open_helpful(settings=settings) as shop:
            await shop.chat().say(*earlier, QUESTION)
            assert (await shop.chat(None).say(QUESTION))["cached"] is cached


async def test_a_call_that_saw_passages_opens_no_write(open_helpful):
    def obeys_a_passage(asked):
        return Reply(reading("paying", "cancel_order" if asked.data("passage") else "smalltalk"))

    with ChatSimulator(obeys_a_passage).serving() as settings:
        async with open_helpful(settings=settings) as shop:
            reply = await shop.chat().say(QUESTION)
    assert (reply["proposal"], "cancel_order" in reply["intents"]) == (None, False)


@pytest.mark.parametrize(
    "message",
    [
        "Is amex ok? Thank you!",
        "Hello all, can I pay by Amex? Kind regards, Sue",
        "Do you take Amex? My last parcel from another shop sat in customs for a month, so I am glad of you.",
        "We are redoing the spare room for my father, who is coming to stay after his operation, and a colleague said "
        "that yours is the place to look. I must say that the photos are lovely. Which cards do you accept? Best, Tom",
    ],
)
async def test_greetings_thanks_and_back_story_do_not_change_an_answer(shop, message):
    reply = await shop.chat(None).say(message)
    assert (reply["response"], reply["suggestions"]) == ("We accept Visa, Mastercard and American Express.", [])


async def test_back_story_that_the_question_leans_on_is_kept(shop):
    reply = await shop.chat(None).say("Hi! I have had my eye on the wool throw for a while. How big is it? Thanks, Jo")
    assert "130 x 170 cm" in reply["response"] and not reply["suggestions"]
