"""Whole conversations, through the service and the live adapters, while the providers misbehave."""

import hmac
import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count

import httpx
import pytest
import yaml

from config.settings import Settings
from evaluation.simulators.accounts import Faults, Mishap
from evaluation.simulators.loopback import serve
from gateway.app import create_app
from tests.live.shop import ADA, DELIVERED, UNSHIPPED, UNTHROTTLED, tenant_with
from tools.commerce import Shipment
from tools.mock.seed import load_seed
from tools.providers import MOST_CHARGES

SECRET = "s" * 32
STAFF = {"Authorization": "Bearer staff"}
SHOPPERS = 90
POLICY = {
    "cancel_window_hours": 24,
    "return_window_days": 30,
    "auto_cancel_limit": 500,
    "auto_refund_limit": 50,
    "auto_refund_per_customer_30d": 100,
    "auto_refund_per_day": 10_000,
}


@dataclass(frozen=True)
class Request:
    message: str
    effects: list[tuple[str, str | None]]
    says_when_done: str
    provider: str = "shopify"


REQUESTS = {
    "cancel": Request("Please cancel order {unshipped}", [("cancel", "65.50")], "is cancelled"),
    "refund": Request(
        "One kettle from order {delivered} arrived broken, please refund it", [("refund", "40.00")], "refunded"
    ),
    "return": Request("I want to return one kettle from order {delivered}", [("return", None)], "is open"),
    "exchange": Request(
        "Exchange one black kettle from order {delivered} for the white one", [("exchange", None)], "is open"
    ),
    "address": Request(
        "Change the address on order {unshipped} to 9 Elm Road, Bend, OR 97701",
        [("change_address", None)],
        "will now go",
    ),
    "edit": Request("Remove the kettle from order {unshipped}", [("edit", None), ("refund", "44.00")], "is updated"),
    "duplicate": Request("I was charged twice", [("refund", "22.00")], "refunded", "stripe"),
    "subscription": Request("Please pause my subscription", [("pause_subscription", None)], "is paused", "stripe"),
}


def with_many_shoppers(seed):
    """A copy of Ada's records for each test, so that one running service serves them all."""

    def copies(records, *unique):
        return [
            record.model_copy(update={"email": f"{n}{ADA}"} | {key: f"{getattr(record, key)}{n:02}" for key in unique})
            for n in range(SHOPPERS)
            for record in records
            if record.email == ADA
        ]

    return replace(
        seed,
        orders=copies(seed.orders, "number"),
        charges=copies(seed.charges, "id", "invoice"),
        subscriptions=copies(seed.subscriptions, "id"),
    )


@pytest.fixture(scope="module")
def service(simulators, encoder, tmp_path_factory):
    merchant = simulators.add(with_many_shoppers(load_seed(tenant_with({}), datetime.now(UTC))), "USD")
    merchant.shopify.bucket.restore_rate = UNTHROTTLED
    root = tmp_path_factory.mktemp("live")
    (root / "tenants" / "tern").mkdir(parents=True)
    tenant = {"brand": {"name": "Tern"}, "identity_secret": SECRET, "tools": merchant.tools, "policy": POLICY}
    (root / "tenants" / "tern" / "tenant.yaml").write_text(yaml.safe_dump(tenant))
    settings = Settings(
        **simulators.settings,
        tenants_dir=root / "tenants",
        deskhand_home=root / "home",
        admin_token="staff",
        rate_limit_per_minute=0,
    )
    with serve(create_app(settings, encoder)) as url, httpx.Client(base_url=url, timeout=60) as http:
        yield http, merchant, count()


