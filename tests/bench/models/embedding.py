"""One perception embedding, against the same model in PyTorch."""

import os
from pathlib import Path
from statistics import mean, median

import cv2
import numpy as np

from ..filmed.worker import worker
from ..pytorch import provide_python
from ..suite import Row
from .host import Host, encoded
from .ranking import pairs_alike, pairs_right
from .samples import Sample

SIDE_PX = 224
BLANK = encoded(np.zeros((SIDE_PX, SIDE_PX, 3), np.uint8))


def compare(ours: Host, samples: list[Sample]) -> tuple[Row, Row]:
    """The cost, and how well each side ranks the frames of a clip against each of its sentences."""
    command = [str(provide_python()), "-I", str(Path(__file__).with_name("torch_worker.py"))]
    seconds, cosines, alike, right = [], [], [], []
    with worker("PyTorch", command, os.environ | {"OMP_NUM_THREADS": "1"}) as torch:
        # The first picture also loads the weights.
        for call in (ours.call, torch):
            call({"rgb": BLANK})
        for sample in samples:
            pictures = []
            for bgr in sample.frames.values():
                small = cv2.resize(bgr, (SIDE_PX, SIDE_PX), interpolation=cv2.INTER_AREA)
                request = {"rgb": encoded(cv2.cvtColor(small, cv2.COLOR_BGR2RGB))}
                (vector, own_seconds), peer = ours.timed(request), torch(request)
                seconds.append((own_seconds, peer["cpu_seconds"]))
                cosines.append(float(np.dot(vector, peer["vectors"][0])))
                pictures.append([vector, peer["vectors"][0]])
            subjects = ours.call({"questions": [case.question for case in sample.cases]})
            texts = {"texts": [subject["phrase"].lower() for subject in subjects]}
            phrases = np.array([ours.call(texts), torch(texts)["vectors"]])
            by_case = np.einsum("fsd,scd->csf", np.array(pictures), phrases)
            for case, subject, scores in zip(sample.cases, subjects, by_case, strict=True):
                sides = (-scores if subject["isSoughtAbsent"] else scores).tolist()
                alike.append(pairs_alike(*sides))
                right.append([pairs_right(side, [*map(case.is_true_at, sample.frames)]) for side in sides])
    own_area, peer_area = np.mean(np.array([pair for pair in right if None not in pair], float), axis=0)
    cost: Row = {
        "Work": "One embedding",
        "Against": "PyTorch",
        "Sentinel (ms)": 1000 * median(own for own, _ in seconds),
        "Peer (ms)": 1000 * median(peer for _, peer in seconds),
        "Times faster": median(peer / own for own, peer in seconds),
        "Aim": 2.5,
        "Pairs": len(seconds),
    }
    return cost, {
        "Sentences": len(alike),
        "Mean cosine": f"{mean(cosines):.4f}",
        "Least cosine": f"{min(cosines):.4f}",
        "Pairs of frames in the same order": mean(alike),
        "Area under ROC: Sentinel": float(own_area),
        "PyTorch": float(peer_area),
    }
