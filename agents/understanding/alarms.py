"""The words that always call for a person. The classifier catches those who put it another way."""

import re

from agents.understanding.reading import Alarm

_HARM = (
    r"(?:allergic|skin|bad|severe) reaction|anaphyla\w+|food poisoning|a rash|rashes|hives|vomit\w*"
    r"|throwing up|threw up|diarrho?ea|chok(?:ed|ing on)|electric shock|electrocuted|injured|bleeding"
    r"|caught fire|on fire|burst into flames|(?:battery|charger) exploded|started (?:smoking|sparking)"
    r"|(?:he|she|baby|lips) (?:turned|went|was going) (?:blue|purple)|strangl(?:ed|ing)|suffocat(?:ed|ing)|unconscious"
    r"|(?:couldnt|could not|struggl\w+ to) breathe|fainted|(?:i|he|she) passed out"
    r"|emergency room|hospitali[sz]ed"
    r"|(?:made|making) (?:me|us|him|her|(?:my|our) \w+) (?:\w+ )?(?:sick|ill|unwell)"
    r"|(?:cut|burn(?:ed|t)|scalded|sliced) (?:myself|(?:my|his|her) "
    r"(?:hand|finger|thumb|arm|face|lip|mouth|skin|scalp|foot|leg))"
)
# Asking whether a product could do harm, or saying that it did none, is no complaint.
_NO_HARM_YET = re.compile(
    r"\b(?:will|would|could|might|can (?:it|this|these|they|the)|does|do (?:you|these|they|your)|is (?:it|this|there)"
    r"|if|in case|prone to|risk of|avoid|prevent|worried|(?:good|safe|suitable|anything|something) for"
    r"|no|nobody|not|didnt)\b[^.?!,]{0,50}$"
)
_SAFETY = re.compile(rf"\b(?:{_HARM})\b")
_LEGAL = re.compile(
    r"\b(?:(?:to|will|ill|gonna) sue|su(?:e|ing) (?:you|u|your|this)|lawsuit|legal (?:action|notice|proceedings|steps)"
    r"|(?:my|our|(?:contact|call|get|hir|involv|consult)\w* an?) (?:lawyers?|attorneys?|solicitors?)|small claims"
    r"|(?:you|this|it) (?:in|to) court|consumer (?:court|forum|protection)|trading standards|better business bureau"
    r"|bbb|ombudsman|attorney general|charge-?back|charge (?:it|this) back"
    r"|(?:ill|i will|going to|gonna) (?:\w+ ){0,3}dispute|report\w* (?:you|your company) to)\b"
)
_ANGER = re.compile(
    r"\b(?:(?<!not )(?:furious|livid|fuming|outraged|pissed off|disgusted)|f+u+c*k+ (?:you|u|off)|screw you"
    r"|scammers|thieves|crooks|worst (?:customer )?(?:service|company|experience|support)"
    r"|(?:useless|stupid|dumb) (?:bot|robot|company)|unacceptable|disgraceful)\b"
)
_ONLY_FIT = re.compile(
    r"(?:[\w'-]+ ){1,4}(?:is|are|was|were|feels?) (?:(?:a|bit|little|tad|way|far|much|slightly|too|very) ){1,4}"
    r"(?:tight|snug|small|narrow|short|loose|big|large|wide|long)"
    r"(?: (?:on|a?round|at|in|across|for) (?:my|his|her|their|our|the) \w+)?\W*"
)


def is_only_about_fit(clause: str) -> bool:
    """A part of the body makes "too snug around his chest" sound like an injury to the classifier."""
    return bool(_ONLY_FIT.fullmatch(clause))


def stated_alarm(text: str) -> Alarm | None:
    """The gravest alarm that a plain text names outright."""
    text = text.replace("'", "")
    for harm in _SAFETY.finditer(text):
        if not _NO_HARM_YET.search(text, max(0, harm.start() - 70), harm.start()):
            return Alarm.SAFETY
    if _LEGAL.search(text):
        return Alarm.LEGAL
    return Alarm.ANGER if _ANGER.search(text) else None
