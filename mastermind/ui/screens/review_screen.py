"""The review screen: a game's turns, which fill in as their searches finish, and one in detail."""

from collections.abc import Iterator
from functools import partial

from ...oracle.coach import Judgement
from ...oracle.review import Progress
from ...oracle.verdict import PRAISED
from ...play.exercise import Exercise, distinct
from ...play.match import Match, practice, stars_for
from ...play.modes import Side
from ...play.playthrough import FinishedGame, Playthrough
from ...text.coaching import SLIPPED
from ...text.window import analysis as words
from ...text.window import common, matches
from ..art import emblems, palette
from ..art.pieces import code_block, tray
from ..common.chrome import draw_page, star_row
from ..common.descriptions import corrections_in_words, name_of, with_guesses
from ..common.reviews import ReviewJob, worst_known_loss
from ..common.rivals import Name
from ..context import Context, Screen
from ..destinations import Exercises, Play
from ..toolkit import theme
from ..toolkit.actions import Action, Scroll
from ..toolkit.controls import Button, Tile, Tone, choice
from ..toolkit.frame import Frame
from ..toolkit.layout import Block, Column, Padded, Row, evenly, grid
from ..toolkit.scale import CAPTION, COMPACT, HUGE, LARGE, LEAD, TINY, XL, XS, L, M, S
from ..toolkit.widgets import Explained, Panel, Paragraph, Text, emblem
from .turn_detail import luck_in_words, turn_in_detail

_FEWEST_ROWS = 10  # a short game's turns stay at the size of a long one's
_MOST_ROWS = 12  # a longer game shows those around the selected one


