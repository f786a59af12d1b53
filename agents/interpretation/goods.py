"""The shop's goods, as a shopper names them in any language."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import replace
from functools import cached_property
from itertools import islice

from agents.interpretation.matching import LineMatch, Titles, likeness, terms_of
from agents.interpretation.word_lists import puts_the_kind_first
from llm.encoder import Vectors
from llm.glossary import glossary
from llm.languages import ENGLISH, written_in
from memory.chats.requests import Mention
from tools.commerce import Line, Product, Subscription

_SAMPLED = 30  # products, which tell the catalogue's language
_MOST_WORDINGS = 5


class Goods:
    """Blocking and thread-safe. Names that share no word as they are written are compared again in English."""

    def __init__(self, products: Sequence[Product], vector: Callable[[str], Vectors], usual: str = ENGLISH) -> None:
        """`usual` is the brand's language."""
        self.products = {product.id: product for product in products}
        self._vector, self._written = vector, Titles(products, vector)
        self.is_sold, self.is_in_a_title = self._written.is_sold, self._written.is_in_a_title
        self.language = language_of_titles(products, usual)

    def among(self, mention: Mention, lines: Sequence[Line], language: str) -> LineMatch:
        found = self._written.among(mention, lines, language)
        if mention.line or not mention.words or self._is_all_english(language):
            return found
        # One word may be a false friend: "die Hose" is no garden hose.
        if found.verbatim and (language == self.language or len(terms_of(mention.words, language)) > 1):
            return found
        glossed = self._among_glossed(mention, lines, language)
        if not glossed.shares_a_word and (found.shares_a_word or found.elsewhere or not glossed.lines):
            return found
        if not found.shares_a_word:
            return glossed
        written = set(map(id, found.lines))
        both = [line for line in glossed.lines if id(line) in written]
        return replace(glossed, lines=both or [*glossed.lines, *found.lines])

    def _among_glossed(self, mention: Mention, lines: Sequence[Line], language: str) -> LineMatch:
        """The likeliest sense decides if it is a line's own name. Otherwise every line that some sense names fits."""
        said = _all_senses(mention.words, language)
        english = [self._line(line, said) for line in lines]
        offered = (terms for line in english if (terms := _terms_in([line.label]) & said))
        wordings = dict.fromkeys(_in_english(mention.words, language, terms) for terms in (frozenset[str](), *offered))
        matches = [
            self._english.among(mention.model_copy(update={"words": words}), english, ENGLISH)
            for words in islice(wordings, _MOST_WORDINGS)
        ]
        plain, named = matches[0], [each for each in matches if each.shares_a_word]
        if not plain.verbatim and named:
            matches = [each for each in named if each.verbatim] or named
            matches += [plain] * (not (plain.tentative or plain.shares_a_word))
        else:
            matches = [plain]
        chosen = {id(line) for each in matches for line in each.lines}  # lines of two orders may share an id
        meant = [line for line, its_gloss in zip(lines, english, strict=True) if id(its_gloss) in chosen]
        return replace(matches[0], lines=meant)

    def for_sale(self, words: str, language: str, by_meaning: bool = False) -> list[Product]:
        """The products that the words name best."""
        titles, found = self._written, self._written.for_sale(words, language)
        if not (found or self._is_all_english(language)):
            titles, words = self._english, _in_english(words, language, self._english.terms)
            kind = set(terms_of(words, ENGLISH)[-1:])  # a coffee cup is no coffee
            found = [each for each in titles.for_sale(words, ENGLISH) if kind <= _terms_in([each.title])]
        return [self.products[each.id] for each in found or (titles.nearest_for_sale(words) if by_meaning else ())]

    def plans(self, mention: Mention, plans: Sequence[Subscription], language: str) -> list[Subscription]:
        """Those whose name and price share most words with the mention."""
        said, scores = {*terms_of(mention.words, language), *_all_senses(mention.words, language)}, {}
        for plan in plans:
            named = f"{plan.plan} {self._glossed(plan.plan, said)}"
            known = terms_of(f"{named} {plan.amount.normalize():f} {plan.amount}", ENGLISH)
            scores[plan.id] = sum(likeness(term, known) for term in said)
        best = max(scores.values(), default=0)
        return [plan for plan in plans if best and scores[plan.id] == best]

    def names_a_plan(self, mention: Mention, plans: Sequence[Subscription], language: str) -> bool:
        said = terms_of(mention.words, language)
        return any(all(likeness(term, said) for term in terms_of(plan.plan, ENGLISH) or ("?",)) for plan in plans)

    def _is_all_english(self, language: str) -> bool:
        return language == self.language == ENGLISH

    @cached_property
    def _english(self) -> Titles:
        if self.language == ENGLISH:
            return self._written
        glossed = [
            each.model_copy(update={"title": self._glossed(each.title), "category": self._glossed(each.category)})
            for each in self.products.values()
        ]
        return Titles(glossed, self._vector)

    def _line(self, line: Line, said: Set[str]) -> Line:
        options = {name: self._glossed(value, said) for name, value in line.options.items()}
        return line.model_copy(update={"title": self._glossed(line.title, said), "options": options})

    def _glossed(self, title: str, favoured: Set[str] = frozenset()) -> str:
        """Many shops give English titles whatever their language, so one that is mostly unknown words stays."""
        glosses = list(glossary(self.language).glosses(title))
        changed = sum(title[each.start : each.end].lower() != each.senses[0].lower() for each in glosses)
        return _in_english(title, self.language, favoured) if 2 * changed >= len(glosses) > 0 else title


def language_of_titles(products: Sequence[Product], usual: str) -> str:
    """`usual` is the brand's, which some titles may be in even if most of the catalogue is English."""
    found = written_in(" ".join(f"{each.title}. {each.description[:100]}" for each in products[:_SAMPLED]), usual)
    return usual if found == ENGLISH else found


def _in_english(name: str, language: str, favoured: Set[str]) -> str:
    """With the kind of thing last, and each word in the sense that is most among the favoured terms."""

    def share_favoured(sense: str) -> tuple[float, int]:
        held = [term in favoured for term in terms_of(sense, ENGLISH)]
        return (sum(held) / len(held), sum(held)) if held else (0, 0)

    words, done = [], 0
    for gloss in glossary(language).glosses(name):
        written, figures = name[gloss.start : gloss.end], name[done : gloss.start].strip(" '’-")
        is_filler = not (terms_of(written, language) and gloss.senses[0])
        words += [figures, "" if is_filler else max((*gloss.senses, written), key=share_favoured)]
        done = gloss.end
    words = list(filter(None, [*words, name[done:].strip()]))
    return " ".join(reversed(words) if puts_the_kind_first(language) else words) or name


def _all_senses(words: str, language: str) -> frozenset[str]:
    return _terms_in(sense for gloss in glossary(language).glosses(words) for sense in gloss.senses)


def _terms_in(texts: Iterable[str]) -> frozenset[str]:
    return frozenset(term for text in texts for term in terms_of(text, ENGLISH))
