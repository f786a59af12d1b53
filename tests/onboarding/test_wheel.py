"""A wheel of this checkout, unpacked and run somewhere else."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from huggingface_hub.constants import HF_HUB_CACHE

CHECKOUT = Path(__file__).parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
PACKAGES = [
    path.parent.name for path in CHECKOUT.glob("*/__init__.py") if path.parent.name not in ("tests", "training")
]

VISIT = """
import sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))  # these can no longer be imported

import asyncio, httpx, main
import evaluation.brand.replay_command, evaluation.release_gate, gateway.commands.init

async def visit():
    client = httpx.AsyncClient(transport=httpx.ASGITransport(main.app), base_url="http://127.0.0.1")
    async with main.app.router.lifespan_context(main.app), client:
        for page in "/health", "/", "/widget.js", "/console":
            (await client.get(page, follow_redirects=True)).raise_for_status()
        (await client.post("/chat", json={"tenant_id": "alder", "message": "Do you ship abroad?"})).raise_for_status()

asyncio.run(visit())
print(main.__file__)
"""


def dev_modules():
    dev = {re.split(r"[>\[]", pin)[0].lower() for pin in PROJECT["project"]["optional-dependencies"]["dev"]}
    return [module for module, owners in packages_distributions().items() if {name.lower() for name in owners} <= dev]


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, since building leaves litter."""
    folder = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.rmtree(folder / "evaluation/reports", ignore_errors=True)
    for name in "main.py", "pyproject.toml", "README.md":
        shutil.copy(CHECKOUT / name, folder)
    return folder


@pytest.fixture(scope="module")
def installed(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    building = shutil.copytree(source, tmp_path_factory.mktemp("building"), dirs_exist_ok=True)
    (building / "evaluation/reports").mkdir()
    (building / "evaluation/reports/old.json").write_text("{}")
    options = {"--build-option": "--compression=stored"}  # the weights are slow to deflate
    build = f"from setuptools.build_meta import build_wheel; build_wheel('dist', {options})"
    subprocess.run([sys.executable, "-c", build], cwd=building, check=True, capture_output=True)
    with zipfile.ZipFile(next(building.glob("dist/*.whl"))) as wheel:
        wheel.extractall(folder)
    return folder


def test_the_wheel_holds_every_file_of_the_packages_and_no_report(source, installed):
    held = {name for name in files_in(installed) if ".dist-info/" not in name}
    assert held == files_in(source) - {"pyproject.toml", "README.md"}
    assert "deskhand = main:cli" in next(installed.glob("*.dist-info/entry_points.txt")).read_text()


def test_an_installed_copy_serves_without_the_dev_extra_and_writes_only_in_its_home(installed, tmp_path):
    before, place = files_in(installed), str(tmp_path)
    environment = {"PYTHONPATH": str(installed), "HOME": place, "TMPDIR": place, "HF_HUB_CACHE": HF_HUB_CACHE}
    command = [sys.executable, "-B", "-c", VISIT, *dev_modules()]
    visit = subprocess.run(command, cwd=tmp_path, env=os.environ | environment, capture_output=True, text=True)
    assert visit.returncode == 0, visit.stderr

    assert visit.stdout.splitlines()[-1] == str(installed / "main.py")
    assert files_in(installed) == before
    assert [name for name in files_in(tmp_path) if not name.startswith(".deskhand/")] == []


def test_an_installed_copy_knows_its_version_and_that_it_has_no_tests(installed, tmp_path):
    def run(*arguments):
        command, environment = [sys.executable, "-B", "-m", *arguments], os.environ | {"PYTHONPATH": str(installed)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True).stdout

    before = files_in(installed)
    assert run("main", "--version") == f"deskhand {PROJECT['project']['version']}\n"
    assert "Give --tenant ID" in run("evaluation.release_gate")
    assert files_in(installed) == before
