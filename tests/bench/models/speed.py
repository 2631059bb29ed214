"""The suite. `docs/design/benchmarks.md` gives its method."""

import sys
from contextlib import nullcontext
from pathlib import Path

from ..suite import InputError, Options, Result, output_of
from . import embedding, look, memory
from .host import hosted
from .samples import samples_in

LONGEST_QUESTION = "1" * 1700 + " Describe the picture at length."
"""Each digit is a token, so this is about the longest that the embedded model takes."""


def _name_of(base: Path | None) -> str:
    if base is None:
        print("SKIPPED: a look is compared with nothing. Name a built checkout with --base.", file=sys.stderr)
        return ""
    if not (base / "packages" / "plugin" / "dist").is_dir():
        raise InputError(f"--base needs a built checkout, and {base} is not one. Run `npm run setup` there.")
    return output_of(["git", "-C", str(base), "rev-parse", "--short", "HEAD"]).strip()


def run(options: Options) -> Result:
    if sys.platform != "linux":
        raise InputError("model-speed reads /proc, so it needs Linux.")
    base_name, samples = _name_of(options.base), samples_in(options.filmed.folder)

    with hosted("perception") as ours:
        ours.call({"rgb": embedding.BLANK})
        loaded = memory.megabytes_of(ours)
        cost, ranking = embedding.compare(ours, samples)
        rows = [memory.row_of("Perception", ours, loaded, {"texts": ["a red car"] * 20})]

    peer = hosted("judge", options.base, options.base_cache) if options.base else nullcontext()
    with hosted("judge") as ours, peer as base:
        loaded = memory.megabytes_of(ours)
        looks = look.compare(ours, base, base_name, samples)
        hardest = {"open": LONGEST_QUESTION, "jpeg": look.jpeg_of(samples[0].first)}
        rows.append(memory.row_of("The embedded judge", ours, loaded, hardest))

    with hosted("search") as ours:
        ours.call({"texts": ["a van"]})
        rows.append(
            memory.row_of("Search", ours, memory.megabytes_of(ours), {"texts": ["a van " * 200] * 32})
        )
    with hosted("reading") as ours:
        rows.append(memory.row_of("Reading", ours, None, memory.screen_of_text()))

    return Result({"CPU time": [cost, *looks], "Ranking": [ranking], "Resident memory (MB)": rows})
