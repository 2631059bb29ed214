"""Starts programs, and reads the CPU time and memory of their process trees from Linux's /proc."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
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


@contextmanager
def on_cores(count: int) -> Iterator[None]:
    """Holds this process, and all that it starts, to that many cores."""
    if sys.platform != "linux":
        raise BenchError("Holding a run to some of the cores needs Linux.")
    allowed = os.sched_getaffinity(0)
    os.sched_setaffinity(0, sorted(allowed)[:count])
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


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
    """By the process's own CPU clock, whose id Linux derives from its number, and its ended children."""
    reaped = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[13:15]
    return time.clock_gettime(~pid << 3 | 2) + sum(map(int, reaped)) / os.sysconf("SC_CLK_TCK")


def _megabytes(pid: int, field: str) -> float:
    found = re.search(rf"^{field}: +(\d+) kB", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
    return int(found[1]) * 1024 / 1e6 if found else 0.0


@dataclass(frozen=True)
class Usage:
    cores: float
    """The share of one core."""
    resident_mb: float
    """Summed over the tree, so shared libraries count once for each process."""
    proportional_mb: float
    """The same, with each shared page split between the processes that use it."""


def _total(process: Process, read: Callable[[int], float]) -> float:
    """Over the process's tree, without any member that ends meanwhile."""
    total = 0.0
    for pid in tree_of(process.pid):
        with suppress(OSError):
            total += read(pid)
    return total


def measure(processes: Sequence[Process], seconds: float) -> list[Usage]:
    """All over the same stretch of time. Memory is read at its end."""
    before = [(_total(process, cpu_seconds_of), time.monotonic()) for process in processes]
    time.sleep(seconds)
    usages = [
        Usage(
            (_total(process, cpu_seconds_of) - was) / (time.monotonic() - began),
            _total(process, lambda pid: _megabytes(pid, "Rss")),
            _total(process, lambda pid: _megabytes(pid, "Pss")),
        )
        for process, (was, began) in zip(processes, before, strict=True)
    ]
    if any(process.poll() is not None for process in processes):
        raise BenchError("A program ended while it was being measured.")
    return usages
