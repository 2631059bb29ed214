"""Keeps the tab watchdog running for as long as this Hermes does, once `tabs_upstream` is set."""

import logging
import threading
from typing import Any

from . import host
from .engine_client import EngineError, Json
from .guard_process import GuardProcess

_POLL_SECONDS = 15.0
#: Generous, since a time-out kills the child, which cuts the agent's connection to its browser.
_TIMEOUT_SECONDS = 20.0
_log = logging.getLogger(__name__)


class Tabs:
    def __init__(self, ctx: Any) -> None:
        self._ctx = ctx
        self._process = GuardProcess(host.home(), _TIMEOUT_SECONDS)
        self._closed = threading.Event()
        self._logged = ""

    def register(self) -> None:
        if not host.setting("tabs_upstream"):
            return
        self._ctx.register_hook("pre_tool_call", self._before_call)
        threading.Thread(target=self._supervise, name="sentinel-tabs", daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._process.close()

    def _supervise(self) -> None:
        """Also takes over from another Hermes process that ran the watchdog and has ended."""
        pause = 1.0
        while not self._closed.wait(pause):
            if host.role(self._ctx) != "passing":
                self._ask({})
                pause = _POLL_SECONDS

    def _before_call(self, tool_name: str = "", **_: Any) -> None:
        """A short-lived Hermes command starts the forwarder only when it uses the browser."""
        if tool_name.startswith("browser_"):
            self._ask({"tool": tool_name})

    def _ask(self, params: Json) -> None:
        try:
            self._process.ask("tabs", params)
            self._logged = ""
        except (EngineError, OSError) as error:
            if str(error) != self._logged:
                _log.warning("The tab watchdog closes nothing. %s", error)
            self._logged = str(error)
