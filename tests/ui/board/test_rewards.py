"""Stars, the personal best, streaks, opponents and the end of a match."""

from dataclasses import replace

import pytest

from mastermind import Position, review
from mastermind.play import modes
from mastermind.play.match import Match, practice
from mastermind.play.moments import Moment
from mastermind.play.plan import Plan
from mastermind.play.players import Level
from mastermind.text.window.opponents import CHARACTERS
from mastermind.ui.art import faces, prizes
from mastermind.ui.common import reviews
from mastermind.ui.matches.banter import MOODS
from mastermind.ui.toolkit.scale import CAPTION
from mastermind.ui.toolkit.shapes import Sprite

from ..scenes import SCENES, solo
from ..scenes.rewards import SHARP, between, played, show, versus, win_dailies

SLOPPY = ("AAAA", "BBBB", "FCAD")
MIDDLING = ("AABB", "CDEE", "FCDC", "FCAD")


@pytest.fixture
def heard(player, monkeypatch):
    names = []
    monkeypatch.setattr(player.context.sounds, "schedule", lambda name, _: names.append(name))
    return names


def drawn(player, draw):
    return [s.details for s in player.app.frame.shapes if isinstance(s, Sprite) and s.draw is draw]


def stars(player):
    return drawn(player, prizes.star).count((True,))


def finish(player, guesses):
    """Another game with the same secret, and no number that would make it the same game."""
    show(player, Match(Plan()).with_secret("FCAD"))
    player.guess(*guesses)
    player.settle()


@pytest.mark.parametrize(("guesses", "earned"), [(SHARP, 3), (MIDDLING, 2), (SLOPPY, 1)])
def test_stars_go_by_the_reviews_cost_and_not_by_the_rows(player, heard, guesses, earned):
    finish(player, guesses)
    reviewed = review(player.table.position)
    loss = sum(max(turn.cost_over_fitting, 0) for turn in reviewed.turns)
    assert (stars(player), heard.count("star")) == (earned, earned)
    assert f"{loss:.2f} Guesses given away {loss:.2f} Personal best" in player.text
    assert player.context.store.result_of(player.match, 0)[2:] == (
        (reviewed.cost, True),
        (loss, True),
    )
    player.click("menu", "games")
    assert stars(player) == earned


def test_they_appear_one_by_one_each_with_its_sound(player, heard):
    solo(player, "FCAD", *SHARP)
    player.wait_until(lambda: player.phase.card.award.cost, step=0)
    seen = []
    for _ in range(40):
        player.tick(0.07)
        seen.append((stars(player), heard.count("star")))
        assert (False,) not in drawn(player, prizes.star)
    assert list(dict.fromkeys(seen)) == [(1, 0), (1, 1), (2, 2), (3, 3)]
    player.settle()
    frame = player.app.frame
    player.tick(1)
    assert player.app.frame is frame


def test_reduced_motion_shows_them_at_once(player):
    player.context.change_settings(reduced_motion=True)
    solo(player, "FCAD", *SHARP)
    player.wait_until(lambda: player.phase.card.award.cost, step=0)
    assert stars(player) == 3


def test_leaving_early_leaves_no_star_to_sound(player, heard):
    solo(player, "FCAD", *SHARP)
    player.click("again")
    player.settle()
    assert "star" not in heard


def test_a_best_is_beaten_once_and_no_old_game_is_reviewed_again(player, heard, monkeypatch):
    reviewed, steps = [], reviews.review_steps
    monkeypatch.setattr(reviews, "review_steps", lambda *a: reviewed.append(a[0]) or steps(*a))
    for guesses, is_new in [(MIDDLING, False), (SHARP, True), (SHARP, False), (SLOPPY, False)]:
        reviewed.clear()
        finish(player, guesses)
        assert ("New personal best!" in player.text) == is_new
        assert set(reviewed) == {player.table.position}
    assert "0.05 Personal best" in player.text
    reviewed.clear()
    player.click("menu", "games")
    assert reviewed == []
    player.click("game:1")
    assert (stars(player), heard.count("high-score")) == (3, 1)


