"""The `deskhand` command. Each subcommand imports its own machinery, so that `--help` answers at once."""

import gc
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Literal

import typer

from config.base import SetupError

commands = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

TenantOption = Annotated[str | None, typer.Option("--tenant", "-t", help="The tenant's id (its folder's name).")]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"deskhand {version('deskhand')}")
        raise typer.Exit


@commands.callback()
def deskhand(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")] = False,
) -> None:
    """A self-hosted support agent for direct-to-consumer shops."""


@commands.command()
def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=1, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="Processes; at most one for each core.")] = 1,
) -> None:
    """Run the service."""
    gc.disable()  # imports leave little to collect; `main.assemble` turns it on again
    from gateway.commands.serve import run

    run(host, port, workers)


@commands.command()
def chat(
    tenant: TenantOption = None,
    email: Annotated[str | None, typer.Option(help="Chat as this signed-in shopper (mock tenants only).")] = None,
) -> None:
    """Chat in the terminal. `/attach FILE` sends a photo, and `/quit` leaves."""
    from gateway.commands.chat import run

    run(tenant, email)


@commands.command()
def init(
    name: Annotated[str, typer.Argument(help="The new tenant's id, such as my-shop.")],
    documents: Annotated[Path | None, typer.Option(exists=True, help="A folder of documents to copy in.")] = None,
    url: Annotated[str | None, typer.Option(help="Your Shopify storefront, for its pages and products.")] = None,
    export: Annotated[
        list[Path] | None,
        typer.Option(exists=True, metavar="<path>", help="A Shopify CSV export, or a folder of them; may be repeated."),
    ] = None,
    brand: Annotated[str | None, typer.Option(help="The name that shoppers see.")] = None,
    currency: Annotated[str | None, typer.Option(help="By default the shop's, the orders' or USD.")] = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Accept the rules that the policies agree on.")] = False,
) -> None:
    """Make a new tenant from documents, a storefront or Shopify exports."""
    from gateway.commands.init import Given, run

    run(name, Given(documents, url, export or [], brand, currency, yes))


@commands.command()
def check(
    tenant: TenantOption = None,
    explain: Annotated[
        str | None, typer.Option(metavar="ORDER", help="Instead, show which rules hold for each line of an order.")
    ] = None,
) -> None:
    """Validate tenants, their documents and their connections."""
    if explain is not None:
        from gateway.commands.explain import run as explain_order

        return explain_order(tenant, explain)
    from gateway.commands.check import run

    raise typer.Exit(run(tenant))


@commands.command()
def ingest(tenant: TenantOption = None) -> None:
    """Index new and changed documents, and fetch the listed URLs again."""
    from gateway.commands.knowledge import ingest as run

    raise typer.Exit(run(tenant))


@commands.command()
def search(
    query: str,
    tenant: TenantOption = None,
    k: Annotated[int, typer.Option("--k", "-k", min=1, max=100, help="How many passages.")] = 5,
    mode: Annotated[
        Literal["hybrid", "lexical", "semantic"], typer.Option(help="Match by words, by meaning or by both.")
    ] = "hybrid",
) -> None:
    """Show the passages that best match a query."""
    from gateway.commands.knowledge import search as run

    run(query, tenant, k, mode)


@commands.command()
def mcp(
    token: Annotated[
        str | None, typer.Option(envvar="DESKHAND_TOKEN", help="A staff token. Without one, you are the operator.")
    ] = None,
) -> None:
    """Serve the MCP tools on standard input and output."""
    from gateway.commands.mcp import run

    run(token)


@commands.command()
def migrate() -> None:
    """Bring the database up to date. Starting the service does so too."""
    from gateway.commands.database import migrate as run

    run()


@commands.command()
def backup(folder: Annotated[Path, typer.Argument(help="A new folder.")]) -> None:
    """Copy all records, as of one moment, while the service runs."""
    from gateway.commands.database import backup as run

    run(folder)


@commands.command()
def copy_to_postgres() -> None:
    """Copy the embedded database in DESKHAND_HOME to the empty one at DATABASE_URL."""
    from gateway.commands.database import copy_to_postgres as run

    run()


def main() -> None:
    try:
        commands(prog_name="deskhand")
    except SetupError as error:
        sys.exit(str(error))
