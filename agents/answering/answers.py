"""Gives each part of a question one of three outcomes: a cited answer, sections to choose from, or none."""

from dataclasses import dataclass, replace

from agents.answering import findings
from agents.answering.search import PRODUCT, TOPIC, Context, SearchResults, passage_of, search, weigh_topic
from agents.answering.smalltalk import menu
from agents.findings import Button, Finding, hand_over, tell
from agents.interpretation.acts import SECTION, Act, ActKind, Cited
from agents.playbooks.engine import button_for, not_offered, offers
from agents.playbooks.form import STANDING
from agents.playbooks.registry import is_a_request
from agents.replies.texts import codes
from agents.replies.voice import Phrase
from agents.replies.wording import windows
from agents.reply import Citation
from agents.turn import Turn
from config.intents import Intent
from llm.languages import ENGLISH, language_of
from memory.chats.requests import Task
from rag.answers.answering import CERTAIN, SURE, answer_from, whole
from rag.selector.labels import leaning

MISSES_BEFORE_A_PERSON = 2
LESSONS = "lessons"
"""The source that a taught answer cites."""
QUESTIONS = (Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION)
_TOOLS = {Intent.POLICY_QUESTION: "search_knowledge", Intent.PRODUCT_QUESTION: "search_products"}
_LONGEST_EARLIER = 200
_PERHAPS_A_QUESTION = 0.25  # the chance of an answer from which a stray message is offered sections

# What "that" stands for after a request. The shopper's own words would not do: their story drowns the question.
_SUBJECTS: dict[str, str] = {
    Intent.TRACK_ORDER: "my parcel",
    Intent.MISSING_DELIVERY: "my parcel",
    Intent.CHANGE_ADDRESS: "my parcel",
    Intent.EDIT_ORDER: "my parcel",
    Intent.CANCEL_ORDER: "my refund",
    Intent.REFUND_REQUEST: "my refund",
    Intent.REFUND_STATUS: "my refund",
    Intent.DUPLICATE_CHARGE: "my refund",
    Intent.PRICE_ADJUSTMENT: "my refund",
    Intent.RETURN_ITEMS: "my refund for a return",
    Intent.EXCHANGE_ITEMS: "my exchange",
    Intent.RECALL: "",
}


@dataclass
class Answered:
    intent: str
    finding: Finding
    tool: str | None = None
    reusable: bool = False
    """It depends on no shopper and no earlier turn."""


def context_of(turn: Turn) -> Context:
    focus = turn.conversation.focus
    documents, products = (offers(turn.tenant, intent, tool) for intent, tool in _TOOLS.items())
    shown = turn.desk.catalogue.of(focus.products)
    earlier, request = (each[-_LONGEST_EARLIER:] for each in (focus.question or "", _request_in_focus(turn)))
    return Context(earlier, shown, documents, products, turn.language, request)


def _request_in_focus(turn: Turn) -> str:
    """The open request, or else the last one."""
    last = turn.conversation.focus.last_task
    subject = _SUBJECTS.get(last.intent, f"my {last.intent.replace('_', ' ')}") if last else ""
    opened = (task.asked for task in turn.conversation.tasks if task.asked != turn.text and task.detail != STANDING)
    return next(opened, subject)


def look_for(turn: Turn, text: str) -> list[SearchResults]:
    """Blocking. A search for each part of the text, made once a turn. A later part may lean on the one before."""
    if text not in turn.searches:
        context, searches = context_of(turn), turn.searches.setdefault(text, [])
        question = context.read(text)
        for part in question.parts:
            found = search(turn.desk, context.read(part) if question.cuts else question, context)
            searches.append(found)
            context = replace(context, earlier=part, shown=found.subjects or context.shown)
    return turn.searches[text]


def answer(turn: Turn, act: Act) -> list[Answered]:
    """Blocking."""
    if act.detail and act.intent == SECTION:
        return [_section(turn, act.detail)]
    if act.lesson and act.lesson.answer:
        return [_taught(turn, act, act.lesson.answer)]
    if act.sure and act.kind is ActKind.ASK and not offers(turn.tenant, act.intent):
        return [Answered(act.intent, not_offered(Task(intent=act.intent)))]
    if is_a_request(turn.tenant, act.intent):
        return [_perhaps_a_request(turn, act)]
    searches = look_for(turn, act.text)
    if topic := _from_topic(turn, act, searches):
        return [topic]
    asks = act.intent in (*QUESTIONS, *turn.tenant.topics)
    if act.cited:
        told = [_as_cited(turn, act.cited, searches[0])]
    else:
        told = [_from(turn, found, SURE if asks else CERTAIN) for found in searches]
    if not any(told):
        likeliest = max(searches, key=lambda found: found.chance)
        answers = [
            _nothing(turn, act, likeliest if asks or likeliest.chance >= _PERHAPS_A_QUESTION else None, act.text)
        ]
    else:
        answers = [
            each or _nothing(turn, act, found, found.question.text)
            for each, found in zip(told, searches, strict=False)
            if each or asks
        ]
    last = answers[-1]
    if act.intent in turn.tenant.topics or (act.lesson and asks):
        last.intent = act.intent
    if (
        last.finding.gap
        or (not act.sure and act.intent in QUESTIONS)
        or any(each.intent in turn.tenant.procedures for each in act.rivals)
    ):
        last.finding.buttons += _requests_like(turn, act)[:2]
    return answers


