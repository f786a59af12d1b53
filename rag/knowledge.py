"""A tenant's documents: indexed, searched and answered from."""

import threading
from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import PurePosixPath

from config.settings import Settings
from config.tenant import Tenant
from llm.cross_encoder import CrossEncoder
from llm.embedders import load_embedder
from llm.encoder import Encoder
from llm.glossary import glossed, in_english
from llm.languages import ENGLISH, base_of, language_of
from rag.answers.answering import (
    CERTAIN,
    SURE,
    Answer,
    ScoredPassage,
    answer_from,
    odds_from_search,
    weigh,
    weigh_in_turn,
)
from rag.ingestion.index_updates import IngestReport, Library, Recipe
from rag.ingestion.indexing import Progress
from rag.ingestion.sources import Problem, Source, scan, slug
from rag.ingestion.splitting import Distrust
from rag.ingestion.web_pages import WebPages
from rag.passages import Hit, Passage
from rag.policy_terms.stated_exceptions import StatedException, unset_exceptions
from rag.search.index import Index
from rag.search.query import Query, read_query
from rag.search.retrieval import Mode, Retriever
from rag.search.words import spellings, terms_in
from rag.selector.labels import leaning
from rag.selector.network import ParsedQuestion, read_question
from rag.stores.choice import open_store
from rag.table_rows import rows_holding, rows_named

__all__ = ["IngestReport", "Knowledge", "Mode"]

UPLOADS = "console"

READ = 5  # passages, at most, for an answer
_BESIDE_A_STRANGE_WORD = 0.75  # the chance that a table then needs, or it is only offered


