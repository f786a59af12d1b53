"""What was said and done in the shopper's earlier conversations."""

from agents.findings import Finding
from agents.interpretation.matching import likeness, terms_of
from agents.outcomes import standing
from agents.playbooks.form import Exchange, Form
from agents.replies.voice import Phrase
from memory.casework.ledger import Status
from security.evidence import CaseState

_MOST_SHOWN = 3
_QUOTE_LENGTH = 200
_WORTH_RECALLING = set(Status) - {Status.PROPOSED, Status.DECLINED, Status.EXPIRED, Status.AWAITING_RECEIPT}


def recall(form: Form) -> Finding:
    """The earlier conversations that share most words with the question, or else the latest."""
    question = form.task.asked
    found = [(_best_turn(exchange, question), exchange) for exchange in form.records.exchanges]
    found = [(turn, exchange) for turn, exchange in found if turn[0]]
    if not found:
        return Finding([Phrase("recall_none")], offer_person=True)
    best = max(_overlap(question, turn[0]) for turn, _ in found)
    finding = Finding([Phrase("recall_intro")])
    for (asked, answered), exchange in [pair for pair in found if _overlap(question, pair[0][0]) == best][:2]:
        actions = [action for action in exchange.actions if action.status in _WORTH_RECALLING][-_MOST_SHOWN:]
        day, answer = exchange.messages[0]["created_at"], None if actions else _clip(answered)
        finding.say.append(Phrase("recall_asked", day=day, asked=_clip(asked), answer=answer))
        finding.say += [
            Phrase("recall_action", outcome=standing(action, form.turn.tenant).say[-1]) for action in actions
        ]
    finding.states = set(CaseState)  # a quotation reports what was said, and each action above is from the ledger
    return finding


def _best_turn(exchange: Exchange, question: str) -> tuple[str, str]:
    pairs = zip(exchange.messages, exchange.messages[1:], strict=False)
    turns = [(said["text"], reply["text"]) for said, reply in pairs if said["role"] == "shopper" != reply["role"]]
    requests = [turn for turn in turns if len(turn[0].split()) > 2] or (turns if exchange.actions else [])
    return max(requests, key=lambda turn: _overlap(question, turn[0]), default=("", ""))


def _overlap(question: str, said: str) -> int:
    """How many of the question's telling words the message shares."""
    words = {term for term in terms_of(question, "en") if len(term) > 3}
    return sum(likeness(word, terms_of(said, "en")) > 0.6 for word in words)


def _clip(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH].rsplit(" ", 1)[0] + "…"
