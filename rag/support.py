"""Whether the best sentence answers the question, or is only the nearest thing to it."""

import math
from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from llm.encoder import Vectors
from rag.lexicon import lexicon
from rag.matching import STATED, lack
from rag.query import Query
from rag.ranking import Ranking

_COMMON_FACTS = ("#duration", "#amount")  # so many sentences state one that finding it proves little


def support_features(query: Query, ranking: Ranking, unit: int) -> dict[str, float]:
    """Similarity alone cannot tell "gift wrapping" from "gift cards", so most of these ask what is missing."""
    matches = ranking.matches
    owner = matches.owners[unit]
    sentences = matches.with_headings[matches.owners == owner]
    in_passage, in_sentence = sentences.max(axis=0), matches.with_headings[unit]
    missing, missing_everywhere = lack(in_passage) * query.needs, lack(matches.words.max(axis=0)) * query.needs
    # How much of the question's own vector each word accounts for.
    share = (query.vectors @ query.vector).clip(0.01)
    salience = (share / share.max()) ** 2
    never_used = query.frequencies == 0
    facts = np.array([word.is_fact for word in query.words]) * query.needs
    common_facts = np.array([word.stem in _COMMON_FACTS for word in query.words]) * query.needs
    shop_terms = np.array([word.stem in lexicon().groups for word in query.words])
    return {
        "bias": 1,
        "passage": ranking.scores[owner],
        "similarity": max(matches.similarity[unit], matches.similarity[matches.starts[owner] + 1]),
        "words_asked": math.log(len(query.words)),
        "common_fact_asked": common_facts.max(),
        "rare_fact_stated": ((facts - common_facts) * (in_sentence >= STATED)).max(),
        "fact_not_stated": (facts * (in_sentence < STATED)).max(),
        "word_missing": (missing * share).max(),
        "salient_word_missing": (missing * salience).max(),
        "salient_word_never_used": (missing_everywhere * salience * never_used).max(),
        "shop_term_never_used": (query.needs * shop_terms * never_used).max(),
        "offer_missing": missing.max() * (query.form == "offer"),
        "column_missing": missing.max() * matches.is_row[unit],
        "off_subject": matches.off_subject[owner],
        "compound_split": _compound_split(query, sentences),
    }


def support(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    """From zero to one, how sure it is that a reply built on the sentence answers."""
    return 1 / (1 + math.exp(-sum(weight * features[name] for name, weight in weights.items())))


def _compound_split(query: Query, sentences: Vectors) -> float:
    """How far two words that the shopper put side by side are from sharing a sentence."""
    needed = [place for place, word in enumerate(query.words) if query.needs[place] >= 0.5 and not word.is_fact]
    pairs = [
        (one, other) for one, other in pairwise(needed) if query.words[one].span.stop == query.words[other].span.start
    ]
    return max((1 - float(sentences[:, pair].min(axis=1).max()) for pair in pairs), default=0)
