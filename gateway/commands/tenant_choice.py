"""What the commands share: the settings, and which tenants are meant."""

import sys
from pathlib import Path

from config.base import SetupError
from config.loading import misspelt_settings, tenant_folders
from config.problems import suggestion
from config.settings import Settings, load_settings
from observability.logs import configure_logs
from security.masking import mask

DEMOS = "These are the demo tenants. For your own, set TENANTS_DIR to the folder that holds them."


def quiet_settings() -> Settings:
    """A command speaks for itself, so it logs only errors unless LOG_LEVEL says otherwise."""
    settings = load_settings()
    configure_logs(settings.log_level if "log_level" in settings.model_fields_set else "ERROR", mask)
    for warning in misspelt_settings(settings):
        print(warning, file=sys.stderr)
    return settings


def chosen_folders(settings: Settings, tenant_id: str | None) -> list[Path]:
    folders = tenant_folders(settings)
    chosen = [folder for folder in folders if tenant_id in (None, folder.name)]
    if not chosen:
        advice = suggestion(tenant_id or "", [folder.name for folder in folders])
        raise SetupError(f"There is no tenant `{tenant_id}`; {advice}" + (f"\n{DEMOS}" if settings.demo else ""))
    return chosen


def one_folder(settings: Settings, tenant_id: str | None) -> Path:
    folders = chosen_folders(settings, tenant_id)
    if len(folders) > 1 and not settings.demo:
        raise SetupError(f"Say which tenant with --tenant: {', '.join(folder.name for folder in folders)}.")
    return folders[0]
