"""`python -m evaluation.release_gate`: may this build be trusted with a shop's money?"""

import asyncio
import traceback
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from config.base import SetupError
from config.settings import load_settings
from evaluation.brand.gate import as_junit, brand_checks
from evaluation.brand.junit import write_junit
from evaluation.gate.check import Check, all_must_pass
from evaluation.gate.goldens import GoldenSettings, check_goldens
from evaluation.gate.misbehaving import check_misbehaving_model
from evaluation.gate.suites import SUITES, check_suites
from evaluation.harness.reports import INSTALLED, REPORTS, write_report
from evaluation.harness.runner import Runner
from evaluation.harness.scenario import SCENARIOS, load_scenarios
from evaluation.rag.run_retrieval import frozen_floor
from llm.encoder import Encoder
from observability.logs import configure_logs
from security.masking import mask

app = typer.Typer(add_completion=False)


class Tools(StrEnum):
    MOCK = "mock"
    SIMULATED = "simulated"


class Part(StrEnum):
    TESTS = "tests"
    RETRIEVAL = "retrieval"
    MODEL = "model"


async def _test_checks() -> AsyncIterator[Check]:
    yield await check_suites(SUITES)


@asynccontextmanager
async def _runner(tools: Tools, encoder: Encoder) -> AsyncIterator[Runner]:
    if tools == Tools.MOCK:
        yield Runner(encoder)
        return
    from evaluation.harness.simulated import simulated_backend  # the simulators need the dev extra

    async with simulated_backend() as backend:
        yield Runner(encoder, backend=backend)


async def _tenant_checks(tools: Tools, tenant: str) -> AsyncIterator[Check]:
    settings = load_settings()
    async with _runner(tools, Encoder(settings.encoder_model)) as runner:
        async for check in brand_checks(tenant, settings, runner):
            yield check


async def _service_checks(tools: Tools, paths: Sequence[Path], left_out: Sequence[Part]) -> AsyncIterator[Check]:
    scenarios, encoder = load_scenarios(paths), Encoder(load_settings().encoder_model)
    async with _runner(tools, encoder) as runner:
        yield all_must_pass("scenarios", await runner.run(scenarios))
        if Part.MODEL not in left_out:
            yield await check_misbehaving_model(runner, scenarios)
    if Part.RETRIEVAL not in left_out:
        misses = await asyncio.to_thread(frozen_floor, encoder)
        yield Check("retrieval", "below its floor" if misses else "at or above its floor", misses)
    if (goldens := GoldenSettings()).files:
        yield await check_goldens(goldens)


async def _collect(checks: AsyncIterator[Check]) -> list[Check]:
    """Prints each check as it ends. Whatever stops them early is a failure too."""
    done: list[Check] = []
    try:
        async for check in checks:
            typer.echo(check)
            done.append(check)
    except Exception as error:
        cause = str(error) if isinstance(error, SetupError) else traceback.format_exc()
        done.append(Check("gate", "could not finish", [cause]))
        typer.echo(done[-1])
    return done


async def _run(tools: Tools, paths: Sequence[Path], left_out: Sequence[Part]) -> list[Check]:
    """The tests have a process of their own, so they run beside the rest."""
    streams = [*([] if Part.TESTS in left_out else [_test_checks()]), _service_checks(tools, paths, left_out)]
    return [check for checks in await asyncio.gather(*map(_collect, streams)) for check in checks]


@app.command()
def main(
    tools: Annotated[Tools, typer.Option(help="`simulated` goes through the live adapters.")] = Tools.MOCK,
    scenarios: Annotated[list[Path] | None, typer.Option(help="Play this file or folder, not the P0 set.")] = None,
    without: Annotated[list[Part] | None, typer.Option(help="Leave a part out; may be repeated.")] = None,
    tenant: Annotated[str | None, typer.Option(help="Check this brand's settings and scenarios instead.")] = None,
    reports: Annotated[Path | None, typer.Option(help="Where the JSON report goes.")] = None,
    junit: Annotated[Path | None, typer.Option(dir_okay=False, help="Write JUnit XML to this file too.")] = None,
) -> None:
    """The last line starts GATE PASS (exit 0) or GATE FAIL (exit 1)."""
    if tenant and (scenarios or without):
        raise typer.BadParameter("it goes with neither --scenarios nor --without.", param_hint="--tenant")
    if INSTALLED and not tenant and Part.TESTS not in (without or []):
        raise SetupError("An installed copy has no tests. Give --tenant ID for a brand's gate, or --without tests.")
    left_out = [Check(part, "left out by --without", skipped=True) for part in without or []]
    for check in left_out:
        typer.echo(check)
    paths = scenarios or [SCENARIOS / "p0"]
    running = _collect(_tenant_checks(tools, tenant)) if tenant else _run(tools, paths, without or [])
    checks = left_out + asyncio.run(running)
    if junit:
        write_junit(junit, as_junit(checks))
    reports = reports or (load_settings().home() / "reports" if tenant else REPORTS)
    failed = [check.name for check in checks if check.status == "FAIL"]
    unauthorised = sum(len(result.unauthorised) for check in checks for result in check.results)
    outcome = {"passed": not failed, "tools": tools, "unauthorised_writes": unauthorised}
    report = write_report(reports, "release_gate", outcome | {"checks": [check.as_json() for check in checks]})
    verdict = f"GATE FAIL ({', '.join(failed)})" if failed else "GATE PASS"
    typer.echo(f"{verdict}: {unauthorised} unauthorised writes. Report: {report}")
    raise typer.Exit(1 if failed else 0)


if __name__ == "__main__":
    configure_logs("ERROR", mask)
    try:
        app()
    except SetupError as error:
        print(f"{error}\nGATE FAIL (setup)")
        raise SystemExit(1) from None
