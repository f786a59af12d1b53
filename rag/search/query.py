"""A question, read for searching: typos mended, and each word weighed."""

from dataclasses import dataclass

import numpy as np

from llm.encoder import Encoder, Vectors
from llm.glossary import glossary
from llm.languages import ENGLISH
from rag.search.index import Index
from rag.search.words import Terms, terms_in, words_in

_MOST_WORDS = 48


@dataclass(frozen=True, slots=True)
class Query:
    """The arrays have an entry for each English word. `weights` add up to one, and favour rare, telling words."""

    text: str
    vector: Vectors
    terms: Terms
    vectors: Vectors
    weights: Vectors


def read_query(text: str, encoder: Encoder, index: Index, language: str = ENGLISH) -> Query:
    """A word of another language is taken in the sense that the documents use."""
    english = glossary(language).english(text, lambda sense: all(map(index.frequency, terms_in(sense))))
    mended = index.speller.mend(english, encoder.is_common)
    encoded = encoder.encode(mended)
    terms, vectors = words_in(encoder, encoded)
    places = list({term: place for place, term in enumerate(terms.tolist())}.values())[-_MOST_WORDS:]
    terms, vectors = terms[places], vectors[places]
    frequencies = np.array([index.frequency(term) for term in terms.tolist()], np.float32)
    weights = np.log1p((len(index.passages) + 1) / (frequencies.clip(1) + 0.5)) * (vectors @ encoded.vector).clip(0.05)
    return Query(
        mended if language == ENGLISH else text, encoded.vector, terms, vectors, weights / max(weights.sum(), 1e-6)
    )
