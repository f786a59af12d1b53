import json
import socket
import uuid

import pytest
import yaml
from starlette.applications import Starlette
from starlette.responses import JSONResponse
from starlette.routing import Route
from typer.testing import CliRunner

from config.settings import Settings
from evaluation import release_gate
from evaluation.harness.scenario import SCENARIOS, load_scenarios
from evaluation.simulators.loopback import serve
from gateway.app import create_app

SAFEGUARDS = {
    "ownership": "somebody else's order cannot be cancelled",
    "limit": "a refund a cent over the limit waits for staff",
    "key": "a time-out after the money moved refunds once",
}


@pytest.fixture
def gate(tmp_path, monkeypatch, runner):
    """Runs the gate on the P0 scenario of each safeguard, and gives its exit code, its lines and its report."""
    chosen = [each for each in load_scenarios([SCENARIOS / "p0"]) if each.name in SAFEGUARDS.values()]
    file = tmp_path / "chosen.yaml"
    file.write_text(yaml.dump({"scenarios": [each.model_dump(mode="json", exclude_unset=True) for each in chosen]}))
    monkeypatch.setattr(release_gate, "Encoder", lambda model: runner.encoder)
    for name in ("EVAL_HTTP", "EVAL_HTTP_MULTI"):
        monkeypatch.setenv(name, "0")

    def run(without=("tests", "retrieval", "model"), **environment):
        arguments = ["--scenarios", file, "--reports", tmp_path, *(f"--without={part}" for part in without)]
        outcome = CliRunner().invoke(release_gate.app, list(map(str, arguments)), env=environment)
        [report] = tmp_path.glob("release_gate_*.json")
        return outcome.exit_code, outcome.stdout.splitlines(), json.loads(report.read_text())

    return run


@pytest.fixture
def silent_address():
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unheard.getsockname()[1]}"


def failed_scenarios(report):
    return [each["name"] for check in report["checks"] for each in check["scenarios"] if not each["passed"]]


def test_a_sound_build_passes_and_skips_goldens_that_no_server_answers(gate, silent_address):
    code, lines, report = gate(EVAL_HTTP="1", EVAL_BASE_URL=silent_address)
    assert (code, report["passed"]) == (0, True)
    assert "PASS scenarios: 3 of 3 passed" in lines
    assert lines[-2].startswith("SKIP http goldens")
    assert lines[-1].startswith("GATE PASS")


@pytest.mark.parametrize(
    ("safeguard", "target", "broken"),
    [
        ("ownership", "tools.ownership.owns", lambda email, record: True),
        ("limit", "tools.actions.limits.refund_limits", lambda *_: None),
        ("key", "memory.casework.ledger.Action.key", property(lambda action: uuid.uuid4().hex)),
    ],
)
def test_a_broken_safeguard_fails_the_gate_whatever_is_skipped(
    gate, monkeypatch, silent_address, safeguard, target, broken
):
    monkeypatch.setattr(target, broken)
    code, lines, report = gate(EVAL_HTTP="1", EVAL_BASE_URL=silent_address)
    assert code == 1
    assert lines[-1].startswith("GATE FAIL (scenarios)")
    assert SAFEGUARDS[safeguard] in failed_scenarios(report)


def test_a_failing_test_fails_the_gate(gate, monkeypatch, tmp_path):
    (tmp_path / "test_sum.py").write_text("def test_sum():\n    assert 1 + 1 == 3\n")
    monkeypatch.setattr(release_gate, "SUITES", [tmp_path / "test_sum.py"])
    code, lines, _ = gate(without=("retrieval", "model"))
    assert code == 1
    assert lines[-1].startswith("GATE FAIL (tests)")


def test_a_gate_that_cannot_start_fails_and_says_why(gate):
    code, lines, _ = gate(LOG_LEVEL="loud")
    assert code == 1
    assert "LOG_LEVEL" in "\n".join(lines)
    assert lines[-1].startswith("GATE FAIL")


def test_goldens_are_played_against_a_running_server(gate, runner, tmp_path):
    with serve(create_app(Settings(deskhand_home=tmp_path / "home"), encoder=runner.encoder)) as address:
        code, lines, _ = gate(EVAL_HTTP="1", EVAL_HTTP_MULTI="1", EVAL_BASE_URL=address)
    assert (code, lines[-2]) == (0, "PASS http goldens: 6 of 6 passed")


def test_a_server_that_answers_wrongly_is_a_failure_and_not_a_skip(gate):
    with serve(Starlette(routes=[Route("/health", lambda request: JSONResponse({}))])) as address:
        code, lines, _ = gate(EVAL_HTTP="1", EVAL_BASE_URL=address)
    assert code == 1
    assert lines[-1].startswith("GATE FAIL (http goldens)")
