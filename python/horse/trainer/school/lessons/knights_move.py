"""The first lesson, for someone who has never heard of a knight's tour."""

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory.settings import Hints
from horse.trainer.school.demands import KeepTheTour, PointOut, PupilWork, Reach
from horse.trainer.school.exercise import Problem
from horse.trainer.school.lesson import Lesson

_FIVE = Task(Board(5))


def _is_no_jump(work: PupilWork, square: Square) -> Text:
    horse = work.path[-1]
    return Text(
        "{square} is {across} across and {along} up or down. A jump is 2 and 1, or 1 and 2.",
        "До {square} по горизонтали {across}, по вертикали {along}. А нужно две прямо и одну вбок.",
    ).format(
        square=square, across=abs(square.file - horse.file), along=abs(square.rank - horse.rank)
    )


def _is_of_the_other_colour(_: PupilWork, square: Square) -> Text:
    return Text(
        "{square} is of the other colour, where only an odd number of jumps can end.",
        "Клетка {square} другого цвета, а туда ведёт только нечётное число прыжков.",
    ).format(square=square)


def _is_of_the_corners_colour(_: PupilWork, square: Square) -> Text:
    return Text(
        "{square} is of the corners' colour, and a tour does start there.",
        "Клетка {square} того же цвета, что углы, и с неё обход есть.",
    ).format(square=square)


LESSON = Lesson(
    "move",
    Text("The knight's move", "Ход коня"),
    Text(
        "How the horse jumps, what the colours tell you, and your first tour.",
        "Как прыгает конь, о чём говорят цвета клеток, и ваш первый обход.",
    ),
    {
        "eight_jumps": Problem(
            Text(
                "The horse is the chess knight. It jumps in an L: two squares one way, then "
                "one to the side. To pick a square, click it, or type its name (like d5) and "
                "Enter.",
                "Конь ходит буквой Г: две клетки прямо и одну вбок. Чтобы выбрать клетку, "
                "щёлкните по ней или введите её имя (например, d5) и нажмите Enter.",
            ),
            Text(
                "Pick all 8 squares that it can jump to.",
                "Укажите все 8 клеток, куда он может пойти.",
            ),
            PointOut("a2 a4 b1 b5 d1 d5 e2 e4", _is_no_jump),
            Text(
                "Eight is the most. Near an edge there are fewer.",
                "Больше восьми не бывает, а у края ходов меньше.",
            ),
            _FIVE,
            "c3",
            Hints.OFF,
        ),
        "three_stars": Problem(
            Text(
                "Now the horse moves, and it may never return to a square. If it gets stuck, "
                "Backspace takes a move back.",
                "Теперь ведите коня, но возвращаться на пройденные клетки ему нельзя. Если "
                "он застрянет, Backspace отменит ход.",
            ),
            Text("Visit the three stars, in any order.", "Соберите три звёздочки в любом порядке."),
            Reach("d4 e2 b1"),
            Text(
                "Did you notice? Every jump changed the square's colour.",
                "Заметили? Каждый прыжок менял цвет клетки.",
            ),
            _FIVE,
            "a1",
            Hints.OFF,
            is_about_colours=True,
        ),
        "four_jumps": Problem(
            Text(
                "Every jump changes the colour. So after two jumps, or four, the horse is back "
                "on the colour that it left.",
                "Каждый прыжок меняет цвет. Значит, после двух прыжков или четырёх конь снова "
                "на клетке прежнего цвета.",
            ),
            Text(
                "It makes exactly 4 jumps. Which marked square can it end on?",
                "Конь прыгнет ровно 4 раза. На какой из отмеченных клеток он может оказаться?",
            ),
            PointOut("e5", _is_of_the_other_colour, among="b5 c4 e2 e5"),
            Text(
                "Right, and you didn't have to try a single way.",
                "Верно, и перебирать пути не пришлось.",
            ),
            _FIVE,
            "a1",
            Hints.OFF,
            is_about_colours=True,
        ),
        "rarer_colour": Problem(
            Text(
                "A tour visits every square exactly once. This board has 13 squares of the "
                "corners' colour and 12 of the other, and in a tour they take turns.",
                "Обход — это путь, который проходит через каждую клетку ровно один раз. Здесь 13 "
                "клеток цвета углов и 12 другого, а в обходе цвета чередуются.",
            ),
            Text(
                "Which marked square can no tour start on?",
                "С какой из отмеченных клеток обход невозможен?",
            ),
            PointOut("d3", _is_of_the_corners_colour, among="a1 b4 c3 d3 c5"),
            Text(
                "Right. Begin on the rarer colour, and it runs out a move too soon.",
                "Верно. Если начать с цвета, которого меньше, его клеток не хватит.",
            ),
            _FIVE,
            is_about_colours=True,
        ),
        "first_tour": Problem(
            Text(
                "Now for a whole tour, on a small board. The squares in reach are marked. If a "
                "move would spoil the tour, the coach stops you and says why.",
                "А теперь целый обход, на маленькой доске. Доступные клетки отмечены. Если ход "
                "всё испортит, тренер остановит вас и объяснит почему.",
            ),
            Text("Visit all 12 squares.", "Обойдите все 12 клеток."),
            KeepTheTour(),
            Text("That was your first knight's tour.", "Это ваш первый обход конём."),
            Task(Board(4, 3)),
            "a2",
        ),
    },
)
