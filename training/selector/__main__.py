"""`python -m training.selector` makes a selector's weights from the shops."""

import random
import tempfile
from collections.abc import Callable, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated

import torch
import typer
from torch import Tensor

from agents.interpretation.local.labels import REQUESTS
from llm.languages import ENGLISH
from rag.selector.labels import weights_for
from training.corpus import read_examples, translated_texts
from training.export import export
from training.loop import train
from training.selector import network as networks
from training.selector.asides import Asides
from training.selector.learning import batches, calibrate, loss_of
from training.selector.lessons import lesson_rows, read_lessons
from training.selector.rows import Row, gloss_rows, rows_of
from training.selector.shops import Asked, Shop, read_shops
from training.selector.translations import across_languages, glossed_questions, translations_of

_RATE, _MULTILINGUAL_RATE, _OTHERS_A_SHOP = 1.6e-4, 1.2e-4, 12
_ROUNDS_AN_EPOCH = 3


def other_messages(multilingual: bool) -> list[Asked]:
    """From the reader's examples: requests that ask nothing about the rules, and talk of other matters."""
    others = []
    for each in read_examples():
        is_short = each.state == "start" and each.detail == "full" and len(each.text) < 200
        if is_short and (each.language != ENGLISH) == multilingual:
            is_plain = "track" in each.labels or not (
                "how" in each.flags or "?" in each.text or "can " in each.text.lower()
            )
            if each.labels == {"offtopic"} or (len(each.labels) == 1 and each.labels <= set(REQUESTS) and is_plain):
                others.append(
                    Asked(((each.text, ""),), frozenset({"rule" if "offtopic" in each.labels else "request"}))
                )
    return others


def main(
    multilingual: Annotated[bool, typer.Option(help="The one for other languages, and for lessons.")] = False,
    rounds: Annotated[int, typer.Option(help="Each reads a third of the shops.")] = 12,
    checkpoint: Annotated[Path, typer.Option(help="Training goes on from it, if it exists.")] = Path(
        "build/selector.pt"
    ),
    into: Annotated[Path | None, typer.Option(help="Where the weights go, if not in place.")] = None,
) -> None:
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as scratch:
        shops = read_shops(Path(scratch))
    network, tokenizer = networks.multilingual(translated_texts()) if multilingual else networks.english()
    others, lessons = other_messages(multilingual), read_lessons() if multilingual else {}
    taught, held_out = ([shop for shop in shops if shop.held_out == side] for side in (False, True))
    typer.echo(f"{sum(len(shop.questions) for shop in taught):,} questions, and {len(held_out)} shops to calibrate on")
    next_shops, next_lessons = cycle(random.Random(0).sample(taught, len(taught))), cycle(lessons)
    glosses = {shop.name: [] if multilingual else list(glossed_questions(shop)) for shop in shops}
    asides = Asides(asked for shop in taught for asked in (*shop.questions, *glosses[shop.name]))
    strays = [each.text for each in (*others, *other_messages(False))]

    def rows_from(some: Sequence[Shop], dice: random.Random) -> list[Row]:
        rows: list[Row] = []
        for shop in some:
            parts = list(across_languages(shop, translations_of(shop.name) if multilingual else [], dice))
            for part in parts:
                rows += rows_of(part, dice.sample(others, _OTHERS_A_SHOP // len(parts)), asides, tokenizer, dice)
            rows += gloss_rows(glosses[shop.name], asides, tokenizer, dice)
        return rows

    def steps(dice: random.Random) -> list[Callable[[], Tensor]]:
        rows = rows_from(list(islice(next_shops, -(-len(taught) // _ROUNDS_AN_EPOCH))), dice)
        for name in islice(next_lessons, len(lessons) // _ROUNDS_AN_EPOCH):
            rows += lesson_rows(lessons[name], translations_of(f"taught_{name}"), strays, tokenizer, dice)
        return [partial(loss_of, network, batch) for batch in batches(rows, dice)]

    train(network, steps, rounds, _MULTILINGUAL_RATE if multilingual else _RATE, checkpoint)
    calibrate(network, batches(rows_from(held_out, random.Random(0)), random.Random(0)))
    typer.echo(f"Temperature: {network.temperature.item():.2f}")
    ids = torch.ones(1, 9, dtype=torch.long)
    inputs = {"ids": ids, "sides": ids.clone(), "alone": torch.ones(1)}
    path = (into or weights_for(multilingual)) / "selector.onnx"
    export(network, tokenizer, path, inputs, ["names", "tags", "answers", "meant"])
    checkpoint.unlink()


if __name__ == "__main__":
    typer.run(main)
