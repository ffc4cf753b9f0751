import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind import GameOverError
from mastermind.arcade.climb import Climb, Ending, State
from mastermind.arcade.scoring import LADDER, new_stage, speed_milliseconds
from mastermind.engine.control import Token
from mastermind.oracle.findings import judge
from mastermind.oracle.verdict import Verdict
from mastermind.play.playthrough import Notebook

from .players import NOTES, cracked, guessed, miss, perfect_climb, secret

BRILLIANT, BEST, GOOD, INACCURACY, MISTAKE, BLUNDER = Verdict
START = Climb.start("seed")
verdicts = st.sampled_from(Verdict)


def test_the_ladder():
    shown = [f"{setup.colors}{'' if setup.duplicates else '*'}" for setup in LADDER]
    assert " ".join(shown) == "4* 4 5 6* 6 7 8* 8 9 10"


def test_a_seed_fixes_every_secret_whatever_is_played():
    def secrets(climb):
        return [stage.game.secret for stage in climb.stages]

    assert secrets(perfect_climb([1] * 10)) == secrets(perfect_climb([4] * 10))
    assert secrets(perfect_climb([1] * 10)) != secrets(perfect_climb([1] * 10, "other"))


def test_a_guess_costs_a_row_and_a_code_pays_three_back():
    assert (START.bank, guessed(START, GOOD).bank, cracked(START, GOOD, GOOD).bank) == (10, 9, 11)


def test_every_fourth_guess_of_a_combo_earns_a_row_and_an_inaccuracy_leaves_it_standing():
    climb = guessed(START, BEST, GOOD, INACCURACY, GOOD, BEST)
    assert [scored.combo for scored in climb.sheet.scored_rows] == [1, 2, 2, 3, 4]
    assert [scored.points for scored in climb.sheet.scored_rows] == [100, 70, 30, 70, 100]
    assert [scored.earned_row for scored in climb.sheet.scored_rows] == [False] * 4 + [True]
    assert climb.bank == 6
    assert guessed(climb, INACCURACY).bank == 5


@pytest.mark.parametrize("verdict", [MISTAKE, BLUNDER])
def test_a_mistake_ends_the_combo_and_its_multiplier(verdict):
    climb = guessed(perfect_climb([3, 3]), BEST)
    assert (
        climb.sheet.combo,
        climb.sheet.multiplier,
        climb.sheet.scored_rows[-1].points,
    ) == (7, 3, 300)
    climb, scored = climb.play(miss(climb)).judged(verdict)
    assert (climb.sheet.combo, climb.sheet.multiplier, scored.lost_combo) == (0, 1, 7)
    assert cracked(climb, BEST).sheet.multiplier == 1


def test_a_clear_pays_for_rows_left_and_for_speed():
    climb = cracked(perfect_climb([1]).next_stage().after(30_000), GOOD, BEST)
    assert climb.sheet.scored_rows[-1].clear == (8, 8 * 100 * 2, 150 * 2, True)
    assert climb.score == 1200 + (70 + 100) * 2 + 1600 + 300


@pytest.mark.parametrize(
    ("milliseconds", "points"),
    [(0, 200), (5_999, 200), (6_000, 190), (60_000, 100), (119_999, 10), (120_000, 0), (10**7, 0)],
)
def test_the_speed_bonus_runs_out_in_steps_over_thirty_seconds_a_color(milliseconds, points):
    climb = cracked(START.after(milliseconds), BEST)
    assert climb.sheet.scored_rows[-1].clear.speed_points == points
    assert climb.score == 1000 + points


def test_more_colors_allow_more_time():
    allowed = [speed_milliseconds(new_stage("seed", index)) for index in range(len(LADDER))]
    assert allowed == [1000 * s for s in (120, 120, 150, 180, 180, 210, 240, 240, 270, 300)]


@settings(max_examples=12)
@given(st.lists(st.integers(1, 4), min_size=10, max_size=10))
def test_perfect_play_scores_the_same_however_lucky(lengths):
    climb = perfect_climb(lengths)
    assert (climb.stopped_by, climb.over, climb.score) == (Ending.SUMMIT, True, 48_000)


@given(
    st.lists(verdicts, max_size=3),
    verdicts.filter(lambda verdict: verdict is not BRILLIANT),
    st.integers(0, 400_000),
    st.lists(verdicts, max_size=3),
)
def test_neither_an_extra_guess_nor_waiting_ever_adds_points(before, extra, wait, later):
    begun = guessed(perfect_climb([2]).next_stage(), *before)
    direct = cracked(begun, BEST)
    stalled = cracked(guessed(begun, extra), BEST)
    waited = cracked(begun.after(wait), BEST)
    for other in (stalled, waited):
        assert other.bank <= direct.bank
        assert cracked(other, *later, BEST).score <= cracked(direct, *later, BEST).score


