from dataclasses import replace
from datetime import timedelta

import pytest

from mastermind import Setup
from mastermind.play import modes
from mastermind.play.match import new_match
from mastermind.play.plan import Plan
from mastermind.storage import stats

from ..helpers import run
from .helpers import TODAY, change, costs, save, solo, stats_json


def test_the_record_by_setup_with_the_oracle_apart(store):
    won, lost = ("AABB", "ABCD"), ["AAAA"] * 10
    for match in [
        *(solo(*rows) for rows in (won, won, ["ABCD"], lost, won)),
        solo(*won).with_advice(),
        solo(*won, setup=Setup(8)),
        solo("AABB"),
        solo(*won, replay=True),
        replace(solo(*won), plan=Plan(modes.PRACTICE)),
        replace(solo(*won), plan=Plan(modes.CODEMAKER)),
    ]:
        save(store, match)
    record = stats.gather(store, TODAY)
    assert record.by_setup[Setup(), False] == stats.Record(5, 4, 1, 3, (1, 3, *[0] * 8))
    assert record.by_setup[Setup(), True].played == record.by_advice[True].played == 1
    answer = stats_json()
    assert (answer["played"], answer["won"], answer["with_oracle"]["played"]) == (7, 6, 1)
    assert [(row["colors"], row["oracle"]) for row in answer["setups"]] == [
        (6, False),
        (6, True),
        (8, False),
    ]
    assert "8 colors, duplicates" in run("stats").stdout


def test_other_boards_are_listed_apart_and_count_in_all(store):
    save(store, solo(*["AAAAA"] * 10, "ABCDE", setup=Setup(8, pegs=5, rows=12)))
    save(store, solo(*["AAA"] * 6, setup=Setup(4, pegs=3, rows=6)))
    save(store, solo("ABCD", setup=Setup(rows=12)).with_advice())
    save(store, solo("AABB", "ABCD", setup=Setup(10)))
    answer = stats_json()
    listed = {
        name: [(row["pegs"], row["rows"], row["won"], len(row["guesses"])) for row in answer[name]]
        for name in ("setups", "boards")
    }
    assert listed == {
        "setups": [(4, 10, 1, 10)],
        "boards": [(3, 6, 0, 10), (4, 12, 1, 10), (5, 12, 1, 11)],
    }
    assert (answer["played"], answer["guesses"]) == (4, [1, 1, *[0] * 8, 1])
    assert answer["with_oracle"]["guesses"] == [1, *[0] * 9]
    table = run("stats").stdout
    assert "5 pegs, 8 colors, duplicates, 12 rows" in table
    last_row = table.strip().splitlines()[-1].replace("|", " ")  # ASCII rules, on Windows
    assert last_row.split() == ["11", "#" * 30, "1", "0"]


def test_the_daily_streak(store):
    for days_ago, wins in [(7, True), (6, True), (5, True), (4, False), (2, True), (1, True)]:
        match = new_match(Plan(modes.DAILY), TODAY - timedelta(days_ago))
        game = match.game.play(match.game.codemaker.code) if wins else match.game.give_up()
        save(store, match.with_game(game))
        save(store, match.with_game(match.game.give_up()))  # a second try doesn't count
    assert stats.daily_record(store, TODAY) == stats.DailyRecord(6, 5, 2, 3)
    assert stats.daily_record(store, TODAY + timedelta(1)).streak == 0


def test_a_game_that_was_given_up_has_no_place_in_the_cost_chart(store):
    given_up = solo("AABC")
    for match in (solo("ABCD"), given_up.with_game(given_up.game.give_up()), solo(*["AAAA"] * 10)):
        save(store, match)
    assert [len(game.position.turns) for game in store.latest_costs(None, False, 9)] == [1, 10]


def test_costs_are_listed_by_board(store):
    short = Setup(rows=6)
    lost = save(store, solo(*["AAAA"] * 6, setup=short)).playthrough
    save(store, solo("ABCD"))
    assert [game.position for game in store.latest_costs(short, False, 9)] == [lost.game.position]


def test_a_best_found_cost_can_be_replaced_but_never_replaces_an_exact_one(store):
    save(store, solo("AABB", "ABCD"))
    (game,) = store.latest_costs(None, False, 9)
    assert (game.cost, game.loss) == (None, None)
    for given_cost, kept in [
        ((0.5, False), (0.5, False)),
        ((0.4, False), (0.4, False)),
        ((0.3, True), (0.3, True)),
        ((0.2, False), (0.3, True)),
    ]:
        store.set_costs({game.id: costs(*given_cost)})
        (game,) = store.latest_costs(None, False, 9)
        assert (game.cost, game.loss) == (kept, kept)


@pytest.mark.parametrize("cost", ["1e999", "-1e999", "1e300", "-3", "'cheap'", "x'00'"])
def test_an_impossible_cost_is_counted_again(store, home, cost):
    save(store, solo("AABB", "ABCD"))
    change(home, f"UPDATE results SET cost = {cost}, exact = 1, loss = {cost}, loss_exact = 1")
    (game,) = store.latest_costs(None, False, 9)
    assert (game.cost, game.loss) == (None, None)
    store.set_costs({game.id: costs(0.25, False)})
    assert store.latest_costs(None, False, 9)[0][2:] == costs(0.25, False)
