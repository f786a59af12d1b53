"""Reads one message for one tenant."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np

from agents.understanding.alarms import is_only_about_fit, stated_alarm
from agents.understanding.clauses import asks, clauses_of, enquires, with_verbs_repeated
from agents.understanding.features import plain
from agents.understanding.grouping import ANOTHER_MATTER, Claim, Group, group_clauses, stands_alone, unlinked
from agents.understanding.judge import Judge, Passage
from agents.understanding.mail import body_of
from agents.understanding.model import load_model
from agents.understanding.reading import REQUESTS, Alarm, Reading, Stance, Wish
from agents.understanding.stance import has_stance
from agents.understanding.topics import TopicMatch, load_topics
from config.intents import Intent
from config.tenant import Tenant
from llm.encoder import Encoder, Vectors

Goods = Callable[[str], frozenset[str]]
"""The ids of the shop's products that a text names."""

_PADDING = (Intent.SMALLTALK, Intent.UNCLEAR)
_NO_REQUEST = (*_PADDING, Intent.OFF_TOPIC)
# The chance that a clause needs to count as a request of its own.
_IF_ANNOUNCED, _IF_ASKED, _IF_TORN, _IF_REPORTED = 0.4, 0.6, 0.75, 0.8
# The leading clause's share of the vote on a request, against the reading of all its clauses together.
_SHARE_IF_ASKED, _SHARE_IF_REPORTED = 0.55, 0.4
# The confidence that a topic needs to take a message from a clear built-in intent that it is not a kind of.
_IF_WELL_TAUGHT, _IF_BARELY_TAUGHT = 0.8, 0.97
_WORTH_OFFERING = 0.05
_MAX_ALTERNATIVES = 3
_BRIEF = 14  # words; in a longer message, one pass over the whole can miss a second request or a harm


