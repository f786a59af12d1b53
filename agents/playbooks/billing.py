"""Charges and subscriptions."""

from collections.abc import Sequence
from datetime import datetime, time
from typing import TypeVar

from agents.findings import Finding, ask, refer
from agents.interpretation.formats.dates import day_ahead
from agents.playbooks.form import Form, Interruption, Redirect, Split
from agents.playbooks.refusals import refusal
from agents.replies.texts import built_in_texts
from agents.replies.voice import Phrase, Price, WordList
from agents.replies.wording import shown
from config.intents import Intent
from memory.chats.requests import Statement, Task
from security.evidence import CaseState
from tools.actions.base import Denial
from tools.actions.refund_charge import originals, same_invoice
from tools.actions.subscriptions import (
    CancelSubscription,
    PauseSubscription,
    ResumeSubscription,
    SkipRenewal,
    SubscriptionWrite,
)
from tools.commerce import Charge, Subscription
from tools.providers import MOST_CHARGES

T = TypeVar("T", bound=Charge | Subscription)

CHANGES: dict[str, type[SubscriptionWrite]] = {
    kind.change: kind for kind in (CancelSubscription, PauseSubscription, ResumeSubscription, SkipRenewal)
}
_MOST_SHOWN = 4


def duplicate(form: Form) -> Interruption | None:
    charges = form.records.charges
    repeats = [charge for charge in charges if originals(charge, charges)]
    owed = [charge for charge in repeats if charge.balance > 0]
    certain = [charge for charge in owed if any(same_invoice(charge, other) for other in originals(charge, charges))]
    if pinned := [charge for charge in charges if charge.id == form.task.charge]:
        form.charge = pinned[0]
        return None
    if len(certain) > 1:
        return Split([{"charge": charge.id} for charge in certain])
    voice = form.turn.voice()
    options = {voice.word(_charge(charge)): charge for charge in reversed(owed or repeats[:1])}
    if not options and not 0 < len(charges) < MOST_CHARGES:  # a guest's charges belong to no customer
        return refusal(Denial("charges_unseen", hand_over=True), None, form.turn.tenant)
    if not options:
        return refusal(Denial("no_duplicate"), None, form.turn.tenant)
    offered = list(options.values())
    chosen = _chosen(form, offered) or [charge for charge in offered if charge in certain] or offered
    if len(chosen) > 1:
        labels = {label: Statement(records=[charge.id]) for label, charge in options.items()}
        return ask("charge", Phrase("ask_charge", options=WordList(list(labels), "or")), labels)
    form.charge = chosen[0]
    return None


def payment_problem(form: Form) -> Finding:
    charges, detail = form.records.charges, form.task.detail
    disputed = [charge for charge in charges if charge.disputed]
    failed = [charge for charge in charges if charge.status == "failed"]
    if disputed and (detail == "dispute" or (not failed and detail != "unrecognised")):
        note = Phrase("payment_disputed", charge=_charge(disputed[0]))
        return refer("disputed", note, subject=disputed[0].id, checked=[note])
    if detail in ("dispute", "unrecognised"):
        recent = [_charge(charge) for charge in charges if charge.status == "succeeded"][:_MOST_SHOWN]
        note = Phrase("payments_recent", charges=WordList(recent) if recent else None)
        return refer("payment_query", note, checked=[note])
    if not failed:
        return Finding([Phrase("payment_none_failed")], offer_person=True)
    latest = failed[0]
    later = (other for other in charges if other.status == "succeeded" and other.created_at > latest.created_at)
    cause = f"failure_{latest.failure_code}"
    facts = {"charge": _charge(latest), "cause": Phrase(cause if cause in built_in_texts() else "failure_other")}
    paid_since = any(same_invoice(latest, other) for other in later)
    return Finding([Phrase("payment_failed", **facts, paid_since=paid_since)], offer_person=not paid_since)


def subscription(form: Form) -> Interruption | None:
    everything, detail = form.records.subscriptions, form.task.detail
    timed = detail == "pause" and any(said.until or "until" in said.answers for said in form.task.said)
    if not everything:
        return Finding([Phrase("no_subscription")], offer_person=True)
    live = [plan for plan in everything if plan.status != "cancelled"] or everything
    labelled = _labelled(form, live)
    meant = _chosen(form, live) or live
    if detail == "change":
        return refer("subscription_change", Phrase("subscription_by_staff"), checked=list(map(_state_of, meant)))
    if detail not in CHANGES:
        return _standing(meant)
    if any(said.review for said in form.task.said[-1:]):
        return _ask_change(meant)
    running = [plan for plan in meant if plan.status != "cancelled"]
    changeable = [plan for plan in running if timed or not CHANGES[detail].shows_in(plan)]
    if not changeable:
        finding = _standing(meant)
        finding.say.insert(0, Phrase("subscription_nothing_to_do"))
        return finding
    if len(changeable) == 1:
        form.subscription = changeable[0]
        return _end_of_pause(form) if timed else _offer(form, changeable[0]) if detail == "cancel" else None
    options = {label: Statement(records=[plan.id]) for label, plan in labelled.items() if plan in changeable}
    if any(said.everything or len(said.records) > 1 or _names_several(said) for said in form.task.said[-1:]):
        until = next((said.until for said in reversed(form.task.said) if said.until), "")
        return Split([{"said": [option.model_copy(update={"until": until})]} for option in options.values()])
    return ask("subscription", Phrase("ask_subscription", options=WordList(list(options), "or")), options)


