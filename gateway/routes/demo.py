"""The demo storefront. With any tenants but the bundled ones, none of these routes is there."""

import asyncio
import time
from email.message import EmailMessage
from email.utils import formataddr, make_msgid
from typing import Annotated, Any

import yaml
from fastapi import APIRouter, Depends, HTTPException, Request, Response
from pydantic import BaseModel, StringConstraints

from agents.desk import Desk
from agents.replies.voice import Voice
from channels.base import Delivery
from gateway.chat import Id
from gateway.errors import ApiError
from gateway.routes.pages import serve_file
from gateway.routes.shapes import Items, StaffText
from gateway.web.access import counted_desk, service_of, shop_desk
from memory.messaging import outbox
from security.identity import SignedIdentity

_SIGNED_IN_SECONDS = 12 * 3600
_SHOWN_PRODUCTS = 6
_SHOWN_MAILS = 5


async def _only_with_demo_tenants(request: Request) -> None:
    if not service_of(request).settings.demo:
        raise HTTPException(404, "There is no demo storefront for your own tenants. The console is at /console.")


router = APIRouter(include_in_schema=False, dependencies=[Depends(_only_with_demo_tenants)])


class SignIn(BaseModel):
    email: Id


class Mail(SignIn):
    subject: Annotated[str, StringConstraints(max_length=200)] = ""
    text: StaffText
    in_reply_to: Annotated[str, StringConstraints(pattern=r"^<[\w.@-]{3,200}>$")] | None = None


@router.get("/")
async def storefront(request: Request) -> Response:
    return await serve_file(request, "demo/index.html")


@router.get("/demo/shops")
async def shops(request: Request) -> Items:
    return {"items": [await _shop(desk) for desk in list(service_of(request).desks.values())]}


@router.post("/demo/{tenant_id}/sign-in")
async def sign_in(tenant_id: Id, body: SignIn, request: Request) -> SignedIdentity:
    """Signs one of the shop's fictional shoppers, and nobody else."""
    desk = shop_desk(request, tenant_id)
    secret = service_of(request).identity_secret(desk)
    await _shopper(desk, body.email)
    assert secret
    return SignedIdentity.issue(secret, tenant_id, body.email, int(time.time()) + _SIGNED_IN_SECONDS)


@router.post("/demo/{tenant_id}/mail", status_code=202)
async def write_mail(tenant_id: Id, body: Mail, request: Request) -> dict[str, str]:
    """Puts a fictional shopper's mail where the shop's mailbox would."""
    desk, message = await counted_desk(request, tenant_id), EmailMessage()
    message["From"] = formataddr(((await _shopper(desk, body.email))["name"], body.email))
    message["To"], message["Subject"] = desk.tenant.brand.support_email, " ".join(body.subject.split())
    message["Message-ID"] = key = make_msgid(domain="example.com")
    if body.in_reply_to:
        message["In-Reply-To"] = body.in_reply_to
    message.set_content(body.text)
    await service_of(request).intake.store(desk, "email", Delivery(key, message.as_bytes()), str(request.base_url))
    return {"status": "accepted"}


@router.get("/demo/{tenant_id}/outbox")
async def mail(tenant_id: Id, request: Request) -> Items:
    """Only mail to the fictional shoppers, as whom any visitor may sign in anyway."""
    desk = shop_desk(request, tenant_id)
    fictional = {shopper["email"] for shopper in await _shoppers(desk)}
    mails = await desk.database.read(outbox.newest, tenant_id, None)
    return {"items": [mail for mail in mails if mail["to"] in fictional][:_SHOWN_MAILS]}


async def _shop(desk: Desk) -> dict[str, Any]:
    tenant, voice = desk.tenant, Voice(desk.tenant)
    products = [
        {"title": product.title, "price": voice.money(min(v.price for v in product.variants), tenant.currency)}
        for product in desk.products[:_SHOWN_PRODUCTS]
    ]
    brand = {
        "id": tenant.id,
        "name": tenant.brand.name,
        "color": tenant.brand.color,
        "email": tenant.brand.support_email,
    }
    return brand | {"shoppers": await _shoppers(desk), "products": products}


async def _shopper(desk: Desk, email: str) -> dict[str, Any]:
    for shopper in await _shoppers(desk):
        if shopper["email"] == email:
            return shopper
    raise ApiError(404, "unknown_shopper", "That is not one of the demo's shoppers.")


async def _shoppers(desk: Desk) -> list[dict[str, Any]]:
    text = await asyncio.to_thread((desk.tenant.folder / "demo.yaml").read_bytes)
    shoppers: list[dict[str, Any]] = yaml.load(text, yaml.CSafeLoader)["shoppers"]
    return shoppers
