"""Loads the models that need the sentence-transformers extra."""

from functools import cache
from typing import Any

from config.base import SetupError


@cache
def hub_model(kind: str, name: str, setting: str, **options: object) -> Any:
    """A sentence-transformers model of the class `kind`, loaded once however many tenants use it."""
    try:
        import sentence_transformers
    except ImportError:
        raise SetupError(f"{setting} needs an extra. Run: pip install 'deskhand[sentence-transformers]'") from None
    try:
        return getattr(sentence_transformers, kind)(name, **options)
    except Exception as error:  # each format of weights has its own type for a damaged file
        advice = "Give a hub name or a folder. If its copy in the Hugging Face cache is damaged, delete that."
        raise SetupError(f"{setting}: {name} could not be loaded. {advice} ({error})") from None
