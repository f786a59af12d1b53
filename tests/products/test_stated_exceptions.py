from datetime import UTC, date, datetime
from pathlib import Path

import pytest
import yaml

from config.policy import written
from config.settings import Settings
from config.tenant import Tenant
from rag.knowledge import Knowledge
from rag.policy_terms.disagreements import disagreements
from rag.policy_terms.stated_exceptions import unset_exceptions
from tests.products.test_disagreements import pages, shop

PAGES = yaml.safe_load(Path(__file__).with_name("stated_exceptions.yaml").read_text())
USUAL = {"return_window_days": 30, "cancel_window_hours": 24, "final_sale_tags": ["clearance"]}
HOLIDAY = "Orders placed between November 1 and December 24 can be returned until January 31."
SEASON = {"placed_from": "2026-11-01", "placed_to": "2026-12-24"}


@pytest.fixture(autouse=True)
def today(monkeypatch):
    days = [datetime(2027, 1, 4, tzinfo=UTC)]
    monkeypatch.setattr(Tenant, "start_of_today", lambda tenant: days[-1])
    return days


def unset(*texts, **policy):
    return unset_exceptions(pages(*texts), shop(Path(), **USUAL | policy))


def in_short(stated, expected):
    when = stated.exception.when
    tags = when.tags and (when.tags & set(expected.split()) or when.tags)
    limits = filter(None, [when.placed_from, when.placed_to, *sorted(tags or when.countries or ())])
    values = (written(value) if isinstance(value, float) else value or [] for value in stated.exception.sets.values())
    return " ".join(map(str, [*limits, "|", *values]))


@pytest.mark.parametrize(("page", "expected"), PAGES.items())
def test_a_page_yields_what_it_promises_beyond_the_settings(page, expected):
    found = unset(page)
    assert [in_short(each, expected or "") for each in found] == ([expected] if expected else [])
    assert all(each.statement.quote in page for each in found)


@pytest.mark.parametrize(("day", "year"), [("2026-09-01", 2026), ("2027-03-01", 2026), ("2027-10-01", 2027)])
def test_dates_with_no_year_are_of_the_nearest_season(today, day, year):
    today.append(datetime.fromisoformat(day))
    [stated] = unset(HOLIDAY)
    assert (stated.exception.when.placed_from.year, stated.exception.return_until.year) == (year, year + 1)


@pytest.mark.parametrize(
    ("page", "when", "sets", "covered"),
    [
        (HOLIDAY, SEASON, {"return_until": "2027-01-31"}, True),
        (HOLIDAY, SEASON, {"return_until": "2027-01-15"}, False),
        (HOLIDAY, SEASON | {"placed_from": "2026-12-01"}, {"return_until": "2027-01-31"}, False),
        ("Holiday orders can be returned until January 31.", SEASON, {"return_until": "2027-01-31"}, True),
        (
            "Pre-orders can be cancelled until they ship.",
            {"tags": ["soon"]},
            {"cancel_window_hours": "unlimited"},
            True,
        ),
        ("Mattresses have a 100-night trial.", {"tags": ["mattress"]}, {"return_window_days": 90}, False),
        (
            "Tents have a 90-day trial. Boots have a 90-day trial.",
            {"tags": ["tent"]},
            {"return_window_days": 90},
            False,
        ),
        ("UK and EU shoppers have a right of withdrawal.", {"countries": ["UK", "EEA"]}, {"final_sale_tags": []}, True),
        ("UK and EU shoppers have a right of withdrawal.", {"countries": ["GB", "DE"]}, {"final_sale_tags": []}, False),
    ],
)
def test_a_promise_is_left_out_only_if_an_exception_gives_all_of_it(page, when, sets, covered):
    assert len(unset(page, exceptions=[{"name": "Ours", "when": when, **sets}])) == (not covered)


def test_goods_are_recognised_by_title_as_well_as_by_tag():
    [stated] = unset("Mattresses come with a 100-night trial.")
    assert stated.may_fit(date(2026, 5, 1), ["bedroom", "Cloud Mattress"], "US")
    assert not stated.may_fit(date(2026, 5, 1), ["bedroom", "Cloud Pillow"], "US")


def test_a_figure_that_an_exception_covers_is_no_disagreement(tmp_path):
    spring = {"name": "Spring", "when": {"placed_from": "2027-03-01"}, "return_window_days": 60}
    covered, general = (
        pages("Returns # If you order in March, you have 60 days to return it."),
        pages("Return it within 60 days."),
    )
    tenant = shop(tmp_path, **USUAL, exceptions=[spring])
    assert disagreements(covered, shop(tmp_path, **USUAL)) and not disagreements(covered, tenant)
    assert disagreements(general, tenant)


def test_an_unlimited_window_is_compared_and_leaves_nothing_to_promise(tmp_path):
    [found] = disagreements(pages("Return it within 60 days."), shop(tmp_path, return_window_days="unlimited"))
    assert found.second.quote == "return_window_days: unlimited"
    assert unset(HOLIDAY, "Mattresses have a 100-night trial.", return_window_days="unlimited") == []


def test_knowledge_keeps_them_until_the_documents_the_settings_or_the_day_change(tmp_path, encoder, today):
    (tmp_path / "knowledge").mkdir()
    tenant = shop(tmp_path, **USUAL)
    knowledge = Knowledge(tenant, Settings(deskhand_home=tmp_path / "home"), encoder)
    assert knowledge.unset_exceptions(tenant) == []
    (tmp_path / "knowledge/returns.md").write_text(HOLIDAY)
    knowledge.refresh()
    [first] = knowledge.unset_exceptions(tenant)
    assert knowledge.unset_exceptions(tenant)[0] is first
    today.append(datetime(2027, 10, 1, tzinfo=UTC))
    assert knowledge.unset_exceptions(tenant)[0].exception.return_until == date(2028, 1, 31)
    assert knowledge.unset_exceptions(shop(tmp_path, return_window_days=365)) == []
