"""Sorts a gate's wakes into catches and false wakes. docs/design/benchmarks.md gives the rules."""

import itertools
import math
from dataclasses import dataclass
from statistics import mean, median

from ..labels_file import Span
from .labels import Clip

MERGE_S = 2.0
"""A false wake that comes sooner than this after the last counted one is not counted again."""
LUCKY_S = 4.0
"""A catch proves little when the gate woke for nothing this shortly before the event."""
SUDDEN_S = 5.0
"""Longer events may begin too faintly to see, so they are not expected to wake at once."""
PROMPT_S = 1.0
_ROUNDING_S = 0.001


@dataclass(frozen=True)
class Catch:
    delay_s: float
    wakes: int
    sudden: bool
    lucky: bool


@dataclass(frozen=True)
class ClipScore:
    name: str
    caught: list[Catch]
    missed: list[str]
    false_wakes: list[float]
    quiet_s: float


@dataclass(frozen=True)
class Summary:
    """A figure is None when there was nothing to work it out from."""

    events: int
    caught: int
    recall: float | None
    false_wakes: int
    quiet_hours: float
    false_wakes_per_hour: float | None
    false_wakes_per_hour_by_clip: float | None
    """Each clip weighs the same, so that a long calm one cannot hide the rest."""
    wakes_per_event: float | None
    median_delay_s: float | None
    late: int
    lucky: int


def _during(wakes: list[float], span: Span) -> list[float]:
    return [t for t in wakes if span[0] - _ROUNDING_S <= t <= span[1] + _ROUNDING_S]


def _quiet_seconds(duration: float, excused: list[Span]) -> float:
    edges = sorted({0, duration, *(edge for span in excused for edge in span if 0 < edge < duration)})
    pieces = itertools.pairwise(edges)
    return sum(b - a for a, b in pieces if not any(start <= a and b <= end for start, end in excused))


def score(clip: Clip, wakes: list[float]) -> ClipScore:
    wakes = sorted(wakes)
    windows = [(event.start, event.end + clip.tolerance_s) for event in clip.events]
    excused = [(-math.inf, clip.warmup_s), *windows, *clip.unscored]
    needless = sorted(set(wakes).difference(*(_during(wakes, span) for span in excused)))

    false_wakes: list[float] = []
    counted_at = -math.inf
    for t in needless:
        if t + _ROUNDING_S >= counted_at + MERGE_S:
            false_wakes.append(t)
            counted_at = t

    caught, missed = [], []
    for event, window in zip(clip.events, windows, strict=True):
        if hits := _during(wakes, window):
            lucky = any(event.start - LUCKY_S <= t < event.start for t in needless)
            sudden = event.end - event.start <= SUDDEN_S
            caught.append(Catch(max(0, hits[0] - event.start), len(hits), sudden, lucky))
        else:
            missed.append(f"{event.kind} at {event.start:g} s")
    return ClipScore(clip.name, caught, missed, false_wakes, _quiet_seconds(clip.duration, excused))


def summarise(scores: list[ClipScore]) -> Summary:
    catches = [catch for clip in scores for catch in clip.caught]
    events = len(catches) + sum(len(clip.missed) for clip in scores)
    false_wakes = sum(len(clip.false_wakes) for clip in scores)
    hours = sum(clip.quiet_s for clip in scores) / 3600
    rates = [len(clip.false_wakes) / clip.quiet_s * 3600 for clip in scores if clip.quiet_s]
    return Summary(
        events=events,
        caught=len(catches),
        recall=len(catches) / events if events else None,
        false_wakes=false_wakes,
        quiet_hours=hours,
        false_wakes_per_hour=false_wakes / hours if hours else None,
        false_wakes_per_hour_by_clip=mean(rates) if rates else None,
        wakes_per_event=mean(catch.wakes for catch in catches) if catches else None,
        median_delay_s=median(catch.delay_s for catch in catches) if catches else None,
        late=sum(catch.sudden and catch.delay_s > PROMPT_S + _ROUNDING_S for catch in catches),
        lucky=sum(catch.lucky for catch in catches),
    )