class Knowledge:
    """Blocking and thread-safe, and processes may share DESKHAND_HOME.

    Sentences for which `distrust` is true are never indexed.
    """

    def __init__(
        self, tenant: Tenant, settings: Settings, encoder: Encoder, distrust: Distrust = lambda sentence: False
    ) -> None:
        home = settings.deskhand_home / "knowledge" / tenant.id
        most_bytes = settings.max_document_bytes
        embedder = load_embedder(settings)
        store = open_store(settings, tenant.id)
        models = repr((encoder.name, settings.embedding_model, settings.embedding_base_url, store and store.name))
        cross_encoder = CrossEncoder(settings.reranker_model) if settings.reranker_model else None

        self.synced_folder = home / "synced"
        self.retriever = Retriever(embedder, store, cross_encoder)
        self._folder = tenant.folder
        self._encoder = encoder
        self._web = WebPages(tenant.knowledge, home / "web", most_bytes, settings.fetch_timeout_seconds)
        self._language = base_of(tenant.brand.locale)
        recipe = Recipe(encoder.name, encoder, most_bytes, distrust, self._language)
        self._documents = Library(home / "index", replace(recipe, name=models, embedder=embedder, store=store))
        # Tickets hold other people's details, so they never go to an outside embedder or store.
        self._tickets = Library(home / "precedents", recipe)
        self._comparing = threading.Lock()
        self._unset: tuple[object, list[StatedException]] = None, []

    @property
    def version(self) -> str:
        """Changes when the indexed text does."""
        return self._documents.version

    @property
    def index(self) -> Index | None:
        return self._documents.index

    def refresh(self, progress: Progress | None = None, fetch_urls: bool = False) -> IngestReport:
        """Costs only a stat of each file if nothing changed. `progress` gets passages done, in all, and the source."""
        progress = progress or (lambda done, total, source: None)
        pages, failures = self._web.sources(fetch_urls)
        own = dict(scan(self._folder / "knowledge"))
        synced = {f"synced/{name}" if name in own else name: source for name, source in scan(self.synced_folder)}
        report = self._documents.refresh(_without_replaced(pages | synced | own), progress)
        tickets = self._tickets.refresh(dict(scan(self._folder / "precedents")), progress)
        failures += [Problem(f"precedents/{problem.source}", problem.cause) for problem in tickets.problems]
        return replace(report, problems=report.problems + failures)

    def passages(self) -> list[Passage]:
        return list(self._documents.passages)

    def unset_exceptions(self, tenant: Tenant) -> list[StatedException]:
        """Kept until the index, the settings or the day change."""
        with self._comparing:
            passages = self._documents.passages
            basis = passages, tenant.version, tenant.policy, tenant.start_of_today()
            if self._unset[0] != basis:
                self._unset = basis, unset_exceptions(passages, tenant)
            return list(self._unset[1])

    def sources(self) -> list[tuple[str, int]]:
        return list(Counter(passage.source for passage in self._documents.passages).items())

    def document(self, source: str) -> str | None:
        """The indexed text of one source, as Markdown."""
        own = (passage for passage in self._documents.passages if passage.source == source)
        parts = []
        for headings, passages in groupby(own, lambda passage: passage.headings):
            parts += [f"## {' > '.join(headings)}"] if headings else []
            parts += [passage.text for passage in passages]
        return "\n\n".join(parts) or None

    def search(self, query: str, k: int = 5, mode: Mode = "hybrid") -> list[Hit]:
        return self._search(self.retriever, self.index, query, k, mode)

    def precedents(self, text: str, k: int = 3) -> list[Hit]:
        """Past tickets like `text`, one hit for each. They are for staff, never for a shopper."""
        hits = self._search(Retriever(), self._tickets.index, text, k * 3, "hybrid")
        firsts: dict[tuple[str, str], Hit] = {}
        for hit in hits:
            firsts.setdefault((hit.source, hit.section), hit)
        return list(firsts.values())[:k]

    def answer(self, question: str, previous: str = "") -> Answer | None:
        """None means that the sources do not surely answer. `previous` is the shopper's last question."""
        asked = read_question(question, previous, self._language_of(question))
        return answer_from(self.choices(asked, previous if asked.is_("follows") else ""))

    def choices(self, question: ParsedQuestion, leans_on: str = "") -> list[ScoredPassage]:
        """The passages that may answer, likeliest first. Another language's are read if the shopper's own do not."""
        if (index := self.index) is None or not any(map(str.isalpha, question.text)):
            return []
        language, text = question.language, leaning(leans_on, question.text) if leans_on else question.text
        found = self.candidates(question.text, leans_on, index, language=language)
        choices = weigh_in_turn(text, language, (each for each in found if each[1].language == language))
        if not _is_answered(choices):
            choices += weigh_in_turn(text, language, (each for each in found if each[1].language != language))
            choices.sort(key=lambda choice: -choice.chance)
        if leans_on and not _is_answered(choices):  # it may have leaned on nothing after all
            alone = self.choices(question)
            choices = alone if alone and alone[0].chance >= CERTAIN else choices
        if question.is_("fit") and question.spans.get("measure"):
            return self._with_fitting_rows(question, choices, index)
        # A word that no document holds, as in "the kids' medium", may rule a table out.
        known = all(
            index.frequency(term)
            for word in spellings(in_english(text, language))
            if self._encoder.is_common(word)
            for term in terms_in(word)
        )
        named = (_with_named_rows(question, text if known else "", choice, index) for choice in choices)
        return sorted(named, key=lambda choice: -choice.chance)

    def candidates(
        self, text: str, leans_on: str, index: Index, count: int = READ, language: str = ENGLISH
    ) -> list[tuple[str, Passage, float]]:
        """Each passage with its key and its log-odds, best first."""
        # The earlier question may drown a short follow-up, so that gets a search of its own.
        searches = {f"{leans_on} {text}": count, text: 2} if leans_on else {text: count}
        odds: dict[int, float] = {}
        for words, most in searches.items():
            found = self.retriever.search(self.query(words, index, language), index, most, "hybrid")
            for number, score in found.items():
                own = odds_from_search(score, max(found.values())) if self.retriever.is_plain else 0
                odds[number] = max(own, odds.get(number, own))
        return [(index.keys[at], index.passages[at], odds[at]) for at in sorted(odds, key=lambda at: -odds[at])]

    def passage(self, key: str) -> Passage | None:
        """With the rest of its table, if it holds part of one."""
        if (index := self.index) is None or key not in index.numbers:
            return None
        passage = index.passages[index.numbers[key]]
        return _whole_section(index, key) if any(each.opens == "row" for each in passage.sentences) else passage

    def query(self, text: str, index: Index, language: str = ENGLISH) -> Query:
        return read_query(text, self._encoder, index, language)

    def _language_of(self, question: str) -> str:
        """For one that comes with no conversation."""
        found = language_of(question)
        return found if found and found in (ENGLISH, *glossed()) else self._language

    def _with_fitting_rows(
        self, question: ParsedQuestion, choices: list[ScoredPassage], index: Index
    ) -> list[ScoredPassage]:
        """The selector finds the chart, and arithmetic its row. A chart that lacks the figure is only offered."""
        said = {tag: [in_english(each, question.language) for each in spans] for tag, spans in question.spans.items()}
        measures, fitted = list(zip(said["measure"], [*said.get("part", []), *[""] * READ], strict=False)), []
        vector = cache(lambda text: self._encoder.encode(text).vector)
        for choice in choices:
            if choice.passage.sentences[choice.lead].opens == "row":
                chart = _whole_section(index, choice.key)
                rows = [sentence.text if sentence.opens == "row" else "" for sentence in chart.glossed().sentences]
                held = {row for measure, part in measures for row in rows_holding(measure, part, rows, vector)}
                others = 0 if held else min(choice.chance, SURE / 2)
                choice = ScoredPassage(
                    choice.key, chart, [choice.chance if at in held else others for at in range(len(rows))]
                )
            fitted.append(choice)
        return sorted(fitted, key=lambda choice: -choice.chance)

    def _search(self, retriever: Retriever, index: Index | None, text: str, k: int, mode: Mode) -> list[Hit]:
        if index is None or not text.strip():
            return []
        found = retriever.search(self.query(text, index, self._language_of(text)), index, k, mode)
        return [index.passages[number].hit(score) for number, score in found.items()]


