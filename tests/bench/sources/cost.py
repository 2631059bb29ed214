"""CPU and memory of `sentinel serve` on quiet live sources, beside peers that run at the same time."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from ..paths import FFMPEG, SENTINEL
from ..suite import BenchError, Options, Result, Row
from .cameras import clip, relay
from .engine import with_rules
from .processes import Process, Usage, measure, running

Rules = tuple[tuple[str, ...], ...]
"""The flags of each."""
Running = AbstractContextManager[Process]

WARM_UP_SECONDS = 40
"""For connecting, for the ring of frames to fill, and for Node to collect what starting left behind."""
SECONDS = 32

ONE_RULE: Rules = ((),)
SLOW_RULE: Rules = (("--mode", "condition", "--hold", "10m"),)
FIFTY_RULES: Rules = tuple(("--roi", f"{n % 10 / 20},{n // 10 / 10},0.5,0.5") for n in range(50))
"""Each on a quarter of the frame of its own, so that they share no region."""


@contextmanager
def _engine(source: str, rules: Rules, **settings: str) -> Iterator[Callable[[], Running]]:
    """Stores the rules, and gives a way to start their engine, with no local or remote model."""
    asked = [(source, "--question", f"Are there {n + 1} people?", *flags) for n, flags in enumerate(rules)]
    with with_rules(asked, {"SENTINEL_MODEL": "none", "SENTINEL_PERCEPTION": "off", **settings}) as env:
        yield lambda: _serving(env)


@contextmanager
def _serving(env: dict[str, str]) -> Iterator[Process]:
    """The run is void if a source failed at any time, since being blind costs nothing."""
    with tempfile.TemporaryFile() as output:
        with running([*SENTINEL, "serve"], env=env, stdout=output, stderr=output) as process:
            yield process
        output.seek(0)
        if re.search("Cannot see|from its sub-stream", said := output.read().decode()):
            raise BenchError(f"Sentinel lost sight of a source:\n{said}")


def _row(case: str, ours: Usage, peer: Usage, idle: Usage) -> Row:
    return {
        "Case": case,
        "Sentinel (% of a core)": 100 * ours.cores,
        "Peer (% of a core)": 100 * peer.cores,
        "Sentinel / peer": ours.cores / peer.cores,
        "Resident (MB)": ours.resident_mb,
        "Over the engine (MB)": ours.resident_mb - idle.resident_mb,
    }


def _streams(bitrate: str) -> tuple[list[Row], Usage]:
    files = clip(bitrate), clip(f"{bitrate} small")
    with ExitStack() as stack:
        server = stack.enter_context(relay())
        main, sub = (stack.enter_context(server.playing(file, f"s{n}")) for n, file in enumerate(files))
        named = {"SENTINEL_STREAM_URLS": json.dumps({"door": main})}
        cases = {
            "every frame": _engine("door", ONE_RULE, **named),
            "key frames only": _engine("door", SLOW_RULE, **named),
            "360p sub-stream": _engine(
                "door", ONE_RULE, **named, SENTINEL_SUBSTREAM_URLS=json.dumps({"door": sub})
            ),
            "50 rules": _engine("door", FIFTY_RULES, **named),
        }
        starters = [stack.enter_context(each) for each in (_engine("", ()), *cases.values())]
        decoder = running([FFMPEG, "-threads", "1", "-rtsp_transport", "tcp", "-i", main, "-f", "null", "-"])
        processes = [stack.enter_context(each) for each in (decoder, *(start() for start in starters))]
        time.sleep(WARM_UP_SECONDS)
        peer, idle, *ours = measure(processes, SECONDS)
    rows = [_row(f"{bitrate}, {case}", usage, peer, idle) for case, usage in zip(cases, ours, strict=True)]
    rows[-1]["Over one rule"] = ours[-1].cores / ours[0].cores
    return rows, idle


def _screen(idle: Usage) -> Row:
    with ExitStack() as stack:
        flags = ["-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
        server = stack.enter_context(running(["Xvfb", *flags], stdout=subprocess.PIPE))
        number = int(next(iter(server.stdout or ())))
        display = {"DISPLAY": f":{number}", "XDG_SESSION_TYPE": "x11", "WAYLAND_DISPLAY": ""}
        env = os.environ | display
        stack.enter_context(running(["xlogo", "-geometry", "1200x800+300+100"], env=env))
        start = stack.enter_context(_engine("screen", ONE_RULE, **display))
        loop = running([sys.executable, "-m", "tests.bench.sources.screen_peer"], env=env)
        processes = [stack.enter_context(each) for each in (start(), loop)]
        time.sleep(WARM_UP_SECONDS)
        ours, peer = measure(processes, SECONDS)
    return _row("still 1080p screen", ours, peer, idle)


def run(_: Options) -> Result:
    if sys.platform != "linux":
        raise BenchError("The source benchmarks read /proc, so they need Linux.")
    streams: list[Row] = []
    for bitrate in ("4 Mbit/s", "1 Mbit/s"):
        print(f"Watching a {bitrate} camera", file=sys.stderr)
        rows, idle = _streams(bitrate)
        streams += rows
    print("Watching a screen", file=sys.stderr)
    return Result(
        {
            "A quiet 1080p 15 fps H.264 camera, beside ffmpeg decoding it": streams,
            "Beside an mss and OpenCV loop": [_screen(idle)],
            "The engine with no rule": [{"% of a core": 100 * idle.cores, "Resident (MB)": idle.resident_mb}],
        }
    )
