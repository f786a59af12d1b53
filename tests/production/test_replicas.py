"""Two services that share a PostgreSQL database and nothing else."""

import asyncio
from decimal import Decimal

from memory.tables import installation as installation_table
from tests.production.conftest import MISSING_CANDLE
from tests.production.test_database import cut_connections
from tests.shop import ANA, STORE, order, until, write_tenant
from tests.workflow.test_execution import store_with

GIFT_WRAP = "How much does gift wrap cost?"


async def test_a_code_sent_by_one_replica_is_good_on_another(open_replica):
    async with open_replica("a") as one, open_replica("b") as other:
        chat = one.chat(None)
        await chat.say(f"cancel order P-2001, my email is {ANA}")
        chat.shop = other
        await chat.say(await other.code_for(ANA))
        chat.shop = one
        await chat.say("yes")
        assert (await other.order("P-2001"))["status"] == "cancelled"


async def test_a_generated_admin_token_opens_every_replica_until_one_is_set(open_replica, root):
    async def status(shop, token):
        return (await shop.http.get("/admin/pine/approvals", headers={"Authorization": f"Bearer {token}"})).status_code

    async with open_replica("a", admin_token=None), open_replica("b", admin_token=None) as other:
        token = (root / "a" / "admin-token").read_text().strip()
        assert (await status(other, token), await status(other, token[::-1])) == (200, 401)
        assert token not in str(
            await other.service.database.read(lambda c: c.execute(installation_table.select()).all())
        )
    async with open_replica("a") as one:
        assert await status(one, token) == 401


async def test_staff_documents_and_cache_clearing_reach_every_replica(open_replica):
    async def answers(shop):
        return "$4" in (await shop.chat(None).say(GIFT_WRAP))["response"]

    async def is_cached(shop):
        return (await shop.chat(None).say("How long does shipping take?"))["cached"]

    async def negated(check):
        return not await check

    async with open_replica("a") as one, open_replica("b") as other:
        await one.staff("POST", "/documents", files={"file": ("wrap.md", b"# Gift wrap\n\nGift wrap costs $4.")})
        await until(lambda: answers(other))
        async with open_replica("c") as newcomer:
            assert await answers(newcomer)
        await until(lambda: is_cached(other))
        await one.staff("DELETE", "/cache")
        await until(lambda: negated(is_cached(other)))
        await other.staff("DELETE", "/documents", params={"source": "console/wrap.md"})
        await until(lambda: negated(answers(one)))


async def test_conversations_racing_across_replicas_stay_within_the_daily_limit(open_replica, root):
    shoppers = {f"P-{3000 + n}": f"shopper{n}@example.com" for n in range(50)}
    orders = [order(number, "delivered", "CANDLE", email=email) for number, email in shoppers.items()]
    write_tenant(root, store=STORE | {"orders": orders}, policy={"auto_refund_per_day": 50})
    async with open_replica("a") as one, open_replica("b") as other:
        chats = [(one, other)[n % 2].chat(email) for n, email in enumerate(shoppers.values())]
        for chat, number in zip(chats, shoppers, strict=True):
            await chat.say(f"the candle is missing from order {number}")
        await asyncio.gather(*(chat.say("yes") for chat in chats))
        assert sum([Decimal((await one.order(number))["refunded"]) for number in shoppers]) == 45
        assert len(await other.items("/approvals")) == 47


async def test_one_message_sent_to_both_replicas_is_answered_once(open_replica):
    async with open_replica("a") as one, open_replica("b") as other:
        here, there = one.chat(), other.chat()
        there.session = (await here.say(MISSING_CANDLE))["session_id"]
        replies = await asyncio.gather(*(chat.say("yes", message_id="m") for chat in (here, there) * 3))
        assert len({reply["trace_id"] for reply in replies}) == 1
        assert (await one.order("P-2003"))["refunded"] == "14.50"


async def test_a_refund_cut_off_by_a_database_restart_is_finished_once(open_replica, postgres_url):
    keys = []

    async def refund(real, *arguments):
        keys.append(arguments[-1])
        if len(keys) == 1:
            cut_connections(postgres_url)
            await asyncio.sleep(15)
        await real(*arguments)

    async def is_told():
        return "refunded $14.50" in (await chat.history())[-1]["text"]

    async with open_replica("a", store_with(refund=refund)) as shop:
        chat = shop.chat()
        await chat.say(MISSING_CANDLE)
        assert (await chat.post("yes")).status_code == 503
        await until(is_told)
        assert (await shop.order("P-2003"))["refunded"] == "14.50"
    assert keys == [keys[0]] * 2