def _end_of_pause(form: Form) -> Finding | None:
    """Asked for a date, a shopper who gives none is offered a pause with no end."""
    latest = next(said for said in reversed(form.task.said) if said.until or "until" in _asked(said))
    now, given = form.turn.now, latest.answers.get("until", latest.until)
    if day := day_ahead(given, now.date(), form.language, form.turn.tenant.brand.locale):
        form.until = datetime.combine(day, time(12), now.tzinfo)  # midday, so that it is that day nearly everywhere
        return None
    if "until" in _asked(latest) and not any(map(str.isdecimal, given)):
        return None
    options = {form.turn.voice()("button_no_end"): Statement(answers={"until": ""})}
    return ask("until", Phrase("ask_until"), options, takes="", yes_means=None)


def _asked(said: Statement) -> list[str]:
    return [*said.answers, *(said.answering if said.cannot else ())]


def _offer(form: Form, plan: Subscription) -> Finding | None:
    """Made once. Any answer but a yes goes on to the cancellation."""
    tenant, offered, voice = form.turn.tenant, form.turn.conversation.focus.offered, form.turn.voice()
    possible = (each for each in tenant.policy.offer_before_cancelling if not CHANGES[each].shows_in(plan))
    changes = [each for each in possible if each == "pause" or plan.renews_at]
    if plan.id in offered or plan.scheduled or not plan.pausable or not changes:
        return None
    offered.append(plan.id)
    options = {voice(f"button_subscription_{each}"): Statement(change=each) for each in (*changes, "cancel")}
    prompt = Phrase(f"offer_{changes[0]}", plan=shown(plan.plan))
    return ask("choice", prompt, options, yes_means=Statement(change=changes[0]), no_means=Statement(change="cancel"))


def _ask_change(plans: Sequence[Subscription]) -> Finding:
    finding, said = _standing(plans), [Statement(records=[plans[0].id])] if len(plans) == 1 else []
    finding.say.append(Phrase("ask_subscription_change"))
    for change, write in CHANGES.items():
        if any(plan.status != "cancelled" and not write.shows_in(plan) for plan in plans):
            task = Task(intent=Intent.SUBSCRIPTION, detail=change, said=said)
            finding.buttons.append((Phrase(f"button_subscription_{change}"), task))
    return finding


def _labelled(form: Form, plans: Sequence[Subscription]) -> dict[str, Subscription]:
    """By name; those that share a name also by price and renewal, and those alike in these too by a number."""
    voice, labelled = form.turn.voice(), dict[str, Subscription]()
    for plan in plans:
        label = shown(plan.plan)
        if sum(shown(other.plan) == label for other in plans) > 1:
            label = voice("subscription_option", **_facts_of(plan))
        labelled[f"{label} #{len(labelled) + 1}" if label in labelled else label] = plan
    return labelled


def plan_named(form: Form) -> Redirect | None:
    """What they want to cancel is called by the name of a subscription of theirs, and not by an order's."""
    goods, plans = form.turn.desk.goods, form.records.subscriptions
    acted_on = (item for item in form.task.mentions if item.role in ("act", "via"))
    named = any(goods.names_a_plan(item, plans, form.language) for item in acted_on)
    return Redirect(Intent.SUBSCRIPTION, "cancel") if named and form.task.detail in (None, "remove") else None


def _standing(subscriptions: Sequence[Subscription]) -> Finding:
    return Finding([*map(_state_of, subscriptions)], states={CaseState.SUBSCRIPTION_CHANGED})


def _state_of(plan: Subscription) -> Phrase:
    state = "ending" if plan.ending and plan.status != "cancelled" else plan.status
    return Phrase(f"subscription_{state}", **_facts_of(plan))


def _facts_of(plan: Subscription) -> dict[str, object]:
    amount = Price(plan.amount, plan.currency) if plan.amount_is_known else None
    return {
        "plan": shown(plan.plan),
        "amount": amount,
        "day": plan.ends_at if plan.in_last_period else plan.renews_at,
        "until": plan.resumes_at,
        "skipped": plan.skipped,
    }


def _chosen(form: Form, records: list[T]) -> list[T]:
    """Those that the statements pick by id, name, price or rank; none if they do not say."""
    ids = {record.id for record in records}
    plans = [plan for plan in form.records.subscriptions if plan.id in ids]
    prices = {record.id: record.amount if isinstance(record, Subscription) else record.paid for record in records}
    picked: list[T] = []
    for said in form.task.said:
        rank = said.rank or next((item.rank for item in said.items if item.rank), None)
        meant, kept = {*said.records, *_named(form, said, plans, "act", "via")}, _named(form, said, plans, "keep")
        meant = meant or {key for key, price in prices.items() if price == said.amount}
        pool = [record for record in records if (record.id in meant if meant else record.id not in kept)]
        if rank in ("cheap", "dear") and pool:
            picked = [(min if rank == "cheap" else max)(pool, key=lambda record: prices[record.id])]
        elif meant or kept:
            picked = pool
        elif rank == "other" and picked:
            picked = [record for record in records if record not in picked]
    return picked


def _named(form: Form, said: Statement, plans: list[Subscription], *roles: str) -> set[str]:
    """Words that fit every plan name none."""
    found = (form.turn.desk.goods.plans(item, plans, form.language) for item in said.items if item.role in roles)
    return {plan.id for each in found if len(each) < len(plans) for plan in each}


def _names_several(said: Statement) -> bool:
    acted_on = [item for item in said.items if item.role == "act"]
    return any(item.every or (item.count or 1) > 1 for item in acted_on)


def _charge(charge: Charge) -> Phrase:
    amount = Price(charge.paid, charge.currency)
    return Phrase("charge", amount=amount, subject=shown(charge.description), day=charge.created_at)
