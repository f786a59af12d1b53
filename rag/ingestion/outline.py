"""Finds the structure that a document shows only by its looks: titles in bold, numbered titles, questions, lists."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rag.readers.blocks import Block, HeadingLevel

_BULLET = re.compile(r"[•●▪◦·\uf0b7–*-]\s+")
_LETTERED = re.compile(r"(\(?[a-z][.)]|\([ivx]+\)|\(\d+\))\s")
_NUMBERED = re.compile(r"(?:(?:section|article|clause) )?\d{1,2}[.):]?\s+(?=[^\W\d])", re.IGNORECASE)
_FIRST_CLAUSE = re.compile(r"\d{1,2}\.1\.? [A-Z]")
_QUESTION_LABEL = re.compile(r"(?:Q|Ques|Question)\s?\d*\s?[:.)]\s*")
_ANSWER_LABEL = re.compile(r"(?:Ans|Answer|A(?=\s?\d*\s?[:.)] ))\s?\d*\s?[:.)]\s*")
_ASIDE = re.compile(r"(please )?(note|important|warning|tip|n\.?b)\b", re.IGNORECASE)
_LONGEST_TITLE = 12  # words
_LONGEST_QUESTION = 200  # characters


def outlined(blocks: list[Block]) -> list[Block]:
    parts = [part for block in blocks for part in _parts(block) if part.text]
    result: list[Block] = []
    for block, following in zip(parts, [*parts[1:], None], strict=False):
        if level := following and block.kind in ("paragraph", "item") and _implied_level(block, following):
            block = replace(block, kind="heading", level=level)
        if block.kind == "heading":
            block = replace(block, text=_without(_QUESTION_LABEL, block.text).rstrip(":* "))
        elif result and result[-1].kind == "heading":
            block = replace(block, text=_without(_ANSWER_LABEL, block.text))
        if block.kind == "paragraph" and (_BULLET.match(block.text) or _LETTERED.match(block.text)):
            block = replace(block, kind="item")
        if text := _without(_BULLET, block.text):
            result.append(replace(block, text=text))
    return result


def _parts(block: Block) -> Iterator[Block]:
    """Separates a question or a numbered title from the text that runs on after it."""
    title = block.bold
    if _QUESTION_LABEL.match(block.text) and "? " in block.text and not title.endswith("?"):
        title = block.text[: block.text.index("? ") + 1]
    rest = block.text.removeprefix(title).strip()
    numbered = _NUMBERED.match(title) and _is_short(title) and rest[:1].isupper()
    if block.kind != "heading" and rest and (title.endswith("?") or numbered):
        yield replace(block, text=title.rstrip("."), bold=title.rstrip("."), kind="paragraph")
        yield replace(block, text=rest, bold="", kind="paragraph")
    else:
        yield block


def _implied_level(block: Block, following: Block) -> int:
    text = block.text
    if len(text) < _LONGEST_QUESTION and (text.endswith("?") or _QUESTION_LABEL.match(text)):
        return HeadingLevel.QUESTION if following.kind != "heading" and ". " not in text[5:] else 0
    if not _is_short(text) or _ASIDE.match(text) or re.search(r"[,;!]$|: .*[\d@]", text):
        return 0
    emphasised = block.bold == text or (text.isupper() and len(text) > 3)
    if _NUMBERED.match(text) and (emphasised or (block.kind != "item" and not text.endswith((".", ":")))):
        return HeadingLevel.NUMBERED
    if text.endswith("."):
        return 0
    if block.kind == "item" and _FIRST_CLAUSE.match(following.text):  # Markdown took "2. Payment" for a list
        return HeadingLevel.NUMBERED
    return HeadingLevel.EMPHASISED if emphasised or _is_plain_title(block, following) else 0


def _is_plain_title(block: Block, following: Block) -> bool:
    """A few words on a line of their own above a sentence or a table, as in a text file."""
    words = block.text.split()
    if block.kind != "paragraph" or len(words) > 5 or not words[0][0].isupper() or re.search(r"[\d@,]", block.text):
        return False
    if ":" in block.text:  # only capitals tell a title from the start of a sentence
        return len(words) > 1 and all(word != word.lower() for word in words if len(word) > 3) and "." in following.text
    return following.kind == "row" or (following.kind != "heading" and following.text.endswith((".", "!", ":", "?")))


def _is_short(text: str) -> bool:
    return len(text.split()) <= _LONGEST_TITLE


def _without(label: re.Pattern[str], text: str) -> str:
    found = label.match(text)
    return text[found.end() :] if found else text
