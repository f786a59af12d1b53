"""How a conversation ended. Silence is not success, and neither is an answer that the shopper had to query."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import zip_longest
from typing import Any

from sqlalchemy import Row

from agents.interpretation.acts import SECTION
from memory.casework.ledger import Status
from memory.reporting.order_contacts import COMEBACK
from memory.reporting.summaries import Ending, Story

NO_REQUEST = frozenset({"smalltalk", "blocked"})  # "off topic" may be a request that was misread, so it counts
_SERVED = frozenset({"answered", "action_done", "action_pending"})
_BY_TROUBLE: dict[str, Ending] = {
    "complaint": "complained",
    "disputed": "complained",
    "withheld": "withheld",
    "rephrased": "rephrased",
}
_ONE_VISIT = timedelta(hours=1)


def ending_of(story: Story, followed: bool) -> Ending:
    """`followed` says that another conversation was soon about one of its orders."""
    outcomes = [turn.outcome for turn in story.turns if turn.outcome not in NO_REQUEST]
    troubles = {turn.trouble for turn in story.turns}
    drafts = _drafts_for_requests(story)
    if story.handoffs or _staff_stepped_in(story, drafts):
        return "handed_off"
    if "sent_for_approval" in outcomes:
        return "sent_for_approval"
    if any(turn.rating == "down" for turn in story.turns):
        return "rated_down"
    if troubled := next((ending for trouble, ending in _BY_TROUBLE.items() if trouble in troubles), None):
        return troubled
    if not outcomes:
        return "no_request"
    if drafts & {"waiting", "discarded"}:
        return "unanswered"
    dropped = bool(story.actions) and story.actions[-1].status in (Status.EXPIRED, Status.DECLINED)
    if story.conversation.tasks or outcomes[-1] == "asked" or dropped:
        return "gave_up"
    if outcomes[-1] not in _SERVED or _left_a_question(story):
        return "unanswered"
    return "came_back" if followed or _came_back_here(story) else "resolved"


def is_confirmed(story: Story) -> bool:
    """Whether more than silence shows that the last request of a resolved conversation was served."""
    place = max(place for place, turn in enumerate(story.turns) if turn.outcome not in NO_REQUEST)
    last, *later = story.turns[place:]
    thanked = any(act.get("detail") == "thanks" for turn in later for act in _why(turn, "understood"))
    return last.outcome == "action_done" or thanked or any(turn.rating == "up" for turn in (last, *later))


def by_shopper(turn: Row[Any]) -> bool:
    return bool(turn.message or turn.attachments)


def orders_asked_about(story: Story) -> Iterator[tuple[str, Row[Any]]]:
    return ((number, turn) for turn in story.turns if by_shopper(turn) for number in _why(turn, "orders"))


def _drafts_for_requests(story: Story) -> set[str]:
    """Their statuses. It does not matter what became of a "you're welcome"."""
    idle = {turn.trace_id for turn in story.turns if turn.outcome in NO_REQUEST}
    return {draft.status for draft in story.drafts if draft.trace_id not in idle}


def _staff_stepped_in(story: Story, drafts: set[str]) -> bool:
    """With a remedy or words of their own. A reply that stands for a draft is judged as that draft."""
    replies_for_drafts = sum(draft.status not in ("waiting", "discarded") for draft in story.drafts)
    wrote = bool(drafts & {"edited", "superseded"}) or len(story.staff_replies) > replies_for_drafts
    return wrote or any(action.arguments.get("by_staff") for action in story.actions)


def _left_a_question(story: Story) -> bool:
    """Answering a later question does not make up for it. Choosing one of the sections offered does."""
    return any(
        _why(turn, "nearest", None) is not None or turn.outcome == "unanswered"
        for turn, then in zip_longest(story.turns, story.turns[1:])
        if not (then and any(act["intent"] == SECTION for act in _why(then, "understood")))
    )


def _came_back_here(story: Story) -> bool:
    """A mail thread or an open widget carries a later visit in the same conversation."""
    settled: dict[str, datetime] = {}
    for number, turn in orders_asked_about(story):
        if number in settled and _ONE_VISIT < turn.created_at - settled.pop(number) <= COMEBACK:
            return True
        if turn.outcome != "asked":  # a slow answer to a question is no new visit
            settled[number] = turn.created_at
    return False


def _why(turn: Row[Any], part: str, default: Any = ()) -> Any:
    return (turn.why or {}).get(part, default)
