"""Copies the documents that staff have added from the database to the folder that this host indexes."""

from agents.desk import Desk
from memory.teaching import documents
from rag.ingestion.sources import mirror
from rag.knowledge import UPLOADS


async def mirror_documents(desk: Desk) -> None:
    """They are read under the folder's lock, or a slower worker could put an older list back."""
    folder, tenant = desk.knowledge.synced_folder / UPLOADS, desk.tenant.id
    await desk.database.read(lambda connection: mirror(folder, "[!.]*", documents.one_by_one(connection, tenant)))
