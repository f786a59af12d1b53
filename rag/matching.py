"""How well each word of a query is matched in each sentence of some passages."""

import re
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from llm.encoder import Vectors
from rag.index import Index, Numbers
from rag.lexicon import PLACE, lexicon
from rag.query import Query
from rag.words import Word, group_term, stem_term

FIRST_SENTENCE = 2  # a passage's units are its context, its heading, then its sentences

# The share of what a cosine lacks that is made up when two words have one stem, and again when they have one group.
_SAME_STEM, _SAME_GROUP = 0.5, 0.75
# So a match above these is that of a kindred word, and a stated fact.
KINDRED, STATED = 0.7, 0.85
# A match counts as found from the first figure up, and as wholly missing from the second down.
_FOUND, _MISSING = 0.85, 0.25
_COVERED = np.array([1, 0.92, 0.84, 0.84], np.float32)  # by each kind of name in `_covers`
_AFTER_SALE = re.compile("return|refund|exchang|cancel|paus|warrant|guarant|take back")
_PLACE_TERM = group_term(PLACE)


@dataclass(frozen=True, slots=True)
class Matches:
    """`words` has a row, and `owners` and `similarity` an entry, for each unit of the passages `numbers`.

    `starts` gives each passage's first unit, `owners` each unit's place in `numbers`, and `places` its place among
    the sentences, or less than zero. `similarity` compares whole texts; a context has that of its whole passage.
    `with_headings` is `words`, counting those of the headings above a unit as its own. `off_subject` marks each
    passage under a heading such as "Returns", unless the question too is about what happens after a sale.
    """

    numbers: list[int]
    starts: Numbers
    owners: Numbers
    places: Numbers
    similarity: Vectors
    words: Vectors
    with_headings: Vectors
    is_row: NDArray[np.bool_]
    names_place: NDArray[np.bool_]
    off_subject: NDArray[np.bool_]

    def sentence(self, unit: int) -> tuple[int, int]:
        """The number of a unit's passage, and of the sentence within it."""
        return self.numbers[self.owners[unit]], int(self.places[unit])


def match(query: Query, index: Index, numbers: list[int]) -> Matches:
    """Each query word takes its best match in a unit: the same stem, a kindred word, or the nearest vector."""
    rows = index.rows(numbers)
    cosines = (rows["vector"].astype(np.float32) @ np.vstack([query.vector, query.vectors]).T) * rows["scale"][:, None]
    units = np.flatnonzero(rows["stem"] == 0)
    words = cosines[:, 1:] * np.array(list(map(_trust_in_vector, query.words)), np.float32)
    for terms, column, share in zip(query.terms.T, ("stem", "group"), (_SAME_STEM, _SAME_GROUP), strict=True):
        alike = np.nonzero(terms[:, None] == rows[column])[::-1]
        words[alike] += share * (1 - words[alike])
    words[units] = 0
    passages = [index.passages[number] for number in numbers]
    sizes = np.array([FIRST_SENTENCE + len(passage.sentences) for passage in passages])
    owners = np.repeat(np.arange(len(numbers)), sizes)
    starts = np.cumsum(sizes) - sizes
    found = np.maximum.reduceat(words, units)
    names_place = np.logical_or.reduceat(rows["group"] == _PLACE_TERM, units)
    for asked, word in enumerate(query.words):
        if word.is_one_place:
            found[:, asked] = _covers(word.stem, rows["stem"], units, names_place)
    with_headings = np.maximum(found, np.maximum(found[starts], found[starts + 1])[owners])
    places = np.arange(len(owners)) - starts[owners] - FIRST_SENTENCE
    is_row = places >= 0
    is_row[is_row] = [sentence.opens == "row" for passage in passages for sentence in passage.sentences]
    aside = np.array([bool(_AFTER_SALE.search("".join(passage.headings[-1:]).lower())) for passage in passages])
    aside &= not _AFTER_SALE.search(" ".join(word.group for word in query.words))
    return Matches(numbers, starts, owners, places, cosines[units, 0], found, with_headings, is_row, names_place, aside)


def _covers(place: str, stems: NDArray[np.uint32], units: Numbers, names_place: NDArray[np.bool_]) -> Vectors:
    """Spain is covered by its name, then by "the EU", "worldwide" or a list of destinations, but never by "Japan"."""
    names = (place, lexicon().regions.get(place, place), "abroad", "#destinations")
    named = np.logical_or.reduceat(stems[:, None] == np.array(list(map(stem_term, names)), np.uint32), units)
    named[:, -1] &= names_place
    covered: Vectors = (named * _COVERED).max(axis=1)
    return covered


def lack(found: Vectors) -> Vectors:
    """From zero to one, how far each match is from counting as found."""
    missing: Vectors = ((_FOUND - found) / (_FOUND - _MISSING)).clip(0, 1)
    return missing


def _trust_in_vector(word: Word) -> float:
    """A fact is stated or it is not. A phrase's vector is near that of either half, so it proves little."""
    return 0 if word.is_fact else 0.7 if len(word.span) > 1 else 1
