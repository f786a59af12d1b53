"""Turns the limits of a promise into the `when` of an exception, as far as a setting can hold them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from config.policy import PolicyException, When, shares_a_tag
from llm.english import stems
from rag.policy_terms.promise_dates import has_a_date
from rag.policy_terms.promise_scope import GOODS, Scopes, subjects_of, telling_words
from rag.policy_terms.promise_topics import any_case

_NO_SETTING = {
    "Members": any_case(
        r"\b(?:members?(?:hip)?|vips?|loyalty|subscribers?|club|insiders?|tier|(?:card|account) ?holders?|rewards)\b"
    ),
    "Trade customers": any_case(r"\b(?:wholesale|trade|bulk|corporate|business (?:customer|account))"),
    "Orders abroad": any_case(
        r"\b(?:international|overseas|abroad|outside|other countries|rest of|asia|africa|oceania|americas?\b)"
    ),
    "Store credit": any_case(r"\b(?:store|shop|merchandise) credit|\bcredit note|for (?:a )?(?:gift card|voucher)"),
    "Gifts": any_case(r"\b(?:gifts?(?! (?:card|voucher))|registry)\b"),
    "Holiday returns": any_case(r"\b(?:holiday|christmas|festive|black friday)"),
    "Some shoppers": any_case(
        r"\b(?:first order|new customers?|students?|military|apo|regist(?:er|ered)\b|sign(?:ed)? up|pa(?:y|id) with)"
    ),
}
_MADE_LATER = {
    "pre-order": any_case(r"\bpre[- ]?(?:order|sale)"),
    "backorder": any_case(r"\bback[- ]?order"),
    "made-to-order": any_case(r"\b(?:made|built|cut)[- ]to[- ](?:order|measure)"),
    "custom": any_case(r"\b(?:custom(?:i[sz]ed)?|bespoke)\b"),
    "personalized": any_case(r"\bpersonali[sz]ed"),
}
_PEOPLES = {
    "EU": r"EU|E\.U|European Union|European(?! Economic)|Europe",
    "EEA": r"EEA|European Economic Area",
    "GB": r"U\.K|British|Britain|England|Scotland|Wales|Northern Ireland",
    "CA": "Canadians?",
    "AU": "Australians?",
    "DE": "Germans?",
    "IE": "Irish",
    "CH": "Swiss",
}
_FILLER = any_case(
    r"(?:return|refund|exchang|cancel|polic|warrant|guarantee|trial|extend|question|except|chang|satisf|defect|fault"
    r"|damag|break|repair|postpon)\w*|(?:long|longer|window|period|limited|lifetime|faq|help|term|money|promise|general"
    r"|however|right|hour|day|night|week|month|year|brand|shop|store|time|deadline|gear|kit|contract|payment|buyer"
    r"|consumer|parcel|package|claim|rule|detail|basic|option|cost|fee|note|thing|service|step|issue|problem|my|its"
    r"|delivery|deliverie|label|shipment|ye|here|what|which|those|do)s?"
)
_QUALIFIED = any_case(
    r" (?:in|with|that|which|who|from|if|at|of|to|for|on|can|may|must|will|be|bought|lasts|runs|starts|once|you|we)\b.*"
)
_NAMES_GOODS = any_case(rf"(?:[^s']s|\Bware|\Bwear|ery|luggage|ment|\b(?:{GOODS})\w*)$")
_A_PART = any_case(r"\b(?:seam|zip|zipper|sole|stitching|frame|coating|component|part|motor|buckle|strap|hardware)s?\b")
_BY_A_VERB = any_case(
    r"^(?:for|on|with) ([\w ,-]{1,40}?),? (?:you|we|the|there|that|it)\b"
    r"|^\W*(?:but |and |except )?(?!(?:if|we|you|when|once|to|please)\b)([\w ,'’-]{1,50}?)"
    r"(?::| (?:for )?(?=\d)| (?:comes?|ships|carry|carries|gets?|enjoys?|includes?|qualif\w+|are|is|has|have|(?:can"
    r"|may) (?:go|come))\b)"
    r"|\b(?:to return|on all|on our) ([\w -]{1,30}?)(?=[.,;]|$)"
)
_ONE_OF_A_KIND = any_case(
    r"\b(?:try|test|sleep on|return|exchange|send|love with|happy with|love|like) (?:your|my|our|any|every|the"
    r"|an?) ([\w -]{1,30}?)"
    r"(?= (?:for|at|in|within|up|risk|back)\b|[.,;?]|$)"
    r"|^(?:every|each|your|our|the) ([\w -]{1,30}?) (?:comes?|ships|has|carries|includes|(?:is|can be|may be) \w+ed)\b"
    r"|^([\w -]{1,30}?) (?:trial|warranty|returns?|return policy|is (?:guaranteed|warranted|covered))(?::| for )"
)


@dataclass(frozen=True)
class Condition:
    """A promise to everyone has no name. One that no setting can hold has a name and an empty `when`."""

    name: str = ""
    when: When = When()  # noqa: RUF009 - it is frozen


def condition_in(text: str, scopes: Scopes) -> Condition | None:
    text = scopes.plain(text)
    countries = countries_in(text, scopes)
    for name, pattern in _NO_SETTING.items():
        if pattern.search(text) and not (countries and name == "Orders abroad" and "outside" not in text.lower()):
            return Condition(name)
    if countries := countries - {scopes.home}:
        return Condition(f"Orders to {', '.join(sorted(countries))}", When(countries=frozenset(countries)))
    return made_later(text) or _for_goods(_goods(text))


def made_later(text: str) -> Condition | None:
    """Pre-orders and the like."""
    tags = [tag for tag, pattern in _MADE_LATER.items() if pattern.search(text)]
    return Condition(f"{' and '.join(tags)} goods".capitalize(), When(tags=frozenset(tags))) if tags else None


def countries_in(text: str, scopes: Scopes) -> set[str]:
    named = scopes.countries(text.replace("Northern Ireland", "")) - {"europe", "EZ", "UN"}
    return {*filter(str.isalpha, named)} | {
        code for code, names in _PEOPLES.items() if re.search(rf"\b(?:{names})\b", text)
    }


def names_any(tags: Iterable[str], names: Iterable[str]) -> bool:
    """Whether a product's tags or title name goods that a document does: "Cloud Mattress" is of `mattresses`."""
    names = list(names)
    words = set(stems(re.findall(r"\w+", " ".join(names).lower())))
    later = made_later(" ".join(names))
    heads = (re.split(r"[- ]", tag)[-1] for tag in tags if tag not in _MADE_LATER)
    return shares_a_tag(tags, [*names, *((later and later.when.tags) or ())]) or not words.isdisjoint(stems([*heads]))


