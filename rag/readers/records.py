"""Reads files that hold many short records: questions and answers in a sheet, and articles in JSON."""

import json
from pathlib import Path

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from config.tables import MOST_TITLE_ROWS, Layout, read_cells, read_grid
from rag.readers.blocks import Article, Unreadable, table_blocks, tidy
from rag.readers.markdown import markdown_blocks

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
        return Article(markdown_blocks(self.content), tuple(filter(None, headings)), tuple(map(tidy, tags)), url)


def csv_articles(path: Path) -> list[Article]:
    try:
        return _sheet(list(read_cells(path)))
    except ValueError as error:
        raise Unreadable(str(error)) from None


def xlsx_articles(path: Path) -> list[Article]:
    from openpyxl import load_workbook  # slow to import

    articles = []
    with path.open("rb") as file:
        for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # the stated size may be a million empty rows
                grid = [["" if cell is None else str(cell) for cell in row] for row in sheet.values]
                articles += _sheet(grid, sheet.title)
    return articles


def json_articles(text: str, one_a_line: bool) -> list[Article]:
    try:
        content = [json.loads(line) for line in text.split("\n") if line.strip()] if one_a_line else json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(f"it is corrupt JSON: {error}") from None
    if isinstance(content, dict):  # one article, or a list under a key such as `articles`
        lists = (value for value in content.values() if isinstance(value, list))
        content = next((value for value in lists if value and isinstance(value[0], dict)), [content])
    if not isinstance(content, list):
        raise Unreadable("it should hold a list of articles, each with `title` and `content`")
    return [_article(record, number) for number, record in enumerate(content, 1)]


def _article(record: object, number: int) -> Article:
    if not isinstance(record, dict):
        raise Unreadable(f"article {number} should be an object with `title` and `content`")
    try:
        return _Record.model_validate({key.strip().lower(): value for key, value in record.items()}).article()
    except ValidationError as error:
        problem = error.errors()[0]
        raise Unreadable(f"article {number}: `{problem['loc'][0]}`: {problem['msg'].lower()}") from None


def _sheet(grid: list[list[str]], *headings: str) -> list[Article]:
    if any(map(_CUSTOMERS.places, grid[:MOST_TITLE_ROWS])):
        raise Unreadable("it lists your customers or their orders, which shoppers must never be quoted")
    if (rows := read_grid(grid, _QUESTIONS)) is not None:
        return [_Record.model_validate(row.cells).article() for row in rows if row["answer"]]
    return [Article(list(table_blocks([list(map(tidy, row)) for row in grid])), headings)]
