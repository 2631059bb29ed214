"""What a suite is given, and what it hands back."""

import json
import os
import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .paths import ROOT

Row = dict[str, str | int | float | None]


class BenchError(Exception):
    """A measurement could not be taken. The message says why."""


class InputError(BenchError):
    """The caller's mistake."""


@dataclass(frozen=True)
class FilmedOptions:
    folder: Path
    only: re.Pattern[str]
    lead_in_minutes: float | None
    judge: str
    rows: list[str]
    looks: int | None


@dataclass(frozen=True)
class Options:
    out: Path
    seed: int
    clips: list[Path]
    recordings: list[Path]
    sensitivities: list[float]
    compact: bool
    baselines: bool
    minutes: int
    base: Path | None
    base_cache: Path | None
    filmed: FilmedOptions


@dataclass
class Result:
    tables: dict[str, list[Row]]
    """By title. They are printed, and saved as Markdown and JSON."""
    details: dict[str, Any] = field(default_factory=dict)
    """Saved as JSON only."""


Suite = Callable[[Options], Result]


def output_of(command: list[str], *, show_progress: bool = False) -> str:
    try:
        done = subprocess.run(
            command,
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=None if show_progress else subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BenchError(f"{command[0]} did not start ({error}). Run: npm run setup") from error
    if done.returncode:
        raise BenchError(f"{' '.join(command)} exited with {done.returncode}.\n{(done.stderr or '')[-2000:]}")
    return done.stdout


def children_seconds() -> float:
    """CPU time. A child counts once it has ended and been waited for."""
    times = os.times()
    return times.children_user + times.children_system


def script(path: str, *arguments: str) -> Suite:
    """A suite in TypeScript. Each JSON line that it prints is a row of the table named by its `table`."""

    def run(_: Options) -> Result:
        tables: dict[str, list[Row]] = {}
        for line in output_of(["node", "--import", "tsx", path, *arguments], show_progress=True).splitlines():
            if line.startswith("{"):
                row = json.loads(line)
                tables.setdefault(row.pop("table", "Results"), []).append(row)
        return Result(tables)

    return run
