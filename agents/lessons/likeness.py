"""Weighs whether a message asks what a lesson answers, or only something near it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from llm.encoder import Vectors
from llm.glossary import in_english
from llm.languages import ENGLISH, written_in
from rag.passages import Passage, Sentence
from rag.selector.network import network

Meaning = Callable[[str], Vectors]
"""Of an English text."""

# `python -m training.lessons` fits these, and shows what each threshold would cost.
SAME = 0.48
_BIAS = -6.41
_WEIGHTS = {"selector": 0.708, "like_whole": 6.55, "like_question": 5.227}


@dataclass(frozen=True)
class TaughtPair:
    """A question with its answer. `asked` is the meaning of the question, and `whole` that of both."""

    question: str
    answer: str
    asked: Vectors
    whole: Vectors

    @classmethod
    def of(cls, question: str, answer: str, meaning: Meaning, usual: str = ENGLISH) -> "TaughtPair":
        """`usual` is the brand's language. Staff may answer in another than they were asked in."""
        usual = written_in(f"{question} {answer}", usual)
        asked, told = (in_english(text, written_in(text, usual)) for text in (question, answer))
        return cls(question, answer, meaning(asked), meaning(f"{asked} {told}"))


def as_passage(question: str, answer: str) -> Passage:
    """The form in which the selector is taught to read a lesson."""
    return Passage("", (), (Sentence(f"Q: {question}"), Sentence(f"A: {answer}")))


def chance_of(text: str, vector: Vectors, entry: TaughtPair) -> float:
    odds = _BIAS + sum(_WEIGHTS[name] * value for name, value in evidence(text, vector, entry).items())
    return float(1 / (1 + np.exp(-odds)))


def evidence(text: str, vector: Vectors, entry: TaughtPair) -> dict[str, float]:
    """Blocking. The selector tells a rewording from a near question, and the vectors keep out the unrelated."""
    return {
        "selector": network(True).means(text, as_passage(entry.question, entry.answer)),
        "like_whole": float(vector @ entry.whole),
        "like_question": float(vector @ entry.asked),
    }
