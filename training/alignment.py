"""Finds which words of translated sentences stand for which, by expectation maximisation (IBM model 2)."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

Words = Sequence[str]
Chances = NDArray[np.float64]

_ROUNDS, _DIAGONAL, _UNALIGNED, _ALIKE = 6, 3.0, 0.05, 0.3
_BOTH_AGREE, _ONE_IS_SURE, _PART = 0.25, 0.75, 0.4


def links(pairs: Sequence[tuple[Words, Words]]) -> Iterator[NDArray[np.bool_]]:
    """For each pair, which word of the first is linked to which of the second."""
    for forth, back in zip(_chances(pairs), _chances([(b, a) for a, b in pairs]), strict=True):
        both = np.sqrt(forth * back.T)
        is_part_of_a_compound = (forth > _PART) & (forth >= forth.max(0)) & np.roll(both > _BOTH_AGREE, -1, axis=1)
        one_is_sure = (np.maximum(forth, back.T) > _ONE_IS_SURE) & (both > _BOTH_AGREE / 4)
        yield (both > _BOTH_AGREE) | one_is_sure | is_part_of_a_compound


def _chances(pairs: Sequence[tuple[Words, Words]]) -> list[Chances]:
    """For each word of the second sentence, the chance that each word of the first gave it."""
    numbers: dict[tuple[str, str], int] = {}
    cells = [
        np.array([[numbers.setdefault((a, b), len(numbers)) for b in second] for a in ("", *first)])
        for first, second in pairs
    ]
    givers = np.unique([a for a, _ in numbers], return_inverse=True)[1]
    cognates = np.array([_ALIKE * (a[:4] == b[:4]) for a, b in numbers])
    priors, table = [_prior(*cell.shape) for cell in cells], np.ones(len(numbers))
    for _ in range(_ROUNDS):
        shares = [(weights := table[cell] * prior) / weights.sum(0) for cell, prior in zip(cells, priors, strict=True)]
        counts = np.bincount(np.concatenate(cells, axis=None), np.concatenate(shares, axis=None)) + cognates
        table = counts / (np.bincount(givers, counts)[givers] + 1)  # the 1 stops a rare word from taking all
    return [share[1:] for share in shares]


def _prior(rows: int, columns: int) -> Chances:
    apart = np.abs((np.arange(rows - 1)[:, None] + 0.5) / (rows - 1) - (np.arange(columns) + 0.5) / columns)
    near = np.exp(-_DIAGONAL * apart)
    return np.vstack([np.full(columns, _UNALIGNED), near / near.sum(0)])
