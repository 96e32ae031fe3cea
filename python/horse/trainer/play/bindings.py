"""F2's keys for the game itself. Those that lead to other screens are the screen's own."""

from __future__ import annotations

from functools import partial

from horse.library.language import Text
from horse.trainer.play.coached_game import Play
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Action
from horse.trainer.shell.session import Session
from horse.trainer.widgets import ladder_words

_AUTO_ON, _AUTO_OFF = Text("Autoplay", "Автоигра"), Text("Play by hand", "Ходить самому")
_RESCUE = Text("Undo mistake", "До ошибки")
_FORWARD_TO = Text("Forward to move {number}", "Вперёд к ходу {number}")
_BRING_BACK = Text("Bring the game back", "Вернуть партию")
_EARLIER_GAME = Text("An earlier game", "Прежняя партия")
_TURN = Text("Euler's turn", "Разворот Эйлера")
_SHAPES = Text("Roget's shapes", "Ромбы и квадраты")


def history_bindings(play: Play) -> list[Binding]:
    """Return the keys that go back and forth in this game."""
    game, history = play.game, play.game.history
    can_leap = not play.running and len(game.path) < history.leap_length - 1
    forward = _FORWARD_TO.format(number=history.leap_length) if game.path else _BRING_BACK
    can_rescue = play.is_known_lost and bool(play.advice.losing_move)
    return [
        Binding({"Backspace": play.undo}, words.UNDO, bool(game.path), is_main=not game.won),
        on_bar({"Home": play.rescue}, _RESCUE, can_rescue),
        on_bar({"End": play.go_to_the_end}, words.FINISH, play.running),
        Binding({"End": play.go_to_the_end}, forward, can_leap, is_main=not game.path),
    ]


def coach_bindings(play: Play, session: Session, is_classic: bool) -> list[Binding]:
    """Return the keys for the coach's help, and for the horse to go on by itself."""
    is_open, coaching = not play.game.won, play.coaching
    can_turn = is_open and bool(play.game.pivots) and not play.is_turning
    shapes = words.ON_OR_OFF[bool(play.colouring)]
    can_redo = play.game.history.can_redo and not play.running

    def and_say_so(change_the_hints: Action) -> None:
        """The board may not show such a change until later."""
        change_the_hints()
        session.notice = ladder_words.meaning_of(coaching.rung)

    return [
        on_bar({"/": play.ask}, words.HINT, play.has_a_hint and not play.running),
        Binding({"+": play.redo}, words.REDO, can_redo, is_main=bool(play.game.path)),
        Binding(
            {"Tab": play.flip_switch},
            _AUTO_OFF if play.auto else _AUTO_ON,
            is_open,
            is_main=is_classic or play.auto,
        ),
        Binding(
            {"?": partial(and_say_so, coaching.climb)},
            ladder_words.HINTS,
            is_open,
            state=ladder_words.name_of(coaching.rung),
        ),
        Binding({"#": play.switch_colouring}, _SHAPES, is_open and play.has_shapes, state=shapes),
        Binding({"@": play.ask_for_a_pivot}, _TURN, can_turn),
        Binding({"%": partial(and_say_so, coaching.switch_warnings), "=": play.redo}),
        # The keys of /, @ and # on a Russian layout.
        Binding({".": play.ask, '"': play.ask_for_a_pivot, "№": play.switch_colouring}),
    ]


def shelf_bindings(play: Play) -> list[Binding]:
    """Return the keys that put this game aside."""
    game = play.game
    return [
        Binding({"Delete": play.start_over}, words.CLEAR_BOARD, bool(game.path), is_main=game.won),
        Binding({"PgUp": play.earlier_game}, _EARLIER_GAME, play.shelf.has_earlier),
    ]
