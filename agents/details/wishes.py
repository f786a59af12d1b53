"""Reads what a shopper wants of a product's options: "in navy", "9 not 8", "one size up", "no backlight"."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal

from agents.details.counts import NUMBER, number_of
from agents.details.values import BY_AMOUNT, Hit, Options, Setting
from agents.details.vocabulary import COLORS, EVERYDAY, SIZES
from agents.details.words import Words, leading, phrase

_FILLER = r"(?: (?:a|an|the|my|in|size|color|of|one|any|uk|us|eu))*"
_REFUSED = leading(
    r"(?:not(?: want| like| need)?|instead of|from|than|without|except|any(?:thing| \w+) but|over|hate"
    rf"|(?<!^)(?<![,.] )no){_FILLER}"
)
_HELD = leading(rf"(?:too|bit|little|runs?|got|received|sent(?: me)?|came|currently){_FILLER}")
_ORDERED = leading(rf"(?:ordered|bought|picked|chose|selected|have){_FILLER}")
_UNFIT = phrase(r"(?:ones? )?(?:is|was|are|were) (?:\w+ ){0,2}(?:too|not)|(?:does|did|do) not")
_FLAW = phrase(r"(?:hole|stain|tear|rip|mark|spot|scratch|scuff|crack|chip|dent|defect|problem|issue)(?:e?s)?")
_MUST = leading(r"(?:must|(?:has|have|needs?) to) (?:be|stay|have)(?: [^ .]+)*")
_VAGUE_STEPS = ("most", "more", "less", "fewer", "lower", "higher")
_HALF = leading(r"half(?: a)?(?: size)?")
_WANTED = phrase(r"for|to|into|want|prefer|need|like|keep|still")
_NO = leading(rf"(?:no|not|non|without|not (?:want|need|be)){_FILLER}")
_SAME = leading(r"(?:same|keep(?: the)?|keeping(?: the)?|current)(?: \w+ (?:and|,))*")
_OTHER = leading(r"different|another|other|wrong|(?:change|swap|switch|exchange) the")
_ANY = leading(r"any|whatever|(?:care|mind)(?: about)?(?: the)?|regardless of(?: the)?")
_STEP = phrase(
    rf"(?:(?P<steps>{NUMBER}) sizes )?(?:(?P<up>bigger|more|larger|longer|wider|thicker|taller|higher|brighter|harder"
    r"|sizes? up|(?<=sizes )up|up (?:a|one) size|go up one|next size(?! down)|(?:too|bit|little|runs?) "
    r"(?:small|tight|short|snug|narrow))"
    r"|(?P<down>smaller|shorter|narrower|thinner|lower|dimmer|easier|less|fewer|sizes? down|(?<=sizes )down"
    r"|down (?:a|one) size|go down one|(?:too|bit|little|runs?) (?:big|large|loose|long|baggy|wide|bright))"
    r"|(?P<top>biggest|largest|longest|highest|thickest|brightest|hardest|max|maximum|most)"
    r"|(?P<bottom>smallest|shortest|lowest|thinnest|easiest|minimum|fewest))"
)
_OR_BEYOND = phrase(r"or (?:(?P<up>above|more|higher|better|bigger|larger|up)|below|less|lower|smaller|under)")
_AT_LEAST = leading(r"at (?:(?P<up>least)|most)(?: an?)?")
_PRICE_EXTREMES = ((phrase("cheapest"), -1), (phrase("priciest"), 1))
_PRICE_CHANGES = ((phrase("(?<!not )cheaper"), -1), (phrase("same price"), 0), (phrase("(?:an?|for) pricier"), 1))
_ASKED_FOR = leading(r"(?:in|for an?|to|for|want|prefer|need|like|get)(?: an?| the)?(?: size| color)?")
_IN = leading(r"(?:same|one|it|them|but|instead) in")


@dataclass
class Wishes:
    wanted: list[frozenset[Setting]] = field(default_factory=list)
    """A variant needs one setting from each set. An empty set is something that the product does not come in."""
    refused: set[Setting] = field(default_factory=set)
    free: set[str] = field(default_factory=set)
    """Options that need not stay as they are."""
    extremes: list[tuple[str, int]] = field(default_factory=list)
    """Options to take as high (1) or as low (-1) as they go."""
    price_extreme: int = 0
    """The cheapest (-1) or the dearest (1)."""
    price_change: int | None = None
    """Cheaper than what was paid (-1), the same (0) or dearer (1)."""

    def __bool__(self) -> bool:
        return bool(self.wanted or self.refused or self.extremes or self.price_extreme) or self.price_change is not None

    @property
    def options(self) -> set[str]:
        return {option for settings in self.wanted for option, _ in settings}

    def want(self, settings: frozenset[Setting]) -> None:
        """Two values of one option are alternatives."""
        for index, earlier in enumerate(self.wanted):
            if len({option for option, _ in earlier | settings}) == 1 and earlier and settings:
                self.wanted[index] = earlier | settings
                return
        self.wanted.append(settings)

    def overridden_by(self, later: "Wishes") -> "Wishes":
        changed = later.options | later.free | {option for option, _ in later.refused}
        kept = [settings for settings in self.wanted if settings and not changed & {option for option, _ in settings}]
        refused = {setting for setting in self.refused if setting[0] not in changed} | later.refused
        return replace(
            self,
            wanted=kept + later.wanted,
            refused=refused,
            free=self.free | later.free,
            extremes=later.extremes or self.extremes,
            price_extreme=later.price_extreme or self.price_extreme,
        )


def wishes_in(words: Words, options: Options, current: Mapping[str, str]) -> Wishes:
    wishes = Wishes()
    hits = options.hits(words)
    restated = [hit for hit in hits if _read_value(words, hit, current, wishes)]
    taken = {at for hit in hits for at in range(hit.start, hit.end)}
    for at, option in options.names_in(words):
        if at not in taken and option not in wishes.options:
            _read_name(words, at, option, options, current, wishes)
    _read_bounds(words, hits, options, wishes)
    _read_steps(words, options, current, wishes)
    for hit in restated:
        if not {option for option, _ in hit.settings} & (wishes.options | wishes.free) and wishes:
            wishes.want(hit.settings - wishes.refused or hit.settings)
    if any(at not in taken for at in _unknown_values(words, options)):
        wishes.wanted.append(frozenset())
    wishes.price_extreme = next((sign for cue, sign in _PRICE_EXTREMES if words.has(cue)), 0)
    wishes.price_change = next((sign for cue, sign in _PRICE_CHANGES if words.has(cue)), None)
    return wishes


def _read_value(words: Words, hit: Hit, current: Mapping[str, str], wishes: Wishes) -> bool:
    """Returns whether the hit asks for a value that the line has already, which counts only if nothing replaces it."""
    held = hit.settings & set(current.items())
    if words.before(hit.start, _HELD) or words.after(hit.end, _FLAW):
        return False
    if words.before(hit.start, _REFUSED) or words.after(hit.end, _UNFIT):
        wishes.refused |= held or hit.settings
        return False
    if not held:
        wishes.want(hit.settings)
        return False
    clause = words.part(0, hit.start).clause(hit.start - 1)
    return words.before(hit.start, _MUST) is not None or (
        clause.has(_WANTED) and not words.before(hit.start, _ORDERED) and words.at(hit.start - 1) not in ("my", "the")
    )


def _read_name(
    words: Words, at: int, option: str, options: Options, current: Mapping[str, str], wishes: Wishes
) -> None:
    """An option that is named without a value: "waterproof", "no backlight", "same size", "another colour"."""
    absent = options.absent(option)
    if words.before(at, _ANY):
        wishes.free.add(option)
    elif words.before(at, _SAME) and option in current:
        wishes.want(frozenset({(option, current[option])}))
    elif words.before(at, _OTHER) and option in current:
        wishes.refused.add((option, current[option]))
    elif absent and words.before(at, _NO):
        wishes.want(absent)
    elif absent and not any(refused == option for refused, _ in wishes.refused):
        wishes.refused |= absent


def _read_bounds(words: Words, hits: Sequence[Hit], options: Options, wishes: Wishes) -> None:
    """Widens a value to a range: "16GB or more", "at most 12 inches"."""
    for hit in hits:
        bound = words.after(hit.end, _OR_BEYOND) or words.before(hit.start, _AT_LEAST)
        if bound and len(hit.settings) == 1:
            wishes.want(options.beyond(*next(iter(hit.settings)), direction=1 if bound["up"] else -1))


def _read_steps(words: Words, options: Options, current: Mapping[str, str], wishes: Wishes) -> None:
    for start, end, match in words.find(_STEP):
        amount = _amount_before(words, start)
        option = options.graded_near(words, start, end, by_name_only=match[0] in _VAGUE_STEPS and not amount)
        if option is None or option in wishes.options:
            continue
        if match["top"] or match["bottom"]:
            wishes.extremes.append((option, 1 if match["top"] else -1))
            wishes.free.add(option)
        elif option in current:
            direction = 1 if match["up"] else -1
            if amount:
                wishes.want(options.shifted(option, current[option], amount * direction))
            else:
                wishes.want(options.step(option, current[option], number_of(match["steps"] or "one") * direction))


def _amount_before(words: Words, at: int) -> Decimal | None:
    """Of "half a size up" or "500 more pieces"."""
    if words.before(at, _HALF):
        return Decimal("0.5")
    numbers = (word.number for word in words.part(at - 2, at) if word.text != "one")
    return next(filter(None, numbers), None) if words.at(at) in ("more", "less", "fewer") else None


def _unknown_values(words: Words, options: Options) -> Iterator[int]:
    """The places where a colour, size or measure is asked for, whether or not the product comes in it."""
    for at, word in enumerate(words):
        if word.text in options.title or words.before(at, _REFUSED) or words.before(at, _HELD):
            continue
        if word.number is not None and not words.after(at + 1, BY_AMOUNT):
            is_size = words.at(at - 1) == "size" and word.text != "one"
            if is_size or (options.could_be_value(words, at) and _is_asked_for(words, at)):
                yield at
        elif word.text in COLORS or word.text in SIZES:
            if _is_asked_for(words, at):
                yield at
        elif word.text.isalpha() and word.text not in EVERYDAY and words.before(at, _IN):
            yield at


def _is_asked_for(words: Words, at: int) -> bool:
    is_pointed_at = words.at(at + 1) in ("instead", "please", "one", "ones") or words.at(at + 2) == "one"
    return at == 0 or is_pointed_at or words.before(at, _ASKED_FOR) is not None
