"""Checks a reply against its evidence before a shopper sees it."""

import re
from collections.abc import Iterator, Sequence

from llm.english import in_digits
from security.case_claims import unbacked_claims
from security.contacts import contact_spans
from security.evidence import Evidence, Objection, ObjectionKind
from security.facts import facts, readings
from security.grounding import Entails, Support
from security.leaks import leaks
from security.sensitive import sensitive_spans
from security.text import comparable, normalise, sentences

_LIST_MARKER = re.compile(r"^(?:[-*•]|(?:step )?\d\d?[.):]) ", re.IGNORECASE | re.MULTILINE)
_MAY_BE_ECHOED = (ObjectionKind.REFERENCE, ObjectionKind.PERSONAL, ObjectionKind.NUMBER)


def objections(
    draft: str, evidence: Evidence, *, by_model: bool = False, entails: Entails | None = None
) -> list[Objection]:
    """Empty if the draft may be sent. `entails` gives a second opinion on a model's sentences, and blocks."""
    text = _LIST_MARKER.sub("", normalise(draft))
    sources = [normalise(source) for source in evidence.texts]
    quotable = comparable(" ".join(sources))
    found: list[Objection] = []
    reworded = []
    for sentence in sentences(text):
        plain = comparable(sentence)
        if _claims(plain, evidence, by_model):
            found += _claims(_unquoted(plain, evidence.cited), evidence, by_model)
        if not _quotes(plain, quotable):
            reworded.append(sentence)
    own_words = "\n".join(reworded)
    lexicon = evidence.lexicon
    stated, *backing = map(lexicon.with_english_units, (own_words, *sources)) if lexicon else (own_words, *sources)
    found += _unbacked_facts(stated, backing, evidence.shopper_words, by_model)
    if by_model:
        found += leaks(own_words, evidence.prompts, quotable)
        found += _strangers_details(own_words, " ".join([quotable, *evidence.shopper_words]))
        if lexicon:
            found += lexicon.unsupported(reworded, sources)
        else:
            found += Support(sources, evidence.shopper_words, entails).objections(text, reworded)
    return list(dict.fromkeys(found))


def _claims(sentence: str, evidence: Evidence, by_model: bool) -> list[Objection]:
    """A reply in another language may still quote a source in English."""
    claims = list(unbacked_claims(sentence, evidence.states, by_model=by_model))
    claims += evidence.lexicon.unbacked_claims(sentence, evidence.states) if evidence.lexicon else []
    return [Objection(ObjectionKind.CASE, claim) for claim in claims]


def _unquoted(sentence: str, cited: Sequence[str]) -> str:
    """Less each whole sentence of a source, which may stand there after its heading."""
    for source in cited:
        for whole in map(comparable, sentences(_LIST_MARKER.sub("", normalise(source)))):
            for quoted in filter(None, (whole, whole.partition(": ")[2])):
                sentence = sentence.replace(quoted, "")
    return sentence


def _quotes(sentence: str, quotable: str) -> bool:
    """Whether the sentence is in the evidence, and not by cutting a word or a number short."""
    start = quotable.find(sentence)
    end = start + len(sentence)
    return (
        start >= 0 and not quotable[start - 1 : start].strip() and not quotable[end : end + 2].strip(".,")[:1].strip()
    )


def _unbacked_facts(text: str, sources: Sequence[str], shopper_words: Sequence[str], by_model: bool) -> list[Objection]:
    """Code may count things and number its lists. A model's every number needs a source, however it is spelt."""
    stated = facts(in_digits(text) if by_model else text)
    doubted = [fact for fact in stated if fact.kind != ObjectionKind.NUMBER or (by_model and fact.text != "1")]
    doubted = [fact for fact in doubted if fact.text not in sources]  # most are a tool's result, letter for letter
    for source in sources:
        if doubted:
            known = readings(source)
            doubted = [fact for fact in doubted if known.isdisjoint(fact.readings)]
    if doubted:
        theirs = (fact for said in shopper_words for fact in facts(in_digits(said)) if fact.kind in _MAY_BE_ECHOED)
        echoes = {reading for fact in theirs for reading in fact.readings}
        # A model's draft may repeat an order number, but not a discount code that the shopper thought up.
        doubted = [
            fact
            for fact in doubted
            if fact.kind not in _MAY_BE_ECHOED
            or echoes.isdisjoint(fact.readings)
            or (by_model and fact.kind == ObjectionKind.REFERENCE and fact.text[:3].isalpha())
        ]
    return [Objection(fact.kind, fact.text) for fact in doubted]


def _strangers_details(text: str, known: str) -> Iterator[Objection]:
    """Phones and addresses that neither the evidence nor the shopper gave, and any card number or secret."""
    known_words = set(re.findall(r"\w+", known.lower()))
    for span in contact_spans(text):
        detail = text[span.start : span.end]
        if not known_words.issuperset(re.findall(r"\w*\d\w*", detail.lower())):
            yield Objection(ObjectionKind.PERSONAL, detail)
    yield from (Objection(ObjectionKind.PERSONAL, f"[{span.kind}]") for span in sensitive_spans(text))
