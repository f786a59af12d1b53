"""Finds the phrases of a message that name an order's lines or a catalogue's products."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from agents.details.things import SYNONYMS, Fit, Thing, is_noun
from agents.details.vocabulary import EVERYDAY, FUNCTION_WORDS, PACKAGING
from agents.details.words import BREAKS, Words, corrected, label, leading, phrase
from tools.commerce import Product

_LINK = phrase(r"(?:that is |which is )?(?:in|with)(?: an?| the)?(?: size| color)?|size|color|of|and|x")
_POINTER = leading(
    r"(?:the|my|that|this|those|these|both|except|(?<!is )(?<!are )(?<!does )(?<!will )not)"
    r"(?: other| size| \d+| two| three)?"
)
_STAND_IN = phrase(r"(?:color |size |sized )?(?:ones?|pairs?|items?|things?|version)")
_PREDICATE = phrase(r"\w+ed|came|broke|fits?|looks?|feels?|smells?|tastes?|works?|runs?|never|got|went")
_LINKING_VERB = phrase(r"is|was|are|were|will|would|does|did")
_CHOSEN = leading(r"(?:ordered|bought|picked|chose|selected|instead of|swap|exchange|change|switch)(?: an?| \w+ of)?")
_PRICED_AFTER = phrase(r"(?:that|which) (?:is|was|cost|costs) (?:the )?(?:cheap\w*|prici\w+|[$] \S+)")
_LACKING = phrase(r"(?:ones? )?(?:(?:that|which) (?:is|are) not|without(?: an?| the)?)")
_BESIDE_A_NAME = phrase(r"[,.]|the|my|an?|and|plus|also|too|as|well|just|only|all|both|of|them|please")
_SIZE_RANKS = {
    **dict.fromkeys(("big", "bigger", "biggest", "large", "larger", "largest", "longer"), max),
    **dict.fromkeys(("little", "small", "smaller", "smallest", "shorter"), min),
}
PRICE_RANKS = {"cheapest": min, "cheaper": min, "cheap": min, "priciest": max, "pricier": max, "expensive": max}


@dataclass(frozen=True, slots=True)
class Mention:
    """The words from `start` up to `end`, and the indexes of the things that they fit equally well."""

    start: int
    end: int
    things: tuple[int, ...]
    fit: Fit
    plural: bool = False

    @property
    def named(self) -> bool:
        """False for "the blue one"."""
        return self.fit > Fit.OPTION


def mentions_of(words: Words, things: Sequence[Thing]) -> list[Mention]:
    """In the order in which they are written."""
    fits = _fits(words, things)
    runs = list(_runs(words, fits))
    found = [run for run, following in zip(runs, [*runs[1:], None], strict=False) if _stands(words, run, following)]
    if any(run.fit == Fit.HEAD for run in found):  # the iPhone of a screen protector, beside talk of a charger
        found = [run for run in found if run.fit != Fit.TITLE or words.at(run.start - 1) != "my"]
    if not found:
        found = [run for run in runs if run.named and _is_distinctive(words, run)]
    if not found:
        found = [run for run in runs if _is_used_as_a_noun(words, run)]
    found = sorted(found + list(_by_price_alone(words, things, found)), key=lambda mention: mention.start)
    found = [_narrowed_by_size(words, _narrowed_by_title(words, mention, things), things) for mention in found]
    narrowed = (_narrowed_by_price(words, _narrowed_by_lack(words, mention, fits), things) for mention in found)
    return _joined(words, narrowed)


def _fits(words: Words, things: Sequence[Thing]) -> list[dict[int, Fit]]:
    """For each word, the things that it is tied to."""
    index: dict[str, dict[int, Fit]] = defaultdict(dict)
    for position, thing in enumerate(things):
        for key, fit in thing.terms.items():
            index[key][position] = fit
    whole = [key for key, fits in index.items() if set(fits.values()) != {Fit.RELATED} or _is_synonym(key)]
    fits = [index.get(word.key) or index.get(corrected(word, whole) or "", {}) for word in words]
    for at, (first, second) in enumerate(pairwise(words)):
        may_be_split = not (fits[at] and fits[at + 1]) and not {first.text, second.text} <= FUNCTION_WORDS
        if may_be_split and (compound := index.get(first.text + second.key)):
            fits[at] = fits[at + 1] = compound
    text = f" {words.text} "
    for position, thing in enumerate(things):
        code = label(thing.sku)
        if (len(code) > 1 or len(thing.sku) > 5) and (found := text.find(f" {code.text} ")) >= 0:
            start = text.count(" ", 0, found)
            if len(code) > 1 or not fits[start]:  # a code that is a plain word of a title is read as that word
                fits[start : start + len(code)] = [{position: Fit.HEAD}] * len(code)
    return fits


def _is_synonym(key: str) -> bool:
    return any(key in group for group in SYNONYMS)


def _runs(words: Words, fits: Sequence[dict[int, Fit]]) -> Iterator[Mention]:
    """The longest phrases whose words all fit one thing."""
    start = 0
    while start < len(words):
        if not fits[start] or _is_count(words, start, fits):
            start += 1
            continue
        used, shared = [start], set(fits[start])
        while (following := _next_word(words, fits, used, shared)) is not None:
            used.append(following)
            shared &= set(fits[following])
        scores = {thing: [fits[at][thing] for at in used] for thing in sorted(shared)}
        best = max(scores.values(), key=sum)
        fit = Fit.HEAD if best.count(Fit.TITLE) > 1 else max(best)
        plural = any(words[at].plural for at in used if max(fits[at].values()) > Fit.OPTION)
        tied = tuple(thing for thing, score in scores.items() if sum(score) == sum(best))
        if fit == Fit.RELATED:  # "the black headphones" may be the black earbuds, or the headphones wanted in black
            tied += tuple(thing for at in used for thing, its in fits[at].items() if its == Fit.HEAD)
        yield Mention(start, used[-1] + 1, tied, fit, plural or words.at(used[-1] + 1) == "ones")
        start = used[-1] + 1


def _is_count(words: Words, at: int, fits: Sequence[dict[int, Fit]]) -> bool:
    """In "2 kettles" the number counts them, even if one of them holds 2 litres."""
    if words[at].number is None or words.at(at - 1) == "size" or at + 1 == len(words):
        return False
    following = words[at + 1]
    return following.text in ("of", "x") or (following.plural and Fit.HEAD in fits[at + 1].values())


def _next_word(words: Words, fits: Sequence[dict[int, Fit]], used: Sequence[int], shared: set[int]) -> int | None:
    at = used[-1] + 1
    if at < len(words) and not fits[at] and (link := words.after(at, _LINK)):
        at += len(link[0].split())
        joins_title = link[0] in ("and", "of")
        if at == len(words) or not fits[at]:
            return None
        if joins_title and not any(fits[used[-1]][thing] == Fit.TITLE for thing in shared):
            return None
        if not joins_title and Fit.HEAD in fits[at].values():
            return None
    return at if at < len(words) and shared & set(fits[at]) else None


def _stands(words: Words, run: Mention, following: Mention | None) -> bool:
    """Whether the phrase names something by itself. "A large crack" and "too small" do not."""
    if following and following.start == run.end and following.fit >= run.fit and run.fit < Fit.HEAD:
        return False
    if run.fit == Fit.HEAD or words.after(run.end, _STAND_IN):
        return True
    ends = _ends_a_phrase(words, run)
    if run.named and not _is_distinctive(words, run):
        return False
    if words.at(run.start - 1) == "other" and words[run.start].number is not None and run.end - run.start == 1:
        return False  # "the other 4" is a count
    if words.before(run.start, _POINTER) or _shares_noun(words, run, following):
        return ends
    rest = (*words[: run.start], *words[run.end :])
    is_whole_answer = all(word.text in FUNCTION_WORDS - {"too"} or word.text in (*BREAKS, "size") for word in rest)
    return is_whole_answer or (run.fit == Fit.RELATED and ends)


def _is_distinctive(words: Words, run: Mention) -> bool:
    return any(word.text not in EVERYDAY and word.key not in PACKAGING for word in words[run.start : run.end])


def _is_used_as_a_noun(words: Words, run: Mention) -> bool:
    """An option's value can stand for its thing: "almond is too dark", "I ordered lamb"."""
    is_subject = words.after(run.end, _LINKING_VERB) and words.at(run.start - 1) not in ("a", "an", "too")
    is_chosen = words.before(run.start, _CHOSEN) and _ends_a_phrase(words, run)
    return bool(is_subject or is_chosen) and words[run.start].number is None and _is_distinctive(words, run)


