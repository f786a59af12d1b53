"""What the output guard can check in a language other than English. The words are that language's data."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from babel import Locale
from Stemmer import Stemmer

from llm.languages import in_figures
from security.evidence import CaseState, Objection, ObjectionKind
from security.text import comparable, sentences

_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE_END = re.compile(r" ?[;:] |, | [-–—] ")
_MAX_NEW_SHARE = 0.2  # stricter than in English, since less of a sentence's sense is checked


def _any_of(phrases: str) -> re.Pattern[str]:
    """`...` in a phrase stands for a few words."""
    listed = (re.escape(phrase.strip()).replace(r"\ \.\.\.", r"(?: \S+){0,8}?") for phrase in phrases.split(","))
    return re.compile(rf"(?<!\w)(?:{'|'.join(listed)})(?!\w)", re.IGNORECASE)


class Lexicon:
    def __init__(self, language: str, words: Mapping[str, Any]) -> None:
        self._language = language
        self._denial, self._condition, self._yes = (_any_of(words[key]) for key in ("denials", "conditions", "yes"))
        self._claims = [(set(map(CaseState, key.split())), _any_of(said)) for key, said in words["claims"].items()]
        self._units = [(f" {unit} ", _any_of(names)) for unit, names in words["units"].items()]
        own, english = (Locale(code).months["format"]["wide"] for code in (language, "en"))
        self._units += [(f" {english[month]} ", _any_of(name)) for month, name in own.items()]
        self._within_a_date = re.compile(rf"(?<=\d)\.? ?(?:{words['within_dates']})? +(?= [A-Z])")
        self._grammar = frozenset(words["grammar"].split())
        self._commitments = self._stems(words["commitments"])

    def with_english_units(self, text: str) -> str:
        """ "treinta días" as "30 day", and "4. März" as "4 March", so that they can be read as facts."""
        text = in_figures(text, self._language)
        for english, names in self._units:
            text = names.sub(english, text)
        return re.sub(" +", " ", self._within_a_date.sub("", text))

    def unbacked_claims(self, sentence: str, states: frozenset[CaseState]) -> Iterator[str]:
        """Conditions, denials and questions claim nothing."""
        for backed_by, claim in self._claims:
            for clause in _CLAUSE_END.split(sentence) if backed_by.isdisjoint(states) else ():
                lead = clause[: match.end()] if (match := claim.search(clause)) else ""
                if lead and not (self._denial.search(lead) or self._condition.search(lead) or clause.endswith("?")):
                    yield clause

    def unsupported(self, draft: Sequence[str], sources: Sequence[str]) -> Iterator[Objection]:
        """Each sentence must keep to the words of one source sentence, and affirm or deny as that does."""
        known = {sentence: self._stems(sentence) for source in sources for sentence in sentences(source)}
        for sentence in draft:
            terms = self._stems(sentence)
            nearest = max(known, key=lambda each: len(terms & known[each]), default="")
            new, denies = terms - known.get(nearest, set()), bool(self._denial.search(nearest))
            if new & self._commitments:
                yield Objection(ObjectionKind.PROMISE, sentence)
            elif not terms or len(new) > _MAX_NEW_SHARE * len(terms):
                yield Objection(ObjectionKind.UNSUPPORTED, sentence)
            elif bool(self._denial.search(sentence)) != denies or (denies and self._yes.match(sentence)):
                yield Objection(ObjectionKind.CONTRADICTION, sentence)

    def _stems(self, text: str) -> set[str]:
        words = _WORD.findall(in_figures(comparable(text), self._language))
        telling = [word for word in words if word not in self._grammar]
        try:
            return set(Stemmer(self._language, 0).stemWords(telling))
        except KeyError:  # Snowball lacks the language
            return set(telling)
