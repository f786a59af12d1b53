"""Which line a shopper wants to swap, and for which variant of its product."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from agents.details.choosing import asked_for, coded
from agents.details.counts import ALL, UNTOLD, lone_counts, may_mean_fewer, means_all, stated_count, units_of
from agents.details.naming import Mention, mentions_of, products_named
from agents.details.roles import Role, roles_of
from agents.details.things import Fit, Thing
from agents.details.values import Options
from agents.details.wishes import wishes_in
from agents.details.words import Words, leading, phrase
from tools.commerce import Line, Product, Variant

_DESTINATION = leading(
    r"(?<=[^,.] )(?<!and )(?<!but )(?:for|to|into|with)(?: an?| the| another| some| \d+| two| three)?(?: \w+est| same)?"
)
_DESIRED = leading(
    r"(?:want|need|like|prefer|get|have|send(?: me)?|take|for|to|in|with|rather|not|instead of)(?: an?| the)?"
)
_AS_BEFORE = phrase(
    r"(?:same(?: \w+){0,2} as|like|match(?:es|ing)?|(?:type|kind|one|version) (?:that is )?in) "
    r"(?:\w+ ){0,4}(?:already|before|last time|previous|other|earlier|pending|received|last order)"
)
_INSTEAD_OF = leading(r"instead of(?: the| my| an?)?")
_RETURNING = leading(r"(?:return|refund)(?: the| my)?")
_THEN_EXCHANGE = phrase(r"(?:[,.] |and |but )+(?:\w+ ){0,4}(?:exchange|swap) (?:the|my)")
_EVERY_ITEM = phrase(
    r"(?:exchange|swap|switch|change|upgrade|make) "
    r"(?:everything|all (?:of )?(?:the |my )?items|them (?:all|both)|both(?! \w+s\b))"
)
_SEAMS = (".", "also", ",", "and", "plus", "but")


@dataclass(frozen=True)
class Swap:
    line_id: str
    quantity: int | None
    """None when the words do not tell how many of a line with several."""
    candidates: list[Variant]
    """One is resolved, several need a question, and none means that what was asked for does not exist."""
    wished: bool = True
    """False when the words name the line but not what it is to become; `candidates` is then all that is in stock."""


@dataclass
class _Request:
    """What a message says about one line, or about several that its words fit."""

    mention: Mention
    words: Words = field(default_factory=Words)


def pick_swaps(
    text: str, lines: Sequence[Line], products: Sequence[Product], elsewhere: Sequence[Line] = ()
) -> list[Swap]:
    """`elsewhere` holds the lines of the shopper's other orders, for "the same as the one I got before".

    A swap whose line the words do not tell is left out: ask which item, then call again with that line alone.
    """
    return swaps_in(Words.of(text), lines, products, elsewhere)[0]


def pick_variant(text: str, line: Line, product: Product, among: Sequence[Variant] = ()) -> list[Variant]:
    """The variants that an answer to "which one would you like?" fits; none if it is no answer."""
    words = Words.of(text)
    found = asked_for(words, product, line, among) or asked_for(words, product, line)
    if found is None:  # the answer may be a value that the line has already
        hits = Options(product).hits(words)
        found = [
            v for v in among or product.variants if hits and all(h.settings & set(v.options.items()) for h in hits)
        ]
        return [variant for variant in found if variant.id == line.variant_id] or found
    return found


def swaps_in(
    words: Words, lines: Sequence[Line], products: Sequence[Product], elsewhere: Sequence[Line] = ()
) -> tuple[list[Swap], list[Line]]:
    """The swaps, and the lines between which a swap could not be placed."""
    held = {line.product_id for line in lines}
    catalogue = {product.id: product for product in products if product.id in held}
    swaps: list[Swap] = []
    unsure: list[Line] = []
    for request in _requests(words, lines, catalogue):
        fitting = [lines[thing] for thing in request.mention.things]
        count = next((count for _, count in lone_counts(request.words)), None) or stated_count(words, request.mention)
        is_plural_line = count is None and request.mention.plural and len(fitting) == 1  # "make the socks red"
        if is_plural_line and _may_count_them(request, fitting[0], catalogue):
            count = UNTOLD
        elif is_plural_line or means_all(count, request.mention, fitting):
            count = ALL
        elif len(fitting) > 1 and len(fitting := _likeliest(request.words, fitting, catalogue)) > 1:
            unsure += fitting
            continue
        for line in fitting:
            product = catalogue.get(line.product_id)
            wanted = _wanted(request.words, line, product, products, elsewhere) if product else []
            on_offer = [variant for variant in product.variants if variant.available] if product else []
            swaps.append(
                Swap(line.id, units_of(count, line), on_offer if wanted is None else wanted, wanted is not None)
            )
    return swaps, unsure


def _may_count_them(request: _Request, line: Line, catalogue: Mapping[str, Product]) -> bool:
    """A number that is neither an option's value nor explained otherwise may be how many are to change."""
    words, product = request.words, catalogue.get(line.product_id)
    values = [Mention(hit.start, hit.end, (), Fit.OPTION) for hit in Options(product).hits(words)] if product else []
    return may_mean_fewer(words, values, line)


