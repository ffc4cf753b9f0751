"""What an import makes of play on two computers."""

import random
import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import timedelta

import pytest

from mastermind import Position, Setup
from mastermind.engine.control import Token
from mastermind.oracle.course import CoursePuzzle
from mastermind.oracle.puzzle_number import PuzzleNumber
from mastermind.oracle.totals import Of, Totals
from mastermind.play import modes
from mastermind.play.exercise import Exercise
from mastermind.play.match import IN_COURSE, PuzzleTry, new_match, puzzle_match
from mastermind.play.plan import Plan
from mastermind.play.rating import RatedPuzzle
from mastermind.registry import MODES
from mastermind.storage import Slot, Store, merging, row_checks, schema
from mastermind.storage.moving import bring_in, prepare_export, read_export
from mastermind.storage.settings import PegStyle, Settings, Topic
from mastermind.storage.stats import gather

from ..arcade.players import ANSWER, CLIMB, NOT_THE_ANSWER, RUSH, answered
from .helpers import DATA, TODAY, change, costs, install, keep, play, save, solo, tables_in
from .test_rewards import HARD, match_of

EARLIER, LATER = TODAY - timedelta(1), TODAY + timedelta(1)
RIDDLE = Position(Setup(4, pegs=3), ["AAA:1,0", "CBB:2,0", "ACC:1,0", "DDD:0,0"])
NUMBERED, OF_COURSE = PuzzleTry(str(PuzzleNumber(1, 7)), 1), PuzzleTry("one-color 2", IN_COURSE)


@pytest.fixture
def computers(tmp_path, monkeypatch):
    connect = schema.connect

    def without_waiting_for_the_disk(*arguments, **options):
        link = connect(*arguments, **options)
        link.execute("PRAGMA synchronous = OFF")
        return link

    monkeypatch.setattr(schema, "connect", without_waiting_for_the_disk)
    with ExitStack() as stack:
        yield [stack.enter_context(closing(Store(tmp_path / name, MODES))) for name in "abc"]


def exported(store, name="export"):
    path = store.path.parent.with_name(name)
    assert prepare_export(store, path)(Token()) == 0
    return path


def imported(store, path):
    return bring_in(store, read_export(path, MODES, Token()))


def move(source, target):
    return imported(target, exported(source))


def exchange(one, other):
    """There and back, after which no import changes anything."""
    files = [exported(one, "of one"), exported(other, "of the other")]
    move(one, other)
    move(other, one)
    before = tables_in(one.path), tables_in(other.path)
    for path in (*files, exported(one, "again"), exported(other, "once more")):
        assert not imported(one, path).anything
        assert not imported(other, path).anything
    assert (tables_in(one.path), tables_in(other.path)) == before
    return one, other


def record_of(store):
    runs = [store.standings(mode) for mode in MODES.runs]
    return (
        gather(store, TODAY),
        [(each.runs, [entry[1:] for entry in each.best]) for each in runs],
        {day: each._replace(result=None) for day, each in store.days().items()},
        (store.rivalries(), store.course(), store.stars(), store.puzzle_progress()),
        (store.rated().proven, store.count_exercises(), store.count()),
    )


def daily(*misses, wins=True):
    match = play(new_match(Plan(modes.DAILY), TODAY), *misses)
    return match.play(match.game.codemaker.code) if wins else match


def test_every_table_is_checked_merged_and_in_the_fixture():
    tables = set(schema.tables_of(schema.VERSION))
    assert row_checks.CHECKS.keys() == merging.STEPS.keys() == tables
    assert all(tables_in(DATA / f"version-{schema.VERSION}.sqlite3").values())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_an_empty_profile_becomes_the_original(computers, version):
    original, by_export, by_file = computers
    path = install(version, original.path.parent)
    before = path.read_bytes(), path.stat().st_mtime_ns
    imported(by_file, path)
    move(original, by_export)
    assert (path.read_bytes(), path.stat().st_mtime_ns) == before
    for store in (by_export, by_file):
        assert (record_of(store), store.settings()) == (record_of(original), original.settings())
        assert tables_in(store.path, ids=False) | {"settings": []} == tables_in(
            original.path, ids=False
        ) | {"settings": []}
    exchange(original, by_file)


def test_the_three_formats_merge_alike_in_any_order(computers):
    one, other, _ = computers
    for store, order in ((one, "123"), (other, "321")):
        for version in order:
            imported(store, DATA / f"version-{version}.sqlite3")
    assert gather(one, TODAY).overall[:2] == gather(other, TODAY).overall[:2]
    assert not move(one, other).new_games
    exchange(one, other)


