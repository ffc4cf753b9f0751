import random
import re
import textwrap
from itertools import count, product
from types import SimpleNamespace

import pytest

from mastermind import ContradictionError, Position, Reply, Setup, explain, puzzle
from mastermind.engine.control import StoppedError, Token
from mastermind.oracle.deduction.claims import Count
from mastermind.oracle.deduction.hints import hint
from mastermind.oracle.deduction.notes import Notes
from mastermind.rules.objections import objection_to
from mastermind.text.objection_sentences import objection_sentence
from mastermind.text.symbols import LETTER_SYMBOLS, Symbols
from mastermind.ui.board.aids.tracer import matches

from ... import plain
from .games import game, position_in
from .reader import Reader

SETUPS = [
    *(Setup(), Setup(4, False), Setup(6, False), Setup(7, strict=True)),
    *(Setup(5, pegs=3), Setup(4, pegs=5)),
]


def ask(turns, crossed=(), counts=(), symbols=LETTER_SYMBOLS, setup=None, own_rows=True):
    position = Position(setup or Setup(), turns)
    return hint(position, crossed, counts, symbols, Token(), own_rows)


def allowed(setup, crossed, counts):
    return [
        code
        for code in plain.fitting(setup, [])
        if not crossed & set(enumerate(code))
        and all(least <= code.count(color) <= most for color, least, most in counts)
    ]


def check(position, notes, found):
    setup, codes = position.setup, plain.fitting(position.setup, position.turns)
    letters = "ABCDEFGHIJ"[: setup.colors]
    after = found.written_in(notes, setup)
    assert set(codes) <= set(allowed(setup, *after))
    assert len(textwrap.wrap(found.text, 40)) <= 7
    assert found.code in (None, *codes)
    if found.rule == "nothing-new":
        is_solved = len(notes.crossed) == setup.pegs * (setup.colors - 1)
        assert ("just one color left" in found.text) == is_solved
        assert ("already avoid" in found.text) == (after.crossed != notes.crossed)
        assert not found.skipped.crossed & set(enumerate(position.turns[-1].guess))
        return
    shown = {count.color: count for count in notes.shown(setup)}
    assert not found.crosses & notes.crossed
    assert found.crosses or any(
        least > shown[color].least or most < min(shown[color].most, 2)
        for color, least, most in found.counts
    )
    assert found.rule not in ("only-color", "holes-taken", "holes-left", "room-left")
    assert {row for row, _ in found.pegs} <= set(found.rows)
    if found.rule == "exhaustive":
        named = re.findall("[A-J]{3,}", found.text)
        assert named == list(codes) or f"leave {len(codes):,} codes" in found.text
        return
    # What it takes as known must be in the notebook, or be written there with it.
    limits = [count for count in found.skipped.counts if count.least or count.most < 2]
    counts = found.skipped.counts if " allow" not in found.text else limits
    noted = allowed(setup, notes.crossed | found.skipped.crossed, [*notes.counts, *counts])
    everything = list(map("".join, product(letters, repeat=setup.pegs)))
    left = Reader(position, range(len(position.turns)), everything, noted).read(found.text)
    assert set(left) & set(noted) <= set(allowed(setup, found.crosses, found.counts))


def every_hint(position, notes, own_rows=True):
    """Gives the hints up to the one with nothing new, and the notebook after them."""
    told = []
    while not told or told[-1].rule != "nothing-new":
        told.append(hint(position, *notes, LETTER_SYMBOLS, Token(), own_rows))
        check(position, notes, told[-1])
        notes = told[-1].written_in(notes, position.setup)
    return told, notes


def everywhere(colors):
    return set(product(range(4), colors))


@pytest.mark.parametrize("setup", SETUPS, ids=str)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 20))]
)
@pytest.mark.parametrize("every", [1, 3])
def test_hints_fill_the_notebook_exactly_and_each_is_new_and_sound(setup, seed, every):
    letters, notes = "ABCDEFGHIJ"[: setup.colors], Notes()
    for position in list(game(setup, seed))[every - 1 :: every]:
        codes = plain.fitting(setup, position.turns)
        _, notes = every_hint(position, notes)
        possible = {cell for code in codes for cell in enumerate(code)}
        assert notes.crossed == set(product(range(setup.pegs), letters)) - possible
        seen = ([code.count(color) for code in codes] for color in letters)
        assert [count[1:] for count in notes.shown(setup)] == [(min(n), max(n)) for n in seen]


