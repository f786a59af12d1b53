"""What the selector is given, and what it gives. `training/shops/README.md` defines each name."""

from itertools import accumulate
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from rag.passages import Passage

WEIGHTS = Path(__file__).parent / "weights"

KINDS = (
    "rule", "feature", "fit", "returnable", "price", "stock", "restock", "options", "about", "find", "compare",
    "cheapest", "dearest", "cheaper", "other", "range", "brands", "request",
)  # fmt: skip
FLAGS = ("shown", "follows", "any")
TAGS = ("", "option", "most", "least", "about", "nth", "measure", "part", "next", "aside")
"""`next` marks the start of a further question, and `aside` a greeting, thanks or story that changes nothing."""

_LONGEST_HEADING = 160


def weights_for(multilingual: bool) -> Path:
    return WEIGHTS / ("multilingual" if multilingual else "english")


def paired(tokenizer: Tokenizer, question: str, passage: Passage) -> tuple[Encoding, NDArray[np.float32]]:
    """The pair's tokens, and a row for each sentence that averages over that sentence's tokens."""
    heading = " > ".join(passage.headings[-3:])[-_LONGEST_HEADING:]
    pieces = [f"{heading}: " if heading else "", *(f"{sentence.text} " for sentence in passage.sentences)]
    encoded = tokenizer.encode(question, "".join(pieces))
    places = np.searchsorted(list(accumulate(map(len, pieces))), [end for _, end in encoded.offsets])
    owned = (places == np.arange(1, len(pieces))[:, None]) & [side == 1 for side in encoded.sequence_ids]
    return encoded, (owned / owned.sum(axis=1, keepdims=True).clip(1)).astype(np.float32)


def leaning(earlier: str, question: str) -> str:
    """A question that makes no sense alone, after what it leans on."""
    return f"{earlier} // {question}"
