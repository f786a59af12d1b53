"""What a turn found out, before it is put into words."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from agents.replies.voice import Phrase, Voice
from agents.reply import Card, Citation, Picker
from config.intents import Intent
from memory.casework.ledger import Action
from memory.chats.requests import Input, Question, Statement, Task
from security.evidence import CaseState
from tools.actions.base import Denial

Saying = Phrase | str | Callable[[Voice], str]
"""A plain string is quoted from a source, and must be in one of the finding's citations."""

Button = tuple[Phrase, Task]
TO_A_PERSON: Button = (Phrase("button_human"), Task(intent=Intent.HUMAN))


@dataclass(frozen=True)
class Referral:
    """A reason for staff to step in. With `whole`, the conversation is theirs and not just this case."""

    reason: str
    checked: list[Phrase] = field(default_factory=list)
    subject: str = ""
    whole: bool = False
    tags: Sequence[str] = ()
    fields: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Finding:
    say: list[Saying] = field(default_factory=list)
    task: Task | None = None
    question: Question | None = None
    picker: Picker | None = None
    for_identity: bool = False
    proposal: Action | None = None
    action: Action | None = None
    """An action whose state this reports."""
    referral: Referral | None = None
    buttons: list[Button] = field(default_factory=list)
    offer_person: bool = False
    denial: Denial | None = None
    exceptions: Sequence[str] = ()
    """The names of the policy's exceptions that it rests on."""
    citations: list[Citation] = field(default_factory=list)
    cards: list[Callable[[Voice], Card]] = field(default_factory=list)
    states: set[CaseState] = field(default_factory=set)
    gap: str | None = None
    answers: str = ""
    """The question, if this is the answer to one."""
    of_this_case: bool = False
    """It quotes a tool's result, which may claim that something was done, where a document only states a rule."""
    quotes: Sequence[str] = ()
    """Words of a source that a saying holds, other than as a plain string."""
    rewordable: bool = False
    """The chat model may put it in its own words."""
    worded: str | None = None
    """The chat model has done so already."""

    def of(self, task: Task) -> "Finding":
        self.task = task
        return self

    @property
    def refused(self) -> Denial | None:
        """The denial, if it is the last word."""
        return None if self.referral or self.action else self.denial

    @property
    def awaits_shopper(self) -> bool:
        return self.question is not None or self.proposal is not None


def tell(key: str, /, **facts: object) -> Finding:
    return Finding([Phrase(key, **facts)])


def ask(
    what: Input, prompt: Phrase, options: dict[str, Statement] | None = None, about: str = "", **others: Any
) -> Finding:
    """A yes picks the only option. `others` are further fields of the question."""
    only = next(iter(options.values())) if options and len(options) == 1 else None
    question = Question(inputs=[what], about=about, options=options or {}, **{"yes_means": only} | others)
    return Finding([prompt], question=question)


def refer(reason: str, *say: Saying, subject: str = "", checked: list[Phrase] | None = None) -> Finding:
    return Finding(list(say), referral=Referral(reason, checked or [], subject))


def hand_over(reason: str) -> Finding:
    return Finding([Phrase(f"handoff_{reason}")], referral=Referral(reason, whole=True))
