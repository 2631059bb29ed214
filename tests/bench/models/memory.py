"""The resident memory of each model's own process: loaded, at its peak, and after idling."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np

from ..suite import Row
from .host import Host, encoded

IDLE_SECONDS = 300


def megabytes_of(host: Host, field: str = "VmRSS") -> float:
    total = 0.0
    for pid in host.children():
        # A process may end between the two readings.
        with suppress(OSError):
            found = re.search(rf"^{field}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text(), re.MULTILINE)
            total += int(found[1]) * 1024 / 1e6 if found else 0
    return total


def row_of(model: str, host: Host, loaded: float | None, hardest: object) -> Row:
    """`hardest` is the request that needs the most memory."""
    usual, peak = megabytes_of(host, "VmHWM"), 0.0
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(host.call, hardest)
        while not working.done():
            peak = max(peak, megabytes_of(host, "VmHWM"))
            time.sleep(0.05)
    if working.result() is None:
        return {"Model": f"{model}: SKIPPED, since it is not installed"}
    peak = max(peak, megabytes_of(host, "VmHWM"))
    host.call({"idleSeconds": IDLE_SECONDS})
    return {
        "Model": model,
        "Loaded": loaded,
        "Peak in use": usual or None,
        "Peak at the hardest job": peak,
        "After five idle minutes": megabytes_of(host),
    }


def screen_of_text() -> object:
    """As many lines as are ever read at once: numbers, under some lines that span a 1080p screen."""
    lines = []
    for number in range(500):
        width, text = (1900, "The build went well. " * 10) if number < 5 else (60, str(number))
        ink = np.zeros((20, width), np.uint8)
        cv2.putText(ink, text, (2, 15), cv2.FONT_HERSHEY_SIMPLEX, 0.55, [255], 1, cv2.LINE_AA)
        lines.append({"width": width, "height": 20, "levels": encoded(ink)})
    return {"lines": lines}
