"""Three stores on one file play every mode, and save, stall, die and close in any order."""

import random
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing, nullcontext

import pytest

from mastermind import Setup
from mastermind.arcade.climb import Climb, State
from mastermind.arcade.rush import Rush
from mastermind.oracle.puzzle_number import PuzzleNumber
from mastermind.oracle.verdict import Verdict
from mastermind.play import game_number, modes
from mastermind.play.match import Match, PuzzleTry, new_match, practice, puzzle_match
from mastermind.play.plan import Plan
from mastermind.play.run import Run
from mastermind.registry import MODES
from mastermind.storage import Store

from ..arcade.players import ANSWER, NOT_THE_ANSWER, PUZZLE
from .helpers import FILE, TODAY, locked, notices, solo

SMALL = Setup(4, rows=6)


def deal(mode, name):
    if mode in MODES.runs:
        return MODES.codec(mode).rules.start(name)
    if mode == "puzzle":
        return puzzle_match(PUZZLE, PuzzleTry(str(PuzzleNumber(1, int(name))), 1))
    if mode == "practice":
        return practice(solo("AABB", "ABCD", setup=SMALL).game, 1)
    number = game_number.from_seed(SMALL, name) if mode == "solo" else None
    return new_match(Plan(MODES[mode].match, SMALL), TODAY, number)


def moved(played, dice):
    if isinstance(played, Rush):
        if played.puzzle is None:
            return played.dealt(PUZZLE)
        return played.answered(dice.choice([ANSWER, ANSWER, NOT_THE_ANSWER, None]))[0]
    game = played.board.game
    secret = game.codemaker.reveal(game.position)
    guess = dice.choice([secret or "ABCD", "AABB", "ABCC", "DDCB"])
    if isinstance(played, Climb):
        if played.unjudged:
            return played.judged(Verdict.GOOD)[0]
        if played.state is State.CLEARED:
            return played.next_stage()
        return played.with_hint() if played.affords(1) and guess == "DDCB" else played.play(guess)
    if played.game is None:
        return played.with_secret(dice.choice(["ABCD", "DDAA"]))
    if game.over:
        return played.next_round()
    if played.plan.mode is modes.ASSISTANT:
        return played.with_turn(len(game.position.turns), guess, (1, 1))
    return played.play(secret if played.puzzle else guess)


def history(played):
    """What the player has submitted, told without the product's `moves`."""
    if isinstance(played, Rush):
        return frozenset(enumerate(answer.code for answer in played.answers))
    if isinstance(played, Match):
        games, hints = played.games, []
    else:
        games = [stage.game for stage in played.stages]
        hints = [(n, hint) for n, stage in enumerate(played.stages) for hint in range(stage.hints)]
    turns = [(n, *row) for n, game in enumerate(games) for row in enumerate(game.position.turns)]
    return frozenset(turns + hints)


def clocks(run):
    """Their readings by name. Each stage of a Climb has its own."""
    if isinstance(run, Rush):
        return {run.ticket: run.milliseconds}
    return {(run.ticket, n): stage.milliseconds for n, stage in enumerate(run.stages)}


def clock(run):
    return clocks(run).popitem()


class Window:
    def __init__(self, home):
        self.store, self.slot = Store(home, MODES), None
        self.waiting = []  # saved while the file was locked, which a kill may lose


