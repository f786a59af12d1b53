"""Types each example again for each epoch: with other products and numbers, slips, and in other contexts."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from string import ascii_uppercase

from agents.interpretation.local.labels import REQUESTS
from llm.english import stem_of
from training.corpus import Example, Piece, read_terms, read_translations

_GOODS = ("act", "keep", "via", "add")
_SWAPPED = (*_GOODS, "acts", "ord", "xord", "like", "name", "street", "unit", "city", "region", "zip")
_SELF_CONTAINED = {*REQUESTS, "policy", "product", "human"}
_ANY_TIME = ("confirm", "done", "told", "refused", "email", "order", "items", "variant", "code")
_PLANS = {label for label in REQUESTS if label.startswith("sub_")}
_PLAIN = _PLANS | {"policy", "duplicate", "human", "refund_status"}
_LINKS = {"en": (" and ", " and also ", ". also ", ", plus ", ". oh and ", " & ")}
_COMMON, _MOST_REPEATS = 900, 3
_SHARES = {"full": 1, "coarse": 0.5, "unmarked": 0.6}
_ENGLISH_SHARE, _BORROWING = 0.5, 0.2
_TRANSLATED = ("", *_GOODS, "acts", "new", "old", "up", "down")


def drawn(examples: Sequence[Example], dice: random.Random) -> Iterator[Example]:
    """One epoch's examples. One that teaches a rare label, flag or tag comes up more often, and English less."""
    taught = [
        {*each.labels, *(f"+{flag}" for flag in each.flags), *(f"|{p.tag}" for p in each.pieces)} for each in examples
    ]
    counts = Counter(name for names in taught for name in names)
    for example, names in zip(examples, taught, strict=True):
        repeats = min(max((_COMMON / min(counts[name] for name in names)) ** 0.5, 1), _MOST_REPEATS)
        share = _SHARES[example.detail] * (_ENGLISH_SHARE if example.language == "en" else 1)
        yield from [example] * int(repeats * share + dice.random())


