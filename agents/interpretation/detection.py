"""Which language a shopper is writing in.

The detector abstains on many short messages. So each word that is common in a language's examples has a vote too.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cache
from typing import get_args
from unicodedata import name

from agents.interpretation.local.labels import TAGS
from agents.interpretation.local.network import Heard, network
from agents.replies.texts import FOLDER, codes
from llm.languages import language_of, official, plain_words
from memory.chats.requests import AddressPart

_SPELLING = re.compile(r"[^\W\d_]+|[¿¡]")
_ADDRESS = [TAGS.index(part) for part in get_args(AddressPart)]
_LONGEST = 400  # characters
_SURE, _GUESS = 2, 1  # what each verdict counts for, in known words
_LEAD, _FIRST_LEAD = 3, 2  # over the conversation's language, and over a mere guess at it
_FEWEST_WORDS, _FEWEST_LETTERS = 3, 4  # to leave a settled language; the letters are of another script


@dataclass(frozen=True)
class Listener:
    """`context` is the reader's, and `names_goods` says whether a word is in a product's title."""

    current: str
    is_settled: bool
    served: Collection[str]
    context: tuple[str, str | None]
    names_goods: Callable[[str], bool]

    def language_in(self, message: str) -> str | None:
        """Blocking. None if the message does not tell."""
        text = message[:_LONGEST]
        if is_plainly_in(self._own_words(text), self.current):
            return self.current
        text = self._own_words(_without_address(network().hear(text, *self.context)))
        if other := self._without_a_folder(text):
            return other
        votes, words = _votes(text), spellings_in(text)
        leader = max(votes, key=lambda code: (votes[code], code == self.current))
        lead, known = votes[leader] - votes[self.current], words & _vocabulary(leader)
        if self.is_settled or leader not in self.served:
            is_enough = lead >= _LEAD and len(known) > 1 and len(words) >= _FEWEST_WORDS
            return leader if is_enough and not _is_a_name(text) else None
        is_enough = lead >= _FIRST_LEAD or (lead > 0 and known == words)
        return leader if is_enough and len("".join(known)) > 2 else None

    def _own_words(self, text: str) -> str:
        """A product's name is in the shop's language, whatever the shopper's is."""
        pieces = plain_words(text)
        return " ".join(
            each for each in pieces if not (self.names_goods(each) and (each.istitle() or not _known(each)))
        )

    def _without_a_folder(self, text: str) -> str | None:
        words, other_script = spellings_in(text), sum("LATIN" not in name(each, "") for each in text if each.isalpha())
        if _known(text) * 3 > len(words):
            return None
        if other_script >= _FEWEST_LETTERS:
            found = language_of(text, guess=True)
            return None if found in codes() else found
        found = language_of(text, self.current) if len(words) >= _FEWEST_WORDS + text.isascii() else None
        return found if found not in codes() and found in official() else None


def is_plainly_in(text: str, language: str) -> bool:
    votes = _votes(" ".join(plain_words(text[:_LONGEST])))
    return votes[language] == max(votes.values()) > 1


def _votes(text: str) -> Counter[str]:
    words = spellings_in(text)
    votes = Counter({code: len(words & _vocabulary(code)) for code in codes()})
    plausible = {code for code in votes if max(votes.values()) - votes[code] < _FIRST_LEAD}  # short texts fool it
    for code, weight in (language_of(text), _SURE), (language_of(text, guess=True), _GUESS):
        if code and code in plausible:
            votes[code] += weight
    return votes


def _is_a_name(text: str) -> bool:
    """As "Maria de los Santos" is."""
    pieces = text.split()
    is_capitalised = pieces[0].istitle() and pieces[-1].istitle() and pieces[-1].isalpha()
    return is_capitalised and all(piece.istitle() or len(piece) < 4 for piece in pieces)


def _without_address(heard: Heard) -> str:
    letters = list(heard.text)
    for (start, end), chance in zip(heard.words, heard.tags[:, _ADDRESS].sum(axis=1), strict=True):
        if chance > 0.5:
            letters[start:end] = " " * (end - start)
    return "".join(letters)


def spellings_in(text: str) -> set[str]:
    return set(_SPELLING.findall(text.casefold()))


def _known(text: str) -> int:
    return max(len(spellings_in(text) & _vocabulary(code)) for code in codes())


@cache
def _vocabulary(language: str) -> frozenset[str]:
    return frozenset((FOLDER / language / "common.txt").read_text("utf-8").split())
