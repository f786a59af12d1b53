"""Fills a new tenant's folder."""

import json
import secrets
import shutil
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from config.base import SetupError
from config.loading import TENANT_FILE
from config.tables import Layout, Row, read_csv
from gateway.commands.suggested_settings import as_yaml, entry
from rag.ingestion.sources import scan
from rag.policy_terms.disagreements import SectionTerms
from rag.policy_terms.stated_exceptions import StatedException
from rag.policy_terms.stated_settings import TERMS, Value
from tools.mock.shopify_export import EXPORTS_FOLDER, may_be_export
from tools.mock.shopify_export_orders import ORDERS
from tools.mock.shopify_export_products import PRODUCTS

_TEMPLATE = Path(__file__).parent / "tenant.yaml.jinja"


@dataclass
class TenantDraft:
    """What goes into tenant.yaml. A rule that was proposed and not confirmed is written as a comment."""

    brand: str
    locale: str
    currency: str | None
    origins: list[str]
    urls: list[str]
    identity_secret: str = field(default_factory=lambda: secrets.token_hex(32))
    proposed: dict[str, dict[Value, SectionTerms]] = field(default_factory=dict)
    confirmed: dict[str, Value] = field(default_factory=dict)
    final_sale_tags: list[str] = field(default_factory=list)
    final_sale_confirmed: bool = False
    exceptions: list[tuple[StatedException, bool]] = field(default_factory=list)
    """Each with whether it was confirmed."""

    def save(self, folder: Path) -> None:
        templates = Environment(trim_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
        templates.filters |= {"quoted": partial(json.dumps, ensure_ascii=False), "one_line": one_line}
        templates.filters |= {"as_yaml": as_yaml, "entry": entry}
        text = templates.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(vars(self), terms=TERMS)
        # A shop's own words must not be able to name a variable, whose value would then be shown to shoppers.
        (folder / TENANT_FILE).write_text(text.replace("${", "$ {"), encoding="utf-8")


def one_line(said: object) -> str:
    """Safe in a YAML comment and on a terminal."""
    return "".join(character if character.isprintable() else " " for character in str(said))


def copy_files(documents: Path | None, exports: Sequence[Path], folder: Path) -> list[str]:
    """Gives notes on files that were not what they were given as."""
    (folder / "knowledge").mkdir(parents=True)
    notes = []
    for name, path in _files_in(documents) if documents else []:
        if _rows(path, ORDERS) is not None or _rows(path, PRODUCTS) is not None:
            notes.append(f"{name} is a Shopify export, so it went to {EXPORTS_FOLDER}/ and not among the documents.")
            _copy(path, folder / EXPORTS_FOLDER / path.name)
        elif not _is_part_of_a_page(path):
            _copy(path, folder / "knowledge" / name)
    for name, path in (file for export in exports for file in _files_in(export)):
        if path.suffix.lower() not in (".csv", ".tsv"):
            raise SetupError(f"--export: {name} is not a CSV file. Unpack it if it is an archive, or save it as CSV.")
        _copy(path, folder / EXPORTS_FOLDER / path.name)
    return notes


def exported(folder: Path, layout: Layout) -> list[Row]:
    return [row for path in (folder / EXPORTS_FOLDER).glob("*") for row in _rows(path, layout) or []]


def usual_currency(folder: Path) -> str | None:
    used = Counter(row["currency"].upper() for row in exported(folder, ORDERS) if row["currency"])
    return next((currency for currency, _ in used.most_common(1)), None)


def _files_in(path: Path) -> list[tuple[str, Path]]:
    return [(path.name, path)] if path.is_file() else sorted((name, Path(file.path)) for name, file in scan(path))


def _is_part_of_a_page(path: Path) -> bool:
    """Browsers and Word save the images, scripts and frames of `Returns.html` in `Returns_files`."""
    page = path.parent.name.removesuffix("_files")
    return page != path.parent.name and any((path.parents[1] / f"{page}{end}").exists() for end in (".html", ".htm"))


def _rows(path: Path, layout: Layout) -> list[Row] | None:
    with suppress(ValueError, OSError):  # whichever reader gets the file will name its fault
        return read_csv(path, layout) if may_be_export(path) else None
    return None


def _copy(source: Path, target: Path) -> None:
    if target.exists():
        raise SetupError(f"{source}: another export is also named {target.name}. Give each once, under its own name.")
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
