"""The simulators are only proof if they refuse what the vendors refuse."""

import httpx
import pytest
import stripe

from tools.shopify import graphql_documents
from tools.shopify.client import API_VERSION


@pytest.fixture
def graphql(simulators, merchant):
    url = f"{simulators.settings['shopify_api_url']}/admin/api/{API_VERSION}/graphql.json"
    with httpx.Client(headers={"X-Shopify-Access-Token": merchant.shopify.access_token}) as client:
        yield lambda query, **variables: client.post(url, json={"query": query, "variables": variables}).json()


@pytest.fixture
def sdk(simulators, merchant):
    return stripe.StripeClient(
        merchant.stripe.secret_key, base_addresses={"api": simulators.settings["stripe_api_url"]}
    ).v1


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("{ shop { mood } }", "Cannot query field"),
        ('{ customer(id: "1") { email } }', "deprecated"),
        ('{ orders(query: "") { nodes { id } } }', "first or last"),
        ('mutation { refundCreate(input: {orderId: "1"}) { userErrors { message } } }', "@idempotent"),
        (graphql_documents.ORDERS.replace("$first,", "250,").replace("$first: Int!, ", ""), "max cost"),
    ],
)
def test_shopify_turns_away_a_faulty_document(graphql, query, complaint):
    assert complaint in graphql(query, search="")["errors"][0]["message"]


def test_shopify_costs_a_query_as_a_real_shop_is_reported_to(graphql):
    query = '{ product(id: "1") { variants(first: 250) { nodes { inventoryItem { id } } } } }'
    assert graphql(query)["extensions"]["cost"]["requestedQueryCost"] == 25


def test_shopify_matches_everything_to_a_filter_that_it_cannot_read(graphql, seed):
    found = graphql('{ orders(first: 50, query: "colour:red") { nodes { id } } }')["data"]["orders"]["nodes"]
    assert len(found) == len(seed.orders)


def test_shopify_replays_a_refunds_key_and_refuses_it_for_another(graphql, merchant):
    node = merchant.shopify.orders[0].node
    refund = {"orderId": node["id"], "refundLineItems": [{"lineItemId": node["lineItems"][1]["id"], "quantity": 1}]}
    replies = [
        graphql(graphql_documents.REFUND, input=each, key="k") for each in (refund, refund, refund | {"note": "x"})
    ]
    assert ["errors" in reply for reply in replies] == [False, False, True]
    assert len(merchant.effects) == 1


@pytest.mark.parametrize("faulty", [{"mood": "calm"}, {"amount": "lots"}, {"amount": 2201}, {"origin": "elsewhere"}])
def test_stripe_turns_away_faulty_parameters(sdk, merchant, faulty):
    with pytest.raises(stripe.InvalidRequestError):
        sdk.refunds.create({"charge": "ch_1"} | faulty)
    assert merchant.effects == []


def test_stripe_replays_a_key_and_refuses_it_for_another_request(sdk, merchant):
    first, again = (sdk.refunds.create({"charge": "ch_1", "amount": 100}, {"idempotency_key": "k"}) for _ in range(2))
    with pytest.raises(stripe.IdempotencyError):
        sdk.refunds.create({"charge": "ch_1", "amount": 200}, {"idempotency_key": "k"})
    assert first.id == again.id
    assert len(merchant.effects) == 1


def test_stripes_objects_have_only_fields_that_the_sdk_declares(merchant):
    for held in merchant.stripe.objects.values():
        declared = getattr(stripe, held["object"].title().replace("_", "")).__annotations__
        assert set(held) <= set(declared)
