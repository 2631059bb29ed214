"""
When the Python plugin sentinel-vision asks its model, for a trigger with no cooldown and default settings.
These are the rules of `engine/reference.ts`, which can play only a simulated day with a built-in judge.
"""

import math
from collections.abc import Iterable

from .confirmation import Ask, Confirmation, Looks

GAP_S = {"idle": 10, "candidate": 2, "firing": 60}
CALLS_AN_HOUR = 30
EVIDENCE_S = 900


def look_when_woken(frames: Iterable[tuple[float, bool]], ask: Ask) -> Looks:
    """`frames` says whether the gate woke at each time. A wake that the limits hold back waits."""
    confirmation, woken = Confirmation(), False
    alerts: list[float] = []
    calls: list[float] = []
    for t, woke in frames:
        woken |= woke
        since_call = t - calls[-1] if calls else math.inf
        if since_call > EVIDENCE_S:
            confirmation = Confirmation()
        capped = len(calls) >= CALLS_AN_HOUR and t - calls[-CALLS_AN_HOUR] < 3600
        wanted = woken or confirmation.state == "candidate"
        if wanted and not capped and since_call >= GAP_S[confirmation.state]:
            woken = False
            calls.append(t)
            if confirmation.alerts_on(ask(t)):
                alerts.append(t)
    return alerts, len(calls)
