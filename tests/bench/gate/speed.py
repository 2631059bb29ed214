"""The gate's cost as ratios to its peers: for one frame, and for the whole of `sentinel gate`."""

import sys
from pathlib import Path

from ..paths import FFMPEG
from ..scenes.generate import cached
from ..scenes.recordings import camera_recording, screen_recording
from ..sources.cameras import clip
from ..suite import InputError, Options, Result, output_of
from .command_cost import command_cost
from .frame_cost import frame_cost


def _cheap_recording() -> Path:
    def fill(folder: Path) -> None:
        repeated = ["-stream_loop", "-1", "-i", str(clip("cheap")), "-t", "60"]
        output_of([FFMPEG, *repeated, "-c", "copy", str(folder / "recording.mp4")])

    return cached("cheap", fill) / "recording.mp4"


def run(options: Options) -> Result:
    for file in options.recordings:
        if not file.is_file():
            raise InputError(f"There is no file at {file}. Check --recording.")
    print("Timing single frames", file=sys.stderr)
    frames = frame_cost(camera_recording(5), "camera") + frame_cost(screen_recording(), "screen")
    print("Timing the command", file=sys.stderr)
    recordings = {file.name: file for file in options.recordings} or {
        **{f"1080p, {fps} fps": camera_recording(fps) for fps in (30, 5)},
        "1080p, 15 fps, x264 ultrafast": _cheap_recording(),
    }
    commands = [{"Recording": name, **command_cost(file)} for name, file in recordings.items()]
    return Result({"CPU per 1080p frame, on one thread": frames, "CPU of `sentinel gate`": commands})
