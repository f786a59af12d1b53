"""Proposes a new tenant's windows from what its policies say."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from config.tenant import Tenant
from rag.disagreements import Statement
from rag.passages import Passage
from rag.promise_scope import Scopes
from rag.promise_topics import Topic
from rag.promises import promises

_SETTINGS = {Topic.CANCEL: "cancel_window_hours", Topic.RETURN: "return_window_days", Topic.DAMAGE: "claim_window_days"}


@dataclass(frozen=True)
class Window:
    setting: str
    values: dict[Decimal, Statement]
    """Each with the first place that states it. There are several if the documents disagree."""


def windows_in(passages: Sequence[Passage], tenant: Tenant) -> list[Window]:
    found: dict[str, dict[Decimal, Statement]] = {setting: {} for setting in _SETTINGS.values()}
    for setting, value, statement in _stated(passages, Scopes(tenant)):
        found[setting].setdefault(value, statement)
    return [Window(setting, values) for setting, values in found.items() if values]


def _stated(passages: Sequence[Passage], scopes: Scopes) -> Iterator[tuple[str, Decimal, Statement]]:
    """A window for some goods or regions only, or one in working days, is not one that a setting can hold."""
    for passage in passages:
        for promise in promises(passage, scopes):
            figure = promise.figure
            if promise.topic not in _SETTINGS or promise.scope or figure.unit != "hours" or figure.low != figure.high:
                continue
            value = figure.high if promise.topic is Topic.CANCEL else figure.high / 24
            if promise.topic is Topic.CANCEL or value % 1 == 0:
                statement = Statement(passage.source, passage.section, promise.quote, frozenset({figure}))
                yield _SETTINGS[promise.topic], Decimal(f"{value.normalize():f}"), statement
