"""Notices the signs that a reply did not serve the shopper."""

import re
from collections.abc import Callable

from agents.interpretation.acts import ActKind, Alarm
from agents.interpretation.assent import assent
from agents.interpretation.word_lists import words_of
from agents.reply import Reply
from agents.turn import Turn
from config.intents import Intent
from llm.encoder import Vectors
from memory.chats.turns import Trouble
from orchestration.state import GraphState, findings_in
from rag.search.words import term, terms_in

_SHARED_WORDS, _NEEDED = 0.9, 0.41  # fitted on tests/console/rephrasings.txt
_IF_LIKELY = 0.22
"""Enough when the first wording was not understood, or the second gets the same reply."""
_ALL_BUT_THE_SAME = 0.85
_AS_FITTING = 0.1
_COMPARED = 300  # characters of a reply


class TroubleWatch:
    """Made before the turn, which changes the conversation in place."""

    def __init__(self, turn: Turn) -> None:
        conversation = turn.conversation
        self._turn, self._proposal = turn, conversation.proposal
        self._misunderstood = conversation.misses > 0
        last = dict(conversation.recent[-2:])
        self._asked, self._told = ("" if conversation.tasks else last.get("shopper", "")), last.get("agent", "")

    async def with_last_reply(self, state: GraphState, reply: Reply) -> Trouble | None:
        """What this message shows about the reply before it."""
        turn, reading = self._turn, self._turn.reading
        if any(finding.referral and finding.referral.reason == "disputed_refusal" for finding in findings_in(state)):
            return "disputed"
        if reading and (reading.alarm is Alarm.ANGER or any(act.kind is ActKind.COMPLAIN for act in reading.acts)):
            return "complaint"
        if self._proposal and "agenda" in state and state["agenda"].declined:
            return "declined"
        typed = reply.cached or (reading and turn.reader != "plain" and reply.intent != Intent.SMALLTALK)
        return "rephrased" if typed and self._asked and await turn.compute(self._asks_again, reply) else None

    def _asks_again(self, reply: Reply) -> bool:
        """Blocking. A reply that fits the first message worse than the last one did answers some other question."""
        vector_of, told = self._turn.desk.vector_of, (self._told[:_COMPARED], reply.response[:_COMPARED])
        likely = self._misunderstood or told[0] == told[1]
        if assent(self._asked, None) or not rephrases(vector_of, self._asked, self._turn.text, likely):
            return False
        if likely:
            return True
        before, now = (float(vector_of(self._asked) @ vector_of(text)) for text in told)
        return now >= before - _AS_FITTING


def rephrases(vector_of: Callable[[str], Vectors], first: str, second: str, likely: bool = False) -> bool:
    """Blocking. Two questions that differ in one word are alike too, so shared words count against their likeness."""
    old, new = ({term(word) for word in words_of(text) if word.isalnum()} for text in (first, second))
    old_numbers, new_numbers = (set(re.findall(r"\d+", text)) for text in (first, second))
    if not (old and new) or (old_numbers and new_numbers - old_numbers):
        return False
    likeness = float(vector_of(first) @ vector_of(second))
    if likeness >= _ALL_BUT_THE_SAME and (likely or set(terms_in(second)) <= set(terms_in(first))):
        return True
    return likeness - _SHARED_WORDS * len(old & new) / len(old | new) >= (_IF_LIKELY if likely else _NEEDED)