class Typist:
    def __init__(self, examples: Sequence[Example], titles: Sequence[str], dice: random.Random) -> None:
        self._dice = dice
        self._terms = [_terms_of(language) for language in read_translations()]
        self._spans = defaultdict[tuple[str, str], list[str]](list)
        self._openers = defaultdict[str, list[Example]](list)
        self._courtesies = defaultdict[tuple[str, bool], list[str]](list)
        self._contexts = [(each.state, each.request) for each in examples if each.state in _ANY_TIME]
        for example in examples:
            for piece in example.pieces if example.detail == "full" and _PLANS.isdisjoint(example.labels) else ():
                self._spans[_kind(example, piece)].append(piece.text)
            if self._may_be_joined(example):
                self._openers[example.language].append(example)
            if example.labels == {"chat"} and example.flags in ({"hello"}, {"thanks"}) and len(example.text) < 22:
                self._courtesies[example.language, "hello" in example.flags].append(example.text)
        self._spans["en", "goods"] += [title for title in titles if not title.endswith("s")]

    def vary(self, example: Example) -> Example:
        chance = self._dice.random
        if self._may_be_joined(example) and chance() < 0.16:
            example = self._joined(example, self._dice.choice(self._openers[example.language]))
        swaps: dict[str, str] | None = {} if chance() < 0.4 and _PLANS.isdisjoint(example.labels) else None
        bare = chance() < 0.15
        pieces = tuple(replace(piece, text=self._retyped(example, piece, swaps, bare)) for piece in example.pieces)
        # "Cancel it" means what its context says, so only a message that names its subject is moved to another.
        named = len(example.text) > 25 or any(piece.tag for piece in example.pieces)
        if example.state == "start" and example.labels <= _SELF_CONTAINED and named and chance() < 0.2:
            state, request = self._dice.choice(self._contexts)
            example = replace(example, state=state, request=request)
        if not any(piece.text.strip() for piece in pieces):
            return example
        if example.language == "en" and chance() < _BORROWING:
            return replace(example, pieces=self._with_borrowed_words(pieces))
        is_wrapped = example.labels <= _SELF_CONTAINED and len(example.text) > 12 and chance() < 0.1
        return replace(example, pieces=self._politely(pieces, example.language) if is_wrapped else pieces)

    def _with_borrowed_words(self, pieces: tuple[Piece, ...]) -> tuple[Piece, ...]:
        """Most words in another language, which so learns from the many English examples."""
        dice, terms = self._dice, self._dice.choice(self._terms)

        def borrowed(word: re.Match[str]) -> str:
            others = terms.get(stem_of(word[0].lower()))
            return dice.choice(others) if others and dice.random() < 0.8 else word[0]

        return tuple(
            replace(piece, text=re.sub("[A-Za-z]{3,}", borrowed, piece.text)) if piece.tag in _TRANSLATED else piece
            for piece in pieces
        )

    def _politely(self, pieces: tuple[Piece, ...], language: str) -> tuple[Piece, ...]:
        """With a greeting, thanks or a signature, none of which changes what is asked."""
        greeting, thanks, name = (
            self._dice.choice(texts) if texts and self._dice.random() < share else ""
            for texts, share in (
                (self._courtesies[language, True], 0.4),
                (self._courtesies[language, False], 0.8),
                (self._spans[language, "name"], 0.3),
            )
        )
        stop = "" if pieces[-1].text[-1:] in ".?!" else "."
        before, after = greeting and f"{greeting} ", (thanks or name) and f"{stop} {thanks} {name}".rstrip()
        return tuple(piece for piece in (Piece(before, "", None), *pieces, Piece(after, "", None)) if piece.text)

    @staticmethod
    def _may_be_joined(example: Example) -> bool:
        single = example.detail == "full" and example.state == "start" and len(example.labels) == 1
        return single and example.labels <= _SELF_CONTAINED and 10 < len(example.text) < 160

    def _joined(self, first: Example, second: Example) -> Example:
        """Two requests in one message. Each must name what it is about, or one would read as the other's reason."""
        named = all(any(piece.tag for piece in each.pieces) or each.labels <= _PLAIN for each in (first, second))
        if first.labels == second.labels or not named:
            return first
        links = ". ", ", ", "\n", *_LINKS.get(first.language, ())
        gap = Piece(" " if first.text[-1] in ".?!" else self._dice.choice(links), "", None)
        pieces = (*first.pieces, gap, *second.pieces)
        return replace(first, pieces=pieces, labels=first.labels | second.labels, flags=first.flags | second.flags)

    def _retyped(self, example: Example, piece: Piece, swaps: dict[str, str] | None, bare: bool) -> str:
        text, others = piece.text, self._spans.get(_kind(example, piece))
        # What went wrong with a thing depends on what it is, so those keep their products.
        tied = piece.tag in (*_GOODS, "acts") and example.flags & {"spoiled", "safety", "wrong"}
        if swaps is not None and others and piece.tag in _SWAPPED and not tied:
            is_number = piece.tag in ("ord", "xord", "like") and self._dice.random() < 0.6
            text = swaps.setdefault(text, self._order_number() if is_number else self._dice.choice(others))
        if bare:
            text = re.sub(r"[.,?!'](?!\d)", "", text)
        return slip(text, self._dice) if self._dice.random() < 0.06 else text

    def _order_number(self) -> str:
        dice = self._dice
        letters = "".join(dice.choices(ascii_uppercase, k=dice.randint(1, 3)))
        digits = str(dice.choice((dice.randint(1000, 2100), dice.randint(100, 9999), dice.randint(10_000, 999_999))))
        code = "".join(dice.choices(ascii_uppercase + digits, k=9))
        forms = {digits: 5, f"#{digits}": 3, f"{letters}-{digits}": 6, letters + digits: 2, f"#{letters}{digits}": 1}
        forms |= {f"{letters}/{digits[-2:]}/{digits}": 1, code: 1, digits[-2:]: 1}
        return dice.choices(list(forms), list(forms.values()))[0]


@cache
def _terms_of(language: str) -> dict[str, list[str]]:
    """The usual words for each English stem."""
    terms = defaultdict[str, list[str]](list)
    for english, text, place in read_terms(language):
        terms[stem_of(english)] += [text] * max(3 - place, 1)
    return terms


def slip(text: str, dice: random.Random) -> str:
    """Drops, doubles or transposes one letter inside a word."""
    places = [letter.start() for letter in re.finditer(r"(?<=[a-z]{2})[a-z](?=[a-z])", text)]
    if not places:
        return text
    at = dice.choice(places)
    letter, after = text[at], text[at + 1 :]
    return text[:at] + dice.choice((after, letter * 2 + after, after[0] + letter + after[1:]))


def _kind(example: Example, piece: Piece) -> tuple[str, str]:
    """A plural takes only a plural's place, or "the mugs" would come to mean one unit."""
    goods = "plurals" if piece.text.endswith("s") else "goods"
    return example.language, goods if piece.tag in _GOODS else "ord" if piece.tag in ("xord", "like") else piece.tag
