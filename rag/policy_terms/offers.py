"""Reads what a passage offers on returning, cancelling and warranty, as settings, and to whom."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from config.policy import UNLIMITED, When
from llm.english import in_digits
from rag.passages import Passage
from rag.policy_terms.promise_conditions import Condition, condition_in, countries_in, made_later
from rag.policy_terms.promise_dates import Season, has_a_date, season_in
from rag.policy_terms.promise_scope import Scopes
from rag.policy_terms.promise_topics import PromiseTopic, Surroundings, any_case, is_about_faults, topics_of_a_time
from rag.policy_terms.promises import Figure, figures_in

CANCEL, RETURN, CLAIM = "cancel_window_hours", "return_window_days", "claim_window_days"

# Those made with re.compile run on lower case, as they see most of the text and ignoring case is slow.
_OF_INTEREST = re.compile(
    r"return|refund|exchang|cancel|warrant|guarant|trial|withdraw|cooling| back| mind|nights|defect|for life|forever"
    r"|lifetime|fix"
    r"|repair|final|to decide|wear test|deadline|revo"
)
_ANY_TIME = re.compile(r"(?:hour|day|night|week|month|year)s?\b")
_CUT_AT_A_MONTH = re.compile(r"\b((?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\.)\n(?=\d)")
_RETURNING = any_case(
    r"\breturn|\b(?:send|sent|bring|post|ship|go|come|take)\b(?: \w+){0,3} back\b|change (?:your|their) mind|\bexchang"
    r"|for a (?:full )?refund|\b(?:can|may) be refunded|refundable|to decide|make up your mind"
)
_TRIAL = any_case(
    r"\btrial|\b(?:try|test|sleep on)\b(?! to\b)|wear test|risk[- ]free|money[- ]back"
    r"|(?:satisfaction|happiness|comfort|fit|love[- ]it) (?:guarantee|promise)"
)
_WARRANTY = any_case(
    r"\bwarrant(?:y|ies|ed|s)?\b|\bguarantee|(?:forever|lifetime) promise|\b(?:cover|repair|replace|fix"
    r"|mend).{0,80}\b(?:defect|fault|for life|free"
    r"|no charge)"
)
_NOT_GOODS = re.compile(
    r"\b(?:subscription|newsletter|free trial of|(?:cancel|close|delete) (?:your|a|the) (?:membership|plan|account)\b"
    r"|lowest price"
    r"|price (?:match|adjust"
    r"|guar"
    r"|protect|drop)|(?:delivery|price) guarantee|guaranteed? (?:\S+ )?deliver|personal (?:data|information)|cookie"
    r"|consent|records of|to sender)"
)
_NOT_A_WINDOW = any_case(
    r"\b(?:process|inspect|takes?\b(?! (?:\w+ ){0,3}back)|allow (?:up|\d|us)|ships?\b(?! with| (?:\w+ ){0,3}back)"
    r"|dispatch"
    r"|arrives? (?:with)?in|deliver\w* (?:with)?in|expire|valid|lead time|ready|at least|wait|every $|per\b|keep|retain"
    r"|old\b|ago\b|(?:made|built) (?:with)?in|respond|repl(?:y|ies)|appear|issued|credited|resolved|best |good for"
    r"|of history|to post|older"
    r"|refunded (?:with)?in)"
)
_FOR_LIFE = any_case(r"life[- ]?(?:time|long)|for life|life of the|forever|as long as you (?:own|have)")
_NO_LIMIT = any_case(r"\bno (?:time limit|deadline)|\b(?:return|back)\b[^,.]{0,30}\bany ?time\W*$")
_DENIED = any_case(r"(?:\b(?:no(?! problem| worries)|not|cannot|never|non)\b|n['’]t)(?:[ -]\w+){0,4}\W*$")
_UNTIL_SHIPPED = any_case(
    r"\b(?:until|till|before|prior to|up to|(?:[as][so] long as|provided|if|while|that|which)\b.{0,40}(?:not|n['’]t"
    r"|yet to))\b"
    r".{0,40}?\b(?:(?P<ships>ship|d[ie]spatch|sen[dt]|leaves?|left|fulfil|hand|post|on (?:its|their|the) way)"
    r"|production|start|begin|release|cut|made|work)|\bunshipped"
)
_CALLING_OFF = re.compile(r"cancel|refund|back out|change your mind")
_WHENEVER = any_case(r"\bany ?(?:time|point|stage)|whenever|no (?:time limit|deadline)")
_ONCE_SHIPPED = any_case(r"\b(?:once|after)\b.{0,25}\b(?:ship|d[ie]spatch)")
_NOT_THE_SHOPPERS = any_case(r"\bwe (?:may|reserve|might|have the right)|\btry\b|our best|(?:not|n['’]t) guarantee")
_OF_THE_LAW = re.compile(
    r"withdraw|cooling|consumer|distance|statutory|legal|law|right to|sale|clearance|final|14|fourteen"
)
_WITHDRAWAL = any_case(
    r"right (?:of|to) withdraw|withdrawal (?:right|period)|withdraw from|cooling[- ]off|consumer contracts"
    r"|distance selling|(?:statutory|legal) (?:\S+ ){0,2}(?:right to (?:cancel|return|change)|cancellation)"
    r"|right to cancel.{0,80}(?:14|fourteen)|(?:\blaw\b|statutory).{0,80}(?:14|fourteen)[ -]day"
    r"|(?:14|fourteen)[ -]day.{0,80}(?:\blaw\b|statutory)"
)
_EUROPE = When(countries=frozenset({"EEA", "GB"}))
_FORTNIGHT_TO_CANCEL = any_case(
    r"^(?=.*\b(?:14|fourteen)\b)(?=.*(?:(?:may|can|to) (?:cancel|revoke)|change \w+ mind|any reason|includ.{0,20}sale))"
)
_NOT_ON_SALE_GOODS = any_case(
    r"(?:(?:not|n['’]t) (?:apply|extend|cover)|exclud\w+|except)[^.]{0,30}\b(?:sale|clearance)\b"
)
_NOT_A_SEASON = any_case(
    r"\b(?:closed|updated|effective|revised|paused?|delay|reopen|resume|take until|expires?)"
    r"|\b(?:processed|processing|not be refunded|issued) (?:\w+ ){0,2}(?:until|by|from|after|on|in|between)\b"
)
_NOT_THE_RIGHT = any_case(
    r"\b(?:no|not have (?:a|the)|reserves? the) (?:\w+ )?(?:right|cooling)|\bhereby|\bwe (?:may|can) withdraw"
    r"|(?:not|n['’]t) apply|\blose\b"
)
_SALE_GOODS_TOO = any_case(
    r"final[- ]sale[^.]{0,25}(?:(?:not|n['’]t) apply|\bexcept)|are final,? (?:except|unless)"
    r"|\b(?:can|may) (?:also |still )?return[^.]{0,20}\b(?:sale|clearance)"
    r"|\b(?:sale|clearance) \w+ (?:can|may) (?:also |still )?be returned"
)
_SHOPPER_CANCELS = any_case(
    r"\b(?:can|may|must|to)(?: \w+){0,4} cancel|cancellable|cancell?ations? (?:window|period|is|are|must)"
    r"|\bor cancel\b|^cancel"
)
_CLAUSE_END = any_case(r";(?! [\w ]{1,25}:)|,? (?:but|while|whereas|including|and neither) ")
_FOR_A = any_case(r"\b(?:have|get|has|for|with) $")
_GRANTED = any_case(r"(?:\b(?:have|has|gets?|gives?(?: you)?|within|up to|extend\w* to|is|enjoy|an?)|:|^)\W*$")
_REFERS_BACK = any_case(r"\b(?:they|them|these|those|(?:cancel|return) one|yours)\b|^yes\b")


@dataclass(frozen=True)
class Offer:
    sets: dict[str, Any]
    condition: Condition
    quote: str
    season: Season | None = None
    is_exact: bool = True
    """False if the setting would give more than the words do."""
    is_plain: bool = False
    """An ordinary window, such as `disagreements` compares."""


class Offers:
    def __init__(self, scopes: Scopes, today: date) -> None:
        self._scopes, self._today = scopes, today

    def made_in(self, passage: Passage) -> Iterator[Offer]:
        if not _OF_INTEREST.search(passage.with_headings.lower()):
            return
        heading = passage.headings[-1] if passage.headings else ""
        texts = _CUT_AT_A_MONTH.sub(r"\1 ", "\n".join(sentence.text for sentence in passage.sentences)).split("\n")
        for at, quote in enumerate(texts):
            about = f"{heading}\n{quote}".lower()
            if quote.endswith("?") or not _OF_INTEREST.search(about) or _NOT_GOODS.search(about):
                continue
            earlier = texts[at - 1] if at and (texts[at - 1].endswith("?") or _REFERS_BACK.search(quote)) else ""
            context = earlier, heading
            if special := self._withdrawal(quote, passage, heading) or self._seasonal(texts, at, heading):
                yield special
                continue
            timed = list(self._timed(quote, passage.section, context))
            yield from timed or self._unlimited(quote, context)
            if not any(CANCEL in offer.sets and offer.condition.when.tags for offer in timed):
                yield from self._until_shipped(quote, passage, context)

    def _condition(self, clause: str, context: tuple[str, str]) -> Condition:
        """From the clause, or failing that the sentence that it refers to, or its heading."""
        earlier, heading = context
        earlier = "" if _ANY_TIME.search(earlier) and _RETURNING.search(earlier) else earlier  # that has its own window
        texts = clause, earlier, heading if heading.endswith("?") else f"{heading}:"
        return next(filter(None, (condition_in(text, self._scopes) for text in texts)), Condition())

    def _withdrawal(self, quote: str, passage: Passage, heading: str) -> Offer | None:
        """The law's right covers sale goods, unless the passage says otherwise."""
        if not _OF_THE_LAW.search(f"{heading} {quote}".lower()):
            return None
        named, home = countries_in(quote, self._scopes), self._scopes.home
        if named and _SALE_GOODS_TOO.search(quote):
            when = When(countries=frozenset(named))
            return Offer({"final_sale_tags": frozenset()}, Condition("Right of withdrawal", when), quote)
        is_named = _WITHDRAWAL.search(quote) or (re.search(r"14|fourteen", quote) and _WITHDRAWAL.search(heading))
        in_europe = any(_EUROPE.holds(self._today, (), code) or code in ("EU", "EEA") for code in named)
        if not (is_named or (in_europe and _FORTNIGHT_TO_CANCEL.search(quote))) or _NOT_THE_RIGHT.search(quote):
            return None
        usual = {home} if _EUROPE.holds(self._today, (), home) else {"EU", "GB"}
        when = When(countries=frozenset(named or countries_in(heading, self._scopes) or usual))
        figures = figures_in(in_digits(quote), "")
        sets: dict[str, Any] = {RETURN: min((_days(figure) for figure, _ in figures if figure.is_a_time), default=14)}
        if not _NOT_ON_SALE_GOODS.search(passage.text):
            sets["final_sale_tags"] = frozenset()
        return Offer(sets, Condition("Right of withdrawal", when), quote)

    def _seasonal(self, texts: list[str], at: int, heading: str) -> Offer | None:
        """The dates of ordering and the last day may be in neighbouring sentences."""
        quote, month_first = texts[at], self._scopes.home in ("US", "CA")
        if not (_RETURNING.search(f"{heading} {quote}") or "deadline" in quote) or not has_a_date(quote):
            return None
        if _NOT_A_SEASON.search(quote) or not (own := season_in([quote], self._today, month_first)):
            return None
        near = [text for text in texts[max(at - 1, 0) : at + 2] if text != quote and not _NOT_A_SEASON.search(text)]
        if own.until and not re.search(
            r"(?i)\b(?:for|guarantee\w*) (?:\w+ )?deliver|to arrive|(?:order|ship)\w* deadline", quote
        ):
            season = season_in([quote, *near], self._today, month_first) or own
            sets: dict[str, Any] = {"return_until": season.until}
        elif times := [f for f, place in figures_in(in_digits(quote), heading) if _key(f, place) == RETURN]:
            season, sets = own, {RETURN: max(map(_days, times))}
        else:
            return None
        start = season.placed_from or season.surely[0]
        name = f"{'Holiday' if start.month >= 10 else 'Extended'} returns {start.year}"
        when = When(placed_from=season.placed_from, placed_to=season.placed_to)
        limit = condition_in(quote, self._scopes)
        return Offer(sets, Condition(name, when), quote, season, is_exact=not (limit and limit.name == "Members"))

    def _timed(self, quote: str, section: str, context: tuple[str, str]) -> Iterator[Offer]:
        if not _ANY_TIME.search(quote.lower()):
            return
        sentence = re.sub(r"(?i)(?<=\d[ -])night", "day", in_digits(re.sub(r"\ba (?:full|whole) ", "1 ", quote)))
        for figure, place in figures_in(sentence, section):
            if key := _key(figure, place):
                value = min(float(figure.high), 1e6) if key == CANCEL else _days(figure)
                is_plain = key != CLAIM and not _TRIAL.search(place.clause)
                own = _CLAUSE_END.split(place.before)[-1] + place.figure + _CLAUSE_END.split(place.after)[0]
                yield Offer({key: value}, self._condition(own, context), quote, is_plain=is_plain)

    def _unlimited(self, quote: str, context: tuple[str, str]) -> Iterator[Offer]:
        life = _FOR_LIFE.search(quote)
        if life and _WARRANTY.search(f"{context[1]} {quote}") and not _DENIED.search(quote[: life.start()]):
            yield Offer({RETURN if _TRIAL.search(quote) else CLAIM: UNLIMITED}, self._condition(quote, context), quote)
        elif _NO_LIMIT.search(quote) and _RETURNING.search(quote) and not is_about_faults(quote):
            yield Offer({RETURN: UNLIMITED}, self._condition(quote, context), quote)

    def _until_shipped(self, quote: str, passage: Passage, context: tuple[str, str]) -> Iterator[Offer]:
        if not _CALLING_OFF.search(" ".join((quote, *context)).lower()) or _NOT_THE_SHOPPERS.search(quote):
            return
        later = next(filter(None, map(made_later, (quote, *context))), None)
        clause = next(filter(made_later, _CLAUSE_END.split(quote)), quote)
        before, cancel, _ = (_CALLING_OFF.sub("cancel", clause.lower()) if later else clause.lower()).partition(
            "cancel"
        )
        until, whenever = _UNTIL_SHIPPED.search(clause), later and _WHENEVER.search(clause)
        if not (cancel or quote.lower().startswith("yes") or (later and not re.search("charge|pay|address", clause))):
            return
        if cancel and _DENIED.search(before) and not (until and until.start() < len(before)):
            promised = later and _ONCE_SHIPPED.search(clause)
        else:
            promised = until or whenever
        if not promised:
            return
        offer = Offer({CANCEL: UNLIMITED}, later or self._condition(quote, context), quote)
        if offer.condition.name or not _ANY_TIME.search(passage.text):  # or else the passage gives the window
            yield replace(offer, is_exact=not until or bool(until["ships"]))


