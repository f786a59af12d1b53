"""What a shopper wants changed in an order that has not shipped."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from agents.details.choosing import asked_for, fitting_variants
from agents.details.counts import CONTAINERS, NUMBER, may_mean_fewer, number_of, stated_count
from agents.details.items import items_in
from agents.details.naming import Mention, mentions_of, products_named
from agents.details.roles import Role, roles_of
from agents.details.things import Thing
from agents.details.values import Options
from agents.details.variants import Swap, replacing_products, swaps_in
from agents.details.wishes import wishes_in
from agents.details.words import Words, leading, phrase
from tools.commerce import Line, Product, Variant

_REMOVE = phrase(
    r"remov\w+|delete|drop(?!(?: \w+){1,3} to )|cancel|get rid|(?:take|taken|leave|knock)(?: \w+){0,5} "
    r"(?:off|out)|scrap|skip|lose|ditch"
    r"|(?:not|no longer) (?:be )?(?:(?:want|need)(?:ed|ing)?|required)(?! to| you)|minus"
    r"|(?:reduce|decrease|lower)(?: \w+){0,4} by"
    rf"|{NUMBER}(?: \w+)? (?:fewer|less|too many)|off(?= please| [,.]|$)"
)
_ADD = phrase(
    r"add|added|adding|include|(?:throw|put|pop|chuck)(?: in|(?: \w+){1,4} in(?! an? ))|another(?! size| color)|forgot"
    rf"|{NUMBER} more|an? (?:extra|second|additional)|also (?:want|need|like|get|order|send)(?! to (?!order|get|buy))"
    r"|increase(?: \w+){0,4} by"
)
_TOTAL = phrase(
    r"(?:make (?:it|that|them|this)|(?:quantity|qty)(?: \w+){0,5}? (?:to|be|is)|quantity|qty|to|should (?:be|have been)"
    r"|(?:need|needed|want|wanted|meant|like|get|have|keep|leave(?: me)?|send)"
    r"(?: to (?:order|get|buy))?(?: only| just)?|only|just)"
    rf" (?P<total>{NUMBER})(?! (?:more|less|fewer|extra|sizes?|in|that|with)\b)"
    rf"|(?P<first>{NUMBER}) (?:\w+ ){{0,3}}(?:instead of|not) {NUMBER}"
    rf"|(?:^|(?<=[,.] )|(?<=but )|(?<=so )|(?<=think ))(?P<enough>{NUMBER}) (?:\w+ ){{0,3}}"
    r"(?:will do|(?:is|are|be) (?:enough|plenty|fine|ok|okay))"
)
_CHANGE = phrase(r"chang\w+|swap|switch|exchange|replace|make|instead|update|modify|adjust|keep|want|need")
_ONLY = phrase(r"(?:only|just) (?:want|need|keep|send)(?! to)|(?:keep|want|need|send|so) (?:only|just)")
_NEGATED = leading(r"(?:not|never)(?: want to| need to| want you to)?")
_HOW_MANY = phrase(
    rf"(?:add|by|remove|take|drop|cancel|another) (?:off |out )?({NUMBER})"
    rf"|({NUMBER})(?: \w+)?? (?:more|less|fewer|too many)"
)
_COUNTED = phrase(rf"{CONTAINERS}|of")
_MORE_OF_IT = phrase(rf"(?:another|more|extra|second|{NUMBER})(?= one| of| please| to| in| [,.]|$)")
_FEWER = phrase(r"only|just|reduce|decrease|lower|down|drop")
_POINTS = phrase(r"it|them|that|those")
_NAMES_A_CHANGE = phrase(r"size|color|instead of (?:the|my)")
_ABOUT_QUANTITY = phrase(r"quantity|qty|too (?:many|much|few)|fewer|reduce|increase")
_JOINTS = (",", ".", "and", "but", "then", "plus")
_RUN_ON = phrase(r"(?:i|we) (?:only|just|still) (?:want|need)(?! to)")


@dataclass(frozen=True)
class Addition:
    quantity: int
    candidates: list[Variant]
    """One is resolved, several need a question, and none means that the product does not come that way."""


@dataclass(frozen=True)
class Edits:
    quantities: dict[str, int] = field(default_factory=dict)
    """The new total of each line that changes, by line id."""
    swaps: list[Swap] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    ambiguous: list[Line] = field(default_factory=list)
    uncounted: list[Line] = field(default_factory=list)
    """Lines whose quantity is to change, when the words do not say to what."""

    def __bool__(self) -> bool:
        return bool(self.quantities or self.swaps or self.additions)


def pick_edits(text: str, lines: Sequence[Line], products: Sequence[Product], elsewhere: Sequence[Line] = ()) -> Edits:
    """`products` is the whole catalogue, and `elsewhere` is as for `pick_swaps`."""
    draft = _Draft(lines, products, elsewhere)
    words = Words.of(text)
    for command in _commands(words):
        draft.apply(command)
    changed = {line.id: draft.totals[line.id] for line in lines if draft.totals[line.id] != line.quantity}
    settled = {*changed, *(swap.line_id for swap in draft.swaps)}
    unsure = [line for line in lines if line in draft.unsure and line.id not in settled]
    emptied = [line for line in lines if changed.get(line.id) == 0]
    if len(changed) == len(emptied) == 1 and may_mean_fewer(words, _mentions(words, lines), emptied[0]):
        return Edits(uncounted=emptied)
    if words.has(_ABOUT_QUANTITY) and not (changed or draft.additions or any(swap.wished for swap in draft.swaps)):
        named = items_in(words, lines)
        meant = named.ambiguous or [line for line in lines if line.id in named.units]
        meant = meant or [line for line in lines if line.quantity > 1] or list(lines)
        return Edits(uncounted=meant) if len(meant) == 1 else Edits(ambiguous=meant)
    return Edits(changed, draft.swaps, draft.additions, unsure)


def _mentions(words: Words, lines: Sequence[Line]) -> list[Mention]:
    return mentions_of(words, [Thing.of_line(line) for line in lines])


def _commands(words: Words) -> Iterator[Words]:
    """Cuts a message where adding, removing or setting a total gives way to something else."""
    joints = [at for at, word in enumerate(words) if word.text in _JOINTS or words.after(at, _RUN_ON)]
    start, kind = 0, None
    for left, right in zip([0, *joints], [*joints, len(words)], strict=True):
        piece = words.part(left, right)
        its = next((cue for cue in (_REMOVE, _ADD, _TOTAL, _CHANGE) if piece.has(cue)), None)
        if its and kind and not (its is kind is _CHANGE):
            yield words.part(start, left)
            start = left
        kind = its or kind
    yield words.part(start)


class _Draft:
    """The order as the commands so far would leave it."""

    def __init__(self, lines: Sequence[Line], products: Sequence[Product], elsewhere: Sequence[Line]) -> None:
        self.totals = {line.id: line.quantity for line in lines}
        self.swaps: list[Swap] = []
        self.additions: list[Addition] = []
        self.unsure: list[Line] = []
        self._lines = lines
        self._products = products
        self._elsewhere = elsewhere
        self._topic = list(lines)  # what "it" or "another" can mean

    def apply(self, words: Words) -> None:
        mentions = _mentions(words, self._lines)
        if mentions:
            self._topic = self._lines_of(mentions[-1])
        removal, addition = (next(words.find(cue), None) for cue in (_REMOVE, _ADD))
        if (cue := removal or addition) and words.before(cue[0], _NEGATED):
            return
        if removal:
            self._remove(words)
        elif addition:
            self._add(words, mentions)
        elif not self._set_totals(words, mentions):
            self._change(words, mentions)

    def _remove(self, words: Words) -> None:
        pick, count = items_in(words, self._lines), _how_many(words)
        self.unsure += pick.ambiguous
        units = pick.units
        if not (units or pick.ambiguous or products_named(words, self._products)) and (count or words.has(_POINTS)):
            units = {line.id: count for line in self._one_of(self._topic)}
        for line_id, stated in units.items():
            removed = (count if len(units) == 1 else None) or stated or self.totals[line_id]
            self.totals[line_id] = max(self.totals[line_id] - removed, 0)

    def _add(self, words: Words, mentions: Sequence[Mention]) -> None:
        named = products_named(words, self._products)
        roles = roles_of(words, [mention for mention, _ in named])
        named = [pair for pair, role in zip(named, roles, strict=True) if role is Role.SUBJECT]
        ends = [*(mention.start for mention, _ in named[1:]), len(words)]
        for (mention, products), end in zip(named, ends, strict=False):
            count = stated_count(words, mention)
            quantity = count if isinstance(count, int) else _how_many(words) or 1
            self._add_one_of(words.part(mention.start, end), products, self._lines, quantity)
        if not named and (mentions or words.has(_MORE_OF_IT)):
            for line in self._one_of(self._topic):
                self._add_one_of(words, self._products_of([line]), [line], _how_many(words) or 1)

    def _add_one_of(self, words: Words, products: Sequence[Product], like: Sequence[Line], quantity: int) -> None:
        """More of something already ordered is the same variant, unless the words say otherwise."""
        ordered: list[tuple[Product, Line | None]] = [
            (product, line) for product in products for line in like if line.product_id == product.id
        ]
        candidates: dict[str, Variant] = {}
        for product, line in ordered or [(product, None) for product in products]:
            options = Options(product)
            fitting = fitting_variants(wishes_in(words, options, {}), options, product.variants, line)
            candidates |= {variant.id: variant for variant in fitting}
        if same := next((line for line in self._lines if [line.variant_id] == list(candidates)), None):
            self.totals[same.id] += quantity
        else:
            self.additions.append(Addition(quantity, list(candidates.values())))

    def _set_totals(self, words: Words, mentions: Sequence[Mention]) -> bool:
        """Returns whether the words give a new total. A number that could be the line's size does not."""
        last = None
        for _, end, match in words.find(_TOTAL):
            total = number_of(match[match.lastgroup or 0])
            is_counted = words.after(end, _COUNTED) is not None
            following = [m for m in mentions if m.start == end or (is_counted and 0 < m.start - end < 4)]
            nearest = following or [mention for mention in mentions if mention.start < end][-1:]
            lines = self._lines_of(nearest[0]) if nearest else self._topic
            is_plain_count = following or is_counted or "quantity" in words.text
            if is_plain_count or not any(
                Options(its).could_be_value(words, end - 1) for its in self._products_of(lines)
            ):
                last = end
                changing = [
                    line for line in lines if line.quantity > total or (line.quantity < total and not words.has(_FEWER))
                ]
                self._set_total(changing or lines, total)
        for mention in (m for m in mentions if last and m.start > last):  # the aprons of "make it 3 mugs and 2 aprons"
            if words.at(mention.start - 2) in ("and", ",") and isinstance(count := stated_count(words, mention), int):
                self._set_total(self._lines_of(mention), count)
        return last is not None

    def _set_total(self, lines: Sequence[Line], total: int) -> None:
        self.totals |= {line.id: total for line in self._one_of(lines)}

    def _change(self, words: Words, mentions: Sequence[Mention]) -> None:
        lines = self._lines if mentions else self._topic
        has_wish = any(
            asked_for(words, product, line) is not None for line in lines for product in self._products_of([line])
        )
        if mentions and (only := next(words.find(_ONLY), None)) and not has_wish:
            wanted = [mention for mention in mentions if mention.start > only[0]] or mentions
            kept = [line for mention in wanted for line in self._lines_of(mention)]
            self.totals |= {line.id: 0 for line in self._lines if line not in kept}
        elif has_wish or words.has(_NAMES_A_CHANGE) or Role.SUBJECT in roles_of(words, mentions):
            swaps, unsure = swaps_in(words, lines, self._products, self._elsewhere)
            self.unsure += unsure
            for swap in swaps:
                self._swap(words, swap, next(line for line in lines if line.id == swap.line_id))

    def _swap(self, words: Words, swap: Swap, line: Line) -> None:
        """A swap for another product takes one thing off and adds the other."""
        if [variant.id for variant in swap.candidates] == [line.variant_id] and not swap.wished:
            return  # there is nothing else for it to become
        if swap.candidates or not (replacement := replacing_products(words, line, self._products)):
            if not self.totals[line.id]:  # "I don't want the red ones, I want blue" removes nothing
                self.totals[line.id], swap = line.quantity, replace(swap, quantity=line.quantity)
            self.swaps.append(swap)
            return
        mention, products = replacement
        removed, stated = swap.quantity or line.quantity, stated_count(words, mention)
        self.totals[line.id] = max(self.totals[line.id] - removed, 0)
        self._add_one_of(
            words.part(mention.start), products, self._lines, stated if isinstance(stated, int) else removed
        )

    def _lines_of(self, mention: Mention) -> list[Line]:
        return [self._lines[thing] for thing in mention.things]

    def _products_of(self, lines: Sequence[Line]) -> list[Product]:
        ids = {line.product_id for line in lines}
        return [product for product in self._products if product.id in ids]

    def _one_of(self, lines: Sequence[Line]) -> Sequence[Line]:
        """The only line, or none while the shopper is asked which."""
        if len(lines) > 1:
            self.unsure += lines
            return []
        return lines


def _how_many(words: Words) -> int | None:
    match = _HOW_MANY.search(words.text)
    return number_of(match[1] or match[2]) if match else None
