"""What kind of Hermes process this is, and who is asking. Releases are told apart by their features."""

import contextlib
import inspect
import os
import re
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from .engine_client import Json

PLUGIN = "sentinel-vision"
_ALERT_START = "[Sentinel alert]"
_SESSION_KEYS = ("platform", "chat_id", "chat_name", "thread_id", "user_id", "user_name", "profile")
_SOURCE_KEYS = (*_SESSION_KEYS, "chat_type", "user_id_alt", "scope_id")
_APPS = {"tui_gateway.server", "hermes_cli.web_server", "acp_adapter.server"}
_LOADED = time.monotonic()
_GATEWAY_START_SECONDS = 25

# The chat of the current message. Hermes 0.19 does not pass it to slash commands, which run in the task that
# has just set this.
_message: ContextVar[dict[str, str] | None] = ContextVar("sentinel_message", default=None)
_gateways: "weakref.WeakSet[Any]" = weakref.WeakSet()


def home() -> Path:
    from hermes_constants import get_hermes_home

    return Path(get_hermes_home())


def config() -> Json:
    from hermes_cli.config import load_config

    return load_config() or {}


def _entry() -> Json:
    entries = (config().get("plugins") or {}).get("entries") or {}
    return entries.get(PLUGIN) or {}


def may_wake() -> bool:
    return bool(_entry().get("allow_gateway_injection"))


def setting(name: str) -> object:
    """Reads the name as loosely as the engine does."""
    settings = _entry().get("settings")
    typed = settings.items() if isinstance(settings, dict) else ()
    wanted = name.replace("_", "")
    return next((value for key, value in typed if re.sub(r"[\s_-]", "", str(key).lower()) == wanted), None)


def is_switched_on(name: str) -> bool:
    return str(setting(name)).strip().lower() in ("true", "yes", "on", "1")


def makes_titles() -> bool:
    titles = (config().get("auxiliary") or {}).get("title_generation") or {}
    return bool(titles.get("enabled", True))


def talks_to_user(given: Json) -> bool:
    """False for a subagent's turn, and for Hermes' background review of a conversation."""
    return given.get("platform") != "subagent" and threading.current_thread().name != "bg-review"


def accepts(function: Callable[..., Any], keyword: str) -> bool:
    return keyword in inspect.signature(function).parameters


def gateway() -> Any:
    """The running gateway, if any. Hermes passes it with each message; before one, it is looked up."""
    lookup = getattr(sys.modules.get("gateway.run"), "_gateway_runner_ref", lambda: None)
    return lookup() or next(iter(_gateways), None)


def is_gateway() -> bool:
    words = sys.argv[1:]
    started_as_one = "gateway" in words and words[words.index("gateway") + 1 :][:1] in ([], ["run"])
    return gateway() is not None or _message.get() is not None or (started_as_one and "chat" not in words)


def terminal(ctx: Any) -> Any:
    """The interactive command line, if this process is one."""
    asks_once = {"-q", "--query", "-z", "--oneshot"} & {word.partition("=")[0] for word in sys.argv}
    looks_like_one = "cli" in sys.modules and os.isatty(0) and not asks_once
    return getattr(getattr(ctx, "_manager", None), "_cli_ref", True if looks_like_one else None)


def role(ctx: Any) -> str:
    if is_gateway():
        # A gateway counts only once its platforms have connected, since it cannot deliver before that.
        has_had_time = time.monotonic() - _LOADED > _GATEWAY_START_SECONDS
        return "gateway" if getattr(gateway(), "_running", has_had_time) else "passing"
    if terminal(ctx) is not None:
        return "terminal"
    return "app" if _APPS & sys.modules.keys() else "passing"


def _route_of(source: Any) -> dict[str, str]:
    found = {
        key: source.get(key) if isinstance(source, dict) else getattr(source, key, None)
        for key in _SOURCE_KEYS
    }
    return {key: str(getattr(value, "value", value)) for key, value in found.items() if value}


def note_message(event: Any = None, gateway: Any = None, **_: Any) -> None:
    """Runs before Hermes has authorised the sender, so it grants nothing."""
    _message.set(_route_of(getattr(event, "source", None)))
    if hasattr(gateway, "adapters"):
        _gateways.add(gateway)
    # Hermes shows the agent the message that was replied to. Cut a quoted alert to its first line, which has
    # no scene text.
    quoted = getattr(event, "reply_to_text", None)
    if isinstance(quoted, str) and quoted.lstrip().startswith(_ALERT_START):
        with contextlib.suppress(AttributeError):
            event.reply_to_text = quoted.strip().splitlines()[0]


def _session_route() -> dict[str, str]:
    from gateway.session_context import get_session_env

    names = {**{key: key for key in _SESSION_KEYS}, "session_key": "key"}
    found = {key: get_session_env(f"HERMES_SESSION_{name.upper()}") for key, name in names.items()}
    return {key: str(value) for key, value in found.items() if value}


def who(given: Json, is_command: bool = False) -> Json:
    """`given` is the keywords that Hermes passed. Call it on the thread that Hermes called."""
    noted = _message.get() or {}
    route = _session_route()
    if is_command:
        route = _route_of(given.get("source")) or noted or route
    elif all(noted.get(key) == route.get(key) for key in ("platform", "chat_id", "user_id")):
        route = {**noted, **route}
    route |= {key: str(given[key]) for key in ("session_id", "session_key") if given.get(key)}
    # A process that only hosts plugins for another one is neither local nor a gateway.
    in_hermes = bool({"hermes_cli.main", "cli", *_APPS} & sys.modules.keys())
    return {
        "route": route,
        "local": in_hermes and not is_gateway(),
        "cwd": str(Path(os.environ.get("TERMINAL_CWD") or ".").expanduser().absolute()),
    }
