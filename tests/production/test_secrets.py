import pytest

from config.base import SetupError
from memory.access import installation


@pytest.mark.parametrize(("name", "content"), [("secret", ""), ("secret", "short\n"), ("admin-token", " \n")])
async def test_a_secret_that_could_be_guessed_stops_start_up(open_shop, root, name, content):
    (root / "home" / name).write_text(content)
    with pytest.raises(SetupError, match=f"{name}: .*Delete it"):
        async with open_shop(settings={"admin_token": None}):
            pass
    (root / "home" / name).unlink()
    async with open_shop(settings={"admin_token": None}) as shop:
        await shop.chat().say("hello")


async def test_an_empty_secret_that_reached_postgresql_is_replaced(open_replica):
    async with open_replica("a", deskhand_secret="s" * 32) as shop:
        await shop.service.database.write(installation.agree_on, "secret", "")
    async with open_replica("a") as shop, open_replica("b") as other:
        assert len(shop.desk.secret) >= 32 and shop.desk.secret == other.desk.secret
