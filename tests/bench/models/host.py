"""Starts `host.js`, and measures it with the model's own process."""

import base64
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..filmed.worker import Call, worker
from ..paths import ROOT
from ..sources.processes import cpu_seconds_of, tree_of


def encoded(data: Any) -> str:
    return base64.b64encode(data.tobytes()).decode()


@dataclass(frozen=True)
class Host:
    call: Call
    pid: int

    def children(self) -> list[int]:
        return tree_of(self.pid)[1:]

    def timed(self, request: object) -> tuple[Any, float]:
        """The reply, and the CPU seconds that it took. The model must have been loaded."""
        tree = tree_of(self.pid)
        before = sum(map(cpu_seconds_of, tree))
        return self.call(request), sum(map(cpu_seconds_of, tree)) - before


@contextmanager
def hosted(model: str, checkout: Path = ROOT, cache: Path | None = None) -> Iterator[Host]:
    command = ["node", str(Path(__file__).with_name("host.js")), str(checkout), model]
    environment = os.environ | ({"SENTINEL_CACHE": str(cache)} if cache else {})
    with worker(f"The {model} model of {checkout}", command, environment) as call:
        yield Host(call, call({"idleSeconds": 0}))