class Reader:
    """Blocking and thread-safe. What has to be trained is kept in `cache_dir`."""

    def __init__(self, tenant: Tenant, encoder: Encoder, cache_dir: Path) -> None:
        model = load_model(encoder, cache_dir)
        self._topics = load_topics(tenant.topics, model, encoder, cache_dir) if tenant.topics else None
        self._judge = Judge(model, encoder, self._topics.rivals if self._topics else frozenset())
        self._is_substance = np.array([intent not in _PADDING for intent in self._judge.intents])
        self._is_request = np.array([intent in REQUESTS for intent in self._judge.intents])

    def read(self, text: str, goods: Goods = lambda text: frozenset()) -> Reading:
        body = with_verbs_repeated(body_of(text))
        clauses = clauses_of(body)
        brief = len(body.split()) <= _BRIEF and sum(map(asks, clauses)) <= 1
        whole = self._judge.study(body) if brief else None
        parts = {clause: self._skim(clause, whole) for clause in clauses} if len(clauses) > 1 else {}
        followed = zip(clauses, [*clauses[1:], ""], strict=True) if parts else ()
        claims = [(one, self._claim(one, after, parts[one])) for one, after in followed]
        if len({claim.intent for _, claim in claims if claim}) > 1:  # only then may their goods tell them apart
            claims = [(one, claim and replace(claim, goods=goods(one))) for one, claim in claims]
        groups = group_clauses(claims)
        if len(groups) > 1:
            passages = [self._judge.study(group.text) for group in groups]
            wishes = tuple(
                self._wish(group.text, read, group, goods) for group, read in zip(groups, passages, strict=True)
            )
            return Reading(wishes, self._alarm(body, [*passages, *parts.values()], wishes), body, None)
        whole = whole or self._judge.study(body)
        wish = self._wish(body, whole, groups[0] if groups else None, goods)
        unaltered = whole.text == " ".join(body.lower().split())
        alarm = self._alarm(body, [whole, *parts.values()], (wish,))
        return Reading((wish,), alarm, body, whole.encoded if unaltered else None)

    def fault(self, text: str) -> str | None:
        """What the text says is wrong with an item: a `Fault`, "unwanted", or `None` if it does not say."""
        return self._judge.detail(self._judge.study(text), Intent.REFUND_REQUEST)

    def _skim(self, clause: str, whole: Passage | None) -> Passage:
        """However clear the whole message is, it does not speak for a clause that is announced as another matter."""
        return self._judge.skim(unlinked(clause), None if ANOTHER_MATTER.search(clause) else whole)

    def _claim(self, clause: str, following: str, part: Passage) -> Claim | None:
        intent, asked = self._judge.intents[part.chances.argmax()], asks(clause)
        announced = ANOTHER_MATTER.search(clause) or ANOTHER_MATTER.search(following)
        needed = (_IF_ANNOUNCED if announced else _IF_ASKED) if asked else _IF_REPORTED
        needed = min(needed, _IF_ASKED) if ANOTHER_MATTER.search(clause) else needed
        torn = asked and stands_alone(clause) and self._is_torn(clause, part)
        if intent in _NO_REQUEST or (part.chances.max() < needed and not torn):
            if not (asked and self._topic(part, intent)):
                return None
            intent = Intent.POLICY_QUESTION  # a topic is grouped like any other question
        stance, detail = self._judge.stance(part, intent), self._judge.detail(part, intent)
        return Claim(clause, intent, part.chances, stance, detail, frozenset())

    def _is_torn(self, clause: str, part: Passage) -> bool:
        """Whether it is a request all the same: its rival is another request, or a question that it does not ask."""
        between_two = np.sort(part.chances[self._is_request])[-2:].sum() >= _IF_TORN
        if between_two or enquires(clause):
            return bool(between_two)
        return self._judge.request_if_not([Intent.PRODUCT_QUESTION], part.chances) is not None

    def _wish(self, text: str, passage: Passage, group: Group | None, goods: Goods) -> Wish:
        chances = self._vote(passage, group.lead) if group and passage.encoded else passage.chances
        sure = self._judge.is_sure(passage, chances)
        leading = self._judge.intents[chances.argmax()]
        # Naming the shop's goods, it is not off topic. Asking nothing, it is no question about them either.
        ruled_out = [Intent.OFF_TOPIC, *([] if any(map(enquires, clauses_of(text))) else [Intent.PRODUCT_QUESTION])]
        doubtful = not sure or leading in ruled_out
        if doubtful and (request := self._judge.request_if_not(ruled_out, chances)) is not None and goods(text):
            chances, sure = request, True
        likeliest = np.argsort(-chances)[: 1 + _MAX_ALTERNATIVES]
        (intent, confidence), *others = [(self._judge.intents[index], float(chances[index])) for index in likeliest]
        wish = Wish(
            intent=intent,
            text=text,
            confidence=confidence,
            sure=sure,
            stance=self._stance(passage, intent, group),
            detail=self._judge.detail(passage, intent),
            alternatives=tuple(
                name for name, chance in others if chance >= _WORTH_OFFERING and name not in _NO_REQUEST
            ),
        )
        if topic := self._topic(passage, intent):
            also = (intent,) if wish.sure and intent not in _NO_REQUEST else ()
            return replace(wish, intent=topic.name, confidence=topic.confidence, sure=True, alternatives=also)
        return wish

    def _vote(self, passage: Passage, lead: Claim) -> Vectors:
        share = _SHARE_IF_ASKED if asks(lead.text) else _SHARE_IF_REPORTED
        votes = (1 - share) * passage.chances * self._is_substance + share * lead.chances
        chances: Vectors = votes / votes.sum()
        return chances

    def _stance(self, passage: Passage, intent: str, group: Group | None) -> Stance:
        if group and group.withdrawn and has_stance(intent):
            return Stance.NEGATED
        if group and group.lead.intent == intent and asks(group.lead.text):
            return group.lead.stance
        return self._judge.stance(passage, intent)

    def _topic(self, passage: Passage, rival: str) -> TopicMatch | None:
        """The topic that wins against the built-in intent, if one does."""
        if not (self._topics and passage.encoded):
            return None
        topic = self._topics.nearest(passage.sample.grams, passage.encoded.vector)
        contested = rival not in (*_NO_REQUEST, *topic.resembles) and passage.chances.max() >= _IF_REPORTED
        if_contested = _IF_WELL_TAUGHT if topic.well_taught else _IF_BARELY_TAUGHT
        return topic if topic.confidence >= (if_contested if contested else 0.5) else None

    def _alarm(self, body: str, passages: list[Passage], wishes: tuple[Wish, ...]) -> Alarm | None:
        if any(wish.sure and wish.intent in (Intent.EXCHANGE_ITEMS, Intent.RETURN_ITEMS) for wish in wishes):
            passages = [passage for passage in passages if not is_only_about_fit(passage.text)]
        raised = {stated_alarm(plain(body)), *map(self._judge.alarm, passages)}
        return next((alarm for alarm in (Alarm.SAFETY, Alarm.LEGAL, Alarm.ANGER) if alarm in raised), None)
