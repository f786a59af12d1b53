"""Every language's folder is held to the English one."""

import re

import pytest
import yaml
from babel import Locale

from agents.interpretation.assent import Assent, assent
from agents.replies.own_texts import built_in_source, facts_in
from agents.replies.texts import FOLDER, built_in_texts, codes, lexicon, widget_labels
from agents.replies.voice import render
from llm.glossary import in_english
from security.evidence import CaseState, Evidence, ObjectionKind
from security.output_guard import objections
from tools.actions.kinds import WRITES

OTHERS = [code for code in codes() if code != "en"]
SAMPLES = {"order": "P-2001", "most": 2, "place": 2, "count": 2, "result": "refunded", "facts": ["a"], "lines": ["a"]}
pytestmark = pytest.mark.parametrize("language", OTHERS)


def source(text):
    return text if isinstance(text, str) else " ".join(text.values())


def said(text, language, **facts):
    samples = {name: SAMPLES.get(name, "Xyz") for name in facts_in(source(text))}
    return render(source(text), samples | facts, Locale(language))


def test_it_has_the_same_texts_with_the_same_facts(language):
    facts = {key: facts_in(source(text)) - {"brand"} for key, text in built_in_texts(language).items()}
    assert facts == {key: facts_in(built_in_source(key)) - {"brand"} for key in built_in_texts()}


def test_every_text_renders_with_nothing_left_over(language):
    rendered = {key: said(text, language) for key, text in built_in_texts(language).items()}
    assert [key for key, text in rendered.items() if not text or re.search("[{}<>|]", text)] == []


def test_it_has_the_same_widget_labels_with_the_same_facts(language):
    def facts(code):
        return {key: set(re.findall(r"\{\w+\}", source(label))) for key, label in widget_labels(code).items()}

    assert facts(language) == facts("en")


def test_it_has_the_same_kinds_of_words(language):
    own, english = (
        yaml.load((FOLDER / code / "words.yaml").read_bytes(), yaml.BaseLoader) for code in (language, "en")
    )
    assert own.keys() == english.keys()


def test_it_has_a_glossary_that_leaves_figures_and_sizes_as_they_are(language):
    sentence = said(built_in_texts(language)["fewer_left"], language, item="XL / L 12 €")
    assert in_english(sentence, language) != sentence and "XL / L 12 €" in in_english(sentence, language)


def test_a_count_takes_its_plural_form(language):
    one, two = (said(built_in_texts(language)["fewer_left"], language, most=most) for most in (1, 2))
    assert one.replace("1", "2") != two


def test_its_buttons_mean_yes_and_no_when_they_are_typed_back(language):
    texts = built_in_texts(language)
    assert (assent(texts["button_confirm"]), assent(texts["button_decline"])) == (Assent.YES, Assent.NO)


def test_no_word_of_refusal_or_doubt_is_a_yes_in_any_language(language):
    words = yaml.load((FOLDER / language / "words.yaml").read_bytes(), yaml.BaseLoader)
    assert [each for each in words["no"].split(",") if assent(each) is not Assent.NO] == []
    assert [
        each
        for each in words["wavering"].split(",")
        if assent(f"ok {each}", spoken=language) in (Assent.YES, Assent.OKAY)
    ] == []


def test_the_news_of_a_write_is_backed_by_that_write(language):
    for name, kind in WRITES.items():
        text = said(built_in_texts(language)[f"done_{name}"], language)
        states = {CaseState(kind.proves)} | (set() if kind.proves == "credited" else {CaseState.REFUNDED})
        assert objections(text, Evidence([text], frozenset(states), lexicon=lexicon(language))) == []


def test_a_text_claims_no_more_of_the_case_than_the_english_one(language):
    """Otherwise the guard would withhold a reply that it passes in English."""

    def passes(key, code, states):
        text = said(built_in_texts(code)[key], code)
        doubts = objections(text, Evidence([text], states, lexicon=lexicon(code)))
        return not any(doubt.kind == ObjectionKind.CASE for doubt in doubts)

    keys = [key for key in built_in_texts() if not key.startswith(("why_", "staff_", "checked_", "done_"))]
    claiming = [key for key in keys if not passes(key, language, frozenset())]
    assert "passed_to_staff" in claiming
    for states in (frozenset(), *(frozenset({state}) for state in CaseState)):
        assert [key for key in claiming if passes(key, "en", states) and not passes(key, language, states)] == []
