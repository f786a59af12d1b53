"""A product's options, and where a message names their values."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from agents.details.vocabulary import EVERYDAY, FUNCTION_WORDS, MEASURES, SCALES, SHADES
from agents.details.words import BREAKS, Word, Words, corrected, label, leading, phrase
from tools.commerce import Product

Setting = tuple[str, str]
"""An option's name and one of its values."""

_ABSENT = ("no", "none", "not", "without", "false")
BY_AMOUNT = phrase(r"(?:(?!or|and)\w+ )?(?:more|less|fewer)")
_ENDINGS = ("ic", "ed", "d", "al", "en", "ing")
_NOT_A_VALUE_AFTER = leading(r"[#$]|order|ord|exchange|swap|change|only|just|all|ordered|bought")
_NOT_A_VALUE_BEFORE = phrase(r"of|x|sizes?|days?|weeks?|months?|pairs?|for")


@dataclass(frozen=True, slots=True)
class Hit:
    """The words from `start` up to `end` fit these settings equally well."""

    start: int
    end: int
    settings: frozenset[Setting]


def _keys(words: Sequence[Word]) -> list[str]:
    """Comparable keys, one a word. Measures are put in their base unit, so that 1 litre is 1000 ml."""
    keys = [word.key for word in words]
    for at, word in enumerate(words):
        if (number := word.number) is None:
            continue
        if at + 1 < len(words) and (measure := MEASURES.get(words[at + 1].key)):
            number, keys[at + 1] = number * measure[1], measure[0]
        elif word.text == "one":
            continue
        keys[at] = f"{number.normalize():f}"
    return keys


