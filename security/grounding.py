"""Whether the sentences of a model's draft say what the evidence says."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import yaml

from llm.english import in_digits, stems
from security.evidence import Objection, ObjectionKind
from security.facts import facts
from security.text import comparable, sentences

Entails = Callable[[Sequence[tuple[str, str]]], Sequence[float]]
"""For each (premise, sentence), the probability that the sentence follows."""

# A clause is unsupported when more than this share of its meaningful words is in no source.
MAX_NEW_SHARE = 0.45
MIN_ENTAILMENT = 0.01
_SAME_SUBJECT_SHARE = 0.6
_PREMISE_SENTENCES = 4

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_NAME = re.compile(r"(?<=[\w,] )[A-Z][A-Za-z]{2,}")
_NEGATION = re.compile(
    r"(?P<of_subject>\b(?:is|are|was|were)(?: not|n't| never)|(?:not|n't) be\b|\b(?:unavailable|ineligible|excluded)\b)"
    r"|(?:\b(?:not|no(?![,!.]| problem| worries)|never|cannot(?! be)|non|unable|avoid|except|excluding)|n't(?! be))\b"
    r"(?=(?P<scope>(?:[ -][\w']+){0,4}))"
)
_CLAUSE_END = re.compile(r"[;:] |,? (?:but|however|though|although|unless|so|plus) |, and | and (?=we|you|it\b)")
_UNDERTAKING = re.compile(
    r"\b(?:i|we)(?:'ll| will| shall|'m going to| am going to|'re going to| are going to) (?:\w+ly |also |now )?(\w+)"
)
_YES = re.compile(r"^(?:yes|sure|absolutely|of course)\b\W*", re.IGNORECASE)
_PLEASANTRY = re.compile(r"\b(?:feel free|(?:help|assist)(?: you)?(?: with)? today)\b")


_WORDING = yaml.load((Path(__file__).parent / "wording.yaml").read_bytes(), yaml.CSafeLoader)
_GRAMMAR = frozenset(_WORDING["grammar"].split())
_FILLER = frozenset(stems(_WORDING["filler"].split()))
_COMMITMENTS = frozenset(stems(_WORDING["commitments"].split()))


def meaningful(text: str) -> set[str]:
    """The stems of the words that carry a text's meaning."""
    words = _WORD.findall(_PLEASANTRY.sub("", in_digits(comparable(text))))
    return set(stems([word for word in words if len(word) > 1 and word not in _GRAMMAR])) - _FILLER


class Support:
    """The shopper's words may name the subject of a sentence, but never back a promise."""

    def __init__(self, sources: Sequence[str], shopper_words: Sequence[str], entails: Entails | None) -> None:
        self._sentences = {sentence: meaningful(sentence) for source in sources for sentence in sentences(source)}
        self._sourced: set[str] = set().union(*self._sentences.values())
        self._asked = meaningful(" ".join(shopper_words))
        self._entails = entails

    def objections(self, draft: str, reworded: Sequence[str]) -> list[Objection]:
        """`reworded` are the draft's sentences that do not quote a source."""
        self._sourced |= meaningful(" ".join(fact.text for fact in facts(draft)))  # these have a check of their own
        found = [objection for sentence in reworded for objection in self._by_words(sentence)]
        found += [
            Objection(ObjectionKind.CONTRADICTION, part) for part in _clauses(draft) if self._reverses_its_source(part)
        ]
        if _YES.match(draft) and _NEGATION.search(opening := _clauses(_YES.sub("", draft) or draft)[0]):
            found.append(Objection(ObjectionKind.CONTRADICTION, f"yes, {opening}"))
        if found or self._entails is None:
            return found
        claims = [sentence for sentence in reworded if len(meaningful(sentence)) >= 2 and sentence[-1] not in "?:"]
        chances = self._entails([(self._premise(claim), claim) for claim in claims]) if claims else []
        return [
            Objection(ObjectionKind.UNSUPPORTED, claim)
            for claim, chance in zip(claims, chances, strict=True)
            if chance < MIN_ENTAILMENT
        ]

    def _by_words(self, sentence: str) -> Iterator[Objection]:
        plain = comparable(sentence)
        unsourced = meaningful(sentence) - self._sourced
        new = unsourced - self._asked
        words = _WORD.findall(plain)
        if new and (not "".join(words).isascii() or len(words) >= 5) and _GRAMMAR.isdisjoint(words):
            yield Objection(ObjectionKind.LANGUAGE, sentence)
        elif unsourced & _COMMITMENTS or meaningful(" ".join(_UNDERTAKING.findall(plain))) & unsourced:
            yield Objection(ObjectionKind.PROMISE, sentence)
        elif any(self._mostly_new(meaningful(clause)) for clause in _clauses(sentence)):
            yield Objection(ObjectionKind.UNSUPPORTED, sentence)
        yield from (Objection(ObjectionKind.NAME, name) for name in _NAME.findall(sentence) if meaningful(name) & new)

    def _mostly_new(self, terms: set[str]) -> bool:
        unsourced = terms - self._sourced
        return len(unsourced) - len(unsourced & self._asked) / 2 > MAX_NEW_SHARE * len(terms)

    def _reverses_its_source(self, clause: str) -> bool:
        """Whether the source clauses most like this one all deny what it affirms, or affirm what it denies."""
        terms = meaningful(clause)
        alike = (sentence for sentence, theirs in self._sentences.items() if len(terms & theirs) >= 2)
        shared = {part: terms & meaningful(part) for sentence in alike for part in _clauses(sentence)}
        most = max(map(len, shared.values()), default=0)
        return most >= max(2, _SAME_SUBJECT_SHARE * len(terms)) and all(
            _denies(clause, common) != _denies(part, common) for part, common in shared.items() if len(common) == most
        )

    def _premise(self, claim: str) -> str:
        """The few source sentences that between them cover most of the claim, in their own order."""
        uncovered, chosen = meaningful(claim), set()
        for _ in range(_PREMISE_SENTENCES):
            best = max(self._sentences, key=lambda sentence: len(self._sentences[sentence] & uncovered), default="")
            if uncovered.isdisjoint(self._sentences.get(best, ())):
                break
            chosen.add(best)
            uncovered -= self._sentences[best]
        return " ".join(sentence for sentence in self._sentences if sentence in chosen)


def _clauses(text: str) -> list[str]:
    return [clause for sentence in sentences(text) for clause in _CLAUSE_END.split(comparable(sentence))]


def _denies(clause: str, terms: set[str]) -> bool:
    return any(match["of_subject"] or meaningful(match["scope"]) & terms for match in _NEGATION.finditer(clause))
