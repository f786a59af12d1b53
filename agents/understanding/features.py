"""Turns a message into what the classifiers see: its meaning as vectors, and its wording as hashed n-grams."""

import re
from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from llm.encoder import Encoded, Vectors

Grams = NDArray[np.intp]

BUCKETS = 1 << 14
IDENTIFIER = "1234"
# An order number or an email says only that there is one, and its many tokens would drown the words around it.
_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+(?:\.[\w-]+)+")
_IDENTIFIER = re.compile(r"(?<![\w#$£€₹¥-])#?(?=[\w-]{0,30}\d{4}|[a-z#-]{1,6}\d{3}|(?<=#)\d)\w[\w-]*")
_WORD = re.compile(r"\w+|[^\w\s.,!]")


@dataclass(frozen=True, slots=True)
class Sample:
    """A text ready to classify. Without `meaning`, its wording alone decides."""

    grams: Grams
    meaning: Vectors | None = None


def plain(text: str) -> str:
    """Lower case with straight apostrophes, and every identifier and email address made the same."""
    lowered = " ".join(text.lower().replace("’", "'").split())
    return _IDENTIFIER.sub(IDENTIFIER, _EMAIL.sub("name@mail.example", lowered))


def identifiers(text: str) -> frozenset[str]:
    return frozenset(found.lstrip("#") for found in _IDENTIFIER.findall(_EMAIL.sub("", text.lower())))


def words(text: str) -> list[str]:
    return _WORD.findall(text.replace("'", ""))


def grams(text: str) -> Grams:
    """Buckets of the words, the pairs of words, and the letter runs that survive a typo."""
    tokens = words(text)
    found = {f"{first}_{second}" for first, second in pairwise(["^", *tokens, "$"])}
    for token in tokens:
        padded = f" {token} "
        found.add(f"={token}")
        found.update(padded[start : start + size] for size in (3, 4) for start in range(len(padded) - size + 1))
    return np.fromiter({crc32(gram.encode(errors="replace")) % BUCKETS for gram in found}, dtype=np.intp)


def meaning(encoded: Encoded) -> Vectors:
    """The sentence vector, then each dimension's peak over the tokens, which keeps a key word in a long message."""
    peaks = encoded.tokens.max(axis=0) if len(encoded.tokens) else encoded.vector
    return np.concatenate([encoded.vector, peaks])
