"""The DOS program's CGA colours, which its seven screens keep."""

from __future__ import annotations

from horse.trainer.shell import colours, styles
from horse.trainer.shell.colours import BLACK, BLUE, LIGHT_GREY, RED, WHITE, YELLOW, Cga, Style
from horse.trainer.shell.styles import Role, SquareStyles, on_both_colours

TEXT = Style(colours.BRIGHT_GREEN, BLUE)
HEADING = Style(WHITE, BLUE, "bold")
VALUE = Style(YELLOW, BLUE, "bold")
REMARK = Style(LIGHT_GREY, BLUE)
FAINT = Style(colours.CYAN, BLUE)
SELECTED = Style(BLACK, colours.BRIGHT_GREEN, "reverse")
PREFERRED = Style(BLACK, YELLOW, "reverse")
HORSE = Style(BLACK, WHITE._replace(paper_of_8=Cga.GREEN), "reverse")

# F2's grey screen.
PANEL = Style(BLACK, LIGHT_GREY)
PANEL_HEADING = Style(BLUE, LIGHT_GREY, "bold")
PANEL_FAINT = Style(colours.DARK_GREY, LIGHT_GREY)
SWITCH = Style(WHITE, RED, "reverse")
FRAME = Style(WHITE, BLACK)
CURSOR = Style(WHITE, colours.GREEN._replace(paper_of_8=Cga.BLACK), "reverse")

ON_THE_PANEL = {
    styles.BODY: PANEL,
    styles.ACCENT: PANEL_HEADING,
    styles.WARNING: Style(RED, LIGHT_GREY, "bold"),
}
"""Both views say the same beside the board. These are the grey screen's styles for it."""

IN_THE_PANELS = {
    styles.TITLE: HEADING,
    styles.BODY: TEXT,
    styles.FAINT: REMARK,
    styles.ACCENT: SELECTED,
    styles.WARNING: styles.ALARM,
}
"""These do the same for what F3 and F4 say about a search."""

_LEGAL = on_both_colours(Style(WHITE, RED, "bold"))
_BRIGHT_VISITED = colours.BRIGHT_CYAN._replace(paper_of_8=Cga.LIGHT_GREY)

SQUARES: SquareStyles = {
    Role.FREE: (Style(BLACK, YELLOW), Style(LIGHT_GREY, BLUE)),
    Role.VISITED: (Style(BLACK, _BRIGHT_VISITED), Style(BLACK, colours.CYAN)),
    Role.HOLE: on_both_colours(FRAME),
    Role.GO: _LEGAL,
    Role.BEST: _LEGAL,
    Role.FROM: on_both_colours(HORSE),
    Role.WRONG: on_both_colours(Style(WHITE, colours.MAGENTA, "underline")),
    Role.ABOUT: on_both_colours(Style(WHITE, colours.DARK_GREY, "underline")),
}
