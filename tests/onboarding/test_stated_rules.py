"""`init` and `check` propose the rules that a shop's documents state."""

from decimal import Decimal

import pytest
import yaml

from rag.policy_terms.stated_settings import stated_settings
from tests.onboarding.test_init import made
from tests.products.test_disagreements import pages, shop
from tests.shop import write_tenant

PAGE = """# Returns

You can return items within 30 days of delivery. Items must be unworn, with tags attached.
We deduct $6.50 for the label.
Choose store credit and we add a 10% bonus to your refund. Mattresses come with a 100-night trial.
Club members have 60 days to return anything. UK shoppers have a 14-day right of withdrawal, on sale items too.

# Orders

You can cancel within 24 hours. Pre-orders can be cancelled until they ship.
If the price drops within two weeks of your order, we'll refund the difference. All tents have a lifetime warranty.
"""


@pytest.fixture
def page(tmp_path):
    (file := tmp_path / "policy.md").write_text(PAGE)
    return file


def test_init_sets_what_the_documents_state_and_check_then_passes(deskhand, page, root):
    assert "No setting can hold" in deskhand("init", "tarn", "--documents", page, "--yes").stdout
    policy = made(root).policy
    assert (policy.return_fee, policy.return_condition) == (Decimal("6.5"), "unworn, with tags attached")
    assert (policy.store_credit_bonus_percent, policy.price_adjustment_days) == (10, 14)
    assert [each.name for each in policy.exceptions] == ["Mattresses", "Right of withdrawal", "Pre-order goods"]
    assert deskhand("check").exit_code == 0


def test_unconfirmed_rules_are_comments_that_load_once_uncommented(deskhand, page, root):
    deskhand("init", "tarn", "--documents", page)
    assert (made(root).policy.exceptions, made(root).policy.return_fee) == ([], None)
    assert deskhand("check").exit_code == 0
    file = root / "tenants/tarn/tenant.yaml"
    file.write_text(file.read_text().replace("# exceptions:", "exceptions:").replace("# - {", "- {"))
    assert len(made(root).policy.exceptions) == 3


def test_check_quotes_each_promise_and_its_own_yaml_mends_it(deskhand, root):
    (write_tenant(root) / "knowledge/policies.md").write_text(PAGE)
    result = deskhand("check")
    assert result.exit_code == 1 and "pine: 3 to mend" in result.stdout and "warranty" not in result.stdout
    assert 'policies.md (Orders) says "Pre-orders can be cancelled until they ship."' in result.stdout
    assert "return_fee: 6.5" in result.stdout
    entries = yaml.safe_load("\n".join(line for line in result.stdout.splitlines() if line.strip().startswith("- {")))
    (write_tenant(root, policy={"exceptions": entries, "return_fee": 6.5}) / "knowledge/policies.md").write_text(PAGE)
    result = deskhand("check")
    assert result.exit_code == 0 and "return_fee" not in result.stdout and "Club members" in result.stdout


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Take your refund as store credit and get 110% of the price.", {"store_credit_bonus_percent": [10]}),
        ("Price adjustments # Ask within 7 days of ordering.", {"price_adjustment_days": [7]}),
        ("Returns # There is a $5 restocking fee.", {"return_fee": [5]}),
        ("Returns # There is a 15% restocking fee, or none if you take store credit.", {}),
        ("We don't offer price adjustments, even within 7 days.", {}),
        ("Returns # Swimwear must be unworn. Returns are free.", {}),
    ],
)
def test_only_terms_for_every_order_are_proposed(tmp_path, text, expected):
    assert {each.key: [*each.values] for each in stated_settings(pages(text), shop(tmp_path))} == expected
