"""Parameters and responses that several staff routes share."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from fastapi import Query
from pydantic import AfterValidator, StringConstraints

from gateway import sessions
from gateway.chat import MAX_MESSAGE_CHARACTERS, Id

ConversationId = Annotated[Id, AfterValidator(sessions.without_key)]
"""Staff may name a conversation by its id, or by the shopper's whole session id."""
Items = dict[str, list[dict[str, Any]]]
Serial = Annotated[int, Query(ge=0, lt=2**63)]
Limit = Annotated[int, Query(ge=1, le=500)]
StaffText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE_CHARACTERS, pattern=r"^[^\x00]*$"),
]


def page_of(rows: Sequence[Mapping[Any, Any]], limit: int) -> dict[str, Any]:
    """Give it one row more than `limit`, if there is one. The next page begins after the last row's `id`."""
    return {"items": rows[:limit], "next_cursor": str(rows[limit - 1]["id"]) if rows[limit:] else None}
