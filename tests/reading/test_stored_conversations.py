"""`released/` holds a database that release 0.1 wrote for the test shop, with its throwaway secret."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import time_machine

from gateway.sessions import without_key
from tests.shop import ANA, serving, write_tenant

RELEASED = Path(__file__).parent / "released"
STORED = json.loads((RELEASED / "0001.json").read_text())


def restore(root, folder):
    write_tenant(root)
    (root / "home" / "secret").write_text(STORED["secret"])
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / STORED["database"])) as database:
        database.executescript((RELEASED / "0001.sql").read_text())


@pytest.mark.parametrize(
    ("conversation", "messages", "told"),
    [
        ("proposed", ["yes"], "Your return of 1 × Rain Jacket (M)"),
        ("proposed", ["and one of the candles too"], "1 × Cedar Candle and 1 × Rain Jacket (M)"),
        ("asked which items", ["Rain Jacket (M)", "yes"], "Your return of 1 × Rain Jacket (M)"),
        ("asked which size", ["L"], "for 1 × Rain Jacket (L)"),
        ("half an address", ["Dallas, TX 75201"], "9 Elm Street"),
        ("refused", ["Return order P-2003"], "Which items from order P-2003"),
        ("guest", [ANA], "1Z999AA10123456784"),
    ],
)
async def test_a_conversation_opens_whole_and_goes_on(root, encoder, conversation, messages, told):
    restore(root, root / "home")
    with time_machine.travel(datetime.fromisoformat(STORED["stored_at"]) + timedelta(minutes=1)):
        async with serving(root, encoder) as shop:
            chat = shop.chat(None if conversation == "guest" else ANA)
            chat.session = STORED["sessions"][conversation]
            assert [said["role"] for said in await chat.history()][:2] == ["shopper", "agent"]
            assert told in (await chat.say(*messages))["response"]


async def test_a_playground_conversation_goes_on(root, encoder):
    session = without_key(STORED["sessions"]["asked which size"])
    restore(root, root / "home" / "playground" / "pine" / session)
    with time_machine.travel(datetime.fromisoformat(STORED["stored_at"]) + timedelta(minutes=1)):
        async with serving(root, encoder) as shop:
            streamed = await shop.staff("POST", f"/playground/{session}", json={"message": "L", "email": ANA})
    assert "event: final" in streamed.text
    assert "Rain Jacket (L)" in streamed.text
