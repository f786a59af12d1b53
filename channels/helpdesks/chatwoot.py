"""Chatwoot, as an agent bot."""

import hashlib
import json
import time
from collections import deque
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress

import httpx

from channels.base import Delivery, Incoming, Outgoing
from channels.helpdesks.client import HelpdeskClient, Json
from channels.helpdesks.tickets import MACHINE, Stamp, Ticket, TicketChannel, TicketMessage, address_of, require_match
from config.channels import ChatwootSection
from security.signing import sign
from tools.notices import BadSignature
from tools.providers import Refused

_FRESH_SECONDS = 300
_MAIL = "Channel::Email"
_WITH_STAFF = "The conversation is with staff in Chatwoot."


class _BotToken(httpx.Auth):
    def __init__(self, token: str) -> None:
        self._token = token

    def auth_flow(self, request: httpx.Request) -> Generator[httpx.Request, httpx.Response, None]:
        request.headers["api_access_token"] = self._token
        yield request


class Chatwoot(TicketChannel):
    settings: ChatwootSection

    def __init__(self, settings: ChatwootSection) -> None:
        auth = _BotToken(settings.bot_token.get_secret_value())
        super().__init__(settings, HelpdeskClient("Chatwoot", settings, auth))
        self._conversations = f"/api/v1/accounts/{settings.account_id}/conversations"
        # A bot can read back only the last message, but its own also come back as webhooks.
        self._echoes: deque[Stamp] = deque(maxlen=1000)

    def accept(self, headers: Mapping[str, str], body: bytes) -> Delivery | None:
        secret, sent_at = self.settings.secret.get_secret_value(), headers.get("x-chatwoot-timestamp", "")
        digest = sign(secret, f"{sent_at}.".encode() + body).hex()
        require_match(headers.get("x-chatwoot-signature", ""), f"sha256={digest}")
        if not sent_at.isdecimal() or abs(time.time() - int(sent_at)) > _FRESH_SECONDS:
            raise BadSignature("The signature is over five minutes old. Check both servers' clocks.")
        with suppress(LookupError, TypeError, ValueError, AttributeError):  # what cannot be read is kept for staff
            event = json.loads(body)
            if stamp := _stamp(event):
                self._echoes.append(stamp)
            if event["event"] != "message_created" or not (_from_shopper(event) or _from_staff(event)):
                return None
            if int(event["account"]["id"]) != self.settings.account_id:  # one bot can serve several accounts
                return None
        return Delivery(hashlib.sha256(body).hexdigest(), body)

    async def check(self) -> None:
        # A bot may list nothing. Chatwoot checks its token before it finds that there is no such conversation.
        response = await self._client.request("GET", f"{self._conversations}/0")
        from_api = "json" in response.headers.get("content-type", "")
        if not (from_api and (response.status_code == httpx.codes.NOT_FOUND or "for bots" in response.text)):
            self._client.accepted(response)

    def _thread_of(self, event: Json) -> str:
        return str(int(event["conversation"]["id"]))

    async def _announced(self, event: Json) -> Ticket:
        conversation, thread = event["conversation"], self._thread_of(event)
        if _from_staff(event):
            return Ticket(thread, [_staff_reply(event, thread)], customer=_contact(conversation))
        mail, sender = _attributes(event).get("email") or {}, event.get("sender") or {}
        with_staff = self.settings.mode == "send" and conversation.get("status", "pending") != "pending"
        incoming = Incoming(
            str(int(event["id"])),
            (mail.get("text_content") or {}).get("quoted") or event.get("content") or "",  # "quoted" has quotes cut
            thread,
            sender=address_of(sender),
            name=sender.get("name"),
            subject=mail.get("subject") or "",
            live=not mail and conversation.get("channel") != _MAIL,
            leave=MACHINE if mail.get("auto_reply") else None,
            automated=bool(mail.get("auto_reply")),
            opened=_WITH_STAFF if with_staff else None,
        )
        files = [file["data_url"] for file in event.get("attachments") or () if file["file_type"] == "image"]
        alone = conversation.get("channel") == _MAIL and not mail.get("cc") and len(mail.get("to") or ()) <= 1
        message = TicketMessage(incoming, files, {"Subject": incoming.subject})
        return Ticket(thread, [message], only_reader=incoming.sender if alone else None)

    async def _ticket(self, thread: str, outgoing: Outgoing | None = None) -> Ticket:
        reader = (outgoing and outgoing.context.get("only_reader")) or None
        try:
            conversation = await self._client.get(f"{self._conversations}/{thread}")
        except Refused:  # older versions let no bot read; a bad token shows on posting
            return Ticket(thread, stamps=[*self._echoes], only_reader=reader)
        latest = [conversation.get("last_non_activity_message") or {}, *conversation.get("messages", ())]
        return Ticket(
            thread,
            [_staff_reply(message, thread) for message in latest if _from_staff(message)],
            [*self._echoes, *filter(None, map(_stamp, latest))],
            only_reader=reader if _contact(conversation) in (None, reader) else None,
            tags=conversation.get("labels"),
        )

    async def _post(self, ticket: Ticket, outgoing: Outgoing, stamp: Stamp) -> None:
        message = {
            "content": outgoing.text,
            "message_type": "outgoing",
            "private": outgoing.kind != "reply",
            "content_attributes": {"deskhand": str(stamp)},
        }
        await self._call(ticket, "messages", message | ({"to_emails": outgoing.to} if stamp.personal else {}))
        self._echoes.append(stamp)

    async def _tag(self, ticket: Ticket, tags: Sequence[str]) -> None:
        await self._call(ticket, "labels", {"labels": [*(ticket.tags or ()), *tags]})

    async def _call_staff(self, ticket: Ticket, *, assign: bool) -> None:
        await self._call(ticket, "toggle_status", {"status": "open"})
        # Given both at once, Chatwoot ignores the team.
        for field, chosen in (("team_id", self.settings.team_id), ("assignee_id", self.settings.assignee_id)):
            if assign and chosen:
                await self._call(ticket, "assignments", {field: chosen})

    async def _call(self, ticket: Ticket, action: str, body: Json) -> None:
        await self._client.write("POST", f"{self._conversations}/{ticket.id}/{action}", body)


def _contact(conversation: Json) -> str | None:
    return address_of(conversation.get("meta", {}).get("sender"))


def _attributes(message: Json) -> Json:
    return message.get("content_attributes") or {}


def _is_outgoing(message: Json) -> bool:
    return message.get("message_type") in ("outgoing", 1)  # a word in webhooks, and a number in the API


def _stamp(message: Json) -> Stamp | None:
    return Stamp.parse(_attributes(message).get("deskhand")) if _is_outgoing(message) else None


def _from_shopper(message: Json) -> bool:
    return message["message_type"] == "incoming" and not message.get("private")


def _from_staff(message: Json) -> bool:
    """Not a bot, a rule or a campaign. An echo is a reply made in another app, such as WhatsApp's."""
    by_person = (message.get("sender") or {}).get("type") == "user" or _attributes(message).get("external_echo")
    campaign = (message.get("additional_attributes") or {}).get("campaign_id")
    return bool(_is_outgoing(message) and by_person and not (message.get("private") or campaign or _stamp(message)))


def _staff_reply(message: Json, thread: str) -> TicketMessage:
    return TicketMessage(Incoming(str(message["id"]), message.get("content") or "", thread, from_staff=True))
