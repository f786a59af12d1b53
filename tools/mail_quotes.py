"""Tells what a mail's writer added from what their program quoted. In doubt, the words are kept."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise

import quotequail

_SEARCHED_LINES = 1000
_SEARCHED_WIDTH = 300
_LONGEST_PARAGRAPH = 5000
_HEADER_LINES = 12
_HEADERS = ("from", "to", "date", "subject")
_LONGEST_SIGNATURE = 8
_STAMP = re.compile(r"\d[:.]\d\d\b|\w@\w")  # a time or an address, which a person's own "you wrote:" lacks
_SURE_STAMP = re.compile(r"\d:\d\d\b|\w@\w")  # "12.50" may be a price
_YEAR = re.compile(r"\b(19|20)\d\d\b|\d[/.]\d\d?[/.]\d\d")
_FOOTER = re.compile(
    r"(Sent (from|with|via) (my |the )?(iPhone|iPad|Android|Galaxy|Samsung|Outlook|Yahoo|AOL|Mail for|Gmail|Proton)"
    r"|Sent from my ([A-Z]|[\w ,&-]{0,40}([Pp]hone|[Dd]evice|[Tt]ablet|[Mm]obile))|Get Outlook for)"
    r"[\w ]{0,30}\.?( ?<\S+>)?"
)
_WRAPPED_WIDTHS = range(55, 79)
_NARROWEST_WRAP = 70


@dataclass(frozen=True)
class Earlier:
    """A mail that is passed on inside another."""

    author: str
    text: str


def own_words(text: str, searched_lines: int = _SEARCHED_LINES) -> str:
    """Above, between and below quotations. A sign-off stays, since a request may follow it."""
    lines = text.replace("\xa0", " ").split("\n")
    runs = [(quoted, list(run)) for quoted, run in groupby(lines, lambda line: line.lstrip().startswith(">"))]
    kept: list[str] = []
    for number, (quoted, run) in enumerate(runs):
        if quoted:
            continue
        searched = max(0, searched_lines - len(kept))  # the search is slow, and no real reply is that long
        run = _without_attribution(run) if searched and number + 1 < len(runs) else run
        history = _start_of_history(run[:searched])
        kept += [*_without_signature(run[:history]), ""]
        if history is not None:
            break
    return re.sub(r"\n{3,}", "\n\n", _unwrapped([line.strip() for line in kept])).strip()


def forwarded_in(text: str) -> Earlier | None:
    found = _unwrap(text.split("\n"), _LONGEST_PARAGRAPH)
    return Earlier(found["from"], found.get("text", "")) if "from" in found else None


def _unwrap(lines: list[str], width: int = _SEARCHED_WIDTH) -> dict[str, str]:
    return quotequail.unwrap("\n".join(line[:width].strip() for line in lines[:_SEARCHED_LINES])) or {}


def _without_attribution(lines: list[str]) -> list[str]:
    """Drops the "On Monday, Ana wrote:" above a quotation, in any language, on one line or wrapped over two."""
    end = max((number + 1 for number, line in enumerate(lines) if line.strip()), default=0)
    if not end or not lines[end - 1].strip().endswith(":"):
        return lines
    for start in range(end - 1, max(end - 3, -1), -1):
        line = " ".join(lines[start:end])[: 2 * _SEARCHED_WIDTH]
        found = _unwrap([line])
        if found.get("type") == "forward" or (_SURE_STAMP.search(line) and _YEAR.search(line)):
            return lines[:start]
        if found and re.search(r"\d", line):
            return lines[:start]
    return lines


def _start_of_history(lines: list[str]) -> int | None:
    """Where an earlier mail begins that is not marked with ">", as Outlook's and forwarded ones are not."""
    if not any(map(_STAMP.search, lines)):
        return None
    numbers = [number for number, line in enumerate(lines) if line.strip()]
    return next((number for number in numbers if _opens_history(lines[number : number + _HEADER_LINES])), None)


def _opens_history(lines: list[str]) -> bool:
    """A shopper may well write "From: medium" and "To: large", or rule a line, so an opening alone is not enough."""
    opening = _unwrap([lines[0], "Bcc:"])  # one header is recognised only beside another
    if opening.get("type") == "reply":
        return bool(_STAMP.search(lines[0]))
    if not opening:
        wrapped = " ".join(lines[:2])
        return _unwrap([wrapped]).get("type") == "reply" and bool(_STAMP.search(wrapped)) and not _unwrap(lines[1:2])
    found = _unwrap(lines)
    same_block = all(found.get(name, "").startswith(opening[name]) for name in _HEADERS if name in opening)
    stamped = _STAMP.search(f"{found.get('date')} {found.get('from')}")
    return bool(same_block and stamped and "from" in found and ("date" in found or "subject" in found))


def _without_signature(lines: list[str]) -> list[str]:
    if "-- " in lines:
        start = lines.index("-- ")
        below = [line for line in lines[start:] if line.strip()]
        asks = any(line.rstrip().endswith("?") or line.upper().startswith(("PS", "P.S")) for line in below)
        if len(below) <= _LONGEST_SIGNATURE and not asks:
            lines = lines[:start]
    return [line for line in lines if not _FOOTER.fullmatch(line.strip())]


def _unwrapped(lines: list[str]) -> str:
    """Joins the lines that a mail program broke because the next word did not fit."""
    pieces = []
    for line, following in pairwise([*lines, ""]):
        word = following.partition(" ")[0]
        full = len(line) in _WRAPPED_WIDTHS and len(f"{line} {word}") > _NARROWEST_WRAP
        goes_on = word and not re.fullmatch(r"[-*•]|\d\d?[.)]", word) and not line.endswith((".", "!", "?", ":"))
        pieces.append(line + (" " if full and goes_on else "\n"))
    return "".join(pieces)
