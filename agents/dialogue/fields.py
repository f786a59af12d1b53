"""Takes the inputs that are kept as typed, such as a serial number, out of a message."""

import re
from collections.abc import Sequence

from agents.interpretation.acts import Act, ActKind
from agents.interpretation.formats.identifiers import discount_code_in
from agents.interpretation.word_lists import words_of
from agents.playbooks.form import DISCOUNT_CODE
from config.procedures import Collected, found_in
from config.tenant import Tenant
from memory.chats.requests import Question, Statement, Task

_LONGEST = 1000
_CLEARLY = 0.9


def as_the_answer(text: str, question: Question, acts: Sequence[Act]) -> list[Act]:
    """The acts, with the message as the answer to a question that takes text, unless it plainly does something else."""
    text = re.sub(rf"\A{re.escape(question.inputs[0].replace('_', ' '))}:", "", text, flags=re.IGNORECASE)
    answer = found_in(question.takes, text) if question.takes else " ".join(text.split())[:_LONGEST]
    leaves = any(
        act.sure and (act.kind in (ActKind.WITHDRAW, ActKind.PERSON, ActKind.WHY) or act.said.cannot) for act in acts
    )
    asks = "?" in text and all(act.kind in (ActKind.ASK, ActKind.OPEN) and act.confidence >= _CLEARLY for act in acts)
    if answer and (question.takes or not (leaves or asks)):
        return [Act(ActKind.AMEND, said=Statement(answers={question.inputs[0]: answer}))]
    opens = any(act.sure and act.kind is ActKind.OPEN for act in acts)
    return list(acts) if leaves or asks or opens else [Act(ActKind.AMEND)]


def note_unasked(text: str, tenant: Tenant, task: Task) -> None:
    """What has a form of its own is not asked for if it was given along with the request."""
    said, procedure = task.said[-1], tenant.procedure_for(task.intent)
    patterns = {each.name: each.pattern for each in (procedure.collect if procedure else ()) if each.pattern}
    found = {name: found_in(pattern, text) or "" for name, pattern in patterns.items()}
    # A pattern that takes plain words, or plain numbers, would take any part of the message.
    found = {name: it for name, it in found.items() if re.search(r"\d", it) and re.search(r"[A-Za-z]", it)}
    found |= _labelled(text, procedure.collect if procedure else ())
    if task.detail == DISCOUNT_CODE and (code := discount_code_in(text)):
        found[DISCOUNT_CODE] = code
    said.answers = found | said.answers
    for numbers in (said.orders, said.maybe_orders):
        numbers[:] = [number for number in numbers if number not in found.values()]


def _labelled(text: str, inputs: Sequence[Collected]) -> dict[str, str]:
    """Lines such as "Serial number: 4471", as a form sends them and a letter asks for them."""
    lines = (line.partition(":") for line in text.split("\n"))
    given = {tuple(words_of(label)): value.strip()[:_LONGEST] for label, _, value in lines}
    typed = (each for each in inputs if each.ask or each.name == "reason")
    answers = {each: given.get(tuple(words_of(each.name.replace("_", " "))), "") for each in typed}
    fitting = {each.name: found_in(each.pattern, it) if each.pattern else it for each, it in answers.items()}
    return {name: answer for name, answer in fitting.items() if answer}
