"""Groups unanswered questions by meaning."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

from llm.encoder import Encoder, Vectors
from memory.turns import Unanswered

_SAME_MEANING = 0.65
_REMEMBERED = 2000


@dataclass
class Gap:
    """`question` is the most asked of its `wordings`."""

    question: str
    wordings: list[str]
    count: int
    last_asked_at: datetime


class GapFinder:
    def __init__(self, encoder: Encoder) -> None:
        self._vector = lru_cache(_REMEMBERED)(lambda text: encoder.encode(text).vector)

    def group(self, questions: list[Unanswered]) -> list[Gap]:
        """Blocking. Each question joins the group whose leader is nearest, if any is near. Most asked first."""
        gaps: list[Gap] = []
        leaders: list[Vectors] = []
        for asked in questions:
            vector = self._vector(asked.question)
            likeness, nearest = max(((float(vector @ lead), n) for n, lead in enumerate(leaders)), default=(0, 0))
            if likeness < _SAME_MEANING:
                leaders.append(vector)
                gaps.append(Gap(asked.question, [asked.question], asked.times, asked.last_asked_at))
            else:
                gap = gaps[nearest]
                gap.wordings.append(asked.question)
                gap.count, gap.last_asked_at = gap.count + asked.times, max(gap.last_asked_at, asked.last_asked_at)
        return sorted(gaps, key=lambda gap: (gap.count, gap.last_asked_at), reverse=True)
