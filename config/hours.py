"""When a tenant's staff are at work."""

import re
from datetime import datetime, time, timedelta
from itertools import groupby
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
WEEKDAYS: tuple[Weekday, ...] = get_args(Weekday)
Shift = tuple[time, time]

_NAMES = ("mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays")
_GROUPS = {"weekday": "mon-fri", "weekend": "sat-sun", "daily": "mon-sun", "every day": "mon-sun"}
_AND = r"\s*(?:[,;/&+]|\band\b)\s*"
_TO = r"\s*(?:[-–—]|\bto\b)\s*"
_CLOCK = r"(\d\d?)(?:[:.](\d\d))?\s*(?:([ap])\.?m\.?)?"


def _day(name: str) -> int:
    for place, whole in enumerate(_NAMES):
        if len(name) > 2 and (whole.startswith(name.rstrip(".")) or name == f"{whole[:3]}s"):
            return place
    raise ValueError(f"`{name}` is not a day; write mon, mon-fri or sat/sun")


def _days(text: object) -> list[Weekday]:
    days = []
    for part in re.split(_AND, str(text).strip().lower()):
        ends = list(map(_day, re.split(_TO, _GROUPS.get(part.removesuffix("s"), part), maxsplit=1)))
        days += [WEEKDAYS[(ends[0] + step) % 7] for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return days


def _time(hour: str, minute: str | None, half: str | None) -> time:
    if int(hour) > (12 if half else 24):
        raise ValueError(f"there is no hour {hour}; write the hours as 09:00-17:00 or 9am-5pm")
    return time(int(hour) % 12 + 12 * (half == "p") if half else int(hour) % 24, int(minute or 0))


def _shift(text: str) -> Shift:
    if not (match := re.fullmatch(_CLOCK + _TO + _CLOCK, text.replace("noon", "12pm").replace("midnight", "12am"))):
        raise ValueError(f"`{text}`: write the hours as 09:00-17:00, 9am-5pm or closed")
    opens, closes = _time(*match.group(1, 2, 3)), _time(*match.group(4, 5, 6))
    either_half = [not match[at + 2] and match[at][0] != "0" and int(match[at]) < 12 for at in (1, 4)]
    if (either_half[1] and closes <= opens < time(13)) or (
        either_half[0] and match[6] == "p" and opens.hour + 12 < closes.hour
    ):
        raise ValueError(f"`{text}` could be morning or evening; write the hours as 09:00-17:00 or 9am-5pm")
    return opens, closes


def _shifts(written: object) -> list[Shift]:
    text = ",".join(map(str, written)) if isinstance(written, list) else str(written)
    text = text.strip().lower()
    return [] if text in ("closed", "off", "false", "") else sorted(map(_shift, re.split(_AND, text)))


def _week(written: object) -> object:
    """The narrower entry wins, so `sun: closed` makes an exception to `daily`. Equally narrow ones add up."""
    if not isinstance(written, dict):
        return written
    entries = sorted(((_days(days), _shifts(hours)) for days, hours in written.items()), key=lambda one: -len(one[0]))
    week: dict[Weekday, list[Shift]] = {}
    for _, group in groupby(entries, lambda entry: len(entry[0])):
        peers = [(day, shifts) for days, shifts in group for day in days]
        week |= {day: sorted(shift for other, shifts in peers if other == day for shift in shifts) for day, _ in peers}
    return week


Hours = Annotated[dict[Weekday, list[Shift]], BeforeValidator(_week)]


def next_opening(hours: Hours, now: datetime) -> datetime | None:
    """When staff are next in, or None if they are in now or keep no set hours. `now` is in the tenant's zone."""
    for offset in range(-1, 8):  # from yesterday, whose shift may run past midnight
        day = now.date() + timedelta(days=offset)
        for shift in hours.get(WEEKDAYS[day.weekday()], []):
            opens, closes = (datetime.combine(day, moment, now.tzinfo) for moment in shift)
            if closes <= opens:
                closes += timedelta(days=1)
            if now < closes:
                return opens if now < opens else None
    return None
