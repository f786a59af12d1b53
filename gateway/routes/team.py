"""Staff routes: who is signed in, and the tokens that the operator gives out."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, StringConstraints
from sqlalchemy import Connection

from config.intents import Intent
from config.tenant import Tenant
from gateway.chat import Id
from gateway.errors import ApiError, or_404
from gateway.routes.shapes import Items
from gateway.web.access import AnyMember, Operator, service_of
from memory.access import staff_tokens
from memory.access.staff_tokens import OPERATOR, Member, TeamRole
from memory.casework import audit

router = APIRouter(prefix="/admin", tags=["team"])


class NewToken(BaseModel):
    name: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80, pattern=r"^[^\x00-\x1f]*$")
    ]
    role: TeamRole = "agent"


class IssuedToken(NewToken):
    id: str
    token: str


@router.get("/me")
async def me(member: AnyMember, request: Request) -> dict[str, Any]:
    """The token's holder, the tenants that it opens, and any chat model that is failing in this worker."""
    tenants = [_described(desk.tenant) for name, desk in service_of(request).desks.items() if member.works_for(name)]
    failing = [f"{model} {cause}" for model, cause in service_of(request).shared.model.failures.items()]
    return {"name": member.name, "role": member.role, "tenants": tenants, "failing_models": failing}


@router.get("/{tenant_id}/tokens")
async def tokens(staff: Operator) -> Items:
    return {"items": await staff.read(staff_tokens.in_force)}


@router.post("/{tenant_id}/tokens", status_code=201)
async def issue(body: NewToken, staff: Operator) -> IssuedToken:
    """This reply is the only time that the token is shown."""

    def transact(connection: Connection, tenant: str) -> IssuedToken:
        names = [OPERATOR.name, *(token["name"] for token in staff_tokens.in_force(connection, tenant))]
        if body.name.casefold() in map(str.casefold, names):
            raise ApiError(409, "name_taken", "Decisions are recorded by name, so each token needs its own.")
        token_id, token = staff_tokens.issue(connection, Member(body.name, body.role, tenant))
        audit.record(connection, tenant, None, staff.name, "token_issued", name=body.name, role=body.role)
        return IssuedToken(id=token_id, token=token, name=body.name, role=body.role)

    return await staff.write(transact)


@router.delete("/{tenant_id}/tokens/{token_id}")
async def revoke(token_id: Id, staff: Operator) -> dict[str, str]:
    """Takes effect at once, on every worker."""

    def transact(connection: Connection, tenant: str) -> None:
        name = or_404(staff_tokens.revoke(connection, tenant, token_id), "token")
        audit.record(connection, tenant, None, staff.name, "token_revoked", name=name)

    await staff.write(transact)
    return {"status": "revoked"}


def _described(tenant: Tenant) -> dict[str, Any]:
    return {
        "id": tenant.id,
        "name": tenant.brand.name,
        "locale": tenant.brand.locale.replace("_", "-"),
        "currency": tenant.currency,
        "tools_mode": tenant.tools.mode,
        "intents": list(dict.fromkeys([*Intent, *tenant.examples])),
    }
