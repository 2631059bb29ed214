"""The confirmation that Sentinel and the reference both have by default: two hits in three looks."""

from collections.abc import Callable
from typing import Literal

HITS, WINDOW = 2, 3

Ask = Callable[[float], bool]
"""A judge's answer about the frame at some time. Each use is one call."""
Looks = tuple[list[float], int]
"""The times of the alerts, and the number of calls."""


class Confirmation:
    def __init__(self) -> None:
        self.state: Literal["idle", "candidate", "firing"] = "idle"
        self._verdicts: list[bool] = []

    def alerts_on(self, hit: bool) -> bool:
        """After an alert there is no other until two misses in three looks have ended the episode."""
        if self.state == "idle":
            self.state, self._verdicts = "candidate" if hit else "idle", [hit]
            return False
        self._verdicts = [*self._verdicts, hit][-WINDOW:]
        if self._verdicts.count(False) > WINDOW - HITS:
            self.state = "idle"
        elif self.state == "candidate" and self._verdicts.count(True) >= HITS:
            self.state = "firing"
            return True
        return False
