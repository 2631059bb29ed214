"""The suite's flags."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path

from ..paths import SHARED_FILMED
from ..suite import FilmedOptions
from .rows import TITLES


def add_to(parser: argparse.ArgumentParser, path: Callable[[str], Path]) -> None:
    add = parser.add_argument_group("for filmed").add_argument
    add("--set", type=path, default=SHARED_FILMED, metavar="FOLDER", help="default: ../shared/filmed")
    add("--only", default="", metavar="REGEX", help="the cases whose clip, kind or sentence match")
    add("--lead-in", type=float, metavar="MINUTES", help="busy clips only, each after this much of itself")
    add("--judge", choices=["perfect", "embedded"], default="perfect", help="default: %(default)s")
    add("--rows", default=",".join(TITLES), help="default: %(default)s")
    add("--looks", type=int, metavar="N", help="evenly spaced looks a case (default: Sentinel's calls)")


def options_of(parser: argparse.ArgumentParser, flags: argparse.Namespace) -> FilmedOptions:
    rows = ["sentinel"] if flags.no_baselines else [name.strip() for name in flags.rows.split(",")]
    if unknown := [name for name in rows if name not in TITLES]:
        parser.error(f'--rows has no "{unknown[0]}". Choose from: {", ".join(TITLES)}')
    if "even" in rows and "sentinel" not in rows and flags.looks is None:
        parser.error("evenly spaced looks need a number of calls. Add sentinel to --rows, or give --looks")
    if flags.looks is not None and flags.looks < 1:
        parser.error("--looks must be 1 or more")
    # The reference's six-hourly look and daily cap are left out of its policy here.
    if flags.lead_in is not None and not 0 < flags.lead_in <= 300:
        parser.error("--lead-in must be more than 0 minutes, and at most 300")
    try:
        only = re.compile(flags.only)
    except re.error as error:
        parser.error(f"--only is not a regular expression: {error}")
    return FilmedOptions(flags.set, only, flags.lead_in, flags.judge, rows, flags.looks)
