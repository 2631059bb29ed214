"""Looks spread evenly over a clip, with no regard for what it shows."""

from .confirmation import Ask, Confirmation, Looks

FRAME_S = 0.2
"""Sentinel confirms on another frame, and takes five a second from a camera."""


def look_evenly(duration: float, budget: int, ask: Ask) -> Looks:
    """
    A verdict that would start or end an episode is checked on the next frames, and the remaining calls are
    spread again. A hit on the last call is still checked, so the budget can be passed by two.
    """
    confirmation, alerts, calls = Confirmation(), [], 0
    t, covered, check = -FRAME_S, 0.0, False
    while calls < budget or confirmation.state == "candidate":
        t += FRAME_S
        if not check:
            share = (duration - covered) / (budget - calls)
            t, covered = max(t, covered + share / 2), covered + share
        if t > duration:
            break
        hit, calls = ask(t), calls + 1
        if confirmation.alerts_on(hit):
            alerts.append(t)
        check = confirmation.state == "candidate" or (confirmation.state == "firing" and not hit)
    return alerts, calls
