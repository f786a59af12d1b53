"""Who may call what: tenants, origins, rates and staff tokens."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sqlalchemy import Connection

from agents.desk import Desk
from agents.replies.voice import Voice
from gateway import sessions
from gateway.errors import ApiError
from gateway.service import Service
from gateway.web.clients import client_of
from gateway.web.edge import foreign_origin
from memory.access import staff_tokens
from memory.access.staff_tokens import OPERATOR, Member, Role
from memory.chats import conversations
from memory.chats.conversation_state import Conversation
from orchestration.runner import UnknownConversation

P = ParamSpec("P")
T = TypeVar("T")


def service_of(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def desk_of(request: Request, tenant_id: str) -> Desk:
    if desk := service_of(request).desks.get(tenant_id):
        return desk
    if tenant_id in service_of(request).tenants.broken:
        message = "This tenant could not be opened. Its operator can run `deskhand check` to see why."
        raise ApiError(503, "tenant_unavailable", message, {"Retry-After": "30"})
    raise ApiError(404, "unknown_tenant", "There is no tenant with that id.")


def shop_desk(request: Request, tenant_id: str) -> Desk:
    """The tenant's desk, for a shopper's request."""
    desk, origin = desk_of(request, tenant_id), request.headers.get("origin", "").lower()
    own = origin.startswith(("http://", "https://")) and origin.partition("://")[2] == urlsplit(str(request.url)).netloc
    if origin and not own and origin not in desk.tenant.allowed_origins:
        raise foreign_origin()
    return desk


def address_of(request: Request) -> str:
    return client_of(request, bool(service_of(request).settings.trusted_proxies))


async def counted_desk(request: Request, tenant_id: str, session_id: str | None = None) -> Desk:
    """The same, for a request that counts as a message against the rate limits."""
    service, desk = service_of(request), shop_desk(request, tenant_id)
    await service.rates.spend(address_of(request), desk.tenant, session_id)
    return desk


async def authenticate(service: Service, token: str) -> Member | None:
    """Whose token it is. The operator's opens every tenant."""
    if await service.is_operator(token):
        return OPERATOR
    return await service.database.read(staff_tokens.holder, token)


def unauthorized(token: str) -> ApiError:
    return ApiError(401, "unauthorized", f"Send {token} as `Authorization: Bearer`.", {"WWW-Authenticate": "Bearer"})


def require_role(member: Member, role: Role) -> None:
    if not member.ranks_as(role):
        raise ApiError(403, "role_too_low", f"This needs the role `{role}`, and yours is `{member.role}`.")


@dataclass(frozen=True)
class Staff:
    name: str
    desk: Desk
    service: Service
    sees_keys: bool = False

    def session_id(self, conversation_id: str) -> str:
        """The operator's scripts match it to a shopper's. Anyone else could use that one to pose as the shopper."""
        return sessions.issue(self.desk, conversation_id) if self.sees_keys else conversation_id

    @property
    def voice(self) -> Voice:
        return Voice(self.desk.tenant)

    async def read(self, work: Callable[Concatenate[Connection, str, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """This and `write` give `work` the id of the tenant that they were admitted to, ahead of `args`."""
        return await self.desk.database.read(work, self.desk.tenant.id, *args, **kwargs)

    async def write(
        self, work: Callable[Concatenate[Connection, str, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self.desk.database.write(work, self.desk.tenant.id, *args, **kwargs)

    async def conversation(self, conversation_id: str) -> Conversation:
        """Raises unless it is their tenant's."""
        if found := await self.read(conversations.load, conversation_id):
            return found
        raise UnknownConversation


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _member(request: Request, bearer: Bearer) -> Member:
    if bearer and (member := await authenticate(service_of(request), bearer.credentials)):
        return member
    raise unauthorized("a staff token")


AnyMember = Annotated[Member, Depends(_member)]


def _at_least(role: Role) -> Callable[..., Awaitable[Staff]]:
    async def admit(request: Request, tenant_id: str, member: AnyMember) -> Staff:
        if not member.works_for(tenant_id):
            raise ApiError(403, "other_tenant", "This token is for another tenant.")
        require_role(member, role)
        return Staff(member.name, desk_of(request, tenant_id), service_of(request), sees_keys=member == OPERATOR)

    return admit


Viewer = Annotated[Staff, Depends(_at_least("viewer"))]
Agent = Annotated[Staff, Depends(_at_least("agent"))]
Manager = Annotated[Staff, Depends(_at_least("manager"))]
Operator = Annotated[Staff, Depends(_at_least("operator"))]
