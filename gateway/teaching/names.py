"""Finds people's names: those that are known, and those that their place in a message gives away."""

import re
import unicodedata
from collections.abc import Iterator, Set

from rag.search.words import content_words
from security.spans import HiddenSpan, found

_LETTER = r"(?:[^\W\d_]|[\u0300-\u036f])"
_WORD = rf"{_LETTER}+(?:['’](?![sS]\b){_LETTER}+)*"
_CAPITALISED = rf"(?!I\b)(?![a-zß-ÿ])(?=[\w'’-]*[a-zß-ÿ]){_WORD}(?:-{_WORD})*"
_NAME = rf"({_CAPITALISED}(?: {_CAPITALISED}){{0,2}})"
_MY_NAME_IS = r"(?i:\bmy name(?: is|['’]s)) "
_CLOSING = rf"(?i:\b(?:thanks|thank you|regards|cheers|best(?! )|wishes|sincerely))[,!.]?\s+{_NAME}"

SALUTATION = re.compile(rf"\A(?i:hi|hello|hey|dear|thanks|thank you),? (?:M(?:rs?|s)\.? )?{_NAME}(?:[,!.:]\s*|\n\s*)")
SIGN_OFF = re.compile(rf"{_CLOSING}\s*$")

_STATED = re.compile(rf"{_MY_NAME_IS}{_NAME}|{_CLOSING}[ \t\r]*$", re.MULTILINE)
_INTRODUCED = re.compile(rf"(?i:\bthis is) {_NAME}|\bI(?:['’]m| am) (?=\S+ [^\W\d_a-z]|[\w'’-]+[,.]){_NAME}")
_IN_ANY_CASE = re.compile(rf"{_MY_NAME_IS}({_WORD}(?:[ -]{_WORD}){{0,2}}?)(?=[,.!\r\n]|$| (?i:and)\b)")


def words_of(name: str) -> frozenset[str]:
    """As they are compared: whatever the case, accents and apostrophes. Initials are left out."""
    return frozenset(word for word in map(_plain, re.findall(_WORD, name)) if len(word) > 1)


def own_names(text: str) -> Iterator[str]:
    """What its writer surely calls themselves. One word after "I am" may be "Canadian"."""
    yield from (text[span.start : span.end] for span in found(_STATED, text, "name"))
    yield from (name for span in found(_INTRODUCED, text, "name") if " " in (name := text[span.start : span.end]))


def introduced(text: str) -> Iterator[HiddenSpan]:
    yield from found(_STATED, text, "name")
    yield from found(_INTRODUCED, text, "name")
    for span in found(_IN_ANY_CASE, text, "name"):
        if all(map(content_words, text[span.start : span.end].split())):
            yield span


def known(text: str, sure: Set[str], guessed: Set[str]) -> Iterator[HiddenSpan]:
    """A name may be an ordinary word too, so one that stands alone needs a capital, or to be sure and uncommon."""
    runs: list[HiddenSpan] = []
    for word in re.finditer(_WORD, text):
        if _plain(word[0]) in sure or _plain(word[0]) in guessed:
            joins = runs and text[runs[-1].end : word.start()] in (" ", "-")
            start = runs.pop().start if joins else word.start()
            runs.append(HiddenSpan(start, word.end(), "name"))
    for run in runs:
        name = text[run.start : run.end]
        capital = len(name) > 2 and not name.islower()
        if len(words_of(name)) > 1 or capital or (_plain(name) in sure and content_words(name)):
            yield run


def _plain(word: str) -> str:
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", word.casefold())))
