"""Decides which clauses of a message belong to the same request."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from agents.understanding.assent import Assent, assent
from agents.understanding.clauses import asks, enquires
from agents.understanding.features import identifiers
from agents.understanding.reading import Stance
from agents.understanding.stance import names_action
from config.intents import Fault, Intent
from llm.encoder import Vectors

_TRACK, _CANCEL, _EDIT = Intent.TRACK_ORDER, Intent.CANCEL_ORDER, Intent.EDIT_ORDER
_RETURN, _EXCHANGE = Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS
_REFUND, _REFUND_STATUS = Intent.REFUND_REQUEST, Intent.REFUND_STATUS

# A request, and the reports that merely give its reason: "It's late. Cancel it."
_REASONS: dict[str, set[str]] = {
    _CANCEL: {_TRACK, _EDIT, _RETURN, Intent.CHANGE_ADDRESS},
    Intent.CHANGE_ADDRESS: {_TRACK, _EDIT},
    _EDIT: {_TRACK, _RETURN, _REFUND, _EXCHANGE},
    _RETURN: {_TRACK, _REFUND, _EXCHANGE, _EDIT},
    _EXCHANGE: {_TRACK, _REFUND, _RETURN, _EDIT},
    _REFUND: {_TRACK, _RETURN, _EDIT, _EXCHANGE},
    _REFUND_STATUS: {_TRACK, _RETURN, _CANCEL},
    Intent.SUBSCRIPTION: {_RETURN, _EDIT},
    Intent.PRODUCT_QUESTION: {_RETURN},
}
# A request, and those that it already includes: "Cancel it and refund me."
_INCLUDES: dict[str, set[str]] = {
    Intent.MISSING_DELIVERY: {_TRACK, _REFUND, _EXCHANGE, _REFUND_STATUS},
    Intent.DUPLICATE_CHARGE: {_REFUND, _REFUND_STATUS, _CANCEL, _EDIT, Intent.PAYMENT_PROBLEM},
    Intent.PAYMENT_PROBLEM: {_REFUND, _REFUND_STATUS},
    Intent.SUBSCRIPTION: {_CANCEL},
    _CANCEL: {_REFUND, _REFUND_STATUS},
    _EDIT: {_REFUND, _CANCEL, _EXCHANGE},
    _RETURN: {_REFUND, _REFUND_STATUS},
    _EXCHANGE: {_RETURN},
    _REFUND_STATUS: {_REFUND},
}
_QUESTIONS = (Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION)
_PLAINLY_A_MATTER = 0.97
_OWN_OBJECT = re.compile(
    r"\b(?:the|my|our|both|these|those) (?!(?:money|refund|full|whole|amount|payment|charge|card|original|difference"
    r"|extra|second|duplicate|same|right|correct|next|item|package|parcel|account|bank|cost|price|rest|box|bag"
    r"|packaging|seal|lid|label|size|colou?r|of|back|for|and|in|to|are|instead|please)\b)(\w+)"
)
ANOTHER_MATTER = re.compile(
    r"\b(?:also|separately|btw|by the way|oh,? and|(?:another|other) (?:order|thing))\b", re.IGNORECASE
)
_REFERS_BACK = re.compile(r"\b(?:it|that|they|them|this|those|so)\b", re.IGNORECASE)
_THE_DUPLICATE = re.compile(r"\b(?:one|it|that|second|extra|duplicate|charge|payment)\b", re.IGNORECASE)
_BUT_KEEPS = re.compile(r"but (?!.*(?:n['’]?t|not|no)\b).{0,40}\bkeep(?:ing)? (?:it|them)\W*$", re.IGNORECASE)
_CHANGED_MIND = re.compile(r"(?:(?:i|we)\S* )?(?:have |just |simply )*changed? (?:my|our|of) mind", re.IGNORECASE)
_LEADING_LINK = re.compile(r"^(?:oh )?(?:and also|and|but|also|plus|so|then|&),? ", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Claim:
    """What a clause seems to want when read alone."""

    text: str
    intent: str
    chances: Vectors
    stance: Stance
    detail: str | None
    goods: frozenset[str]
    """The shop's products that it names."""


@dataclass(slots=True)
class Group:
    """The clauses of one request, and the one among them that says what is wanted."""

    clauses: list[str]
    lead: Claim
    withdrawn: bool = False

    @property
    def text(self) -> str:
        return unlinked("".join(self.clauses))


def unlinked(clause: str) -> str:
    """Without the "and" or the comma that tied it to its neighbours."""
    return _LEADING_LINK.sub("", clause).strip(", \n")


def stands_alone(clause: str) -> bool:
    """Whether it names a thing of its own, and leans on no other clause."""
    return bool(_OWN_OBJECT.search(clause)) and not _REFERS_BACK.search(clause) and " still " not in clause


def group_clauses(clauses: Sequence[tuple[str, Claim | None]]) -> list[Group]:
    """One group for each request. A clause that claims nothing joins a neighbour; if none claims, there is no group."""
    groups: list[Group] = []
    waiting: list[str] = []
    acts = any(claim and claim.intent not in _QUESTIONS for _, claim in clauses)
    for clause, claim in clauses:
        if groups and not waiting and _keeps_it(groups[-1].lead, clause):
            groups[-1].clauses.append(clause)
            groups[-1].withdrawn = True
            continue
        if claim is None or (acts and _only_describes(claim)):
            if groups and not waiting and not _opens_another(clause, groups[-1]):
                groups[-1].clauses.append(clause)
                groups[-1].withdrawn |= _withdraws(unlinked(clause))
            else:
                waiting.append(clause)
            continue
        group, waiting = Group([*waiting, clause], claim), []
        if not any(_absorb(earlier, group) for earlier in reversed(groups)):
            groups.append(group)
    if groups:
        groups[-1].clauses += waiting
    return groups


