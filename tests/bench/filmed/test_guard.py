"""The real `sentinel scan` with the perfect judge, on a few cases that must stay right."""

import pytest

from ..paths import SHARED_FILMED
from .cases import case_named
from .perfect_judge import serving
from .scan import scan
from .score import score

CASES = [
    # The clip, the sentence, and the most calls that it may take.
    ("bedroom_drink_then_fall", "alert me if he falls", 12),
    ("overhead_road_cars", "tell me when a bus goes by", 12),
    ("highway_tree_shadows", "tell me when a red car drives past", 12),
    ("bedroom_collapses_on_bed", "tell me when he puts his hands on his head", 10),
    ("three_cups_shuffled", "tell me when the yellow ball disappears", 10),
]


@pytest.mark.skipif(not SHARED_FILMED.is_dir(), reason="../shared/filmed is not there")
@pytest.mark.parametrize(("clip", "say", "most_calls"), CASES)
def test_a_case_is_right_within_its_calls(clip, say, most_calls):
    case = case_named(SHARED_FILMED, clip, say)
    with serving(case) as flags:
        outcome = scan(case, flags)
    assert score(case, outcome).right, outcome
    assert 0 < outcome.calls <= most_calls
