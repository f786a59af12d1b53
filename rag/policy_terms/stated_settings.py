"""Finds the settings that a shop's documents state for every order."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal

from config.tenant import Tenant
from llm.english import in_digits
from rag.passages import Passage
from rag.policy_terms.disagreements import SectionTerms
from rag.policy_terms.promise_scope import Scopes
from rag.policy_terms.promise_topics import PromiseTopic, any_case, is_about_faults
from rag.policy_terms.promises import figures_in, promises

WINDOWS = {
    PromiseTopic.CANCEL: "cancel_window_hours",
    PromiseTopic.RETURN: "return_window_days",
    PromiseTopic.DAMAGE: "claim_window_days",
}
TERMS = "return_fee", "return_condition", "store_credit_bonus_percent", "price_adjustment_days"

Value = Decimal | str

_OF_INTEREST = re.compile(r"return|refund|exchang|cancel|credit|price|damage|defect|faulty|broken|wrong| back|restock")
_CREDIT = any_case(r"\b(?:store|shop|merchandise) credit|gift card|credit note")
_BONUS = any_case(r"\b(?:bonus|extra|additional|more|on top|add|boost|plus)\b")
_PRICE_DROP = any_case(
    r"price[- ](?:adjust|protect|drop)|\bprices?\b.{0,40}\b(?:drop|fall|goes down|reduced|lowered)"
    r"|(?:lower|reduce|drop) (?:the|our|its) price|goes on sale|marked down|(?:refund|credit) (?:you )?the difference"
)
_NOT_OFFERED = any_case(r"(?:\b(?:no|not|cannot|unable)\b|n['’]t) (?:\w+ ){0,3}price|competitor")
_SOME_GOODS = any_case(r"(?!(?:item|good|product|return|garment|piece|purchase)s)\w+s must")
_STATE = (
    r"(?:un(?:used|worn|washed|opened|damaged|altered|assembled)"
    r"|in (?:(?:its|their|the) )?(?:original|new|like[- ]new|re-?sale?able|resellable)(?: \w+)? (?:condition|packag\w+"
    r"|box)"
    r"|in the same condition (?:that|as|in which) you received (?:it|them)"
    r"|(?:with|have) (?:(?:all|the|its|their|original|hang) )*(?:tags|labels)(?: still)?(?: attached| on| intact)?)"
)
_CONDITION = any_case(rf"\b{_STATE}(?:(?:,? (?:and|or) |,? ){_STATE})*")


@dataclass(frozen=True)
class StatedSetting:
    key: str
    values: dict[Value, SectionTerms]
    """Each with the first place that states it. There are several if the documents disagree."""


def stated_settings(passages: Iterable[Passage], tenant: Tenant) -> list[StatedSetting]:
    found: dict[str, dict[Value, SectionTerms]] = {key: {} for key in (*WINDOWS.values(), *TERMS)}
    scopes = Scopes(tenant)
    for passage in passages:
        if _OF_INTEREST.search(passage.with_headings.lower()):
            for key, value, quote in (*_promised(passage, scopes), *_terms(passage, scopes)):
                plain = Decimal(f"{value.normalize():f}") if isinstance(value, Decimal) else value
                found[key].setdefault(plain, SectionTerms(passage.source, passage.section, quote, frozenset()))
    if conditions := found["return_condition"]:  # these differ only in wording, so the fullest serves
        fullest = max(conditions, key=lambda words: len(str(words)))
        found["return_condition"] = {fullest: conditions[fullest]}
    return [StatedSetting(key, values) for key, values in found.items() if values]


def _promised(passage: Passage, scopes: Scopes) -> Iterator[tuple[str, Value, str]]:
    """A figure for some goods or regions only, or one in working days, is not one that these settings can hold."""
    for promise in promises(passage, scopes):
        figure = promise.figure
        if promise.scope or figure.low != figure.high:
            continue
        if promise.topic in (PromiseTopic.RETURN_FEE, PromiseTopic.RESTOCKING) and figure.high and figure.unit != "%":
            yield "return_fee", figure.high, promise.quote
        elif promise.topic in WINDOWS and figure.unit == "hours":
            value = figure.high if promise.topic is PromiseTopic.CANCEL else figure.high / 24
            if promise.topic is PromiseTopic.CANCEL or value % 1 == 0:
                yield WINDOWS[promise.topic], value, promise.quote


def _terms(passage: Passage, scopes: Scopes) -> Iterator[tuple[str, Value, str]]:
    # Under a heading such as "Changed your mind?", only the page's title or another sentence may say so.
    is_of_returns = re.search(r"(?i)return|refund", passage.with_headings)
    for quote in (sentence.text for sentence in passage.sentences if not sentence.text.endswith("?")):
        about = f"{passage.section} {quote}"
        states, rest = is_of_returns and _CONDITION.findall(quote), _CONDITION.sub("", quote)
        if states and not (is_about_faults(rest) or scopes.of(rest, passage.section) or _SOME_GOODS.match(quote)):
            yield "return_condition", re.sub(r"\bhave\b", "with", ", ".join(states).lower()), quote
        is_of_credit = is_of_returns and _CREDIT.search(quote)
        is_of_prices = _PRICE_DROP.search(about) and not _NOT_OFFERED.search(quote)
        for figure, place in figures_in(in_digits(quote), "") if is_of_credit or is_of_prices else ():
            if is_of_credit and figure.unit == "%" and "fee" not in place.after[:20]:
                if 100 < figure.high <= 200 or (figure.high < 100 and _BONUS.search(place.clause)):
                    yield "store_credit_bonus_percent", figure.high % 100 or Decimal(100), quote
            elif is_of_prices and figure.unit == "hours" and figure.low == figure.high and figure.high % 24 == 0:
                yield "price_adjustment_days", figure.high / 24, quote
