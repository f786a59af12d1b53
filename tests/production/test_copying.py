import asyncio
import sqlite3
from contextlib import closing

import pytest
from typer.testing import CliRunner

from config.base import SetupError
from gateway.cli import commands
from memory.engine.sqlite import FILE_NAME
from tests.production.conftest import MISSING_JACKET
from tests.shop import bearer, photo

EMBEDDED = {"database_url": None}


async def deskhand(*arguments, **settings):
    environment = {name.upper(): str(value) for name, value in settings.items() if value}
    result = await asyncio.to_thread(
        CliRunner().invoke, commands, list(map(str, arguments)), env=environment, catch_exceptions=False
    )
    assert result.exit_code == 0, result.output


async def begin_a_claim(shop):
    """Also leaves the summaries' bookmark beyond the last turn."""
    chat, cleared = shop.chat(), shop.chat()
    await chat.say(MISSING_JACKET, "yes")
    await chat.upload(photo())
    await cleared.say("hello", "hello")
    await shop.items("/conversations")
    await shop.staff("DELETE", f"/conversations/{cleared.session}")
    return chat


async def finish_it(shop, chat):
    chat.shop = shop
    await shop.chat().say("hello")
    assert len(await shop.items("/conversations")) == 2
    (waiting,) = await shop.items("/approvals")
    await shop.staff("POST", f"/approvals/{waiting['id']}/approve")
    assert "refunded $90.00" in (await chat.history())[-1]["text"]


async def test_a_backup_taken_while_serving_is_a_home_to_start_from(open_shop, root, services, trained_cache):
    folder, source = root / "backups" / "monday", {"deskhand_home": root / "home", **services}
    async with open_shop() as shop:
        chat = await begin_a_claim(shop)
        await deskhand("backup", folder, **source)
        with pytest.raises(SetupError, match="new folder"):
            await deskhand("backup", folder, **source)
    assert folder.stat().st_mode & 0o077 == 0
    (folder / "cache").symlink_to(trained_cache)
    async with open_shop(settings=EMBEDDED | {"deskhand_home": folder}) as shop:
        await finish_it(shop, chat)


async def test_a_backup_holds_no_operator_token(open_shop, root, trained_cache):
    folder, generated = root / "backup", EMBEDDED | {"admin_token": None}
    async with open_shop(settings=generated):
        await deskhand("backup", folder, deskhand_home=root / "home")
    token = (root / "home" / "admin-token").read_text().strip()
    assert [path.name for path in folder.rglob("*") if path.is_file() and token.encode() in path.read_bytes()] == []
    (folder / "cache").symlink_to(trained_cache)
    async with open_shop(settings=generated | {"deskhand_home": folder}) as shop:
        tokens = token, (folder / "admin-token").read_text().strip()
        answers = [await shop.http.get("/admin/pine/approvals", headers=bearer(each)) for each in tokens]
        assert [answer.status_code for answer in answers] == [401, 200]


async def test_an_embedded_installation_carries_on_in_postgresql(open_shop, open_replica, root, postgres_url):
    both = {"deskhand_home": root / "home", "database_url": postgres_url}
    async with open_shop(settings=EMBEDDED) as shop:
        chat = await begin_a_claim(shop)
    await deskhand("migrate", **both)
    await deskhand("copy-to-postgres", **both)
    with pytest.raises(SetupError, match="Use an empty one"):
        await deskhand("copy-to-postgres", **both)
    async with open_replica("elsewhere") as shop:
        await finish_it(shop, chat)

    await deskhand("backup", root / "restored", deskhand_home=root / "elsewhere", database_url=postgres_url)
    (root / "restored" / "cache").symlink_to(root / "home" / "cache")
    async with open_shop(settings=EMBEDDED | {"deskhand_home": root / "restored"}) as chat.shop:
        assert await chat.history()


async def test_backing_up_the_wrong_folder_is_an_error_and_not_an_empty_backup(tmp_path):
    with pytest.raises(SetupError, match="there is no database"):
        await deskhand("backup", tmp_path / "backup", deskhand_home=tmp_path / "typo")


async def test_a_backup_does_not_migrate_an_older_database(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as older:
        with pytest.raises(SetupError, match="Use the Deskhand that serves it"):
            await deskhand("backup", tmp_path / "backup", deskhand_home=tmp_path)
        assert older.execute("select name from sqlite_master").fetchall() == []