def speaks_of(exception: PolicyException, text: str, scopes: Scopes) -> bool:
    when = exception.when
    return bool(
        exception.name.casefold() in text.casefold()
        or (when.tags and names_any(when.tags, [text]))
        or (when.countries and countries_in(text, scopes))
        or ((when.placed_from or when.placed_to) and has_a_date(text))
    )


def _goods(text: str) -> list[str]:
    """Each kind as it is written. A word in the singular counts only where it can be little else."""
    for pattern in (_BY_A_VERB, None, _ONE_OF_A_KIND):
        found = [each for groups in pattern.findall(text) for each in groups] if pattern else subjects_of(text)
        parts = (part for phrase in found for part in re.split(r",| and | or ", _QUALIFIED.sub("", phrase)))
        kinds = (" ".join(word for word in telling_words(part) if not _FILLER.fullmatch(word)) for part in parts)
        short = [kind for kind in kinds if len(kind) > 2 and kind.count(" ") < 3 and not re.search(r"\d", kind)]
        if goods := [kind for kind in short if pattern is _ONE_OF_A_KIND or _NAMES_GOODS.search(kind)]:
            return [] if any(map(_A_PART.search, goods)) else goods  # no tag tells which products have the part
    return []


def _for_goods(kinds: list[str]) -> Condition | None:
    """The shop's tags are not known here, so each kind is given in the singular too."""
    tags = {kind.replace(" ", "-") for kind in kinds}
    tags |= {re.sub(r"(?<=ss|ch|sh)es$|(?<![sui])s$", "", re.sub("ies$", "y", tag)) for tag in tags}
    return Condition(" and ".join(dict.fromkeys(kinds)).capitalize(), When(tags=frozenset(tags))) if tags else None
