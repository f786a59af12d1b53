"""Writes an index. Only passages that the previous one lacks go through a model."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import bm25s
import numpy as np

from llm.embedders import Embedder
from llm.encoder import Encoded, Encoder, Vectors
from rag.answers.excerpts import antecedents
from rag.passages import Passage
from rag.search.index import CONTENTS, CONTENTS_JSON, LEXICAL, ROWS, VECTORS, Contents, Index, Rows, row_type
from rag.search.words import spellings, words_in

Progress = Callable[[int, int, str], None]

_BATCH = 64
_MOST_BORROWED = 20  # words
_LINK = re.compile(r"https?://\S+")


def passage_key(passage: Passage, models: str) -> str:
    """Changes with whatever the passage's vectors depend on."""
    said = (
        models,
        passage.language,
        _context(passage),
        passage.headings,
        [sentence.text for sentence in passage.sentences],
    )
    return hashlib.sha256(repr(said).encode()).hexdigest()[:24]


class IndexWriter:
    def __init__(self, encoder: Encoder, embedder: Embedder | None, previous: Index | None) -> None:
        self._encoder = encoder
        self._embedder = embedder
        self._previous = previous
        self._encode = lru_cache(maxsize=32)(lambda text: encoder.encode(_LINK.sub("", text)))  # headings repeat

    def write(self, folder: Path, passages: list[Passage], keys: list[str], progress: Progress) -> None:
        folder.mkdir(parents=True)
        ends = [0]
        vocabulary: dict[str, int] = {}
        terms: list[list[int]] = []
        with (folder / ROWS).open("wb") as rows_file, (folder / VECTORS).open("wb") as vectors_file:
            for start in range(0, len(passages), _BATCH):
                batch = dict(enumerate(passages[start : start + _BATCH], start))
                embedded = self._embed({keys[number]: passage for number, passage in batch.items()})
                for number, passage in batch.items():
                    rows, vector = self._stored(keys[number]) or self._encoded(passage.glossed())
                    rows_file.write(rows.tobytes())
                    vectors_file.write(embedded.get(keys[number], vector).tobytes())
                    ends.append(ends[-1] + len(rows))
                    terms.append([vocabulary.setdefault(term, len(vocabulary)) for term in lexical_terms(rows)])
                    progress(number + 1, len(passages), passage.source)
        bm25 = bm25s.BM25(k1=1.2)
        bm25.index((terms, vocabulary), create_empty_token=False, show_progress=False)
        bm25.save(folder / LEXICAL, show_progress=False)
        counts = Counter(word for passage in passages for word in spellings(passage.glossed().with_headings))
        contents = Contents(passages, keys, ends[1:], rows["vector"].shape[1], counts)
        (folder / CONTENTS).write_bytes(CONTENTS_JSON.dump_json(contents, exclude_defaults=True))

    def _stored(self, key: str) -> tuple[Rows, Vectors] | None:
        if self._previous is None or (number := self._previous.numbers.get(key)) is None:
            return None
        return self._previous.rows([number]), self._previous.vectors[number]

    def _embed(self, passages: dict[str, Passage]) -> dict[str, Vectors]:
        new = {key: passage.with_headings for key, passage in passages.items() if not self._stored(key)}
        if self._embedder is None or not new:
            return {}
        return dict(zip(new, self._embedder.passages(list(new.values())), strict=True))

    def _encoded(self, passage: Passage) -> tuple[Rows, Vectors]:
        vector = self._encode(passage.with_headings).vector
        sentences = [_standalone(passage, place) for place in range(len(passage.sentences))]
        texts = ["".join(passage.headings[-1:]), *sentences]
        units = [self._unit(self._encode(_context(passage)), vector)]
        units += [self._unit(encoded, encoded.vector) for encoded in map(self._encode, texts)]
        return np.concatenate(units), vector

    def _unit(self, encoded: Encoded, vector: Vectors) -> Rows:
        terms, words = words_in(self._encoder, encoded)
        vectors = np.vstack([vector, words])
        rows = np.zeros(len(vectors), row_type(len(vector)))
        rows["scale"] = np.abs(vectors).max(axis=1) / 127
        rows["vector"] = np.rint(vectors / rows["scale"][:, None])
        rows["stem"][1:] = terms
        return rows


def lexical_terms(rows: Rows) -> list[str]:
    return [str(term) for term in rows["stem"].tolist() if term] or [""]


def _standalone(passage: Passage, place: int) -> str:
    """An item or a row follows the end of its introduction, since "Earrings" says little alone."""
    sentences = passage.sentences
    earlier = antecedents(sentences, place) if sentences[place].opens in ("item", "row") else []
    introduction = [word for number in earlier for word in sentences[number].text.split()]
    return " ".join([*introduction[-_MOST_BORROWED:], sentences[place].text])


def _context(passage: Passage) -> str:
    """What is above the passage's own heading. A file's name stands in for headings that it lacks."""
    above = passage.headings[:-1] if passage.headings else (re.sub(r"[\W_]+", " ", Path(passage.source).stem),)
    return ". ".join((*above, *passage.tags))
