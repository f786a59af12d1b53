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
from tests.shop import ANA, BEN, TOKEN, Shop, photo, write_tenant
from tools.mock.seed import load_seed


async def rehearse(shop, session, message, email=ANA, **more):
    """The steps that started, and the final event."""
    response = await shop.staff("POST", f"/playground/{session}", json={"message": message, "email": email, **more})
    events = [(name, json.loads(data)) for name, data in re.findall(r"event: (\w+)\r\ndata: (.*)", response.text)]
    assert events[-1][0] == "final", response.text
    return [data["step"] for name, data in events if name == "step_start"], events[-1][1]


async def playground(shop):
    return (await shop.staff("POST", "/playground")).json()["session_id"]


async def test_the_playground_cancels_only_its_copy_of_a_live_order(open_shop, shop):
    seed = load_seed(shop.desk.tenant, datetime.now(UTC))
    with simulated_commerce() as simulators:
        merchant = simulators.add(seed, "USD")
        async with open_shop(settings=simulators.settings, tools=merchant.tools) as live:
            session = await playground(live)
            await rehearse(live, session, "Cancel order P-2001")
            confirmed_elsewhere = await live.chat().post("yes", session_id=session)
            steps, turn = await rehearse(live, session, "yes")

            assert confirmed_elsewhere.status_code == 404
            assert (turn["outcome"], steps[2:5]) == ("action_done", ["planner", "execution", "confirm"])
            assert "cancelled" in (await rehearse(live, session, "Where is order P-2001?"))[1]["response"]
            assert (await live.order("P-2001"))["status"] == "unfulfilled"
            assert merchant.effects == []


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
