"""The six deductions that solve every clue puzzle, from the easiest."""

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.model.task import Task
from horse.trainer.memory.settings import Hints
from horse.trainer.school.deductions.demand import PlaceTheNumber
from horse.trainer.school.exercise import Problem
from horse.trainer.school.lesson import Lesson

_WHERE = Text("Where must {number} be?", "Где должно стоять {number}?")


def _step(side: int, clues: str, says: Text) -> Problem:
    board = Board(side)
    demand = PlaceTheNumber(Task.given(board, clues=clues))
    asks = _WHERE.format(number=demand.deduction.number)
    return Problem(says, asks, demand, demand.deduction.text, Task(board), hints=Hints.OFF)


DEDUCTIONS = Lesson(
    "deductions",
    Text("Solving number puzzles", "Как решать задачи"),
    Text(
        "Six deductions solve every puzzle of the trainer's, with no guessing.",
        "Шести приёмов хватает, чтобы решить любую задачу тренажёра без угадывания.",
    ),
    {
        "neighbour": _step(
            5,
            "1=a1 2=b3 3=a5 4=c4 5=e5 6=d3 12=b1 13=a3 14=b5 16=e2 17=c1 18=a2 20=d5 22=d1 24=c2 "
            "25=e1",
            Text(
                "Each number is a knight's jump from the one before. So look first for a number "
                "whose placed neighbours leave it just one free square. That is all "
                "that an easy puzzle needs.",
                "От каждого числа к следующему ведёт ход коня. Сначала ищите число, соседи "
                "которого уже стоят и оставляют ему одну свободную клетку. Для лёгких задач "
                "этого достаточно.",
            ),
        ),
        "short_route": _step(
            5,
            "1=c1 2=a2 3=b4 4=d5 5=e3 6=d1 9=d4 12=b1 18=d3 19=e5 20=c4 21=a5 22=b3 23=a1 24=c2 "
            "25=e1",
            Text(
                "A gap is a run of missing numbers, here 7 and 8. Try each route across it, over "
                "free squares. If all routes put a number on one square, it goes there.",
                "Пропуск — это недостающие числа подряд, здесь 7 и 8. Переберите маршруты через "
                "него по свободным клеткам. Если у всех какое-то число на одной клетке, там оно "
                "и стоит.",
            ),
        ),
        "corner": _step(
            5,
            "1=a1 2=b3 3=a5 4=c4 5=e5 6=d3 7=e1 8=c2 9=a3 10=b5 11=d4 12=e2 13=c1 14=a2 17=e3 "
            "25=b2",
            Text(
                "A free square with only two ways must use both, as a corner does. A number with "
                "both neighbours placed can't be used. In a puzzle, the key - draws such moves as "
                "links.",
                "Свободной клетке с двумя ходами, как и углу, нужны оба. Через число, у которого "
                "есть оба соседа, не пройти. В задаче такие связи рисует клавиша «-».",
            ),
        ),
        "long_route": _step(
            6,
            "1=f6 9=f4 10=e6 11=c5 12=b3 13=a1 14=c2 15=e1 16=d3 17=e5 18=f3 19=d2 20=f1 21=e3 "
            "22=c4 23=a5 24=c6 25=d4 26=f5 27=d6 28=b5 29=a3 30=b1 31=c3 35=b4 36=a6",
            Text(
                "In hard puzzles the gaps are long. Work inwards from both ends, and strike out "
                "any square from which the other end is too far. In a puzzle, the key * takes "
                "a pencil to note where a number may be.",
                "В трудных задачах пропуски длинные. Идите с обоих концов и отбрасывайте клетки, "
                "откуда до другого конца не дойти. В задаче возможные места отмечают карандашом: "
                "клавиша «*».",
            ),
        ),
        "only_number": _step(
            5,
            "1=e1 2=d3 3=e5 4=c4 5=a5 6=b3 7=a1 8=c2 13=c5 16=b1 20=a2 21=c1 22=e2 23=d4 24=b5 "
            "25=a3",
            Text(
                "Now turn the question round: every free square needs a number. One square here "
                "lies on the routes of just one number, though that number has other squares.",
                "Теперь спросим иначе: число нужно каждой свободной клетке. До одной из них "
                "может дойти лишь одно число, хотя у него есть и другие места.",
            ),
        ),
        "suppose": _step(
            5,
            "1=a5 2=b3 3=a1 4=c2 5=e1 6=d3 7=b2 8=a4 9=c5 10=e4 14=d5 24=c4 25=e5",
            Text(
                "When a number has two squares, suppose one, and follow what that forces. If that "
                "strands a square or blocks a gap, the other is right. In a puzzle, the key ( "
                "begins such a trial.",
                "Если у числа два места, предположите одно и проследите, что выйдет. Вышел "
                "тупик — верно второе место. В задаче пробу начинает клавиша «(».",
            ),
        ),
    },
)
