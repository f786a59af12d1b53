"""What a reader makes of a message. Every reader fills these same types."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from config.intents import Intent
from memory.chats.requests import Statement, Task
from memory.teaching.lessons import Lesson
from rag.answers.answering import ScoredPassage

UNWANTED = "unwanted"
"""The reason for a refund when nothing is wrong with the item."""
SECTION = "section"
"""In place of an intent, on a button that shows the passage whose key is its detail."""


class Alarm(StrEnum):
    """Why a person should take over, whatever was asked. The gravest comes first."""

    SAFETY = auto()
    LEGAL = auto()
    ANGER = auto()


class ActKind(StrEnum):
    OPEN = auto()
    AMEND = auto()
    WITHDRAW = auto()
    CONFIRM = auto()
    """Only a button or a plain yes gives it."""
    OKAY = auto()
    DECLINE = auto()
    AGREE = auto()
    """A yes in other words. It accepts an offer of a person, and never a proposal."""
    ASK = auto()
    STANDING = auto()
    COMPLAIN = auto()
    WHY = auto()
    PERSON = auto()
    CHAT = auto()
    LEAVE_QUEUE = auto()


@dataclass(frozen=True)
class Cited:
    """The chat model's answer, which the output guard has yet to pass. With no choices, it declined."""

    choices: tuple[ScoredPassage, ...]
    wording: str | None


@dataclass(frozen=True)
class Act:
    """One thing that a message does. `text` is its part of the message."""

    kind: ActKind
    intent: str = Intent.UNCLEAR
    detail: str | None = None
    said: Statement = field(default_factory=Statement)
    text: str = ""
    confidence: float = 1
    sure: bool = True
    general: bool = False
    """It asks how such a request is made, and names nothing of the shopper's."""
    enquires: bool = False
    """It wants to know something, and does not ask for anything to be done."""
    rivals: tuple["Act", ...] = ()
    """Other requests that it may be, likeliest first."""
    task: Task | None = None
    """The request that a button carries."""
    cited: Cited | None = None
    lesson: Lesson | None = None
    """What staff taught, if that is why it is read so."""

    def as_task(self) -> Task:
        if self.task:
            return self.task.model_copy(deep=True)
        said = [self.said.model_copy(deep=True)]
        return Task(intent=self.intent, detail=self.detail, asked=self.text, said=said, confidence=self.confidence)


@dataclass(frozen=True)
class Interpretation:
    acts: tuple[Act, ...]
    alarm: Alarm | None = None
    language: str | None = None
    """As the chat model hears it."""
    skill: str | None = None
