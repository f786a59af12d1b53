"""A message in pieces, each with the tag that the selector gave it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, groupby, pairwise
from statistics import fmean
from typing import Self

from tokenizers import Encoding

from llm.encoder import Vectors
from rag.selector.labels import TAGS

WORD = re.compile(r"\S+\s*")
CLAUSE = re.compile(r"\S.*?(?:[,.!?:;]\s+|\n\s*|$)", re.DOTALL)

_PAUSE = re.compile(r"[^\w\s]\s*$|\n")
_ASIDE = TAGS.index("aside")
# In log-odds: the cost of cutting within a clause, of cutting at punctuation, and of leaving out one word.
_WITHIN_A_CLAUSE, _AT_A_PAUSE, _A_WORD = 2.0, 0.5, 1.0


@dataclass(frozen=True, slots=True)
class Piece:
    """A word or a clause, with the space after it. `dispensable` is above zero if it seems part of an aside."""

    text: str
    tag: str
    dispensable: float


class TaggedText(tuple[Piece, ...]):
    @classmethod
    def of(cls, texts: Sequence[str], encoded: Encoding, logits: Vectors) -> Self:
        """The texts together are the second side of `encoded`. Each takes the first tag among its tokens."""
        tags = logits[:, :_ASIDE].argmax(axis=1).tolist()
        odds = (logits[:, -1] - logits[:, :_ASIDE].max(axis=1)).tolist()  # only the English network's count
        tokens = enumerate(zip(encoded.offsets, encoded.sequence_ids, strict=True))
        ending_at = {end - 1: token for token, ((_, end), side) in tokens if side == 1}
        pieces = []
        for text, (start, _) in zip(texts, pairwise(accumulate(map(len, texts), initial=0)), strict=True):
            own = [ending_at[at] for at in range(start, start + len(text.rstrip())) if at in ending_at]
            tag = next((TAGS[tags[token]] for token in own if tags[token]), "")
            by_word = fmean([odds[token] for token in own] or [0]) - _A_WORD
            pieces.append(Piece(text, tag, by_word * len(text.split())))
        return cls(pieces)

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self).rstrip()

    def reworded(self, texts: Sequence[str]) -> Self:
        return type(self)(replace(piece, text=text) for piece, text in zip(self, texts, strict=True))

    def without_asides(self) -> Self:
        """The likeliest choice of pieces to keep, where each cut has a cost. What is all aside stays whole."""
        kept = dropped = _Choice(0, ())  # the best so far that keeps the last piece, and that drops it
        cut = 0.0
        for piece in self:
            keeping, dropping = max(kept, dropped.gaining(-cut)), max(dropped, kept.gaining(-cut))
            kept, dropped = _Choice(keeping.score, (*keeping.pieces, piece)), dropping.gaining(piece.dispensable)
            cut = _AT_A_PAUSE if _PAUSE.search(piece.text) else _WITHIN_A_CLAUSE
        return type(self)(max(kept, dropped).pieces or self)

    def ending(self, characters: int) -> Self:
        """At least the last piece."""
        lengths = accumulate(len(piece.text) for piece in reversed(self))
        return type(self)(self[-max(1, sum(length <= characters for length in lengths)) :])

    def runs(self) -> Iterator[tuple[str, int, str]]:
        """Each run of words with one tag: the tag, where it starts in `text`, and the words. A comma ends a run."""
        start, commas = 0, accumulate((piece.text.rstrip().endswith(",") for piece in self), initial=0)
        for (tag, _), run in groupby(zip(self, commas, strict=False), lambda each: (each[0].tag, each[1])):
            words = "".join(piece.text for piece, _ in run)
            if tag:
                yield tag, start, words.rstrip()
            start += len(words)


@dataclass(frozen=True, slots=True, order=True)
class _Choice:
    score: float
    pieces: tuple[Piece, ...] = field(compare=False)

    def gaining(self, gain: float) -> "_Choice":
        return _Choice(self.score + gain, self.pieces)
