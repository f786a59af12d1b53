"""How many of a thing the words speak of."""

from collections.abc import Sequence
from typing import Final, Literal

from agents.details.naming import Mention
from agents.details.things import Thing
from agents.details.vocabulary import MEASURES, NUMBERS
from agents.details.words import Words, leading, phrase
from tools.commerce import Line

ALL: Final = "all"
UNTOLD: Final = "some"
"""Fewer than all, without saying how many."""
Count = int | Literal["all", "some"] | None

NUMBER = rf"(?:\d{{1,3}}|{'|'.join(NUMBERS)})"
CONTAINERS = r"(?:pairs?|packs?|packets?|bags?|boxes|box|bottles?|jars?|tins?|cans?|sets?|units?|pieces?|copies|copy)"
_NOT_A_COUNT = r"(?<!size )(?<![#$] )(?<!order )"
_BEFORE = leading(
    rf"(?:{_NOT_A_COUNT}(?P<count>{NUMBER}|an?|another|single|first|second|third|couple|both|all|each|none|neither"
    rf"|every)|the (?P<those>{NUMBER}))"
    rf"(?: x| more| extra| additional)?(?: {CONTAINERS})?(?: out)?(?: of)?(?: the| my| those| these| your)?"
    rf"(?:(?<=the|.my| of|ose|ese) {NUMBER})?(?: (?!of|for|to|and|is|was|in|on|but|with|from|the|my)[a-z]+)??"
)
_SOME = leading(r"(?:some|half|most|several|a few)(?: of)?(?: the| my)?")
_AFTER = phrase(rf"(?:x|qty|quantity) (?P<count>{NUMBER})")
_ALONE = phrase(
    rf"(?P<count>{NUMBER}|both|all) of (?:them|those|these|the {NUMBER}|which)"
    rf"|(?:^|(?<=[,.] )|(?<=and )|(?<=but ))(?:only |just )?(?P<subject>{NUMBER}|both|all)(?: {CONTAINERS})?"
    r"(?= (?:is|are|was|were|has|have|had|came|arrived|broke|does|did|got|please|\w+ed|broken|missing)\b| [,.]|$)"
    rf"|(?:return|refund|exchange|swap|remove|cancel|send back|just|only|for|other) (?P<object>{NUMBER}|both)"
    rf"(?: {CONTAINERS})?(?= (?:back|please|for|and|but|is|are|was|were)\b| [,.]|$)"
    r"|the (?P<surplus>spare|extra)(?: one| (?:set|pair|pack))?(?= back| please| [,.]|$)"
)
_STRAY = phrase(rf"{_NOT_A_COUNT}(?<!x )(?<!an )(?<!a )(?!one){NUMBER}|(?:(?<=only )|(?<=just )|(?<=but ))one")
_UNIT = phrase(rf"(?:{'|'.join(MEASURES)}|minute|day|week|month|year|time|size|star|order)s?|st|nd|rd|th|am|pm")
_MEANS_ONE = ("a", "an", "another", "single", "first", "second", "third", "spare", "extra")
_WORDS = NUMBERS | dict.fromkeys(_MEANS_ONE, 1) | {"couple": 2, "few": 3}


def number_of(word: str) -> int:
    """For a word that `NUMBER` matches, or "a" or "couple"."""
    return int(word) if word.isdecimal() else _WORDS[word]


def count_of(word: str) -> Count:
    return ALL if word in ("both", "all", "each", "every", "none", "neither") else number_of(word)


def means_all(count: Count, mention: Mention, fitting: Sequence[Line]) -> bool:
    """Whether every unit of every line that the mention fits is meant, as with "the mugs" but not "the jeans"."""
    if count is None:
        return mention.plural and not any(Thing.of_line(line).plural for line in fitting)
    return count in (ALL, sum(line.quantity for line in fitting))


def units_of(count: Count, line: Line) -> int | None:
    if line.quantity == 1 or count == ALL:
        return line.quantity
    return min(count, line.quantity) if isinstance(count, int) and count else None


def stated_count(words: Words, mention: Mention) -> Count:
    """The count written beside a mention: "two mugs", "one of the mugs", "mug x2"."""
    if words.before(mention.start, _SOME):
        return UNTOLD
    if match := words.after(mention.end, _AFTER) or words.before(mention.start, _BEFORE):
        return count_of(match[match.lastgroup or 0])
    return None


def may_mean_fewer(words: Words, mentions: Sequence[Mention], line: Line) -> bool:
    """Whether the words hold a number below the line's quantity that counts nothing else: "I have 3 left over"."""
    for at, _, match in words.find(_STRAY):
        is_taken = any(m.start <= at < m.end or (0 < m.start - at < 5 and stated_count(words, m)) for m in mentions)
        if 0 < number_of(match[0]) < line.quantity and not is_taken and not words.after(at + 1, _UNIT):
            return True
    return False


def lone_counts(words: Words) -> list[tuple[int, Count]]:
    """Counts with no noun of their own ("two of them", "one is broken"), each with its place."""
    return [(start, count_of(match[match.lastgroup or 0])) for start, _, match in words.find(_ALONE)]
