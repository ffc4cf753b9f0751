import json
from contextlib import closing
from dataclasses import replace

import pytest

from mastermind.arcade.climb import State
from mastermind.arcade.runs import kind_of, new_run
from mastermind.arcade.rush import Rush
from mastermind.oracle.verdict import Grade
from mastermind.play.run import Kind
from mastermind.storage import Store
from mastermind.storage.run_records import encode_run
from mastermind.text import storage as text

from ..arcade.players import ANSWER, CLIMB, RUSH, answered, guessed
from .helpers import TODAY, change, install, locked, notices, save, solo


def kept(store, run):
    slot = store.runs.open(run)
    store.runs.save(slot, run, TODAY)
    return slot


def rush_of(solved, seed):
    return answered(*[ANSWER] * solved, None, rush=Rush(seed)).give_up()


def table(store, kind=Kind.RUSH):
    runs, best = store.standings(kind)
    return runs, [(entry.initials, entry.score) for entry in best]


@pytest.mark.parametrize("run", [CLIMB, RUSH, CLIMB.give_up()])
def test_a_run_comes_back_as_it_stood_without_a_close(store, home, run):
    kept(store, run)
    with closing(Store(home)) as other:
        assert other.runs.unfinished(kind_of(run)).run == other.runs.latest().run == run
        assert table(other, kind_of(run)) == (0, [])


@pytest.mark.parametrize("run", [CLIMB, RUSH])
def test_only_pegs_that_fit_the_board_come_back_in_hand(store, run):
    store.runs.keep_in_hand(kept(store, run), ((2, "B"), (7, "A"), (1, "J"), (1, "AB"), (0, "A")))
    assert store.runs.latest().in_hand == ((2, "B"), (0, "A"))


def test_a_kill_with_an_empty_bank_leaves_the_verdict_to_decide(store):
    run = guessed(
        new_run(Kind.CLIMB, "").with_hint(), *[Grade.MISTAKE] * 5, *[Grade.GOOD] * 3, None
    )
    kept(store, run)
    resumed = store.runs.latest().run
    assert resumed.state is State.JUDGING
    assert resumed.judged(Grade.BEST)[0].state is State.PLAYING


def test_continue_goes_to_whatever_was_played_last(store):
    save(store, solo("AABB"))
    climb, _ = kept(store, CLIMB), kept(store, RUSH)
    assert store.runs.latest().run == RUSH
    store.runs.save(climb, CLIMB, TODAY)
    assert store.runs.latest().run == CLIMB
    save(store, solo("AABC"))
    assert store.runs.latest() is None
    assert store.runs.unfinished(Kind.RUSH).run == RUSH


def test_a_run_is_recorded_before_its_initials_and_only_once(store):
    slot = kept(store, RUSH)
    store.runs.save(slot, RUSH.give_up(), TODAY)
    assert (table(store), store.runs.unfinished(Kind.RUSH)) == ((1, [("---", 100)]), None)
    store.runs.sign(slot, "ZOE")
    assert (table(store), store.runs.last_initials()) == ((1, [("ZOE", 100)]), "ZOE")
    assert store.outcomes() == ([], {})


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals(store):
    slots = [kept(store, rush_of(solved, str(n))) for n, solved in enumerate([0, *[1] * 11, 2])]
    runs, best = store.standings(Kind.RUSH)
    assert runs == 13
    assert [entry.key for entry in best] == [slot.key for slot in (slots[-1], *slots[1:10])]


def test_a_seed_resumes_its_run_and_enters_the_table_once(store):
    slot = kept(store, RUSH)
    assert store.runs.open(Rush(RUSH.seed)).run == RUSH
    store.runs.save(slot, RUSH.give_up(), TODAY)
    assert kept(store, rush_of(3, RUSH.seed)).replay
    assert table(store) == (2, [("---", 100)])


@pytest.mark.parametrize("seed", ["'; DROP TABLE runs; --", "\udcff", "é" * 100_000])
def test_any_text_is_a_seed(store, seed):
    run = guessed(new_run(Kind.CLIMB, seed), Grade.GOOD)
    kept(store, run)
    assert store.runs.open(new_run(Kind.CLIMB, seed)).run == run


def test_of_two_windows_on_one_run_the_first_to_finish_counts(store, home):
    slot = kept(store, RUSH)
    with closing(Store(home)) as other:
        twin = other.runs.latest()
        store.runs.save(slot, RUSH.give_up(), TODAY)
        better, _ = RUSH.answered(ANSWER)
        other.runs.save(twin, better, TODAY)
        other.runs.save(twin, better.give_up(), TODAY)
        other.runs.sign(twin, "TWO")
    assert (table(store), store.runs.latest()) == ((1, [("---", 100)]), None)


def test_while_the_file_is_locked_runs_wait_in_memory(store, home, monkeypatch):
    monkeypatch.setattr("mastermind.storage.schema._BUSY_SECONDS", 0)
    slot = kept(store, RUSH)
    with locked(home):
        store.runs.save(slot, RUSH.give_up(), TODAY)
        store.runs.sign(slot, "ZOE")
        kept(store, CLIMB)
        assert (table(store), store.runs.unfinished(Kind.RUSH)) == ((1, [("ZOE", 100)]), None)
        assert store.runs.latest().run == CLIMB
    store.close()
    with closing(Store(home)) as later:
        assert (table(later), later.runs.latest().run) == ((1, [("ZOE", 100)]), CLIMB)


@pytest.mark.parametrize(
    "damaged",
    [
        "{",
        encode_run(replace(CLIMB, stages=())),
        encode_run(replace(CLIMB, stages=CLIMB.stages[::-1])),
        encode_run(CLIMB).replace('"hints":1', '"hints":99'),
        encode_run(CLIMB).replace('["best","best"]', '["best"]'),
        encode_run(CLIMB).replace('["good"]', json.dumps(["good"] * 3)),
        encode_run(RUSH),
        encode_run(CLIMB, ((0, 1),)),
    ],
)
def test_a_run_that_could_not_have_been_played_is_skipped(store, home, damaged):
    kept(store, CLIMB)
    change(home, "UPDATE runs SET state = ?", damaged)
    assert (store.runs.latest(), notices(store)) == (None, [text.DAMAGED_GAME()])


@pytest.mark.parametrize("damage", ["score = 'x'", "initials = 'LONG'", "day = 5", "solved = -1"])
def test_a_damaged_score_hides_no_other(store, home, damage):
    for solved in (1, 2):
        kept(store, rush_of(solved, str(solved)))
    change(home, f"UPDATE runs SET {damage} WHERE score = 200")
    assert table(store) == (2, [("---", 100)])


def test_the_runs_of_a_version_2_file_open_whole(store, home):
    install(2, home)
    assert table(store, Kind.CLIMB) == (1, [("A-1", 48_000)])
    assert table(store, Kind.RUSH) == (1, [("A-1", 200)])
    assert [store.runs.unfinished(kind).run for kind in Kind] == [CLIMB, RUSH]
