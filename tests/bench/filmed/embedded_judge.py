"""Lets a peer ask Sentinel's embedded model about a frame."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cv2

from ..suite import BenchError
from ..video import frames_of
from .cases import Case
from .peers.confirmation import Ask
from .scan import fresh_environment
from .worker import worker

FPS = 30
_SCRIPT = Path(__file__).with_name("embedded-judge.js")
# These looks count as a user's requests, and the peers have caps of their own.
_CONFIG = "perception: off\nvision_calls_per_hour: unlimited\nvision_calls_per_day: unlimited\n"


@contextmanager
def asking(case: Case) -> Iterator[Ask]:
    """The times asked about must not go back. The model is loaded for each case, as it is by a scan."""
    frames = frames_of(case.file, FPS)
    shown, upcoming = next(frames), next(frames, None)
    with (
        fresh_environment(_CONFIG) as environment,
        worker("The embedded judge", ["node", str(_SCRIPT)], environment) as call,
    ):
        still = Path(environment["SENTINEL_HOME"], "still.png")

        def ask(t: float) -> bool:
            nonlocal shown, upcoming
            while upcoming and upcoming[0] <= t + 0.5 / FPS:
                shown, upcoming = upcoming, next(frames, None)
            if not cv2.imwrite(str(still), shown[1]):
                raise BenchError(f"Could not write {still}.")
            return bool(call({"source": str(still), "question": case.question}))

        yield ask
