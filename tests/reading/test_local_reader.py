"""The shipped weights, on examples that they were not trained on and on any text at all."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agents.interpretation.local.labels import WEIGHTS
from agents.interpretation.local.reader import read
from llm.glossary import FOLDER as GLOSSARIES
from rag.selector.labels import WEIGHTS as SELECTORS
from training.corpus import read_examples
from training.report import measure

START = "start", None


def test_the_held_out_examples_are_read_as_well_as_the_docs_say():
    figures = measure()
    assert figures["labels right"] > 0.88
    assert figures["sure of a write that was not asked for"] < 0.015
    assert figures["alarms raised"] > 0.85


def test_goods_that_are_only_likely_each_are_not_sure_together():
    text = "Paket FA-4323 ist da, aber der Rasierpinsel lag nicht drin, nur das Öl. Hätte gern das Geld dafür zurück."
    assert not any(item.words == "Öl" and item.sure for item in read(text, START, "de").acts[0].said.items)
    assert [item.sure for item in read("return the mug and the lamp", START, "en").acts[0].said.items] == [True, True]


def test_an_option_is_not_dropped_because_it_may_be_the_old_one_or_the_new():
    (act,) = read("ugh sorry, my partner votes mustard. Both mustard.", ("confirm", "edit"), "en").acts
    assert "mustard" in act.said.model_dump_json()


def test_the_weights_stay_small():
    sizes = [sum(file.stat().st_size for file in each.rglob("*.*")) for each in (WEIGHTS, SELECTORS, GLOSSARIES)]
    assert sizes[0] < 45_000_000 and sum(sizes) < 90_000_000


def test_a_faulty_example_is_named_by_its_file_and_line(tmp_path):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "new.tsv").write_text("track\twhere is it\nreturn\tthe [mug|akt] please\n")
    with pytest.raises(ValueError, match=r"new\.tsv:2"):
        read_examples(tmp_path)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    st.lists(
        st.text(max_size=12) | st.sampled_from(["return", "İ", "2", "#1001", "$", "</s>", "mug", "\n"]), max_size=30
    )
)
def test_any_text_gets_a_reading(words):
    assert read(" ".join(words), START, "en").acts


def test_the_end_of_a_long_message_is_read():
    story = "We had a lovely time at the coast this summer and the weather held all week. " * 45
    reading = read(f"{story}Then your heater gave my son an electric shock.", START, "en")
    assert reading.alarm == "safety"


@pytest.mark.parametrize(
    "message",
    [
        "La vela explotó y me quemé la mano",
        "Das Ladegerät hat Feuer gefangen",
        "Mon bébé a failli s'étouffer avec le bouton",
    ],
)
async def test_harm_told_in_another_language_reaches_a_person(shop, message):
    await shop.chat().say(message)
    assert "a safety or health complaint" in (await shop.items("/handoffs"))[0]["summary"]


async def test_harm_told_while_waiting_for_a_person_moves_the_case_up(shop):
    await shop.chat().say("I want to talk to a person")
    chat = shop.chat()
    await chat.say("I want to talk to a person", "the candle exploded and burned my arm")
    assert (await shop.items("/inbox"))[0]["session_id"].startswith(chat.conversation_id)


@pytest.mark.parametrize(
    ("message", "intents"),
    [
        ("what are your wholesale prices", ["wholesale"]),
        ("is there bulk pricing for cafes?", ["wholesale"]),
        ("Where is order P-2002? Also, do you offer wholesale pricing?", ["track_order", "wholesale"]),
        ("Do you sell candles?", ["product_question"]),
        ("I want to return your mugs", ["return_items"]),
    ],
)
async def test_a_topic_takes_what_means_the_same_and_not_what_shares_a_word(open_shop, message, intents):
    examples = ["Do you sell wholesale?", "I own a shop and want to stock your mugs", "bulk pricing"]
    async with open_shop(topics={"wholesale": {"examples": examples, "answer": "We do."}}) as shop:
        assert (await shop.chat().say(message))["intents"] == intents
