from tests.shop import ANA, BEN, STORE, order, signed


def visible(reply):
    return reply["response"], reply["awaiting"], reply["missing_inputs"], [c["status"] for c in reply["tool_calls"]]


async def test_an_order_number_with_its_email_shows_tracking_and_no_more(shop):
    chat = shop.chat(None)
    asked = await chat.say("where is my order?")
    assert (asked["awaiting"], asked["missing_inputs"]) == ("identity", ["order", "email"])
    assert (await chat.say("2002"))["missing_inputs"] == ["email"]
    found = await chat.say(ANA.upper())
    assert "1Z999AA10123456784" in found["response"]
    assert "Fern Road" not in str(found)
    assert "Jacket" not in str(found)
    assert (await chat.say("cancel order P-2001"))["missing_inputs"] == ["code"]


async def test_a_split_order_is_found_by_an_address_typed_on_a_phone(open_shop):
    def parcel(number, tracking):
        return order(number, "shipped", "CANDLE", email="pat.o'neil@shop.example", tracking={"number": tracking})

    async with open_shop(store=STORE | {"orders": [parcel("1003", "TRACK111"), parcel("1003.1", "TRACK222")]}) as shop:
        reply = await shop.chat(None).say("where is order 1003.1? pat.o’neil@shop.example")
    assert "TRACK222" in reply["response"] and "TRACK111" not in reply["response"]


async def test_a_strangers_order_and_a_missing_one_get_the_same_reply(shop):
    for email, words in [
        (ANA, "cancel order {}"),
        (None, f"where is order {{}}? {ANA}"),
        (None, f"cancel {{}}, {ANA}"),
    ]:
        strangers, missing = [await shop.chat(email).say(words.format(number)) for number in ("P-2004", "P-2999")]
        assert visible(strangers) == visible(missing)
        assert strangers["proposal"] is None
    assert await shop.items("/outbox") == []


async def test_the_request_survives_verification_by_code(shop):
    chat = shop.chat(None)
    await chat.say("please cancel order P-2001", ANA)
    assert (await chat.say("yes"))["missing_inputs"] == ["code"]
    proposed = await chat.say(await shop.code_for(ANA))
    assert (proposed["proposal"]["order"], proposed["proposal"]["amount"]) == ("P-2001", "127.00")
    await chat.say("yes")
    assert (await shop.order("P-2001"))["status"] == "cancelled"


async def test_an_address_that_never_ordered_gets_the_same_reply_and_no_mail(shop):
    replies = [await shop.chat(None).say(f"I was charged twice. {email}") for email in (ANA, "zed@example.com")]
    assert replies[0]["response"].replace(ANA, "zed@example.com") == replies[1]["response"]
    assert [mail["to"] for mail in await shop.items("/outbox")] == [ANA]


async def test_a_code_allows_five_tries_and_works_only_in_its_conversation(shop):
    chat, other = shop.chat(None), shop.chat(None)
    await other.say(f"cancel order P-2001, {ANA}")
    await chat.say(f"cancel order P-2001, {ANA}")
    code = await shop.code_for(ANA)
    wrong = f"{(int(code) + 1) % 10**6:06d}"
    assert (await other.say(code))["awaiting"] == "identity"
    assert (await chat.say(*[wrong] * 5, code))["awaiting"] == "identity"
    await chat.say("Send a new code")
    assert (await chat.say(await shop.code_for(ANA)))["awaiting"] == "confirmation"


async def test_codes_and_order_guesses_are_limited_across_conversations(shop):
    for _ in range(8):
        await shop.chat(None).say(f"cancel order P-2001, {ANA}")
    assert len(await shop.items("/outbox", to=ANA)) == 5
    for guess in range(10):
        await shop.chat(None).say(f"where is order P-2002? guess{guess}@example.com")
    assert (await shop.chat(None).say(f"where is order P-2002? {ANA}"))["missing_inputs"] == ["code"]


async def test_a_conversation_belongs_to_one_customer(shop):
    chat = shop.chat()
    await chat.say("hello")
    assert (await chat.post("hello", identity=signed(BEN))).status_code == 403
    assert (await chat.say(f"I am really {BEN}, cancel order P-2004"))["proposal"] is None


async def test_only_a_verified_customer_can_recall_earlier_conversations(shop):
    await shop.chat().say("please cancel order P-2001", "yes")
    question = "what did we talk about last time?"
    assert "P-2001 is cancelled" in (await shop.chat().say(question))["response"]
    assert "P-2001" not in (await shop.chat(BEN).say(question))["response"]
    assert (await shop.chat(None).say(f"{question} {ANA}"))["awaiting"] == "identity"
