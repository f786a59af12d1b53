"""What replicas that share nothing but the database must agree on."""

from uuid import uuid4

from sqlalchemy import Connection, delete, insert, select, update

from memory.access import staff_tokens
from memory.tables import installation


def agree_on(connection: Connection, name: str, proposal: str) -> str:
    """The value that was proposed first."""
    if (value := value_of(connection, name)) is None:
        connection.execute(insert(installation), {"name": name, "value": proposal})
    return proposal if value is None else value


def retract(connection: Connection, name: str, value: str) -> None:
    connection.execute(delete(installation).filter_by(name=name, value=value))


def try_writing(connection: Connection) -> None:
    """Leaves nothing behind."""
    name = uuid4().hex
    retract(connection, name, agree_on(connection, name, "trial"))


def change(connection: Connection, name: str, value: str) -> None:
    if agree_on(connection, name, value) != value:
        connection.execute(update(installation).filter_by(name=name), {"value": value})


def enrol_operator(connection: Connection, token: str) -> None:
    """Makes the token that one host generated good on all of them. Only its hash is kept."""
    agree_on(connection, _hashed(token), "operator")


def knows_operator(connection: Connection, token: str) -> bool:
    return value_of(connection, _hashed(token)) is not None


def value_of(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(installation.c.value).filter_by(name=name))
    return value


def _hashed(token: str) -> str:
    return f"token:{staff_tokens.digest(token)}"
