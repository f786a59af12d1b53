"""Where evaluation commands leave their reports."""

import json
from datetime import UTC, datetime
from pathlib import Path

from config.settings import load_settings

_PROJECT = Path(__file__).parents[2]
INSTALLED = not (_PROJECT / "pyproject.toml").exists()
REPORTS = load_settings().deskhand_home / "reports" if INSTALLED else _PROJECT / "evaluation" / "reports"


def write_report(folder: Path, name: str, content: object) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{name}_{datetime.now(UTC):%Y%m%dT%H%M%S%fZ}.json"
    path.write_text(json.dumps(content, indent=2, ensure_ascii=False), encoding="utf-8")
    return path
