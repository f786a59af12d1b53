"""Finds passages: by words and by meaning, fused by rank, then reranked word by word."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Literal

import numpy as np
import structlog

from llm.cross_encoder import CrossEncoder
from llm.embedders import Embedder, EmbeddingFailed
from llm.encoder import Vectors
from rag.search.index import Index, best
from rag.search.query import Query
from rag.search.reranking import rerank
from rag.stores.base import StoreFailed, VectorStore

Mode = Literal["hybrid", "lexical", "semantic"]
Scored = dict[int, float]  # by passage number, best first

RERANKED = 24
_CROSS_ENCODED = 12
_FUSION_OFFSET = 20
_REPEAT = 0.03

log = structlog.get_logger()


@dataclass(frozen=True)
class Retriever:
    embedder: Embedder | None = None
    store: VectorStore | None = None
    cross_encoder: CrossEncoder | None = None

    @property
    def is_plain(self) -> bool:
        """Whether `hybrid` gives the reranker's own scores, which alone are on a known scale."""
        return not (self.embedder or self.cross_encoder)

    def search(self, query: Query, index: Index, count: int, mode: Mode) -> Scored:
        depth = max(RERANKED, count * 2)
        if mode == "hybrid":
            found = self.cross_encoded(query, index, self.hybrid(query, index, depth))
        else:
            found = (self.lexical if mode == "lexical" else self.semantic)(query, index, depth)
        return dict(list(_distinct(found, index).items())[:count])

    def lexical(self, query: Query, index: Index, count: int) -> Scored:
        return _top(_lexical_scores(query, index), count)

    def semantic(self, query: Query, index: Index, count: int) -> Scored:
        """While a service is down, the vectors on disk or else the words alone carry the search."""
        try:
            vector = self.embedder.query(query.text) if self.embedder else query.vector
        except EmbeddingFailed as error:
            log.warning("embedder_failed", error=str(error))
            return {}
        numbers = self._from_store(vector, index, count) or index.nearest(vector, count)
        return dict(zip(numbers, (index.vectors[numbers] @ vector).tolist(), strict=True))

    def hybrid(self, query: Query, index: Index, count: int) -> Scored:
        semantic = self.semantic(query, index, count * 2)
        found = _varied(self._reranked(query, index, semantic, count), index)
        # The reranker knows only the encoder's vectors, so a chosen embedder gets a vote of its own.
        return fused([found, semantic], count) if self.embedder else found

    def cross_encoded(self, query: Query, index: Index, found: Scored) -> Scored:
        """Only the first few are reordered. The rest stay behind them."""
        if self.cross_encoder is None:
            return found
        numbers = list(found)
        texts = [index.passages[number].with_headings for number in numbers[:_CROSS_ENCODED]]
        scores = dict(zip(numbers, self.cross_encoder.scores(query.text, texts), strict=False))
        return _sorted(scores) | dict.fromkeys(numbers[_CROSS_ENCODED:], min(scores.values(), default=0))

    def _reranked(self, query: Query, index: Index, semantic: Scored, count: int) -> Scored:
        lexical = _lexical_scores(query, index)
        numbers = list(_distinct(fused([_top(lexical, count * 2), semantic], count), index))
        scores = rerank(query, index, numbers, lexical[numbers]).tolist() if numbers else []
        return _sorted(dict(zip(numbers, scores, strict=True)))

    def _from_store(self, vector: Vectors, index: Index, count: int) -> list[int]:
        try:
            keys = self.store.nearest(vector, count) if self.store else []
        except StoreFailed as error:
            log.warning("vector_store_failed", error=str(error))
            return []
        return [index.numbers[key] for key in keys if key in index.numbers]  # others belong to another version


def _distinct(found: Scored, index: Index) -> Scored:
    """Of passages that say the same under the same heading, as on several pages, keeps the first."""
    first: dict[object, int] = {}
    for number in found:
        passage = index.passages[number]
        first.setdefault((passage.headings[-1:], *(sentence.text for sentence in passage.sentences)), number)
    return {number: found[number] for number in first.values()}


def _varied(found: Scored, index: Index) -> Scored:
    """Each further passage of one section counts for less, so that a long article cannot fill the results."""
    seen: Counter[object] = Counter()
    scores = {}
    for number, score in found.items():
        section = (index.passages[number].source, index.passages[number].headings)
        scores[number] = score - _REPEAT * seen[section]
        seen[section] += 1
    return _sorted(scores)


def _lexical_scores(query: Query, index: Index) -> Vectors:
    return index.lexical_scores(query.terms.tolist())


def _top(scores: Vectors, count: int) -> Scored:
    holding = np.flatnonzero(scores)
    numbers = holding[best(scores[holding], count)]
    return dict(zip(numbers.tolist(), scores[numbers].tolist(), strict=True))


def fused(rankings: list[Scored], count: int) -> Scored:
    scores: Scored = defaultdict(float)
    for ranking in rankings:
        for place, number in enumerate(ranking):
            scores[number] += 1 / (_FUSION_OFFSET + place)
    return dict(list(_sorted(scores).items())[:count])


def _sorted(scores: Scored) -> Scored:
    return dict(sorted(scores.items(), key=lambda item: -item[1]))