class Desk:
    def __init__(self, home, dice):
        self.home, self.dice = home, dice
        self.windows = [Window(home) for _ in range(3)]
        self.onlooker = Store(home, MODES)
        self.submitted = set()
        self.spent = defaultdict(int)
        self.seen = Counter()

    def step(self, number):
        index = self.dice.randrange(len(self.windows))
        window = self.windows[index]
        acts = ["open", "join", "join", "kill", "close"]
        if window.slot and not window.slot.playthrough.over:
            acts += ["move"] * 9 + ["think"] * 6 + ["fiddle", "fiddle", "reload", "give up"]
        match act := self.dice.choice(acts):
            case "open":  # few deals at a time, so that the windows meet on them
                dealt = deal(self.dice.choice(self.modes), str(number // 100))
                self.resume(window, window.store.open(dealt))
            case "join":
                self.resume(window, self.dice.choice([*window.store.recent(2), window.slot]))
            case "reload":
                self.resume(window, window.slot)
            case "kill" | "close":
                self.end(window, is_orderly=act == "close")
                self.windows[index] = Window(self.home)
            case _:
                self.play(window, act)

    @property
    def modes(self):
        unplayed = [mode for mode in MODES if not self.seen[mode]]
        return unplayed or [*MODES, *MODES.runs * 6]

    def resume(self, window, slot):
        if slot:
            window.slot = slot
            window.store.reload(slot)
            if isinstance(run := slot.playthrough, Run) and not run.over:
                self.save(window, run.interrupted())
                if slot.is_worth_keeping and not slot.overtaken:
                    self.check_time(window.store.find(run.ticket).playthrough)

    def look_in(self, run):
        """The file must have the time at once, in one of the run's versions."""
        name, reading = clock(run)
        versions = self.onlooker._stored("WHERE ticket = ?", run.ticket)
        assert any(clocks(each.playthrough).get(name, -1) >= reading for each in versions)

    def check_time(self, run):
        if not (run.over or run.replay or run.board.game.won):
            name, reading = clock(run)
            assert reading >= self.spent[name], "time came back"
            self.seen["resumed with time spent"] += self.spent[name] > 0

    def play(self, window, act):
        played, pegs = window.slot.playthrough, None
        if act == "move":
            played, pegs = moved(played, self.dice), ()
            self.seen[played.mode_key] += 1
        elif act == "think" and isinstance(played, Run):
            played = played.after(self.dice.randrange(9000))
        elif act == "fiddle" and getattr(played, "game", True):
            played = played.with_notebook(played.board.notebook.toggled([(0, "A")]))
            pegs = self.dice.choice([(), ((1, "B"),)])
        elif act == "give up" and (
            isinstance(played, Run) or (played.game and not played.game.over)
        ):
            played = played.give_up()
        self.save(window, played, pegs, is_locked=self.dice.random() < 0.05)

    def save(self, window, played, pegs=None, is_locked=False):
        with locked(self.home) if is_locked else nullcontext():
            window.store.save(window.slot, played, pegs)
        window.waiting.append((window.slot, played))
        if not is_locked and window.slot.is_worth_keeping:
            self.note_saved(window)

    def note_saved(self, window):
        for slot, played in window.waiting:
            if played.begun:
                self.submitted.add((played.ticket, history(played)))
                # An overtaken window showed an old board, so its time tells of no thinking.
                if isinstance(played, Run) and not (played.replay or slot.overtaken):
                    name, reading = clock(played)
                    self.spent[name] = max(self.spent[name], reading)
                    self.look_in(played)
            self.seen["overtaken"] += slot.overtaken
        self.seen["two versions"] += any("Both versions" in told for told in notices(window.store))
        window.waiting = []

    def end(self, window, is_orderly):
        if not is_orderly:
            window.store._database.close()
            return
        if window.slot and isinstance(run := window.slot.playthrough, Run) and not run.over:
            self.save(window, run.after(700).interrupted())
        window.store.close()
        self.note_saved(window)

    def check_file(self):
        with closing(Store(self.home, MODES, inspecting=True)) as store:
            saved = [slot.playthrough for slot in store.recent(10**6)]
            assert len(saved) == store.count(), "a save can't be read"
            counted, rivalries = len(store.outcomes()[0]), store.rivalries()
            solved = sum(level.solved for level in store.puzzle_progress().values())
        kept = defaultdict(list)
        for played in saved:
            kept[played.ticket].append(history(played))
        for ticket, moves in self.submitted:
            assert any(moves <= version for version in kept[ticket]), "a move was lost"

        first_plays = [played for played in saved if not played.replay]
        matches = [played for played in first_plays if isinstance(played, Match)]
        rounds = {
            (match.ticket, index)
            for match in matches
            for index, game in enumerate(match.games)
            if game.over and match.counts(index)
        }
        tallies = (*rivalries.opponents.values(), *rivalries.pairs.values())
        assert counted == len(rounds)
        assert sum(tally.played for tally in tallies) == len(
            {m.ticket for m in matches if m.decided}
        )
        assert solved == len({m.ticket for m in matches if m.puzzle and m.game.won})
        with closing(sqlite3.connect(self.home / FILE)) as link:
            rows = link.execute("SELECT ticket FROM run_results WHERE NOT replay").fetchall()
        finished = {
            run.ticket for run in first_plays if isinstance(run, Run) and run.over and run.begun
        }
        assert sorted(ticket for (ticket,) in rows) == sorted(finished)


@pytest.mark.parametrize(
    "seed", [*range(2), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 60))]
)
def test_no_move_is_lost_no_deal_counts_twice_and_no_time_comes_back(home, monkeypatch, seed):
    monkeypatch.setattr("mastermind.rules.chance.urandom", random.Random(seed).randbytes)
    monkeypatch.setattr("mastermind.storage.schema._BUSY_SECONDS", 0)
    monkeypatch.setattr("mastermind.storage.store._RETRY_SECONDS", 0)
    desk = Desk(home, random.Random(seed))
    desk.windows[0].store.settings()
    for step in range(1, 601):
        desk.step(step)
        if step % 300 == 0:
            desk.check_file()
    for window in desk.windows:
        desk.end(window, is_orderly=True)
    desk.check_file()
    desk.onlooker.close()
    met = (*MODES, "overtaken", "two versions", "resumed with time spent")
    assert seed > 1 or all(desk.seen[what] for what in met)
