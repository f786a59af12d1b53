"""One version of a tenant's index: a folder that is written once, and then only read."""

from dataclasses import dataclass
from pathlib import Path

import bm25s
import numpy as np
from numpy.typing import NDArray
from pydantic import TypeAdapter

from llm.encoder import Vectors
from rag.passages import Passage
from rag.search.spelling import Speller

Rows = NDArray[np.void]

CONTENTS, ROWS, VECTORS, LEXICAL = "contents.json", "rows.bin", "vectors.bin", "bm25"


def row_type(width: int) -> np.dtype[np.void]:
    """A passage is a run of units: its context, its heading, then each sentence.

    A unit is one row for its own vector, with zero for its stem, then one for each word. Vectors are kept
    as bytes, to be multiplied by `scale`.
    """
    return np.dtype([("vector", np.int8, width), ("scale", np.float32), ("stem", np.uint32)])


@dataclass(frozen=True)
class Contents:
    """`keys` name what each passage says. Its rows end where `ends` says, and `spellings` counts words."""

    passages: list[Passage]
    keys: list[str]
    ends: list[int]
    width: int
    spellings: dict[str, int]


CONTENTS_JSON = TypeAdapter(Contents)


class Index:
    """The vectors are mapped from disk, so that processes share them, and outlive the folder's removal."""

    def __init__(self, folder: Path) -> None:
        contents = CONTENTS_JSON.validate_json((folder / CONTENTS).read_bytes())
        self.passages = contents.passages
        self.keys = contents.keys
        self.numbers = {key: number for number, key in enumerate(contents.keys)}
        self.speller = Speller(contents.spellings)
        self._bounds = [0, *contents.ends]
        self._row_type = row_type(contents.width)
        self._rows = np.memmap(folder / ROWS, np.uint8, "r", shape=contents.ends[-1] * self._row_type.itemsize).data
        self.vectors: Vectors = np.asarray(np.memmap(folder / VECTORS, np.float32, "r")).reshape(len(self.keys), -1)
        self._bm25 = bm25s.BM25.load(folder / LEXICAL, show_progress=False)

    def rows(self, numbers: list[int]) -> Rows:
        size, bounds = self._row_type.itemsize, self._bounds
        pieces = [self._rows[bounds[number] * size : bounds[number + 1] * size] for number in numbers]
        return np.frombuffer(b"".join(pieces), self._row_type)

    def lexical_scores(self, terms: list[int]) -> Vectors:
        known = self._bm25.get_tokens_ids(list(map(str, terms)))
        scores: Vectors = self._bm25.get_scores_from_ids(known) if known else np.zeros(len(self.keys), np.float32)
        return scores

    def frequency(self, term: int) -> int:
        """How many passages hold the term."""
        column, starts = self._bm25.vocab_dict.get(str(term)), self._bm25.scores["indptr"]
        return 0 if column is None else int(starts[column + 1] - starts[column])

    def nearest(self, vector: Vectors, count: int) -> list[int]:
        return best(self.vectors @ vector, count)


def best(scores: Vectors, count: int) -> list[int]:
    """The places of the highest scores, highest first."""
    top = np.argpartition(-scores, count)[:count] if count < len(scores) else np.arange(len(scores))
    return [int(number) for number in top[np.lexsort((top, -scores[top]))]]


def stored_keys(folder: Path) -> list[str]:
    try:
        return CONTENTS_JSON.validate_json((folder / CONTENTS).read_bytes()).keys
    except (OSError, ValueError):
        return []
