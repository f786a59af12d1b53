"""A tenant's own topics, which compete with the built-in intents."""

import hashlib
import io
import json
import os
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from agents.understanding.classifier import gram_scores
from agents.understanding.features import Grams
from agents.understanding.model import Model
from agents.understanding.reading import REQUESTS
from agents.understanding.storage import Arrays, read_arrays, trained_once
from config.intents import Intent
from config.tenant import Topic
from llm.encoder import Encoder, Vectors

WELL_TAUGHT = 8  # examples
_STEEPNESS = 4  # how fast confidence rises from one half as a score passes the threshold


@dataclass(frozen=True, slots=True)
class TopicMatch:
    """Under a `confidence` of one half, the match is only a guess."""

    name: str
    confidence: float
    resembles: frozenset[str]  # the built-in intents that its examples would otherwise be taken for
    well_taught: bool


class Topics:
    def __init__(self, arrays: Arrays) -> None:
        self._arrays = arrays
        self._names: list[str] = arrays["names"].tolist()
        self._resembles = [frozenset(intents.split()) for intents in arrays["resembles"].tolist()]
        self._well_taught: list[bool] = (np.bincount(arrays["topic_of"]) >= WELL_TAUGHT).tolist()
        self.rivals = frozenset(Intent).difference(REQUESTS).union(*self._resembles)
        """The built-in intents that a topic may well win from: all but the requests that none of them resembles."""

    def nearest(self, grams: Grams, vector: Vectors) -> TopicMatch:
        topic, score = best_topic(self._arrays, grams, vector)
        confidence = 1 / (1 + np.exp(_STEEPNESS * (self._arrays["threshold"] - score)))
        return TopicMatch(self._names[topic], float(confidence), self._resembles[topic], self._well_taught[topic])


def best_topic(arrays: Arrays, grams: Grams, vector: Vectors) -> tuple[int, float]:
    """The likeliest topic and its score: the classifier's margin plus the similarity to its nearest example."""
    margins = vector @ arrays["vector_weights"] + gram_scores(arrays["gram_weights"], grams) + arrays["bias"]
    topic = int(margins.argmax())
    similarity = float((arrays["vectors"][arrays["topic_of"] == topic] @ vector).max())
    return topic, float(margins[topic]) + similarity


def load_topics(topics: Mapping[str, Topic], model: Model, encoder: Encoder, cache_dir: Path) -> Topics:
    examples = json.dumps({name: topic.examples for name, topic in topics.items()})

    def train() -> Arrays:
        """In a process of its own, since scikit-learn would add 100 MB to this one for good."""
        command = [sys.executable, "-P", "-m", "agents.understanding.topic_training", encoder.name, str(cache_dir)]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        done = subprocess.run(command, input=examples.encode(), stdout=subprocess.PIPE, env=environment, check=True)
        return read_arrays(io.BytesIO(done.stdout))

    key = hashlib.sha256(f"{model.digest} {encoder.name} {examples}".encode()).hexdigest()[:24]
    return Topics(read_arrays(trained_once(cache_dir / f"topics-{key}.npz", train)))
