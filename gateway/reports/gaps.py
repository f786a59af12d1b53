"""Groups unanswered questions by meaning, and closes those that have since got an answer."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from agents.desk import Desk
from gateway.thread_pools import WorkerThreads
from llm.encoder import Vectors
from memory.chats import turns
from memory.chats.turns import Unanswered

RECENT = 300
_SAME_MEANING = 0.65
_CHECKED_AT_ONCE = 60  # each costs a search


@dataclass
class Gap:
    """`question` is the most asked of its `wordings`."""

    question: str
    wordings: list[str]
    count: int
    last_asked_at: datetime


async def open_gaps(desk: Desk, threads: WorkerThreads) -> list[Gap]:
    """Most asked first. A question is put to the documents again once they have changed."""
    tenant, version = desk.tenant.id, desk.knowledge.version
    questions = await desk.database.read(turns.unanswered, tenant, RECENT)
    answered: list[str] = []
    if stale := [asked.question for asked in questions if asked.checked != version][:_CHECKED_AT_ONCE]:
        answered = await threads.run(lambda: list(filter(desk.knowledge.answer, stale)))
        await desk.database.write(turns.close_gaps, tenant, answered)
        await desk.database.write(turns.mark_gaps_checked, tenant, stale, version)
    return await threads.run(_grouped, desk, [asked for asked in questions if asked.question not in answered])


async def close_answered(desk: Desk, threads: WorkerThreads, answers: Callable[[str], object]) -> None:
    questions = [asked.question for asked in await desk.database.read(turns.unanswered, desk.tenant.id, RECENT)]
    await desk.database.write(
        turns.close_gaps, desk.tenant.id, await threads.run(lambda: [*filter(answers, questions)])
    )


def _grouped(desk: Desk, questions: list[Unanswered]) -> list[Gap]:
    """Each question joins the group with the nearest leader that is near it and about the same products."""
    gaps: list[Gap] = []
    leaders: list[Vectors] = []
    named_in = desk.catalogue.named_in
    for asked in questions:
        vector = desk.vector_of(asked.question)
        near = [(-likeness, at) for at, lead in enumerate(leaders) if (likeness := vector @ lead) >= _SAME_MEANING]
        alike = (gaps[at] for _, at in sorted(near) if named_in(gaps[at].question) == named_in(asked.question))
        if gap := next(alike, None):
            gap.wordings.append(asked.question)
            gap.count, gap.last_asked_at = gap.count + asked.times, max(gap.last_asked_at, asked.last_asked_at)
        else:
            leaders.append(vector)
            gaps.append(Gap(asked.question, [asked.question], asked.times, asked.last_asked_at))
    return sorted(gaps, key=lambda gap: (gap.count, gap.last_asked_at), reverse=True)
