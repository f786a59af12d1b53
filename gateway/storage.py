"""Opens the installation's database, and finds the secrets that all of its replicas must agree on."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from sqlalchemy.exc import DBAPIError

from config.base import SetupError
from config.settings import Settings, unwritable
from memory.access import installation
from memory.engine.database import Database, cause_of
from security.identity import MIN_SECRET_BYTES
from security.tokens import private_secret


@asynccontextmanager
async def open_database(settings: Settings) -> AsyncIterator[Database]:
    """Brought up to date. Any number of workers may do so at once."""
    url = settings.database_url
    try:
        database = Database(settings.home(), url.get_secret_value() if url else None)
    except OSError as error:  # such as a lock file that another user made
        raise unwritable(error.filename, error) from None
    with closing(database):
        try:
            await database.migrate()
        except DBAPIError as error:
            setting = "DATABASE_URL" if url else "DESKHAND_HOME"
            raise SetupError(f"{setting}: the database cannot be used: {cause_of(error)}") from None
        yield database


async def installation_secret(settings: Settings, database: Database) -> str:
    """It keys one-time codes and session ids, so it is kept apart from the database wherever that can be done."""
    if settings.deskhand_secret:
        return settings.deskhand_secret.get_secret_value()
    stored = await database.read(installation.value_of, "secret")  # a backup of PostgreSQL has one too
    if stored and len(stored) >= MIN_SECRET_BYTES:
        return stored
    own = private_secret(settings.secret_file, MIN_SECRET_BYTES)
    if stored is not None:  # it was copied from a faulty file
        await database.write(installation.retract, "secret", stored)
    return await database.write(installation.agree_on, "secret", own) if settings.database_url else own


async def admin_token(settings: Settings, database: Database) -> str:
    if settings.admin_token:
        return settings.admin_token.get_secret_value()
    token = private_secret(settings.admin_token_file)
    if settings.database_url:
        await database.write(installation.enrol_operator, token)
    return token
