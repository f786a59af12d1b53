"""tenant.yaml and .env as people really save them."""

import pytest

from config.base import SetupError
from config.dotenv_file import read_dotenv
from config.hours import WEEKDAYS
from config.loading import load_tenant
from config.settings import Settings, load_settings


@pytest.fixture
def tenant(tmp_path):
    def saved(text, encoding="utf-8"):
        (tmp_path / "tenant.yaml").write_bytes(f"brand:\r\n  name: Café\r\n{text}".encode(encoding))
        return load_tenant(tmp_path, Settings(tenants_dir=tmp_path.parent))

    return saved


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_values_mean_what_the_merchant_meant(tenant, encoding):
    policy = (
        "policy:\n  auto_refund_limit: 050 #dollars\n  final_sale_tags: [no, 2024]\n  return_instructions: 'Unit #4'"
    )
    read = tenant(f"tools: {{mode: Live, approve_every_write: Yes}}\n{policy}", encoding)
    assert (read.brand.name, read.tools.mode, read.tools.approve_every_write) == ("Café", "live", True)
    assert (read.policy.auto_refund_limit, read.policy.final_sale_tags) == (50, {"no", "2024"})
    assert read.policy.return_instructions == "Unit #4"


def test_a_word_processors_quotation_marks_are_not_part_of_the_value(tenant):
    assert tenant("policy:\n  final_sale_tags: [“final-sale”, ‘outlet’]").policy.final_sale_tags == {
        "final-sale",
        "outlet",
    }


def test_every_day_named_in_the_hours_is_kept(tenant):
    hours = tenant("staff:\n  hours:\n    mon-fri: 09:00-17:00\n    sat/sun: 10am-2pm").staff.hours
    assert [hours[day][0][1].hour for day in WEEKDAYS] == [17, 17, 17, 17, 17, 14, 14]


def test_settings_pasted_from_a_web_page_are_read(tenant):
    assert tenant("policy:\n\xa0\xa0max_refund:\xa0300").policy.max_refund == 300


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("  color: #ff0000", "line 3: the `#`"),
        ("policy:\n  return_instructions: Send it to Unit #4, Leeds", "line 4: the `#`"),
        ("staff:\n  hours: {sat: 9am-12pm, 1pm-3pm}", "line 4: the comma"),
        ("staff:\n  hours: {sat, sun: 10:00-14:00}", "line 4: the comma"),
        ("policy:\n  max_refund: 1.500", "line 4: `1.500` may be thousands"),
        ("policy:\n  max_refund: $1,500", "max_refund: write a plain number"),
        ("policy:\n  cancel_window_hours: 1:30", "cancel_window_hours: write a plain number"),
        ("policy:\n  return_window_days: yes", "return_window_days: write a plain number"),
    ],
)
def test_a_value_that_could_be_misread_is_refused_with_its_place(tenant, text, cause):
    with pytest.raises(SetupError, match=cause):
        tenant(text)


def test_a_dotenv_file_from_windows_is_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes('export A = "one two"\r\n\r\nB=   # unset\r\n'.encode("utf-8-sig"))
    assert read_dotenv() == {"A": "one two", "B": ""}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("TOOLS_MODE=live".encode("utf-16"), "Save it as UTF-8"),
        (b"A=1\n\nTOOLS_MODE: live\n", "line 3: write it as NAME=value"),
        (b'ADMIN_TOKEN="hunter2\n', "line 1: write it as NAME=value"),
    ],
)
def test_a_faulty_dotenv_file_is_refused_without_quoting_it(tmp_path, monkeypatch, content, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".env").write_bytes(content)
    with pytest.raises(SetupError, match=cause) as refusal:
        load_settings()
    assert "hunter2" not in str(refusal.value)
