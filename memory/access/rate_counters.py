"""Fixed-window counters that the workers of one host share, with no server to run."""

import sqlite3
import threading
import time
from pathlib import Path
from typing import Any

from memory.engine.disposable import open_disposable

_SETUP = """
    PRAGMA journal_mode=WAL;
    PRAGMA synchronous=NORMAL;
    CREATE TABLE IF NOT EXISTS counters (key TEXT PRIMARY KEY, count INTEGER, expires REAL) WITHOUT ROWID;
"""
_IS_OPEN = "expires > :now AND expires <= :now + 2 * :expiry"  # not if the clock has been set back since
_ADD = f"""
    INSERT INTO counters VALUES (:key, :amount, :now + :expiry) ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN {_IS_OPEN} THEN count ELSE 0 END + :amount,
        expires = CASE WHEN {_IS_OPEN} THEN expires ELSE :now + :expiry END
    RETURNING count
"""
_PRUNE_SECONDS = 60


class FileCounters:
    """They have a file of their own whose commits are not flushed: a count is not worth a wait for the disk."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._in_use = threading.Lock()
        self._prune_at = 0.0

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        now = time.time()
        if time.monotonic() > self._prune_at:
            self._prune_at = time.monotonic() + _PRUNE_SECONDS
            self._value("DELETE FROM counters WHERE expires < :now", now=now)
        return int(self._value(_ADD, key=key, amount=amount, now=now, expiry=expiry))

    def get_expiry(self, key: str) -> float:
        return self._value("SELECT expires FROM counters WHERE key = :key", key=key)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _value(self, statement: str, **values: Any) -> float:
        with self._in_use:
            self._connection = self._connection or open_disposable(self._path, _SETUP, wait_seconds=1)
            try:
                rows = self._connection.execute(statement, values).fetchall()
            except sqlite3.Error:  # opening it again mends a damaged file
                self.close()
                raise
        return float(rows[0][0]) if rows else 0
