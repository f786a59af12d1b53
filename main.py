"""Deskhand's entry points: `app` for an ASGI server, and `cli` for the `deskhand` command."""

import atexit
import ctypes
import gc
import platform
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gateway.cli import TenantOption, commands
from gateway.cli import main as cli

if TYPE_CHECKING:
    from fastapi import FastAPI

    from config.settings import Settings
    from gateway.trials.evaluations import Evaluator

_OBJECTS_BETWEEN_COLLECTIONS = 20_000  # at the default 700, turns under way are scanned several times over
_WHILE_IMPORTING = 200_000  # imports make many objects and little garbage
_M_ARENA_MAX = -8  # from glibc's malloc.h

# Here, so that it holds for every command and for the workers that `serve` spawns.
gc.set_threshold(_WHILE_IMPORTING)
atexit.register(gc.freeze)  # taking the libraries' objects apart would delay every exit


def assemble(settings: "Settings | None" = None) -> "FastAPI":
    """The gateway's app, with the scenario runner that it may not import for itself."""
    from gateway.app import create_app

    if platform.libc_ver()[0] == "glibc":  # a heap for each thread would hold on to some 40 MB that is free
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    app = create_app(settings)
    app.state.load_evaluator = _load_evaluator
    gc.freeze()  # the libraries' objects never die, and scanning them again would stall a turn now and then
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()
    return app


def _load_evaluator() -> "Evaluator":
    from evaluation import for_console  # most workers never run a scenario

    return for_console


@commands.command()
def replay(
    tenant: TenantOption = None,
    draft: Annotated[
        Path | None, typer.Option(exists=True, file_okay=False, help="An edited copy of the tenant's folder to try.")
    ] = None,
    days: Annotated[int, typer.Option(min=1, max=36500, help="How far back to go.")] = 30,
    limit: Annotated[int, typer.Option(min=1, help="The most conversations, from the latest.")] = 500,
    junit: Annotated[Path | None, typer.Option(dir_okay=False, help="Write JUnit XML to this file.")] = None,
) -> None:
    """Show which stored messages would now be handled differently. Nothing is changed or sent."""
    from evaluation.brand.replay_command import Period, run

    raise typer.Exit(run(tenant, draft, Period(days, limit), junit))


@cache
def __getattr__(name: str) -> object:
    """`app` is built when first asked for, so that a command which serves nothing does not import it."""
    if name != "app":
        raise AttributeError(name)
    return assemble()


if __name__ == "__main__":
    cli()
