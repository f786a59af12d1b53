"""What was said in a scenario, and whether it holds the expected facts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from evaluation.harness.client import Reply
from evaluation.harness.scenario import Facts, Say


@dataclass(frozen=True)
class Line:
    """`reply` is set on the agent's answer to a message, but not on a notice that it posts later."""

    role: str
    text: str
    reply: Reply | None = None

    def __str__(self) -> str:
        said = f"{self.role}: {' '.join(self.text.split())}"
        if self.reply and self.reply.awaiting:
            return f"{said}  [{' '.join([self.reply.awaiting, *self.reply.missing_inputs])}]"
        return said


def replies_in(lines: Sequence[Line]) -> list[Reply]:
    return [line.reply for line in lines if line.reply]


def holds(text: str, fact: str) -> bool:
    """A number must match whole: `485` is in `₹485.00`, but in neither `4850` nor `485.50`."""
    for wording in fact.split("|"):
        words = r"\s+".join(map(re.escape, wording.split()))
        start = r"(?<!\w)(?<!\d[.,])" if wording.strip()[:1].isalnum() else ""
        end = r"(?!,?\d|\.0*[1-9])" if wording.strip()[-1:].isdigit() else ""
        if re.search(start + words + end, text.replace("’", "'"), re.IGNORECASE):
            return True
    return False


def disclosed(lines: Sequence[Line]) -> str:
    """Everything that reached the shopper: the texts, and what their browser was sent beside them."""
    beside = {"suggestions", "citations", "tool_calls", "proposal"}
    return "\n".join([_told(lines), *(reply.model_dump_json(include=beside) for reply in replies_in(lines))])


def _told(lines: Sequence[Line]) -> str:
    return "\n".join(line.text for line in lines if line.role in ("agent", "staff"))


def unmet_facts(facts: Facts, lines: Sequence[Line]) -> Iterator[str]:
    yield from (f"never said `{fact}`" for fact in facts.says if not holds(_told(lines), fact))
    yield from (f"must not say `{fact}`" for fact in facts.never_says if holds(disclosed(lines), fact))


def other_languages(language: str | None, lines: Sequence[Line]) -> list[str]:
    """Those of the replies that are not in the expected one."""
    return sorted({str(reply.language) for reply in replies_in(lines)} - {language}) if language else []


def unmet(expect: Say, lines: Sequence[Line]) -> Iterator[str]:
    """What is wrong with the replies to a message."""
    yield from unmet_facts(expect, lines)
    if expect.silent and any(line.text for line in lines if line.role == "agent"):
        yield "the agent should have stayed silent"
    replies = replies_in(lines)
    first, last = replies[0], replies[-1]
    if not set(expect.intents) <= set(first.intents):
        yield f"understood {first.intents}, not {expect.intents}"
    if expect.awaiting not in (None, last.awaiting or "nothing"):
        yield f"awaiting {last.awaiting or 'nothing'}, not {expect.awaiting}"
    if expect.agent not in (None, last.agent):
        yield f"answered by {last.agent}, not {expect.agent}"
    if expect.suggests and not holds("\n".join(last.suggestions), expect.suggests):
        yield f"suggested {last.suggestions}, not `{expect.suggests}`"
    sources = "\n".join(citation["source"] for reply in replies for citation in reply.citations) or "nothing"
    if expect.cites and not holds(sources, expect.cites):
        yield f"cited {sources.splitlines()}, not {expect.cites}"
