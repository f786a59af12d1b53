"""Whom or what a promise is limited to. Promises with different limits do not disagree."""

import re

from babel import Locale

from config.tenant import Tenant

_LIMITS = {
    "abroad": r"international\w*|overseas|abroad|worldwide|outside|rest of|other countries",
    "europe": r"eu|eea|european",
    "remote": r"alaska|hawaii|remote|rural|islands?|highlands|po box\w*|apo|territories|non-metro",
    "express": r"express|expedited|priority|rush|(?:2|two|second)[- ]day (?:ship|deliver|air)\w*",
    "overnight": r"overnight|next[- ]day",
    "same day": r"same[- ]day",
    "economy": r"economy",
    "local": r"local|pick-?up|collection|in[- ]store",
    "bulky": r"freight|truck|oversized?|bulky|heavy|larger?|white[- ]glove",
    "night": r"late[- ]night|weekend|saturday|sunday",
    "members": r"members?|membership|vip|premium|loyalty|subscribers?|subscriptions?",
    "trade": r"wholesale|trade|bulk|corporate",
    "holiday": r"holidays?|christmas|black friday|november|december|promotion\w*|limited time",
    "sale": r"(?<!final )(?<!final-)(?<!of )sale|clearance|outlet|discounted",
    "custom": r"custom|personali[sz]ed|made[- ]to[- ]order|engraved|pre-?orders?",
    "gifts": r"gifts?",
    "credit": r"store credit",
    "opened": r"opened",
    "first order": r"first order|new customers?",
}
GOODS = (
    "electronic|appliance|furniture|mattress|rug|jewel|swimwear|underwear|footwear|shoe|clothing|apparel|beauty"
    "|cosmetic"
    "|perishable|food|grocer|produce|plant|digital|software|book|watch|bedding|accessor"
)
_OF_REFUNDS = {
    "bank": r"bank|statement|appear|show|issuer|additional|further|another",
    "card": r"cards?",
    "wallet": r"paypal|upi|wallet|klarna|afterpay",
    "cash": r"cash|cod|cheque",
    "cancelled": r"cancel\w*",
}
_SUBJECT = re.compile(
    # "Kayaks can be returned", "Kayaks have"
    r"^\W*(?:except |but |and )?(?!(?:if|we|you|when|once|should|to|please)\b)([\w ,'’-]{1,60}?)"
    r"(?: (?:can|may|must|should)(?: only| also)? be (?:return|exchang|cancel|sent)"
    r"| (?:have|has|carry|carries|come with|incurs?|are subject|is subject|ships?) |, which\b)"
    # "For kayaks,", "You can return kayaks within"
    r"|^for ([\w -]{1,30}),|\b(?:can|may|to) (?:return|exchange|cancel) ([\w ,'’-]{1,60}?) (?:within|up to|for|in)\b"
    # "7 days for kayaks"
    r"|\b(?:days?|hours?|window|fee|shipping|delivery|returns?|\d) (?:for|on) (?!your |it )([\w -]{1,40}?)"
    r"(?=[.,;)]| is | are | costs? |$)"
    # A table's row: "Goods: Kayaks; Window: 7 days"
    r"|^(?!\w+ (?:window|period|fee|time))(?:[\w ]{1,20}: )?([\w -]{1,30})[;,|] [\w ]{1,25}:",
    re.IGNORECASE,
)
_ANYTHING = re.compile(
    r"(?:un\w+ed|un\w+n|\w+ly|\d+|a|an|the|any|all|most|every|each|your|our|you|we|it|them|they|this|that|these|and"
    r"|or|of"
    r"|in|on|at|to|for|from|with|if|not|is|are|do|don|t|s|also|only|other|else|more|over|above|under|below|new|full"
    r"|price|priced"
    r"|regular|standard|ground|flat|rate|domestic|online|eligible|original|condition|packaging|tags|attached|item"
    r"|product|good"
    r"|order|purchase|purchased|bought|placed|merchandise|anything|everything|something|piece|customer|shopper"
    r"|return|returned"
    r"|exchange|refund|cancellation|change|modify|request|shipping|delivery|free|reason|size|colou?r|different"
    r"|another|happy"
    r"|satisfied|love|mind|damaged|defective|faulty|wrong|by|mail|us|contiguous|continental|mainland|within|no"
    r"|there|will|offer)s?",
    re.IGNORECASE,
)


class Scopes:
    """The shop's own country and its standard service are no limit."""

    def __init__(self, tenant: Tenant) -> None:
        countries = {name: code for code, name in Locale("en").territories.items() if code != "001"}
        self._countries = countries | {"US": "US", "USA": "US", "U.S": "US", "UK": "GB", "Europe": "europe"}
        self._country = re.compile(rf"\b(?:{'|'.join(map(re.escape, self._countries))})\b")
        self.home = Locale.parse(tenant.brand.locale).territory or ""
        self._brand = re.compile(re.escape(tenant.brand.name), re.IGNORECASE)

    def of(self, clause: str, section: str) -> frozenset[str]:
        clause = self.plain(clause)
        text = f"{self._brand.sub('', section)}\n{clause}"
        found = self.countries(text) - {self.home}
        found |= _matching(_LIMITS, text) | {goods.lower() for goods in re.findall(rf"(?i)\b({GOODS})", text)}
        return frozenset(found or _subject_words(self._country.sub("", clause)))

    def plain(self, clause: str) -> str:
        """Without the brand's name, or what the clause leaves out."""
        return self._brand.sub("we", re.split(r"(?<=\w)\W+(?:except|excluding|other than|unless)\b", clause)[0])

    def countries(self, text: str) -> set[str]:
        return {self._countries[name] for name in self._country.findall(text)}

    def of_refund(self, clause: str) -> set[str]:
        """How it is paid, and whether the time is the bank's."""
        return _matching(_OF_REFUNDS, clause)


def _matching(patterns: dict[str, str], text: str) -> set[str]:
    return {name for name, pattern in patterns.items() if re.search(rf"\b(?:{pattern})\b", text, re.IGNORECASE)}


def subjects_of(clause: str) -> list[str]:
    return [phrase for groups in _SUBJECT.findall(clause) for phrase in groups if phrase]


def telling_words(phrase: str) -> list[str]:
    """Without those that could be said of any order."""
    return [word.lower() for word in re.findall(r"\w+", phrase) if not _ANYTHING.fullmatch(word)]


def _subject_words(clause: str) -> set[str]:
    """Goods that no list could foresee: "kayaks" in "Kayaks can be returned within 7 days"."""
    return {word.removesuffix("s") for phrase in subjects_of(clause) for word in telling_words(phrase)}
