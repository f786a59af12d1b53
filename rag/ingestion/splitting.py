"""Cuts an article into passages along its structure: by heading and clause, and only then by length."""

import re
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, pairwise

from llm.english import sentences
from llm.languages import ENGLISH, written_in
from rag.answers.excerpts import leans_back
from rag.ingestion.outline import outlined
from rag.passages import Passage, Sentence
from rag.readers.blocks import Article, Block

Distrust = Callable[[str], bool]

_PASSAGE_LENGTH = 700
_LONGEST_RUN = 900
_LONGEST_SENTENCE = 600
_SHORTEST_CLAUSE = 120
_SAMPLED = 5  # passages, which tell a file's language
_CLAUSE = re.compile(r"(\d{1,2}(?:\.\d{1,2}){1,3}|\d{1,2}(?=[.)]))[.)]?\s+(?=[A-ZÀ-Ý“«„¿\"'(])")


@dataclass
class _Section:
    headings: tuple[str, ...]
    clause: str = ""
    blocks: list[Block] = field(default_factory=list)


def split(source: str, articles: list[Article], distrust: Distrust, usual: str = ENGLISH) -> list[Passage]:
    """A passage that repeats an earlier one of the same file is left out. `usual` is the brand's language."""
    passages: dict[tuple[tuple[str, ...], str], Passage] = {}
    for article in articles:
        for section in _sections(outlined(article.blocks), article.headings):
            headings = tuple(heading for heading in dict.fromkeys(section.headings) if not distrust(heading))
            tags = tuple(tag for tag in article.tags if not distrust(tag))
            for packed, pages in _packed(section.blocks, distrust):
                passage = Passage(source, headings, tuple(packed), _place(section.clause, pages), tags, article.url)
                passages.setdefault((headings[-1:], passage.text), passage)
    usual = written_in(" ".join(each.text for each in islice(passages.values(), _SAMPLED)), usual)
    return [replace(each, language=written_in(each.text, usual)) for each in passages.values()]


def _sections(blocks: list[Block], above: tuple[str, ...]) -> list[_Section]:
    sections = [_Section(above)]
    path: list[Block] = []
    for block, following in pairwise([*blocks, Block("", "heading")]):
        if block.kind == "heading":
            path = [heading for heading in path if heading.level < block.level]
            heads_nothing = following.kind == "heading" and following.level <= block.level
            if heads_nothing and re.search(r"\d|[.!]$", block.text[3:]):  # a statement set in large type
                sections[-1].blocks.append(Block(block.text, pages=block.pages))
            path.append(block)
            sections.append(_Section((*above, *(heading.text for heading in path))))
            continue
        if (clause := _CLAUSE.match(block.text)) and ("." in clause[1] or _is_long_paragraph(block)):
            sections.append(_Section(sections[-1].headings, clause[1]))
            block = Block(block.text[clause.end() :], pages=block.pages)
        sections[-1].blocks.append(block)
    return sections


def _is_long_paragraph(block: Block) -> bool:
    """A plain number starts a clause only on one of these. Otherwise it counts the steps of a list."""
    return block.kind == "paragraph" and len(block.text) > _SHORTEST_CLAUSE


def _packed(blocks: list[Block], distrust: Distrust) -> Iterator[tuple[list[Sentence], list[int]]]:
    """Whole paragraphs while they fit. A list that is cut repeats the line that introduced it."""
    passage: list[Sentence] = []
    pages: list[int] = []
    lead_in: list[Sentence] = []
    for block in blocks:
        if block.kind == "paragraph":
            lead_in = []
        for part in _parts(block, distrust):
            if passage != lead_in and passage and _length(passage) + _length(part) > _PASSAGE_LENGTH:
                ends_on_lead_in = passage[-1:] == lead_in
                yield passage[:-1] if ends_on_lead_in else passage, pages
                passage, pages = list(lead_in), []
            passage += part
            pages += block.pages or ()
        if block.kind == "paragraph" and passage and passage[-1].text.endswith(":"):
            lead_in = passage[-1:]
    if passage:
        yield passage, pages


def _parts(block: Block, distrust: Distrust) -> Iterator[list[Sentence]]:
    """A paragraph's sentences, in runs of about equal length if it is too long for one passage.

    A run goes on past its share rather than leave the next to open with "This means".
    """
    whole_row = block.kind == "row" and len(block.text) <= _PASSAGE_LENGTH
    trusted = [text for text in ([block.text] if whole_row else _clauses(block.text)) if not distrust(text)]
    opens = "paragraph" if block.kind == "heading" else block.kind
    target = len(block.text) / (len(block.text) // _PASSAGE_LENGTH + 1)
    part: list[Sentence] = []
    for number, text in enumerate(trusted):
        if part and _length(part) + len(text) / 2 > (_LONGEST_RUN if leans_back(text) else target):
            yield part
            part = []
        part.append(Sentence(text, None if number else opens))
    if part:
        yield part


def _clauses(text: str) -> Iterator[str]:
    """Its sentences, with any that is too long to quote cut into clauses."""
    for sentence in sentences(text):
        for clause in re.split(r"(?<=;) ", sentence) if len(sentence) > _LONGEST_SENTENCE else [sentence]:
            yield from textwrap.wrap(clause, _PASSAGE_LENGTH, break_on_hyphens=False)


def _length(run: list[Sentence]) -> int:
    return sum(len(sentence.text) + 1 for sentence in run)


def _place(clause: str, pages: list[int]) -> str:
    parts = [f"clause {clause}"] if clause else []
    if pages:
        parts.append(f"page {pages[0]}" if pages[0] == pages[-1] else f"pages {pages[0]}-{pages[-1]}")
    return ", ".join(parts)
