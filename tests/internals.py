"""What the release's tests need beyond the public API. It follows the code, so they need not."""

from contextlib import closing
from datetime import date

from mastermind.arcade.scoring import LADDER, new_stage
from mastermind.engine.control import Token
from mastermind.engine.engine import Engine
from mastermind.oracle import puzzle_number
from mastermind.oracle import puzzles as puzzles_
from mastermind.oracle.findings import judge
from mastermind.play import game_number, modes
from mastermind.play.match import new_match
from mastermind.play.plan import Plan
from mastermind.play.players import computer_guess
from mastermind.registry import MODES
from mastermind.rules.setup import secrets_of
from mastermind.storage import Store

from .arcade.players import new_run


def number_for(setup, seed):
    return str(game_number.from_seed(setup, seed))


def read_number(text):
    number = game_number.parse(text)
    return number.setup, number.secret


def daily_secret(day):
    return new_match(Plan(modes.DAILY), day).game.codemaker.code


def nodes_on_one_thread(setup):
    engine = Engine(setup, threads=1)
    engine.best(secrets_of(setup), Token())
    return engine.nodes


# From here on, only plain data goes in and out. A move is a list: its name, and its argument if
# it has one. Whatever takes moves returns what shows at first, and then after each of them.


def numbered_game(text):
    match = new_match(Plan(), date.min, game_number.parse(text))
    setup, secret = _setup(match.plan.setup), match.game.codemaker.code
    return {"mode": match.plan.mode.key, "setup": setup, "secret": secret}


def numbered_puzzle(text):
    made = puzzles_.make(puzzle_number.parse(text), Token())
    return {"level": made.level} | _puzzle(made.position)


def seeded_climb(seed):
    climb = new_run("climb", seed)
    games = (new_stage(climb.seed, index).game for index in range(len(LADDER)))
    return [{"setup": _setup(game.position.setup), "secret": game.codemaker.code} for game in games]


def seeded_rush(seed, answers):
    """Each puzzle as it is dealt, and the standing after its answer. None passes."""
    rush, seen = new_run("rush", seed), []
    for answer in answers:
        rush = _dealt(rush)
        puzzle = {"level": rush.level} | _puzzle(rush.puzzle)
        rush, _ = rush.answered(answer)
        seen.append(puzzle | _rush_standing(rush))
    return seen


def saved_progress(folder):
    with closing(Store(folder, MODES)) as store:
        finished = [_match(slot.playthrough) for slot in store.recent(99) if slot.playthrough.over]
        levels = sorted(store.puzzle_progress().items())
        puzzles = [{"level": n, "solved": p.solved, "unaided": p.unaided} for n, p in levels]
        return {"finished": finished, "puzzles": puzzles, "initials": store.last_initials()}


def resumed_match(folder, mode, moves):
    with closing(Store(folder, MODES)) as store:
        (slot,) = store.unfinished(mode)
    match = slot.playthrough
    return list(map(_match, _played(match, moves, _MATCH_MOVES)))


def resumed_climb(folder, moves):
    return _resumed_run(folder, "climb", moves, _CLIMB_MOVES, _climb)


def resumed_rush(folder, moves):
    return _resumed_run(folder, "rush", moves, _RUSH_MOVES, _rush)


def _resumed_run(folder, kind, moves, table, describe):
    with closing(Store(folder, MODES)) as store:
        (slot,) = store.unfinished(kind)
    # Opening a run counts as coming back from a pause.
    first, *later = map(describe, _played(slot.playthrough.interrupted(), moves, table))
    return [first | {"hand": list(map(list, slot.in_hand))}, *later]


def _played(state, moves, table):
    yield state
    for name, *arguments in moves:
        state = table[name](state, *arguments)
        yield state


def _computer_plays(match):
    return match.play(computer_guess(match.plan.level, match.game.position, match.computer_seed))


