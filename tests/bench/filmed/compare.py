"""The suite: Sentinel and its peers on every case of a set."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2

from ..suite import FilmedOptions, InputError, Options, Result
from .cases import Case, read_cases
from .lead_in import SHORTEST_S, lead_in_of, lengthen
from .rows import Rows
from .score import score
from .tables import Scores, by_case, by_kind, totals


def _chosen(options: FilmedOptions) -> list[Case]:
    cases = read_cases(options.folder)
    cases = [case for case in cases if options.only.search(f"{case.clip} {case.kind} {case.say}")]
    if not cases:
        wanted = f' that matches --only "{options.only.pattern}"' if options.only.pattern else ""
        raise InputError(f"{options.folder} has no case{wanted}.")
    if options.lead_in_minutes and not any(map(lead_in_of, cases)):
        raise InputError(
            f"--lead-in needs a busy clip with {SHORTEST_S:g} unlabelled seconds before an event, "
            "and none of these cases has that."
        )
    return cases


def _played(cases: list[Case], minutes: float | None) -> Iterator[tuple[Case, Case]]:
    for case in cases:
        if not minutes:
            yield case, case
        elif lead_in := lead_in_of(case):
            with TemporaryDirectory(prefix="sentinel-bench-") as folder:
                yield case, lengthen(case, lead_in, minutes, Path(folder))


def run(options: Options) -> Result:
    filmed = options.filmed
    cases = _chosen(filmed)
    # Idle threads would add to the peers' CPU time.
    cv2.setNumThreads(1)
    scores: Scores = {}
    with ExitStack() as stack:
        rows = Rows(filmed, stack)
        for case, played in _played(cases, filmed.lead_in_minutes):
            print(f"{case.clip}: {case.say}", file=sys.stderr)
            for row, outcome in rows.outcomes_of(case, played).items():
                scores.setdefault(row, []).append(scored := score(played, outcome))
                counts = f"caught {scored.caught}/{len(played.events)}, false {scored.false}"
                line = f"  {row:15} {counts}, calls {outcome.calls} {outcome.error}"
                print(line.rstrip(), file=sys.stderr)
    lead_in = f", after {filmed.lead_in_minutes:g} busy minutes" if filmed.lead_in_minutes else ""
    title = f"{filmed.folder.name}, with the {filmed.judge} judge{lead_in}"
    return Result({title: totals(scores), "By kind of sentence": by_kind(scores)}, {"cases": by_case(scores)})
