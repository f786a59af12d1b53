"""`deskhand init`."""

import re
import shlex
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from babel import localedata

from config.base import SetupError
from config.loading import TENANT_FILE, load_tenant
from config.settings import Settings
from config.tenant import Tenant
from gateway.commands.knowledge import refresh_with_progress
from gateway.commands.new_tenant import TenantDraft, copy_files, exported, one_line, usual_currency
from gateway.commands.storefront import Profile, Storefront, read_storefront
from gateway.commands.suggested_settings import advice, as_yaml, can_be_listed, entry
from gateway.commands.tenant_choice import quiet_settings
from gateway.tenancy.knowledge import knowledge_of
from llm.encoder import Encoder
from rag.ingestion.sources import Problem
from rag.knowledge import Knowledge
from rag.policy_terms.stated_settings import StatedSetting, Value, stated_settings
from tools.actions.final_sale import likely_tags
from tools.mock.seed import STORE_FILE, load_seed
from tools.mock.shopify_export import EXPORTS_FOLDER
from tools.mock.shopify_export_products import PRODUCTS
from tools.mock.store_file import StoreFile


@dataclass(frozen=True)
class Given:
    """The command's options."""

    documents: Path | None
    url: str | None
    exports: Sequence[Path]
    brand: str | None
    currency: str | None
    accept_rules: bool


def run(name: str, given: Given) -> None:
    if not re.fullmatch(r"[A-Za-z0-9][\w-]{0,62}", name, re.ASCII):
        raise SetupError(
            "A tenant's id is made of letters, digits, - and _, as in my-shop. Give its name with --brand."
        )
    settings = quiet_settings()
    root = Path("tenants").absolute() if settings.demo else settings.tenants_dir
    if (root / name).exists():
        raise SetupError(
            f"{root / name} already exists. To add to it, put documents in its knowledge/ folder and exports in "
            f"{EXPORTS_FOLDER}/. To start again, remove it or choose another id."
        )
    try:
        root.mkdir(parents=True, exist_ok=True)
        # Made out of sight, so that a running service never takes up half a tenant and a failure leaves nothing.
        with TemporaryDirectory(prefix=".new-", dir=root) as scratch:
            try:
                _fill(Path(scratch, name), given, settings)
            except SetupError as error:
                raise SetupError(f"{str(error).replace(f'{scratch}/', '')}\nNo tenant was made.") from None
            Path(scratch, name).rename(root / name)
    except OSError as error:
        raise SetupError(f"{error.filename or root}: {error.strerror}. No tenant was made.") from None
    _print_next_steps(root / name, settings)


def _fill(folder: Path, given: Given, settings: Settings) -> None:
    shop = read_storefront(given.url, settings) if given.url else None
    notes = [*copy_files(given.documents, given.exports, folder), *(shop.notes if shop else [])]
    draft = _draft(folder, given, shop)
    draft.save(folder)
    tenant = load_tenant(folder, settings)
    if shop and not exported(folder, PRODUCTS):
        store = StoreFile(products=shop.products(tenant.currency))
        (folder / STORE_FILE).write_text(store.model_dump_json(exclude_defaults=True, indent=1), encoding="utf-8")
    seed = load_seed(tenant, datetime.now(UTC))
    knowledge = knowledge_of(tenant, settings, Encoder(settings.encoder_model))
    report = refresh_with_progress(knowledge, fetch_urls=True)
    counts = {"Documents": len(knowledge.sources()), "products": len(seed.products), "orders": len(seed.orders)}
    print(f"{tenant.brand.name} ({tenant.currency}).", ", ".join(f"{kind}: {n}" for kind, n in counts.items()) + ".")
    if not draft.currency:
        notes.append(f"No currency was given, so amounts are in {tenant.currency}. Change it in {TENANT_FILE}.")
    for note in [*notes, *_leave_out(report.problems, draft, folder)]:
        print(f"  - {one_line(note)}")

    print(f"\nSet photo_required_for: [{', '.join(sorted(tenant.policy.photo_required_for))}].")
    print(f"  Shoppers must send a photo with those claims. To ask for none, remove that line from {TENANT_FILE}.")
    for setting in stated_settings(knowledge.passages(), tenant):
        draft.proposed[setting.key] = setting.values
        if (value := _confirmed(setting, given.accept_rules)) is not None:
            draft.confirmed[setting.key] = value
    if tags := likely_tags(tag for product in seed.products for tag in product.tags):
        draft.final_sale_tags = [one_line(tag) for tag in tags]
        print("\nSome products are tagged as final sale. Until that is confirmed, staff decide their returns.")
        # `--yes` speaks only for what the documents say.
        draft.final_sale_confirmed = _agreed(f"final_sale_tags: {as_yaml(draft.final_sale_tags)}", accept=False)
    draft.save(folder)
    _propose_exceptions(draft, knowledge, load_tenant(folder, settings), given.accept_rules)
    draft.save(folder)


