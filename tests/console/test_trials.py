"""The playground, and scenario runs."""

import asyncio
import json
import os
import re
from datetime import UTC, datetime
from functools import partial

import httpx
import yaml

from config.settings import Settings
from evaluation.simulators.chat_model import ChatSimulator, Reply, sensible
from evaluation.simulators.commerce import simulated_commerce
from gateway.sessions import without_key
from gateway.trials.playground import prune
from main import assemble
from tests.shop import ANA, BEN, STORE, TOKEN, Shop, order, photo, write_tenant
from tools.mock.seed import load_seed


async def rehearse(shop, session, message, email=ANA, **more):
    """The steps that started, and the final event."""
    response = await shop.staff("POST", f"/playground/{session}", json={"message": message, "email": email, **more})
    events = [(name, json.loads(data)) for name, data in re.findall(r"event: (\w+)\r\ndata: (.*)", response.text)]
    assert events[-1][0] == "final", response.text
    return [data["step"] for name, data in events if name == "step_start"], events[-1][1]


async def playground(shop):
    return (await shop.staff("POST", "/playground")).json()["session_id"]


EVERY_WRITE = {
    "cancel_order": "Cancel order P-2001",
    "change_address": "Please send order P-2001 to 9 Elm Road, Austin, TX 78702 instead",
    "edit_order": "Remove one candle from order P-2001",
    "return_items": "I want to return the jacket from order P-2003",
    "return_for_credit": "I want to return the jacket from order P-2003 for store credit",
    "exchange_items": "Exchange the jacket from order P-2003 for a size L",
    "refund_items": "One candle from order P-2003 arrived broken, please refund it",
    "credit_items": "One candle from order P-2003 arrived broken, I'd like store credit for it",
    "replace_items": "One candle from order P-2003 arrived broken, please send a replacement",
    "adjust_price": "The jacket from order P-2005 is cheaper now, can I get the difference back?",
    "refund_charge": "I was charged twice",
    "cancel_subscription": "Cancel my subscription",
    "pause_subscription": "Pause my subscription",
    "skip_renewal": "Skip my next subscription delivery",
}


async def test_no_write_in_the_playground_reaches_shopify_or_stripe(open_shop):
    dearer = order("P-2005", "delivered", {"sku": "JACKET-S", "price": "100.00"})
    policy = {"photo_required_for": [], "store_credit_bonus_percent": 10, "price_adjustment_days": 14}
    tenant = {"store": STORE | {"orders": [*STORE["orders"], dearer]}, "policy": policy}
    async with open_shop(**tenant) as mock:
        seed = load_seed(mock.desk.tenant, datetime.now(UTC))

    async def records(live):
        orders = [await live.order(each["number"]) for each in tenant["store"]["orders"]]
        return orders, (await live.staff("GET", "/billing", params={"email": ANA})).json()

    with simulated_commerce() as simulators:
        merchant = simulators.add(seed, "USD")
        for invoice in merchant.stripe.every("invoice"):
            invoice["amount_overpaid"] = 0  # or the duplicate would wait for staff
        async with open_shop(settings=simulators.settings, tools=merchant.tools, **tenant) as live:
            before, done = await records(live), {}
            for message in EVERY_WRITE.values():
                session = await playground(live)
                await rehearse(live, session, message)
                assert (await live.chat().post("yes", session_id=session)).status_code == 404
                _, turn = await rehearse(live, session, "yes")
                done |= {call["tool"]: message for call in turn["tool_calls"] if call["status"] == "ok"}
            assert done == EVERY_WRITE
            assert (merchant.effects, merchant.shopify.drafts, await records(live)) == ([], [], before)

            await live.chat().say(EVERY_WRITE["cancel_order"], "yes", EVERY_WRITE["refund_charge"], "yes")
            assert len(merchant.effects) == 2  # so a write would have shown


async def test_the_playground_streams_its_steps_and_remembers_its_own_writes(shop):
    session = await playground(shop)
    await rehearse(shop, session, "Cancel order P-2001")
    steps, turn = await rehearse(shop, session, "yes")
    assert (turn["outcome"], steps[2:5]) == ("action_done", ["planner", "execution", "confirm"])
    assert "cancelled" in (await rehearse(shop, session, "Where is order P-2001?"))[1]["response"]
    assert (await shop.order("P-2001"))["status"] == "unfulfilled"


