"""Whether two cores hold a house's cameras, some of them busy, with the default settings and real models."""

import base64
import json
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import Any

from ..paths import FFMPEG, SENTINEL, SHARED_FILMED
from ..scenes.generate import cached
from ..suite import BenchError, Options, Result, output_of
from .cameras import FPS, NUMBERS, clip, coding, relay
from .engine import with_rules
from .numbered import age_of, sending
from .processes import Process, measure, on_cores, running

CAMERAS = 12
BUSY = {1: "motorway_cyclist", 4: "hallway_cctv", 7: "highway_tree_shadows", 10: "overhead_road_cars"}
"""The filmed clips that some cameras play in a loop, by the camera's number."""
FIRST_EVENT_S = 90
"""By then the models have loaded, and every rule has had its first look."""
EVENT_GAP_S = 10
EVENT_S = 5
LENGTH_S = FIRST_EVENT_S + CAMERAS * EVENT_GAP_S + 60
"""Frames are timed for this long."""
LAST_ALERT_S = LENGTH_S + 90
"""An event with no alert by then is missed."""
RULE = ("--question", "Is there a large red square?", "--roi", "0,0.1,1,0.9")
"""The region leaves out the frame's number."""


def _event_s(camera: int) -> int:
    return FIRST_EVENT_S + camera * EVENT_GAP_S


def _draw(folder: Path, camera: int) -> None:
    scene = SHARED_FILMED / "clips" / f"{BUSY[camera]}.mp4" if camera in BUSY else clip("4 Mbit/s small")
    start = _event_s(camera)
    square = f"drawbox=240:110:160:160:red:t=fill:enable='between(t,{start},{start + EVENT_S})'"
    filters = f"fps={FPS},scale=640:360,setsar=1,{square},{NUMBERS}"
    source = ["-stream_loop", "-1", "-i", str(scene), "-an", "-vf", filters]
    output_of([FFMPEG, *source, *coding(LENGTH_S + 30, 500), str(folder / f"{camera}.mp4")])


def _sub_streams() -> Path:
    def fill(folder: Path) -> None:
        print(f"Making {CAMERAS} sub-streams, once. Allow three minutes.", file=sys.stderr)
        clip("4 Mbit/s small")
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(lambda camera: _draw(folder, camera), range(CAMERAS)))

    return cached("house", fill)


@contextmanager
def _frames(home: Path) -> Iterator[Callable[[int], bytes]]:
    """A way to get a camera's latest frame, as the page does. It is empty if there is none."""
    engine = json.loads((home / "engine.json").read_text())
    with socket.socket(socket.AF_UNIX) as link:
        link.connect(engine["socket"])
        replies = link.makefile()

        def ask(method: str, /, **params: str) -> Any:
            link.sendall(json.dumps({"id": 1, "method": method, "params": params}).encode() + b"\n")
            return json.loads(replies.readline())["result"]

        def latest(camera: int) -> bytes:
            reply = ask("rest", method="GET", path=f"/frame/stream:cam{camera}", query="", body="")
            return base64.b64decode(reply["body_base64"]) if reply["status"] == 200 else b""

        ask("hello", token=engine["token"])
        yield latest


def _follow(engine: Process) -> list[tuple[float, dict[str, Any]]]:
    """A list that gains each message of the engine, with the time of its arrival."""
    messages: list[tuple[float, dict[str, Any]]] = []

    def read() -> None:
        messages.extend((time.time(), json.loads(line)) for line in engine.stdout or ())

    threading.Thread(target=read, daemon=True).start()
    return messages


def _delays(messages: list[tuple[float, dict[str, Any]]], began: list[float]) -> list[float | None]:
    """For each camera, from the start of its event to the first alert after that."""
    alerts = [(at, message["source"]) for at, message in messages if message["type"] == "event"]
    starts = [first + _event_s(camera) for camera, first in enumerate(began)]
    return [
        next((at - start for at, source in alerts if source == f"stream:cam{camera}" and at >= start), None)
        for camera, start in enumerate(starts)
    ]


def _why(env: dict[str, str], camera: int, at: float) -> str:
    def said(*words: str) -> str:
        return subprocess.run([*SENTINEL, *words], env=env, capture_output=True, text=True).stdout

    rules = [json.loads(line) for line in said("rules", "--json").splitlines()]
    rule = next(rule["rule_id"] for rule in rules if rule["source"] == f"stream:cam{camera}")
    return said("why", rule, "--at", time.strftime("%H:%M:%S", time.localtime(at)))


def run(_: Options) -> Result:
    """The cameras and their server share the same two cores."""
    if not SHARED_FILMED.is_dir():
        raise BenchError(f"The busy cameras play filmed clips, and there are none at {SHARED_FILMED}.")
    folder, main_clip = _sub_streams(), clip("4 Mbit/s")
    names = [f"cam{camera}" for camera in range(CAMERAS)]
    ages: list[float] = []
    with on_cores(2), ExitStack() as stack:
        server = stack.enter_context(relay())
        main = stack.enter_context(server.playing(main_clip, "main"))
        urls = {
            "SENTINEL_STREAM_URLS": json.dumps({name: f"{main}?{name}" for name in names}),
            "SENTINEL_SUBSTREAM_URLS": json.dumps({name: server.url(name) for name in names}),
        }
        env = stack.enter_context(with_rules([(name, *RULE) for name in names], urls))
        began = [
            stack.enter_context(sending(server, folder / f"{n}.mp4", name)) for n, name in enumerate(names)
        ]
        serve = [*SENTINEL, "serve", "--json", "--no-open"]
        engine = stack.enter_context(running(serve, env=env, stdout=subprocess.PIPE))
        messages = _follow(engine)
        time.sleep(began[0] + FIRST_EVENT_S - time.time())
        latest = stack.enter_context(_frames(Path(env["SENTINEL_HOME"])))
        usage = stack.enter_context(ThreadPoolExecutor()).submit(measure, [engine], CAMERAS * EVENT_GAP_S)
        while time.time() < began[-1] + LENGTH_S:
            for camera in range(CAMERAS):
                ages.append(age_of(latest(camera), time.time() - began[camera]))
                time.sleep(0.11)
        (used,) = usage.result()
        while None in _delays(messages, began) and time.time() < began[-1] + LAST_ALERT_S:
            time.sleep(1)
        delays = _delays(messages, began)
        reasons = [
            _why(env, n, began[n] + _event_s(n) + 2) if delay is None else None
            for n, delay in enumerate(delays)
        ]

    caught = [delay for delay in delays if delay is not None]
    return Result(
        {
            f"{CAMERAS} cameras with sub-streams, {len(BUSY)} of them busy, on two cores": [
                {
                    "Caught": f"{len(caught)}/{CAMERAS}",
                    "Other alerts": sum(message["type"] == "event" for _, message in messages) - len(caught),
                    "Median delay (s)": median(caught) if caught else None,
                    "Median age (s)": median(ages),
                    "Oldest (s)": max(ages),
                    "Cores": used.cores,
                    "Memory (MB)": used.proportional_mb,
                }
            ],
            "Each camera": [
                {"Camera": name, "Scene": BUSY.get(n, "quiet"), "Delay (s)": delays[n]}
                for n, name in enumerate(names)
            ],
        },
        {"why": reasons, "messages": [{"at": at - began[0], **message} for at, message in messages]},
    )
