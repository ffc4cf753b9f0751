from . import runs
from .runs import run_of


def test_three_right_answers_bring_time_and_the_next_level(player):
    heard = runs.listen(player)
    player.click("rush", "start")
    runs.await_puzzle(player)
    runs.solve(player, 3)
    player.tick()
    assert "Level 2" in player.text and "3:10" in player.text and "×2" in player.text
    assert (run_of(player).score, heard.count("best"), heard.count("combo")) == (300, 3, 1)


def test_a_seed_deals_the_same_puzzles(launch, tmp_path):
    def puzzles(folder):
        player = launch(tmp_path / folder)
        runs.start(player, "rush")
        runs.solve(player, 2)
        return [answer.puzzle for answer in run_of(player).answers]

    first = puzzles("one")
    assert first == puzzles("other") and first[0] != first[1]


def test_a_wrong_answer_shows_its_row_and_a_double_press_costs_nothing_more(player):
    runs.start(player, "rush")
    player.type(f"{runs.wrong(player)}\n\n")
    assert "would have earned" in player.text and "2:50" in player.text
    player.settle()
    player.tick(60)
    assert "would have earned" in player.text
    player.type("\n")
    runs.await_puzzle(player)
    assert (len(run_of(player).answers), run_of(player).seconds_left) == (1, 170)


def test_a_dialog_is_no_pause(player):
    runs.start(player, "rush")
    puzzle = run_of(player).puzzle
    player.click("give-up")
    player.tick(20)
    player.click("no")
    assert (run_of(player).puzzle, run_of(player).seconds_left) == (puzzle, 159)


def test_the_notebook_stays_open_but_begins_blank_for_the_next_puzzle(player):
    runs.start(player, "rush")
    player.type("n")
    player.click("note:0:A")
    assert run_of(player).notebook.crossed
    runs.solve(player, 1)
    assert player.can_press("note:0:A") and not player.table.notebook.crossed


def test_a_kill_hands_back_no_time_and_is_a_pause_like_any_other(launch):
    first = launch()
    runs.start(first, "rush")
    runs.solve(first, 1)
    for _ in range(9):
        first.tick(0.3)
    before, second = run_of(first), launch()
    second.type("\n")
    after = run_of(second)
    assert (after.answers, after.seconds_left, after.stands_in) == (before.answers, 178, True)
    assert after.milliseconds_left <= before.milliseconds_left


def test_an_answer_after_the_time_is_up_does_not_count(player):
    runs.start(player, "rush")
    player.type(player.secret)
    player.now += 181
    player.type("\n")
    assert (run_of(player).over, run_of(player).score) == (True, 0)
    assert player.context.store.standings("rush") == (1, ())


def test_the_clock_composes_once_a_second_and_ticks_through_the_last_ten(player):
    heard = runs.listen(player)
    runs.start(player, "rush")
    player.settle()
    frames = []
    for _ in range(50):
        player.tick(0.1)
        frames.append(player.app.frame)
    assert len(set(map(id, frames))) <= 6
    player.tick(run_of(player).seconds_left - 13)
    while not run_of(player).over:
        player.tick(1)
    assert heard.count("tick") == 10


def test_each_missed_puzzle_can_be_tried_again_before_its_answer_shows(player):
    runs.start(player, "rush")
    player.pad("Y")
    runs.await_puzzle(player)
    runs.solve(player, 1)
    player.tick(200)
    first, last = (each.position for each in run_of(player).missed_puzzles)
    assert player.phase.view().secret is None
    player.click("missed")
    player.guess(runs.wrong(player))
    assert (player.table.position, player.phase.view().secret) == (first, None)
    assert "would have earned" in player.text
    player.click("clear-row")
    player.guess(player.secret)
    assert "Solved!" in player.text
    player.click("again")
    assert (player.table.position, player.phase.view().secret) == (last, None)
    player.click("give-up")
    player.settle()
    assert player.phase.steps and player.phase.view().secret == last.codes[0]
    player.click("again")
    assert player.can_press("initials") and player.context.store.count() == 1


def test_a_wrong_answer_that_ends_the_run_is_still_explained(player):
    runs.start(player, "rush")
    player.tick(175)
    player.guess(runs.wrong(player))
    assert run_of(player).over and "would have earned" in player.text
