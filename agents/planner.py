"""Turns the agenda and the open tasks into a plan, or into the inputs that are still missing."""

from agents.agenda import Agenda
from agents.answering.lookups import plan_lookups
from agents.dialogue import identification
from agents.findings import Finding, tell
from agents.free_planning import plan_freely
from agents.interpretation.acts import Act, ActKind
from agents.plan import Plan, Step
from agents.playbooks.engine import not_offered, not_their_order, offers
from agents.playbooks.form import SECOND_THOUGHTS, STANDING, IdentityLevel
from agents.playbooks.registry import changes_something, playbook_for
from agents.playbooks.which_order import latest_numbers
from agents.turn import Development, Turn
from config.intents import Intent
from memory.chats.requests import Input, Task

_MOST_LOOKUPS = 5
_MAY_POINT_TO_OTHER_ORDERS = (Intent.CHANGE_ADDRESS, Intent.EDIT_ORDER, Intent.EXCHANGE_ITEMS)  # "as on my last one"


async def make_plan(turn: Turn, agenda: Agenda) -> Plan:
    plan = Plan()
    if isinstance(turn.event, Development):
        plan.add(Step("carry_out", subject=turn.event.action))
        return plan
    if agenda.free_request:
        await plan_freely(turn, agenda, agenda.free_request, plan)
    writes = (plan.add(Step("confirm", subject=agenda.confirmed[0])),) if agenda.confirmed else ()
    for query in agenda.queries:
        plan.add(Step("answer", subject=query))
    if agenda.silent:
        return plan
    refused_code = await identification.check_code(turn, turn.code) if turn.code and not turn.verified else None
    plan_lookups(turn, plan)
    blocked = []
    for task in turn.conversation.tasks:
        if finding := _settled_already(turn, task):
            plan.findings.append(finding.of(task))
        elif turn.verified or _open_to_guest(turn, task):
            _plan_task(turn, plan, task, writes)
        else:
            blocked.append(task)
    gifts = any(task.is_a_gift for task in agenda.touched)
    if (blocked or gifts) and (question := _worth_looking_up(turn, agenda)):
        plan.add(Step("preface", subject=Act(ActKind.ASK, Intent.POLICY_QUESTION, text=question)))
    for task in agenda.touched if turn.verified else ():
        if task.detail == STANDING and task.asked:  # "how long will it take?" is for the documents
            plan.add(Step("preface", subject=Act(ActKind.ASK, Intent.POLICY_QUESTION, text=task.asked)))
    if blocked:
        _plan_identity(turn, plan, agenda, blocked, refused_code)
    return plan


def _worth_looking_up(turn: Turn, agenda: Agenda) -> str | None:
    """A stranger's question may be about the rules as much as about an order, so the documents get to answer too."""
    for task in () if turn.conversation.identity.email else agenda.touched:
        if len(task.said) == 1 and not latest_numbers(task):
            return task.asked or None
    return None


def _settled_already(turn: Turn, task: Task) -> Finding | None:
    tenant, reads = turn.tenant, playbook_for(turn.tenant, task).reads
    if not offers(tenant, task.intent, *reads):
        return not_offered(task)
    if task.is_a_gift and "list_orders" in reads and not turn.verified:
        return not_their_order(task)
    link = tenant.policy.subscription_portal_url
    if link and task.intent == Intent.SUBSCRIPTION and not tenant.procedure_for(task.intent):
        return tell("subscription_portal", link=link)
    return None


def _open_to_guest(turn: Turn, task: Task) -> bool:
    known = turn.conversation.identity.email and _numbers(turn, task)
    level = playbook_for(turn.tenant, task).level
    return level is IdentityLevel.ANONYMOUS or (level is IdentityLevel.IDENTIFIED and bool(known))


def _numbers(turn: Turn, task: Task) -> list[str]:
    """The order numbers that a guest's task rests on."""
    named = latest_numbers(task) or latest_numbers(task, certain=False)
    return (named or ([task.order] if task.order else turn.conversation.focus.orders))[:_MOST_LOOKUPS]


def _plan_task(turn: Turn, plan: Plan, task: Task, writes: tuple[Step, ...]) -> None:
    fresh = bool(writes) or changes_something(task.intent)
    offered = (each for each in (task, *task.rivals) if offers(turn.tenant, each.intent))
    tools = list(dict.fromkeys(tool for each in offered for tool in playbook_for(turn.tenant, each).reads))
    numbers = []
    if "list_orders" in tools:
        named = latest_numbers(task)[:_MOST_LOOKUPS]
        typed = named or latest_numbers(task, certain=False)[:_MOST_LOOKUPS]  # the list holds only the newest orders
        numbers = (typed or ([task.order] if task.order else [])) if turn.verified else _numbers(turn, task)
        if not turn.verified or (named and task.intent not in _MAY_POINT_TO_OTHER_ORDERS):
            tools.remove("list_orders")
    may_mean_a_plan = task.intent == Intent.CANCEL_ORDER or task.detail in (SECOND_THOUGHTS, "remove")
    if may_mean_a_plan and not numbers and (task.detail or task.mentions):
        tools += ["list_subscriptions"] if offers(turn.tenant, Intent.SUBSCRIPTION, "list_subscriptions") else []
    reads = [Step("find_order", {"order": number}, writes, fresh=fresh) for number in numbers]
    reads += [Step(tool, after=writes, fresh=fresh) for tool in tools]
    plan.add(Step("follow_playbook", after=tuple(map(plan.add, reads)), subject=task))


def _plan_identity(turn: Turn, plan: Plan, agenda: Agenda, blocked: list[Task], refused_code: Finding | None) -> None:
    """Plans the one next step towards the level that the blocked tasks need."""
    email = turn.conversation.identity.email
    by_code = [task for task in blocked if _needs_a_code(turn, task)]
    task = (by_code or blocked)[0]
    numbers = _numbers(turn, task)
    if refused_code:
        finding = refused_code
    elif not by_code:
        wanted: list[Input] = [*([] if numbers else ["order"]), *([] if email else ["email"])]
        finding = identification.ask_for(wanted, f"ask_guest_{'_'.join(wanted)}")
    elif not email:
        finding = identification.ask_for(["email"], "ask_email_for_code")
    elif identification.code_is_out(turn) and not agenda.send_code:
        finding = identification.ask_for(["code"], "ask_code", email=email)
    else:
        checked = numbers if "list_orders" in playbook_for(turn.tenant, task).reads and not agenda.send_code else []
        lookups = [plan.add(Step("find_order", {"order": number})) for number in checked]
        plan.add(Step("send_code", after=tuple(lookups), subject=task))
        return
    plan.findings.append(finding.of(task))


def _needs_a_code(turn: Turn, task: Task) -> bool:
    return playbook_for(turn.tenant, task).level is IdentityLevel.VERIFIED or _has_no_number(task)


def _has_no_number(task: Task) -> bool:
    """They say so, or they told the order by its goods and then gave only the email when asked for both."""
    asked = any({"order", "email"} <= set(said.answering) for said in task.said)
    by_goods = asked and task.said[0].names_goods and not any(said.orders for said in task.said)
    return by_goods or any(said.cannot for said in task.said)
