"""The output guard as a detector of RAGTruth's hallucinated responses."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from security.evidence import Evidence
from security.grounding import Entails
from security.output_guard import objections


@dataclass(frozen=True)
class Response:
    text: str
    evidence: Evidence
    hallucinated: bool


def responses(rows: Sequence[dict[str, Any]]) -> list[Response]:
    return [
        Response(response["response"], _evidence(row["source"]), bool(response["labels"]))
        for row in rows
        for response in row["responses"]
    ]


def flagged(sample: Sequence[Response], entails: Entails | None = None) -> list[bool]:
    return [bool(objections(response.text, response.evidence, by_model=True, entails=entails)) for response in sample]


def scores(sample: Sequence[Response], flags: Sequence[bool]) -> str:
    caught = sum(response.hallucinated and flag for response, flag in zip(sample, flags, strict=True))
    hallucinated, raised = sum(response.hallucinated for response in sample), sum(flags)
    return (
        f"precision {caught / max(raised, 1):.3f}, recall {caught / max(hallucinated, 1):.3f}, "
        f"F1 {2 * caught / max(raised + hallucinated, 1):.3f}, "
        f"{len(sample) - hallucinated - (raised - caught)} of {len(sample) - hallucinated} sound responses passed"
    )


def _evidence(source: dict[str, Any]) -> Evidence:
    if "passages" in source:
        return Evidence([source["passages"]], shopper_words=[source["question"]])
    return Evidence(list(_lines("", source)))


def _lines(name: str, value: Any) -> Iterator[str]:
    """A record as Deskhand's code would format a tool result: a line for each value that is known."""
    label = re.sub(r"(?<=[a-z]{2})(?=[A-Z])|_", " ", name).lower().strip()
    match value:
        case dict():
            yield from (line for key, item in value.items() for line in _lines(f"{name} {key}", item))
        case list():
            yield from (line for item in value for line in _lines(name, item))
        case bool():
            yield f"It has {'' if value else 'no '}{label}."
        case str() | int() | float():
            yield f"{label}: {value}"
