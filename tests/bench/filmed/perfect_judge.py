"""A model server that is never wrong. It finds a request's last image in the clip, and reads the labels."""

import base64
import json
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ..paths import FFMPEG
from ..scenes.paint import Image
from ..suite import BenchError
from .cases import Case

FPS = 15


class FrameFinder:
    def __init__(self, file: Path, screen: bool) -> None:
        # Frames of a screen may differ in one digit only.
        self.size = width, height = (400, 224) if screen else (128, 72)
        filters = f"fps={FPS},scale={width}:{height}:flags=area,format=bgr24"
        command = [FFMPEG, "-v", "error", "-i", f"file:{file}", "-vf", filters, "-f", "rawvideo", "-"]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        if done.returncode or not done.stdout:
            raise BenchError(f"ffmpeg cannot read {file}.\n{done.stderr.decode(errors='replace')[-500:]}")
        self.frames: NDArray[np.uint8] = np.frombuffer(done.stdout, np.uint8).reshape(-1, height, width, 3)

    def time_of(self, bgr: Image) -> float:
        """By the variance of the difference, which ignores an even shift in brightness from encoding."""
        wanted = cv2.resize(bgr, self.size, interpolation=cv2.INTER_AREA).astype(np.float32)
        return int(np.argmin([(frame - wanted).var() for frame in self.frames])) / FPS


_finder_for = lru_cache(maxsize=1)(FrameFinder)


def _last_image(request: Any) -> Image | None:
    for message in reversed(request["messages"]):
        for part in reversed(message["content"]) if isinstance(message["content"], list) else []:
            if part["type"] == "image_url":
                encoded = base64.b64decode(part["image_url"]["url"].partition(",")[2])
                return cv2.imdecode(np.frombuffer(encoded, np.uint8), cv2.IMREAD_COLOR)
    return None


def _reply_to(request: Any, case: Case, finder: FrameFinder) -> tuple[int, object]:
    image = _last_image(request)
    if image is None:
        return 400, {"error": {"message": "This model answers only about images."}}
    match = case.is_true_at(finder.time_of(image))
    verdict = {"match": match, "confidence": 0.95, "reason": "The labels say so.", "caption": case.say}
    message = {"role": "assistant", "content": json.dumps(verdict)}
    return 200, {"id": "perfect", "choices": [{"message": message, "finish_reason": "stop"}]}


@contextmanager
def serving(case: Case) -> Iterator[list[str]]:
    """Gives the flags that make `sentinel scan` ask this server. `case` is the one without a lead-in."""
    finder = _finder_for(case.file, case.screen)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            status, reply = _reply_to(request, case, finder)
            # HTTP/1.0 ends the body by closing, so it needs no length.
            self.send_response_only(status)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        model = ["--base-url", f"http://127.0.0.1:{server.server_port}/v1", "--model", "perfect"]
        try:
            # The labels answer this question only, so Sentinel must not compile another.
            yield [*model, "--question", case.question, "--mode", "trigger"]
        finally:
            server.shutdown()