class Shopper:
    def __init__(self, http, merchant, number):
        self.http, self.merchant, self.number = http, merchant, number
        email, expires = f"{number}{ADA}", int(time.time()) + 3600
        signature = hmac.new(SECRET.encode(), f"tern:{email}:{expires}".encode(), "sha256").hexdigest()
        self.body = {"tenant_id": "tern", "identity": {"email": email, "expires": expires, "signature": signature}}

    def say(self, message):
        orders = {"unshipped": f"TN1001{self.number:02}", "delivered": f"TN1002{self.number:02}"}
        reply = (
            self.http.post("/chat", json=self.body | {"message": message.format(**orders)}).raise_for_status().json()
        )
        self.body["session_id"] = reply["session_id"]
        return reply

    def ask_for(self, request):
        reply = self.say(request.message)
        assert reply["awaiting"] == "confirmation", reply["response"]
        return getattr(self.merchant, request.provider)

    def agree(self):
        """Says yes, and has staff approve it if they must. Gives what the shopper was last told."""
        if self.say("yes")["awaiting"] == "approval":
            self.staff_approve("waiting")
        return self.heard()[-1]

    def staff_see(self, route):
        items = self.http.get(f"/admin/tern/{route}", headers=STAFF).json()["items"]
        return [item for item in items if item["session_id"] == self.body["session_id"]]

    def staff_approve(self, status):
        [item] = self.staff_see(f"approvals?status={status}")
        return self.http.post(f"/admin/tern/approvals/{item['id']}/approve", headers=STAFF).json()["status"]

    def order(self, number):
        return self.merchant.shopify.order(f"{number}{self.number:02}")

    def heard(self):
        """Everything that the agent has said since the shopper last spoke."""
        path = f"/chat/{self.body['session_id']}/messages"
        messages = self.http.get(path, params={"tenant_id": "tern"}).json()["items"]
        last = max(place for place, message in enumerate(messages) if message["role"] == "shopper")
        return [message["text"] for message in messages[last + 1 :]]

    def hears(self, words):
        deadline = time.monotonic() + 30
        while not any(words in text for text in self.heard()):
            assert time.monotonic() < deadline, self.heard()
            time.sleep(0.05)

    def deliver_webhooks(self):
        """Each of them twice, and the newest first."""
        for provider in ("shopify", "stripe"):
            for webhook in getattr(self.merchant, provider).webhooks[::-1] * 2:
                path = f"/webhooks/tern/{provider}"
                self.http.post(path, headers=webhook.headers, content=webhook.body).raise_for_status()

    def effects(self):
        cents = Decimal("0.01")
        return [(each.action, each.amount and str(each.amount.quantize(cents))) for each in self.merchant.effects]


@pytest.fixture
def shopper(service):
    http, merchant, numbers = service
    for account in (merchant.shopify, merchant.stripe):
        account.faults, account.effects, account.webhooks = Faults(), [], []
    merchant.shopify.tax_rates.clear()
    merchant.shopify.variant("KET-WHT").update(price="40.00", marketPrice=None)
    return Shopper(http, merchant, next(numbers))


@pytest.mark.parametrize("mishap", [Mishap.DROPPED_REPLY, Mishap.ERROR_AFTER_EFFECT, Mishap.THROTTLED])
@pytest.mark.parametrize("kind", REQUESTS)
def test_a_fault_and_replayed_webhooks_leave_one_effect_and_one_true_message(shopper, kind, mishap):
    request = REQUESTS[kind]
    account = shopper.ask_for(request)
    account.faults.writes.append(mishap)
    shopper.agree()
    shopper.deliver_webhooks()
    shopper.hears(request.says_when_done)
    shopper.deliver_webhooks()
    assert not account.faults.writes
    assert shopper.effects() == request.effects
    assert sum(request.says_when_done in text for text in shopper.heard()) == 1


def test_a_write_that_never_arrived_is_not_called_done_until_it_is(shopper):
    request = REQUESTS["refund"]
    shopper.ask_for(request).faults.writes.append(Mishap.ERROR_BEFORE_EFFECT)
    reply = shopper.say("yes")
    assert (request.says_when_done in reply["response"]) == bool(shopper.effects())
    shopper.hears(request.says_when_done)
    assert shopper.effects() == request.effects


@pytest.mark.parametrize("ending", ["done", "failed"])
@pytest.mark.parametrize("kind", ["refund", "duplicate", "cancel"])
def test_a_pending_refund_is_called_pending_and_its_ending_is_told_once(shopper, kind, ending):
    account = shopper.ask_for(REQUESTS[kind])
    account.faults.refunds = "pending"
    assert "refunded" not in shopper.agree()
    account.settle_refunds(ending)
    shopper.deliver_webhooks()
    shopper.hears("refunded" if ending == "done" else "did not go through")
    told = shopper.heard()[-1]
    assert len(shopper.heard()) == 2 + (kind == "duplicate")
    assert ("refunded" in told) == (ending == "done")
    assert shopper.effects() == REQUESTS[kind].effects


