"""Staff routes: finding conversations, and the figures over them."""

from typing import Annotated, Any

from fastapi import APIRouter, Query

from gateway.chat import Id
from gateway.reports.insights import Insights, insights_of
from gateway.reports.summarising import catch_up
from gateway.routes.shapes import Limit, Serial, page_of
from gateway.web.access import Viewer
from memory.chats import conversations
from memory.reporting import summaries
from memory.reporting.summaries import Ending

router = APIRouter(prefix="/admin/{tenant_id}", tags=["reports"])


@router.get("/conversations")
async def find_conversations(
    staff: Viewer,
    q: Id = "",
    intent: Id | None = None,
    ending: Ending | None = None,
    confirmed: bool | None = None,
    cursor: Serial = 0,
    limit: Limit = 50,
) -> dict[str, Any]:
    """The latest to begin, first. `q` matches whole words of the shopper's messages, email and order numbers.

    `confirmed` parts the resolved ones into confirmed and assumed.
    """
    await catch_up(staff.desk.database, staff.service.desks)
    equal = {"intent": intent, "ending": ending or (None if confirmed is None else "resolved"), "confirmed": confirmed}
    rows = await staff.read(summaries.search, q, cursor, limit + 1, **equal)
    channels = await staff.desk.database.read(conversations.channels_of, [row["conversation_id"] for row in rows])
    for row in rows:
        row |= {"session_id": staff.session_id(row["conversation_id"]), "channel": channels.get(row["conversation_id"])}
    return page_of(rows, limit)


@router.get("/insights")
async def insights(staff: Viewer, days: Annotated[int, Query(ge=1, le=366)] = 30) -> Insights:
    """Figures for each of the tenant's last days, and for them all."""
    await catch_up(staff.desk.database, staff.service.desks)
    return await insights_of(staff.desk, days)
