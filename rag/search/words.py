"""The words of a text that carry its meaning, each with a number for its stem and a vector."""

import re
import zlib
from functools import lru_cache

import numpy as np
from bm25s.stopwords import STOPWORDS_EN_PLUS
from numpy.typing import NDArray

from llm.encoder import Encoded, Encoder, Vectors, unit_length
from llm.english import stem_of

Terms = NDArray[np.uint32]

_STOP_WORDS = frozenset(STOPWORDS_EN_PLUS) - {"s", "m"}  # those are sizes


@lru_cache(maxsize=50_000)
def term(word: str) -> int:
    return zlib.crc32(stem_of(word).encode())


def terms_in(text: str) -> list[int]:
    return list(map(term, content_words(text)))


def content_words(text: str) -> list[str]:
    return [word for word in re.findall(r"(?<!\w['’])\b\w+", text.lower()) if word not in _STOP_WORDS]


def words_in(encoder: Encoder, encoded: Encoded) -> tuple[Terms, Vectors]:
    """Whole words, put together again from the encoder's pieces."""
    texts: list[str] = []
    starts = []
    for number, piece in enumerate(encoder.tokenizer.id_to_token(token) or "" for token in encoded.ids.tolist()):
        if piece.startswith("##") and texts:
            texts[-1] += piece[2:]
        else:
            texts.append(piece)
            starts.append(number)
    kept = [
        place
        for place, text in enumerate(texts)
        if text.isalnum() and text not in _STOP_WORDS and not (place and texts[place - 1] in "'’")
    ]
    sums = np.add.reduceat(encoded.tokens, starts) if starts else encoded.tokens
    return np.array([term(texts[place]) for place in kept], np.uint32), unit_length(sums[kept])


def spellings(text: str) -> list[str]:
    return re.findall(r"[a-z]{3,}", text.lower())