@given(verdicts.filter(lambda verdict: verdict not in (BRILLIANT, BEST)))
def test_a_brilliant_guess_has_its_own_points_but_is_not_worth_a_detour(detour):
    direct = cracked(START, BEST, BEST)
    assert cracked(START, BRILLIANT, BEST).score == direct.score + 25
    assert cracked(START, BEST, detour, BRILLIANT, BEST).score < direct.score


def test_a_repeated_guess_and_passing_over_the_known_code_end_the_combo():
    climb = guessed(START, BEST)
    assert judge(*climb.play(miss(START)).unjudged, Token()).verdict in (MISTAKE, BLUNDER)
    while len(codes := climb.stage.game.position.codes) > 1:
        climb, _ = climb.play(next(code for code in codes if code != secret(climb))).judged(GOOD)
    assert judge(*climb.play("AABB").unjudged, Token()).verdict is BLUNDER
    assert judge(*climb.play(secret(climb)).unjudged, Token()).verdict is BEST


@given(st.lists(st.tuples(verdicts, st.booleans(), st.booleans()), min_size=5, max_size=50))
def test_it_makes_no_difference_when_the_verdicts_arrive(script):
    def played(late):
        climb, due = START, []

        def with_verdicts(climb):
            while due:
                climb, _ = climb.judged(due.pop(0))
            return climb

        for verdict, cracking, delayed in script:
            if climb.state is State.JUDGING:
                climb = with_verdicts(climb)
            if climb.over:
                break
            climb = guessed(climb.after(1000), None, cracking=cracking)
            due.append(verdict)
            if not (late and delayed):
                climb = with_verdicts(climb)
        return with_verdicts(climb)

    assert played(late=True) == played(late=False)


@pytest.mark.parametrize(("last", "state"), [(GOOD, State.PLAYING), (INACCURACY, State.OVER)])
def test_an_empty_bank_waits_for_the_last_verdict(last, state):
    climb = cracked(START, *[MISTAKE] * 9)
    climb = guessed(climb, GOOD, GOOD, GOOD, None)
    assert (climb.bank, climb.state, climb.over) == (0, State.JUDGING, False)
    assert climb.after(5000) == climb
    with pytest.raises(GameOverError):
        climb.play(secret(climb))
    assert climb.judged(last)[0].state is state


def test_a_code_cracked_with_the_last_row_saves_the_run():
    climb = cracked(cracked(START, *[MISTAKE] * 9), *[MISTAKE] * 4)
    assert (climb.bank, climb.state) == (3, State.CLEARED)
    assert guessed(climb, *[MISTAKE] * 3).stopped_by is Ending.BANK_EMPTY


def test_ten_rows_end_the_run_whatever_the_bank_holds():
    climb = guessed(perfect_climb([1, 1]), *[MISTAKE] * 10)
    assert (climb.bank, climb.stopped_by, climb.over) == (4, Ending.BOARD_FULL, True)


def test_giving_up_still_collects_the_verdicts_that_are_due():
    climb = guessed(START, None).give_up()
    assert not climb.over
    climb, _ = climb.judged(BEST)
    assert (climb.over, climb.stopped_by, climb.score) == (True, Ending.GAVE_UP, 100)


def test_the_oracle_costs_two_rows_the_combo_and_the_points_of_its_row():
    before = guessed(perfect_climb([2]), BEST)
    climb = before.with_oracle().with_oracle()
    assert (climb.bank, climb.sheet.combo, climb.sheet.multiplier) == (
        before.bank - 2,
        0,
        1,
    )
    climb = guessed(climb, BEST)
    assert (climb.score, climb.sheet.combo, climb.advised) == (before.score, 0, False)
    assert cracked(climb, BEST).sheet.multiplier == 1


def test_help_never_takes_the_last_row():
    climb = guessed(START, *[MISTAKE] * 8)
    with pytest.raises(GameOverError, match="Oracle"):
        climb.with_oracle()
    assert climb.with_hint().bank == 1
    with pytest.raises(GameOverError, match="hint"):
        climb.with_hint().with_notebook(NOTES).with_hint()


def test_the_same_hint_is_paid_for_once():
    climb = START.with_hint()
    assert climb.with_notebook(Notebook(held=NOTES.crossed)).with_hint().bank == 9
    assert climb.with_notebook(NOTES).with_hint().bank == 8
    assert guessed(climb, GOOD).with_hint().bank == 7
