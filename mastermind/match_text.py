"""A match in words: its progress, its score, and a result to share."""

from .match import Match
from .rules import ROWS
from .wording import as_holes, guesses


def shareable_result(match: Match) -> str:
    """The replies alone, which say nothing about the secret's colors."""
    if match.plan.mode.alternates:
        return f"Mastermind {match.plan.mode.title} ({match.plan.setup})\n{progress_of(match)}"
    game = match.games[match.round]
    turns = game.position.turns
    name = f"Daily {match.day}" if match.day else f"game {match.number}" if match.number else None
    result = f"{len(turns) if game.won else 'X'}/{ROWS}"
    lines = [
        f"Mastermind {name or match.plan.mode.title} ({match.plan.setup})",
        result + (" with the Oracle" if match.round in match.advised else ""),
        *(as_holes(reply).translate(str.maketrans("BW.", "●○·")) for _, reply in turns),
    ]
    return "\n".join(lines)


def final_score(match: Match) -> str:
    return " to ".join(map(str, sorted(match.points().values(), reverse=True)))


def progress_of(match: Match) -> str:
    """Such as "row 3 of 10", "round 2 of 4" or "broken in 5 guesses"."""
    if match.plan.mode.alternates:
        if not match.over:
            return f"round {match.round + 1} of {match.plan.rounds}"
        outcome = f"{match.winner.value} won" if match.winner else "A draw,"
        return f"{outcome} {final_score(match)}"
    game = match.game
    if game is None:
        return "choosing the secret"
    played = len(game.position.turns)
    if not game.over:
        return f"row {played + 1} of {ROWS}"
    return (
        f"broken in {guesses(played)}" if game.won else "given up" if game.gave_up else "not broken"
    )
