"""What the catalogue found, and where. Putting it into words is the job of `wording`."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from enum import Enum, auto

from agents.reply import Citation
from tools.commerce import Product, Variant

Money = Callable[[Decimal], str]

MOST_SHOWN = 4
_SOURCE = "catalogue"


class Point(Enum):
    """One thing that an answer says."""

    ABOUT = auto()
    PRICE = auto()
    STOCK = auto()
    RESTOCK = auto()
    OPTIONS = auto()
    NO_SUCH_OPTION = auto()
    FEATURE = auto()
    COMPARISON = auto()
    CHEAPEST = auto()
    DEAREST = auto()
    MATCHES = auto()
    PARTIAL_MATCHES = auto()
    OUTSIDE_BUDGET = auto()
    RANGE = auto()
    WHICH = auto()


@dataclass(frozen=True, slots=True)
class Quote:
    """A sentence of a product's description."""

    text: str
    score: float = 1.0


@dataclass(frozen=True, slots=True)
class ProductFinding:
    """`variants` are those with the values that the shopper named for the `chosen` options."""

    product: Product
    name: str
    variants: tuple[Variant, ...]
    quotes: tuple[Quote, ...] = ()
    chosen: tuple[str, ...] = ()

    @property
    def prices(self) -> list[Decimal]:
        return sorted({variant.price for variant in self.variants})

    @property
    def available(self) -> bool:
        return any(variant.available for variant in self.variants)

    def cite(self, money: Money, with_variants: bool) -> list[Citation]:
        facts = [("description", quote.text, quote.score) for quote in self.quotes]
        if with_variants:
            facts.append(("price and stock", "; ".join(stated(one, money) for one in self.product.variants), 1.0))
        source = self.product.url or _SOURCE
        return [
            Citation(source=source, section=f"{self.name}: {part}", snippet=f"{self.name}: {text}", score=score)
            for part, text, score in facts
        ]


def option_values(variants: Iterable[Variant]) -> dict[str, list[str]]:
    """Each option's values, in the shop's order."""
    found: dict[str, dict[str, None]] = {}
    for variant in variants:
        for name, value in variant.options.items():
            found.setdefault(name, {})[value] = None
    return {name: list(values) for name, values in found.items()}


def _told_apart(finding: ProductFinding) -> ProductFinding:
    """Namesakes are usually one model in different colours, and the colour is usually the last option."""
    options = option_values(finding.product.variants)
    if not (free := [values for name, values in options.items() if name not in finding.chosen]):
        return finding
    return replace(finding, name=f"{finding.name} ({', '.join(free[-1][:3])})")


def stated(variant: Variant, money: Money) -> str:
    options = (f"{name} {value}" for name, value in variant.options.items())
    return ", ".join((*options, money(variant.price), "in stock" if variant.available else "sold out"))


@dataclass(frozen=True, slots=True)
class ProductAnswer:
    points: tuple[Point, ...]
    findings: tuple[ProductFinding, ...]
    more: bool = False
    """Other products matched too."""
    groups: tuple[str, ...] = ()
    """The shop's categories or brands, of which the findings are examples."""
    money: Money = str
    """How its citations write a price."""

    @classmethod
    def of(cls, points: Iterable[Point], findings: Sequence[ProductFinding]) -> "ProductAnswer":
        uses = Counter(finding.name for finding in findings)
        named = (_told_apart(finding) if uses[finding.name] > 1 else finding for finding in findings)
        return cls(tuple(dict.fromkeys(points)), tuple(named))

    @property
    def products(self) -> list[Product]:
        """In the order in which the reply names them."""
        return [finding.product for finding in self.findings]

    @property
    def answered(self) -> bool:
        """False when products were found but their listings do not say what was asked."""
        if self.points == (Point.FEATURE,):
            return any(finding.quotes for finding in self.findings)
        return Point.PARTIAL_MATCHES not in self.points

    @property
    def citations(self) -> list[Citation]:
        quotes_only = self.points == (Point.FEATURE,)
        if quotes_only and not self.answered:
            return []
        cited = [
            one for finding in self.findings for one in finding.cite(self.money, not (quotes_only and finding.quotes))
        ]
        if self.groups:
            cited.append(Citation(source=_SOURCE, section="range", snippet=", ".join(self.groups), score=1))
        return cited