@pytest.mark.parametrize("finisher", [0, 1])
def test_a_game_that_was_finished_since_counts_once(computers, finisher):
    begun = solo("AABB")
    keep(computers[0], begun, EARLIER)
    assert move(*computers[:2]) == (1, 0, False, True)
    keep(computers[finisher], begun.play("ABCD"))
    assert move(computers[finisher], computers[1 - finisher]) == (0, 1, False, True)
    for store in exchange(*computers[:2]):
        assert (store.count(), store.to_continue()) == (1, None)
        assert gather(store, TODAY).overall[:2] == (1, 1)


def test_the_further_state_wins_whatever_the_clocks_say_and_keeps_the_help(computers):
    one, other, _ = computers
    begun = solo("AABB")
    keep(one, begun.with_advice(), LATER)
    keep(other, begun.play("CCDD"), EARLIER)
    for store in exchange(one, other):
        (slot,) = store.recent(9)
        assert (len(slot.playthrough.moves), slot.playthrough.advised) == (2, {0})


def test_versions_that_parted_are_both_kept(computers):
    one, other, _ = computers
    begun = solo("AABB")
    keep(one, begun)
    move(one, other)
    keep(one, begun.play("CCDD"))
    keep(other, begun.play("EEFF"))
    for store in exchange(one, other):
        games = {slot.playthrough for slot in store.recent(9)}
        assert games == {begun.play("CCDD"), begun.play("EEFF")}


@pytest.mark.parametrize("first", [0, 1])
def test_the_daily_that_was_finished_first_counts(computers, first):
    keep(computers[first], daily("AAAA", "BBBB"))
    keep(computers[1 - first], replace(daily(), late=True), LATER)
    for store in exchange(*computers[:2]):
        assert (store.days()[TODAY][:3], store.count()) == ((3, False, False), 2)
        assert gather(store, TODAY).daily == (1, 1, 1, 1)


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("attempt", "day"), [(NUMBERED, None), (NUMBERED, TODAY), (OF_COURSE, None)]
)
def test_a_puzzle_goes_by_its_first_try(computers, first, attempt, day):
    keep(computers[first], puzzle_match(RIDDLE, attempt, day).give_up())
    keep(computers[1 - first], puzzle_match(RIDDLE, attempt, day).play("ABB"), LATER)
    for store in exchange(*computers[:2]):
        if attempt is OF_COURSE:
            assert store.course().solved == {CoursePuzzle.named(attempt.number): False}
        else:
            assert store.puzzle_progress() == {1: (1, 0)}
            assert store.rated().played == [RatedPuzzle(1, False)]
        assert [each.puzzle_solved for each in store.days().values()] == [False] * bool(day)


def test_games_fall_in_by_their_dates(computers):
    one, other, _ = computers
    keep(one, solo("ABCD"), EARLIER - timedelta(1))
    keep(other, solo("AABB").give_up(), EARLIER)
    keep(one, solo("AABB", "ABCD"))
    keep(other, latest := solo("CCDD"), LATER)
    for store in exchange(one, other):
        assert gather(store, TODAY).overall[:4] == (3, 2, 1, 1)
        assert store.to_continue().playthrough == latest


def test_a_run_that_parted_has_one_high_score_which_can_be_signed_later(computers):
    one, other, _ = computers
    begun = answered(ANSWER)
    keep(one, begun, EARLIER)
    move(one, other)
    slot = keep(one, first := begun.give_up())
    keep(other, answered(ANSWER, rush=begun).give_up(), LATER)
    exchange(one, other)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("time.time", lambda: slot.touched + 5)
        one.save(slot, first.signed("ZOE"))
    for store in exchange(one, other):
        runs, (best,) = store.standings("rush")
        assert (runs, best.initials, best.score, store.count()) == (1, "ZOE", first.score, 2)


def test_replays_stay_replays(computers):
    one, other, _ = computers
    for store in (one, one, one):
        keep(store, answered(ANSWER).give_up())
    move(one, other)
    keep(other, answered(ANSWER).give_up(), LATER)
    for store in exchange(one, other):
        assert (store.standings("rush").runs, len(store.standings("rush").best)) == (4, 1)


def test_a_run_that_format_2_finished_does_not_return(computers, tmp_path):
    one, other, _ = computers
    finished = install(2, tmp_path / "finished")
    change(finished.parent, "UPDATE runs SET state = NULL")
    imported(one, finished)
    assert not imported(one, DATA / "version-2.sqlite3").anything
    imported(other, DATA / "version-2.sqlite3")
    assert imported(other, finished)[:2] == (0, 2)
    for store in exchange(one, other):
        assert (store.find(CLIMB.ticket), store.find(RUSH.ticket)) == (None, None)


def test_settings_that_were_changed_here_stay(computers):
    one, other, _ = computers
    theirs = Settings("de", PegStyle.DIGITS, volume=9, explained=frozenset({Topic.BANK}))
    one.change_settings(Settings(), theirs)
    own = Settings(volume=2, muted=True, explained=frozenset({Topic.STARS}))
    other.change_settings(Settings(), own)
    other.change_settings(replace(own, language="fr"), own)  # back to the default is a choice too
    assert move(one, other).settings
    explained = frozenset({Topic.BANK, Topic.STARS})
    assert other.settings() == replace(own, peg_style=PegStyle.DIGITS, explained=explained)
    exchange(one, other)


