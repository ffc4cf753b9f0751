"""A match as stored JSON, and whether one that was read could have been played."""

from datetime import date

from ..oracle import puzzle_number
from ..oracle.course import CoursePuzzle
from ..play import game_number, modes
from ..play.game import Codemaker, Devious, FixedSecret, Game, RealBoard
from ..play.match import IN_COURSE, Match, PuzzleTry, new_match
from ..play.modes import Place, Registry, Side
from ..play.plan import Plan
from ..play.players import Level
from ..play.playthrough import color_cells
from ..rules.codes import Reply, replies_of
from ..rules.position import before_turn, before_win
from ..rules.setup import Setup
from .fields import (
    count,
    count_pair,
    each,
    expect,
    fields,
    flag,
    string,
    unless_null,
    whole,
)
from .records import (
    Codec,
    Record,
    decode_position,
    notebook_record,
    read_color,
    read_mode,
    read_names,
    read_notebook,
    read_setup,
    require_notes_on_board,
    setup_record,
)


def _record(match: Match) -> Record:
    return {
        "plan": _plan_record(match.plan),
        "games": list(map(_game_record, match.games)),
        "round": match.round,
        "advised": sorted(match.advised),
        "advised_rows": sorted(match.advised_rows),
        "crossed_out": sorted(match.crossed_out),
        "notebook": notebook_record(match.notebook, match.crossed_out),
        "puzzle": match.puzzle and {"number": match.puzzle.number, "misses": match.puzzle.misses},
        "number": match.number and str(match.number),
        "day": match.day and match.day.isoformat(),
        "late": match.late,
        "corrected": [(row, *reply) for row, reply in match.corrected],
        "in_digits": match.in_digits,
        "replay": match.replay,
        "seed": match.seed,
    }


def _read(record: Record, registry: Registry) -> Match:
    plan = _plan(record.pop("plan"), registry)
    match = Match(
        plan=plan,
        games=each(record.pop("games"), lambda game: _game(plan.setup, game)),
        round=whole(record.pop("round")),
        advised=frozenset(each(record.pop("advised"), whole)),
        advised_rows=frozenset(each(record.pop("advised_rows", []), count_pair)),
        notebook=read_notebook(
            record.pop("notebook", {}),
            color_cells(each(record.pop("crossed_out"), read_color), plan.setup.pegs),
        ),
        puzzle=_attempt(record.pop("puzzle", None)),
        number=unless_null(record.pop("number"), game_number.parse),
        day=unless_null(record.pop("day"), date.fromisoformat),
        late=flag(record.pop("late", False)),
        corrected=each(record.pop("corrected", []), _corrected_row),
        in_digits=flag(record.pop("in_digits", False)),
        replay=flag(record.pop("replay")),
        seed=string(record.pop("seed")),
    )
    _require_sound(match)
    return match


CODEC = Codec(Match, _record, _read)


def _plan_record(plan: Plan) -> Record:
    return {
        "mode": plan.mode.key,
        "setup": setup_record(plan.setup),
        "level": plan.level,
        "rounds": plan.rounds,
        "oracle": plan.oracle,
        "names": plan.names,
    }


def _plan(value: object, registry: Registry) -> Plan:
    with fields(value) as record:
        mode = read_mode(record.pop("mode"), registry.matches_at(*Place, None))
        level = Level(record.pop("level"))
        setup, rounds = read_setup(record.pop("setup")), whole(record.pop("rounds"))
        names = read_names(record.pop("names", ["", ""]))
        plan = Plan(mode, setup, level, rounds, flag(record.pop("oracle")), names)
    # A plan overrules what its mode lacks.
    expect((plan.setup, plan.rounds, plan.names) == (setup, rounds, names))
    return plan


def _attempt(value: object) -> PuzzleTry | None:
    if value is None:
        return None
    with fields(value) as record:
        return puzzle_named(string(record.pop("number")), count(record.pop("misses")))


