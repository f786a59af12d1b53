"""Lets the chat model plan a request that no playbook covers. Its steps meet the same checks as any other."""

from agents.agenda import Agenda, FreeRequest
from agents.assist.planned import OfferedTool
from agents.findings import refer
from agents.interpretation.acts import Act, ActKind
from agents.plan import Plan
from agents.playbooks.engine import offers
from agents.playbooks.registry import PLAYBOOKS
from agents.replies.voice import Phrase
from agents.turn import Turn
from config.intents import Intent
from memory.chats.requests import Task
from tools.own_tools import lent_tools

_SEARCHES = {"search_knowledge": Intent.POLICY_QUESTION, "search_products": Intent.PRODUCT_QUESTION}
_TO_STAFF = "pass_to_staff"


async def plan_freely(turn: Turn, agenda: Agenda, request: FreeRequest, plan: Plan) -> None:
    """A request becomes a task like any other, so identity, rules and confirmation all still apply."""
    skill, text = (await turn.assistant.skills()).get(request.skill), turn.text
    with turn.trace.span("plan", "model"):
        calls = await turn.assistant.plan(text, _offered(turn), skill)
    if not calls:
        agenda.queries.append(Act(ActKind.ASK, Intent.POLICY_QUESTION, text=text))
    for call in calls or []:
        if call.tool in _SEARCHES:
            agenda.queries.append(Act(ActKind.ASK, _SEARCHES[call.tool], text=call.arguments.get("question", text)))
        elif call.tool == _TO_STAFF:
            plan.findings.append(refer("by_procedure", Phrase("not_offered"), subject=request.skill))
        elif all(task.intent != call.tool for task in turn.conversation.tasks):
            turn.note(call.tool)
            turn.conversation.tasks.append(Task(intent=call.tool, asked=text, said=[request.act.said]))


def _offered(turn: Turn) -> list[OfferedTool]:
    voice, tenant = turn.voice(), turn.tenant
    intents = (intent for intent in PLAYBOOKS if offers(tenant, intent))
    requests = [OfferedTool(intent, voice(f"button_{intent}", order=None)) for intent in intents]
    searches = [
        OfferedTool(tool, f"Answer a {intent.replace('_', ' ')}", ["question"])
        for tool, intent in _SEARCHES.items()
        if offers(tenant, intent, tool)
    ]
    lent = [
        OfferedTool(name, tool.rules.description or name.replace("_", " "))
        for name, tool in lent_tools(tenant).items()
        if offers(tenant, name)
    ]
    return [*requests, *searches, *lent, OfferedTool(_TO_STAFF, "Pass the case to a person")]
