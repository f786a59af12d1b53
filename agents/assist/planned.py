"""The form in which a model proposes tool calls, and what is kept of its answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, create_model

from agents.assist.grounding import adds_words, invents
from agents.assist.skills import Skill
from agents.interpretation.form import one_of

_MAX_STEPS = 6


@dataclass(frozen=True, slots=True)
class OfferedTool:
    name: str
    description: str
    arguments: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class ProposedCall:
    """`arguments` holds only what the shopper said, so some may be missing."""

    tool: str
    arguments: Mapping[str, str]


class ArgumentForm(BaseModel):
    name: str
    value: str


class StepForm(BaseModel):
    tool: str
    arguments: list[ArgumentForm]


class PlanForm(BaseModel):
    steps: list[StepForm]


@lru_cache(maxsize=256)
def form_for(tools: tuple[str, ...]) -> type[PlanForm]:
    step: Any = create_model("Step", __base__=StepForm, tool=one_of(tools))
    return create_model("Plan", __base__=PlanForm, steps=list[step])


def checked(
    form: PlanForm, said: str, tools: Sequence[OfferedTool], skill: Skill | None, reveal: Callable[[str], str]
) -> list[ProposedCall] | None:
    """One faulty step spoils the plan. A skill may lend words, such as what to search for, but never a figure."""
    allowed = {tool.name: set(tool.arguments) for tool in tools}
    vocabulary = f"{said}\n{skill.body}" if skill else said
    calls = []
    for step in form.steps:
        arguments = {argument.name: reveal(argument.value) for argument in step.arguments if argument.value}
        unfounded = any(invents(value, said) or adds_words(value, vocabulary) for value in arguments.values())
        if unfounded or not arguments.keys() <= allowed[step.tool]:
            return None
        calls.append(ProposedCall(step.tool, arguments))
    return calls if 0 < len(calls) <= _MAX_STEPS else None
