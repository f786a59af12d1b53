"""Precision and coverage of answers about product features on ePQA: `python -m evaluation.products DATA_FOLDER`."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

import typer

from agents.answering.products.details import answering
from agents.answering.products.listing import read_listings
from config.tables import Layout, Row, read_csv
from rag.answers.answering import SURE
from rag.selector.labels import FLAGS, KINDS
from rag.selector.network import ParsedQuestion
from tools.commerce import Product, Variant

_COLUMNS = ("qid", "question", "title", "candidate", "source", "label")
_LISTING_SOURCES = ("attribute", "bullet", "description")
_FULL_ANSWER = "2"


@dataclass(frozen=True)
class Attempt:
    """The best sentence for one question."""

    score: float
    right: bool
    answerable: bool


@dataclass(frozen=True)
class Result:
    questions: int
    answered: int
    right: int
    answerable: int

    @classmethod
    def at(cls, threshold: float, attempts: Sequence[Attempt]) -> "Result":
        given = [attempt.right for attempt in attempts if attempt.score >= threshold]
        return cls(len(attempts), len(given), sum(given), sum(attempt.answerable for attempt in attempts))

    @property
    def precision(self) -> float:
        return self.right / self.answered if self.answered else 0

    def __str__(self) -> str:
        return (
            f"precision {self.precision:.1%} ({self.right} of {self.answered}), "
            f"coverage {self.answered / max(self.questions, 1):.1%} of {self.questions} questions, "
            f"right on {self.right} of the {self.answerable} that have an answer"
        )


def attempt(candidates: Sequence[Row]) -> Attempt:
    """Asks about a product whose description is the candidates, one to a line, as a shopper looking at it would."""
    right = {" ".join(_as_listed(row).split()) + ".": row["label"] == _FULL_ANSWER for row in candidates}
    variant = Variant(id="only", sku="only", price=Decimal(1))
    product = Product(id="asked", title=candidates[0]["title"], description="\n".join(right), variants=(variant,))
    asked = ParsedQuestion(candidates[0]["question"], dict.fromkeys((*KINDS, *FLAGS), 0.0))
    quotes = answering(asked, read_listings([product], lambda _: False)[0], least=0)
    if not (best := max(quotes, key=lambda quote: quote.score, default=None)):
        return Attempt(0, False, any(right.values()))
    origin = next((text for text in right if best.text.removesuffix("…") in text), "")
    return Attempt(best.score, right.get(origin, False), any(right.values()))


def _as_listed(row: Row) -> str:
    """An attribute as a shop would write it: `item_weight: { unit:grams, value:20 }` is "item weight: grams, 20"."""
    if row["source"] != "attribute":
        return row["candidate"]
    plain = re.sub(r"normalized_value:\{[^}]*\},?|\b(?:value|unit):|[{}\"]", "", row["candidate"])
    return " ".join(plain.replace("_", " ").split())


def main(data_folder: Path) -> None:
    """DATA_FOLDER holds epqa.csv, at any depth. Even question ids choose the threshold; odd ones are reported."""
    path = next(data_folder.rglob("epqa.csv"), None)
    if not (rows := path and read_csv(path, Layout(dict.fromkeys(_COLUMNS, ()), _COLUMNS))):
        raise typer.BadParameter(f"{data_folder} holds no epqa.csv with the columns {', '.join(_COLUMNS)}")
    print(f"The listing's own text: {_result([row for row in rows if row['source'] in _LISTING_SOURCES])}")
    print(f"With reviews and shoppers' answers: {_result(rows)}")


def _result(rows: Sequence[Row]) -> Result:
    questions = defaultdict(list)
    for row in rows:
        questions[row["qid"]].append(row)
    return Result.at(SURE, list(map(attempt, questions.values())))


if __name__ == "__main__":
    typer.run(main)
