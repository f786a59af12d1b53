"""Turns the chat model's form into an interpretation, keeping only what the shopper's words and records bear out."""

from collections.abc import Callable
from dataclasses import dataclass

from agents.answering.sources import Sources
from agents.assist.grounding import invents
from agents.interpretation.acts import Act, ActKind, Interpretation
from agents.interpretation.form import DETAILS, REASONS, ActForm, ItemForm, ReadingForm
from agents.interpretation.formats.identifiers import numbers_in
from agents.interpretation.local import reader
from agents.interpretation.local.statements import sum_in
from agents.interpretation.view import View
from agents.interpretation.word_lists import words_of
from config.intents import Intent
from memory.chats.requests import Instead, Mention, Statement
from tools.commerce import number_key

CONFIDENCE = 0.9  # a model's own estimate says little, so every reading that checks out gets the same
_MOST_ACTS, _MOST_ITEMS, _MOST_UNITS = 4, 20, 999
_KINDS: dict[str, ActKind] = {Intent.HUMAN: ActKind.PERSON, Intent.SMALLTALK: ActKind.CHAT}
_QUESTIONS = (Intent.POLICY_QUESTION, Intent.PRODUCT_QUESTION, Intent.OFF_TOPIC, Intent.UNCLEAR)


@dataclass(frozen=True)
class Checks:
    """Blocking. `said` is all that the shopper has written lately, and `reveal` undoes the prompt's masking."""

    message: str
    said: str
    view: View
    reveal: Callable[[str], str]
    locale: str
    sources: Sources | None = None

    def interpretation(self, form: ReadingForm) -> Interpretation | None:
        """None if an act has no support at all. A detail without support is dropped, and so gets asked for."""
        language = form.language.lower()[:2]
        if not (language.isascii() and language.isalpha()) or len(form.acts) > _MOST_ACTS:
            return None
        if not all(self._is_quoted(act.words, self.message) for act in form.acts) or not (form.acts or form.skill):
            return None
        acts = tuple(self._act(act, len(form.acts) == 1, language) for act in form.acts)
        return Interpretation(acts, form.alarm, language, form.skill)

    def _is_quoted(self, words: str, source: str) -> bool:
        return set(filter(str.isalnum, words_of(self.reveal(words)))) <= set(words_of(source))

    def _act(self, form: ActForm, alone: bool, language: str) -> Act:
        kind = ActKind.AMEND if form.kind == "cannot" else ActKind(form.kind)
        if kind in (ActKind.OPEN, ActKind.ASK):
            is_request = form.intent in set(Intent) and form.intent not in _QUESTIONS
            kind = _KINDS.get(form.intent, ActKind.OPEN if is_request else ActKind.ASK)
        text = self.message if alone else self.reveal(form.words) or self.message
        question = self.reveal(form.question or "")
        if kind is ActKind.ASK and question and not invents(question, self.said):
            text = question
        allowed = (*REASONS, *DETAILS[Intent.EDIT_ORDER]) if kind is ActKind.AMEND else DETAILS.get(form.intent, ())
        detail = form.detail if form.detail in allowed else None
        said = self._statement(form, language)
        said.reason = detail if detail in REASONS else None
        detail = None if kind is ActKind.AMEND and said.reason else detail
        cited = None
        if self.sources and form.sentences is not None:
            cited = self.sources.cited(form.sentences, form.answer and self.reveal(form.answer))
        return Act(kind, form.intent, detail, said, text, CONFIDENCE, general=form.general, cited=cited)

    def _statement(self, form: ActForm, language: str) -> Statement:
        view, items = self.view, form.items[:_MOST_ITEMS]
        said = Statement(everything=form.everything, adds=form.adds, facts=form.facts, place=form.place)
        said.cannot, said.address_like = form.kind == "cannot", self._order(form.address_like or "")
        said.remedy, said.used, said.gift = form.remedy, form.used, form.gift
        said.until = form.until if form.until and self._is_quoted(form.until, self.said) else ""
        said.items = [self._mention(item) for item in items if item.handle not in view.plans]
        said.records = [
            view.plans[item.handle].id for item in items if item.handle in view.plans and item.role == "act"
        ]
        holders = [
            view.lines[item.handle][0].number for item in items if item.handle in view.lines and item.role != "keep"
        ]
        said.orders = list(dict.fromkeys([*filter(None, map(self._order, form.orders)), *holders]))
        if form.amount and self._is_quoted(form.amount, self.message):
            said.amount, said.share = sum_in(form.amount, language, self.locale)
        if form.address and self._is_quoted(form.address, self.said):
            # The model sees an address only as a placeholder, so the local reader takes it apart.
            heard = reader.read(self.reveal(form.address), ("address", "address"), self.locale)
            said.address = {part: value for act in heard.acts for part, value in act.said.address.items()}
        return said

    def _order(self, named: str) -> str | None:
        """A handle's order, or a number that the shopper wrote."""
        known = self.view.orders.get(named) or next((o for o in self.view.orders.values() if o.number == named), None)
        written = (match[0] for match in numbers_in(self.said) if number_key(match[0]) == number_key(named))
        return known.number if known else next(written, None)

    def _mention(self, form: ItemForm) -> Mention:
        _, line = self.view.lines.get(form.handle or "", (None, None))
        count, left, total = (
            n if n is None or 0 <= n <= _MOST_UNITS else None for n in (form.count, form.left, form.total)
        )
        wishes = form.instead is not None or form.sizes_up or form.same
        return Mention(
            role=form.role,
            words=self.reveal(form.words) if form.handle is None or line else "",
            line=line and line.id,
            variant=line and line.variant_id,
            count=count if line is None or (count or 0) <= line.quantity or form.role == "add" else None,
            every=form.every,
            left=left,
            total=total,
            instead=Instead(words=form.instead or [], sizes_up=form.sizes_up, same=form.same) if wishes else None,
            sure=self._is_quoted(form.words, self.said) and (line is not None or form.handle is None),
        )
