"""Which language a tenant answers in, and how money and dates are written in it."""

from functools import cache

from babel import Locale, localedata

from agents.replies.texts import codes
from config.base import SetupError
from config.loading import TENANT_FILE
from config.tenant import Tenant
from llm.languages import ENGLISH, base_of


def served(tenant: Tenant) -> tuple[str, ...]:
    """The built-in languages that it answers in."""
    return tuple(tenant.languages or codes())


def usual(tenant: Tenant) -> str:
    """For a shopper whose language is not known, or not served."""
    offered = served(tenant)
    return next(code for code in (base_of(tenant.brand.locale), ENGLISH, *offered) if code in offered)


def of_staff(tenant: Tenant) -> str:
    return tenant.staff.language or usual(tenant)


def built_in(tenant: Tenant, language: str | None) -> str:
    return language if language and language in served(tenant) else usual(tenant)


def answered_in(tenant: Tenant, language: str | None) -> str:
    """A tenant's `translations` may add a language that has no folder."""
    is_added = language in tenant.translations and language not in codes()
    return language if language and is_added else built_in(tenant, language)


@cache
def locale_for(language: str, brands: str) -> Locale:
    """The language as it is written in the brand's country, if it is written there."""
    own = Locale.parse(brands)
    names = (f"{language}_{own.territory}", language)
    return own if own.language == language else Locale.parse(next(filter(localedata.exists, names), ENGLISH))


def check_languages(tenant: Tenant) -> None:
    named = {"languages": tenant.languages or (), "staff.language": filter(None, [tenant.staff.language])}
    for where, listed in named.items():
        if unknown := sorted(set(listed) - set(codes())):
            advice = f"use one of {', '.join(codes())}"
            raise SetupError(f"{tenant.folder / TENANT_FILE}: {where}: there are no texts in `{unknown[0]}`; {advice}")
