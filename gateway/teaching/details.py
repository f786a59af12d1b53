"""Keeps a shopper's details out of words that are to become a lesson. All of it is blocking."""

import re
from collections.abc import Iterator

from agents.desk import Desk
from agents.interpretation.formats.identifiers import numbers_in
from gateway.teaching import names
from gateway.teaching.shopper import Shopper, digits_of, holds
from memory.teaching.lessons import Lesson, wording_of
from rag.search.words import content_words
from security.contacts import contact_spans
from security.sensitive import sensitive_spans
from security.spans import HiddenSpan, is_reference, replace

LEFT_OUT = re.compile(r"\[(?:name|email|phone|address|code|number|card number)\]")

_MAY_DECIDE = re.compile(r"\[(?:address|code|number)\]")
_LONG_NUMBER = 5  # digits; fewer are a year or a model, unless they are known to be an order's


def without_details(text: str, shopper: Shopper, desk: Desk) -> str:
    """Each becomes the name of its kind. What the brand itself publishes, such as its address, stays."""
    text = names.SIGN_OFF.sub("", names.SALUTATION.sub("", text)).strip() or text
    spans = [*sensitive_spans(text), *_numbers(text), *shopper.orders_in(text), *contact_spans(text)]
    spans += [*names.introduced(text), *shopper.names_in(text)]
    if not spans:
        return text
    public = _published(desk)
    private = (span for span in spans if not holds(public, text[span.start : span.end]))
    return replace(text, private, lambda span: f"[{span.kind}]")


def personal_in(answer: str, shopper: Shopper, desk: Desk) -> str | None:
    """Whoever it greets, or a detail of this shopper's. Any other address or number is staff's to teach."""
    public, greeted = _published(desk), names.SALUTATION.match(answer)
    if greeted and content_words(greeted[1]) and not holds(desk.tenant.brand.name, greeted[1]):
        return greeted[1]
    return next(shopper.details_in(answer, public), None)


def particular_in(question: str, desk: Desk) -> str | None:
    """A number or address that the answer may depend on. Lessons tell products apart, but not two of these."""
    if blank := _MAY_DECIDE.search(question):
        return blank[0]
    titles = "\n".join(product.title for product in desk.products)
    numbers = (question[span.start : span.end] for span in _numbers(question))
    return next((number for number in numbers if not holds(titles, number)), None)


def lessons_about(shopper: Shopper, desk: Desk) -> list[str]:
    """The ids of those that were taught on one of their messages, or that hold a detail of theirs."""
    public, said = _published(desk), set(map(wording_of, shopper.said))

    def is_about(lesson: Lesson) -> bool:
        text = f"{lesson.question}\n{lesson.answer or ''}"
        return not said.isdisjoint(lesson.corrected) or any(shopper.details_in(text, public))

    return [lesson.id for lesson in desk.lessons.lesson_index.lessons if is_about(lesson)]


def _published(desk: Desk) -> str:
    brand, policy = desk.tenant.brand, desk.tenant.policy
    own = [brand.name, brand.support_email, policy.return_instructions, *(product.title for product in desk.products)]
    return "\n".join(filter(None, [*own, *(passage.text for passage in desk.knowledge.passages())]))


def _numbers(text: str) -> Iterator[HiddenSpan]:
    for match in numbers_in(text):
        digits = digits_of(match[0])
        marked = match[0].startswith("#") or (len(digits) > 3 and match[0][0].isalpha())
        if digits and (marked or len(digits) >= _LONG_NUMBER or _follows_order(text, match)):
            yield HiddenSpan(*match.span(), "number")


def _follows_order(text: str, match: re.Match[str]) -> bool:
    return len(match[0]) > 3 and is_reference(text, match.start())