def test_costs_proofs_and_exercises_take_what_either_side_knows(computers):
    one, other, _ = computers
    exercise = Exercise(Position(Setup(), ["AABB:0,0"]), "AACD")
    keep(one, game := solo("AABB", "ABCD"))
    one.add_exercises(game.ticket, [exercise])
    move(one, other)
    one.set_costs({1: costs(0.5, False)})
    other.set_costs({1: costs(0.25, True)})
    other.note_attempt(exercise, learned=True)
    for store, of in ((one, Of.BEST), (other, Of.FITTING)):
        store.keep_proofs(RIDDLE, "aim", {(3, of): Totals({"ABB": 1}, 1)})
    for store in exchange(one, other):
        assert store.result_of(game, 0)[2:] == costs(0.25, True)
        assert (len(store.proofs_of(RIDDLE, "aim")), store.count_exercises()) == (2, 0)


def test_an_open_window_loses_nothing_and_spoils_nothing(computers):
    one, other, _ = computers
    keep(one, solo("CCDD", "ABCD"), EARLIER)
    keep(other, finished := solo("AABB", "ABCD"))
    reviewed = other.result_of(finished, 0).id
    slot = keep(other, begun := solo("AABB"))
    keep(one, begun.play("CCDD"))
    with closing(Store(other.path.parent, MODES)) as command:
        move(one, command)
    other.set_costs({reviewed: costs(1.5, True)})
    assert [game.cost for game in other.latest_costs(None, False, 9)] == [None, None]
    other.save(slot, begun, ((0, "A"),))
    assert slot.overtaken and other.reload(slot)
    assert (slot.playthrough, other.count()) == (begun.play("CCDD"), 3)


def test_a_long_import_keeps_calling_its_window(computers, monkeypatch):
    monkeypatch.setattr("mastermind.storage.moving._STEPS_OF_SQLITE_PER_CALL", 50)
    store, calls = computers[0], []
    bring_in(
        store, read_export(DATA / "version-3.sqlite3", MODES, Token()), lambda: calls.append(1)
    )
    during = len(calls)
    record_of(store)
    assert len(calls) == during > 10


def test_a_failure_halfway_changes_nothing(computers, monkeypatch):
    one, *_ = computers
    save(one, solo("ABCD"))
    before = tables_in(one.path)

    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setitem(merging.STEPS, "proofs", interrupt)
    with pytest.raises(KeyboardInterrupt):
        imported(one, DATA / "version-3.sqlite3")
    assert tables_in(one.path) == before


def play_something(store, dice):
    deal = dice.choice(
        [
            daily(wins=False),
            solo(seed=str(dice.randrange(3))),
            puzzle_match(RIDDLE, NUMBERED),
            puzzle_match(RIDDLE, OF_COURSE),
            answered(ANSWER),
        ]
    )
    slot = store.open(deal)
    if (played := slot.playthrough).over:
        return store.save(Slot(match := match_of(HARD, dice.randint(1, 3), 2)), match)
    if dice.random() < 0.2:
        return store.save(slot, played.give_up())
    if played.mode_key == "rush":
        return store.save(slot, answered(dice.choice([ANSWER, NOT_THE_ANSWER]), rush=played))
    wins = played.puzzle or dice.random() < 0.4
    guess = played.game.codemaker.code if wins else dice.choice(["AAAA", "BBBB"])
    return store.save(slot, played.play(guess))


@pytest.mark.parametrize("seeds", [range(3), pytest.param(range(3, 150), marks=pytest.mark.slow)])
def test_any_play_and_any_imports_end_in_one_record(computers, monkeypatch, seeds):
    for seed in seeds:
        dice, clock = random.Random(seed), iter(range(1_700_000_000, 1 << 31))
        monkeypatch.setattr("mastermind.rules.chance.urandom", dice.randbytes)
        monkeypatch.setattr("time.time", lambda clock=clock: float(next(clock)))
        for _ in range(40):
            source, target = dice.sample(computers, 2)
            move(source, target) if dice.random() < 0.2 else play_something(source, dice)
        one, two, three = computers
        tickets = {row[0] for store in computers for row in results_of(store)}
        for pair in ((one, two), (two, three), (three, one), (one, two)):
            move(*pair)
        exchange(one, three)
        assert {row[0] for row in results_of(one)} == tickets, seed
        assert results_of(one) == results_of(two) == results_of(three), seed
        assert record_of(one)[1:4] == record_of(two)[1:4] == record_of(three)[1:4], seed
        for store in computers:
            store.close()
            store.path.unlink()


def results_of(store):
    with closing(sqlite3.connect(store.path)) as link:
        return sorted(link.execute("SELECT ticket, round, history FROM results"))
