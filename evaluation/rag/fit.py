"""Fits rag/weights.json on the model-written shops in tuning/. Run it after changing a feature or the lexicon."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from config.settings import load_settings
from evaluation.rag.question_sets import Question, QuestionSet, tuning_sets
from llm.encoder import Encoder
from rag.answering import best_answer, scored_sentences
from rag.index import Index
from rag.knowledge import Knowledge
from rag.query import Query
from rag.ranking import Features, Ranking, sentence_features, weighted
from rag.support import support_features
from rag.weights import WEIGHTS_FILE, Weights

_SHRINKAGE = 0.002


@dataclass(frozen=True)
class Case:
    question: Question
    index: Index
    query: Query
    ranking: Ranking


def cases(questions: QuestionSet, knowledge: Knowledge) -> list[Case]:
    index = knowledge.index
    assert index is not None
    queries = [(question, knowledge.query(question.text, index)) for question in questions.questions]
    return [
        Case(question, index, query, ranking)
        for question, query in queries
        if (ranking := knowledge.retriever.for_answering(query, index))
    ]


def fit(all_cases: Sequence[Case]) -> Weights:
    """Each stage is fitted on what the one before it gives."""
    passage = _fit_ranking([_passage_choice(case) for case in all_cases])
    all_cases = [reranked(case, passage) for case in all_cases]
    sentence = _fit_ranking([_sentence_choice(case) for case in all_cases])
    features, labels = zip(*(support_example(case, Weights(passage, sentence, {})) for case in all_cases), strict=True)
    model = LogisticRegression(C=10, class_weight="balanced", fit_intercept=False, max_iter=1000)
    model.fit([list(row.values()) for row in features], labels)
    return Weights(passage, sentence, dict(zip(features[0], model.coef_[0].round(2).tolist(), strict=True)))


def reranked(case: Case, weights: dict[str, float]) -> Case:
    return replace(
        case, ranking=replace(case.ranking, scores=weighted(case.ranking.features, weights) / sum(weights.values()))
    )


def support_example(case: Case, weights: Weights) -> tuple[dict[str, float], bool]:
    unit = int(scored_sentences(case.query, case.index, case.ranking, weights).argmax())
    reply = best_answer(case.query, case.index, case.ranking, weights).text
    return support_features(case.query, case.ranking, unit), case.question.is_answered_in(reply)


def _passage_choice(case: Case) -> tuple[Features, NDArray[np.bool_]]:
    right = [case.question.is_answered_by(case.index.passages[number]) for number in case.ranking.matches.numbers]
    return case.ranking.features, np.array(right)


def _sentence_choice(case: Case) -> tuple[Features, NDArray[np.bool_]]:
    matches = case.ranking.matches
    units = {unit: matches.sentence(unit) for unit in np.flatnonzero(matches.places >= 0).tolist()}
    texts = (case.index.passages[number].sentences[place].text for number, place in units.values())
    features = {name: values[list(units)] for name, values in sentence_features(case.query, case.ranking).items()}
    return features, np.array([case.question.is_answered_in(text) for text in texts])


def _fit_ranking(choices: list[tuple[Features, NDArray[np.bool_]]]) -> dict[str, float]:
    """The weights, none negative, under which a softmax over the candidates most favours the right ones."""
    tables = [(np.array(list(features.values()), float).T, right) for features, right in choices if right.any()]

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        total, slope = _SHRINKAGE * weights @ weights, 2 * _SHRINKAGE * weights
        for table, right in tables:
            for sign, rows in ((1, table), (-1, table[right])):
                scores = rows @ weights
                normaliser = np.logaddexp.reduce(scores)
                total += sign * normaliser / len(tables)
                slope += sign * np.exp(scores - normaliser) @ rows / len(tables)
        return float(total), slope

    names = list(choices[0][0])
    found = minimize(loss, np.ones(len(names)), jac=True, bounds=[(0, None)] * len(names))
    return dict(zip(names, found.x.round(2).tolist(), strict=True))


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        settings = load_settings().model_copy(update={"deskhand_home": Path(home)})
        encoder = Encoder(settings.encoder_model)
        weights = fit([case for each in tuning_sets() for case in cases(each, each.index(settings, encoder))])
    WEIGHTS_FILE.write_text(json.dumps(asdict(weights), indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {WEIGHTS_FILE}")


if __name__ == "__main__":
    main()
