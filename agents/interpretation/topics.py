"""A tenant's own topics and procedures, matched from their examples with no training of the reader."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import pairwise
from zlib import crc32

import numpy as np

from agents.interpretation.acts import Act, ActKind
from agents.interpretation.procedures import Procedures, Signs, ordinary
from agents.interpretation.word_lists import words_of
from config.intents import Intent
from llm.encoder import Encoded, Encoder, Vectors, unit_length
from llm.glossary import in_english
from llm.languages import ENGLISH, written_in

_BUCKETS = 1 << 12
_WORDING_SHARE, _RIDGE = 0.65, 0.4
_SAME_MATTER = 0.6  # an ordinary message this like an example may mean the same, so it does not count against it
_RESEMBLING_SHARE = 0.35
_WELL_TAUGHT = 8  # examples
# The score that a topic needs against an intent that it is a kind of, and against a clear one that it is not.
_NEEDED, _IF_BARELY_TAUGHT, _IF_CONTESTED = 0.85, 0.1, 0.2
_WORD_FOR_WORD, _UNMISTAKABLE = 0.9, 0.99
_SAME_WORD = 0.7  # a cosine between two tokens
# The chances at which a procedure is offered and started. A question or a clear request gives way less readily.
_ALONE, _AGAINST_A_QUESTION, _AGAINST_A_REQUEST = (0.08, 0.4), (0.08, 0.9), (0.5, 0.7)
_OFFERED_BESIDE_A_WARRANTY = 0.2
_VAGUE = (Intent.UNCLEAR, Intent.OFF_TOPIC)


class Topics:
    """Blocking and thread-safe. A ridge fit against ordinary messages picks the topic, and an example must be near."""

    def __init__(
        self,
        topics: Mapping[str, Sequence[str]],
        encoder: Encoder,
        intent_of: Callable[[str], str],
        procedures: Collection[str] = (),
        usual: str = ENGLISH,
    ) -> None:
        """`topics` gives each one's examples. Those among the `procedures` are started, and not only asked about."""
        self._resembles = [_resembled(examples, intent_of) for examples in topics.values()]
        topics = {name: _glossed(examples, usual) for name, examples in topics.items()}
        self._encoder, self._names, self._started = encoder, list(topics), set(procedures)
        self.procedures = Procedures({name: topics[name] for name in topics if name in procedures}, encoder)
        texts = [text for examples in topics.values() for text in examples]
        self._topic_of = np.repeat(range(len(topics)), list(map(len, topics.values())))
        encoded, common = list(map(encoder.encode, texts)), ordinary(encoder)
        self._warranty = encoder.encode(Intent.WARRANTY_CLAIM.replace("_", " ")).tokens[0]
        named = [(name, encoder.encode(name)) for name in self._started]
        named += [(self._names[topic], each) for topic, each in zip(self._topic_of, encoded, strict=True)]
        self._for_warranties = self._started & {name for name, each in named if self._names_a_warranty(each)}
        self._tokens = np.vstack([each.tokens for each in encoded])
        self._shares = np.concatenate([common.rarity(each) / (common.rarity(each).sum() or 1) for each in encoded])
        self._example_of = np.repeat(range(len(encoded)), [len(each.tokens) for each in encoded])
        vectors, grams = np.array([each.vector for each in encoded]), np.array(list(map(_grams, texts)))
        others = (common.vectors @ vectors.T).max(axis=1) < _SAME_MATTER
        vectors = np.vstack([vectors, common.vectors[others]])
        grams = np.vstack([grams, _ordinary_grams(encoder)[others]])
        self._rarity = np.log(len(grams) / (grams.sum(axis=0) + 0.9), dtype=np.float32)
        rows, wanted = self._features(vectors, grams), np.zeros((len(grams), len(topics)), np.float32)
        wanted[range(len(texts)), self._topic_of] = 1
        self._weights = rows.T @ np.linalg.solve(rows @ rows.T + _RIDGE * np.eye(len(rows), dtype=np.float32), wanted)
        self._examples = rows[: len(texts)].copy()

    def applied_to(
        self, acts: Sequence[Act], message: str, follows_on: bool = False, language: str = ENGLISH
    ) -> tuple[Act, ...]:
        """The acts, each of them or all together replaced by the topic or procedure that means the same."""
        judge = partial(self._judge, language=language)
        judged = [act if follows_on and act.kind not in (ActKind.OPEN, ActKind.ASK) else judge(act) for act in acts]
        taken = [new for new, act in zip(judged, acts, strict=True) if new.intent != act.intent]
        replies = follows_on and any(act.kind not in (ActKind.OPEN, ActKind.ASK, ActKind.CHAT) for act in acts)
        if len(acts) == 1 or replies or len({act.intent for act in taken}) > 1:
            return tuple(judged)
        # The reader does not know the tenant's matters, and may have cut one of them into pieces.
        main = max(acts, key=lambda act: (act.said.names_goods, act.confidence))
        whole = judge(replace(main, text=message))
        if whole.intent == main.intent or any(act.confidence >= whole.confidence for act in taken):
            return tuple(judged)
        return whole, *(act for act in judged if self._stands_apart(act, self._names.index(whole.intent)))

    def nearest(self, text: str) -> str:
        """The topic of the example most like the English text, however little."""
        nearness = self._examples @ self._features(self._encoder.encode(text).vector, _grams(text))
        return self._names[int(self._topic_of[nearness.argmax()])]

    def _stands_apart(self, act: Act, topic: int) -> bool:
        asks_as_well = self._names[topic] in self._started and act.sure and act.enquires and "?" in act.text
        return asks_as_well or (_is_a_clear_request(act) and act.intent not in self._resembles[topic])

    def _judge(self, act: Act, language: str) -> Act:
        is_a_lookup = act.intent == Intent.TRACK_ORDER and act.said.orders and act.confidence >= _UNMISTAKABLE
        if is_a_lookup and not any(act.intent in each for each in self._resembles):
            return act  # none of the tenant's matters is asked for like this, so the encoder's pass is saved
        encoded = self._encoder.encode(text := in_english(act.text, language))
        best, score, nearness = self._likeliest(text, encoded)
        name, request = self._names[best], act.kind is ActKind.OPEN and act.sure
        if name in self._started and nearness >= _WORD_FOR_WORD:
            return _taken(act, name, 1)
        contested = act.sure and act.intent not in (*_VAGUE, *self._resembles[best])
        barely = np.count_nonzero(self._topic_of == best) < _WELL_TAUGHT
        needed = _NEEDED + _IF_BARELY_TAUGHT * barely + _IF_CONTESTED * (contested and (request or barely))
        about_an_order = request and act.said.orders and not any(act.intent in each for each in self._resembles)
        if name not in self._started and score >= needed and not about_an_order:
            return _taken(act, name, min(1, 0.5 + score - needed))
        signs = self.procedures.signs(text, encoded)
        if act.intent == Intent.WARRANTY_CLAIM and self._names_a_warranty(encoded):
            signs = {name: each for name, each in signs.items() if name in self._for_warranties}
        return self._as_a_procedure(act, signs)

    def _names_a_warranty(self, encoded: Encoded) -> bool:
        """A repair and a warranty claim tell of the same faults, and differ only in naming the cover."""
        return bool((encoded.tokens @ self._warranty).max(initial=0) >= _SAME_WORD)

    def _likeliest(self, text: str, encoded: Encoded) -> tuple[int, float, float]:
        """A topic, its score, and how near its nearest example is."""
        features = self._features(encoded.vector, _grams(text))
        # How much of each example's rare words the text has, in any form and among however many others.
        matched = (self._tokens @ encoded.tokens.T).max(axis=1, initial=0) * self._shares
        covered = np.bincount(self._example_of, matched, minlength=len(self._examples))
        most = np.zeros((len(self._names), 2))
        np.maximum.at(most, self._topic_of, np.column_stack([self._examples @ features, covered]))
        votes, likeness = features @ self._weights, most.mean(axis=1)
        best = int((votes + likeness / 2).argmax())
        return best, float(votes[best] + likeness[best]), float(most[best, 0])

    def _as_a_procedure(self, act: Act, signs: Mapping[str, Signs]) -> Act:
        chance_of = self.procedures.chance
        name = max(signs, key=lambda name: chance_of(signs[name]), default=None)
        if name is None or name == act.intent:
            return act
        chance, contested = chance_of(signs[name]), _is_a_clear_request(act)
        offered, started = _AGAINST_A_REQUEST if contested else _AGAINST_A_QUESTION if act.enquires else _ALONE
        if act.sure and act.intent == Intent.WARRANTY_CLAIM:
            offered = max(offered, _OFFERED_BESIDE_A_WARRANTY)
        if chance >= started:
            return _taken(act, name, chance)
        if act.enquires:  # whoever asks about it may want it next
            chance = chance_of(signs[name] | {"enquiry": 0})
        if chance < offered:
            return act
        rivals = (Act(ActKind.OPEN, name, said=act.said, text=act.text, confidence=chance), *act.rivals)
        return replace(act, rivals=rivals, sure=act.sure and (act.enquires or act.kind is ActKind.ASK))

    def _features(self, vectors: Vectors, grams: Vectors) -> Vectors:
        wording = unit_length(grams * self._rarity) * _WORDING_SHARE**0.5
        return np.concatenate([vectors * (1 - _WORDING_SHARE) ** 0.5, wording], axis=-1)