class ReviewScreen(Screen):
    def __init__(self, context: Context, played: Playthrough, number: int | None) -> None:
        super().__init__(context)
        self._played = played
        self._games = {game.number: game for game in played.finished_games}
        self._shows_answers = False
        if number is None:
            number = max(self._games.values(), key=self._claim_to_go_first).number
        self._start(number)

    def _claim_to_go_first(self, game: FinishedGame) -> tuple[object, ...]:
        """The player's own, and of those the one with the costliest turn."""
        return game.breaker.is_person, worst_known_loss(self.context, game), game.number

    def _start(self, number: int) -> None:
        self._game = self._games[number]
        self._chosen_row: int | None = None
        self.job = ReviewJob(self.context, self._played, self._game)
        self._terms = words.OBJECTIVES[self.job.objective.key]

    @property
    def row(self) -> int:
        """The one that was selected, or else the one with most to learn from."""
        if self._chosen_row is not None:
            return self._chosen_row
        progress = self.job.latest
        is_known = progress and progress.judged and (self.job.done or progress.loss is not None)
        return len(progress.lessons[0].position.turns) if progress and is_known else 0

    @property
    def in_digits(self) -> bool:
        return self._game.board.in_digits

    def _switch_to(self, number: int) -> None:
        self.close()
        self._start(number)

    def _select(self, row: int) -> None:
        self._chosen_row = max(min(row, len(self._game.position.turns) - 1), 0)

    def _try_again(self) -> None:
        if again := practice(self._game.board.game, self.row):
            self.context.go(Play(again))

    def _show_answers(self) -> None:
        self._shows_answers = True

    def _missed_turns(self, progress: Progress) -> tuple[Exercise, ...]:
        """The selected one, then the costliest, and then those of a run's other stages."""
        faults = [each for each in progress.lessons if each.verdict not in PRAISED]
        faults.sort(key=lambda each: len(each.position.turns) != self.row)
        others = (game for game in self._games.values() if game is not self._game)
        further = sorted((-loss, game.number, row) for game in others for loss, row in game.faults)
        own = (Exercise(each.position, each.guess) for each in faults)
        return distinct([*own, *(self._games[number].exercise(row) for _, number, row in further)])

    def _find_better(self, progress: Progress) -> None:
        self.context.go(Exercises(self._missed_turns(progress), self.job.objective))

    def update(self) -> bool:
        return self.job.update()

    def close(self) -> None:
        self.job.close()

    def handle(self, action: Action) -> bool:
        if isinstance(action, Scroll):
            self._select(self.row + action.pages)
            return True
        return super().handle(action)

    def compose(self, frame: Frame) -> None:
        frame.home = f"turn:{self.row}"
        body = self._body(self.job.latest) if self.job.latest else Block()
        options = {number: str(number + 1) for number in self._games}
        games = choice("round", options, self._game.number, self._switch_to)
        draw_page(frame, self, self._title(), body, games if len(options) > 1 else None)

    def _title(self) -> str:
        if not isinstance(self._played, Match):
            return words.STAGE(number=self._game.number + 1)
        is_long = self._played.plan.rounds > 1
        return words.ROUND(number=self._game.number + 1) if is_long else common.REVIEW()

    def _body(self, progress: Progress) -> Block:
        if not progress.review.turns:
            return Text(words.NO_GUESS(), LEAD, theme.MUTED, align="center")
        rows = range(len(progress.review.turns))
        first = max(min(self.row - _MOST_ROWS // 2, len(rows) - _MOST_ROWS), 0)
        turns = [self._turn(progress, row) for row in rows[first : first + _MOST_ROWS]]
        listing = Column(
            Padded(self._column_headings(), XS + 2, 0),
            grid(turns, 1, max(len(turns), _FEWEST_ROWS), 2).grown(),
            gap=XS,
        )
        left = Column(Panel(self._summary(progress), M), Panel(listing, S).grown(), gap=M)
        judgement = progress.judgements[self.row]
        can_look = self._game.breaker.is_person and judgement and judgement.verdict not in PRAISED
        detail = turn_in_detail(
            progress.review.turns[self.row],
            judgement,
            self._terms,
            self.job.done,
            progress.was_lost_by(judgement),
            self._show_answers if can_look and not self._shows_answers else None,
        )
        right = Panel(Column(detail.grown(), self._buttons(progress)), M)
        return Row(left.grown(9), right.grown(11), gap=M)

    def _buttons(self, progress: Progress) -> Block:
        has_faults = any(game.faults for game in self._games.values() if game is not self._game)
        has_faults |= any(each.verdict not in PRAISED for each in progress.judged)
        find = partial(self._find_better, progress)
        retry = self._try_again if self._game.board.game.secret else None
        return evenly(
            Button("find-better", words.FIND_BETTER(), find, Tone.PRIMARY, height=COMPACT)
            if has_faults and self._game.breaker.is_person
            else None,
            Button("try-again", words.TRY_AGAIN(), retry, height=COMPACT),
        )

    def _summary(self, progress: Progress) -> Block:
        review, game, terms = progress.review, self._game, self._terms
        outcome = matches.BROKEN(len(review.turns)) if review.won else matches.NOT_BROKEN()
        heading = Row(Text(outcome, LEAD, bold=True).grown(), self._stars())
        choices = None
        if (loss := progress.loss) is not None:
            cost = with_guesses(terms.choices_cost, loss, progress.loss_is_exact)
            is_free = loss == 0 and progress.loss_is_exact
            line = Paragraph(words.CHOICES_COST_NOTHING() if is_free else cost, color=theme.GOLD)
            choices = Explained("choices", line, terms.choices_tip())
        facts = (Paragraph(fact, color=theme.MUTED) for fact in self._facts(progress))
        unplaced = game.helped and not game.helped_rows
        helped = Text(words.HELPED(), color=palette.ORACLE) if unplaced else None
        return Column(
            heading, choices, _slip(progress), *facts, helped, self._remark(progress), gap=2
        )

    def _facts(self, progress: Progress) -> Iterator[str]:
        review, terms = progress.review, self._terms
        if corrected := self._game.board.corrected:
            yield corrections_in_words(corrected)
        yield from luck_in_words(review.luck_found, review.luck is not None, terms)
        if review.par_at_most is not None:
            yield with_guesses(terms.par, review.par_at_most, review.par is not None)
        if review.still_needed == 1:
            yield words.ONE_MORE_NEEDED()
        elif needed := review.still_needed_at_most:
            yield with_guesses(terms.still_needed, needed, review.still_needed is not None)

    def _stars(self) -> Block | None:
        if not self._game.most_stars or (loss := self.job.loss) is None:
            return None
        earned = stars_for(loss.guesses, self._game.most_stars)
        return star_row(earned, TINY)

    def _remark(self, progress: Progress) -> Block | None:
        if progress.review.exact and progress.loss_is_exact:
            return None
        remark = words.COUNTING
        if progress.review.out_of_memory:
            remark = common.OUT_OF_MEMORY
        elif self.job.done:
            remark = words.NOT_IN_TIME if progress.loss is None else words.RESTS_ON_FOUND
        return Paragraph(remark(), CAPTION, theme.WARN)

    def _column_headings(self) -> Block:
        whose, breaker = words.YOUR_GUESSES(), self._game.breaker
        if breaker is not Side.YOU and isinstance(self._played, Match):
            whose = words.SOMEONES_GUESSES(name=name_of(breaker, self._played.plan))
        return Row(
            Name(whose, color=theme.TEXT if breaker.is_person else theme.WARN, bold=True).sized(
                HUGE + LARGE + L + 2
            ),
            Text(words.CODES_LEFT(), CAPTION, theme.MUTED).grown(),
        )

    def _turn(self, progress: Progress, row: int) -> Block:
        turn, chosen = progress.review.turns[row], row == self.row
        cause = judgement.cause if (judgement := progress.judgements[self.row]) else None
        is_lit = cause is not None and row in cause.rows
        lit_holes = {hole for at, hole in (cause.pegs if cause else ()) if at == row}
        mark = Explained(f"helped:{row}", emblem(emblems.crystal_ball, XL - XS), words.HELPED_ROW())
        own = progress.judgements[row]
        tip = SLIPPED[progress.was_lost_by(own)]()
        slip = Explained(f"slip:{row}", Text("!", LEAD, theme.BAD, True), tip)
        line = Row(
            Text(str(row + 1), color=theme.MUTED, align="center").sized(XL - XS),
            code_block(turn.guess, TINY, lit_holes).sized(HUGE + L),
            tray(self._game.board.scoring_holes(row), TINY),
            Text(common.COUNT(count=turn.after) if turn.after else "", CAPTION).grown(),
            mark if row in self._game.helped_rows else None,
            slip if own and own.slipped else None,
            self._verdict(own),
            gap=XS + 2,
        )
        return Tile(
            f"turn:{row}",
            line,
            partial(self._select, row),
            padding=(XS + 2, 0),
            fill=theme.RAISED if chosen else palette.ORACLE_RAISED if is_lit else None,
            hover=theme.RAISED,
            edge=theme.GOLD if chosen else palette.ORACLE if is_lit else None,
            chosen=chosen,
        )

    def _verdict(self, judgement: Judgement | None) -> Block:
        if judgement is None:
            waiting = words.NOT_PROVEN if self.job.done else words.COUNTING
            return Text(waiting(), CAPTION, theme.MUTED, align="right")
        word = common.VERDICTS[judgement.verdict]()
        word = word if judgement.exact else words.ABOUT_VERDICT(verdict=word)
        return Text(word, color=palette.VERDICT_COLORS[judgement.verdict], bold=True, align="right")


def _slip(progress: Progress) -> Block | None:
    if not (slip := progress.last_slip):
        return None
    sentence = words.SLIPPED_IN_ROW[progress.was_lost_by(slip)]
    return Paragraph(sentence(row=len(slip.position.turns) + 1), color=theme.BAD)
