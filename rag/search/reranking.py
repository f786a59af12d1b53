"""Scores passages by each query word's best match in each of their sentences, with no further pass of a model."""

import numpy as np

from llm.encoder import Vectors
from rag.search.index import Index
from rag.search.query import Query

_SAME_STEM = 0.7  # the share of what a cosine lacks that is made up when two words have one stem
_LEXICAL = 0.25


def rerank(query: Query, index: Index, numbers: list[int], lexical: Vectors) -> Vectors:
    """A score for each passage, of about one at most. A passage's units are its context, heading and sentences."""
    rows = index.rows(numbers)
    cosines = (rows["vector"].astype(np.float32) @ np.vstack([query.vector, query.vectors]).T) * rows["scale"][:, None]
    units, words = np.flatnonzero(rows["stem"] == 0), cosines[:, 1:]
    words += _SAME_STEM * (1 - words) * (rows["stem"][:, None] == query.terms)
    words[units] = 0
    sizes = np.array([2 + len(index.passages[number].sentences) for number in numbers])
    starts, found, nearness = np.cumsum(sizes) - sizes, np.maximum.reduceat(words, units), cosines[units, 0]
    with_headings = np.maximum(found, np.repeat(np.maximum(found[starts], found[starts + 1]), sizes, axis=0))
    signs = (
        np.maximum.reduceat(found, starts) @ query.weights,
        np.maximum.reduceat(with_headings @ query.weights, starts),
        nearness[starts],
        1.5 * np.maximum.reduceat(nearness, starts),
        0.3 * nearness[starts + 1],
        _LEXICAL * lexical / max(lexical.max(), 1e-6),
    )
    scores: Vectors = np.sum(signs, axis=0) / 5
    return scores
