"""Parameters and responses that several staff routes share."""

from typing import Annotated, Any

from fastapi import Query
from pydantic import AfterValidator, StringConstraints

from gateway import sessions
from gateway.chat import MAX_MESSAGE_CHARACTERS, Id

ConversationId = Annotated[Id, AfterValidator(sessions.without_key)]
"""Staff may name a conversation by its id, or by the shopper's whole session id."""
Items = dict[str, list[dict[str, Any]]]
Limit = Annotated[int, Query(ge=1, le=500)]
StaffText = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE_CHARACTERS, pattern=r"^[^\x00]*$"),
]
