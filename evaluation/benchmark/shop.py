"""The shop that is timed, and messages for it that differ every time."""

import itertools
import json
import random
import shutil
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from config.settings import DEMO_TENANTS

SECRET = "the-benchmark-signs-its-shoppers-in-with-this"
OPERATOR = "the-benchmark-is-its-own-operator"
REMEDIES = {
    "replacement": ("one coaster is missing from order {}, please send a replacement", "replace_items"),
    "store credit": ("one coaster is missing from order {}, I would like store credit for it", "credit_items"),
    "return for credit": ("I want to return the coaster from order {} for store credit", "return_for_credit"),
    "price adjustment": ("the coaster in order {} has dropped in price, can I get a price adjustment?", "adjust_price"),
    "skipped renewal": ("skip the next renewal of my subscription", "skip_renewal"),
    "pause until a date": (
        f"pause my subscription until {datetime.now(UTC) + timedelta(60):%B %-d}",
        "pause_subscription",
    ),
}
STYLES = yaml.safe_load(Path(__file__).with_name("messages.yaml").read_bytes())
_NAMES = ("Ana", "Ben", "Carla", "David", "Elena", "Frank", "Julia", "Leo", "Maria", "Nina", "Oscar", "Paul", "Rosa")
_OPENERS = ("", "Hi, ", "hello there, ", "Quick one: ", "Hey! ", "Good morning. ", "sorry, ", "Hi team, ", "ok so ")
_CLOSERS = (
    "",
    " Thanks",
    " thank you!",
    " Cheers",
    " Many thanks.",
    " Thanks again",
    " Thanks a lot",
    " ta",
    " Appreciate it",
)
_QUESTIONS = (
    "how long do I have to return {}?",
    "can I send {} back if I change my mind?",
    "how much is shipping for {}?",
    "how many days does delivery of {} take?",
    "who pays for return postage on {}?",
    "can you ship {} to Canada?",
    "how long does the refund take once you get {} back?",
)
_THINGS = ("something", "an item", "a purchase", "a gift", "a small order", "a parcel", "a few things")
_TRACKING = ("where is order {}?", "has {} shipped yet?", "any news on my order {}?", "can you track order {} for me?")
_CLAIMS = (
    "the {1} is missing from order {0}",
    "order {0} arrived but the {1} is missing",
    "I got order {0} and the {1} is missing from it",
)
_GOODS = [
    words.split()
    for words in (
        "alpine coastal meadow harbor prairie canyon orchard summit willow cedar juniper aspen birch maple hazel fern "
        "heather laurel moss reed",
        "cotton linen wool silk denim canvas leather suede bamboo hemp oak walnut brass copper glass clay stone rattan",
        "apron basket belt blanket cap cardigan cushion glove jug pouch robe rug tray vase vest wallet",
    )
]


def number(place: int) -> str:
    return f"B-{100_000 + place}"


def email(place: int) -> str:
    return f"shopper{place // 2}@example.com"


def write_tenant(folder: Path, orders: int, products: int = 0, regulars: Mapping[str, int] | None = None) -> None:
    """The clothing demo, with more products and orders. Each new shopper has one on its way and one delivered.

    `regulars` says how many old orders each of these emails has besides.
    """
    shutil.copytree(DEMO_TENANTS / "alder", folder)
    settings = yaml.load((folder / "tenant.yaml").read_bytes(), yaml.CSafeLoader)
    settings["identity_secret"] = SECRET
    settings["policy"]["auto_refund_per_day"] = 10**6
    (folder / "tenant.yaml").write_text(yaml.safe_dump(settings))
    store = json.loads((folder / "store.json").read_bytes())
    store["products"].append({"id": "coaster", "title": "Cork Coaster", "variants": [{"sku": "CORK", "price": "6.00"}]})
    store["products"] += [
        _product(place, *words) for place, words in enumerate(itertools.islice(itertools.product(*_GOODS), products))
    ]
    store["orders"] += [_order(place) for place in range(orders)]
    long_ago = {"placed_at": "-99d", "shipped_at": "-98d", "delivered_at": "-95d"}
    theirs = (regular for regular, count in (regulars or {}).items() for _ in range(count))
    store["orders"] += [_order(2 * (orders + n) + 1) | long_ago | {"email": who} for n, who in enumerate(theirs)]
    (folder / "store.json").write_text(json.dumps(store))


