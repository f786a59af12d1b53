"""Which of a product's variants a shopper asks for."""

from collections.abc import Callable, Mapping, Sequence

from agents.interpretation.matching import likeness, terms_of
from agents.interpretation.word_lists import table
from llm.glossary import glossary, in_english
from llm.languages import ENGLISH
from memory.chats.requests import Instead
from tools.commerce import Product, Variant

Wanted = dict[str, list[str]]
"""The values that each option may have, by its name."""


def options_named(words: str, product: Product, language: str, written: str = ENGLISH) -> tuple[Wanted, bool]:
    """Also whether every word was explained: "large in purple" must not be taken for any large.

    `language` is the shopper's, and `written` the product's.
    """
    wanted, explained = _named(words, product, language, str)
    if explained or language == written == ENGLISH:
        return wanted, explained
    english = glossary(written).english
    offered = terms_of(english(" ".join(value for values in _values(product).values() for value in values)), ENGLISH)
    said = glossary(language).english(words, lambda sense: set(terms_of(sense, ENGLISH)) <= set(offered))
    if len(terms_of(said, ENGLISH)) < len(terms_of(plain := in_english(words, language), ENGLISH)):
        said = plain  # light blue is not just any blue
    return max((wanted, False), _named(said, product, ENGLISH, english), key=lambda each: (each[1], len(each[0])))


def _named(words: str, product: Product, language: str, worded: Callable[[str], str]) -> tuple[Wanted, bool]:
    said, wanted = terms_of(words, language), Wanted()
    pleasantries = (phrase[0] for phrase in table(language, "firm", "soft", "padding", "wavering") if len(phrase) == 1)
    used = {*terms_of(worded(product.title), language), *pleasantries}
    for name, values in _values(product).items():
        scores = {value: _fit(terms_of(worded(value), language) or (value.lower(),), said) for value in values}
        used.update(terms_of(worded(name), language))
        if best := max(scores.values()):
            wanted[name] = [value for value, score in scores.items() if score == best]
            used.update(term for value in wanted[name] for term in terms_of(worded(value), language))
    figures = any(term[0].isdigit() for term in said)  # "2 metres" needs no unit to be spelt as the shop spells it
    return wanted, all(likeness(term, list(used)) or (wanted and figures and term.isalpha()) for term in said)


def _fit(value: Sequence[str], said: Sequence[str]) -> float:
    """A value that is said whole beats one that is said in part, and a figure that differs rules it out."""
    hits = [likeness(term, said) for term in value]
    figures = [term for term in value if term[0].isdigit()]
    if figures and any(term[0].isdigit() for term in said) and not set(figures) & set(said):
        return 0
    if not any(
        hit > 0.6 and (len(term) > 2 or all(hits) or term in figures) for hit, term in zip(hits, value, strict=True)
    ):
        return 0
    return sum(hits) + all(hits)


def variants_meant(
    wishes: Sequence[Instead], product: Product, has: Mapping[str, str], language: str, written: str = ENGLISH
) -> list[Variant] | None:
    """Options that no wish names stay as they are. None if no wish says anything; empty if there is no such variant."""
    wanted: Wanted = {}
    said_something, known, rank = False, True, None
    for wish in wishes:
        if chosen := next((variant for variant in product.variants if variant.id == wish.variant), None):
            wanted, known = {name: [value] for name, value in chosen.options.items()}, True
        elif wish.words or wish.sizes_up:
            named = [options_named(words, product, language, written) for words in wish.words]
            sized = _resized(product, has, wish.sizes_up) if wish.sizes_up else {}
            heard = _together([values for values, _ in named], has)
            wanted = wanted | sized | heard
            known = all(explained for _, explained in named) and bool(sized or heard or wanted)
        rank = wish.rank or rank
        said_something |= wish != Instead()
    if not said_something:
        return None
    fitting = [v for v in product.variants if known and all(v.options.get(n) in values for n, values in wanted.items())]
    if rank in ("cheap", "dear") and (in_stock := [variant for variant in fitting if variant.available]):
        price = (min if rank == "cheap" else max)(variant.price for variant in in_stock)
        fitting = [variant for variant in in_stock if variant.price == price]
    if rank == "other":
        return [variant for variant in fitting if variant.options != has]
    unchanged = {name: value for name, value in has.items() if name not in wanted}
    return [variant for variant in fitting if unchanged.items() <= variant.options.items()] or fitting


def _together(named: Sequence[Wanted], has: Mapping[str, str]) -> Wanted:
    """Of two values for one option, the one that they have already is what they are changing from."""
    wanted: Wanted = {}
    for each in named:
        for name, values in each.items():
            wanted[name] = list(dict.fromkeys([*wanted.get(name, []), *values]))
    return {name: [value for value in values if value != has.get(name)] or values for name, values in wanted.items()}


def _resized(product: Product, has: Mapping[str, str], steps: int) -> Wanted:
    """The option whose values are sizes or figures, moved so many places. Past the end, it has no value."""
    sizes = list(dict.fromkeys(table("en", "sizes").values()))

    def size_of(value: str) -> float | None:
        figures = (term for term in terms_of(value, "en") if term in sizes or term.replace(".", "", 1).isdecimal())
        return next((sizes.index(term) if term in sizes else float(term) for term in figures), None)

    for name, values in _values(product).items():
        measured = {value: size for value in values if (size := size_of(value)) is not None}
        units = {terms_of(value, "en")[1:] for value in measured if value[:1].isdigit()}
        if has.get(name) in values and (len(measured) == len(values) or name.lower() == "size"):
            # Figures in different units, or names such as "Queen", are taken in the shop's own order.
            ordered = (
                sorted(values, key=measured.__getitem__) if len(measured) == len(values) and len(units) < 2 else values
            )
            place = ordered.index(has[name]) + steps
            return {name: ordered[place : place + 1] if place >= 0 else []}
    return {}


def _values(product: Product) -> Wanted:
    values: dict[str, dict[str, None]] = {}
    for variant in product.variants:
        for name, value in variant.options.items():
            values.setdefault(name, {})[value] = None
    return {name: list(listed) for name, listed in values.items()}
