import json

import pytest
from sqlalchemy.exc import OperationalError

from agents import qa
from evaluation.simulators.chat_model import ChatSimulator, Reply
from memory.reporting import backlog
from tests.shop import ANA
from tests.telemetry.scraping import INJECTION, MISSING_JACKET, QUESTION, rate, scrape, total
from tests.workflow.test_execution import failing, store_with
from tools.providers import Unavailable


async def test_turns_guards_caches_and_thumbs_are_counted(shop):
    for message in (QUESTION, QUESTION, INJECTION, "hello, my card is 4242 4242 4242 4242"):
        await shop.chat().say(message)
    chat = shop.chat()
    await rate(chat, await chat.say("where is order P-2002?", "where is order P-2002?"), "down")
    metrics = await scrape(shop)

    assert total(metrics, "turns_total") == total(metrics, "stage_seconds_count", stage="input_guard") == 6
    assert total(metrics, "turns_total", tenant="pine", intent="track_order", agent="orders", outcome="answered") == 2
    assert total(metrics, "turn_seconds_count", path="cache") == 1
    assert total(metrics, "tool_calls_total", tool="find_order", status="ok") == 2
    assert total(metrics, "ratings_total", rating="down") == 1
    assert total(metrics, "guard_verdicts_total", guard="output") == total(metrics, "errors_total") == 0
    for verdict in ("blocked", "redacted"):
        assert total(metrics, "guard_verdicts_total", verdict=verdict) == 1
    for cache in ("answers", "reads"):
        assert total(metrics, "cache_lookups_total", cache=cache, result="hit") == 1
    assert total(metrics, "cache_lookups_total", cache="answers", result="miss") == 1


async def test_an_approval_is_in_the_backlog_until_it_is_decided(shop):
    await shop.chat().say(MISSING_JACKET, "yes")
    waiting = await scrape(shop)
    [approval] = await shop.items("/approvals")
    await shop.staff("POST", f"/approvals/{approval['id']}/approve")
    decided = await scrape(shop)

    assert [total(metrics, "backlog", tenant="pine", queue="approvals") for metrics in (waiting, decided)] == [1, 0]
    assert total(waiting, "backlog_age_seconds", queue="approvals") > 0
    for status in ("proposed", "waiting", "done"):
        assert total(decided, "actions_total", action="refund_items", status=status) == 1


async def test_no_label_comes_from_a_client(shop):
    chat = shop.chat()
    await chat.say(f"where is order P-2002? {ANA}")
    await chat.history()
    await shop.http.get("/made-up-page")
    await shop.http.get("/admin/made-up-tenant/approvals")
    metrics = await scrape(shop)

    assert total(metrics, "http_requests_total", route="/chat/{session_id}/messages", status="200") == 1
    assert total(metrics, "http_requests_total", route="other", status="404") == 1
    assert total(metrics, "http_requests_total", route="/admin/{tenant_id}/approvals", status="401") == 1
    assert [text for text in (chat.session, ANA, "P-2002", "made-up") if text in metrics] == []


async def test_a_failing_store_shows_as_retries_an_error_and_a_handoff(open_shop):
    async with open_shop(store_with(find_orders=failing(Unavailable("down"), 3))) as shop:
        await shop.chat().say("where is order P-2002?")
        metrics = await scrape(shop)
    assert total(metrics, "tool_retries_total", tool="find_order") == 2
    assert total(metrics, "tool_calls_total", status="failed") == total(metrics, "errors_total", source="tool") == 1
    assert total(metrics, "backlog", queue="handoffs") == 1


async def test_a_turn_that_raises_is_counted_and_logged_with_its_trace_id(open_shop, capsys):
    async with open_shop(store_with(find_orders=failing(KeyError(ANA), 1))) as shop:
        await shop.chat().post("where is order P-2002?")
        metrics = await scrape(shop)
    assert total(metrics, "errors_total", source="turn") == total(metrics, "turns_total", outcome="error") == 1
    assert total(metrics, "http_requests_total", route="/chat", status="500") == 1
    [line] = [json.loads(line) for line in capsys.readouterr().err.splitlines() if '"event": "turn"' in line]
    assert (line["level"], line["error"], len(line["trace_id"])) == ("error", "KeyError", 32)


async def test_a_withheld_reply_is_counted(shop, monkeypatch):
    monkeypatch.setattr(qa, "in_words", lambda voice, finding: "I have refunded $987.65 to your card.")
    await shop.chat().say(QUESTION)
    assert total(await scrape(shop), "guard_verdicts_total", verdict="withheld") == 1


async def test_each_model_span_notes_its_own_share_of_the_turn(open_shop):
    with ChatSimulator(script=[Reply(status=429, headers={"Retry-After": "0"})]).serving() as model:
        async with open_shop(settings=model | {"llm_use": "always"}) as shop:
            await shop.chat().say("hello")
            reply = await shop.chat().say(QUESTION)
            turn = (await shop.staff("GET", f"/interactions/{reply['trace_id']}")).json()
            metrics = await scrape(shop)
    notes = [span["notes"] for span in turn["spans"] if span["kind"] == "model"]
    assert len(notes) == reply["usage"]["llm_calls"] == 2
    for figure in ("input_tokens", "cached_tokens", "output_tokens"):
        assert sum(note[figure] for note in notes) == reply["usage"][figure] > 0
    assert sum(note["cost"] for note in notes) == pytest.approx(turn["cost"])
    assert total(metrics, "model_cost_dollars_total", tenant="pine") > turn["cost"]
    assert (total(metrics, "model_retries_total"), total(metrics, "errors_total")) == (1, 0)


async def test_a_model_that_does_not_answer_is_an_error(open_shop):
    with ChatSimulator(lambda asked: Reply(status=401)).serving() as model:
        async with open_shop(settings=model | {"llm_use": "always"}) as shop:
            await shop.chat().say(QUESTION)
            assert total(await scrape(shop), "errors_total", source="model") == 1


async def test_metrics_are_served_while_the_database_is_down(shop, monkeypatch):
    def down(*_):
        raise OperationalError("", None, Exception("connection refused"))

    await shop.chat().say("hello")
    assert total(await scrape(shop), "database_up") == 1
    monkeypatch.setattr(backlog, "of_tenants", down)
    metrics = await scrape(shop)
    assert (total(metrics, "database_up"), total(metrics, "turns_total")) == (0, 1)


async def test_the_playground_is_not_counted(shop):
    session = (await shop.staff("POST", "/playground")).json()["session_id"]
    assert "event: final" in (await shop.staff("POST", f"/playground/{session}", json={"message": "hello"})).text
    assert total(await scrape(shop), "turns_total") == 0
