import random
import textwrap
from itertools import product

import pytest

from mastermind import NotationError, SetupError, explain, puzzle
from mastermind.engine.control import StoppedError, Token
from mastermind.oracle import puzzle_number
from mastermind.oracle.deduction.reasoner import Reasoner
from mastermind.oracle.puzzles import make, solution
from mastermind.play import game_number
from mastermind.text.symbols import LETTER_SYMBOLS

from ... import plain
from ..deduction.reader import Reader
from .pencil import solves

# The table in docs/hints.md.
RULES = {
    1: "all-blacks no-pegs every-peg one-color no-blacks only-color no-place holes-taken "
    "all-placed only-place code-full colors-needed",
    2: "pegs-used pegs-needed blacks-used blacks-needed repeat-limit no-whites "
    "holes-left room-left",
    3: "counts-add-up counts-fall-short counts-leave-room colors-differ holes-differ",
}
# Players have shared these numbers. If one gives another puzzle, mend the code, not this.
SHARED = {
    "1714 6404": "DDC:0,0 DBB:1,0 CAB:0,2",
    "1491 3561": "DAA:0,2 BDA:0,3",
    "1860 2665": "BAC:0,2 DBA:0,3",
    "2160 5494": "CCEC:0,0 DDDA:0,2 EEAE:1,0 BACD:1,2",
    "2924 3371": "EDBA:2,0 BCBA:3,0 BCAC:1,2",
    "2798 7027": "AABA:0,1 CBBE:2,0 BEDD:1,0",
    "3176 2849": "CDEA:1,1 CFDA:1,1 ABDC:0,3 FCFC:0,2",
    "3337 5183": "AEBD:0,1 ECDD:2,0 CEDD:1,1 DBBF:1,1",
    "3693 8187": "FECC:0,1 EEAC:1,1 BADD:1,2 ECEC:0,1 CDDB:1,1",
    "4229 1326": "FECD:1,2 CFAC:1,1 CAFB:2,1",
    "4934 2450": "DFFC:2,1 CFDE:0,4",
    "4333 2233": "FDBB:1,1 CFDE:1,1 CDEC:1,2",
    "5584 3196": "BDEB:0,1 DBEC:1,1 ECAD:1,1 ABDF:0,2",
    "5817 6143": "FCDC:0,1 BEED:0,1 FDFA:1,1 CCFB:0,1",
    "5502 2964": "ACCA:1,1 ABAF:1,1 ADDE:0,2 BEFC:0,1",
}


def level_of(fact):
    if fact.rule == "suppose":
        return 5 if fact.text.count("Then ") == 2 else 4
    return next(level for level, rules in RULES.items() if fact.rule in rules.split())


def check(made):
    setup, turns = made.position.setup, made.position.turns
    assert plain.fitting(setup, turns) == (made.answer,)
    assert 2 <= len(turns) <= 8
    assert made.answer not in [guess for guess, _ in turns]
    for row in range(len(turns)):
        assert len(plain.fitting(setup, turns[:row] + turns[row + 1 :])) > 1
    assert max(map(level_of, explain(made.position).facts)) <= made.level

    letters = "ABCDEFGHIJ"[: setup.colors]
    everything = noted = plain.fitting(setup, [])
    steps = solution(made.position, LETTER_SYMBOLS, Token())
    assert max(map(level_of, steps)) <= made.level
    for step in steps:  # each builds only on the steps that are shown before it
        assert len(textwrap.wrap(step.text, 40)) <= 7
        rows = range(len(turns))
        Reader(made.position, rows, everything, noted).read(step.text)
        noted = [
            code
            for code in noted
            if not step.crosses & set(enumerate(code))
            and all(least <= code.count(color) <= most for color, least, most in step.counts)
        ]
    crossed = sorted(cell for step in steps for cell in step.crosses)
    assert crossed == sorted(set(product(range(setup.pegs), letters)) - set(enumerate(made.answer)))