@pytest.mark.parametrize("setup", SETUPS, ids=str)
@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 40))]
)
def test_hints_go_on_from_any_true_notes(setup, seed):
    position, dice = position_in(setup, seed), random.Random(seed)
    truth = explain(position)
    letters = "ABCDEFGHIJ"[: setup.colors]
    cells = [(h, c) for h, left in enumerate(truth.holes) for c in letters if c not in left]
    counts = [(color, *count) for color, count in zip(letters, truth.counts, strict=True)]
    notes = Notes.of(*([mark for mark in all_ if dice.random() < 0.3] for all_ in (cells, counts)))
    assert every_hint(position, notes)[1].crossed == set(cells)


@pytest.mark.parametrize("level", range(1, 6))
def test_hints_solve_a_puzzle_with_arguments(level):
    told, _ = every_hint(puzzle(level, seed="hints").position, Notes(), own_rows=False)
    assert "just one color left" in told[-1].text
    assert not {"exhaustive", "cases"} & {found.rule for found in told}


def test_two_rows_that_differ_by_one_peg_come_before_a_longer_way_to_the_same_fact():
    turns = "BDAB:0,2 FCEF:0,2 FFEF:0,1 BADD:1,1 AEAD:1,1"  # puzzle 5629 4246
    told, _ = every_hint(Position(Setup(), turns.split()), Notes(), own_rows=False)
    found = next(found for found in told if "So the code has C." in found.text)
    assert (found.rule, found.rows) == ("colors-differ", (1, 2))
    assert told.index(found) < 6


def test_what_later_guesses_act_on_is_skipped_and_written_down_with_the_next_hint():
    found = ask(["AABB:0,0", "CCDD:0,2"])
    assert (found.rule, found.rows) == ("no-blacks", (1,))
    assert found.skipped.crossed == everywhere("AB")


def test_a_skipped_fact_is_stated_where_a_hint_rests_on_it():
    found = ask(["AABB:0,0", "CCDD:0,0", "EEEE:1,0"], everywhere("CD"), [Count("E", 1, 1)])
    assert found.text.startswith("You know that the code has no A, B, C or D.")
    assert found.look == "Which colors can fill the code?"  # the notebook doesn't show it yet


@pytest.mark.parametrize(
    ("turns", "own_rows"),
    [
        (["AABB:0,0", "CCDD:1,1"], False),
        (["AABB:0,0", "CCDD:1,1", "CDEE:1,1", "AAAA:0,0"], True),  # the latest goes against it
        (["CCDD:1,1", "AABB:0,0"], True),  # it avoided them before there was a reason
    ],
)
def test_a_fact_is_told_unless_the_players_own_latest_guesses_act_on_it(turns, own_rows):
    assert ask(turns, own_rows=own_rows).crosses == everywhere("AB")


def test_a_small_fact_that_guesses_just_happen_to_keep_is_told():
    turns = ["ABCD:0,2", "EEFF:1,0", "EEEF:1,0"]
    assert ask(turns, {(0, "A"), (1, "B"), (3, "D")}).crosses == {(2, "C")}


@pytest.mark.parametrize("turns", [["AAAA:0,0", "BBCC:0,0"], ["BBCC:0,0", "AAAA:0,0"]])
def test_of_equally_easy_hints_the_one_that_rules_out_most_comes_first(turns):
    assert ask(turns, own_rows=False).crosses == everywhere("BC")


def test_what_rules_out_most_depends_on_the_notebook():
    crossed = everywhere("BC") - {(0, "B")}
    assert ask(["AAAA:0,0", "BBCC:0,0"], crossed, own_rows=False).crosses == everywhere("A")


