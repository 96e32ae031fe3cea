"""What is drawn over any screen: a notice, the sign of thinking, and the sign "Not saved"."""

from __future__ import annotations

from horse.library.language import Text
from horse.trainer.shell import styles, words
from horse.trainer.shell.canvas import Action, Box, Canvas

# A shorter wait would only flicker.
_UNNOTICED_SECONDS = 0.1
_SPINNER, _SPINS_PER_SECOND = "|/-\\", 8
_MOST_NOTICE_ROWS = 3

_NOT_SAVED = Text(" Not saved ", " Не сохранено ")


def notice_text(canvas: Canvas, notice: Text | None, thinking_seconds: float) -> str:
    """Return the notice; or else a spinner, if the user has been kept waiting; or else nothing."""
    if notice:
        return canvas.words(words.as_sentence(notice))
    if thinking_seconds <= _UNNOTICED_SECONDS:
        return ""
    spin = int(thinking_seconds * _SPINS_PER_SECOND) % len(_SPINNER)
    return f"{canvas.words(words.THINKING)} {_SPINNER[spin]}"


def draw_notice(canvas: Canvas, row: int, text: str) -> None:
    """Draw the notice on that row. A long one grows upwards, over whatever is there."""
    lines = canvas.wrap(text, canvas.width - 2)[:_MOST_NOTICE_ROWS]
    for at, line in enumerate(lines, row + 1 - len(lines)):
        if at < row:
            canvas.erase(canvas.whole_row(at))
        canvas.centred(canvas.whole_row(at), f" {line} ", styles.NOTICE)


def draw_not_saved(canvas: Canvas, explain: Action) -> None:
    width = len(canvas.words(_NOT_SAVED))
    badge = Box(canvas.width + 1 - width, 3, width)
    canvas.erase(badge)
    canvas.text(badge.column, badge.row, _NOT_SAVED, styles.ALARM)
    canvas.on_click(badge, explain)
