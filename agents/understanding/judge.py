"""What the classifiers make of one piece of text, taken as a single request."""

import math
import re
from dataclasses import dataclass

import numpy as np

from agents.understanding.classifier import softmax
from agents.understanding.examples import NONE, detail_question
from agents.understanding.features import IDENTIFIER, Sample, grams, meaning, plain
from agents.understanding.model import Model
from agents.understanding.reading import REQUESTS, UNWANTED, Alarm, Stance
from agents.understanding.stance import has_stance, lets_it_lapse, may_be_past, may_be_refused, stated_stance
from config.intents import Fault, Intent
from llm.encoder import Encoded, Encoder, Vectors

_ONE_JUDGE_OF_TWO = 2  # puts the wording's scores alone on the scale of both judges together
_FAIRLY_CLEAR, _BEYOND_DOUBT = 0.9, 0.98
_CLEAR_LEAD, _NOT_FAR_FETCHED = 0.65, 0.2
_CLEAR_WHOLE, _CALM = 0.8, 0.8
_SHORT = 12  # words
_LEARNED_STANCE = 0.7
_LEARNED_ALARM = 0.6
_LEARNED_HARM = 0.5  # a missed injury costs far more than a needless handoff
_FAMILIAR = 0.3  # a text less like every example than this is a guess, whatever the classifier says
_NEARNESS_WEIGHT, _ON_TOPIC, _UNLIKELY = 20, 4.25, 6  # in log-odds
_DAMAGED = r"(?:broken|damaged|cracked|smashed|shattered|torn|dented)\b"
_CAME_DAMAGED = re.compile(rf"\b(?:arrived|came) {_DAMAGED}")
_IS_DAMAGED = re.compile(rf"(?<!nothing)(?<!none)(?<!neither)(?<!box)(?<!packaging) (?:is|are|was|were) {_DAMAGED}")
_REQUESTED = r"(?:^|\b(?:and|then|also|please|want to|like to|need to) )"
# However many product words a message holds, these show what it cannot be.
_RULED_OUT = (
    (
        re.compile(rf"{_REQUESTED}(?:cancel|void) (?:it|this|(?:my |the |this )?order)\b"),
        [Intent.REFUND_REQUEST, Intent.PAYMENT_PROBLEM],
    ),
    (re.compile(r"\brefund (?:\w+ ){0,2}not (?:\w+ )?(?:received|credited|arrived|come)\b"), [Intent.REFUND_REQUEST]),
    (re.compile(r"\bjust (?:now )?(?:ordered|placed)\b.{0,80}\b(?:not|instead)\b"), [Intent.PRODUCT_QUESTION]),
    (re.compile(r"\border (?:no\.? |number )?1234"), [Intent.PRODUCT_QUESTION]),
    (re.compile(rf"(?:{_REQUESTED}|\b(?:can|could) i )(?:exchange|swap) my\b"), [Intent.POLICY_QUESTION]),
    (
        re.compile(
            rf"{_REQUESTED}(?:(?:exchange|swap|return|cancel) (?:my|the|an?|it|this|that|these|both|all)"
            r"|(?:change|modify) (?:my|the))\b"
        ),
        [Intent.PRODUCT_QUESTION, Intent.UNCLEAR, Intent.SMALLTALK, Intent.REFUND_STATUS],
    ),
)
# Asked for in these words, a request is a shop's matter even when its goods are unlike any example's.
_OUTRIGHT: dict[str, re.Pattern[str]] = {
    Intent.EXCHANGE_ITEMS: re.compile(rf"{_REQUESTED}(?:exchange|swap)\b"),
    Intent.RETURN_ITEMS: re.compile(rf"{_REQUESTED}return\b"),
    Intent.SUBSCRIPTION: re.compile(rf"{_REQUESTED}unpause\b"),
    Intent.EDIT_ORDER: re.compile(r"\b(?:in|on|to|from) my (?:\w+ )?order\b"),
}


@dataclass(frozen=True, slots=True)
class Passage:
    """A piece of a message: its plain text, its features, and the chance of each built-in intent."""

    text: str
    sample: Sample
    chances: Vectors
    encoded: Encoded | None = None