def _dealt(rush):
    return rush.dealt(puzzles_.make(puzzle_number.from_seed(*rush.wants[0]), Token()).position)


_MATCH_MOVES = {
    "guess": lambda match, code: match.play(code),
    "next round, with the secret": lambda match, code: match.next_round().with_secret(code),
    "computer's guess": _computer_plays,
}
_CLIMB_MOVES = {
    "guess": lambda climb, code: climb.play(code),
    "verdict": lambda climb: climb.judged(judge(*climb.unjudged, Token()).verdict)[0],
    "hint": lambda climb: climb.with_hint(),
    "oracle": lambda climb: climb.with_oracle(),
    "wait": lambda climb, milliseconds: climb.after(milliseconds),
    "next stage": lambda climb: climb.next_stage(),
}
_RUSH_MOVES = {
    "answer": lambda rush, code: rush.answered(code)[0],
    "pass": lambda rush: rush.answered(None)[0],
    "wait": lambda rush, milliseconds: rush.after(milliseconds),
    "next puzzle": _dealt,
}


def _setup(setup):
    return [setup.colors, setup.duplicates, setup.strict, setup.pegs, setup.rows]


def _rows(position):
    return {"setup": _setup(position.setup), "turns": list(map(str, position.turns))}


def _puzzle(position):
    (answer,) = position.codes
    return _rows(position) | {"answer": answer}


def _game(game):
    ending = {"rows_left": game.position.rows_left, "won": game.won, "over": game.over}
    return _rows(game.position) | {"secret": game.codemaker.code} | ending


def _holes(board):
    return [board.scoring_holes(row) for row in range(len(board.game.position.turns))]


def _notebook(notes):
    marks = {"crossed": notes.crossed, "counts": notes.counts, "held": notes.held}
    return {name: sorted(map(list, cells)) for name, cells in marks.items()}


def _match(match):
    plan, puzzle = match.plan, match.puzzle
    seen = {
        "mode": plan.mode.key,
        "round": match.round + 1,
        "rounds": plan.rounds,
        "games": [
            _game(game) | {"holes": _holes(match.board_in(n)), "helped": n in match.advised}
            for n, game in enumerate(match.games)
        ],
        "notebook": _notebook(match.notebook),
        "over": match.over,
    }
    if puzzle:
        return seen | {"number": puzzle.number, "level": puzzle.level, "misses": puzzle.misses}
    if plan.mode is modes.VERSUS:
        points = {side.value: points for side, points in match.points().items()}
        return seen | {"opponent": plan.level.value, "oracle": plan.oracle, "points": points}
    return seen | {"number": match.number and str(match.number)}


def _climb(climb):
    stage = climb.stage
    return _game(stage.game) | {
        "stage": len(climb.stages),
        "holes": _holes(climb.board),
        "grades": [verdict.value for verdict in stage.verdicts],
        "bank": climb.bank,
        "score": climb.score,
        "solved": climb.solved,
        "combo": climb.sheet.combo,
        "multiplier": climb.sheet.multiplier,
        "stage_milliseconds": stage.milliseconds,
        "hints_bought": stage.hints,
        "hint_paid": stage.hint_paid,
        "oracle_rows": sorted(stage.advised),
        "notebook": _notebook(stage.notebook),
    }


def _rush_standing(rush):
    names = ("score", "solved", "combo", "multiplier", "milliseconds_left")
    return {name: getattr(rush, name) for name in names}


def _rush(rush):
    seen = _rush_standing(rush) | {"level": rush.level, "over": rush.over}
    missed = rush.give_up().missed_puzzles[: -1 if rush.puzzle and not rush.over else None]
    seen["missed"] = [_puzzle(each.position) | {"given": each.missed} for each in missed]
    if rush.puzzle:
        holes = _holes(rush.board)
        seen |= _puzzle(rush.puzzle) | {"holes": holes, "notebook": _notebook(rush.notebook)}
    return seen
