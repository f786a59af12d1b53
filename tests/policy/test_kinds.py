"""What must hold for every kind of write, including the next one."""

from typing import get_args

import pytest

from agents.playbooks.registry import PLAYBOOKS
from agents.replies.texts import built_in_texts
from tests.production.test_privacy import request, stored
from tests.shop import HOME
from tools.actions.kinds import WRITES
from tools.commerce import Address


@pytest.mark.parametrize("kind", WRITES.values())
def test_every_address_among_a_writes_arguments_is_declared_personal(kind):
    typed = {name: (field.annotation, *get_args(field.annotation)) for name, field in kind.model_fields.items()}
    addresses = {name for name, types in typed.items() if Address in types or "email" in name}
    assert addresses <= set(kind.personal) <= set(typed)


def test_every_playbook_has_a_button():
    assert {f"button_{intent}" for intent in PLAYBOOKS} <= set(built_in_texts())


async def test_erasure_forgets_the_old_address_as_well_as_the_new(shop):
    await shop.chat().say("change the address on order P-2001 to 77 Quince Lane, Dallas, TX 75201", "yes")
    personal = [HOME["name"], HOME["line1"], HOME["city"], "Quince", "Dallas"]
    assert [words for words in personal if words in await stored(shop)] == personal
    await request(shop, "erase")
    assert [words for words in personal if words in await stored(shop)] == []
    assert [action["action"] for action in await shop.items("/approvals", status="done")] == ["change_address"]
