"""The judge: Mastermind from its definitions, with no pruning and none of the product's code."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product

WIN = (4, 0)


@cache
def score(guess, secret):
    black = sum(a == b for a, b in zip(guess, secret, strict=True))
    unmatched = list(secret)
    for color in guess:
        if color in unmatched:
            unmatched.remove(color)
    return black, 4 - len(unmatched) - black


def all_codes(colors, repeats):
    letters = "ABCDEFGHIJ"[:colors]
    return tuple(map("".join, product(letters, repeat=4) if repeats else permutations(letters, 4)))


def legal_guesses(setup):
    return all_codes(setup.colors, not setup.strict)


def fitting(setup, turns):
    codes = all_codes(setup.colors, setup.duplicates)
    return tuple(code for code in codes if all(score(g, code) == reply for g, reply in turns))


def parts(guess, codes):
    found = defaultdict(list)
    for code in codes:
        found[score(guess, code)].append(code)
    return {reply: tuple(part) for reply, part in found.items()}


def is_useful(guess, codes):
    return guess in codes or len(parts(guess, codes)) > 1


class Solver:
    def __init__(self, setup):
        self.guesses = legal_guesses(setup)
        self.total = cache(self._total)
        self.wins = cache(self._wins)

    def _total(self, codes):
        if len(codes) == 1:
            return 1
        return min(self.total_after(g, codes) for g in self.guesses if is_useful(g, codes))

    def total_after(self, guess, codes):
        rest = (part for reply, part in parts(guess, codes).items() if reply != WIN)
        return len(codes) + sum(map(self.total, rest))

    def _wins(self, codes, rows):
        if rows <= 1:
            return rows
        return max(self.wins_after(guess, codes, rows) for guess in self.guesses)

    def wins_after(self, guess, codes, rows):
        split = parts(guess, codes).items()
        return sum(1 if reply == WIN else self.wins(part, rows - 1) for reply, part in split)


def classes(setup, codes):
    """{first guess: size} under every relabeling that maps the codes onto themselves."""
    letters = "ABCDEFGHIJ"[: setup.colors]
    members = set(codes)

    def moved(code, places, table):
        return "".join(code[place] for place in places).translate(table)

    tables = [str.maketrans(letters, "".join(order)) for order in permutations(letters)]
    symmetries = [
        (places, table)
        for places in permutations(range(4))
        for table in tables
        if all(moved(code, places, table) in members for code in codes)
    ]
    found, seen = {}, set()
    for guess in legal_guesses(setup):
        if guess not in seen:
            orbit = {moved(guess, *symmetry) for symmetry in symmetries}
            found[guess] = len(orbit)
            seen |= orbit
    return found
