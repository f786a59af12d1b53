"""Keeps a conversation's open requests: opening, amending, replacing and dropping them."""

from agents import cues
from agents.details.mentions import references
from agents.details.naming import goods_in
from agents.playbooks.book import PLAYBOOKS, changes_something
from agents.turn import Turn
from agents.understanding.reading import Stance, Wish
from config.intents import Fault, Intent
from memory import ledger
from memory.conversation import Task, Words
from memory.ledger import Status

MOST_TASKS = 6
_MOST_WORDS = 12
_REMINDERS = 1
_REMEDIES = (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS, Intent.REFUND_REQUEST)
_PAY_BACK_ANYWAY = {
    Intent.CANCEL_ORDER,
    Intent.RETURN_ITEMS,
    Intent.EDIT_ORDER,
    Intent.DUPLICATE_CHARGE,
    Intent.MISSING_DELIVERY,
}


def current(turn: Turn) -> Task | None:
    return next(iter(turn.conversation.tasks), None)


def amend(turn: Turn, task: Task, text: str, detail: str | None = None) -> None:
    task.words.append(Words(text=_after_reranking(task, text), answering=task.question))
    task.detail = detail or task.detail
    if len(task.words) > _MOST_WORDS:  # the first words hold the request, and the last its corrections
        del task.words[1]
        task.settled = max(task.settled - 1, 0)
    note(turn, task.intent, task.confidence)


def _after_reranking(task: Task, text: str) -> str:
    """Puts "the dearer one" in the place of an earlier "the cheaper", where the words say what is being compared."""
    later = cues.BY_PRICE.search(text)
    ranked = [words for words in task.words if cues.BY_PRICE.search(words.text)]
    if not (later and later["one"] and len(ranked) == 1 and task.question is None):
        return text
    ranked[0].text = cues.BY_PRICE.sub(rf"the {later['rank']}\g<one>", ranked[0].text, count=1)
    task.order, task.settled = None, 0  # the two may be in different orders
    return text.replace(later[0], "it")


def note(turn: Turn, intent: str, confidence: float = 1) -> None:
    if not turn.intents:
        turn.confidence = confidence
    turn.intents.append(intent)


def task_for(turn: Turn, wish: Wish) -> Task:
    focus = turn.conversation.focus
    words = [Words(text=text) for text in (*focus.fragments, wish.text)]
    earlier = current(turn) or focus.last_task
    focus.fragments = []
    asked_about = [text for role, text in turn.conversation.recent if role == "shopper" and focus.products]
    background = earlier.text if earlier else "".join(asked_about[-1:])
    return Task(intent=wish.intent, words=words, confidence=wish.confidence, detail=wish.detail, background=background)


def open_task(turn: Turn, task: Task, earlier: list[Task]) -> Task | None:
    """Adds a request. `earlier` were open before this message; the one that this replaces, if any, is returned."""
    tasks, text = turn.conversation.tasks, task.text
    note(turn, task.intent, task.confidence)
    turn.conversation.focus.question = None  # "that" now means this request, and not the question before it
    head = next((other for other in tasks[:1] if any(other is old for old in earlier)), None)
    unstarted = head is not None and not turn.verified and not cues.CORRECTS.search(text)
    replaced = None
    if head and changes_something(task.intent) and not (cues.ADDS.search(text) or unstarted):
        replaced = drop(turn, head)
    queues = changes_something(task.intent) and head is not None and replaced is None
    place = len(tasks) if queues else sum(all(other is not old for old in earlier) for other in tasks)
    tasks.insert(place, task)
    del tasks[MOST_TASKS:]
    return replaced


def drop(turn: Turn, task: Task) -> Task:
    conversation = turn.conversation
    if task is current(turn):
        withdraw_proposal(turn)
    conversation.tasks[:] = [other for other in conversation.tasks if other is not task]
    conversation.focus.last_task = task
    return task


def lapse_if_ignored(turn: Turn, earlier: list[Task]) -> None:
    """A guest who talks of other things is reminded once who they must say they are. Then their requests lapse."""
    task = earlier[0] if earlier else None
    if task is None or task.question is None or turn.verified or turn.conversation.identity.email:
        return
    if any(intent in PLAYBOOKS for intent in turn.intents):
        return
    task.repeats += 1
    if task.repeats > _REMINDERS:
        turn.conversation.tasks.clear()


def withdraw_proposal(turn: Turn) -> None:
    if proposal := turn.conversation.proposal:
        turn.journal.add(ledger.withdraw, proposal.id, Status.DECLINED)
        turn.conversation.proposal = None


def is_part_of(task: Task, wish: Wish) -> bool:
    """Whether a wish only restates what the task will bring about: "cancel it and refund me"."""
    if wish.intent == Intent.EDIT_ORDER and task.intent == Intent.CHANGE_ADDRESS:  # "can you fix it?"
        return wish.detail is None and cues.POINTS_BACK.search(wish.text) is not None
    money_back = wish.intent == Intent.REFUND_REQUEST and wish.detail not in set(Fault)
    new_order = {found.text for found in references(wish.text)} - {found.text for found in references(task.text)}
    return money_back and task.intent in _PAY_BACK_ANYWAY and not new_order and not cues.CORRECTS.search(wish.text)


def change_remedy(turn: Turn, task: Task, wish: Wish) -> bool:
    """Turns the task into what they now want for the same goods: "could I get a small instead?", "just refund it"."""
    text, asked = wish.text, wish.sure and wish.stance is Stance.ASKING
    if task.intent not in _REMEDIES or wish.intent == task.intent == Intent.EXCHANGE_ITEMS:
        return False
    swaps = (asked and wish.intent == Intent.EXCHANGE_ITEMS) or cues.IN_PLACE_OF_MONEY.search(text)
    if swaps and task.intent != Intent.EXCHANGE_ITEMS and cues.WANTS_ANOTHER.search(text):
        same_goods = task.intent == Intent.RETURN_ITEMS or not goods_in(text, turn.desk.products)
        if same_goods:
            task.intent, task.detail = Intent.EXCHANGE_ITEMS, None
        return same_goods
    money_back = asked and wish.intent in _REMEDIES and wish.intent in cues.requests_named(text)
    if task.intent != Intent.EXCHANGE_ITEMS or not money_back or references(text) or goods_in(text, turn.desk.products):
        return False
    task.intent = Intent.REFUND_REQUEST if task.detail in set(Fault) else Intent.RETURN_ITEMS
    return True


def continues(task: Task, wish: Wish) -> bool:
    """Whether a sure reading of a request is really more about the open one."""
    text = wish.text
    if wish.intent == task.intent:
        elsewhere = references(text) or (cues.OTHER.search(text) and cues.ORDER.search(text))
        return not (cues.ADDS.search(text) and elsewhere and (task.order or references(task.text)))
    if task.intent in cues.VERBS and wish.intent in cues.VERBS:
        names_a_fault = wish.detail in set(Fault) and task.intent in (Intent.CANCEL_ORDER, Intent.EDIT_ORDER)
        if not cues.VERBS[wish.intent].search(text) and (cues.CORRECTS.search(text) or not names_a_fault):
            return True
    answers_which = task.question is not None and "order" in task.question.inputs and not cues.is_question(text)
    return is_part_of(task, wish) or (answers_which and wish.intent == Intent.TRACK_ORDER)
