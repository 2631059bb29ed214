import os
import sys

import cv2
import numpy as np
import pytest

from ...suite import BenchError
from ..worker import worker
from .confirmation import Confirmation
from .detector import alerts_for
from .detector_classes import class_in
from .even_looks import look_evenly
from .reference_gate import ReferenceGate
from .reference_policy import look_when_woken

_NOISE = np.random.default_rng(1).normal(size=(120, 160)).astype(np.float32)
SCENE = np.dstack([np.clip(110 + 150 * cv2.GaussianBlur(_NOISE, (0, 0), 2), 0, 200)] * 3)


@pytest.mark.parametrize(
    ("verdicts", "alerts"), [("yy", [1]), ("yny", [2]), ("ynny", []), ("yynyy", [1]), ("yynnyy", [1, 5])]
)
def test_two_hits_in_three_alert_once_until_two_misses(verdicts, alerts):
    confirmation = Confirmation()
    assert [index for index, each in enumerate(verdicts) if confirmation.alerts_on(each == "y")] == alerts


def test_even_looks_spread_their_calls():
    asked = []
    assert look_evenly(40, 4, lambda t: bool(asked.append(t))) == ([], 4)
    assert asked == [5, 15, 25, 35]
    assert look_evenly(40, 0, lambda _: True) == ([], 0)


def test_even_looks_pay_for_confirmation_from_their_calls():
    assert look_evenly(40, 4, lambda t: t < 6) == ([5.2], 4)


def test_even_looks_confirm_a_hit_on_their_last_call():
    assert look_evenly(40, 4, lambda t: t > 30) == ([35.2], 5)


def busy_for(seconds):
    return [(frame / 2, True) for frame in range(2 * seconds)]


def test_the_reference_looks_every_ten_seconds_up_to_its_hourly_cap():
    assert look_when_woken(busy_for(60), lambda _: False) == ([], 6)
    assert look_when_woken(busy_for(3600), lambda _: False) == ([], 30)


def test_the_reference_confirms_after_two_seconds_and_then_waits_a_minute():
    assert look_when_woken(busy_for(70), lambda t: t > 5) == ([12], 3)
    assert look_when_woken(busy_for(60), lambda t: 9 < t < 11)[0] == []


def test_the_reference_judges_a_held_wake_on_a_later_frame():
    assert look_when_woken([(t, t in (0, 3)) for t in range(30)], lambda t: t >= 3) == ([12], 3)


def with_square(opacity):
    picture = SCENE.copy()
    picture[40:70, 60:90] *= 1 - opacity
    return picture


@pytest.mark.parametrize(
    ("picture", "wakes"),
    [
        pytest.param(SCENE, False, id="nothing"),
        pytest.param(SCENE * 1.2, False, id="exposure"),
        pytest.param(np.roll(SCENE, (3, -5), (0, 1)), False, id="shake"),
        pytest.param(with_square(1), True, id="object"),
    ],
)
def test_the_reference_gate_wakes_for_objects_only(picture, wakes):
    assert ReferenceGate(SCENE).wakes_on(picture, 0.5) == wakes


def test_the_reference_gate_finds_a_slow_change():
    gate = ReferenceGate(SCENE)
    assert any(gate.wakes_on(with_square(step / 100), step / 2) for step in range(1, 101))


@pytest.mark.parametrize(
    ("sentence", "name"),
    [
        ("Someone sits on the bed", "person"),
        ("when the buses come", "bus"),
        ("a big lorry", "truck"),
        ("a hot dog is dropped", "hot dog"),
        ("the carpet is wet", None),
    ],
)
def test_the_detector_watches_the_first_class_named(sentence, name):
    assert class_in(sentence) == name


def test_the_detector_alerts_when_its_class_appears():
    detections = [(t, {"cat": p, "dog": 1}) for t, p in enumerate([0.6, 0.9, 0, 0.9, 0, 0, 0.7])]
    assert alerts_for("cat", detections) == [1, 6]
    assert alerts_for(None, detections) == []


def test_a_worker_that_dies_says_why():
    command = [sys.executable, "-c", "print(input(), flush=True); raise SystemExit('no model')"]
    with worker("It", command, dict(os.environ)) as call:
        assert call([1]) == [1]
        with pytest.raises(BenchError, match=r"exited with 1\.\nno model"):
            call([2])
