from decimal import Decimal

import pytest

from agents.details.mentions import amount_in, code_in, email_in, references


def certain(text):
    return [reference.text for reference in references(text) if reference.certain]


@pytest.mark.parametrize(
    "number", ["#1001", "1001", "ORD-1234", "W2378156", "#W2378156", "SO-2024-0042", "112-3456789-1234567", "1001-A"]
)
@pytest.mark.parametrize(
    "sentence", ["{}", "where is {}?", "cancel order {}, it has 2 mugs at $18.00", "Hi.\n{}. Thanks"]
)
def test_finds_an_order_number_in_any_format(sentence, number):
    assert certain(sentence.format(number)) == [number]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("ord 1234", ["ord 1234"]),
        ("order no. 512", ["512"]),
        ("order#1001", ["#1001"]),
        ("order1001", ["1001"]),
        ("my order number is AB12CD", ["AB12CD"]),
        ("orders 501, 502 and 503", ["501", "502", "503"]),
        ("cancel order 77", ["77"]),
        ("where is VW/27/1101", ["VW/27/1101"]),
        ("cancel XKQKPLMZT", ["XKQKPLMZT"]),
        ("order 2024", ["2024"]),
        ("#1001/#1002", ["#1001", "#1002"]),
        ("any news on 1042 pls", ["1042"]),
        ("either 10010 or 10020", ["10010", "10020"]),
        ("1001,1002", ["1001", "1002"]),
        ("order 1001 may be lost", ["1001"]),
        ("order 1001 item is broken", ["1001"]),
        ("send 1001 to 4500 Oak Street, Apt #12, Portland OR 97205", ["1001"]),
        ("order 1001 1002", ["1001", "1002"]),
        ("Order Number: 4155550199", ["4155550199"]),
    ],
)
def test_finds_order_numbers_among_other_words(text, numbers):
    assert certain(text) == numbers


@pytest.mark.parametrize(
    "text",
    [
        "I paid $1200",
        "Rs. 1499 was taken",
        "it cost 1,299.00",
        "the 1000ml bottle",
        "a 1500 piece puzzle",
        "can I order 2 more",
        "can I order 12 candles",
        "MY ORDER ARRIVED DAMAGED",
        "ordered on 2026-12-03 at 10:30",
        "on March 3, 2026",
        "a customer since 2019",
        "call 415-555-0199 or +44 20 7946 0958",
        "my phone is 9876543210",
        "zip 97205",
        "Portland, OR 97205",
        "1600 Pennsylvania Avenue",
        "card ending in 4242",
        "tracking 1Z999AA10123456784",
        "9400111899223197428490",
        "sam1234@shopper.example",
        "https://shop.example/p/12345",
        "the 1080p camera with 128GB",
    ],
)
def test_other_numbers_are_not_order_numbers(text):
    assert certain(text) == []


@pytest.mark.parametrize("text", ["AB12CD", "512"])
def test_an_unmarked_code_is_only_a_possibility(text):
    assert [(found.text, found.certain) for found in references(f"where is {text}")] == [(text, False)]


@pytest.mark.parametrize(
    ("text", "email"),
    [
        ("It's Sam.Lee+x@Shopper.example.", "sam.lee+x@shopper.example"),
        ("From: Shop <orders@shop.example>\nTo: sam@shopper.example", "sam@shopper.example"),
        ("To: ann@shop.example\nFrom: Sam <sam@shopper.example>", "sam@shopper.example"),
        ("not old@shopper.example, use new@shopper.example", "new@shopper.example"),
        ("meet me @ noon", None),
    ],
)
def test_finds_the_shoppers_own_email(text, email):
    assert email_in(text) == email


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("042917", "042917"),
        ("the code is 042 917.", "042917"),
        ("0 4 2 9 1 7", "042917"),
        ("order 123456, code 654321", "654321"),
        ("#123456", None),
        ("1234567", None),
        ("415-555-0199", None),
    ],
)
def test_finds_a_six_digit_code(text, code):
    assert code_in(text) == code


@pytest.mark.parametrize(
    ("text", "locale", "amount"),
    [
        ("refund me $10", "en_US", "10"),
        ("I'd be happy with 5 bucks back", "en_US", "5"),
        ("just give me twenty five dollars", "en_US", "25"),
        ("please refund Rs. 1,49,900", "en_IN", "149900"),
        ("a refund of 1.234,50 €", "de_DE", "1234.50"),
        ("I want a £7.50 refund for the $18 mug", "en_GB", "7.50"),
        ("I paid $64 but only want $20", "en_US", "20"),
        ("refund 12.50 please", "en_US", "12.50"),
        ("$15", "en_US", "15"),
        ("refund the $18 mug", "en_US", None),
        ("I paid $18 for it and it broke", "en_US", None),
        ("I bought it for $18, refund please", "en_US", None),
        ("refund 2 mugs", "en_US", None),
        ("refund 1001", "en_US", None),
    ],
)
def test_finds_only_an_amount_that_is_asked_for(text, locale, amount):
    assert amount_in(text, locale) == (amount and Decimal(amount))


@pytest.mark.parametrize("written", ["¥5,000", "5000円", "₩5000", "5000 won", "5k yen", "₹5k", "five thousand yen"])
def test_reads_sums_in_currencies_without_decimals(written):
    assert amount_in(f"please refund {written}", "en-US") == 5000
