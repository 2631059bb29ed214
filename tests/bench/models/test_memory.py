"""The real models, against the bounds in docs/reference/limits.md."""

import sys

import numpy as np
import pytest

from .embedding import BLANK
from .host import hosted
from .look import jpeg_of
from .memory import IDLE_SECONDS, megabytes_of

LOOK = {"question": "Is there a mug?", "jpeg": jpeg_of(np.zeros((90, 160, 3), np.uint8))}


@pytest.mark.skipif(sys.platform != "linux", reason="SKIPPED: it reads /proc")
@pytest.mark.parametrize(
    ("model", "jobs", "bound_mb"),
    [
        ("perception", [{"rgb": BLANK}, {"texts": ["a red car"]}], 250),
        ("judge", [LOOK], 1000),
        ("search", [{"texts": ["a van"]}], 200),
    ],
)
def test_a_model_keeps_within_its_bound_and_gives_all_back_when_idle(model, jobs, bound_mb):
    with hosted(model) as host:
        for job in jobs:
            host.call(job)
        assert 50 < megabytes_of(host, "VmHWM") < bound_mb
        host.call({"idleSeconds": IDLE_SECONDS})
        assert host.children() == []
