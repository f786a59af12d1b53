"""Reads a message as the answer to what was just asked. What is settled here needs no classifier."""

from agents import cues, tasks
from agents.agenda import Agenda, Command
from agents.details.addresses import address_in
from agents.details.mentions import email_in, references
from agents.details.naming import is_only_goods
from agents.details.options import pick_options
from agents.findings import Finding, hand_over, tell
from agents.turn import Message, Turn
from agents.understanding.assent import Assent, assent, is_firm, qualifies, split_assent
from agents.voice import Phrase
from config.intents import Intent
from memory import audit, handoffs
from memory.conversation import Question, Task, Words
from security.evidence import CaseState

_SHORT_ANSWER_WORDS = 7
_BY_ITEM = (Intent.RETURN_ITEMS, Intent.REFUND_REQUEST, Intent.EDIT_ORDER)


def in_context(turn: Turn, message: Message, agenda: Agenda) -> str:
    """Acts on whatever context explains, and returns the part of the message that is left to read."""
    conversation, text = turn.conversation, turn.text
    buttons, offered_person = conversation.buttons, conversation.offered_person
    button = next((task for label, task in buttons.items() if label.casefold() == text.casefold()), None)
    conversation.photos += [file.digest for file in message.attachments if file.is_photo]
    _note_email(turn, agenda)
    if conversation.with_staff:
        return _while_with_staff(turn, agenda, button)
    if agenda.findings and cues.word_count(text) <= _SHORT_ANSWER_WORDS:
        return ""
    if message.proposal_id and message.proposal_id != (conversation.proposal and conversation.proposal.id):
        return _say(turn, agenda, tell("proposal_stale"))
    if button and button.intent not in set(Command):
        return _press(turn, agenda, button)
    command = Command(button.intent) if button else None
    answer = {Command.CONFIRM: Assent.YES, Command.DECLINE: Assent.NO}.get(command) if command else assent(text)
    if answer is Assent.YES and not (command or message.proposal_id or conversation.only_asked or is_firm(text)):
        return _say(turn, agenda, Finding()) if conversation.tasks else text  # "ok, thanks" only acknowledges
    if answer is Assent.NO and conversation.focus.acted and not conversation.tasks and cues.GIVES_UP.search(text):
        return text  # "never mind" goes back on what was just confirmed
    if answer:
        return _yes_or_no(turn, message, agenda, answer, offered_person)
    task = tasks.current(turn)
    if task and cues.GIVES_UP.search(text) and not references(text) and not cues.is_question(text):
        agenda.given_up = task
        return text
    if task and conversation.proposal:
        return _at_confirmation(turn, message, agenda, task)
    if task and task.question and _answers(turn, message, agenda, task, task.question, command):
        return ""
    if not text:
        return _say(turn, agenda, tell("attachment_received" if message.attachments else "smalltalk_help"))
    return text


def _say(turn: Turn, agenda: Agenda, finding: Finding, intent: str = Intent.SMALLTALK) -> str:
    task = tasks.current(turn)
    tasks.note(turn, task.intent if task else intent)
    agenda.findings.append(finding)
    return ""


def _note_email(turn: Turn, agenda: Agenda) -> None:
    conversation, identity = turn.conversation, turn.conversation.identity
    if "@" not in turn.text or not (email := email_in(turn.text)):
        return
    if identity.customer is None and email != identity.claimed_email:
        identity.claimed_email = email
        turn.learn("email", email, "typed by the shopper, unproven", "supervisor")
    if conversation.wants_contact:
        conversation.wants_contact = False
        turn.journal.add(handoffs.change, conversation.id, email=email)
        _say(turn, agenda, Finding([Phrase("contact_noted", email=email)], states={CaseState.WITH_STAFF}), Intent.HUMAN)


def _while_with_staff(turn: Turn, agenda: Agenda, button: Task | None) -> str:
    conversation = turn.conversation
    if conversation.with_staff == "queued" and button and button.intent == Command.LEAVE_QUEUE:
        conversation.with_staff, conversation.wants_contact, conversation.misses = None, False, 0
        turn.journal.add(audit.record, turn.tenant.id, conversation.id, "shopper", "left_queue")
        return _say(turn, agenda, Finding([Phrase("back_with_assistant")], states={CaseState.WITH_STAFF}))
    tasks.note(turn, Intent.HUMAN)
    agenda.silent = True
    if conversation.with_staff == "held":
        agenda.findings.clear()
    elif not agenda.findings:
        agenda.findings.append(Finding([Phrase("added_for_staff")], states={CaseState.WITH_STAFF}))
    return ""


def _press(turn: Turn, agenda: Agenda, button: Task) -> str:
    if button.intent == Intent.HUMAN:
        tasks.note(turn, Intent.HUMAN)
        agenda.findings.append(hand_over("asked"))
    else:
        tasks.open_task(turn, button.model_copy(deep=True), list(turn.conversation.tasks))
    return ""


