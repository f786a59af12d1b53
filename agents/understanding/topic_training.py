"""Learns a tenant's topics against the built-in examples, and finds its threshold by cross-validation."""

import json
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.svm import LinearSVC

from agents.understanding.features import Sample, grams, meaning, plain
from agents.understanding.model import Model, load_model
from agents.understanding.storage import Arrays
from agents.understanding.topics import WELL_TAUGHT, best_topic
from agents.understanding.training import gram_matrix
from config.intents import Intent
from llm.encoder import Encoder

Rows = NDArray[np.bool_]

_OTHER = -1
_SAME_MATTER = 0.45  # a built-in example this like a topic's may mean the same, so it is no counter-example
_COUNTER_EXAMPLES = 2500
_RESEMBLING_SHARE = 0.35
_FOLDS = 4
_LOST_SHARE = 0.07  # of a topic's own unseen wordings, given up to keep out matters that it was never taught
_USUAL_THRESHOLD = 0.2
_USUAL_WEIGHT = 60  # in examples: a handful say little about where the threshold lies


def train_topics(examples: Mapping[str, Sequence[str]], model: Model, encoder: Encoder) -> Arrays:
    texts = [[plain(text) for text in listed] for listed in examples.values()]
    samples = [[Sample(grams(text), meaning(encoder.encode(text))) for text in listed] for listed in texts]
    lesson = _Lesson(samples, model)
    scores = list(lesson.unseen_scores())
    found = np.quantile(scores, _LOST_SHARE) if scores else _USUAL_THRESHOLD
    return lesson.fit(np.ones_like(lesson.topic_of, dtype=bool)) | {
        "names": np.array(list(examples)),
        "resembles": np.array([" ".join(_resembled(listed, model)) for listed in samples]),
        "threshold": np.array(np.average([found, _USUAL_THRESHOLD], weights=[len(scores), _USUAL_WEIGHT])),
    }


def _resembled(samples: Sequence[Sample], model: Model) -> list[str]:
    taken_for = Counter(model.intents.best(sample)[0] for sample in samples)
    alike = [intent for intent, count in taken_for.items() if count >= _RESEMBLING_SHARE * len(samples)]
    # A brand's own topic is usually a finer kind of policy question, but a few examples cannot show which kind.
    return [*alike, Intent.POLICY_QUESTION] if len(samples) >= WELL_TAUGHT else alike


class _Lesson:
    """The topics' examples, followed by the built-in ones most easily confused with them."""

    def __init__(self, samples: Sequence[Sequence[Sample]], model: Model) -> None:
        own = [sample for listed in samples for sample in listed]
        vectors = np.array([sample.meaning for sample in own])[:, : model.vectors.shape[1]]
        likeness = (model.vectors @ vectors.T).max(axis=1)
        likest_first = np.argsort(-likeness)
        others = likest_first[likeness[likest_first] < _SAME_MATTER][:_COUNTER_EXAMPLES]
        self.topic_of = np.repeat([*range(len(samples)), _OTHER], [*map(len, samples), len(others)])
        self._vectors = np.vstack([vectors, model.vectors[others]])
        self._grams = [*(sample.grams for sample in own), *(grams(model.texts[index]) for index in others)]
        self._features = sparse.hstack([self._vectors, gram_matrix(self._grams)], format="csr")

    def fit(self, rows: Rows) -> Arrays:
        """A margin for each topic against all the rest. A topic with no example among `rows` never wins."""
        size, features, topic_of = self._vectors.shape[1], self._features[rows], self.topic_of[rows]
        weights = np.zeros((features.shape[1], self.topic_of.max() + 1), dtype=np.float32)
        bias = np.full(weights.shape[1], -np.inf, dtype=np.float32)
        judge = LinearSVC(class_weight="balanced", tol=0.01, random_state=0).fit(features, topic_of)
        taught = judge.classes_[1:]  # the first class is _OTHER, and with only two it has no row of weights
        weights[:, taught], bias[taught] = judge.coef_[-len(taught) :].T, judge.intercept_[-len(taught) :]
        own = topic_of != _OTHER
        return {
            "vector_weights": weights[:size],
            "gram_weights": weights[size:],
            "bias": bias,
            "vectors": self._vectors[rows][own],
            "topic_of": topic_of[own],
        }

    def unseen_scores(self) -> Iterator[float]:
        """The score of each example that finds its own topic while it is hidden from training."""
        own = self.topic_of != _OTHER
        for fold in range(_FOLDS):
            hidden = own & (np.arange(len(own)) % _FOLDS == fold)
            if hidden.any() and (own & ~hidden).any():
                arrays = self.fit(~hidden)
                for row in np.flatnonzero(hidden):
                    topic, score = best_topic(arrays, self._grams[row], self._vectors[row])
                    if topic == self.topic_of[row]:
                        yield score


def _main(encoder_name: str, cache_dir: str) -> None:
    """Takes the examples as JSON on standard input, and gives the arrays on standard output."""
    encoder = Encoder(encoder_name)
    arrays = train_topics(json.load(sys.stdin), load_model(encoder, Path(cache_dir)), encoder)
    np.savez(sys.stdout.buffer, allow_pickle=False, **arrays)


if __name__ == "__main__":
    _main(*sys.argv[1:])
