"""What staff write for each other. It is kept apart from the messages, which shoppers and models read."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from memory.tables import notes


def add(connection: Connection, conversation_id: str, note_id: str, author: str, text: str) -> bool:
    """False for a repeat."""
    key = {"conversation_id": conversation_id, "id": note_id}
    if connection.scalar(select(notes.c.id).filter_by(**key)):
        return False
    connection.execute(insert(notes), key | {"author": author, "text": text, "created_at": datetime.now(UTC)})
    return True


def of_conversation(connection: Connection, conversation_id: str) -> list[dict[str, Any]]:
    query = select(*notes.c["id", "author", "text", "created_at"]).filter_by(conversation_id=conversation_id)
    return [dict(row) for row in connection.execute(query.order_by(notes.c.created_at)).mappings()]
