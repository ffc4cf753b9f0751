import json
from contextlib import closing
from dataclasses import replace

import pytest

from mastermind.arcade.climb import State
from mastermind.arcade.rush import Rush
from mastermind.oracle.verdict import Verdict
from mastermind.play.playthrough import Notebook
from mastermind.registry import MODES
from mastermind.storage import Store
from mastermind.text import storage as text

from ..arcade.players import ANSWER, CLIMB, RUSH, answered, guessed, new_run
from .helpers import change, install, keep, locked, notices, solo, state_of


def rush_of(solved, seed):
    return answered(*[ANSWER] * solved, None, rush=Rush(seed)).give_up()


def table(store, kind="rush"):
    runs, best = store.standings(kind)
    return runs, [(entry.initials, entry.score) for entry in best]


def unfinished(store, mode):
    return [slot.playthrough for slot in store.unfinished(mode)]


@pytest.mark.parametrize(
    "run",
    [CLIMB, RUSH.at_end_of_second(), RUSH.interrupted(), CLIMB.give_up(), CLIMB.assisted(None)],
)
def test_a_run_comes_back_as_it_stood_without_a_close(store, home, run):
    keep(store, run)
    with closing(Store(home, MODES)) as other:
        assert unfinished(other, run.mode_key) == [other.latest().playthrough] == [run]
        assert table(other, run.mode_key) == (0, [])


@pytest.mark.parametrize("played", [CLIMB, RUSH, solo("AABB")])
def test_only_pegs_that_fit_the_board_come_back_in_hand(store, played):
    store.save(keep(store, played), played, ((2, "B"), (7, "A"), (1, "J"), (0, "A")))
    assert store.latest().in_hand == ((2, "B"), (0, "A"))


def test_a_kill_with_an_empty_bank_leaves_the_verdict_to_decide(store):
    run = guessed(
        new_run("climb", "").with_hint(), *[Verdict.MISTAKE] * 5, *[Verdict.GOOD] * 3, None
    )
    keep(store, run)
    resumed = store.latest().playthrough
    assert resumed.state is State.JUDGING
    assert resumed.judged(Verdict.BEST)[0].state is State.PLAYING


def test_matches_and_runs_are_in_one_order(store):
    climb, *_ = (keep(store, played) for played in (CLIMB, solo("AABB"), RUSH))
    store.save(climb, CLIMB)
    assert [slot.playthrough.mode_key for slot in store.recent(9)] == ["climb", "rush", "solo"]


def test_a_run_is_recorded_before_its_initials_and_only_once(store):
    slot = keep(store, RUSH)
    store.save(slot, RUSH.give_up())
    assert (table(store), unfinished(store, "rush")) == ((1, [("---", 100)]), [])
    store.save(slot, RUSH.give_up().signed("ZOE"))
    assert (table(store), store.last_initials()) == ((1, [("ZOE", 100)]), "ZOE")
    assert store.outcomes()[0] == []


def test_the_table_keeps_the_best_ten_and_the_earlier_of_equals(store):
    slots = [keep(store, rush_of(solved, str(n))) for n, solved in enumerate([0, *[1] * 11, 2])]
    runs, best = store.standings("rush")
    assert runs == 13
    assert [entry.key for entry in best] == [slot.key for slot in (slots[-1], *slots[1:10])]


def test_a_seed_resumes_its_run_and_enters_the_table_once(store):
    slot = keep(store, RUSH)
    assert store.open(Rush(RUSH.seed)).key == slot.key
    store.save(slot, RUSH.give_up())
    assert keep(store, rush_of(3, RUSH.seed)).playthrough.replay
    assert table(store) == (2, [("---", 100)])


@pytest.mark.parametrize("seed", ["'; DROP TABLE runs; --", "\udcff", "é" * 100_000])
def test_any_text_is_a_seed(store, seed):
    run = guessed(new_run("climb", seed), Verdict.GOOD)
    keep(store, run)
    assert store.open(new_run("climb", seed)).playthrough == run


