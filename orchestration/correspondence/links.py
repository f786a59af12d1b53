"""The link that confirms one proposal. The ledger makes it single-use, and it expires with the proposal."""

from agents.desk import Desk
from security.signing import matches, sign

_SIGNATURE_BYTES = 16


def link_to(desk: Desk, origin: str, action_id: str) -> str:
    return f"{origin.rstrip('/')}/confirm/{desk.tenant.id}/{_token(desk, action_id)}"


def action_named_by(desk: Desk, token: str) -> str | None:
    action_id = token.partition("-")[0]
    return action_id if matches(token, _token(desk, action_id)) else None


def _token(desk: Desk, action_id: str) -> str:
    """The input guard masks it by its shape."""
    signature = sign(desk.secret, f"confirm:{desk.tenant.id}:{action_id}")
    return f"{action_id}-{signature[:_SIGNATURE_BYTES].hex()}"
