"""A child process that answers each line of JSON with another."""

import json
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import Any

from ..paths import ROOT
from ..suite import BenchError

Call = Callable[[object], Any]


@contextmanager
def worker(name: str, command: list[str], environment: dict[str, str]) -> Iterator[Call]:
    """The child must end when its input does."""
    with TemporaryFile() as log:
        pipe = subprocess.PIPE
        child = subprocess.Popen(command, cwd=ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=log)

        def call(request: object) -> Any:
            assert child.stdin and child.stdout
            with suppress(BrokenPipeError):
                child.stdin.write(json.dumps(request).encode() + b"\n")
                child.stdin.flush()
            if line := child.stdout.readline():
                return json.loads(line)
            status = child.wait()
            log.seek(0)
            raise BenchError(f"{name} exited with {status}.\n{log.read()[-2000:].decode(errors='replace')}")

        try:
            yield call
        finally:
            child.communicate()
