"""Makes a delivery address from the parts that the shopper gave and the address that the order has."""

import re
from collections.abc import Mapping, Sequence
from string import capwords

from rapidfuzz import fuzz

from agents.interpretation.formats import places
from agents.interpretation.word_lists import table, words_of
from llm.languages import ENGLISH
from memory.chats.requests import AddressPart
from tools.commerce import Address

Parts = Mapping[AddressPart, str]

_HOUSE_NUMBER = re.compile(r"\b\d+[A-Za-z]?\b")
_SAME_STREET = 80


def parts_of(address: Address) -> Parts:
    names: tuple[AddressPart, ...] = ("name", "street", "unit", "city", "region", "zip", "country")
    return {name: value for name, value in zip(names, address.model_dump().values(), strict=True) if value}


def corrected(earlier: Parts, later: Parts) -> Parts:
    """The later parts, with whichever of the earlier ones still hold."""
    street, was = later.get("street", ""), earlier.get("street", "")
    if was and _HOUSE_NUMBER.fullmatch(street):
        street = _HOUSE_NUMBER.sub(street, was, count=1)
    elif street and not re.search(r"\d", street) and (house := re.match(r"\d\w*", was)):
        street = f"{house[0]} {street}"
    elif street and not re.search(r"\d", street) and (house := re.search(r",? \d+\w?$", was)):
        street += house[0]
    unit, had = later.get("unit", ""), earlier.get("unit", "")
    if unit and " " not in unit and re.search(r"\d", unit[:2]) and " " in had:  # "4B" for "Apt 4A"
        unit = f"{had.rpartition(' ')[0]} {unit}"
    names = (_HOUSE_NUMBER.sub("", each).strip().lower() for each in (street, was))
    other_street = bool(street and was) and fuzz.partial_ratio(*names) < _SAME_STREET
    other_town = _differs(earlier, later, "city") or _differs(earlier, later, "country")
    same_postcode = "zip" in later and "zip" in earlier and not _differs(earlier, later, "zip")
    lapsed: set[str] = set()
    if other_town and not same_postcode:
        lapsed = {"street", "unit", "city", "region", "zip", "country"}
    elif other_street:
        lapsed = (
            {"unit"} if same_postcode else {"unit", "zip"} if "city" in later else {"unit", "zip", "city", "region"}
        )
    kept = {name: value for name, value in earlier.items() if name not in lapsed}
    given: Parts = {**later, "street": street, "unit": unit}
    return kept | {name: value for name, value in given.items() if value}


def _differs(earlier: Parts, later: Parts, name: AddressPart) -> bool:
    first, second = (parts.get(name, "").replace(" ", "").lower() for parts in (earlier, later))
    return bool(first and second) and first != second


def parts_from(runs: Sequence[tuple[AddressPart, str]], language: str) -> dict[AddressPart, str]:
    """The reader's runs of words as one value for each part, with a country as its code."""
    parts: dict[AddressPart, str] = {}
    for part, words in (each for run in runs for each in _by_form(*run, "city" in parts, language)):
        earlier = parts.get(part, "")
        if part == "city" and earlier.lower() not in ("", words.lower()):  # a district, then its town
            parts["unit"] = ", ".join(filter(None, (parts.get("unit"), earlier)))
        if part in ("street", "unit") and earlier.lower() not in words.lower():
            words = f"{earlier}, {words}"
        parts[part] = words
    return parts


def _by_form(part: AddressPart, words: str, after_a_town: bool, language: str) -> list[tuple[AddressPart, str]]:
    """Lists of regions and countries settle what the reader confuses: "OH 44308", "Wales", "Karnataka"."""
    first, _, rest = words.partition(" ")
    if part == "zip" and rest and places.regions_named(first.lower()):
        return [("region", first), ("zip", rest)]
    if places.regions_named(words.lower()) and (part == "region" or (part in ("city", "zip") and after_a_town)):
        return [("region", words)]
    if part in ("country", "region") and (named := table(language, "countries").get(tuple(words_of(words)))):
        return [("country", named)]
    return [("region" if part == "country" else part, words)]


def address_of(parts: Parts, home: str | None, language: str = ENGLISH) -> Address | list[str]:
    """The address, or what it still lacks. `home` is the country that the order is going to."""
    postcode = places.tidy_postcode(parts.get("zip", ""))
    regions = places.regions_named(parts.get("region", "").lower().replace(".", ""))
    if home and not places.needs_region(home) and places.is_region_of(home, parts.get("region", "")):
        regions = () if parts.get("country", home) == home and places.is_postcode_of(home, postcode) else regions
    if (
        not (regions or "city" in parts)
        and "region" in parts
        and places.needs_region(parts.get("country") or home or "")
    ):
        parts = {**parts, "city": parts["region"]}  # a town's name alone is hard to tell from a state's
    country = _country(parts, postcode, regions, home)
    likely = country or home or "US"
    region = next((each.code for each in regions if each.country == country), "")
    if places.needs_region(likely):
        is_there = "country" in parts or language == ENGLISH or not postcode.isdecimal()  # 28013 is also in Madrid
        region = region or (places.region_by_postcode(likely, postcode) if country and postcode and is_there else "")
    else:
        region = _tidy(parts.get("region", ""))
    fits = places.is_postcode_of(likely, postcode) or not country
    present = {
        "street": parts.get("street"),
        "city": parts.get("city"),
        "region": country and (region or not places.needs_region(country)),
        "postal_code": fits if postcode else not places.needs_postcode(likely),
    }
    if missing := [part for part, value in present.items() if not value]:
        return missing
    name, line1, line2, city = (_tidy(parts.get(part, "")) for part in ("name", "street", "unit", "city"))
    return Address(name=name, line1=line1, line2=line2, city=city, region=region, postal_code=postcode, country=likely)


def _country(parts: Parts, postcode: str, regions: tuple[places.Region, ...], home: str | None) -> str | None:
    """The order's own country is kept only when the address could be there."""
    if certain := places.country_by_form(postcode) or parts.get("country"):
        return certain
    if regions:
        fitting = [region.country for region in regions if region.holds(postcode)] or [r.country for r in regions]
        return home if home in fitting else fitting[0]
    return home if home and (not postcode or places.is_postcode_of(home, postcode)) else None


def _tidy(written: str) -> str:
    return capwords(written) if written.islower() else written
