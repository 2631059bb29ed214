"""The four ways in which Hermes can deliver something. Each raises `EngineError` if it did not."""

import asyncio
import json
import os
import subprocess
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Any

from . import alert_turns, host
from .engine_client import EngineError, Json

_SEND_SECONDS = 60
_ALLOW_WAKING = (
    "Sentinel may not start a turn outside the terminal. To allow it, set "
    "plugins.entries.sentinel-vision.allow_gateway_injection to true in Hermes' config.yaml."
)


def _with_media(params: Json) -> str:
    return str(params["text"]) + (f"\nMEDIA:{params['photo']}" if params["photo"] else "")


def reaches_chats() -> bool:
    return all(hasattr(host.gateway(), name) for name in ("_gateway_loop", "_adapter_for_source"))


def _chat(route: Json) -> tuple[Any, Any]:
    """The gateway's connection to a chat, and the chat as the gateway names it."""
    from gateway.session import SessionSource

    gateway = host.gateway()
    try:
        source = SessionSource.from_dict(route)
        adapter = gateway._adapter_for_source(source)
    except ValueError:
        adapter = None
    if adapter is None:
        raise EngineError(
            f"The gateway is not connected to {route['platform']}. Run `hermes gateway status`."
        )
    return adapter, source


def _on_gateway(work: Coroutine[Any, Any, Any]) -> Any:
    running = asyncio.run_coroutine_threadsafe(work, host.gateway()._gateway_loop)
    try:
        return running.result(_SEND_SECONDS)
    finally:
        running.cancel()


def _thread_of(source: Any) -> Any:
    metadata_of = getattr(host.gateway(), "_thread_metadata_for_source", None)
    return metadata_of(source) if metadata_of else source.thread_id and {"thread_id": source.thread_id}


def post(params: Json) -> None:
    """Sends to a chat through the running gateway, which can attach a photo where the platform allows."""
    adapter, source = _chat(params["route"])
    metadata = _thread_of(source)
    chat_id, text, photo = source.chat_id, params["text"], params["photo"]
    if photo and Path(photo).is_file():
        result = _on_gateway(adapter.send_image_file(chat_id, photo, caption=text, metadata=metadata))
    else:
        result = _on_gateway(adapter.send(chat_id, text, metadata=metadata))
    if not result.success:
        raise EngineError(
            f"{params['route']['platform']} refused it ({result.error}). It will be tried again."
        )


def may_answer(source: Any) -> bool:
    """Whether Hermes would answer this sender. Sentinel must not answer anyone whom Hermes ignores."""
    is_known = getattr(host.gateway(), "_is_user_authorized", None)
    return bool(source and is_known and reaches_chats() and is_known(source))


def answer(source: Any, text: str) -> bool:
    """Replies without waiting, since this runs on the gateway's own thread."""
    adapter = host.gateway()._adapter_for_source(source)
    if adapter:
        sending = adapter.send(source.chat_id, text, metadata=_thread_of(source))
        asyncio.run_coroutine_threadsafe(sending, host.gateway()._gateway_loop)
    return bool(adapter)


def send(home: Path, params: Json) -> None:
    """Sends to a chat with `hermes send`, when no gateway runs."""
    try:
        done = subprocess.run(
            [sys.executable, "-m", "hermes_cli.main", "send", "--json", "--to", params["target"]],
            input=_with_media(params).encode(),
            capture_output=True,
            cwd=home,
            env={**os.environ, "HERMES_HOME": str(home), "PYTHONUTF8": "1"},
            timeout=_SEND_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise EngineError("`hermes send` did not finish. Check the network.") from None
    if done.returncode == 0:
        return
    try:
        said = json.loads(done.stdout[done.stdout.index(b"{") :])["error"]
    except (ValueError, KeyError):
        said = f"exit code {done.returncode}"
    raise EngineError(f"`hermes send` failed ({said}). Try `hermes gateway run`.")


def show(ctx: Any, params: Json) -> None:
    """Shows a message in the owner's local session, without starting a turn."""
    if host.terminal(ctx) is not None:
        print(params["text"] + (f"\nPhoto: {params['photo']}" if params["photo"] else ""), flush=True)
    elif not (hasattr(ctx, "post_message") and ctx.post_message(_with_media(params))):
        raise EngineError("This Hermes cannot show it by itself. Send it any message, and the agent is told.")


def _wake_in_gateway(params: Json) -> None:
    """Wakes the agent in a chat, in the way that Hermes 0.19 does when a background job ends."""
    from gateway.platforms.base import MessageEvent

    adapter, source = _chat(params["route"])
    # Hermes does not authorise internal messages, so check the sender here.
    if not host.gateway()._is_user_authorized(source):
        raise EngineError("Whoever made the rule may no longer use this Hermes.")
    _on_gateway(adapter.handle_message(MessageEvent(text=params["text"], source=source, internal=True)))


def wake(ctx: Any, params: Json) -> None:
    """Starts a turn."""
    route, text = params["route"], params["text"]
    alert_turns.expect(text, params.get("grants", []))
    if (terminal := host.terminal(ctx)) is not None:
        # A new turn would interrupt what the user has asked for.
        if getattr(terminal, "_agent_running", False) and not params["urgent"]:
            raise EngineError("The agent is busy.")
        taken = ctx.inject_message(text)
    elif not host.may_wake():
        raise EngineError(_ALLOW_WAKING)
    elif "chat_id" in route and host.accepts(ctx.inject_message, "origin"):
        taken = ctx.inject_message(text, origin=route)
    elif "session_key" in route and host.accepts(ctx.inject_message, "session_key"):
        taken = ctx.inject_message(text, session_key=route["session_key"])
    elif "chat_id" in route and reaches_chats():
        return _wake_in_gateway(params)
    else:
        taken = False
    if not taken:
        raise EngineError("Hermes could not start a turn there.")
    return None
