"""Reads the dates of a seasonal promise: when the orders were placed, and the last day to return them."""

import calendar
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta

from rag.policy_terms.promise_topics import any_case

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|(?-i:Mar(?:ch)?|May|MAY)|apr(?:il)?|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_FEASTS = {  # those that move, at their earliest
    "thanksgiving": (11, 22),
    "black friday": (11, 23),
    "cyber monday": (11, 26),
    "christmas eve": (12, 24),
    "christmas day": (12, 25),
    "boxing day": (12, 26),
    "new year's eve": (12, 31),
    "new year's day": (1, 1),
    "christmas": (12, 25),
}
_DAY = r"(?:[12]\d|3[01]|0?[1-9])(?!\d)"
_TH = r"(?:st|nd|rd|th)?"
_DATE = any_case(
    rf"\b(?:(?:(?P<early>{_DAY}){_TH} (?:of )?)?(?P<month>{_MONTH})(?:\.? (?:the )?(?P<late>{_DAY}){_TH}\b)?"
    rf"(?:,? (?P<year>20\d\d))?|(?P<iso>20\d\d-\d\d-\d\d)"
    rf"|(?P<one>{_DAY})/(?P<other>{_DAY})(?:/(?:20)?(?P<short>\d\d))?\b(?<!24/7)"
    rf"|(?:(?<=and )|(?<=to )|(?<=from )|(?<=between )|(?<=through )|(?<=before )|(?<=after )|(?<=until ))"
    rf"(?P<feast>{'|'.join(_FEASTS)})(?! (?:gift|order|present|purchase)))"
)
_TO = r" ?(?:[-–—]|and|or|to|through|thru|until|till) ?"
_ONE_MONTH = any_case(
    rf"\b(?P<month>{_MONTH})\.? (?P<first>{_DAY}){_TH}{_TO}(?P<last>{_DAY}){_TH}\b(?! (?:of )?{_MONTH}|[ -]days?)"
    rf"|(?<![a-z] )\b(?P<from>{_DAY}){_TH}{_TO}(?P<to>{_DAY}){_TH} (?P<of>{_MONTH})"
    rf"|(?:(?<=between )|(?<=from )|(?<=placed ))(?P<start>{_DAY}){_TH}{_TO}(?P<end>{_DAY}){_TH} (?P<in>{_MONTH})"
)
_JOINS = any_case(rf",?{_TO}(?:(?:on or )?before |including )?(?:the )?(?:end of )?(?:\w+day,? )?|, ")
_ACT = any_case(
    r"\b(?:(?P<ordering>order(?:s|ed)?|purchase[sd]?|bought|buy|shop|placed|dated|made|shipped|delivered)"
    r"|return\w*|exchang\w*|back|refund\w*|extend\w*|deadline|window|accept\w*|have|get|until|till)\b"
)
_ENDING = any_case(r"\b(?:before|by|up to|until|till|through)\W*(?:\w+ ){0,3}$")
_DEADLINE = any_case(
    r"\b(?:until|till?|by|through|thru|to|before|than|time in|deadline|is|ends?|closes?|including)\b.{0,25}$"
)
_WINTER = (11, 12, 1, 2)


@dataclass(frozen=True)
class _Mention:
    month: int
    day: int | None
    year: int | None
    lead: str = ""
    """The words since the date before it."""

    def on(self, year: int, last: bool) -> date:
        longest = calendar.monthrange(year, self.month)[1]
        return date(year, self.month, min(self.day or (longest if last else 1), longest))


@dataclass(frozen=True)
class Season:
    placed_from: date | None
    placed_to: date | None
    until: date | None
    surely: tuple[date, ...]
    """Days of ordering that it is sure to cover. A bound that the text leaves out is only a guess."""


def has_a_date(text: str) -> bool:
    return bool(_DATE.search(text))


