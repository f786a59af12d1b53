"""One epoch's rows: questions read alone, and questions beside passages or listings that do or do not answer."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor

from rag.passages import Passage
from rag.selector.labels import FLAGS, KINDS, TAGS, leaning, paired
from training.batches import IGNORED
from training.selector.asides import Asides
from training.selector.shops import Asked, Shop
from training.variation import slip

_FROM_TEXT = frozenset({"rule", "feature", "fit", "returnable"})
_SEEKING = frozenset({"find", "cheapest", "dearest"})
_OF_ONE = frozenset({"price", "stock", "options", "about", "feature"})
_PLEASANTRIES = 3
_LINKS = {
    "en": (" and ", ", and ", " and also ", ". also ", ", plus ", "? and ", "? Also, ", ". oh and "),
    "es": (" y ", ", y ", " y también ", "? y ", "? Además, "),
    "fr": (" et ", ", et ", " et aussi ", " ? et ", " ? Par ailleurs, "),
    "de": (" und ", ", und ", ". außerdem ", "? und ", "? Und noch was, "),
    "pt": (" e ", ", e ", " e também ", "? e ", "? Outra coisa, "),
    "it": (" e ", ", e ", " e poi ", "? e ", "? Inoltre, "),
}
_OPENERS = {
    "en": ("and the {}?", "what about the {}", "and for the {}?", "how about {}?", "same for the {}?"),
    "es": ("y el {}?", "¿y para {}?"),
    "fr": ("et le {} ?", "et pour {}"),
    "de": ("und der {}?", "wie ist es mit {}"),
    "pt": ("e o {}?", "e quanto a {}"),
    "it": ("e il {}?", "e per {}"),
}


@dataclass(frozen=True)
class Row:
    """What it does not teach is None. `sentences` averages over each sentence's tokens."""

    encoded: Encoding
    names: Tensor | None = None
    tags: Tensor | None = None
    sentences: Tensor | None = None
    answers: Tensor | None = None
    meant: bool | None = None


def rows_of(
    shop: Shop, others: Sequence[Asked], asides: Asides, tokenizer: Tokenizer, dice: random.Random
) -> Iterator[Row]:
    """`others` are messages that are no questions about the shop."""
    for whole in shop.questions:
        asked = _retyped(whole.bare, dice)
        if whole.has_asides:
            yield _alone(whole, "" if dice.random() < 0.7 else dice.choice(shop.questions).bare.text, tokenizer)
        for _ in range(1 if asked.names in ({"rule"}, {"feature"}) else 3):
            question, earlier = _in_context(asked, shop, dice)
            yield _alone(asides.around(question, asked.language, dice), earlier, tokenizer)
        text = leaning(asked.leans_on, asked.text) if asked.leans_on else asked.text
        for passage in _passages(asked, shop, dice):
            yield beside(text, asked, passage, tokenizer)
        for passage, meant in _listings(asked, shop, dice):
            yield Row(paired(tokenizer, asked.text, passage)[0], meant=meant)
    for other in others:
        yield _alone(other, dice.choice(("", dice.choice(shop.questions).bare.text)), tokenizer)
        if "rule" in other.names:
            yield beside(other.text, other, dice.choice(shop.passages), tokenizer)
    for _ in range(_PLEASANTRIES):  # a greeting or thanks alone means no product
        yield Row(paired(tokenizer, asides.any(dice), dice.choice(shop.listings).glance())[0], meant=False)


def gloss_rows(glosses: Sequence[Asked], asides: Asides, tokenizer: Tokenizer, dice: random.Random) -> Iterator[Row]:
    """Each that has asides, and some of the rest, so that rough English does not pass for an aside."""
    for asked in glosses:
        if asked.has_asides:
            yield _alone(asked, "", tokenizer)
        elif dice.random() < 0.3:
            yield _alone(asides.around(asked, asked.language, dice), "", tokenizer)


def beside(text: str, asked: Asked, passage: Passage, tokenizer: Tokenizer) -> Row:
    encoded, sentences = paired(tokenizer, text, passage)
    return Row(encoded, sentences=torch.tensor(sentences), answers=torch.tensor(asked.answers_in(passage)).float())


def _retyped(asked: Asked, dice: random.Random) -> Asked:
    *runs, (last, tag) = ((slip(text, dice) if dice.random() < 0.08 else text, tag) for text, tag in asked.runs)
    if dice.random() < 0.4 and not tag:
        last = last.rstrip("?") if last.endswith("?") else f"{last.rstrip('.')}?"
    return replace(asked, runs=(*runs, (last, tag)))


