"""The menu, which is the trainer's home: every other screen is reached from it."""

from __future__ import annotations

from functools import partial

from horse.library.model.board import describe
from horse.trainer.menu.standing import Standing
from horse.trainer.menu.tiles import TILE_TITLES, draw_tiles
from horse.trainer.menu.view import MENU_ENTRIES, draw_menu
from horse.trainer.shell import classic_styles, words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import CLASSIC, Action, Box, Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.navigation import ClassicScreen, Navigator
from horse.trainer.widgets.classic_page import has_room_beside, page_beside_last_path, roomy_page
from horse.trainer.widgets.knight_figure import draw_figure

_DESTINATIONS = {
    "C": Destination.LATEST_GAME,
    "D": Destination.TODAY,
    "S": Destination.SCHOOL,
    "P": Destination.PUZZLES,
    "O": Destination.OPTIONS,
}
# A letter also works in lower case, and on its key of a Russian layout.
_SPELLINGS = {"C": "CcсС", "D": "DdвВ", "S": "SsыЫ", "P": "PpзЗ", "O": "OoщЩ"}
_EMBLEM = Box(65, 10, 14, 7)


class Menu(ClassicScreen):
    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._standing = Standing(self.session)
        self._pointed_at: str | None = None
        """Until the player moves the highlight, it stays on whatever is most useful."""

    def settle(self) -> None:
        self._standing = Standing(self.session)

    def draw(self, canvas: Canvas) -> None:
        page = page_beside_last_path(canvas, self.session, roomy_page(canvas))
        room = draw_menu(page, self._chosen, self._press)
        draw_tiles(page, room, self._standing, self._chosen, self._press)
        if page.height == CLASSIC.height and not has_room_beside(canvas, CLASSIC):
            draw_figure(page, _EMBLEM, classic_styles.VALUE)

    def bindings(self) -> list[Binding]:
        task = self.session.task
        board, goal = task.title or describe(task.board), task.goal
        if goal.closed:
            board = board + ", " + words.GOALS[goal.closed, goal.symmetric]
        letters: dict[str, Action] = {
            it: partial(self._press, key) for key, ways in _SPELLINGS.items() for it in ways
        }
        up, down = partial(self._go_down, -1), partial(self._go_down, 1)
        return [
            on_bar(self.go.key("F7"), words.BOARD.format(board=board)),
            on_bar(self.go.key("F9"), words.OTHER_LANGUAGE, self.session.can_show_russian),
            on_bar({"O": letters["O"]}, words.OPTIONS),
            on_bar(self.go.key("F8"), words.OPEN_FILE),
            Binding(letters | {str(n % 10): partial(self._press, f"F{n}") for n in range(1, 11)}),
            Binding({"Up": up, "WheelUp": up, "Down": down, "WheelDown": down}),
            Binding({"Left": partial(self._go_right, -1), "Right": partial(self._go_right, 1)}),
            Binding({"Enter": partial(self._press, self._chosen)}),
        ]

    @property
    def _chosen(self) -> str:
        return self._pointed_at or self._standing.most_useful_key

    def _go_down(self, step: int) -> None:
        """Go through the entries and round to the tiles, which count as one row."""
        tile = self._chosen if self._chosen in TILE_TITLES else self._standing.most_useful_key
        rows = [*MENU_ENTRIES, tile]
        self._pointed_at = rows[(rows.index(self._chosen) + step) % len(rows)]

    def _go_right(self, step: int) -> None:
        """Go round the tiles. From an entry, go to the most useful of them."""
        tiles, chosen = list(TILE_TITLES), self._chosen
        self._pointed_at = (
            tiles[(tiles.index(chosen) + step) % len(tiles)] if chosen in tiles else None
        )

    def _press(self, key: str) -> None:
        self._pointed_at = None
        game = self._standing.game
        if key == "C" and (not game or game.task == self.session.task):
            self.go.press("F2")
        elif key in _DESTINATIONS:
            self.go.push(_DESTINATIONS[key])
        else:
            self.go.press(key)