def _key(figure: Figure, place: Surroundings) -> str | None:
    """The setting that a figure would go in."""
    if not figure.is_a_time or (re.match(r"(?i)an? \w+$", place.figure) and not place.follows(_FOR_A, 12)):
        return None
    topics = topics_of_a_time(place)
    if PromiseTopic.CANCEL in topics:
        return _cancelling(place)
    if PromiseTopic.RETURN in topics or PromiseTopic.EXCHANGE in topics:
        return RETURN
    if (PromiseTopic.REFUND in topics and not _TRIAL.search(place.clause)) or figure.unit != "hours":
        return None
    near = place.before[-30:] + place.after[:8]
    is_the_shoppers = re.match(r" to (?:try|test|decide|return)", place.after)
    if not is_the_shoppers and (_NOT_A_WINDOW.search(near) or "allow" in place.earlier + place.before):
        return None
    for text in (place.before + place.after.split(";")[0], place.so_far, place.heading):
        if _TRIAL.search(text):
            return RETURN
        if _WARRANTY.search(text) and not (text is place.heading and _RETURNING.search(text)):
            return None if _DENIED.search(place.before) and "warrant" in place.after[:20] else CLAIM
        if "cancel" in text.lower() and not _RETURNING.search(text):
            return _cancelling(place)
        if _RETURNING.search(text) and (text is not place.heading or place.follows(_GRANTED, 20)):
            return None if topics or is_about_faults(place.sentence) else RETURN
    return None


def _cancelling(place: Surroundings) -> str | None:
    """To cancel once the goods have come is to return them."""
    if not _SHOPPER_CANCELS.search(place.so_far) or re.search(r"\b(?:notice|before|prior|apply)\b", place.after[:25]):
        return None
    return RETURN if re.search(r"^ (?:of|from|after) .{0,30}(?:deliver|recei)", place.after) else CANCEL


def _days(figure: Figure) -> int:
    days = math.ceil(figure.high / 24)
    if figure.unit == "working hours":
        return math.ceil(days * 7 / 5)
    return min(days // 360 * 365 if days % 360 == 0 else days, 36500)  # 24 months are two years
