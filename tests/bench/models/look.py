"""One look by the embedded model, against another checkout's."""

from statistics import median

import cv2

from ..scenes.paint import Image
from ..suite import Row
from .host import Host, encoded
from .samples import Sample

LONGER_SIDE_PX = 1024
"""What the engine gives a model."""
QUESTIONS = {
    "One look": "Is there a person in the picture?",
    "Another rule on that frame": "Is there a car in the picture?",
    "Its caption": None,
}


def jpeg_of(bgr: Image) -> str:
    scale = min(1, LONGER_SIDE_PX / max(bgr.shape))
    small = cv2.resize(bgr, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return encoded(cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 85])[1])


def compare(ours: Host, base: Host | None, base_name: str, samples: list[Sample]) -> list[Row]:
    sides = [ours, base] if base else [ours]
    seconds: dict[str, list[list[float]]] = {work: [] for work in QUESTIONS}
    # The first look also reads the weights.
    for side in sides:
        side.call({"question": QUESTIONS["One look"], "jpeg": jpeg_of(samples[0].first)})
    for sample in samples:
        jpeg = jpeg_of([*sample.frames.values()][len(sample.frames) // 2])
        for work, question in QUESTIONS.items():
            seconds[work].append([side.timed({"question": question, "jpeg": jpeg})[1] for side in sides])
    return [
        {
            "Work": work,
            "Against": base_name if base else "SKIPPED: no --base",
            "Sentinel (ms)": 1000 * median(pair[0] for pair in pairs),
            "Peer (ms)": 1000 * median(pair[1] for pair in pairs) if base else None,
            "Times faster": median(pair[1] / pair[0] for pair in pairs) if base else None,
            "Aim": 2 if work == "One look" else None,
            "Pairs": len(pairs),
        }
        for work, pairs in seconds.items()
    ]
