"""Throw-away PostgreSQL and Redis servers on loopback, for tests and fault drills. Each can crash and start again."""

import os
import shutil
import socket
import subprocess
import tempfile
import uuid
from pathlib import Path
from typing import Self

import psutil
import psycopg
import redis
import stamina


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class PostgresServer:
    NAME = "PostgreSQL"
    PROGRAM = "initdb"
    HOW_TO_GET_IT = "micromamba install -c conda-forge postgresql pgvector, and put its bin folder on PATH"

    def __init__(self, initdb: str) -> None:
        self._programs = Path(initdb).resolve().parent
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        self._port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}"

    def __enter__(self) -> Self:
        self._folder = tempfile.TemporaryDirectory()  # the caller's may be closed to other users
        if self._user:
            shutil.chown(self._folder.name, self._user)
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with self._folder:
            self.crash()

    def start(self) -> None:
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log=log", "-o", options)

    def crash(self) -> None:
        """Stops with no checkpoint, so the next start recovers from the log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def processes(self) -> list[psutil.Process]:
        """The server's own first, then those that it has started."""
        first = psutil.Process(int(Path(self._folder.name, "data/postmaster.pid").read_text().split()[0]))
        return [first, *first.children()]

    def new_database(self) -> str:
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def _run(self, name: str, *arguments: str) -> None:
        command = [str(self._programs / name), "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder.name, user=self._user, stdout=subprocess.DEVNULL, check=True)


class RedisServer:
    NAME = "Redis"
    PROGRAM = "redis-server"
    HOW_TO_GET_IT = "apt-get install redis-server"

    def __init__(self, program: str) -> None:
        port = free_port()
        self._command = [program, "--port", str(port), "--bind", "127.0.0.1", "--save", ""]
        self.url = f"redis://127.0.0.1:{port}/0"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        self.empty()

    def crash(self) -> None:
        self._process.kill()
        self._process.wait()

    @stamina.retry(on=redis.ConnectionError, attempts=None, timeout=20, wait_max=0.1)
    def empty(self) -> None:
        with redis.from_url(self.url) as client:
            client.flushall()
