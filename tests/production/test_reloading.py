import shutil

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
