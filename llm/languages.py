"""Which language a text is in, and its numbers as figures."""

import re
from functools import cache

import pycld2
from babel import Locale
from babel.core import get_global
from babel.languages import get_official_languages
from text_to_num import alpha2digit

ENGLISH = "en"
_NO_WORD = re.compile(r"(?<![!-~])[!-~]*[\d@/#][!-~]*")
_LONGEST = 1000  # characters; more tell no more
_FEWEST_WORDS = 6
_MODERN_CODES = {"iw": "he", "jw": "jv"}
_KNOWN = frozenset(code for _, code in pycld2.LANGUAGES)


def base_of(tag: str) -> str:
    """The "pt" of "pt-BR"."""
    return tag.replace("_", "-").partition("-")[0].lower()


def plain_words(text: str) -> list[str]:
    """Without numbers, emails and links."""
    return _NO_WORD.sub(" ", text[:_LONGEST]).split()


def language_of(text: str, expected: str | None = None, *, guess: bool = False) -> str | None:
    """A two-letter code, or None if the text does not tell. It takes more to be found other than `expected`."""
    words = "".join(filter(str.isprintable, " ".join(plain_words(text))))
    hint = {"hintLanguage": expected} if expected in _KNOWN else {}
    reliable, _, ((_, code, *_), *_) = pycld2.detect(words, isPlainText=True, bestEffort=guess, **hint)
    code = _MODERN_CODES.get(code, code).partition("-")[0]
    return code if (reliable or guess) and len(code) == 2 and code not in ("un", "xx") else None


def written_in(text: str, expected: str) -> str:
    """For a shop's own text, which is in the expected language unless it surely is not."""
    words = dict.fromkeys(word for word in plain_words(text) if sum(map(str.isalpha, word)) > 1)
    is_prose = len(words) >= _FEWEST_WORDS or not text.isascii()  # the few words of a size chart pass for Danish
    found = language_of(" ".join(words), expected) if is_prose else None
    return found if found and found in official() else expected


@cache
def official() -> frozenset[str]:
    """Of some country. A rarer language is more often a misreading of names and figures."""
    return frozenset(code for country in get_global("territory_languages") for code in get_official_languages(country))


@cache
def language_name(code: str) -> str:
    """In English."""
    return str(Locale(ENGLISH).languages.get(code, code))


def in_figures(text: str, language: str) -> str:
    """With "vingt-cinq" as "25". English has its own rules, and a language that text2num lacks stays as it is."""
    try:
        return text if language == ENGLISH else str(alpha2digit(text, language, 0))
    except ValueError:
        return text
