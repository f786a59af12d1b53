"""Puts a ProductAnswer into words, through texts that a brand can override."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any, Literal, Protocol

from agents.answering.products.answer import Point, ProductAnswer, ProductFinding, option_values
from tools.commerce import Variant

_MOST_LISTED = 8


class Say(Protocol):
    """A tenant's voice."""

    def __call__(self, key: str, /, **values: Any) -> str: ...

    def money(self, amount: Decimal, /) -> str: ...

    def listing(self, items: Sequence[str], joiner: Literal["or", "and"], /) -> str: ...


def word(answer: ProductAnswer, say: Say) -> str:
    lines: list[str] = []
    for point in answer.points:
        if point in _ABOUT_EACH:
            lines += (_ABOUT_EACH[point](finding, say) for finding in answer.findings)
        else:
            lines.append(_heading(point, answer, say))
            lines += (_entry(finding, say, point is Point.COMPARISON) for finding in answer.findings)
    if answer.more:
        lines.append(say("product_more"))
    return "\n".join(dict.fromkeys(filter(None, lines)))


def _heading(point: Point, answer: ProductAnswer, say: Say) -> str:
    if point is Point.RANGE:
        return say("product_range", groups=say.listing(answer.groups, "and"))
    if point not in (Point.CHEAPEST, Point.DEAREST):
        return say(_HEADINGS[point])
    end = 0 if point is Point.CHEAPEST else -1
    best = answer.findings[0].prices[end]
    tied = [finding.name for finding in answer.findings if finding.prices[end] == best]
    return say(_HEADINGS[point], titles=say.listing(tied, "and"), price=say.money(best))


def _entry(finding: ProductFinding, say: Say, with_options: bool) -> str:
    entry = say(
        "product_entry", title=_title(finding, say), price=_price_range(finding, say), stock=_stock_word(finding, say)
    )
    options = _option_lists(finding.product.variants, say) if with_options else ""
    return "- " + " ".join(filter(None, (entry, options, _quoted(finding))))


def _title(finding: ProductFinding, say: Say) -> str:
    """With the values that the shopper chose. A bare number needs its option's name: "size 8"."""
    chosen = [
        f"{name.lower()} " * values[0].replace(".", "").isdigit() + say.listing(values, "or")
        for name, values in option_values(finding.variants).items()
        if name in finding.chosen
    ]
    return say("product_variant", title=finding.name, options=", ".join(chosen)) if chosen else finding.name


def _price_range(finding: ProductFinding, say: Say) -> str:
    low, high = say.money(finding.prices[0]), say.money(finding.prices[-1])
    return low if low == high else say("product_price_range", low=low, high=high)


def _stock_word(finding: ProductFinding, say: Say) -> str:
    return say("product_word_in_stock" if finding.available else "product_word_sold_out")


def _quoted(finding: ProductFinding) -> str:
    sentences = (quote.text if quote.text[-1] in ".!?…" else f"{quote.text}." for quote in finding.quotes)
    return f"“{' '.join(sentences)}”" if finding.quotes else ""


def _option_lists(variants: Sequence[Variant], say: Say) -> str:
    in_stock = option_values(variant for variant in variants if variant.available)

    def marked(name: str, value: str) -> str:
        return value if value in in_stock.get(name, ()) else say("product_value_sold_out", value=value)

    return " ".join(
        say("product_option", name=name, choices=say.listing([marked(name, value) for value in values], "or"))
        for name, values in option_values(variants).items()
    )


def _labels(variants: Sequence[Variant], among: Sequence[Variant]) -> list[str]:
    """The shortest way to tell these variants from the rest: by one option if that is enough."""
    rest = option_values(variant for variant in among if variant not in variants)
    for name, values in option_values(variants).items():
        if set(values).isdisjoint(rest.get(name, ())):
            return values
    varying = [name for name, values in option_values(among).items() if len(values) > 1]
    return [" / ".join(variant.options.get(name, "") for name in varying) for variant in variants if varying]


def _price(finding: ProductFinding, say: Say) -> str:
    key = "product_price" if finding.available else "product_price_sold_out"
    lines = [say(key, title=_title(finding, say), price=_price_range(finding, say))]
    if 1 < len(finding.prices) <= _MOST_LISTED:
        for price in finding.prices:
            if labels := _labels([variant for variant in finding.variants if variant.price == price], finding.variants):
                lines.append(f"- {', '.join(labels)}: {say.money(price)}")
    return "\n".join(lines)


def _stock(finding: ProductFinding, say: Say) -> str:
    title = _title(finding, say)
    in_stock = tuple(variant for variant in finding.variants if variant.available)
    gone = _labels([variant for variant in finding.variants if not variant.available], finding.variants)
    if in_stock and gone:  # no plain yes, since the one that they mean may be among those gone
        line = say("product_partly_in_stock", title=title, price=_price_range(replace(finding, variants=in_stock), say))
        return f"{line} {say('product_partly_sold_out', choices=say.listing(gone, 'and'))}"
    if in_stock:
        return say("product_in_stock", title=title, price=_price_range(finding, say))
    everything = finding.product.variants
    left = _labels([variant for variant in everything if variant.available], everything)[:_MOST_LISTED]
    line = say("product_sold_out", title=title)
    return f"{line} {say('product_in_stock_instead', choices=say.listing(left, 'and'))}" if left else line


def _restock(finding: ProductFinding, say: Say) -> str:
    return "" if all(variant.available for variant in finding.variants) else say("product_no_restock_date")


def _options(finding: ProductFinding, say: Say) -> str:
    if options := _option_lists(finding.product.variants, say):
        return say("product_options", title=finding.name, options=options)
    return say(
        "product_one_version", title=finding.name, price=_price_range(finding, say), stock=_stock_word(finding, say)
    )


def _no_such_option(finding: ProductFinding, say: Say) -> str:
    options = _option_lists(finding.product.variants, say)
    return say("product_no_such_option", title=finding.name, options=options) if options else _options(finding, say)


def _feature(finding: ProductFinding, say: Say) -> str:
    if finding.quotes:
        return say("product_feature", title=finding.name, quote=_quoted(finding))
    return say("product_not_stated", title=finding.name)


def _about(finding: ProductFinding, say: Say) -> str:
    return _entry(finding, say, with_options=True).removeprefix("- ")


_ABOUT_EACH: Mapping[Point, Callable[[ProductFinding, Say], str]] = {
    Point.ABOUT: _about,
    Point.PRICE: _price,
    Point.STOCK: _stock,
    Point.RESTOCK: _restock,
    Point.OPTIONS: _options,
    Point.NO_SUCH_OPTION: _no_such_option,
    Point.FEATURE: _feature,
}
_HEADINGS = {
    Point.COMPARISON: "product_comparison",
    Point.CHEAPEST: "product_cheapest",
    Point.DEAREST: "product_dearest",
    Point.MATCHES: "product_matches",
    Point.PARTIAL_MATCHES: "product_partial_matches",
    Point.OUTSIDE_BUDGET: "product_outside_budget",
    Point.WHICH: "product_which",
}
