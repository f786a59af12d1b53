"""Shopify does not give idempotency keys back, so Deskhand writes each into the note of what it makes."""

import re
from typing import NamedTuple


class NoteMarks(NamedTuple):
    key: str | None = None
    exchange_for: str | None = None


def write_note(key: str, exchange_for: str | None = None) -> str:
    return f"Deskhand [{key}]" + (f" exchange for {exchange_for}" if exchange_for else "")


def read_note(text: str | None) -> NoteMarks:
    match = re.match(r"Deskhand \[([^\]]+)\](?: exchange for (\S+))?", text or "")
    return NoteMarks(*match.groups()) if match else NoteMarks()
