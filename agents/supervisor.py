"""Decides what a message wants: an answer, a request to work on, or a person."""

from collections.abc import Sequence
from dataclasses import replace

from agents.agenda import Agenda, FreeRequest
from agents.answering.answers import how_it_is_done
from agents.answering.lookups import tool_for
from agents.answering.smalltalk import smalltalk
from agents.dialogue import fields, legacy_requests
from agents.dialogue.follow_ups import about_the_last_request
from agents.dialogue.language import is_served
from agents.dialogue.requests import advance
from agents.dialogue.staff_queue import note_email, while_with_staff
from agents.findings import Finding, hand_over, refer, tell
from agents.interpretation.acts import Act, ActKind, Interpretation
from agents.interpretation.plain import read_plainly
from agents.interpretation.reading import Look, read, read_locally
from agents.playbooks.engine import LIKELY_ENOUGH, offers
from agents.playbooks.registry import is_a_request
from agents.replies.voice import Phrase
from agents.turn import Message, Turn
from config.intents import Intent
from rag.answers.answering import CERTAIN, SURE

_REMINDERS = 1
_ANSWERS = (ActKind.CONFIRM, ActKind.OKAY, ActKind.DECLINE)


async def supervise(turn: Turn, message: Message, look: Look) -> Agenda:
    agenda, conversation = Agenda(), turn.conversation
    if unread := legacy_requests.unread_in(conversation):
        await turn.compute(legacy_requests.read_stored, unread, turn.tenant.brand.locale)
    conversation.photos += [file.digest for file in message.attachments if file.is_photo]
    plain, gave_contact = read_plainly(turn, message), note_email(turn, agenda)
    turn.reading = plain
    question = conversation.tasks[0].question if conversation.tasks else None
    if conversation.with_staff:
        alarm = None if plain else (await turn.compute(read_locally, turn, turn.text)).alarm
        while_with_staff(turn, agenda, plain, alarm)
    elif message.proposal_id and message.proposal_id != (conversation.proposal and conversation.proposal.id):
        _say(turn, agenda, tell("proposal_stale"))
    elif plain and plain.acts[0].kind in _ANSWERS and not (question and question.takes == ""):
        await _note_thanks(turn, plain.acts[0])
        _yes_or_no(turn, message, agenda, plain.acts[0])
    else:
        reading = turn.reading = plain or await read(turn, look)
        acts = [act for act in reading.acts if not gave_contact or (act.sure and act.intent != Intent.UNCLEAR)]
        if question and question.takes is not None and not any(act.task for act in acts):
            acts = fields.as_the_answer(turn.text, question, acts)
        await _follow(turn, agenda, replace(reading, acts=tuple(acts)))
    if any(finding.referral and finding.referral.whole for finding in agenda.findings):
        agenda.silent, agenda.queries, agenda.free_request = True, [], None
    return agenda


async def _note_thanks(turn: Turn, act: Act) -> None:
    """Both "great, thank you" and "oh, ok" are a plain okay, but only thanks confirm that an answer served."""
    if act.kind is ActKind.OKAY and not turn.conversation.tasks and " " in turn.text:
        reading = await turn.compute(read_locally, turn, turn.text)
        if all(each.detail == "thanks" for each in reading.acts):
            turn.reading, turn.reader = reading, "local"


def _say(turn: Turn, agenda: Agenda, finding: Finding) -> None:
    turn.note(turn.conversation.tasks[0].intent if turn.conversation.tasks else Intent.SMALLTALK)
    agenda.findings.append(finding)


