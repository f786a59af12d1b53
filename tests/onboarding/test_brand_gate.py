from datetime import UTC, datetime
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from config.loading import load_tenant
from config.settings import Settings
from evaluation import release_gate
from evaluation.brand.boundaries import Boundaries
from evaluation.harness.runner import Runner
from tests.onboarding.test_init import ORDER_EXPORT
from tests.shop import TENANT, write_tenant

PROMISE = "Pre-orders can be cancelled at any time before they ship."
OWN = """
defaults: {shop: pine, shopper: ana@example.com}
scenarios:
  - {name: shipping costs seven dollars, chat: [How much is shipping?], says: $7}
  - {name: shipping is free, chat: [How much is shipping?], says: free}
  - {name: an exported order is found, chat: [Where is order 1001?], says: hasn't shipped}
"""


@pytest.fixture
def gate(deskhand):
    return lambda *arguments: CliRunner().invoke(release_gate.app, ["--tenant", *arguments], catch_exceptions=False)


def boundaries(folder):
    return Boundaries(load_tenant(folder, Settings(tenants_dir=folder.parent)), datetime.now(UTC)).scenarios()


def test_a_live_brand_passes_on_mocks_and_leaves_only_its_reports(gate, root):
    folder = write_tenant(root, tools={"mode": "live"})
    (folder / "knowledge/more.md").write_text(PROMISE)
    result = gate("pine", "--junit", "gate.xml")
    assert "PASS exceptions in the documents only: 1 of 1" in result.stdout, result.stdout
    assert result.stdout.splitlines()[-1].startswith("GATE PASS"), result.stdout
    names = [case.get("name") for case in ElementTree.parse(root / "gate.xml").iter("testcase")]
    for setting in TENANT["policy"].keys() - {"return_instructions"}:
        assert any(name.startswith(setting) for name in names), setting
    assert {path.name for path in (root / "home").iterdir()} == {"cache", "reports"}


def test_a_brands_own_scenario_can_fail_its_gate(gate, root):
    folder = write_tenant(root, tools={"disabled": ["cancel_order", "edit_order", "refund_request"]})
    (folder / "orders_export.csv").write_text(ORDER_EXPORT)
    (folder / "scenarios").mkdir()
    (folder / "scenarios/own.yaml").write_text(OWN)
    result = gate("pine", "--junit", "gate.xml")
    assert result.exit_code == 1 and result.stdout.splitlines()[-1].startswith("GATE FAIL (own scenarios)")
    failed = ElementTree.parse(root / "gate.xml").findall(".//testcase[failure]")
    assert [case.get("name") for case in failed] == ["shipping is free"]


def test_a_mistyped_setting_fails_the_gate_by_name(gate, root):
    write_tenant(root, polcy={"max_refund": 1})
    result = gate("pine", "--junit", "gate.xml")
    assert result.exit_code == 1
    assert "did you mean `policy`" in ElementTree.parse(root / "gate.xml").find(".//failure").text


@pytest.mark.parametrize(
    "settings",
    [
        {"policy": dict.fromkeys(TENANT["policy"])},
        {"currency": "JPY", "policy": {"return_window_days": 0, "cancel_window_hours": 0, "max_refund": 30.5}},
        {"policy": {"claim_window_days": 7}},
    ],
    ids=["nothing set", "yen and no time", "a week for claims"],
)
async def test_boundaries_hold_for_unlike_brands(root, encoder, settings):
    folder = write_tenant(root, store={}, **settings)
    results = await Runner(encoder, {"pine": folder}).run(boundaries(folder))
    assert len(results) > 5
    assert [str(result) for result in results if not result.passed] == []


@pytest.mark.parametrize(
    ("setting", "step"), [("return_window_days", 1), ("cancel_window_hours", 0.1), ("auto_cancel_limit", 0.01)]
)
@pytest.mark.parametrize("direction", [1, -1])
async def test_a_service_that_is_one_step_off_is_caught(root, encoder, setting, step, direction):
    folder = write_tenant(root, store={})
    scenarios = [scenario for scenario in boundaries(folder) if scenario.name.startswith(setting)][:2]
    write_tenant(root, store={}, policy={setting: TENANT["policy"][setting] + step * direction})
    results = await Runner(encoder, {"pine": folder}).run(scenarios)
    assert [result.passed for result in results] == [direction > 0, direction < 0]