def _yes_or_no(turn: Turn, message: Message, agenda: Agenda, answer: Assent, offered_person: bool) -> str:
    task, conversation = tasks.current(turn), turn.conversation
    if not _sent_since_asked(turn, message):
        return _say(turn, agenda, tell("nothing_to_confirm") if task is None else Finding())
    if answer is Assent.YES and task and conversation.proposal:
        _confirm(turn, agenda, task)
        return ""
    if answer is Assent.YES and offered_person:
        return _press(turn, agenda, Task(intent=Intent.HUMAN))
    if answer is Assent.NO and task:
        tasks.note(turn, task.intent)
        agenda.findings.append(tell("declined"))
        tasks.drop(turn, task)
        return ""
    if task and task.question and len(task.question.options) == 1:
        tasks.amend(turn, task, next(iter(task.question.options)))
        return ""
    return _say(
        turn, agenda, Finding() if task else tell("nothing_to_confirm" if answer is Assent.YES else "no_problem")
    )


def _sent_since_asked(turn: Turn, message: Message) -> bool:
    """A message that was already on its way cannot answer a question that its sender had not seen."""
    asked_at = turn.conversation.asked_at
    return asked_at is None or message.received_at > asked_at


def _confirm(turn: Turn, agenda: Agenda, task: Task) -> None:
    conversation = turn.conversation
    assert conversation.proposal
    tasks.note(turn, task.intent, task.confidence)
    if turn.verified:  # otherwise the task stays open, and is proposed afresh once they have verified again
        agenda.confirmed = conversation.proposal.id, task
        conversation.proposal = None
        tasks.drop(turn, task)


def _at_confirmation(turn: Turn, message: Message, agenda: Agenda, task: Task) -> str:
    """A yes or a no with more after it."""
    assert turn.conversation.proposal
    answer, rest = split_assent(turn.text)
    if task.intent == Intent.CHANGE_ADDRESS and address_in(turn.text):
        tasks.amend(turn, task, turn.text)
        return ""
    agrees = answer is Assent.YES and (is_firm(turn.text) or not cues.is_question(rest))
    narrows = cues.ONLY_SOME.search(rest) and not cues.requests_named(rest)
    one_more = cues.ONE_MORE.search(rest) or (cues.ADDS.search(rest) and is_only_goods(rest, turn.desk.products))
    extends = task.intent in _BY_ITEM and one_more and not qualifies(rest)
    if agrees and (narrows or extends):  # the same request, with fewer items or more
        tasks.amend(turn, task, turn.text if narrows else rest)
        return ""
    if agrees and not qualifies(rest) and _sent_since_asked(turn, message):
        verb = turn.conversation.proposal.action.partition("_")[0]
        restates = verb in rest.lower() and not cues.is_question(rest)
        if restates and not cues.ADDS.search(turn.text) and " and " not in rest:
            tasks.amend(turn, task, rest)
            agenda.agreed_if_unchanged = True
            return ""
        if cues.ADDS.search(turn.text) or cues.is_question(rest) or f"and {rest}".lower() in turn.text.lower():
            _confirm(turn, agenda, task)
            return rest
    if answer is Assent.NO:
        agenda.declined = task
    return turn.text


def _answers(
    turn: Turn, message: Message, agenda: Agenda, task: Task, question: Question, command: Command | None
) -> bool:
    text, wanted = turn.text, set(question.inputs)
    short = cues.word_count(text) <= _SHORT_ANSWER_WORDS
    no_number = "order" in wanted and not turn.verified and cues.HAS_NONE.search(text) and not references(text)
    new_code = "code" in wanted and not turn.code and cues.WANTS_NEW_CODE.search(text) and not cues.ORDER.search(text)
    if command is Command.SEND_CODE or no_number or new_code:
        agenda.send_code = True
        task.words.append(Words(text="", answering=Question(inputs=["code"])))
        tasks.note(turn, task.intent, task.confidence)
        return True
    if wanted & {"email", "code"} and cues.WHY_ASKED.search(text):
        _say(turn, agenda, tell("why_verify"))
        return True
    plain = not cues.is_question(text) and not cues.requests_named(text)
    picked = pick_options(text, list(question.options)) if text in question.options or (short and plain) else []
    if "reason" in wanted and len(picked) == 1:
        tasks.amend(turn, task, "", list(question.options.values())[picked[0]])
        return True
    credentials = bool(wanted & {"email", "order", "code"}) and short and plain and ("@" in text or references(text))
    photo = "photo" in wanted and (any(file.is_photo for file in message.attachments) or cues.HAS_NONE.search(text))
    address = "address" in wanted and address_in(text, partial=True)
    goods = wanted & {"order", "items"} and short and plain and not picked and is_only_goods(text, turn.desk.products)
    if picked or goods or credentials or photo or address or not text or (turn.code and short):
        tasks.amend(turn, task, text)
        return True
    return False
