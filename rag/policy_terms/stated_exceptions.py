"""Finds where a shop's documents promise more than its settings give."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count, product
from typing import Any

from config.policy import Policy, PolicyException, Rules, When
from config.tenant import Tenant
from rag.passages import Passage
from rag.policy_terms.disagreements import SectionTerms
from rag.policy_terms.offers import CANCEL, CLAIM, RETURN, Offer, Offers
from rag.policy_terms.promise_conditions import names_any
from rag.policy_terms.promise_scope import Scopes

_MEMBERS = {"EU": ("DE", "FR", "MT"), "EEA": ("DE", "FR", "NO")}  # enough to tell a group from one of its countries
_UNNAMED = {RETURN: "Longer returns", CANCEL: "Later cancelling", CLAIM: "Warranty"}


@dataclass(frozen=True, slots=True)
class StatedException:
    exception: PolicyException
    """The setting to propose. Its `when` is empty if no setting can hold the condition, such as members only."""
    statement: SectionTerms
    is_exact: bool = True
    """Whether the setting gives just what the words do. If so and `when` is empty, they are a promise to everyone."""

    @property
    def is_warranty(self) -> bool:
        return CLAIM in self.exception.sets

    def may_fit(self, placed: date, names: Iterable[str], country: str | None) -> bool:
        """`names` are a line's tags and title, as the documents name goods in their own words and not by tag."""
        when = self.exception.when
        return when.holds(placed, when.tags or (), country) and (not when.tags or names_any(when.tags, names))


def unset_exceptions(passages: Iterable[Passage], tenant: Tenant) -> list[StatedException]:
    """Each once, with the first place that states it."""
    today = tenant.start_of_today().date()
    reader = Offers(Scopes(tenant), today)
    offers: dict[object, tuple[Offer, Passage]] = {}
    for passage in passages:
        for offer in reader.made_in(passage):
            offers.setdefault((offer.condition, offer.is_plain, *offer.sets.items()), (offer, passage))
    made = [offer for offer, _ in offers.values()]
    policy, usual = _as_stated(tenant.policy, made), _usual(made)
    names = {exception.name for exception in policy.exceptions}
    found: dict[object, StatedException] = {}
    for offer, passage in offers.values():
        name, when = offer.condition.name, offer.condition.when
        sets = {key: value for key, value in offer.sets.items() if _is_lacking(key, offer, policy, today)}
        is_unexplained = offer.is_plain and not name
        # A longer window is the usual one, set wrongly, unless the documents also state the one that is set.
        if is_unexplained and not any(getattr(policy, key) in usual.get(key, ()) for key in sets):
            continue
        if (
            sets
            and (key := (when.model_copy(update={"tags": when.tags and min(when.tags)}), *sets.items())) not in found
        ):
            is_exact = offer.is_exact and not is_unexplained and (not name or when != When())
            name = _unused(name or _UNNAMED[next(iter(sets))], names)
            statement = SectionTerms(passage.source, passage.section, offer.quote, frozenset())
            found[key] = StatedException(PolicyException(name=name, when=when, **sets), statement, is_exact)
    return list(found.values())


def _usual(offers: Sequence[Offer]) -> dict[str, list[float]]:
    """The windows that the documents give everyone."""
    plain = [offer.sets for offer in offers if offer.is_plain and not offer.condition.name]
    return {key: values for key in (RETURN, CANCEL) if (values := [sets[key] for sets in plain if key in sets])}


def _as_stated(policy: Policy, offers: Sequence[Offer]) -> Policy:
    """With the documents' usual window where none is set, and the documents' words for the goods of each exception."""
    unset = {key: max(values) for key, values in _usual(offers).items() if getattr(policy, key) is None}
    return policy.model_copy(update=unset | {"exceptions": [_reworded(each, offers) for each in policy.exceptions]})


def _reworded(exception: PolicyException, offers: Sequence[Offer]) -> PolicyException:
    """It is about the goods that its name or tags name. Failing any, it is about those that are promised its figure."""
    if not (own := exception.when.tags):
        return exception
    tagged = [(offer.condition.when.tags, offer.sets) for offer in offers if offer.condition.when.tags]
    meant = [tags for tags, _ in tagged if names_any(tags, [exception.name, *own])]
    meant = meant or [tags for tags, sets in tagged if sets.items() <= exception.sets.items()]
    return exception.model_copy(update={"when": exception.when.model_copy(update={"tags": own.union(*meant)})})


def _is_lacking(key: str, offer: Offer, policy: Policy, today: date) -> bool:
    if key == "final_sale_tags" and policy.final_sale_tags:  # a shorter list is the brand's own word on the matter
        usual = set(policy.final_sale_tags)
        return any(usual <= set(rules.final_sale_tags or ()) for _, rules in _rules_under(offer, policy, today))
    return any(not _gives(rules, key, offer.sets[key], placed) for placed, rules in _rules_under(offer, policy, today))


def _rules_under(offer: Offer, policy: Policy, today: date) -> Iterator[tuple[date, Rules]]:
    """What the settings give to orders at the edges of the offer."""
    when = offer.condition.when
    countries = [each for code in when.countries or [""] for each in _MEMBERS.get(code, [code])]
    for placed, country in product(offer.season.surely if offer.season else [today], countries):
        yield placed, policy.for_line(placed, when.tags or (), country).rules


def _gives(rules: Rules, key: str, value: Any, placed: date) -> bool:
    if key == "final_sale_tags":
        return not rules.final_sale_tags
    if key == "return_until":
        by_window = placed + timedelta(days=min(rules.return_window_days or 0, 36500))
        return bool(value <= max(by_window, rules.return_until or placed))
    given = rules.return_window_days if key == CLAIM and rules.claim_window_days is None else getattr(rules, key)
    return given is not None and bool(value <= given)


def _unused(name: str, taken: set[str]) -> str:
    free = next(each for n in count(1) if (each := name if n == 1 else f"{name} {n}") not in taken)
    taken.add(free)
    return free
