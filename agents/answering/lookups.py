"""Answers a question with one of the brand's own tools. One that is about a customer waits for them to verify."""

from agents.answering.answers import Answered
from agents.answering.tool_results import quoted
from agents.interpretation.acts import Act, ActKind
from agents.plan import Plan, Results, Step
from agents.playbooks.engine import offers
from agents.turn import Turn
from config.tenant import Tenant
from tools.own_tools import LentTool, lent_tools


def tool_for(tenant: Tenant, intent: str) -> LentTool | None:
    """`intent` is a topic that names a tool, or the tool's own name in a model's plan."""
    topic = tenant.topics.get(intent)
    return None if intent in tenant.procedures else lent_tools(tenant).get((topic and topic.tool) or intent)


def plan_lookups(turn: Turn, plan: Plan) -> None:
    """Takes each task that a tool can answer now off the list, and makes it a step."""
    for task in list(turn.conversation.tasks):
        tool = tool_for(turn.tenant, task.intent)
        if tool and offers(turn.tenant, task.intent) and (tool.rules.public or turn.verified):
            turn.conversation.tasks.remove(task)
            plan.add(
                Step("look_up", subject=Act(ActKind.ASK, task.intent, text=task.asked, confidence=task.confidence))
            )


async def look_up(turn: Turn, step: Step, _: Results) -> list[Answered]:
    act = step.subject
    tool = tool_for(turn.tenant, act.intent)
    assert tool
    finding = await quoted(turn, tool, act.text, {})
    return [Answered(act.intent, finding, tool.name)]
