"""Reads tenant folders."""

import hashlib
import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from config.base import SetupError
from config.dotenv_file import read_dotenv
from config.problems import validated
from config.settings import Settings
from config.tenant import Tenant, TenantFile
from config.yaml_file import read_yaml

TENANT_FILE = "tenant.yaml"
_DEFAULT_SPECIALISTS = yaml.safe_load((Path(__file__).parent / "specialists.yaml").read_bytes())


def tenant_folders(settings: Settings) -> list[Path]:
    root = settings.tenants_dir
    if (root / TENANT_FILE).exists():
        raise SetupError(f"TENANTS_DIR is one tenant's folder. Point it at the folder above: {root.resolve().parent}")
    folders = sorted(folder for folder in root.glob("[!._]*") if folder.is_dir())
    if not folders:
        raise SetupError(f"TENANTS_DIR: {root} holds no tenant. Make one with `deskhand init`.")
    return folders


def load_tenant(folder: Path, settings: Settings) -> Tenant:
    path = folder / TENANT_FILE
    environment = {**read_dotenv(), **os.environ}
    content = _expand(read_tenant_file(path), environment, path, ())
    validated(TenantFile, content, path)
    tools = content.setdefault("tools", {})
    tools["mode"] = "mock" if settings.demo else tools.get("mode", settings.tools_mode)
    own = content.get("specialists", {})
    content["specialists"] = {
        name: _DEFAULT_SPECIALISTS.get(name, {}) | own.get(name, {}) for name in _DEFAULT_SPECIALISTS | own
    }
    version = hashlib.sha256(repr(content).encode()).hexdigest()[:16]
    return validated(Tenant, content | {"id": folder.name, "folder": folder, "version": version}, path)


def misspelt_settings(settings: Settings) -> list[str]:
    """Names in `.env` that resemble a setting. Others may be there for a tenant's `${NAME}` or for another program."""
    known = settings.names()
    close = {
        name: match[0]
        for name in read_dotenv()
        if name.upper() not in known and (match := get_close_matches(name.upper(), known, n=1, cutoff=0.8))
    }
    files = settings.tenants_dir.glob(f"*/{TENANT_FILE}") if close else ()
    used = "".join(path.read_text("utf-8", "replace") for path in files if os.access(path, os.R_OK))
    return [
        f".env: {name} is not a setting, so it does nothing; did you mean {meant}?"
        for name, meant in close.items()
        if f"${{{name}}}" not in used
    ]


def read_tenant_file(path: Path) -> object:
    if not os.path.lexists(path):
        raise SetupError(f"{path}: this file is missing. Every folder in TENANTS_DIR needs one.")
    return read_yaml(path)


def _expand(value: object, environment: Mapping[str, str | None], path: Path, keys: tuple[str, ...]) -> Any:
    """Fills in each `${NAME}`, and drops keys left empty so that they take their defaults."""

    def variable(match: re.Match[str]) -> str:
        if not (found := environment.get(match[1])):
            raise SetupError(f"{path}: {'.'.join(keys)}: {match[1]} is not set. Set it in the environment or .env.")
        return found

    match value:
        case dict():
            present = {str(key): item for key, item in value.items() if item is not None}
            return {key: _expand(item, environment, path, (*keys, key)) for key, item in present.items()}
        case list():
            return [_expand(item, environment, path, keys) for item in value]
        case str():
            return re.sub(r"\$\{(\w+)\}", variable, value)
    return value
