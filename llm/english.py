"""Stems, typos, sentences and figures in English, for whatever compares a shopper's words with a shop's."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal

from rapidfuzz import process
from rapidfuzz.distance import OSA
from Stemmer import Stemmer

_LONG_WORD = 8
_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = dict(zip(f"{_UNITS} {_TENS}".split(), [*range(20), *range(20, 100, 10)], strict=True))
"""Every number under a hundred that is one word. The others are a sum of two: "twenty-one"."""
_SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "lakh": 100_000, "million": 1_000_000}
_NUMBER_WORD = "|".join([*NUMBER_WORDS, *_SCALES])
_SPELT_OUT = re.compile(rf"\b(?:{_NUMBER_WORD})(?:[ -](?:{_NUMBER_WORD})){{0,5}}\b(?: \(\d+\))?", re.IGNORECASE)
_ONE_PERIOD = re.compile(r"\b(within|in|for|takes?|to|about|after) an? (?=(?:\w+ )?(?:hour|day|week|month|year)\b)")

_CURRENCIES = {
    "$": "$ usd cad aud nzd sgd dollar dollars bucks",
    "€": "€ eur euro euros",
    "£": "£ gbp",
    "₹": "₹ inr rs rs. rupee rupees",
    "¥": "¥ jpy cny yen",
    "%": "% percent",
}
SYMBOLS = {name: symbol for symbol, names in _CURRENCIES.items() for name in names.split()}
CURRENCY = "|".join(map(re.escape, sorted(SYMBOLS, key=len, reverse=True)))

_SENTENCE_END = re.compile(r"[.!?][\"”’')]?\s+(?=[\"“‘(„¿¡]?[A-ZÀ-Ý\d$€£₹]|«)|(?<=[a-z]{3})[.!?](?=[A-Z][a-z]+ )")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|eg|approx|incl|excl|vs|Mrs?|Ms|Dr|St|[Nn]os?|Rs|Re|Pvt|Ltd|Inc|Co|Ave|Rd|[A-Z])|^\(?\w{1,2})\.$"
)
# The bar stands for the gap, as in "z.|B." and "bis zum 24.|Dez".
_FOREIGN_ABBREVIATION = re.compile(
    r"\b(?:bzw|ggf|inkl|zzgl|evtl|ca|env|ej|aprox|Sra?|Mme|(?:p\.|par|ad) e[xs])\.\|"
    r"|\b(?:am|zum|vom|dem|den|bis|ab) \d\d?\.\|"
    r"|\b[zud]\.\|[A-Z]\.|\b(?:[Aa]rt|Abs|Nr|T[eé]l)\.\|L?\d"
)


def stems(words: Sequence[str]) -> list[str]:
    stemmed: list[str] = Stemmer("english", 0).stemWords(words)  # one each time, as threads may not share a stemmer
    return stemmed


def stem_of(word: str) -> str:
    return stems([word])[0]


def sentences(paragraph: str) -> Iterator[str]:
    start = 0
    for end in _SENTENCE_END.finditer(paragraph):
        before = paragraph[max(start, end.start() - 8) : end.start() + 1]
        if not (
            _ABBREVIATION.search(before)
            or _FOREIGN_ABBREVIATION.search(f"{before}|{paragraph[end.end() : end.end() + 3]}")
        ):
            yield paragraph[start : end.end()].strip()
            start = end.end()
    yield paragraph[start:].strip()


def in_digits(text: str) -> str:
    """With "thirty days" as "30 days" and "within a week" as "within 1 week"."""
    return _SPELT_OUT.sub(_digits, _ONE_PERIOD.sub(r"\1 1 ", text))


def _digits(match: re.Match[str]) -> str:
    total = 0
    for word in re.findall("[a-z]+", match[0].lower()):
        if scale := _SCALES.get(word):
            total += max(total % scale, 1) * scale - total % scale
        else:
            total += NUMBER_WORDS.get(word, 0)
    return str(total)


def plain_number(written: str) -> str:
    """The same for 1,250.50, 1.250,50 and 1250.5."""
    decimal_comma = re.search(r",\d\d?$", written) or written.count(".") > 1
    plain = written.replace(".", "").replace(",", ".") if decimal_comma else written.replace(",", "")
    return f"{Decimal(plain).normalize():f}" if plain.count(".") <= 1 else written


class Spellings:
    """The words that a typo may stand for. Of equally near ones, the first given wins."""

    def __init__(self, words: Iterable[str]) -> None:
        self._by_initial = defaultdict(list)  # typos seldom touch the first letter
        for word in words:
            self._by_initial[word[0]].append(word)

    def nearest(self, typo: str, most_edits: int = 2) -> str | None:
        edits = most_edits if len(typo) >= _LONG_WORD else 1
        found = process.extractOne(typo, self._by_initial.get(typo[0], []), scorer=OSA.distance, score_cutoff=edits)
        return found[0] if found else None