def _ends_a_phrase(words: Words, run: Mention) -> bool:
    upcoming = words.at(run.end)
    return upcoming in FUNCTION_WORDS or upcoming in (*BREAKS, "") or bool(words.after(run.end, _PREDICATE))


def _shares_noun(words: Words, first: Mention, second: Mention | None) -> bool:
    """As "blue" does in "the blue and red shirts"."""
    if second is None or first.named or not second.named or second.end - second.start < 2:
        return False
    return words.part(first.end, second.start).text in ("and", "and the", "or")


def _joined(words: Words, mentions: Iterable[Mention]) -> list[Mention]:
    """Reads "the shirt, the blue one" as one mention."""
    joined: list[Mention] = []
    for mention in mentions:
        earlier = joined[-1] if joined else None
        if earlier and mention.start < earlier.end and not mention.named:
            continue
        if earlier and not mention.named and len(earlier.things) > 1:
            shared = tuple(thing for thing in earlier.things if thing in mention.things)
            if shared and words.part(earlier.end, mention.start).text.strip(",. ") in ("", "the", "it is the"):
                joined[-1] = replace(earlier, end=mention.end, things=shared, plural=mention.plural)
                continue
            mention = replace(mention, things=shared or mention.things)
        joined.append(mention)
    return joined


def _priced(words: Words, end: int, among: Sequence[int], things: Sequence[Thing]) -> tuple[int, tuple[int, ...]]:
    """Where a price just before `end` starts ("cheaper", "$18"), and the things that it fits."""
    prices = {thing: price for thing in among if (price := things[thing].price) is not None}
    if prices and (rank := PRICE_RANKS.get(words.at(end - 1))):
        return end - 1, tuple(thing for thing in prices if prices[thing] == rank(prices.values()))
    if words.at(end - 2) == "$":
        return end - 2, tuple(thing for thing in prices if prices[thing] == words[end - 1].number)
    return end, ()


