"""Chooses the sentences that answer a question, and says how sure it is of them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from llm.languages import ENGLISH
from rag.answers.excerpts import leans_back, needed
from rag.passages import Hit, Passage, Sentence, joined
from rag.selector.network import answers
from rag.table_rows import as_sentence

SURE = 0.65
"""The chance from which a sentence is given as the answer. `python -m training.selector.report` shows the trade."""
POSSIBLE = 0.02
"""The chance from which sections are worth offering."""

CERTAIN = 0.85
"""The chance from which it is given unasked. Reading stops there too, unless search found the next passage as good."""

# What search adds to the selector's log-odds. A logistic fit on the held-out and tuning shops gave these.
_BASE, _BY_SCORE, _BY_LAG = -0.6, 2.7, 16
_UNRANKED, _AS_GOOD = 0.85, 0.3
_LENGTH = 560  # characters; only the best sentence and what it needs may run over
_SHORT_ANSWER, _INTERJECTION = 320, 25
_YES_OR_NO = re.compile(r"(yes|yep|no|nope|not|never|sure|of course|absolutely|we do|you can)( at| yet|\b[.,!])", re.I)
_NUMBERING = re.compile(r"^\d+[.)][\d.]* ")


@dataclass(frozen=True, slots=True)
class ScoredPassage:
    """A passage, and the chance that each of its sentences answers. `key` finds it again."""

    key: str
    passage: Passage
    chances: Sequence[float]

    @property
    def chance(self) -> float:
        return max(self.chances, default=0)

    @property
    def lead(self) -> int:
        return self.chances.index(self.chance)


@dataclass(frozen=True, slots=True)
class Answer:
    """`score`, from zero to one, is how sure it is that `text` answers."""

    text: str
    citations: list[Hit]
    score: float


def odds_from_search(score: float, best: float) -> float:
    return _BASE + _BY_SCORE * score - _BY_LAG * (best - score)


def weigh(question: str, language: str, key: str, passage: Passage, odds: float = _UNRANKED) -> ScoredPassage:
    return ScoredPassage(key, passage, answers(question, language, passage, odds).tolist())


def weigh_in_turn(question: str, language: str, found: Iterable[tuple[str, Passage, float]]) -> list[ScoredPassage]:
    """Likeliest first. `found` has each passage's log-odds from the search, highest first."""
    choices: list[ScoredPassage] = []
    settled = None
    for key, passage, odds in found:
        if settled is not None and odds < settled - _AS_GOOD:
            break
        choices.append(weigh(question, language, key, passage, odds))
        if settled is None and choices[-1].chance >= CERTAIN:
            settled = odds
    return sorted(choices, key=lambda choice: -choice.chance)


def answer_from(choices: Sequence[ScoredPassage]) -> Answer | None:
    """Quotes the first if it is sure, and with it another section of the same source that is certain too."""
    if not choices or (first := choices[0]).chance < SURE:
        return None
    others = (each for each in choices[1:] if each.chance >= CERTAIN and each.passage.source == first.passage.source)
    chosen = [(first, _places(first))]
    if (second := next(others, None)) and second.passage.sentences[second.lead].text not in first.passage.text:
        chosen.append((second, _places(second)))
    if sum(len(each.passage.sentences[place].text) for each, places in chosen for place in places) > _LENGTH:
        del chosen[1:]
    quotes, citations = [], []
    for choice, places in chosen:
        label = _label(choice.passage, places, among_others=len(chosen) > 1)
        quotes.append(label + _quoted(choice.passage, places))
        citations.append(replace(choice.passage.hit(choice.chance), text=label + spoken(choice.passage)))
    return Answer("\n".join(quotes), citations, round(first.chance, 4))


def whole(passage: Passage) -> Answer:
    """For a section that the shopper asked to see."""
    text = _label(passage, [0], among_others=True) + spoken(passage)
    return Answer(text, [replace(passage.hit(1), text=text)], 1)


def spoken(passage: Passage, sentences: Iterable[Sentence] | None = None) -> str:
    """Those of its sentences, or all. Only an English row is said as a sentence."""
    said = as_sentence if passage.language == ENGLISH else str
    chosen = passage.sentences if sentences is None else sentences
    return joined(replace(each, text=said(each.text)) if each.opens == "row" else each for each in chosen)


def _places(choice: ScoredPassage) -> list[int]:
    """The answering sentences with what they need, while there is room. A short answer that leads comes whole."""
    passage, sentences = choice.passage, choice.passage.glossed().sentences
    is_prose = all(sentence.opens != "row" for sentence in sentences)
    if passage.question and is_prose and choice.lead == 0 and len(passage.text) <= _SHORT_ANSWER:
        return list(range(len(sentences)))
    around = partial(needed, sentences, is_a_gloss=passage.language != ENGLISH)
    places = around(choice.lead)
    for place in sorted(range(len(sentences)), key=lambda place: -choice.chances[place]):
        more = [other for other in around(place) if other not in places]
        least = 0.75 if sentences[place].opens in ("row", "item") else 0.1  # of the best one's odds
        if (
            _odds(choice.chances[place]) >= least * _odds(choice.chance)
            and sum(len(sentences[each].text) for each in places + more) <= _LENGTH
        ):
            places += more
    # A "Yes." before the answer was said to another question.
    aside = choice.lead == 1 and passage.question and not leans_back(sentences[1].text)
    return sorted(place for place in places if place or not (aside and len(sentences[0].text) < _INTERJECTION))


def _odds(chance: float) -> float:
    return chance / (1.001 - chance)


def _label(passage: Passage, places: list[int], among_others: bool) -> str:
    """The heading, where a quote would mislead without it: a row or item, one rule of several, "It is", "Yes"."""
    opening = passage.glossed().sentences[places[0]]
    has_row = any(passage.sentences[place].opens == "row" for place in places)
    is_bare = leans_back(opening.text) or (passage.question and _YES_OR_NO.match(opening.text))
    if not passage.headings or not (has_row or is_bare or opening.opens == "item" or among_others):
        return ""
    titles = [_NUMBERING.sub("", heading).rstrip(".!") for heading in passage.headings]
    if has_row:  # the product is often named one heading above "Measurements"
        return f"{passage.question or ', '.join(titles[-2:]) + ':'}\n"
    return f"{passage.question or titles[-1] + ':'} "


def _quoted(passage: Passage, places: list[int]) -> str:
    sentences = [passage.sentences[place] for place in places]
    if sentences[0].opens == "item" and all(sentence.opens != "item" for sentence in sentences[1:]):
        sentences[0] = Sentence(sentences[0].text)  # one item is no list
    return spoken(passage, sentences)
