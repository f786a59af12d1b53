"""Measures how ingestion, memory and search grow from a small index to one ten times its size."""

import multiprocessing
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from config.settings import Settings
from evaluation.rag.question_sets import TUNING, shop, tuning_sets
from llm.encoder import Encoder
from rag.ingestion.splitting import split
from rag.knowledge import Knowledge
from rag.readers.files import read_file

Figures = dict[str, float]

_GROWTH = 10
_TIMING_NOISE = 1.15
_MOST_GROWTH = {"search ms": 3, "ingestion s": _GROWTH * _TIMING_NOISE, "ingestion MB": _GROWTH, "serving MB": _GROWTH}
_PASSAGES_A_FILE = 20


def write_documents(folder: Path, passages: int) -> None:
    """Sections of three sentences drawn from the tuning shops, so that every query has many near matches."""
    found = [
        passage
        for path in sorted(TUNING.glob("*/*"))
        for passage in split(path.name, read_file(path, sys.maxsize), lambda sentence: False)
    ]
    sentences = [sentence.text for passage in found for sentence in passage.sentences if len(sentence.text) < 200]
    headings = [passage.headings[-1] for passage in found if passage.headings]
    draw = random.Random(0)
    folder.mkdir(parents=True)
    for number in range(passages // _PASSAGES_A_FILE):
        sections = (
            f"## {draw.choice(headings)} {number}-{part}\n\n{' '.join(draw.sample(sentences, 3))}"
            for part in range(_PASSAGES_A_FILE)
        )
        (folder / f"{number}.md").write_text("\n\n".join(sections), encoding="utf-8")


def _open(home: Path) -> tuple[Knowledge, float]:
    settings = Settings(deskhand_home=home, vector_store="local")
    encoder = Encoder(settings.encoder_model)
    started = time.process_time()
    knowledge = Knowledge(shop(home / "shop"), settings, encoder)
    knowledge.refresh()
    return knowledge, time.process_time() - started


def _ingest(home: Path) -> Figures:
    knowledge, seconds = _open(home)
    return {"passages": len(knowledge.passages()), "ingestion s": seconds, "ingestion MB": _peak_megabytes()}


def _serve(home: Path) -> Figures:
    knowledge, seconds = _open(home)
    figures = {"restart s": seconds, "serving MB": _peak_megabytes()}
    questions = [question.text for each in tuning_sets() for question in each.questions]
    return figures | {
        "search ms": _median_ms(knowledge.search, questions),
        "answer ms": _median_ms(knowledge.answer, questions),
        "idle refresh ms": _median_ms(lambda _: knowledge.refresh(), questions[:9]),
    }


def _median_ms(work: Callable[[str], object], questions: list[str]) -> float:
    times = []
    for question in questions:
        started = time.process_time()
        work(question)
        times.append(time.process_time() - started)
    return median(times) * 1000


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def _measure(passages: int) -> Figures:
    """Each step runs in a new process, so that its memory is its own."""
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        home = Path(folder)
        write_documents(home / "shop" / "knowledge", passages)
        return pool.submit(_ingest, home).result() | pool.submit(_serve, home).result()


def main(passages: Annotated[int, typer.Option(min=_PASSAGES_A_FILE, help="The smaller size")] = 2000) -> None:
    small, large = _measure(passages), _measure(passages * _GROWTH)
    for name in small:
        print(f"{name:16}{small[name]:10.2f}{large[name]:10.2f}{large[name] / small[name]:7.1f}x")
    if broken := [name for name, most in _MOST_GROWTH.items() if large[name] > small[name] * most]:
        raise SystemExit(f"BROKEN grows too fast: {', '.join(broken)}")


if __name__ == "__main__":
    typer.run(main)
