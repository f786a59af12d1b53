"""Limits on guesses, codes and uploads. They are stored, so they hold across conversations, workers and restarts."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from memory.tables import attempts


@dataclass(frozen=True)
class Allowance:
    name: str
    most: int
    per: timedelta

    def _buckets(self, subjects: Sequence[str]) -> list[str]:
        return [hashlib.sha256(f"{self.name}:{subject}".encode()).hexdigest() for subject in subjects]

    def remains(self, connection: Connection, subjects: Sequence[str], now: datetime) -> bool:
        recent = attempts.c.bucket.in_(self._buckets(subjects)), attempts.c.expires_at > now
        counts = connection.scalars(select(func.count()).where(*recent).group_by(attempts.c.bucket))
        return max(counts, default=0) < self.most

    def spend(self, connection: Connection, subjects: Sequence[str], now: datetime, times: int = 1) -> bool:
        """Uses that many attempts for every subject, or none if any has run out. The last use may overdraw."""
        connection.execute(delete(attempts).where(attempts.c.expires_at <= now))
        if not self.remains(connection, subjects, now):
            return False
        self.record(connection, subjects, now, times)
        return True

    def record(self, connection: Connection, subjects: Sequence[str], now: datetime, times: int = 1) -> None:
        """Counts attempts whether or not any remain."""
        rows = [{"bucket": bucket, "expires_at": now + self.per} for bucket in self._buckets(subjects)]
        connection.execute(insert(attempts), rows * times)

    def restore(self, connection: Connection, subjects: Sequence[str]) -> None:
        connection.execute(delete(attempts).where(attempts.c.bucket.in_(self._buckets(subjects))))
