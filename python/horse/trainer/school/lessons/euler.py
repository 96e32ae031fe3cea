"""The repair of a stuck path that Leonhard Euler described in 1759."""

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.square import Square
from horse.library.model.task import Task
from horse.trainer.school.demands import PointOut, PupilWork
from horse.trainer.school.exercise import Problem
from horse.trainer.school.lesson import Lesson
from horse.trainer.school.methods import TurnTheTail

_FIVE, _SIX = Task(Board(5)), Task(Board(6))
_ONE_SHORT = "d2 e4 c5 a4 b2 d1 e3 d5 b4 a2 c3 b1 a3 b5 d4 c2 a1 b3 a5 c4 e5 d3 c1 e2"
_RESCUE = Text("Rescue the tour.", "Спасите обход.")


def _is_no_pivot(work: PupilWork, square: Square) -> Text:
    came_from = Text(
        "The horse came from {square}: that jump is in the path already.",
        "С {square} конь только что пришёл: этот прыжок в пути уже есть.",
    )
    too_far = Text("{square} is not a jump from the horse.", "На {square} конь отсюда не прыгнет.")
    return (came_from if square == work.path[-2] else too_far).format(square=square)


LESSON = Lesson(
    "euler",
    Text("Euler's repair", "Разворот Эйлера"),
    Text(
        "Stuck? Rescue the path without taking a single move back.",
        "Тупик? Путь можно спасти, не отменив ни одного хода.",
    ),
    {
        "pivots": Problem(
            Text(
                "The horse is stuck, with e1 left over. In 1759 Leonhard Euler showed that "
                "nothing need be taken back. First, see where else the path's end could be "
                "joined on.",
                "Конь в тупике, а клетка e1 осталась. В 1759 году Леонард Эйлер показал, что "
                "отменять ходы не нужно. Сначала найдём, куда ещё можно прицепить конец пути.",
            ),
            Text(
                "Pick the 2 other visited squares a jump from the horse.",
                "Укажите 2 другие пройденные клетки в одном ходе от коня.",
            ),
            PointOut("c3 d4", _is_no_pivot),
            Text("These are the pivots: 11 and 15.", "Это опорные клетки: 11 и 15."),
            _FIVE,
            _ONE_SHORT,
        ),
        "first_turn": Problem(
            Text(
                "From pivot 15, jump straight to the horse, on 24, and walk the tail backwards: "
                "23, 22, down to 16. The same squares are visited, but the path has a new end. An "
                "arrow names the end that each pivot gives.",
                "С опорной 15 прыгнем сразу на 24, где стоит конь, и пройдём хвост задом наперёд: "
                "23, 22 и до 16. Клетки те же, а конец у пути новый. Он указан стрелкой на опорной "
                "клетке.",
            ),
            Text(
                "Pick the pivot whose new end is a jump from e1; then go to e1.",
                "Выберите опорную так, чтобы с нового конца был ход на e1, и сделайте его.",
            ),
            TurnTheTail(),
            Text("That is Euler's turn.", "Это и есть разворот Эйлера."),
            _FIVE,
            _ONE_SHORT,
        ),
        "many_pivots": Problem(
            Text(
                "With many pivots, think backwards. Find the visited squares a jump from a free "
                "one: here, from d5 or f6. If an arrow names one of them, turn there.",
                "Когда опорных много, рассуждайте с конца. Найдите пройденные клетки в одном ходе "
                "от свободных, d5 и f6. Если стрелка указывает на одну из них, там и "
                "разворачивайте.",
            ),
            _RESCUE,
            TurnTheTail(),
            Text("One turn, and two squares gained.", "Один разворот — и две клетки ваши."),
            _SIX,
            "b6 a4 b2 d1 f2 e4 d6 f5 e3 f1 d2 c4 a5 c6 e5 f3 e1 c2 a1 b3 d4 b5 a3 b1 c3 a2 c1 e2 "
            "f4 e6 c5 a6 b4 d3",
        ),
        "turn_anyway": Problem(
            Text(
                "This time no end is a jump from the free square, f5. Turn anyway: a new end "
                "brings new pivots. Ends in the middle of the board bring the most.",
                "Здесь ни с одного конца нет хода на свободную клетку f5. Всё равно "
                "разворачивайте: у нового конца свои опорные. Больше всего их в середине доски.",
            ),
            _RESCUE,
            TurnTheTail(),
            Text("A turn never loses a square.", "При развороте ни одна клетка не теряется."),
            _SIX,
            "a1 b3 a5 c6 e5 f3 e1 c2 a3 b1 d2 f1 e3 d1 f2 e4 f6 d5 b6 c4 d6 b5 c3 a2 b4 a6 c5 a4 "
            "b2 d3 f4 e6 d4 e2 c1",
        ),
        "whole_method": Problem(
            Text(
                "That is the whole method: jump while you can, and turn when you can't. Five "
                "squares are missing here.",
                "Вот и весь метод: прыгайте, пока можно, а в тупике разворачивайте. Здесь не "
                "хватает пяти клеток.",
            ),
            _RESCUE,
            TurnTheTail(),
            Text("In F2, the key @ makes this turn.", "В F2 такой разворот делает клавиша @."),
            opening="c7 a8 b6 c8 a7 b5 a3 b1 d2 f1 h2 f3 g1 h3 g5 h7 f8 g6 h8 f7 h6 g8 e7 d5 c3 a2 "
            "c1 e2 g3 h1 f2 d1 b2 a4 c5 a6 b8 d7 e5 g4 f6 e4 d6 c4 e3 g2 h4 f5 g7 h5 f4 e6 d4 b3 "
            "a1 c2 b4 d3 e1",
        ),
    },
)