def _in_context(asked: Asked, shop: Shop, dice: random.Random) -> tuple[Asked, str]:
    """The question, perhaps joined to another, and what came before it."""
    other, chance = dice.choice(shop.questions).bare, dice.random()
    if "shown" in asked.names:
        of_it = [each for each in shop.questions if each.about[:1] == asked.about[:1] and not each.leans_on]
        return asked, "" if chance < 0.1 else leaning(dice.choice(of_it or [other]).bare.text, asked.leans_on)
    if asked.earlier and chance < 0.2:
        return _joined(Asked(((asked.earlier, ""),), frozenset()), asked, dice), ""
    if asked.earlier:
        return asked, asked.earlier
    if chance < 0.12 and asked.names <= _OF_ONE and asked.about:
        name = " ".join(dice.choice(shop.listings).name.split()[-dice.randint(1, 3) :])
        short = dice.choice(_OPENERS.get(asked.language, ("{}?",))).format(name)
        return Asked(((short, ""),), asked.names | {"follows"}), leaning(asked.text, asked.about[0].name)
    if chance > 0.86 and max(len(asked.text), len(other.text)) < 90 and other.text != asked.text:
        asked = _joined(asked, other, dice)
    before = dice.choice(shop.questions).bare
    names = ", ".join(listing.name for listing in before.about[:2])
    return asked, "" if dice.random() < 0.55 else leaning(before.text, names) if names else before.text


def _joined(first: Asked, second: Asked, dice: random.Random) -> Asked:
    *runs, (last, tag) = first.runs
    link, (opening, its_tag) = dice.choice(("? ", "\n", *_LINKS.get(first.language, ()))), second.runs[0]
    if link.split()[-1:] in ([], ["?"]):
        word, space, rest = opening.partition(" ")
        turn = [(link, ""), (word, "next"), (space + rest, its_tag)]
    else:
        words = link.removeprefix(" ?").lstrip("?.,")
        turn = [(link.removesuffix(words), ""), (words, "next"), (opening, its_tag)]
    return Asked((*runs, (last.rstrip("?."), tag), *turn, *second.runs[1:]), frozenset())


def _alone(asked: Asked, earlier: str, tokenizer: Tokenizer) -> Row:
    encoded, ends = tokenizer.encode(earlier, asked.text), np.cumsum([len(text) for text, _ in asked.runs])
    tags = [
        TAGS.index(asked.runs[int(np.searchsorted(ends, end))][1]) if side == 1 else IGNORED
        for (_, end), side in zip(encoded.offsets, encoded.sequence_ids, strict=True)
    ]
    names = torch.tensor([name in asked.names for name in (*KINDS, *FLAGS)]).float() if asked.names else None
    return Row(encoded, names, torch.tensor(tags))


def _passages(asked: Asked, shop: Shop, dice: random.Random) -> list[Passage]:
    """One that answers, and those that search is likeliest to put in its way."""
    if asked.names.isdisjoint(_FROM_TEXT):
        return list(asked.found[:1]) if dice.random() < (0.2 if asked.about else 0.5) else []
    right = [passage for passage in shop.passages if any(asked.answers_in(passage))]
    wrong = [passage for passage in asked.found if passage not in right]
    listed = [passage for listing in asked.about[:1] for passage in listing.passages()[:1]]
    if asked.answerable and not right and not any(any(asked.answers_in(passage)) for passage in listed):
        return []
    own = listed if "feature" in asked.names or dice.random() < 0.5 else []
    further = dice.sample(wrong[1:], 1) if wrong[1:] and not own and dice.random() < 0.7 else []
    first = wrong[:1] if not own or dice.random() < 0.6 else []
    return [*own, *dice.sample(right, min(len(right), 1)), *first, *further]


def _listings(asked: Asked, shop: Shop, dice: random.Random) -> Iterator[tuple[Passage, bool]]:
    """Each with whether it is meant."""
    is_general = not asked.about and asked.names.isdisjoint(_SEEKING | _OF_ONE)
    if "shown" in asked.names or "any" in asked.names or (is_general and dice.random() > 0.15):
        return
    seeks, wrong = not asked.names.isdisjoint(_SEEKING), [each for each in asked.similar if each not in asked.about]
    right = dice.sample(asked.about, min(len(asked.about), 2))
    for listing in (*right, *wrong[:1], *dice.sample(wrong[1:], min(len(wrong[1:]), seeks + (not is_general)))):
        yield listing.outline() if seeks else listing.glance(), listing in right
