"""Rebuilds a table from lines of a PDF, by where the words stand."""

import re
from bisect import bisect
from itertools import groupby, islice, pairwise, takewhile

from rag.readers.pdf_lines import MARKER, TextLine

# These are shares of the height of the type.
_GUTTER = 0.45
_WRAPPED_LINE = 1.25
_NEXT_ROW = 3
_ALIGNED = 0.02

_FIGURE = re.compile(r"[$€£¥₹]?\d[\d.,]* ?[%€]?")


def table_length(lines: list[TextLine], start: int) -> int:
    """How many lines from `start` on make a table, counting those that only carry on a wrapped cell."""
    end = start
    while end < len(lines) and (lines[end].has_cells or (end > start and _is_wrapped(lines, start, end))):
        end += 1
    spaced = end - start if sum(line.has_cells for line in lines[start:end]) > 1 else 0
    return max(spaced, _aligned_length(lines, start))


def _aligned_length(lines: list[TextLine], start: int) -> int:
    """A browser leaves no more than a space after a column's widest cell, so only alignment shows such a table."""
    if not lines[start].all_bold or MARKER.match(lines[start].text):
        return 0
    header, rows = lines[start], list[TextLine]()
    edges = [word.left for line in lines[start + 1 : start + 2] for word in line.words[1:]]
    for above, line in pairwise(islice(lines, start, None)):
        edges = [edge for edge in edges if _starts_a_word(line, edge) and _gap_at(header, edge)]
        if not edges or not _is_near(above, line) or MARKER.match(line.text):
            break
        rows.append(line)
    return 1 + len(rows) if _column_edges([header, *rows]) else 0


def _column_edges(lines: list[TextLine]) -> list[float]:
    """Where every row starts a word, between two of the header's. In prose, no line has a wide gap there."""
    header, *rows = lines
    starts = [word.left for word in rows[0].words[1:]] if len(rows) > 1 else []
    shared = (edge for edge in starts if _gap_at(header, edge) and all(_starts_a_word(row, edge) for row in rows))
    wide = (edge for edge in shared if any(_gap_at(line, edge) > line.size * _GUTTER for line in lines))
    # Like cells, as "3 days" over "5 days", line up inside too. The header says how many columns there are.
    under_one_gap = groupby(wide, lambda edge: sum(word.right < edge for word in header.words))
    return [max(edges, key=lambda edge: sum(_gap_at(row, edge) for row in rows)) for _, edges in under_one_gap]


def _starts_a_word(line: TextLine, edge: float) -> bool:
    return any(abs(word.left - edge) < word.size * _ALIGNED for word in line.words[1:])


def _gap_at(line: TextLine, edge: float) -> float:
    """The width of the space between two words in which `edge` lies, or zero."""
    gaps = ((before.right, word.left) for before, word in pairwise(line.words))
    return next((end - start for start, end in gaps if start < edge <= end + line.size * _ALIGNED), 0)


def grid(lines: list[TextLine]) -> list[list[str]]:
    # An edge is moved a little left, to fall clear of the words that start on it.
    aligned = [edge - lines[0].size * _ALIGNED * 2 for edge in _column_edges(lines)]
    gutters = max(_gutters(lines), aligned, key=len)
    padded = not all(_is_close_below(above, line) for above, line in pairwise(lines))
    rows: list[list[str]] = []
    lowest: dict[int, TextLine] = {}  # for each column that the last row fills
    for above, line in zip([None, *lines], lines, strict=False):
        cells = [""] * (len(gutters) + 1)
        for word in line.words:
            column = bisect(gutters, word.left)
            cells[column] = f"{cells[column]} {word.text}".lstrip()
        unfinished = rows and not (all(cells) and all(rows[-1]))
        carries_on = not cells[0] or cells[0][0].islower() or (padded and unfinished)
        filled = [column for column, cell in enumerate(cells) if cell]
        second_value = any(
            not _is_close_below(lowest[at], line) or (_FIGURE.fullmatch(rows[-1][at]) and _FIGURE.fullmatch(cells[at]))
            for at in filled
            if at in lowest
        )
        if above and _is_close_below(above, line) and carries_on and not second_value:
            rows[-1] = [f"{cell} {more}".strip() for cell, more in zip(rows[-1], cells, strict=True)]
        else:
            rows.append(cells)
            lowest = {}
        lowest |= dict.fromkeys(filled, line)
    return rows


def _gutters(lines: list[TextLine]) -> list[float]:
    """The middle of each upright strip that no line writes in."""
    words = sorted((word for line in lines for word in line.words), key=lambda word: word.left)
    gutters, reach = [], words[0].right
    for word in words:
        if word.left - reach > word.size * _GUTTER:
            gutters.append((word.left + reach) / 2)
        reach = max(reach, word.right)
    return gutters


def _is_wrapped(lines: list[TextLine], start: int, at: int) -> bool:
    """Whether a line is part of one cell. A tall cell begins above its neighbours where these are centred."""
    above, line = lines[at - 1 : at + 1]
    below = takewhile(lambda pair: _is_close_below(*pair), pairwise(islice(lines, at, None)))
    opens_row = _is_near(above, line) and not line.all_bold and any(lower.has_cells for _, lower in below)
    if not (opens_row or _is_close_below(above, line)):
        return False
    return not any(line.left < gutter < line.right for gutter in _gutters(lines[start:at]))


def _is_near(above: TextLine, line: TextLine) -> bool:
    return above.page == line.page and above.bottom - line.bottom < line.size * _NEXT_ROW


def _is_close_below(above: TextLine, line: TextLine) -> bool:
    return above.page == line.page and above.bottom - line.bottom < line.size * _WRAPPED_LINE
