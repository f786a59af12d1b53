"""Turns what the network heard into an interpretation."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from agents.interpretation.acts import UNWANTED, Act, ActKind, Alarm, Interpretation
from agents.interpretation.local.labels import LABELS, TAGS
from agents.interpretation.local.network import Heard, network
from agents.interpretation.local.statements import statement_of
from config.intents import Fault, Intent
from llm.encoder import Vectors
from llm.english import sentences
from llm.languages import base_of
from memory.chats.conversation_state import Conversation
from memory.chats.requests import Instead, Mention, Question, Statement, Task

SURE = 0.6
"""The chance at which a reading is acted on. `python -m training.report` shows what each value would cost."""
_FLAGGED, _WORTH_A_PART, _WORTH_A_GUESS, _WORTH_OFFERING = 0.5, 0.3, 0.2, 0.06
_ALARMS = {"safety": Alarm.SAFETY, "legal": Alarm.LEGAL, "chargeback": Alarm.LEGAL, "anger": Alarm.ANGER}
_CERTAIN, _OUTRIGHT = 0.9, 0.95
_DOUBTFUL_REMEDY = 0.4, 0.8  # chances that a claim asks for a new one
_OFF_TOPIC_IF_SOLD = 0.2  # how much less likely a message is to be off topic when it names goods or an order
_LEAD, _COST_OF_A_CUT = 4, 5.0  # a ratio of odds, and a log-chance
_MOST_ACTS, _SHORT_ANSWER = 4, 5
_LAST_SENTENCE = re.compile(r"(?<=[.!?\n])(?:\s+[^\s.!?]+){1,3}[.!]*$")  # if it is short
_NOTHING_OPEN = ("start", "done", "refused", "told")

_REQUESTS: dict[str, tuple[Intent, str | None]] = {
    "track": (Intent.TRACK_ORDER, None),
    "lost": (Intent.MISSING_DELIVERY, None),
    "cancel": (Intent.CANCEL_ORDER, None),
    "address": (Intent.CHANGE_ADDRESS, None),
    "edit": (Intent.EDIT_ORDER, None),
    "return": (Intent.RETURN_ITEMS, None),
    "exchange": (Intent.EXCHANGE_ITEMS, None),
    "claim": (Intent.REFUND_REQUEST, None),
    "refund_status": (Intent.REFUND_STATUS, None),
    "duplicate": (Intent.DUPLICATE_CHARGE, None),
    "payment": (Intent.PAYMENT_PROBLEM, None),
    "recall": (Intent.RECALL, None),
    **{
        f"sub_{change}": (Intent.SUBSCRIPTION, change)
        for change in ("status", "cancel", "pause", "resume", "skip", "change")
    },
    "price_adjust": (Intent.PRICE_ADJUSTMENT, None),
    "warranty": (Intent.WARRANTY_CLAIM, None),
    "privacy": (Intent.PRIVACY_REQUEST, None),
}
_OTHERS: dict[str, tuple[ActKind, Intent, str | None]] = {
    "policy": (ActKind.ASK, Intent.POLICY_QUESTION, None),
    "product": (ActKind.ASK, Intent.PRODUCT_QUESTION, None),
    "offtopic": (ActKind.ASK, Intent.OFF_TOPIC, None),
    "unclear": (ActKind.ASK, Intent.UNCLEAR, None),
    "human": (ActKind.PERSON, Intent.HUMAN, None),
    "chat": (ActKind.CHAT, Intent.SMALLTALK, None),
    "withdraw": (ActKind.WITHDRAW, Intent.SMALLTALK, None),
    "yes": (ActKind.AGREE, Intent.SMALLTALK, None),
    "amend": (ActKind.AMEND, Intent.UNCLEAR, None),
    "cannot": (ActKind.AMEND, Intent.UNCLEAR, None),
    "standing": (ActKind.STANDING, Intent.REFUND_STATUS, None),
    "unhelpful": (ActKind.COMPLAIN, Intent.UNCLEAR, None),
    "object": (ActKind.COMPLAIN, Intent.UNCLEAR, None),
    "why": (ActKind.WHY, Intent.SMALLTALK, None),
}
_TEACHABLE = ("policy", "product", "offtopic", "human", "chat")
_FAULTS = {"damaged": Fault.DAMAGED, "wrong": Fault.WRONG_ITEM, "missing": Fault.MISSING, "spoiled": Fault.SPOILED}
_EDITS = {name: name for name in ("remove", "swap", "add")}
_DETAILS: dict[str, Mapping[str, str]] = {
    "edit": _EDITS,
    "amend": _EDITS,
    "price_adjust": {"code": "discount_code"},
    "payment": {"failed": "failed", "unknown": "unrecognised", "dispute": "dispute"},
    "chat": {"hello": "greeting", "thanks": "thanks", "bye": "goodbye", "bot": "identity", "help": "help"},
}
# Readings that the order's own state tells apart, so that doubt between them is no doubt.
_KIN = ({"edit", "exchange"}, {"cancel", "edit"}, {"track", "lost"}, {"policy", "product"})
_ALIKE = (*_KIN, {"claim", "return"}, {"claim", "exchange"})


def read(
    text: str, context: tuple[str, str | None], locale: str, is_sold: Callable[[str], bool] | None = None
) -> Interpretation:
    """Blocking. `is_sold` tells the words for what the shop sells."""
    heard = replace(_past_pleasantries(network().hear(text, *context), context), language=base_of(locale))
    if is_sold:
        heard = replace(
            heard, goods=frozenset(at for at, (start, end) in enumerate(heard.words) if is_sold(text[start:end]))
        )
    numbers = heard.tags[:, TAGS.index("ord")] > _FLAGGED
    if heard.goods or (numbers.any() and len(heard.words) <= _SHORT_ANSWER):
        _discount_off_topic(heard.chances)
    if context[0] in _NOTHING_OPEN:  # then "cancel it" agrees to nothing, and asks for something
        request = max(_REQUESTS, key=heard.chances.__getitem__)
        if heard.chances["yes"] > heard.chances[request] >= _WORTH_OFFERING * 2:
            heard.chances.update({request: min(1, heard.chances[request] + heard.chances["yes"]), "yes": 0})
    if context[0] == "start":
        _take_a_fault_for_a_claim(heard.chances)
    parts = _parts(heard)
    labels = [label for label, _ in parts]
    acts = tuple(_act(heard, label, words, labels, context, locale) for label, words in parts)
    acts = tuple(replace(act, sure=False) if _may_only_restate(act, labels) else act for act in acts)
    alarm = next((alarm for flag, alarm in _ALARMS.items() if heard.chances[flag] >= _FLAGGED), None)
    return Interpretation(acts, alarm)


def _may_only_restate(act: Act, labels: Sequence[str]) -> bool:
    """Beside a claim, "don't send another" is no cancellation unless it points at some order."""
    said = act.said
    points = said.names_goods or said.orders or said.rank or said.when
    return act.intent == Intent.CANCEL_ORDER and "claim" in labels and not points


def _take_a_fault_for_a_claim(chances: dict[str, float]) -> None:
    """A report of a fault, with nothing else that it could be asking, is a claim."""
    fault = max(chances[flag] for flag in _FAULTS)
    if fault >= _FLAGGED and all(chances[label] < _WORTH_A_GUESS for label in LABELS if label != "claim"):
        chances["claim"] = max(chances["claim"], fault)


def _discount_off_topic(chances: dict[str, float]) -> None:
    """What that reading loses, the others gain in proportion."""
    lost = chances["offtopic"] * (1 - _OFF_TOPIC_IF_SOLD)
    chances["offtopic"] -= lost
    chances.update({label: min(1, chances[label] / (1 - lost)) for label in LABELS if label != "offtopic"})


def _past_pleasantries(heard: Heard, context: tuple[str, str | None]) -> Heard:
    """A closing "Thanks!" can pass the whole message off as small talk, so it is read again without."""
    body = _LAST_SENTENCE.sub("", heard.text.rstrip())
    if heard.chances["chat"] < _WORTH_OFFERING or body == heard.text.rstrip():
        return heard
    if network().hear(heard.text[len(body) :].strip()).chances["chat"] < _CERTAIN:
        return heard
    again = network().hear(body, *context)
    return again if max(again.chances[label] for label in _REQUESTS) >= SURE else heard


def read_as(intent: str, text: str, context: tuple[str, str | None], locale: str) -> Act:
    """Blocking. The details of a message whose intent is known."""
    heard = replace(network().hear(text, *context), language=base_of(locale))
    meanings = {label: each[0] for label, each in _REQUESTS.items()} | {
        label: _OTHERS[label][1] for label in _TEACHABLE
    }
    label = max(
        (each for each in meanings if meanings[each] == intent), key=heard.chances.__getitem__, default="policy"
    )
    heard.chances.update(dict.fromkeys(LABELS, 0) | {label: 1, "how": 0})
    act = _act(heard, label, range(len(heard.words)), [label], context, locale)
    return replace(act, intent=intent, sure=True, rivals=())


def intent_of(text: str) -> str:
    return read(text, ("start", None), "en").acts[0].intent


def context_of(conversation: Conversation) -> tuple[str, str | None]:
    """What the assistant has just done, and about which request, in the network's terms."""
    focus = conversation.focus
    if task := next(iter(conversation.tasks), None):
        if task.question and task.question.no_means:
            return "confirm", "sub_pause"
        return "confirm" if conversation.proposal else state_after(task.question), label_of(task)
    if focus.question or focus.products:
        return "told", "product" if focus.products and not focus.question else "policy"
    if focus.last_task:
        return "done" if focus.acted else "refused" if focus.refused else "told", label_of(focus.last_task)
    return "start", None


