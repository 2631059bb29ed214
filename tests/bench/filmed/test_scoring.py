import json
import shutil
from pathlib import Path

import cv2
import pytest

from ..paths import FFMPEG
from ..suite import InputError, output_of
from ..video import frames_of
from .cases import Case, read_cases
from .lead_in import LeadIn, lead_in_of, lengthen
from .perfect_judge import FrameFinder
from .score import Outcome, score
from .tables import totals


def case_of(events, unsure=(), file=Path("a.mp4"), duration=60, busy=True):
    return Case("a", file, duration, False, busy, "a cat", "A cat?", "presence", events, [*unsure], events)


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    file = tmp_path_factory.mktemp("filmed") / "a.mp4"
    output_of([FFMPEG, "-f", "lavfi", "-i", "testsrc2=size=160x90:rate=15:duration=8", str(file)])
    return file


@pytest.mark.parametrize(
    ("alerts", "caught", "false", "repeated"),
    [
        ([], 0, 0, 0),
        ([7.7], 0, 1, 0),
        ([7.8], 1, 0, 0),
        ([10, 11], 1, 0, 1),
        ([10, 14], 2, 0, 0),
        ([19], 1, 0, 0),
        ([19.1], 0, 1, 0),
        ([30, 31.2], 0, 0, 0),
        ([31.3], 0, 1, 0),
    ],
)
def test_alerts_are_caught_false_or_repeated(alerts, caught, false, repeated):
    scored = score(case_of([(10, 12), (14, 16)], [(8, 10), (30, 31)]), Outcome(alerts, 0, 0))
    assert (scored.caught, scored.false, scored.repeated) == (caught, false, repeated)
    assert scored.right == (caught == 2)


def test_a_failed_scan_is_not_right_even_when_nothing_happens():
    assert score(case_of([]), Outcome([], 0, 0)).right
    assert not score(case_of([]), Outcome([], 0, 0, "It exited with 1.")).right


def test_cpu_is_a_ratio_to_a_peer_of_the_same_run():
    cpu = {"sentinel": 3, "even": 0, "detector": 12}
    table = totals({row: [score(case_of([]), Outcome([], 0, seconds))] for row, seconds in cpu.items()})
    assert [line["CPU / detector"] for line in table] == [0.25, None, 1]


@pytest.mark.parametrize(
    ("entry", "case", "message"),
    [
        ({"file": "b.mp4"}, {}, "clip 1: there is no file"),
        ({"busy": "no"}, {}, '"busy" must be true or false'),
        ({"duration": 0}, {}, '"duration" must be more than 0'),
        ({"cases": [{}]}, {}, '"true" is missing'),
        ({}, {"true": [1, 2]}, "list of .start, end. pairs"),
        ({}, {"true": [[3, 2]]}, '"end" must be'),
        ({}, {"say": " "}, '"say" must be some text'),
        ({}, {"unsur": []}, 'may be meant for "unsure"'),
    ],
)
def test_malformed_labels_are_refused(tmp_path, entry, case, message):
    (tmp_path / "a.mp4").touch()
    cases = [{"say": "a cat", "question": "A cat?", "true": []} | case]
    labels = {"clips": [{"file": "a.mp4", "duration": 9, "cases": cases} | entry]}
    (tmp_path / "labels.json").write_text(json.dumps(labels))
    with pytest.raises(InputError, match=message):
        read_cases(tmp_path)


def test_missing_labels_are_refused(tmp_path):
    with pytest.raises(InputError, match=r"labels\.json: No such file"):
        read_cases(tmp_path)


@pytest.mark.parametrize("name", ["tuning", "unseen"])
def test_the_committed_labels_can_be_read(tmp_path, name):
    labels = Path(shutil.copy(Path(__file__).parent / "sets" / name / "labels.json", tmp_path))
    (tmp_path / "clips").mkdir()
    for entry in json.loads(labels.read_text())["clips"]:
        (tmp_path / entry["file"]).touch()
    assert read_cases(tmp_path)


def test_a_lead_in_is_the_longest_unlabelled_stretch_before_an_event():
    assert lead_in_of(case_of([(5, 6), (40, 41)], [(39, 40)])) == LeadIn((19, 39), (40, 41))
    assert lead_in_of(case_of([(3, 6)])) is None
    assert lead_in_of(case_of([(40, 41)], busy=False)) is None


def test_after_a_lead_in_the_labels_still_fit_the_frames(clip, tmp_path):
    case = case_of([(4, 5), (6, 7)], file=clip, duration=8)
    played = lengthen(case, lead_in_of(case), 0.25, tmp_path)
    assert (played.events, played.unsure, played.duration) == ([(20, 21)], [(22, 23)], 24)
    assert played.is_true_at(22.5)
    finder = FrameFinder(clip, screen=False)
    found = {
        round(t): finder.time_of(cv2.imdecode(cv2.imencode(".jpg", bgr)[1], cv2.IMREAD_COLOR))
        for t, bgr in frames_of(played.file, 0.5)
    }
    assert [found[2], found[6], found[20]] == pytest.approx([2, 2, 4], abs=0.1)
