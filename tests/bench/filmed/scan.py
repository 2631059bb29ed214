"""Runs the real `sentinel scan` on one case."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..paths import SENTINEL
from ..suite import children_seconds
from .cases import Case
from .score import Outcome

EMBEDDED = ["--model", "embedded"]
_KEPT_VARIABLES = ("SENTINEL_CACHE", "SENTINEL_FFMPEG")


@contextmanager
def fresh_environment(config: str) -> Iterator[dict[str, str]]:
    """With an empty data folder, and none of the caller's settings, which could name a paid model."""
    variables = {
        name: value
        for name, value in os.environ.items()
        if name in _KEPT_VARIABLES or not name.startswith("SENTINEL_")
    }
    with TemporaryDirectory(prefix="sentinel-bench-") as home:
        Path(home, "config.yaml").write_text(config)
        yield variables | {"SENTINEL_HOME": home}


def scan(case: Case, judge_flags: list[str], config: str = "") -> Outcome:
    """A scan that fails makes its case wrong, and does not cost the rest of a long run."""
    flags = ["--json", "--cooldown", "0", *judge_flags, *(["--screen"] if case.screen else [])]
    began = children_seconds()
    with fresh_environment(config) as environment:
        done = subprocess.run(
            [*SENTINEL, "scan", *flags, "--", str(case.file), case.say],
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    messages = [json.loads(line) for line in done.stdout.split("\n") if line]
    events = [message for message in messages if message["type"] == "event"]
    calls = next((message["calls"] for message in messages if message["type"] == "summary"), 0)
    error = ""
    if done.returncode:
        error = f"It exited with {done.returncode}. {' '.join(done.stderr.split())[-300:]}"
    elif not calls and any(event["confidence"] is None for event in events):
        error = "No model judged it. Run: sentinel doctor"
    return Outcome([event["t"] for event in events], calls, children_seconds() - began, error)