def test_a_hint_says_where_to_look_and_what_to_light():
    found = ask(["AABB:1,1", "CDEE:0,1"])
    assert found.look == "Look at row 2. What does it mean to earn no ●?"
    assert (found.rule, found.rows, found.holes) == ("no-blacks", (1,), (0, 1, 2, 3))
    assert found.pegs == ((1, 0), (1, 1), (1, 2), (1, 3))
    assert found.crosses == {(0, "C"), (1, "D"), (2, "E"), (3, "E")}


def test_a_number_is_tied_to_the_peg_that_it_counts():
    found = ask(["AAAA:2,0"], symbols=LETTER_SYMBOLS._replace(tie="~"))
    assert found.text == "Row 1 is all A, and it earned 2 pegs. So the code has exactly 2~A."


def test_two_rows_light_both_sides_even_if_one_was_known():
    found = ask(["ABCD:1,1", "ABCE:1,2", "DDDD:0,0"], everywhere("D"), [Count("D", 0, 0)])
    assert (found.rule, found.pegs) == ("colors-differ", ((0, 3), (1, 3)))


def test_two_rows_light_only_where_they_differ():
    found = ask(["ABCD:1,1", "ABCE:1,2"])
    assert (found.rule, found.pegs, found.holes) == ("colors-differ", ((0, 3), (1, 3)), ())
    assert found.counts == (Count("D", 0, 0), Count("E", 1, 4))


def test_what_the_player_crossed_out_is_skipped():
    turns = ["AABB:0,0", "CDEF:0,2"]
    assert ask(turns, everywhere("A"), own_rows=False).crosses == everywhere("B")
    assert ask(turns, everywhere("AB")).rule == "no-blacks"


@pytest.mark.parametrize("guess", ["ABC", "ABCD", "ABCDE"])
def test_no_hint_tells_what_the_setup_already_says(guess):
    pegs = len(guess)
    setup = Setup(max(pegs, 4), duplicates=False, pegs=pegs)
    found = ask([f"{guess}:0,{pegs}"], setup=setup)
    assert found.rule == ("every-peg" if setup.colors > pegs else "no-blacks")


def test_a_loose_limit_is_no_hint_but_ends_up_in_the_notebook():
    found = ask(["ABCD:1,1"])
    assert found.rule == "nothing-new"
    assert Count("E", 0, 2) in found.skipped.counts


def test_a_loose_limit_is_told_within_the_hint_that_needs_it():
    told, _ = every_hint(Position(Setup(), ["DEDE:2,0", "BEFE:1,1"]), Notes())
    found = next(found for found in told if " allow" in found.text)
    assert found.text.startswith("Row 2 allows at most 2 D. Row 1 earned no ○")
    assert (found.rows, found.crosses) == ((0, 1), {(1, "D"), (3, "D")})


@pytest.mark.parametrize(
    ("turns", "rule", "words"),
    [
        ("FDAC:1,1 FCBF:0,3 BFEC:2,1", "cases", "rules out"),
        ("EEFB:1,1 EFCA:2,0", "exhaustive", "The rows leave 18 codes."),
    ],
)
def test_without_an_argument_a_hint_names_codes(turns, rule, words):
    told, _ = every_hint(Position(Setup(), turns.split()), Notes())
    assert any(found.rule == rule and words in found.text for found in told)


def test_a_mark_without_proof_is_told_and_never_built_on():
    found = ask(["AABB:0,0"], {(1, "C"), (0, "A")})
    assert (found.rule, found.restores, found.crosses) == ("unproven-mark", {(1, "C")}, set())
    example = found.text.split()[-4]
    assert example in plain.fitting(Setup(), [("AABB", (0, 0))])
    assert example[1] == "C"


def test_a_wrong_mark_does_not_give_away_the_only_code():
    found = ask(["ABC:0,3", "BCA:0,3"], {(0, "C")}, setup=Setup(4, pegs=3))
    assert found.text == "You crossed out C in hole 1, but the rows don't rule that out."


