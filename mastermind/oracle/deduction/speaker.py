"""Puts claims, colors and rows of one position into words."""

import re
from collections import defaultdict
from collections.abc import Iterable

from ...rules.codes import Code, Reply
from ...rules.position import Position
from ...rules.setup import secrets_of
from ...text import facts, reasons
from ...text.facts import FactSentences
from ...text.symbols import Symbols, all_of, any_of
from .claims import AFFIRMED, Claims, about, at_least, colors_in, denied, each, holes_in, logic_of


def numbered(indices: Iterable[int]) -> str:
    """Rows or holes, as a player counts them."""
    return all_of(index + 1 for index in indices)


class Speaker:
    def __init__(self, position: Position, symbols: Symbols) -> None:
        self.setup, self.turns, self.symbols = position.setup, position.turns, symbols
        self.logic = logic_of(position.setup)
        self.black, self.white = self.blacks(1), symbols.reply(Reply(0, 1))

    def blacks(self, count: int) -> str:
        return self.symbols.reply(Reply(count, 0))

    def colors(self, colors: Iterable[str]) -> str:
        return all_of(map(self.symbols.color, colors))

    def codes(self, codes: Iterable[Code]) -> str:
        return all_of(map(self.symbols.code, codes))

    def codes_in(self, members: int) -> list[Code]:
        """The codes of a small set of secrets."""
        return [secrets_of(self.setup)[member.bit_length() - 1] for member in each(members)]

    def any_color(self, colors: Iterable[str]) -> str:
        return any_of(map(self.symbols.color, colors))

    def copies(self, claims: Claims) -> list[str]:
        """Such as "A", "A" and "a second B": a repeat is named so unless its first is listed."""
        claims = (claims | denied(claims)) & AFFIRMED
        plain: list[str] = []
        repeats: list[str] = []  # last, or "a second B and E" would seem to repeat E too
        for color in colors_in(claims):
            shown = self.symbols.color(color)
            listed = [n for n in range(1, self.logic.pegs + 1) if claims & at_least(n, color)]
            if 1 in listed:
                plain += [shown] * len(listed)
            else:
                repeats += (reasons.REPEATS[copy](color=shown) for copy in listed)
        return plain + repeats

    def paragraph(self, sentences: Iterable[str]) -> str:
        pegs = "|".join(map(re.escape, [*map(self.symbols.color, self.logic.colors), self.black]))
        return re.sub(rf"(?<=\d) (?={pegs})", self.symbols.tie, " ".join(sentences))

    def known(self, claims: Claims) -> list[str]:
        rule = [facts.NO_REPEATS()] if claims & self.logic.given else []
        return self.stated(claims, facts.KNOWN) + rule

    def concluded(self, claims: Claims) -> list[str]:
        return self.stated(claims, facts.CONCLUDED)

    def stated(self, claims: Claims, opening: FactSentences) -> list[str]:
        return self.sentences(claims, opening)[:1] + self.sentences(claims, facts.FURTHER)[1:]

    def sentences(self, claims: Claims, form: FactSentences) -> list[str]:
        """What is in the code comes before what is not."""
        claims = self.logic.gist(claims) & ~self.logic.given
        placed, excluded = [], []
        for color in colors_in(claims):
            own, shown = claims & about(color), self.symbols.color(color)
            if holes := holes_in(own & AFFIRMED):
                placed.append(form.placed(len(holes), color=shown, holes=numbered(holes)))
            if holes := holes_in(own & ~AFFIRMED):
                excluded.append(form.excluded(color=shown, holes=any_of(h + 1 for h in holes)))

        by_number, by_least, by_most = (defaultdict[int, str](str) for _ in range(3))
        for color, least, most in self.logic.counts(claims):
            limited = most < self.logic.most
            if least and limited and least == most:
                by_number[least] += color
                continue
            if least:
                by_least[least] += color
            if limited:
                by_most[most] += color
        present, absent = by_least.pop(1, ""), by_most.pop(0, "")
        exact, floors, ceilings = (
            [
                sentence(len(colors), number=number, colors=self.colors(colors))
                for number, colors in sorted(groups.items())
            ]
            for sentence, groups in (
                (form.exactly, by_number),
                (form.at_least, by_least),
                (form.at_most, by_most),
            )
        )
        having = [form.present(colors=self.colors(present))] if present else []
        lacking = [form.absent(colors=self.any_color(absent))] if absent else []
        return [*placed, *exact, *floors, *having, *lacking, *excluded, *ceilings]
