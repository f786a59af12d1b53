"""`deskhand check --explain`."""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, date, datetime, timedelta

from config.base import SetupError
from config.loading import load_tenant
from config.policy import UNLIMITED, PolicyException, Rules, shares_a_tag
from config.settings import Settings
from config.tenant import Tenant
from gateway.commands.knowledge import refresh_with_progress
from gateway.commands.new_tenant import one_line
from gateway.commands.suggested_settings import as_yaml
from gateway.commands.tenant_choice import one_folder, quiet_settings
from gateway.storage import open_database
from gateway.tenancy.desks import open_providers
from gateway.tenancy.knowledge import knowledge_of
from llm.encoder import Encoder
from rag.policy_terms.stated_exceptions import StatedException
from tools.actions import line_rules
from tools.actions.base import Case, Found, Reserved
from tools.actions.final_sale import likely_tags
from tools.commerce import Line, Order
from tools.providers import ProviderError


def run(tenant_id: str | None, reference: str) -> None:
    settings = quiet_settings()
    tenant = load_tenant(one_folder(settings, tenant_id), settings)
    orders = asyncio.run(_find(tenant, settings, reference))
    knowledge = knowledge_of(tenant, settings, Encoder(settings.encoder_model))
    refresh_with_progress(knowledge)
    for order in orders:
        case = Case(tenant, Found(order), Reserved(), datetime.now(UTC))
        for text in _explained(case, knowledge.unset_exceptions(tenant)):
            print(one_line(text))


async def _find(tenant: Tenant, settings: Settings, reference: str) -> list[Order]:
    async with open_database(settings) as database, AsyncExitStack() as stack:
        try:
            providers = await open_providers(tenant, settings, database, stack)
            orders = await providers.need_store().find_orders(reference) if reference.strip() else []
        except ProviderError as error:
            raise SetupError(f"{tenant.id}: its orders cannot be read: {error}") from None
    if not orders:
        raise SetupError(
            f"The {tenant.tools.mode} store of {tenant.id} has no order `{one_line(reference)}`. "
            "Give its number as the shopper sees it, and name any other tenant with --tenant."
        )
    return orders


def _explained(case: Case[Order], unset: Sequence[StatedException]) -> Iterator[str]:
    order, placed = case.record, line_rules.day_of(case, case.record.placed_at)
    country = order.address.country if order.address else None
    where, zone = f"to {country}" if country else "with no address", case.tenant.brand.timezone
    yield f"Order {order.number} of {case.tenant.id}: placed {placed}, {where}, {order.status}. Days are in {zone}."
    for line in order.lines:
        yield ""
        yield f"{line.quantity} × {line.label}" + (f", tagged {', '.join(line.tags)}" if line.tags else "")
        yield from (f"  {subject}: {outcome}" for subject, outcome in _outcomes(case, line).items())
        yield from (f"    {rule}" for rule in _rules(case, line))
        for stated in unset:
            if stated.may_fit(placed, [line.title, *line.tags], country):
                yield f"  Staff decide what this may allow, as no setting gives it: {stated.statement}"


def _outcomes(case: Case[Order], line: Line) -> dict[str, str]:
    order, rules = case.record, line_rules.policy_of(case, line).rules
    if order.status == "cancelled":
        return {"Nothing can be asked": "the order is cancelled"}
    arrival = line_rules.arrival_of(case, line)
    outcomes = {"Cancel": _cancelling(case, line)}
    if arrival:
        assumed = "" if order.arrival_of(line.id) else ", assumed, as the carrier gave no date"
        outcomes["Delivered"] = f"{line_rules.day_of(case, arrival)}{assumed}"
    if line.ships:
        claims = rules.claim_window_days
        outcomes["Return"] = _returning(case, line)
        outcomes["Report a fault"] = _within(case, arrival, rules.return_window_days, rules.return_until)
        if claims is not None and _claim_window_decides(case, line, claims):
            outcomes["Report a fault"] = _within(case, arrival, claims)
    else:
        outcomes["Return"] = "staff decide, as it is in no parcel"
    return outcomes | {"Price adjustment": _within(case, order.placed_at, rules.price_adjustment_days)}


def _claim_window_decides(case: Case[Order], line: Line, days: float) -> bool:
    """Only an exception's may outlast the return window."""
    policy = line_rules.policy_of(case, line)
    window = policy.rules.return_window_days
    return window is None or days <= window or "claim_window_days" in policy.set_by


def _cancelling(case: Case[Order], line: Line) -> str:
    order, hours = case.record, line_rules.policy_of(case, line).rules.cancel_window_hours
    if order.status != "unfulfilled":
        return f"no, as the order is {order.status}"
    if hours is None:
        return "staff decide, as no window is set"
    if hours == UNLIMITED:
        return "until it ships"
    last = (order.placed_at + timedelta(hours=hours)).astimezone(case.tenant.brand.timezone)
    return f"until {last:%Y-%m-%d %H:%M}" + (", which has passed" if line_rules.past_cancelling(case, line) else "")


def _returning(case: Case[Order], line: Line) -> str:
    rules = line_rules.policy_of(case, line).rules
    if line_rules.is_final_sale(case, line):
        return "no, as it is final sale"
    if rules.final_sale_tags is None and likely_tags(line.tags):
        return "staff decide, as it is tagged like final sale and final_sale_tags is not set"
    return _within(case, line_rules.arrival_of(case, line), rules.return_window_days, rules.return_until)


def _within(case: Case[Order], start: datetime | None, days: float | None, until: date | None = None) -> str:
    if days is None:
        return f"until {until}, and then staff decide" if until else "staff decide, as no window is set"
    if days == UNLIMITED:
        return "at any time"
    if start is None:
        later = f", or until {until} if that is later" if until else ""
        unknown = "" if case.record.status == "unfulfilled" else "; staff decide while it has no delivery date"
        return f"for {as_yaml(days)} days from delivery{later}{unknown}"
    last = max(line_rules.day_of(case, start) + timedelta(days=days), until or date.min)
    return f"until {last}" + (", which has passed" if last < line_rules.day_of(case, case.asked_at) else "")


def _rules(case: Case[Order], line: Line) -> Iterator[str]:
    policy, exceptions = line_rules.policy_of(case, line), {each.name: each for each in case.policy.exceptions}
    for key in Rules.model_fields:
        value, name = getattr(policy.rules, key), policy.set_by.get(key)
        if name:
            yield f'{key}: {as_yaml(value)}, by the exception "{name}" ({_why(exceptions[name], case.record, line)})'
        elif value is not None:
            yield f"{key}: {as_yaml(value)}, by the base policy"


def _why(exception: PolicyException, order: Order, line: Line) -> str:
    when, reasons = exception.when, []
    if bounds := [f"{word} {day}" for word, day in (("from", when.placed_from), ("up to", when.placed_to)) if day]:
        reasons.append(f"placed {' '.join(bounds)}")
    if when.tags:
        reasons.append(f"tagged {', '.join(tag for tag in line.tags if shares_a_tag([tag], when.tags))}")
    if when.countries and order.address:
        reasons.append(f"going to {order.address.country}")
    return "; ".join(reasons)
