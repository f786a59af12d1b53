"""Anyone may upload, so what uploads can store is bounded."""

from tests.rag.files import pdf
from tests.shop import photo

RECEIPT = pdf([[(72, 700, "Receipt for order P-2003")]])


async def stored(shop, content):
    uploaded = (await shop.chat().upload(content)).json()
    return await shop.staff("GET", f"/conversations/{uploaded['session_id']}/attachments/{uploaded['id']}")


async def test_a_pdf_is_kept_whole_unless_it_is_large(shop):
    assert (await stored(shop, RECEIPT)).content == RECEIPT
    refused = await shop.chat().upload(RECEIPT + b" " * 3_000_000)
    assert (refused.status_code, "2 MB" in refused.text) == (413, True)


async def test_of_a_pdf_that_shows_a_card_number_only_the_other_words_are_kept(shop):
    kept = await stored(shop, pdf([[(72, 700, "Receipt")], [(72, 700, "Paid with 4242 4242 4242 4242")]]))
    assert ("Paid with" in kept.text, "4242 4242" in kept.text) == (True, False)


async def test_guests_who_use_up_the_days_uploads_store_no_more_and_take_nothing_from_customers(open_shop):
    large = RECEIPT + b" " * 1_400_000
    async with open_shop(settings={"upload_mb_per_day": 3}) as shop:
        replies = [await shop.chat(None).upload(large) for _ in range(3)]
        assert [reply.status_code for reply in replies] == [200, 200, 429]
        assert replies[-1].json()["error"]["code"] == "uploads_full"
        customer = shop.chat()
        await customer.say("hello")
        assert (await customer.upload(photo())).status_code == 200
