"""What `sentinel gate` costs with its decoder, beside ffmpeg decoding to nowhere."""

import json
import tempfile
from pathlib import Path
from statistics import median

from ..paths import FFMPEG, SENTINEL
from ..sources.processes import on_cores
from ..suite import Row, children_seconds, output_of

ROUNDS = 5
_PROBE = Path(__file__).with_name("event-loop-probe.js")


def _cpu_seconds(command: list[str]) -> float:
    before = children_seconds()
    output_of(command)
    return children_seconds() - before


def _commands(file: Path) -> tuple[list[str], list[str]]:
    decode = [
        FFMPEG,
        "-v",
        "error",
        "-threads",
        "1",
        "-i",
        f"file:{file}",
        "-map",
        "0:V:0",
        "-f",
        "null",
        "-",
    ]
    return [*SENTINEL, "gate", str(file), "--json"], decode


def command_cost(file: Path) -> Row:
    """Both are held to one core. Start-up is what each takes for the recording's first frame alone."""
    gate, decode = _commands(file)
    with tempfile.TemporaryDirectory() as folder, on_cores(1):
        first = Path(folder, "first.mkv")
        output_of([FFMPEG, "-i", f"file:{file}", "-map", "0:V:0", "-frames:v", "1", "-c", "copy", str(first)])
        rounds = [[_cpu_seconds(each) for each in (gate, decode, *_commands(first))] for _ in range(ROUNDS)]
    probed = output_of([gate[0], "--import", _PROBE.as_uri(), *gate[1:]])
    hold = json.loads(probed.splitlines()[-1])
    return {
        "Command (s)": median(ours for ours, *_ in rounds),
        "ffmpeg (s)": median(theirs for _, theirs, *_ in rounds),
        "Command / ffmpeg": median(ours / theirs for ours, theirs, *_ in rounds),
        "Start-up aside": median(
            (ours - our_start) / (theirs - their_start) for ours, theirs, our_start, their_start in rounds
        ),
        "Longest hold, CPU (ms)": hold.get("cpu"),
        "Longest hold, clock (ms)": hold.get("clock"),
    }
