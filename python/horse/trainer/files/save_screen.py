"""F6: the keys for naming a file and writing the last path to it."""

from __future__ import annotations

from horse.trainer.files.save_view import draw_saving
from horse.trainer.files.saving import Saving
from horse.trainer.shell import words
from horse.trainer.shell.bindings import Binding, on_bar
from horse.trainer.shell.canvas import Canvas
from horse.trainer.shell.destinations import Destination
from horse.trainer.shell.events import Key
from horse.trainer.shell.navigation import ClassicScreen, Navigator
from horse.trainer.widgets.classic_page import page_beside_last_path


class WriteFile(ClassicScreen):
    """F6 asks for a name, and before replacing a file asks again."""

    topic = "F6"
    rows_under_notice = 2

    def __init__(self, go: Navigator) -> None:
        super().__init__(go)
        self._path = self.session.last_path
        self._saving = Saving(self._path, self.session.file_name) if self._path else None

    def draw(self, canvas: Canvas) -> None:
        draw_saving(page_beside_last_path(canvas, self.session), self._path, self._saving)

    def bindings(self) -> list[Binding]:
        saving = self._saving
        if not saving:
            return [on_bar(self.go.key("F2"), words.PLAY), self.escape()]
        if saving.saved_to:
            return [on_bar({"Enter": self.go.back}, words.DONE), self.escape()]
        if saving.asks_to_replace:
            # Y and the Russian Н ("no") share a key, so it replaces only where the bar says Y.
            yes, no = ("дДlL", "нНyYnN") if self.session.language == "ru" else ("yY", "nNнН")
            return [
                on_bar({yes[0]: saving.write}, words.REPLACE),
                on_bar({no[0]: saving.keep_old_file}, words.KEEP),
                Binding(dict.fromkeys(yes, saving.write)),
                Binding(dict.fromkeys([*no, "Esc"], saving.keep_old_file)),
            ]
        return [
            on_bar({"Enter": saving.submit}, words.SAVE),
            on_bar({"Tab": saving.next_extension}, words.FORMAT),
            self.escape(),
        ]

    def type(self, key: Key) -> bool:
        saving = self._saving
        if not saving or saving.saved_to or saving.asks_to_replace:
            return False
        return saving.name.type(key)

    @property
    def busy(self) -> bool:
        return self._saving is not None and self._saving.gathered < 1

    def tick(self, seconds: float) -> None:
        if self._saving:
            self._saving.gather(seconds)

    def reopen(self) -> None:
        self.go.replace(Destination.SAVE)