def _narrowed_by_price(words: Words, mention: Mention, things: Sequence[Thing]) -> Mention:
    if relative := words.after(mention.end, _PRICED_AFTER):
        _, fitting = _priced(words, mention.end + len(relative[0].split()), mention.things, things)
        return replace(mention, things=fitting or mention.things)
    start, fitting = _priced(words, mention.start, mention.things, things)
    return replace(mention, start=start, things=fitting or mention.things)


def _narrowed_by_title(words: Words, mention: Mention, things: Sequence[Thing]) -> Mention:
    """A title written in full is that thing, and not one whose longer title holds it."""
    said = {word.key for word in words[mention.start : mention.end]}
    exact = tuple(thing for thing in mention.things if len(said) > 1 and things[thing].title <= said)
    return replace(mention, things=exact or mention.things)


def _narrowed_by_size(words: Words, mention: Mention, things: Sequence[Thing]) -> Mention:
    """For "the bigger bag", of two sizes of one product."""
    rank = _SIZE_RANKS.get(words.at(mention.start - 1)) if words.at(mention.start - 2) == "the" else None
    sizes = {thing: size for thing in mention.things if (size := things[thing].size) is not None}
    if not rank or len(sizes) < len(mention.things) or len({things[thing].title for thing in sizes}) != 1:
        return mention
    return replace(mention, things=tuple(thing for thing in sizes if sizes[thing] == rank(sizes.values())))


def _narrowed_by_lack(words: Words, mention: Mention, fits: Sequence[dict[int, Fit]]) -> Mention:
    """For "the speaker that is not waterproof"."""
    if not (denial := words.after(mention.end, _LACKING)) or (at := mention.end + len(denial[0].split())) == len(words):
        return mention
    lacking = tuple(thing for thing in mention.things if fits[at].get(thing) != Fit.OPTION)
    return replace(mention, end=at + 1, things=lacking) if 0 < len(lacking) < len(mention.things) else mention


def _by_price_alone(words: Words, things: Sequence[Thing], found: Sequence[Mention]) -> Iterator[Mention]:
    for at, end, _ in words.find(_STAND_IN):
        earlier = [mention.things for mention in found if mention.end <= at and mention.plural]
        earlier = earlier or [mention.things for mention in found if mention.end <= at and len(mention.things) > 1]
        if not earlier and words.at(at - 1) in ("cheaper", "pricier"):
            earlier = [_pair(things)]
        start, fitting = _priced(words, at, earlier[-1] if earlier else range(len(things)), things)
        if fitting and words.at(start - 1) == "the":
            yield Mention(start, end, fitting, Fit.OPTION)


def _pair(things: Sequence[Thing]) -> tuple[int, ...]:
    """The two that "the cheaper one" compares: the only two, or the only two of a kind."""
    heads = [{key for key, fit in thing.terms.items() if fit == Fit.HEAD} for thing in things]
    alike = tuple(
        index for index, head in enumerate(heads) if len(things) == 2 or sum(bool(head & other) for other in heads) > 1
    )
    return alike if len(alike) == 2 else ()


def products_named(words: Words, products: Sequence[Product]) -> list[tuple[Mention, list[Product]]]:
    """Each phrase that names something in a catalogue, with the products that it fits."""
    keys = {word.key for word in words if is_noun(word) and word.text not in EVERYDAY}
    keys = keys.union(*(group for group in SYNONYMS if group & keys))
    if not keys:
        return []
    # Reading every title word by word would be slow in a large catalogue; a typo seldom spoils the first letters.
    hint = re.compile("|".join(sorted({re.escape(key[:3]) for key in keys})))
    likely = [product for product in products if hint.search(f"{product.title} {product.category}".lower())]
    mentions = mentions_of(words, [Thing.of_product(product) for product in likely])
    return [(mention, [likely[thing] for thing in mention.things]) for mention in mentions if mention.named]


def goods_in(text: str, products: Sequence[Product]) -> list[Product]:
    return [product for _, named in products_named(Words.of(text), products) for product in named]


def is_only_goods(text: str, products: Sequence[Product]) -> bool:
    """Whether it names some, and says nothing else: "just the rain jacket", "and the socks too"."""
    words = Words.of(text)
    named = {at for mention, _ in products_named(words, products) for at in range(mention.start, mention.end)}
    rest = (word for at, word in enumerate(words) if at not in named and word.number is None)
    return bool(named) and all(_BESIDE_A_NAME.fullmatch(word.text) for word in rest)
