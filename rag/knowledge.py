"""A tenant's documents: indexed, searched and answered from."""

from collections import Counter
from dataclasses import replace
from itertools import groupby

from config.settings import Settings
from config.tenant import Tenant
from llm.cross_encoder import CrossEncoder
from llm.embedders import load_embedder
from llm.encoder import Encoded, Encoder
from rag.answering import LEAST_SUPPORT, Answer, best_answer
from rag.follow_ups import leans_on_earlier, rewritten, subjects
from rag.index import Index
from rag.indexing import Progress
from rag.lexicon import stem
from rag.library import IngestReport, Library, Recipe
from rag.passages import Hit, Passage
from rag.query import Query, read_query
from rag.retrieval import Mode, Retriever
from rag.sources import Problem, scan
from rag.splitting import Distrust
from rag.stores.choice import open_store
from rag.web import WebPages
from rag.weights import fitted_weights
from rag.words import Tokens, spellings

__all__ = ["IngestReport", "Knowledge", "Mode"]


class Knowledge:
    """Blocking and thread-safe, and processes may share DESKHAND_HOME.

    Sentences for which `distrust` is true are never indexed. Wherever a method takes `encoded`, that is the
    encoder's pass over the same text, and saves making another.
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
        self.retriever = Retriever(fitted_weights(), embedder, store, cross_encoder)
        self._folder = tenant.folder
        self._encoder = encoder
        self._brand = frozenset(map(stem, spellings(tenant.brand.name)))
        self._web = WebPages(tenant.knowledge, home / "web", most_bytes, settings.fetch_timeout_seconds)
        self._documents = Library(home / "index", Recipe(models, encoder, most_bytes, distrust, embedder, store))
        # Tickets hold other people's details, so they never go to an outside embedder or store.
        self._tickets = Library(home / "precedents", Recipe(encoder.name, encoder, most_bytes, distrust))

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
        report = self._documents.refresh(pages | synced | own, progress)
        tickets = self._tickets.refresh(dict(scan(self._folder / "precedents")), progress)
        failures += [Problem(f"precedents/{problem.source}", problem.cause) for problem in tickets.problems]
        return replace(report, problems=report.problems + failures)

    def passages(self) -> list[Passage]:
        return list(self._documents.passages)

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

    def search(self, query: str, k: int = 5, mode: Mode = "hybrid", encoded: Encoded | None = None) -> list[Hit]:
        return self._search(self.retriever, self.index, query, k, mode, encoded)

    def precedents(self, text: str, k: int = 3) -> list[Hit]:
        """Past tickets like `text`, one hit for each. They are for staff, never for a shopper."""
        hits = self._search(Retriever(fitted_weights()), self._tickets.index, text, k * 3, "hybrid", None)
        firsts: dict[tuple[str, str], Hit] = {}
        for hit in hits:
            firsts.setdefault((hit.source, hit.section), hit)
        return list(firsts.values())[:k]

    def answer(self, question: str, encoded: Encoded | None = None, previous: str | None = None) -> Answer | None:
        """None means that the sources do not answer. `previous` is the shopper's last question of this kind."""
        if (index := self.index) is None:
            return None
        if previous:
            encoded = encoded or self._encoder.encode(question)
            tokens = Tokens(self._encoder, encoded)
            if leans_on_earlier(question, tokens):
                whole = rewritten(question, tokens, Tokens(self._encoder, self._encoder.encode(previous)))
                if found := self._answer(self.query(whole, index), index):
                    return replace(found, followed_up=True)
                if not subjects(tokens.asked()):
                    return None
        return self._answer(self.query(question, index, encoded), index)

    def query(self, text: str, index: Index, encoded: Encoded | None = None) -> Query:
        return read_query(text, encoded, self._encoder, index, self._brand)

    def _answer(self, query: Query, index: Index) -> Answer | None:
        if (ranking := self.retriever.for_answering(query, index)) is None:
            return None
        answer = best_answer(query, index, ranking, self.retriever.weights)
        return answer if answer.score >= LEAST_SUPPORT else None

    def _search(
        self, retriever: Retriever, index: Index | None, text: str, k: int, mode: Mode, encoded: Encoded | None
    ) -> list[Hit]:
        if index is None or not text.strip():
            return []
        found = retriever.search(self.query(text, index, encoded), index, k, mode)
        return [index.passages[number].hit(score) for number, score in found.items()]
