"""Times, large numbers and the help that a game had, as several screens put them."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer.memory.tally import Tally

# These go by the fields of a Tally, the greatest help first.
_CREDITS = {
    "moves_by_auto": Text(
        "AUTO helped with {n:move|moves}.", "Автомат сделал за вас {n:ход|хода|ходов}."
    ),
    "moves_from_file": Text("{n:move|moves} came from a file.", "Ходов взято из файла: {n}."),
    "hints": Text("Hints helped you {n:time|times}.", "Подсказки помогли {n:раз|раза|раз}."),
    "moves_with_counts": Text(
        "Your own moves, with the counts shown.", "Вы ходили сами, но числа были видны."
    ),
    "moves_with_shapes": Text(
        "Your own moves, with the shapes coloured.", "Вы ходили сами, но по раскрашенной доске."
    ),
    "turns": Text(
        "Your own moves, with {n:turn|turns} by Euler.",
        "Вы ходили сами и сделали {n:разворот|разворота|разворотов}.",
    ),
    "warnings": Text(
        "Your own moves, with {n:warning|warnings}.",
        "Вы ходили сами, но тренер предупреждал {n:раз|раза|раз}.",
    ),
}
_UNAIDED = Text("All your own work!", "Вы справились сами!")


def credit(tally: Tally) -> Text:
    """Say who did the work of a won game, naming only the greatest help that it had."""
    aids = (text.format(n=n) for name, text in _CREDITS.items() if (n := getattr(tally, name)))
    return next(aids, _UNAIDED)


def clock(seconds: float) -> str:
    """Return minutes and seconds, rounded as in the store so that a record matches its game."""
    minutes, rest = divmod(round(round(seconds, 1)), 60)
    return f"{minutes}:{rest:02}"


def short_numbers(number: int) -> list[str]:
    """Return the number in full, in thousands and in millions, as far as those are above 0."""
    units = ((1, ""), (1000, "k"), (1_000_000, "M"))
    return [f"{number // unit}{suffix}" for unit, suffix in units if number >= unit or unit == 1]
