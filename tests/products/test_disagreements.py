import pytest

from config.loading import load_tenant, tenant_folders
from config.settings import Settings
from config.tenant import Tenant
from llm.english import sentences
from rag.knowledge import Knowledge
from rag.passages import Passage, Sentence
from rag.policy_terms.disagreements import disagreements


def shop(tmp_path, **policy):
    return Tenant(id="fern", folder=tmp_path, version="1", brand={"name": "Fern & Co"}, policy=policy)


def pages(*texts):
    """Each text is its own file, and may start with `Heading # `."""
    parts = (text.rpartition(" # ") for text in texts)
    return [
        Passage(f"{n}.md", (head,), tuple(map(Sentence, sentences(text)))) for n, (head, _, text) in enumerate(parts)
    ]


def topics(found):
    return [str(one.topic) for one in found]


@pytest.mark.parametrize(
    ("text", "topic"),
    [
        ("You can return unused items within 14 days of delivery.", "return window"),
        ("We have a 60-day return policy.", "return window"),
        ("Returns are accepted for up to forty-five (45) days from the date of purchase.", "return window"),
        ("Changed your mind? You have two weeks to send it back.", "return window"),
        ("Items cannot be returned after 21 days.", "return window"),
        ("Returns # You have 90 days from delivery.", "return window"),
        ("Unworn items may be returned within 14 days for a full refund.", "return window"),
        ("We offer refunds within 14 days of purchase.", "return window"),
        ("Returns & Warranty # If you're not happy with it, you have 45 days to return it.", "return window"),
        ("Return window: 15 days", "return window"),
        ("Exchanges must be requested within 10 days of receiving your order.", "exchange window"),
        ("If your order arrives damaged, contact us within 48 hours.", "damage-claim window"),
        ("Damaged items # Email us a photo within 7 days of delivery.", "damage-claim window"),
        ("Orders can be cancelled within 2 hours of being placed.", "cancellation window"),
        ("You may cancel your order within 30 minutes for a full refund.", "cancellation window"),
    ],
)
def test_a_window_that_differs_from_the_settings_is_reported(tmp_path, text, topic):
    tenant = shop(tmp_path, return_window_days=30, cancel_window_hours=24)
    assert topics(disagreements(pages(text), tenant)) == [topic]


@pytest.mark.parametrize(
    "text",
    [
        "Returns are accepted within one month of delivery.",
        "You can cancel within 1 day.",
        "Most items can be returned within 7-30 days, depending on the category.",
        "Kayaks can be returned within 7 days.",
        "Returns > Electronics # You can return an item within 14 days.",
        "Return anything within 30 days, except sale items, which have 14 days.",
        "You can return items within 30 days, or 14 days for drones.",
        "Customers in the EU may cancel an order within 14 days.",
        "Members can return items within 90 days.",
        "Returns are processed within 3 days.",
        "We inspect your return within 2 business days of receiving it.",
        "Once approved, send the item back within 7 days of getting your label.",
        "Unpaid orders are cancelled after 3 days.",
        "We refund returns within 5 days of receiving the parcel.",
        "Your exchange ships within 2 days.",
        "Cancelled orders are refunded within 5 days.",
        "Cancel your subscription at least 48 hours before it renews.",
        "Report defects within 2 years to claim under the warranty.",
        "Unclaimed parcels are returned to sender after 10 days.",
        "Can I return something after 45 days?",
    ],
)
def test_other_goods_regions_and_steps_are_not_held_to_the_settings(tmp_path, text):
    assert disagreements(pages(text), shop(tmp_path, return_window_days=30, cancel_window_hours=24)) == []


@pytest.mark.parametrize(
    ("first", "second", "topic"),
    [
        ("Returns are accepted within 30 days.", "We offer a 45-day return window.", "return window"),
        ("Kayaks can be returned within 7 days.", "You may return a kayak within 10 days.", "return window"),
        ("We refund you within 5 business days.", "Refunds take 7-10 business days.", "refund time"),
        ("Shipping is $5, and free on orders over $50.", "Standard shipping costs $7.95.", "shipping fee"),
        ("Shipping is $5, and free on orders over $50.", "Spend $75 for free US delivery.", "free-shipping threshold"),
        ("Free shipping on all orders.", "Orders of $40 or more ship free.", "free-shipping threshold"),
        ("Shipping # Service: Express; Time: 2 days; Cost: $18", "Express delivery is $15.", "shipping fee"),
        ("Shipping is $5 in the US and $12 to Canada.", "Delivery to Canada costs $15.", "shipping fee"),
        ("Returns are free.", "We deduct $6.50 from your refund for the return label.", "return fee"),
        ("There is no restocking fee.", "Returns are subject to a 15% restocking fee.", "restocking fee"),
    ],
)
def test_two_documents_that_differ_are_reported(tmp_path, first, second, topic):
    assert topics(disagreements(pages(first, second), shop(tmp_path))) == [topic]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Shipping is $5.", "Standard delivery costs $5.00 for orders under $50."),
        ("Shipping is $5.", "Express shipping is $15. Shipping to Canada is $12."),
        ("Shipping is $5.", "International > Rates # Shipping costs $25."),
        ("Shipping is $5.", "Shipping is €6."),
        ("Shipping is $5.", "Shipping protection costs $2. Return shipping is $7."),
        ("Shipping is $5.", "Shipping for kayaks is $90."),
        ("Shipping is free over $50.", "Members get free shipping on orders over $25."),
        ("Shipping is free over $50.", "Orders over $200 need a signature on delivery."),
        ("We refund within 5 business days.", "Refunds are issued within a week."),
        ("We refund within 2 days.", "A refund can take 10 days to appear on your statement."),
        ("Return shipping costs $6.", "Returns are free if the item is faulty."),
        ("Return shipping costs $6.", "We offer hassle-free returns."),
    ],
)
def test_documents_about_different_things_do_not_disagree(tmp_path, first, second):
    assert disagreements(pages(first, second), shop(tmp_path)) == []


def test_the_demo_tenants_are_consistent_until_a_setting_changes(encoder, tmp_path):
    settings = Settings(deskhand_home=tmp_path)
    for tenant in (load_tenant(folder, settings) for folder in tenant_folders(settings)):
        knowledge = Knowledge(tenant, settings, encoder)
        knowledge.refresh()
        assert disagreements(knowledge.passages(), tenant) == []
        changed = tenant.model_copy(update={"policy": tenant.policy.model_copy(update={"cancel_window_hours": 7})})
        assert topics(disagreements(knowledge.passages(), changed)) == ["cancellation window"]


def test_a_disagreement_is_one_line_with_both_sources_and_is_not_repeated_against_pages_that_are_right(tmp_path):
    found = disagreements(
        pages("Returns # Return items within 14 days.\nKeep the tags on.", "Return items within 30 days."),
        shop(tmp_path, return_window_days=30),
    )
    assert list(map(str, found)) == [
        'The return window differs: 0.md (Returns) says "Return items within 14 days.", '
        'but tenant.yaml (policy) says "return_window_days: 30"'
    ]
