import json

import pytest

from evaluation.rag import run_retrieval, validate
from evaluation.rag.report import Attempt, Row, figures_of
from rag.answers import answering


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    (folder / "a.md").write_text("Shipping is $5.")
    (folder / "questions.yaml").write_text("a.md:\n  answered: {is shipping free: $5}\n  unanswered: [any warranty]")
    run_retrieval.main(folder, reports=folder)
    return json.loads(next(folder.glob("rag_benchmark_*.json")).read_bytes())


def validated(report, folder):
    path = folder / "rag_benchmark_2.json"
    path.write_text(json.dumps(report))
    validate.main(path)


def test_figures_follow_from_ranks():
    def row(rank):
        stages = {"reranked": Attempt(rank=rank, ms=1)}
        return Row(set="a", passages=9, question="?", answerable=True, stages=stages, reply=None, holds_answer=False)

    found = figures_of([row(1), row(2), row(10), row(None)])["a"].stages["reranked"]
    assert (found.recall_at_1, found.recall_at_5, found.mrr) == (0.25, 0.5, 0.4)


def test_a_sound_report_becomes_the_latest(report, tmp_path):
    validated(report, tmp_path)
    assert json.loads((tmp_path / validate.LATEST).read_bytes())["figures"]["documents"]["answered"] == 1


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (lambda report: report["figures"]["frozen"]["stages"]["lexical"].update(mrr=1.0), "do not follow"),
        (lambda report: report["rows"].pop(0), "missing"),
        (lambda report: report["rows"][0].update(reply="No idea."), "marked wrongly"),
        (lambda report: report.pop("rows"), "not a report"),
    ],
)
def test_a_report_that_was_tampered_with_is_refused(report, tmp_path, tamper, fault):
    copy = json.loads(json.dumps(report))
    tamper(copy)
    with pytest.raises(SystemExit, match=fault):
        validated(copy, tmp_path)
    assert not (tmp_path / validate.LATEST).exists()


def test_the_frozen_floor_breaks_when_nothing_is_declined(encoder, monkeypatch):
    monkeypatch.setattr(answering, "SURE", 0)
    assert run_retrieval.frozen_floor(encoder) == ["frozen: abstained is 0.000, under 0.85"]
