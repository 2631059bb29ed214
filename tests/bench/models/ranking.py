"""How alike two rankings are, and how right one is."""

from collections.abc import Sequence
from itertools import combinations


def pairs_alike(first: Sequence[float], second: Sequence[float]) -> float:
    """The share of pairs that both put in the same order."""
    pairs = list(combinations(zip(first, second, strict=True), 2))
    return sum((a[0] < b[0]) == (a[1] < b[1]) for a, b in pairs) / len(pairs)


def pairs_right(scores: Sequence[float], is_true: Sequence[bool]) -> float | None:
    """The area under the ROC curve: the share of true and false pairs in which the true one scores higher."""
    labelled = list(zip(scores, is_true, strict=True))
    wins = [(a > b) + (a == b) / 2 for a, yes in labelled if yes for b, also in labelled if not also]
    return sum(wins) / len(wins) if wins else None
