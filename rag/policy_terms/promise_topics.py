"""Tells what a figure in a policy is a promise about, from the words around it."""

import re
from dataclasses import dataclass
from enum import StrEnum


class PromiseTopic(StrEnum):
    RETURN = "return window"
    EXCHANGE = "exchange window"
    DAMAGE = "damage-claim window"
    CANCEL = "cancellation window"
    REFUND = "refund time"
    SHIPPING = "shipping fee"
    FREE_SHIPPING = "free-shipping threshold"
    RETURN_FEE = "return fee"
    RESTOCKING = "restocking fee"


def any_case(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


_ACTS = {
    PromiseTopic.RETURN: any_case(
        r"\breturn(?:s|ed|able)?\b|\b(?:send|sent|bring|post|ship)\b(?: \w+){0,3} back\b|money[- ]back"
        r"|(?:request|ask for|for|claim) an? (?:full )?refund"
    ),
    PromiseTopic.EXCHANGE: any_case(r"\bexchang|\bswap"),
    PromiseTopic.CANCEL: any_case(r"\bcancel"),
}
_DEADLINE = any_case(
    r"(?:within|have|up to|until|after|than|for|window|period|limit|policy|first|give you|is|:)\W*(?:\w+\W+){0,2}$"
)
_COUNTED_FROM_ORDER = any_case(
    r"^\W*(?:of|from|after|since|following)\b.{0,30}?\b(?:deliver|purchas|plac|order|arriv|buy|checkout"
    r"|ship(?:ping)? date|you (?:receive|get)|(?:receipt|receiving)(?! (?:of )?(?:the|your) return))"
)
_COUNTED_FROM_RECEIPT = any_case(r"^\W*(?:of|from|after) (?:us |our |we )?(?:recei|its arriv|it arriv)(?!.{0,15}order)")
_COUNTED_FROM_LATER_STEP = any_case(r"^\W*(?:of|from|after|since|following|before|prior|notice|in advance)\b")
_REFUNDING = any_case(
    r"\brefunds?\b.{0,60}\b(?:process|issu|take|arriv|appear|credit|reach|show|post|paid|made|sent|land|time)"
    r"|\b(?:we|be|are|is)(?:['’]ll| will)?(?: \w+)? (?:refund|reimburs)"
    r"|(?:process|issue|receive|get|see)\w* (?:\w+ ){1,2}refund|\bmoney (?:will be|is|goes) back"
)
_REFUND = any_case(r"refund|reimburs")
_REFUNDS_OFFERED = any_case(r"\brefund requests?\b|\b(?:offer|give|accept)s? (?:\w+ )?refunds?\b")
_CONDITION = any_case(r"\W*if\b")
_BARE_WINDOW = any_case(r"\byou(?:['’]ve| have)|window|policy lasts|^\W*within")
_SHOPPER_AT_WORK = any_case(r"\b(?:can|may|must|to) (?:be )?(?:return|cancel|request|exchang)|refund requests?")
_SHOP_AT_WORK = any_case(
    r"\b(?:process|inspect|respond|repl(?:y|ies)|dispatch|collect|pick(?:ed)? ?up|takes?\b|allow (?:up|\d|us)|review"
    r"|label|ships?\b(?! (?:\w+ ){0,3}back)|shipped\b|delivered (?:with)?in|arrives? (?:with)?in|expire|valid|held|hold"
    r"|(?:are|is|will be) (?:\w+ly )?cancel)"
)
_FAULTY = any_case(r"\b(?:damage|defect|faulty|broken|wrong item|incorrect item|spoiled)")
_FAULTY_GOODS = any_case(r"(?<!un)(?<!not )\b(?:damaged|defective|faulty)\b")
_REPORTING = any_case(r"\b(?:report|tell us|contact|notif|claim|let us know|e-?mail|write to|photo|reach out|inform)")
_OTHER_MATTER = any_case(
    r"\b(?:warrant|subscri|member(?:ship)? (?:can|may)|trial|withdraw|cooling|statutory|price (?:match|adjust)"
    r"|appointment|have passed|recycl|account|contract|repair|sender|club|plan\b)"
)
_SHIPPING = any_case(r"\b(?:ship|deliver|postage)")
_FREE = any_case(r"\bfree\b|complimentary|no (?:shipping|delivery) (?:fee|charge|cost)|on us\b")
_ABOVE = any_case(
    r"(?:over|above|more than|at least|exceed\w*|spend|from|orders? of|minimum(?: \w+){0,3}|totall?ing|reach\w*)\W*$"
)
_OR_MORE = any_case(r"^ ?(?:\+|or (?:more|above|over)|and (?:up|above|over))")
_BELOW = any_case(r"(?:under|below|less than|up to|worth|additional|extra|between|save)\W*$")
_CHARGING = any_case(r"\b(?:costs?|fees?|charge[sd]?|rate|flat|pay|deduct\w*|price|is|are|for)\b|:")
_OTHER_CHARGE = any_case(
    r"\b(?:wrap|insur|protection|cash on|cod\b|dut(?:y|ies)|customs|surcharge|re-?deliver|re-?ship|a month|a year"
    r"|per month|per year|off\b|credit\b.{0,9}$|voucher|signature)"
)
_RETURNING = any_case(r"\breturn|\blabel")
_RETURN_CHARGE = any_case(r"label|ship|postage|fee|cost")
_RATE_LINE = any_case(r"(?:\w+: )?(?:standard|express|flat)")
_NO_FEE = {
    PromiseTopic.RESTOCKING: any_case(r"\b(?:no|not|never|n['’]t)\b(?: \w+){0,3} restocking"),
    PromiseTopic.RETURN_FEE: any_case(
        r"(?<!hassle-)(?<!hassle )(?<!-)\bfree (?:\w+ )?returns?\b"
        r"|\breturn(?:s| shipping| postage| labels?) (?:is|are) (?:always )?free"
    ),
    PromiseTopic.FREE_SHIPPING: any_case(
        r"\bfree\b.{0,30}\b(?:all|every|any) orders?\W*$|\b(?:all|every) orders? ships? (?:for )?free\W*$"
        r"|free.{0,60}no minimum\W*$"
    ),
}


@dataclass(frozen=True, slots=True)
class Surroundings:
    """The words around a figure. `before` and `after` stop short of any other figure's; `earlier` is what precedes."""

    section: str
    sentence: str
    earlier: str
    before: str
    figure: str
    after: str

    @property
    def whole(self) -> str:
        return self.before + self.figure + self.after

    @property
    def clause(self) -> str:
        return f"{self.before} {self.after}"

    @property
    def so_far(self) -> str:
        return self.earlier + self.clause

    @property
    def heading(self) -> str:
        return self.section.rsplit(">", 1)[-1]

    def follows(self, pattern: re.Pattern[str], reach: int = 40) -> bool:
        return bool(pattern.search(self.before[-reach:]))


def topics_of_a_time(place: Surroundings) -> list[PromiseTopic]:
    if _OTHER_MATTER.search(place.sentence) or (_OTHER_MATTER.search(place.heading) and not _acts(place.heading)):
        return []
    from_order = _COUNTED_FROM_ORDER.search(place.after)
    # "Of receipt" is the shop's receipt when the shop is refunding, and the shopper's otherwise.
    if (not from_order or _COUNTED_FROM_RECEIPT.search(place.after)) and _is_a_refund_time(place):
        return [PromiseTopic.REFUND]
    if not from_order:
        if _COUNTED_FROM_LATER_STEP.search(place.after) or place.follows(_SHOP_AT_WORK, 60):
            return []
        if not (place.follows(_DEADLINE) or _acts(place.after[:25])):
            return []
    elif _REFUNDS_OFFERED.search(place.before) and not _acts(place.clause) and not _FAULTY.search(place.sentence):
        return [PromiseTopic.RETURN]
    return _windows(place)


def _is_a_refund_time(place: Surroundings) -> bool:
    in_a_condition = _CONDITION.match(place.before) and not _REFUND.search(place.before)
    for_the_shopper = _ACTS[PromiseTopic.RETURN].match(place.after.strip()) or _SHOPPER_AT_WORK.search(place.clause)
    return bool(_REFUNDING.search(place.clause)) and not (in_a_condition or for_the_shopper)


def _windows(place: Surroundings) -> list[PromiseTopic]:
    if _REPORTING.search(place.clause) and _FAULTY.search(f"{place.heading} {place.sentence}"):
        return [PromiseTopic.DAMAGE]
    if place.follows(_SHOP_AT_WORK, 30):
        return []
    acts = _acts(f"{place.before[-120:]} {place.after[:70]}")
    if not acts and len(place.clause.split()) <= 6:  # "..., or 14 days for drones"
        acts = _acts(place.so_far)
    if not acts and _BARE_WINDOW.search(place.before):
        acts = _acts(place.heading)[:1]
    if PromiseTopic.CANCEL in _acts(place.before):
        return [PromiseTopic.CANCEL]
    return [PromiseTopic.DAMAGE] if acts and _FAULTY_GOODS.search(place.before) else acts


def _acts(text: str) -> list[PromiseTopic]:
    return [topic for topic, act in _ACTS.items() if act.search(text)]


def topics_of_a_sum(place: Surroundings, percent: bool) -> list[PromiseTopic]:
    if "restock" in place.clause.lower():
        return [] if place.follows(_ABOVE) else [PromiseTopic.RESTOCKING]
    if percent or _OTHER_CHARGE.search(place.clause) or place.follows(_BELOW, 20):
        return []
    about_returns = _RETURNING.search(place.so_far) or (
        _RETURNING.search(place.heading) and not _SHIPPING.search(place.heading)
    )
    if place.follows(_ABOVE) or _OR_MORE.search(place.after):
        shipping = _SHIPPING.search(place.so_far) or (_SHIPPING.search(place.section) and not about_returns)
        return [PromiseTopic.FREE_SHIPPING] if shipping and _FREE.search(place.clause) else []
    if not _CHARGING.search(place.so_far):
        return []
    if about_returns:
        return [PromiseTopic.RETURN_FEE] if _RETURN_CHARGE.search(place.so_far) else []
    if _ACTS[PromiseTopic.EXCHANGE].search(f"{place.so_far} {place.heading}"):
        return []
    named = _SHIPPING.search(place.earlier + place.before + place.after.split(" and ")[0])
    listed = _SHIPPING.search(place.section) and (_RATE_LINE.match(place.sentence) or ":" in place.before)
    return [PromiseTopic.SHIPPING] if named or listed else []


def waived(sentence: str) -> list[PromiseTopic]:
    """The charges that a sentence says there are none of."""
    found = [topic for topic, pattern in _NO_FEE.items() if pattern.search(sentence)]
    conditional = re.search(r"\d", sentence) or _RETURNING.search(sentence)
    return [topic for topic in found if not (topic is PromiseTopic.FREE_SHIPPING and conditional)]


def is_about_faults(sentence: str) -> bool:
    return bool(_FAULTY.search(sentence))
