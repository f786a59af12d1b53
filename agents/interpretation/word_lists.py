"""The closed classes of each language's words: yes and no, numbers, days and sizes. They are data, one file each."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

import yaml
from babel import Locale

from agents.replies.texts import FOLDER, codes
from llm.languages import ENGLISH, in_figures

_WORD = re.compile(r"\d+(?:[.,]\d+)?(?:st|nd|rd|th)?|[^\W\d_]+|[^\w\s.,!¡;:()\"«»/&…–—\u200d\ufe0f🏻-🏿-]")
_LONGEST_PHRASE = 8

Table = Mapping[tuple[str, ...], str]
"""What each phrase means."""


def words_of(text: str) -> list[str]:
    """In lower case, without accents or apostrophes. A sign such as `?` or an emoji is a word."""
    decomposed = unicodedata.normalize("NFKD", re.sub("['’`´]", "", text).casefold())
    if decomposed.isascii():
        return _WORD.findall(decomposed)
    return _WORD.findall("".join(letter for letter in decomposed if not unicodedata.combining(letter)))


@cache
def _entries(language: str) -> dict[str, Any]:
    return dict(yaml.load((FOLDER / language / "words.yaml").read_bytes(), yaml.CBaseLoader))


def puts_the_kind_first(language: str) -> bool:
    return language in codes() and _entries(language)["kind_comes"] == "first"


def closed_classes(language: str) -> list[str | dict[str, str]]:
    return list(_entries(language).values())


@cache
def _file(language: str) -> dict[str, Any]:
    entries, locale = _entries(language), Locale(language)
    countries = {code: name.replace(",", "") for code, name in locale.territories.items() if code.isalpha()}
    for code, names in entries.get("countries", {}).items():
        countries[code] += f", {names}"
    months, numbers = locale.months["format"], words_of(",".join(entries["numbers"].values()))
    # "dez" and "sept" are numbers before they are short for a month.
    short = {month: name for month, name in months["abbreviated"].items() if words_of(name)[0] not in numbers}
    return entries | {
        "countries": countries,
        "months": {str(month): f"{name}, {short.get(month, '')}" for month, name in months["wide"].items()},
        "weekdays": {str(day): f"{name}, {name}s" for day, name in locale.days["format"]["wide"].items()},
    }


@cache
def table(language: str, *keys: str) -> Table:
    """The phrases under these keys, in this language and in English. A plain list's phrases mean its key."""
    found: dict[tuple[str, ...], str] = {}
    for code in (ENGLISH, language) if language in codes() else (ENGLISH,):
        for key in keys:
            entry = _file(code).get(key, {})
            for meaning, listed in ({key: entry} if isinstance(entry, str) else entry).items():
                found |= {tuple(words): meaning for words in map(words_of, listed.split(",")) if words}
    return found


def phrases_in(words: Sequence[str], known: Table) -> Iterator[tuple[str, str | None]]:
    """Cuts the words into the longest known phrases, each with its meaning, and single words with none."""
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + _LONGEST_PHRASE), start, -1)
        end = next((end for end in ends if tuple(words[start:end]) in known), start + 1)
        yield " ".join(words[start:end]), known.get(tuple(words[start:end]))
        start = end


def meanings_in(text: str, language: str, key: str) -> list[str]:
    return [meaning for _, meaning in phrases_in(words_of(text), table(language, key)) if meaning]


def number_in(text: str, language: str) -> int | None:
    """The last one, so that "a couple" and "a dozen" are not one."""
    words = words_of(in_figures(text, language))
    found = [meaning or word for word, meaning in phrases_in(words, table(language, "numbers"))]
    return next((int(each) for each in reversed(found) if each.isdecimal() and len(each) < 5), None)
