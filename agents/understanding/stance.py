"""Tells a request for an action from its denial, a what-if or a memory, by the grammar around the verb."""

import re
from dataclasses import dataclass

from agents.understanding.clauses import clauses_of, requests
from agents.understanding.reading import Stance
from config.intents import Intent

_SEND_BACK = r"(?:send|sent|ship|post|mail|give|gave)\w* (?:\w+ ){0,3}back"
_CHANGE = r"chang(?!\w+ (?:my|our) mind)"
_VERBS = {
    Intent.CANCEL_ORDER: r"cancel",
    Intent.CHANGE_ADDRESS: rf"{_CHANGE}|updat|redirect|rerout|correct|switch",
    Intent.EDIT_ORDER: rf"{_CHANGE}|remov|add(?!r)|modif|edit|swap|drop|switch",
    Intent.RETURN_ITEMS: rf"return|{_SEND_BACK}",
    Intent.EXCHANGE_ITEMS: r"exchang|swap|replac",
    Intent.REFUND_REQUEST: r"refund|reimburs|money back",
    Intent.DUPLICATE_CHARGE: r"refund|revers",
    Intent.SUBSCRIPTION: r"cancel|paus|resum|unsubscrib|restart|reactivat|suspend|skip|end(?=ed|ing|\b)",
    Intent.HUMAN: r"(?:talk|speak)\w* (?:to|with) (?:an? )?(?:human|person|agent|anyone)|human|agent|escalat|transfer",
}
# The words that may stand between a "not" or an "if I" and the verb that it governs.
_BRIDGE = (
    r"(?:(?:want|wanted|wanna|wish|need|mean|meant|intend|plan|planning|ask|asked|asking|say|said|request|requested"
    r"|requesting|trying|looking|going|gonna|ready|interested|decide|decided|chose|choose|were|was|did|do|go|ahead|and"
    r"|to|for|in|on|about|after|you|u|me|a|an|the|any|my|be|have|get|got|make"
    r"|start|issue|process|really|actually|even|ever|just|yet|please|full|like|up|end) ){0,6}"
)
# An object comes before the verb only in "I don't want it cancelled"; "don't want it cancel" means the opposite.
_OBJECT = r"(?:(?:it|them|this|that|order|subscription|1234) ){0,2}(?:to be )?(?=\w+ed\b)"
_NOT = (
    r"(?<!why )(?<!if you )(?<!if u )(?:dont|do not)|(?:i|we) (?:didnt|did not|never|wont|will not|wouldnt|would not)"
    r"(?= (?:want|mean|ask|say|said|request|intend|need|be))|(?:im|am|were|are) not|rather not|better not|lets not"
    r"|no need|no longer|not to|^not|decided against|hold off|instead of|rather than|never ?mind|forget"
)
_IF = (
    r"(?:if|suppose|supposing|say|in case|before) (?:i|we)"
    r"|(?:i|we) (?:might|may)|(?:was|were) (?:going|gonna|about|planning)|thinking (?:of|about)|considering"
    r"|whether to|should i|happens? (?:when|after) (?:i|we)"
    r"|(?:if|unless) [^.?!]{1,80} (?:ill|i will|im going to|im gonna)"
)
_POLITE_IF = re.compile(r"\b(?:mind|ok|okay|alright|all right|fine|great|grateful|appreciate it) if\b")
_WHAT_IF = re.compile(r"\b(?:what if|hypothetical\w*|in theory|what (?:happens|(?:would|will) happen) if)\b")
# Goods with no article are a kind, and not something owned: "can I return swimwear?"
_OF_A_KIND = re.compile(
    r"^(?:can|could|may) (?:i|we) (?:return|exchange|send back) (?!.*\b(?:my|mine|ours?|the|this|that|these|those|it"
    r"|them|an?|one|two|three|both|all|everything|some\w*|for|order|please|i|\d+)\b)[a-z]"
)
# A fault that has not happened: "if it breaks, can I get a refund?"
_IN_THAT_CASE = re.compile(
    r"^if (?:it|they|the|my|an?|something) [^.?!]{1,60}\b(?:can|could|will|would|do) (?:i|you)\b"
    r"|^(?:can|could|will|would|do) (?:i|you) [^.?!]{1,40} if (?:it|they|the|my|an?|something)\b"
    r"(?!.*\b(?:\w+ed|is|are|was|were|has|have|came|broke|got|(?:did|does)nt)\b)"
)
_REFUSED = re.compile(
    r"\bbut (?:i|we|im) (?:wont|will not|dont want to|do not want to|(?:decided |am )?not (?:going )?to)\W*$"
)
_FINE = r"(?:is|are|was|were|looks?|seems?) (?:\w+ )?(?:fine|ok|okay|perfect|intact|undamaged|good)(?: though)?"
# A story of a fault that ends well claims nothing.
_ALL_IS_WELL = re.compile(
    rf"(?:^(?:\w+ ){{0,2}}(?:box|packaging|carton|parcel|package|wrapping) (?:\w+,? ){{2,8}}{_FINE}"
    rf"|\bbut (?:this one|this time it|these|the new ones?) {_FINE}"
    r"|\bbut (?:(?:i|ive|we) (?:\w+ )?found (?:it|them)(?: now| in the \w+)?|(?:it|they) (?:\w+ )?turned up))\W*$"
)
_LAPSES = re.compile(
    r"(?<!if i )\b(?:don'?t|do not|no longer) (?:want|wish) (?:it )?to (?:continue|renew)\b(?!.*\b(?:yet|until|pause))"
)
_NOT_WANTED = re.compile(
    r"(?:(?:i|we) )?(?:don'?t|do not|no longer) (?:want|need)(?: (?:it|them|these|those))?(?: now| any ?more)?\W*"
)
_SLIP = re.compile(r"mistake|accident|wrong")  # "I added it by mistake" asks for that to be undone
_DID = r"(?:i|we|ive|weve) (?:(?:have|had|already|just|previously|recently|also) ){0,3}"