def state_after(question: Question | None) -> str:
    if question is None:
        return "start"
    asked = "email" if "email" in question.inputs else question.inputs[0] if question.takes is None else "reason"
    return (
        "choice" if asked in ("charge", "subscription") else "count" if asked == "items" and question.about else asked
    )


def label_of(task: Task) -> str:
    alike = [label for label, (intent, _) in _REQUESTS.items() if intent == task.intent]
    return next((label for label in alike if _REQUESTS[label][1] == task.detail), alike[0] if alike else "warranty")


def _parts(heard: Heard) -> list[tuple[str, range]]:
    """Each label with its run of words."""
    first, *others = sorted(LABELS, key=heard.chances.__getitem__, reverse=True)[:_MOST_ACTS]
    if first == "chat" and heard.chances[others[0]] >= (_WORTH_A_PART if others[0] in _REQUESTS else SURE):
        first, others[0] = others[0], first  # a pleasantry never stands for the whole message
    chances, is_one_sentence = heard.chances, len(list(sentences(heard.text))) == 1
    # A fault beside its remedy is one request, unless the network is all but certain of two.
    alike = {label for kin in _ALIKE if first in kin for label in kin if chances[label] < _CERTAIN}
    others = [label for label in others if not (is_one_sentence and label in alike and "claim" in (first, label))]
    for needed in (_WORTH_A_PART, SURE):  # a doubtful label may not cut another's part in two
        labels = [first, *(label for label in others if heard.chances[label] >= needed)]
        scores = heard.parts[:, [LABELS.index(label) for label in labels]]
        path = _likeliest_path(scores) if len(labels) > 1 and len(heard.words) > 2 else []
        if len(set(path)) == 1 and chances[labels[1]] >= SURE and not alike.issuperset(labels[1:]):
            path = _likeliest_path(
                3 * (scores - scores.mean(axis=0))
            )  # both are there, so find where each is likeliest
        runs = [(labels[at], list(run)) for at, run in groupby(range(len(path)), path.__getitem__)]
        if len(runs) == len(set(path)):
            break
    if len(runs) < 2:
        return [(first, range(len(heard.words)))]
    return [(label, range(run[0], run[-1] + 1)) for label, run in runs[:_MOST_ACTS]]


