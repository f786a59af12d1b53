"""Cuts a message wherever another request could begin. Cutting too often is harmless: the parts are regrouped."""

import re
from itertools import pairwise

MAX_CLAUSES = 24

_COMMAND = (
    r"cancel|return|refund|exchange|swap|change|update|track|check|pause|resume|remove|add|skip|stop|tell|show|replace"
    r"|switch|make (?:it|the|my)|restart|unpause|redirect|ship|let me|connect|put me|get me a (?:human|person|manager)"
    r"|send (?:me )?(?:a new|another|a replacement)|(?:send|deliver) (?:\S+ ){1,5}to (?:\d+|flat|apt)"
)
_QUESTION = (
    r"wh(?:ere|at|en|ich|y)(?:['’]?s)?|how|any (?:update|news|word|idea|chance)"
    r"|(?:can|could|would|will|may|should|do|does|did|is|are|has|have|was|am)"
    r" (?:i|u|you|we|it|my|the|this|that|there|they|these|order|#?[a-z-]{0,8}\d{3,})"
)
_STATEMENT = (
    r"i|i['’]?(?:m|d|ve|ll)|we|you|my|order \S+ \w+"
    r"|(?:the|one|two|both) \w+(?: \S+){0,6} (?:is|was|are|were|has|arrived|came)"
)
_SOFTENERS = r"(?:(?:please|pls|kindly|just|also|then|now|actually),? ){0,3}"
_OPENER = rf"{_SOFTENERS}(?:{_COMMAND}|{_QUESTION}|{_STATEMENT}|don['’]?t|do not)\b"
_LINK = r"(?:oh )?(?:and also|and|but|also|plus|so|then|btw|by the way|&)"
# With no punctuation at all, only an opening that can hardly continue a clause starts a new one.
_RUN_ON = (
    r"(?:where(?:['’]?s| is| are)|when (?:will|is|does)|what(?:['’]?s| is) (?:your|the status)"
    r"|how (?:long|much) (?:do|does|is)|(?:can|could) (?:i|you|u)|do (?:you|u)|i (?:want|need|would like)"
    r"|i['’]?d like|just (?:cancel|change|tell|refund|send))\b"
)
_CUT = re.compile(
    rf"(?P<sentence>(?<=[.!?;])\s++(?![\d#])|(?<=\S) *+\n\s*+(?=(?-i:[^a-z])|{_OPENER})"
    rf"|(?<=[a-z]{{2}}[.?!])(?={_OPENER}))"
    rf"|(?:, ?| [-–—] )(?=(?:{_LINK},? )?{_OPENER})| (?={_LINK},? {_OPENER})| (?={_RUN_ON})",
    re.IGNORECASE,
)
_CONDITION = re.compile(r"\b(?:if|suppose|supposing|unless|in case)\b", re.IGNORECASE)
_START = rf"^\W*(?:{_LINK},? )?{_SOFTENERS}"
_ENQUIRES = re.compile(rf"\?|{_START}(?:{_QUESTION}|tell|show)\b|\b(?:to know|wondering|tell me)\b", re.IGNORECASE)
_REQUESTS = re.compile(
    rf"{_START}(?:{_COMMAND}|send|give|take|don['’]?t|do not)\b"
    r"|\b(?:please|pls|plz|kindly|want|wanna|needs?|(?:would|['’]?d) (?:like|love|prefer|rather)|hoping)\b",
    re.IGNORECASE,
)
_DANGLING = re.compile(
    r"\b(?:and|but|also|plus|so|then|oh|or|i|we|you|how|what|when|where|why|me|know)\W*$", re.IGNORECASE
)
_WHOSE = r"(?:(?:also |both )?(?:my|the|our|this|that) (?:[\w-]+ ){0,2}?)?"
_PLAN = rf"{_WHOSE}(?:subscription|membership|plan|club)"
_ORDER = rf"(?:{_WHOSE}order(?: #?[a-z-]{{0,8}}\d+)?|#?[a-z-]{{0,8}}\d{{3,}})"
_END = r"(?:[.,!?]|$| (?:too|as well|please)\b)"
_SHARED_VERB = re.compile(
    rf"\b(?P<verb>cancel|stop) (?:{_ORDER},? and (?={_PLAN}{_END})"
    rf"|{_PLAN},? and (?={_ORDER}{_END}))",
    re.IGNORECASE,
)
_DENIAL = re.compile(r"\b(?:not|never|dont)\b|n['’]t\b", re.IGNORECASE)


def with_verbs_repeated(text: str) -> str:
    """Gives "cancel my order and my plan" its second verb, so that each half is a request by itself."""
    shared = _SHARED_VERB.search(text)
    if shared is None or _DENIAL.search(text, max(shared.start() - 20, 0), shared.start()):
        return text
    return f"{text[: shared.end()]}{shared['verb']} {text[shared.end() :]}"


def clauses_of(text: str) -> list[str]:
    """Together they cover the text."""
    starts = [0]
    for cut in _CUT.finditer(text):
        before = text[starts[-1] : cut.start()]
        # What follows a condition depends on it: "if I cancel, do I get it all back?"
        unfinished = _CONDITION.search(before) or _DANGLING.search(before[-12:]) or " " not in before.strip()
        if cut.end() < len(text) and before.strip() and (cut["sentence"] is not None or not unfinished):
            starts.append(cut.end())
        if len(starts) == MAX_CLAUSES:
            break
    return [text[start:end] for start, end in pairwise([*starts, len(text)])]


def asks(clause: str) -> bool:
    """Whether it is a question, a command or a stated wish, rather than a report."""
    return enquires(clause) or requests(clause)


def requests(clause: str) -> bool:
    return bool(_REQUESTS.search(clause))


def enquires(clause: str) -> bool:
    return bool(_ENQUIRES.search(clause))
