"""Sums, days and addresses as these countries write them."""

from datetime import date
from decimal import Decimal

import pytest

from agents.interpretation.formats.addresses import address_of, corrected
from agents.interpretation.formats.dates import days_meant
from agents.interpretation.formats.pasted_mail import order_in
from agents.interpretation.local.statements import sum_in


@pytest.mark.parametrize(
    ("words", "language", "amount", "share"),
    [
        ("1.234,50 €", "de", "1234.50", None),
        ("1 234,50 €", "fr", "1234.50", None),
        ("1.234 euros", "es", "1234", None),
        ("R$ 49,90", "pt", "49.90", None),
        ("vingt-cinq euros", "fr", "25", None),
        ("trentacinque euro", "it", "35", None),
        ("20 Prozent", "de", None, "0.2"),
        ("la mitad", "es", None, "0.5"),
    ],
)
def test_a_sum_or_a_share(words, language, amount, share):
    assert sum_in(words, language, language) == (amount and Decimal(amount), share and Decimal(share))


@pytest.mark.parametrize(("words", "language", "day"), [("há dez dias", "pt", 10), ("il y a sept jours", "fr", 13)])
def test_a_number_is_not_taken_for_a_month(words, language, day):
    assert days_meant(words, date(2027, 3, 20), language)(date(2027, 3, day))


@pytest.mark.parametrize(
    ("home", "city", "region", "postcode"), [("IT", "Milano", "MI", "20121"), ("BR", "Curitiba", "PR", "80010-000")]
)
def test_a_province_is_not_taken_for_an_american_state(home, city, region, postcode):
    made = address_of({"street": "Centro 5", "city": city, "region": region, "zip": postcode}, home)
    assert (made.country, made.region) == (home, region)


def test_a_corrected_street_keeps_the_number_that_follows_it():
    assert corrected({"street": "Hauptstrase 12"}, {"street": "Hauptstraße"})["street"] == "Hauptstraße 12"


def test_the_order_in_a_shops_own_notice():
    assert order_in("AW: Ihre Bestellung Nr. 48213 ist unterwegs", "") == "48213"
