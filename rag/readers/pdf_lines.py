"""A PDF's lines of text in reading order, with their places and type."""

import ctypes
import re
import threading
from collections.abc import Iterator
from itertools import pairwise, takewhile
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium

from rag.readers.blocks import UnreadableDocument, tidy
from rag.readers.pdf_columns import CELL_GAP, Word, in_reading_order

BROKEN_WORD = "\x02"  # what PDFium puts for a hyphen at the end of a line
MARKER = re.compile(r"(\d+(\.\d+)+\.?|\d{1,2}[.)]|\(?[a-z][.)]|\([ivx]+\)|[•●▪◦\uf0b7–-])(\s|$)")

_MOST_PAGES = 1000
PDFIUM = threading.Lock()  # the library is not thread-safe, even across documents


class TextLine:
    """`bold` is the part of `text` that opens it in bold. `has_cells` says that a wide gap cuts it."""

    def __init__(self, words: list[Word], page: int, page_height: float) -> None:
        self.words = words
        self.page = page
        self.text = " ".join(word.text for word in words)
        self.bold = " ".join(word.text for word in takewhile(lambda word: word.bold, words))
        self.all_bold = self.bold == self.text
        self.left, self.right = words[0].left, words[-1].right
        self.bottom, self.size = words[-1].bottom, words[-1].size
        self.height_on_page = self.bottom / page_height
        spaced = words[1:] if MARKER.fullmatch(words[0].text) else words
        self.has_cells = any(word.left - before.right > word.size * CELL_GAP for before, word in pairwise(spaced))


def read_lines(path: Path) -> list[TextLine]:
    with PDFIUM:
        try:
            document = pypdfium2.PdfDocument(path)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                raise UnreadableDocument("it is encrypted; save a copy without a password") from None
            raise
        with document:
            if len(document) > _MOST_PAGES:
                raise UnreadableDocument(f"it is too large, with more than {_MOST_PAGES} pages; split it")
            return [line for index in range(len(document)) for line in _page_lines(document[index], index + 1)]


def _page_lines(page: pypdfium2.PdfPage, number: int) -> list[TextLine]:
    width, height = page.get_size()
    words = list(_words(page.get_textpage()))
    page.close()
    return [TextLine(run, number, height) for run in in_reading_order(words, width)]


def _words(page: pypdfium2.PdfTextPage) -> Iterator[Word]:
    characters = "".join(chr(pdfium.FPDFText_GetUnicode(page, index)) for index in range(page.count_chars()))
    font = ctypes.create_string_buffer(128)
    for word in re.finditer(rf"[^\s\ud800-\udfff{BROKEN_WORD}]+{BROKEN_WORD}?", characters):
        left, bottom, _, top = page.get_charbox(word.start(), loose=True)
        right = page.get_charbox(word.end() - 1, loose=True)[2]
        pdfium.FPDFText_GetFontInfo(page, word.start(), font, len(font), None)
        if text := tidy(word[0]):
            yield Word(text, left, right, bottom, top - bottom, bool(re.search(rb"(?i)bold|black|heavy", font.value)))
