from .ranking import pairs_alike, pairs_right


def test_one_swap_among_three_leaves_two_pairs_alike():
    assert pairs_alike([1, 2, 3], [10, 30, 20]) == 2 / 3


def test_a_tie_is_half_right_and_one_class_alone_has_no_figure():
    assert pairs_right([3, 1, 1, 0], [True, True, False, False]) == 3.5 / 4
    assert pairs_right([1, 2], [True, True]) is None
