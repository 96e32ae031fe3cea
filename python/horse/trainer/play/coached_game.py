"""A game with its coach, its MAN/AUTO switch, and an honest count of the help that was taken."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import replace

from horse.library.errors import InputError
from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.solving.by_hand import CHESSBOARD
from horse.library.solving.reasons import Reason
from horse.trainer.coach.advice import Advice, ChosenMove
from horse.trainer.memory.settings import Coaching, Colouring, Hints, Settings
from horse.trainer.memory.tally import Stopwatch
from horse.trainer.play.game import TourGame
from horse.trainer.play.shelf import Shelf
from horse.trainer.shell.speed import SLICE_SECONDS
from horse.trainer.widgets.cursor import Cursor

# A level of hints that is on show for less than this was only passed on the way to another.
_GLANCE_SECONDS = 1.5

_STANDS_HERE = Text(
    "The {piece.figure} stands here; pick a square a {piece.genitive} move away.",
    "Здесь уже стоит {piece.name}; выберите клетку в одном ходе отсюда.",
)
_NOT_LOST = Text("No move has lost the tour.", "Ошибочного хода не было.")
_SILENT = Text(
    "The coach is silent: / asks for one hint, and ? turns the hints up.",
    "Тренер молчит: / даёт одну подсказку, а ? включает советы.",
)
_HAS_A_TOUR = Text("There is a tour here. Keep looking!", "Обход здесь есть. Поищите ещё!")
_ALREADY_SHOWN = Text("The hint is on the screen already.", "Подсказка уже на экране.")
_NO_TURN = Text(
    "No turn can be made here: no earlier square is one move from the {piece.figure}.",
    "Разворот здесь невозможен: в одном ходе от {piece.genitive} нет прежних клеток пути.",
)
_CHESSBOARD_ONLY = Text(
    "The diamonds and squares need a knight on the plain 8x8 board.",
    "Ромбы и квадраты есть только у коня на обычной доске 8x8.",
)
_NEEDS_NO_HINT = Text("The tour is complete.", "Обход уже закончен.")


def _without_help(settings: Settings) -> Settings:
    """Return a copy of the settings in which the coach gives nothing that counts as help."""
    hints = min(settings.hints, Hints.LEGAL)
    return replace(settings, hints=hints, warnings=False, colouring=Colouring.OFF)


class Play:
    """This holds all that the player can do in F2, apart from the keys for it and the drawing."""

    advice: Advice
    _lent: Hints
    """Asking for a hint lends this higher level of hints, until the position changes."""
    is_turning: bool
    """This says whether the next square picked is the pivot of Euler's turn."""
    _on_show: tuple[Hints, float]
    """This is the level of hints that is on the screen, and when it appeared."""
    _most_shown: Hints
    """This is the highest level of hints seen in this position, even if they then went off."""
    _is_choice_made: bool
    """This says whether a move has been tried in this position, or its answer given away."""

    def __init__(
        self,
        shelf: Shelf,
        settings: Settings,
        on_change: Callable[[TourGame], None] | None = None,
        on_choice: Callable[[ChosenMove], None] | None = None,
    ) -> None:
        self.shelf, game = shelf, shelf.game
        self._on_change, self._on_choice = on_change, on_choice
        self._usual_settings, self._own_settings = settings, _without_help(settings)
        self.cursor = Cursor(game.board, game.path[-1] if game.path else game.task.start)
        self.auto = False
        """This says whether the switch is on AUTO."""
        self.running = False
        """This says whether AUTO is moving the horse. Until a square is picked, it only waits."""
        self._starts_if_lost = False
        """This says whether AUTO, just switched on, is waiting to hear if the position is lost."""
        self._moves_due = 0.0
        self._hurrying = False
        self.start_clock()
        self._consult()

    @property
    def game(self) -> TourGame:
        return self.shelf.game

    @property
    def settings(self) -> Settings:
        """These are the settings in force. A game for a record has its own, which end with it."""
        return self._own_settings if self.game.tally.for_a_record else self._usual_settings

    @property
    def coaching(self) -> Coaching:
        return Coaching(self.settings, is_shaped=self.game.task.title is not None)

    @property
    def hints(self) -> Hints:
        """This is the level of hints that is in force in this position."""
        return max(self.coaching.hints, self._lent)

    @property
    def was_asked(self) -> bool:
        """This says whether a hint was asked for in this position."""
        return self._lent != Hints.OFF

    @property
    def has_a_hint(self) -> bool:
        """This says whether asking would tell the player more than the screen does."""
        if self.game.won:
            return False
        if self.advice.reason:
            return not self.shows_verdict
        return self.hints < Hints.FULL if self.game.path else not self.was_asked

    @property
    def has_shapes(self) -> bool:
        return self.game.board == CHESSBOARD

    @property
    def colouring(self) -> Colouring:
        return self.settings.colouring if self.has_shapes else Colouring.OFF

    @property
    def goes_by_shapes(self) -> bool:
        """This says whether the coach keeps to Roget's method: it must be coloured in, and win."""
        return bool(self.colouring and self.advice.best_by_shapes)

    @property
    def best(self) -> list[Square]:
        """These are the moves that the coach recommends."""
        return self.advice.best_by_shapes if self.goes_by_shapes else self.advice.best

    @property
    def seconds(self) -> float:
        """This is the game's time, up to this moment."""
        return self.game.tally.seconds + (0 if self.game.won else self._stopwatch.seconds)

    @property
    def shows_verdict(self) -> bool:
        """This says whether the coach may say if the tour is lost."""
        return self.coaching.warnings or self.was_asked or self.running

    @property
    def is_stuck(self) -> bool:
        """This says whether the horse has no legal move, in a game that is not won."""
        return bool(self.game.path) and not self.advice.onward and not self.game.won

    @property
    def is_known_lost(self) -> bool:
        """This says whether the tour is lost, and the player has been told so or can see it."""
        return bool(self.advice.loss) and (self.shows_verdict or self.is_stuck)

    def start_clock(self) -> None:
        self._stopwatch = Stopwatch()

    def count_the_time(self) -> None:
        self.game.tally.seconds += 0 if self.game.won else self._stopwatch.lap()

    def pick(self, square: Square) -> None:
        """Move to that square, or go back to it if it is visited, or turn there if asked to."""
        path = self.game.path
        if self.is_turning:
            self.turn(square)
            return
        if square in path[:-1]:
            self._take_back(lambda: self.game.history.leap_back(path.index(square) + 1))
            return
        if square not in path:
            self._move(square)
        elif not self.auto:
            raise InputError(_STANDS_HERE.format(piece=self.game.board.piece))
        self.running, self._moves_due, self._hurrying = self.auto, 0.0, False

    def ask_for_a_pivot(self) -> None:
        """Make the next square picked the pivot of Euler's turn, or call that off."""
        if self.game.won:
            raise InputError(_NEEDS_NO_HINT)
        if not self.game.pivots:
            raise InputError(_NO_TURN.format(piece=self.game.board.piece))
        self.is_turning, self.running = not self.is_turning, False

    def turn(self, pivot: Square) -> None:
        """Make Euler's turn."""
        self.count_the_time()
        self._take_over(lambda: self.game.turn(pivot))

    def switch_colouring(self) -> None:
        if not self.has_shapes:
            raise InputError(_CHESSBOARD_ONLY)
        self.settings.cycle("colouring")

    def undo(self) -> None:
        self._take_back(self.game.undo)

    def redo(self) -> None:
        self._take_over(self.game.history.redo)

    def start_over(self) -> None:
        """Clear the board. If it is clear already, bring back the game that was on it."""
        if self.game.path:
            self._take_over(lambda: self.game.history.leap_back(0))
        elif self.game.has_moved:
            self._take_over(self.game.history.leap_forward)
        else:
            self.earlier_game()

    def earlier_game(self) -> None:
        self._take_over(self.shelf.take_earlier)

    def begin(self, game: TourGame) -> None:
        self._take_over(lambda: self.shelf.begin(game))

    def switch_help_off_for_records(self) -> None:
        self._own_settings = _without_help(self._usual_settings)

    def ask(self) -> None:
        """Climb the ladder for this move alone: to the best move, and then to every verdict."""
        if not self.has_a_hint:
            raise InputError(_NEEDS_NO_HINT if self.game.won else _ALREADY_SHOWN)
        shows_the_best = self.hints >= Hints.BEST and bool(self.game.path)
        self._lent = Hints.FULL if shows_the_best and not self.advice.reason else Hints.BEST
        self.game.tally.hints += 1
        self.shelf.keep()

    def ask_for_the_verdict(self) -> None:
        """Ask if the tour is lost. A silent coach answers only at a dead end, and counts a hint."""
        if not (self.shows_verdict or self.is_stuck):
            raise InputError(_SILENT)
        if not self.shows_verdict:
            self.ask()

    def rescue(self) -> None:
        """Go back to just before the move that lost the tour."""
        self.ask_for_the_verdict()
        if not (losing_move := self.advice.losing_move):
            raise InputError(_NOT_LOST)
        self._take_back(lambda: self.game.history.leap_back(losing_move - 1))

    def claim_no_tour(self) -> Reason:
        """Claim that the board has no tour. A true claim solves it, and returns the reason."""
        advice = Advice(self.game.task, ())
        advice.think(math.inf)
        if not advice.reason:
            raise InputError(_HAS_A_TOUR)
        self.shelf.keep_no_tour(was_told=self.shows_verdict or self.game.tally.hints > 0)
        return advice.reason

    def flip_switch(self) -> None:
        """Switch between MAN and AUTO."""
        self.auto = self._starts_if_lost = not self.auto
        self.running = self._hurrying = False
        self._start_if_lost()

    def go_to_the_end(self) -> None:
        """Have AUTO make all its moves at once. Without AUTO, redo the moves taken back."""
        if self.running:
            self._hurrying = True
        else:
            self._take_over(self.game.history.leap_forward)

    @property
    def busy(self) -> bool:
        return self.running or not self.advice.ready or self._wants_counts

    def tick(self, moves: float) -> None:
        """Do a slice of work. `moves` is how many AUTO has earned since the last tick."""
        if not self.advice.ready:
            self.advice.think(SLICE_SECONDS)
            self._start_if_lost()
        elif self.running:
            self._moves_due += moves
            if self._moves_due >= 1 or self._hurrying:
                self._moves_due %= 1
                self._move_by_itself()
        elif self._wants_counts:
            self.advice.count(SLICE_SECONDS / 2)

    def note_what_is_shown(self) -> None:
        """Count the help that is on the screen now."""
        self._note_the_hints()
        self._note_a_mistake()

    def note_the_choice(self, square: Square | None) -> None:
        """Report the first move tried in this position. None stands for asking for the answer."""
        is_first, self._is_choice_made = not self._is_choice_made, True
        if not (self._on_choice and square and is_first and self.advice.ready):
            return
        was_pointed_to = max(self._most_shown, self.hints) >= Hints.BEST
        # Missing a trap in spite of the coach says something of the player; avoiding it does not.
        if square in self.advice.reasons or not was_pointed_to:
            self._on_choice(
                ChosenMove(self.game.task.after(self.game.path), square, self.advice.reasons)
            )

    def _note_the_hints(self) -> None:
        level, since = self._on_show
        if level != self.coaching.hints:
            now = time.monotonic()
            self._on_show = self.coaching.hints, now
            if now - since > _GLANCE_SECONDS:
                self._most_shown = max(self._most_shown, level)

    def _note_a_mistake(self) -> None:
        mistakes, loss = self.game.tally.mistakes, self.advice.loss
        # After a turn, the path is no longer the moves as the player made them.
        if not (loss and loss.path) or self.game.tally.turns:
            return
        was_warned = mistakes.get(loss.path, False) or self.coaching.warnings
        if mistakes.get(loss.path) != was_warned:
            mistakes[loss.path] = was_warned
            self.shelf.keep()

    @property
    def _wants_counts(self) -> bool:
        return self.hints == Hints.FULL and self.advice.has_uncounted

    def _move(self, square: Square) -> None:
        if not self.game.path:
            self.begin(TourGame(self.game.task, [square]))
            return
        self.game.check_move(square)
        self.note_what_is_shown()
        self.note_the_choice(square)
        self.count_the_time()
        self.game.move(square)
        self._count_the_help_with(square)
        self._changed()

    def _count_the_help_with(self, square: Square) -> None:
        tally, shown = self.game.tally, max(self._most_shown, self.coaching.hints)
        follows_a_hint = shown == Hints.FULL or (shown == Hints.BEST and square in self.best)
        if follows_a_hint and not self.was_asked:  # one that was asked for is counted already
            tally.hints += 1
        if shown >= Hints.COUNTS:
            tally.moves_with_counts += 1
        if self.colouring > Colouring.QUARTERS:
            tally.moves_with_shapes += 1

    def _start_if_lost(self) -> None:
        """Start AUTO at once in a lost position, which may have no square left to pick."""
        if self._starts_if_lost and self.advice.ready:
            self._starts_if_lost = False
            self.running = self.running or bool(self.advice.losing_move)

    def _move_by_itself(self) -> None:
        """Have AUTO take back a lost move or make the best one, or in a hurry all of them."""
        advice, game, made = self.advice, self.game, len(self.game.path)
        self.count_the_time()
        if advice.losing_move:
            self.note_what_is_shown()
            if not game.tally.turns:
                game.tally.mistakes[game.path[: advice.losing_move]] = True
            game.history.go_to((advice.losing_move if self._hurrying else made) - 1)
        elif advice.tour and advice.best:
            for square in advice.tour[made:] if self._hurrying else self.best[:1]:
                self._make_autos_move(square)
        else:
            self.running = False
            return
        self.running = not self.game.won
        self._changed()

    def _make_autos_move(self, square: Square) -> None:
        """AUTO goes on in a copy, where its move would replace ones that could be redone."""
        history = self.game.history
        if history.can_redo and square != history.next_step:
            self.shelf.begin(TourGame.from_json(self.game.task, self.game.as_json()))
        self.game.move(square)
        self.game.tally.moves_by_auto += 1

    def _take_back(self, change: Callable[[], object]) -> None:
        self.count_the_time()
        if self.game.path:
            self.game.tally.undos += 1
        self._take_over(change)

    def _take_over(self, change: Callable[[], object]) -> None:
        """Make a change that the player asked for, which stops AUTO."""
        change()
        self.running = self._starts_if_lost = False
        self._changed()

    def _changed(self) -> None:
        game = self.game
        self.start_clock()
        if game.path:
            self.cursor.square = game.path[-1]
        self.shelf.keep()
        self._consult()
        if self._on_change:
            self._on_change(game)

    def _consult(self) -> None:
        """Start the coach thinking about a new position."""
        self._lent, self.is_turning, self._is_choice_made = Hints.OFF, False, False
        self._most_shown, self._on_show = Hints.OFF, (self.coaching.hints, time.monotonic())
        self.advice = Advice(self.game.task, self.game.path)
        self.advice.think(SLICE_SECONDS)
