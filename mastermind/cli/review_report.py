"""A review, for people."""

from ..oracle.advice import Stage
from ..oracle.review import Review, TurnReview
from ..text import commands as text
from .given_history import History
from .pegs import in_color, print_turns
from .printing import Prose, bound, estimate, print_table, say


def print_review(review: Review, stage: Stage, history: History) -> None:
    print_turns(history)
    if review.cost_found is not None and review.luck_found is not None:
        headline = text.HEADLINES[review.won, review.luck_found >= 0](
            len(review.turns),
            par=bound(review.par, review.par_at_most, 2),
            cost=estimate(review.cost, review.cost_found, ".2f"),
            luck=estimate(review.luck, abs(review.luck_found), ".2f"),
            more=bound(review.still_needed, review.still_needed_at_most, 2),
        )
        say(headline)
    say(text.REVIEWED[stage.value]())
    if not review.exact and not review.out_of_memory:
        say(text.SHORT_OF_TIME())

    def row(place: int, turn: TurnReview) -> list[object]:
        return [
            place,
            in_color(turn.guess, history.spell),
            turn.before,
            turn.after,
            in_color(turn.best_found, history.spell) if turn.best_found else "-",
            estimate(turn.cost, turn.cost_found, ".3f"),
            estimate(turn.luck, turn.luck_found, "+.3f"),
            text.GRADES[turn.grade.value]() if turn.grade else "-",
            Prose(turn.objection or ""),
        ]

    print()
    print_table(
        [
            *(f">{text.ROW()}", text.GUESS(), f">{text.BEFORE()}", f">{text.AFTER()}", text.BEST()),
            *(f">{text.COST()}", f">{text.LUCK()}", text.LABEL(), text.NOTE()),
        ],
        [row(place, turn) for place, turn in enumerate(review.turns, 1)],
    )
