"""Scores a case's alerts against its labels."""

from dataclasses import dataclass

from .cases import Case

LATE_S = 3.0
"""How long after an event's end an alert still catches it."""
MARGIN_S = 0.25
"""Labels are no more exact than this."""


@dataclass(frozen=True)
class Outcome:
    """What one way of watching did with one case."""

    alerts: list[float]
    calls: int
    cpu_seconds: float
    error: str = ""


@dataclass(frozen=True)
class Score:
    case: Case
    outcome: Outcome
    caught: int
    false: int
    repeated: int

    @property
    def right(self) -> bool:
        return self.caught == len(self.case.events) and not self.false and not self.outcome.error


def score(case: Case, outcome: Outcome) -> Score:
    """An alert that could belong to two events belongs to the later one."""
    matched, false = [], 0
    for t in outcome.alerts:
        fitting = (each for each in case.events if case.onset_of(each) - MARGIN_S <= t <= each[1] + LATE_S)
        if event := max(fitting, default=None):
            matched.append(event)
        else:
            false += all(t < start - MARGIN_S or t > end + MARGIN_S for start, end in case.unsure)
    caught = len(set(matched))
    return Score(case, outcome, caught, false, repeated=len(matched) - caught)
