"""Reads tenant folders."""

import hashlib
import os
import re
from collections.abc import Hashable, Iterable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from config.base import SetupError
from config.dotenv_file import read_dotenv
from config.problems import validated
from config.settings import Settings
from config.tenant import Tenant, TenantFile

TENANT_FILE = "tenant.yaml"
_DEFAULT_SPECIALISTS = yaml.safe_load((Path(__file__).parent / "specialists.yaml").read_bytes())


class StrictLoader(yaml.CSafeLoader):  # the pure-Python parser rejects `[Do you ship abroad?, ...]`
    """Refuses a repeated key, which YAML would let silently replace a limit set above it."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f"`{key.value}` is set twice", problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)

    def construct_object(self, node: yaml.Node, deep: bool = False) -> Any:
        """Leaves as text, for the schema to read, what YAML would misread: `050` as 40, `1:30` as 90, `no` as false."""
        if node.tag.endswith((":int", ":float", ":bool")):
            if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", node.value):
                problem = f"`{node.value}` may be thousands or a fraction; leave the dot out, or quote the fraction"
                raise yaml.MarkedYAMLError(problem=problem, problem_mark=node.start_mark)
            if not re.fullmatch(r"-?(?:0|[1-9]\d*)(?:\.\d+)?|true|false", node.value, re.IGNORECASE):
                return node.value
        return super().construct_object(node, deep)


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
    try:
        content = path.read_bytes().replace("\xa0".encode(), b" ")  # as pasted from a web page
        _refuse_cut_values(content)
        return yaml.load(content, StrictLoader) or {}
    except FileNotFoundError:
        raise SetupError(f"{path}: this file is missing. Every folder in TENANTS_DIR needs one.") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise SetupError(
            f"{path}, line {line}: {error.problem}. "
            "Here and on the line above, indent evenly with spaces, and quote a value that holds `: ` or `#`."
        ) from None
    except (OSError, yaml.YAMLError) as error:
        raise SetupError(f"{path}: cannot be read ({error}). Save it as UTF-8.") from None


def _refuse_cut_values(content: bytes) -> None:
    """In `Unit #4` and `color: #1f5f4f`, YAML takes the `#` for the start of a comment."""
    lines = dict(enumerate(content.decode("utf-8-sig", "replace").splitlines()))
    tokens: Iterable[Any] = yaml.scan(content, StrictLoader)  # the stubs do not know that each has a place
    for token in tokens:
        if token.id == ":" or getattr(token, "plain", False):
            rest = lines.get(token.end_mark.line, "")[token.end_mark.column :]
            if re.match(r" #(?:\d|[0-9a-fA-F]{6}\b)", rest):
                raise yaml.MarkedYAMLError(
                    problem="the `#` here would cut the value short", problem_mark=token.end_mark
                )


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
