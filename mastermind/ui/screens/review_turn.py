"""One turn of the review: what it cost, and how its guess splits the codes beside the best one."""

from collections.abc import Iterator

from ...oracle.review import TurnReview
from ...rules.codes import Code, Reply, replies_of
from ...rules.objections import objection_to
from ...rules.position import Position, split
from ...text.objection_sentences import objection_sentence
from ...text.window import analysis as words
from ...text.window.mode_names import ModeWords
from ..art import charts
from ..art.pieces import SYMBOLS, code_block
from ..toolkit import theme
from ..toolkit.layout import Block, Column, Row, evenly, spring
from ..toolkit.scale import CAPTION, ROUND, XL, XS, S
from ..toolkit.widgets import Panel, Paragraph, Text


def turn_in_detail(position: Position, turn: TurnReview, mode: ModeWords, done: bool) -> Block:
    """A guess as good as any has no other to be compared with."""
    rival = turn.best_found if turn.cost_found and turn.best_found != turn.guess else None
    sizes = {guess: split(position, guess) for guess in filter(None, (turn.guess, rival))}
    replies = [
        r for r in replies_of(position.setup.pegs) if any(r in parts for parts in sizes.values())
    ]
    most = max(max(parts.values()) for parts in sizes.values())

    def chart(name: str, guess: Code, average: float | None, came: Reply | None) -> Block:
        needs = words.NEEDS_AT_MOST if turn.cost is None else words.NEEDS
        content = Column(
            Row(Text(name, bold=True), spring(), code_block(guess, XL), gap=0),
            Text("" if average is None else needs(average=average), CAPTION),
            charts.split_bars(guess, sizes[guess], replies, most, came),
            gap=XS,
        )
        return Panel(content, S, theme.WELL, None, ROUND)

    best = words.BEST if turn.best else words.BEST_FOUND
    compared = evenly(
        chart(words.PLAYED(), turn.guess, turn.average_at_most, turn.reply),
        chart(best(), rival, turn.best_average_at_most, None) if rival else None,
    )
    return Column(Paragraph(" ".join(_sentences(position, turn, mode, done))), compared.grown())


def _sentences(position: Position, turn: TurnReview, mode: ModeWords, done: bool) -> Iterator[str]:
    yield words.TURN(turn.before, row=len(position.turns) + 1)
    if turn.cost_found:
        yield words.CHOICE_COST(cost=turn.cost_found)
    elif turn.cost_found is not None:
        yield words.NONE_FOUND_BETTER() if turn.cost is None else words.NONE_BETTER()
    if turn.luck_found is not None:
        yield (mode.lucky if turn.luck_found >= 0 else mode.unlucky)(guesses=abs(turn.luck_found))
    if turn.cost_found is None or turn.luck_found is None:
        yield words.NOT_IN_TIME() if done else words.COUNTING()
    elif not turn.exact:
        yield words.RESTS_ON_FOUND()
    if objection := objection_to(position, turn.guess):
        yield objection_sentence(objection, SYMBOLS)
