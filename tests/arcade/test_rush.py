import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind import GameOverError
from mastermind.arcade.rush import Rush

from .players import ANSWER, NOT_THE_ANSWER, PUZZLE, answered

DEALT = Rush("seed").dealt(PUZZLE)


def test_the_clock_runs_only_while_there_is_a_puzzle():
    assert Rush("seed").after(5000).seconds_left == 180
    assert DEALT.after(5000).seconds_left == 175


def test_every_third_answer_in_a_row_raises_the_level_the_multiplier_and_the_time():
    rush = answered(*[ANSWER] * 7)
    assert [payout.points for payout in rush.payouts] == [100] * 3 + [400] * 3 + [900]
    assert (rush.level, rush.multiplier, rush.seconds_left, rush.score) == (3, 3, 200, 2400)
    late = answered(*[ANSWER] * 20)
    assert (late.level, late.multiplier) == (5, 5)


@pytest.mark.parametrize(("answer", "left"), [(NOT_THE_ANSWER, 180), (None, 185)])
def test_a_miss_costs_time_and_the_combo_but_not_the_level(answer, left):
    rush = answered(ANSWER, ANSWER, ANSWER, answer)
    assert (rush.seconds_left, rush.combo, rush.multiplier, rush.level) == (left, 0, 1, 2)
    assert [each.missed for each in rush.give_up().missed_puzzles] == [answer]


def test_wild_guesses_run_out_after_eighteen():
    assert not answered(*[NOT_THE_ANSWER] * 17).over
    assert answered(*[NOT_THE_ANSWER] * 18).over


def test_time_up_takes_no_answer_and_the_last_puzzle_counts_as_missed():
    assert (DEALT.after(179_999).seconds_left, DEALT.after(179_999).missed_puzzles) == (1, ())
    rush = DEALT.after(999_999)
    assert (rush.over, rush.wants, len(rush.missed_puzzles)) == (True, (), 1)
    with pytest.raises(GameOverError):
        rush.answered(ANSWER)


@given(st.lists(st.sampled_from([ANSWER, None]), max_size=20))
def test_each_puzzle_is_ordered_ahead_and_none_comes_twice(answers):
    rush, seen = Rush("seed"), set()
    for answer in answers:
        (order,) = rush.wants
        assert order.level == rush.level
        assert order not in seen
        seen.add(order)
        ahead = rush.dealt(PUZZLE).wants
        rush = answered(answer, rush=rush)
        assert rush.wants[0] in ahead


@given(st.integers(0, 179_999), st.integers(0, 999))
def test_what_is_saved_shows_the_same_time_and_hands_none_back(now, until_killed):
    rush = DEALT.after(now)
    saved, killed = rush.at_end_of_second(), rush.after(until_killed)
    assert saved.seconds_left == rush.seconds_left
    if killed.seconds_left == rush.seconds_left:  # otherwise it was saved again
        assert saved.milliseconds_left <= killed.milliseconds_left


@given(
    st.lists(st.tuples(st.sampled_from([ANSWER, NOT_THE_ANSWER, None]), st.booleans()), max_size=12)
)
def test_pauses_gain_nothing_and_bring_no_puzzle_twice(script):
    steady = paused = Rush("seed")
    orders = []
    for answer, pauses in script:
        steady = answered(answer, rush=steady)
        orders.append(paused.wants[0])
        if pauses:
            paused = paused.dealt(PUZZLE).interrupted()
            orders.append(paused.wants[0])
        paused = answered(answer, rush=paused)
    assert len(set(orders)) == len(orders)
    assert paused.score <= steady.score and paused.solved <= steady.solved
    assert paused.combo <= steady.combo and paused.seconds_left <= steady.seconds_left
