"""What all of `sentinel gate` costs, start-up and decoder included, beside ffmpeg decoding to nowhere."""

import json
from pathlib import Path
from statistics import median

from ..paths import FFMPEG, SENTINEL
from ..suite import Row, children_seconds, output_of

ROUNDS = 3
_PROBE = Path(__file__).with_name("event-loop-probe.js")


def _cpu_seconds(command: list[str]) -> float:
    before = children_seconds()
    output_of(command)
    return children_seconds() - before


def command_cost(file: Path) -> Row:
    gate = [*SENTINEL, "gate", str(file), "--json"]
    decode = [FFMPEG, "-v", "error", "-i", f"file:{file}", "-map", "0:V:0", "-f", "null", "-"]
    rounds = [(_cpu_seconds(gate), _cpu_seconds(decode)) for _ in range(ROUNDS)]
    probed = output_of([gate[0], "--import", _PROBE.as_uri(), *gate[1:]])
    hold = json.loads(probed.splitlines()[-1])
    return {
        "Command (s)": median(ours for ours, _ in rounds),
        "ffmpeg (s)": median(theirs for _, theirs in rounds),
        "Command / ffmpeg": median(ours / theirs for ours, theirs in rounds),
        "Longest hold, CPU (ms)": hold.get("cpu"),
        "Longest hold, clock (ms)": hold.get("clock"),
    }
