"""Keeps this process attached to a profile's engine, and answers what the engine asks of Hermes."""

import contextvars
import functools
import logging
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from . import delivery, host, model
from .engine_client import Engine, Json

_POLL_SECONDS = 1.0
_LONGEST_BACKOFF_SECONDS = 60.0
#: The back-off starts again after an engine has run for this long.
_STEADY_SECONDS = 60.0
_log = logging.getLogger(__name__)


def _secret(params: Json) -> Json:
    from agent.secret_scope import get_secret

    return {"value": get_secret(params["name"])}


def _serves_several_profiles() -> bool:
    from agent import secret_scope

    return bool(getattr(secret_scope, "is_multiplex_active", lambda: True)())


class Supervisor:
    def __init__(self, ctx: Any, home: Path) -> None:
        self._ctx = ctx
        self._turn = contextvars.Context()
        self._closed = threading.Event()
        answers: dict[str, Callable[[Json], object]] = {
            "secret": _secret,
            "complete": functools.partial(model.complete, ctx),
            "post": delivery.post,
            "send": functools.partial(delivery.send, home),
            "show": functools.partial(delivery.show, ctx),
            "wake": functools.partial(delivery.wake, ctx),
        }
        handlers = {name: functools.partial(self._as_profile, answer) for name, answer in answers.items()}
        self.engine = Engine(home, functools.partial(self._as_profile, self._presence), handlers)
        # A timer, so that registering the plugin returns before any file is read.
        timer = threading.Timer(_POLL_SECONDS, self._supervise)
        timer.name, timer.daemon = "sentinel-supervisor", True
        timer.start()

    def note_turn(self) -> None:
        """Saves the turn's context: with several profiles, keys and settings exist only in a turn."""
        if _serves_several_profiles():
            self._turn = contextvars.copy_context()

    def ask(self, method: str, params: Json) -> Any:
        return self.engine.ask(method, params)

    def close(self) -> None:
        self._closed.set()
        self.engine.close()

    def _as_profile(self, work: Callable[..., Any], *args: Any) -> Any:
        return self._turn.copy().run(work, *args)

    def _presence(self) -> Json:
        role = host.role(self._ctx)
        return {
            "role": role,
            "model": model.name(),
            "may_wake": host.may_wake(),
            "makes_titles": host.makes_titles(),
            "reaches_chats": role == "gateway" and delivery.reaches_chats(),
        }

    def _is_needed(self) -> bool:
        """Whether there is data to resume: the engine's database, or the old plugin's one folder up."""
        folder = self.engine.folder
        has_data = any((each / "sentinel.db").exists() for each in (folder, folder.parent))
        return has_data and host.role(self._ctx) != "passing"

    def _supervise(self) -> None:
        """Keeps the engine running and attached, with a growing delay if it keeps dying."""
        backoff, started, logged = _POLL_SECONDS, 0.0, ""
        while not self._closed.is_set():
            pause = _POLL_SECONDS
            try:
                if self._is_needed():
                    if not self.engine.attached:
                        steady = time.monotonic() - started > _STEADY_SECONDS + backoff
                        backoff = _POLL_SECONDS if steady else min(2 * backoff, _LONGEST_BACKOFF_SECONDS)
                        started = time.monotonic()
                    connection = self.engine.attach()
                    connection.closed.wait(_POLL_SECONDS if self.engine.stands_by else 10 * _POLL_SECONDS)
                    pause = max(0, started + backoff - time.monotonic()) if connection.closed.is_set() else 0
            except Exception as error:
                if str(error) != logged:
                    _log.warning("Nothing is being watched. %s", error)
                logged = str(error)
                pause = backoff
            self._closed.wait(pause)
        self.engine.close()


class Supervisors:
    """One supervisor for each profile that this process serves."""

    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx
        self._supervisors: dict[Path, Supervisor] = {}
        self._lock = threading.Lock()

    def resume_later(self) -> None:
        self._supervisor()

    def current(self) -> Supervisor:
        supervisor = self._supervisor()
        supervisor.note_turn()
        return supervisor

    def close(self) -> None:
        with self._lock:
            while self._supervisors:
                self._supervisors.popitem()[1].close()

    def _supervisor(self) -> Supervisor:
        home = host.home()
        with self._lock:
            if home not in self._supervisors:
                self._supervisors[home] = Supervisor(self._ctx, home)
            return self._supervisors[home]
