"""Plays runs by their rules alone, peeking at the secrets."""

from dataclasses import replace

from mastermind import Position, Setup
from mastermind.arcade.climb import Climb, State
from mastermind.arcade.rush import Rush
from mastermind.oracle.verdict import Verdict
from mastermind.play.playthrough import Notebook
from mastermind.play.run import seed_from
from mastermind.registry import MODES
from mastermind.rules.chance import pick
from mastermind.rules.setup import secrets_of

PUZZLE = Position(Setup(4), ["AAAA:0,0", "BBBB:0,0", "CCCC:0,0"])
NOTES = Notebook(crossed=frozenset({(0, "A"), (2, "D")}))
ANSWER, NOT_THE_ANSWER = "DDDD", "ADDD"


def new_run(mode, text):
    return MODES.codec(mode).rules.start(seed_from(text))


def secret(climb):
    return climb.stage.game.codemaker.code


def miss(climb):
    codes = secrets_of(climb.stage.game.position.setup)
    return pick(str(climb.stage.played), [code for code in codes if code != secret(climb)])


def guessed(climb, *verdicts, cracking=False):
    """One guess for each verdict. A verdict of None leaves its guess unjudged."""
    for index, verdict in enumerate(verdicts, 1):
        if climb.state is State.CLEARED:
            climb = climb.next_stage()
        climb = climb.play(secret(climb) if cracking and index == len(verdicts) else miss(climb))
        if verdict:
            climb, _ = climb.judged(verdict)
    return climb


def cracked(climb, *verdicts):
    return guessed(climb, *verdicts, cracking=True)


def perfect_climb(lengths, seed="seed"):
    climb = Climb.start(seed)
    for length in lengths:
        climb = cracked(climb, *[Verdict.BEST] * length)
    return climb


def answered(*answers, rush=None):
    rush = rush or Rush("seed")
    for answer in answers:
        rush, _ = rush.dealt(PUZZLE).answered(answer)
    return rush


# The stored format's fixture holds these.
CLIMB = guessed(perfect_climb([2], "saved").next_stage().after(7000), Verdict.GOOD).with_hint()
CLIMB = guessed(CLIMB.with_oracle(), None).with_notebook(NOTES)
RUSH = answered(ANSWER, NOT_THE_ANSWER, None, rush=Rush("saved")).dealt(PUZZLE).after(1234)
RUSH = replace(RUSH, notebook=NOTES)
FINISHED_RUNS = (perfect_climb([3] * 10), answered(ANSWER, ANSWER).give_up())