def _yes_or_no(turn: Turn, message: Message, agenda: Agenda, act: Act) -> None:
    conversation = turn.conversation
    task, agrees = next(iter(conversation.tasks), None), act.kind is not ActKind.DECLINE
    yes_or_no = task and task.question and task.question.yes_means
    if act.kind is ActKind.OKAY and not (message.proposal_id or conversation.only_asked or yes_or_no):
        _say(turn, agenda, smalltalk(turn, "ack"))
    elif conversation.asked_at and message.early:
        # A message that was already on its way cannot answer a question that its sender had not seen.
        _say(turn, agenda, Finding() if task else tell("nothing_to_confirm"))
    elif agrees and task and conversation.proposal:
        turn.note(task.intent, task.confidence)
        if turn.verified:  # otherwise the task stays open, and is proposed afresh once they have verified again
            agenda.confirmed, conversation.proposal = (conversation.proposal.id, task), None
            conversation.focus.last_task = conversation.tasks.pop(0)
    elif agrees:
        _apply(turn, agenda, [Act(ActKind.AGREE)])
    elif task:
        _apply(turn, agenda, [act])
    else:
        _say(turn, agenda, tell("no_problem"))


async def _follow(turn: Turn, agenda: Agenda, reading: Interpretation) -> None:
    conversation, acts = turn.conversation, list(reading.acts)
    if turn.reader == "model" and not conversation.language_heard and len(turn.text.split()) > 2:
        conversation.language = reading.language
    if reading.alarm:
        turn.note(Intent.HUMAN)
        turn.intents += [act.intent for act in acts if act.sure and is_a_request(turn.tenant, act.intent)]
        agenda.findings.append(hand_over(reading.alarm))
    elif turn.reader == "local" and not is_served(turn):
        turn.note(Intent.HUMAN)
        agenda.findings.append(hand_over("language"))
    elif reading.skill:
        agenda.free_request = FreeRequest(next(iter(acts), Act(ActKind.ASK, text=turn.text)), reading.skill)
        turn.note(Intent.POLICY_QUESTION)
    else:
        if conversation.focus.refused and any(act.kind is ActKind.COMPLAIN for act in acts):
            refused = conversation.focus.last_task  # asking for it again is part of the argument
            acts = [act for act in acts if not (act.kind is ActKind.OPEN and refused and act.intent == refused.intent)]
        _apply(turn, agenda, [meant for act in acts if (meant := await _as_meant(turn, agenda, act))])
        _lapse_if_ignored(turn, agenda)


async def _as_meant(turn: Turn, agenda: Agenda, act: Act) -> Act | None:
    """None if the documents have answered it, with no need to ask who they are or to propose anything."""
    if (
        act.kind is ActKind.ASK
        and act.sure
        and (is_a_request(turn.tenant, act.intent) or tool_for(turn.tenant, act.intent))
    ):
        return replace(act, kind=ActKind.OPEN)
    asks_how = act.kind is ActKind.OPEN and act.general and ("?" in act.text or not turn.verified)
    if asks_how and offers(turn.tenant, act.intent):
        least = CERTAIN if turn.verified else SURE
        if told := await turn.compute(how_it_is_done, turn, act, least):
            turn.note(act.intent, act.confidence)
            agenda.findings.append(told)
            return None
    conversation, guess = turn.conversation, act.kind is ActKind.OPEN and not act.sure
    vague = act.kind is ActKind.ASK and act.intent == Intent.UNCLEAR
    if vague and conversation.tasks:
        return replace(act, kind=ActKind.AMEND)
    may_follow_up = (act.kind is ActKind.ASK or guess) and turn.reader == "local" and conversation.focus.last_task
    if may_follow_up and not conversation.tasks and (meant := await turn.compute(about_the_last_request, turn, act)):
        return meant
    stray = act.kind is ActKind.AMEND and not (conversation.tasks or conversation.focus.last_task)
    lookup = guess and (act.confidence < LIKELY_ENOUGH or (act.intent == Intent.TRACK_ORDER and not turn.verified))
    if act.said.orders and (vague or stray or lookup):
        return replace(act, kind=ActKind.OPEN, intent=Intent.TRACK_ORDER, detail=None, sure=True)
    # A stranger is not asked who they are on a guess, and their orders are no evidence.
    return replace(act, kind=ActKind.ASK) if guess and not turn.verified else act


