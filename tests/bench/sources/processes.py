"""Starts programs, and reads the CPU time and memory of their process trees from Linux's /proc."""

import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..paths import ROOT
from ..suite import BenchError

Process = subprocess.Popen[bytes]


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator[Process]:
    quiet: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
    try:
        process: Process = subprocess.Popen(command, cwd=ROOT, **(quiet | options))
    except OSError as error:
        raise BenchError(
            f"{command[0]} did not start ({error}). Run `npm test` once to install it."
        ) from error
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


def tree_of(pid: int) -> list[int]:
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
        except OSError:
            continue
    tree = [pid]
    for member in tree:
        tree.extend(child for child, parent in parents.items() if parent == member)
    return tree


def cpu_seconds_of(pid: int) -> float:
    """By the process's own CPU clock, whose id Linux derives from its number. It counts every thread."""
    return time.clock_gettime(~pid << 3 | 2)


def _megabytes(pid: int, field: str) -> float:
    found = re.search(rf"^{field}: +(\d+) kB", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
    return int(found[1]) * 1024 / 1e6 if found else 0.0


@dataclass(frozen=True)
class Usage:
    cores: float
    """The share of one core."""
    resident_mb: float
    """Summed over the tree, so shared libraries count once for each process."""


def measure(processes: Sequence[Process], seconds: float) -> list[Usage]:
    """All over the same stretch of time."""
    trees = [tree_of(process.pid) for process in processes]
    try:
        before = [sum(map(cpu_seconds_of, tree)) for tree in trees]
        began = time.monotonic()
        time.sleep(seconds)
        cores = [
            (sum(map(cpu_seconds_of, tree)) - was) / (time.monotonic() - began)
            for tree, was in zip(trees, before, strict=True)
        ]
        memory = [sum(_megabytes(pid, "Rss") for pid in tree) for tree in trees]
    except OSError as error:
        raise BenchError(f"A process ended while it was being measured ({error}).") from error
    if any(process.poll() is not None for process in processes):
        raise BenchError("A program ended while it was being measured.")
    return [Usage(*pair) for pair in zip(cores, memory, strict=True)]
