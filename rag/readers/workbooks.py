"""A workbook's visible sheets and columns, with each cell as Excel shows it."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from rag.readers.cell_formats import shown

_MERGED = re.compile(rb"<(?:\w+:)?mergeCell\s+ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")
_HIDDEN_COLUMNS = re.compile(rb"""<(?:\w+:)?col(?=[^<>]* hidden=["'][1t])(?=[^<>]* min=.(\d+))(?=[^<>]* max=.(\d+))""")


def sheets(path: Path) -> Iterator[tuple[str, list[list[str]]]]:
    with path.open("rb") as file:
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                yield sheet.title, _grid(sheet)


def _grid(sheet: Any) -> list[list[str]]:
    """A merged cell is repeated in each place that it covers."""
    sheet.reset_dimensions()  # the stated size may be a million empty rows
    grid = [["" if cell.value is None else shown(cell.value, cell.number_format) for cell in row] for row in sheet.rows]
    width = max((at for row in grid for at, cell in enumerate(row, 1) if cell), default=0)
    grid = [(row + [""] * width)[:width] if any(row) else [] for row in grid]
    # openpyxl lists merged cells only after making an object for each place, and a merged column has a million.
    with sheet._get_source() as source:
        markup = source.read()
    for area in (CellRange(area.decode()) for area in _MERGED.findall(markup)):
        rows, columns = grid[area.min_row - 1 : area.max_row], slice(area.min_col - 1, area.max_col)
        if rows and (first := rows[0][columns]):
            for row in filter(None, rows):
                row[columns] = first[:1] * len(first)
    hidden = {
        at for first, last in _HIDDEN_COLUMNS.findall(markup) for at in range(int(first), min(int(last), width) + 1)
    }
    return [[cell for at, cell in enumerate(row, 1) if at not in hidden] for row in grid]
