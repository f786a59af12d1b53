from datetime import date, timedelta
from decimal import Decimal

import pytest

from agents.interpretation.formats.addresses import address_of, corrected, parts_of
from agents.interpretation.formats.dates import days_meant
from agents.interpretation.formats.identifiers import code_in, email_in, numbers_in
from agents.interpretation.formats.money import sums_in
from agents.interpretation.formats.pasted_mail import body_of
from agents.interpretation.local.statements import sum_in
from agents.interpretation.options import variants_meant
from memory.chats.requests import Instead
from security.masking import mask
from tests.shop import HOME
from tools.commerce import Address, Product, Variant

TODAY = date(2026, 3, 12)  # a Thursday


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("orders #1001 and SO-2024-0042, or VW/27/1037", ["#1001", "SO-2024-0042", "VW/27/1037"]),
        ("I paid $1299 and 45.50 on 2026-03-01", []),
        ("call 617-555-0142 or ana1999@mail.example, see https://shop.example/9001", []),
    ],
)
def test_prices_dates_phones_and_links_are_not_order_numbers(text, numbers):
    assert [match[0] for match in numbers_in(text)] == numbers


def test_emails_and_codes():
    assert (
        email_in("Not a@x.example but B@x.example. I wrote to help@shop.example", "help@shop.example") == "b@x.example"
    )
    assert [code_in(text) for text in ("it's 123 456", "#123456", "$123456", "1234567")] == ["123456", None, None, None]


def test_quoted_mail_is_not_the_shoppers_wording():
    mail = "Subject: Re: Order 1001 cancelled\nWhere is it?\n\nOn Mon, 2 Mar, Shop <a@b.example> wrote:\n> Refunded"
    assert body_of(mail) == "#1001\nWhere is it?"


@pytest.mark.parametrize(
    ("pasted", "body"),
    [
        ("Wo ist sie?\n\nAm 2. März 2026 um 09:12 schrieb Shop <a@b.example>:\nStorniert", "Wo ist sie?"),
        ("On Mon, 2 Mar 2026, Shop <a@b.example> wrote:\n> Which one?\nThe mug", "The mug"),
        ("Where is it? On Mon, 2 Mar, Shop wrote: Refunded", "Where is it?"),
        ("Two things.\n________\nCancel it", "Two things.\n________\nCancel it"),
        ("Cancel it\n--\nAna's Mugs", "Cancel it"),
        ("> It has shipped\n> Track it here", "> It has shipped\n> Track it here"),
        ("Cancel the $12.50 one of 2 Jan 2026. You said:\n> Thanks", "Cancel the $12.50 one of 2 Jan 2026. You said:"),
        (f"Where is it?\n{'_' * 32}\nLegal action may be taken.", "Where is it?"),
    ],
)
def test_pasted_mail_is_read_as_delivered_mail_is(pasted, body):
    assert body_of(pasted) == body


@pytest.mark.parametrize("after", [".спасибо", "_ORDER.pdf", "です"])
def test_an_address_ends_where_other_words_begin(after):
    assert email_in(f"ana@example.com{after}", None) == "ana@example.com"


@pytest.mark.parametrize("address", ["ana@mail.grün.de", "ana%shop@x.example", "иван@пример.рф", "o'neil@x.example"])
def test_an_address_that_is_masked_also_identifies_its_owner(address):
    text = f"Write to me:\n-{address}."
    assert email_in(text, None) == address
    assert "@" not in mask(text)


@pytest.mark.parametrize(
    ("words", "language", "days_ago"),
    [
        ("yesterday's", "en", [1]),
        ("Tuesday", "en", [2]),
        ("March 3rd", "en", [9]),
        ("three days ago", "en", [3]),
        ("vorgestern", "de", [2]),
        ("5 de marzo", "es", [7]),
        ("some time", "en", []),
    ],
)
def test_the_days_that_words_can_mean(words, language, days_ago):
    is_meant = days_meant(words, TODAY, language)
    assert [days for days in range(25) if is_meant(TODAY - timedelta(days))] == days_ago


@pytest.mark.parametrize(
    ("words", "amount", "share"),
    [
        ("$10", "10", None),
        ("ten quid", "10", None),
        ("12,50 €", "12.50", None),
        ("half", None, "0.5"),
        ("20%", None, "0.2"),
    ],
)
def test_sums_and_shares(words, amount, share):
    assert sum_in(words, "en", "en_US") == (amount and Decimal(amount), share and Decimal(share))


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"zip": "78704"}, {"postal_code": "78704"}),
        ({"street": "18"}, {"line1": "18 Fern Road"}),
        ({"unit": "apt 4"}, {"line2": "Apt 4"}),
        ({"street": "2 oak lane", "zip": "78701"}, {"line1": "2 Oak Lane"}),
        (
            {"street": "1 High St", "city": "Leeds", "zip": "ls61dr"},
            {"line1": "1 High St", "city": "Leeds", "region": "", "postal_code": "LS6 1DR", "country": "GB"},
        ),
        ({"street": "2 Oak Lane"}, ["city", "region", "postal_code"]),
        ({"city": "Dallas", "region": "Texas"}, ["street", "postal_code"]),
        ({"street": "2 Oak Lane", "city": "Dallas", "region": "TX", "zip": "752"}, ["postal_code"]),
    ],
)
def test_an_address_keeps_only_the_parts_that_still_hold(parts, expected):
    made = address_of(corrected(parts_of(Address(**HOME)), parts), "US")
    assert made == (expected if isinstance(expected, list) else Address(**HOME | expected))


SHIRT = Product(
    id="shirt",
    title="Linen Shirt",
    variants=[
        Variant(id=f"{colour} {size}", sku="", options={"Colour": colour, "Size": size}, price=1)
        for colour in ("Navy Blue", "Black")
        for size in ("L", "M", "XL")
    ],
)


@pytest.mark.parametrize(
    ("wishes", "meant"),
    [
        ([Instead(words=["large"])], ["Navy Blue L"]),
        ([Instead(words=["extra large"])], ["Navy Blue XL"]),
        ([Instead(words=["large"]), Instead(words=["black"])], ["Black L"]),
        ([Instead(words=["black"], sizes_up=2)], ["Black XL"]),
        ([Instead(sizes_up=-1)], []),
        ([Instead(words=["large", "purple"])], []),
    ],
)
def test_options_that_no_wish_names_stay_as_they_are(wishes, meant):
    variants = variants_meant(wishes, SHIRT, {"Colour": "Navy Blue", "Size": "M"}, "en")
    assert [variant.id for variant in variants] == meant


def test_a_curly_apostrophe_a_split_order_and_dong():
    assert email_in("it's Kim.D’Arcy@x.example", None) == "kim.d'arcy@x.example"
    assert [match[0] for match in numbers_in("order 2044.1, or #2045. 1.5 kg")] == ["2044.1", "#2045"]
    assert [found.amount for found in sums_in("under 250.000đ for 2 đôi", "en_US")] == [250_000]
