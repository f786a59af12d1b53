"""Tells a sales pitch, a job application or a newsletter from a shopper's question, as the reader often cannot."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import yaml

from agents.interpretation.local.labels import ALARMS, REQUESTS
from agents.interpretation.local.network import network
from config.tenant import Tenant
from llm.encoder import Encoder, Vectors
from llm.glossary import in_english
from llm.languages import ENGLISH, base_of, written_in

_FEWEST_WORDS, _NEAREST = 15, 2
_NEAR, _LEAD = 0.3, 0.05  # cosines
_PERHAPS, _LIKELY = 0.4, 0.7  # the reader's chances


def is_a_pitch(text: str, encoder: Encoder, tenant: Tenant) -> bool:
    """Blocking. The tenant's own topics and procedures count as what shoppers write."""
    if len(text.split()) < _FEWEST_WORDS:
        return False
    taught = [example for topic in tenant.topics.values() for example in topic.examples]
    taught += [example for procedure in tenant.procedures.values() for example in procedure.examples]
    taught = [in_english(each, written_in(each, base_of(tenant.brand.locale))) for each in taught]
    vector = encoder.encode(in_english(text, written_in(text, ENGLISH))).vector

    def nearness(examples: list[str]) -> float:
        return float(np.sort(_vectors(encoder, tuple(examples)) @ vector)[-_NEAREST:].mean())

    near = nearness(_examples()["pitches"])
    lead = near - nearness([*_examples()["shoppers"], *taught])
    if near < _NEAR or lead < -_LEAD:
        return False
    chances = network().hear(text).chances
    asks = max(chances[name] for name in (*REQUESTS, *ALARMS, "withdraw", "amend")) >= _LIKELY
    return not asks and (lead >= _LEAD or chances["offtopic"] >= _PERHAPS)


@cache
def _examples() -> dict[str, list[str]]:
    return dict(yaml.load(Path(__file__).with_suffix(".yaml").read_bytes(), yaml.CSafeLoader))


@lru_cache(maxsize=256)
def _vectors(encoder: Encoder, texts: tuple[str, ...]) -> Vectors:
    return np.array([encoder.encode(text).vector for text in texts])
