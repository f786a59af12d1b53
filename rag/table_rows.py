"""Says a table's row as a sentence, and finds the row of a size chart that holds a measurement."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from llm.encoder import Vectors
from rag.search.words import terms_in

_NUMBER = r"\d{1,4}(?:\.\d{1,2})?"
_FEET = re.compile(r"\b([2-7]) ?(?:['’′]|f(?:ee|oo)?t)\s?(\d{1,2}\b)?")
_UNIT = re.compile(r"(?<![a-z])(?:(cm|centim)|(mm)\b|(kg|kilo)|(lb|pound)|(inch|in\b))|(?<=\d)([\"”″])", re.I)
_UNITS = (("length", 1), ("length", 0.1), ("weight", 1), ("weight", 0.4536), ("length", 2.54), ("length", 2.54))
_NEAR_ENOUGH = 0.08  # of the figure
_LONGEST_CODE = 4
_ALIKE = 0.4  # as "bust" is to "chest"


def cells_of(row: str) -> list[tuple[str, str]]:
    """Each cell's column and value. The column is empty where the table names none."""
    cells = (cell.partition(": ") for cell in row.split("; "))
    return [(name, value) if value else ("", name) for name, _, value in cells]


def as_sentence(row: str) -> str:
    (column, subject), *facts = cells_of(row)
    if not facts or not all(name for name, _ in facts):
        return row
    needs_its_column = column and (len(subject) < 2 or not subject[0].isalpha() or "size" in column.lower())
    *said, last = (f"{_lowered(name)} is {value.rstrip('.')}" for name, value in facts)
    opening = f"{_lowered(column)} {subject}" if needs_its_column else subject
    return f"For {opening}, {', '.join(said)}{' and ' if said else ''}{last}."


def _lowered(name: str) -> str:
    first = name.partition(" ")[0]
    return name[0].lower() + name[1:] if len(first) > 2 and first[1:].islower() else name


def rows_named(text: str, rows: Sequence[str]) -> list[int]:
    """Those whose first cell is a short code in the text, such as a size."""
    words, keys = set(re.findall(r"(?<![\w'’])\w+", text.casefold())), (cells_of(row)[0][1] for row in rows)
    codes = {at: key.casefold() for at, key in enumerate(keys) if key.isupper() and len(key) <= _LONGEST_CODE}
    named = [at for at, code in codes.items() if code in words]
    return named if len(codes) > 2 else []  # one "US" among countries may be only a word


@dataclass(frozen=True)
class _Cell:
    row: int
    names: tuple[str, str]
    """Its column and its row, since a chart may run either way."""
    value: str


def rows_holding(measure: str, part: str, rows: Sequence[str], vector: Callable[[str], Vectors]) -> list[int]:
    """The rows whose cell for `part` holds the figure, or else those just on either side of it."""
    cells = [
        _Cell(place, (name, cells_of(row)[0][1] if at else ""), value)
        for place, row in enumerate(rows)
        for at, (name, value) in enumerate(cells_of(row))
        if _figures(value)
    ]
    if not (cells and (figures := _figures(measure))):
        return []
    gaps: dict[int, float] = {}
    for cell in _named(f"{part} {measure}", part, cells, vector):
        for wanted in _in_units_of(cell, measure, figures[0]):
            low, high = min(held := _figures(cell.value.partition("(")[0]) or _figures(cell.value)), max(held)
            if abs(gap := min(max(wanted, low), high) - wanted) <= wanted * _NEAR_ENOUGH:
                gaps[cell.row] = min(gap, gaps.get(cell.row, gap), key=abs)
    sides = ([row for row, gap in gaps.items() if gap * sign > 0] for sign in (-1, 1))
    beside = [min(side, key=lambda row: abs(gaps[row])) for side in sides if side]
    return [row for row, gap in gaps.items() if gap == 0] or beside


def _named(words: str, part: str, cells: list[_Cell], vector: Callable[[str], Vectors]) -> list[_Cell]:
    """Those whose column or row has the part's name, or the nearest to it. With no part, those in the same unit."""
    names = {name for cell in cells for name in cell.names if name and not _figures(name)}
    said = set(terms_in(part or _UNIT.sub("", words)))
    scores = {name: float(len(said & set(terms_in(name)))) for name in names}
    if part and not any(scores.values()):
        likeness = {name: float(vector(part) @ vector(_UNIT.sub("", name).strip(" ()"))) for name in names}
        scores = {name: score for name, score in likeness.items() if score >= _ALIKE}
    best = max(scores.values(), default=0)
    return [cell for cell in cells if any(scores.get(name) == best for name in cell.names)]


def _in_units_of(cell: _Cell, measure: str, figure: float) -> list[float]:
    """A chart that names no unit may be in either."""
    given, used = _unit(measure), _unit(cell.value.partition("(")[0]) or _unit(" ".join(cell.names))
    if given is None:
        return [figure]
    scales = {scale for kind, scale in ([used] if used else _UNITS) if kind == given[0] and (used or scale > 0.1)}
    return [round(figure * given[1] / scale, 1) for scale in scales]


def _unit(text: str) -> tuple[str, float] | None:
    found = _UNIT.search(text)
    return _UNITS[-1] if _FEET.search(text) else _UNITS[(found.lastindex or 1) - 1] if found else None


def _figures(text: str) -> list[float]:
    """The one or two that it starts with. Feet count as inches."""
    feet = [12 * float(whole) + float(inches or 0) for whole, inches in _FEET.findall(text)]
    halves = re.sub(r" ?(?:½|1/2\b)", ".5", text)
    return (feet or [float(figure) for figure in re.findall(_NUMBER, halves)])[:2]
