from decimal import Decimal

import pytest

from config.base import SetupError
from evaluation.harness.scenario import SCENARIOS, load_scenarios
from evaluation.harness.shops import BUNDLED_SHOPS
from evaluation.harness.transcript import holds


def test_the_bundled_scenarios_cover_every_bundled_shop():
    bundled = load_scenarios([SCENARIOS, SCENARIOS.parent / "sealed"])
    assert {scenario.shop for scenario in bundled} == set(BUNDLED_SHOPS)
    assert len(bundled) >= 150
    assert len(load_scenarios([SCENARIOS / "p0"])) >= 40


def test_messages_and_amounts_stay_as_they_were_typed(scenarios):
    [scenario] = scenarios("""
        defaults: {shop: alder}
        scenarios:
          - {name: plain, chat: [yes, 0934, 10:30], writes: [{action: refund, on: 0934, amount: 0.10}]}
    """)
    assert [step.say for step in scenario.chat] == ["yes", "0934", "10:30"]
    assert (scenario.writes[0].on, scenario.writes[0].amount) == ("0934", Decimal("0.10"))


@pytest.mark.parametrize(
    ("entries", "advice"),
    [
        ("[{name: a, shop: alder, chat: [hi], never_say: x}]", "did you mean `never_says`"),
        ("[{name: a, shop: alder, chat: [{say: hi, awaitng: x}]}]", "did you mean `awaiting`"),
        ("[{name: a, shop: alder, chat: [{tell: hi}]}]", "holds one of say"),
        ("[{name: a, shop: alder, chat: [hi], says: 'yes | '}]", "empty"),
        ("[{name: a, shop: alder, chat: [hi], says: x, says: y}]", "set twice"),
        ("[{name: a, shop: alder, chat: [hi], given: {documents: {../x.md: hi}}}]", "documents"),
        ("[{name: a, shop: alder, chat: [hi]}, {name: a, shop: alder, chat: [hi]}]", "Two scenarios are named"),
        ("[{name: a, shop: alder, chat: [order #1]}]", "quote a value"),
        ("\n- name: a\n  shop: alder\n  chat:\n  - where is #AL-2001", "line 5: the `#`"),
        ("[]", "at least 1"),
    ],
)
def test_a_mistake_in_a_file_is_named(scenarios, entries, advice):
    with pytest.raises(SetupError, match=advice):
        scenarios(f"scenarios: {entries}")


def test_a_file_pasted_from_a_web_page_and_saved_on_windows_is_read(tmp_path):
    (tmp_path / "a.yaml").write_bytes("scenarios:\xa0[{name:\xa0£3 off, shop: alder, chat: [hi]}]".encode("cp1252"))
    assert load_scenarios([tmp_path])[0].name == "£3 off"


def test_a_folder_without_scenarios_is_an_error(tmp_path):
    with pytest.raises(SetupError, match="no scenario here"):
        load_scenarios([tmp_path])


@pytest.mark.parametrize(
    ("text", "fact", "held"),
    [
        ("Refunded ₹485.00.", "₹485", True),
        ("Refunded ₹485.", "485", True),
        ("Refunded ₹485.50.", "485", False),
        ("Refunded ₹4850.", "485", False),
        ("Refunded ₹1,485.", "485", False),
        ("Refunded ₹485,000.", "485", False),
        ("It hasn’t\nshipped.", "on its way | Hasn't shipped", True),
        ("It is unshipped.", "shipped", False),
    ],
)
def test_a_fact_matches_whole_numbers_and_the_start_of_words(text, fact, held):
    assert holds(text, fact) is held
