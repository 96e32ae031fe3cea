"""The diamonds and squares that P. M. Roget described in 1840."""

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.solving.by_hand import SHAPES
from horse.trainer.memory.settings import Colouring, Hints
from horse.trainer.school.demands import PointOut, PupilWork
from horse.trainer.school.exercise import ANY_START, Problem
from horse.trainer.school.lesson import Lesson
from horse.trainer.school.methods import ByShapes


def _is_of_another_shape(work: PupilWork, square: Square) -> Text:
    horse = work.path[-1]
    if square == horse:
        text = Text("The horse stands on {square}.", "На {square} стоит сам конь.")
    elif SHAPES[square].quarter != SHAPES[horse].quarter:
        text = Text("{square} is in another quarter.", "Клетка {square} в другой четверти.")
    else:
        text = Text(
            "{square} is of another shape. Follow the jumps from {horse} within the quarter.",
            "Клетка {square} из другой фигуры. Проследите ходы с {horse} внутри четверти.",
        )
    return text.format(square=square, horse=horse)


LESSON = Lesson(
    "roget",
    Text("Diamonds and squares", "Ромбы и квадраты"),
    Text(
        "Roget's method, the one that is done on stage: a tour from any square, with no counting.",
        "Метод Роже, с которым выступают на сцене: обход с любой клетки без всякого счёта.",
    ),
    {
        "one_shape": Problem(
            Text(
                "Peter Mark Roget, of the Thesaurus, showed this in 1840. Cut the board into "
                "quarters. Each has this diamond: four cells, a jump apart. It also has a second "
                "diamond, and two squares round its rim. These are its four shapes.",
                "Этот способ описал в 1840 году Питер Марк Роже. Разделите доску на четверти. В "
                "каждой есть такой ромб: четыре клетки, связанные ходом коня. Там же ещё один ромб "
                "и два квадрата по краю — всего четыре фигуры.",
            ),
            Text("Go round the horse's diamond.", "Обойдите ромб, в котором стоит конь."),
            ByShapes(moves=3),
            Text(
                "Rule 1: finish a shape before you leave its quarter.",
                "Правило 1: закончите фигуру и лишь потом уходите из четверти.",
            ),
            opening="a1",
            hints=Hints.OFF,
            colouring=(Colouring.SYSTEM,),
        ),
        "find_the_shape": Problem(
            Text(
                "You can find a shape without marks. A quarter's corner cells and its middle "
                "four belong to diamonds. The rest of its rim makes the two square shapes, each "
                "with one cell on every side.",
                "Фигуру можно найти и без отметок. Углы четверти и четыре её средние клетки — "
                "это ромбы. Остальной край — квадраты: по клетке на каждой стороне.",
            ),
            Text(
                "Pick the other 3 cells of the horse's shape.",
                "Укажите ещё 3 клетки фигуры, в которой стоит конь.",
            ),
            PointOut("e3 g4 h2", _is_of_another_shape),
            Text(
                "Every quarter has this same shape, in the same place.",
                "В каждой четверти есть такая же фигура, на том же месте.",
            ),
            opening="f1",
            hints=Hints.OFF,
            colouring=(Colouring.QUARTERS,),
        ),
        "way_round": Problem(
            Text(
                "The four ♦ shapes are one system, and there are three more. Rule 2: finish "
                "a system before you begin another. The horse has just entered its second ♦. Of "
                "the two ways round, one ends on b7 and one on c6.",
                "Четыре ромба ♦ — это система; таких систем четыре. Правило 2: закончите систему и "
                "лишь потом беритесь за другую. Конь вошёл во второй ♦. Обойти его можно с концом "
                "на b7 или на c6.",
            ),
            Text(
                "Go round so as to end a jump from the next ♦.",
                "Обойдите его так, чтобы с конца был ход в следующий ♦.",
            ),
            ByShapes(moves=4),
            Text(
                "Rule 3: end each shape where you can jump on. If both ends can, take the one "
                "nearer the centre.",
                "Правило 3: заканчивайте фигуру там, откуда есть ход дальше. Если годятся оба "
                "конца — ближе к центру.",
            ),
            opening="a1 c2 d4 b3 a5",
            hints=Hints.OFF,
            colouring=(Colouring.SYSTEM,),
        ),
        "one_system": Problem(
            Text(
                "From where you enter a shape, two of its cells are a jump away, and you will end "
                "on one of them. Choose that one by rule 3 (on a tie, either), and jump first to "
                "the other.",
                "В одном ходе от входа в фигуру две её клетки, и на одной из них вы закончите. "
                "Выберите её по правилу 3 (при равенстве — любую), а прыгайте сначала на другую.",
            ),
            Text("Tour this whole system.", "Обойдите всю эту систему."),
            ByShapes(moves=15),
            Text(
                "When a system is done, jump to any free cell, and do that cell's system next.",
                "Закончив систему, прыгайте на любую свободную клетку и обходите её систему.",
            ),
            opening="g8",
            hints=Hints.OFF,
            colouring=(Colouring.SYSTEM,),
        ),
        "four_systems": Problem(
            Text(
                "Finish the shape, then the system. End each shape with a jump onward: into the "
                "same system while it lasts, then into any other. Given a choice, end nearer the "
                "centre. The marks thin out as you go.",
                "Заканчивайте фигуру, затем систему. С конца фигуры нужен ход дальше: в свою "
                "систему, а после неё в любую другую. Есть выбор — заканчивайте ближе к центру. "
                "Отметок будет всё меньше.",
            ),
            Text("Tour all four systems.", "Обойдите все четыре системы."),
            ByShapes(),
            Text("The whole board, and nothing counted!", "Вся доска, и считать не пришлось!"),
            opening="c6",
            hints=Hints.OFF,
            colouring=(Colouring.SYSTEM, Colouring.SYSTEM, Colouring.SHAPE, Colouring.QUARTERS),
        ),
        "on_stage": Problem(
            Text(
                "On stage now: the audience has named this start. Only the quarters are shown. "
                "Remember: the shape, then the system, and end each shape with a jump onward, near "
                "the centre if you can.",
                "Теперь на сцену: эту клетку назвали зрители. Видны только четверти. Помните: "
                "фигура, затем система, а заканчивать фигуру там, откуда есть ход дальше, и лучше "
                "ближе к центру.",
            ),
            Text("Tour the board.", "Обойдите доску."),
            ByShapes(),
            Text(
                "It works from all 64 starts. In F2, the key # marks the shapes.",
                "Так выходит со всех 64 клеток. В F2 фигуры показывает клавиша #.",
            ),
            opening=ANY_START,
            hints=Hints.OFF,
            colouring=(Colouring.QUARTERS,),
            is_for_the_record=True,
        ),
    },
)