@dataclass(frozen=True, slots=True)
class _Grammar:
    negated: re.Pattern[str]
    supposed: re.Pattern[str]
    wanted: re.Pattern[str]
    done: re.Pattern[str]
    mention: re.Pattern[str]


def _grammar(verbs: str) -> _Grammar:
    return _Grammar(
        negated=re.compile(rf"\b(?:{_NOT}) {_BRIDGE}(?:{_OBJECT})?(?:{verbs})"),
        supposed=re.compile(rf"\b(?:{_IF}) {_BRIDGE}(?:{verbs})"),
        wanted=re.compile(rf"(?:^|[,.] |\bso )(?:i |id |i would )?(?:want|like|need) to (?:{verbs})"),
        done=re.compile(rf"\b{_DID}(?=\w+ed\b|sent|gave)(?:{verbs})"),
        mention=re.compile(rf"\b(?:{verbs})"),
    )


_GRAMMARS = {intent.value: _grammar(verbs) for intent, verbs in _VERBS.items()}


def has_stance(intent: str) -> bool:
    """Whether the intent is an action. A question is simply asked."""
    return intent in _GRAMMARS


def names_action(text: str, intent: str) -> bool:
    """Whether the text holds one of the action's own verbs."""
    return bool(_GRAMMARS[intent].mention.search(text.lower()))


def stated_stance(text: str, intent: str) -> Stance | None:
    """The stance that a plain text's grammar shows, if it shows one."""
    grammar, text = _GRAMMARS[intent], text.replace("'", "")
    foresees_a_fault = intent == Intent.REFUND_REQUEST and _IN_THAT_CASE.match(text)
    if _WHAT_IF.search(text) or _OF_A_KIND.match(text) or foresees_a_fault:
        return Stance.HYPOTHETICAL
    if _REFUSED.search(text) or (intent == Intent.REFUND_REQUEST and _ends_well(text)):
        return Stance.NEGATED
    if intent in (Intent.SUBSCRIPTION, Intent.CANCEL_ORDER) and lets_it_lapse(text):
        return Stance.ASKING
    mentions = len(grammar.mention.findall(text))
    if not mentions:
        return None
    if grammar.negated.search(text):
        return Stance.NEGATED
    if grammar.supposed.search(text):
        return Stance.ASKING if _POLITE_IF.search(text) else Stance.HYPOTHETICAL
    if grammar.wanted.search(text):
        return Stance.ASKING
    return Stance.PAST if len(grammar.done.findall(text)) == mentions and may_be_past(text) else None


def lets_it_lapse(text: str) -> bool:
    """Not wanting something to go on is asking to end it."""
    return bool(_LAPSES.search(text))


def _ends_well(text: str) -> bool:
    return bool(_ALL_IS_WELL.search(text)) and not requests(text) and " and " not in text


def may_be_refused(text: str) -> bool:
    """Not wanting the goods is the reason for a request, and no refusal of it."""
    return "keep" in text or not any(map(_NOT_WANTED.fullmatch, clauses_of(text)))


def may_be_past(text: str) -> bool:
    return not (requests(text) or _SLIP.search(text) or " if " in text)
