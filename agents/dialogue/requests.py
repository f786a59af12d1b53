"""From the open requests and a message's acts to the new open requests. Nothing here has any effect."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from agents.interpretation.acts import UNWANTED, Act, ActKind
from agents.playbooks.form import SECOND_THOUGHTS, STANDING
from agents.playbooks.registry import PLAYBOOKS, changes_something
from config.intents import Fault, Intent
from memory.chats.conversation_state import Focus
from memory.chats.requests import Question, Statement, Task

MOST_TASKS = 6
_MOST_STATEMENTS = 12
_REMEDIES = {Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS, Intent.REFUND_REQUEST}
_ABOUT_GOODS = _REMEDIES | {Intent.EDIT_ORDER, Intent.CANCEL_ORDER}
_SWAPS = {Intent.EDIT_ORDER, Intent.EXCHANGE_ITEMS}
_ABOUT_MONEY = {Intent.PRICE_ADJUSTMENT, Intent.DUPLICATE_CHARGE, Intent.MISSING_DELIVERY}
_PAY_BACK_ANYWAY = (_ABOUT_GOODS - {Intent.EXCHANGE_ITEMS}) | _ABOUT_MONEY


@dataclass
class OpenRequests:
    """`tasks` are copies. `head` is the one that was being talked about, for as long as it stays open."""

    tasks: list[Task]
    head: Task | None
    touched: list[Task] = field(default_factory=list)
    """Those opened or amended, in the message's order."""
    withdrawn: Task | None = None
    set_aside: bool = False
    unplaced: list[Act] = field(default_factory=list)
    """Acts that change no request."""

    def close_head(self) -> Task | None:
        head, self.head = self.head, None
        self.tasks = [task for task in self.tasks if task is not head]
        return head


def advance(tasks: Sequence[Task], focus: Focus, verified: bool, acts: Sequence[Act]) -> OpenRequests:
    copies = [task.model_copy(deep=True) for task in tasks]
    progress = OpenRequests(copies, next(iter(copies), None))
    agrees, spared = any(act.kind is ActKind.AGREE for act in acts), list[str]()
    for act in (_in_context(act, progress.head) if tasks else _after_a_refusal(act, focus) for act in acts):
        if act.kind is ActKind.WITHDRAW and act.sure and not act.said.orders and (last := _write_just_opened(progress)):
            progress.tasks = [task for task in progress.tasks if task is not last]
            progress.withdrawn = progress.touched.pop()
        elif act.kind is ActKind.WITHDRAW and progress.head is None and len(acts) > 1:
            spared = act.said.orders  # "don't cancel 1001, just tell me where it is"
        else:
            if spared and not (act.said.orders or changes_something(act.intent)):
                act = replace(act, said=act.said.model_copy(update={"orders": spared}))
            if not _place(progress, focus, verified, act, keeps_head=agrees or not verified):
                progress.unplaced.append(act)
    del progress.tasks[MOST_TASKS:]
    return progress


def _in_context(act: Act, head: Task | None) -> Act:
    """A yes or a no may be about a guess, or about the goods that it names: "yes, and the lamp"."""
    question = head.question if head else None
    guess, refusal = (question.yes_means, question.no_means) if question else (None, None)
    if refusal and act.kind in (ActKind.DECLINE, ActKind.WITHDRAW):
        return Act(ActKind.AMEND, said=refusal)
    if guess and refusal and act.kind is ActKind.AMEND and act.said.until:  # "yes, until March"
        return replace(act, said=act.said.model_copy(update={"change": "pause"}))
    if guess and act.kind in (ActKind.AGREE, ActKind.DECLINE) and not act.said.items:
        return Act(ActKind.AMEND, said=guess if act.kind is ActKind.AGREE else Statement(review=True))
    if head is None or head.intent not in _ABOUT_GOODS:
        return act
    keeps = any(item.role == "keep" for item in act.said.items) and head.intent != Intent.CANCEL_ORDER
    if act.kind is ActKind.AGREE and act.said.items and (head.question or head.intent != Intent.CANCEL_ORDER):
        return replace(act, kind=ActKind.AMEND, said=act.said.model_copy(update={"adds": head.question is None}))
    if act.kind is ActKind.WITHDRAW and keeps and head.question is None:
        return replace(act, kind=ActKind.AMEND, said=act.said.model_copy(update={"withdraws": True}))
    return act


def _after_a_refusal(act: Act, focus: Focus) -> Act:
    """A refund asked for when a replacement was refused is for the same goods and fault: "a refund then"."""
    last, said = focus.last_task, act.said
    replaced = focus.refused and last and last.intent == Intent.EXCHANGE_ITEMS and last.fault
    readings = (act,) if act.sure else (act, *act.rivals)
    in_money = act.kind is ActKind.OPEN and any(each.intent == Intent.REFUND_REQUEST for each in readings)
    if not (replaced and in_money) or act.task or said.names_goods or said.orders or focus.question:
        return act
    return Act(ActKind.AMEND, said=said.model_copy(update={"remedy": said.remedy or "refund"}), text=act.text)


