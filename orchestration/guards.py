"""The first stage and the last: what comes in is screened, and what goes out is checked against its evidence."""

import re

import structlog

from agents.assist.prompting import PROMPTS
from agents.dialogue.identification import code_is_out
from agents.dialogue.language import note_language
from agents.interpretation.formats.identifiers import code_in
from agents.interpretation.formats.pasted_mail import body_of
from agents.interpretation.plain import CODE
from agents.interpretation.word_lists import meanings_in
from agents.qa import ReplyDraft
from agents.replies.texts import lexicon
from agents.reply import Reply
from agents.turn import Message, Turn
from config.intents import Intent
from orchestration import answer_cache
from orchestration.state import GraphState
from security.evidence import Evidence, Objection
from security.identity import LONG_CODE, is_code
from security.input_guard import screen
from security.output_guard import objections

log = structlog.get_logger()


async def input_guard(state: GraphState, turn: Turn) -> GraphState:
    if not isinstance(turn.event, Message):
        return {"removed": ()}
    screened = screen(turn.event.text)
    turn.in_full = turn.text = _without_code(turn, screened.text)
    turn.body = await turn.compute(body_of, turn.text) if "\n" in turn.text else body_of(turn.text)
    if turn.event.in_full:
        turn.in_full = _without_code(turn, (await turn.compute(screen, turn.event.in_full)).text)
    await note_language(turn, turn.event)
    if screened.blocked and not turn.conversation.with_staff:
        turn.intents.append(Intent.OFF_TOPIC)
        return {"reply": Reply(response=turn.voice()("blocked"), blocked=True)}
    await turn.desk.lessons.keep_up()
    turn.lessons_version = turn.desk.lessons.version
    if cached := answer_cache.look_up(turn):
        return {"reply": cached}
    return {"removed": screened.removed}


def _without_code(turn: Turn, text: str) -> str:
    """Takes out a one-time code, so that it reaches no transcript, log or model."""
    conversation, code = turn.conversation, turn.conversation.identity.code
    if long_code := LONG_CODE.search(text):  # it would open any conversation, so it is taken out of every one
        turn.code = long_code[0] if code else None
        return LONG_CODE.sub(CODE, text)
    if code is None or not (digits := code_in(text)):
        return text
    question = conversation.tasks[0].question if conversation.tasks else None
    expected = (question is not None and "code" in question.inputs) or (code_is_out(turn) and len(text) < 20)
    an_order_number = f"#{digits}" in text or meanings_in(text, turn.language, "order")
    if not (is_code(turn.desk.secret, conversation.id, code, digits) or (expected and not an_order_number)):
        return text
    turn.code = digits
    return re.sub(r"[\s.-]*".join(digits), CODE, text)


async def output_guard(state: GraphState, turn: Turn) -> GraphState:
    draft, conversation = state["draft"], turn.conversation
    reply, paragraphs = draft.reply, list(draft.paragraphs)
    if doubts := objections("\n".join([*paragraphs, *reply.suggestions]), draft.evidence):
        log.error("reply_withheld", objections=[f"{doubt.kind}: {doubt.text}" for doubt in doubts])
        turn.doubts += doubts
        paragraphs = _without_doubted(turn, draft)
    else:
        for place, (text, passages) in draft.reworded.items():
            paragraphs[place] = await _checked_wording(turn, text, passages) or paragraphs[place]
    reply.response = "\n\n".join(paragraphs)
    if state["verified"].reusable and not doubts:
        answer_cache.keep(turn, reply)
    if isinstance(turn.event, Message) or draft.buttons:
        still_shown = conversation.buttons if conversation.proposal and not isinstance(turn.event, Message) else {}
        conversation.buttons, conversation.offered_person = still_shown | draft.buttons, draft.offers_person
    conversation.only_asked = conversation.only_asked if not paragraphs else draft.only_asks
    return {"reply": reply}


def _without_doubted(turn: Turn, draft: ReplyDraft) -> list[str]:
    """Code's own words have no plainer form to fall back on, so what cannot be backed is left unsaid."""
    kept = [paragraph for paragraph in draft.paragraphs if not objections(paragraph, draft.evidence)]
    draft.reply.suggestions = [label for label in draft.reply.suggestions if not objections(label, draft.evidence)]
    if len(kept) < len(draft.paragraphs):
        draft.reply.citations, draft.reply.proposal, turn.conversation.proposal = [], None, None
        draft.reply.awaiting, draft.reply.missing_inputs, turn.conversation.tasks = None, [], []
        draft.offers_person, draft.buttons, draft.reply.suggestions = True, {}, []
        turn.withheld = True
        kept.append(turn.voice()("withheld"))
    return kept


async def _checked_wording(turn: Turn, text: str, passages: list[str]) -> str | None:
    """The model's wording if it passes, at once or after one revision. A passage backs no claim about this case."""
    evidence = Evidence(passages, shopper_words=[turn.text], prompts=PROMPTS, lexicon=lexicon(turn.language))

    async def doubts_about(wording: str) -> list[Objection]:
        found = await turn.compute(objections, wording, evidence, by_model=True, entails=turn.desk.entails)
        turn.doubts += [doubt for doubt in found if doubt not in turn.doubts]
        return found

    if not (doubts := await doubts_about(text)):
        return text
    if evidence.lexicon:  # a revision would be in English
        return None
    with turn.trace.span("revise", "model") as span:
        span.notes["objections"] = sorted({str(doubt.kind) for doubt in doubts})
        revised = await turn.assistant.revise(text, doubts, passages)
    return revised if revised and not await doubts_about(revised) else None
