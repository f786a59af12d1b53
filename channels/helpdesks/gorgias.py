"""Gorgias tickets."""

import html
from collections.abc import Mapping, Sequence

import httpx

from channels.base import Delivery, Incoming, Outgoing
from channels.helpdesks.client import HelpdeskClient, Json
from channels.helpdesks.tickets import (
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
from config.channels import GorgiasSection

_ANSWERED_BY_MAIL = ("email", "contact_form", "help-center")
_ELSEWHERE = "Deskhand answers only mail, forms and chat in Gorgias."


class Gorgias(TicketChannel):
    settings: GorgiasSection

    def __init__(self, settings: GorgiasSection) -> None:
        auth = httpx.BasicAuth(settings.username, settings.api_key.get_secret_value())
        super().__init__(settings, HelpdeskClient("Gorgias", settings, auth, ["*.gorgias.io"]), [settings.address])

    def accept(self, headers: Mapping[str, str], body: bytes) -> Delivery:
        require_match(headers.get("authorization", ""), f"Bearer {self.settings.secret.get_secret_value()}")
        return prompt_to_read(body)

    async def check(self) -> None:
        await self._client.get("/api/account")

    async def _ticket(self, thread: str, outgoing: Outgoing | None = None) -> Ticket:
        ticket = await self._client.get(f"/api/tickets/{thread}")
        messages = sorted(ticket["messages"], key=lambda message: message["id"])
        theirs = [message for message in messages if not message["from_agent"]]
        latest, customer = theirs[-1] if theirs else {}, address_of(ticket["customer"])
        by_mail = latest.get("channel") in _ANSWERED_BY_MAIL and customer is not None
        reachable = by_mail or latest.get("channel") == "chat"
        alone = by_mail and all(_has_one_reader(message) for message in theirs)
        return Ticket(
            thread,
            [_message(ticket, message) for message in messages if _from_person(message)],
            [stamp for message in messages if (stamp := _stamp(message))],
            last_reply=max((each["id"] for each in messages if _stamp(each) and _is_public(each)), default=0),
            customer=customer,
            only_reader=customer if alone else None,
            hold=None if reachable else _ELSEWHERE,
            answerable=reachable and ticket["status"] == "open" and not ticket.get("spam"),
            tags=[tag["name"] for tag in ticket.get("tags") or ()],
            details={"ticket": ticket, "latest": latest},
        )

    async def _post(self, ticket: Ticket, outgoing: Outgoing, stamp: Stamp) -> None:
        message = {
            "via": "api",
            "from_agent": True,
            "sender": {"email": self.settings.username},
            "external_id": str(stamp),
            "body_text": outgoing.text,
            "body_html": outgoing.html or html.escape(outgoing.text).replace("\n", "<br>"),
        }
        route = self._way_back(ticket) if outgoing.kind == "reply" else {"channel": "internal-note"}
        await self._client.write("POST", f"/api/tickets/{ticket.id}/messages", message | route)

    def _way_back(self, ticket: Ticket) -> Json:
        latest, customer = ticket.details["latest"], ticket.details["ticket"]["customer"]
        receiver = {"receiver": {"id": customer["id"]}}
        if latest["channel"] == "chat":
            came = latest["source"]
            source = {"type": "chat", "from": (came.get("to") or [{"address": ""}])[0], "to": [came["from"]]}
            return receiver | {"channel": "chat", "source": source, "integration_id": latest.get("integration_id")}
        source = {
            "type": "email",
            "from": {"address": self.settings.address},
            "to": [{"address": address_of(customer)}],
        }
        return receiver | {"channel": "email", "source": source}

    async def _tag(self, ticket: Ticket, tags: Sequence[str]) -> None:
        await self._client.write("POST", f"/api/tickets/{ticket.id}/tags", {"names": tags})

    async def _call_staff(self, ticket: Ticket, *, assign: bool) -> None:
        if assign:
            chosen = {"assignee_team": self.settings.team_id, "assignee_user": self.settings.assignee_id}
            change = {"status": "open"} | {field: {"id": value} for field, value in chosen.items() if value}
            await self._client.write("PUT", f"/api/tickets/{ticket.id}", change)


def _stamp(message: Json) -> Stamp | None:
    return Stamp.parse(message.get("external_id")) if message["from_agent"] else None


def _is_public(message: Json) -> bool:
    return bool(message["channel"] != "internal-note")


def _from_person(message: Json) -> bool:
    by_rule = message.get("rule_id") or message.get("via") == "rule"
    return _is_public(message) and not by_rule and not _stamp(message)


def _has_one_reader(message: Json) -> bool:
    """We never copy anyone in, but staff who send our draft would, and a chat shows the whole ticket."""
    source = message.get("source") or {}
    return message["channel"] in _ANSWERED_BY_MAIL and not source.get("cc") and len(source.get("to") or ()) <= 1


def _message(ticket: Json, message: Json) -> TicketMessage:
    text, thread = message.get("stripped_text") or message.get("body_text") or "", str(ticket["id"])
    if message["from_agent"]:
        return TicketMessage(Incoming(str(message["id"]), text, thread, from_staff=True))
    sender = message["sender"]
    incoming = Incoming(
        str(message["id"]),
        text,
        thread,
        sender=address_of(sender),
        name=sender.get("name"),
        subject=ticket.get("subject") or "",
        live=message["channel"] == "chat",
        leave=STRANGER if sender["id"] != ticket["customer"]["id"] else None,
    )
    files = [file for file in message.get("attachments") or () if is_evidence(file.get("content_type"))]
    headers = {"Subject": message.get("subject") or "", **(message.get("headers") or {})}
    return TicketMessage(incoming, [_download_path(file["url"]) for file in files], headers)


def _download_path(url: str) -> str:
    """Gorgias's own uploads are private, and are fetched through its API."""
    own = url.startswith("https://uploads.gorgias.io/")
    return f"/api/attachment/download{httpx.URL(url).raw_path.decode()}" if own else url
