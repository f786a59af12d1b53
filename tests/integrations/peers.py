"""What Deskhand talks to in these tests, each a real server on loopback."""

import asyncio
import socket
from collections import deque
from contextlib import asynccontextmanager
from email import message_from_bytes, policy

from aiosmtpd.smtp import SMTP, AuthResult
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route

from tests.shop import until

SENDER, PASSWORD = "help@pine.example", "an app password"


class MailServer:
    def __init__(self):
        self.port = None
        self.password = PASSWORD
        self.mails = []
        self.recipient_refusals = deque()

    @property
    def settings(self):
        return {"smtp_host": "127.0.0.1", "smtp_port": self.port, "smtp_username": SENDER, "smtp_password": PASSWORD}

    async def handle_RCPT(self, _server, _session, envelope, address, _options):
        if self.recipient_refusals:
            return self.recipient_refusals.popleft()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _server, _session, envelope):
        mail = message_from_bytes(envelope.content, policy=policy.default)
        mail.recipients, mail.text = envelope.rcpt_tos, mail.get_content().replace("\r\n", "\n")
        self.mails.append(mail)
        return "250 OK"

    def to(self, address):
        return [mail for mail in self.mails if address in mail.recipients]

    async def received(self, address, count=1):
        await until(lambda: len(self.to(address)) >= count)
        return self.to(address)[count - 1]

    @asynccontextmanager
    async def running(self, starttls=None, tls=None):
        def sign_in(_server, _session, _envelope, _mechanism, given):
            return AuthResult(success=given.password.decode() == self.password, handled=False)

        def session():
            secure = {"tls_context": starttls, "require_starttls": bool(starttls), "auth_require_tls": bool(starttls)}
            return SMTP(self, hostname="mail.example", authenticator=sign_in, **secure)

        async with await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0, ssl=tls) as server:
            self.port = server.sockets[0].getsockname()[1]
            yield self


class Hooks:
    """Stands in for Slack and for a brand's webhook."""

    def __init__(self):
        self.url = None
        self.posts = {"slack": [], "hook": []}
        self.statuses = deque()
        self.app = Starlette(routes=[Route("/{name}", self._take, methods=["POST"])])

    async def _take(self, request):
        self.posts[request.path_params["name"]].append((request.headers, await request.body()))
        return Response(status_code=self.statuses.popleft() if self.statuses else 200)


def closed_port():
    """A socket that holds a port and takes no connection."""
    holder = socket.socket()
    holder.bind(("127.0.0.1", 0))
    return holder
