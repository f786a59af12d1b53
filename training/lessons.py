"""Fits the weights in `agents/lessons/likeness.py`, and scores each shop under a fit that left it out."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

from agents.interpretation.local.labels import BACKGROUND
from agents.lessons.lesson_index import LessonIndex
from agents.lessons.likeness import SAME, Meaning, evidence
from config.settings import Settings
from llm.encoder import Encoder, Vectors
from memory.teaching.lessons import Lesson
from training.corpus import FOLDER

SETS = FOLDER.parent / "evaluation" / "lessons" / "sets"
_THRESHOLDS = (0.3, SAME, 0.6, 0.7)

Message = tuple[str, list[tuple[bool, dict[str, float]]]]
"""Its kind, and for each lesson that is read for it, whether it was written for that one."""


def _messages(path: Path, ordinary: list[str], meaning: Meaning) -> Iterator[Message]:
    written = yaml.safe_load(path.read_bytes())["lessons"]
    lesson_index = LessonIndex([Lesson("", each["question"], each["answer"], None, "") for each in written], meaning)
    own = [(kind, at, text) for at, each in enumerate(written) for kind in ("reworded", "near") for text in each[kind]]
    for kind, place, text in (*own, *(("ordinary", -1, text) for text in ordinary)):
        yield (
            kind,
            [(at == place, evidence(text, meaning(text), lesson_index.entries[at])) for at in lesson_index.near(text)],
        )


def _fitted(messages: list[Message]) -> Pipeline:
    rows = [(own and kind == "reworded", found) for kind, read in messages for own, found in read]
    model = make_pipeline(StandardScaler(), LogisticRegression())
    return model.fit([list(found.values()) for _, found in rows], [right for right, _ in rows])


def _outcome(model: Pipeline, message: Message) -> tuple[str, bool, float]:
    """Its kind, whether its likeliest lesson is its own, and that lesson's chance."""
    kind, read = message
    if not read:
        return kind, False, 0
    chances = model.predict_proba([list(found.values()) for _, found in read])[:, 1]
    return kind, read[chances.argmax()][0], chances.max()


def main() -> None:
    encoder = Encoder(Settings.model_construct().encoder_model)

    @cache
    def meaning(text: str) -> Vectors:
        return encoder.encode(text).vector

    paths, ordinary = sorted(SETS.glob("*.yaml")), BACKGROUND.read_text("utf-8").splitlines()
    shops = [list(_messages(path, ordinary[at :: len(paths)], meaning)) for at, path in enumerate(paths)]
    outcomes = []
    for left_out in shops:
        model = _fitted([message for shop in shops if shop is not left_out for message in shop])
        outcomes += [_outcome(model, message) for message in left_out]
    kinds, own, chance = map(np.array, zip(*outcomes, strict=True))
    for least in _THRESHOLDS:
        right, wrong = (chance >= least) & own, (chance >= least) & ~own
        print(
            f"At {least}: {right[kinds == 'reworded'].mean():.1%} of reworded and {right[kinds == 'near'].mean():.1%} "
            f"of near get their lesson; {wrong[kinds == 'near'].mean():.1%} of near and "
            f"{wrong[kinds == 'ordinary'].mean():.1%} of ordinary messages get another"
        )
    every = [message for shop in shops for message in shop]
    scaler, fit = _fitted(every)
    weights, names = fit.coef_[0] / scaler.scale_, next(read[0][1] for _, read in every if read)
    print(f"_BIAS = {fit.intercept_[0] - weights @ scaler.mean_:.2f}")
    print("_WEIGHTS =", dict(zip(names, weights.round(3).tolist(), strict=True)))


if __name__ == "__main__":
    main()
