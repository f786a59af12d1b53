"""The tools that a plan may call."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from agents.answering.answers import answer, preface
from agents.answering.lookups import look_up
from agents.dialogue import identification
from agents.findings import Finding
from agents.plan import Results, Step
from agents.playbooks.engine import follow
from agents.playbooks.form import Exchange, ShopperRecords
from agents.playbooks.registry import ALL_WRITES
from agents.turn import Turn
from config.base import SetupError
from config.loading import TENANT_FILE
from config.problems import suggestion
from config.tenant import Tenant
from memory.casework import ledger
from memory.chats import conversations
from tools import ownership
from tools.actions.kinds import WRITES
from tools.commerce import Charge, Order, Subscription

_RECALLED_CONVERSATIONS = 20


@dataclass(frozen=True)
class Tool:
    """A read `fills` part of `ShopperRecords`. Only reads are cached and retried: nothing else is safe to repeat."""

    run: Callable[[Turn, Step, Results], Awaitable[Any]]
    fills: str | None = None
    seconds: float = 30


def _email(turn: Turn) -> str:
    return turn.conversation.identity.email or ""


async def _find_order(turn: Turn, step: Step, _: Results) -> list[Order]:
    store = turn.desk.providers.store
    return await turn.desk.action_runner.as_settled(await store.find_orders(step.input["order"])) if store else []


async def _list_orders(turn: Turn, _step: Step, _: Results) -> list[Order]:
    store = turn.desk.providers.store
    return await turn.desk.action_runner.as_settled(await store.orders_of(_email(turn))) if store else []


async def _list_charges(turn: Turn, _step: Step, _: Results) -> list[Charge]:
    billing = turn.desk.providers.billing
    return await billing.charges_of(_email(turn)) if billing else []


async def _list_subscriptions(turn: Turn, _step: Step, _: Results) -> list[Subscription]:
    billing = turn.desk.providers.billing
    return await billing.subscriptions_of(_email(turn)) if billing else []


async def _list_actions(turn: Turn, _step: Step, _: Results) -> list[ledger.Action]:
    actions = await turn.desk.database.read(ledger.of_customer, turn.tenant.id, _email(turn))
    return [action for action in actions if action.shop == turn.desk.action_runner.shop]


async def _recall(turn: Turn, _step: Step, _: Results) -> list[Exchange]:
    def load(connection: Connection) -> list[Exchange]:
        ids = conversations.verified_ids(connection, turn.tenant.id, _email(turn), _RECALLED_CONVERSATIONS)
        earlier = [other for other in ids if other != turn.conversation.id] or ids
        return [Exchange(conversations.history(connection, i), ledger.of_conversation(connection, i)) for i in earlier]

    return await turn.desk.database.read(load)


def own_records(turn: Turn, reads: Iterable[Step], results: Results) -> ShopperRecords:
    """What the reads gave, less anything that is not this shopper's."""
    records = ShopperRecords()
    for read in dict.fromkeys(reads):
        kept, found = getattr(records, TOOLS[read.tool].fills or ""), results[read]
        has_an_owner = Order | Charge | Subscription
        kept += [each for each in found if not isinstance(each, has_an_owner) or ownership.owns(_email(turn), each)]
    distinct = {order.id: order for order in records.orders}  # one may be found by its number and in the list
    records.orders = sorted(distinct.values(), key=lambda order: order.placed_at, reverse=True)
    return records


async def _refused_guess(turn: Turn, step: Step, records: ShopperRecords) -> Finding | None:
    numbers = [read.input["order"] for read in step.after if read.tool == "find_order"]
    return await identification.check_guess(turn, numbers, records.orders) if numbers else None


async def _follow_playbook(turn: Turn, step: Step, results: Results) -> list[Finding]:
    records = own_records(turn, step.after, results)
    if not turn.verified and (refused := await _refused_guess(turn, step, records)):
        return [refused.of(step.subject)]
    return await follow(turn, step.subject, records)


async def _send_code(turn: Turn, step: Step, results: Results) -> list[Finding]:
    records = own_records(turn, step.after, results)
    known = bool(records.orders or turn.conversation.identity.customer)
    finding = await _refused_guess(turn, step, records) or await identification.send_code(turn, known)
    return [finding.of(step.subject)]


TOOLS = {
    "find_order": Tool(_find_order, "orders"),
    "list_orders": Tool(_list_orders, "orders"),
    "list_charges": Tool(_list_charges, "charges"),
    "list_subscriptions": Tool(_list_subscriptions, "subscriptions"),
    "list_actions": Tool(_list_actions, "actions"),
    "recall": Tool(_recall, "exchanges"),
    "follow_playbook": Tool(_follow_playbook),
    "send_code": Tool(_send_code),
    "answer": Tool(lambda turn, step, _: turn.compute(answer, turn, step.subject)),
    "look_up": Tool(look_up),
    "preface": Tool(lambda turn, step, _: turn.compute(preface, turn, step.subject.text)),
    "confirm": Tool(lambda turn, step, _: turn.desk.action_runner.confirm(step.subject), seconds=90),
    "carry_out": Tool(lambda turn, step, _: turn.desk.action_runner.carry_out(step.subject), seconds=90),
}


def check_specialists(tenant: Tenant) -> None:
    reads = {name for name, tool in TOOLS.items() if tool.fills}
    known = sorted({*reads, *WRITES, ALL_WRITES, "search_knowledge", "search_products"})
    for name, specialist in tenant.specialists.items():
        for tool in sorted(specialist.tools - set(known)):
            where = f"{tenant.folder / TENANT_FILE}: specialists.{name}.tools"
            raise SetupError(f"{where}: there is no tool `{tool}`; {suggestion(tool, known)}")
