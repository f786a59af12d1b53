from tests.shop import until, write_tenant


async def test_an_answer_is_cited_and_a_repeat_is_cached_with_its_own_ids(shop):
    first, second = [await shop.chat(None).say("How much is standard shipping?") for _ in range(2)]
    assert "$7" in first["response"]
    assert first["citations"][0]["source"] == "policies.md"
    assert (first["cached"], second["cached"], second["response"]) == (False, True, first["response"])
    assert first["session_id"] != second["session_id"]
    assert first["trace_id"] != second["trace_id"]


async def test_a_changed_document_is_picked_up_and_outdates_the_cache(shop, root):
    await shop.chat().say("How much is standard shipping?")
    (root / "tenants/pine/knowledge/policies.md").write_text("# Shipping\n\nStandard shipping costs $11.")

    async def quotes_the_new_price():
        return "$11" in (await shop.chat().say("How much is standard shipping?"))["response"]

    await until(quotes_the_new_price)


async def test_answers_about_a_shopper_are_never_cached(shop):
    replies = [await shop.chat().say("where is order P-2002?") for _ in range(2)]
    assert [reply["cached"] for reply in replies] == [False, False]


async def test_an_unanswered_question_is_admitted_recorded_and_offered_to_a_person(shop):
    chat = shop.chat()
    reply = await chat.say("Do you offer gift wrapping?")
    assert ("don't have that" in reply["response"], reply["citations"]) == (True, [])
    assert [gap["question"] for gap in await shop.items("/gaps")] == ["Do you offer gift wrapping?"]
    assert (await chat.say("yes please"))["awaiting"] == "human"


async def test_an_unreadable_document_is_named_and_the_rest_load(root, open_shop):
    (write_tenant(root) / "knowledge" / "terms.pdf").write_bytes(b"%PDF-1.4 cut short")
    async with open_shop() as shop:
        assert [problem["source"] for problem in (await shop.staff("POST", "/ingest")).json()["problems"]] == [
            "terms.pdf"
        ]
        assert (await shop.items("/search", q="returns", k=1))[0]["source"] == "policies.md"


async def test_past_tickets_reach_staff_and_never_a_shopper(root, open_shop):
    tickets = write_tenant(root) / "precedents"
    tickets.mkdir()
    (tickets / "wrap.md").write_text("# Gift wrapping\n\nWe offered gift wrapping for free to Dana as a one-off.")
    async with open_shop() as shop:
        chat = shop.chat()
        assert "Dana" not in str(await chat.say("Do you offer gift wrapping?"))
        assert "Dana" in (await shop.staff("GET", f"/conversations/{chat.session}")).json()["precedents"][0]["text"]


async def test_a_question_from_before_a_request_is_not_followed_up_during_it(shop):
    chat = shop.chat()
    await chat.say("Do you ship to Mexico?", "cancel order P-2001")
    assert "Mexico" not in (await chat.say("and is that instant?"))["response"]
