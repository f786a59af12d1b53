"""`python -m training` makes the reader's weights from the examples."""

import random
from pathlib import Path
from typing import Annotated

import torch
import typer

from agents.interpretation.local.labels import BACKGROUND, WEIGHTS
from training.batches import batches
from training.corpus import FOLDER, background, is_held_out, read_examples, read_names
from training.export import export
from training.learning import calibrate, learn
from training.network import BASE, Network
from training.pieces import cut_vocabulary
from training.shipped import load_shipped


def main(
    epochs: int = 14,
    examples: Annotated[Path, typer.Option(help="A folder of example files for each language.")] = FOLDER / "examples",
    checkpoint: Annotated[Path, typer.Option(help="Training goes on from it, if it exists.")] = Path("build/reader.pt"),
    into: Annotated[Path, typer.Option(help="Where the weights go.")] = WEIGHTS,
    from_shipped: Annotated[bool, typer.Option(help="Go on from the shipped weights.")] = False,
) -> None:
    torch.manual_seed(0)
    everything, names = read_examples(examples), read_names()
    texts = [*(each.text for each in everything), *(name for row in names for name in row)]
    tokenizer, kept = cut_vocabulary(BASE, texts)
    taught = [each for each in everything if not is_held_out(each.text)]
    held_out = [each for each in everything if is_held_out(each.text) and each.detail == "full"]
    typer.echo(f"{len(taught):,} examples to learn from, and {len(held_out):,} to calibrate on")
    network = Network(kept)
    if from_shipped:
        load_shipped(network, WEIGHTS / "reader.onnx")
    learn(
        network,
        tokenizer,
        taught,
        [row for row in names if not is_held_out(row[0], 10)],
        epochs,
        checkpoint,
        from_shipped,
    )
    calibrate(network, batches(held_out, tokenizer, random.Random(0)))
    typer.echo(f"Temperatures: {network.temperatures.tolist()}")
    inputs = {"ids": torch.ones(1, 9, dtype=torch.long), "context": torch.zeros(1, 2, dtype=torch.long)}
    export(network, tokenizer, into / "reader.onnx", inputs, ["names", "tags", "parts", "vector"])
    (into / BACKGROUND.name).write_text("\n".join(background(taught)) + "\n", "utf-8")
    checkpoint.unlink()


if __name__ == "__main__":
    typer.run(main)
