"""Whether a reply says yes or no. Money moves on a yes, so anything doubtful is neither."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import takewhile
from pathlib import Path

import yaml
from rapidfuzz import process
from rapidfuzz.distance import OSA


class Assent(StrEnum):
    YES = "yes"
    NO = "no"


_KINDS: dict[str, str] = {
    phrase.strip(): kind
    for kind, phrases in yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CBaseLoader).items()
    for phrase in phrases.split(",")
}
_WORDS = frozenset(word for phrase in _KINDS for word in phrase.split())
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in _KINDS)
# One slip from any of these spells no other word that a shopper is likely to send.
_MENDABLE = ("confirm", "confirmed", "proceed", "please", "thanks", "ahead", "correct", "absolutely", "definitely")
_LONGEST_WORD = 30
_TOKEN = re.compile(r"100%|\+1\b|\w+(?:['’]\w+)*|[:;]-?[)D]|[^\w\s.,!;:…*\"'“”‘’()~\-–—\ufe0f\U0001f3fb-\U0001f3ff]")
_PAUSE = re.compile(r"\s*[.,!;:…\n–—]|\s+-|\s+(?:and|but|also|if|only|except|unless|as long as)\b", re.IGNORECASE)
_INTERJECTION = re.compile(r"y[aeiu]\w{0,3}|ok\w*|sure|alright|nope|nah|please|pl[sz]|thanks")
# "No" also opens statements ("no refund came"), so without a pause it is an answer only before one of these.
_AFTER_NO = re.compile(
    r"\s+(?:i|im|it|its|the|that|thats|this|my|just|only|not|don['’]?t|do|keep|leave|wait|use|make|send|cancel|change"
    r"|can|could|what|where|when|how)\b",
    re.IGNORECASE,
)
_JOINER = re.compile(r"^[\s.,!;:…\-–—]*(?:and\b\s*)?", re.IGNORECASE)
_QUALIFIER = re.compile(
    r"\b(?:but|only|if|unless|except|provided|providing|assuming|as long as|so long as|on condition|once|after|before"
    r"|until|till|first|later|tomorrow|next (?:week|month)|wait|hold|hang on|one (?:sec|second|moment|minute)|instead"
    r"|rather|actually|however|though|although|maybe|perhaps|probably|possibly|i (?:guess|think|suppose|mean|meant)"
    r"|let me|unsure|hm+|u+m+|no|not|never|nevermind|(?:do|does|did|is|wo|ca|would|should)n['’]?t|without|apart from"
    r"|minus|other|different|wrong|make (?:it|that)|just (?:the|one|a|\d+)|half|keep|leave|stop|kidding|jk"
    r"|second thoughts?|changed my mind|scratch that|forget)\b|^\W*\?",
    re.IGNORECASE,
)


def assent(text: str) -> Assent | None:
    """The answer, when the whole message is one."""
    answer, rest = split_assent(text)
    return None if rest else answer


def split_assent(text: str) -> tuple[Assent | None, str]:
    """A leading yes or no and what follows it; without one, `None` and the whole text."""
    tokens = list(_TOKEN.finditer(text))
    kinds: set[str] = set()
    found: tuple[Assent | None, str] = (None, text.strip())
    for phrase, used in _leading_phrases(tokens):
        kinds.add(_KINDS[phrase])
        end = tokens[used - 1].end()
        answer = _answer(kinds)
        if used == len(tokens) and answer:
            return answer, ""
        if answer and used < len(tokens) and found[0] in (None, answer) and _stands_alone(phrase, text, end):
            found = answer, _JOINER.sub("", text[end:]).strip()
    return found


def is_firm(text: str) -> bool:
    """Tells "yes" and "go ahead" from "ok" and "great", which may only acknowledge what was said."""
    return any(_KINDS[phrase] == "firm" for phrase, _ in _leading_phrases(list(_TOKEN.finditer(text))))


def qualifies(rest: str) -> bool:
    """Whether the words after a yes hold a condition, a hesitation or a correction."""
    return bool(_QUALIFIER.search(rest))


def _answer(kinds: set[str]) -> Assent | None:
    if "no" in kinds:
        return None if "firm" in kinds else Assent.NO
    return Assent.YES if kinds & {"firm", "soft"} and "wavering" not in kinds else None


def _leading_phrases(tokens: list[re.Match[str]]) -> Iterator[tuple[str, int]]:
    """The known phrases that the text opens with, longest first, each with the count of tokens used so far."""
    used = 0
    while used < len(tokens):
        window = tokens[used : used + _LONGEST_PHRASE]
        words = list(takewhile(_WORDS.__contains__, (_spelling(token[0]) for token in window)))
        for size in range(len(words), 0, -1):
            phrase = " ".join(words[:size])
            # "No, problem" and "don't. Do it" are not the phrases that they would be without the pause.
            if phrase in _KINDS and not re.search(
                r"[.,!;]", window[0].string[window[0].end() : window[size - 1].start()]
            ):
                break
        else:
            return
        used += size
        yield phrase, used


def _stands_alone(phrase: str, text: str, end: int) -> bool:
    """Tells "correct, and ..." from "correct the address", and "no, cancel it" from "don't cancel it"."""
    if phrase in ("dont", "do not", "i dont", "i do not") or _KINDS[phrase] == "wavering":
        return False
    if phrase == "no" and _AFTER_NO.match(text, end):
        return True
    return bool(_PAUSE.match(text, end) or _INTERJECTION.fullmatch(phrase))


def _spelling(token: str) -> str:
    if token[0] in ":;":
        return "🙂"
    word = re.sub("['’]", "", token.lower())
    if word in _WORDS or len(word) > _LONGEST_WORD:
        return word
    for unstretched in (word, re.sub(r"(.)\1{2,}", r"\1\1", word), re.sub(r"(.)\1+$|(.)\2{2,}", r"\1\2", word)):
        if unstretched in _WORDS:
            return unstretched
    near = process.extractOne(word, _MENDABLE, scorer=OSA.distance, score_cutoff=1)
    return near[0] if near else word
