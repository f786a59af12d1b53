"""A tenant's lessons, ready to be matched, and kept in step with the other workers."""

import asyncio
import math
import re
import time
from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass

import numpy as np

from agents.lessons.likeness import SAME, Meaning, TaughtPair, chance_of
from llm.encoder import Vectors
from llm.glossary import in_english
from llm.languages import ENGLISH, written_in
from memory.engine import signals
from memory.engine.database import Database
from memory.teaching import lessons
from memory.teaching.lessons import Lesson, wording_of

TRUSTED_SECONDS = 0.75
"""How long a worker goes by the lessons that it last saw. Whoever changes one waits this long before saying so."""

_DETAIL = re.compile(r"[\d@\[]")
_WORTH_READING, _MOST_READ, _WITHIN_REACH = 0.2, 3, 0.15  # cosines, and a number of lessons


@dataclass(frozen=True)
class LessonMatch:
    lesson: Lesson
    chance: float


class LessonIndex:
    """Blocking and thread-safe. Only what `earlier` did not hold is embedded."""

    def __init__(
        self, taught: Sequence[Lesson], meaning: Meaning, usual: str = ENGLISH, earlier: "LessonIndex | None" = None
    ) -> None:
        known = {(entry.question, entry.answer): entry for entry in (earlier.entries if earlier else ())}
        pairs = ((each.question, each.answer) if each.answer else (_bare(each.question), "") for each in taught)
        self.lessons, self._meaning, self._usual = taught, meaning, usual
        self.entries: list[TaughtPair] = [known.get(pair) or TaughtPair.of(*pair, meaning, usual) for pair in pairs]
        self._vectors = np.array([entry.whole for entry in self.entries])
        self._by_wording = {wording: lesson for lesson in reversed(taught) for wording in lesson.wordings}

    def with_(self, lesson: Lesson) -> "LessonIndex":
        return self.holding([lesson, *(other for other in self.lessons if other.id != lesson.id)])

    def holding(self, taught: Sequence[Lesson]) -> "LessonIndex":
        return LessonIndex(taught, self._meaning, self._usual, self)

    def meaning(self, text: str, language: str) -> Vectors:
        return self._meaning(in_english(text, language))

    def likeness(self, text: str, language: str, lesson: Lesson) -> float:
        """A cosine with its question."""
        taught = self.meaning(lesson.question, written_in(lesson.question, self._usual))
        return abs(float(self.meaning(text, language) @ taught))

    def worded(self, text: str) -> Lesson | None:
        """The lesson that was taught on these very words."""
        return self._by_wording.get(wording_of(text))

    def answering(self, text: str, language: str = ENGLISH) -> LessonMatch | None:
        if (lesson := self.worded(text)) and lesson.answer:
            return LessonMatch(lesson, 1)
        matches = (
            LessonMatch(self.lessons[at], chance_of(text, self.meaning(text, language), self.entries[at]))
            for at in self.near(text, language)
        )
        return max((match for match in matches if match.chance >= SAME), key=lambda match: match.chance, default=None)

    def near(self, text: str, language: str = ENGLISH) -> list[int]:
        """The places of the few answers that are worth the selector's time."""
        ranked = self._ranked(text, language, with_answer=True)[:_MOST_READ]
        return [at for likeness, at in ranked if likeness >= max(_WORTH_READING, ranked[0][0] - _WITHIN_REACH)]

    def nearest_request(self, text: str, language: str = ENGLISH) -> LessonMatch | None:
        """Its `chance` is only a cosine, since there is no answer to read."""
        ranked = self._ranked(_bare(text), language, with_answer=False)
        return next((LessonMatch(self.lessons[at], likeness) for likeness, at in ranked), None)

    def _ranked(self, text: str, language: str, with_answer: bool) -> list[tuple[float, int]]:
        chosen = [at for at, lesson in enumerate(self.lessons) if bool(lesson.answer) == with_answer]
        cosines = (self._vectors @ self.meaning(text, language)).tolist() if chosen else []
        return sorted(((cosines[at], at) for at in chosen), key=lambda each: -each[0])


def _bare(request: str) -> str:
    """It is the same request whichever order it names."""
    return " ".join(word for word in request.split() if not _DETAIL.search(word)) or request


class Lessons:
    """The worker's look at the signals renews its trust, so a turn reads the database only if that is late."""

    def __init__(
        self,
        tenant: str,
        database: Database | None,
        meaning: Meaning,
        usual: str = ENGLISH,
        threads: Executor | None = None,
    ) -> None:
        self._tenant, self._database, self._meaning, self._threads = tenant, database, meaning, threads
        self._seen_at, self._loading = -math.inf, asyncio.Lock()
        self.lesson_index, self.version = LessonIndex([], meaning, usual), 0

    def on_trial(self, lesson_index: LessonIndex) -> "Lessons":
        """A copy that holds this index, whatever is stored."""
        trial = Lessons(self._tenant, None, self._meaning)
        trial.lesson_index = lesson_index
        return trial

    async def keep_up(self, trusted_for: float = TRUSTED_SECONDS) -> None:
        if self._database and (now := time.monotonic()) - self._seen_at >= trusted_for:
            await self.heed(await self._database.read(signals.counts), now)

    async def heed(self, counts: signals.Counts, read_at: float) -> None:
        """`read_at` is the monotonic time just before the counts were read."""
        version = counts.get((self._tenant, "lessons"), 0)
        async with self._loading:
            if self._database and read_at > self._seen_at:
                if version != self.version or self._seen_at == -math.inf:
                    stored = await self._database.read(lessons.of_tenant, self._tenant)
                    loop = asyncio.get_running_loop()
                    self.lesson_index = await loop.run_in_executor(self._threads, self.lesson_index.holding, stored)
                self.version, self._seen_at = version, read_at
