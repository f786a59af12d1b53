"""What staff have taught: the answer to a question, or the request that a message makes."""

import hashlib
import re
from dataclasses import dataclass, field
from datetime import UTC, datetime
from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select

from memory.engine import signals
from memory.tables import lessons


def wording_of(text: str) -> str:
    """A digest that is the same whatever the letter case, spacing and punctuation."""
    words = re.findall(r"\w+", text.casefold()) or [text]
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Lesson:
    """It has an `answer` or an `intent`. It belongs to the brand, and holds no shopper's details."""

    tenant: str
    question: str
    answer: str | None
    intent: str | None
    taught_by: str
    corrected: list[str] = field(default_factory=list)
    """The wordings of the messages that it corrected, which its question may no longer be."""
    id: str = field(default_factory=lambda: uuid4().hex)
    updated_at: datetime = field(default_factory=lambda: datetime.now(UTC))

    @property
    def wordings(self) -> set[str]:
        return {wording_of(self.question), *self.corrected}


def put(connection: Connection, lesson: Lesson) -> None:
    remove(connection, lesson.tenant, lesson.id)
    connection.execute(insert(lessons), vars(lesson))


def remove(connection: Connection, tenant: str, lesson_id: str) -> bool:
    signals.send(connection, tenant, "lessons")
    return bool(connection.execute(delete(lessons).filter_by(tenant=tenant, id=lesson_id)).rowcount)


def of_tenant(connection: Connection, tenant: str) -> list[Lesson]:
    """The last taught comes first."""
    query = select(lessons).filter_by(tenant=tenant).order_by(lessons.c.updated_at.desc(), lessons.c.id)
    return [Lesson(**row) for row in connection.execute(query).mappings()]
