"""The pieces that documents are cut into, and a search's results."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from llm.glossary import glossary
from llm.languages import ENGLISH

Opens = Literal["paragraph", "item", "row"]


@dataclass(frozen=True, slots=True)
class Sentence:
    """`opens` is set on the first sentence of a paragraph, list item or table row."""

    text: str
    opens: Opens | None = None


@dataclass(frozen=True, slots=True)
class Hit:
    source: str
    section: str
    text: str
    score: float
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Passage:
    """`place` is the clause and the page, where the document has them."""

    source: str
    headings: tuple[str, ...]
    sentences: tuple[Sentence, ...]
    place: str = ""
    tags: tuple[str, ...] = ()
    url: str | None = None
    language: str = ENGLISH

    def glossed(self) -> "Passage":
        """In rough English, sentence for sentence."""
        if self.language == ENGLISH:
            return self
        english = glossary(self.language).english
        sentences = tuple(replace(each, text=english(each.text)) for each in self.sentences)
        headings, tags = tuple(map(english, self.headings)), tuple(map(english, self.tags))
        return replace(self, headings=headings, sentences=sentences, tags=tags, language=ENGLISH)

    @property
    def section(self) -> str:
        return ", ".join(filter(None, (" > ".join(self.headings), self.place)))

    @property
    def question(self) -> str | None:
        """The question that it answers, if its heading is one."""
        return self.headings[-1] if self.headings and self.headings[-1].endswith("?") else None

    @property
    def text(self) -> str:
        return joined(self.sentences)

    @property
    def with_headings(self) -> str:
        """As a model should read it."""
        return "\n".join((*self.headings[-3:], self.text))

    def hit(self, score: float) -> Hit:
        return Hit(self.source, self.section, self.text, round(score, 4), self.url)


def joined(sentences: Iterable[Sentence]) -> str:
    separators = {None: " ", "paragraph": "\n", "row": "\n", "item": "\n- "}
    return "".join(separators[sentence.opens] + sentence.text for sentence in sentences).lstrip()
