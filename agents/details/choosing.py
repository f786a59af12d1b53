"""Turns what is wished of a product into the variants that fit."""

from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import partial

from agents.details.values import Options
from agents.details.wishes import Wishes, wishes_in
from agents.details.words import Words, label, phrase
from tools.commerce import Line, Product, Variant

_FALLBACK = phrase(
    r"if (?:\w+ ){0,6}?(?:not|no|unavailable|out of stock|sold out)"
    r"(?:(?P<condition>(?: [^ .]+){0,20}?) (?:then|i would|i will|i can|i want|go|just|give|send|take)"
    r"| (?:\w+ ){0,8}?,)?|otherwise|failing that|or else|>"
)
_SOFT = phrase(r"if (?:there are |you have )?(?:multiple|several|more than one|both|possible)|preferabl[ye]|ideally")
_SECOND_THOUGHT = phrase(r"wait|actually|i mean|make that")
_REPLACEMENT = phrase(
    r"replacement|(?:same|identical|new|another|fresh) (?:one|item|thing|pair)|exact same|"
    r"another(?= instead| please| [,.]|$)|the same(?= [,.]|$)"
    r"|(?:right|correct) (?:one|size|color|item)|what i ordered|(?:sent|got|received) .{1,40} (?:but|when) i ordered"
)


def asked_for(words: Words, product: Product, line: Line, among: Sequence[Variant] = ()) -> list[Variant] | None:
    """None when the words wish for nothing. A later choice counts when those before it are not in stock."""
    variants = among or product.variants
    if by_code := coded(words, variants, line):
        return by_code
    options = Options(product)
    choices = _choices(words, options, line.options)
    results = _ranked([wishes for wishes in choices if wishes], options, variants, line)
    if not choices[0] and words.has(_REPLACEMENT):
        results.insert(0, [variant for variant in variants if variant.id == line.variant_id])
    if not results:
        return None
    if (soft := next(words.find(_SOFT), None)) and (firm := asked_for(words.part(0, soft[0]), product, line, among)):
        results.append(firm)
    in_stock = (result for result in results if any(variant.available for variant in result))
    return next(in_stock, next(filter(None, results), []))


def _ranked(
    choices: Sequence[Wishes], options: Options, variants: Sequence[Variant], line: Line
) -> list[list[Variant]]:
    """What fits each choice. Of several, any that changes nothing else comes before those that do."""
    results = [fitting_variants(wishes, options, variants, line) for wishes in choices]
    if len(choices) < 2:
        return results
    pairs = zip(choices, results, strict=True)
    exact = [fitting for wishes, fitting in pairs if fitting and not _unasked_changes(wishes, line, fitting[0])]
    return exact + [fitting_variants(wishes, options, variants, line, keep_rest=False) for wishes in choices]


def coded(words: Words, variants: Sequence[Variant], line: Line) -> list[Variant]:
    """The variants, other than the line's own, whose SKU is written."""
    others = (variant for variant in variants if variant.id != line.variant_id and len(variant.sku) > 4)
    return [variant for variant in others if f" {label(variant.sku).text} " in f" {words.text} "]


def _choices(words: Words, options: Options, current: Mapping[str, str]) -> list[Wishes]:
    """What is wished for, best first. "If not, then..." changes only the options that it names."""
    fallbacks = list(words.find(_FALLBACK))
    ends = [*(start for start, _, _ in fallbacks), len(words)]
    first = words.part(0, ends[0])
    choices = [wishes_in(first, options, current)]
    for start, end, _ in list(first.find(_SECOND_THOUGHT))[-1:]:
        before, after = (wishes_in(part, options, current) for part in (first.part(0, start), first.part(end)))
        choices = [before.overridden_by(after) if before and after else choices[0]]
    for (_, start, match), end in zip(fallbacks, ends[1:], strict=True):
        basis = choices[-1]
        if match["condition"]:
            choices[-1] = wishes_in(Words.of(match["condition"]), options, {}).overridden_by(basis)
        if fallback := wishes_in(words.part(start, end), options, {}):
            choices.append(basis.overridden_by(fallback))
    return choices


def fitting_variants(
    wishes: Wishes, options: Options, variants: Sequence[Variant], line: Line | None, keep_rest: bool = True
) -> list[Variant]:
    """The variants that meet the wishes and otherwise differ least from `line`.

    With `keep_rest`, one that differs in nothing else is the answer even if it is out of stock.
    """
    fitting = [
        variant
        for variant in variants
        if all(settings & set(variant.options.items()) for settings in wishes.wanted)
        and wishes.refused.isdisjoint(variant.options.items())
        and (line is None or wishes.price_change in (None, variant.price.compare(line.price)))
    ]
    changes = partial(_unasked_changes, wishes, line)
    if keep_rest and not wishes.extremes and not wishes.price_extreme:
        fitting = [variant for variant in fitting if not changes(variant)] or fitting
    fitting = [variant for variant in fitting if variant.available] or fitting
    for option, direction in wishes.extremes:
        fitting = _least(fitting, partial(_distance_from_end, option, options.grades(option), direction))
    return _least(_least(fitting, lambda variant: -wishes.price_extreme * variant.price), changes)


def _unasked_changes(wishes: Wishes, line: Line | None, variant: Variant) -> int:
    held = set(line.options.items()) - wishes.refused if line else set()
    return sum(option not in wishes.options | wishes.free for option, _ in held - set(variant.options.items()))


def _distance_from_end(option: str, grades: Mapping[str, Decimal], direction: int, variant: Variant) -> Decimal:
    grade = grades.get(variant.options.get(option, ""))
    return Decimal("inf") if grade is None else -direction * grade


def _least(variants: Sequence[Variant], measure: Callable[[Variant], Decimal | int]) -> list[Variant]:
    least = min(map(measure, variants), default=0)
    return [variant for variant in variants if measure(variant) == least]
