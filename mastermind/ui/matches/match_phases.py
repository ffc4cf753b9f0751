"""What can be going on in a match."""

import math
from dataclasses import replace
from functools import partial

from ...engine.worker import Job
from ...oracle.coach import Judgement
from ...oracle.verdict import PRAISED
from ...play import modes
from ...play.modes import Side
from ...play.players import computer_guess
from ...rules.chance import fresh_seed, pick
from ...rules.codes import Code, repeats_color
from ...rules.position import Position
from ...rules.setup import count_secrets, secrets_of
from ...storage.settings import Topic
from ...text.window import board as words
from ...text.window import common, matches, stars
from ...text.window.teaching import VERDICT_EXPLAINED
from ..art import palette
from ..board.aids.verdict_aid import VerdictAid, light_cause, verdict_in_words
from ..board.events import VERDICT_WAIT
from ..board.guessing import Guessing
from ..board.pegboard import SHIELD_ROW, View
from ..board.phase import AnyPhase, Parts, Phase
from ..common.chrome import explanation, message
from ..common.descriptions import goal_in_words, name_of, shareable_result
from ..common.reviews import ReviewJob
from ..common.rivals import monogram
from ..destinations import ReviewOf, Start
from ..toolkit import theme
from ..toolkit.actions import Action, Command
from ..toolkit.controls import Button, Tile, Tone
from ..toolkit.devices import copy_text
from ..toolkit.layout import Block, Column, centered, evenly
from ..toolkit.scale import BODY, CAPTION, COMPACT, HEADING, HUGE, LEAD, XS, M, S
from ..toolkit.widgets import Panel, Paragraph, Text, bar
from .banter import Portrait
from .match_table import MatchTable
from .result_card import ResultCard
from .scoreboard import Scoreboard, goal_line, scorecard


class Breaking(Guessing[MatchTable]):
    def lead(self) -> Block | None:
        match = self.table.state
        if match.plan.rounds == 1 or self.fills_side:
            return None
        if self.table.explains_points and match.round == 0:
            return explanation(f"{matches.POINTS_EXPLAINED()} {goal_in_words(match)}")
        return goal_line(match)


class ChoosingSecret(Phase[MatchTable]):
    def _choose_at_random(self) -> None:
        self.hand.copy(pick(fresh_seed(), secrets_of(self.table.position.setup)))

    @property
    def takes_pegs(self) -> bool:
        return True

    def submit(self) -> None:
        code = self.hand.draft.code or ""
        if repeats_color(code) and not self.table.position.setup.duplicates:
            self.table.refuse(words.SECRET_REFUSAL())
        else:
            self.table.set_secret(code)

    def submit_label(self) -> str:
        return words.SET_SECRET()

    def heading(self) -> Block:
        return Text(words.THE_SECRET(), HEADING, bold=True)

    def view(self) -> View:
        return View(SHIELD_ROW)

    def side(self) -> Block:
        return Column(Portrait(self.table), self._prompt(), gap=M)

    def _prompt(self, *buttons: Block) -> Block:
        (maker, breaker), plan = self.table.state.seats, self.table.state.plan
        title = words.YOUR_CODE if maker is Side.YOU else words.SOMEONES_CODE
        text = words.PICK_PEGS(
            pegs=plan.setup.pegs, rows=plan.setup.rows, name=name_of(breaker, plan)
        )
        random = Button("random", words.RANDOM_CODE(), self._choose_at_random, yields_enter=True)
        card = message(title(name=name_of(maker, plan)), text, random, *buttons)
        return Column(card, goal_line(self.table.state), gap=M)


class ChoosingHiddenSecret(ChoosingSecret):
    """The codebreaker is in the room."""

    _peeking = False

    def _toggle_peek(self) -> None:
        self._peeking = not self._peeking

    def view(self) -> View:
        return View(SHIELD_ROW, hides_draft=not self._peeking)

    def side(self) -> Block:
        label = words.HIDE_PEGS if self._peeking else words.SHOW_PEGS
        match = self.table.state
        prompt = self._prompt(Button("peek", label(), self._toggle_peek))
        return Column(monogram(match.seats.maker, match.plan.names, HUGE), prompt, gap=M)