def add_mailbox(folder: Path) -> None:
    mailbox = {"address": "help@shop.example", "inbound_token": OPERATOR, "mode": "send", "replies_per_hour": 10**6}
    with (folder / "tenant.yaml").open("a") as file:
        yaml.safe_dump({"channels": {"email": mailbox}}, file)


def add_claimants(folder: Path, count: int) -> None:
    """A remedy is given only once, so each try has a shopper of its own."""
    store = json.loads((folder / "store.json").read_bytes())
    delivered = {"status": "delivered", "placed_at": "-4d", "shipped_at": "-3d", "delivered_at": "-1d"}
    for order, who in itertools.islice(claimants(), count):
        store["orders"].append({"number": order, "email": who, "items": [{"sku": "CORK", "price": 8}], **delivered})
        store["subscriptions"].append({"id": order, "email": who, "plan": "Cork", "amount": 9, "renews_at": "+9d"})
    (folder / "store.json").write_text(json.dumps(store))


def claimants() -> Iterator[tuple[str, str]]:
    """Each one's order and email."""
    return ((f"R-{900_000 + place}", f"claimant{place}@example.com") for place in itertools.count())


def _product(place: int, *words: str) -> dict[str, object]:
    variants = [{"sku": f"P{place}-{size}", "options": {"Size": size}, "price": f"{9 + place % 90}"} for size in "SML"]
    title = " ".join(words).title()
    return {"id": f"p{place}", "title": title, "description": f"A {title} for every day.", "variants": variants}


def _order(place: int) -> dict[str, object]:
    progress = {"status": "delivered", "delivered_at": "-1d"} if place % 2 else {"status": "shipped"}
    tracking = {"carrier": "UPS", "number": f"1Z{place:016}", "estimated_delivery_at": "+2d"}
    dates = {"placed_at": "-4d", "shipped_at": "-3d"}
    whose = {"number": number(place), "email": email(place)}
    return {**whose, "items": [{"sku": "CORK"}], "tracking": tracking, **dates, **progress}


def _signed(texts: list[str]) -> Iterator[str]:
    endings = itertools.product(("", " B.", " K.", " M.", " R.", " S."), _NAMES, texts)
    return itertools.cycle(f"{text} {name}{initial}" for initial, name, text in endings)


class Messages:
    def __init__(self, orders: int) -> None:
        self._random = random.Random(0)
        questions = [
            opener + question.format(thing) + closer
            for opener, question, thing, closer in itertools.product(_OPENERS, _QUESTIONS, _THINGS, _CLOSERS)
        ]
        self._questions = itertools.cycle(self._random.sample(questions, len(questions)))
        self._travelling = itertools.cycle(self._random.sample(range(0, orders, 2), orders // 2))
        self._delivered: Iterator[int] = iter(self._random.sample(range(1, orders, 2), orders // 2))
        self._written = {(style, kind): _signed(texts) for style in STYLES for kind, texts in STYLES[style].items()}

    def question(self, style: str | None = None) -> str:
        """Short and in English, unless one of the `STYLES` is named."""
        return next(self._written[style, "question"] if style else self._questions)

    def tracking(self, place: int | None = None, style: str | None = None) -> tuple[str, str]:
        """The shopper's email, and their message."""
        place = next(self._travelling) if place is None else place
        if style:
            return email(place), next(self._written[style, "tracking"]).format(order=number(place))
        return email(place), self.dressed(self._random.choice(_TRACKING).format(number(place)))

    def claim(self, style: str | None = None) -> tuple[str, str]:
        place = next(self._delivered)
        if style:
            return email(place), next(self._written[style, "refund"]).format(order=number(place))
        return email(place), self.dressed(self._random.choice(_CLAIMS).format(number(place), "coaster") + ".")

    def dressed(self, message: str) -> str:
        return self._random.choice(_OPENERS) + message + self._random.choice(_CLOSERS)
