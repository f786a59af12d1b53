"""Reads new mail from an IMAP folder, and leaves the folder as it is."""

import asyncio
import hashlib
import socket
import ssl
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError
from pydantic import BaseModel

from channels.base import KEPT_OF_TOO_LARGE, MAX_BYTES, Delivery
from config.mail import ImapSection
from tools.microsoft import MicrosoftTokens
from tools.providers import ProviderError, Unauthorised, Unavailable

Result = TypeVar("Result")

_SETTING = "channels.email.imap"
_BATCH = 25
_TIMEOUT_SECONDS = 30
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Batch:
    deliveries: Sequence[Delivery]
    position: str
    """Where to go on from. It is stored in one transaction with the deliveries."""


class _Position(BaseModel, frozen=True):
    account: str
    validity: int
    uid: int
    """The last one read. It means nothing under another UIDVALIDITY."""
    began: datetime
    """Mail that arrived before this was there before Deskhand, even if it is moved into the folder later."""
    newest: datetime
    """When the newest mail read arrived."""


class ImapMailbox:
    """One connection, used from one thread of its own."""

    def __init__(self, section: ImapSection) -> None:
        self._section = section
        self._account = f"{section.username} {section.host} {section.folder}".lower()
        self._tokens = section.oauth and MicrosoftTokens(section.oauth, f"{_SETTING}.oauth")
        self._thread = ThreadPoolExecutor(1, "imap")
        self._client: IMAPClient | None = None

    async def fetch(self, position: str | None) -> Batch:
        """A few of the mails after `position`. With none, or another mailbox's, it starts after what is there."""
        stored = _Position.model_validate_json(position) if position else None
        deliveries, reached = await self._call(lambda client: self._read(client, stored))
        return Batch(deliveries, reached.model_dump_json())

    async def wait(self) -> None:
        """Until the server announces a change, or it is time to ask anyway. It never raises."""
        pause = asyncio.create_task(asyncio.sleep(self._section.poll_seconds))
        try:
            with suppress(ProviderError):
                if self._client and await self._in_thread(self._idle):
                    return
            await pause
        finally:
            pause.cancel()

    async def check(self) -> None:
        await self._call(self._open_folder)

    async def close(self) -> None:
        if client := self._client:
            with suppress(OSError):
                socket.socket.shutdown(client.socket(), socket.SHUT_RDWR)  # wakes the thread, beneath any TLS
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)

    async def _call(self, work: Callable[[IMAPClient], Result]) -> Result:
        with suppress(ProviderError):  # servers drop old connections, and Microsoft's end with their token
            if client := self._client:
                return await self._in_thread(lambda: work(client))
        token = await self._tokens.get() if self._tokens else None
        return await self._in_thread(lambda: work(self._connect(token)))

    async def _in_thread(self, work: Callable[[], Result]) -> Result:
        def guarded() -> Result:
            try:
                return work()
            except (IMAPClientError, OSError, ValueError) as error:
                self._disconnect()
                raise self._explained(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._thread, guarded)

    def _explained(self, error: Exception) -> ProviderError:
        if not isinstance(error, LoginError):
            return Unavailable(f"The mailbox cannot be read ({error}). Check host, port and security in {_SETTING}.")
        if self._tokens:
            self._tokens.forget()
            advice = "the app has IMAP.AccessAsApp and rights to that mailbox"
        else:
            advice = "the password is right. Gmail needs an app password, and Microsoft 365 needs oauth"
        return Unauthorised(f"The mailbox refused the sign-in. Check {_SETTING}.username, and that {advice}.")

    def _connect(self, token: str | None) -> IMAPClient:
        self._disconnect()
        section, tls = self._section, ssl.create_default_context()
        client = self._client = IMAPClient(
            section.host, section.port, ssl=section.encryption == "tls", ssl_context=tls, timeout=_TIMEOUT_SECONDS
        )
        client.normalise_times = False
        if section.encryption == "starttls":
            client.starttls(tls)
        password = section.password.get_secret_value() if section.password else ""
        if token:
            client.oauth2_login(section.username, token)
        elif (section.username + password).isascii():
            client.login(section.username, password)
        else:
            client.plain_login(section.username, password)
        return client

    def _open_folder(self, client: IMAPClient) -> int:
        """Its UIDVALIDITY. It is opened for each reading, since a session may not notice that it was rebuilt."""
        try:
            return int(client.select_folder(self._section.folder, readonly=True)[b"UIDVALIDITY"])
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            self._disconnect()
            raise Unauthorised(f"The folder cannot be opened ({error}). Check {_SETTING}.folder.") from None

    def _disconnect(self) -> None:
        client, self._client = self._client, None
        if client:
            with suppress(OSError):
                client.shutdown()

    def _idle(self) -> bool:
        """Whether the server had news. A closed connection makes `idle_done` raise."""
        if not (client := self._client) or not client.has_capability("IDLE"):
            return False
        client.idle()
        news = client.idle_check(self._section.poll_seconds)
        client.idle_done()
        return bool(news)

    def _read(self, client: IMAPClient, position: _Position | None) -> tuple[list[Delivery], _Position]:
        validity = self._open_folder(client)
        if position is None or position.account != self._account:
            uid, began = _last(client)
            position = _Position(account=self._account, validity=validity, uid=uid, began=began, newest=began)
        elif position.validity != validity:
            position = position.model_copy(update={"validity": validity, "uid": _found_again(client, position)})
        deliveries: list[Delivery] = []
        while not deliveries and (uids := _next_uids(client, position.uid)):
            deliveries, position = _download(client, uids, position)
        return deliveries, position


