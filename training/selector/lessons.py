"""Rows that teach whether a message asks what a taught answer answers."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from agents.lessons.likeness import as_passage
from llm.languages import ENGLISH
from rag.selector.labels import paired
from training.corpus import FOLDER
from training.selector.rows import Row
from training.selector.translations import Translation
from training.variation import slip


@dataclass(frozen=True)
class Taught:
    question: str
    answer: str
    reworded: list[str]
    near: list[str]


def read_lessons() -> dict[str, list[Taught]]:
    """By shop."""
    files = sorted((FOLDER / "taught").glob("*.txt"))
    return {file.stem: list(map(_taught, file.read_text("utf-8").strip().split("\n\n"))) for file in files}


def _taught(block: str) -> Taught:
    question, answer, reworded, near = (
        [line[2:].strip() for line in block.splitlines() if line.startswith(f"{mark} ")] for mark in "QA+-"
    )
    return Taught(question[0], answer[0], reworded, near)


def lesson_rows(
    lessons: Sequence[Taught],
    translations: Sequence[Translation],
    others: Sequence[str],
    tokenizer: Tokenizer,
    dice: random.Random,
) -> Iterator[Row]:
    """Any wording may be the one that was taught. `others` are messages that no lesson answers."""
    for lesson in lessons:
        wordings = [lesson.question, *lesson.reworded]
        other = dice.choice([each for each in lessons if each is not lesson])
        stray = dice.choice(others if dice.random() < 0.4 else [*other.reworded, *other.near])
        for text in (*wordings, *lesson.near, stray):
            taught = lesson.question if dice.random() < 0.6 else dice.choice(wordings)
            asked, written = (dice.choice([Translation(ENGLISH, {}), *translations, *translations]) for _ in range(2))
            typed = slip(asked(text), dice) if dice.random() < 0.08 else asked(text)
            typed = typed.rstrip("?") if dice.random() < 0.3 else typed
            passage = as_passage(written(taught), written(lesson.answer))
            yield Row(paired(tokenizer, typed, passage)[0], meant=text in wordings)
