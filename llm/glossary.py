"""Puts another language into rough English, phrase by phrase, for the English encoder to search and compare by.

A gloss is never shown to anyone. `python -m training.glossary` learns the glossaries.
"""

import gzip
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from Stemmer import Stemmer, algorithms

from llm.english import Spellings
from llm.languages import language_name

FOLDER = Path(__file__).with_name("glossaries")
WORD = re.compile(r"(?:[^\W\d_]|[\u0300-\u036f])+")
LONGEST_PHRASE = 4
STEMMED = "~"
"""Marks an entry that holds for every form of its words."""

_SHORTEST_PART, _LONGEST_WORD = 3, 40
_SHORTEST_SLIP = 6  # letters of a stem; a shorter one is one letter from too many others
_CODE = re.compile(r"(?:[smlSML]|[A-Z]{2,3})(?![\w'’\u0300-\u036f])")  # a size or an abbreviation
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?\b)")
_BETWEEN_WORDS = re.compile(r"[ '’-]{1,2}")


@dataclass(frozen=True, slots=True)
class Gloss:
    """A phrase of the text, and what it may mean, likeliest first. One that is unknown means itself."""

    start: int
    end: int
    senses: tuple[str, ...]


@lru_cache(maxsize=20_000)
def unaccented(word: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(each))


@lru_cache(maxsize=20_000)
def root_of(word: str, language: str) -> str:
    """The same with or without accents, since shoppers leave them out."""
    name = language_name(language).lower()
    return str(Stemmer(name, 0).stemWord(unaccented(word))) if name in algorithms() else unaccented(word)


class Glossary:
    """Thread-safe. `entries` gives each phrase's senses, separated by tabs."""

    def __init__(self, language: str, entries: Mapping[str, str]) -> None:
        self._language, self._entries = language, entries
        self._alone = lru_cache(maxsize=4096)(self._senses_of)

    def english(self, text: str, is_favoured: Callable[[str], object] = bool) -> str:
        """Each phrase takes its likeliest favoured sense, or else its likeliest."""
        if not self._entries:
            return text
        pieces, done = [], 0
        for gloss in self.glosses(text):
            senses = *gloss.senses, text[gloss.start : gloss.end]  # a name may only look like a word
            sense = senses[0] and next(filter(is_favoured, senses), senses[0])
            between = text[done : gloss.start]
            pieces += [" " if between in ("'", "’") else between, sense]
            done = gloss.end
        return _DECIMAL_COMMA.sub(".", " ".join("".join([*pieces, text[done:]]).split()))

    def glosses(self, text: str) -> Iterator[Gloss]:
        words, place = list(WORD.finditer(text)) if self._entries else [], 0
        while place < len(words):
            run = [words[place]]
            if _CODE.match(text, run[0].start()):
                yield Gloss(*run[0].span(), (run[0][0],))
                place += 1
                continue
            for word in words[place + 1 : place + LONGEST_PHRASE]:
                if not _BETWEEN_WORDS.fullmatch(text, run[-1].end(), word.start()):
                    break
                run.append(word)
            while not (senses := self._listed([word[0] for word in run]) if run[1:] else self._alone(run[0][0])):
                run.pop()
            yield Gloss(run[0].start(), run[-1].end(), senses)
            place += len(run)

    def _listed(self, words: Sequence[str]) -> tuple[str, ...]:
        stems = STEMMED + " ".join(root_of(word, self._language) for word in words)
        keys = " ".join(words).lower(), " ".join(map(unaccented, words)), stems
        return next((tuple(self._entries[key].split("\t")) for key in keys if key in self._entries), ())

    def _senses_of(self, word: str) -> tuple[str, ...]:
        if len(word) > _LONGEST_WORD:
            return (word,)
        return self._listed([word]) or self._compound(word) or self._misspelt(word) or (word,)

    def _compound(self, word: str) -> tuple[str, ...]:
        """Its longest known ending says what kind of thing it is."""
        for cut in range(_SHORTEST_PART, len(word) - _SHORTEST_PART):
            if (kinds := self._listed([word[cut:]])) and _says_much(kinds):
                front = word[:cut]
                first = self._listed([front]) or self._listed([front[:-1]]) or self._compound(front)
                if _says_much(first):
                    return tuple(f"{each} {kind}" for each in first[:2] for kind in kinds[:3])
        return ()

    def _misspelt(self, word: str) -> tuple[str, ...]:
        root = root_of(word, self._language)
        near = len(root) >= _SHORTEST_SLIP and not word.istitle() and self._spellings.nearest(root, most_edits=1)
        return tuple(self._entries[STEMMED + near].split("\t")) if near else ()

    @cached_property
    def _spellings(self) -> Spellings:
        return Spellings(key[1:] for key in self._entries if key[0] == STEMMED and key[2:] and " " not in key)


def _says_much(senses: Sequence[str]) -> bool:
    """A word such as "if" is seldom part of a compound."""
    return bool(senses) and len(senses[0]) >= _SHORTEST_PART


def in_english(text: str, language: str) -> str:
    return glossary(language).english(text)


@cache
def glossary(language: str) -> Glossary:
    """Read at its first use. English, and a language that has none, stay as they are."""
    packed = (FOLDER / f"{language}.tsv.gz").read_bytes() if language in glossed() else b""
    lines = gzip.decompress(packed).decode().splitlines()
    return Glossary(language, {key: senses for key, _, senses in (line.partition("\t") for line in lines)})


@cache
def glossed() -> frozenset[str]:
    return frozenset(path.name.partition(".")[0] for path in FOLDER.glob("*.tsv.gz"))
