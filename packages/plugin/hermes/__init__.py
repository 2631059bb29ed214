"""Sentinel for Hermes. This folder only forwards: rules, wording and routing are the engine's."""

import asyncio
import functools
import json
import logging
from pathlib import Path
from typing import Any

from . import alert_turns, cli, host
from .engine_client import EngineError
from .guard import COMMANDS, Guard
from .supervisor import Supervisors
from .tabs import Tabs

_HERE = Path(__file__).parent
_BRIEF_SECONDS = 3
_log = logging.getLogger(__name__)


def _tool(ctx: Any, supervisors: Supervisors, name: str, args: object = None, **given: Any) -> str:
    try:
        reply = supervisors.current().ask(
            "hermes.tool", {"name": name, "args": args or {}, "who": host.who(ctx, given)}
        )
    except (EngineError, ValueError) as error:
        reply = {"ok": False, "error": str(error)}
    return json.dumps(reply, ensure_ascii=False)


def _command(ctx: Any, supervisors: Supervisors, guard: Guard, raw_args: str = "", **given: Any) -> Any:
    supervisor, who = supervisors.current(), host.who(ctx, given, is_command=True)
    home, [name, *_] = host.home(), [*raw_args.lower().split(), ""]

    def run() -> str:
        if name in COMMANDS:
            return guard.command(home, name, who)
        try:
            return str(supervisor.ask("hermes.command", {"text": raw_args, "who": who})["text"])
        except EngineError as error:
            return str(error)

    # The gateway of Hermes 0.19 calls this on its event loop. Every gateway awaits what is returned.
    return asyncio.to_thread(run) if host.is_gateway() else run()


def _brief(ctx: Any, supervisors: Supervisors, **given: Any) -> dict[str, str] | None:
    alert_turns.note_beginning(given)
    if not host.talks_to_user(ctx, given):
        return None
    try:
        text = supervisors.current().engine.ask_if_attached(
            "hermes.brief", {"who": host.who(ctx, given)}, _BRIEF_SECONDS
        )
    except EngineError as error:
        _log.debug("No briefing: %s", error)
        return None
    return {"context": text} if text else None


def register(ctx: Any) -> None:
    """Opens no socket, starts no program and writes no file."""
    supervisors, guard, tabs = Supervisors(ctx), Guard(ctx), Tabs(ctx)
    for tool in json.loads((_HERE / "tools.json").read_text("utf-8")):
        name = tool["schema"]["name"]
        handler = functools.partial(_tool, ctx, supervisors, name)
        description = tool["schema"]["description"]
        ctx.register_tool(name=name, toolset="sentinel", handler=handler, description=description, **tool)
    ctx.register_command(
        "sentinel",
        handler=functools.partial(_command, ctx, supervisors, guard),
        description="See and control what Sentinel is watching",
        args_hint="[status, list, setup, pause, resume, test, why, budget, here, audit]",
    )
    ctx.register_cli_command(
        "sentinel",
        help="Install Sentinel's engine, or see what it is watching",
        setup_fn=cli.add_arguments,
        handler_fn=functools.partial(cli.run, ctx, supervisors),
    )
    ctx.register_auxiliary_task(
        "sentinel_vision", display_name="Sentinel vision", description="Judges frames. It must take images."
    )
    ctx.register_auxiliary_task(
        "sentinel_rules",
        display_name="Sentinel rules",
        description="Turns a sentence into a rule. Text only.",
    )
    ctx.register_skill(
        "writing-rules",
        _HERE / "skills" / "writing-rules" / "SKILL.md",
        description="How to write a Sentinel rule that avoids misses and false alarms",
    )
    ctx.register_hook("pre_gateway_dispatch", host.note_message)
    ctx.register_hook("pre_llm_call", functools.partial(_brief, ctx, supervisors))
    guard.register()
    tabs.register()

    def close() -> None:
        supervisors.close()
        guard.close()
        tabs.close()

    if hasattr(ctx, "on_unload"):
        ctx.on_unload(close)
    supervisors.current()