@pytest.mark.parametrize("level", puzzle_number.LEVELS)
@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 60), marks=pytest.mark.slow)])
def test_a_puzzle_has_one_answer_no_spare_row_and_a_solution_of_its_level(level, seeds):
    for seed in seeds:
        made = puzzle(level, seed=str(seed))
        check(made)
        assert made.level == level


@pytest.mark.parametrize("level", puzzle_number.LEVELS)
def test_a_separate_solver_agrees_on_the_first_two_levels(level):
    for seed in range(30 // level**2):
        position = puzzle(level, seed=str(seed)).position
        assert (solves(position, 1), solves(position, 2)) == (level <= 1, level <= 2)


@pytest.mark.parametrize("level", puzzle_number.LEVELS[2:])
def test_the_level_below_gets_stuck(level):
    for seed in range(3):
        reasoner = Reasoner(puzzle(level, seed=str(seed)).position, Token())
        assert all(found.level < level for found in reasoner.deductions(hardest=level - 1))
        assert reasoner.logic.all_places & reasoner.truth & ~reasoner.known


@pytest.mark.parametrize(("digits", "turns"), SHARED.items())
def test_a_shared_number_keeps_its_puzzle(digits, turns):
    made = make(puzzle_number.parse(digits), Token())
    assert (made.number, " ".join(map(str, made.position.turns))) == (digits, turns)


def test_a_seed_keeps_its_number():
    assert [puzzle(level, seed="shared").number for level in puzzle_number.LEVELS] == list(SHARED)[
        ::3
    ]


def test_puzzles_without_a_seed_differ_and_hide_their_answer(monkeypatch):
    monkeypatch.setattr("mastermind.rules.chance.urandom", random.Random(0).randbytes)
    first, second = puzzle(2), puzzle(2)
    assert first.position != second.position
    assert first.answer not in repr(first)


def test_making_a_puzzle_can_be_cancelled():
    token = Token()
    token.cancel()
    with pytest.raises(StoppedError):
        make(puzzle_number.PuzzleNumber(5, 0), token)


@pytest.mark.parametrize(
    ("level", "seed", "cause"),
    [
        (0, None, "from 1 to 5"),
        (6, "x", "from 1 to 5"),
        (True, None, "level must be of type int"),
        ("3", None, "level must be of type int"),
        (3, 7, "seed must be of type str"),
    ],
)
def test_bad_arguments_are_named(level, seed, cause):
    with pytest.raises(SetupError, match=cause):
        puzzle(level, seed=seed)


@pytest.mark.parametrize("made", [(1, 0), (3, 40_960), (5, 99_999)])
def test_every_wrong_digit_and_every_swap_is_caught(made):
    digits = str(puzzle_number.PuzzleNumber(*made)).replace(" ", "")
    assert puzzle_number.parse(f"#{digits[:2]}-{digits[2:]} ") == made
    slips = {digits[:i] + digit + digits[i + 1 :] for i in range(8) for digit in "0123456789"}
    for first, second in product(range(8), repeat=2):
        swapped = list(digits)
        swapped[first], swapped[second] = swapped[second], swapped[first]
        slips.add("".join(swapped))
    for slip in slips - {digits}:
        with pytest.raises(NotationError, match="mistyped"):
            puzzle_number.parse(slip)


def test_puzzle_numbers_and_game_numbers_are_never_taken_for_each_other():
    ours = str(puzzle_number.from_seed(2, "x"))
    theirs = str(game_number.from_seed(puzzle(2, seed="x").position.setup, "x"))
    assert puzzle_number.find_digits(f"Try puzzle {ours}!") == ours.replace(" ", "")
    assert game_number.find_digits(ours) is None
    assert (
        puzzle_number.find_digits(theirs)
        is puzzle_number.find_digits(theirs.replace(" ", ""))
        is None
    )
    for parse, text in ((game_number.parse, ours), (puzzle_number.parse, theirs)):
        with pytest.raises(NotationError, match="digits"):
            parse(text)
