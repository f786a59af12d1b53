"""Reads a PDF, working out its paragraphs, headings and tables from where the lines are drawn."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles

from rag.readers.blocks import Block, UnreadableDocument, table_blocks
from rag.readers.pdf_lines import BROKEN_WORD, MARKER, TextLine, read_lines
from rag.readers.pdf_tables import grid, table_length

_MARGIN = 0.12  # of a page's height
_LARGER = 1.12
_PARAGRAPH_GAP = 1.25


def pdf_blocks(path: Path) -> list[Block]:
    lines = _without_running_headers(read_lines(path))
    if not lines:
        raise UnreadableDocument("it holds no text, so it is probably scanned; run it through OCR or export it again")
    layout = _Layout(lines)
    blocks: list[Block] = []
    prose = start = 0
    while start < len(lines):
        if length := table_length(lines, start):
            table = lines[start : start + length]
            blocks += map(layout.block, layout.paragraphs(lines[prose:start]))
            rows = table_blocks(grid(table), headed=table[0].all_bold)
            blocks += [replace(row, pages=(table[0].page, table[-1].page)) for row in rows]
            prose = start + length
        start += length or 1
    return blocks + list(map(layout.block, layout.paragraphs(lines[prose:])))


def _without_running_headers(lines: list[TextLine]) -> list[TextLine]:
    def pattern(line: TextLine) -> tuple[str, int]:
        return re.sub(r"\d+", "#", line.text.lower()), round(line.height_on_page * 50)

    outer = {line for line in lines if not _MARGIN < line.height_on_page < 1 - _MARGIN}
    seen = Counter(map(pattern, outer))
    often = max(2, len({line.page for line in lines}) * 0.4)
    running = {
        line for line in outer if seen[pattern(line)] >= often or re.fullmatch(r"(page )?#( of #)?", pattern(line)[0])
    }
    return [line for line in lines if line not in running]


class _Layout:
    """What is usual in one document, against which a line stands out."""

    def __init__(self, lines: list[TextLine]) -> None:
        self._size = median(line.size for line in lines for _ in range(len(line.text) // 20 + 1))
        self._left = min(line.left for line in lines)
        gaps = [above.bottom - line.bottom for above, line in pairwise(lines) if above.bottom - line.bottom > 1]
        self._leading = quantiles(gaps, n=5)[0] if len(gaps) > 1 else self._size
        self._width = max(line.right - line.left for line in lines if not line.has_cells or line is lines[0])
        larger = {round(line.size) for line in lines if line.size > self._size * _LARGER}
        self._levels = {size: min(rank, 6) for rank, size in enumerate(sorted(larger, reverse=True), 1)}

    def paragraphs(self, lines: list[TextLine]) -> Iterator[list[TextLine]]:
        paragraph = lines[:1]
        for above, line in pairwise(lines):
            if not self._continues(above, line):
                yield paragraph
                paragraph = []
            paragraph.append(line)
        if paragraph:
            yield paragraph

    def block(self, lines: list[TextLine]) -> Block:
        first = lines[0]
        text = " ".join(line.text for line in lines).replace(f"{BROKEN_WORD} ", "-").replace(BROKEN_WORD, "-")
        pages = (first.page, lines[-1].page)
        if (level := self._levels.get(round(first.size))) and len(lines) <= 2:
            return Block(text, "heading", level, pages=pages)
        bold = text if all(line.all_bold for line in lines) else first.bold
        indented = self._size < first.left - self._left < self._size * 5 and not first.all_bold
        return Block(text, "item" if indented else "paragraph", bold=bold, pages=pages)

    def _continues(self, above: TextLine, line: TextLine) -> bool:
        finished = above.text.endswith((".", ":", ";", "?", "!", "; and", "; or"))
        if MARKER.match(line.text) and (finished or above.all_bold or not line.text[0].isdigit()):
            return False
        gap = above.bottom - line.bottom
        filled = above.right - above.left > self._width * 0.75
        if line.text[0].islower() and not finished and (filled or gap < self._leading * _PARAGRAPH_GAP):
            return True
        if max(above.size, line.size) > min(above.size, line.size) * _LARGER or above.all_bold != line.all_bold:
            return False
        if line.page != above.page or gap < 0:
            return filled and not finished
        return filled and gap < self._leading * _PARAGRAPH_GAP * max(1, line.size / self._size)
