"""`python -m training.selector.report`: how the shipped weights do on the held-out shops, at each threshold.

With `--multilingual` it reads their translations, and fits the weights by which the two networks' verdicts are added.
"""

import random
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression

from llm.glossary import in_english
from llm.languages import ENGLISH
from rag.answers.answering import SURE, weigh, weigh_in_turn
from rag.knowledge import READ
from rag.selector.labels import leaning
from rag.selector.network import network, read_question
from training.selector.shops import Asked, read_shops
from training.selector.translations import across_languages, translations_of

_FITTED_ON = 3  # passages for each question


def _text(asked: Asked) -> str:
    text = read_question(asked.text, asked.leans_on, asked.language).text
    return leaning(asked.leans_on, text) if asked.leans_on else text


def _best(asked: Asked) -> tuple[float, bool]:
    """The likeliest sentence's chance, and whether it answers."""
    listed = [passage for listing in asked.about[:1] for passage in listing.passages()] * ("feature" in asked.names)
    found = [("", passage, odds) for passage, odds in zip(asked.found[:READ], asked.odds, strict=False)]
    choices = [weigh(_text(asked), asked.language, "", passage) for passage in listed]
    best = max(choices + weigh_in_turn(_text(asked), asked.language, found), key=lambda choice: choice.chance)
    return best.chance, asked.answers_in(best.passage)[best.lead]


def _verdicts(questions: Sequence[Asked]) -> Iterator[tuple[float, float, float, bool]]:
    """For each passage's likeliest sentence: each network's log-odds, the search's, and whether it answers."""
    for asked in questions:
        for passage, odds in zip(asked.found[:_FITTED_ON], asked.odds, strict=False):
            if not asked.language == passage.language == ENGLISH:
                written = network(True).answers(_text(asked), passage)
                glossed = network(False).answers(in_english(_text(asked), asked.language), passage.glossed())
                lead = int((written + glossed).argmax())
                yield written[lead], glossed[lead], odds, asked.answers_in(passage)[lead]


def main(multilingual: bool = False) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        shops = read_shops(Path(scratch), only_held_out=True)
    if multilingual:
        dice = random.Random(0)
        shops = [part for shop in shops for part in across_languages(shop, translations_of(shop.name), dice)]
    questions = [asked for shop in shops for asked in shop.questions]
    kinds = fmean(read_question(each.text, each.leans_on, each.language).kind in each.names for each in questions)
    print(f"{len(questions)} questions. The kind is right for {kinds:.1%}.")
    of_text = [each for each in questions if not each.names.isdisjoint({"rule", "feature"})]
    if multilingual:
        rows = np.array(list(_verdicts([each for each in of_text if "rule" in each.names])))
        fit = LogisticRegression().fit(rows[:, :-1], rows[:, -1])
        print("_BIAS, _AS_WRITTEN, _BY_GLOSS, _BY_SEARCH =", *np.round([*fit.intercept_, *fit.coef_[0]], 2), flush=True)
    best, answerable = list(map(_best, of_text)), sum(each.answerable for each in of_text)
    for least in sorted({0.3, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, SURE}):
        given = [right for chance, right in best if chance >= least]
        wrong = given.count(False) / len(of_text)
        print(f"From {least}: {sum(given) / answerable:.1%} of {answerable} right; {wrong:.1%} of {len(of_text)} wrong")


if __name__ == "__main__":
    typer.run(main)
