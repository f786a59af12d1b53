"""Mends a shopper's typos against the words that the documents use."""

import re
from collections.abc import Callable, Mapping

from llm.english import Spellings

_WORD = re.compile(r"\b[a-zA-Z]{4,20}\b")
_MOST_MENDED = 8
_ENDINGS = ("s", "es", "d", "ed", "y", "ly", "able")


class Speller:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts
        self._spellings = Spellings(sorted(self._counts, key=lambda word: -self._counts[word]))  # commonest first

    def mend(self, text: str, is_word: Callable[[str], bool]) -> str:
        """`is_word` knows the language at large, so that a real word is never bent into one from the documents."""
        words = dict.fromkeys(word.lower() for word in _WORD.findall(text))
        strange = [word for word in words if not any(root in self._counts or is_word(root) for root in _roots(word))]
        mended = {word: near for word in strange[:_MOST_MENDED] if (near := self._spellings.nearest(word))}
        return _WORD.sub(lambda word: mended.get(word[0].lower(), word[0]), text) if mended else text


def _roots(word: str) -> list[str]:
    return [word, *(word.removesuffix(ending) for ending in _ENDINGS if word.endswith(ending))]