def _likeliest_path(rows: Vectors) -> list[int]:
    """A column for each row, at a cost for each change of column."""
    scores, sources = np.zeros(rows.shape[1]), []
    for row in rows:
        sources.append(np.where(scores >= scores.max() - _COST_OF_A_CUT, range(len(scores)), scores.argmax()))
        scores = np.maximum(scores, scores.max() - _COST_OF_A_CUT) + row
    path = [int(scores.argmax())]
    for source in reversed(sources[1:]):
        path.append(int(source[path[-1]]))
    return path[::-1]


def _act(
    heard: Heard, label: str, words: range, labels: Sequence[str], context: tuple[str, str | None], locale: str
) -> Act:
    chances = heard.chances
    said = statement_of(heard, words, locale, cancels=label == "cancel")
    text = heard.text if len(labels) == 1 else heard.text[heard.words[words[0]][0] : heard.words[words[-1]][1]]
    if (
        label == "amend"
        and (said == Statement() or context[0] == "choice")
        and not said.items
        and len(text.split()) <= _SHORT_ANSWER
    ):
        said.items = _as_an_answer(text, context[0])
    if label == "amend" and context in (("items", "return"), ("items", "claim")):  # "the blue one" is what they have
        for item in said.items:
            item.words, item.instead = (
                " ".join([*(item.instead.words if item.instead else ()), item.words]).strip(),
                None,
            )
    if label == "amend" and context[1] in ("return", "claim", "exchange"):  # "make it two" is how many go back
        for item in said.items:
            item.count, item.total = item.count or item.total, None
    others = sorted(set(LABELS) - set(labels), key=lambda other: (-chances[other], other))
    kin = {other for group in (*_KIN, {"amend", context[1]}) if label in group for other in group}
    confidence = min(1, chances[label] + sum(chances[other] for other in others if other in kin))
    rival = max(chances[other] for other in others if other not in kin and other in (*_REQUESTS, "withdraw"))
    contested = label != "human" and rival >= _WORTH_A_PART and _odds(rival) * _LEAD > _odds(chances[label])
    contested |= label in _REQUESTS and chances["offtopic"] >= _WORTH_A_GUESS
    is_a_remark = chances["chat"] > chances[label] < _CERTAIN and not (said.names_goods or said.orders)
    contested |= label in _REQUESTS and is_a_remark
    # A fault belongs to the claim, if the message holds one beside another request.
    reason = (
        None
        if "claim" in labels and label != "claim" and said.names_goods
        else _likeliest(chances, _FAULTS | {UNWANTED: UNWANTED})
    )

    def reading(name: str) -> Act:
        return replace(_as(name, chances, said.model_copy(deep=True), reason), text=text, confidence=chances[name])

    rivals = [reading(other) for other in others[:3] if other in _REQUESTS and chances[other] >= _WORTH_OFFERING]
    if label == "claim" and _DOUBTFUL_REMEDY[0] < chances["replace"] < _DOUBTFUL_REMEDY[1]:
        other_way = _as(label, {**chances, "replace": 1 - chances["replace"]}, said.model_copy(deep=True), reason)
        contested, rivals = True, [replace(other_way, text=text, confidence=1 - chances["replace"]), *rivals]
    sure = confidence >= SURE and not contested
    if confidence < _WORTH_A_GUESS:
        label, rivals = "unclear", [*([reading(label)] if label in _REQUESTS else []), *rivals]
    return replace(reading(label), confidence=confidence, sure=sure, rivals=tuple(rivals))