@pytest.mark.parametrize(
    ("wrong", "shown", "kept"),
    [((2, 2), "2", (0, 2)), ((1, 1), "1", (0, 4)), ((0, 1), "0–1", (0, 4))],
)
def test_a_count_without_proof_is_told_first_and_loses_only_its_wrong_limit(wrong, shown, kept):
    notes = Notes.of((), [("E", *wrong)])
    found = ask(["ABCD:0,2"], *notes)
    assert found.text.startswith(f"Your count for E is {shown}, but the rows don't prove that.")
    example = found.text.split()[-4]
    assert example in plain.fitting(Setup(), [("ABCD", (0, 2))])
    assert not wrong[0] <= example.count("E") <= wrong[1]
    assert found.written_in(notes, Setup()).written(Setup(), "E")[1:] == kept


def test_a_count_is_narrowed_by_the_grid_and_by_the_other_colors():
    crossed = {(0, color) for color in "BCDEF"} | {(1, "B"), (2, "B")}
    counts = [count[1:] for count in Notes.of(crossed, [("C", 1, 4)]).shown(Setup())]
    assert counts == [(1, 3), (0, 1), (1, 3), (0, 2), (0, 2), (0, 2)]


def test_an_empty_board_offers_a_start():
    found = ask([], setup=Setup(6, strict=True))
    assert (found.rule, len(set(found.code))) == ("nothing-new", 4)
    assert found.code in found.text


def test_replies_that_no_code_fits_are_refused():
    with pytest.raises(ContradictionError):
        ask(["AAAA:0,0", "AAAA:1,0"])


def test_every_color_and_reply_passes_through_the_symbols():
    marked = Symbols(
        lambda color: f"<{color.lower()}>", lambda code: f"<{code.lower()}>", lambda reply: "<>"
    )
    for seed in range(12):
        position, notes, done = position_in(Setup(), seed), Notes(), False
        while not done:
            found = hint(position, *notes, marked, Token())
            words = f"{found.look} {found.text}".replace(",", " ").replace(".", " ").split()
            assert not [word for word in words if word.isupper() or set(word) & set("●○")]
            assert not {"black", "blacks", "white", "whites"} & set(words)
            notes, done = found.written_in(notes, Setup()), found.code


def test_a_hint_hands_over_the_gil_often_and_can_be_cancelled_midway(monkeypatch):
    naps = []
    clock = SimpleNamespace(perf_counter=count().__next__, sleep=naps.append)
    monkeypatch.setattr("mastermind.oracle.deduction.reasoner.time", clock)
    position = Position(Setup(), ["ABCD:1,1", "ABEF:2,1"])
    hint(position, (), (), LETTER_SYMBOLS, Token(background=True))
    assert len(naps) > 10

    token = Token(background=True)
    clock.sleep = lambda _: token.cancel()
    with pytest.raises(StoppedError):
        hint(position, (), (), LETTER_SYMBOLS, token)


def test_a_repeat_goes_against_the_rule_itself():
    position = Position(Setup(6, False))
    assert objection_sentence(objection_to(position, "ABBC"), LETTER_SYMBOLS) == (
        "This repeats B, but no color repeats in the code."
    )


@pytest.mark.parametrize(
    ("turn", "guess", "ending"),
    [
        ("ABCD:0,2", "ACEE", "would have earned ●○, not ○○."),
        ("ABCD:0,2", "EEEE", "would have earned no pegs, not ○○."),
        ("ABCD:0,0", "AEEE", "would have earned ●, but it earned no pegs."),
    ],
)
def test_an_objection_says_how_the_row_is_contradicted(turn, guess, ending):
    objection = objection_to(Position(Setup(), ["FFFF:0,0", turn]), guess)
    assert objection_sentence(objection, LETTER_SYMBOLS) == f"If this were the code, row 2 {ending}"


def test_matches_pair_off_the_pegs_that_earned_the_reply():
    assert matches("AABC", "CBAC") == ((0, 2), (2, 1), (3, 3))
    codes = plain.fitting(Setup(4), [])
    for guess, secret in product(codes[::3], codes[::5]):
        found = matches(guess, secret)
        blacks = sum(match.black for match in found)
        assert Reply(blacks, len(found) - blacks) == plain.score(guess, secret)
        assert all(guess[hole] == secret[other] for hole, other in found)
        assert len({hole for hole, _ in found}) == len({other for _, other in found}) == len(found)
