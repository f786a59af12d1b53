"""A tenant's procedures, each in `skills/<name>/SKILL.md`. A skill grants no tool and lifts no limit."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from agents.assist.prompting import MAX_DATA_CHARACTERS
from config.base import SetupError

MAX_DESCRIPTION_CHARACTERS = 1024

_LAYOUT = re.compile(r"\s*---[ \t]*\n(?P<header>.*?)\n---[ \t]*\n(?P<body>.*)", re.DOTALL)
_HOW_TO_START = "Start the file with three lines: `---`, `description: when to use this`, `---`."


@dataclass(frozen=True, slots=True)
class Skill:
    name: str
    description: str
    body: str


def read_skills(tenant_folder: Path) -> dict[str, Skill]:
    """Blocking. A skill is named by its folder."""
    entries = sorted((tenant_folder / "skills").glob("[!._]*"))
    return {folder.name: _read(folder) for folder in entries if folder.is_dir()}


def _read(folder: Path) -> Skill:
    path = next((file for file in folder.iterdir() if file.name.lower() == "skill.md"), folder / "SKILL.md")
    try:
        layout = _LAYOUT.fullmatch(path.read_text(encoding="utf-8-sig").replace("\xa0", " ") + "\n")
        header = yaml.load(layout["header"], yaml.CSafeLoader) if layout else None
    except FileNotFoundError:
        raise SetupError(f"{path}: this file is missing. Every folder in skills/ needs one.") from None
    except (OSError, UnicodeError) as error:
        raise SetupError(f"{path}: cannot be read ({error}). Save it as UTF-8.") from None
    except yaml.YAMLError:
        raise SetupError(f"{path}: the header is not valid YAML. Quote a description that holds `: `.") from None
    fields = {str(key).lower(): value for key, value in header.items()} if isinstance(header, dict) else {}
    description = " ".join(str(fields.get("description") or "").split())
    if not (layout and description):
        raise SetupError(f"{path}: description: this key is required. {_HOW_TO_START}")
    if len(description) > MAX_DESCRIPTION_CHARACTERS:
        raise SetupError(f"{path}: description: shorten it to {MAX_DESCRIPTION_CHARACTERS:,} characters.")
    body = layout["body"].strip()
    if not 0 < len(body) <= MAX_DATA_CHARACTERS:
        advice = f"write the procedure below the header, in at most {MAX_DATA_CHARACTERS:,} characters."
        raise SetupError(f"{path}: {advice}")
    return Skill(folder.name, description, body)
