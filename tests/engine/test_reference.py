"""Every value that two independent solvers computed, on every kernel."""

import json

import pytest

from mastermind import Position, Setup, advise
from mastermind.engine.control import Token
from mastermind.engine.engine import Engine
from mastermind.rules.setup import secrets_of

from ..helpers import POSITIONS, ROOT, TOTALS, position_of, setup_of

SETUPS = sorted({setup_of(row) for row in POSITIONS}, key=str)
OTHER_POSITIONS, OTHER_TOTALS = (
    json.loads((ROOT / f"tests/reference/other-pegs-{name}.json").read_text())
    for name in ("positions", "totals")
)


def lowest_totals(engine, codes):
    """The three lowest distinct totals: rank the guesses, set the best aside, and repeat."""
    guesses, lowest = [found.guess for found in engine.survey(codes)], []
    while guesses and len(lowest) < 3:
        best = engine.rank(codes, guesses, 1, Token())
        lowest.append(min(best.values()))
        guesses = [guess for guess in guesses if guess not in best]
    return lowest


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("setup", SETUPS, ids=str)
def test_positions(kernel, setup, threads):
    engine = Engine(setup, threads)
    for row in (row for row in POSITIONS if setup_of(row) == setup):
        codes = position_of(row).codes
        assert len(codes) == row["remaining"]
        assert lowest_totals(engine, codes) == row["lowest_totals"], row
        assert engine.rank(codes, [row["guess"]], 1, Token()) == {row["guess"]: row["guess_total"]}


@pytest.mark.parametrize("use_book", [True, False])
def test_the_oracle_on_positions(use_book):
    for row in POSITIONS:
        position = position_of(row)
        advice = advise(position, rate=row["guess"], time_limit=None, use_book=use_book)
        assert advice.exact
        totals = sorted({rating.total for rating in advice.suggestions})[:3]
        assert totals == row["lowest_totals"][: len(totals)]
        assert advice.rated.total == row["guess_total"]
        assert advice.rated.ruled_out == pytest.approx(row["guess_ruled_out"], abs=1e-8)
        if row["most_ruled_out"] is not None:
            first = advise(position, time_limit=0, use_book=False).suggestions[0]
            assert first.ruled_out == pytest.approx(row["most_ruled_out"], abs=1e-8)


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(
    "row",
    [pytest.param(row, marks=[pytest.mark.slow] * (row["codes"] > 2500)) for row in TOTALS],
    ids=lambda row: str(setup_of(row)),
)
def test_totals(kernel, row, threads):
    codes = secrets_of(setup_of(row))
    engine = Engine(setup_of(row), threads)
    assert len(codes) == row["codes"]
    assert engine.best(codes, Token())[1] == row["total"]
    if openings := row.get("openings"):
        assert engine.rank(codes, list(openings), 5, Token()) == openings


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize(
    "row",
    [
        pytest.param(row, marks=[pytest.mark.slow] * (row["colors"] ** row["pegs"] > 20_000))
        for row in OTHER_POSITIONS
    ],
    ids=lambda row: str(setup_of(row)),
)
def test_positions_with_other_pegs(kernel, row, threads):
    engine, codes = Engine(setup_of(row), threads, 1 << 20), position_of(row).codes
    assert len(codes) == row["remaining"]
    assert engine.best(codes, Token())[1] == row["best_total"]
    assert engine.rank(codes, [row["guess"]], 1, Token()) == {row["guess"]: row["guess_total"]}


@pytest.mark.parametrize("threads", [1, 4])
@pytest.mark.parametrize(
    "row",
    [pytest.param(row, marks=[pytest.mark.slow] * (row["total"] > 10_000)) for row in OTHER_TOTALS],
    ids=lambda row: str(setup_of(row)),
)
def test_totals_with_other_pegs(kernel, row, threads):
    setup = setup_of(row)
    assert Engine(setup, threads).best(secrets_of(setup), Token())[1] == row["total"]


def test_the_hard_case():
    codes = Position(Setup(10), ["ABCD:0,1", "EFGA:0,1"]).codes
    assert (len(codes), Engine(Setup(10)).best(codes, Token())[1]) == (886, 3700)
