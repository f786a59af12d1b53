"""Only the shopper and the operator hold what opens a chat. The team holds only its name."""

import pytest

from tests.shop import TOKEN, bearer, photo

AT_PINE = {"tenant_id": "pine"}


@pytest.fixture
async def chat(shop):
    """Verified, with a refund that waits for staff and a handoff."""
    chat = shop.chat()
    await chat.say("The jacket from order P-2003 arrived damaged, I want a refund")
    await chat.show()
    await chat.say("yes", "I want to talk to a person")
    return chat


async def named_in(shop, token, route):
    items = (await shop.http.get(f"/admin/pine{route}", headers=bearer(token))).json()["items"]
    return {item["session_id"] for item in items}


async def test_what_a_viewer_is_shown_opens_no_shopper_route(shop, chat):
    [shown] = await named_in(shop, await shop.token_for("viewer"), "/approvals")
    said = await chat.history()
    file = next(line["attachments"][0]["id"] for line in said if line["attachments"])
    another = (await shop.chat().say("hello"))["session_id"]

    async def statuses(session):
        body = AT_PINE | {"session_id": session}
        replies = [
            await shop.http.post("/chat", json=body | {"message": "Cancel order P-2001"}),
            await shop.http.post("/chat/stream", json=body | {"message": "hello"}),
            await shop.http.post("/chat/attachments", data=body, files={"file": ("a.png", photo())}),
            await shop.http.get(f"/chat/{session}/messages", params=AT_PINE),
            await shop.http.get(f"/chat/{session}/attachments/{file}", params=AT_PINE),
            await shop.http.post(
                f"/chat/{session}/feedback", json=AT_PINE | {"trace_id": said[-1]["trace_id"], "rating": "up"}
            ),
            await shop.http.post(f"/chat/{session}/end", json=AT_PINE),
        ]
        return {reply.status_code for reply in replies}

    for wrong in (shown, f"{shown}.", f"{shown}.é", f"{shown}.{another.partition('.')[2]}"):
        assert await statuses(wrong) == {404}, wrong
    assert await statuses(chat.session) == {200}


async def test_the_key_is_in_nothing_that_the_team_reads_that_is_exported_or_that_is_stored(shop, chat, root):
    manager, key = bearer(await shop.token_for("manager")), chat.session.partition(".")[2]
    trace = (await chat.history())[-1]["trace_id"]
    pages = ["inbox", "approvals", "handoffs", "conversations", f"conversations/{chat.session}", "audit", "outbox"]
    pages += ["interactions", f"interactions/{trace}"]
    replies = [await shop.http.get(f"/admin/pine/{page}", headers=manager) for page in pages]
    replies += [await shop.staff("GET", f"/interactions/export?format={kind}") for kind in ("csv", "jsonl")]
    replies += [await shop.staff("POST", "/privacy/export", json={"email": chat.email})]
    assert [reply.url.path for reply in replies if key in reply.raise_for_status().text] == []
    assert all(key.encode() not in file.read_bytes() for file in (root / "home").glob("*.db*"))


async def test_the_operator_sees_the_shoppers_own_session_id_and_staff_routes_take_either_form(shop, chat):
    for route in ("/inbox", "/approvals", "/handoffs", "/conversations", "/interactions"):
        assert await named_in(shop, TOKEN, route) == {chat.session}, route
    for name in (chat.session, chat.conversation_id):
        assert (await shop.staff("GET", f"/conversations/{name}")).json()["session_id"] == chat.session
        assert await shop.items("/audit", session_id=name)
        assert await shop.items("/interactions", session_id=name)


async def test_a_session_id_keeps_its_sign_in_through_a_restart_and_a_repeated_message(open_shop):
    async with open_shop() as shop:
        session = (await shop.chat().say("hello"))["session_id"]
    async with open_shop() as shop:
        later = [await shop.chat(None).say("Cancel order P-2001", session_id=session, message_id="m") for _ in range(2)]
    assert [(reply["session_id"], reply["awaiting"]) for reply in later] == [(session, "confirmation")] * 2