class HandOver(Phase[MatchTable]):
    wipes_traces = True

    def _take_over(self) -> None:
        self.table.seated = True

    def side(self) -> Block:
        match = self.table.state
        maker, breaker = (name_of(side, match.plan) for side in match.seats)
        title = words.OVER_TO(name=breaker if match.game else maker)
        text = (words.CODE_IS_SET if match.game else words.LOOK_AWAY)(maker=maker, breaker=breaker)
        ready = Button("ready", words.READY(), self._take_over, Tone.PRIMARY, size=LEAD)
        next_up = match.seats.breaker if match.game else match.seats.maker
        return Column(monogram(next_up, match.plan.names, HUGE), message(title, text, ready), gap=M)

    def cover(self) -> Block:
        card = scorecard(self.table.state, LEAD)
        return Column(Panel(self.side(), COMPACT), centered(card, 3 * HUGE), gap=M)


class TryingAgain(Guessing[MatchTable]):
    """The secret is known, so each guess gets its verdict at once."""

    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self._verdicts = VerdictAid(self.context, table.objective)
        self._played: tuple[Position, Code] | None = None

    def play(self, guess: Code) -> None:
        self._played = self.table.position, guess
        super().play(guess)

    def update(self) -> bool:
        if (is_news := self._verdicts.follow(self._played)) and self._verdicts.judgement:
            self.context.sound(self._verdicts.judgement.verdict, VERDICT_WAIT)
        return super().update() or is_news

    def close(self) -> None:
        self._verdicts.follow(None)
        super().close()

    def view(self) -> View:
        return light_cause(super().view(), self._verdicts.judgement)

    def lead(self) -> Block | None:
        return None if self.hints.step else self._verdicts.card(True, CAPTION + 1)


_PACE = 1.9  # seconds a row, with time to read what the opponent says


class Watching(Phase[MatchTable]):
    shows_picker = False

    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self._thought: Job[Code] | None = None
        self._due = self.context.clock() + _PACE / 2
        self._hurried = False

    def _hurry(self) -> None:
        self._hurried = True

    def update(self) -> bool:
        match, position = self.table.state, self.table.position
        if self._thought is None:
            self._thought = self.context.worker.submit(
                lambda _: [computer_guess(match.plan.level, position, match.computer_seed)]
            )
        guess = self._thought.latest
        if guess is None or (self.context.clock() < self._due and not self._hurried):
            return False
        self._thought, self._due = None, self.context.clock() + _PACE
        self.table.play(guess)
        return True

    def view(self) -> View:
        """The person looking on is the one who chose the code."""
        game = self.table.state.games[self.table.state.round]
        return View(secret=game.codemaker.reveal(game.position), drops_rows=True)

    def side(self) -> Block:
        match = self.table.state
        name = name_of(match.seats.breaker, match.plan)
        skip = Button("skip", words.SKIP_AHEAD(), self._hurry, Tone.PRIMARY, size=LEAD)
        card = Column(
            Paragraph(words.SOMEONES_TURN(name=name), HEADING, bold=True, align="center"),
            _codes_left(self.table.position),
            Paragraph(words.COMPUTER_SEES(name=name), CAPTION, theme.MUTED, align="center"),
        )
        return Column(Portrait(self.table), card, self._standing(), skip, gap=M)

    def _standing(self) -> Block | None:
        match = self.table.state
        return Column(scorecard(match, BODY), goal_line(match)) if match.plan.rounds > 1 else None


def _codes_left(position: Position) -> Block:
    """The bar goes by their logarithm, so that each reply shows."""
    left, at_first = len(position.codes), count_secrets(position.setup)
    figure = Text(words.CODES_LEFT(left), HEADING, theme.GOLD, True, "center")
    share = math.log(2 * left) / math.log(2 * at_first)
    return Panel(Column(figure, bar("codes-left", share, theme.GOLD), gap=XS), S)


