import json
from uuid import UUID

import pytest
from opentelemetry.proto.trace.v1.trace_pb2 import Status

from config.settings import Settings
from observability import export_queue
from tests.shop import ANA, SECRET, TOKEN, until
from tests.telemetry.collector import PROJECT_ID
from tests.telemetry.scraping import QUESTION, rate, scrape, total
from tests.workflow.test_execution import failing, store_with

STAGES = ["input_guard", "supervisor", "planner", "execution", "verifier", "escalation_gate", "qa", "output_guard"]


async def test_one_id_joins_the_reply_the_log_and_both_traces(open_shop, collector, capsys):
    async with open_shop(settings=collector.langsmith | collector.otlp) as shop:
        reply = await shop.chat().say("where is order P-2002?")
    [line] = [json.loads(line) for line in capsys.readouterr().err.splitlines() if reply["trace_id"] in line]

    root, *runs = collector.trace(reply)
    assert UUID(root["id"]).hex == reply["trace_id"]
    assert [run["name"] for run in runs if run["parent_run_id"] == root["id"]] == STAGES
    named = {run["name"]: run for run in runs}
    assert (named["find_order"]["run_type"], named["find_order"]["parent_run_id"]) == ("tool", named["execution"]["id"])
    assert named["supervisor"]["outputs"]["intents"] == ["track_order"]
    assert root["inputs"] == {"message": "where is order P-2002?"}
    assert root["tags"] == ["tenant:pine", f"conversation:{line['conversation']}"]

    turn, *spans = collector.spans
    assert {span.trace_id.hex() for span in collector.spans} == {reply["trace_id"]}
    assert [span.name for span in spans if span.parent_span_id == turn.span_id] == STAGES
    parents = {span.name: other.name for span in spans for other in spans if other.span_id == span.parent_span_id}
    assert parents["find_order"] == "execution"
    assert all(turn.start_time_unix_nano < s.end_time_unix_nano <= turn.end_time_unix_nano for s in spans)
    assert {headers.get("x-team") or headers["x-api-key"] for headers in collector.headers} == {
        "support desk",
        "collector-key",
    }


async def test_nothing_personal_or_secret_reaches_a_collector(open_shop, collector):
    key = "sk_live_" + "a1B2c3D4" * 3
    async with open_shop(settings=collector.langsmith | collector.otlp) as shop:
        guest, other = shop.chat(None), shop.chat()
        await guest.say("Please change the address of order P-2001 to 41 Quince Street, Dallas, TX 75201", ANA)
        code = await shop.code_for(ANA)
        assert "Quince" in (await guest.say(code))["response"]
        await guest.say("yes")
        assert (await shop.order("P-2001"))["address"]["city"] == "Dallas"
        await other.say("I need to change the address on order P-2001", "the blue house behind the mill, Ouray")
        await shop.chat().say(
            f"What does shipping cost for 9 Larch Avenue, Boise? Call +1 415 555 0134, or use my key {key}"
        )
        await shop.chat().say("my card is 4242 4242 4242 4242", "where is order P-2002?")
    private = (ANA, "Reyes", "Quince", "Fern Road", "Ouray", "Larch", "555 0134", "4242 4242", key, SECRET, TOKEN)
    assert "What does shipping cost for [address]" in collector.everything
    assert [text for text in (*private, guest.session, "collector-key") if text in collector.everything] == []
    words = json.dumps([(run.get("inputs"), run.get("outputs")) for run in collector.runs.values()])
    assert code not in words  # six digits turn up in ids and times by chance


async def test_a_failed_turn_is_traced_without_the_exceptions_message(open_shop, collector):
    broken = store_with(find_orders=failing(KeyError("Ana Reyes"), 1))
    async with open_shop(broken, collector.langsmith | collector.otlp) as shop:
        await shop.chat().post("where is order P-2002?")
    failed = {run["name"]: run["error"] for run in collector.runs.values() if run.get("error")}
    assert failed == {"deskhand": "KeyError", "execution": "failed", "find_order": "failed"}
    assert sum(span.status.code == Status.STATUS_CODE_ERROR for span in collector.spans) == 3
    assert "Reyes" not in collector.everything


async def test_the_words_can_be_kept_from_langsmith_altogether(open_shop, collector):
    hidden = {"langsmith_hide_inputs": True, "langsmith_hide_outputs": True}
    async with open_shop(settings=collector.langsmith | collector.otlp | hidden) as shop:
        reply = await shop.chat().say(QUESTION)
    assert collector.trace(reply)
    assert "shipping" not in collector.everything.lower()


async def test_a_thumb_is_attached_to_its_run_and_can_be_changed_or_taken_back(open_shop, collector):
    async with open_shop(settings=collector.langsmith) as shop:
        chat = shop.chat()
        changed, taken_back = await chat.say(QUESTION), await chat.say("where is order P-2002?")
        for reply, rating in ((changed, "up"), (changed, "down"), (taken_back, "up"), (taken_back, None)):
            await rate(chat, reply, rating)
    [feedback] = collector.feedback.values()
    assert (UUID(feedback["run_id"]).hex, feedback["session_id"]) == (changed["trace_id"], PROJECT_ID)
    assert (feedback["key"], feedback["score"]) == ("thumbs", 0)


@pytest.mark.parametrize("exporter", ["langsmith", "otlp"])
async def test_turns_go_on_while_a_collector_hangs_and_only_so_many_wait(open_shop, collector, monkeypatch, exporter):
    monkeypatch.setattr(export_queue, "MOST_WAITING", 3)
    collector.answering.clear()
    async with open_shop(settings=getattr(collector, exporter)) as shop:
        await shop.chat().say("hello")
        await until(lambda: any(collector.bodies))
        await shop.chat().say(*["hello"] * 5)
        assert total(await scrape(shop), "traces_dropped_total", exporter=exporter) == 2
        collector.answering.set()
    names = [run["name"] for run in collector.runs.values()] + [span.name for span in collector.spans]
    assert names.count("input_guard") == 4


@pytest.mark.parametrize("exporter", ["langsmith", "otlp"])
async def test_what_a_collector_refuses_is_counted_and_later_turns_still_go(open_shop, collector, exporter):
    collector.refusal = 403
    async with open_shop(settings=getattr(collector, exporter)) as shop:
        metrics = shop.service.telemetry.metrics
        await shop.chat().say("hello")
        await until(lambda: total(metrics.exposition().decode(), "traces_dropped_total", exporter=exporter) == 1)
        collector.refusal = None
        reply = await shop.chat().say("hello")
    assert collector.trace(reply) or collector.spans[0].trace_id.hex() == reply["trace_id"]


async def test_a_key_alone_sends_nothing(open_shop, collector):
    async with open_shop(settings=collector.langsmith | {"langsmith_tracing": False}) as shop:
        await shop.chat().say("hello")
    assert collector.headers == []


def test_the_older_names_are_read_from_a_dotenv_file(tmp_path):
    (tmp_path / ".env").write_text("LANGCHAIN_TRACING_V2=true\nLANGCHAIN_API_KEY=old\nLANGCHAIN_PROJECT=shop\n")
    settings = Settings(_env_file=tmp_path / ".env")
    assert (settings.langsmith_tracing, settings.langsmith_project) == (True, "shop")
    assert settings.langsmith_api_key.get_secret_value() == "old"
