"""The words of a text that carry its meaning, each with its stem, its group of kindred words and its vector."""

import re
import zlib
from dataclasses import dataclass

import numpy as np

from llm.encoder import Encoded, Encoder, Vectors, unit_length
from rag.lexicon import PLACE, lexicon, stem

_APOSTROPHES = ("'", "’")


@dataclass(frozen=True, slots=True)
class Word:
    """A word, a phrase, or a kind of fact such as `#duration`. `span` is its place among the text's tokens."""

    stem: str
    span: range

    @property
    def group(self) -> str:
        return lexicon().groups.get(self.stem, self.stem)

    @property
    def is_fact(self) -> bool:
        return self.stem.startswith("#")

    @property
    def is_one_place(self) -> bool:
        return self.group == PLACE and self.stem not in (PLACE, "abroad", stem("country"))

    @property
    def terms(self) -> tuple[int, int]:
        """The stem and the group as the index holds them."""
        return stem_term(self.stem), group_term(self.group)


def stem_term(stem: str) -> int:
    return zlib.crc32(stem.encode())


def group_term(group: str) -> int:
    return stem_term(f"~{group}")


class Tokens:
    """A text's whole words and punctuation, put together again from the encoder's word pieces."""

    def __init__(self, encoder: Encoder, encoded: Encoded) -> None:
        self.texts: list[str] = []
        self._pieces = encoded.tokens
        self._starts: list[int] = []
        for number, piece in enumerate(encoder.tokenizer.id_to_token(token) or "" for token in encoded.ids.tolist()):
            if piece.startswith("##") and self.texts:
                self.texts[-1] += piece[2:]
            else:
                self.texts.append(piece)
                self._starts.append(number)
        self._starts.append(len(encoded.ids))

    def stated(self) -> list[Word]:
        """A document's words, and beside them the phrases and facts that they make up."""
        found = lexicon().phrases.find(self.texts) + lexicon().stating.find(self.texts)
        ignored = {place for span, meaning in found if not meaning for place in span}
        return self._single_words(ignored) + [Word(meaning, span) for span, meaning in found if meaning]

    def asked(self) -> list[Word]:
        """A question's words, with each phrase in place of its ends: "send the shirt back" keeps its shirt."""
        found = lexicon().asking.find(self.texts)
        words = self._single_words({place for span, _ in found for place in (span[0], span[-1])})
        words += [Word(meaning, span) for span, meaning in found if meaning]
        return sorted(words, key=lambda word: word.span[0])

    def vectors(self, words: list[Word]) -> Vectors:
        pooling = np.zeros((len(words), len(self._pieces)), np.float32)
        for row, word in enumerate(words):
            pooling[row, self._starts[word.span.start] : self._starts[word.span.stop]] = 1
        return unit_length(pooling @ self._pieces)

    def _single_words(self, ignored: set[int]) -> list[Word]:
        filler = lexicon().filler
        return [
            Word(stem(text), range(place, place + 1))
            for place, text in enumerate(self.texts)
            if text.isalnum() and text not in filler and place not in ignored and not self._is_contraction(place)
        ]

    def _is_contraction(self, place: int) -> bool:
        return place > 0 and len(self.texts[place]) < 3 and self.texts[place - 1] in _APOSTROPHES


def spellings(text: str) -> list[str]:
    return re.findall(r"[a-z]{3,}", text.lower())
