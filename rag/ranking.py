"""Scores passages, and each sentence in them, from how they match a query."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from llm.encoder import Vectors
from rag.lexicon import PLACE
from rag.matching import KINDRED, STATED, Matches, lack
from rag.query import Query

Features = dict[str, Vectors]

_OF_THE_PASSAGE = ("words_in_heading", "heading_similarity", "passage_similarity")
_SELDOM = np.float32(4)  # scales a feature that few questions have, or the fit would shrink its weight away


@dataclass(frozen=True, slots=True)
class Ranking:
    """`scores` and each of `features` have an entry for each passage of `matches`."""

    matches: Matches
    features: Features
    scores: Vectors

    @property
    def passages(self) -> dict[int, float]:
        order = np.argsort(-self.scores, kind="stable")
        return {self.matches.numbers[place]: float(self.scores[place]) for place in order}


def rank(query: Query, matches: Matches, lexical: Vectors, weights: Mapping[str, float]) -> Ranking:
    starts, headings = matches.starts, matches.starts + 1
    closest_sentence = np.maximum.reduceat(np.where(matches.places >= 0, matches.similarity, -1), starts)
    features = {
        "words_in_passage": np.maximum.reduceat(matches.words, starts) @ query.weights,
        "words_in_one_sentence": np.maximum.reduceat(matches.with_headings @ query.weights, starts),
        "words_in_heading": matches.words[headings] @ query.weights,
        "passage_similarity": matches.similarity[starts],
        "heading_similarity": matches.similarity[headings],
        "sentence_similarity": closest_sentence,
        "closest_similarity": np.maximum(closest_sentence, matches.similarity[headings]),
        "bm25": lexical / max(lexical.max(), 1e-6),
    }
    return Ranking(matches, features, weighted(features, weights) / sum(weights.values()))


def sentence_features(query: Query, ranking: Ranking) -> Features:
    """An entry for each unit, of which only the sentences mean anything."""
    matches = ranking.matches
    facts = np.array([word.is_fact for word in query.words], np.float32)
    found = 1 - lack(matches.with_headings)
    before = (1 - lack(matches.words[np.arange(len(found)) - 1])) * (matches.places > 0)[:, None]
    anywhere = all(word.group != PLACE for word in query.words)
    has_every_word = ((matches.with_headings > KINDRED) | (query.needs < 1)).all(axis=1)
    return {
        "passage": ranking.scores[matches.owners],
        **{name: ranking.features[name][matches.owners] for name in _OF_THE_PASSAGE},
        "on_subject": -_SELDOM * matches.off_subject[matches.owners],
        "words": matches.words @ query.weights,
        "words_with_headings": matches.with_headings @ query.weights,
        "similarity": matches.similarity,
        "fact_stated": _SELDOM * (matches.words > STATED) @ (facts * query.needs),
        "section_not_for_one_place": -_SELDOM * matches.names_place[matches.starts + 1][matches.owners] * anywhere,
        "words_with_sentence_before": np.maximum(found, before) @ query.weights,
        "no_word_better_elsewhere": -((found.max(axis=0) - found) * query.needs).max(axis=1),
        "row_fits": _SELDOM * matches.is_row * (-1 if query.asks_how else has_every_word),
        "first": (matches.places == 0).astype(np.float32),
    }


def sentence_scores(query: Query, ranking: Ranking, weights: Mapping[str, float]) -> Vectors:
    return np.where(ranking.matches.places >= 0, weighted(sentence_features(query, ranking), weights), -np.inf)


def weighted(features: Features, weights: Mapping[str, float]) -> Vectors:
    return np.array(list(weights.values()), np.float32) @ np.array([features[name] for name in weights], np.float32)
