"""Work that would come out the same for every test is done once in each worker."""

import asyncio
import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Lock
from unittest.mock import patch

import pytest
from cachetools import LRUCache, cached

from llm import encoder
from memory.engine.database import Database
from memory.engine.sqlite import FILE_NAME, Sqlite

_REMEMBERED_BYTES = 200_000_000


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests often wait for a retry, a browser or the disk."""
    return os.cpu_count() + 1


def pytest_collection():
    gc.disable()  # imports leave little to collect


def pytest_collection_finish():
    """As `main.assemble` does for a server: the libraries' objects never die, so they are not scanned again."""
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()


@pytest.fixture(scope="session", autouse=True)
def _each_pass_once():
    """The real models give every result, but only the first time that they are given its input."""

    def key(session, outputs, inputs):
        return session._model_path, *((array.shape, array.tobytes()) for array in inputs.values())

    results = LRUCache(_REMEMBERED_BYTES, getsizeof=lambda arrays: sum(array.nbytes for array in arrays))
    session = encoder.onnxruntime.InferenceSession
    with patch.object(session, "run", cached(results, key, Lock())(session.run)):
        yield


@pytest.fixture(scope="session", autouse=True)
def _each_model_loaded_once():
    def key(path):
        return path, Path(path).stat().st_mtime_ns

    with patch.object(encoder, "open_session", cached({}, key)(encoder.open_session)):
        yield


@pytest.fixture(scope="session", autouse=True)
def _migrations_once(tmp_path_factory):
    """They take longer than most tests, so a new SQLite database starts as a copy of the one that they made."""
    home, migrate = tmp_path_factory.mktemp("migrated"), Database.migrate
    with closing(Database(home)) as first, ThreadPoolExecutor() as outside_any_loop:
        outside_any_loop.submit(asyncio.run, first.migrate()).result()

    def from_a_copy(database):
        if isinstance(database.backend, Sqlite) and not (file := Path(database.engine.url.database)).exists():
            shutil.copy(home / FILE_NAME, file)
        return migrate(database)

    with patch.object(Database, "migrate", from_a_copy):
        yield
