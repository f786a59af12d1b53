"""Fetches the pages that the operator listed, and keeps the last good copy of each."""

import hashlib
import time
from functools import lru_cache
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

from config.knowledge import KnowledgeSection
from rag.ingestion.fetching import Fetcher, fetching
from rag.ingestion.sources import Problem, Source, Stamp, checksum, replace_file, stamp
from rag.readers.blocks import UnreadableDocument

_SITEMAP_TIMEOUTS = 20  # all of a sitemap's pages get this many times what one does
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/pdf": ".pdf",
    "text/plain": ".txt",
    "text/markdown": ".md",
    "text/csv": ".csv",
    "application/json": ".json",
}


class _ListedPages(BaseModel):
    """What one listed address gave: the file that holds each page, and the cause of each failure."""

    files: dict[str, str] = {}
    problems: dict[str, str] = {}


class _Fetched(BaseModel):
    listings: dict[str, _ListedPages] = {}
    checksums: dict[str, int] = {}


class WebPages:
    def __init__(self, listed: KnowledgeSection, folder: Path, most_bytes: int, seconds: float) -> None:
        self._is_sitemap = dict.fromkeys(map(str, listed.urls), False) | dict.fromkeys(map(str, listed.sitemaps), True)
        self._folder = folder
        self._record = folder / "fetched.json"
        self._most_bytes = most_bytes
        self._seconds = seconds
        self._known: tuple[Stamp, _Fetched] = ((0, 0, 0), _Fetched())

    def sources(self, fetch_again: bool) -> tuple[dict[str, Source], list[Problem]]:
        if not self._is_sitemap:
            return {}, []
        if fetch_again or not all(map(self._is_whole, self._is_sitemap)):
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder / ".lock"):
                self._fetch(fetch_again)
        listings = [listing for address, listing in self._listings().items() if address in self._is_sitemap]
        paths = {url: self._folder / file for listing in listings for url, file in listing.files.items()}
        problems = [Problem(url, cause) for listing in listings for url, cause in listing.problems.items()]
        return {url: Source(str(path), stamp(path), url) for url, path in paths.items()}, problems

    def _is_whole(self, address: str) -> bool:
        listing = self._listings().get(address)
        return listing is not None and all(map(self._is_intact, listing.files.values()))

    def _is_intact(self, file: str) -> bool:
        path = self._folder / file
        found = _checksum(path, stamp(path))
        return found == self._known[1].checksums.get(file, found or None)  # an older record has none

    def _listings(self) -> dict[str, _ListedPages]:
        if (now := stamp(self._record)) != self._known[0]:
            try:
                self._known = (now, _Fetched.model_validate_json(self._record.read_bytes()))
            except (FileNotFoundError, ValidationError):
                self._known = (now, _Fetched())
        return self._known[1].listings

    def _fetch(self, again: bool) -> None:
        earlier = self._listings()
        with fetching(self._most_bytes, self._seconds) as fetcher:
            listings = {
                address: self._listing(fetcher, address, earlier.get(address, _ListedPages()))
                if again or not self._is_whole(address)
                else earlier[address]
                for address in self._is_sitemap
            }
        kept = {file: checksum([self._folder / file]) for each in listings.values() for file in each.files.values()}
        replace_file(self._record, _Fetched(listings=listings, checksums=kept).model_dump_json().encode())
        for path in self._folder.glob("[!.]*"):
            if path.name not in kept and path != self._record:
                path.unlink()

    def _listing(self, fetcher: Fetcher, address: str, earlier: _ListedPages) -> _ListedPages:
        listing, last_good = _ListedPages(), {url: file for url, file in earlier.files.items() if self._is_intact(file)}
        try:
            urls = fetcher.sitemap_pages(address) if self._is_sitemap[address] else [address]
        except UnreadableDocument as error:
            return _ListedPages(files=last_good, problems={address: str(error)})
        deadline = time.monotonic() + self._seconds * _SITEMAP_TIMEOUTS
        for url in urls:
            try:
                if time.monotonic() > deadline:
                    raise UnreadableDocument(
                        "the pages before it used up the sitemap's time; raise FETCH_TIMEOUT_SECONDS"
                    )
                listing.files[url] = self._save(fetcher, url)
            except UnreadableDocument as error:
                listing.problems[url] = str(error)
                if url in last_good:
                    listing.files[url] = last_good[url]
        return listing

    def _save(self, fetcher: Fetcher, url: str) -> str:
        media_type, content = fetcher.download(url)
        if media_type not in _SUFFIXES:
            raise UnreadableDocument(f"it is not a page or document but {media_type or 'of no stated type'}")
        name = hashlib.sha256(url.encode()).hexdigest()[:24] + _SUFFIXES[media_type]
        replace_file(self._folder / name, content)
        return name


@lru_cache(10_000)
def _checksum(path: Path, _as_of: Stamp) -> int:
    return checksum([path])
