"""Staff routes: mail and alerts that have not gone out."""

from fastapi import APIRouter

from gateway.routes.shapes import Items
from gateway.web.access import Viewer
from memory.messaging import outbox

router = APIRouter(prefix="/admin/{tenant_id}", tags=["staff"])


@router.get("/deliveries")
async def deliveries(staff: Viewer) -> Items:
    """Mail and alerts that are waiting or have failed, newest first, each with its last error."""
    return {"items": await staff.desk.database.read(outbox.unsent, staff.desk.tenant.id)}
