"""Gives each worker a core of its own, when there is exactly one for each.

A worker's threads take turns at one interpreter lock. Spread over cores that other workers keep busy, they spend a
fifth of their time waking one another and waiting to be scheduled.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import BaseFileLock, FileLock, Timeout

_CLAIMS = "DESKHAND_CORE_CLAIMS"


@contextmanager
def shared_out(workers: int, home: Path) -> Iterator[None]:
    """Workers started inside this may each claim a core. With cores to spare, the system places them better."""
    with TemporaryDirectory(prefix="cores-", dir=home) as folder:
        if sys.platform == "linux" and len(os.sched_getaffinity(0)) == workers:
            os.environ[_CLAIMS] = folder
        yield


def claim_core() -> BaseFileLock | None:
    """Threads started afterwards stay on the core. The claim lasts as long as the lock is kept, or the process."""
    if sys.platform == "linux" and (folder := os.environ.get(_CLAIMS)):
        for core in os.sched_getaffinity(0):
            with suppress(Timeout):
                (claim := FileLock(Path(folder, str(core)), blocking=False)).acquire()
                os.sched_setaffinity(0, {core})
                return claim
    return None
