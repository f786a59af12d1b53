"""Answers stored messages again under a tenant's present settings and documents, and tells what differs."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Literal

from agents.answering.lookups import tool_for
from agents.replies.voice import Voice
from agents.reply import Reply
from config.intents import Intent
from config.tenant import Tenant
from evaluation.brand.history import Books, StoredTurn, books_at, turns_of
from evaluation.brand.stage import Stage
from memory.engine.database import Database

Difference = Literal["outcome", "answer", "wording"]

_BY_SETTINGS = {None, "cancel_window_passed", "return_window_passed", "final_sale", "over_max_refund"}
_AT_A_LIMIT = ("too_many_tries", "code_already_sent", "code_use_long")
_OWN_TOOL = "it calls one of the brand's own tools"
_UNFINISHED = {"action_failed", "action_pending", "action_unknown", "action_confirmed", "action_running"}


@dataclass(frozen=True)
class Handling:
    reply: Reply
    outcome: str

    @property
    def decision(self) -> str:
        proposal = self.reply.proposal
        if proposal:
            return " ".join(filter(None, ["proposed", proposal.action, proposal.order, proposal.amount]))
        return " ".join([self.outcome.replace("_", " "), *(f"for {wanted}" for wanted in self.reply.missing_inputs)])

    @property
    def is_about_products(self) -> bool:
        return any(call.tool == "search_products" for call in self.reply.tool_calls)

    def __str__(self) -> str:
        return f"[{self.decision}] {' '.join(self.reply.response.split())}"


@dataclass(frozen=True)
class Replayed:
    turn: StoredTurn
    now: Handling | None = None
    difference: Difference | None = None
    skipped: str | None = None
    """Why the message cannot be replayed."""

    def __str__(self) -> str:
        turn, then = self.turn, Handling(self.turn.reply, self.turn.outcome)
        heading = f"{turn.at:%Y-%m-%d %H:%M} UTC, trace {turn.trace_id}"
        return "\n  ".join([heading, f"shopper: {' '.join(turn.text.split())}", f"then: {then}", f"now:  {self.now}"])


async def replay(tenant: Tenant, stored: Database, stage: Stage, ids: Sequence[str]) -> AsyncIterator[Replayed]:
    """Each message starts from where its conversation really was, so one change does not derail those after it."""
    for conversation_id in ids:
        turns = await stored.read(turns_of, conversation_id)
        for place, turn in enumerate(turns):
            books = await stored.read(books_at, turn)
            if obstacle := _obstacle(turn, books, tenant):
                yield Replayed(turn, skipped=obstacle)
            else:
                now = Handling(*await stage.answer(turn, [earlier.snapshot for earlier in turns[:place]], books))
                yield _compared(turn, now, tenant)


def _obstacle(turn: StoredTurn, books: Books, tenant: Tenant) -> str | None:
    """What decided the reply, if that was neither a setting, a document nor a record that was kept."""
    reply, voice = turn.reply, Voice(tenant, turn.conversation().language)
    failed = any(span["failed"] and span["kind"] == "tool" for span in turn.spans)
    agreed = books.proposal if "confirm" in turn.steps else None
    never_tried = agreed is not None and all(call.tool != agreed.kind for call in reply.tool_calls)
    unfinished = turn.outcome in _UNFINISHED or any(call.status != "ok" for call in reply.tool_calls)
    obstacles = {
        "the input guard turned it away": reply.blocked,
        "it asked about earlier conversations": Intent.RECALL in reply.intents,
        _OWN_TOOL: "look_up" in turn.steps,
        "a provider failed, or did not finish at once": failed or (unfinished and reply.awaiting != "approval"),
        "the order changed between the proposal and the yes": agreed
        and never_tried
        and agreed.reason not in _BY_SETTINGS,
        "it met a limit on guesses or codes": any(voice(key) in reply.response for key in _AT_A_LIMIT),
        "no code could be mailed": voice("cannot_verify") in reply.response,
    }
    return next((cause for cause, applies in obstacles.items() if applies), None)


def _compared(turn: StoredTurn, now: Handling, tenant: Tenant) -> Replayed:
    then, by_model = Handling(turn.reply, turn.outcome), turn.reply.usage.llm_calls > 0
    if any(tool_for(tenant, intent) for intent in now.reply.intents):
        return Replayed(turn, skipped=_OWN_TOOL)
    unclear_now = then.reply.intents != now.reply.intents or set(now.reply.missing_inputs) - {
        *then.reply.missing_inputs
    }
    if unclear_now and turn.steps & {"understand", "plan"}:
        return Replayed(turn, skipped="only the chat model understood it")
    if then.is_about_products and now.is_about_products:
        return Replayed(turn, skipped="it was answered from the catalogue, whose past is not kept")
    if then.decision != now.decision:
        return Replayed(turn, now, "outcome")
    if [cited.snippet for cited in then.reply.citations] != [cited.snippet for cited in now.reply.citations]:
        return Replayed(turn, now, "answer")
    reworded = then.reply.response != now.reply.response and not (by_model or turn.snapshot.redacted)
    return Replayed(turn, now, "wording" if reworded else None)
