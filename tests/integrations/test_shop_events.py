"""Webhooks, sign-in by app proxy, and the copies that Deskhand keeps of a live shop."""

import asyncio
import base64
import hmac
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from gateway.commands.knowledge import ingest
from orchestration.notices import take_in
from tests.shop import ANA, BEN, until, write_tenant
from tests.workflow.test_execution import Intercepted
from tools.stripe.webhooks import verify

GIFT_WRAP = {"title": "Gift policy", "body": "<p>Gift wrapping costs $4 a parcel.</p>", "url": "https://pine.example/g"}


async def deliver(shop, webhook, provider="shopify"):
    return await shop.http.post(f"/webhooks/pine/{provider}", headers=webhook.headers, content=webhook.body)


async def refunded_then_bounced(shop, merchant):
    chat = shop.chat()
    await chat.say("I was charged twice", "yes")
    [waiting] = await shop.items("/approvals")
    assert (await shop.staff("POST", f"/approvals/{waiting['id']}/approve")).json()["status"] == "done"
    merchant.stripe.settle_refunds("failed")
    return chat, merchant.stripe.webhooks[-1]


async def test_a_webhook_clears_what_was_cached_of_the_shop_and_its_repeat_does_nothing(live, merchant):
    chat = live.chat()
    before = await chat.say("Where is order P-2001?")
    merchant.shopify.fulfil("P-2001")
    assert (await chat.say("Where is order P-2001?"))["response"] == before["response"]
    receipts = await asyncio.gather(*(deliver(live, merchant.shopify.webhooks[-1]) for _ in range(3)))
    assert sorted(receipt.json()["status"] for receipt in receipts) == ["accepted", "duplicate", "duplicate"]
    assert (await chat.say("Where is order P-2001?"))["response"] != before["response"]


async def test_a_webhook_that_is_unsigned_misdirected_or_no_event_is_refused(live, merchant):
    webhook = merchant.shopify.announce("orders/updated", {"id": 1})
    signature = base64.b64encode(hmac.digest(merchant.shopify.client_secret.encode(), b"[", "sha256")).decode()
    responses = [
        await deliver(live, replace(webhook, body=b'{"id": 2}')),
        await deliver(live, webhook, "stripe"),
        await live.http.post("/webhooks/other/shopify", headers=webhook.headers, content=webhook.body),
        await deliver(
            live, replace(webhook, body=b"[", headers=webhook.headers | {"X-Shopify-Hmac-Sha256": signature})
        ),
        await deliver(live, webhook),
    ]
    assert [response.status_code for response in responses] == [401, 401, 404, 400, 200]


async def test_a_paid_refund_that_bounces_is_told_mailed_and_handed_over(open_live, merchant, smtp):
    async with open_live(smtp.settings) as shop:
        chat, webhook = await refunded_then_bounced(shop, merchant)
        assert "refunded" in (await smtp.received(ANA)).text
        await deliver(shop, webhook, "stripe")
        assert "did not go through" in (await smtp.received(ANA, 2)).text
        assert "did not go through" in (await chat.history())[-1]["text"]
        assert [handoff["reason"] for handoff in await shop.items("/handoffs")] == ["action_failed"]


async def test_a_bounce_is_not_lost_if_the_provider_cannot_be_read_when_its_webhook_comes(live, merchant, monkeypatch):
    monkeypatch.setattr("tools.action_runner._ASK_AGAIN_AFTER", timedelta(0))
    chat, webhook = await refunded_then_bounced(live, merchant)
    merchant.stripe.faults.revoked = True
    await deliver(live, webhook, "stripe")
    merchant.stripe.faults.revoked = False
    await chat.until_told("did not go through")
    assert len(merchant.effects) == 1


async def test_a_bounce_is_not_lost_if_its_worker_dies_after_taking_the_webhook_in(live, merchant, monkeypatch):
    monkeypatch.setattr("memory.casework.ledger.GRACE", timedelta(0))
    chat, webhook = await refunded_then_bounced(live, merchant)
    assert await take_in(live.desk, verify(live.desk.tenant, live.service.settings, webhook.headers, webhook.body))
    await chat.until_told("did not go through")


@pytest.mark.parametrize(
    ("topic", "fields", "event"),
    [
        ("customers/data_request", {"customer": {"email": ANA}, "orders_requested": []}, "export_customer"),
        ("customers/redact", {"customer": {"email": ANA}, "orders_to_redact": []}, "erase_customer"),
        ("shop/redact", {}, "erase_shop"),
    ],
)
async def test_a_privacy_request_is_acknowledged_and_audited_once(live, merchant, topic, fields, event):
    webhook = merchant.shopify.announce(topic, {"shop_domain": merchant.shopify.domain, **fields})
    assert [(await deliver(live, webhook)).status_code for _ in range(2)] == [200, 200]
    assert [entry["event"] for entry in await live.items("/audit") if entry["actor"] == "shopify"] == [event]