def _write_just_opened(progress: OpenRequests) -> Task | None:
    last = next(reversed(progress.touched), None)
    return last if last and last is not progress.head and changes_something(last.intent) else None


def _place(progress: OpenRequests, focus: Focus, verified: bool, act: Act, keeps_head: bool) -> bool:
    head = progress.head
    if act.kind in (ActKind.WITHDRAW, ActKind.DECLINE) and head:
        progress.withdrawn = progress.close_head()
    elif act.kind is ActKind.WITHDRAW and act.sure and verified:
        _open(progress, _afterthought(act, SECOND_THOUGHTS), keeps_head)
    elif act.kind is ActKind.STANDING and not head:
        _open(progress, _afterthought(act, STANDING), keeps_head)
    elif act.kind is ActKind.AMEND and (task := head or next(reversed(progress.touched), None)):
        _amend(progress, task, act)
    elif act.kind is ActKind.AMEND and (again := _carried_over(focus, act)):
        _open(progress, again, keeps_head)
    elif act.kind is ActKind.OPEN:
        _request(progress, focus, act, keeps_head)
    else:
        return False
    return True


def _afterthought(act: Act, detail: str) -> Task:
    return Task(intent=Intent.REFUND_STATUS, detail=detail, said=[act.said], asked=act.text, confidence=act.confidence)


def _request(progress: OpenRequests, focus: Focus, act: Act, keeps_head: bool) -> None:
    head, earlier = progress.head, progress.head or progress.withdrawn
    if act.task:
        return _open(progress, act.as_task(), keeps_head)
    if host := next((task for task in (*progress.touched, head) if task and _restates(task, act)), None):
        in_money = act.said.model_copy(update={"remedy": act.said.remedy or ("refund" if host is head else None)})
        return _amend(progress, host, replace(act, said=in_money))
    said_again = (task for task in progress.touched if (task.intent, task.detail) == (act.intent, act.detail))
    if not (act.said.names_goods or act.said.orders) and (host := next(said_again, None)):
        return _amend(progress, host, act)
    if progress.touched and _is_its_fault(progress.touched[-1], act):
        task = progress.touched[-1]
        task.intent = act.intent if act.sure and (task.rivals or task.intent == Intent.REFUND_REQUEST) else task.intent
        return _amend(progress, task, act)
    adding = act.said.adds or keeps_head or any(task is head for task in progress.touched)
    same_swap = head and {head.intent, act.intent} == _SWAPS and any(item.instead for item in act.said.items)
    if head and (head.intent == act.intent or same_swap) and not (adding and _names_another(head, act)):
        return _amend(progress, head, act)
    task = act.as_task()
    if not act.sure:
        task.rivals = [rival.as_task() for rival in (act, *act.rivals)]
    task.spoken_of = [] if act.said.orders or focus.acted else list(focus.goods)
    if earlier and {earlier.intent, act.intent} <= _ABOUT_GOODS and not _names_another(earlier, act):
        task = _with_another_remedy(earlier, task, act)
        if head and not act.said.names_goods:
            progress.close_head()
    return _open(progress, task, keeps_head or adding)


def _restates(task: Task, act: Act) -> bool:
    """Whether it only asks for what the task will bring about: "cancel it and refund me"."""
    money_back = act.intent == Intent.REFUND_REQUEST and act.detail not in set(Fault)
    return money_back and task.intent in _PAY_BACK_ANYWAY and not _names_another(task, act)


def _is_its_fault(task: Task, act: Act) -> bool:
    """A fault and its remedy in one message are one request: "it's torn. I'd like to send it back"."""
    intents, goods = {task.intent, act.intent}, task.said and task.said[-1].names_goods and act.said.names_goods
    related = (Intent.REFUND_REQUEST in intents and intents <= _REMEDIES) or (task.rivals and intents <= _ABOUT_GOODS)
    return bool(related) and not goods and not _names_another(task, act)


def _names_another(task: Task, act: Act) -> bool:
    known = [number for said in task.said for number in said.orders] + ([task.order] if task.order else [])
    other_order = any(all(number.lstrip("#") not in each for each in known) for number in act.said.orders)
    other_change = task.intent == act.intent == Intent.SUBSCRIPTION and act.said.names_goods
    return (other_order and bool(known)) or other_change


def _with_another_remedy(earlier: Task, task: Task, act: Act) -> Task:
    """The same goods, unless they name others: "could I get a small instead?", "just refund it"."""
    task.order = earlier.order
    if not act.said.names_goods and not (act.intent == Intent.CANCEL_ORDER and act.said.everything):
        task.said, task.settled, task.spoken_of = [*earlier.said, *task.said], earlier.settled, earlier.spoken_of
        task.detail = task.detail or (earlier.fault if task.intent in _REMEDIES else None)
    if task.intent == Intent.REFUND_REQUEST and task.detail is None and earlier.intent == Intent.EXCHANGE_ITEMS:
        task.detail = UNWANTED
    return task


