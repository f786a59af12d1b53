"""Keeps trained arrays on disk, for several processes to share."""

from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

Arrays = dict[str, NDArray[Any]]


def read_arrays(file: Path | IO[bytes]) -> Arrays:
    with np.load(file) as stored:
        return dict(stored)


def write_arrays(path: Path, arrays: Arrays) -> None:
    """A reader sees the whole file or none."""
    draft = path.with_suffix(".part")
    with draft.open("wb") as file:
        np.savez(file, allow_pickle=False, **arrays)
    draft.replace(path)


def trained_once(path: Path, train: Callable[[], Arrays]) -> Path:
    """Trains into `path` unless it exists. Workers that start together wait for the first."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                write_arrays(path, train())
    return path