@pytest.mark.parametrize(
    ("name", "word"), [("fluke", "What luck!"), ("won_with_help", "With help")]
)
def test_a_fluke_or_help_earns_one_star_and_no_best(player, name, word):
    SCENES[name](player)
    player.settle()
    assert (stars(player), word in player.text, "– Personal best" in player.text) == (1, True, True)
    assert player.context.store.best_loss(Position().setup, exact=True) is None


def test_a_code_that_was_seen_earns_none(player):
    first = played(Plan(), 4)
    for match in (replace(first, replay=True), practice(first.game, 3)):
        show(player, match)
        player.guess(*["FCAD"] * (not match.over))
        player.settle()
        assert (drawn(player, prizes.star), "no stars" in player.text) == ([], True)


def test_a_best_found_cost_is_marked_and_a_missing_one_is_owned_up_to(player):
    SCENES["won_by_best_found"](player)
    assert "about 10.25" in player.text and "not a proof" in player.text
    SCENES["not_weighed_in_time"](player)
    player.settle()
    assert (stars(player), "could not be weighed" in player.text) == (1, True)


def test_the_daily_shows_its_streak_from_the_menu_to_the_result(player):
    win_dailies(player, 1, 2, 4)
    player.tick()
    player.click("mode:solo")
    assert "New today 2-day streak" in player.text
    player.click("daily", "code")
    assert "2-day streak" in player.text
    player.guess(player.secret)
    assert "3-day streak" in player.text
    player.click("menu", "back")
    assert "Daily 3-day streak" in player.text


def test_a_lost_daily_is_done_too(player):
    win_dailies(player, 1)
    player.click("daily", "code", "give-up", "yes")
    assert "No streak" in player.text
    player.click("menu", "back")
    assert "New today" not in player.text and "streak" not in player.text


def test_the_opponent_reacts_once_the_reply_is_in(player):
    show(player, Match(versus(Level.HARD)).with_secret("FCAD"))
    player.guess("FCAB")
    assert "Code locked." in player.text
    player.tick(0.6)
    assert "Warning!" in player.text
    assert drawn(player, faces.face) == [(Level.HARD, faces.Mood.STARTLED)]


def test_every_line_has_a_mood_and_fits_the_small_bubble_a_third_longer(player):
    player.resize((800, 600))
    assert set(MOODS) == set(Moment)
    for character in CHARACTERS.values():
        for line in character.lines.values():
            longer = f"{line()} {line()[: len(line()) // 3]}"
            assert len(player.app.frame.wrap(longer, 134, CAPTION, True)) <= 3, longer


@pytest.mark.parametrize(
    ("misses", "sound", "title", "record"),
    [
        (5, "match", "Ann wins!", "Ann leads 2 to 0 in matches."),
        (0, "match", "Ben wins!", "It stands 1 to 1 in matches."),
        (2, "lose", "A draw", "Ann leads 1 to 0 in matches."),
    ],
)
def test_a_match_ends_with_its_sound_and_its_record(player, heard, misses, sound, title, record):
    show(player, played(between(("Ann", "Ben")), 5, 4))
    show(player, played(between(("Ben", "Ann")), 3).next_round())
    player.click("ready")
    player.guess("FCAD")
    player.click("ready")
    player.guess(*["AAAA", "BBBB", "CCCC", "DDDD", "EEEE"][:misses], "FCAD")
    assert [name for name in heard if name in ("win", "lose", "match")] == [sound]
    assert title in player.text and record in player.text


def test_the_scorecard_has_each_rounds_points(player):
    show(player, played(versus(Level.NORMAL, 4), 4, 5, 0, 6))
    assert "Points 1 2 3 4 You 5 6 11 Sorrel 4 11 15" in player.text
    player.click("menu", "mode:versus", "opponent")
    assert "Every guess fits every reply. You won 0, lost 1" in player.text
    player.click("level:beginner", "start")
    assert player.match.plan == Plan(modes.VERSUS, level=Level.BEGINNER)
