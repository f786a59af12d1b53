"""Named staff tokens. Only a hash of each is kept."""

import hashlib
import secrets
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal, get_args
from uuid import uuid4

from sqlalchemy import Connection, insert, select, update

from memory.tables import staff_tokens

TeamRole = Literal["viewer", "agent", "manager"]
Role = Literal[TeamRole, "operator"]
"""Each may do all that those before it may."""

_IN_FORCE = staff_tokens.c.revoked_at.is_(None)


@dataclass(frozen=True)
class Member:
    name: str
    role: Role
    tenant: str | None

    def works_for(self, tenant: str) -> bool:
        return self.tenant in (None, tenant)

    def ranks_as(self, role: Role) -> bool:
        return get_args(Role).index(self.role) >= get_args(Role).index(role)


OPERATOR = Member("operator", "operator", None)


def issue(connection: Connection, member: Member) -> tuple[str, str]:
    """The token's id, and the token itself, which cannot be read again."""
    token_id, token = uuid4().hex, f"dh_{secrets.token_urlsafe(32)}"
    row = {"id": token_id, "digest": digest(token), "created_at": datetime.now(UTC)}
    connection.execute(insert(staff_tokens), asdict(member) | row)
    return token_id, token


def holder(connection: Connection, token: str) -> Member | None:
    query = select(*staff_tokens.c["name", "role", "tenant"]).where(staff_tokens.c.digest == digest(token), _IN_FORCE)
    row = connection.execute(query).first()
    return Member(*row) if row else None


def in_force(connection: Connection, tenant: str) -> list[dict[str, Any]]:
    query = select(*staff_tokens.c["id", "name", "role", "created_at"]).order_by(staff_tokens.c.created_at)
    return [dict(row) for row in connection.execute(query.where(staff_tokens.c.tenant == tenant, _IN_FORCE)).mappings()]


def revoke(connection: Connection, tenant: str, token_id: str) -> str | None:
    """The holder's name, or None if no such token is in force."""
    chosen = update(staff_tokens).where(staff_tokens.c.tenant == tenant, staff_tokens.c.id == token_id, _IN_FORCE)
    name: str | None = connection.scalar(chosen.values(revoked_at=datetime.now(UTC)).returning(staff_tokens.c.name))
    return name


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()  # 256 random bits need no salt or stretching
