"""Whether a message is a plain yes or no. No model decides this, so none can confirm for the shopper."""

import re
from enum import Enum, auto
from functools import cache

from agents.interpretation.word_lists import Table, table, words_of
from agents.replies.texts import codes
from llm.languages import ENGLISH

_MOST_WORDS = 24
_RESTATES = "restates"


class Assent(Enum):
    YES = auto()
    OKAY = auto()
    """A yes if a question was all that the last reply held, and otherwise only an acknowledgement."""
    NO = auto()


def assent(text: str, action: str | None = None, spoken: str = ENGLISH) -> Assent | None:
    """None unless the whole message is made of one language's set phrases. `action` is the one proposed.

    A mere okay counts only in the language being spoken: "nickel" is one in French, and a finish in English.
    """
    words = words_of(re.sub(r"([^\W\d])\1{2,}", r"\1", text))
    if len(words) > _MOST_WORDS:
        return None
    for language in dict.fromkeys((spoken, *codes())):
        kinds = _kinds(words, _phrases(language, action))
        if "no" in kinds and not kinds & {"firm", _RESTATES}:
            return Assent.NO
        if kinds & ({"firm", "soft"} if language == spoken else {"firm"}) and not kinds & {"no", "wavering"}:
            return Assent.YES if kinds & {"firm", _RESTATES} else Assent.OKAY
    return None


@cache
def _phrases(language: str, action: str | None) -> Table:
    restating = dict.fromkeys(table(language, f"restating_{action}"), _RESTATES)
    return restating | dict(table(language, "padding", "wavering", "soft", "firm", "no"))


def _kinds(words: list[str], known: Table) -> frozenset[str]:
    """The kinds of phrase in the way of cutting the words that needs the fewest, if there is one."""
    best: dict[int, tuple[int, frozenset[str]]] = {0: (0, frozenset())}
    for end in range(1, len(words) + 1):
        cuts = ((best[start], known.get(tuple(words[start:end]))) for start in best)
        if ways := [(count + 1, kinds | {kind}) for (count, kinds), kind in cuts if kind]:
            best[end] = min(ways, key=lambda way: way[0])
    return best[len(words)][1] if len(words) in best else frozenset()
