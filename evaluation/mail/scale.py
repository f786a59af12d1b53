"""`python -m evaluation.mail.scale` times one worker as its mailbox grows. Exits with 1 unless the cost stays flat."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import stamina.instrumentation
import yaml
from sqlalchemy import Table, func, select

from evaluation.benchmark.servers import running
from evaluation.benchmark.shop import Messages, write_tenant
from evaluation.mail.servers import MailServers, letter
from memory.engine.database import Database
from memory.tables import channel_states, kept_messages, turns

MOST_MEMORY_GROWTH = 0.10
MOST_TIME_GROWTH = 0.25
_ADDRESS = "help@shop.example"
_ORDERS = 4000
_STEPS = 10


@dataclass(frozen=True)
class Step:
    mails: int
    processor_ms: float
    elapsed_ms: float
    megabytes: float


def main() -> int:
    parser = argparse.ArgumentParser(description="Answers mail from a real Dovecot mailbox, a tenth at a time.")
    parser.add_argument("--mails", type=int, default=10_000, help="how many in all (default: %(default)s)")
    each = parser.parse_args().mails // _STEPS
    if each < 1:
        parser.error(f"--mails must be {_STEPS} or more")
    if not MailServers.available():
        sys.exit(f"Dovecot or Postfix is missing: {MailServers.HOW_TO_GET_IT}")
    stamina.instrumentation.set_on_retry_hooks([])
    print(f"{'mailbox':>8}{'CPU ms a mail':>16}{'elapsed ms a mail':>20}{'MB':>6}")
    steps = []
    with tempfile.TemporaryDirectory() as folder, MailServers() as servers:
        for step in _measure(Path(folder), servers, each):
            print(
                f"{step.mails:>8}{step.processor_ms:>16.1f}{step.elapsed_ms:>20.1f}{step.megabytes:>6.0f}", flush=True
            )
            steps.append(step)
    slower, larger = steps[-1].processor_ms / steps[0].processor_ms - 1, steps[-1].megabytes / steps[0].megabytes - 1
    flat = slower <= MOST_TIME_GROWTH and larger <= MOST_MEMORY_GROWTH
    print(f"{'FLAT' if flat else 'NOT FLAT'}: CPU time {slower:+.0%}, memory {larger:+.0%}")
    return 0 if flat else 1


def _measure(folder: Path, servers: MailServers, each: int) -> Iterator[Step]:
    write_tenant(folder / "tenants" / "shop", _ORDERS)
    file, messages = folder / "tenants" / "shop" / "tenant.yaml", Messages(_ORDERS)
    imap = servers.imap(_ADDRESS) | {"poll_seconds": 1}
    email = {"address": _ADDRESS, "mode": "send", "replies_per_hour": each * _STEPS, "imap": imap}
    file.write_text(yaml.safe_dump(yaml.safe_load(file.read_text()) | {"channels": {"email": email}}))
    with running(None, folder) as server, closing(Database(folder / "home")) as database:

        def rows(table: Table) -> int:
            with database.engine.connect() as connection:
                return connection.scalar(select(func.count()).select_from(table)) or 0

        _wait_for(lambda: rows(channel_states), 1)
        for total in range(each, each * _STEPS + 1, each):
            asked = (messages.tracking() for _ in range(each))
            mails = [letter(sender, _ADDRESS, text) for sender, text in asked]
            began, spent = time.monotonic(), server.processor_seconds
            servers.send(*mails)
            _wait_for(lambda: rows(turns) + rows(kept_messages), total)
            spent, elapsed = server.processor_seconds - spent, time.monotonic() - began
            if left := rows(kept_messages):
                sys.exit(f"{left} mails were left unanswered, so the times would mean nothing.")
            yield Step(total, 1000 * spent / each, 1000 * elapsed / each, server.megabytes)


def _wait_for(count: Callable[[], int], wanted: int) -> None:
    for attempt in stamina.retry_context(TimeoutError, attempts=None, timeout=900, wait_max=0.2):
        with attempt:
            if (reached := count()) < wanted:
                raise TimeoutError(f"The worker got to {reached} of {wanted}.")


if __name__ == "__main__":
    sys.exit(main())
