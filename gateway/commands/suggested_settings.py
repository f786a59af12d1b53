"""Words the settings that a shop's documents state as lines for tenant.yaml."""

import json
from datetime import date
from decimal import Decimal

from config.policy import PolicyException, written
from rag.policy_terms.stated_exceptions import StatedException


def as_yaml(value: object) -> str:
    """On one line."""
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key}: {as_yaml(each)}' for key, each in value.items() if each is not None)}}}"
    if isinstance(value, float):
        return str(written(value))
    if isinstance(value, Decimal | date):
        return str(value)
    return json.dumps(sorted(value) if isinstance(value, frozenset) else value, ensure_ascii=False)


def entry(exception: PolicyException) -> str:
    """For the list under `policy.exceptions`."""
    return f"- {as_yaml({'name': exception.name, 'when': dict(exception.when), **exception.sets})}"


def can_be_listed(stated: StatedException) -> bool:
    """A warranty needs no setting, since the warranty_claim procedure takes it."""
    return stated.is_exact and not stated.is_warranty and any(dict(stated.exception.when).values())


def advice(stated: StatedException) -> str:
    exception, opening = stated.exception, f"{stated.statement}, which is more than the settings give."
    if can_be_listed(stated):
        tags = " Use your own tags for those goods." if exception.when.tags else ""
        return f"{opening}{tags} Add this under policy.exceptions:\n      {entry(exception)}"
    if stated.is_exact:
        lines = "".join(f"\n      {key}: {as_yaml(value)}" for key, value in exception.sets.items())
        return f"{opening} If it is for every order, set this under policy:{lines}"
    return f"{opening} No setting can hold its condition, so staff decide what it may allow."
