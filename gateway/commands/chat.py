"""`deskhand chat`."""

import asyncio
import sys
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from agents.desk import Desk
from agents.reply import Reply
from config.base import SetupError
from config.settings import Settings
from gateway.chat import ChatRequest, attach, chat
from gateway.commands.tenant_choice import one_folder, quiet_settings
from gateway.errors import ApiError
from gateway.service import Service
from memory.messaging import outbox


def run(tenant_id: str | None, email: str | None) -> None:
    settings = quiet_settings()
    with asyncio.Runner() as runner, suppress(EOFError, KeyboardInterrupt):
        _converse(runner, settings, one_folder(settings, tenant_id).name, email)


def _converse(runner: asyncio.Runner, settings: Settings, tenant_id: str, email: str | None) -> None:
    opening = Service.open(settings)
    service = runner.run(opening.__aenter__())
    try:
        if fault := service.tenants.broken.get(tenant_id):
            raise SetupError(fault)
        terminal = _Terminal(service, service.desks[tenant_id], email)
        print(f"{terminal.desk.tenant.brand.name} ({terminal.desk.tenant.tools.mode} mode). /attach FILE, /quit")
        while (line := input("you> ").strip()) != "/quit":
            if not sys.stdin.isatty():
                print(line)
            if line:
                runner.run(terminal.send(line))
                runner.run(service.background.flush())
    finally:
        runner.run(opening.__aexit__(None, None, None))


class _Terminal:
    def __init__(self, service: Service, desk: Desk, email: str | None) -> None:
        if email and desk.tenant.tools.mode != "mock":
            raise SetupError("--email is for mock tenants. On a live shop, verify with a code as a shopper would.")
        self.desk = desk
        self._service = service
        self._email = email
        self._session: str | None = None

    async def send(self, line: str) -> None:
        try:
            reply = await self._exchange(line)
        except OSError as error:
            print(f"  ({error.filename}: {error.strerror})")
            return
        except (ApiError, ValidationError) as error:
            print(f"  ({error.errors()[0]['msg'] if isinstance(error, ValidationError) else error})")
            return
        self._session = reply.session_id
        print(f"agent> {reply.response}")
        for source in dict.fromkeys(f"{citation.source}: {citation.section}" for citation in reply.citations):
            print(f"  [{source}]")
        if reply.suggestions:
            print(f"  ({' | '.join(reply.suggestions)})")
        if "code" in reply.missing_inputs and reply.tools_mode == "mock":
            for mail in await self.desk.database.read(outbox.newest, self.desk.tenant.id, None, 1):
                print(f"  (mock outbox, to {mail['to']}: {mail['text'].splitlines()[0]})")

    async def _exchange(self, line: str) -> Reply:
        files = []
        if line.startswith("/attach "):
            path = Path(line.removeprefix("/attach ").strip("'\" "))
            content = await asyncio.to_thread(lambda: path.expanduser().read_bytes())
            file = await attach(self._service, self.desk, self._session, content)
            self._session, files, line = file.session_id, [file.id], ""
        request = ChatRequest(tenant_id=self.desk.tenant.id, message=line, session_id=self._session, attachments=files)
        return await chat(self._service, self.desk, request, vouched_for=self._email)