def how_it_is_done(turn: Turn, act: Act, least: float = SURE) -> Finding | None:
    """What the documents or the settings say about a request, with a button that starts it. Blocking."""
    first = look_for(turn, act.text)[0]
    found = _as_cited(turn, act.cited, first) if act.cited else _from_documents(turn, first, least)
    found = found or _from_settings(turn, act.intent)
    return replace(found.finding, buttons=_requests_like(turn, act)[:1], answers=act.text) if found else None


def preface(turn: Turn, text: str) -> list[Finding]:
    """What the sources say of a question that also opened a request, or the sections that may. Blocking."""
    if context_of(turn).read(text).kind in ("request", "find"):
        return []
    searches = look_for(turn, text)
    told = [replace(each.finding, answers=text) for found in searches if (each := _from(turn, found, CERTAIN))]
    return told or [Finding(buttons=findings.sections(searches[0]))]


def _from_topic(turn: Turn, act: Act, searches: list[SearchResults]) -> Answered | None:
    """A topic takes a message that only resembles its examples unless some other source surely answers it."""
    topic = turn.tenant.topics.get(act.intent) if act.sure else None
    if not (topic and topic.answer):
        return None
    found, is_an_example = searches[0], act.text.casefold() in map(str.casefold, topic.examples)
    elsewhere = (found.product and found.product.answered) or (
        found.chance >= CERTAIN and not found.choices[0].key.startswith(TOPIC)
    )
    language = context_of(turn).language_of(act.text)
    is_glossed = turn.reader == "local" and language != ENGLISH
    doubted = (elsewhere or is_glossed or _seeks_goods(turn, found)) and not is_an_example
    if doubted and all(each.chance < 0.5 for each in weigh_topic(turn.desk, act.text, language, act.intent)):
        return None
    return Answered(act.intent, findings.of_topic(turn.tenant, act.intent, act.confidence), reusable=True)


def _seeks_goods(turn: Turn, found: SearchResults) -> bool:
    return found.question.kind == "find" and bool(turn.desk.catalogue.listings)


def _from(turn: Turn, found: SearchResults, least: float) -> Answered | None:
    if found.question.kind == "returnable" and (verdict := findings.if_final_sale(turn.tenant, found.subjects)):
        return _about_products(turn, found, verdict)
    if found.product and found.product.answered:
        return _about_products(turn, found, findings.of_products(found.product))
    is_afterwards = found.of_request and not turn.conversation.tasks  # any passage on that subject looks likely
    told = _from_documents(turn, found, CERTAIN if is_afterwards or _seeks_goods(turn, found) else least)
    if told is None and found.question.kind == "returnable" and found.subjects:
        rule = findings.return_rule(turn.tenant, found.subjects)
        return _about_products(turn, found, rule) if rule else None
    return told


def _from_documents(turn: Turn, found: SearchResults, least: float) -> Answered | None:
    if found.chance < least or not (quoted := answer_from(found.choices)):
        return None
    _remember(turn, found)
    if (key := found.choices[0].key).startswith(TOPIC):
        name = key.removeprefix(TOPIC)
        return Answered(name, findings.of_topic(turn.tenant, name, found.chance), reusable=not found.leans_on)
    reusable = not (found.leans_on or found.subjects)
    return Answered(Intent.POLICY_QUESTION, findings.of_answer(quoted), "search_knowledge", reusable)


def _about_products(turn: Turn, found: SearchResults, finding: Finding) -> Answered:
    _remember(turn, found)
    return Answered(Intent.PRODUCT_QUESTION, finding, "search_products")


def _remember(turn: Turn, found: SearchResults) -> None:
    focus, text = turn.conversation.focus, found.question.text
    follows = found.leans_on and found.question.is_("follows")
    if not found.of_request:  # otherwise the talk is still about the request
        focus.question = (leaning(found.leans_on.partition(" // ")[0], text) if follows else text)[-_LONGEST_EARLIER:]
    products = found.product.products if found.product else [listing.product for listing in found.subjects]
    focus.products = [product.id for product in products] or focus.products


