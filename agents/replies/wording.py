"""Puts orders and actions into phrases."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import Any

from agents.replies.texts import built_in_texts
from agents.replies.voice import Period, Phrase, Price, Voice, WordList
from config.policy import UNLIMITED, Rules
from config.tenant import Tenant
from memory.casework.ledger import Action
from security.injection import is_injection
from tools.actions.base import Details
from tools.actions.credit import BONUS_UNPAID
from tools.actions.kinds import write_of
from tools.commerce import ZERO

MOST_LISTED = 50
_LIMITS = {
    "over_max_refund": "max_refund",
    "over_refund_limit": "auto_refund_limit",
    "over_customer_limit": "auto_refund_per_customer_30d",
    "over_daily_limit": "auto_refund_per_day",
    "over_cancel_limit": "auto_cancel_limit",
}


@lru_cache(maxsize=4096)
def shown(title: str) -> str:
    """A title from the store, unless it holds instructions: repeating those would put them in the brand's mouth."""
    return "item" if is_injection(title) else title


def listed(labels: Sequence[str]) -> WordList | None:
    return WordList([shown(label) for label in labels]) if labels else None


def first_of(labels: Sequence[str], most: int = MOST_LISTED) -> WordList | None:
    """For a list that only informs. What the shopper is to confirm is `listed` in full."""
    more = [Phrase("word_more")] if len(labels) > most else []
    return WordList([*map(shown, labels[:most]), *more]) if labels else None


def windows(*policies: Rules) -> dict[str, Period | date | None]:
    """Those that can be quoted: the same under each of these policies, and not unlimited."""

    def shared(key: str) -> Any:
        first, *others = (getattr(policy, key) for policy in policies)
        return None if first == UNLIMITED or any(other != first for other in others) else first

    hours, days, adjusting = map(shared, ("cancel_window_hours", "return_window_days", "price_adjustment_days"))
    cancelling = None if hours is None else Period(hours, "hour") if hours >= 1 else Period(hours * 60, "minute")
    return {
        "cancel_window": cancelling,
        "return_window": None if days is None else Period(days, "day"),
        "return_until": shared("return_until"),
        "adjustment_window": None if adjusting is None else Period(adjusting, "day"),
    }


def named(exceptions: Sequence[str]) -> list[Phrase]:
    return [Phrase("under_exception", names=WordList(exceptions))] if exceptions else []


def unpaid_bonus(action: Action) -> Decimal:
    """The part of its amount that is left for a person to add."""
    if action.reason != BONUS_UNPAID or not action.amount:
        return ZERO
    return action.amount - write_of(action).drawn(action.amount, action.currency)


def facts_of(action: Action, tenant: Tenant) -> dict[str, Any]:
    """What a write's reply texts can use."""
    details, unpaid = Details.model_validate(action.details), unpaid_bonus(action)
    return {
        "order": details.order,
        "amount": Price(action.amount - unpaid, action.currency) if action.amount else None,
        "items": listed(details.items),
        "new_items": listed(details.new_items),
        "address": Phrase("address_parts", **details.address.model_dump()) if details.address else None,
        "subject": shown(details.subject),
        "day": details.day,
        "expected": None if details.expected is None else Price(details.expected, action.currency),
        "fee": details.fee and Price(details.fee, action.currency),
        "bonus": None if unpaid else details.bonus and Price(details.bonus, action.currency),
        "instructions": details.instructions
        or tenant.policy.return_instructions
        or Phrase("return_instructions_missing"),
    }


def what(action: Action, tenant: Tenant) -> Phrase:
    return Phrase(f"what_{action.kind}", **facts_of(action, tenant))


def what_for_staff(action: Action, tenant: Tenant) -> Phrase:
    return Phrase(f"staff_what_{action.kind}", **facts_of(action, tenant))


def why(voice: Voice, reason: str | None) -> str:
    """Why staff are needed, with the limit as it is set now."""
    key = f"why_{reason}"
    if key not in built_in_texts():
        return (reason or "").replace("_", " ")
    limit = getattr(voice.tenant.policy, _LIMITS[reason]) if reason in _LIMITS else None
    return voice(key, limit=voice.money(limit) if limit else None)


def in_brief(action: Action) -> dict[str, str | None]:
    """An action as staff's API and alerts give it."""
    amount = None if action.amount is None else str(action.amount - unpaid_bonus(action))
    return {"action": action.kind, "order": action.details.get("order"), "amount": amount, "currency": action.currency}
