"""Documents that staff add from the console. They live in the database, so that every replica has them."""

import tempfile
from pathlib import Path, PureWindowsPath

from agents.desk import Desk
from gateway.errors import ApiError
from gateway.tenancy.desks import Shared
from memory.teaching import documents
from rag.ingestion.sources import mirror, slug
from rag.ingestion.splitting import split
from rag.knowledge import UPLOADS
from rag.readers.blocks import UnreadableDocument
from rag.readers.files import read_file
from security.injection import is_injection


async def save(shared: Shared, desk: Desk, filename: str, content: bytes) -> str:
    """Gives the source's name. A file that cannot be read is refused, and replaces nothing."""
    name = _safe_name(filename)
    await shared.upkeep.run(_require_readable, name, content, shared.settings.max_document_bytes)
    await desk.database.write(documents.put, desk.tenant.id, name, content)
    await mirror_documents(desk)
    return f"{UPLOADS}/{name}"


async def remove(desk: Desk, source: str) -> None:
    if source not in await added(desk):
        raise ApiError(404, "unknown_document", "Only a document that was added here can be removed here.")
    await desk.database.write(documents.remove, desk.tenant.id, source.removeprefix(f"{UPLOADS}/"))
    await mirror_documents(desk)


async def added(desk: Desk) -> set[str]:
    """Their source names."""
    return {f"{UPLOADS}/{name}" for name in await desk.database.read(documents.names, desk.tenant.id)}


async def mirror_documents(desk: Desk) -> None:
    """Copies them to the folder that this host indexes.

    They are read under the folder's lock, or a slower worker could put an older list back.
    """
    folder, tenant = desk.knowledge.synced_folder / UPLOADS, desk.tenant.id
    await desk.database.read(lambda connection: mirror(folder, "[!.]*", documents.one_by_one(connection, tenant)))


def _require_readable(name: str, content: bytes, most_bytes: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, name)
        draft.write_bytes(content)
        try:
            if not split(name, read_file(draft, most_bytes), is_injection):
                raise UnreadableDocument("it has no text to answer from")
        except UnreadableDocument as error:
            raise ApiError(422, "unreadable_document", f"{name} was not added: {error}.") from None


def _safe_name(filename: str) -> str:
    name = PureWindowsPath(filename)  # it takes both kinds of slash as separators
    return f"{slug(name.stem) or 'document'}.{slug(name.suffix.lower())[:10]}".rstrip(".")
