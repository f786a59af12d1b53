import shutil

import pytest

from config.base import SetupError
from tests.production.conftest import MISSING_CANDLE
from tests.shop import Shop, until, write_tenant


def named(shop, tenant, name):
    async def check():
        return (await shop.http.get("/chat/brand", params={"tenant_id": tenant})).json().get("name") == name

    return check


async def test_an_edit_binds_a_conversation_already_under_way(shop, root):
    chat = shop.chat()
    await chat.say(MISSING_CANDLE)
    write_tenant(root, brand={"name": "Pine & Co"}, policy={"auto_refund_limit": 5})
    await until(named(shop, "pine", "Pine & Co"))
    assert (await chat.say("yes"))["awaiting"] == "approval"


async def test_a_broken_edit_leaves_the_last_good_settings_while_tenants_come_and_go(open_shop, root, capfd):
    write_tenant(root, "elm")
    async with open_shop() as shop:
        (root / "tenants" / "pine" / "tenant.yaml").write_text("brand: {name: Broken}\npolicy: {max_refnd: 1}")
        shutil.rmtree(root / "tenants" / "elm")
        write_tenant(root, "yew", brand={"name": "Yew"})
        await until(named(shop, "yew", "Yew"))
        assert (
            "30 days"
            in (await Shop(shop.http, shop.service, "yew").chat().say("What is the return policy?"))["response"]
        )
        assert await named(shop, "elm", None)()
        assert await named(shop, "pine", "Pine Supply")()
        assert "did you mean `max_refund`" in capfd.readouterr().err
        write_tenant(root, brand={"name": "Mended"})
        await until(named(shop, "pine", "Mended"))


async def test_broken_tenants_are_named_and_refused_while_the_rest_serve_until_they_are_mended(open_shop, root):
    (write_tenant(root, "ash") / "tenant.yaml").write_text("brand: [")
    (write_tenant(root, "elm") / "store.json").write_text("{")
    write_tenant(root, "yew", tools={"mode": "live"})
    async with open_shop() as shop:
        health = await shop.http.get("/health")
        assert (health.status_code, health.json()["broken_tenants"]) == (200, ["ash", "elm", "yew"])
        assert "30 days" in (await shop.chat().say("What is the return policy?"))["response"]
        asked = [await Shop(shop.http, shop.service, name).chat().post("hi") for name in ("ash", "elm", "yew", "oak")]
        assert [answer.status_code for answer in asked] == [503, 503, 503, 404]
        shutil.rmtree(root / "tenants" / "ash")
        write_tenant(root, "elm", brand={"name": "Elm"})
        await until(named(shop, "elm", "Elm"))
        assert (await shop.http.get("/health")).json()["broken_tenants"] == ["yew"]


async def test_start_up_fails_if_no_tenant_can_be_opened(open_shop, root):
    opening = open_shop()
    (root / "tenants" / "pine" / "store.json").write_text("{")
    with pytest.raises(SetupError, match=r"store\.json"):
        await opening.__aenter__()


async def test_shared_credentials_are_not_used_while_a_broken_tenant_may_own_them(open_shop, root):
    broken = write_tenant(root, "ash") / "tenant.yaml"
    broken.write_text("brand: [\ntools:\n  # mode: mock\n  mode: live\n")
    write_tenant(root, "yew", tools={"mode": "live"})
    async with open_shop(settings={"stripe_secret_key": "sk_test_shared"}) as shop:
        assert (await shop.http.get("/health")).json()["broken_tenants"] == ["ash", "yew"]
        assert "ash may be live too" in shop.service.tenants.broken["yew"]
