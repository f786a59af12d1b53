"""A tenant's documents. The commands that need only these do not load the rest of a desk."""

from config.settings import Settings
from config.tenant import Tenant
from llm.encoder import Encoder
from rag.knowledge import IngestReport, Knowledge
from security.injection import is_injection


def knowledge_of(tenant: Tenant, settings: Settings, encoder: Encoder) -> Knowledge:
    settings.home()
    return Knowledge(tenant, settings, encoder, distrust=is_injection)


def problems_in(report: IngestReport) -> list[str]:
    return [f"{problem.source}: {problem.cause}" for problem in report.problems]