def _requests(words: Words, lines: Sequence[Line], catalogue: Mapping[str, Product]) -> list[_Request]:
    starts = _subjects(words, lines, catalogue)
    cuts = [_seam(words, first.end, second.start) for (first, _), (second, _) in pairwise(starts)]
    meant = {thing for mention, role in starts if role is Role.SUBJECT for thing in mention.things}
    requests: list[_Request] = []
    for (mention, role), start, end in zip(starts, [0, *cuts], [*cuts, len(words)], strict=False):
        if role is Role.KEPT or _is_for_return(words, mention) or (meant and meant.isdisjoint(mention.things)):
            continue
        request = next((its for its in reversed(requests) if set(its.mention.things) & set(mention.things)), None)
        if request is None:
            requests.append(request := _Request(mention))
        elif len(mention.things) < len(request.mention.things) or stated_count(words, mention):
            request.mention = mention
        request.words = Words((*request.words, *words[start:end]))
    for second, first in pairwise(reversed(requests)):
        # In "the shirt and the shorts in a large", the shirt's wish comes after the shorts.
        if 0 < second.mention.start - first.mention.end <= 2 and first.words[-1] is words[first.mention.end - 1]:
            first.words = Words((*first.words, *second.words[second.mention.end - first.mention.end :]))
    named = {thing for mention, _ in starts for thing in mention.things}
    others = tuple(thing for thing in range(len(lines)) if thing not in named)
    opening = words.part(0, starts[0][0].start if starts else None)
    if not opening.has(_EVERY_ITEM):
        return requests or [_Request(Mention(0, 0, others, Fit.OPTION), words)]
    shared = opening if requests else words
    has_wish = [t for t in others if (its := catalogue.get(lines[t].product_id)) and asked_for(shared, its, lines[t])]
    return requests + [_Request(Mention(0, 0, (thing,), Fit.OPTION, plural=True), shared) for thing in has_wish]


def _is_for_return(words: Words, mention: Mention) -> bool:
    """The mug of "return the mug and exchange the apron", but not of "return the mug for a blue one"."""
    return bool(words.before(mention.start, _RETURNING) and words.after(mention.end, _THEN_EXCHANGE))


def _subjects(words: Words, lines: Sequence[Line], catalogue: Mapping[str, Product]) -> list[tuple[Mention, Role]]:
    """The mentions at which talk turns to another line."""
    mentions = mentions_of(words, [Thing.of_line(line) for line in lines])
    cast = list(zip(mentions, roles_of(words, mentions), strict=True))
    if all(role is Role.KEPT for _, role in cast):  # "a large instead of the apron I chose"
        cast = [(m, Role.SUBJECT if words.before(m.start, _INSTEAD_OF) else role) for m, role in cast]
    if any(role is Role.SUBJECT and mention.named for mention, role in cast):
        cast = [(mention, role) for mention, role in cast if role not in (Role.ASIDE, Role.LANDMARK)]
    starts: list[tuple[Mention, Role]] = []
    for mention, role in cast:
        is_wish = not mention.named and words.before(mention.start, _DESIRED)
        if not is_wish and not (starts and _is_replacement(words, mention, starts[-1][0], lines, catalogue)):
            starts.append((mention, role))
    return starts


def _is_replacement(
    words: Words, mention: Mention, earlier: Mention, lines: Sequence[Line], catalogue: Mapping[str, Product]
) -> bool:
    """Whether the phrase describes what is wanted for `earlier`, though it also fits something in the order."""
    is_same_clause = not any(word.text in _SEAMS for word in words[earlier.end : mention.start])
    if is_same_clause and words.before(mention.start, _DESTINATION):
        return True
    if words.at(mention.start - 1) in ("the", "my"):
        return False
    owners = {lines[thing].product_id for thing in earlier.things}
    if owners & {lines[thing].product_id for thing in mention.things}:
        return words.before(mention.start, _DESIRED) is not None
    said = words.part(mention.start, mention.end)
    hits = (Options(catalogue[owner]).hits(said) for owner in owners & set(catalogue))
    return any(sum(hit.end - hit.start for hit in its) == len(said) for its in hits)


def _seam(words: Words, start: int, end: int) -> int:
    """Where talk of one item ends and talk of the next begins."""
    joints = [at for at in range(start, end) if words.at(at) in _SEAMS]
    stops = [at for at in joints if words.at(at) == "."]
    return (stops or joints or [end])[-1]


def _likeliest(words: Words, lines: Sequence[Line], catalogue: Mapping[str, Product]) -> list[Line]:
    """Of several lines, those that the wish makes sense for: "M to L" is about one that is an M and comes in L."""

    def sense(line: Line) -> int:
        if (product := catalogue.get(line.product_id)) is None:
            return 0
        if coded(words, product.variants, line):
            return len(words)
        options = Options(product)
        wishes = wishes_in(words, options, line.options)
        if not wishes or not all(wishes.wanted):
            return 0
        wanted = set().union(*wishes.wanted)
        return 1 + sum(bool((hit.settings - wanted) & set(line.options.items())) for hit in options.hits(words))

    senses = [sense(line) for line in lines]
    return [line for line, its in zip(lines, senses, strict=True) if its == max(senses)]


def _wanted(
    words: Words, line: Line, product: Product, products: Sequence[Product], elsewhere: Sequence[Line]
) -> list[Variant] | None:
    owned = {other.variant_id for other in elsewhere} - {line.variant_id}
    if words.has(_AS_BEFORE) and (known := [variant for variant in product.variants if variant.id in owned]):
        return asked_for(words, product, line, known) or known
    if (found := asked_for(words, product, line)) is not None:
        return found
    return [] if replacing_products(words, line, products) else None


def replacing_products(words: Words, line: Line, products: Sequence[Product]) -> tuple[Mention, list[Product]] | None:
    """The tote of "swap the mug for a tote"."""
    for mention, named in products_named(words, products):
        is_wanted = words.before(mention.start, _DESTINATION) or "instead" in words.text.split()
        if is_wanted and all(product.id != line.product_id for product in named):
            return mention, named
    return None
