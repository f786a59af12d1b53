"""What a model proposes counts only if it is in the words that it was given."""

import re

from llm.english import in_digits
from security.contacts import contact_spans
from security.evidence import ObjectionKind
from security.facts import facts, readings
from security.grounding import meaningful
from security.masking import PLACEHOLDER

_MIN_KEPT_SHARE = 0.5


def invents(proposed: str, said: str) -> bool:
    """Whether `proposed` has a number, email, link or address that `said` lacks. Other words may be a translation."""
    known = readings(said)
    stated = [*facts(proposed), *(fact for fact in facts(in_digits(proposed)) if fact.kind == ObjectionKind.AMOUNT)]
    # A translation changes the unit or the month, but not the number beside it.
    numbers_only = (ObjectionKind.AMOUNT, ObjectionKind.DURATION, ObjectionKind.DATE)
    new = [fact for fact in stated if known.isdisjoint(fact.readings)]
    return (
        any(fact.kind not in numbers_only or not _numbers(fact.text) <= _numbers(in_digits(said)) for fact in new)
        or any(adds_words(proposed[span.start : span.end], said) for span in contact_spans(proposed))
        or PLACEHOLDER.search(proposed) is not None
    )


def adds_words(proposed: str, said: str) -> bool:
    return not meaningful(proposed) <= meaningful(said)


def keeps_the_answer(worded: str, rendered: str) -> bool:
    """A rewording that is harmless but drops a figure, or most of the substance, is worse than none."""
    known, substance = readings(worded), meaningful(rendered)
    keeps_figures = all(not known.isdisjoint(fact.readings) for fact in facts(rendered))
    return keeps_figures and len(substance & meaningful(worded)) >= _MIN_KEPT_SHARE * len(substance)


def _numbers(text: str) -> set[str]:
    return set(re.findall(r"\d+", text))