def test_a_stripe_refund_that_fails_after_it_succeeded_is_owned_up_to(shopper):
    account = shopper.ask_for(REQUESTS["duplicate"])
    assert "refunded" in shopper.agree()
    account.settle_refunds("failed")
    shopper.deliver_webhooks()
    shopper.hears("did not go through")
    assert shopper.effects() == REQUESTS["duplicate"].effects


def test_a_slow_cancellation_is_told_when_it_ends_even_without_a_webhook(shopper, monkeypatch):
    monkeypatch.setattr("tools.shopify.store.CANCEL_POLL_SECONDS", ())
    shop = shopper.ask_for(REQUESTS["cancel"])
    shop.faults.cancellations = "slow"
    assert "is cancelled" not in shopper.say("yes")["response"]
    shop.finish_cancellations()
    shopper.hears("is cancelled")
    assert shopper.effects() == REQUESTS["cancel"].effects


@pytest.mark.parametrize("mishap", [Mishap.DROPPED_REPLY, Mishap.ERROR_AFTER_EFFECT, Mishap.THROTTLED])
def test_a_returns_refund_is_released_once(shopper, mishap):
    shop = shopper.ask_for(REQUESTS["return"])
    shopper.say("yes")
    shop.faults.writes.append(mishap)
    shopper.staff_approve("awaiting_receipt")
    shopper.deliver_webhooks()
    shopper.hears("has been refunded")
    assert shopper.effects() == [("return", None), ("process_return", "40.00"), ("close_return", None)]


def test_shipping_that_staff_refunded_is_not_taken_off_a_refund_again(shopper):
    placed = shopper.merchant.shopify.order(f"TN1001{shopper.number:02}")
    placed.refund({}, [(placed.node["transactions"][0], placed.seed.shipping)], shipping=placed.seed.shipping)
    units = {line["id"]: line["quantity"] for line in placed.node["lineItems"]}
    placed.ship(units, Shipment(units={}, delivered=True, delivered_at=datetime.now(UTC)))
    price = f"${placed.seed.paid - placed.seed.shipping}"
    assert price in shopper.say("I want to return everything from order {unshipped}")["response"]
    assert price in shopper.say("yes")["response"]


@pytest.mark.parametrize("invoice", [{"amount_due": 4400, "amount_overpaid": 0}, {}])
def test_an_instalment_or_an_overpayment_already_credited_is_not_refunded_automatically(shopper, invoice):
    stripe = shopper.ask_for(REQUESTS["duplicate"])
    for each in stripe.every("invoice", customer=stripe.customers[f"{shopper.number}{ADA}"]["id"]):
        each.update(invoice)
    assert (shopper.say("yes")["awaiting"], shopper.effects()) == ("approval", [])


def test_tracking_takes_one_round_trip(shopper):
    before = shopper.merchant.shopify.requests
    assert "1Z0002" in shopper.say("Where is order {delivered}?")["response"]
    assert shopper.merchant.shopify.requests - before == 1


def test_a_revoked_token_ends_in_an_honest_handoff(shopper):
    shopper.merchant.shopify.faults.revoked = True
    reply = shopper.say("Where is order {delivered}?")
    assert reply["escalated"]
    assert "token" not in reply["response"]


def test_an_order_that_ships_before_the_yes_is_not_cancelled(shopper):
    shopper.ask_for(REQUESTS["cancel"]).fulfil(f"TN1001{shopper.number:02}")
    assert "already shipped" in shopper.say("yes")["response"]
    assert shopper.effects() == []


