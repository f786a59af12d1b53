"""What a turn wants stored, gathered so that it is committed at once or not at all."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from sqlalchemy import Connection

P = ParamSpec("P")


class Journal:
    def __init__(self) -> None:
        self._entries: list[Callable[[Connection], object]] = []

    def add(self, work: Callable[Concatenate[Connection, P], object], *args: P.args, **kwargs: P.kwargs) -> None:
        self._entries.append(lambda connection: work(connection, *args, **kwargs))

    def apply(self, connection: Connection) -> None:
        for entry in self._entries:
            entry(connection)
