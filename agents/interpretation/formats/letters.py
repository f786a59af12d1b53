"""Tells what a letter says from its greeting, signature and small print, by their layout. In doubt, words are kept."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from agents.interpretation.word_lists import Table, phrases_in, table, words_of
from agents.replies.texts import codes

_MOST_LINES_OF_SIGNATURE = 60
_MOST_WORDS = 4  # of a name, a sign-off, or whoever is greeted
_SMALL_PRINT_WORDS = 12
_SHORTEST_NICKNAME = 3
_LONGEST_LINE = 100
_CLAUSE_END = re.compile(r"(?<=[.!?,])\s+|\s+[-–—]\s*")
_POSTSCRIPT = re.compile(r"(p\.? ?){1,2}s\b[.:,\s-]*", re.IGNORECASE)
_CONTACT = re.compile(r"\S*(@|://|www\.)\S*")


@dataclass(frozen=True)
class Trimmed:
    text: str
    signature: list[str]
    """Every line from the sign-off down. What the next letter repeats of them is no part of it."""


def trimmed(text: str, names: Sequence[str], signed_before: Sequence[str] | None) -> Trimmed:
    """`names` are the writer's, as in the From line. `signed_before` is None for their first letter."""
    is_first, signed_before = signed_before is None, signed_before or ()
    lines = [line.strip() for line in text.strip().split("\n")]
    if len(lines) > 1 and _is_greeting(lines[0]):
        lines = "\n".join(lines[1:]).strip().split("\n")
    own = [word for name in names for word in words_of(" ".join(reversed(name.split(",")))) if word.isalpha()]
    first = max(1, len(lines) - _MOST_LINES_OF_SIGNATURE)
    start = next((at for at in range(first, len(lines)) if _signs(lines, at, own, signed_before)), len(lines))
    body, below = "\n".join(lines[:start]).strip(), lines[start:]
    added = _afterthoughts([line for line in below if not line or line not in signed_before], is_first)
    return Trimmed("\n\n".join([_unsigned(body, own), *added]), list(filter(None, below)))


@cache
def _phrases(key: str) -> Table:
    return {phrase: key for language in codes() for phrase in table(language, key)}


def _after(key: str, line: str) -> list[str] | None:
    """The words that follow its opening phrases of this kind. None if it opens with none."""
    parts = list(phrases_in([word for word in words_of(line[:_LONGEST_LINE]) if word.isalnum()], _phrases(key)))
    opening = next((at for at, (_, meaning) in enumerate(parts) if not meaning), len(parts))
    return " ".join(words for words, _ in parts[opening:]).split() if opening else None


def _is_greeting(line: str) -> bool:
    greeted = _after("greetings", line)
    if greeted is None or len(greeted) > _MOST_WORDS or re.search(r"[\d?]|[,.!:-] +[a-z]", line):
        return False
    return not greeted or line.endswith((",", ":")) or (line.rstrip("!.").istitle() and ", " not in line)


def _is_name(words: Sequence[str], own: Sequence[str]) -> bool:
    """The writer's, in full, cut short or as an initial."""
    if not own or not 0 < len(words) <= _MOST_WORDS or not all(map(str.isalpha, words)):
        return False
    names = own if len(words) > 1 else own[:1]  # a surname alone may be a colour or a size
    known = [word in names or (len(word) >= _SHORTEST_NICKNAME and own[0].startswith(word)) for word in words]
    return any(known) and all(fits or len(word) == 1 for word, fits in zip(words, known, strict=True))


def _is_signed(line: str, own: Sequence[str]) -> bool:
    """A sign-off, the writer's name, or both."""
    rest = _after("sign_offs", line)
    return rest == [] or _is_name(rest or [word for word in words_of(line) if word.isalnum()], own)


def _signs(lines: Sequence[str], at: int, own: Sequence[str], signed_before: Sequence[str]) -> bool:
    line = lines[at]
    if not line or len(line) > _LONGEST_LINE or "?" in line:
        return False
    following = next(filter(None, lines[at + 1 :]), "")
    if (rest := _after("sign_offs", line)) is not None:
        by_another_name = len(rest) <= 2 and line.partition(",")[2].istitle()
        return _is_signed(line, own) or by_another_name
    if line in ("--", "—") or (line.endswith(",") and not lines[at - 1] and _is_signed(following, own)):
        return len(line.split()) <= _MOST_WORDS and not any(map(str.isdecimal, line))
    # A name also heads an address that the line above has announced.
    above = next(filter(None, reversed(lines[:at])), "")
    announced = following and (above.endswith(":") or _after("leading_on", above.split()[-1]) is not None)
    return not announced and (line in signed_before[:2] or _is_signed(re.split(r"[,|(]", line)[0], own))


def _unsigned(body: str, own: Sequence[str]) -> str:
    """Without the "Thanks, Sam" that ends its last line."""
    cuts = [cut for cut in _CLAUSE_END.finditer(body, max(0, len(body) - _LONGEST_LINE)) if cut.start()]
    signed = (cut for cut in cuts if _is_signed(body[cut.end() :], own) and "?" not in body[cut.end() :])
    return next((body[: cut.start()] for cut in signed), body)


def _afterthoughts(lines: Sequence[str], is_first: bool) -> Iterator[str]:
    """The sentences below a sign-off that are the writer's own, and no title, address or small print."""
    above = 0
    for paragraph in "\n".join(lines).split("\n\n"):
        if postscript := re.search(rf"^{_POSTSCRIPT.pattern}", paragraph, re.IGNORECASE | re.MULTILINE):
            yield paragraph[postscript.end() :]
            continue
        rows = paragraph.split("\n")
        details = next((at for at, row in enumerate(rows) if _is_prose(row)), len(rows))
        prose, above = "\n".join(rows[details:]), above + details
        words = words_of(prose)
        is_personal = "?" in words or any((word,) in _phrases("first_person") for word in words)
        is_motto = is_first and above > 2  # in a later letter, it might be a condition on a yes
        if prose and (is_personal or (len(words) < _SMALL_PRINT_WORDS and not is_motto)):
            yield prose


def _is_prose(line: str) -> bool:
    words = [word for word in _CONTACT.sub("", line).split() if word[0].isalpha()]
    speaks = len(words) > 1 and 2 * sum(word.islower() for word in words) >= len(words)
    return (speaks and _after("sign_offs", line) != []) or line.endswith("?")
