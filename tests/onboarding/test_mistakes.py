"""What a newcomer gets wrong, and what the commands then say."""

import os
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from config.base import SetupError
from config.settings import Settings
from gateway.startup_message import announce
from tests.shop import write_tenant


def test_a_misspelt_setting_is_named_without_its_value_and_fails_the_check(deskhand, root):
    write_tenant(root)
    (root / ".env").write_text("ADMIN_TOKN=hunter2\n")
    checked, searched = deskhand("check"), deskhand("search", "returns")
    assert (checked.exit_code, searched.exit_code) == (1, 0)
    assert checked.stderr == searched.stderr and "did you mean ADMIN_TOKEN?" in checked.stderr
    assert "hunter2" not in checked.output


def test_other_spellings_and_other_peoples_variables_are_not_mistakes(deskhand, root):
    write_tenant(root, identity_secret="${DESKHAND_SECRET_2}")
    listed = re.findall(r"^# (\w+=)", (Path(__file__).parents[2] / ".env.example").read_text(), re.MULTILINE)
    (root / ".env").write_text("\n".join([*listed, "STRIPE_API_KEY=", "log_level=", f"DESKHAND_SECRET_2={'s' * 32}"]))
    checked = deskhand("check")
    assert (checked.exit_code, checked.stderr) == (0, "")


async def test_start_up_names_a_page_that_exists_and_a_misspelt_setting(shop, root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    (root / ".env").write_text("TOOL_MODE=live\n")
    announce(shop.service, "http://desk.test")
    said = capsys.readouterr().out
    assert (await shop.http.get(re.search(r"ready at http://desk.test(\S*)", said)[1])).status_code == 200
    assert "did you mean TOOLS_MODE?" in said


def test_forgetting_tenants_dir_is_pointed_out(deskhand, monkeypatch):
    monkeypatch.delenv("TENANTS_DIR")
    with pytest.raises(SetupError, match="set TENANTS_DIR"):
        deskhand("chat", "--tenant", "pine")


def test_a_faulty_tenant_is_named_and_stops_no_other(deskhand, root):
    write_tenant(root)
    (root / "tenants" / "ash").mkdir()
    with pytest.raises(SetupError, match=r"ash/tenant\.yaml"):
        deskhand("chat", "--tenant", "ash")
    assert "Pine Supply" in deskhand("chat", "--tenant", "pine").stdout


def test_a_read_only_home_is_named():
    user = os.geteuid()
    with TemporaryDirectory() as home:
        Path(home).chmod(0o555)
        settings = Settings(deskhand_home=home)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.raises(SetupError, match=f"DESKHAND_HOME: cannot write to {home}: Permission denied"):
                settings.home()
        finally:
            os.seteuid(user)


@pytest.mark.parametrize(
    ("promise", "status"),
    [("Report damaged items within 7 days of delivery.", 0), ("You can return items within 7 days of delivery.", 1)],
)
def test_a_claim_window_is_only_noted_but_a_return_window_fails_the_check(deskhand, root, promise, status):
    (write_tenant(root) / "knowledge/more.md").write_text(promise)
    checked = deskhand("check")
    assert promise in checked.stdout and checked.exit_code == status
