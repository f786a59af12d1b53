"""Scenario runs that staff start from the console."""

from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, RowMapping, insert, select, update

from memory.tables import evaluation_runs as runs

_SILENCE = timedelta(minutes=15)  # a run that has reported nothing for this long lost its worker
_LISTED = 20


def start(connection: Connection, tenant: str, suite: str, total: int, started_by: str) -> str | None:
    """The new run's id, or None if the tenant has one going."""
    if any(run["status"] == "running" for run in latest(connection, tenant)):
        return None
    run_id, now = uuid4().hex, datetime.now(UTC)
    row = {"id": run_id, "tenant": tenant, "suite": suite, "total": total, "started_by": started_by}
    progress = {"status": "running", "played": 0, "passed": 0, "cases": [], "created_at": now, "updated_at": now}
    connection.execute(insert(runs), row | progress)
    return run_id


def report(
    connection: Connection, run_id: str, status: str, cases: list[dict[str, Any]], error: str | None = None
) -> None:
    counts = {"played": len(cases), "passed": sum(case["passed"] for case in cases)}
    changes = {"status": status, "cases": cases, "error": error, "updated_at": datetime.now(UTC)}
    connection.execute(update(runs).where(runs.c.id == run_id), changes | counts)


def latest(connection: Connection, tenant: str) -> list[dict[str, Any]]:
    """Without their cases."""
    query = select(*(column for column in runs.c if column is not runs.c.cases)).where(runs.c.tenant == tenant)
    return list(map(_shown, connection.execute(query.order_by(runs.c.created_at.desc()).limit(_LISTED)).mappings()))


def get(connection: Connection, tenant: str, run_id: str) -> dict[str, Any] | None:
    row = connection.execute(select(runs).where(runs.c.tenant == tenant, runs.c.id == run_id)).mappings().first()
    return _shown(row) if row else None


def _shown(row: RowMapping) -> dict[str, Any]:
    lost = row["status"] == "running" and datetime.now(UTC) - row["updated_at"] > _SILENCE
    return dict(row) | ({"status": "interrupted"} if lost else {})
