"""Keyed hashes of the codes now in an address's inbox, for conversations that did not have them sent.

They lie among the attempts, which are swept once they expire.
"""

import hashlib
from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection, delete, exists, insert, select

from memory.tables import attempts


def add(connection: Connection, address: str, digests: Sequence[str], expires_at: datetime) -> None:
    rows = [{"bucket": _inbox(address) + digest, "expires_at": expires_at} for digest in digests]
    connection.execute(insert(attempts), rows)


def holds(connection: Connection, address: str, digest: str, now: datetime) -> bool:
    live = attempts.c.bucket == _inbox(address) + digest, attempts.c.expires_at > now
    return bool(connection.scalar(select(exists().where(*live))))


def void(connection: Connection, address: str) -> None:
    connection.execute(delete(attempts).where(attempts.c.bucket.startswith(_inbox(address))))


def _inbox(address: str) -> str:
    return f"{hashlib.sha256(f'inbox:{address}'.encode()).hexdigest()}:"