def _draft(folder: Path, given: Given, shop: Storefront | None) -> TenantDraft:
    profile = shop.profile if shop else Profile()
    currency = given.currency or profile.currency or usual_currency(folder)
    # A currency's code begins with its country's, unless several countries share it.
    locales = (f"en-{country}" for country in (profile.country, (currency or "")[:2].upper()))
    return TenantDraft(
        brand=one_line(given.brand or profile.name or re.sub(r"[-_]+", " ", folder.name).title()),
        locale=next((each for each in locales if localedata.exists(each.replace("-", "_"))), "en-US"),
        currency=currency,
        origins=[shop.origin] if shop else [],
        urls=shop.pages if shop else [],
    )


def _leave_out(problems: Sequence[Problem], draft: TenantDraft, folder: Path) -> list[str]:
    """Kept, they would be named at every check. A standard policy that the shop never wrote needs no note."""
    notes = []
    for problem in problems:
        if problem.source in draft.urls:
            draft.urls.remove(problem.source)
        else:
            (folder / "knowledge" / problem.source).unlink(missing_ok=True)
        if not ("/policies/" in problem.source and problem.cause.endswith("404")):
            notes.append(f"Left out {problem.source}: {problem.cause}.")
    return notes


def _confirmed(setting: StatedSetting, accept: bool) -> Value | None:
    print()
    undisputed = len(setting.values) == 1
    for value, statement in setting.values.items():
        print(one_line(statement))
        if _agreed(f"{setting.key}: {as_yaml(value)}", accept and undisputed, default=undisputed):
            return value
    return None


def _propose_exceptions(draft: TenantDraft, knowledge: Knowledge, tenant: Tenant, accept: bool) -> None:
    """Those that would be missing once the final-sale tags were confirmed."""
    policy = tenant.policy.model_copy(update={"final_sale_tags": frozenset(draft.final_sale_tags or ["final-sale"])})
    for stated in knowledge.unset_exceptions(tenant.model_copy(update={"policy": policy})):
        if can_be_listed(stated):
            print(f"\n{one_line(stated.statement)}")
            if stated.exception.when.tags:
                print("  Check that those goods carry one of these tags.")
            draft.exceptions.append((stated, _agreed(f"the exception {entry(stated.exception)[2:]}", accept)))
        elif not stated.is_warranty:
            print("", *map(one_line, advice(stated).split("\n")), sep="\n")


def _agreed(setting: str, accept: bool, default: bool = True) -> bool:
    """A rule may refuse or charge shoppers, so none is set without the merchant's word."""
    if accept or (sys.stdin.isatty() and typer.confirm(f"  Set {setting}?", default=default)):
        print(f"  Set {setting}.")
        return True
    print(f"  Proposed, and not set: {setting}. To confirm it, remove its `#` in {TENANT_FILE}.")
    return False


def _print_next_steps(folder: Path, settings: Settings) -> None:
    address = str(settings.public_url or "http://127.0.0.1:8000").rstrip("/")
    print(f"\nMade {folder}. More documents can go in its knowledge/ folder at any time.")
    print(f"Check the locale, time zone and limits in its {TENANT_FILE}, then:\n")
    if settings.demo:
        print(f"  export TENANTS_DIR={shlex.quote(str(folder.parent))}   # or put this line in .env, to keep it")
    print(f"  deskhand chat --tenant {folder.name}\n  deskhand serve")
    print("\nPut this in your storefront, whose address must be in allowed_origins:\n")
    print(f'  <script src="{address}/widget.js" data-tenant="{folder.name}" defer></script>')
