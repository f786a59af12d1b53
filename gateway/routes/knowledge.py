"""Staff routes: a tenant's documents."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, UploadFile

from gateway.errors import ApiError
from gateway.tenancy import documents
from gateway.web.access import Manager, Staff, Viewer
from memory.casework import audit
from memory.engine import signals

router = APIRouter(prefix="/admin/{tenant_id}", tags=["knowledge"])

Source = Annotated[str, Query(max_length=2000)]


@router.post("/ingest")
async def ingest(staff: Manager) -> dict[str, Any]:
    """Indexes what has changed, and fetches the listed URLs again."""
    report = await staff.service.tenants.index(staff.desk, fetch_urls=True)
    if staff.service.settings.database_url:  # each host keeps its own copy of the pages
        await staff.write(signals.send, "pages")
    return asdict(report)


@router.get("/documents")
async def list_documents(staff: Viewer) -> dict[str, Any]:
    """What is indexed, what could not be, and where figures disagree. Only uploads are `removable`."""
    added, sources = await documents.added(staff.desk), await asyncio.to_thread(staff.desk.knowledge.sources)
    items = [{"source": source, "passages": count, "removable": source in added} for source, count in sources]
    differing = await staff.service.shared.upkeep.run(staff.service.tenants.disagreements, staff.desk)
    return {
        "items": items,
        "problems": staff.service.tenants.problems[staff.desk.tenant.id],
        "disagreements": differing,
    }


@router.get("/documents/text")
async def document_text(source: Source, staff: Viewer) -> dict[str, str]:
    """A document as it was indexed."""
    if text := await asyncio.to_thread(staff.desk.knowledge.document, source):
        return {"source": source, "text": text}
    raise ApiError(404, "unknown_document", "No document of that name is indexed.")


@router.post("/documents", status_code=201)
async def upload_document(file: UploadFile, staff: Manager) -> dict[str, str]:
    """Adds and indexes a document, in place of any other of the same name."""
    content = await file.read()
    source = await documents.save(staff.service.shared, staff.desk, file.filename or "", content)
    await _reindex(staff, "document_added", source)
    return {"source": source}


@router.delete("/documents")
async def remove_document(source: Source, staff: Manager) -> dict[str, str]:
    await documents.remove(staff.desk, source)
    await _reindex(staff, "document_removed", source)
    return {"status": "removed"}


async def _reindex(staff: Staff, event: str, source: str) -> None:
    await staff.write(audit.record, None, staff.name, event, source=source)
    await staff.service.tenants.index(staff.desk)
