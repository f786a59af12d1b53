"""Turns text into comparable words, so that a message and a catalogue meet in one spelling."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache
from itertools import chain
from typing import Self

from rapidfuzz import process
from rapidfuzz.distance import OSA

from agents.details.vocabulary import (
    COLORS,
    CURRENCY_SIGN,
    EVERYDAY,
    MEASURES,
    NEAR_SYNONYMS,
    NUMBERS,
    SIZES,
    SPELLINGS,
)

BREAKS = frozenset(",.")
_CONTEXT = 8
_LONGEST_SPELLING = max(map(len, SPELLINGS))
_SPELLING_STARTS = frozenset(spelling[0] for spelling in SPELLINGS)
_TOKEN = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?|[^\W\d_]+|(?<=\d)\"|[$#>,.]")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        r"[\u0300-\u036f]": "",
        r"[’‘`]": "'",
        r"[”“]": '"',
        r"n't\b": "nt",
        r"\b(it|that|there|what|one)'s\b": r"\1 is",
        r"'s\b": "",
        r"'m\b": " am",
        r"'re\b": " are",
        r"'ve\b": " have",
        r"'ll\b": " will",
        r"'d\b": " would",
        r"\b(?:hang|hold)(ing)? on ?to\b": r"keep\1",
        r"[-=]>|→": " to ",
        r"[&+]": " and ",
        CURRENCY_SIGN: "$",
        r"×": " x ",
        r"[!?;\n]": " . ",
        r"\s[-–—]\s|[—:]": " , ",
    }.items()
]
# A slip in one of these would change what is done to the things named, so each is mended wherever it stands.
_STEERING = ("remove", "delete", "cancel", "return", "refund", "exchange", "replace", "order", "only", "keep", "the")
_TRANSPOSED = {
    slip: word
    for word in _STEERING
    for at in range(1, len(word))
    if (slip := word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :]) not in EVERYDAY
}


def singular(word: str) -> str:
    """A key shared by a noun's singular and plural. It need not be a word: `berry` and `berries` give `berri`."""
    if len(word) < 3 or word in SIZES:
        return word
    stem = word[:-1] if word.endswith("s") and not word.endswith("ss") else word
    if stem.endswith(("ie", "xe", "che", "she", "sse", "oe")):
        return stem[:-1]
    if stem.endswith(("ve", "fe")) and len(stem) > 4:
        return stem[:-2] + "f"
    return stem[:-1] + "i" if stem.endswith("y") else stem


_KNOWN = frozenset(map(singular, EVERYDAY.union(COLORS, NUMBERS, *NEAR_SYNONYMS)))


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    key: str

    @property
    def number(self) -> Decimal | None:
        if self.text[0].isdecimal():
            return Decimal(self.text)
        return Decimal(NUMBERS[self.text]) if self.text in NUMBERS else None

    @property
    def plural(self) -> bool:
        return self.text.endswith("s") and not self.text.endswith("ss")


class Words(tuple[Word, ...]):
    """A run of words. Patterns are matched against a few words of context, so their cost is bounded."""

    @classmethod
    def of(cls, text: str) -> Self:
        plain = unicodedata.normalize("NFKD", text).lower()
        for pattern, replacement in _REWRITES:
            plain = pattern.sub(replacement, plain)
        tokens = [_TRANSPOSED.get(token) or token.replace(",", "") or token for token in _TOKEN.findall(plain)]
        return cls(Word(token, singular(token)) for token in _respelt(tokens))

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self)

    def at(self, index: int) -> str:
        return self[index].text if 0 <= index < len(self) else ""

    def part(self, start: int, end: int | None = None) -> "Words":
        return Words(self[max(start, 0) : end])

    def before(self, index: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Matches a pattern made by `leading` against the words that end just before `index`."""
        return pattern.search(self.part(index - _CONTEXT, index).text)

    def after(self, index: int, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Matches a pattern made by `phrase` against the words from `index` on."""
        return pattern.match(self.part(index, index + _CONTEXT).text)

    def find(self, pattern: re.Pattern[str]) -> Iterator[tuple[int, int, re.Match[str]]]:
        """Each match with the indexes of its first word and of the word after its last."""
        text = self.text
        for match in pattern.finditer(text):
            yield text.count(" ", 0, match.start()), text.count(" ", 0, match.end()) + 1, match

    def has(self, pattern: re.Pattern[str]) -> bool:
        return pattern.search(self.text) is not None

    def clause(self, index: int) -> "Words":
        """The words around `index`, as far as the nearest punctuation or `but`."""
        stops = (*BREAKS, "but", "")
        start = next(at for at in range(index, -2, -1) if self.at(at) in stops)
        end = next(at for at in range(index, len(self) + 1) if self.at(at) in stops)
        return self.part(start + 1, end)


def _respelt(tokens: Sequence[str]) -> Iterator[str]:
    index = 0
    while index < len(tokens):
        span: tuple[str, ...] = (tokens[index],)
        if index and tokens[index - 1][0].isdecimal() and tokens[index] in MEASURES:
            yield tokens[index]  # "2 l" is litres, not a large
        else:
            if tokens[index] in _SPELLING_STARTS:
                spans = (tuple(tokens[index : index + size]) for size in range(_LONGEST_SPELLING, 0, -1))
                span = next((longer for longer in spans if longer in SPELLINGS), span)
            yield from SPELLINGS.get(span, span)
        index += len(span)


@lru_cache(maxsize=16384)
def label(text: str) -> Words:
    """The words of a title, an option or a tag. Unlike messages these recur, so they are remembered."""
    return Words(word for word in Words.of(text) if word.text not in BREAKS)


def phrase(pattern: str) -> re.Pattern[str]:
    """A pattern for whole words of `Words.text`."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")


def leading(pattern: str) -> re.Pattern[str]:
    """A pattern for the words just before something."""
    return re.compile(rf"(?<!\S)(?:{pattern})$")


def corrected(word: Word, keys: Collection[str]) -> str | None:
    """The key that `word` is, or is a slip of the fingers for. A word of ordinary English is never a slip."""
    if word.key in keys:
        return word.key
    if len(word.text) < 4 or word.key in _KNOWN or not word.key.isalpha():
        return None
    slips = 2 if len(word.key) > 7 else 1
    spellings = {word.key, word.text}
    near = (process.extract(each, list(keys), scorer=OSA.distance, score_cutoff=slips) for each in sorted(spellings))
    for key, _, _ in chain.from_iterable(near):
        # Among short words, one changed letter usually makes another real word: lamp and lamb, shirt and skirt.
        another_word = len(key) == len(word.key) < 6 and sorted(key) != sorted(word.key)
        if key[0] == word.key[0] and not another_word:
            return key
    return None
