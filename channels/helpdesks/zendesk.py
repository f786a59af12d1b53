"""Zendesk tickets."""

import asyncio
import html
from base64 import b64encode
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import replace

import httpx

from channels.base import Delivery, Incoming, Outgoing
from channels.helpdesks.client import HelpdeskClient, Json
from channels.helpdesks.tickets import (
    MACHINE,
    STRANGER,
    Stamp,
    Ticket,
    TicketChannel,
    TicketMessage,
    address_of,
    is_evidence,
    prompt_to_read,
    require_match,
)
from config.channels import ZendeskSection
from security.signing import sign
from tools.providers import Unauthorised, Unavailable

_ANSWERED_BY_MAIL = ("email", "web")
_CHAT = "mobile_sdk"
_ANSWERED = (*_ANSWERED_BY_MAIL, "api", _CHAT)
_OTHER_READERS = ("email_cc_ids", "collaborator_ids", "follower_ids", "sharing_agreement_ids", "organization_id")
_AUTOMATIC_FLAG = 4


class _ClientCredentials(httpx.Auth):
    """There is no refresh token: when one is turned away, we ask for another."""

    def __init__(self, settings: ZendeskSection) -> None:
        self._settings = settings
        self._token = ""
        self._renewing = asyncio.Lock()

    async def async_auth_flow(self, request: httpx.Request) -> AsyncGenerator[httpx.Request, httpx.Response]:
        if tried := self._token:
            request.headers["Authorization"] = f"Bearer {tried}"
            if (yield request).status_code != httpx.codes.UNAUTHORIZED:
                return
        async with self._renewing:
            if self._token == tried:
                grant = yield self._token_request(request)
                await grant.aread()
                if grant.status_code == httpx.codes.TOO_MANY_REQUESTS or grant.is_server_error:
                    raise Unavailable(f"Zendesk gave no token ({grant.status_code}).")
                try:
                    self._token = grant.json()["access_token"]
                except (ValueError, LookupError, TypeError):
                    advice = "Check the url, client_id and client_secret of channels.zendesk"
                    raise Unauthorised(f"Zendesk gave no token ({grant.status_code}). {advice}.") from None
        request.headers["Authorization"] = f"Bearer {self._token}"
        yield request

    def _token_request(self, request: httpx.Request) -> httpx.Request:
        client = {
            "client_id": self._settings.client_id,
            "client_secret": self._settings.client_secret.get_secret_value(),
        }
        asked = {"grant_type": "client_credentials", "scope": "read write", **client}
        return httpx.Request("POST", request.url.join("/oauth/tokens"), json=asked, extensions=request.extensions)


class Zendesk(TicketChannel):
    settings: ZendeskSection

    def __init__(self, settings: ZendeskSection) -> None:
        client = HelpdeskClient("Zendesk", settings, _ClientCredentials(settings), ["*.zdusercontent.com"])
        super().__init__(settings, client)

    def accept(self, headers: Mapping[str, str], body: bytes) -> Delivery:
        """An old signature is taken too, since all that it can cause is a fresh look at the ticket."""
        signed = headers.get("x-zendesk-webhook-signature-timestamp", "").encode() + body
        digest = sign(self.settings.secret.get_secret_value(), signed)
        require_match(headers.get("x-zendesk-webhook-signature", ""), b64encode(digest).decode())
        return prompt_to_read(body)

    async def check(self) -> None:
        user = (await self._client.get("/api/v2/users/me")).get("user", {})
        if user.get("role") not in ("agent", "admin"):
            raise Unauthorised(f"The OAuth client does not act as an agent. Check {self._client.setting}.")

    async def _ticket(self, thread: str, outgoing: Outgoing | None = None) -> Ticket:
        ticket = (await self._client.get(f"/api/v2/tickets/{thread}"))["ticket"]
        listing = await self._client.get(f"/api/v2/tickets/{thread}/comments?include=users&page[size]=100")
        users = {user["id"]: user for user in listing["users"]}
        alone = ticket["via"]["channel"] in _ANSWERED_BY_MAIL and not any(map(ticket.get, _OTHER_READERS))
        customer = address_of(users.get(ticket["requester_id"]))
        found = Ticket(
            thread,
            [_message(ticket, each, users) for each in listing["comments"] if _from_person(each)],
            [stamp for comment in listing["comments"] if (stamp := _stamp(comment))],
            last_reply=max((each["id"] for each in listing["comments"] if _stamp(each) and each["public"]), default=0),
            customer=customer,
            only_reader=customer if alone else None,
            answerable=ticket["via"]["channel"] in _ANSWERED and ticket["status"] not in ("solved", "closed"),
            tags=ticket["tags"],
            details=ticket,
        )
        return replace(found, hold=_hold(found, too_long=listing.get("meta", {}).get("has_more", False)))

    async def _post(self, ticket: Ticket, outgoing: Outgoing, stamp: Stamp) -> None:
        public = outgoing.kind == "reply"
        change = {"comment": {"body": outgoing.text, "public": public}, "metadata": {"deskhand": str(stamp)}}
        # Zendesk turns the reply away if, since we looked, anyone was copied in or answered.
        unchanged = {"safe_update": True, "updated_stamp": ticket.details["updated_at"]} if public else {}
        await self._client.write("PUT", f"/api/v2/tickets/{ticket.id}", {"ticket": change | unchanged})

    async def _tag(self, ticket: Ticket, tags: Sequence[str]) -> None:
        await self._client.write("PUT", f"/api/v2/tickets/{ticket.id}/tags", {"tags": tags})

    async def _call_staff(self, ticket: Ticket, *, assign: bool) -> None:
        if assign:
            chosen = {"status": "open", "group_id": self.settings.team_id, "assignee_id": self.settings.assignee_id}
            change = {field: value for field, value in chosen.items() if value}
            await self._client.write("PUT", f"/api/v2/tickets/{ticket.id}", {"ticket": change})


def _hold(ticket: Ticket, too_long: bool) -> str | None:
    if too_long:
        return "The ticket has over 100 comments."
    if not ticket.only_reader and any(stamp.personal for stamp in ticket.stamps):
        return "Others now receive this ticket, and Zendesk's mails quote earlier replies that were for one address."
    return None


def _stamp(comment: Json) -> Stamp | None:
    """The author does not tell: our token acts as the admin who made the client."""
    return Stamp.parse((comment.get("metadata", {}).get("custom") or {}).get("deskhand"))


def _from_person(comment: Json) -> bool:
    by_system = comment["author_id"] < 0 or comment.get("via", {}).get("channel") == "rule"
    return comment["public"] and not by_system and not _stamp(comment)


def _message(ticket: Json, comment: Json, users: Mapping[int, Json]) -> TicketMessage:
    text, thread = html.unescape(comment["plain_body"] or ""), str(ticket["id"])
    author = users.get(comment["author_id"], {})
    if author.get("role") != "end-user":
        return TicketMessage(Incoming(str(comment["id"]), text, thread, from_staff=True))
    automatic = _AUTOMATIC_FLAG in comment.get("metadata", {}).get("flags", ())
    incoming = Incoming(
        str(comment["id"]),
        text,
        thread,
        sender=address_of(author),
        name=author.get("name"),
        subject=ticket.get("subject") or "",
        live=comment.get("via", {}).get("channel") == _CHAT,
        leave=MACHINE if automatic else STRANGER if author["id"] != ticket["requester_id"] else None,
        automated=automatic,
    )
    files = [file for file in comment.get("attachments") or () if is_evidence(file.get("content_type"))]
    return TicketMessage(incoming, [file["content_url"] for file in files])
