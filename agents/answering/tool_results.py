"""Calls one of the brand's own tools, and quotes what it gives."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress

from agents.findings import Finding
from agents.replies.voice import Phrase
from agents.reply import Citation
from agents.turn import Turn
from security.injection import is_injection
from security.input_guard import screen
from security.text import sentences
from tools.own_tools import LentTool

_MOST_CHARACTERS = 1500
_MOST_READ = 20_000


async def quoted(turn: Turn, tool: LentTool, question: str, inputs: Mapping[str, str]) -> Finding:
    customer = turn.conversation.identity.customer if turn.verified else None
    if not (text := await turn.compute(_quotable, await tool.call(question, customer, inputs))):
        return Finding([Phrase("no_answer")], offer_person=True, gap=question)
    cited = Citation(source=tool.server_name, section=tool.name, snippet=text, score=1)
    return Finding([text], citations=[cited], of_this_case=True, rewordable=True)


def _quotable(result: str) -> str:
    """Whole sentences of the result, less any instruction, card number or secret."""
    with suppress(ValueError, RecursionError):  # then it is prose
        result = "\n".join(_lines(json.loads(result, parse_float=str)))
    kept = ""
    for line in screen(result[:_MOST_READ]).text.splitlines():
        for sentence in (sentence for sentence in sentences(line) if not is_injection(sentence)):
            if len(kept) + len(sentence) > _MOST_CHARACTERS:
                return kept.strip()
            kept += f"{sentence} "
        kept = f"{kept.rstrip()}\n"
    return kept.strip()


def _lines(value: object, label: str = "") -> list[str]:
    """JSON as a shopper can read it."""
    match value:
        case dict():
            words = {key: re.sub(r"_|(?<=[a-z])(?=[A-Z])", " ", key).lower() for key in value}
            return [line for key, item in value.items() for line in _lines(item, f"{label} {words[key]}".strip())]
        case list():
            return [line for item in value for line in _lines(item, label)]
        case None:
            return []
        case bool():
            value = "yes" if value else "no"
    return [f"{label.capitalize()}: {value}" if label else str(value)]
