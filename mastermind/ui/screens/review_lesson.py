"""The review's opening: the turn that cost most, and what could have been known there."""

from ...engine.control import Token
from ...oracle.deduction.hints import overlooked
from ...oracle.review import Review
from ...rules.objections import objection_to
from ...rules.position import Position, before_turn
from ...text.objection_sentences import objection_sentence
from ...text.window import analysis as words
from ..art.pieces import SYMBOLS, code_glyphs


def oversights(position: Position, token: Token) -> list[str | None]:
    """For each turn, a known fact that its guess went against."""
    return [
        overlooked(before_turn(position, row), guess, SYMBOLS, token)
        for row, (guess, _) in enumerate(position.turns)
    ]


def costliest_row(review: Review) -> int | None:
    """None until every cost is known."""
    costs = [turn.cost_found for turn in review.turns if turn.cost_found is not None]
    return costs.index(max(costs)) if costs and len(costs) == len(review.turns) else None


def opening(review: Review, row: int, oversight: str | None) -> str:
    turn = review.turns[row]
    if not turn.cost_found:
        return words.ALL_BEST() if review.exact else words.ALL_BEST_FOUND()
    costliest = words.COSTLIEST if turn.cost is not None else words.COSTLIEST_FOUND
    objection = objection_to(before_turn(review.position, row), turn.guess)
    why = oversight or (objection and objection_sentence(objection, SYMBOLS))
    better = words.ONLY_WEAKER(code=code_glyphs(turn.best_found or ""))
    return f"{costliest(row=row + 1, cost=turn.cost_found)} {why or better}"
