"""How many quiet 1080p streams two cores hold while every one's latest frame is under a second old."""

import base64
import json
import subprocess
import sys
from pathlib import Path

import numpy as np

from ..suite import BenchError, Options, Result, Row
from .cameras import clip, relay
from .numbered import age_of, sending
from .processes import on_cores, running

WARM_UP_SECONDS = 20
TRIAL_SECONDS = 15
FIRST_COUNT = 16
STEP = 2


def _trial(count: int) -> list[float]:
    print(f"Watching {count} streams", file=sys.stderr)
    ages: list[float] = []
    with relay() as server, sending(server, clip("numbered"), "numbered") as began:
        command = ["node", str(Path(__file__).with_name("feeds.js")), server.url("numbered"), str(count)]
        with running(command, stdout=subprocess.PIPE) as feeds:
            for line in feeds.stdout or ():
                sample = json.loads(line)
                elapsed = sample["now"] - began
                if elapsed > WARM_UP_SECONDS + TRIAL_SECONDS and ages:
                    return ages
                if elapsed > WARM_UP_SECONDS:
                    ages += [age_of(base64.b64decode(edge or ""), elapsed) for edge in sample["edges"]]
    raise BenchError("The feeds ended early. Run: npm run setup")


def run(_: Options) -> Result:
    """The server and the camera share the same two cores."""
    rows: dict[int, Row] = {}
    count = FIRST_COUNT
    with on_cores(2):
        while count > 0 and count not in rows:
            ages = _trial(count)
            holds = max(ages) < 1
            rows[count] = {
                "Streams": count,
                "Median age (s)": float(np.median(ages)),
                "Oldest (s)": max(ages),
                "Holds": "yes" if holds else "no",
            }
            count += STEP if holds else -STEP
    return Result({"Age of the latest frame, on two cores": [rows[each] for each in sorted(rows)]})
