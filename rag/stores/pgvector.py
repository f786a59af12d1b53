"""Vectors in PostgreSQL, with pgvector 0.8 or later."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

from sqlalchemy import Connection, make_url, text
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from llm.encoder import Vectors
from memory.engine.postgres_engine import open_engine
from rag.stores.base import SEARCH_SECONDS, StoreFailed

_engine = cache(open_engine)
_WIDEST_INDEXED = 2000  # pgvector's limit for HNSW; wider vectors are scanned
_TABLE = """
    SELECT pg_advisory_xact_lock(hashtext('passage_vectors'));
    CREATE EXTENSION IF NOT EXISTS vector;
    CREATE TABLE IF NOT EXISTS passage_vectors (
        tenant text, key text, embedding vector NOT NULL, PRIMARY KEY (tenant, key)
    )
"""


class PgvectorStore:
    """The column takes any width, so that a change of embedder needs no migration. Each width has its own index."""

    def __init__(self, url: str, tenant_id: str) -> None:
        self._engine = _engine(url)
        self._tenant = tenant_id
        self.name = make_url(url).set(drivername="postgresql+psycopg").render_as_string(hide_password=True)

    def put(self, keys: Sequence[str], vectors: Vectors) -> None:
        width = vectors.shape[1]
        with self._transaction() as connection:
            connection.exec_driver_sql(_TABLE)
            if width <= _WIDEST_INDEXED:
                connection.exec_driver_sql(
                    f"CREATE INDEX IF NOT EXISTS passage_vectors_{width} ON passage_vectors "
                    f"USING hnsw ((embedding::vector({width})) vector_ip_ops) WHERE vector_dims(embedding) = {width}"
                )
        rows = [
            {"tenant": self._tenant, "key": key, "vector": str(vector.tolist())}
            for key, vector in zip(keys, vectors, strict=True)
        ]
        with self._transaction() as connection:
            insert = (
                "INSERT INTO passage_vectors VALUES (:tenant, :key, CAST(:vector AS vector)) ON CONFLICT DO NOTHING"
            )
            connection.execute(text(insert), rows)

    def delete(self, keys: Sequence[str]) -> None:
        with self._transaction() as connection:
            delete = "DELETE FROM passage_vectors WHERE tenant = :tenant AND key = ANY(:keys)"
            connection.execute(text(delete), {"tenant": self._tenant, "keys": list(keys)})

    def nearest(self, vector: Vectors, count: int) -> list[str]:
        width = len(vector)
        select = (
            f"SELECT key FROM passage_vectors WHERE tenant = :tenant AND vector_dims(embedding) = {width} "
            f"ORDER BY embedding::vector({width}) <#> CAST(:vector AS vector) LIMIT :count"
        )
        with self._transaction() as connection:
            # Without an iterative scan, other tenants' vectors could use up the candidates.
            connection.exec_driver_sql(
                f"SET LOCAL hnsw.iterative_scan = strict_order; SET LOCAL statement_timeout = '{SEARCH_SECONDS}s'"
            )
            values = {"tenant": self._tenant, "vector": str(vector.tolist()), "count": count}
            return list(connection.scalars(text(select), values))

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                yield connection
        except SQLAlchemyError as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            raise StoreFailed(f"PostgreSQL: {cause}".splitlines()[0]) from error
