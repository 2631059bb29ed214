"""Every suite, by name. A new one is a line: a function, or `script("tests/bench/NAME/main.ts")`."""

from . import fuzz, start_up
from .filmed import compare
from .gate import quality, speed
from .models import speed as model_speed
from .sources import capacity, clips, cost, house
from .suite import Suite, script

SUITES: dict[str, Suite] = {
    "filmed": compare.run,
    "gate-quality": quality.run,
    "gate-speed": speed.run,
    "model-speed": model_speed.run,
    "source-cost": cost.run,
    "source-capacity": capacity.run,
    "house": house.run,
    "start-up": start_up.run,
    "clip-cost": clips.run,
    "engine-days": script("tests/bench/engine/main.ts"),
    "simulation": script("tests/simulation/main.ts"),
    "search": script("tests/bench/search/main.ts"),
    "photo-search": script("tests/bench/search/photos.ts"),
    "history-growth": script("tests/bench/soak/growth.ts"),
    "soak": lambda options: script("tests/bench/soak/main.ts", str(options.minutes))(options),
    "fuzz": fuzz.run,
    "tool-guard": script("tests/bench/guard/main.ts"),
    "hub": script("tests/bench/hub/main.ts"),
    "crashes": script("tests/crashes/main.ts"),
}

ON_REQUEST = {
    "filmed",
    "model-speed",
    "house",
    "simulation",
    "fuzz",
    "search",
    "photo-search",
    "soak",
    "crashes",
    "hub",
}
"""These download a model, measure nothing or take long, so they run only when named."""
