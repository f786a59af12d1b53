"""Small changes to an address that is otherwise right."""

import re
from collections.abc import Iterator

from agents.details import places
from agents.details.address_tokens import UNIT_ID, tidy
from agents.details.vocabulary import EVERYDAY, UNIT_TYPES
from tools.commerce import Address

_UNIT = "|".join(sorted(UNIT_TYPES))
_IS = (
    r"(?: (?:on|for)(?: [#\w-]+){1,3}?)?(?: is (?:wrong|incorrect))?(?:[,.!]?(?: it)?)(?: from \S+)?"
    r"(?:['’]?s| is| should be| should read| needs to be| to|:)(?: actually)?"
)
_NAME = r"[^\W\d_][\w'’-]*(?: (?!and\b)[^\W\d_][\w'’-]*){0,3}"
_POSTCODE = r"\d{3} \d{3}|\d{4,6}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z][a-z\d]"
_RECIPIENT = re.compile(
    rf"\b(?:(?<!my )(?<!street )(?:name|recipient){_IS}|attn:?|addressed to|address it to) ({_NAME})", re.IGNORECASE
)
_FIELDS = re.compile(
    rf"\b(?:(?:zip|post|postal|pin) ?code|zip|pin)(?:{_IS})? (?P<postal_code>{_POSTCODE})\b"
    rf"|\b(?:house|street|door) (?:number|no\.?)(?:{_IS})? (?P<house>\d{{1,6}}[a-z]?)\b"
    rf"|(?<!not )(?<!of )(?<!from )\b(?P<kind>{_UNIT})\b\.?(?: number| no\.?)?"
    rf"(?:{_IS})? ?(?P<unit>{UNIT_ID.pattern})(?![\w'])"
    rf"|\b(?:city|town|suburb){_IS} (?P<city>{_NAME})"
    rf"|\b(?:state|province){_IS} (?P<region>{_NAME})"
    rf"|\b(?P<no_unit>(?:remove|drop|delete|there is no|there's no)(?: the)? (?:{_UNIT}))\b",
    re.IGNORECASE,
)
_NEW_NOT_OLD = re.compile(
    rf"(?<![\w#])(?P<new>{_POSTCODE}|\w{{1,30}}),? (?:not|instead of) (?P<old>{_POSTCODE}|\w+)\b", re.IGNORECASE
)
_OLD_THEN_NEW = re.compile(
    r"\b(?:from|not|typed|put|wrote|entered|says) (?P<old>\w+),? "
    r"(?:(?:but )?(?:it should be|it is|it's|its|i meant)|to|but)"
    r" (?P<new>\w+)",
    re.IGNORECASE,
)


def recipient_in(text: str) -> str:
    match = _RECIPIENT.search(text)
    return _proper_name(match[1]) if match else ""


def corrected_address(text: str, current: Address) -> tuple[Address, str]:
    """The address with every correction in the text applied, and the text without them."""
    changes = {"name": recipient_in(text) or current.name}
    rest = text
    for pattern, read in ((_NEW_NOT_OLD, _replaced), (_OLD_THEN_NEW, _replaced), (_FIELDS, _stated)):
        for match in pattern.finditer(text):
            if found := dict(read(match, current)):
                changes |= found
                rest = rest[: match.start()] + " " * len(match[0]) + rest[match.end() :]
    if not places.is_postcode_of(current.country, changes.get("postal_code", "")):
        changes.pop("postal_code", None)  # another country's postcode needs a whole new address
    return current.model_copy(update=changes), " ".join(rest.split())


def _replaced(match: re.Match[str], current: Address) -> Iterator[tuple[str, str]]:
    old, new = re.compile(rf"\b{re.escape(match['old'])}\b", re.IGNORECASE), match["new"]
    if new.lower() in EVERYDAY or any(map(str.isdecimal, new)) != any(map(str.isdecimal, match["old"])):
        return
    for part in ("line2", "line1", "postal_code", "city"):
        if old.search(value := getattr(current, part)):
            changed = old.sub(tidy(new), value, count=1)
            yield part, places.tidy_postcode(changed) if part == "postal_code" else changed
            return


def _stated(match: re.Match[str], current: Address) -> Iterator[tuple[str, str]]:
    if match["postal_code"]:
        yield "postal_code", places.tidy_postcode(match["postal_code"])
    elif match["house"]:
        yield "line1", f"{match['house'].upper()} {re.sub(r'^[0-9][^ ]* ', '', current.line1)}"
    elif match["unit"]:
        yield "line2", f"{tidy(match['kind'])} {match['unit'].upper()}"
    elif match["no_unit"]:
        yield "line2", ""
    elif match["city"] and (city := _proper_name(match["city"])):
        yield "city", city
    elif match["region"]:
        name = _proper_name(match["region"]) or match["region"].split()[0]
        regions = places.regions_named(name.lower())
        yield from (("region", region.code) for region in regions if region.country == current.country)


def _proper_name(words: str) -> str:
    """Cuts off the chatter that follows a name."""
    name = []
    for word in words.split():
        if word.lower() in EVERYDAY - {"new"} and not (word.istitle() and len(word) > 1):
            break
        name.append(word)
    return tidy(" ".join(name))