def _odds(chance: float) -> float:
    return chance / (1.01 - chance)


def _as_an_answer(text: str, state: str) -> list[Mention]:
    """A few words after a question can only be naming one of its options."""
    if state == "variant":
        return [Mention(instead=Instead(words=[text]))]
    return (
        [Mention(role="via" if state == "order" else "act", words=text)]
        if state in ("order", "items", "choice")
        else []
    )


def _as(label: str, chances: Mapping[str, float], said: Statement, reason: str | None) -> Act:
    kind, intent, detail = (ActKind.OPEN, *_REQUESTS[label]) if label in _REQUESTS else _OTHERS[label]
    flags = {flag for flag, chance in chances.items() if chance >= _FLAGGED}
    detail = _likeliest(chances, _DETAILS.get(label, {})) or detail
    if label == "edit" and "remove" in flags:  # beside a swap or an addition, what is only named is to go
        detail = "remove"
    if label == "edit" and detail == "remove" and chances["remove"] < _OUTRIGHT and any(i.every for i in said.items):
        detail = None  # "too many mugs" is not all of them, so they are asked how many to keep
    if label == "claim" and len(said.not_orders) == 1 and not (said.orders or said.rank or said.when):
        said.orders, said.not_orders = said.not_orders, []  # "1001 came, but..." is no other order's story
    if label in ("claim", "return", "exchange"):  # nothing is added to an order that has come
        for item in said.items:
            item.role, item.left, item.total = "act" if item.role == "add" else item.role, item.left or item.total, None
    if label in ("claim", "return", "exchange", "amend"):
        said.reason = reason
        detail = detail if label == "amend" else reason
    wants_it_right = label == "claim" and "exchange" in flags and any(item.instead for item in said.items)
    if label in ("claim", "amend") and ("replace" in flags or wants_it_right):
        intent = Intent.EXCHANGE_ITEMS
        acted_on = [item for item in said.items if item.role == "act"] or [Mention()]
        for item in acted_on:
            item.instead = Instead(same=True)
        said.items = [*(item for item in said.items if item.role != "act"), *acted_on]
    if label not in ("address", "amend"):
        said.address = {}
    said.adds, said.cannot = "more" in flags, label == "cannot" or chances["cannot"] >= _WORTH_A_PART
    said.facts = [fact for fact in ("contents", "total", "where") if fact in flags and label == "track"]
    general = "how" in flags and not (said.orders or said.names_goods)
    said.remedy = "credit" if "credit" in flags else "refund" if "refund" in flags and label == "amend" else None
    said.used, said.gift = "used" in flags, "gift" in flags
    enquires = "how" in flags or (label in ("policy", "product") and "do" not in flags)
    return Act(kind, intent, detail, said, general=general, enquires=enquires)


def _likeliest(chances: Mapping[str, float], meanings: Mapping[str, str]) -> str | None:
    """One of flags that exclude each other, if together they are likelier than not."""
    flagged = sum(chances[flag] for flag in meanings) >= _FLAGGED
    return str(meanings[max(meanings, key=chances.__getitem__)]) if flagged else None
