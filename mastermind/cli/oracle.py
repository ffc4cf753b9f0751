"""`mastermind oracle`"""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import asdict

from ..oracle import Advice, Rating, final_advice
from ..position import objection
from ..rules import Code
from ..wording import counted, tag
from .arguments import history_of
from .output import number, print_json, print_table, progress

_CODES_LISTED = 12


def run(arguments: Namespace) -> int:
    position, spell = history_of(arguments)
    with progress("Searching") as token:
        advice = final_advice(
            position, arguments.rate, arguments.time_limit, not arguments.no_book, token
        )
    if arguments.json:
        answer = {
            "remaining": advice.remaining,
            "rows_left": position.rows_left,
            "exact": advice.exact,
            "suggestions": list(map(asdict, advice.suggestions)),
            "rated": advice.rated and asdict(advice.rated),
            "safest": advice.safest and asdict(advice.safest),
        }
        print_json(answer, position.setup)
    else:
        _print_advice(advice, spell)
    return 0


def _print_advice(advice: Advice, spell: Callable[[Code], str]) -> None:
    position = advice.position
    fit = counted(advice.remaining, "code fits", "codes fit")
    print(f"{position.setup}: {fit}, {counted(position.rows_left, 'row')} left.")
    if advice.remaining <= _CODES_LISTED:
        print(" ".join(map(spell, position.codes)))
    if position.over:
        print("The game is won." if position.won else "The game is over: all rows are used.")
        return
    if advice.ranked_exactly:
        print("Ranked by fewest guesses on average (exact).")
    else:
        print("Ranked by most ruled out: the exact search needs a higher --time-limit.")
    if safer := advice.safer_guess:
        print(
            f"Safest is {spell(safer.guess)}: it wins in time in {safer.win_chance:.2%} of games."
        )

    def row(rating: Rating, note: str) -> list[str]:
        cells = [spell(rating.guess), tag(rating.could_win), f"{rating.ruled_out:.1%}"]
        cells += [number(rating.average, ".4f"), number(rating.total, "d")]
        return [*cells, *([number(rating.win_chance, ".2%")] if advice.safest else []), note]

    rows = [
        row(rating, f"stands for {rating.stands_for:,}" if rating.stands_for > 1 else "")
        for rating in advice.suggestions
    ]
    if advice.rated:
        reason = objection(position, advice.rated.guess)
        rows.append(row(advice.rated, f"your guess: it {reason}" if reason else "your guess"))
    chance = [">Wins in time"] if advice.safest else []
    print_table(["Guess", "Tag", ">Rules out", ">Average", ">Total", *chance, "Note"], rows)
