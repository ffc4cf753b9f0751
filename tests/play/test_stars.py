from dataclasses import replace

import pytest

from mastermind.play.match import Match, beats, most_stars, stars_for
from mastermind.play.plan import Plan
from mastermind.registry import MODES

from ..storage.helpers import play, solo

GUESSES = ("AABC", "BBDD", "ABCD")


@pytest.mark.parametrize(
    ("cost", "stars"), [(0, 3), (0.204, 3), (0.21, 2), (1, 2), (1.01, 1), (9, 1)]
)
def test_stars_go_by_the_cost_as_it_is_shown(cost, stars):
    assert stars_for(cost) == stars
    assert stars_for(cost, most=2) == min(stars, 2)


def test_a_fluke_or_help_earns_fewer():
    assert [most_stars(solo(*GUESSES[start:]), 0) for start in range(3)] == [3, 2, 1]
    assert most_stars(solo(*GUESSES).with_advice(), 0) == 1


def test_only_a_person_who_breaks_an_unseen_code_earns_any():
    def most_in(mode):
        return most_stars(play(Match(Plan(mode)).with_secret("ABCD"), *GUESSES), 0)

    earning = {key for key, entry in MODES.items() if entry.match and most_in(entry.match)}
    assert earning == {"solo", "versus", "two-players", "daily", "devious"}
    assert not most_stars(replace(solo(*GUESSES), replay=True), 0)
    assert not most_stars(solo(*["AAAA"] * 10), 0)


def test_a_best_is_beaten_only_visibly():
    assert beats(0.11, 0.12)
    assert not beats(0.118, 0.121)
