"""Sentence vectors, kept on disk by their content so that no text is embedded twice."""

import hashlib
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np
import structlog

from llm.encoder import Encoder, Vectors
from memory.engine.disposable import open_disposable

log = structlog.get_logger()

_SETUP = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL)"


class Embeddings:
    """Safe across threads and processes: each call has its own connection."""

    def __init__(self, encoder: Encoder, folder: Path) -> None:
        self._encoder = encoder
        self._path = folder / "product-vectors.sqlite"

    def of(self, texts: Sequence[str]) -> Vectors:
        """One row for each text."""
        vector_of = cache(lambda text: self._encoder.encode(text).vector.tobytes())
        try:
            vectors = self._kept(texts, vector_of)
        except (sqlite3.Error, OSError) as error:
            log.warning("cache_unusable", file=str(self._path), error=str(error))
            vectors = {text: vector_of(text) for text in texts}
        return np.array([np.frombuffer(vectors[text], np.float32) for text in texts], np.float32)

    def _kept(self, texts: Sequence[str], vector_of: Callable[[str], bytes]) -> dict[str, bytes]:
        keys = {text: hashlib.sha256(f"{self._encoder.name}\n{text}".encode()).digest() for text in texts}
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with closing(open_disposable(self._path, _SETUP, wait_seconds=30)) as store, store:
            lookup = "SELECT vector FROM vectors WHERE key = ?"
            known = {text: row[0] for text, key in keys.items() for row in store.execute(lookup, (key,))}
            fresh = {text: vector_of(text) for text in keys if text not in known}
            store.execute("BEGIN")
            store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", [(keys[t], v) for t, v in fresh.items()])
        return known | fresh
