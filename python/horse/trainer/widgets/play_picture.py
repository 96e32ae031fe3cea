"""F2's board: the path, and as much of the coach's advice as the hints allow."""

from __future__ import annotations

from horse.library.language import Text
from horse.library.model.square import Square
from horse.library.solving.reasons import blamed
from horse.trainer import styles
from horse.trainer.state.coached_game import Play
from horse.trainer.state.settings import Hints
from horse.trainer.widgets.board_view import Cell, Picture, Stroke
from horse.trainer.widgets.controls import short_numbers
from horse.trainer.widgets.pictures import Look, path_picture

_CLICK, _HERE = Text("CLICK", "ЖМИ"), Text("HERE!", "СЮДА!")
_WINS, _LOSES = Text("wins", "верно"), Text("loses", "ошибка")
_HOME = Text("home", "дом")


def play_picture(play: Play, look: Look) -> Picture:
    game, advice, hints = play.game, play.advice, play.hints
    picture = path_picture(game.board, game.path, look)
    cells, path = picture.cells, game.path
    if game.closed and look == Look.LINES:
        return picture._replace(strokes=[Stroke(path[-1], path[0], styles.CHALK), *picture.strokes])
    if game.puzzle.goal.closed and path[1:] and look != Look.CLASSIC:
        cells[path[0]] = Cell(styles.HOME, [["1", _HOME], [_HOME], ["H"]])
    if hints == Hints.FULL and not path:
        losing = Cell(styles.LOSING, [[_LOSES], ["-"]])
        cells |= {square: losing for square, wins in advice.wins.items() if not wins}
    if hints != Hints.OFF:
        cells |= {square: _legal_move(play, square, look) for square in advice.onward}
    if advice.reason and play.shows_verdict and not is_riddle(play):
        for square in set(blamed(advice.reason)) - set(path[-1:]):
            ways = cells[square].lines if square in cells else ()
            cells[square] = Cell(styles.BLAMED, [*([way[0], "X"] for way in ways[:1]), ["X"]])
    return picture


def is_riddle(play: Play) -> bool:
    """A built-in board with no tour leaves the reason to the player, until asked."""
    return play.advice.losing_move == 0 and play.game.puzzle.title is not None


def _legal_move(play: Play, square: Square, look: Look) -> Cell:
    advice, hints, onward = play.advice, play.hints, play.advice.onward[square]
    count, is_full = f"({onward})", hints == Hints.FULL
    winning = styles.LEGAL if look == Look.CLASSIC else styles.WINNING
    number = advice.tours.get(square) if is_full else None
    tours = [f"={it}" for it in short_numbers(number)] if number else []
    if hints == Hints.LEGAL:
        return Cell(styles.LEGAL, [["*"]])
    if hints >= Hints.BEST and square in advice.best:
        heads: list[list[Text | str]] = [[_CLICK, _HERE, count], [_CLICK, _HERE], [f">{onward}<"]]
        return Cell(winning, [*([*head, it] for head in heads for it in tours), *heads])
    if not is_full or square not in advice.wins:
        return Cell(styles.LEGAL, [[count]])
    if advice.wins[square]:
        return Cell(winning, [*([count, it] for it in tours), [count, _WINS], [f"+{onward}"]])
    return Cell(styles.LOSING, [[count, _LOSES], [f"-{onward}"]])
