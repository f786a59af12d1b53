"""The manual's new kind of write, installed as printed and changing nothing else."""

import sys

import pytest

from agents.playbooks import registry
from agents.replies.texts import built_in_texts
from tests.docs.pages import blocks
from tests.shop import STORE, order
from tools import actions
from tools.actions.kinds import WRITES, discover

LATE = STORE | {
    "orders": [*STORE["orders"], order("P-2005", "delivered", "JACKET-M", tracking={"estimated_delivery_at": "-6d"})]
}
CLAIM = "Order {} was delivered late and I'd like compensation for the delay"


@pytest.fixture(autouse=True)
def _installed(tmp_path, monkeypatch):
    module, declaration = blocks("python", page="extending.md")
    (tmp_path / "refund_lateness.py").write_text(module.text)
    monkeypatch.setattr(actions, "__path__", [*actions.__path__, str(tmp_path)])
    monkeypatch.setitem(WRITES, "refund_lateness", discover()["refund_lateness"])
    built_in_texts.cache_clear()
    exec(declaration.text, dict(vars(registry)))
    yield
    del registry.PLAYBOOKS["late_credit"], sys.modules["tools.actions.refund_lateness"]
    built_in_texts.cache_clear()


async def test_one_module_and_one_declaration_let_a_shopper_ask_for_a_new_write_once(open_shop):
    async with open_shop(store=LATE) as shop:
        chat = shop.chat()
        assert "did not arrive late" in (await chat.say(CLAIM.format("P-2003")))["response"]
        proposal = (await chat.say(CLAIM.format("P-2005")))["proposal"]
        assert (proposal["action"], proposal["amount"]) == ("refund_lateness", "9.00")
        assert "refunded $9.00 because" in (await chat.say("yes"))["response"]
        assert (await shop.chat().say(CLAIM.format("P-2005")))["proposal"] is None
        assert (await shop.order("P-2005"))["refunded"] == "9.00"


async def test_a_tenant_can_turn_the_new_write_off(open_shop):
    async with open_shop(store=LATE, specialists={"late_credit": {"enabled": False}}) as shop:
        reply = await shop.chat().say(CLAIM.format("P-2005"))
        assert (reply["proposal"], reply["awaiting"]) == (None, "human")