def _carried_over(focus: Focus, act: Act) -> Task | None:
    """The last request again, corrected or for something else: "no, the other one", "and 1002?"."""
    last, said = focus.last_task, act.said
    points = said.orders or said.maybe_orders or said.items or said.records or said.rank or said.when or said.address
    if last is None or focus.question or not (points or said.reason or (said.remedy and focus.refused)):
        return None
    if last.detail in (SECOND_THOUGHTS, STANDING) or last.intent not in PLAYBOOKS:
        return None
    if said.reason in set(Fault) and last.intent not in _REMEDIES:
        return Task(intent=Intent.REFUND_REQUEST, detail=said.reason, said=[said], spoken_of=list(focus.goods))
    task = Task(intent=last.intent, detail=said.reason or last.detail, asked=act.text, confidence=act.confidence)
    if not (said.adds or focus.acted):
        task.said, task.order, task.settled = list(last.said), last.order, last.settled
    task.said.append(said.model_copy(update={"adds": False}))
    if said.remedy and task.intent == Intent.EXCHANGE_ITEMS:
        task.intent = Intent.REFUND_REQUEST if task.fault else Intent.RETURN_ITEMS
    return task


def _open(progress: OpenRequests, task: Task, keeps_head: bool) -> None:
    """A write takes the place of the one being talked about, unless it is added to it. A lookup goes first."""
    head, writes = progress.head, changes_something(task.intent)
    if head and writes and not keeps_head:
        progress.close_head()
        progress.set_aside = True
    opened = sum(any(task is other for other in progress.touched) for task in progress.tasks)
    progress.tasks.insert(len(progress.tasks) if writes and progress.head else opened, task)
    progress.touched.append(task)


def _amend(progress: OpenRequests, task: Task, act: Act) -> None:
    said = _as_an_answer(act.said, task.question)
    one_at_a_time = task.intent not in _ABOUT_GOODS and task.question is None and not said.address
    if said.adds and (one_at_a_time or _names_another(task, act) or said.rank == "other"):
        return _open(progress, Task(intent=task.intent, detail=task.detail, said=[said]), keeps_head=True)
    says_what = said.model_dump(exclude={"adds", "reason"}, exclude_defaults=True) or act.detail
    at_the_proposal = act.kind is ActKind.AMEND and task is progress.head and task.question is None
    if at_the_proposal and not says_what and said.reason in (None, task.detail):
        said.review = True  # something in the proposal is wrong, and it is not clear what
    wishes = [item.instead for item in said.items if item.instead]
    if wishes and task.intent in (Intent.RETURN_ITEMS, Intent.REFUND_REQUEST):
        task.intent = Intent.EXCHANGE_ITEMS
    elif said.remedy and task.intent == Intent.EXCHANGE_ITEMS:
        task.intent = Intent.REFUND_REQUEST if (said.reason or task.detail) in set(Fault) else Intent.RETURN_ITEMS
    if said.change:
        task.detail = said.change
    elif task.intent in _REMEDIES:
        task.detail = said.reason or task.detail
    elif act.intent == task.intent or (task.intent == Intent.EDIT_ORDER and act.kind is ActKind.AMEND):
        task.detail = act.detail or task.detail
    task.said.append(said)
    task.rivals = [] if act.kind is ActKind.OPEN and act.sure else task.rivals
    if len(task.said) > _MOST_STATEMENTS:  # the first holds the request, and the last its corrections
        del task.said[1]
        task.settled = max(task.settled - 1, 0)
    return progress.touched.append(task) if all(task is not other for other in progress.touched) else None


def _takes_all(said: Statement, options: int) -> bool:
    counted = [(item.words, item.count) for item in said.items] == [("", options)]  # "both"
    return options > 1 and (said.everything or counted)


def _as_an_answer(said: Statement, question: Question | None) -> Statement:
    """With "the second one" and "both" as the options that they pick."""
    if question is None:
        return said.model_copy()
    options = list(question.options.values())
    if said.place and -1 <= said.place <= len(options) and options:
        said = options[said.place - 1 if said.place > 0 else -1]
    elif _takes_all(said, len(options)) and {"order", "subscription", "charge"} & set(question.inputs):
        orders, records = ([each for option in options for each in getattr(option, n)] for n in ("orders", "records"))
        said = Statement(orders=orders, records=records)
    if "items" in question.inputs and [(item.role, item.sure) for item in said.items] == [("via", False)]:
        said = said.model_copy(update={"items": [said.items[0].model_copy(update={"role": "act", "sure": True})]})
    return said.model_copy(update={"answering": question.inputs, "about": question.about})
