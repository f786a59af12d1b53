"""Whether a turn could be stored now."""

import asyncio
import errno
import shutil
from pathlib import Path

from memory.access import installation
from memory.engine.database import Database

_LEAST_FREE_BYTES = 1024 * 1024


class Readiness:
    def __init__(self, database: Database, home: Path) -> None:
        self._database = database
        self._home = home
        self._trial: asyncio.Task[None] | None = None

    async def require(self) -> None:
        """Raises what a turn would meet. Anyone may ask, so those who ask together share one trial."""
        if self._trial is None or self._trial.done():
            self._trial = asyncio.create_task(self._try())
        await asyncio.shield(self._trial)

    async def _try(self) -> None:
        await self._database.write_alongside(installation.try_writing)
        # So small a write can fit into room that the database already has.
        if (await asyncio.to_thread(shutil.disk_usage, self._home)).free < _LEAST_FREE_BYTES:
            raise OSError(errno.ENOSPC, "The disk of DESKHAND_HOME is full")