def test_of_two_windows_on_one_run_the_first_to_finish_counts(store, home):
    slot = keep(store, RUSH)
    with closing(Store(home, MODES)) as other:
        twin = other.latest()
        store.save(slot, RUSH.give_up())
        other.save(twin, RUSH.play(ANSWER))
        other.save(twin, twin.playthrough.give_up().signed("TWO"))
        assert notices(other) == [text.PLAYED_TWICE()]
    assert (table(store), store.count()) == ((1, [("---", 100)]), 2)


def test_an_old_windows_time_counts_but_leaves_the_notes_and_the_pegs(store, home):
    old = keep(store, CLIMB)
    with closing(Store(home, MODES)) as other:
        noted = CLIMB.with_notebook(Notebook())
        other.save(other.latest(), noted, ((0, "A"),))
    store.save(old, CLIMB.after(500))
    assert (store.latest().playthrough, store.latest().in_hand) == (noted.after(500), ((0, "A"),))


def test_while_the_file_is_locked_runs_wait_in_memory(store, home, monkeypatch):
    monkeypatch.setattr("mastermind.storage.schema._BUSY_SECONDS", 0)
    slot = keep(store, RUSH)
    with locked(home):
        store.save(slot, RUSH.give_up().signed("ZOE"))
        keep(store, CLIMB)
        assert (table(store), unfinished(store, "rush")) == ((1, [("ZOE", 100)]), [])
        assert store.latest().playthrough == CLIMB
    store.close()
    with closing(Store(home, MODES)) as later:
        assert (table(later), later.latest().playthrough) == ((1, [("ZOE", 100)]), CLIMB)


@pytest.mark.parametrize(
    "damaged",
    [
        "{",
        state_of(replace(CLIMB, stages=())),
        state_of(replace(CLIMB, stages=CLIMB.stages[::-1])),
        state_of(CLIMB).replace('"hints":1', '"hints":99'),
        state_of(CLIMB).replace('["best","best"]', '["best"]'),
        state_of(CLIMB).replace('["good"]', json.dumps(["good"] * 3)),
        state_of(CLIMB).replace("---", "LONG"),
        state_of(RUSH),
        state_of(CLIMB, ((0, 1),)),
    ],
)
def test_a_run_that_could_not_have_been_played_is_skipped(store, home, damaged):
    keep(store, CLIMB)
    change(home, "UPDATE saves SET state = ?", damaged)
    assert (store.latest(), notices(store)) == (None, [text.DAMAGED_GAME()])


@pytest.mark.parametrize("damage", ["score = 'x'", "initials = 'LONG'", "day = 5", "solved = -1"])
def test_a_damaged_score_hides_no_other(store, home, damage):
    for solved in (1, 2):
        keep(store, rush_of(solved, str(solved)))
    change(home, f"UPDATE run_results SET {damage} WHERE score = 200")
    assert table(store) == (2, [("---", 100)])


# That format didn't say for which rows the hints were bought.
OLD_CLIMB = replace(CLIMB, stages=tuple(replace(s, hinted=frozenset()) for s in CLIMB.stages))


@pytest.mark.parametrize("inspecting", [False, True])
def test_the_runs_of_a_version_2_file_open_whole(home, inspecting):
    install(2, home)
    with closing(Store(home, MODES, inspecting)) as store:
        assert table(store, "climb") == (1, [("A-1", 48_000)])
        assert table(store, "rush") == (1, [("A-1", 200)])
        assert unfinished(store, "climb") == [OLD_CLIMB]
        marks = [store.standings(mode).best[0].earlier_rules for mode in ("climb", "rush")]
        assert marks == [True, False]  # a Rush scores as it did
        assert unfinished(store, "rush") == [replace(RUSH, keeps_puzzle=True)]
        assert store.open(Rush("seed")).playthrough.replay


def test_a_version_2_run_keeps_its_place_among_the_matches(store, home):
    install(2, home)
    change(home, "UPDATE runs SET after_match = iif(kind = 'climb', 12, 11), replay = 1")
    latest = [slot.playthrough for slot in store.recent(4)]
    assert [played.mode_key for played in latest] == ["climb", "puzzle", "rush", "solo"]
    assert latest[0] == replace(OLD_CLIMB, replay=True)
