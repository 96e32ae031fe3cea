"""The key bar's titles, and other words that more than one screen uses."""

from horse.library.language import Text
from horse.library.model.symmetry import Symmetry
from horse.trainer.shell.canvas import Size

TITLE = Text("Move the Horse", "Ход конём")
I_AM_THE_HORSE = Text("I am the horse", "Я - и есть конь")
LAME_MARE = Text("The lame mare", "Хромая кобыла")
JET_HORSE = Text("Jet horse", "Реактивный конь")
BACK = Text("Back", "Назад")
MENU = Text("Menu", "Меню")
HELP = Text("Help", "Помощь")
MORE, QUIT = Text("More...", "Ещё..."), Text("Quit", "Выйти")
CANCEL = Text("Cancel", "Отмена")
SCROLL = Text("Scroll", "Листать")
PAGE = Text("Page", "Страница")
BOARD = Text("Board: {board}", "Доска: {board}")
GOALS: dict[tuple[bool, Symmetry | None], Text] = {
    (False, None): Text("any tour", "любой"),
    (True, None): Text("closed", "замкнутый"),
    (True, "half"): Text("1/2 turn", "симм. 180°"),
    (True, "quarter"): Text("1/4 turn", "симм. 90°"),
}
NO_SYMMETRIC_SEARCH = Text(
    "This search takes any closed tour. Symmetry is a goal for F2.",
    "Этот поиск ищет любой замкнутый обход. Симметрия — цель для F2.",
)
OPEN_FILE = Text("Open a file", "Открыть файл")
OTHER_LANGUAGE = Text("Русский", "English")

UNDO = Text("Undo", "Ход назад")
REDO = Text("Redo", "Вперёд")
CLEAR_BOARD = Text("Clear the board", "Очистить доску")
WHY = Text("Why?", "Почему?")
HINT = Text("Hint", "Подсказка")
CHANGE_BOARD = Text("Another board", "Другая доска")
PUZZLES = Text("Puzzles", "Задачи")
SCHOOL = Text("School", "Школа")
PASSED = Text("done", "сдан")
RECORDS = Text("Records", "Рекорды")
WEAK_SPOTS = Text("Weak spots", "Слабые места")
TODAY = Text("Today", "Сегодня")
DAYS_IN_A_ROW = Text("Days in a row", "Дней подряд")
SQUARE = Text("Square:", "Клетка:")
PICK = Text("Pick the cursor's square", "Выбрать клетку под курсором")
CHOOSE, CHANGE = Text("Choose", "Выбрать"), Text("Change", "Изменить")
OR = Text(" or ", " или ")
OUT_OF = Text("{done} of {total}", "{done} из {total}")
OPTIONS = Text("Options", "Настройки")
VIEW = Text("View", "Вид")
VIEWS = {False: Text("classic", "классический"), True: Text("drawn", "рисунок")}
ON_OR_OFF = {True: Text("on", "вкл"), False: Text("off", "выкл")}
THINKING = Text("Thinking...", "Думаю...")

START = Text("Start", "Пуск")
NEW_START = Text("New start", "Другая клетка")
PAUSE = Text("Pause", "Пауза")
RESUME = Text("Go on", "Продолжить")
WATCH = Text("Watch", "Смотреть")
STEP = Text("Step", "Шаг")
SPEED = Text("Speed {speed}", "Темп {speed}")
FINISH = Text("Finish", "Итог")
NEXT_DEAD_END = Text("Next dead end", "К тупику")
EXAMPLE = Text("Example", "Пример")
METHOD = Text("Method", "Метод")
IN_PYTHON = Text("Plain search in Python", "Простой перебор на Python")
METHOD_NAMES = {
    "classic": Text("classic rule", "классическое правило"),
    "warnsdorff": Text("Warnsdorff's rule", "правило Варнсдорфа"),
    "greedy": Text("greedy search", "жадный поиск"),
    "plain": Text("plain search", "простой перебор"),
}
SHORT_METHOD_NAMES = {
    "classic": Text("classic", "классика"),
    "warnsdorff": Text("Warnsdorff", "Варнсдорф"),
    "greedy": Text("greedy", "жадный"),
    "plain": Text("plain", "перебор"),
}

OPEN = Text("Open", "Открыть")
PLAY = Text("Play", "Играть")
REPLAY = Text("Replay", "Показать на доске")
SAVE = Text("Save", "Записать")
REPLACE = Text("Replace", "Заменить")
KEEP = Text("Keep the old file", "Оставить прежний")
FORMAT = Text("Format", "Формат")
NEXT = Text("Next", "Дальше")
DONE = Text("Done", "Готово")

MOVE_OF = Text("Move {number} of {total}", "Ход {number} из {total}")
STARTING_SQUARE = Text("Starting square", "Начальная клетка")
START_OF = Text("Start {number} of {total}", "Старт {number} из {total}")
TIME = Text("Time", "Время")

ALREADY_HERE = Text("You are on that screen already.", "Этот экран уже открыт.")
CANNOT_PASTE = Text(
    "The pasted text was dropped from {character} on: that can't be typed here.",
    "Вставленный текст отброшен начиная с {character}: здесь такое не вводят.",
)
TOO_LONG = Text("That is too long.", "Слишком длинно.")
KEY_DOES_NOTHING = Text(
    "That key does nothing here. The bottom line and Ctrl-O list those that do.",
    "Эта клавиша здесь не действует. Нужные — в нижней строке и в меню Ctrl-O.",
)
NOTHING_TO_EXPLAIN = Text(
    "The coach has no complaint to explain.", "Тренеру пока нечего объяснять."
)
OR_A_SMALLER_BOARD = Text(
    " Or press F7 and choose a smaller board.", " Или нажмите F7 и выберите доску поменьше."
)
_WINDOW_NEEDED = Text(
    "Enlarge the window: it must be at least {width}x{height}.",
    "Увеличьте окно: нужно не меньше {width}x{height}.",
)


def window_needed(canvas: Size) -> Text:
    """Ask for a window for that canvas, whose first row is empty and need not show."""
    return _WINDOW_NEEDED.format(width=canvas.width, height=canvas.height - 1)


def as_sentence(text: Text) -> Text:
    """Make a sentence of one of the library's clauses. A square's name keeps its small letter."""

    def finished(clause: str) -> str:
        if clause.split()[0].isalpha():
            clause = clause[0].upper() + clause[1:]
        return clause if clause.endswith((".", "!", "?")) else clause + "."

    return Text(finished(text.en), finished(text.ru))


def in_mid_sentence(text: Text) -> Text:
    return Text(*(words[0].lower() + words[1:] for words in (text.en, text.ru)))
