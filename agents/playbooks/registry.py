"""Every playbook, by intent."""

from agents.answering.recall import recall
from agents.playbooks import billing, prices, procedures, refund_status, tracking, writes
from agents.playbooks.form import IdentityLevel, Playbook
from agents.playbooks.order_inputs import (
    allowed_by,
    anything_claimable,
    anything_editable,
    arrived,
    before_shipping,
    fit_by,
    holds_what_is_named,
    in_condition,
    not_here,
    on_its_way,
    reason,
    swap_after_delivery,
    swappable,
    when,
    whole_order,
)
from agents.playbooks.second_thoughts import about_an_earlier_action
from agents.playbooks.which_address import address
from agents.playbooks.which_edits import edit
from agents.playbooks.which_items import items
from agents.playbooks.which_order import WhichOrder
from agents.playbooks.which_variants import exchange
from config.intents import Intent
from config.tenant import Specialist, Tenant, Topic
from memory.chats.requests import Task
from tools.actions.orders import not_yet_shipped, within_cancel_window

ORDERS = ("list_orders",)
ALL_WRITES = "all_writes"
"""Among a specialist's tools, it stands for whichever writes its intents' playbooks propose."""

_cancellable = fit_by(within_cancel_window, "unfulfilled")
_delivered_order = WhichOrder(fit_by(anything_claimable, "delivered"), by_item=True)
_in_time = allowed_by(anything_claimable)

PLAYBOOKS: dict[str, Playbook] = {
    Intent.TRACK_ORDER: Playbook(
        ORDERS, (WhichOrder(on_its_way, together=True),), report=tracking.tracking, level=IdentityLevel.IDENTIFIED
    ),
    Intent.MISSING_DELIVERY: Playbook(
        ORDERS, (WhichOrder(arrived), not_here), report=tracking.lost_parcel, level=IdentityLevel.IDENTIFIED
    ),
    Intent.CANCEL_ORDER: Playbook(
        ORDERS, (billing.plan_named, WhichOrder(_cancellable), holds_what_is_named, whole_order), writes.cancel
    ),
    Intent.CHANGE_ADDRESS: Playbook(
        ORDERS,
        (WhichOrder(fit_by(not_yet_shipped, "unfulfilled")), allowed_by(not_yet_shipped), address),
        writes.change_address,
    ),
    Intent.EDIT_ORDER: Playbook(
        ORDERS,
        (
            billing.plan_named,
            WhichOrder(fit_by(anything_editable, "unfulfilled"), by_item=True),
            swap_after_delivery,
            allowed_by(anything_editable),
            edit,
        ),
        writes.edit,
    ),
    Intent.RETURN_ITEMS: Playbook(ORDERS, (_delivered_order, _in_time, items, in_condition), writes.return_items),
    Intent.EXCHANGE_ITEMS: Playbook(
        ORDERS,
        (
            WhichOrder(swappable, by_item=True),
            when("unfulfilled", Intent.EDIT_ORDER, "swap"),
            _in_time,
            exchange,
            in_condition,
        ),
        writes.exchange_or_replace,
    ),
    Intent.REFUND_REQUEST: Playbook(
        ORDERS, (_delivered_order, before_shipping, _in_time, reason, items), writes.refund
    ),
    Intent.REFUND_STATUS: Playbook(
        (*ORDERS, "list_charges", "list_actions"), (about_an_earlier_action,), report=refund_status.refund_status
    ),
    Intent.DUPLICATE_CHARGE: Playbook(("list_charges",), (billing.duplicate,), writes.refund_duplicate),
    Intent.PAYMENT_PROBLEM: Playbook(("list_charges",), report=billing.payment_problem),
    Intent.SUBSCRIPTION: Playbook(("list_subscriptions",), (billing.subscription,), writes.change_subscription),
    Intent.RECALL: Playbook(("recall",), report=recall),
    Intent.PRICE_ADJUSTMENT: Playbook(
        ORDERS, (WhichOrder(prices.has_fallen, by_item=True), prices.forgotten_code, prices.lines_meant), prices.adjust
    ),
}


def with_taught_intents(tenant: Tenant) -> Tenant:
    """The tenant with a topic and a specialist for each playbook that has examples, unless it has its own."""
    taught = {intent: playbook for intent, playbook in PLAYBOOKS.items() if playbook.examples}
    topics = {intent: Topic(examples=list(playbook.examples)) for intent, playbook in taught.items()}
    team = {
        intent: Specialist(intents=[intent], tools=frozenset({*playbook.reads, ALL_WRITES}))
        for intent, playbook in taught.items()
    }
    fields = {name: getattr(tenant, name) for name in Tenant.model_fields}
    return Tenant(**fields | {"topics": topics | tenant.topics, "specialists": team | tenant.specialists})


def is_a_request(tenant: Tenant, intent: str) -> bool:
    return intent in PLAYBOOKS or tenant.procedure_for(intent) is not None


def playbook_for(tenant: Tenant, task: Task) -> Playbook:
    """A task for one of the brand's own tools has no playbook. It stays open only while the shopper verifies."""
    if procedure := tenant.procedure_for(task.intent):
        return procedures.playbook(tenant, procedure, has_no_order=task.is_a_gift)
    return PLAYBOOKS.get(task.intent, Playbook(reads=()))


def changes_something(intent: str) -> bool:
    return intent in PLAYBOOKS and PLAYBOOKS[intent].write is not None
