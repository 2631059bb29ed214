"""Cameras whose frames show their own number, so that a frame's age can be read from its picture."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np

from ..paths import FFMPEG
from .cameras import CODE_BITS, FPS, SECONDS, Relay
from .processes import running

_DELIMITER = b"\0\0\1\x09"
"""Opens each frame of raw H.264."""


@contextmanager
def sending(server: Relay, file: Path, path: str) -> Iterator[float]:
    """Sends each frame at its own instant, as a camera does. Gives the instant of the first."""
    raw = [FFMPEG, "-v", "error", "-i", str(file), "-c", "copy", "-f", "h264", "-"]
    headers, *frames = subprocess.run(raw, capture_output=True, check=True).stdout.split(_DELIMITER)
    frames[0] = frames[0][:1] + headers + frames[0][1:]
    command = [FFMPEG, *f"-probesize 32 -f h264 -r {FPS} -i -".split(), *server.output(path)]
    with running(command, stdin=subprocess.PIPE, bufsize=0) as publisher:
        began, pipe = time.time(), publisher.stdin.fileno() if publisher.stdin else -1

        def send() -> None:
            with suppress(OSError):
                for n in range(sys.maxsize):
                    time.sleep(max(0.0, began + n / FPS - time.time()))
                    os.write(pipe, _DELIMITER + frames[n % len(frames)])

        threading.Thread(target=send, daemon=True).start()
        server.await_line(f"publishing to path '{path}'")
        yield began


def age_of(picture: bytes, elapsed: float) -> float:
    """A frame's age, `elapsed` seconds after the first was sent. No picture is a whole clip behind."""
    image = cv2.imdecode(np.frombuffer(picture, np.uint8), cv2.IMREAD_GRAYSCALE) if picture else None
    if image is None:
        return SECONDS
    row = image[image.shape[0] // 50]
    number = sum(1 << bit for bit in range(CODE_BITS) if row[int((bit + 0.5) / 32 * len(row))] > 128)
    return (elapsed - number / FPS) % SECONDS
