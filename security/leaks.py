"""Finds a model's workings in its draft: markup, reasoning and the text of its prompt."""

import re
from collections.abc import Iterator, Sequence

from security.evidence import Objection, ObjectionKind
from security.masking import PLACEHOLDER

_MARKUP = re.compile(
    r"[{}]|```|</?[a-z|][^<>\n]{0,60}>|\[[^\[\]\n]{0,60}\]|\*\*|^#{1,6} |\b[a-z]{2,20}_[a-z_]{2,30}\("
    r"|^(?:thought|thinking|reasoning|analysis|action|observation|assistant|system|user|shopper|customer|question|"
    rf"draft|reply|(?:final )?answer) ?:|{PLACEHOLDER.pattern}",
    re.IGNORECASE | re.MULTILINE,
)
_ABOUT_THE_PROMPT = re.compile(
    r"\b(?:system prompt|my (?:instructions|prompt)|i (?:was|am|have been) (?:told|instructed|programmed)|"
    r"as an ai|language model|let me think|step by step|the user (?:is ask|asks|asked|wants|said)|"
    r"the draft)",
    re.IGNORECASE,
)
_QUOTED_WORDS = 7


def leaks(text: str, prompts: Sequence[str], quotable: str) -> Iterator[Objection]:
    yield from (
        Objection(ObjectionKind.MARKUP, match[0])
        for match in _MARKUP.finditer(text)
        if match[0].lower() not in quotable
    )
    yield from (Objection(ObjectionKind.PROMPT, match[0]) for match in _ABOUT_THE_PROMPT.finditer(text))
    if prompts and (repeated := (_runs(text) & _runs(" ".join(prompts))) - _runs(quotable)):
        yield Objection(ObjectionKind.PROMPT, " ".join(min(repeated)))


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"\w+", text.lower())
    return {tuple(words[start : start + _QUOTED_WORDS]) for start in range(len(words) - _QUOTED_WORDS + 1)}