def _without_replaced(sources: dict[str, Source]) -> dict[str, Source]:
    """An upload replaces the one document of its name. Of namesakes in several folders, it cannot tell which."""
    by_name = defaultdict[tuple[str, str], list[str]](list)
    if any(name.startswith(f"{UPLOADS}/") for name in sources):
        for name in sources:
            path = PurePosixPath(name.casefold())
            by_name[slug(path.stem), path.suffix].append(name)
    replaced = set()
    for names in by_name.values():
        if len(others := [name for name in names if not name.startswith(f"{UPLOADS}/")]) == 1 < len(names):
            replaced.update(others)
    return {name: source for name, source in sources.items() if name not in replaced}


def _is_answered(choices: list[ScoredPassage]) -> bool:
    return bool(choices) and choices[0].chance >= SURE


def _with_named_rows(question: ParsedQuestion, to_read: str, choice: ScoredPassage, index: Index) -> ScoredPassage:
    """The selector finds the table, but can take "XXL" for "XXS". So it reads the row that is named, alone."""
    if choice.passage.sentences[choice.lead].opens != "row":
        return choice
    if not to_read and choice.chance < _BESIDE_A_STRANGE_WORD:
        choice = replace(choice, chances=[chance / 2 for chance in choice.chances])
    table = _whole_section(index, choice.key)
    rows = [each.text if each.opens == "row" else "" for each in table.sentences]
    if not (named := rows_named(question.text, rows)):
        return choice
    row = replace(table, sentences=(table.sentences[named[0]],))
    chance = max(choice.chance, weigh(to_read, question.language, "", row).chance if to_read else 0)
    return ScoredPassage(choice.key, table, [chance * (place in named) for place in range(len(table.sentences))])


def _whole_section(index: Index, key: str) -> Passage:
    """A long table is cut into several passages."""
    number = index.numbers[key]
    own, near = index.passages[number], index.passages[max(number - READ, 0) : number + READ]
    same = (each for each in near if (each.source, each.headings) == (own.source, own.headings))
    return replace(own, sentences=tuple(sentence for each in same for sentence in each.sentences))
