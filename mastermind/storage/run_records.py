"""A Climb or a Rush in progress, as stored JSON."""

from typing import Any

from ..arcade.climb import Climb
from ..arcade.runs import Run
from ..arcade.rush import TOP_LEVEL, Answer, Rush
from ..arcade.scoring import LADDER, ClimbStage, new_stage
from ..oracle.verdict import Grade
from ..play.run import Kind
from ..rules.notation import parse_code
from ..rules.position import Position
from ..rules.setup import check_guess, colors_of
from .fields import among, dump, each, expect, fields, flag, load, string, unless_null, whole
from .match_records import require_notes_on_board
from .records import decode_position, notebook_record, read_notebook, read_setup, setup_record

RowInHand = tuple[tuple[int, str], ...]  # (hole, color), in the order of placing


def encode_run(run: Run, in_hand: RowInHand = ()) -> str:
    record: dict[str, Any]
    if isinstance(run, Climb):
        record = {"stages": list(map(_stage_record, run.stages)), "gave_up": run.gave_up}
    else:
        record = {
            "answers": list(map(_answer_record, run.answers)),
            "puzzle": run.puzzle and _puzzle_record(run.puzzle),
            "notebook": notebook_record(run.notebook),
            "milliseconds": run.milliseconds,
        }
    return dump(record | {"in_hand": in_hand} if in_hand else record)


def decode_run(kind: Kind, seed: str, stored: str) -> tuple[Run, RowInHand]:
    with fields(load(stored)) as record:
        pegs = each(record.pop("in_hand", []), _peg)
        run = _climb(seed, record) if kind is Kind.CLIMB else _rush(seed, record)
    expect(not run.over)
    position = run.stage.game.position if isinstance(run, Climb) else run.puzzle
    if position is None:
        return run, ()
    # After a kill between two saves, the pegs may be those of the board before.
    holes, colors = range(position.setup.pegs), tuple(colors_of(position.setup))
    return run, tuple((hole, c) for hole, c in dict(pegs).items() if hole in holes and c in colors)


def _peg(value: Any) -> tuple[int, str]:
    hole, color = value
    return whole(hole), string(color)


def _climb(seed: str, record: dict[str, Any]) -> Climb:
    stored = enumerate(each(record.pop("stages"), lambda value: value))
    stages = tuple(_stage(new_stage(seed, index), value) for index, value in stored)
    expect(0 < len(stages) <= len(LADDER) and all(stage.game.won for stage in stages[:-1]))
    climb = Climb(seed, stages, flag(record.pop("gave_up")))
    judged_in_order = len(climb.sheet.scored_rows) == sum(len(stage.grades) for stage in stages)
    expect(judged_in_order and climb.bank >= 0)
    return climb


def _stage_record(stage: ClimbStage) -> dict[str, Any]:
    return {
        "turns": list(map(str, stage.game.position.turns)),
        "grades": stage.grades,
        "hints": stage.hints,
        "advised": sorted(stage.advised),
        "milliseconds": stage.milliseconds,
        "notebook": notebook_record(stage.notebook),
        "hint_paid": stage.hint_paid,
    }


def _stage(new: ClimbStage, value: object) -> ClimbStage:
    with fields(value) as record:
        game = new.game
        position = decode_position(game.position.setup, each(record.pop("turns"), string))
        for turn in position.turns:
            game = game.play(turn.guess)
        stage = ClimbStage(
            game,
            grades=each(record.pop("grades"), Grade),
            hints=_count(record.pop("hints")),
            advised=frozenset(each(record.pop("advised"), _count)),
            milliseconds=_count(record.pop("milliseconds")),
            notebook=read_notebook(record.pop("notebook")),
            hint_paid=flag(record.pop("hint_paid")),
        )
    require_notes_on_board(stage.notebook, position.setup)
    expect(game.position == position)
    expect(max((len(stage.grades), *stage.advised)) <= stage.played)
    return stage


def _rush(seed: str, record: dict[str, Any]) -> Rush:
    puzzle = record.pop("puzzle")
    rush = Rush(
        seed,
        answers=each(record.pop("answers"), _answer),
        puzzle=None if puzzle is None else _puzzle(puzzle),
        notebook=read_notebook(record.pop("notebook")),
        milliseconds=_count(record.pop("milliseconds")),
    )
    if rush.puzzle:
        require_notes_on_board(rush.notebook, rush.puzzle.setup)
    return rush


def _answer_record(answer: Answer) -> dict[str, Any]:
    puzzle = _puzzle_record(answer.puzzle)
    return {"puzzle": puzzle, "level": answer.level, "code": answer.code}


def _answer(value: object) -> Answer:
    with fields(value) as record:
        puzzle = _puzzle(record.pop("puzzle"))
        level = among(whole(record.pop("level")), range(1, TOP_LEVEL + 1))
        code = unless_null(record.pop("code"), lambda text: parse_code(text, puzzle.setup.pegs))
        return Answer(puzzle, level, code and check_guess(puzzle.setup, code))


def _puzzle_record(puzzle: Position) -> dict[str, Any]:
    """Whole, as making it again would take time, and a later release may make another."""
    return {"setup": setup_record(puzzle.setup), "turns": list(map(str, puzzle.turns))}


def _puzzle(value: object) -> Position:
    with fields(value) as record:
        puzzle = decode_position(read_setup(record.pop("setup")), each(record.pop("turns"), string))
    expect(len(puzzle.codes) == 1 and not puzzle.over)
    return puzzle


def _count(value: object) -> int:
    return among(whole(value), range(1 << 31))
