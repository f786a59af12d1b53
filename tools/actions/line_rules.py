"""The rules that hold for each line of an order, and whether they bar a request."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from config.policy import LinePolicy, When, shares_a_tag
from tools.actions.base import Case, Denial, Promised
from tools.commerce import Line, Order, Shipment

Bar = Callable[[Case[Order], Line], bool]
RETURN_WINDOW = "return_window_days", "return_until"


def policy_of(case: Case[Order], line: Line) -> LinePolicy:
    placed, country = _placed_and_sent(case)
    return case.policy.for_line(placed, line.tags, country)


def _placed_and_sent(case: Case[Order]) -> tuple[date, str | None]:
    order = case.record
    return day_of(case, order.placed_at), order.address.country if order.address else None


def set_for(case: Case[Order], lines: Sequence[Line], key: str) -> list[Any]:
    """The distinct values that the key has for these lines, None among them if one has none."""
    return list(dict.fromkeys(getattr(policy_of(case, line).rules, key) for line in lines))


def exceptions_on(case: Case[Order], lines: Sequence[Line], *keys: str) -> tuple[str, ...]:
    """The names of those that set any of these keys for these lines."""
    named = (policy_of(case, line).set_by.get(key) for line in lines for key in keys)
    return tuple(dict.fromkeys(filter(None, named)))


def denial(case: Case[Order], lines: Sequence[Line], reason: str, *keys: str, **facts: object) -> Denial:
    """One that can quote these lines' own windows."""
    rules = [policy_of(case, line).rules for line in lines]
    return Denial(reason, facts, rules=rules, exceptions=exceptions_on(case, lines, *keys))


def barred(
    case: Case[Order], lines: Sequence[Line], bar: Bar, reason: str, *keys: str, **facts: object
) -> Denial | None:
    """A denial, if `bar` holds for any of the lines. `keys` are the settings that it reads."""
    if not (hit := [line for line in lines if bar(case, line)]):
        return None

    def stands_under(promised: Promised) -> bool:
        exceptions = [promised.exception.model_copy(update={"when": When()}), *case.policy.exceptions]
        tenant = case.tenant.model_copy(update={"policy": case.policy.model_copy(update={"exceptions": exceptions})})
        placed, country = _placed_and_sent(case)
        covered = [line for line in hit if promised.may_fit(placed, (*line.tags, line.title), country)]
        return all(bar(replace(case, tenant=tenant), line) for line in covered)

    facts = {"items": [line.label for line in hit], "only_some": len(hit) < len(lines), **facts}
    return replace(denial(case, hit, reason, *keys, **facts), stands_under=stands_under)


def day_of(case: Case[Order], moment: datetime) -> date:
    return moment.astimezone(case.tenant.brand.timezone).date()


def is_late(case: Case[Order], window: str, start: datetime | None, days: float | None) -> bool:
    return start is not None and case.exceeds(window, (day_of(case, case.asked_at) - day_of(case, start)).days, days)


def arrival_of(case: Case[Order], line: Line) -> datetime | None:
    """When it came. If the carrier never said, when it must have by `assumed_transit_days`."""
    return case.record.arrival_of(line.id) or _assumed_arrival(case, line, case.record.shipments)


def units_arrived(case: Case[Order], line: Line) -> int:
    parcels = (each for each in case.record.shipments if each.delivered or _assumed_arrival(case, line, [each]))
    return sum(parcel.units.get(line.id, 0) for parcel in parcels)


def _assumed_arrival(case: Case[Order], line: Line, among: Iterable[Shipment]) -> datetime | None:
    days = policy_of(case, line).rules.assumed_transit_days
    parcels = [each for each in among if each.units.get(line.id) and each.stage in (None, "unreported")]
    sent = max(filter(None, (parcel.shipped_at for parcel in parcels)), default=None)
    if sent is None or days is None:
        return None
    due = max([sent + timedelta(days=days), *filter(None, (parcel.estimated_delivery_at for parcel in parcels))])
    return due if due <= case.asked_at else case.asked_at if all(parcel.delivered for parcel in parcels) else None


def past_cancelling(case: Case[Order], line: Line) -> bool:
    hours = policy_of(case, line).rules.cancel_window_hours
    return case.exceeds("cancel_window_hours", (case.asked_at - case.record.placed_at) / timedelta(hours=1), hours)


def past_returning(case: Case[Order], line: Line) -> bool:
    """An exception's claim window may outlast the return window, as a guarantee does."""
    policy, arrival = policy_of(case, line), arrival_of(case, line)
    rules = policy.rules
    extended = rules.return_until and not case.exceeds("return_until", day_of(case, case.asked_at), rules.return_until)
    guaranteed = case.faulty and "claim_window_days" in policy.set_by and not past_claiming(case, line)
    return is_late(case, "return_window_days", arrival, rules.return_window_days) and not (extended or guaranteed)


def past_claiming(case: Case[Order], line: Line) -> bool:
    return is_late(case, "claim_window_days", arrival_of(case, line), policy_of(case, line).rules.claim_window_days)


def past_adjusting(case: Case[Order], line: Line) -> bool:
    days = policy_of(case, line).rules.price_adjustment_days
    return is_late(case, "price_adjustment_days", case.record.placed_at, days)


def is_final_sale(case: Case[Order], line: Line) -> bool:
    return shares_a_tag(line.tags, policy_of(case, line).rules.final_sale_tags or ())
