"""Reads the shops, and indexes each as Deskhand would."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from pathlib import Path

from agents.answering.products.embeddings import Embeddings
from agents.answering.products.listing import Listing, read_listings
from agents.answering.products.ranking import ListingRanker
from config.settings import Settings
from config.tenant import Brand, Tenant
from llm.encoder import Encoder
from llm.languages import ENGLISH
from rag.ingestion.sources import mirror
from rag.knowledge import Knowledge
from rag.passages import Passage, Sentence
from rag.selector.labels import KINDS, TAGS
from rag.table_rows import cells_of
from tools.commerce import Product, Variant
from training.corpus import FOLDER, SPAN, is_a_held_out_shop

SHOPS = FOLDER / "shops"
_CANDIDATES = 6


@dataclass(frozen=True)
class Asked:
    """`runs` is the text in pieces, each with its tag. `found` and `similar` are what search gives for it."""

    runs: tuple[tuple[str, str], ...]
    names: frozenset[str]
    earlier: str = ""
    about: tuple[Listing, ...] = ()
    answers: frozenset[str] = frozenset()
    answerable: bool = False
    found: tuple[Passage, ...] = ()
    odds: tuple[float, ...] = ()
    similar: tuple[Listing, ...] = ()
    language: str = ENGLISH

    @property
    def text(self) -> str:
        return "".join(text for text, _ in self.runs)

    @property
    def has_asides(self) -> bool:
        return any(tag == "aside" for _, tag in self.runs)

    @property
    def bare(self) -> "Asked":
        """Without its asides, as search and the pairs get it."""
        kept = marked_up(run for run in self.runs if run[1] != "aside")
        return replace(self, runs=tuple(runs_in(" ".join(kept.split()))))

    @property
    def leans_on(self) -> str:
        return ", ".join(listing.name for listing in self.about[:2]) if "shown" in self.names else self.earlier

    def answers_in(self, passage: Passage) -> list[bool]:
        """Any row of the right chart answers `fit`, since code then finds the figure."""
        answers = [sentence.text in self.answers for sentence in passage.sentences]
        if "fit" in self.names and any(answers):
            return [answer or each.opens == "row" for answer, each in zip(answers, passage.sentences, strict=True)]
        return answers


@dataclass(frozen=True)
class Shop:
    name: str
    passages: list[Passage]
    listings: list[Listing]
    questions: list[Asked]

    @property
    def held_out(self) -> bool:
        return is_a_held_out_shop(self.name)


def read_shops(scratch: Path, only_held_out: bool = False) -> list[Shop]:
    settings = Settings.model_construct(deskhand_home=scratch)
    encoder = Encoder(settings.encoder_model)
    paths = (path for path in sorted(SHOPS.glob("*.tsv")) if not only_held_out or is_a_held_out_shop(path.stem))
    return [_shop(path, settings, encoder) for path in paths]


def _shop(path: Path, settings: Settings, encoder: Encoder) -> Shop:
    lines = [line.split("\t") for line in path.read_text("utf-8").splitlines() if line.strip()]
    listings = read_listings((_product(*line) for line in lines if line[0].startswith("@")), lambda _: False)
    folder = settings.deskhand_home / path.stem
    mirror(folder / "knowledge", "*.md", [("help.md", path.with_suffix(".md").read_bytes())])
    knowledge = Knowledge(Tenant(brand=Brand(name="Shop"), id=path.stem, folder=folder, version=""), settings, encoder)
    knowledge.refresh()
    if (index := knowledge.index) is None:
        raise ValueError(f"{path.stem}.md holds no text.")
    ranker, questions = ListingRanker(listings, encoder, Embeddings(encoder, folder)), []
    listed = (passage for listing in listings for passage in listing.passages())
    sentences = {sentence for passage in (*index.passages, *listed) for sentence in passage.sentences}
    for kinds, text, ids, *phrases in (line for line in lines if not line[0].startswith("@")):
        earlier, _, text = text.rpartition(" >> ")
        names = {*re.split(r"[,+]", kinds), *["follows"] * bool(earlier), *["any"] * (ids == "*")}
        about = tuple(listing for key in ids.split(",") for listing in listings if listing.product.id == key)
        answers = frozenset(each.text for each in sentences if any(_holds(each, phrase) for phrase in phrases))
        asked = Asked(tuple(runs_in(text)), frozenset(names), SPAN.sub(r"\1", earlier), about, answers, bool(phrases))
        if names.isdisjoint(KINDS) or any(tag not in TAGS for _, tag in asked.runs):
            raise ValueError(f"{path}: {text}: an unknown kind or tag. The README beside it has the format.")
        bare = asked.bare.text
        _, passages, odds = zip(*knowledge.candidates(bare, asked.leans_on, index, _CANDIDATES), strict=True)
        similar = list(ranker.ranked(bare))[:_CANDIDATES]
        questions.append(replace(asked, found=passages, odds=odds, similar=tuple(similar)))
    return Shop(path.stem, index.passages, listings, questions)


def _product(key: str, title: str, category: str, _options: str, description: str) -> Product:
    variant = Variant(id=key, sku=key, price=Decimal(1))
    return Product(id=key[1:], title=title, category=category, description=description, variants=(variant,))


def marked_up(runs: Iterable[tuple[str, str]]) -> str:
    return "".join(f"[{text}|{tag}]" if tag else text for text, tag in runs)


def runs_in(text: str) -> Iterator[tuple[str, str]]:
    pieces = [*SPAN.split(text), "", ""]
    for plain, marked, tag in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        yield from (run for run in ((plain, ""), (marked, tag)) if run[0])


def _holds(sentence: Sentence, phrase: str) -> bool:
    if "|" not in phrase:
        return _letters(phrase) in _letters(sentence.text)
    cells = [_letters(cell) for cell in phrase.split("|") if cell.strip()]
    values = [_letters(value) for _, value in cells_of(sentence.text)]
    in_columns = values[: len(cells) - 1] == cells[:-1] and "".join(values[len(cells) - 1 :]).startswith(cells[-1])
    headless = "; " not in sentence.text and _letters(sentence.text).startswith("".join(cells))
    return sentence.opens == "row" and (headless or (in_columns and (len(cells) > 1 or values[0] == cells[0])))


@cache
def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
