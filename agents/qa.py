"""Writes one reply from what the turn found."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from agents.agenda import Command
from agents.dialogue.language import is_served
from agents.findings import TO_A_PERSON, Button, Finding
from agents.interpretation.acts import SECTION
from agents.replies.locales import usual
from agents.replies.texts import lexicon
from agents.replies.voice import Phrase, Voice
from agents.replies.wording import named, what
from agents.reply import Awaiting, Proposal, Reply
from agents.turn import Turn
from agents.verifier import Verified
from llm.languages import ENGLISH, language_of, written_in
from memory.casework.ledger import Action, Status
from memory.chats.requests import Task
from security.evidence import CaseState, Evidence
from security.text import sentences
from tools.actions.kinds import WRITES

_LIST_OR_LINK = re.compile(r"- |.*://\S+$")
_LONG_ANSWER = 300  # shorter quotations read well enough as they stand


@dataclass
class ReplyDraft:
    """`paragraphs` are as code rendered them. `reworded` holds the chat model's versions of some, by place."""

    reply: Reply
    paragraphs: list[str]
    evidence: Evidence
    reworded: dict[int, tuple[str, list[str]]] = field(default_factory=dict)
    buttons: dict[str, Task] = field(default_factory=dict)
    offers_person: bool = False
    only_asks: bool = False


async def compose(turn: Turn, verified: Verified) -> ReplyDraft:
    voice, findings = turn.voice(), verified.findings
    floor = next((finding for finding in findings if finding.awaits_shopper), None)
    offers_person = floor is None and not _with_staff(turn, findings) and any(f.offer_person for f in findings)
    spoken = [(finding, in_words(voice, finding)) for finding in findings]
    spoken = _without_repeats(list({text: (finding, text) for finding, text in spoken if text}.values()))
    paragraphs = [text for _, text in spoken]
    proposal = _proposal(turn, voice, floor.proposal) if floor and floor.proposal else None
    if proposal and floor and floor.proposal:
        paragraphs.append(_ask_to_confirm(voice, proposal.description, floor.proposal, floor.exceptions))
    if offers_person:
        paragraphs.append(voice("offer_person"))
    buttons = {voice.word(label): task for label, task in _buttons(turn, findings, floor, offers_person)}
    options = list(floor.question.options) if floor and floor.question else []
    cards = [card(voice) for finding in findings for card in finding.cards]
    reply = Reply(
        awaiting=_awaiting(turn, findings, floor),
        missing_inputs=floor.question.inputs if floor and floor.question else [],
        proposal=proposal,
        suggestions=[*options, *buttons],
        picker=floor.picker if floor else None,
        citations=[citation for finding in findings for citation in finding.citations],
        cards=list({(card.title, card.url): card for card in cards}.values()),
        tool_calls=verified.calls,
        escalated=_with_staff(turn, findings) or any(_awaits_approval(finding) for finding in findings),
    )
    if turn.conversation.wants_contact and reply.awaiting == "human":
        reply.missing_inputs = ["email"]
    texts = [*voice.sources, *options, *(citation.snippet for citation in reply.citations)]
    cited = [each.snippet for finding in findings if not finding.of_this_case for each in finding.citations]
    states = frozenset(state for finding in findings for state in finding.states)
    evidence = Evidence(texts, states, cited=cited, lexicon=lexicon(voice.language))
    only_asks = bool(proposal and not spoken)
    draft = ReplyDraft(reply, paragraphs, evidence, buttons=buttons, offers_person=offers_person, only_asks=only_asks)
    for place, (finding, text) in enumerate(spoken):
        if not _other_language(voice, finding):  # the guard cannot check a translation
            await _reword(turn, draft, place, finding, text)
    return draft


def _ask_to_confirm(voice: Voice, description: str, action: Action, exceptions: Sequence[str]) -> str:
    condition = action.details.get("condition")
    conditions = [Phrase("return_condition", condition=condition)] if condition else []
    terms = " ".join(voice.word([*conditions, *named(exceptions)]))
    facts = {"multiline": "\n" in description, "review": action.reason is not None, "dearer": action.reason == "dearer"}
    asked = voice("propose", what=description, terms=terms, **facts)
    return asked if terms in asked else f"{terms} {asked}"  # a brand's own text may leave them out


