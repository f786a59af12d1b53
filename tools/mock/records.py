"""Where the mock providers keep a tenant's records."""

import asyncio
import hashlib
import json
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from config.tenant import Tenant
from memory.engine.database import Database
from memory.tables import mock_records
from tools.commerce import Charge, Order, Payment, Product, Refund, Subscription, Units, number_key
from tools.mock.seed import STORE_FILE, Seed, load_seed
from tools.mock.shopify_export import csv_files
from tools.providers import Refused

Stored = Product | Order | Charge | Subscription
R = TypeVar("R", bound=Stored)

_SEEDED = "Seeded"
_REQUEST = "Request"
_BY = {
    column: select(mock_records.c.body).where(
        mock_records.c.tenant == bindparam("tenant"),
        mock_records.c.kind == bindparam("kind"),
        mock_records.c[column] == bindparam("value"),
    )
    for column in ("id", "email", "number_key", "tenant")
}


class MockRecords:
    def __init__(self, database: Database, tenant_id: str) -> None:
        self._database = database
        self._tenant = tenant_id

    @classmethod
    async def seeded(cls, database: Database, tenant: Tenant) -> "MockRecords":
        """Reads the tenant's store files the first time, and again only when they have changed."""
        records = cls(database, tenant.id)
        version = await asyncio.to_thread(version_of, tenant.folder)
        if not await database.read(records._bodies, _SEEDED, "id", version):
            await records.seed(await asyncio.to_thread(load_seed, tenant, datetime.now(UTC)), version)
        return records

    async def seed(self, seed: Seed, version: str = "") -> None:
        """Replaces the catalogue. An order, charge or subscription is loaded once, so what was done to it stands."""
        mine = mock_records.c.tenant == self._tenant

        def fill(connection: Connection) -> None:
            connection.execute(delete(mock_records).where(mine, mock_records.c.kind.in_([Product.__name__, _SEEDED])))
            present = {tuple(row) for row in connection.execute(select(*mock_records.c["kind", "id"]).where(mine))}
            everything: list[Stored] = [*seed.products, *seed.orders, *seed.charges, *seed.subscriptions]
            if new := [self._row(record) for record in everything if (type(record).__name__, record.id) not in present]:
                connection.execute(insert(mock_records), new)
            self._note(connection, _SEEDED, version, "")

        await self._database.write(fill)

    async def where(self, kind: type[R], column: str, value: str) -> list[R]:
        return await self._database.read(self._where, kind, column, value)

    async def every(self, kind: type[R]) -> list[R]:
        return await self.where(kind, "tenant", self._tenant)

    async def with_confirmation(self, code: str) -> list[Order]:
        holds = mock_records.c.body.contains(f'"confirmation":"{code}"', autoescape=True)
        mine = {"tenant": self._tenant, "kind": Order.__name__, "value": self._tenant}
        query = _BY["tenant"].where(holds)
        bodies = await self._database.read(lambda connection: list(connection.scalars(query, mine)))
        return [Order.model_validate_json(body) for body in bodies]

    async def get(self, kind: type[R], record_id: str) -> R | None:
        return next(iter(await self.where(kind, "id", record_id)), None)

    async def change(
        self, record: R, key: str, request: Sequence[object], apply: Callable[[R], dict[str, Any]]
    ) -> None:
        """Applies a change to the stored record, once for each key. Reusing a key for another request is refused."""
        fingerprint = json.dumps(json.loads(to_json([record.id, *request])), sort_keys=True)

        def transact(connection: Connection) -> None:
            if earlier := self._bodies(connection, _REQUEST, "id", key):
                if earlier != [fingerprint]:
                    raise Refused("that idempotency key was used for a different request")
                return None
            for current in self._where(connection, type(record), "id", record.id):
                row = self._row(current.model_copy(update=apply(current)))
                same = [mock_records.c[column] == row[column] for column in ("tenant", "kind", "id")]
                connection.execute(update(mock_records).where(*same), {"body": row["body"]})
                return self._note(connection, _REQUEST, key, fingerprint)
            raise Refused("there is no such record")

        await self._database.write(transact)

    def _where(self, connection: Connection, kind: type[R], column: str, value: str) -> list[R]:
        bodies = self._bodies(connection, kind.__name__, column, value)
        return [kind.model_validate_json(body) for body in bodies]  # type: ignore[misc]

    def _bodies(self, connection: Connection, kind: str, column: str, value: str) -> list[str]:
        return list(connection.scalars(_BY[column], {"tenant": self._tenant, "kind": kind, "value": value}))

    def _note(self, connection: Connection, kind: str, name: str, body: str) -> None:
        connection.execute(insert(mock_records), {"tenant": self._tenant, "kind": kind, "id": name, "body": body})

    def _row(self, record: Stored) -> dict[str, str | None]:
        return {
            "tenant": self._tenant,
            "kind": type(record).__name__,
            "id": record.id,
            "email": None if isinstance(record, Product) else record.email,
            "number_key": lookup_key(record.number) if isinstance(record, Order) else None,
            "body": record.model_dump_json(),
        }


def lookup_key(number: str) -> str:
    """The end of an order number, which a shopper keeps even when they leave out its prefix or year."""
    return number_key(number)[-4:]


def version_of(folder: Path) -> str:
    files = [path.stat() for path in (folder / STORE_FILE, *csv_files(folder)) if path.exists()]
    return hashlib.sha256(repr([(file.st_size, file.st_mtime_ns) for file in files]).encode()).hexdigest()


def with_refund(
    payment: Payment, amount: Decimal, units: Units, key: str, return_id: str | None = None, to_credit: bool = False
) -> dict[str, Any]:
    """The change that a refund makes, unless a real provider would refuse it."""
    if payment.disputed:
        raise Refused("a disputed payment cannot be refunded")
    if not 0 < amount <= payment.balance:
        raise Refused(f"{amount} is not within the {payment.balance} that can be refunded")
    refund = Refund(
        id=f"refund-{len(payment.refunds) + 1}",
        key=key,
        amount=amount,
        units=dict(units),
        return_id=return_id,
        to_credit=to_credit,
        created_at=datetime.now(UTC),
    )
    return {"refunds": (*payment.refunds, refund)}
