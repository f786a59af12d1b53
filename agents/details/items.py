"""Which of an order's lines, and how many of each, a message is about."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from agents.details.counts import ALL, NUMBER, lone_counts, may_mean_fewer, means_all, number_of, stated_count, units_of
from agents.details.naming import Mention, mentions_of, products_named
from agents.details.roles import Role, in_passing, roles_of
from agents.details.things import Fit, Thing
from agents.details.vocabulary import COLORS, EVERYDAY, PACKAGING, SIZES
from agents.details.words import Words, phrase
from tools.commerce import Line, Product

_EVERYTHING = phrase(
    r"everything(?! (?:else )?(?:is|was|looks) (?:fine|ok|okay|good|great))|the (?:whole )?lot|every (?:item|thing)"
    r"|(?:whole|entire|complete|full) (?:order|thing|purchase|package|parcel)|(?:it|them|they) all"
    rf"|all (?:of )?(?:it|them|(?:the |my |these |those )?(?:{NUMBER} )?(?:items|things|products|stuff))"
    rf"|all (?:but|except)|^(?:\w+ )?all(?: {NUMBER})?(?: please)?(?: \.)?$"
)
_SOME_KIND = phrase(
    r"(?:everything|anything|items|things|stuff) (?:(?:that|which) (?:is|are) )?(?:not|unrelated|related)"
)
_BOTH = phrase(r"both|neither")
_THE_REST = phrase(r"the rest|everything|all|the others|other (?:items|things|ones)|only (?:\w+ ){0,2}keep|keep only")
_REST_IS_FINE = phrase(r"(?:the rest|everything else) (?:is|are|was|were)|keep (?:the rest|everything else)")
_ALL_OF_THOSE = phrase(r"them|they|both|these|those|neither|none")
_ONLY_GOT = phrase(
    r"only (?:got|received|sent|had|contained|delivered|shipped|found|see)|(?:got|received|sent|had)"
    r"(?: me)? (?:only|just)|there (?:was|were|is|are) (?:only|just)"
    r"|only (?:\w+ ){1,4}(?:arrived|came|showed up|turned up|was delivered|were delivered|in the \w+)"
)
_NUMBER_RECEIVED = phrase(
    rf"(?:got|received|sent|had|contained|delivered|found|there (?:was|were|is|are))(?: me)?(?: only| just)? ({NUMBER})"
    rf"|only ({NUMBER}) (?:\w+ ){{0,4}}?(?:arrived|came|showed up|turned up|delivered|in the \w+)"
)
_NUMBER_ORDERED = phrase(rf"(?:ordered|bought|paid for|instead of|out of|of the|of my) ({NUMBER})")
_NUMBER_KEPT = phrase(rf"keep(?:ing)? (?:just |only )?({NUMBER})")
_FAULTY = phrase(r"(?:arrived|came) (?:\w+ed|broken|torn)")
_OBJECT = phrase(
    r"(?:return|exchange|swap|remove|refund(?: for| on)?|replace|send back|cancel) (?:the|my|this|these|an?)"
    r"((?: [a-z]+){1,3})|(?:the|my)((?: [a-z]+){1,2}) "
    r"(?:arrived|came(?! (?:off|apart|loose|out|undone|away))|(?:is|are|was|were) missing)"
)


@dataclass(frozen=True)
class ItemPick:
    units: dict[str, int | None] = field(default_factory=dict)
    """By line id. None when the words do not tell how many of a line with several."""
    ambiguous: list[Line] = field(default_factory=list)
    everything: bool = False
    ruled_out: list[Line] = field(default_factory=list)
    """What the shopper keeps or says is fine, and so must not be assumed even if it is the only line."""
    recounted: bool = False
    """The ambiguous lines only come up in the story of what was bought."""


def pick_items(text: str, lines: Sequence[Line]) -> ItemPick:
    return items_in(Words.of(text), lines)


def left_after_keeping(text: str, chosen: Sequence[Line]) -> dict[str, int | None]:
    """What is left of the chosen lines once the words have spared some; nothing if they do more than that."""
    words = Words.of(text)
    mentions = mentions_of(words, [Thing.of_line(line) for line in chosen])
    if mentions and set(roles_of(words, mentions)) == {Role.KEPT}:
        rest = _without(words, mentions, chosen, chosen)
        return {} if rest.ambiguous else rest.units
    kept = _NUMBER_KEPT.search(words.text) if not mentions and len(chosen) == 1 else None
    left = chosen[0].quantity - number_of(kept[1]) if kept else 0
    return {chosen[0].id: left} if left > 0 else {}


def items_in(words: Words, lines: Sequence[Line]) -> ItemPick:
    mentions = mentions_of(words, [Thing.of_line(line) for line in lines])
    roles = roles_of(words, mentions)
    by_role = {role: [m for m, its in zip(mentions, roles, strict=True) if its is role] for role in Role}
    pick = _pick(words, by_role, lines)
    kept = [lines[thing] for mention in by_role[Role.KEPT] for thing in mention.things]
    return replace(pick, ruled_out=[line for line in kept if line.id not in pick.units and line not in pick.ambiguous])


def _pick(words: Words, by_role: Mapping[Role, list[Mention]], lines: Sequence[Line]) -> ItemPick:
    subjects, kept, ordered = by_role[Role.SUBJECT], by_role[Role.KEPT], by_role[Role.ORDERED]
    if shortfall := _shortfall(words, subjects or list(chain(*by_role.values())), lines):
        return shortfall
    if subjects:
        pick = _counted(words, subjects, kept, lines)
        return _in_doubt(pick, lines) if len(pick.units) > 1 and in_passing(words, subjects) else pick
    if by_role[Role.RECEIVED] and words.has(_ONLY_GOT):
        expected = [lines[thing] for mention in ordered for thing in mention.things]
        if (absent := _without(words, by_role[Role.RECEIVED], lines, expected or lines)).units:
            return absent
    if kept and not ordered:
        if (
            (others := lone_counts(words))
            and len(kept[0].things) == 1
            and isinstance(stated_count(words, kept[0]), int)
        ):
            line = lines[kept[0].things[0]]  # "one mug is fine but the other two are cracked"
            return ItemPick({line.id: units_of(others[-1][1], line)})
        rest = _without(words, kept, lines, lines)
        is_certain = len(rest.units) == 1 or words.has(_THE_REST)
        return rest if is_certain else ItemPick(ambiguous=[line for line in lines if line.id in rest.units])
    if words.has(_SOME_KIND):
        return ItemPick(ambiguous=list(lines))
    if words.has(_EVERYTHING) and not words.has(_REST_IS_FINE):
        return _everything(lines)
    if story := ordered or by_role[Role.RECEIVED] or by_role[Role.ASIDE]:
        return _from_story(words, story, kept, lines)
    return _unnamed(words, lines)


def _in_doubt(pick: ItemPick, lines: Sequence[Line]) -> ItemPick:
    return ItemPick(ambiguous=[line for line in lines if line.id in pick.units or line in pick.ambiguous])


def _everything(lines: Sequence[Line]) -> ItemPick:
    return ItemPick({line.id: line.quantity for line in lines}, everything=True)


def _unnamed(words: Words, lines: Sequence[Line]) -> ItemPick:
    if words.has(_BOTH) and 2 in (len(lines), sum(line.quantity for line in lines)):
        return _everything(lines)
    if len(lines) == 1 and (counts := lone_counts(words)):
        return ItemPick({lines[0].id: units_of(counts[-1][1], lines[0])})
    return ItemPick()


def _from_story(words: Words, story: Sequence[Mention], kept: Sequence[Mention], lines: Sequence[Line]) -> ItemPick:
    """A story may not say which: "I ordered a mug and a lamp and it broke"."""
    pick = _counted(words, story, kept, lines)
    counts = [count for _, count in lone_counts(words)]
    if len(pick.units) > 1 and (not words.has(_ALL_OF_THOSE) or any(count != ALL for count in counts)):
        return replace(_in_doubt(pick, lines), recounted=True)
    if counts or words.has(_ALL_OF_THOSE):
        return pick
    # How many were bought is not how many are at fault.
    return ItemPick({line_id: 1 if count == 1 else None for line_id, count in pick.units.items()}, pick.ambiguous)


def _shortfall(words: Words, mentions: Sequence[Mention], lines: Sequence[Line]) -> ItemPick | None:
    """The unit that did not come in "ordered 3, only got 2"."""
    received, ordered = _NUMBER_RECEIVED.search(words.text), _NUMBER_ORDERED.search(words.text)
    if not received or not (ordered or words.has(_ONLY_GOT)) or words.has(_FAULTY):
        return None
    got = number_of(received[1] or received[2])
    named = [lines[thing] for thing in sorted({thing for mention in mentions for thing in mention.things})]
    short = [line for line in named or lines if line.quantity > got]
    if ordered and len(short) > 1:
        short = [line for line in short if line.quantity == number_of(ordered[1])] or short
    if len(short) > 1:
        return ItemPick(ambiguous=short)
    return ItemPick({short[0].id: short[0].quantity - got}) if short else None


def _without(words: Words, spared: Iterable[Mention], lines: Sequence[Line], among: Sequence[Line]) -> ItemPick:
    units = {line.id: line.quantity for line in among}
    unsure: list[Line] = []
    for mention in spared:
        count, fitting = stated_count(words, mention), [lines[thing] for thing in mention.things]
        if len(fitting) > 1 and not means_all(count, mention, fitting):
            unsure += fitting
        for line in fitting:
            left = units.pop(line.id, 0) - (count if isinstance(count, int) else line.quantity)
            if left > 0 and len(fitting) == 1:
                units[line.id] = left
    return ItemPick(dict(units), unsure)


def _counted(words: Words, subjects: Sequence[Mention], kept: Sequence[Mention], lines: Sequence[Line]) -> ItemPick:
    spared = {mention.things[0] for mention in kept if len(mention.things) == 1}
    units: dict[str, int | None] = {}
    undecided: list[list[Line]] = []
    lone = lone_counts(words)
    for mention, limit in zip(subjects, [*(later.start for later in subjects[1:]), len(words)], strict=True):
        fitting = [lines[thing] for thing in mention.things if thing not in spared or len(mention.things) == 1]
        later = [count for at, count in lone if mention.end <= at < limit]
        count = later[-1] if later else stated_count(words, mention)
        if count is None and len(fitting) == 1 and may_mean_fewer(words, [*subjects, *kept], fitting[0]):
            units.setdefault(fitting[0].id, None)
        elif means_all(count, mention, fitting):
            units |= {line.id: line.quantity for line in fitting}
        elif len(fitting) != 1:
            undecided.append(fitting)
        elif count is not None or fitting[0].id not in units:
            units[fitting[0].id] = units_of(count, fitting[0])
    unsure = {line.id for group in undecided if not any(line.id in units for line in group) for line in group}
    return ItemPick(units, [line for line in lines if line.id in unsure])


def names_other_product(text: str, lines: Sequence[Line], products: Sequence[Product]) -> bool:
    """Whether the shopper speaks of something that these lines do not hold."""
    words = Words.of(text)
    own = [mention for mention in mentions_of(words, [Thing.of_line(line) for line in lines]) if mention.named]
    held = {line.product_id for line in lines}
    found = products_named(words, products)
    roles = roles_of(words, [mention for mention, _ in found])
    for (mention, fitting), role in zip(found, roles, strict=True):
        overlap = [mine for mine in own if mine.start < mention.end and mention.start < mine.end]
        fits_better = all((mention.end - mention.start, mention.fit) > (m.end - m.start, m.fit) for m in overlap)
        is_meant = role in (Role.SUBJECT, Role.ORDERED) and mention.fit != Fit.TITLE
        if is_meant and fits_better and not any(product.id in held for product in fitting):
            return True
    return not own and any(_is_unknown_thing((match[1] or match[2]).split()) for match in _OBJECT.finditer(words.text))


def _is_unknown_thing(noun_phrase: Sequence[str]) -> bool:
    """Even a thing that the shop does not sell can be what they ask to return."""
    noun = next((word for word in noun_phrase if word not in COLORS and word not in SIZES), "one")
    return not {noun, noun.removesuffix("s")} & (EVERYDAY | PACKAGING)
