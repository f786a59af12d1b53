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
    write_tenant(root, tools={"mode": "live"})
    result = gate("pine", "--junit", "gate.xml")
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


def test_the_gate_reads_the_settings_as_the_service_does(gate, root):
    file = write_tenant(root, store={}) / "tenant.yaml"
    file.write_text("brand: {name: Pine}\npolicy: {cancel_window_hours: 012, final_sale_tags: [no]}")
    result = gate("pine")
    assert result.exit_code == 0, result.stdout