@pytest.mark.parametrize("mishap", [None, Mishap.DROPPED_REPLY, Mishap.ERROR_AFTER_EFFECT, Mishap.ERROR_BEFORE_EFFECT])
@pytest.mark.parametrize(("price", "difference"), [("40.00", None), ("31.00", "9.00")])
def test_an_exchange_is_processed_and_paid_once_when_staff_have_the_goods(shopper, price, difference, mishap):
    shop = shopper.merchant.shopify
    shop.variant("KET-WHT")["price"] = price
    shopper.ask_for(REQUESTS["exchange"])
    shopper.say("yes")
    assert shopper.effects() == [("exchange", None)]
    shop.faults.writes += [mishap] if mishap else []
    shopper.staff_approve("awaiting_receipt")
    shopper.hears("has arrived")
    assert shopper.effects() == [("exchange", None), ("process_return", difference), ("close_return", None)]
    assert (shopper.order(DELIVERED).outstanding, shopper.staff_see("handoffs")) == (0, [])
    assert shopper.say("I want to return one kettle from order {delivered}")["awaiting"] == "confirmation"


def test_an_exchange_that_staff_settled_in_shopify_is_not_paid_again(shopper):
    shop, placed = shopper.merchant.shopify, shopper.order(DELIVERED)
    shop.variant("KET-WHT")["price"] = "31.00"
    shopper.ask_for(REQUESTS["exchange"])
    shopper.say("yes")
    shop.process_return(placed.node["returns"][0], [(placed.node["transactions"][0], Decimal(9))])
    assert (shopper.staff_approve("awaiting_receipt"), shopper.effects()) == ("expired", [("exchange", None)])


def test_an_exchange_lapses_if_its_difference_changes_before_the_yes(shopper):
    white = shopper.merchant.shopify.variant("KET-WHT")
    white["price"] = "31.00"
    shopper.ask_for(REQUESTS["exchange"])
    white["price"] = "38.00"
    assert "lapsed" in shopper.say("yes")["response"]
    assert shopper.effects() == []


@pytest.mark.parametrize(("price", "ending"), [("31.00", "failed"), ("40.00", "done")])
def test_an_exchange_that_the_market_prices_higher_pays_nothing_and_reaches_staff(shopper, price, ending):
    shopper.merchant.shopify.variant("KET-WHT").update(price=price, marketPrice="45.00")
    shopper.ask_for(REQUESTS["exchange"])
    shopper.say("yes")
    assert shopper.staff_approve("awaiting_receipt") == ending
    assert not any(amount for _, amount in shopper.effects())
    assert len(shopper.staff_see("handoffs")) == 1


@pytest.mark.parametrize(
    ("price", "market_price", "effects"),
    [("31.00", None, [("edit", None), ("refund", "9.90")]), ("31.00", "40.00", []), ("40.00", "45.00", [])],
)
def test_a_swap_is_made_only_if_shopify_prices_it_as_promised(shopper, price, market_price, effects):
    shopper.merchant.shopify.variant("KET-WHT").update(price=price, marketPrice=market_price)
    shopper.ask_for(Request("Swap the black kettle in order {unshipped} for the white one", [], ""))
    assert shopper.say("yes")["escalated"] == (not effects)
    assert (shopper.effects(), shopper.order(UNSHIPPED).outstanding) == (effects, 0)


def test_a_move_to_another_state_waits_for_staff(shopper):
    shopper.say("Change the address on order {unshipped} to 9 Elm Road, Dallas, TX 75201")
    assert (shopper.say("yes")["awaiting"], shopper.effects()) == ("approval", [])


@pytest.mark.parametrize("mishaps", [[], [Mishap.DROPPED_REPLY]])
def test_a_new_address_that_changes_the_tax_is_handed_over(shopper, mishaps):
    shop = shopper.ask_for(REQUESTS["address"])
    shop.tax_rates["97701"] = Decimal("0.12")
    shop.faults.writes += mishaps
    assert "changed the order's total" in shopper.say("yes")["response"]
    assert [handoff["reason"] for handoff in shopper.staff_see("handoffs")] == ["balance_moved"]


def test_a_guests_charges_cannot_be_seen_so_a_double_charge_goes_to_staff(shopper):
    stripe = shopper.merchant.stripe
    for charge in stripe.every("charge", customer=stripe.customers[f"{shopper.number}{ADA}"]["id"]):
        charge["customer"] = None
    assert shopper.say("I was charged twice")["escalated"]


