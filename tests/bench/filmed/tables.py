"""Sums the scores into the report's tables."""

from typing import Any

from ..suite import Row
from .rows import TITLES
from .score import Score

Scores = dict[str, list[Score]]
"""By row, with the cases in the same order in each."""


def _counts(scores: list[Score]) -> Row:
    return {
        "Cases right": f"{sum(each.right for each in scores)}/{len(scores)}",
        "Caught": f"{sum(each.caught for each in scores)}/{sum(len(each.case.events) for each in scores)}",
        "False": sum(each.false for each in scores),
        "Repeated": sum(each.repeated for each in scores),
        "Calls": sum(each.outcome.calls for each in scores),
    }


def totals(scores: Scores) -> list[Row]:
    """Evenly spaced looks at the labels cost nothing, so they have no CPU figures."""
    cpu = {row: sum(each.outcome.cpu_seconds for each in cases) for row, cases in scores.items()}
    table = []
    for row, cases in scores.items():
        line: Row = {"Watcher": TITLES[row], **_counts(cases)}
        for peer in ("detector", "reference"):
            if cpu.get(peer):
                line[f"CPU / {peer}"] = cpu[row] / cpu[peer] or None
        line["CPU s per s"] = cpu[row] / sum(each.case.duration for each in cases) or None
        if failed := sum(bool(each.outcome.error) for each in cases):
            line["Failed"] = failed
        table.append(line)
    return table


def by_kind(scores: Scores) -> list[Row]:
    kinds = sorted({each.case.kind for cases in scores.values() for each in cases})
    return [
        {"Kind": kind, "Watcher": TITLES[row], **_counts([each for each in cases if each.case.kind == kind])}
        for kind in kinds
        for row, cases in scores.items()
    ]


def by_case(scores: Scores) -> list[dict[str, Any]]:
    return [
        {"row": row, "clip": each.case.clip, "say": each.case.say, **_counts([each]), **vars(each.outcome)}
        for row, cases in scores.items()
        for each in cases
    ]
