"""Groups the network's tagged words into spans."""

from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from agents.interpretation.local.labels import TAGS
from agents.interpretation.local.network import Heard
from agents.interpretation.word_lists import table

GOODS = ("act", "acts", "keep", "via", "add")
_GOODS = [TAGS.index(tag) for tag in GOODS]
_IF_SOLD = 40  # how much likelier a word is to name goods when the catalogue has it
_PLURAL_ODDS = 0.3  # most examples act on one unit, so the network leans that way
# These choose a size or an order for the shopper, so a doubtful one is dropped and they are asked.
_CHOOSING, _SURELY = [TAGS.index(tag) for tag in ("up", "down", "newest", "oldest")], 0.75
_ALL, _NEW, _OLD, _UNTIL = map(TAGS.index, ("all", "new", "old", "until"))
_LONGEST = 150  # characters; no name, date or sum is longer
_JOINERS = "-'’/.&"


@dataclass(frozen=True)
class TaggedSpan:
    """`first` and `last` count words; `start` and `end`, characters. `acted_on` is the chance that goods are."""

    tag: str
    text: str
    first: int
    last: int
    start: int
    end: int
    acted_on: float


def spans_of(heard: Heard, words: range) -> list[TaggedSpan]:
    """The words that name one product are one span, with the role that most of them have."""
    pooled = heard.tags.copy()
    pooled[:, _GOODS] = 0
    pooled[:, _GOODS[0]] = heard.tags[:, _GOODS].sum(axis=1)
    pooled[list(heard.goods), _GOODS[0]] *= _IF_SOLD
    pooled[:, _CHOOSING] *= pooled[:, _CHOOSING] >= _SURELY
    pooled[:, 0] += heard.tags[:, _CHOOSING].sum(axis=1) - pooled[:, _CHOOSING].sum(axis=1)
    pooled[:, _ALL] *= heard.tags[:, [_ALL, TAGS.index("qty")]].sum(axis=1) >= _SURELY
    if heard.chances["amend"] >= _SURELY:  # a correction must not lose an option to doubt whether it is old or new
        likelier = np.where(heard.tags[:, _NEW] >= heard.tags[:, _OLD], _NEW, _OLD)
        pooled[np.arange(len(pooled)), likelier] = heard.tags[:, [_NEW, _OLD]].sum(axis=1)
    best = pooled.argmax(axis=1).tolist()
    for at in words[1:-1]:
        start, end = heard.words[at]
        tight = heard.words[at - 1][1] == start and heard.words[at + 1][0] == end
        if tight and heard.text[start:end] in _JOINERS and best[at - 1] == best[at + 1]:
            best[at] = best[at - 1]
        elif best[at] == _GOODS[0] and (heard.text[start:end].lower(),) in table(heard.language, "and"):
            best[at] = 0  # two products, or two halves that both lead to the same one
    _join_figures(heard, words, best)
    groups = ((tag, list(places)) for tag, places in groupby(words, best.__getitem__))
    spans = (_span(heard, TAGS[tag], places[0], places[-1]) for tag, places in groups if tag)
    return [span for span in spans if any(map(str.isalnum, span.text))]


def _join_figures(heard: Heard, words: range, best: list[int]) -> None:
    """An untagged figure belongs to the date or the option beside it: "March 20" is not March, nor "size 12" a size."""
    for before, after in pairwise(words):
        for figure, other, tags in ((after, before, (_UNTIL, _NEW)), (before, after, (_UNTIL,))):
            if not best[figure] and best[other] in tags and heard.text[heard.words[figure][0]].isdecimal():
                best[figure] = best[other]


def _span(heard: Heard, tag: str, first: int, last: int) -> TaggedSpan:
    start, end, acted_on = heard.words[first][0], heard.words[last][1], 0.0
    if tag in GOODS:
        roles = heard.tags[first : last + 1, _GOODS].mean(axis=0)
        act, acts, keep, via, add = (roles / roles.sum()).tolist()
        acted_on = act + acts
        tag = ("acts" if acts > act * _PLURAL_ODDS else "act", "keep", "via", "add")[
            int(np.argmax([acted_on, keep, via, add]))
        ]
    return TaggedSpan(tag, heard.text[start:end][:_LONGEST].strip(" ,"), first, last, start, end, acted_on)
