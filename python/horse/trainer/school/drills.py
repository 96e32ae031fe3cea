"""The drills in making tours. Their positions are cut from random tours, and judged exactly."""

from horse.library.language import Text
from horse.library.model.board import Board
from horse.library.solving.by_hand import Choice
from horse.trainer.memory.settings import Hints
from horse.trainer.school.demands import Demand, KeepTheTour
from horse.trainer.school.drill import Drill
from horse.trainer.school.exercise import Problem
from horse.trainer.school.levels import TourLevel

_FIVE, _SIX, _EIGHT = Board(5), Board(6), Board(8)
_TOURED = Text("The tour is complete.", "Обход закончен.")
_FROM = Text("Tour the board from {start}.", "Обойдите доску с {start}.")

DRILLS = [
    Drill(
        "only_move",
        Text("The only move", "Единственный ход"),
        Text(
            "One move keeps the tour alive, and the others lose it. Later on, counting "
            "won't find it.",
            "Один ход сохраняет обход, остальные губят. На трудных уровнях подсчёт не поможет.",
        ),
        Problem(
            Text(
                "Look for lonely squares, and for parts of the board that a move would cut off.",
                "Ищите одинокие клетки и части доски, которые ход может отрезать.",
            ),
            Text("Only one move wins. Make it.", "Выигрывает только один ход. Сделайте его."),
            KeepTheTour(moves=1),
            Text("Right: every other move loses.", "Верно: все остальные ходы проигрывают."),
        ),
        [
            TourLevel(_FIVE, 15, Choice.ONLY_MOVE),
            TourLevel(_SIX, 22, Choice.ONLY_MOVE),
            TourLevel(_EIGHT, 48, Choice.ONLY_MOVE),
            TourLevel(_SIX, 22, Choice.HIDDEN_MOVE),
            TourLevel(_EIGHT, 46, Choice.HIDDEN_MOVE),
            TourLevel(_EIGHT, 38, Choice.HIDDEN_MOVE),
        ],
        streak_needed=3,
    ),
    Drill(
        "finish",
        Text("Finish the tour", "Закончите обход"),
        Text(
            "Take over someone's game and bring it to its end, without one dead end.",
            "Доведите начатую партию до конца, ни разу не попав в тупик.",
        ),
        Problem(
            Text(
                "This position can be finished. The coach is silent. You may take moves back, "
                "but a dead end fails the round.",
                "Эту позицию можно доиграть. Тренер молчит. Ходы можно отменять, но после "
                "тупика задача не засчитывается.",
            ),
            Text("Visit all the free squares.", "Обойдите все свободные клетки."),
            Demand(),
            _TOURED,
        ),
        [
            TourLevel(board, played, Choice.RISKY)
            for board, played in ((_FIVE, 16), (_SIX, 22), *((_EIGHT, n) for n in (46, 38, 28, 16)))
        ],
        streak_needed=2,
        fails_at_a_dead_end=True,
    ),
    Drill(
        "clock",
        Text("Against the clock", "На время"),
        Text(
            "The whole chessboard from a square drawn by lot. Each tour goes on your map of "
            "records.",
            "Вся доска с клетки, выпавшей по жребию. Каждый обход попадает на карту рекордов.",
        ),
        Problem(
            Text(
                "The audience has named a square. Use any method, and take moves back if you "
                "must, but finish in time.",
                "Зрители назвали клетку. Годится любой метод, ходы можно отменять, главное — "
                "успеть.",
            ),
            _FROM,
            Demand(),
            _TOURED,
            is_for_the_record=True,
        ),
        [TourLevel(_EIGHT, seconds=seconds) for seconds in (600, 360, 240, 180, 120, 90)],
    ),
    Drill(
        "ends",
        Text("From here to there", "Отсюда и досюда"),
        Text(
            "Both the first square and the last are given.",
            "Заданы и первая клетка, и последняя.",
        ),
        Problem(
            Text(
                "Such a tour exists. Keep free one square that is a jump from the finish, for the "
                "very last move.",
                "Такой обход существует. Берегите клетку в одном ходе от финиша: с неё будет "
                "последний прыжок.",
            ),
            Text(
                "Tour from {start} and finish on {end}.", "Начните на {start}, закончите на {end}."
            ),
            Demand(),
            _TOURED,
        ),
        [
            TourLevel(board, has_an_end=True)
            for board in (Board(4, 3), Board(5, 4), _FIVE, _SIX, Board(7), _EIGHT)
        ],
    ),
    Drill(
        "blindfold",
        Text("Blindfold", "Вслепую"),
        Text(
            "No board, only words: you type squares, and are told where the horse is.",
            "Без доски, одними словами: вы вводите клетки, а вам говорят, где конь.",
        ),
        Problem(
            Text(
                "Type a square's name, and Enter. Visit every square once.",
                "Введите имя клетки и нажмите Enter. Побывайте на каждой по разу.",
            ),
            _FROM,
            Demand(),
            _TOURED,
            hints=Hints.OFF,
        ),
        [
            TourLevel(board)
            for board in (Board(4, 3), Board(5, 4), _FIVE, Board(6, 5), _SIX, _EIGHT)
        ],
        is_blindfold=True,
    ),
]
