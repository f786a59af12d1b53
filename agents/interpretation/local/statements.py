"""Puts the spans of one request together into a statement."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import islice
from math import prod
from operator import itemgetter
from typing import cast, get_args

from agents.interpretation.formats.addresses import parts_from
from agents.interpretation.formats.identifiers import as_number, numbers_in
from agents.interpretation.formats.money import amount_of, sums_in
from agents.interpretation.local.network import Heard
from agents.interpretation.local.spans import GOODS, TaggedSpan, spans_of
from agents.interpretation.matching import terms_of
from agents.interpretation.word_lists import meanings_in, number_in
from memory.chats.requests import AddressPart, Instead, Mention, Rank, Statement

# Between these chances of being acted on, a mention's role is put to the shopper.
SURELY_KEPT, SURELY_ACTED_ON = 0.25, 0.75
_ADJACENT = 4  # words, as in "two of the small mugs"
_MOST_ITEMS, _MOST_NUMBERS = 20, 50
_COUNTS, _WISHES, _OF_GOODS = ("qty", "left", "total"), ("new", "up", "down"), ("other", "cheap", "dear")


def statement_of(heard: Heard, words: range, locale: str, cancels: bool = False) -> Statement:
    spans, said = spans_of(heard, words), Statement()
    found = list(islice(numbers_in(heard.text), _MOST_NUMBERS))
    numbers = [match for match in found if sum(map(str.isdecimal, match[0])) > 2]
    spans = [span for span in spans if not (span.tag in GOODS and any(span.text in number[0] for number in numbers))]
    named = [span for span in spans if span.tag in GOODS and terms_of(span.text, heard.language)]
    goods = [(span, _mention(span)) for span in named][:_MOST_ITEMS]
    _doubt_the_weakest(goods)
    unnamed = Mention()
    for span in spans:
        beside = _beside(heard, span, goods)
        if span.tag in (*_COUNTS, *_WISHES, "old"):
            _describe(_owner(span, beside, goods) or unnamed, span, heard.language)
        elif span.tag in _OF_GOODS and beside and beside.role != "via":
            beside.rank = cast(Rank, span.tag)
        elif span.tag == "all" and beside and beside.role == "act":
            beside.every = True
        else:
            _note(said, span, heard.language, locale)
    whole = next((span.first for span in spans if span.tag == "all" and cancels and said.everything), 0)
    for span, mention in goods:  # what comes before "the whole order" is as often its reason as an exception to it
        mention.sure &= not (mention.role == "keep" and span.last < whole)
    said.items = [mention for _, mention in goods] + ([unnamed] if unnamed != Mention() else [])
    said.address = parts_from(_address_runs(heard, spans), heard.language)
    if words:
        _note_numbers(said, found, spans, range(heard.words[words[0]][0], heard.words[words[-1]][1]))
    return said


def _address_runs(heard: Heard, spans: Sequence[TaggedSpan]) -> list[tuple[AddressPart, str]]:
    """A word or two that the network left out of a street or a flat belongs to it, if no mark sets it apart."""
    tagged = [span for span in spans if span.tag in get_args(AddressPart)]
    runs: list[tuple[AddressPart, int, int]] = []
    for span in tagged:
        gap = heard.text[runs[-1][2] : span.start] if runs else "\n"
        if runs and runs[-1][0] in ("zip", "country") and "\n" in gap and span.tag != "country":
            break  # what follows is a signature
        runs_on = runs and gap == " " and _is_unfinished(runs[-1][0], heard.text[runs[-1][1] : runs[-1][2]], heard)
        if runs_on or (runs and runs[-1][0] == span.tag and re.fullmatch(r"[\w /#-]{0,8}", gap)):
            runs[-1] = runs[-1][0], runs[-1][1], span.end
            continue
        if runs and runs[-1][0] == "unit" and (number := re.match(r" ?[#\d][\w/-]*", gap)):
            runs[-1] = "unit", runs[-1][1], runs[-1][2] + number.end()
        runs.append((cast(AddressPart, span.tag), span.start, span.end))
    return [(part, heard.text[start:end].strip(" ,.")) for part, start, end in runs]


def _is_unfinished(part: AddressPart, words: str, heard: Heard) -> bool:
    """No street or town ends on an article, as "Castellón de la" does, or is only an initial, as "C/" is."""
    last = words.split()[-1]
    ends_on_an_article = last.islower() and not words.islower() and not terms_of(last, heard.language)
    return part in ("street", "city") and (ends_on_an_article or bool(re.fullmatch(r"[^\W\d][/.]", words)))


def _mention(span: TaggedSpan) -> Mention:
    sure = not SURELY_KEPT < span.acted_on < SURELY_ACTED_ON
    role = "act" if span.tag == "acts" else span.tag
    return Mention.model_validate({"role": role, "words": span.text, "every": span.tag == "acts", "sure": sure})


def _doubt_the_weakest(goods: Sequence[tuple[TaggedSpan, Mention]]) -> None:
    """Several goods are proposed together, so together they must be as sure as one has to be."""
    acted_on = [(span.acted_on, mention) for span, mention in goods if mention.role == "act"]
    if len(acted_on) > 1 and prod(chance for chance, _ in acted_on) < SURELY_ACTED_ON:
        min(acted_on, key=itemgetter(0))[1].sure = False


def _beside(heard: Heard, span: TaggedSpan, goods: Sequence[tuple[TaggedSpan, Mention]]) -> Mention | None:
    """The goods that the span stands in front of, in the same clause."""
    reach = 1 if span.tag in (*_WISHES, *_OF_GOODS) else _ADJACENT
    for other, mention in goods:
        if 0 < other.first - span.last <= reach and not re.search(r"[,.;!?\n]", heard.text[span.end : other.start]):
            return mention
    return None


def _owner(span: TaggedSpan, beside: Mention | None, goods: Sequence[tuple[TaggedSpan, Mention]]) -> Mention | None:
    """What a count or a wish is about: the goods beside it, or else the last ones to be acted on, or else the next."""
    if beside and (beside.role in ("act", "add") or span.tag == "left"):
        return beside
    acted_on = [(other, mention) for other, mention in goods if mention.role in ("act", "add")]
    before = [mention for other, mention in reversed(acted_on) if other.last < span.first]
    return next(iter([*before, *(mention for _, mention in acted_on)]), None)


def _describe(mention: Mention, span: TaggedSpan, language: str) -> None:
    number = number_in(span.text, language)
    if span.tag in _WISHES:
        mention.instead = mention.instead or Instead()
    match span.tag:
        case "qty" if meanings_in(span.text, language, "some"):
            mention.count, mention.every = None, False
        case "qty":
            mention.count, mention.every = number or mention.count, mention.every or number is None
        case "left":
            mention.left = number
        case "total":
            mention.total = number
        case "old":
            mention.words = f"{span.text} {mention.words}".strip()
        case "new" if mention.instead:
            mention.instead.words.append(span.text)
        case _ if mention.instead:
            mention.instead.sizes_up = (number or 1) * (1 if span.tag == "up" else -1)


def _note(said: Statement, span: TaggedSpan, language: str, locale: str) -> None:
    if span.tag in get_args(Rank):
        said.rank = cast(Rank, span.tag)
    elif span.tag == "nth":
        said.place = -1 if meanings_in(span.text, language, "last") else number_in(span.text, language)
    elif span.tag == "all":
        said.everything = True
    elif span.tag == "when":
        said.when = span.text
    elif span.tag == "until":
        said.until = span.text
    elif span.tag == "sum":
        said.amount, said.share = sum_in(span.text, language, locale)


def sum_in(words: str, language: str, locale: str) -> tuple[Decimal | None, Decimal | None]:
    """An amount of money, or a share of the price."""
    figure = re.search(r"\d(?:[\d.,]{0,14}\d)?", words)
    if money := next(sums_in(words, locale), None):
        return money.amount or None, None
    if meanings_in(words, language, "half"):
        return None, Decimal("0.5")
    number = amount_of(figure[0], locale) if figure else Decimal(number_in(words, language) or 0)
    is_share = "%" in words or meanings_in(words, language, "percent")
    return (None, number / 100 or None) if is_share else (number or None, None)


def _note_numbers(
    said: Statement, numbers: Sequence[re.Match[str]], spans: Sequence[TaggedSpan], within: range
) -> None:
    """The form says where a number starts and ends, and the network says what it is."""
    for match in numbers:
        tags = {span.tag for span in spans if span.start < match.end() and match.start() < span.end}
        number = as_number(match[0])
        if match.start() not in within:
            continue
        if "like" in tags:
            said.address_like = number
        elif "xord" in tags:
            said.not_orders.append(number)
        elif "ord" in tags or (number.startswith("#") and len(number) > 3 and not tags):
            said.orders.append(number)
        elif tags <= set(GOODS) and len(number) > 2:
            said.maybe_orders.append(number)
    said.orders = [number for number in dict.fromkeys(said.orders) if number not in said.not_orders]
