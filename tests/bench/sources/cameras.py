"""Quiet cameras on loopback: clips that ffmpeg plays to MediaMTX in a loop."""

import json
import socket
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..paths import FFMPEG, ROOT
from ..scenes.generate import cached
from ..suite import BenchError, output_of
from .processes import Process, running

FPS = 15
SECONDS = 16
CODE_BITS = 8
"""A numbered clip shows each frame's number as squares along its top edge, each a 32nd of its width."""

NUMBERS = ",".join(
    f"drawbox=x=iw/32*{bit}:w=iw/32:h=iw/32:t=fill:c={colour}"
    for bit in range(CODE_BITS)
    for colour in ("black", f"white:enable='bitand(mod(n,{FPS * SECONDS}),{1 << bit})'")
)
"""The filters that draw those squares."""

_CLIPS = {
    "4 Mbit/s": ("1920x1080", 6, 4000),
    "1 Mbit/s": ("1920x1080", 2, 1000),
    "4 Mbit/s small": ("640x360", 6, 500),
    "1 Mbit/s small": ("640x360", 2, 125),
    "numbered": ("1920x1080", 6, 4000),
    "cheap": ("1920x1080", 6, 4000),
}
"""Size, sensor noise and kilobits a second. A sub-stream has an eighth of its main stream's bits."""


def coding(seconds: int, kilobits: int, preset: str = "veryfast") -> list[str]:
    """H.264 at a steady bit rate, with a key frame every two seconds."""
    rate = f"-b:v {kilobits}k -maxrate {kilobits}k -bufsize {kilobits}k"
    frames = f"-bf 0 -g {2 * FPS} -sc_threshold 0 -x264-params aud=1"
    return f"-t {seconds} -c:v libx264 -preset {preset} -profile:v main {rate} {frames}".split()


def clip(name: str) -> Path:
    """A textured, still scene."""
    size, noise, kilobits = _CLIPS[name]
    scene = f"mandelbrot=s={size}:r={FPS}:start_scale=0.02,trim=end_frame=1,format=yuv420p,loop=-1:1"
    filters = [scene, f"noise=c0s={noise}:c0f=t", *([NUMBERS] if name == "numbered" else [])]

    def fill(folder: Path) -> None:
        flags = coding(SECONDS, kilobits, "ultrafast" if name == "cheap" else "veryfast")
        output_of([FFMPEG, "-f", "lavfi", "-i", ",".join(filters), *flags, str(folder / "clip.mp4")])

    return cached(f"stream-{name.replace('/', '').replace(' ', '-')}", fill) / "clip.mp4"


class Relay:
    def __init__(self, address: str, server: Process) -> None:
        self._address, self._server = address, server

    def url(self, path: str) -> str:
        return f"rtsp://{self._address}/{path}"

    def await_line(self, words: str) -> None:
        patience = threading.Timer(30, self._server.kill)
        patience.start()
        is_said = any(words in line.decode() for line in self._server.stdout or ())
        patience.cancel()
        if not is_said:
            raise BenchError(f"MediaMTX never said: {words}")

    def output(self, path: str) -> list[str]:
        return ["-c", "copy", "-f", "rtsp", "-rtsp_transport", "tcp", self.url(path)]

    @contextmanager
    def playing(self, file: Path, path: str) -> Iterator[str]:
        with running([FFMPEG, "-re", "-stream_loop", "-1", "-i", file, *self.output(path)]):
            self.await_line(f"publishing to path '{path}'")
            yield self.url(path)


@contextmanager
def relay() -> Iterator[Relay]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    settings = {"rtspAddress": address, "rtspTransports": ["tcp"], "paths": {"all_others": {}}}
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "mediamtx.yml")
        config.write_text(json.dumps(settings | dict.fromkeys(("rtmp", "hls", "webrtc", "srt"), False)))
        with running([ROOT / ".tools/mediamtx/bin/mediamtx", config], stdout=subprocess.PIPE) as server:
            started = Relay(address, server)
            started.await_line("listener opened")
            yield started
