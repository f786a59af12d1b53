"""Chooses what to quote around a sentence, so that it reads alone and keeps its conditions and exceptions."""

import re
from collections.abc import Sequence

from rag.passages import Sentence

_LEANS_BACK = re.compile(
    r"(?:this(?! (?:policy|page|agreement|site|website))|that|these(?! terms)|those|it(?! is (?:your|our|important))"
    r"|they|their|its|such|he|she|however|but|otherwise|alternatively|thereafter|after (?:that|this)|then"
    r"|in (?:that|this|which|such)|if (?:so|not|it|they|this|that)|each has|both)\b",
    re.IGNORECASE,
)
_QUALIFIES = re.compile(
    r"\b(?:however|but|unless|except\w*|exclu\w+|only|must|cannot|can[’']t|not|no|never|non-\w+|provided|subject to"
    r"|as long as|if|requir\w+|eligible|final[- ]sale|note|appl(?:y|ies)|fees?|charged?|deducted)\b|n[’']t\b",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(
    r"\W*(?:however|but|except\w*|exclu\w+|(?:please )?(?:note|remember|keep in mind)|unfortunately"
    r"|to be eligible|to qualify|this does not|you(?:[’']ll| will)? (?:also need|must also))\b",
    re.IGNORECASE,
)
_FINISHED = re.compile(r"[.!?][\"”’')]?$")
_INTERJECTION = 25  # characters, as in "Yes, we do."
_ASIDE = 50  # as in "Keep the tags on."
_LONGEST = 900


def needed(sentences: Sequence[Sentence], number: int, is_a_gloss: bool = False) -> list[int]:
    """The sentence, with those that it cannot be understood or relied on without.

    A gloss may have lost the word that marks an exception, so more of what follows is kept.
    """
    chosen = [*antecedents(sentences, number), number]
    size = sum(len(sentences[place].text) for place in chosen)
    for place in range(number + 1, len(sentences)):
        size += len(sentences[place].text)
        in_doubt = is_a_gloss and place - number <= 2 and _may_qualify(sentences[place])
        if size > _LONGEST or not (in_doubt or _belongs(sentences, place, number)):
            break
        chosen.append(place)
    return chosen


def antecedents(sentences: Sequence[Sentence], number: int) -> list[int]:
    """The earlier sentences that this one completes: a list's introduction, or what its pronoun points to."""
    sentence = sentences[number]
    if number == 0:
        return []
    before = sentences[number - 1]
    if sentence.opens in ("item", "row"):
        lead_in = next((place for place in range(number, -1, -1) if sentences[place].opens == "paragraph"), 0)
        lead_in = next((place for place in range(lead_in, number) if sentences[place].text.endswith(":")), -1)
        return [lead_in] if lead_in >= 0 else []
    if _runs_on(before, sentence):
        return [*antecedents(sentences, number - 1), number - 1]
    interjects = number == 1 and len(before.text) < _INTERJECTION and sentence.opens is None
    if not interjects and not leans_back(sentence.text):
        return []
    return [*antecedents(sentences, number - 1)[-1:], number - 1]


def leans_back(text: str) -> bool:
    points_ahead = text.endswith(":")  # "These cannot be returned:"
    return bool(_LEANS_BACK.match(text) and not points_ahead) or text.endswith((" too.", " as well.", " instead."))


def _belongs(sentences: Sequence[Sentence], place: int, number: int) -> bool:
    sentence, before = sentences[place], sentences[place - 1]
    introduced = any(earlier.text.endswith(":") for earlier in sentences[number:place])
    if sentence.opens in ("item", "row"):
        return introduced
    if _runs_on(before, sentence) or before.text.endswith("?") or _EXCEPTION.match(sentence.text):
        return True
    if sentence.opens == "paragraph":
        return False
    interjection = place == 1 and len(before.text) < _INTERJECTION
    is_aside = place == number + 1 and len(sentence.text) < _ASIDE
    qualifies = _LEANS_BACK.match(sentence.text) or (place - number <= 2 and _QUALIFIES.search(sentence.text))
    return bool(introduced or interjection or is_aside or qualifies)


def _may_qualify(sentence: Sentence) -> bool:
    return sentence.opens is None or (sentence.opens == "paragraph" and bool(_QUALIFIES.search(sentence.text)))


def _runs_on(before: Sentence, sentence: Sentence) -> bool:
    """As the clauses of one long sentence do, and the lines of an address."""
    is_listed = before.opens in ("item", "row") and sentence.opens is not None
    return not is_listed and not _FINISHED.search(before.text)
