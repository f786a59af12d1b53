"""Reads files that hold many short records: questions and answers in a sheet, and articles in JSON."""

import json
import re
from itertools import pairwise
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from config.tables import MOST_TITLE_ROWS, Layout, check_width, read_cells, read_grid
from rag.readers.blocks import Article, UnreadableDocument, table_blocks, tidy
from rag.readers.html import read_page
from rag.readers.markdown import plain_blocks

_QUESTIONS = Layout(
    {
        "question": ["questions", "q", "faq", "query", "customer question", "title", "subject", "prompt"],
        "answer": ["answers", "a", "response", "reply", "content", "body", "resolution"],
        "category": ["topic", "section"],
        "tags": ["keywords"],
        "url": ["link"],
    },
    required=["question", "answer"],
)
_CUSTOMERS = Layout({"email": [], "purchases": ["lineitem name", "total spent"]}, required=["email", "purchases"])
_HTML = re.compile(r"</(p|div|span|a|b|i|em|strong|li|[ou]l|h[1-6]|table)>|<(p|br ?/?)>", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(N/A|(DIV/0|REF|VALUE|NUM|NULL|SPILL)!|NAME\?)")
_SENTENCE = re.compile(r"(\S+ ){2,}(\S{5,}|\S*\d)[.!]")  # not "Weight in lbs."
_STOPS = (".", "!", "?")


class _Record(BaseModel, coerce_numbers_to_str=True):
    id: str | None = None
    title: str | None = Field(None, validation_alias=AliasChoices("title", "question", "subject"))
    category: str | None = None
    tags: list[str] | str | None = None
    url: str | None = None
    content: str = Field(validation_alias=AliasChoices("content", "answer", "body", "text", "resolution"))

    def article(self) -> Article:
        headings = (tidy(self.category or ""), tidy(self.title or self.id or ""))
        tags = [self.tags] if isinstance(self.tags, str) else self.tags or []
        url = self.url if self.url and self.url.startswith(("https://", "http://")) else None
        blocks = read_page(self.content).blocks if _HTML.search(self.content) else plain_blocks(self.content)
        return Article(blocks, tuple(filter(None, headings)), tuple(map(tidy, tags)), url)


def is_tabbed(text: str) -> bool:
    """Whether a text file is a sheet, as Excel saves "Unicode Text". Lists are typed with tabs too."""
    rows = [line.split("\t") for line in re.sub(r'"[^"]*"', "quoted", text).split("\n") if line.strip()]
    if any(layout.places(row) for row in rows[:MOST_TITLE_ROWS] for layout in (_QUESTIONS, _CUSTOMERS)):
        return True
    worded = sum(bool(re.search(r"[^\W\d]{2}", row[0])) for row in rows[:2])
    return len(rows) > 1 and worded > 0 and len(rows[0]) > 1 and len(set(map(len, rows))) == 1


def csv_articles(path: Path) -> list[Article]:
    try:
        grid = list(read_cells(path))
        _check_separators(grid)
        return _sheet(grid)
    except ValueError as error:
        raise UnreadableDocument(str(error)) from None


def xlsx_articles(path: Path) -> list[Article]:
    from rag.readers.workbooks import sheets  # openpyxl is slow to import

    return [article for title, grid in sheets(path) for article in _sheet(grid, title)]


def json_articles(text: str, one_a_line: bool) -> list[Article]:
    documents = []
    for start, part in enumerate(text.split("\n") if one_a_line else [text]):
        try:
            documents += [json.loads(part)] if part.strip() else []
        except json.JSONDecodeError as error:
            place = f"line {start + error.lineno}, column {error.colno}"
            raise UnreadableDocument(f"it is corrupt JSON at {place}: {error.msg}") from None
    content = documents if one_a_line or not documents else documents[0]
    if isinstance(content, dict):  # one article, or a list under a key such as `articles`
        lists = (value for value in content.values() if isinstance(value, list))
        content = next((value for value in lists if value and isinstance(value[0], dict)), [content])
    if not isinstance(content, list):
        raise UnreadableDocument("it should hold a list of articles, each with `title` and `content`")
    return [_article(record, number) for number, record in enumerate(content, 1)]


def _article(record: object, number: int) -> Article:
    if not isinstance(record, dict):
        raise UnreadableDocument(f"article {number} should be an object with `title` and `content`")
    try:
        return _Record.model_validate({key.strip().lower(): value for key, value in record.items()}).article()
    except ValidationError as error:
        problem = error.errors()[0]
        raise UnreadableDocument(f"article {number}: `{problem['loc'][0]}`: {problem['msg'].lower()}") from None


def _sheet(grid: list[list[str]], *headings: str) -> list[Article]:
    if any(map(_CUSTOMERS.places, grid[:MOST_TITLE_ROWS])):
        raise UnreadableDocument("it lists your customers or their orders, which shoppers must never be quoted")
    grid = [["" if _FORMULA_ERROR.fullmatch(cell) else cell for cell in row] for row in grid]
    if (rows := read_grid(grid, _QUESTIONS)) is not None:
        answered = (row for row in rows if row["answer"] not in ("", row["question"]))  # not a merged banner
        return [_Record.model_validate(row.cells).article() for row in answered]
    grid = [list(map(tidy, row)) for row in grid]
    _check_header([filled for row in grid if len(filled := list(filter(None, row))) > 1])
    return [Article(list(table_blocks(grid)), headings)]


def _check_header(rows: list[list[str]]) -> None:
    """Only a label or a question, and then its answer, can do without one. No column is named by a sentence."""
    asking = [row for row in rows if any(cell.endswith("?") for cell in row)]
    plain = all(len(row) == 2 and row[0].endswith("?") for row in asking)
    questions = len(asking) > len(rows) / 2 and asking[0] is rows[0] and not plain
    sentences = len(rows) > 1 and len(rows[0]) > 2 and any(map(_SENTENCE.fullmatch, rows[0]))
    if questions or sentences:
        raise UnreadableDocument(
            "it has no header; add a first row that names the columns, such as question, answer, category"
        )


def _check_separators(grid: list[list[str]]) -> None:
    """A comma outside quotes cuts a sentence in two, and the rest lands in the next column."""
    split = [(number, row) for number, row in enumerate(grid, 1) if len(row) > 1]
    start = next((at for at, (_, row) in enumerate(split[:MOST_TITLE_ROWS]) if _QUESTIONS.places(row)), 0)
    if not split:
        return
    header = split[start][1]
    places, padded = _QUESTIONS.places(header) or {}, header[1].startswith(" ")
    labels = [places.get(name) for name in ("category", "tags", "url")]
    for number, row in split[start + 1 :]:
        check_width(number, row, len(header))
        spaced = all(cell.startswith(" ") for cell in row[1:] if cell)  # then a capital begins a cell of its own
        for at, (before, cell) in enumerate(pairwise(row) if places else ()):
            opening = re.match(r" [^\sA-Z]" if spaced else r" \S", cell)
            runs_on = not padded and opening and not (cell.endswith(" ") or "://" in cell)
            ends_it = at == places["answer"] and at + 1 in labels and cell.rstrip().endswith(_STOPS)
            in_prose = at in (places["question"], places["answer"])
            if in_prose and before.strip() and not before.rstrip().endswith(_STOPS) and (runs_on or ends_it):
                raise ValueError(
                    f"row {number} seems cut in two before `{cell.strip()[:40]}`; put quotes around the text"
                )
