"""The squares that a tour is lost on."""

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.memory.settings import Hints
from horse.trainer.school.demands import KeepTheTour, PointOut, PupilWork, all_named
from horse.trainer.school.exercise import Problem
from horse.trainer.school.lesson import Lesson

_SIX = Task(Board(6))
_ONE_LONELY = "f3 e5 c6 a5 c4 d6 f5 d4 b3 a1 c2 b4 a6 c5 e6 f4 e2 c1 a2 c3"
_FIND_IT = Text("Make the only move that keeps the tour.", "Сделайте единственный верный ход.")


def _has_more_ways(work: PupilWork, square: Square) -> Text:
    if square in work.path:
        return Text("{square} is not free.", "Клетка {square} уже пройдена.").format(square=square)
    ways = [it for it in work.play.game.board.moves(square) if it not in work.path[:-1]]
    return Text(
        "{square} has {n:way|ways}: {ways}.", "У {square} есть {n:ход|хода|ходов}: {ways}."
    ).format(square=square, n=len(ways), ways=all_named(ways))


LESSON = Lesson(
    "corners",
    Text("Corners, lonely squares", "Углы и одинокие клетки"),
    Text(
        "Tours are lost on the squares that are hard to reach. Learn to see them in time.",
        "Обход губят клетки, до которых трудно добраться. Научитесь замечать их вовремя.",
    ),
    {
        "two_ways": Problem(
            Text(
                "A tour needs two ways at a square: one to jump in by, and one to jump out. "
                "Most squares have some to spare.",
                "Каждой клетке в обходе нужны два хода: одним конь приходит, другим уходит. Обычно "
                "ходов хватает с запасом.",
            ),
            Text(
                "Pick the 4 squares with just two ways.", "Укажите 4 клетки, где ходов всего два."
            ),
            PointOut("a1 a6 f1 f6", _has_more_ways),
            Text("The corners: they have no way to spare.", "Это углы: запасных ходов у них нет."),
            _SIX,
        ),
        "take_the_corner": Problem(
            Text(
                "The horse stands on one of a corner's two ways. If it passes by, the corner has a "
                "way in and no way out, so it must be last. But colours alternate, and here the "
                "last square has to be of the other colour.",
                "В угол ведут две клетки, и конь на одной из них. Пройдёт мимо — и угол может "
                "стать только последним: выхода из него нет. Но цвета чередуются, и последняя "
                "клетка здесь другого цвета.",
            ),
            _FIND_IT,
            KeepTheTour(moves=1),
            Text(
                "A good habit: when a corner is in reach, take it.",
                "Полезная привычка: можно пойти в угол — идите.",
            ),
            _SIX,
            "e6 f4 e2 c1 a2 b4",
        ),
        "lonely_square": Problem(
            Text(
                "As the board fills, other squares lose their ways too. A free square with one "
                "way left is lonely: it can only be the last of the tour.",
                "Доска заполняется, и ходы теряют уже не только углы. Свободная клетка с "
                "единственным ходом — одинокая: она может быть только последней.",
            ),
            Text("Which marked square is lonely?", "Какая из отмеченных клеток одинокая?"),
            PointOut("e1", _has_more_ways, among="b6 f6 f2 e1 b2"),
            Text(
                "Only d3 leads to e1, so the tour must end there.",
                "На e1 можно попасть лишь с d3, так что там обход и закончится.",
            ),
            _SIX,
            _ONE_LONELY,
            Hints.OFF,
        ),
        "second_lonely_square": Problem(
            Text(
                "One lonely square does no harm, but a tour can't end on two. e1 is lonely "
                "already. Which square will be, if the horse passes it by?",
                "Одна одинокая клетка не беда, но двух последних не бывает. Клетка e1 уже "
                "одинока. Какая станет второй, если конь пройдёт мимо неё?",
            ),
            _FIND_IT,
            KeepTheTour(moves=1),
            Text(
                "Yes: b5 had just two ways, like a corner.",
                "Да: у b5 было всего два хода, как у угла.",
            ),
            _SIX,
            _ONE_LONELY,
        ),
        "on_the_chessboard": Problem(
            Text(
                "The same on the chessboard, where g7 is lonely already. For each square in reach, "
                "ask how many other ways it has.",
                "Теперь на шахматной доске, где уже одинока g7. Про каждую доступную клетку "
                "спросите себя: сколько у неё других ходов?",
            ),
            _FIND_IT,
            KeepTheTour(moves=1),
            Text(
                "a6 couldn't wait, since g7 has to be last.",
                "Клетка a6 ждать не могла: последней будет g7.",
            ),
            opening="h7 f8 e6 d8 b7 d6 e8 c7 a8 b6 d5 f6 g4 h6 g8 e7 c8 a7 b5 c3 e4 f2 h1 g3 f5 "
            "d4 f3 h2 f1 d2 b1 a3 c4 e3 d1 b2 a4 c5 d7 e5 d3 c1 a2 b4",
        ),
        "finish": Problem(
            Text(
                "Take the corners when you can, and let no second square grow lonely.",
                "Заходите в углы при первой возможности и не допускайте второй одинокой клетки.",
            ),
            Text("Finish the tour.", "Закончите обход."),
            KeepTheTour(),
            Text(
                "Hard squares first: the next lesson makes a rule of it.",
                "Сначала трудные клетки: в следующем уроке это станет правилом.",
            ),
            _SIX,
            "a1 b3 c1 a2 c3 b5 d6 e4 f6 d5 b6 a4 b2 d1 f2 d3 e1 f3",
        ),
    },
)
