"""One run of the graph: the event that started it, and what its stages share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import Literal, ParamSpec, TypeVar

from agents.answering.search import SearchResults
from agents.assist.assistant import Assistant
from agents.desk import Desk
from agents.interpretation.acts import Interpretation
from agents.replies import locales
from agents.replies.voice import Voice
from config.tenant import Tenant
from llm.processor import Passes, sharing
from memory.casework import ledger
from memory.casework.ledger import Action, Status
from memory.chats import conversations
from memory.chats.attachments import Attachment
from memory.chats.conversation_state import Conversation
from memory.chats.journal import Journal
from observability.tracing import Trace
from security.evidence import Objection

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Message:
    text: str
    message_id: str | None = None
    proposal_id: str | None = None
    attachments: Sequence[Attachment] = ()
    early: bool = False
    """It was on its way before the open proposal or offer reached its sender."""
    facts: Sequence[conversations.Fact] = ()
    """What the gateway learned from the request."""
    picked: Mapping[str, int] | None = None
    """How many of each line they chose in a picker."""
    change: bool = False
    client: str | None = None
    """The network address that it came from. It is never stored."""
    in_full: str | None = None
    """A letter as it was written, where `text` is only what it says."""
    about_order: str | None = None
    """The order in the shop's own mail that it answers."""
    language: str | None = None
    """Of the page that it was written on."""


@dataclass(frozen=True)
class Development:
    """Something that may have moved an action on: a staff decision, a provider's webhook, or time passing."""

    action: Action


@dataclass(frozen=True)
class Overdue:
    """Staff have left a handoff or an approval past the tenant's wait."""


Event = Message | Development | Overdue


@dataclass
class Turn:
    desk: Desk
    conversation: Conversation
    event: Event
    trace: Trace
    assistant: Assistant
    journal: Journal = field(default_factory=Journal)
    intents: list[str] = field(default_factory=list)
    """Everything that the turn turned out to be about, in order."""
    confidence: float = 1
    text: str = ""
    """The message as the input guard left it. Nothing unscreened may be stored, logged or sent on."""
    body: str = ""
    """The same, without any mail that is pasted into it."""
    in_full: str = ""
    """The same as `text`, with a letter's greeting and signature, for staff."""
    code: str | None = None
    """A one-time code that the input guard took out of it."""
    reading: Interpretation | None = None
    reader: Literal["plain", "local", "lesson", "model"] = "plain"
    doubts: list[Objection] = field(default_factory=list)
    """What the output guard objected to."""
    withheld: bool = False
    """The output guard left out some of the reply."""
    lessons_version: int = 0
    """As the turn began, so that an answer is not cached under a lesson that was taught meanwhile."""
    searches: dict[str, list[SearchResults]] = field(default_factory=dict)
    model_saw_shopper: bool = False
    """A call was shown their orders or earlier messages, so its answer is theirs alone."""

    def __post_init__(self) -> None:
        self.now = datetime.now(self.tenant.brand.timezone)
        self.earlier_question = self.conversation.focus.question
        self._passes: Passes = {}

    @property
    def tenant(self) -> Tenant:
        return self.desk.tenant

    @property
    def verified(self) -> bool:
        return self.conversation.identity.verified(self.now)

    @property
    def language(self) -> str:
        return self.conversation.language or locales.usual(self.tenant)

    @property
    def locale(self) -> str:
        """How this shopper is likely to write sums and dates."""
        return str(locales.locale_for(self.language, self.tenant.brand.locale))

    def voice(self) -> Voice:
        return Voice(self.tenant, self.conversation.language)

    async def compute(self, work: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs blocking work on the tenant's share of the processor."""
        message = self.event.text if isinstance(self.event, Message) else ""
        return await self.desk.processor.run(message, partial(sharing, self._passes, partial(work, *args, **kwargs)))

    def note(self, intent: str, confidence: float = 1) -> None:
        if not self.intents:
            self.confidence = confidence
        self.intents.append(intent)

    def withdraw_proposal(self) -> None:
        if proposal := self.conversation.proposal:
            self.journal.add(ledger.withdraw, proposal.id, Status.DECLINED)
            self.conversation.proposal = None

    def learn(self, name: str, value: str, source: str, agent: str) -> None:
        self.journal.add(conversations.add_fact, self.conversation.id, conversations.Fact(name, value, source, agent))
