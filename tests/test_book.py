import random

import pytest
from hypothesis import assume, given

from mastermind import Position, Setup, advise, book
from mastermind.book_builder import book_positions, build, history_of, search_entry
from mastermind.control import StoppedError, Token
from mastermind.engine import Engine, engine_for
from mastermind.rules import ALL_SETUPS

from .helpers import ROOT, TOTALS, played, setup_of

FOLDER = ROOT / "assets/book"


@pytest.mark.parametrize("setup", ALL_SETUPS, ids=str)
def test_the_book_is_whole_and_a_sample_of_it_is_found_again(setup):
    entries, positions = book.entries_for(setup), book_positions(setup)
    assert set(entries) == set(map(history_of, positions))
    quick = [position for position in positions if len(position.codes) <= 1500]
    for position in random.Random(str(setup)).sample(quick, min(len(quick), 4)):
        assert search_entry(engine_for(setup), position, Token()) == entries[history_of(position)]


@pytest.mark.parametrize("setup", ALL_SETUPS, ids=str)
def test_each_first_guess_costs_what_its_replies_add_up_to(setup):
    entries = book.entries_for(setup)
    for pattern, total in entries[""].items():
        replies = [min(best.values()) for key, best in entries.items() if key.startswith(pattern)]
        assert total == len(Position(setup).codes) + sum(replies)


@pytest.mark.slow
@pytest.mark.parametrize("setup", ALL_SETUPS, ids=str)
def test_the_whole_book_is_generated_again(setup, tmp_path):
    build(setup, tmp_path, Token())
    assert book.decode(setup, (tmp_path / book.file_name(setup)).read_bytes()) == book.entries_for(
        setup
    )


def test_par_is_the_reference_optimum():
    for row in TOTALS:
        assert book.par(setup_of(row)) == row["total"] / row["codes"]


def test_the_book_is_under_two_megabytes():
    assert 0 < sum(path.stat().st_size for path in FOLDER.iterdir()) < 2_000_000


@given(played(8, least=0, most=1))
def test_any_first_guess_hits_the_book_and_gets_the_same_list(position):
    assume(not position.over and len(position.codes) < 1500)
    from_book = advise(position, time_limit=0)
    assert from_book.exact
    assert from_book == advise(position, use_book=False, time_limit=None)


def test_damage_of_any_kind_empties_a_file():
    data = (FOLDER / book.file_name(Setup())).read_bytes()
    flipped = data[:200] + bytes([data[200] ^ 4]) + data[201:]
    wrong = [book.encode(x) for x in ([], {"": []}, {"": {"ZZZZ": 1}}, {"": {"AAAA": "1"}})]
    assert book.decode(Setup(), data)
    assert not any(book.decode(Setup(), bad) for bad in (b"", data[:-5], flipped, *wrong))


def test_without_a_book_the_oracle_searches(monkeypatch):
    expected = advise(Position(Setup(), ["ABCD:1,1"]))
    monkeypatch.setattr(book, "file_name", lambda _: "missing")
    monkeypatch.setattr(book, "entries_for", book.entries_for.__wrapped__)
    assert book.par(Setup()) is None
    assert advise(Position(Setup(), ["ABCD:1,1"])) == expected


def test_an_interrupted_build_resumes_where_it_stopped(tmp_path, monkeypatch):
    setup, searched, rank = Setup(5), [], Engine.rank

    def counting(engine, codes, *rest):
        if len(searched) == 20:
            searched.append(None)
            raise StoppedError
        searched.append(codes)
        return rank(engine, codes, *rest)

    monkeypatch.setattr(Engine, "rank", counting)
    with pytest.raises(StoppedError):
        build(setup, tmp_path, Token())
    build(setup, tmp_path, Token())
    assert len(searched) == len(book_positions(setup)) + 1
    assert book.decode(setup, (tmp_path / book.file_name(setup)).read_bytes()) == book.entries_for(
        setup
    )
