"""The symbols that stand for colors: letters, digits, names, emoji, or a player's palette."""

from collections.abc import Iterator, Sequence

from ..rules.codes import DIGITS, LETTERS, Code
from ..rules.errors import MastermindError, NotationError, SetupError, quoted, with_remedy
from ..rules.setup import MAX_COLORS, MIN_COLORS
from .tidying import folded, tidy, without_decimals

NAMES = ("red", "blue", "yellow", "green", "white", "purple", "orange", "cyan", "pink", "brown")
_CIRCLES = "🔴🔵🟡🟢⚪🟣🟠🩵🩷🟤"  # cyan and pink exist only as hearts
_SQUARES = "🟥🟦🟨🟩⬜🟪🟧🩵🩷🟫"
_BETWEEN_PEGS = ",-/|;()[]{}<>"
_LONGEST_SYMBOL = 20


class Spelling:
    """A symbol for each color, in order."""

    def __init__(self, symbols: Sequence[str]) -> None:
        self.symbols = tuple(symbols)
        self._colors = dict(zip(map(folded, symbols), LETTERS, strict=False))
        self._lengths = sorted(set(map(len, symbols)), reverse=True)
        self.gap = " " if self._lengths[0] > 1 else ""

    def symbol(self, color: str) -> str:
        return self.symbols[LETTERS.index(color)]

    def __call__(self, code: Code) -> str:
        return self.gap.join(map(self.symbol, code))

    def pegs(self, text: str) -> Iterator[tuple[str, int, int]]:
        """The pegs that begin a folded text: the color, start and end of each."""
        start = 0
        while start < len(text):
            for length in self._lengths:
                if color := self._colors.get(symbol := text[start : start + length]):
                    yield color, start, start + len(symbol)
                    start += len(symbol)
                    break
            else:
                if not is_gap(text[start]):
                    return
                start += 1


IN_LETTERS, IN_DIGITS, IN_NAMES = Spelling(LETTERS), Spelling(DIGITS), Spelling(NAMES)
USUAL_SPELLINGS = (IN_LETTERS, IN_DIGITS, IN_NAMES, Spelling(_CIRCLES), Spelling(_SQUARES))


def is_gap(text: str) -> bool:
    return all(character.isspace() or character in _BETWEEN_PEGS for character in text)


def read_palette(text: str) -> Spelling:
    """From "RGBYOV", "red,black,…" or "0-5"."""
    listed = tidy(text, "palette")
    if len(listed) == 3 and listed[1] == "-":
        symbols = list(map(chr, range(ord(listed[0]), ord(listed[2]) + 1)))
    elif "," in listed or ";" in listed:
        symbols = [" ".join(name.split()) for name in listed.replace(";", ",").split(",")]
        symbols = list(filter(None, symbols))
    else:
        symbols = listed.split() if " " in listed else list(listed)
    if not MIN_COLORS <= len(symbols) <= MAX_COLORS:
        raise SetupError(
            f"a palette has {MIN_COLORS} to {MAX_COLORS} colors, but {quoted(text)} has "
            f"{len(symbols)}: write it as RGBYOV, or as names with commas between"
        )
    seen = set()
    for symbol in symbols:
        if len(symbol) > _LONGEST_SYMBOL or not symbol.isprintable() or set(symbol) & set(":=#|"):
            raise SetupError(
                f"{quoted(symbol)} can't name a color in a palette: "
                f"use up to {_LONGEST_SYMBOL} characters, and none of : = # |"
            )
        if folded(symbol) in seen:
            raise SetupError(f"the palette has {quoted(symbol)} twice; case doesn't matter")
        seen.add(folded(symbol))
    return Spelling(symbols)


def read_code(text: str, spellings: Sequence[Spelling]) -> tuple[Code, Spelling]:
    """A code of any length, and how it is spelled."""
    shown = without_decimals(tidy(text, "code"))
    upper, furthest = folded(shown), 0
    for spelling in spellings:
        pegs = list(spelling.pegs(upper))
        end = pegs[-1][2] if pegs else 0
        if is_gap(upper[end:]):
            return "".join(color for color, _, _ in pegs), spelling
        furthest = max(furthest, end)
    raise _not_a_code(shown, furthest, spellings)


def _not_a_code(text: str, read_up_to: int, spellings: Sequence[Spelling]) -> MastermindError:
    words = "".join(" " if is_gap(character) else character for character in text).split()
    stranger = next(character for character in text[read_up_to:] if not is_gap(character))
    known = {folded(symbol) for spelling in spellings for symbol in spelling.symbols}
    in_words = len(words) > 2 and all(len(word) > 2 and word.isalpha() for word in words[:3])
    if in_words or any(len(word) > 1 and folded(word) in known for word in words):
        stranger = next((word for word in words if folded(word) not in known), stranger)
        choices = ", ".join(NAMES)
    else:
        choices = "A to J, or 1 to 9 and 0"
    if len(spellings) == 1:
        listed = ", ".join(spellings[0].symbols)
        return NotationError(
            f"{quoted(stranger)} in {quoted(text)} is not in the palette: use {listed}"
        )
    if folded(stranger) in known:
        mixed = "letters and digits" if "".join(words).isascii() and not in_words else "spellings"
        return NotationError(f"{quoted(text)} mixes {mixed}: use one or the other")
    error = NotationError(f"{quoted(stranger)} in {quoted(text)} is not a color: use {choices}")
    return with_remedy(error, "palette", None)
