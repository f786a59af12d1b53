"""Files that shoppers upload. Each belongs to one conversation."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, insert, select

from memory.tables import attachments

FEATURELESS = "featureless:"
"""Starts the digest of a photo that is too plain or too small to show anything, so that this travels with a claim."""


@dataclass(frozen=True)
class Attachment:
    id: str
    conversation_id: str
    media_type: str
    digest: str
    """Of a photo's pixels, so that saving it again with other metadata does not make it new."""
    text: str

    @property
    def is_photo(self) -> bool:
        return self.media_type.startswith("image/")


def shows_something(digest: str) -> bool:
    return not digest.startswith(FEATURELESS)


def add(connection: Connection, attachment: Attachment, content: bytes) -> None:
    connection.execute(insert(attachments), asdict(attachment) | {"content": content, "created_at": datetime.now(UTC)})


def of_conversation(connection: Connection, conversation_id: str) -> Sequence[Attachment]:
    query = select(*attachments.c["id", "conversation_id", "media_type", "digest", "text"])
    return [Attachment(*row) for row in connection.execute(query.filter_by(conversation_id=conversation_id))]


def content_of(connection: Connection, conversation_id: str, attachment_id: str) -> tuple[str, bytes] | None:
    query = select(*attachments.c["media_type", "content"]).filter_by(id=attachment_id, conversation_id=conversation_id)
    row = connection.execute(query).first()
    return (row.media_type, row.content) if row else None
