"""Reports Recall@1, Recall@5, MRR and time for each stage of retrieval, and how often replies are right."""

import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from config.base import SetupError
from config.settings import Settings, load_settings
from evaluation.harness.reports import REPORTS, write_report
from evaluation.rag.question_sets import Question, QuestionSet, frozen_sets, read_sets, wixqa_set
from evaluation.rag.report import OURS, RIVAL, Attempt, Figures, Report, Row, broken_promises, figures_of
from llm.cross_encoder import CrossEncoder
from llm.encoder import Encoder
from rag.knowledge import Knowledge
from rag.search.index import Index
from rag.search.query import Query
from rag.search.retrieval import RERANKED, Retriever, Scored, fused

Stage = Callable[[Query, Index], Scored]


def frozen_floor(encoder: Encoder) -> list[str]:
    """The promises that the frozen set shows to be broken, with the default models and no server."""
    with tempfile.TemporaryDirectory() as home:
        settings = Settings.model_construct(deskhand_home=Path(home))
        rows = [row for questions in frozen_sets() for row in measure(questions, settings, encoder)]
    return list(broken_promises(figures_of(rows)))


def measure(
    questions: QuestionSet, settings: Settings, encoder: Encoder, rival: CrossEncoder | None = None
) -> Iterator[Row]:
    knowledge = questions.index(settings, encoder)
    if (index := knowledge.index) is None:
        raise SetupError(f"{questions.documents} holds no document.")
    stages = _stages(knowledge.retriever, rival)
    for question in questions.questions:
        answer = knowledge.answer(question.text)
        attempts = {
            name: _attempt(stage, question, knowledge, index) for name, stage in stages.items() if question.answerable
        }
        yield Row(
            set=questions.name,
            passages=len(index.passages),
            question=question.text,
            answerable=question.answerable,
            stages=attempts,
            reply=answer.text if answer else None,
            holds_answer=question.is_answered_in(answer.text if answer else "") if question.phrases else None,
        )


def _stages(retriever: Retriever, rival: CrossEncoder | None) -> dict[str, Stage]:
    stages: dict[str, Stage] = {
        "lexical": lambda query, index: retriever.lexical(query, index, RERANKED),
        "semantic": lambda query, index: retriever.semantic(query, index, RERANKED),
        "fused": lambda query, index: fused(
            [search(query, index, RERANKED * 2) for search in (retriever.lexical, retriever.semantic)], RERANKED
        ),
        OURS: lambda query, index: retriever.hybrid(query, index, RERANKED),
    }
    if rival:
        with_rival = Retriever(cross_encoder=rival)
        stages[RIVAL] = lambda query, index: with_rival.cross_encoded(query, index, stages["fused"](query, index))
    return stages


def _attempt(stage: Stage, question: Question, knowledge: Knowledge, index: Index) -> Attempt:
    started = time.process_time()
    found = stage(knowledge.query(question.text, index), index)
    elapsed = time.process_time() - started
    right = (rank for rank, number in enumerate(found, 1) if question.is_answered_by(index.passages[number]))
    return Attempt(rank=next(right, None), ms=round(elapsed * 1000, 3))


def _sets(data: Path | None, questions: Path | None, scratch: Path) -> list[QuestionSet]:
    sets = frozen_sets()
    if data is None:
        if questions:
            raise SetupError("--questions needs the data folder that holds their documents.")
        return sets
    given = [wixqa_set(path.parent, scratch) for path in sorted(data.rglob("wixqa_corpus.jsonl"))[:1]]
    if (questions := questions or data / "questions.yaml").exists():
        given += read_sets(questions, [data / "documents", data], "documents")
    if not given:
        raise SetupError(f"{data} holds neither questions.yaml nor wixqa_corpus.jsonl.")
    return sets + given


def _show(figures: dict[str, Figures]) -> None:
    retrieval = Table("Set", "Stage", "Recall@1", "Recall@5", "MRR", "ms")
    replies = Table("Set", "Questions", "Answered", "Abstained", "Median length")
    for name, group in figures.items():
        for stage, found in group.stages.items():
            if "/" not in name or stage == OURS:
                retrieval.add_row(name, stage, *(f"{value:.3f}" for value in found.model_dump().values()))
        shares = ("" if share is None else f"{share:.1%}" for share in (group.answered, group.abstained))
        replies.add_row(name, f"{group.answerable} + {group.unanswerable}", *shares, f"{group.median_reply or 0:.0f}")
    Console(markup=False, width=120).print(retrieval, replies)


def main(
    data: Annotated[
        Path | None, typer.Argument(exists=True, file_okay=False, help="WixQA's files, or documents and questions.yaml")
    ] = None,
    questions: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Questions kept elsewhere")
    ] = None,
    cross_encoder: Annotated[str | None, typer.Option(help="A hub model to compare with")] = None,
    reports: Annotated[Path, typer.Option(help="Where the report goes")] = REPORTS,
) -> None:
    try:
        with tempfile.TemporaryDirectory() as home:
            settings = load_settings().model_copy(update={"deskhand_home": Path(home), "vector_store": "local"})
            encoder = Encoder(settings.encoder_model)
            rival = CrossEncoder(cross_encoder) if cross_encoder else None
            sets = _sets(data, questions, Path(home) / "wixqa")
            rows = [row for each in sets for row in measure(each, settings, encoder, rival)]
    except SetupError as error:
        raise SystemExit(str(error)) from None
    report = Report(figures=figures_of(rows), rows=rows)
    path = write_report(reports, "rag_benchmark", report.model_dump())
    _show(report.figures)
    print(f"Wrote {path}")
    if broken := list(broken_promises(report.figures)):
        raise SystemExit("\n".join(f"BROKEN {promise}" for promise in broken))


if __name__ == "__main__":
    typer.run(main)
