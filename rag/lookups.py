"""Tells which rows of a table a question is about."""

import re

import numpy as np

from rag.index import Index
from rag.lexicon import lexicon, stem
from rag.matching import KINDRED, Matches
from rag.query import Query
from rag.words import spellings

_FIGURE = re.compile(r"\d{1,6}(?:\.\d{1,3})?")
_NEAR_ENOUGH = 0.08  # of the figure
_UNITS = frozenset({"inch", "size"})


def nearest_rows(query: Query, index: Index, matches: Matches) -> list[int]:
    """The units of the row whose cell holds the figure, or else of those on either side: "size for a 42 inch chest"."""
    if not (figure := _FIGURE.search(query.text)):
        return []
    wanted = float(figure[0])
    asked = {word.group for word in query.words} - _UNITS
    gaps: dict[int, float] = {}
    for unit in np.flatnonzero(matches.is_row).tolist():
        number, place = matches.sentence(unit)
        values = _values(index.passages[number].sentences[place].text, asked)
        if values and not is_another_variant(query, index, matches, unit):
            gap = min(max(wanted, min(values)), max(values)) - wanted
            if abs(gap) <= wanted * _NEAR_ENOUGH:
                gaps[unit] = gap
    if holding := [unit for unit, gap in gaps.items() if gap == 0]:
        return holding
    sides = ([unit for unit, gap in gaps.items() if gap * sign > 0] for sign in (1, -1))
    return [min(side, key=lambda unit: abs(gaps[unit])) for side in sides if side]


def is_another_variant(query: Query, index: Index, matches: Matches, unit: int) -> bool:
    """An adult's row is no answer about a child's size, nor Japan's about Brazil, however alike the two read."""
    if not matches.is_row[unit]:
        return False
    places = matches.words[unit][[word.is_one_place for word in query.words]]
    sizes = matches.with_headings[unit][[word.group in lexicon().variants for word in query.words]]
    in_chart = "siz" in index.passages[matches.sentence(unit)[0]].with_headings.lower()
    elsewhere = matches.names_place[unit] and places.size and places.max() < KINDRED
    return bool(elsewhere or (in_chart and (sizes < KINDRED).any()))


def _values(row: str, asked: set[str]) -> list[float]:
    """The figure or range in the first column that the question names."""
    for cell in row.split("; "):
        column, _, value = cell.partition(": ")
        if any(lexicon().groups.get(word, word) in asked for word in map(stem, spellings(column))):
            return [float(figure) for figure in _FIGURE.findall(value.partition("(")[0])[:2]]
    return []
