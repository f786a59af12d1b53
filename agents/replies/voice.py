"""Reply texts in a brand's tone, in the reader's language, with money and dates as that language writes them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any, Literal

import structlog
from babel import Locale
from babel.dates import format_date, format_datetime, format_skeleton, format_time
from babel.numbers import format_currency
from babel.units import format_unit
from jinja2 import StrictUndefined, Template, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment

from agents.replies import locales
from agents.replies.texts import built_in_texts, codes
from config.tenant import Tenant
from llm.languages import ENGLISH, written_in

log = structlog.get_logger()

MARKUP = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
TEMPLATES = SandboxedEnvironment(undefined=StrictUndefined)
# Babel parses its patterns on every call, and a shop's replies keep naming the same few prices and days.
_money, _day = lru_cache(1024)(format_currency), lru_cache(1024)(format_skeleton)
_STAFFS = "staff"


@dataclass(frozen=True)
class Price:
    amount: Decimal
    currency: str


@dataclass(frozen=True)
class Clock:
    moment: datetime


@dataclass(frozen=True)
class Period:
    count: float
    unit: Literal["minute", "hour", "day"]


@dataclass(frozen=True)
class WordList:
    items: Sequence[Any]
    joiner: Literal["and", "or"] = "and"


class Phrase:
    """A reply text by its key, with the facts to fill in. Facts are put into words only when it is said."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values


@pass_context
def _plural(context: Context, count: int, other: str, **forms: str) -> str:
    """`{{ count | plural(one="day", other="days") }}`, by the names that CLDR gives the forms."""
    return forms.get(context["_locale"].plural_form(int(count)), other)


TEMPLATES.filters["plural"] = _plural


@cache
def _compiled(text: str) -> Template:
    return TEMPLATES.from_string(text)


def render(text: str, facts: Mapping[str, Any], locale: Locale | None = None) -> str:
    return _compiled(text).render(facts, _locale=locale or Locale(ENGLISH)).strip()


@lru_cache(256)
def _language_of_replies(texts: tuple[str, ...], expected: str) -> str:
    """A brand's `replies` are in one language, which need not be its locale's."""
    found = written_in(MARKUP.sub(" ", " ".join(texts)), expected)
    return found if found in codes() else expected


class Voice:
    """One for each reply. `sources` gathers the texts and facts that went into it, for the output guard.

    It is given the conversation's language, known or not. Given none, it speaks to staff.
    """

    def __init__(self, tenant: Tenant, language: str | None = _STAFFS) -> None:
        self.tenant = tenant
        self.language = locales.of_staff(tenant) if language == _STAFFS else locales.answered_in(tenant, language)
        self.locale = locales.locale_for(self.language, tenant.brand.locale)
        usual = locales.usual(tenant)
        self._built_in_language = self.language if self.language in codes() else usual
        applies = self._built_in_language == _language_of_replies(tuple(tenant.replies.values()), usual)
        self._own = (tenant.replies if applies else {}) | tenant.translations.get(self.language, {})
        self.sources: list[str] = []

    def __call__(self, key: str, /, **values: Any) -> str:
        worded = {name: self.word(value) for name, value in values.items()}
        text, said = self._first_that_renders(key, {"brand": self.tenant.brand.name} | worded)
        self.sources += [text, *(str(value) for value in worded.values() if value)]
        return said

    def _first_that_renders(self, key: str, facts: Mapping[str, Any]) -> tuple[str, str]:
        """A write may have been made by now, so a fault in the tenant's text must not cost the shopper the news."""
        if own := self._own.get(key):
            try:
                if said := render(own, facts, self.locale):
                    return own, said
            except Exception as error:  # a template can raise whatever its filters and operators do
                log.error("reply_text_failed", tenant=self.tenant.id, key=key, error=type(error).__name__)
        text = self._built_in(key)
        return text, render(text, facts, self.locale)

    def _built_in(self, key: str) -> str:
        text = built_in_texts(self._built_in_language).get(key) or built_in_texts()[key]
        return text if isinstance(text, str) else text.get(self.tenant.brand.tone, text["friendly"])

    def word(self, value: Any) -> Any:
        match value:
            case Phrase():
                return self(value.key, **value.values)
            case Price():
                return self.money(value.amount, value.currency)
            case date():
                return self.day(value)
            case Clock():
                return self.clock(value.moment)
            case Period():
                return format_unit(value.count, f"duration-{value.unit}", locale=self.locale)
            case WordList():
                return self.listing(map(self.word, value.items), value.joiner)
            case list() | tuple():
                return [self.word(item) for item in value]
        return value

    def money(self, amount: Decimal, currency: str | None = None) -> str:
        return _money(amount, currency or self.tenant.currency, locale=self.locale)

    def day(self, moment: date) -> str:
        """The tenant's date, with the year only if it is far enough off to be in doubt."""
        zone = self.tenant.brand.timezone
        day = moment.astimezone(zone).date() if isinstance(moment, datetime) else moment
        if abs((day - datetime.now(zone).date()).days) > 180:
            return format_date(day, "long", self.locale)
        return _day("MMMMd", datetime.combine(day, datetime.min.time()), locale=self.locale)

    def clock(self, moment: datetime) -> str:
        """With the tenant's zone, since the shopper may be in another."""
        zone = self.tenant.brand.timezone
        time = format_time(moment, "short", zone, self.locale).replace("\u202f", " ")
        return f"{time} {format_datetime(moment, 'z', zone, self.locale)}"

    def name_of(self, language: str) -> str:
        return str(self.locale.languages.get(language, language))

    def listing(self, items: Iterable[str], joiner: Literal["and", "or"] = "and") -> str:
        *others, last = list(items) or [""]
        return f"{', '.join(others)} {self(f'word_{joiner}')} {last}" if others else last
