"""Finds those of a tenant's own reply texts that would fail in front of a shopper."""

from collections.abc import Iterator, Mapping
from itertools import combinations

from jinja2 import TemplateSyntaxError, meta, nodes

from agents.replies.texts import built_in_texts
from agents.replies.voice import TEMPLATES, render
from config.base import SetupError
from config.loading import TENANT_FILE
from config.problems import suggestion
from config.tenant import Tenant

_COUNTS = frozenset({"most", "place", "count"})  # every other fact is put into words, or is only tested


def check_replies(tenant: Tenant) -> None:
    """Refuses a tenant's own text that has no such key, does not parse, or uses a fact that the reply lacks."""
    for where, key, text in _own_texts(tenant):
        if fault := _fault_in_source(key, text):
            raise SetupError(f"{tenant.folder / TENANT_FILE}: {where}: {fault}")


def _own_texts(tenant: Tenant) -> Iterator[tuple[str, str, str]]:
    """Each with its place in tenant.yaml and its key."""
    sections: dict[str, Mapping[str, str]] = {"replies": tenant.replies}
    sections |= {f"translations.{language}": texts for language, texts in tenant.translations.items()}
    return ((f"{section}.{key}", key, text) for section, texts in sections.items() for key, text in texts.items())


def built_in_source(key: str) -> str:
    """In all of its tones."""
    text = built_in_texts()[key]
    return text if isinstance(text, str) else " ".join(text.values())


def _fault_in_source(key: str, text: str) -> str | None:
    if key not in built_in_texts():
        return f"unknown reply text; {suggestion(key, sorted(built_in_texts()))}"
    offered = {"brand"} | facts_in(built_in_source(key))
    try:
        unknown = facts_in(text) - offered
    except TemplateSyntaxError as error:
        return f"{error.message}; write a fact as {{{{ name }}}}"
    return f"this text has no `{min(unknown)}`; {suggestion(min(unknown), sorted(offered))}" if unknown else None


def facts_in(text: str) -> set[str]:
    return meta.find_undeclared_variables(TEMPLATES.parse(text))


def unrenderable(tenant: Tenant) -> list[str]:
    """Renders each with sample facts. For a tenant that has passed `check_replies`."""
    faults = ((where, _fault_in_rendering(key, text)) for where, key, text in _own_texts(tenant))
    return [f"{TENANT_FILE}: {where}: {fault}" for where, fault in faults if fault]


def _fault_in_rendering(key: str, text: str) -> str | None:
    original, said = built_in_source(key), False
    facts = {name: 2 if name in _COUNTS else "some words" for name in {"brand", *facts_in(original)}}
    optional = sorted(_optional_in(original) & facts_in(text))
    for absent in (names for count in range(len(optional) + 1) for names in combinations(optional, count)):
        try:
            said |= bool(render(text, facts | dict.fromkeys(absent)))
        except Exception as error:  # a template can raise whatever its filters and operators do
            when = f" when there is no {' or '.join(absent)}" if absent else ""
            return f"it cannot be rendered{when}: {error}. A fact is plain text; write it as {{{{ name }}}}"
    return None if said else "it renders as nothing"


def _optional_in(source: str) -> set[str]:
    """The facts that the built-in text does not count on having."""
    tree = TEMPLATES.parse(source)
    tests = [node.test for node in tree.find_all(nodes.If)] + [node.test for node in tree.find_all(nodes.CondExpr)]
    tests += [node.left for node in tree.find_all(nodes.Or)]
    return {name for test in tests for name in _tested(test)}


def _tested(test: nodes.Node) -> Iterator[str]:
    if isinstance(test, nodes.Name):
        yield test.name
    elif isinstance(test, nodes.Not | nodes.And | nodes.Or):
        for part in test.iter_child_nodes():
            yield from _tested(part)