async def test_a_product_webhook_refreshes_the_catalogue_of_every_worker(open_live, merchant):
    async with open_live() as one, open_live() as other:
        merchant.shopify.products[0]["variants"][0]["price"] = "17.50"
        await deliver(one, merchant.shopify.announce("products/update", {"id": 1}))
        await until(lambda: "17.50" in str(other.desk.products))
        assert "$17.50" in (await other.chat().say("How much is the Cedar Candle?"))["response"]


async def test_the_shops_policies_answer_questions_outlast_an_outage_and_go_when_withdrawn(open_live, merchant):
    async def answer():
        async with open_live() as shop:
            return (await shop.chat(None).say("How much does gift wrapping cost?"))["response"]

    merchant.shopify.policies.append(GIFT_WRAP)
    assert "$4" in await answer()
    merchant.shopify.faults.revoked = True
    assert "$4" in await answer()
    merchant.shopify.faults.revoked, merchant.shopify.policies = False, []
    assert "$4" not in await answer()


def through_proxy(shop, email):
    customer = shop.customers[email]["id"].rpartition("/")[2] if email else ""
    fields = {"logged_in_customer_id": customer, "shop": shop.domain, "timestamp": int(time.time())}
    message = "".join(f"{name}={value}" for name, value in fields.items())
    return fields | {"signature": hmac.new(shop.client_secret.encode(), message.encode(), "sha256").hexdigest()}


@pytest.mark.parametrize("path", ["/proxy/pine", "/proxy/pine/"])
async def test_the_app_proxy_signs_in_the_customer_that_shopify_names_and_nobody_else(live, merchant, path):
    query = through_proxy(merchant.shopify, ANA)
    response = await live.http.get(path, params=query)
    assert response.headers["Cache-Control"] == "no-store"
    reply = await live.chat(None).say("Please cancel order P-2001", identity=response.json()["identity"])
    assert reply["awaiting"] == "confirmation"
    assert (await live.http.get(path, params=through_proxy(merchant.shopify, None))).json() == {"identity": None}
    altered = through_proxy(merchant.shopify, BEN) | {"signature": query["signature"]}
    assert (await live.http.get(path, params=altered)).status_code == 401


async def test_the_app_proxy_tells_a_shopper_nothing_of_a_revoked_token(live, merchant):
    merchant.shopify.faults.revoked = True
    response = await live.http.get("/proxy/pine", params=through_proxy(merchant.shopify, ANA))
    assert response.status_code == 502
    assert "token" not in response.text


@pytest.mark.parametrize(
    ("email", "message"),
    [(ANA, "Where is order P-2002?"), (ANA, "Where is my order?"), (None, f"Where is order P-2002? I am {ANA}")],
)
async def test_tracking_takes_one_round_trip(live, merchant, email, message):
    before = merchant.shopify.requests
    assert "P-2002" in str(await live.chat(email).say(message))
    assert (merchant.shopify.requests - before, merchant.stripe.requests) == (1, 0)


async def test_a_turn_that_needs_both_providers_waits_for_them_at_the_same_time(open_live, merchant):
    both = asyncio.Barrier(2)

    async def together(real, email):
        await both.wait()
        return await real(email)

    def connect(_tenant, providers):
        store, billing = (
            Intercepted(providers.store, orders_of=together),
            Intercepted(providers.billing, charges_of=together),
        )
        return replace(providers, store=store, billing=billing)

    async with open_live(connect=connect) as shop:
        before = merchant.shopify.requests
        reply = await shop.chat().say("Has my refund been issued yet?")
    assert {(call["tool"], call["status"]) for call in reply["tool_calls"]} >= {
        ("list_orders", "ok"),
        ("list_charges", "ok"),
    }
    assert merchant.shopify.requests - before == 1


async def test_ingest_fetches_the_shops_policies_and_says_when_it_cannot(
    root, simulators, merchant, monkeypatch, capsys
):
    write_tenant(root, tools=merchant.tools)
    for name, value in (
        simulators.settings | {"tenants_dir": root / "tenants", "deskhand_home": root / "home"}
    ).items():
        monkeypatch.setenv(name.upper(), str(value))
    merchant.shopify.policies.append(GIFT_WRAP)
    assert await asyncio.to_thread(ingest, None) == 0
    assert "2 indexed" in capsys.readouterr().out
    merchant.shopify.faults.revoked = True
    assert await asyncio.to_thread(ingest, None) == 1
    assert "tools.shopify.access_token" in capsys.readouterr().out


async def test_only_a_body_that_is_no_event_is_blamed_on_its_sender(live, merchant, monkeypatch):
    response = await deliver(live, merchant.shopify.announce("orders/updated", ["no event"]))
    assert (response.status_code, response.json()["error"]["code"]) == (400, "invalid_webhook")
    monkeypatch.setattr("tools.shopify.webhooks.replace", None)
    response = await deliver(live, merchant.shopify.announce("orders/updated", {"id": 1}))
    assert response.status_code == 500
