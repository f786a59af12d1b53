"""`deskhand migrate`, `deskhand backup` and `deskhand copy-to-postgres`."""

import asyncio
import shutil
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from config.base import SetupError
from config.settings import Settings
from gateway.commands.tenant_choice import quiet_settings
from gateway.storage import installation_secret, open_database
from memory.engine.copying import NotEmpty, copy_all
from memory.engine.database import OUTAGES, Database, cause_of, current_migration, last_migration
from memory.engine.sqlite import FILE_NAME


def migrate() -> None:
    async def run() -> None:
        async with open_database(quiet_settings()):
            print("The database is up to date.")

    asyncio.run(run())


def backup(folder: Path) -> None:
    """The backup is itself a DESKHAND_HOME. It takes its name only once it is whole."""
    settings = quiet_settings()
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise SetupError(f"{folder} is in use. Name a new folder, so that no earlier backup is overwritten.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=f".{folder.name}-", dir=folder.parent) as scratch:
            draft = Path(scratch, "home")
            rows = asyncio.run(_copy(settings, _embedded(settings, draft)))
            if settings.secret_file.exists():  # open chats need it; a restored home makes its own operator's token
                shutil.copy(settings.secret_file, draft)
            draft.rename(folder)
    except OSError as error:
        raise SetupError(f"Cannot write the backup to {folder}: {error.strerror}.") from None
    print(f"Backed up {rows:,} rows to {folder}. To restore them, make that folder DESKHAND_HOME.")


def copy_to_postgres() -> None:
    settings = quiet_settings()
    if not settings.database_url:
        raise SetupError("Set DATABASE_URL to the empty PostgreSQL database that is to be filled.")
    rows = asyncio.run(_copy(_embedded(settings, settings.deskhand_home), settings))
    print(f"Copied {rows:,} rows to PostgreSQL. Start Deskhand with DATABASE_URL set.")


def _embedded(settings: Settings, home: Path) -> Settings:
    return settings.model_copy(update={"deskhand_home": home, "database_url": None})


@asynccontextmanager
async def stored_database(settings: Settings) -> AsyncIterator[Database]:
    """The records as they stand. They are not migrated, since an older Deskhand may still be serving from them."""
    url = settings.database_url
    if not url and not (settings.deskhand_home / FILE_NAME).exists():
        raise SetupError(f"DESKHAND_HOME: there is no database in {settings.deskhand_home}.")
    with closing(Database(settings.deskhand_home, url.get_secret_value() if url else None)) as database:
        try:
            found = await database.read(current_migration)
        except DBAPIError as error:
            raise SetupError(f"The stored records cannot be read: {cause_of(error)}") from None
        if found != (own := last_migration()):
            raise SetupError(f"The database is at migration {found}, not {own}. Use the Deskhand that serves it.")
        yield database


async def _copy(origin: Settings, destination: Settings) -> int:
    async with stored_database(origin) as source, open_database(destination) as target:
        try:
            rows = await target.write(copy_all, source)
            if destination.database_url:  # open chats need this home's secret, whichever host starts first
                await installation_secret(destination, target)
            return rows
        except NotEmpty as table:
            raise SetupError(f"DATABASE_URL: that database already holds {table}. Use an empty one.") from None
        except OUTAGES as error:
            raise SetupError(f"Nothing was copied: {cause_of(error)}") from None
