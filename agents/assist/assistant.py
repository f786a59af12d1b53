"""The chat model's part in one turn."""

import asyncio
from collections.abc import Iterable, Sequence

import structlog

from agents.assist import planned
from agents.assist.grounding import keeps_the_answer
from agents.assist.planned import OfferedTool, ProposedCall
from agents.assist.prompting import PROMPTS, fenced, instructions, without_orders
from agents.assist.skills import Skill, read_skills
from agents.interpretation.form import ReadingForm, form_for
from config.base import SetupError
from config.models import Role
from config.tenant import Tenant
from llm.chat import ChatModel
from security.evidence import CaseState, Evidence, Objection, ObjectionKind
from security.masking import Masker, mask
from security.output_guard import objections

Turns = Sequence[tuple[str, str]]
"""(role, text), oldest first. The role is "shopper", "agent" or "staff"."""

_RECENT_TURNS = 6
_SUMMARISED_TURNS = 20
_TOPIC_EXAMPLES = 2

log = structlog.get_logger()


class Assistant:
    """Each method gives None if there is no model, if it fails, or if what it says does not check out.

    `spent_today` is in US dollars. Nothing personal leaves unmasked, and placeholders come back as their values.
    """

    def __init__(self, model: ChatModel, tenant: Tenant, spent_today: float) -> None:
        self._turn = model.turn(tenant.llm.daily_budget - spent_today)
        self._tenant = tenant
        self._masker = Masker()
        self._rendered = ""
        self.reveal = self._masker.reveal
        self.usage = self._turn.usage
        self.always = model.always and self.available

    @property
    def available(self) -> bool:
        return self._turn.available

    async def understand(
        self,
        text: str,
        recent_turns: Turns = (),
        state: str = "",
        records: Sequence[str] = (),
        passages: Sequence[str] = (),
    ) -> ReadingForm | None:
        """The form as the model filled it in, placeholders and all. `Checks` has yet to go over it."""
        if not self.available:
            return None
        topics, skills, recent = self._tenant.examples, await self.skills(), recent_turns[-_RECENT_TURNS:]
        examples = {name: "like " + " / ".join(each[:_TOPIC_EXAMPLES]) for name, each in topics.items()}
        examples |= {name: f"a request {examples[name]}" for name in self._tenant.procedures if name in examples}
        procedures = _listed({name: skill.description for name, skill in skills.items()})
        procedures = procedures and f"Procedures:\n{procedures}"
        shown = [*(("record", record) for record in records), *(("passage", passage) for passage in passages)]
        talk = [("conversation", _transcript(recent)), ("state", state), ("last message", text)]
        return await self._turn.structured(
            Role.UNDERSTAND,
            instructions(Role.UNDERSTAND, topics=_listed(examples), skills=procedures, tone=self._tenant.brand.tone),
            fenced([*shown, *talk], self._masker),
            form_for(tuple(topics), tuple(skills)),
        )

    async def plan(
        self, text: str, tools: Sequence[OfferedTool], skill: Skill | None = None
    ) -> list[ProposedCall] | None:
        if not (self.available and tools):
            return None
        offered = _listed({f"{tool.name}({', '.join(tool.arguments)})": tool.description for tool in tools})
        form = await self._turn.structured(
            Role.PLAN,
            instructions(Role.PLAN, tools=offered),
            fenced([("procedure", skill.body if skill else ""), ("request", text)], self._masker),
            planned.form_for(tuple(tool.name for tool in tools)),
        )
        return planned.checked(form, text, tools, skill, self._masker.reveal) if form else None

    async def word(self, question: str, passages: Sequence[str], draft: str) -> str | None:
        """`draft`, as code rendered it, in the brand's tone. The output guard has yet to pass the result."""
        self._rendered = draft
        return await self._reply(Role.WORD, passages, [("question", question), ("draft", draft)])

    async def revise(self, draft: str, objections: Sequence[Objection], passages: Sequence[str]) -> str | None:
        """A second try at what `word` gave. The output guard has yet to pass this one too."""
        problems = "\n".join(f"{objection.kind}: {objection.text}" for objection in objections)
        return await self._reply(Role.REVISE, passages, [("draft", draft), ("problems", problems)])

    async def summarise(
        self, facts: Sequence[str], transcript: Turns, states: frozenset[CaseState] = frozenset()
    ) -> str | None:
        """A briefing for staff. It may paraphrase freely, but not add a figure, name, promise or outcome."""
        recent = transcript[-_SUMMARISED_TURNS:]
        summary = await self._write(Role.SUMMARISE, [("fact", fact) for fact in facts], recent)
        if summary is None:
            return None
        evidence = Evidence([*facts, *(text for _, text in recent)], states, prompts=PROMPTS)
        doubts = objections(summary, evidence, by_model=True)
        return summary if all(doubt.kind == ObjectionKind.UNSUPPORTED for doubt in doubts) else None

    async def _reply(self, role: Role, passages: Sequence[str], parts: Turns) -> str | None:
        reply = await self._write(role, [("passage", passage) for passage in passages], parts)
        return reply if reply and keeps_the_answer(reply, self._rendered) else None

    async def _write(self, role: Role, documents: Iterable[tuple[str, str]], parts: Turns) -> str | None:
        if not self.available:
            return None
        brand = self._tenant.brand
        data = fenced([*((name, without_orders(text)) for name, text in documents), *parts], self._masker)
        written = await self._turn.text(role, instructions(role, brand=brand.name, tone=brand.tone), data)
        return written and self._masker.reveal(written)

    async def skills(self) -> dict[str, Skill]:
        try:
            return await asyncio.to_thread(read_skills, self._tenant.folder)
        except SetupError as error:  # a file edited badly since start-up
            log.warning("skills_unreadable", tenant=self._tenant.id, problem=str(error))
            return {}


def _listed(described: dict[str, str]) -> str:
    return "\n".join(f"- {name}: {mask(description)}" for name, description in described.items())


def _transcript(turns: Turns) -> str:
    return "\n".join(f"{role}: {' '.join(text.split())}" for role, text in turns)
