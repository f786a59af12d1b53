"""The days that "yesterday", "two weeks ago", "March 3" or "for six weeks" can mean."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date

from babel import Locale
from dateutil.relativedelta import relativedelta

from agents.interpretation.word_lists import meanings_in, number_in

_NUMERIC = re.compile(r"(?:\d{4}-)?(\d\d?)[-/.](\d\d?)")
_FARTHEST = 731  # days


def days_meant(words: str, today: date, language: str) -> Callable[[date], bool]:
    """A test that holds for each such day. If the words tell no day, it holds for none."""
    figure = re.search(r"(?<!\d)\d\d?(?!\d)", words)
    if numeric := _NUMERIC.search(words):  # 3/4 is in March or in April, depending on who writes it
        return lambda day: {day.month, day.day} == set(map(int, numeric.groups()))
    if months := meanings_in(words, language, "months"):
        return lambda day: day.month == int(months[0]) and (figure is None or day.day == int(figure[0]))
    if weekdays := meanings_in(words, language, "weekdays"):
        return lambda day: day.weekday() == int(weekdays[0]) and (today - day).days <= 7
    if named := meanings_in(words, language, "days_ago"):
        most, fewest = map(int, named[0].split())
        return lambda day: fewest <= (today - day).days <= most
    if periods := meanings_in(words, language, "periods"):
        period, count = int(periods[0]), number_in(words, language) or 1
        return lambda day: abs((today - day).days - period * count) <= period // 2
    return lambda day: figure is not None and day.day == int(figure[0])


def day_ahead(words: str, today: date, language: str, locale: str) -> date | None:
    """The day, within two years, that "March", "3/4" or "six weeks" ends a wait on."""
    figure, year = re.search(r"(?<!\d)\d\d?(?!\d)", words), re.search(r"(?<!\d)20\d\d(?!\d)", words)
    month, day = 0, int(figure[0]) if figure else 31 if meanings_in(words, language, "end") else 1
    if numeric := _NUMERIC.search(words):
        month, day = map(int, numeric.groups())
        day_first = Locale.parse(locale).date_formats["short"].pattern.startswith("d") and len(numeric[0]) < 6
        month, day = (day, month) if month > 12 or (day_first and day <= 12) else (month, day)
    elif months := meanings_in(words, language, "months"):
        month = int(months[0])
    elif periods := meanings_in(words, language, "periods"):
        days = int(periods[0]) * (number_in(words, language) or 1)
        step = relativedelta(months=days // 30) if periods[0] == "30" else relativedelta(days=days)
        return today + step if 0 < days <= _FARTHEST else None
    with suppress(ValueError):
        years = [int(year[0])] if year else [today.year, today.year + 1]
        ahead = (date(each, month, 1) + relativedelta(day=day) for each in years)
        return next((each for each in ahead if 0 < (each - today).days <= _FARTHEST), None)
    return None
