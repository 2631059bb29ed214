"""How long a command takes from start to exit, beside Node doing nothing and an earlier checkout."""

import subprocess
import time
from statistics import median

from .paths import ROOT, SENTINEL
from .sources.engine import with_rules
from .suite import Options, Result, Row

ROUNDS = 15


def _seconds(command: list[str], env: dict[str, str]) -> float:
    began = time.perf_counter()
    subprocess.run(command, env=env, capture_output=True, check=True)
    return time.perf_counter() - began


def run(options: Options) -> Result:
    commands = {"sentinel rules": [*SENTINEL, "rules"], "Node alone": ["node", "-e", ""]}
    if options.base:
        earlier = SENTINEL[1].replace(str(ROOT), str(options.base))
        commands["sentinel rules, in the earlier checkout"] = ["node", earlier, "rules"]
    times: dict[str, list[float]] = {name: [] for name in commands}
    # Each has a folder of its own, since an earlier version may not open a later one's.
    with with_rules([], {}) as ours, with_rules([], {}) as theirs:
        for _ in range(ROUNDS):
            for (name, command), env in zip(commands.items(), (ours, ours, theirs), strict=False):
                times[name].append(_seconds(command, env))
    first = median(times["sentinel rules"])
    rows: list[Row] = [
        {"Command": name, "Seconds": median(each), "sentinel rules / this": first / median(each)}
        for name, each in times.items()
    ]
    return Result({f"From start to exit, the median of {ROUNDS}": rows})
