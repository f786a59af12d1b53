"""The word lists in lexicon.yaml, ready to match."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import yaml
from babel import Locale

from llm.english import stem_of

LEXICON_FILE = Path(__file__).with_name("lexicon.yaml")
PLACE = "#place"

_NEGATION = re.compile(r"^(?:un(?!i|der)(?=\w{2,}(?:ed|able)$|worn|lit$|paid|sold)|non(?=\w{5}))")
# The stemmer would take "customs" for "custom" and "used" for "use".
_OWN_STEMS = {"customs": "customs", "used": "used", "opened": "opened", "goods": "goods", "paid": "pay"}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """A policy's "unwashed" and a shopper's "washed" are about the same thing, so they share a stem."""
    word = _NEGATION.sub("", word)
    return _OWN_STEMS.get(word) or stem_of(word)


class Phrases:
    """Patterns over words separated by spaces, each with the stem that it stands for, or "" to be passed over."""

    def __init__(self, meanings: list[tuple[str, str]]) -> None:
        self._stems = [meaning for _, meaning in meanings]
        choices = "|".join(f"(?:{pattern})()" for pattern, _ in meanings)
        self._pattern = re.compile(rf"(?<!\S)(?:{choices})(?!\S)")

    def find(self, words: list[str]) -> list[tuple[range, str]]:
        text = " ".join(words)
        found = []
        for match in self._pattern.finditer(text):
            first = text.count(" ", 0, match.start())
            found.append((range(first, first + match[0].count(" ") + 1), self._stems[(match.lastindex or 0) - 1]))
        return found


@dataclass(frozen=True)
class Lexicon:
    """`groups` gives the name of each stem's group. `spellings` is every word that the lists hold."""

    filler: frozenset[str]
    light: frozenset[str]
    goods: frozenset[str]
    variants: frozenset[str]
    groups: dict[str, str]
    regions: dict[str, str]
    alternatives: dict[str, int]
    spellings: frozenset[str]
    phrases: Phrases
    asking: Phrases
    stating: Phrases


@cache
def lexicon() -> Lexicon:
    lists = yaml.load(LEXICON_FILE.read_bytes(), yaml.CSafeLoader)
    kin = [(entry, stem(name)) for name, entries in lists["kin"].items() for entry in (name, *entries.split(", "))]
    groups = {stem(entry): name for entry, name in kin if entry.isalnum()}
    members = {name: region for region, names in lists["regions"].items() for name in names.split(", ")}
    place_names = [name.lower() for code, name in Locale("en").territories.items() if code.isalpha()]
    place_names += [*members, *lists["regions"]]
    places = set(map(stem, place_names))
    # A place's other names stand for it as phrases do, since its group holds every other place too.
    phrases = [(entry, name) for entry, name in kin if not entry.isalnum() or (name in places and stem(entry) != name)]
    phrases += [(name, stem(name)) for name in place_names if re.fullmatch(r"\w+( \w+)+", name)]
    groups |= dict.fromkeys(places | {word for word, name in groups.items() if name in places}, PLACE)

    facts = {f"#{name}": fact for name, fact in lists["facts"].items()}
    near = {name: fact["near"] for name, fact in facts.items() if "near" in fact}
    groups |= {name: group if group in facts else stem(group) for name, group in near.items()}

    def of_facts(kind: str) -> list[tuple[str, str]]:
        return [(fact[kind].replace("\n", ""), name) for name, fact in facts.items() if kind in fact]

    misleading = [(pattern, "") for pattern in lists["misleading"]]
    plain = " ".join([lists["filler"], lists["light"], lists["goods"]]).split()
    return Lexicon(
        filler=frozenset(lists["filler"].split()),
        light=frozenset(map(stem, lists["light"].split())) | {name for name in facts if facts[name].get("optional")},
        goods=frozenset(map(stem, lists["goods"].split())),
        variants=frozenset(map(stem, lists["variants"].split())),
        groups=groups,
        regions={stem(name): stem(region) for name, region in members.items()},
        alternatives={stem(word): number for number, words in enumerate(lists["alternatives"]) for word in words},
        spellings=frozenset(word for word in (*plain, *place_names, *(entry for entry, _ in kin)) if word.isalnum()),
        phrases=Phrases(phrases),
        asking=Phrases(of_facts("asked") + misleading + phrases),
        stating=Phrases(misleading + of_facts("stated")),
    )
