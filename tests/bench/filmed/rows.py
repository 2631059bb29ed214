"""Runs each row of the comparison on one case."""

import time
from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from functools import lru_cache, partial
from pathlib import Path

from ..suite import FilmedOptions, children_seconds
from . import embedded_judge, perfect_judge
from .cases import Case
from .peers.confirmation import Ask, Looks
from .peers.detector import alerts_for, detect_in, detector
from .peers.detector_classes import class_in
from .peers.even_looks import look_evenly
from .peers.reference_gate import wakes_in
from .peers.reference_policy import look_when_woken
from .scan import EMBEDDED, scan
from .score import Outcome

TITLES = {
    "sentinel": "Sentinel",
    "perception-off": "Sentinel, perception off",
    "reference": "The reference's gate and policy",
    "even": "Evenly spaced looks",
    "detector": "DETR alone",
}
"""By their names in `--rows`, in the order in which they run."""


def _timed_wakes(file: Path) -> tuple[list[tuple[float, bool]], float]:
    began = time.process_time()
    return wakes_in(file), time.process_time() - began


class Rows:
    """Work that a clip's cases share is done once, and its CPU time is charged to each, as a scan's is."""

    def __init__(self, options: FilmedOptions, stack: ExitStack) -> None:
        self._options = options
        self._wakes_in = lru_cache(maxsize=1)(_timed_wakes)
        if "detector" in options.rows:
            self._detect_in = lru_cache(maxsize=1)(partial(detect_in, call=stack.enter_context(detector())))

    def _scan(self, case: Case, played: Case, config: str) -> Outcome:
        perfect = self._options.judge == "perfect"
        with perfect_judge.serving(case) if perfect else nullcontext(EMBEDDED) as flags:
            return scan(played, flags, config)

    def _judged(self, played: Case, policy: Callable[[Ask], Looks], gate_seconds: float = 0) -> Outcome:
        if self._options.judge == "perfect":
            return Outcome(*policy(played.is_true_at), gate_seconds)
        began = children_seconds()
        with embedded_judge.asking(played) as ask:
            looks = policy(ask)
        return Outcome(*looks, gate_seconds + children_seconds() - began)

    def outcomes_of(self, case: Case, played: Case) -> dict[str, Outcome]:
        """`played` is `case` after its lead-in, if it has one."""
        rows, outcomes = self._options.rows, {}
        if "sentinel" in rows:
            outcomes["sentinel"] = self._scan(case, played, "")
        if "perception-off" in rows:
            outcomes["perception-off"] = self._scan(case, played, "perception: off\n")
        if "reference" in rows:
            wakes, seconds = self._wakes_in(played.file)
            outcomes["reference"] = self._judged(played, partial(look_when_woken, wakes), seconds)
        if "even" in rows:
            budget = self._options.looks or outcomes["sentinel"].calls
            outcomes["even"] = self._judged(played, partial(look_evenly, played.duration, budget))
        if "detector" in rows:
            detections, seconds = self._detect_in(played.file)
            outcomes["detector"] = Outcome(alerts_for(class_in(case.say), detections), 0, seconds)
        return outcomes
