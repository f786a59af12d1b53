"""Decides what a message wants: an answer, a request to work on, or a person."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from agents import cues, tasks
from agents.afterwards import afterthought
from agents.agenda import Agenda, Query
from agents.answers import ON_POINT, how_it_is_done
from agents.context import in_context
from agents.details.mentions import references
from agents.details.naming import goods_in
from agents.details.orders import pick_orders
from agents.findings import Finding, hand_over, tell
from agents.lookups import tool_for
from agents.playbooks.book import PLAYBOOKS, changes_something, playbook_of
from agents.playbooks.engine import not_offered, offers
from agents.reading import read
from agents.smalltalk import smalltalk
from agents.surroundings import in_the_light_of
from agents.turn import Message, Turn
from agents.understanding.assent import assent, qualifies
from agents.understanding.reading import Reading, Stance, Wish
from config.intents import Intent
from memory.conversation import Task, Words

_FOLLOW_UP_WORDS = 9
_NOT_ABOUT_AN_ORDER = (Intent.OFF_TOPIC, Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION)
_ASKING_AFTER = (Intent.TRACK_ORDER, Intent.POLICY_QUESTION)


async def supervise(turn: Turn, message: Message) -> Agenda:
    agenda = Agenda()
    if text := in_context(turn, message, agenda):
        reading = await read(turn, text, agenda)
        if reading.alarm:
            tasks.note(turn, Intent.HUMAN)
            turn.intents += [wish.intent for wish in reading.wishes if wish.sure and wish.intent in PLAYBOOKS]
            agenda.findings.append(hand_over(reading.alarm))
        else:
            wishes = _give_up(turn, agenda, agenda.given_up, reading) if agenda.given_up else _joined(reading.wishes)
            earlier = list(turn.conversation.tasks)
            for wish in wishes:
                await _place(turn, agenda, wish, reading, earlier)
            tasks.lapse_if_ignored(turn, earlier)
    if any(finding.referral and finding.referral.whole for finding in agenda.findings):
        agenda.silent, agenda.queries, agenda.free_request = True, [], None
    return agenda


def _give_up(turn: Turn, agenda: Agenda, task: Task, reading: Reading) -> list[Wish]:
    """Drops the task, and gives whatever the message asks for in its place."""
    tasks.drop(turn, task)
    asked = [wish for wish in reading.wishes if wish.sure and wish.stance is Stance.ASKING]
    named = cues.requests_named(reading.body)
    instead = {Intent.HUMAN, *(named if cues.ONLY.search(reading.body) else named - {task.intent})}
    wishes = [wish for wish in asked if wish.intent in instead or cues.is_question(wish.text)]
    if not wishes:
        tasks.note(turn, task.intent)
    agenda.findings.append(tell("declined"))
    return wishes


def _joined(wishes: Sequence[Wish]) -> list[Wish]:
    """Clauses that ask nothing by themselves go back to the request beside them."""
    joined: list[Wish] = []
    for wish in wishes:
        if joined and _is_request(joined[-1]) and _only_adds_to(joined[-1], wish):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {wish.text}")
        elif joined and _is_request(wish) and _only_adds_to(wish, joined[-1]):
            joined[-1] = replace(wish, text=f"{joined[-1].text} {wish.text}")
        else:
            joined.append(wish)
    return joined


def _is_request(wish: Wish) -> bool:
    return wish.sure and wish.intent in PLAYBOOKS and wish.stance is Stance.ASKING


def _only_adds_to(request: Wish, clause: Wish) -> bool:
    vague = not clause.sure or clause.intent in (Intent.PRODUCT_QUESTION, Intent.OFF_TOPIC)
    about_payments = "list_orders" not in PLAYBOOKS[request.intent].reads or request.intent == Intent.REFUND_STATUS
    points_back = cues.POINTS_BACK.search(clause.text) or cues.ASKS_FOR_NEWS.search(clause.text)
    asks_after_it = about_payments and points_back and (vague or clause.intent in _ASKING_AFTER)
    return bool(asks_after_it and not cues.names_an_order(clause.text)) or (vague and not cues.is_question(clause.text))


async def _place(turn: Turn, agenda: Agenda, wish: Wish, reading: Reading, earlier: list[Task]) -> None:
    task = tasks.current(turn)
    task = task if any(task is old for old in earlier) else None
    wish = in_the_light_of(turn, task, wish)
    if agenda.free_request and agenda.free_request.skill:
        return tasks.note(turn, wish.intent if wish.sure else Intent.POLICY_QUESTION, wish.confidence)
    query = Query(wish, reading.encoded if wish.text == reading.body else None)
    if task and tasks.change_remedy(turn, task, wish):
        return tasks.amend(turn, task, wish.text)
    if task and _continues(task, wish):
        return tasks.amend(turn, task, wish.text, await _detail(turn, task, wish))
    if task is None and (again := afterthought(turn, wish) or _follow_up(turn, wish)):
        tasks.open_task(turn, again, earlier)
    elif told := await _rules_asked_for(turn, query):
        tasks.note(turn, wish.intent, wish.confidence)
        agenda.findings.append(told)
    elif wish.sure and (wish.intent in PLAYBOOKS or tool_for(turn.tenant, wish.intent)):
        _request(turn, agenda, wish, earlier)
    elif wish.sure and wish.intent in (Intent.HUMAN, Intent.SMALLTALK):
        tasks.note(turn, wish.intent, wish.confidence)
        wanted = wish.intent == Intent.HUMAN and wish.stance is not Stance.NEGATED
        agenda.findings.append(hand_over("asked") if wanted else smalltalk(turn, wish))
    else:
        agenda.queries.append(query)
    return None


async def _rules_asked_for(turn: Turn, query: Query) -> Finding | None:
    """It reads as a request, but the documents may answer it without asking who they are or proposing anything."""
    wish = query.wish
    if not _is_request(wish) or references(turn.text) or not offers(turn.tenant, wish.intent):
        return None
    if not turn.conversation.identity.email and cues.asks_in_general(wish.text):
        return await asyncio.to_thread(how_it_is_done, turn, query)
    return await asyncio.to_thread(how_it_is_done, turn, query, ON_POINT) if cues.asks_about_terms(wish.text) else None


def _continues(task: Task, wish: Wish) -> bool:
    asked = set(task.question.inputs) if task.question else set()
    if wish.sure and wish.intent in (Intent.HUMAN, Intent.SMALLTALK):
        holds_more = cues.CORRECTS.search(wish.text) or any(map(str.isdigit, wish.text))
        return wish.intent == Intent.SMALLTALK and bool(holds_more)
    if wish.sure and wish.intent in PLAYBOOKS:
        if wish.stance is Stance.NEGATED:
            return wish.intent == task.intent and _keeps_part(wish.text)
        return wish.stance is not Stance.HYPOTHETICAL and tasks.continues(task, wish)
    if "variant" in asked and wish.intent == Intent.PRODUCT_QUESTION:
        return True
    about_the_rules = wish.sure and wish.intent == Intent.POLICY_QUESTION
    asks_for_a_change = task.question is None and not about_the_rules and cues.CORRECTS.search(wish.text) is not None
    return asks_for_a_change or not cues.is_question(wish.text) or (not wish.sure and cues.word_count(wish.text) < 4)


def _keeps_part(text: str) -> bool:
    """ "Don't return the apron, just the mug" corrects a request, and does not drop it."""
    _, _, rest = text.partition(",")
    return qualifies(rest) and bool(cues.PART_OF.search(rest) or references(rest)) and "keep" not in rest


async def _detail(turn: Turn, task: Task, wish: Wish) -> str | None:
    if wish.intent == task.intent and wish.detail and (wish.sure or cues.CORRECTS.search(wish.text)):
        return wish.detail
    reason_is_open = task.detail is None or cues.CORRECTS.search(wish.text)
    if task.intent == Intent.REFUND_REQUEST and reason_is_open:
        return await asyncio.to_thread(turn.desk.reader.fault, wish.text)
    return None


def _follow_up(turn: Turn, wish: Wish) -> Task | None:
    """Words that name an order or a thing, and no clear request: "and 1002?", "no, the other one"."""
    text, last = wish.text, turn.conversation.focus.last_task
    vague = not wish.sure or wish.intent in (Intent.OFF_TOPIC, Intent.PRODUCT_QUESTION)
    if (
        last
        and cues.ONE_MORE.search(text)
        and _carries_over(turn, last, text, vague or wish.intent == Intent.SMALLTALK)
    ):
        return Task(intent=last.intent, words=[Words(text=text)], detail=last.detail)
    if not vague:
        return None
    numbered = any(found.certain for found in references(text))
    look_up = Task(intent=Intent.TRACK_ORDER, words=[Words(text=text)], confidence=wish.confidence)
    if cues.word_count(text) > _FOLLOW_UP_WORDS:
        another_subject = wish.intent in _NOT_ABOUT_AN_ORDER and Intent.TRACK_ORDER not in wish.alternatives
        return look_up if numbered and not (wish.sure or another_subject or cues.requests_named(text)) else None
    other = cues.OTHER.search(text) is not None or (not wish.sure and _describes_an_order(turn, text))
    if last and "list_orders" in playbook_of(last.intent).reads and (numbered or other):
        if cues.CORRECTS.search(text) and not cues.ADDS.search(text) and not cues.is_question(text):
            return last.model_copy(update={"words": [*last.words, Words(text=text)], "question": None, "repeats": 0})
        if not changes_something(last.intent) or cues.ADDS.search(text):
            return Task(intent=last.intent, words=[Words(text=text)], detail=last.detail)
    asks_for_more = wish.intent in cues.requests_named(text) or (wish.sure and wish.intent == Intent.PRODUCT_QUESTION)
    return look_up if numbered and not asks_for_more else None


def _carries_over(turn: Turn, last: Task, text: str, vague: bool) -> bool:
    """Whether the request was the last thing spoken of, and could apply to what the text names."""
    before = next((said for role, said in reversed(turn.conversation.recent) if role == "shopper"), "")
    if not (assent(before) or any(words.text[:40] in before for words in last.words[-1:])):
        return False
    if cues.requests_named(text) or (changes_something(last.intent) and cues.is_question(text)):
        return False
    if last.intent == Intent.SUBSCRIPTION:
        return bool(cues.ADDS.search(text)) and not cues.names_an_order(text)
    return vague and "list_orders" in playbook_of(last.intent).reads and bool(goods_in(text, turn.desk.products))


def _describes_an_order(turn: Turn, text: str) -> bool:
    return bool(cues.ORDER.search(text)) or pick_orders(text, [], turn.now).several


def _request(turn: Turn, agenda: Agenda, wish: Wish, earlier: list[Task]) -> None:
    if wish.stance is not Stance.ASKING and changes_something(wish.intent):
        return _not_asking(turn, agenda, wish, earlier)
    opened = [task for task in turn.conversation.tasks if all(task is not old for old in earlier)]
    if host := next((task for task in opened if tasks.is_part_of(task, wish)), None):
        return host.words.append(Words(text=wish.text))
    if agenda.confirmed and tasks.is_part_of(agenda.confirmed[1], wish):
        return None
    task = tasks.task_for(turn, wish)
    if not offers(turn.tenant, wish.intent):
        tasks.note(turn, wish.intent, wish.confidence)
        return agenda.findings.append(not_offered(task))
    had_proposal = turn.conversation.proposal is not None
    if tasks.open_task(turn, task, earlier) and had_proposal:
        agenda.findings.append(tell("set_aside"))
    return None


def _not_asking(turn: Turn, agenda: Agenda, wish: Wish, earlier: list[Task]) -> None:
    """Negations, hypotheticals and past events propose nothing."""
    if named := [found.text for found in references(wish.text) if found.certain]:
        turn.conversation.focus.orders = named
    if wish.stance is Stance.HYPOTHETICAL:
        agenda.queries.append(Query(wish))
    elif wish.stance is Stance.PAST:
        about_plan = wish.intent == Intent.SUBSCRIPTION
        status = replace(wish, intent=wish.intent if about_plan else Intent.REFUND_STATUS, detail="status")
        _request(turn, agenda, replace(status, stance=Stance.ASKING), earlier)
    else:
        tasks.note(turn, Intent.SMALLTALK, wish.confidence)
        for task in earlier:
            if task.intent == wish.intent or task is earlier[0]:
                tasks.drop(turn, task)
        agenda.findings.append(tell("declined"))
