"""Whether a match that was read is one that could have been played. SQLite has no checksums."""

from ..play import modes
from ..play.game import Devious, FixedSecret, Game, RealBoard
from ..play.match import Match, new_match
from ..play.modes import Side
from ..play.playthrough import Notebook, color_cells
from ..rules.position import before_turn
from ..rules.setup import Setup, colors_of
from .fields import expect


def require_sound(match: Match) -> None:
    _require_rounds_in_order(match)
    require_notes_on_board(match.notebook, match.plan.setup)
    for index, game in enumerate(match.games):
        expect(type(game.codemaker) in _codemakers_in(match, index))
        if not isinstance(game.codemaker, RealBoard):  # whose replies are typed, slips and all
            _require_true_replies(game)
    _require_true_deal(match)


def _require_rounds_in_order(match: Match) -> None:
    expect(match.games and 0 <= match.round < match.plan.rounds)
    awaits_secret = len(match.games) == match.round and match.seats.maker.is_person
    expect(awaits_secret or len(match.games) == match.round + 1)
    expect(all(game.over for game in match.games[: match.round]))
    expect(match.advised <= set(range(len(match.games))))


def require_notes_on_board(notes: Notebook, setup: Setup) -> None:
    expect(notes.crossed | notes.held <= color_cells(colors_of(setup), setup.pegs))
    expect(len(dict(notes.held)) == len(notes.held))
    for color, least, most in notes.counts:
        expect(color in colors_of(setup) and 0 <= least <= most <= setup.pegs)


def _codemakers_in(match: Match, round_index: int) -> tuple[type, ...]:
    if match.plan.mode is modes.PRACTICE:
        return FixedSecret, Devious
    kinds = {Side.DEVIOUS: Devious, Side.REAL_BOARD: RealBoard}
    return (kinds.get(match.seats_in(round_index).maker, FixedSecret),)


def _require_true_replies(game: Game) -> None:
    expect(not (game.gave_up and game.position.over))
    for row, (guess, reply) in enumerate(game.position.turns):
        expect(game.codemaker.answer(before_turn(game.position, row), guess) == reply)


def _require_true_deal(match: Match) -> None:
    """A day stands for one secret, and a number for one setup and secret."""
    mode, codemaker = match.plan.mode, match.games[0].codemaker
    expect(mode.dated == (match.day is not None))
    expect((mode is modes.PUZZLE) == (match.puzzle is not None))
    if match.puzzle:
        position = match.games[0].position
        given = before_turn(position, len(position.turns) - position.won)
        expect(len(given.codes) == 1 and given.rows_left)
    if match.day:
        expect(codemaker == new_match(match.plan, match.day).games[0].codemaker)
    if match.number:
        expect(mode.numbered and match.number.setup == match.plan.setup)
        expect(codemaker == FixedSecret(match.number.secret))