def _withdraws(aside: str) -> bool:
    """A bare change of mind is the reason for a request. After "actually" or "wait", it takes the request back."""
    return assent(aside) is Assent.NO and " " in aside and not _CHANGED_MIND.match(aside)


def _keeps_it(request: Claim, aside: str) -> bool:
    return request.intent in (_CANCEL, _RETURN) and bool(_BUT_KEEPS.match(aside))


def _only_describes(claim: Claim) -> bool:
    """Beside a request, a remark about products or the shop is one of its details unless it is put as a question."""
    if claim.intent not in _QUESTIONS or enquires(claim.text) or ANOTHER_MATTER.search(claim.text):
        return False
    return claim.intent == Intent.PRODUCT_QUESTION or claim.chances.max() < _PLAINLY_A_MATTER


def _opens_another(aside: str, group: Group) -> bool:
    return bool(ANOTHER_MATTER.search(aside)) or _other_orders(aside, group.text)


def _other_orders(one: str, other: str) -> bool:
    first, second = identifiers(one), identifiers(other)
    return bool(first and second) and first.isdisjoint(second)


def _absorb(earlier: Group, later: Group) -> bool:
    """Adds the later group to the earlier one if they are one request."""
    apart = _other_orders(earlier.text, later.text)
    if earlier.lead.intent == later.lead.intent:
        lead = _lead_of_alike(earlier.lead, later.lead, apart)
    elif apart or _is_announced(later):
        lead = None
    else:
        lead = next((one for one, other in _both_ways(earlier, later) if _explains(other, one)), None) or next(
            (one for one, other in _both_ways(earlier, later) if _includes(one, other)), None
        )
    if lead:
        earlier.clauses += later.clauses
        earlier.lead, earlier.withdrawn = lead, False
    return lead is not None


def _is_announced(group: Group) -> bool:
    """An opening "also" sets a request apart, unless it goes on about the same thing."""
    opens_so = ANOTHER_MATTER.search(group.clauses[0]) and not _REFERS_BACK.search(group.text)
    return bool(opens_so or ANOTHER_MATTER.search(group.text))


def _both_ways(earlier: Group, later: Group) -> tuple[tuple[Claim, Claim], ...]:
    return (later.lead, earlier.lead), (earlier.lead, later.lead)


def _lead_of_alike(first: Claim, second: Claim, apart: bool) -> Claim | None:
    both_ask = asks(first.text) and asks(second.text)
    if first.intent in _QUESTIONS:
        return None if both_ask and not _REFERS_BACK.search(second.text) else first
    if first.stance != second.stance:
        if apart or (both_ask and _other_objects(first, second)):
            return None
        # The later word stands, unless it only recalls or wonders.
        return second if second.stance in (Stance.ASKING, Stance.NEGATED) else first
    if first.detail and second.detail and first.detail != second.detail:
        weighty = both_ask or {first.detail, second.detail} <= set(Fault)  # each fault has its own rules
        if apart or (weighty and (first.intent == _EDIT or _other_objects(first, second))):
            return None
    return second if asks(second.text) and not asks(first.text) else first


def _explains(report: Claim, request: Claim) -> bool:
    if request.stance is not Stance.ASKING:
        return False
    if report.stance is Stance.NEGATED:  # "I don't want a refund, send another"
        return {report.intent, request.intent} <= {_RETURN, _EXCHANGE, _REFUND} and not _other_objects(report, request)
    if report.stance is Stance.PAST:
        return (report.intent, request.intent) != (Intent.SUBSCRIPTION, _CANCEL)
    if report.intent not in _REASONS.get(request.intent, ()) or _faults_other_goods(report, request):
        return False
    # "I only need one" states a wish, and leaves it to the other clause to say what should be done.
    only_wishes = report.intent == _EDIT and request.intent == _RETURN and not names_action(report.text, _EDIT)
    return not asks(report.text) or (only_wishes and not _other_objects(report, request))


def _faults_other_goods(report: Claim, request: Claim) -> bool:
    """As in "the mug is broken and I want to return the apron". A wrong item is naturally told with two names."""
    faulty = report.intent == _REFUND and report.detail in set(Fault) - {Fault.WRONG_ITEM}
    others = bool(report.goods and request.goods) and report.goods.isdisjoint(request.goods)
    return faulty and others and stands_alone(request.text)


def _includes(wider: Claim, narrower: Claim) -> bool:
    if wider.stance is Stance.NEGATED or narrower.stance is Stance.NEGATED:
        return False
    if (wider.intent, wider.detail, narrower.intent) == (_REFUND, Fault.MISSING, _TRACK) and not asks(wider.text):
        return not ANOTHER_MATTER.search(narrower.text) and "order" not in narrower.text  # "so where is it?"
    if narrower.intent not in _INCLUDES.get(wider.intent, ()):
        return False
    if wider.intent == Intent.MISSING_DELIVERY:
        return True
    if (wider.intent, narrower.intent) == (Intent.DUPLICATE_CHARGE, _CANCEL):
        return bool(_THE_DUPLICATE.search(narrower.text))
    own_fault = narrower.intent == _REFUND and narrower.detail and not asks(narrower.text)
    return not (own_fault or _other_objects(wider, narrower))


def _other_objects(first: Claim, second: Claim) -> bool:
    """Whether each names a thing of its own: "return the mug and exchange the shirt"."""
    one, other = ({*_OWN_OBJECT.findall(claim.text.lower()), *identifiers(claim.text)} for claim in (first, second))
    return bool(one and other) and one.isdisjoint(other)