class Result(Phase[MatchTable]):
    shows_picker = False

    def __init__(self, table: MatchTable) -> None:
        super().__init__(table)
        self.scoreboard = Scoreboard(table)  # anew, as the round may have changed the streak
        match, self.review = table.state, None
        # The Assistant's review is advice, which must be asked for.
        if match.seats.breaker.is_person and match.plan.mode is not modes.ASSISTANT:
            self.review = ReviewJob(self.context, match, match.finished_games[-1], quick=True)
        self.card = ResultCard(table, self.review)
        self._explains_verdict = False
        has_room = match.plan.rounds == 1 and match.day is None
        self._explains_stars = bool(
            self.card.award and has_room and self.context.first_time(Topic.STARS)
        )

    def handle(self, action: Action) -> bool:
        if action is Command.COPY:
            self.copy()
        return action is Command.COPY

    def copy(self) -> None:
        copied = copy_text(self.shareable())
        self.context.remark(matches.COPIED() if copied else matches.NO_CLIPBOARD())

    def shareable(self) -> str:
        return shareable_result(self.table.state)

    def view(self) -> View:
        match = self.table.state
        drops_rows = not match.seats.breaker.is_person
        view = View(secret=match.games[match.round].secret, drops_rows=drops_rows)
        return light_cause(self.tracer.show_on(view), self._lesson)

    @property
    def _lesson(self) -> Judgement | None:
        """The turn with most to learn from. In practice, the one whose verdict is still due."""
        progress = self.review.latest if self.review else None
        if not (progress and progress.judged):
            return None
        is_practice = self.table.state.plan.mode is modes.PRACTICE
        return progress.judged[-1] if is_practice else progress.lessons[0]

    def tool(self) -> Block | None:
        if (lesson := self._lesson) is None:
            return None
        press = self.context.to(ReviewOf(self.table.state, self.table.state.round))
        edge = palette.VERDICT_EDGES[lesson.verdict]
        told = verdict_in_words(lesson, lesson.verdict in PRAISED, CAPTION + 1, self.table.position)
        tile = Tile(
            "lesson", told, press, padding=(M, M), fill=theme.BOARD, hover=theme.RAISED, edge=edge
        )
        return Column(explanation(VERDICT_EXPLAINED()) if self._explains_verdict else None, tile)

    def update(self) -> bool:
        changes = (
            self.review and self.review.update(),
            self.card.award and self.card.award.update(),
        )
        if any(changes) and self._lesson:
            self._explains_verdict |= self.context.first_time(Topic.VERDICT)
        return any(changes)

    def close(self) -> None:
        if self.review:
            self.review.close()
        if self.card.award:
            self.card.award.close()

    def side(self) -> Block:
        first, *others = self.ways_on()
        return self.card.block(self.standing(), Column(first, evenly(*others), gap=M))

    def standing(self) -> Block | None:
        match = self.table.state
        if self._explains_stars:
            return explanation(stars.EXPLAINED())
        return None if match.over else Column(goal_line(match), self.scoreboard.tool(BODY))

    def ways_on(self) -> list[Block]:
        match, to, button = self.table.state, self.context.to, partial(Button, size=LEAD)
        own_round = match.round if match.seats.breaker.is_person and not match.decided else None
        press = to(ReviewOf(match, own_round)) if match.finished_games else None
        review = button("review", common.REVIEW(), press)
        if not match.over:
            return [
                button("next-round", matches.NEXT_ROUND(), self.table.next_round, Tone.PRIMARY),
                review,
            ]
        plan, label = match.plan, matches.PLAY_AGAIN
        if not plan.mode.repeats:
            plan, label = replace(plan, mode=modes.SOLO), words.NEW_GAME
        again = button("again", label(), to(Start(plan)), Tone.PRIMARY)
        return [again, review, button("copy", matches.COPY_RESULT(), self.copy)]


def _with_the_computer(table: MatchTable) -> type[AnyPhase]:
    if table.state.game is None:
        return ChoosingSecret
    if table.round_over:
        return Result
    if table.state.plan.mode is modes.PRACTICE:
        return TryingAgain
    return Breaking if table.state.seats.breaker.is_person else Watching


def _at_one_screen(table: MatchTable) -> type[AnyPhase]:
    if table.round_over:
        return Result
    if not table.seated and not table.position.turns:
        return HandOver
    return Breaking if table.state.game else ChoosingHiddenSecret


WITH_THE_COMPUTER = Parts(MatchTable, _with_the_computer, Scoreboard)
AT_ONE_SCREEN = Parts(MatchTable, _at_one_screen, Scoreboard)