def _without_repeats(spoken: list[tuple[Finding, str]]) -> list[tuple[Finding, str]]:
    """Two questions may be answered from one paragraph. A sentence of it is quoted once."""
    kept = spoken[:1]
    for finding, text in spoken[1:]:
        quoted = {sentence for earlier, said in kept if earlier.citations for sentence in sentences(said)}
        fresh = text
        for sentence in sentences(text) if finding.citations and not finding.cards else ():
            if sentence in quoted and " " in sentence:  # a bare "Yes." answers its own question
                fresh = re.sub(rf"(?<!\S){re.escape(sentence)}\s*", "", fresh)
        if fresh.strip():
            kept.append((finding, fresh.strip()))
    return kept


async def _reword(turn: Turn, draft: ReplyDraft, place: int, finding: Finding, text: str) -> None:
    assistant = turn.assistant
    helps = assistant.always or len(text) > _LONG_ANSWER or len(finding.citations) > 1
    passages = [citation.snippet for citation in finding.citations]
    if finding.worded and is_served(turn):
        draft.reworded[place] = finding.worded, [*passages, text]
    elif finding.rewordable and assistant.available and helps and not draft.reworded and turn.language == ENGLISH:
        with turn.trace.span("word", "model"):
            if worded := await assistant.word(finding.answers, passages, text):
                draft.reworded[place] = worded, [*passages, text]


def in_words(voice: Voice, finding: Finding) -> str:
    text = _join([saying(voice) if callable(saying) else str(voice.word(saying)) for saying in finding.say])
    other = _other_language(voice, finding)
    return f"{voice('source_in_language', name=voice.name_of(other))}\n{text}" if other else text


def _other_language(voice: Voice, finding: Finding) -> str | None:
    """That of the source that it quotes, if that is not the reply's."""
    if not (quoted := [*finding.quotes, *(saying for saying in finding.say if isinstance(saying, str))]):
        return None
    around = (each.snippet for each in finding.citations if not finding.quotes)
    text = " ".join([*quoted, *around])
    language = written_in(text, usual(voice.tenant))
    return None if voice.language in (language, language_of(text)) else language


def _join(sentences: list[str]) -> str:
    text = ""
    for sentence in filter(None, sentences):
        own_line = sentence.startswith("- ") or _LIST_OR_LINK.match(text.rpartition("\n")[2])
        text += ("\n" if own_line else " ") + sentence
    return text.strip()


def _proposal(turn: Turn, voice: Voice, action: Action) -> Proposal:
    expected = action.details.get("expected")
    return Proposal(
        id=action.id,
        action=action.kind,
        order=action.details.get("order"),
        amount=None if action.amount is None else str(action.amount),
        currency=action.currency,
        description=voice.word(what(action, turn.tenant)),
        amount_text=voice.money(action.amount, action.currency) if action.amount else None,
        in_credit=WRITES[action.kind].proves == CaseState.CREDITED or action.arguments.get("bonus_percent") is not None,
        on_return_text=voice.money(Decimal(expected), action.currency) if expected else None,
    )


def _buttons(turn: Turn, findings: list[Finding], floor: Finding | None, offers_person: bool) -> list[Button]:
    if turn.conversation.with_staff:
        queued = turn.conversation.with_staff == "queued"
        return [(Phrase("button_leave_queue"), Task(intent=Command.LEAVE_QUEUE))] if queued else []
    if floor and floor.proposal:
        answers = [(Phrase(f"button_{each}"), Task(intent=each)) for each in (Command.CONFIRM, Command.DECLINE)]
        return [*answers, *floor.buttons]
    if floor:
        sections = (each for finding in findings for each in finding.buttons if each[1].intent == SECTION)
        return [*sections, *floor.buttons]
    return [button for finding in findings for button in finding.buttons] + ([TO_A_PERSON] if offers_person else [])


def _awaiting(turn: Turn, findings: list[Finding], floor: Finding | None) -> Awaiting | None:
    if floor:
        return "confirmation" if floor.proposal else "identity" if floor.for_identity else "input"
    if _with_staff(turn, findings):
        return "human"
    return "approval" if any(_awaits_approval(finding) for finding in findings) else None


def _with_staff(turn: Turn, findings: list[Finding]) -> bool:
    return turn.conversation.with_staff is not None or any(finding.referral for finding in findings)


def _awaits_approval(finding: Finding) -> bool:
    return finding.action is not None and finding.action.status is Status.WAITING
