"""Makes a reply stand by itself, for a shopper who has no buttons and may take a day to answer."""

from collections.abc import Iterator

from agents.agenda import Command
from agents.answering.findings import of_answer
from agents.answering.search import passage_of
from agents.findings import Finding
from agents.interpretation.acts import SECTION
from agents.qa import in_words
from agents.replies.voice import Phrase, Voice
from agents.replies.wording import what
from agents.reply import Reply
from agents.turn import Turn
from config.intents import Intent
from config.procedures import Procedure
from memory.chats.requests import Task
from orchestration.state import GraphState, findings_in
from rag.answers.answering import whole

_NO_SUCH_ORDER = frozenset({"order_not_found", "no_orders"})
_POINTS_TO_SECTIONS = frozenset({"not_sure", "these_may_help"})
_MOST_SECTIONS = 2


def body_of(turn: Turn, state: GraphState, reply: Reply) -> str:
    voice, findings = turn.voice(), findings_in(state)
    said = {saying.key for finding in findings for saying in finding.say if isinstance(saying, Phrase)}
    links = [citation.url for citation in reply.citations] + [card.url for card in reply.cards]
    paragraphs = [
        reply.response,
        voice("letter_other_address") if said & _NO_SUCH_ORDER and turn.conversation.identity.addressed else "",
        _choices(turn, voice, reply),
        *(_sections(turn, voice) if said & _POINTS_TO_SECTIONS else ()),
        *(_also_needed(turn, voice, reply) if reply.awaiting == "input" else ()),
        *(_other_requests(turn, voice, state, reply) if reply.awaiting in ("input", "confirmation") else ()),
        *(voice("letter_source", link=link) for link in dict.fromkeys(links) if link and link not in reply.response),
    ]
    return "\n\n".join(filter(None, paragraphs))


def _choices(turn: Turn, voice: Voice, reply: Reply) -> str:
    """Each means what its button would, if it is sent back as it stands."""
    if reply.picker:
        lines = [voice("letter_line", item=line.label, most=line.most) for line in reply.picker.lines]
        return "\n".join([voice("letter_pick"), *lines]) if len(lines) > 1 else ""
    conversation = turn.conversation
    asked_already = {
        SECTION,
        Command.CONFIRM,
        Command.DECLINE,
        *([Intent.HUMAN] if conversation.offered_person else []),
    }
    needless = {label for label, task in conversation.buttons.items() if task.intent in asked_already}
    labels = [label for label in reply.suggestions if label not in needless]
    if reply.awaiting == "human" or all(label in reply.response for label in labels):
        return ""
    if len(labels) == 1:
        return voice("letter_choice", choice=labels[0])
    return "\n".join([voice("letter_choices"), *(f"- {label}" for label in labels)])


def _sections(turn: Turn, voice: Voice) -> Iterator[str]:
    """In full, since asking to see one would cost another mail."""
    keys = [task.detail for task in turn.conversation.buttons.values() if task.intent == SECTION and task.detail]
    for passage in filter(None, (passage_of(turn.desk, key) for key in keys[:_MOST_SECTIONS])):
        yield in_words(voice, of_answer(whole(passage)))


def _also_needed(turn: Turn, voice: Voice, reply: Reply) -> Iterator[str]:
    """What the request is bound to ask for after its present question."""
    for task in turn.conversation.tasks[:1]:
        procedure = turn.tenant.procedure_for(task.intent)
        asks = _of_procedure(turn, voice, task, procedure) if procedure else _of_playbook(turn, voice, task)
        declined = {name for said in task.said if said.cannot for name in said.answering}
        yield from (ask for name, ask in asks if name not in (*reply.missing_inputs, *declined))


def _of_playbook(turn: Turn, voice: Voice, task: Task) -> Iterator[tuple[str, str]]:
    if task.detail in turn.tenant.policy.photo_required_for and not turn.conversation.photos:
        yield "photo", voice("letter_also_photo")
    if task.intent == Intent.CHANGE_ADDRESS and not _gave_address(task):
        yield "address", voice("letter_also_address")
    if task.intent == Intent.EXCHANGE_ITEMS and not any(item.instead for said in task.said for item in said.items):
        yield "variant", voice("letter_also_variant")
    if task.intent == Intent.REFUND_REQUEST and task.detail is None:
        yield "reason", voice("letter_also_reason")
    if task.intent in (Intent.RETURN_ITEMS, Intent.REFUND_REQUEST) and task.order is None and not _gave_items(task):
        yield "items", voice("letter_also_items")


def _of_procedure(turn: Turn, voice: Voice, task: Task, procedure: Procedure) -> Iterator[tuple[str, str]]:
    given = {name for said in task.said for name in said.answers}
    for wanted in procedure.collect:
        if wanted.name == "photo" and not turn.conversation.photos:
            yield "photo", voice("letter_also_any_photo")
        elif wanted.name == "address" and not _gave_address(task):
            yield "address", voice("letter_also_address")
        elif wanted.name == "items" and task.order is None and not _gave_items(task):
            yield "items", voice("letter_also_items")
        elif (wanted.ask or wanted.name == "reason") and wanted.name not in given:
            question, label = wanted.ask or voice("ask_details"), wanted.name.replace("_", " ")
            yield wanted.name, voice("letter_also_field", question=question, label=label)


def _gave_address(task: Task) -> bool:
    return any(said.address or said.address_like for said in task.said)


def _gave_items(task: Task) -> bool:
    return any(said.names_goods or said.everything for said in task.said)


def _other_requests(turn: Turn, voice: Voice, state: GraphState, reply: Reply) -> Iterator[str]:
    """A chat keeps quiet about these until the first request is settled."""
    results = (result for result in state.get("results", {}).values() if isinstance(result, list))
    findings = (each for result in results for each in result if isinstance(each, Finding) and each.awaits_shopper)
    for finding in findings:
        if not any(finding.task is task for task in turn.conversation.tasks[1:]):
            continue
        if finding.proposal:
            yield voice("letter_other_proposal", what=what(finding.proposal, turn.tenant))
        elif (question := in_words(voice, finding)) not in reply.response:
            yield voice("letter_other_question", question=question, later=reply.proposal is not None)
