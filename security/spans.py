"""Stretches of a text that must not be shown, and how to replace them."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

_REFERENCE_LABEL = re.compile(
    r"(?:\b(?:orders?|purchase|tracking|track|shipment|parcel|package|invoice|receipt|reference|ref|awb|waybill|"
    r"consignment|sku|barcode|serial|imei|rma|ticket|ups|usps|fedex|dhl)"
    r"(?:[ :#.=_'\"-]{1,4}(?:number|num|no|nr|id|code|is|was)){0,3}[ :#.=('\"-]{0,4}|(?P<hash># ?))$",
    re.IGNORECASE,
)


class HiddenSpan(NamedTuple):
    start: int
    end: int
    kind: str


def found(pattern: re.Pattern[str], text: str, kind: str) -> Iterator[HiddenSpan]:
    """Each match, or just its last group if it has one, so that the label before a value stays readable."""
    return (HiddenSpan(*match.span(match.lastindex or 0), kind) for match in pattern.finditer(text))


def is_reference(text: str, start: int, *, hash_counts: bool = True) -> bool:
    """Whether what begins at `start` is introduced as an order, tracking or similar number."""
    label = _REFERENCE_LABEL.search(text, max(0, start - 40), start)
    return label is not None and (hash_counts or not label["hash"])


def replace(text: str, spans: Iterable[HiddenSpan], marker: Callable[[HiddenSpan], str]) -> str:
    """Overlapping spans are replaced as one, under the kind of the first."""
    merged: list[HiddenSpan] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if merged and span.start < merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(span.end, merged[-1].end))
        else:
            merged.append(span)
    parts, position = [], 0
    for span in merged:
        parts += [text[position : span.start], marker(span)]
        position = span.end
    return "".join([*parts, text[position:]])
