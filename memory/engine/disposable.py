"""SQLite files whose contents can be made again."""

import sqlite3
from pathlib import Path

import structlog

log = structlog.get_logger()


def open_disposable(path: Path, setup: str, wait_seconds: float) -> sqlite3.Connection:
    """A damaged file gives way to an empty one. Each statement commits by itself unless a transaction is begun."""
    try:
        return _open(path, setup, wait_seconds)
    except sqlite3.OperationalError:  # busy, full or read-only, which a new file would not mend
        raise
    except sqlite3.DatabaseError as error:
        log.warning("cache_damaged", file=str(path), error=str(error))
        for suffix in ("-wal", "-shm", "-journal", ""):
            path.with_name(path.name + suffix).unlink(missing_ok=True)
        return _open(path, setup, wait_seconds)


def _open(path: Path, setup: str, wait_seconds: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=wait_seconds, isolation_level=None, check_same_thread=False)
    try:
        if (verdict := connection.execute("PRAGMA quick_check(1)").fetchall()[0][0]) != "ok":
            raise sqlite3.DatabaseError(verdict)
        connection.executescript(setup)
    except sqlite3.Error:
        connection.close()
        raise
    return connection
