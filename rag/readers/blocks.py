"""What every reader gives: a document as a flat run of headings, paragraphs, list items and table rows."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import accumulate, pairwise, takewhile, zip_longest
from typing import Literal

Kind = Literal["heading", "paragraph", "item", "row"]
Row = Sequence[str]


class UnreadableDocument(Exception):
    """A file or page that cannot be indexed. The message gives the cause and the fix."""


class HeadingLevel(IntEnum):
    """Headings that a document implies rank below the six that it can declare."""

    NUMBERED = 7
    EMPHASISED = 8
    QUESTION = 9


@dataclass(frozen=True, slots=True)
class Block:
    """`bold` is the part of `text` that opens it in bold. `pages` holds the first and the last."""

    text: str
    kind: Kind = "paragraph"
    level: int = 0
    bold: str = ""
    pages: tuple[int, int] | None = None


@dataclass(frozen=True, slots=True)
class Article:
    """A whole file, or one of its records. `headings` go above all of its own, and `tags` help to find it."""

    blocks: list[Block] = field(default_factory=list)
    headings: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    url: str | None = None


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFC", text)
    return " ".join(re.sub(r"[\u00ad\u200b\ufeff\ud800-\udfff\x00-\x08\x0e-\x1b]", "", text).split())


def table_blocks(grid: Sequence[Row], headed: bool = False) -> Iterator[Block]:
    """Each row as one line that names its columns, so that a cell is never quoted without them."""
    rows = [row for row in grid if any(row)]
    titles = list(takewhile(_is_title, rows))
    if 0 < len(titles) < len(rows):
        yield Block(", ".join(title[0] for title in titles), "heading", HeadingLevel.QUESTION)
        rows = rows[len(titles) :]
    header, rows = _headed(rows) if len(rows) > 1 and (headed or _has_header(rows)) else ([], rows)
    for row in rows:
        if len(row) == 2 and row[0].endswith("?"):
            yield Block(row[0], "heading", HeadingLevel.QUESTION)
            yield Block(row[1])
        elif header:
            named = zip([*header, *[""] * len(row)], row, strict=False)
            cells = (f"{name.rstrip(':')}: {cell}" if name and name != cell else cell for name, cell in named if cell)
            yield Block("; ".join(dict.fromkeys(cells)), "row")
        else:
            yield Block(": ".join(cell.rstrip(":") for cell in row if cell), "row")


def _headed(grid: list[Row]) -> tuple[Row, list[Row]]:
    """The columns' names, which may take two rows and recur on each page, and the rows that they name."""
    header, rows = grid[0], [row for row in grid[1:] if row != grid[0]]
    if len(rows) > 1 and not all(header[1:]) and all(rows[0]) and _has_figure(rows[1]) and not _has_figure(rows[0]):
        header = list(accumulate(header, _or_the_one_before))  # a merged name, saved as CSV
    shared = any(name and name == other for name, other in pairwise(header))  # as "Chest" over "in" and "cm"
    if len(rows) > 1 and (shared or (_is_units(rows[0]) and _has_figure(rows[1]))):
        header = [" ".join(dict.fromkeys(names)).strip() for names in zip_longest(header, rows.pop(0), fillvalue="")]
    return header, _with_group_labels(rows)


def _with_group_labels(rows: list[Row]) -> list[Row]:
    """A CSV or a PDF shows a merged first cell in only one of its rows. Groups show where the second cell recurs."""
    if any(len(row) < 3 or not row[1] for row in rows) or len({row[1] for row in rows}) == len(rows):
        return rows
    groups: list[dict[str, Row]] = []
    labels: list[str] = []
    for row in rows:
        if not groups or row[1] in groups[-1] or (row[0] and labels[-1]):
            groups.append({})
            labels.append("")
        groups[-1][row[1]] = row
        labels[-1] = labels[-1] or row[0]
    if not all(labels):
        return rows
    return [[label, *row[1:]] for label, group in zip(labels, groups, strict=True) for row in group.values()]


def _is_units(row: Row) -> bool:
    return not row[0] and all(re.fullmatch(r"[(\[].*[)\]]|[^\dA-Z]{0,7}|[A-Z]{3}", cell) for cell in row)


def _or_the_one_before(before: str, name: str) -> str:
    return name or before


def _has_figure(row: Row) -> bool:
    return bool(re.search(r"\d", "".join(row)))


def _is_title(row: Row) -> bool:
    return set(row) <= {row[0], ""}


def _has_header(rows: Sequence[Row]) -> bool:
    """Two columns may be labels and values instead. Then the first value looks like the others."""
    figures = [bool(re.search(r"\d", row[-1])) for row in rows]
    return len(rows[0]) > 2 or (not figures[0] and all(figures[1:]) and len(rows[0][-1].split()) <= 3)
