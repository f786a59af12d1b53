"""Runs the selector. Outside English, one network reads the words as written and the other their gloss."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

import numpy as np
from tokenizers import Encoding, Tokenizer

from llm.encoder import Vectors, open_session
from llm.glossary import glossed, in_english
from llm.languages import ENGLISH
from rag.passages import Passage
from rag.selector.labels import FLAGS, KINDS, paired, weights_for
from rag.selector.tagged_text import CLAUSE, WORD, TaggedText

_LONGEST_MESSAGE, _LONGEST_QUESTION, _LONGEST_EARLIER = 800, 480, 200  # characters, counted from the end
_SHORTEST_PART, _MOST_PARTS = 8, 4
_UNREAD = -40.0  # log-odds
_UNTAUGHT = 0.3  # the highest chance in a language that it was not trained on: enough to be offered
_BOLDER = 0.25  # log-odds; the fit is more modest than the English network, and would decline too much
# `python -m training.selector.report --multilingual` fits these.
_BIAS, _AS_WRITTEN, _BY_GLOSS, _BY_SEARCH = 0.11, 0.33, 0.5, 0.84


@dataclass(frozen=True)
class ParsedQuestion:
    """`chances` has one for each kind and flag. `spans` holds the words under each tag, in order."""

    text: str
    chances: dict[str, float]
    spans: dict[str, list[str]] = field(default_factory=dict)
    cuts: tuple[int, ...] = ()
    language: str = ENGLISH

    @property
    def english(self) -> str:
        return in_english(self.text, self.language)

    @property
    def kind(self) -> str:
        """A search always shows something, so one that is not clearly likelier gives way to a product's feature."""
        likeliest = max(KINDS, key=self.chances.__getitem__)
        return "feature" if likeliest == "find" and self.chances["find"] < 2 * self.chances["feature"] else likeliest

    def is_(self, name: str) -> bool:
        return name == self.kind or self.chances[name] > 0.5

    @property
    def parts(self) -> list[str]:
        bounds = [0, *self.cuts[: _MOST_PARTS - 1], len(self.text)]
        return [self.text[start:end].strip() for start, end in pairwise(bounds)]


class SelectorNetwork:
    """Blocking and thread-safe."""

    def __init__(self, multilingual: bool) -> None:
        self.tokenizer = Tokenizer.from_file(str(weights_for(multilingual) / "tokenizer.json"))
        self._session = open_session(str(weights_for(multilingual) / "selector.onnx"))

    def read(self, earlier: str, pieces: Sequence[str]) -> tuple[Vectors, TaggedText]:
        """The log-odds of each kind and flag, and the pieces' tags."""
        encoded = self.tokenizer.encode(earlier, "".join(pieces))
        names, tags, *_ = self.run(encoded, alone=True)
        return names, TaggedText.of(pieces, encoded, tags)

    def answers(self, question: str, passage: Passage) -> Vectors:
        """Each sentence's log-odds. One that is cut off has none."""
        encoded, sentences = paired(self.tokenizer, question, passage)
        return np.where(sentences.any(axis=1), sentences @ self.run(encoded)[2], _UNREAD)

    def means(self, question: str, passage: Passage) -> float:
        return float(self.run(paired(self.tokenizer, question, passage)[0])[3])

    def run(self, encoded: Encoding, alone: bool = False) -> list[Vectors]:
        inputs = {"ids": np.array([encoded.ids], np.int64), "sides": np.array([encoded.type_ids], np.int64)}
        return [output[0] for output in self._session.run(None, inputs | {"alone": np.array([alone], np.float32)})]


network = cache(SelectorNetwork)
"""One of each for the process, loaded at its first use."""


def read_question(text: str, earlier: str = "", language: str = ENGLISH) -> ParsedQuestion:
    """Leaves out the asides. `earlier` is the question before it, and the names of any products that were shown."""
    text, earlier = text[-_LONGEST_MESSAGE:], earlier[-_LONGEST_EARLIER:]
    if language == ENGLISH:
        names, whole = network(False).read(earlier, WORD.findall(text))
        question = whole.without_asides().ending(_LONGEST_QUESTION)
    else:  # the English network finds the asides in the gloss, which keeps the clauses but not the words
        clauses = CLAUSE.findall(text)
        glosses = [f"{in_english(clause, language)} " for clause in clauses]
        by_gloss, whole = network(False).read(in_english(earlier, language), glosses)
        bare = whole.reworded(clauses).without_asides().text[-_LONGEST_QUESTION:]
        as_written, question = network(True).read(earlier, WORD.findall(bare))
        names = (as_written + by_gloss) / 2
    spans: dict[str, list[str]] = {}
    cuts = [0]
    for tag, start, words in question.runs():
        if tag != "next":
            spans.setdefault(tag, []).append(words)
        elif cuts[-1] + _SHORTEST_PART <= start <= len(question.text) - _SHORTEST_PART:
            cuts.append(start)
    chances = dict(zip((*KINDS, *FLAGS), _chance(names).tolist(), strict=True))
    return ParsedQuestion(question.text, chances, spans, (*cuts[1:],), language)


def answers(question: str, language: str, passage: Passage, odds: float = 0) -> Vectors:
    """For each sentence, the chance that it answers. `odds` are log-odds from other evidence."""
    by_gloss = network(False).answers(in_english(question, language), passage.glossed())
    if language == passage.language == ENGLISH:
        return _chance(by_gloss + odds)
    as_written = network(True).answers(question, passage)
    chances = _chance(_BIAS + _BOLDER + _AS_WRITTEN * as_written + _BY_GLOSS * by_gloss + _BY_SEARCH * odds)
    return chances if {language, passage.language} <= {ENGLISH, *glossed()} else chances.clip(max=_UNTAUGHT)


def means(question: str, language: str, listing: Passage) -> float:
    """The chance that the question is about this product, or seeks one like it."""
    odds = network(False).means(in_english(question, language), listing.glossed())
    if not language == listing.language == ENGLISH:
        odds = (odds + network(True).means(question, listing)) / 2
    return float(_chance(np.array(odds)))


def _chance(logits: Vectors) -> Vectors:
    chances: Vectors = 1 / (1 + np.exp(-logits))
    return chances
