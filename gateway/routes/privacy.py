"""Staff routes: a customer's right to see what is stored about them, and to have it erased."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, StringConstraints

from gateway.web.access import Manager
from memory import audit, personal_data
from orchestration.privacy import erase_customer

router = APIRouter(prefix="/admin/{tenant_id}/privacy", tags=["privacy"])


class Customer(BaseModel):
    """In the body, since proxies log addresses."""

    email: Annotated[
        str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=254, pattern=r"^\s*[^@\s]+@[^@\s]+\s*$")
    ]


@router.post("/export")
async def export(body: Customer, staff: Manager) -> dict[str, Any]:
    """Everything stored about a customer. A conversation that is not `proved` is a guest's who gave the address."""
    database, tenant = staff.desk.database, staff.desk.tenant.id
    await database.write(audit.record, tenant, None, staff.name, "customer_exported")
    return await database.read(personal_data.export, tenant, body.email)


@router.post("/erase")
async def erase(body: Customer, staff: Manager) -> dict[str, int]:
    """Deletes a customer's conversations, uploads and traces, and strips the ledger to the money record."""
    deleted = await erase_customer(staff.desk, body.email)
    await staff.desk.database.write(
        audit.record, staff.desk.tenant.id, None, staff.name, "customer_erased", count=deleted
    )
    return {"deleted": deleted}
