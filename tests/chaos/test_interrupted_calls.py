"""A worker dies while the provider is still acting on its call."""

from evaluation.chaos.shoppers import Shopper
from evaluation.chaos.shops import RETURN
from evaluation.chaos.tripwire import Moment
from memory.casework import ledger
from tests.shop import until


def test_a_yes_sent_again_does_not_repeat_a_call_that_is_still_under_way(world):
    shopper = Shopper(next(errand for errand in world.unused if errand.kind is RETURN))
    action = world.read(ledger.get, "pine", world.run(shopper.get_proposal(world.front, 0)))
    world.run(world.crashing(shopper.confirm(world.front, 0), action.target, Moment.WRITE_UNDER_WAY))
    reply = world.run(shopper.confirm(world.front, 0))
    world.run(until(lambda: not world.tripwire.holding))
    assert RETURN.done_words in reply.response
    assert [effect.action for effect in world.merchant.effects] == ["return"]