def _is_a_clear_request(act: Act) -> bool:
    """One that Deskhand can see through. It would only pass a warranty claim on."""
    return (
        act.sure
        and act.kind in (ActKind.OPEN, ActKind.PERSON, ActKind.WITHDRAW)
        and act.intent != Intent.WARRANTY_CLAIM
    )


def _taken(act: Act, name: str, confidence: float) -> Act:
    if name == act.intent:
        return act
    rivals = (act,) if act.kind is ActKind.OPEN and act.sure else ()
    return replace(
        act, kind=ActKind.ASK, intent=name, detail=None, confidence=confidence, sure=True, general=False, rivals=rivals
    )


@lru_cache(maxsize=1)
def _ordinary_grams(encoder: Encoder) -> Vectors:
    return np.array(list(map(_grams, ordinary(encoder).texts)))


def _glossed(examples: Sequence[str], usual: str) -> list[str]:
    usual = written_in(" ".join(examples), usual)
    return [in_english(each, written_in(each, usual)) for each in examples]


def _resembled(examples: Sequence[str], intent_of: Callable[[str], str]) -> set[str]:
    """The built-in intents that its examples would otherwise be taken for."""
    taken_for = Counter(map(intent_of, examples))
    alike = {intent for intent, count in taken_for.items() if count >= _RESEMBLING_SHARE * len(examples)}
    return alike | {Intent.POLICY_QUESTION}


def _grams(text: str) -> Vectors:
    """Marks the words, the pairs of words, and the letter runs that survive a typo."""
    words = [f" {word} " for word in words_of(text) if word.isalnum()] or ["  "]
    runs = (word[start : start + size] for word in words for size in (3, 4) for start in range(len(word) - size + 1))
    marked = np.zeros(_BUCKETS, np.float32)
    marked[[crc32(gram.encode()) % _BUCKETS for gram in (*words, *map("".join, pairwise(words)), *runs)]] = 1
    return marked