async def test_a_playground_approval_cannot_be_decided_and_its_turns_are_counted_nowhere(shop):
    session = await playground(shop)
    await rehearse(shop, session, "The jacket from order P-2003 arrived damaged, I want a refund")
    file = await shop.staff("POST", f"/playground/{session}/attachments", files={"file": ("a.png", photo())})
    _, proposed = await rehearse(shop, session, "", attachments=[file.json()["id"]])
    assert (await rehearse(shop, session, "yes"))[1]["awaiting"] == "approval"

    assert (await shop.staff("POST", f"/approvals/{proposed['proposal']['id']}/approve")).status_code == 404
    assert [await shop.items(route) for route in ("/inbox", "/interactions", "/conversations")] == [[], [], []]
    assert (await shop.staff("GET", "/insights")).json()["total"]["turns"] == 0


async def test_a_playground_guest_gets_their_code_in_the_reply_and_not_by_mail(shop):
    session = await playground(shop)
    _, turn = await rehearse(shop, session, f"Cancel order P-2004, my email is {BEN}", email=None)
    code = re.search(r"\d{6}", turn["mail"][0]["text"])[0]
    assert (await rehearse(shop, session, code, email=None))[1]["awaiting"] == "confirmation"
    assert await shop.items("/outbox") == []


async def test_several_playground_conversations_can_begin_at_once(shop):
    sessions = await asyncio.gather(*(playground(shop) for _ in range(3)))
    for session in sessions:
        assert (await rehearse(shop, session, "Cancel order P-2001"))[1]["awaiting"] == "confirmation"


async def test_only_idle_playground_conversations_are_pruned(shop, root):
    idle, active = await playground(shop), await playground(shop)
    os.utime(root / "home" / "playground" / "pine" / without_key(idle), (0, 0))
    prune(root / "home")
    replies = [await shop.staff("POST", f"/playground/{session}", json={"message": "hi"}) for session in (idle, active)]
    assert [reply.status_code for reply in replies] == [404, 200]


async def test_a_tenants_own_scenarios_are_run_and_each_case_has_the_judges_reasoning(root):
    scenarios = [
        {"name": name, "shop": "pine", "chat": ["How much does gift wrap cost?"], "says": price}
        for name, price in (("right", "$4"), ("wrong", "$9"))
    ]
    scenarios.append({"name": "exported", "shop": "pine", "chat": ["How much is the glass vase?"], "says": "$30"})
    folder = write_tenant(root) / "scenarios"
    folder.mkdir()
    (folder.parent / "products.csv").write_text("Handle,Title,Variant Price\nvase,Glass Vase,30.00\n")
    (folder / "shipping.yaml").write_text(yaml.safe_dump({"scenarios": scenarios}))
    opinion = {"reasoning": "It leads with the price.", "helpful": 5, "clear": 5, "effortless": 4}
    with ChatSimulator(lambda asked: Reply(opinion) if asked.form == "Opinion" else sensible(asked)).serving() as model:
        app = assemble(Settings(tenants_dir=root / "tenants", deskhand_home=root / "home", admin_token=TOKEN, **model))
        http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://desk.test")
        async with app.router.lifespan_context(app), http:
            shop = Shop(http, app.state.service)
            await shop.staff("POST", "/documents", files={"file": ("wrap.md", b"# Gift wrap\n\nGift wrap costs $4.")})
            start = partial(shop.staff, "POST", "/evaluations", json={"suite": "own"})
            run_id = (await start()).json()["id"]
            assert (await start()).status_code == 409
            run = {"status": "running"}
            while run["status"] == "running":
                run = (await shop.staff("GET", f"/evaluations/{run_id}")).json()
                await asyncio.sleep(0.1)
    assert (run["status"], run["passed"], run["total"]) == ("finished", 2, 3)
    assert [case["problems"] for case in run["cases"]] == [[], ["never said `$9`"], []]
    assert [case["judge"] for case in run["cases"]] == [opinion] * 3