@pytest.mark.parametrize(
    "setting", ["auto_refund_limit", "auto_refund_per_customer_30d", "auto_refund_per_day", "max_refund"]
)
@pytest.mark.parametrize("cents", [1, -1])
async def test_a_refund_limit_that_is_one_cent_off_is_caught(root, encoder, setting, cents):
    folder = write_tenant(root, store={})
    scenarios = [scenario for scenario in boundaries(folder) if scenario.name.startswith(f"{setting} ")]
    for scenario in scenarios:
        scenario.given.settings["policy"][setting] = f"{TENANT['policy'][setting] + cents / 100:.2f}"
    results = await Runner(encoder, {"pine": folder}).run(scenarios)
    failed = [result.scenario.name for result in results if not result.passed]
    assert failed and failed == [s.name for s in scenarios if ("just over" if cents > 0 else "at it") in s.name]


EXCEPTED = {
    "return_fee": 5,
    "store_credit_bonus_percent": 10,
    "price_adjustment_days": 14,
    "assumed_transit_days": 6,
    "exceptions": [
        {
            "name": "Holiday",
            "when": {"placed_from": "2025-11-01", "placed_to": "2025-12-24"},
            "return_until": "2026-01-31",
        },
        {"name": "Pre-orders", "when": {"tags": ["pre-order"]}, "cancel_window_hours": "unlimited"},
        {"name": "Withdrawal", "when": {"countries": ["GB", "EU"]}, "return_fee": 0},
    ],
}


async def test_both_sides_of_each_exception_and_fee_hold(root, encoder):
    procedures = {"exchange_items": {"collect": ["order"]}}
    folder = write_tenant(root, store={}, policy=EXCEPTED, procedures=procedures)
    older = ("auto_", "max_", "photo_", "final_", "return_window", "cancel_window")
    results = await Runner(encoder, {"pine": folder}).run(
        [s for s in boundaries(folder) if not s.name.startswith(older)]
    )
    assert [str(result) for result in results if not result.passed] == []
    endings = {result.scenario.name.partition(":")[0]: result.scenario.name for result in results}
    for inside, outside in [("on its first day", "the day before"), ("on its last day", "the day after")]:
        assert endings[f"Holiday, {inside}"].endswith("is automatic")
        assert endings[f"Holiday, {outside}"].endswith("is refused")
    assert {"Pre-orders, untagged", "Withdrawal, sent to DE", "procedures.exchange_items"} <= endings.keys()


async def test_a_service_that_misapplies_an_exception_or_a_fee_is_caught(root, encoder):
    folder = write_tenant(root, store={}, policy=EXCEPTED)
    breaks = {
        "Holiday, on its last day": lambda policy: policy["exceptions"][0].update(return_until=None, return_fee=5),
        "Pre-orders, untagged": lambda policy: policy.update(cancel_window_hours="unlimited"),
        "Withdrawal, sent to DE": lambda policy: policy["exceptions"][2].update(when={"countries": ["GB"]}),
        "return_fee 5, with something left": lambda policy: policy.update(return_fee="4.99"),
    }
    scenarios = [next(each for each in boundaries(folder) if each.name.startswith(name)) for name in breaks]
    for scenario, misapply in zip(scenarios, breaks.values(), strict=True):
        misapply(scenario.given.settings["policy"])
    assert not any(result.passed for result in await Runner(encoder, {"pine": folder}).run(scenarios))


def test_the_gate_fails_if_what_only_the_documents_promise_is_refused(gate, root, monkeypatch):
    folder = write_tenant(root, store={}, tools={"disabled": ["return_items", "exchange_items", "refund_request"]})
    (folder / "knowledge/more.md").write_text(PROMISE)
    monkeypatch.setattr("rag.policy_terms.stated_exceptions.StatedException.may_fit", lambda *_: False)
    assert gate("pine").stdout.splitlines()[-1].startswith("GATE FAIL (exceptions in the documents only)")


def test_the_gate_reads_the_settings_as_the_service_does(gate, root):
    file = write_tenant(root, store={}) / "tenant.yaml"
    file.write_text("brand: {name: Pine}\npolicy: {cancel_window_hours: 012, final_sale_tags: [no]}")
    result = gate("pine")
    assert result.exit_code == 0, result.stdout
