"""Small words that say how a message bears on what came before it."""

import re

from agents.details.mentions import references
from config.intents import Intent


def _any_of(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


# How it bears on the last message
ADDS = _any_of(r"^\W*(?:oh\W+)?(?:and|plus)|also|as well|too(?! [a-z])|another|additionally|same (?:for|with|goes)")
ONE_MORE = _any_of(
    r"(?:^(?:(?:and|also|plus|(?:what|how) about|same for) )+(?:the|my)(?: [\w-]+){1,4}"
    r"|^(?:the|my)(?: [\w-]+){1,3} (?:too|as well))(?=\W*$)"
)
"""A thing's name and no verb, so the last request's verb carries over: "and the helmet?"."""
CORRECTS = _any_of(r"^\W*(?:no|nope|not|sorry|oops|wait)|actually|instead|rather|i meant?|wrong (?:one|order)|other")
POINTS_BACK = _any_of(r"it|its|that|this|them|those|these|they|same")
GIVES_UP = _any_of(
    r"never ?mind|nvm|forget (?:it|that|about it)|do ?n['’]?t bother|fine as it is|scratch that"
    r"|(?:leave|keep) (?:it|them)(?: as (?:it is|is|they are)| after all| then)?(?=\W*$|[,.!])"
    r"|(?:i['’]?ll|i will|going to|gonna|rather|decided to) (?:just )?(?:keep|(?:hang|hold) on ?to) (?:it|them)"
    r"|do ?n['’]?t want to (?:continue|proceed|go ahead)(?=\W*$)"
)
TAKES_IT_BACK = _any_of(
    r"(?P<withdraws>withdraw)|(?:(?P<cancels>cancel(?= the))|cancel|stop|forget|scrap|drop) (?:about )?(?:the|my|that)"
    r" (?:\w+ )?(?:return|refund|exchange|request|cancell?ation)|undo|take (?:it|that) back|changed? my mind"
    r"|my (?:mistake|bad)|after all|found it|turned up|keep (?:the|my|it|them)|decided to keep"
)
ASKS_HOW_IT_STANDS = _any_of(
    r"any (?:news|updates?|word)|approved|what (?:now|next|happens)|next steps?|return address|do i (?:need|have) to"
    r"|(?:where|how) (?:do|should|can) i (?:send|post|ship|mail|drop)|new one|replacement"
)
ASKS_FOR_NEWS = _any_of(r"(?:status|updates?|news)(?=\W*$)")

# Which record, and how much of it
ORDER = _any_of(r"orders?|purchases?|parcels?|packages?|deliver(?:y|ies)")
SUBSCRIPTION = _any_of(r"subscri\w+|membership|renewal|renewed")
MINE = _any_of(r"my|our|i (?:ordered|bought|got|received)")
OTHER = _any_of(r"other")
THE_OTHER_OF_TWO = _any_of(r"(?:two|2) orders\b.{0,80}(?<!from )(?<!in )the other one")
EVERY_ONE = _any_of(r"both|all (?:of|my|the|three|subscriptions)|^all|everything|every (?:one|subscription)")
BY_PRICE = _any_of(
    r"the (?P<rank>(?:more|less|most|least) expensive|cheape(?:r|st)|(?:prici|dear)e(?:r|st))(?P<one> one)?"
)
NOT_THIS_ONE = re.compile(
    r"\b(?:not|instead of|rather than|keep|leave|except)\s+(?:order\s+)?#?\s?([\w-]*\d[\w-]*)", re.I
)
AS_ON = re.compile(r"\b(?:same|like|as on|as in|as for|the one on|address (?:on|from) my)\b.*", re.IGNORECASE)
"""The start of words that point to another order as a model, and not as the one to act on."""
PART_OF = _any_of(r"from|off|out|only|just|keep|rest|items?|part")
ONLY = _any_of(r"only|just")
NARROWS = _any_of(r"^(?:(?:no|actually|sorry|wait)\W+)*(?:only|just)(?! (?:want|need|keep|send|leave))")
ONLY_SOME = _any_of(r"^but (?:only|just) (?:the|my)(?: [\w-]+){1,3}(?=\W*$)")
KEEPS = _any_of(r"keep|(?:hang|hold) on ?to|except|apart from|but not|the rest|still (?:want|need) (?:the|my)")
_SPARED = re.compile(
    r"\b(?P<denied>(?:do ?n['’]?t|wo ?n['’]?t|can['’]?t|cannot|not|no) (?:\w+ ){0,3}(?=keep))?"
    r"(?:keep|(?<!to )leave|except|but not|not (?:the|my))\b"
    r"(?:(?!\b(?:and|but|just|only|cancel|pause)\b)[^.,;!?])*",
    re.IGNORECASE,
)
_NOT_ALL_OF_IT = _any_of(
    r"(?:do ?n['’]?t|not|no need)(?: \w+){0,2} canc\w* (?:the |my )?(?:(?:whole|full|entire|complete) \w+|everything)"
    r"\W+(?:only|just)(?P<no_verb>(?= (?:the|my)(?: [\w-]+){1,2}(?: please)?(?:[.,!]|$)))?"
)
CANCELS_AN_ORDER = _any_of(
    r"(?:canc\w*|stop|void|call off|scrap)\s+(?:(?!from\b|in\b|on\b|off\b|of\b|out\b)[\w'’-]+\s+){0,4}?"
    r"(?:orders?|purchases?|everything|the (?:whole|lot)|#?[a-z-]*\d{3,}\w*)"
    r"|(?:order|purchase)\b[^.?!]{0,40}\bcanc\w*(?: it| please| pls)?(?=\W*$)"
)
"""What is cancelled is an order, however it is described, and not an item in one."""

# Replies to a request for an email, a number, a code or a photo
WHY_ASKED = _any_of(r"^\W*why (?:\w+ ){1,3}(?:need\w*|want|ask\w*|verify)|^\W*(?:why|what for)(?=\W*$)")
HAS_NONE = _any_of(
    r"(?:do ?n['’]?t|do not|can['’]?t|cannot|could ?n['’]?t|did ?n['’]?t|have ?n['’]?t|unable to)\s+(?:\w+\s+)?"
    r"(?:have|find|know|remember|recall|get|got|take|send|upload|attach)|no (?:idea|number|order number|photos?|pic\w*)"
    r"|lost (?:it|the|my)|not sure|dunno|idk|threw|thrown|binned|forgot"
)
HAS_NO_NUMBER = re.compile(
    rf"(?:{HAS_NONE.pattern}|\b(?:no|without|lost)\b)(?: (?:the|my|an?|any))? order (?:number|no|id|ref)"
    r"|no order number",
    re.IGNORECASE,
)
WANTS_NEW_CODE = _any_of(
    r"re-?send|send (?:\w+ ){0,2}again|(?:new|another|no) (?:code|email|mail|one)|expired"
    r"|(?:did ?n['’]?t|not|never|have ?n['’]?t|has ?n['’]?t|nothing)\s+(?:\w+\s+)?"
    r"(?:get|got|receive|arrive|come|came)\w*"
)

# Kinds of question
_ASKS = re.compile(
    r"\?|^\W*(?:(?:and|also|but|btw|oh|ok|wait|first|quick question|by the way|before that)\W+)*"
    r"(?:what|whats|how|when|where|why|who|which|do|does|is|are|will|would|can|could|should)\b(?!['’]t| not)",
    re.IGNORECASE,
)
WHERE_IS = re.compile(r"\W*(?:where(?:['’]?s| is| are)|has|have|did)\b", re.IGNORECASE)
ASKS_FOR_EMAIL = _any_of(r"your (?:\w+ )?e-?mail|(?:e-?mail|write to) you")
ASKS_FOR_WINDOW = _any_of(
    r"window|deadline|time limit|how (?:long|many (?:days|hours)) (?:do|have) i"
    r"|(?:returns?|cancell?ation) policy"
)
_IN_GENERAL = _any_of(
    r"^\W*how (?:long|soon|do|does|can)|(?:some|any)thing|an (?:order|item)|after \w+ing|usually|normally|typically"
)
_OWN_CASE = _any_of(
    r"my (?!card|account|bank|address|money)\w+|this|these|them|(?<!does )(?<!will )(?<!is )it"
    r"|i (?:ordered|bought|got|received|sent|returned|was)"
)
_ON_TERMS = _any_of(
    r"^\W*(?:is|are|do|does|will|would|can i)(?: \w+){0,5} "
    r"(?:fees?|penalty|(?:have|need) to pay|be charged for|whenever|any ?time)|^\W*how long does my (?:\w+ ){1,2}take"
    r"|^\W*(?:which|who|how (?:are|is|do you|does))(?!.*\b(?:i|me|my|we|our|it|this|that|the|orders?|parcels?)\b)"
)

# Kinds of request
WANTS_A_PERSON = _any_of(
    r"talk\w*|speak\w*|chat\w*|call\w*|connect|transfer|contact|reach|touch|put me|get me|humans?|agents?|person|people"
    r"|rep\w*|staff|operator|manager|supervisor|service|support|assist\w*|help|(?:any|some)(?:one|body)(?! else)"
)
WANTS_ANOTHER = _any_of(r"(?:get|have|take|try|send(?: me)?) (?:an?|another|size|(?:it|them|one) in)")
ASKS_FOR_ANOTHER = _any_of(
    r"exch\w*|swap\w*|replac\w*|switch\w*|instead|rather than|(?:needs?|ha(?:s|ve)|meant|supposed) to be"
    r"|wrong (?:size|colou?r|shade|flavou?r)|siz(?:e|ing) (?:up|down)"
)
MAY_WANT_ANOTHER = _any_of(
    rf"{ASKS_FOR_ANOTHER.pattern}|{WANTS_ANOTHER.pattern}|chang(?!\w+ (?:my|our) mind)\w+|trade|another|different"
    r"|new one|resend|bigger|smaller|larger|longer|shorter|wider|narrower"
)
CHARGED = _any_of(r"c[ao]me out|taken|took|charged|debited|billed")
CHARGED_AGAIN = _any_of(rf"{CHARGED.pattern}[^.?!]{{0,50}}\b(?:twice|and (?:then )?again)")
IN_PLACE_OF_MONEY = _any_of(r"(?:instead of|rather than) (?:an?|the|my) (?:refund|money)")
CHANGES_OWN = _any_of(
    r"(?:switch|change|upgrade|make) (?:\w+ of )?(?:the|my)"
    r"|(?:get|have) (?:my|the(?: \w+){1,3} i (?:just )?(?:ordered|bought))"
    r"|(?:get|have) the(?: \w+){1,3} instead|(?:the|my)(?: \w+){2,4} (?:rather than|instead of)"
)
SENT_ANOTHER = _any_of(
    r"(?:order\w*|bought|asked for|paid for)\b[^.?!]{1,80}\bbut (?:you|they) (?:sen[dt]|g[ai]ve|ship\w*)"
    r"|(?:got|received|sent) [^.?!]{1,40} instead of"
)
VERBS: dict[str, re.Pattern[str]] = {
    Intent.CANCEL_ORDER: _any_of(r"cancel\w*"),
    Intent.RETURN_ITEMS: _any_of(r"return\w*|(?:send|post|ship|mail)(?:ing)? (?:\w+ ){0,3}back|to go back"),
    Intent.EXCHANGE_ITEMS: _any_of(r"exchang\w*|swap\w*|replace\w*"),
    Intent.REFUND_REQUEST: _any_of(r"refund\w*|money back|reimburse\w*"),
    Intent.EDIT_ORDER: _any_of(r"remove|add|edit|modify|take (?:\w+ ){0,3}(?:off|out)"),
    Intent.MISSING_DELIVERY: _any_of(r"delivered|stolen"),
}
"""Requests about the same goods, which a bare description ("too small") does not tell apart."""
PLAN_CHANGES = {
    "cancel": _any_of(
        r"canc\w*|unsub\w*|stop\w*|end|quit\w*|leav(?:e|ing)|terminat\w*|discontinu\w*|deactivat\w*|close|drop|remove"
        r"|no (?:more|longer)|any ?more|without|give up|(?:do ?n['’]?t|not) (?:want|need|wish|\w*renew\w*)"
    ),
    "pause": _any_of(r"paus\w*|hold|freez\w*|suspend\w*|skip\w*|break|until|till|for (?:\w+ ){1,3}(?:weeks?|months?)"),
    "resume": _any_of(
        r"resum\w*|un-?(?:paus|freez|cancel)\w*|re-?(?:start|activat|instat|subscrib)\w*|start|continue|back on|ready"
        rf"|(?:n['’]?t|not) (?:\w+ ){{0,3}}(?:cancel|pause)\w*|{TAKES_IT_BACK.pattern}|{GIVES_UP.pattern}"
    ),
}
"""Words that name each change to a subscription."""


def is_question(text: str) -> bool:
    return bool(_ASKS.search(text))


def asks_in_general(text: str) -> bool:
    """A question about how things are done, with no sign of a case of the shopper's own."""
    return is_question(text) and bool(_IN_GENERAL.search(text)) and not _OWN_CASE.search(text)


def asks_about_terms(text: str) -> bool:
    """A lone question on what something costs or allows, or one that speaks of nobody's own case."""
    return bool(_ON_TERMS.search(text)) and not re.search(r"[.,?!] +\w", text)


def names_an_order(text: str) -> bool:
    return bool(ORDER.search(text) or references(text))


def requests_named(text: str) -> set[str]:
    return {intent for intent, verb in VERBS.items() if verb.search(text)}


def change_to_part(text: str) -> str | None:
    """The edit asked for in "don't cancel everything, just the socks"."""
    edit, found = _NOT_ALL_OF_IT.subn(lambda denial: "" if denial["no_verb"] is None else "remove", text)
    return edit if found else None


def without_spared(text: str) -> str:
    """Drops the words about what is to be left alone."""
    return _SPARED.sub(lambda found: found[0] if found["denied"] else "", text)


def word_count(text: str) -> int:
    return len(text.split())
