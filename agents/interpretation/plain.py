"""Messages that need no reading: a button, a picker, a plain yes or no, and a bare answer in a fixed form."""

from agents.agenda import Command
from agents.interpretation.acts import SECTION, Act, ActKind, Interpretation
from agents.interpretation.assent import Assent, assent
from agents.interpretation.formats.identifiers import as_number, numbers_in
from agents.interpretation.formats.places import regions_named
from agents.interpretation.word_lists import meanings_in, table, words_of
from agents.turn import Message, Turn
from config.intents import Intent
from config.mail import EMAIL
from memory.chats.requests import Mention, Question, Statement, Task
from security.text import normalise

CODE = "[code]"
"""What the input guard leaves in place of a one-time code."""

_BY_ASSENT = {Assent.YES: ActKind.CONFIRM, Assent.OKAY: ActKind.OKAY, Assent.NO: ActKind.DECLINE}
_BY_BUTTON: dict[str, Act] = {
    Command.CONFIRM: Act(ActKind.CONFIRM),
    Command.DECLINE: Act(ActKind.DECLINE),
    Command.SEND_CODE: Act(ActKind.AMEND, said=Statement(cannot=True)),
    Command.LEAVE_QUEUE: Act(ActKind.LEAVE_QUEUE),
    Intent.HUMAN: Act(ActKind.PERSON, Intent.HUMAN),
}


def read_plainly(turn: Turn, message: Message) -> Interpretation | None:
    conversation, text = turn.conversation, turn.text.strip()
    question = conversation.tasks[0].question if conversation.tasks else None
    act = (
        _pressed(turn, message, text, question)
        or _agreed(turn, text)
        or _answered(message, text, question, turn.language)
    )
    return Interpretation((act,)) if act else None


def button_in(turn: Turn) -> Statement | Task | None:
    """What the message means, if it is one of the labels on offer. The input guard has made its spaces plain."""
    question, text = next((task.question for task in turn.conversation.tasks), None), turn.text.strip().casefold()
    offered: dict[str, Statement | Task] = {**turn.conversation.buttons, **(question.options if question else {})}
    return next((meaning for label, meaning in offered.items() if normalise(label).casefold() == text), None)


def _pressed(turn: Turn, message: Message, text: str, question: Question | None) -> Act | None:
    if message.change and turn.conversation.proposal:
        return Act(ActKind.AMEND, said=Statement(review=True))
    if message.picked and question and "items" in question.inputs:
        items = [Mention(line=line, count=count) for line, count in message.picked.items() if count]
        return Act(ActKind.AMEND, said=Statement(items=items, review=not items))
    meant = button_in(turn)
    if isinstance(meant, Task) and meant.intent == SECTION:
        return Act(ActKind.ASK, SECTION, meant.detail, text=text)
    if isinstance(meant, Task) and meant.intent == Command.AMEND:
        return Act(ActKind.AMEND, said=meant.said[0])
    if isinstance(meant, Task):
        return _BY_BUTTON.get(meant.intent) or Act(ActKind.OPEN, meant.intent, meant.detail, task=meant)
    return Act(ActKind.AMEND, said=meant) if meant else None


def _agreed(turn: Turn, text: str) -> Act | None:
    conversation, proposal = turn.conversation, turn.conversation.proposal
    answer = assent(text, proposal.action if proposal else None, turn.language)
    takes_text = any(task.question and task.question.takes == "" for task in conversation.tasks[:1])
    undoes = answer is Assent.NO and (takes_text or (conversation.focus.acted and not conversation.tasks))
    if undoes and meanings_in(text, turn.language, "undoing"):
        return Act(ActKind.WITHDRAW)
    return Act(_BY_ASSENT[answer]) if answer else None


def _answered(message: Message, text: str, question: Question | None, language: str) -> Act | None:
    asked = set(question.inputs) if question else set()
    if not text:
        return (
            Act(ActKind.AMEND)
            if asked
            else Act(ActKind.CHAT, Intent.SMALLTALK, "file" if message.attachments else "help")
        )
    country = table(language, "countries").get(tuple(words_of(text))) if "address" in asked else None
    if question and country and "region" in question.about and not regions_named(text.lower()):
        return Act(ActKind.AMEND, said=Statement(address={"country": country}))
    if question and "items" in asked and question.about and text.isdecimal() and len(text) < 5:
        return Act(ActKind.AMEND, said=Statement(items=[Mention(count=int(text))]))
    if question and text.isdecimal() and len(text) == 1 and question.options and not question.about:
        return Act(ActKind.AMEND, said=Statement(place=int(text)))
    if not asked & {"order", "email", "code"}:
        return None
    numbers = [match[0] for match in numbers_in(text) if any(map(str.isdecimal, match[0]))]
    rest = EMAIL.sub("", text).replace(CODE, "")
    for number in numbers:
        rest = rest.replace(number, "")
    said = Statement(orders=list(map(as_number, numbers)))
    return None if any(map(str.isalnum, rest)) else Act(ActKind.AMEND, said=said)
