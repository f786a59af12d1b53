import pytest

from config.base import SetupError
from config.loading import load_tenant, tenant_folders
from config.settings import Settings
from gateway.tenancy.desks import check_tenant
from llm.encoder import Encoder


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "tenant.yaml").write_bytes(text.encode(encoding))
    tenant = load_tenant(tmp_path, Settings(tenants_dir=tmp_path.parent))
    check_tenant(tenant)
    return tenant


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("policy: {auto_refund_limt: 5}", "policy.auto_refund_limt: unknown key; did you mean `auto_refund_limit`?"),
        ("polcy: {}", "did you mean `policy`?"),
        ("policy: {max_refund: -1}", "policy.max_refund"),
        ("policy:\n  max_refund: 5\n  max_refund: 900", "`max_refund` is set twice"),
        ("currency: dollars", "three-letter currency code"),
        ("allowed_origins: [shop.example/x]", "https://shop.example"),
        ("identity_secret: ${NO_SUCH_VARIABLE}", "NO_SUCH_VARIABLE is not set"),
        ("tools: {disabled: [refunds]}", "tools.disabled"),
        ("topics: {human: {examples: [hi]}}", "built-in intent"),
        ("staff: {hours: {mon: all day}}", "09:00-17:00"),
        ("specialists: {vip: {intents: [gifts]}}", "specialists.vip.intents"),
        ("specialists: {orders: {tools: [cancel_ordr]}}", "did you mean `cancel_order`?"),
        ("replies: {no_answr: Sorry}", "did you mean `no_answer`?"),
        ("replies: {ask_code: 'Code for {{ mail }}'}", "did you mean `email`?"),
        ("policy: [", "line"),
    ],
)
def test_a_mistake_is_named_with_its_file_key_and_fix(tmp_path, text, named):
    with pytest.raises(SetupError) as raised:
        load(tmp_path, f"brand: {{name: Pine}}\n{text}")
    assert str(tmp_path / "tenant.yaml") in str(raised.value)
    assert named in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_only_the_name_is_required_and_nothing_is_automatic(tmp_path, encoding):
    tenant = load(tmp_path, "brand:\r\n  name: Café\r\npolicy:\r\n", encoding)
    assert (tenant.brand.name, tenant.currency, tenant.tools.mode) == ("Café", "USD", "mock")
    assert tenant.policy.auto_refund_limit == tenant.policy.auto_cancel_limit == 0


def test_a_question_mark_may_stand_in_a_list(tmp_path):
    tenant = load(tmp_path, "brand: {name: Pine}\ntopics:\n  gifts:\n    examples: [Do you wrap?, gift boxes]")
    assert tenant.topics["gifts"].examples == ["Do you wrap?", "gift boxes"]


def test_the_demo_tenants_never_go_live():
    settings = Settings(tools_mode="live")
    assert {load_tenant(folder, settings).tools.mode for folder in tenant_folders(settings)} == {"mock"}


def test_a_missing_encoder_says_how_to_use_a_local_folder(tmp_path):
    with pytest.raises(SetupError, match="set ENCODER_MODEL to that folder"):
        Encoder(str(tmp_path))
