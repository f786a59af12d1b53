"""An action as staff read it."""

from typing import Any

from agents.replies.wording import in_brief, unpaid_bonus, what_for_staff, why
from gateway.web.access import Staff
from memory.casework.ledger import Action, Status
from security.evidence import CaseState
from tools.actions.base import Lowerable
from tools.actions.kinds import WRITES
from tools.decisions import can_release

_AS_STORED = (
    "id",
    "status",
    "reason",
    "note",
    "summary",
    "customer",
    "decided_by",
    "by_staff",
    "flagged",
    "created_at",
)


def described(staff: Staff, action: Action) -> dict[str, Any]:
    voice, kind = staff.voice, WRITES[action.kind]
    doubts = action.details.get("doubts", []) if action.status is Status.WAITING else []
    reasons = [f"action_{action.status}"] if action.in_doubt else [action.reason, *doubts]
    return {name: getattr(action, name) for name in _AS_STORED} | {
        "session_id": staff.session_id(action.conversation_id),
        **in_brief(action),
        **{name: action.details.get(name) for name in ("bonus", "fee", "worth")},
        **({"bonus": None} if unpaid_bonus(action) else {}),
        "exceptions": action.details.get("exceptions", []),
        "in_credit": kind.proves == CaseState.CREDITED,
        "description": voice.word(what_for_staff(action, staff.desk.tenant)),
        "why": "; ".join(why(voice, reason) for reason in reasons),
        "lowerable": issubclass(kind, Lowerable),
        "releasable": can_release(action),
    }
