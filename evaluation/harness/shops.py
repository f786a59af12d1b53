"""Gives each scenario a private copy of its shop."""

import json
import secrets
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from config.loading import TENANT_FILE, read_tenant_file
from config.settings import DEMO_TENANTS
from evaluation.harness.backend import Backend
from evaluation.harness.correspondent import ADDRESS
from evaluation.harness.scenario import Scenario
from tools.mock.seed import STORE_FILE, read_store_json

BUNDLED_SHOPS = {
    file.parent.name: file.parent
    for root in (DEMO_TENANTS, Path(__file__).parent.parent / "shops")
    for file in root.glob(f"*/{TENANT_FILE}")
}

# Credentials and alert addresses are not copied, so that no scenario can reach a real shop or its staff.
_BEHAVIOUR = {
    "brand",
    "currency",
    "policy",
    "staff",
    "topics",
    "procedures",
    "specialists",
    "replies",
    "translations",
    "llm",
}
_TOOL_BEHAVIOUR = {"disabled", "approve_every_write"}
_FOLDERS = ("knowledge", "precedents", "skills")


@dataclass(frozen=True)
class ShopCopy:
    id: str
    identity_secret: str
    customers: list[str]


def copy_shop(source: Path, scenario: Scenario, folder: Path, backend: Backend) -> ShopCopy:
    """Writes the tenant at `source` to `folder`, with what the scenario adds."""
    (folder / "knowledge").mkdir(parents=True)
    for name in _FOLDERS:
        if (source / name).is_dir():
            shutil.copytree(source / name, folder / name, dirs_exist_ok=True)
    for name, text in scenario.given.documents.items():
        (folder / "knowledge" / name).write_text(text, encoding="utf-8")

    store = _store(source / STORE_FILE, scenario)
    (folder / STORE_FILE).write_text(json.dumps(store), encoding="utf-8")

    original = read_tenant_file(source / TENANT_FILE)
    settings = _behaviour(_merged(original, scenario.given.settings)) | {"identity_secret": secrets.token_hex(32)}
    if scenario.channel == "email":
        email = {"address": ADDRESS, "inbound_token": settings["identity_secret"], "replies_per_hour": 100}
        settings["channels"] = {"email": email | {"mode": "send"}}
    _save(settings, folder)
    if connection := backend.open_shop(folder):
        _save(_merged(settings, connection), folder)

    owned = (record for kind in ("orders", "charges", "subscriptions") for record in store[kind])
    customers = sorted({record["email"].strip().lower() for record in owned})
    return ShopCopy(folder.name, settings["identity_secret"], customers)


def _save(settings: Mapping[str, Any], folder: Path) -> None:
    (folder / TENANT_FILE).write_text(yaml.dump(settings, Dumper=yaml.CSafeDumper, sort_keys=False), encoding="utf-8")


def _behaviour(settings: Mapping[str, Any]) -> dict[str, Any]:
    tools = {key: value for key, value in (settings.get("tools") or {}).items() if key in _TOOL_BEHAVIOUR}
    return {key: value for key, value in settings.items() if key in _BEHAVIOUR} | {"tools": tools}


def _merged(base: Any, changes: Any) -> Any:
    if isinstance(base, dict) and isinstance(changes, dict):
        return base | {key: _merged(base.get(key), value) for key, value in changes.items()}
    return changes


def _store(path: Path, scenario: Scenario) -> dict[str, Any]:
    store: dict[str, Any] = read_store_json(path)
    given = scenario.given
    store["products"] = store.get("products", []) + given.products
    for kind, records in ("orders", given.orders), ("charges", given.charges), ("subscriptions", given.subscriptions):
        store[kind] = store.get(kind, []) + [{"email": scenario.shopper} | record for record in records]
    return store
