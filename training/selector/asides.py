"""Lends one message's greeting, story or thanks to another, so that any question may come with them."""

import random
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from llm.languages import ENGLISH
from training.selector.shops import Asked

_DRESSED, _SHORT_WORDS = 0.3, 6


class Asides:
    def __init__(self, questions: Iterable[Asked]) -> None:
        self._found = defaultdict[tuple[str, int, bool], list[str]](list)
        """By language, by the end of the message at which it stood, and by whether it is short."""
        for asked in questions:
            for end in (0, -1):
                if (run := asked.runs[end])[1] == "aside":
                    self._found[asked.language, end, len(run[0].split()) <= _SHORT_WORDS].append(run[0])

    def around(self, asked: Asked, language: str, dice: random.Random) -> Asked:
        if dice.random() > _DRESSED:
            return asked
        before, after = (self._one(language, end, dice) for end in (0, -1))
        opening = [(before, "aside"), (" ", "")] if before else []
        closing = [(" ", ""), (after, "aside")] if after else []
        return replace(asked, runs=(*opening, *asked.runs, *closing))

    def any(self, dice: random.Random) -> str:
        """Perhaps nothing."""
        return self._one(ENGLISH, dice.choice((0, -1)), dice)

    def _one(self, language: str, end: int, dice: random.Random) -> str:
        pool = self._found[language, end, dice.random() < 0.75]
        return dice.choice(pool) if pool and dice.random() < 0.7 else ""
