import io

import pytest
from PIL import Image

from tests.shop import TOKEN, Shop, bearer, photo, write_tenant


@pytest.fixture
async def two_shops(open_shop, root):
    write_tenant(root, name="oak")
    async with open_shop() as pine:
        yield pine, Shop(pine.http, pine.service, "oak")


async def test_no_staff_route_answers_without_a_token_or_to_another_tenants_and_a_viewer_only_reads(two_shops):
    pine, oak = two_shops
    stranger = bearer(await oak.token_for("manager"))
    viewer = bearer(await pine.token_for("viewer"))
    paths = (await pine.http.get("/openapi.json")).json()["paths"]
    routes = [(method, path) for path in paths if path.startswith("/admin/{tenant_id}") for method in paths[path]]
    assert len(routes) > 30
    for method, path in routes:
        url = path.replace("{tenant_id}", "pine").replace("{", "").replace("}", "")
        assert (await pine.http.request(method, url)).status_code == 401, path
        assert (await pine.http.request(method, url, headers=stranger)).status_code == 403, path
        if method != "get":
            assert (await pine.http.request(method, url, headers=viewer)).status_code == 403, path
    me = (await pine.http.get("/admin/me", headers=stranger)).json()
    assert [tenant["id"] for tenant in me["tenants"]] == ["oak"]


async def test_another_tenants_ids_find_nothing_under_ones_own(two_shops):
    pine, oak = two_shops
    chat = pine.chat()
    reply = await chat.say("Do you offer gift wrapping?", "I want to talk to a person")
    file = (await chat.upload(photo())).json()["id"]
    sandbox = (await pine.staff("POST", "/playground")).json()["session_id"]
    for route in (
        f"/conversations/{chat.session}",
        f"/conversations/{chat.session}/attachments/{file}",
        f"/interactions/{reply['trace_id']}",
        f"/interactions/export?format=scenario&session_id={chat.session}",
    ):
        assert [(await shop.staff("GET", route)).status_code for shop in (pine, oak)] == [200, 404], route
    for route in ("/inbox", "/gaps", "/conversations", "/conversations?q=person", "/interactions"):
        assert [bool((await shop.staff("GET", route)).json()["items"]) for shop in (pine, oak)] == [True, False], route
    assert await oak.items("/interactions", session_id=chat.session) == []
    assert (await oak.staff("GET", "/insights")).json()["total"]["conversations"] == 0
    assert (await oak.staff("POST", f"/playground/{sandbox}", json={"message": "hi"})).status_code == 404
    await pine.token_for("agent")
    assert (await oak.staff("DELETE", f"/tokens/{(await pine.items('/tokens'))[0]['id']}")).status_code == 404


async def test_each_role_may_do_only_its_own_work(shop):
    chat = shop.chat()
    await chat.say("hello")
    ladder = [
        ("GET", "/inbox"),
        ("POST", f"/conversations/{chat.session}/take-over"),
        ("POST", "/ingest"),
        ("GET", "/tokens"),
    ]
    tokens = [await shop.token_for(role) for role in ("viewer", "agent", "manager")] + [TOKEN]
    for rank, token in enumerate(tokens):
        replies = [await shop.http.request(verb, f"/admin/pine{path}", headers=bearer(token)) for verb, path in ladder]
        assert [reply.status_code for reply in replies] == [200] * (rank + 1) + [403] * (3 - rank)
    assert (await shop.http.get("/admin/pine/outbox", headers=bearer(tokens[0]))).status_code == 403


async def test_a_token_is_stored_hashed_signs_its_decisions_and_can_be_revoked(shop, root):
    issued = (await shop.staff("POST", "/tokens", json={"name": "Noor", "role": "agent"})).json()
    assert (await shop.staff("POST", "/tokens", json={"name": "noor"})).status_code == 409
    assert all(issued["token"].encode() not in file.read_bytes() for file in (root / "home").glob("deskhand.db*"))

    chat = shop.chat()
    await chat.say("hello")
    route = f"/admin/pine/conversations/{chat.session}/take-over"
    await shop.http.post(route, headers=bearer(issued["token"]))
    assert (await shop.items("/audit"))[0]["actor"] == "Noor"

    await shop.staff("DELETE", f"/tokens/{issued['id']}")
    assert (await shop.http.post(route, headers=bearer(issued["token"]))).status_code == 401
    assert await shop.items("/tokens") == []


async def test_an_upload_is_served_only_to_its_conversation_and_only_until_it_ends(shop):
    mine, other = shop.chat(), shop.chat()
    reply = await mine.say("hello")
    await other.say("hello")
    file, at_pine = (await mine.upload(photo())).json()["id"], {"tenant_id": "pine"}

    async def fetch(chat):
        return await shop.http.get(f"/chat/{chat.session}/attachments/{file}", params=at_pine)

    async def rate(chat):
        body = at_pine | {"trace_id": reply["trace_id"], "rating": "up"}
        return await shop.http.post(f"/chat/{chat.session}/feedback", json=body)

    assert (await fetch(mine)).headers["content-type"] == "image/jpeg"
    assert [(await act(other)).status_code for act in (fetch, rate)] == [404, 404]
    await shop.http.post(f"/chat/{mine.session}/end", json=at_pine)
    refused = [await fetch(mine), await rate(mine), await mine.post("hello"), await mine.upload(photo())]
    assert [response.status_code for response in refused] == [404] * 4
    assert (await shop.staff("GET", f"/conversations/{mine.session}/attachments/{file}")).status_code == 200


async def test_a_full_size_phone_photo_is_kept_smaller_upright_and_without_its_metadata(shop):
    chat, original, exif = shop.chat(), io.BytesIO(), Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Phone maker"  # orientation, make
    Image.new("RGB", (8064, 6048), "teal").save(original, "JPEG", exif=exif)
    await chat.say("hello")
    file = (await chat.upload(original.getvalue())).json()["id"]
    served = await shop.staff("GET", f"/conversations/{chat.session}/attachments/{file}")
    kept = Image.open(io.BytesIO(served.content))
    assert (kept.size, dict(kept.getexif())) == ((1536, 2048), {})


async def test_the_demo_is_not_there_for_other_tenants_and_assets_stay_in_their_folder(shop):
    for path in ("/", "/demo/shops", "/demo/pine/outbox", "/assets/%2e%2e/main.py"):
        assert (await shop.http.get(path)).status_code == 404, path
    assert (await shop.http.post("/demo/pine/sign-in", json={"email": "ana@example.com"})).status_code == 404
    assert "default-src 'none'" in (await shop.http.get("/console")).headers["content-security-policy"]