def puzzle_named(name: str, misses: int = 0) -> PuzzleTry:
    if name[:1].isalpha():
        return PuzzleTry(str(CoursePuzzle.named(name)), IN_COURSE, misses)
    number = puzzle_number.parse(name)
    return PuzzleTry(str(number), number.level, misses)


def _corrected_row(value: object) -> tuple[int, Reply]:
    row, black, white = each(value, count)
    return row, Reply(black, white)


def _game_record(game: Game) -> Record:
    record = {"turns": list(map(str, game.position.turns)), "gave_up": game.gave_up}
    match game.codemaker:
        case FixedSecret(code):
            record["secret"] = code
        case Devious(seed):
            record["devious"] = seed
    return record


def _game(setup: Setup, value: object) -> Game:
    with fields(value) as record:
        codemaker: Codemaker = RealBoard()
        if "secret" in record:
            codemaker = Game.start(setup, secret=string(record.pop("secret"))).codemaker
        elif "devious" in record:
            codemaker = Devious(string(record.pop("devious")))
        position = decode_position(setup, each(record.pop("turns"), string))
        return Game(position, codemaker, flag(record.pop("gave_up")))


def _require_sound(match: Match) -> None:
    _require_rounds_in_order(match)
    require_notes_on_board(match.notebook, match.plan.setup)
    for index, game in enumerate(match.games):
        expect(type(game.codemaker) in _codemakers_in(match, index))
        if not isinstance(game.codemaker, RealBoard):  # whose replies are typed, slips and all
            _require_true_replies(game)
    _require_true_deal(match)
    _require_true_transcript(match)


def _require_rounds_in_order(match: Match) -> None:
    expect(match.games and 0 <= match.round < match.plan.rounds)
    awaits_secret = len(match.games) == match.round and match.seats.maker.is_person
    expect(awaits_secret or len(match.games) == match.round + 1)
    expect(all(game.over for game in match.games[: match.round]))
    expect(match.advised <= set(range(len(match.games))))
    rows = match.plan.setup.rows
    expect(all(index in match.advised and row <= rows for index, row in match.advised_rows))


def _codemakers_in(match: Match, round_index: int) -> tuple[type, ...]:
    if match.plan.mode is modes.PRACTICE:
        return FixedSecret, Devious
    kinds = {Side.DEVIOUS: Devious, Side.REAL_BOARD: RealBoard}
    return (kinds.get(match.seats_in(round_index).maker, FixedSecret),)


def _require_true_replies(game: Game) -> None:
    expect(not (game.gave_up and game.position.over))
    for row, (guess, reply) in enumerate(game.position.turns):
        expect(game.codemaker.answer(before_turn(game.position, row), guess) == reply)


def _require_true_transcript(match: Match) -> None:
    turns, replies = match.games[0].position.turns, replies_of(match.plan.setup.pegs)
    expect(match.plan.mode is modes.ASSISTANT or not (match.corrected or match.in_digits))
    expect(len(dict(match.corrected)) == len(match.corrected))
    expect(all(old in replies and old != turns[row].reply for row, old in match.corrected))


def _require_true_deal(match: Match) -> None:
    """A day stands for one secret, and a number for one setup and secret."""
    mode, codemaker = match.plan.mode, match.games[0].codemaker
    expect(match.puzzle or mode.dated == (match.day is not None))
    expect((mode.dated or not match.late) and not (match.day and match.is_in_course))
    expect((mode is modes.PUZZLE) == (match.puzzle is not None))
    if match.puzzle:
        given = before_win(match.games[0].position)
        expect(len(given.codes) == 1 and given.rows_left)
    elif match.day:
        expect(codemaker == new_match(match.plan, match.day).games[0].codemaker)
    if match.number:
        expect(mode.numbered and match.number.setup == match.plan.setup)
        expect(codemaker == FixedSecret(match.number.secret))
