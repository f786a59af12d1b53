"""Reads the example files."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from zlib import crc32

from agents.interpretation.local.labels import FLAGS, LABELS, STATES, TAGS

FOLDER = Path(__file__).parent
NOT_A_REQUEST, UNLABELLED = "-", "?"
SPAN = re.compile(r"\[([^\[\]|]+)\|(\w+)\]")

Detail = Literal["full", "coarse", "unmarked"]


@dataclass(frozen=True)
class Piece:
    """A run of text, its tag, and the label of the part of the message that holds it."""

    text: str
    tag: str
    part: str | None


@dataclass(frozen=True)
class Example:
    pieces: tuple[Piece, ...]
    labels: frozenset[str]
    flags: frozenset[str]
    language: str
    state: str = "start"
    request: str | None = None
    detail: Detail = "full"

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def is_held_out(text: str, one_in: int = 25) -> bool:
    return crc32(text.lower().encode()) % one_in == 0


def read_examples(folder: Path = FOLDER / "examples") -> list[Example]:
    examples = (example for path in sorted(folder.glob("*/*.tsv")) for example in _read(path))
    return list({(example.text.lower(), example.state, example.request): example for example in examples}.values())


def background(examples: Sequence[Example], size: int = 400) -> list[str]:
    """A fixed sample of short first messages in English, mostly questions."""
    short = [each for each in examples if each.language == "en" and each.state == "start" and len(each.text) < 70]
    ranked = sorted(
        short, key=lambda each: crc32(each.text.encode()) / (12 if each.labels & {"policy", "product"} else 1)
    )
    return [each.text for each in ranked[:size]]


def read_names() -> list[list[str]]:
    """Each row is a title, then shoppers' words for it."""
    lines = (line for path in sorted(FOLDER.glob("names/*.tsv")) for line in path.read_text("utf-8").splitlines())
    return [row for line in lines if len(row := list(filter(None, line.split("\t")))) > 1]


def is_a_held_out_shop(name: str) -> bool:
    return is_held_out(name, 12)


def read_terms(language: str) -> Iterator[tuple[str, str, int]]:
    """Each English term with one of its translations, and that one's place among them."""
    for line in (FOLDER / "terms" / f"{language}.tsv").read_text("utf-8").splitlines():
        english, *texts = line.split("\t")
        yield from ((english, text, place) for place, text in enumerate(texts))


def read_translations(shop: str = "*", but: Callable[[str], bool] = lambda shop: False) -> dict[str, dict[str, str]]:
    """By language, and then by the English text."""
    found = defaultdict[str, dict[str, str]](dict)
    for path in sorted(FOLDER.glob(f"translations/*/{shop}.tsv")):
        if not but(path.stem):
            found[path.parent.name].update(line.partition("\t")[::2] for line in path.read_text("utf-8").splitlines())
    return found


def translated_texts() -> list[str]:
    """With their English, and the reader's examples: what a multilingual vocabulary must cover."""
    pairs = (pair for texts in read_translations().values() for pair in texts.items())
    return [*(text for pair in pairs for text in pair), *(each.text for each in read_examples())]


def _read(path: Path) -> Iterator[Example]:
    state, request = "start", None
    detail: Detail = "full"
    for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
        if line in ("@coarse", "@unmarked"):
            detail = "coarse" if line == "@coarse" else "unmarked"
        elif line.startswith("@"):
            state, request, *_ = *line[1:].split(), None
        elif line.strip():
            names, _, message = line.partition("\t")
            labelled = [name.split("+") for name in names.split(",")]
            labels, flags = [each[0] for each in labelled], frozenset(flag for each in labelled for flag in each[1:])
            pieces = tuple(_pieces(message, labels))
            known = {*labels, request} <= {*LABELS, NOT_A_REQUEST, UNLABELLED, None} and flags <= set(FLAGS)
            marked = all(piece.tag in TAGS and not set("[|]") & set(piece.text) for piece in pieces)
            if not (known and marked and pieces and state in STATES):
                raise ValueError(
                    f"{path}:{number}: an unknown name or a broken span. training/README.md has the format."
                )
            yield Example(pieces, frozenset(labels), flags, path.parent.name, state, request, detail)


def _pieces(message: str, labels: list[str]) -> Iterator[Piece]:
    parts = re.split(r" ?\|\|", message)
    for place, part in enumerate(parts):
        label = labels[place] if len(parts) == len(labels) and labels[place] in LABELS else None
        runs = [*SPAN.split(part), ""]
        for plain, marked, tag in zip(runs[::3], runs[1::3], [*runs[2::3], ""], strict=True):
            yield from (Piece(text, its, label) for text, its in ((plain, ""), (marked, tag)) if text)