def season_in(sentences: Sequence[str], today: date, month_first: bool) -> Season | None:
    """Dates with no year are taken from the season nearest today. A season of a stated year may be over."""
    runs = [run for sentence in sentences for run in _runs(sentence, month_first)]
    placed = next((run for run in runs if _is_of_ordering(run)), None)
    last = next((run[-1] for run in runs if not _is_of_ordering(run) and _DEADLINE.search(run[0].lead)), None)
    if placed and len(placed) > 1 and not last and re.search(r"(?i)\b(?:returned|accepted) \w+ $", placed[0].lead):
        last, placed = placed[-1], None
    first, final = (placed[0], placed[-1]) if placed else (None, None)
    if first and first is final and not re.search(r"(?i)\b(?:in|during|throughout) $", first.lead):
        first, final = (None, final) if _ENDING.search(first.lead) else (first, None)
    if not (first or final or last):
        return None
    mentions = (first, final, last)
    if stated := next((each for each in mentions if each and each.year), None):
        year, at = stated.year or today.year, mentions.index(stated)
        days = _dated(mentions, year)
        if (day := days[at]) and day.year > year:
            days = _dated(mentions, year - 1)
    else:
        days = min((_dated(mentions, today.year + shift) for shift in (-1, 0, 1)), key=lambda days: _away(days, today))
    return None if stated and days[2] and days[2] < today else _season(*days)


def _dated(mentions: Sequence[_Mention | None], year: int) -> list[date | None]:
    """Each falls on or after the one before it."""
    days: list[date | None] = []
    for place, mention in enumerate(mentions):
        earlier = max(filter(None, days), default=date.min)
        year += bool(mention and mention.on(year, place > 0) < earlier)
        days.append(mention.on(year, place > 0) if mention else None)
    return days


def _away(days: Sequence[date | None], today: date) -> timedelta:
    known = [day for day in days if day]
    return max(known[0] - today, today - known[-1], timedelta())


def _season(first: date | None, final: date | None, until: date | None) -> Season:
    surely = tuple(filter(None, (first or (final and final - timedelta(days=21)), final)))
    if until is None:
        return Season(first, final, None, surely)
    end = final or until
    if end.month not in _WINTER:
        return Season(first or end - timedelta(days=90), end, until, surely or (end - timedelta(days=45),))
    year = end.year - (end.month < 11)
    final = final or (until if first else min(until, date(year, 12, 31)))
    return Season(first or date(year, 11, 1), final, until, surely or (min(final, date(year, 12, 1)),))


def _is_of_ordering(run: Sequence[_Mention]) -> bool:
    acts = list(_ACT.finditer(run[0].lead))
    return len(run) > 1 or bool(acts[-1]["ordering"] if acts else re.search(r"(?i)\b(?:from|starting) $", run[0].lead))


def _runs(sentence: str, month_first: bool) -> list[list[_Mention]]:
    """The dates, with the two ends of a range together."""
    runs: list[list[_Mention]] = []
    for mention in _mentions(_ONE_MONTH.sub(_both_ends, sentence.replace("’", "'")), month_first):
        if runs and _JOINS.fullmatch(mention.lead):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _both_ends(match: re.Match[str]) -> str:
    parts = [part for part in match.groups() if part]
    month = next(part for part in parts if not part.isdigit())
    return " to ".join(f"{month} {day}" for day in parts if day.isdigit())


def _mentions(sentence: str, month_first: bool) -> Iterator[_Mention]:
    end = 0
    for match in _DATE.finditer(sentence):
        with suppress(ValueError):  # it only looks like a date
            yield replace(_mention(match, month_first), lead=sentence[end : match.start()])
            end = match.end()


def _mention(match: re.Match[str], month_first: bool) -> _Mention:
    if match["feast"]:
        return _Mention(*_FEASTS[match["feast"].lower()], None)
    if match["month"]:
        day = int(match["early"] or match["late"] or 0) or None
        return _Mention(_MONTHS.index(match["month"][:3].lower()) + 1, day, int(match["year"] or 0) or None)
    if match["iso"]:
        exact = date.fromisoformat(match["iso"])
        return _Mention(exact.month, exact.day, exact.year)
    one, other = int(match["one"]), int(match["other"])
    exact = date(2000, one, other) if other > 12 or (month_first and one <= 12) else date(2000, other, one)
    return _Mention(exact.month, exact.day, 2000 + int(match["short"]) if match["short"] else None)
