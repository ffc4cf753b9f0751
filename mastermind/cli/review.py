"""`mastermind review`"""

from argparse import Namespace

from ..errors import SetupError
from ..hindsight import headline, review_steps
from .arguments import history_of
from .output import number, print_json, print_table, progress

_TURN_FIELDS = ("guess", "before", "after", "best", "cost", "luck", "label")


def run(arguments: Namespace) -> int:
    position, spell = history_of(arguments)
    if not position.turns:
        raise SetupError("a review needs at least one turn, such as AABB:1,0")
    with progress("Reviewing") as token:
        *_, (review, _) = review_steps(position, arguments.time_limit, token)

    if arguments.json:
        answer = {
            name: getattr(review, name)
            for name in ("par", "won", "exact", "cost", "luck", "still_needed")
        }
        turns = [{name: getattr(turn, name) for name in _TURN_FIELDS} for turn in review.turns]
        print_json(answer | {"turns": turns}, position.setup)
        return 0

    print(headline(review) or "Some turns were not proven in time: raise --time-limit.")
    print_table(
        [">Row", "Guess", "Reply", ">Before", ">After", "Best", ">Cost", ">Luck", "Label", "Note"],
        [
            [
                row,
                spell(turn.guess),
                turn.reply,
                turn.before,
                turn.after,
                spell(turn.best) if turn.best else "-",
                number(turn.cost, ".3f"),
                number(turn.luck, "+.3f"),
                turn.label or "-",
                turn.objection or "",
            ]
            for row, turn in enumerate(review.turns, 1)
        ],
    )
    return 0