def _as_cited(turn: Turn, cited: Cited, found: SearchResults) -> Answered | None:
    """Code says again what the chat model cites, so that there is a reply if the guard stops the model's wording."""
    listed = {each.key.removeprefix(PRODUCT): each for each in cited.choices if each.key.startswith(PRODUCT)}
    written = [each for each in cited.choices if not each.key.startswith(PRODUCT)]
    if found.question.kind == "returnable" and (told := _from(turn, replace(found, choices=written), SURE)):
        return told
    if found.product and findings.is_exact(found.product, listed):
        return _about_products(turn, found, findings.of_products(found.product))
    told = _from_documents(turn, replace(found, choices=written, product=None), SURE)
    if listed and (product := findings.as_listed(turn.desk.catalogue, listed)):
        about = _about_products(turn, replace(found, product=product), findings.of_products(product))
        about.finding.say += told.finding.say if told else []
        about.finding.citations += told.finding.citations if told else []
        told = about
    if told and told.intent in QUESTIONS:
        told.finding.rewordable, told.finding.worded = False, cited.wording
    return told


def _taught(turn: Turn, act: Act, text: str) -> Answered:
    """The lesson's question may be another shopper's words, so the citation leaves it out."""
    turn.conversation.focus.question = act.text[-_LONGEST_EARLIER:]
    cited = Citation(source=LESSONS, section=turn.voice()("lesson_source"), snippet=text, score=act.confidence)
    return Answered(
        act.intent, Finding([text], citations=[cited], buttons=_requests_like(turn, act)[:1]), reusable=True
    )


def _section(turn: Turn, key: str) -> Answered:
    if (passage := passage_of(turn.desk, key)) is None:
        return Answered(Intent.POLICY_QUESTION, Finding([Phrase("no_answer")], offer_person=True))
    if key.startswith(PRODUCT) and (listing := turn.desk.catalogue.listings.get(key.removeprefix(PRODUCT))):
        return Answered(Intent.PRODUCT_QUESTION, findings.of_listing(turn.desk.catalogue, listing), "search_products")
    finding = replace(findings.of_answer(whole(passage)), rewordable=False)
    return Answered(Intent.POLICY_QUESTION, finding, "search_knowledge")


def _perhaps_a_request(turn: Turn, act: Act) -> Answered:
    found = look_for(turn, act.text)[0]
    told = None if found.question.kind == "request" else _from(turn, found, SURE)
    told = told or Answered(Intent.UNCLEAR, Finding([Phrase("ask_request")]))
    told.finding.buttons, told.reusable = [*_requests_like(turn, act), *menu(turn)[-1:]], False
    if told.intent == Intent.UNCLEAR and found.question.kind != "request":
        told.finding.buttons[-1:-1] = findings.sections(found)[:2]
    return told


def _from_settings(turn: Turn, intent: str | None) -> Answered | None:
    """The rule that Deskhand would apply to this kind of request."""
    rules = windows(turn.tenant.policy) | {"exceptions": bool(turn.tenant.policy.exceptions)}
    if intent in (Intent.CANCEL_ORDER, Intent.EDIT_ORDER) and rules["cancel_window"]:
        return Answered(Intent.POLICY_QUESTION, tell("rule_cancel", **rules))
    if intent in (Intent.RETURN_ITEMS, Intent.EXCHANGE_ITEMS) and rules["return_window"]:
        return Answered(Intent.POLICY_QUESTION, tell("rule_return", **rules))
    return None


def _nothing(turn: Turn, act: Act, found: SearchResults | None, text: str) -> Answered:
    conversation = turn.conversation
    if found:
        _remember(turn, found)
        about_goods = act.intent == Intent.PRODUCT_QUESTION or found.product
        intent = Intent.PRODUCT_QUESTION if about_goods else Intent.POLICY_QUESTION
        return Answered(
            intent, findings.unanswered(found, text, with_sections=not conversation.proposal), _TOOLS[intent]
        )
    is_unread = turn.reader == "local" and language_of(act.text, turn.language) not in (None, *codes())
    if act.intent == Intent.OFF_TOPIC and act.sure and not is_unread:
        return Answered(Intent.OFF_TOPIC, Finding([Phrase("off_topic")], buttons=menu(turn)))
    if "@" in act.text or act.said.names_goods:  # a detail that comes ahead of its request
        buttons = _requests_like(turn, act) or menu(turn)
        return Answered(Intent.UNCLEAR, Finding([Phrase("tell_me_more")], buttons=buttons))
    conversation.misses += 1
    if conversation.misses >= MISSES_BEFORE_A_PERSON:
        return Answered(Intent.UNCLEAR, hand_over("misunderstood"))
    guesses = _requests_like(turn, act)
    buttons = [*guesses, *menu(turn)[-1:]] if guesses else menu(turn)
    return Answered(Intent.UNCLEAR, Finding([Phrase("unclear")], buttons=buttons))


def _requests_like(turn: Turn, act: Act) -> list[Button]:
    likely = (
        each
        for each in (act, *act.rivals)
        if is_a_request(turn.tenant, each.intent) and offers(turn.tenant, each.intent)
    )
    return [button_for(each.as_task()) for each in likely][:3]