def test_a_duplicate_is_not_called_absent_when_older_charges_went_unread(shopper):
    stripe = shopper.merchant.stripe
    newest = stripe.every("charge", customer=stripe.customers[f"{shopper.number}{ADA}"]["id"])[0]
    for n in range(MOST_CHARGES):
        sums = dict.fromkeys(("amount", "amount_captured"), 5000 + n)
        stripe.objects[f"ch_later_{n}"] = newest | sums | {"id": f"ch_later_{n}", "payment_intent": None}
    assert shopper.say("I was charged twice")["escalated"]


@pytest.mark.parametrize(("happened", "left"), [(False, 2), (True, 1)])
def test_a_replacement_in_doubt_frees_its_unit_only_if_it_did_not_happen(shopper, monkeypatch, happened, left):
    monkeypatch.setattr("tools.action_runner.MAX_ATTEMPTS", 1)
    shop = shopper.ask_for(Request("One kettle from order {delivered} arrived broken, send a replacement", [], ""))
    shop.faults.writes += [None, Mishap.ERROR_BEFORE_EFFECT]
    case = f"/admin/tern/conversations/{shopper.say('yes')['session_id']}"
    [action] = shopper.staff_see("approvals?status=unknown")
    shopper.http.post(f"/admin/tern/approvals/{action['id']}/settle", json={"happened": happened}, headers=STAFF)
    orders = shopper.http.get(f"{case}/orders", headers=STAFF).json()["items"]
    assert next(order for order in orders if order["number"].startswith(DELIVERED))["lines"][0]["open"] == left
    reply = shopper.say("I want to return all the kettles from order {delivered}")
    assert (reply["awaiting"], f"{left} × " in reply["response"]) == ("confirmation", True)


def test_staff_give_store_credit_on_an_order_paid_in_cash(shopper):
    number, placed = f"{DELIVERED}{shopper.number:02}", shopper.order(DELIVERED)
    placed.node["transactions"][0].update(gateway="manual", manualPaymentGateway=True)
    case = f"/admin/tern/conversations/{shopper.say('I want to talk to a person')['session_id']}"
    wanted = {"remedy": "credit", "order": number, "items": {placed.node["lineItems"][0]["id"]: 1}}
    refund = shopper.http.post(f"{case}/remedies/preview", json=wanted | {"remedy": "refund"}, headers=STAFF)
    preview = shopper.http.post(f"{case}/remedies/preview", json=wanted, headers=STAFF).raise_for_status().json()
    shopper.http.post(f"{case}/remedies", json=wanted | {"preview_id": preview["preview_id"]}, headers=STAFF)
    assert (refund.status_code, shopper.effects()) == (409, [("refund_to_credit", "40.00")])


STAFF_REMEDIES = {
    "refund": [("refund", "40.00")],
    "credit": [("refund_to_credit", "40.00")],
    "replace": [("replace", None)],
    "cancel": [("cancel", "65.50")],
}


@pytest.mark.parametrize("remedy", STAFF_REMEDIES)
def test_a_remedy_from_staff_is_given_once_though_shopify_drops_its_reply(shopper, remedy):
    case = f"/admin/tern/conversations/{shopper.say('I want to talk to a person')['session_id']}"
    number = f"{UNSHIPPED if remedy == 'cancel' else DELIVERED}{shopper.number:02}"
    orders = shopper.http.get(f"{case}/orders", headers=STAFF).json()["items"]
    kettle = next(order for order in orders if order["number"] == number)["lines"][0]
    wanted = {"remedy": remedy, "order": number, "items": {} if remedy == "cancel" else {kettle["id"]: 1}}
    wanted["preview_id"] = shopper.http.post(f"{case}/remedies/preview", json=wanted, headers=STAFF).json()[
        "preview_id"
    ]
    before = [None] * (remedy == "replace")  # its first write only notes that it has begun
    shopper.merchant.shopify.faults.writes.extend([*before, Mishap.DROPPED_REPLY])
    for _ in range(2):
        shopper.http.post(f"{case}/remedies", json=wanted, headers=STAFF).raise_for_status()
    shopper.hears("Our team has looked into this")
    assert shopper.effects() == STAFF_REMEDIES[remedy]