def _last(client: IMAPClient) -> tuple[int, datetime]:
    """The last mail's UID and time of arrival, by the server's own clock."""
    uids = client.search("UID *")
    for uid, about in client.fetch(uids, ["INTERNALDATE"]).items():
        return uid, _arrival(about)
    return 0, datetime.now(UTC) - _DAY


def _found_again(client: IMAPClient, position: _Position) -> int:
    """After the folder was renumbered. The last day's mail is read again, and its repeats are dropped by their keys."""
    since = max(position.began, position.newest - _DAY)
    day = (since - _DAY).date()  # a search knows no time zones
    recent = client.search(["SINCE", day, "SENTSINCE", day])  # a migration may give old mail a new time of arrival
    unseen = [uid for uid, about in client.fetch(recent, ["INTERNALDATE"]).items() if _arrival(about) > since]
    return min(unseen) - 1 if unseen else _last(client)[0]


def _next_uids(client: IMAPClient, after: int) -> list[int]:
    """The narrow search comes first, so that a long backlog is not listed for every batch."""
    for last in (after + _BATCH, "*"):
        # A range that ends in * holds the newest mail even when that is below its start.
        if uids := sorted(uid for uid in client.search(f"UID {after + 1}:{last}") if uid > after):
            return uids[:_BATCH]
    return []


def _download(client: IMAPClient, uids: list[int], position: _Position) -> tuple[list[Delivery], _Position]:
    """A mail that is deleted meanwhile is passed over."""
    listed = client.fetch(uids, ["INTERNALDATE", "RFC822.SIZE"])
    deliveries, held, newest = [], 0, position.newest
    for uid in uids:
        if uid in listed and (arrived := _arrival(listed[uid])) >= position.began:
            too_large = listed[uid][b"RFC822.SIZE"] > MAX_BYTES
            parts = client.fetch([uid], [f"BODY.PEEK[]<0.{KEPT_OF_TOO_LARGE}>" if too_large else "BODY.PEEK[]"])
            if raw := parts.get(uid, {}).get(b"BODY[]<0>" if too_large else b"BODY[]"):
                deliveries.append(Delivery(hashlib.sha256(raw).hexdigest(), raw, too_large))
                held, newest = held + len(raw), max(newest, arrived)
        if held > MAX_BYTES:
            break
    return deliveries, position.model_copy(update={"uid": uid, "newest": newest})


def _arrival(about: dict[bytes, Any]) -> datetime:
    now = datetime.now(UTC)
    arrived: datetime = about.get(b"INTERNALDATE") or now
    return min(arrived, now).astimezone(UTC).replace(microsecond=0)
