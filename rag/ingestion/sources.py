"""The files that an index is made from, and the record of what it holds."""

import hashlib
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ValidationError

Stamp = tuple[int, int, int]

_LITTER = ("thumbs.db", "desktop.ini")
_CHUNK_BYTES = 1 << 20
_SLUG_BYTES = 200  # leaves room for a prefix and a suffix within a file system's 255


@dataclass(frozen=True, slots=True)
class Source:
    """`stamp` changes when the file does."""

    path: str
    stamp: Stamp
    url: str | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    source: str
    cause: str


class SourceEntry(BaseModel):
    stamp: Stamp
    digest: str | None = None
    problem: str | None = None


class Manifest(BaseModel):
    """`recipe` stands for the code and models that made the index, and `folder` is None if it has no passage."""

    recipe: str = ""
    version: str = "empty"
    folder: str | None = None
    checksum: int | None = None
    entries: dict[str, SourceEntry] = {}

    @classmethod
    def read(cls, path: Path) -> "Manifest":
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, ValidationError):
            return cls()


def stamp(path: str | Path) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - a Path for each file would double the cost of a scan
    except OSError:
        return (0, 0, 0)
    return (status.st_size, status.st_mtime_ns, status.st_ctime_ns)


def scan(folder: Path) -> Iterator[tuple[str, Source]]:
    """Every file under `folder` by its path from there, without hidden files and editors' litter."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith((".", "__MACOSX"))]
        prefix = "".join(f"{part}/" for part in Path(parent).relative_to(folder).parts)
        for name in files:
            if not (name.startswith((".", "~$")) or name.endswith("~") or name.lower() in _LITTER):
                path = f"{parent}{os.sep}{name}"
                yield os.fsencode(prefix + name).decode(errors="replace"), Source(path, stamp(path))


def checksum(paths: Iterable[str | Path]) -> int:
    """Of the files' contents. A missing file counts as an empty one."""
    total = 0
    for path in sorted(map(Path, paths)):
        with suppress(OSError), path.open("rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                total = zlib.crc32(chunk, total)
    return total


def replace_file(path: Path, content: bytes) -> None:
    """Readers see the old content or the new, never a part. Writers must hold a lock."""
    draft = path.with_name(f".{path.name}")
    draft.write_bytes(content)
    draft.replace(path)


def mirror(folder: Path, pattern: str, files: Iterable[tuple[str, bytes]]) -> None:
    """Makes `files` the only ones that match `pattern`. An unchanged file is left alone, so it is not indexed again."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        stale = set(folder.glob(pattern))
        for name, content in files:
            path = folder / name
            if path not in stale or path.read_bytes() != content:
                replace_file(path, content)
            stale.discard(path)
        for path in stale:
            path.unlink()


def slug(text: str) -> str:
    """Safe as part of a file's name. One that has to be cut ends in a digest, so that it stays unlike any other."""
    whole = re.sub(r"\W+", "-", text).strip("-_")
    if len(whole.encode()) <= _SLUG_BYTES:
        return whole
    digest = hashlib.sha256(whole.casefold().encode()).hexdigest()[:8]
    return f"{whole.encode()[: _SLUG_BYTES - 9].decode(errors='ignore').rstrip('-')}-{digest}"
