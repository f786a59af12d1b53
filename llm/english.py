"""Stems, typos and number words of English, for whatever compares a shopper's words with a shop's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer

_LONG_WORD = 8
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = dict(zip(f"{_UNITS} {_TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True))
"""Every number under a hundred that is one word. The others are a sum of two: "twenty-one"."""


def stems(words: Sequence[str]) -> list[str]:
    stemmed: list[str] = Stemmer("english", 0).stemWords(words)  # one each time, as threads may not share a stemmer
    return stemmed


def stem_of(word: str) -> str:
    return stems([word])[0]


class Spellings:
    """The words that a typo may stand for. Of equally near ones, the first given wins."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial = defaultdict(list)  # typos seldom touch the first letter
        for word in words:
            self._by_initial[word[0]].append(word)

    def nearest(self, typo: str) -> str | None:
        edits = 2 if len(typo) >= _LONG_WORD else 1
        found = process.extractOne(typo, self._by_initial.get(typo[0], []), scorer=OSA.distance, score_cutoff=edits)
        return found[0] if found else None
