"""Keeps an index up to date with its files, in step with other processes that share its folder."""

import hashlib
import shutil
import threading
import time
import uuid
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import structlog
from filelock import FileLock

from llm.embedders import Embedder, EmbeddingFailed
from llm.encoder import Encoder
from rag.ingestion.indexing import IndexWriter, Progress, passage_key
from rag.ingestion.sources import Manifest, Problem, Source, SourceEntry, Stamp, checksum, replace_file, scan, stamp
from rag.ingestion.splitting import Distrust, split
from rag.passages import Passage
from rag.readers.blocks import UnreadableDocument
from rag.readers.files import read_file
from rag.search.index import Index, stored_keys
from rag.stores.base import StoreFailed, VectorStore

_FORMAT = 10  # raise it when reading, splitting, the glossaries or the stored files change, and every index is rebuilt
_RETRY_SECONDS = 30
_GONE: Stamp = (0, 0, 0)

log = structlog.get_logger()


@dataclass(frozen=True)
class IngestReport:
    """A file with a problem is in no other list. If it was once readable, that text still serves."""

    passages: int
    indexed: list[str] = field(default_factory=list)
    unchanged: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Recipe:
    """How files become an index. `name` identifies the models and the store, and `language` is the brand's."""

    name: str
    encoder: Encoder
    most_bytes: int
    distrust: Distrust
    language: str
    embedder: Embedder | None = None
    store: VectorStore | None = None


@dataclass(frozen=True)
class _Failure:
    """An update that is not worth trying again, with the same files, before `until`."""

    sources: Mapping[str, Source]
    problem: Problem
    until: float


