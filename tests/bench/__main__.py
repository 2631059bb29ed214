"""Measures Sentinel beside its peers, and saves each suite's result as JSON and Markdown."""

import argparse
import os
import sys
from pathlib import Path

from .filmed import flags as filmed_flags
from .paths import ROOT
from .report import save
from .suite import BenchError, InputError, Options
from .suites import ON_REQUEST, SUITES


def _path(typed: str) -> Path:
    """npm runs scripts in the project's root, and says where the command was typed."""
    return (Path(os.environ.get("INIT_CWD", ".")) / Path(typed).expanduser()).resolve()


def _fractions(typed: str) -> list[float]:
    try:
        values = sorted({float(word) for word in typed.split(",")})
    except ValueError:
        values = []
    if not values or not all(0 <= value <= 1 for value in values):
        raise argparse.ArgumentTypeError("give numbers from 0 to 1, such as 0.3,0.5")
    return values


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="npm run bench --", description=__doc__)
    add = parser.add_argument
    default = f"default: all but {', '.join(ON_REQUEST)}"
    add("suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)} ({default})")
    add("--out", type=_path, default=ROOT / "bench-results", help="default: bench-results")
    add("--seed", type=int, default=1, help="for generated clips and input (default: 1)")
    add("--compact", action="store_true", help="generate only the few clips that the tests use")
    add("--clips", type=_path, action="append", default=[], metavar="FOLDER", help="score these instead")
    add("--recording", type=_path, action="append", default=[], metavar="FILE", help="time this instead")
    add("--sensitivities", type=_fractions, default="0.1,0.3,0.5,0.7,0.9", help="default: %(default)s")
    add("--no-baselines", action="store_true", help="score Sentinel alone")
    add("--minutes", type=int, default=30, help="how long the soak lasts (default: %(default)s)")
    add(
        "--base", type=_path, metavar="FOLDER", help="an earlier built checkout, for model-speed and start-up"
    )
    add("--base-cache", type=_path, metavar="FOLDER", help="where that checkout keeps its model")
    filmed_flags.add_to(parser, _path)
    return parser


def main() -> int:
    parser = _parser()
    flags = parser.parse_intermixed_args()
    if unknown := [name for name in flags.suites if name not in SUITES]:
        parser.error(f"there is no suite named {unknown[0]}. Choose from: {', '.join(SUITES)}")
    if flags.seed < 0:
        parser.error("--seed must be 0 or more")
    if flags.minutes < 4:
        parser.error("--minutes must be 4 or more")
    options = Options(
        out=flags.out,
        seed=flags.seed,
        clips=flags.clips,
        recordings=flags.recording,
        sensitivities=flags.sensitivities,
        compact=flags.compact,
        baselines=not flags.no_baselines,
        minutes=flags.minutes,
        base=flags.base,
        base_cache=flags.base_cache,
        filmed=filmed_flags.options_of(parser, flags),
    )
    try:
        options.out.mkdir(parents=True, exist_ok=True)
        for name in flags.suites or [name for name in SUITES if name not in ON_REQUEST]:
            print(save(name, SUITES[name](options), options.out), flush=True)
    except (BenchError, OSError) as error:
        print(f"bench: {error}", file=sys.stderr)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        return 130
    print(f"Saved in {options.out}", file=sys.stderr)
    return 0


sys.exit(main())
