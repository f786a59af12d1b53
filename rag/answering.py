"""Answers a question in the sources' own sentences, and says how sure it is."""

import re
from dataclasses import dataclass, replace

from llm.encoder import Vectors
from rag.excerpts import leans_back, needed
from rag.index import Index, best
from rag.lookups import is_another_variant, nearest_rows
from rag.matching import KINDRED, STATED, Matches
from rag.passages import Hit, Passage, Sentence, joined
from rag.query import Query
from rag.ranking import Ranking, sentence_scores
from rag.support import support, support_features
from rag.weights import Weights

LEAST_SUPPORT = 0.35  # the best balance when each tuning shop is left out of the fit in turn

_LENGTH = 560  # characters; only the best sentence and what it needs may run over
_RUNNERS_UP = 6
# How far a sentence's log-odds may fall below the best one's for it to be quoted too.
_MARGIN_IN_PASSAGE, _MARGIN_ELSEWHERE = 2.6, 0.8
_AS_SURE = 0.1  # how much less sure than the first a second passage may be
_AS_WELL = 0.05  # how much worse than the first a further row may match a word
_SHORT_ANSWER = 400
_YES_OR_NO = re.compile(r"(yes|yep|no|nope|not|never|sure|of course|absolutely|we do|you can)( at| yet|\b[.,!])", re.I)
_NUMBERING = re.compile(r"^\d+[.)][\d.]* ")
_SAME_QUESTION, _SAME_SUBJECT = 0.9, 0.6


@dataclass(frozen=True, slots=True)
class Answer:
    """`score`, from zero to one, is how sure it is that `text` answers. `question` is as it was searched for."""

    text: str
    citations: list[Hit]
    score: float
    question: str
    followed_up: bool = False


def best_answer(query: Query, index: Index, ranking: Ranking, weights: Weights) -> Answer:
    """The nearest thing to an answer, however poor."""
    matches = ranking.matches

    def sureness(unit: int) -> float:
        if is_another_variant(query, index, matches, unit):
            return 0
        return support(support_features(query, ranking, unit), weights.support)

    units = _contenders(query, matches, scored_sentences(query, index, ranking, weights))
    lead, score = units[0], sureness(units[0])
    owners = [matches.owners[lead]]
    rival = next((unit for unit in units if matches.owners[unit] not in owners), None)
    if rival is not None and sureness(rival) >= score - _AS_SURE:
        owners.append(matches.owners[rival])
    units = [unit for unit in units if matches.owners[unit] in owners]
    first = index.passages[matches.sentence(lead)[0]].headings
    quotes, citations = [], []
    for number, places in _chosen(query, index, matches, units).items():
        passage, owner = index.passages[number], matches.numbers.index(number)
        asked_the_same = matches.similarity[matches.starts[owner] + 1] >= _SAME_QUESTION
        label = _label(passage, places, first, asked_the_same)
        quotes.append(label + _quoted(passage, places))
        citations.append(replace(passage.hit(float(ranking.scores[owner])), text=label + passage.text))
    return Answer("\n".join(quotes), citations, round(score, 4), query.text)


def scored_sentences(query: Query, index: Index, ranking: Ranking, weights: Weights) -> Vectors:
    scores = sentence_scores(query, ranking, weights.sentence)
    top, rows = scores.max(), nearest_rows(query, index, ranking.matches)
    scores[[unit for unit in rows if top - scores[unit] < _MARGIN_IN_PASSAGE]] = top + _MARGIN_IN_PASSAGE
    return scores


def _contenders(query: Query, matches: Matches, scores: Vectors) -> list[int]:
    """The best sentence, then those nearly as good."""
    lead, *others = best(scores, _RUNNERS_UP)
    facts = (query.needs == 1) & [word.is_fact or word.is_one_place for word in query.words]
    states = matches.with_headings[:, facts] > STATED

    def margin(unit: int) -> float:
        if (states[lead] & ~states[unit]).any():
            return 0
        if matches.is_row[unit]:
            lacks_a_word = (matches.words[lead] > KINDRED) & (matches.words[lead] - matches.words[unit] > _AS_WELL)
            return 0 if lacks_a_word.any() else _MARGIN_ELSEWHERE
        return _MARGIN_IN_PASSAGE if matches.owners[unit] == matches.owners[lead] else _MARGIN_ELSEWHERE

    return [lead, *(unit for unit in others if scores[lead] - scores[unit] <= margin(unit))]


def _chosen(query: Query, index: Index, matches: Matches, units: list[int]) -> dict[int, list[int]]:
    """The sentences to quote from each passage, while there is room."""
    chosen: dict[int, list[int]] = {}
    said: set[str] = set()
    for unit in units:
        number, place = matches.sentence(unit)
        passage = index.passages[number]
        new = [other for other in _excerpt(query, passage, matches, unit) if passage.sentences[other].text not in said]
        texts = {passage.sentences[other].text for other in new}
        if not chosen or (place in new and sum(map(len, said | texts)) <= _LENGTH):
            chosen.setdefault(number, []).extend(new)
            said |= texts
    return chosen


def _excerpt(query: Query, passage: Passage, matches: Matches, unit: int) -> list[int]:
    """A sentence that says it all needs no "Yes." before it. A short section that matched by heading comes whole."""
    _, place = matches.sentence(unit)
    places = needed(passage.sentences, place)
    heading = matches.similarity[unit - place - 1]
    says_it_all = (matches.words[unit][query.needs >= 0.5] > KINDRED).all()
    if says_it_all and heading < _SAME_QUESTION and not leans_back(passage.sentences[place].text):
        return places[1:] if place == 1 and _YES_OR_NO.match(passage.sentences[places[0]].text) else places
    by_heading = heading > max(matches.similarity[unit], 0 if passage.question else _SAME_SUBJECT)
    if by_heading and not matches.is_row[unit] and len(passage.text) <= _SHORT_ANSWER:
        return list(range(len(passage.sentences)))
    return places


def _label(passage: Passage, places: list[int], first: tuple[str, ...], asked_the_same: bool) -> str:
    """The heading, where a quote would mislead without it: a row or item, another section's rule, "It is", "Yes"."""
    opening = passage.sentences[places[0]]
    has_row = any(passage.sentences[place].opens == "row" for place in places)
    is_bare = not asked_the_same and (leans_back(opening.text) or (passage.question and _YES_OR_NO.match(opening.text)))
    if not passage.headings or not (has_row or is_bare or opening.opens == "item" or passage.headings != first):
        return ""
    titles = [_NUMBERING.sub("", heading).rstrip(".!") for heading in passage.headings]
    if has_row:  # the product is often named one heading above "Measurements"
        return f"{passage.question or ', '.join(titles[-2:]) + ':'}\n"
    return f"{passage.question or titles[-1] + ':'} "


def _quoted(passage: Passage, places: list[int]) -> str:
    """From the answering sentence on in the source's order, then any that came before it."""
    sentences = [passage.sentences[place] for place in sorted(places, key=lambda place: (place < places[0], place))]
    if earlier := sum(place < places[0] for place in places):
        sentences[-earlier] = replace(sentences[-earlier], opens=sentences[-earlier].opens or "paragraph")
    if all(sentence.opens != "item" for sentence in sentences[1:]):
        sentences[0] = Sentence(sentences[0].text)  # one item is no list
    return joined(sentences)