class Library:
    """`index` is replaced whole, so a search that takes it once never sees two versions."""

    def __init__(self, folder: Path, recipe: Recipe) -> None:
        self.index: Index | None = None
        self._folder = folder
        self._recipe = recipe
        self._signature = _digest(repr((_FORMAT, recipe.name, recipe.language)))
        self._manifest = Manifest()
        self._manifest_file = folder / "manifest.json"
        self._seen = _GONE
        self._opened: dict[str, Stamp] = {}
        self._failure: _Failure | None = None
        self._threads = threading.Lock()
        self._processes = FileLock(folder / "lock")
        self._adopt()

    @property
    def version(self) -> str:
        return self._manifest.version

    @property
    def passages(self) -> list[Passage]:
        return index.passages if (index := self.index) else []

    def refresh(self, sources: Mapping[str, Source], progress: Progress) -> IngestReport:
        with self._threads:
            self._drop_if_altered()
            self._adopt()
            if self._is_current(sources):
                return self._report(self._manifest)
            if (failure := self._failure) and failure.sources == sources and time.monotonic() < failure.until:
                return self._report(self._manifest, failure.problem)
            self._folder.mkdir(parents=True, exist_ok=True)
            with self._processes:
                self._adopt()
                before = self._manifest
                try:
                    if not self._is_current(sources):
                        self._update(sources, progress)
                except (EmbeddingFailed, StoreFailed, OSError) as error:
                    problem = Problem("index", f"it could not be updated: {error}")
                    self._failure = _Failure(sources, problem, time.monotonic() + _RETRY_SECONDS)
                    return self._report(before, problem)
                return self._report(before)

    def _is_current(self, sources: Mapping[str, Source]) -> bool:
        entries = self._manifest.entries
        return entries.keys() == sources.keys() and all(entries[name].stamp == sources[name].stamp for name in entries)

    def _adopt(self) -> None:
        """Opens the stored index if it is newer than ours. One that is damaged, or made otherwise, is passed over."""
        if stamp(self._manifest_file) == self._seen:
            return
        with self._processes:
            self._seen = stamp(self._manifest_file)
            manifest = Manifest.read(self._manifest_file)
            if manifest.recipe != self._signature:
                return
            if manifest.folder != self._manifest.folder:
                files = self._files_in(manifest.folder)
                if checksum(files) != manifest.checksum:
                    log.warning("index_damaged", folder=str(self._folder))
                    return
                self.index, self._opened = Index(self._folder / manifest.folder) if manifest.folder else None, files
            self._manifest = manifest

    def _drop_if_altered(self) -> None:
        """Mapped files outlive their removal, but not being written over."""
        if any(stamp(path) not in (opened, _GONE) for path, opened in self._opened.items()):
            self.index, self._manifest, self._opened, self._seen = None, Manifest(), {}, _GONE

    def _files_in(self, folder: str | None) -> dict[str, Stamp]:
        return {file.path: file.stamp for _, file in scan(self._folder / folder)} if folder else {}

    def _update(self, sources: Mapping[str, Source], progress: Progress) -> None:
        held = defaultdict(list)
        for passage in self.passages:
            held[passage.source].append(passage)
        entries = {}
        passages: list[Passage] = []
        for name in sorted(sources):
            entries[name], read = self._read(name, sources[name])
            passages += read or held[name]

        version = _digest(self._signature, *map(repr, passages))
        folder, index = self._manifest.folder, self.index
        if version != self.version or not folder or self._files_in(folder) != self._opened:
            folder = uuid.uuid4().hex if passages else None
            index = self._build(self._folder / folder, passages, progress) if folder else None
        files = self._files_in(folder)
        manifest = Manifest(
            recipe=self._signature, version=version, folder=folder, checksum=checksum(files), entries=entries
        )
        replace_file(self._manifest_file, manifest.model_dump_json().encode())
        self.index, self._manifest, self._seen = index, manifest, stamp(self._manifest_file)
        self._opened = files
        self._sweep()

    def _read(self, name: str, source: Source) -> tuple[SourceEntry, list[Passage]]:
        """Gives no passages if those in the index should stay."""
        known = self._manifest.entries.get(name)
        if known and known.stamp == source.stamp:
            return known, []
        try:
            articles = read_file(Path(source.path), self._recipe.most_bytes, source.url)
            if not (passages := split(name, articles, self._recipe.distrust, self._recipe.language)):
                raise UnreadableDocument("it is empty, with no text to answer from")
        except UnreadableDocument as error:
            return SourceEntry(stamp=source.stamp, digest=known.digest if known else None, problem=str(error)), []
        return SourceEntry(stamp=source.stamp, digest=_digest(*map(repr, passages))), passages

    def _build(self, folder: Path, passages: list[Passage], progress: Progress) -> Index:
        recipe = self._recipe
        keys = [passage_key(passage, self._signature) for passage in passages]
        try:
            IndexWriter(recipe.encoder, recipe.embedder, self.index).write(folder, passages, keys, progress)
            index = Index(folder)
            new = {key: number for key, number in index.numbers.items() if not self._holds(key)}
            if recipe.store and new:
                recipe.store.put(list(new), index.vectors[list(new.values())])
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return index

    def _holds(self, key: str) -> bool:
        return self.index is not None and key in self.index.numbers

    def _sweep(self) -> None:
        """Removes earlier versions, and their vectors from the store. What fails is tried after the next update."""
        for folder in self._folder.iterdir():
            if folder.is_dir() and folder.name != self._manifest.folder:
                if self._recipe.store:
                    self._recipe.store.delete([key for key in stored_keys(folder) if not self._holds(key)])
                shutil.rmtree(folder, ignore_errors=True)

    def _report(self, before: Manifest, *problems: Problem) -> IngestReport:
        entries = self._manifest.entries
        report = IngestReport(len(self.passages), removed=sorted(before.entries.keys() - entries.keys()))
        for name, entry in entries.items():
            if entry.problem:
                report.problems.append(Problem(name, entry.problem))
            elif name in before.entries and before.entries[name].digest == entry.digest:
                report.unchanged.append(name)
            else:
                report.indexed.append(name)
        report.problems.extend(problems)
        return report


def _digest(*texts: str) -> str:
    return hashlib.sha256("".join(texts).encode()).hexdigest()[:16]
