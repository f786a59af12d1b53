"""Runs the selector. Outside English, one network reads the words as written and the other their gloss."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby, pairwise

import numpy as np
from tokenizers import Encoding, Tokenizer

from llm.encoder import Vectors, open_session
from llm.glossary import glossed, in_english
from llm.languages import ENGLISH
from rag.passages import Passage
from rag.selector.labels import FLAGS, KINDS, TAGS, paired, weights_for

_WORD = re.compile(r"\S+")
_LONGEST_QUESTION, _LONGEST_EARLIER = 480, 200  # characters; a question comes at the end of its story
_SHORTEST_PART, _MOST_PARTS = 8, 4
_UNREAD = -40.0  # log-odds
_UNTAUGHT = 0.3  # the highest chance in a language that it was not trained on: enough to be offered
_BOLDER = 0.5  # log-odds; the fit is more modest than the English network, and would decline too much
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
        return max(KINDS, key=self.chances.__getitem__)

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
    """`earlier` is the question before it, and the names of any products that were shown."""
    text, reader = text[-_LONGEST_QUESTION:], network(language != ENGLISH)
    encoded = reader.tokenizer.encode(earlier[-_LONGEST_EARLIER:], text)
    names, tags, *_ = reader.run(encoded, alone=True)
    if language != ENGLISH:
        english = network(False)
        texts = in_english(earlier[-_LONGEST_EARLIER:], language), in_english(text, language)
        names = (names + english.run(english.tokenizer.encode(*texts), alone=True)[0]) / 2
    spans: dict[str, list[str]] = {}
    cuts = [0]
    for tag, start, end in _runs(text, encoded, tags):
        if tag != "next":
            spans.setdefault(tag, []).append(text[start:end])
        elif cuts[-1] + _SHORTEST_PART <= start <= len(text) - _SHORTEST_PART:
            cuts.append(start)
    chances = dict(zip((*KINDS, *FLAGS), _chance(names).tolist(), strict=True))
    return ParsedQuestion(text, chances, spans, (*cuts[1:],), language)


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


def _runs(text: str, encoded: Encoding, logits: Vectors) -> Iterator[tuple[str, int, int]]:
    """Each run of words with one tag. A word takes the first tag among its tokens, and a comma ends a run."""
    tokens = zip(encoded.offsets, encoded.sequence_ids, logits.argmax(axis=1).tolist(), strict=True)
    tagged = {start: TAGS[tag] for (start, _), side, tag in tokens if side == 1 and tag}
    words, commas = [], 0
    for word in _WORD.finditer(text):
        words.append((next((tagged[at] for at in range(*word.span()) if at in tagged), ""), commas, word))
        commas += word[0].endswith(",")
    for (tag, _), run in groupby(words, lambda each: each[:2]):
        if tag:
            first, *rest = (word for _, _, word in run)
            yield tag, first.start(), (first, *rest)[-1].end()


def _chance(logits: Vectors) -> Vectors:
    chances: Vectors = 1 / (1 + np.exp(-logits))
    return chances
