"""Keeps personal details out of logs, traces and prompts."""

import re

from security.contacts import contact_spans
from security.sensitive import sensitive_spans
from security.spans import HiddenSpan, replace

PLACEHOLDER = re.compile(r"\[?\b((?:email|phone|address|code)_\d+)\b\]?", re.IGNORECASE)


def mask(text: str) -> str:
    """For logs and traces: each detail becomes the name of its kind, such as `[email]`."""
    return replace(text, sensitive_spans(text) + contact_spans(text), lambda span: f"[{span.kind}]")


class Masker:
    """For one turn's prompts: contact details become numbered placeholders, and come back in what the model says."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}

    def hide(self, text: str) -> str:
        kept = replace(text, sensitive_spans(text), lambda span: f"[{span.kind}]")

        def placeholder(span: HiddenSpan) -> str:
            name = self._names.setdefault(kept[span.start : span.end], f"{span.kind}_{len(self._names) + 1}")
            return f"[{name}]"

        return replace(kept, contact_spans(kept), placeholder)

    def reveal(self, text: str) -> str:
        """A placeholder that the model made up stays as it is, for the output guard to object to."""
        values = {name: value for value, name in self._names.items()}
        return PLACEHOLDER.sub(lambda match: values.get(match[1].lower(), match[0]), text)