def _apply(turn: Turn, agenda: Agenda, acts: Sequence[Act]) -> None:
    conversation, focus = turn.conversation, turn.conversation.focus
    progress = advance(conversation.tasks, focus, turn.verified, acts)
    if progress.set_aside and conversation.proposal:
        agenda.findings.append(tell("set_aside"))
    if progress.head is None:
        turn.withdraw_proposal()
    conversation.tasks, agenda.touched = progress.tasks, progress.touched
    for task in progress.touched:
        turn.note(task.intent, task.confidence)
        if task.said:
            fields.note_unasked(turn.text, turn.tenant, task)
        focus.question, focus.products = None, []  # "that" now means this request
    if progress.withdrawn:
        agenda.declined = progress.head is None
        focus.last_task, focus.acted, focus.refused = progress.withdrawn, False, False
        if not progress.touched:
            turn.note(progress.withdrawn.intent)
            agenda.findings.append(tell("declined"))
    if goods := [item for act in acts for item in act.said.items if item.words or item.line]:
        focus.goods = [item for item in goods if item.role != "keep"] or goods
    agenda.send_code = not turn.verified and not turn.code and any(act.said.cannot for act in acts)
    for act in progress.unplaced:
        _respond(turn, agenda, act, alone=len(acts) == 1)


def _respond(turn: Turn, agenda: Agenda, act: Act, alone: bool) -> None:
    conversation, focus = turn.conversation, turn.conversation.focus
    if (act.kind is ActKind.PERSON and act.sure) or (act.kind is ActKind.AGREE and conversation.offered_person):
        turn.note(Intent.HUMAN, act.confidence)
        agenda.findings.append(hand_over("asked"))
    elif act.kind in (ActKind.ASK, ActKind.AMEND, ActKind.PERSON):
        agenda.queries.append(act)
    elif act.kind is ActKind.COMPLAIN and focus.refused and focus.last_task and not focus.question:
        turn.note(focus.last_task.intent, act.confidence)
        told = [Phrase("staff_refused", reply=text) for role, text in conversation.recent if role == "agent"][-1:]
        agenda.findings.append(
            refer("disputed_refusal", Phrase("cannot_bend"), subject=focus.last_task.order or "", checked=told)
        )
    elif act.kind is ActKind.COMPLAIN and alone:
        turn.note(Intent.UNCLEAR, act.confidence)
        conversation.misses += 1
        sorry = Finding([Phrase("did_not_help")], offer_person=True)
        agenda.findings.append(hand_over("misunderstood") if conversation.misses > 1 else sorry)
    elif alone or (act.kind is ActKind.AGREE and conversation.proposal):
        _say(turn, agenda, _remark(turn, act))


def _remark(turn: Turn, act: Act) -> Finding:
    """An empty finding is enough while a request is open, since its question is asked again."""
    conversation = turn.conversation
    match act.kind:
        case ActKind.AGREE if conversation.proposal:
            return tell("plain_yes_needed")
        case ActKind.AGREE if not conversation.tasks:
            out_of_thread = conversation.thread and conversation.thread.letters and not conversation.recent
            return tell("letter_stray_yes" if out_of_thread else "nothing_to_confirm")
        case ActKind.WITHDRAW:
            return tell("declined")
        case ActKind.WHY if not turn.verified:
            return tell("why_verify")
    return smalltalk(turn, act.detail)


def _lapse_if_ignored(turn: Turn, agenda: Agenda) -> None:
    """A guest who talks of other things is reminded once who they must say they are. Then their requests lapse."""
    task = next(iter(turn.conversation.tasks), None)
    if task and task.question and agenda.queries and not (agenda.touched or turn.conversation.identity.email):
        task.repeats += 1
        if task.repeats > _REMINDERS:
            turn.conversation.tasks.clear()
