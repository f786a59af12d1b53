"""Every example file in the manual is read by the code that would read it."""

import json
import re
from datetime import UTC, datetime

import pytest
import yaml

from config.loading import load_tenant
from config.settings import Settings
from evaluation.harness.scenario import load_scenarios
from gateway.tenancy.desks import check_tenant
from tests.docs.pages import blocks
from tools.mock.seed import load_seed

SCENARIOS = [block for block in blocks("yaml") if re.search("^scenarios:", block.text, re.MULTILINE)]
TENANTS = [block for block in blocks("yaml") if block not in SCENARIOS and block.page != "tau-retail.md"]


def tenant_in(folder, text):
    brand = "" if "brand" in (yaml.load(text, yaml.CSafeLoader) or {}) else "brand: {name: Example}\n"
    (folder / "tenant.yaml").write_text(brand + text, encoding="utf-8")
    return load_tenant(folder, Settings(tenants_dir=folder.parent))


@pytest.mark.parametrize("block", TENANTS, ids=str)
def test_a_tenant_file_is_valid(block, tmp_path, monkeypatch):
    for name in re.findall(r"\$\{(\w+)\}", block.text):
        monkeypatch.setenv(name, "https://hooks.example/a" if name.endswith("URL") else "x" * 32)
    check_tenant(tenant_in(tmp_path, block.text))


@pytest.mark.parametrize("block", SCENARIOS, ids=str)
def test_a_scenario_file_is_valid(block, tmp_path):
    (tmp_path / "example.yaml").write_text(block.text, encoding="utf-8")
    assert load_scenarios([tmp_path])


@pytest.mark.parametrize("block", blocks("json"), ids=str)
def test_json_parses_and_a_store_file_loads(block, tmp_path):
    if "products" in json.loads(block.text):
        (tmp_path / "store.json").write_text(block.text, encoding="utf-8")
        assert load_seed(tenant_in(tmp_path, ""), datetime.now(UTC)).products