class Options:
    def __init__(self, product: Product) -> None:
        self.title = {word.text for word in label(product.title)}
        settings = {setting: None for variant in product.variants for setting in variant.options.items()}
        self._keys = {setting: _keys(label(setting[1])) for setting in settings}
        self._values: dict[str, list[str]] = defaultdict(list)
        for option, value in settings:
            self._values[option].append(value)
        self._names = {option: {word.key for word in label(option)} - FUNCTION_WORDS for option in self._values}

    def hits(self, words: Words) -> list[Hit]:
        known = {key for keys in self._keys.values() for key in keys}
        said = [
            key if key in known or key[0].isdecimal() else corrected(word, known) or _same_root(word, known) or key
            for word, key in zip(words, _keys(words), strict=True)
        ]
        hits, at = [], 0
        while at < len(words):
            hit = self._hit_at(words, said, at) if said[at] in known else self._shade_at(words, at)
            hits += [hit] if hit else []
            at = hit.end if hit else at + 1
        return hits

    def _hit_at(self, words: Words, said: Sequence[str], start: int) -> Hit | None:
        scores: dict[Setting, tuple[int, int, int]] = {}
        for setting, keys in self._keys.items():
            end = start
            while end < len(said) and said[end] in keys and said[end] not in said[start:end]:
                end += 1
            whole = set(keys) == set(said[start:end])
            if end > start and self._is_telling(words, start, end, setting, whole):
                exactness = whole + (keys == said[start:end])  # Black/White is not White/Black
                scores[setting] = (end - start, exactness, self._nearness(words, start, end, setting[0]))
        if not scores:
            return None
        best = max(scores.values())
        return Hit(start, start + best[0], frozenset(setting for setting, score in scores.items() if score == best))

    def _is_telling(self, words: Words, start: int, end: int, setting: Setting, whole: bool) -> bool:
        """Whether these words, all of them part of the value, are enough to mean it."""
        said = words[start:end]
        if said[0].number is not None and words.after(end, BY_AMOUNT):
            return False
        if len(said) == 1 and said[0].number is not None and said[0].text != "one":
            if re.search(rf"[^\W\d]{re.escape(said[0].text)}", setting[1]):  # the 9 of i9
                return False
            if words.at(start - 1) == "size" or self._nearness(words, start, end, setting[0]) > 1:
                return True
            counts = words.before(start, _NOT_A_VALUE_AFTER) or words.after(end, _NOT_A_VALUE_BEFORE)
            measured = end < len(words) and (words[end].key in MEASURES or words.at(end) in self.title)
            return not measured and (not counts or words.at(start - 1) in ("a", "an", "for", "to"))
        if all(word.text in FUNCTION_WORDS or word.text in _ABSENT for word in said):
            return whole and len(said[0].text) == 1 and self._nearness(words, start, end, setting[0]) > 1
        if whole:
            return not all(word.text in self.title for word in said) or words.at(start - 1) not in ("the", "my")
        if self._keys[setting][0] in (*_ABSENT, "non") and said[0].text not in (*_ABSENT, "non"):
            return False
        if any(key[0].isdecimal() for key in self._keys[setting]) and said[0].key in MEASURES:
            return False
        vague = EVERYDAY | self.title | self._names[setting[0]]
        return any(len(word.text) > 1 and not {word.text, word.key} & vague for word in said)

    def _shade_at(self, words: Words, at: int) -> Hit | None:
        """Navy is blue, when nothing is called blue."""
        shades = SHADES.get(words.at(at), frozenset())
        settings = frozenset(s for s in self._keys if shades and shades & {word.text for word in label(s[1])})
        return Hit(at, at + 1, settings) if settings else None

    def _nearness(self, words: Words, start: int, end: int, option: str) -> int:
        """How closely the option's own name stands by: "black frame" is no lens colour."""
        others = [name for other, name in self._names.items() if other != option]
        own = self._names[option].difference(*others) or self._names[option]
        for nearness, at in ((3, end), (2, start - 1), (1, start - 2), (1, end + 1)):
            between = words[min(at, start) + 1 : start] if at < start else words[end:at]
            if 0 <= at < len(words) and words[at].key in own and not any(w.text in (*BREAKS, "and") for w in between):
                return nearness
        return 0

    def names_in(self, words: Words) -> Iterator[tuple[int, str]]:
        for at, word in enumerate(words):
            named = [option for option, keys in self._names.items() if corrected(word, keys)]
            if len(named) > 1:
                named = [option for option in named if self._names[option] == {word.key}]
            if named and word.text not in self.title and not (at and words[at - 1].key in self._names[named[0]]):
                yield at, named[0]

    def absent(self, option: str) -> frozenset[Setting]:
        """The option's values that mean going without it."""
        return frozenset((option, value) for value in self._values[option] if label(value).at(0) in _ABSENT)

    def could_be_value(self, words: Words, at: int) -> bool:
        """Whether the number at `at` has the unit of some option or, if it has none, is near a numbered size."""
        number, unit = words[at].number or 0, _keys(words[at : at + 2])[1:]
        numbered = [keys for keys in self._keys.values() if keys and keys[0][0].isdecimal()]
        if unit and any(keys[1:2] == unit for keys in numbered):
            return True
        return any(Decimal(keys[0]) / 2 <= number <= Decimal(keys[0]) * 2 for keys in numbered if len(keys) == 1)

    def grades(self, option: str) -> dict[str, Decimal]:
        """The rank of each value, for an option whose values go from less to more."""
        keys = {value: self._keys[option, value] for value in self._values[option]}
        for scale in SCALES:
            steps = {value: [scale.index(w.text) for w in label(value) if w.text in scale] for value in keys}
            if all(steps.values()):
                return {value: Decimal(found[0]) for value, found in steps.items()}
        numbers = {value: _magnitude(found) for value, found in keys.items()}
        return {value: number for value, number in numbers.items() if number is not None}

    def graded_near(self, words: Words, start: int, end: int, by_name_only: bool) -> str | None:
        """The option that a word such as "bigger" or "highest" speaks of."""
        graded = [option for option in self._values if self.grades(option)]
        roots = {word.text[:5] for word in words[start : end + 1]}
        named = [o for o in graded if self._nearness(words, start, end, o) or roots & {k[:5] for k in self._names[o]}]
        if named or by_name_only:
            return max(named, key=lambda option: self._nearness(words, start, end, option), default=None)
        sized = [option for option in graded if self._names[option] & {"size", "capaciti", "volume"}]
        return next(iter(sized), graded[0] if len(graded) == 1 else None)

    def beyond(self, option: str, value: str, direction: int) -> frozenset[Setting]:
        """`value` and every one above it (1) or below it (-1)."""
        grades = self.grades(option)
        further = {other for other in grades if value in grades and (grades[other] - grades[value]) * direction > 0}
        return frozenset((option, each) for each in (value, *further))

    def shifted(self, option: str, value: str, amount: Decimal) -> frozenset[Setting]:
        """For "500 more pieces"."""
        grades = self.grades(option)
        return frozenset(
            (option, other) for other in grades if value in grades and grades[other] == grades[value] + amount
        )

    def step(self, option: str, value: str, distance: int) -> frozenset[Setting]:
        """The values `distance` steps up from `value`; none past the end of the range."""
        grades = self.grades(option)
        ladder = sorted(set(grades.values()))
        if value not in grades or not 0 <= (rung := ladder.index(grades[value]) + distance) < len(ladder):
            return frozenset()
        return frozenset((option, other) for other, grade in grades.items() if grade == ladder[rung])


def _magnitude(keys: Sequence[str]) -> Decimal | None:
    for at, key in enumerate(keys):
        if key[0].isdecimal():
            return Decimal(key) * (1000 if keys[at + 1 : at + 2] == ["k"] else 1)
    return None


def _same_root(word: Word, keys: Iterable[str]) -> str | None:
    """Takes "robot" for robotic and "stripe" for striped."""
    if len(word.key) < 5 or word.text in EVERYDAY:
        return None
    return next((key for key in sorted(keys) if key.startswith(word.key) and key[len(word.key) :] in _ENDINGS), None)
