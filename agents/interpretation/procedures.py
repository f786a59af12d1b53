"""The chance that a message asks for one of a tenant's procedures, judged from a few examples of each."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from agents.answering.products.embeddings import Embeddings
from agents.interpretation.local.labels import BACKGROUND, TAGS
from agents.interpretation.local.network import Heard, network
from llm.encoder import Encoded, Encoder, Vectors, unit_length

WEIGHTS_FILE = Path(__file__).with_name("procedure_weights.json")
"""A logistic regression over the signs. `python -m training.procedures` fits it."""

Signs = dict[str, float]

_GOODS = [TAGS.index(tag) for tag in ("act", "acts", "keep", "via")]
_WORTH_HEARING = 0.2  # less like every example than this, and the message is not read a second time
_NEAREST = 3


@dataclass(frozen=True)
class Ordinary:
    """What ordinary messages are like."""

    texts: list[str]
    vectors: Vectors
    counts: Counter[int]

    def rarity(self, encoded: Encoded) -> Vectors:
        """A weight for each token."""
        return np.log(len(self.texts) / np.array([self.counts[each] + 1 for each in encoded.ids], np.float32)) ** 2


@lru_cache(maxsize=1)
def ordinary(encoder: Encoder) -> Ordinary:
    texts = BACKGROUND.read_text("utf-8").splitlines()
    counts = Counter(token for text in texts for token in set(encoder.tokenizer.encode(text).ids[1:-1]))
    if encoder.cache_dir:
        return Ordinary(texts, Embeddings(encoder, encoder.cache_dir).of(texts), counts)
    return Ordinary(texts, np.array([encoder.encode(text).vector for text in texts]), counts)


@dataclass(frozen=True)
class _Taught:
    vectors: Vectors
    gists: Vectors
    reading: Vectors


class Procedures:
    """Blocking and thread-safe."""

    def __init__(self, examples: Mapping[str, Sequence[str]], encoder: Encoder) -> None:
        self._encoder, self._ordinary = encoder, ordinary(encoder)
        self.weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_bytes())
        self._taught = {name: self._learn(name, texts) for name, texts in examples.items()}

    def chance(self, signs: Signs) -> float:
        return float(1 / (1 + np.exp(-sum(self.weights[name] * value for name, value in signs.items()))))

    def signs(self, text: str, encoded: Encoded) -> dict[str, Signs]:
        """The evidence for each procedure that the text is at all like."""
        near = {name: it for name, it in self._taught.items() if (it.vectors @ encoded.vector).max() >= _WORTH_HEARING}
        if not near:
            return {}
        heard = network().hear(text)
        gist, chances = self._gist(heard, encoded), heard.chances
        return {
            name: {
                "always": 1,
                "gist": float(unit_length(taught.gists.sum(axis=0)) @ gist),
                "nearest_gist": float((taught.gists @ gist).max()),
                "read_alike": float(taught.reading @ heard.vector),
                "ordinary": float(np.sort(self._ordinary.vectors @ encoded.vector)[-_NEAREST:].mean()),
                "length": float(np.log(len(encoded.ids) + 1)),
                "about_the_shop": max(chances["policy"], chances["product"]),
                "enquiry": float(-np.log(1.01 - max(chances["how"], chances["ask"]))),
            }
            for name, taught in near.items()
        }

    def _learn(self, name: str, examples: Sequence[str]) -> _Taught:
        texts = [*examples, name.replace("_", " ")]
        encoded, heard = list(map(self._encoder.encode, texts)), list(map(network().hear, texts))
        return _Taught(
            vectors=np.array([each.vector for each in encoded]),
            gists=np.array(list(map(self._gist, heard, encoded))),
            reading=unit_length(np.sum([each.vector for each in heard[:-1]], axis=0)),
        )

    def _gist(self, heard: Heard, encoded: Encoded) -> Vectors:
        """The meaning of its rare words. Goods count for little: a repair and a return name the same ones."""
        if not (heard.words and len(encoded.ids)):
            return encoded.vector
        starts = [start for start, _ in self._encoder.tokenizer.encode(heard.text).offsets[1:-1]]
        words = np.searchsorted([start for start, _ in heard.words], starts, "right") - 1
        goods = heard.tags[words][:, _GOODS].sum(axis=1)
        return unit_length((self._ordinary.rarity(encoded) * (1.1 - goods)) @ encoded.tokens)
