"""The child that runs the watchdogs for this process. It opens no camera and needs no engine."""

import socket
import subprocess
import threading
import time
from pathlib import Path
from typing import Any

from .engine_client import Connection, EngineError, Json, child_environment, launch_command

_START_SECONDS = 10.0
_CALL_SECONDS = 2.0
_SECONDS_PER_CHARACTER = 1e-6
#: After a failure, calls fail at once for this long, instead of each waiting for a time-out.
_RETRY_SECONDS = 30.0


class GuardProcess:
    """Started at first use. It ends when this process does, since its input then closes."""

    def __init__(self, home: Path, call_seconds: float = _CALL_SECONDS) -> None:
        self._home = home
        self._call_seconds = call_seconds
        self._starting = threading.Lock()
        self._running: tuple[subprocess.Popen[bytes], Connection] | None = None
        self._retry_at = 0.0
        self._failure = ""

    def ask(self, method: str, params: Json) -> Any:
        """Answers within the deadline, or raises `EngineError`."""
        # Allow more time for a long result, since a time-out would let it through unredacted.
        reading = len(params.get("result", "")) * _SECONDS_PER_CHARACTER
        return self._ask(*self._start(), method, params, self._call_seconds + reading)

    def close(self) -> None:
        if self._running:
            self._running[1].close()

    def _ask(
        self,
        child: "subprocess.Popen[bytes]",
        connection: Connection,
        method: str,
        params: Json,
        seconds: float,
    ) -> Any:
        # Kill the child at the deadline: a write to a stuck child blocks, and only its end breaks that.
        deadline = threading.Timer(seconds, child.kill)
        deadline.daemon = True
        deadline.start()
        try:
            return connection.ask(method, params, seconds + 1)
        except EngineError as error:
            if not connection.closed.is_set():
                raise
            child.kill()
            child.wait()
            self._failure = "It ended, or did not answer in time. It starts again in half a minute."
            self._retry_at = time.monotonic() + _RETRY_SECONDS
            raise EngineError(self._failure) from error
        finally:
            deadline.cancel()

    def _start(self) -> "tuple[subprocess.Popen[bytes], Connection]":
        with self._starting:
            if self._running and not self._running[1].closed.is_set():
                return self._running
            if time.monotonic() < self._retry_at:
                raise EngineError(self._failure)
            command = launch_command(self._home, "hermes-guard")
            ours, theirs = socket.socketpair()
            with theirs:
                child = subprocess.Popen(
                    command,
                    env=child_environment(self._home),
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,
                )
            self._running = (child, Connection(ours, {}))
            self._ask(*self._running, "hello", {}, _START_SECONDS)
            return self._running
