"""What start-up tells the operator."""

from typing import TYPE_CHECKING

from config.loading import misspelt_settings

if TYPE_CHECKING:  # `deskhand check` shares a message, and needs no service
    from gateway.service import Service

NO_MAIL = "hands guests over instead of mailing them a code; set SMTP_HOST"


def announce(service: "Service", address: str | None = None) -> None:
    settings = service.settings
    tenants = ", ".join(f"{name} ({desk.tenant.tools.mode} mode)" for name, desk in service.desks.items())
    token = "ADMIN_TOKEN" if settings.admin_token else f"the token in {settings.admin_token_file}"
    lines = [
        f"Deskhand is ready at {address}{'' if settings.demo else '/console'}" if address else "Deskhand is ready",
        f"  Tenants:    {tenants}{'; demos, until you set TENANTS_DIR' if settings.demo else ''}",
        f"  Records:    {'PostgreSQL, with indexes in ' if settings.database_url else ''}{settings.deskhand_home}",
        f"  Chat model: {settings.llm_model or 'none (optional; set LLM_MODEL to use one)'}",
        f"  Console:    {address or ''}/console; sign in with {token}",
        f"  API:        {address or ''}/docs; staff routes take that token as `Authorization: Bearer`",
        *(f"  Not served: {line}" for fault in service.tenants.broken.values() for line in fault.splitlines()),
        *(f"  Ignored:    {warning}" for warning in misspelt_settings(settings)),
        *(f"  No mail:    {name} {NO_MAIL}" for name, desk in service.desks.items() if not desk.can_mail),
        *(
            f"  Skipped:    {name}/{problem}"
            for name, problems in service.tenants.problems.items()
            for problem in problems
        ),
    ]
    print("\n".join(lines), flush=True)
