"""Trains on the built-in examples. `python -m agents.understanding.training` renews the shipped model."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse
from sklearn.metrics import log_loss
from sklearn.model_selection import StratifiedKFold
from sklearn.neural_network import MLPClassifier
from sklearn.svm import LinearSVC

from agents.understanding.classifier import Classifier, softmax
from agents.understanding.examples import Example, digest, load_examples
from agents.understanding.features import BUCKETS, Grams, Sample, grams, meaning, words
from agents.understanding.model import SHIPPED, VECTOR_SCALE, WEIGHTS
from agents.understanding.storage import Arrays, write_arrays
from config.settings import load_settings
from llm.encoder import Encoder, Vectors

_FOLDS = 4
_EPOCHS = 12
_DROPOUT = 0.3  # the share of a vector hidden in each epoch, so that no answer rests on a few of its components
_COST_OF_A_WRONG_GUESS = 0.6  # beside the gain of a right one; a guess is confirmed before anything is changed
_MEANING_SCALE = 3  # unit vectors have components too small for the optimiser's step
_WORDING_WEIGHT = 3.5  # puts the linear judge's margins on the scale of the other's log-odds


def train_model(encoder: Encoder) -> Arrays:
    examples = load_examples()
    texts = {copy for example in examples for copy in example.copies}
    samples = {text: Sample(grams(text), meaning(encoder.encode(text))) for text in texts}
    taught = sorted((each for each in examples if "intent" in each.labels), key=lambda each: each.labels["intent"])
    sharpness = _calibrate(taught, samples)
    questions = sorted({question for example in examples for question in example.labels})
    vectors = np.array([encoder.encode(example.copies[0]).vector for example in taught])
    spellings = Counter(word for example in examples for word in words(example.copies[0]) if word.isalpha())
    arrays: Arrays = {
        "digest": np.array(digest()),
        "threshold": np.array(_COST_OF_A_WRONG_GUESS / (1 + _COST_OF_A_WRONG_GUESS)),  # where a guess breaks even
        "questions": np.array(questions),
        "texts": _packed([example.copies[0] for example in taught]),
        "vocabulary": _packed([word for word, _ in spellings.most_common()]),
        "vectors": np.round(vectors * VECTOR_SCALE).clip(-127, 127).astype(np.int8),
        "counts": np.unique([example.labels["intent"] for example in taught], return_counts=True)[1],
    }
    for question in questions:
        classifier = _fit(question, [example for example in examples if question in example.labels], samples)
        classifier = _sharpened(classifier, sharpness)
        arrays[f"{question}.labels"] = np.array(classifier.labels)
        arrays |= {f"{question}.{name}": getattr(classifier, name).astype(np.float16) for name in WEIGHTS}
    return arrays


def gram_matrix(rows: Sequence[Grams]) -> sparse.csr_matrix:
    sizes = np.array([len(row) for row in rows])
    values = np.repeat(sizes**-0.5, sizes)
    return sparse.csr_matrix((values, np.concatenate(rows), np.append(0, sizes.cumsum())), shape=(len(rows), BUCKETS))


def _fit(question: str, examples: Sequence[Example], samples: dict[str, Sample]) -> Classifier:
    rows = [samples[copy] for example in examples for copy in example.copies]
    answers = [example.labels[question] for example in examples for _ in example.copies]
    wording = LinearSVC(C=0.5, random_state=0).fit(gram_matrix([row.grams for row in rows]), answers)
    meanings = np.array([row.meaning for row in rows])
    centre = meanings.mean(axis=0)
    hidden, output, hidden_bias, output_bias = _fit_network(question, (meanings - centre) * _MEANING_SCALE, answers)
    hidden_weights = hidden * _MEANING_SCALE
    return Classifier(
        labels=tuple(wording.classes_.tolist()),
        gram_weights=np.ascontiguousarray(wording.coef_.T) * _WORDING_WEIGHT,
        bias=wording.intercept_ * _WORDING_WEIGHT,
        hidden_weights=hidden_weights,
        hidden_bias=hidden_bias - centre @ hidden_weights,
        output_weights=output,
        output_bias=output_bias,
    )


def _fit_network(question: str, meanings: Vectors, answers: list[str]) -> list[Vectors]:
    """Each layer's weights and then each layer's bias, averaged over the later epochs to steady them."""
    network = MLPClassifier(256 if question == "intent" else 32, alpha=0.01, learning_rate_init=0.002, random_state=0)
    labels, label_of, counts = np.unique(answers, return_inverse=True, return_counts=True)
    # Every other example teaches the absence of an alarm, and they would drown the few that teach one.
    weights = (counts[label_of] ** -0.5).astype(np.float32) if question == "alarm" else np.ones_like(meanings[:, 0])
    dice = np.random.default_rng(0)
    epochs = []
    for _ in range(_EPOCHS):
        kept = dice.random(meanings.shape, dtype=np.float32) >= _DROPOUT
        network.partial_fit(meanings * kept / (1 - _DROPOUT), answers, weights / weights.mean(), classes=labels)
        epochs.append([layer.copy() for layer in (*network.coefs_, *network.intercepts_)])
    return [np.mean(layers, axis=0) for layers in zip(*epochs[_EPOCHS // 2 :], strict=True)]


def _calibrate(examples: Sequence[Example], samples: dict[str, Sample]) -> float:
    """By cross-validation: the factor that makes chances honest."""
    truths = np.unique([example.labels["intent"] for example in examples], return_inverse=True)[1]
    scores = np.zeros((len(examples), truths.max() + 1), dtype=np.float32)
    for seen, unseen in StratifiedKFold(_FOLDS, shuffle=True, random_state=0).split(truths, truths):
        classifier = _fit("intent", [examples[index] for index in seen], samples)
        scores[unseen] = [classifier.scores(samples[examples[index].copies[0]]) for index in unseen]
    fitted = optimize.minimize_scalar(lambda factor: log_loss(truths, softmax(scores * factor)), bounds=(0.1, 2))
    return float(fitted.x)


def _sharpened(classifier: Classifier, factor: float) -> Classifier:
    scaled = ("gram_weights", "bias", "output_weights", "output_bias")
    return replace(classifier, **{name: getattr(classifier, name) * factor for name in scaled})


def _packed(lines: list[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(lines).encode(), dtype=np.uint8)


if __name__ == "__main__":
    write_arrays(SHIPPED, train_model(Encoder(load_settings().encoder_model)))