class Judge:
    """A text that reads as one of the `rivalled` intents always gets its vectors, as a tenant's topics need."""

    def __init__(self, model: Model, encoder: Encoder, rivalled: frozenset[str]) -> None:
        self.intents = model.intents.labels
        self._model = model
        self._encoder = encoder
        self._rivalled = rivalled

    def study(self, text: str) -> Passage:
        """Uses the encoder, unless the text is an example or a short request whose wording leaves no doubt."""
        worded = self._by_wording(text)
        unrivalled = self.intents[worded.chances.argmax()] not in self._rivalled
        return worded if unrivalled and self._is_beyond_doubt(worded) else self._with_meaning(worded)

    def skim(self, clause: str, whole: Passage | None) -> Passage:
        """Spares the encoder if the wording is fairly clear, or if it is calm and the whole message was clear."""
        worded = self._by_wording(clause)
        covered = whole is not None and whole.chances.max() >= _CLEAR_WHOLE and self._is_calm(worded)
        return worded if covered or worded.chances.max() >= _FAIRLY_CLEAR else self._with_meaning(worded)

    def is_sure(self, passage: Passage, chances: Vectors) -> bool:
        """The likeliest intent must be likely and familiar, and an order or billing request clearly on topic."""
        if chances.max() < self._model.threshold:
            return False
        intent = self.intents[chances.argmax()]
        if passage.encoded is None or (intent in _OUTRIGHT and _OUTRIGHT[intent].search(passage.text)):
            return True
        vector = passage.encoded.vector
        near = self._model.familiarity(vector, intent)
        if near < _FAMILIAR or intent not in REQUESTS:
            return near >= _FAMILIAR
        nearer = near - self._model.familiarity(vector, Intent.OFF_TOPIC)
        odds = chances.max() / (chances[self.intents.index(Intent.OFF_TOPIC)] + 1e-9)
        return math.log(odds) + _NEARNESS_WEIGHT * nearer >= _ON_TOPIC

    def request_if_not(self, ruled_out: list[Intent], chances: Vectors) -> Vectors | None:
        """The chances once these intents are ruled out, if a request then leads clearly."""
        rest = np.where(np.isin(self.intents, ruled_out), 0, chances)
        clear = rest.max() >= max(_CLEAR_LEAD * rest.sum(), _NOT_FAR_FETCHED)
        return rest / rest.sum() if clear and self.intents[rest.argmax()] in REQUESTS else None

    def stance(self, passage: Passage, intent: str) -> Stance:
        if not has_stance(intent):
            return Stance.ASKING
        if stated := stated_stance(passage.text, intent):
            return stated
        learned, chance = self._model.classifiers["stance"].best(passage.sample)
        credible = chance >= _LEARNED_STANCE and (learned != Stance.PAST or may_be_past(passage.text))
        credible = credible and (learned != Stance.NEGATED or may_be_refused(passage.text))
        return Stance(learned) if credible else Stance.ASKING

    def detail(self, passage: Passage, intent: str) -> str | None:
        if intent == Intent.SUBSCRIPTION and lets_it_lapse(passage.text):
            return "cancel"
        question = detail_question(intent)
        answer = self._model.classifiers[question].best(passage.sample)[0] if question else NONE
        if answer == UNWANTED and _CAME_DAMAGED.search(passage.text):
            return Fault.DAMAGED  # whatever else is said, it is the reason that the rules turn on
        if answer == NONE and intent == Intent.REFUND_REQUEST and _IS_DAMAGED.search(passage.text):
            return Fault.DAMAGED
        return None if answer == NONE else answer

    def alarm(self, passage: Passage) -> Alarm | None:
        classifier = self._model.classifiers["alarm"]
        chances = dict(zip(classifier.labels, classifier.chances(passage.sample), strict=True))
        if chances[Alarm.SAFETY] >= _LEARNED_HARM:
            return Alarm.SAFETY
        return next((Alarm(name) for name in chances if name != NONE and chances[name] >= _LEARNED_ALARM), None)

    def _by_wording(self, text: str) -> Passage:
        text = self._model.speller.mend(plain(text))
        sample = Sample(grams(text))
        if known := self._model.exact_intent(text):
            return Passage(text, sample, np.array([intent == known for intent in self.intents], dtype=np.float32))
        return Passage(text, sample, self._chances(text, sample))

    def _with_meaning(self, worded: Passage) -> Passage:
        encoded = self._encoder.encode(worded.text)
        sample = Sample(worded.sample.grams, meaning(encoded))
        return Passage(worded.text, sample, self._chances(worded.text, sample), encoded)

    def _is_beyond_doubt(self, worded: Passage) -> bool:
        intent = self.intents[worded.chances.argmax()]
        simple = intent in REQUESTS and not detail_question(intent) and len(worded.text.split()) <= _SHORT
        # An order number rules out another subject, and looking it up changes nothing.
        looks_up = intent == Intent.TRACK_ORDER and IDENTIFIER in worded.text
        clear = simple and worded.chances.max() >= (_FAIRLY_CLEAR if looks_up else _BEYOND_DOUBT)
        return bool(self._model.exact_intent(worded.text) or (clear and self._is_calm(worded)))

    def _is_calm(self, worded: Passage) -> bool:
        label, chance = self._model.classifiers["alarm"].best(worded.sample)
        return label == NONE and chance >= _CALM

    def _chances(self, text: str, sample: Sample) -> Vectors:
        scores = self._model.intents.scores(sample) * (_ONE_JUDGE_OF_TWO if sample.meaning is None else 1)
        for wording, intents in _RULED_OUT:
            if wording.search(text):
                scores[[self.intents.index(intent) for intent in intents]] -= _UNLIKELY
        return softmax(scores)
