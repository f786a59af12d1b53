"""Staff routes: a customer's right to see what is stored about them, and to have it erased."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, StringConstraints

from gateway.teaching import teacher
from gateway.teaching.details import lessons_about
from gateway.teaching.shopper import Shopper
from gateway.web.access import Manager, Staff
from memory.casework import audit
from memory.chats.conversation_state import Identity
from memory.privacy import personal_data
from orchestration.privacy import erase_customer, kept_of

router = APIRouter(prefix="/admin/{tenant_id}/privacy", tags=["privacy"])


class Customer(BaseModel):
    """In the body, since proxies log addresses."""

    email: Annotated[
        str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=254, pattern=r"^\s*[^@\s]+@[^@\s]+\s*$")
    ]


class Export(Customer):
    include_unproved: bool = False


@router.post("/export")
async def export(body: Export, staff: Manager) -> dict[str, Any]:
    """Everything stored about a customer. A conversation that is not `proved` only named them: it may be anyone's."""
    await staff.write(audit.record, None, staff.name, "customer_exported")
    return await staff.read(personal_data.export, body.email, body.include_unproved)


@router.post("/erase")
async def erase(body: Customer, staff: Manager) -> dict[str, Any]:
    """Deletes a customer's conversations, uploads and traces, strips the ledger, and says what is kept."""
    lessons = await _lessons_about(staff, body.email)  # first, since the conversations tell which they are
    deleted = await erase_customer(staff.desk, body.email)
    await staff.write(audit.record, None, staff.name, "customer_erased", count=deleted)
    return {"deleted": deleted, "kept": await kept_of(staff.desk, body.email) | {"lessons": lessons}}


async def _lessons_about(staff: Staff, email: str) -> list[str]:
    desk = staff.desk
    if not (await teacher.current(desk)).lessons:
        return []
    shopper = await staff.read(Shopper.of, await staff.read(personal_data.conversations_of, email))
    shopper.identity = Identity(customer=email)
    await shopper.look_up(desk)
    return await staff.service.shared.upkeep.run(lessons_about, shopper, desk)
