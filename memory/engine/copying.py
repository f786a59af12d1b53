"""Copies every record from one database to another, as of one moment, while the first goes on serving."""

from sqlalchemy import Connection, Table, func, insert, select, tuple_, update

from memory.engine.database import Database
from memory.tables import arrivals, attachments, bookmarks, documents, installation, kept_messages, metadata

_ROWS_AT_ONCE = 1000
_FILES_AT_ONCE = 4
_HOLD_FILES = (arrivals, attachments, documents, kept_messages)


class NotEmpty(Exception):
    pass


def copy_all(target: Connection, source: Database) -> int:
    """Run it as a write on the target, so that all arrives or nothing does. Gives the number of rows."""
    for table in metadata.sorted_tables:
        if table is not installation and target.scalar(select(1).select_from(table).limit(1)):
            raise NotEmpty(table.name)
    target.execute(installation.delete())
    with source.engine.connect() as origin:
        source.backend.begin_snapshot(origin)
        copied = sum(_copy(table, origin, target) for table in metadata.sorted_tables)
    for table in metadata.sorted_tables:
        _continue_numbering(target, table)
    return copied


def _copy(table: Table, origin: Connection, target: Connection) -> int:
    """Page by page along the primary key, so that memory stays flat."""
    key, size = tuple_(*table.primary_key), _FILES_AT_ONCE if table in _HOLD_FILES else _ROWS_AT_ONCE
    first = select(table).order_by(*table.primary_key).limit(size)
    copied, page = 0, first
    while rows := origin.execute(page).mappings().all():
        target.execute(insert(table), [dict(row) for row in rows])
        copied += len(rows)
        page = first.where(key > tuple(rows[-1][column] for column in table.primary_key))
    return copied


def _continue_numbering(target: Connection, table: Table) -> None:
    """New rows follow the last that was copied. A bookmark beyond it, left by deleted rows, would skip them."""
    serial = table.autoincrement_column
    if serial is None:
        return
    last = target.scalar(select(func.max(serial))) or 0
    target.execute(
        update(bookmarks).where(bookmarks.c.log == table.name, bookmarks.c.position > last), {"position": last}
    )
    if last and target.dialect.supports_sequences:
        target.execute(select(func.setval(func.pg_get_serial_sequence(table.name, serial.name), last)))
