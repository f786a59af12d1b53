"""Where a tenant's knowledge comes from and how it is searched."""

from typing import Literal

from pydantic import AliasChoices, Field, HttpUrl, PositiveFloat, SecretStr

from config.base import Environment, Section


class KnowledgeSettings(Environment):
    encoder_model: str = "Xenova/all-MiniLM-L6-v2"
    embedding_model: str | None = None
    embedding_base_url: str | None = None
    embedding_api_key: SecretStr | None = None
    reranker_model: str | None = None
    vector_store: Literal["local", "pgvector", "pinecone"] = "local"
    pgvector_url: SecretStr | None = Field(None, validation_alias=AliasChoices("pgvector_url", "database_url"))
    pinecone_api_key: SecretStr | None = None
    pinecone_host: str | None = None
    max_document_mb: PositiveFloat = 20
    fetch_timeout_seconds: PositiveFloat = 15

    @property
    def max_document_bytes(self) -> int:
        return int(self.max_document_mb * 1e6)


class KnowledgeSection(Section):
    """`knowledge:` in tenant.yaml."""

    urls: tuple[HttpUrl, ...] = ()
    sitemaps: tuple[HttpUrl, ...] = ()
