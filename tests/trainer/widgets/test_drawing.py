"""The large board with pictures, dots and numbers, in any number of colours; and large windows."""

import re
import sys
from itertools import product

import pytest

from horse.trainer.shell import classic_styles, styles
from horse.trainer.shell.colours import Style
from horse.trainer.shell.events import PicturesWork
from horse.trainer.shell.styles import Role
from support.fake_terminal import fake


def dots(trainer):
    """Where the Braille dots are, by the order that Unicode gives them."""
    places = [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3)]
    return {
        (2 * x + across, 4 * y + down)
        for y, line in enumerate(trainer.lines)
        for x, character in enumerate(line)
        for bit, (across, down) in enumerate(places)
        if "⠀" < character <= "⣿" and (ord(character) - 0x2800) >> bit & 1
    }


def drawn(moves, *options, size=(80, 25), pictures=False):
    trainer = fake(*options, size=size)
    if pictures:
        trainer.send(PicturesWork())
    trainer.press("F2", "*")
    trainer.enter(moves)
    trainer.settle()
    return trainer


def test_on_large_squares_a_move_is_a_line_of_dots_between_their_middles():
    trainer = drawn("a8 c7 e6 f8", size=(160, 50))
    trainer.press("?", "?")
    (x0, y0), (x1, y1) = (
        (2 * x + width - 1, 4 * y + 2 * height - 1)
        for x, y, width, height in map(trainer.square_box, ["c7", "e6"])
    )
    wanted = {(x, y0 + round((x - x0) * (y1 - y0) / (x1 - x0))) for x in range(x0, x1 + 1)}
    assert wanted <= dots(trainer)
    assert max(y for _, y in dots(trainer)) <= y1 + 1


def test_on_small_squares_a_finished_tour_is_plain_numbers(start):
    trainer = start()
    trainer.press("F2", "Tab", "Enter", "End")
    trainer.see("Tour complete!")
    names = [f"{file}{rank}" for file in "abcdefgh" for rank in range(1, 9)]
    for view in ("classic", "drawn"):
        numbers = {trainer.square_text(name).strip("♞@ ") for name in names}
        assert (numbers, trainer.braille) == ({str(n) for n in range(1, 65)}, 0), view
        trainer.press("*")
        trainer.see("I am the horse" if view == "classic" else "Mode:")


@pytest.mark.parametrize("view", [[], ["*"]], ids=["classic", "drawn"])
def test_the_horse_fills_a_large_square(view):
    trainer = fake(size=(160, 50))
    trainer.press("F2", *view)
    trainer.enter("d4")
    x, y, width, height = trainer.square_box("d4")
    rows = [line[x : x + width].strip(" []") for line in trainer.lines[y : y + height]]
    assert all(rows)
    assert max(map(len, rows)) >= width - 2
    assert set("".join(rows)) <= set(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")


def test_a_picture_lies_exactly_over_the_squares_and_spares_their_text():
    trainer = drawn("a1 b3 c5", size=(80, 24), pictures=True)
    box, picture, _ = trainer.app.frame().overlay
    x, y, width, height = trainer.square_box("a8")
    assert box == (x + 1, y + 1, 8 * width, 8 * height)
    assert [f"{it.start}-{it.end}" for it in picture.lines] == ["a1-b3", "b3-c5"]
    assert (str(picture.horse), trainer.braille) == ("c5", 0)

    def cells(box):
        return set(product(range(box.column, box.right + 1), range(box.row, box.bottom + 1)))

    for keys in ([], ["Ctrl-O"]):
        trainer.press(*keys)
        spared = set().union(*map(cells, trainer.app.frame().overlay.gaps))
        written = {(x, y) for x, y in cells(box) if trainer.lines[y - 1][x - 1] != " "}
        assert written
        assert written <= spared


def test_the_classic_view_has_a_picture_only_of_a_finished_tour():
    trainer = drawn("a1 b3", pictures=True)
    trainer.press("*")
    assert trainer.app.frame().overlay is None
    trainer.press("Tab", "Enter", "End")
    trainer.settle()
    assert len(trainer.app.frame().overlay.picture.lines) >= 63


def test_the_options_choose_between_pictures_dots_and_numbers():
    trainer, seen = drawn("a1 b3 c5", size=(160, 50), pictures=True), []
    for _ in range(3):
        has_picture = trainer.app.frame().overlay is not None
        seen.append((has_picture, trainer.braille > 0, trainer.square_text("b3") == "2"))
        trainer.press("Esc", "o")
        trainer.click_on("Paths")
        trainer.press("F2")
    assert seen == [(True, False, False), (False, True, False), (False, False, True)]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(
    ("term", "has_lines"), [("linux", False), ("vt100", False), ("xterm", True)]
)
def test_an_old_console_gets_numbers(closing, term, has_lines):
    from support.pseudo_terminal import PseudoTerminal

    trainer = closing(PseudoTerminal("--no-splash", "--size", "6", env={"TERM": term}))
    trainer.see("Take your pick")
    trainer.press("F2", "*")
    trainer.enter("a1 b3 c5")
    trainer.see("Move 3 of 36")
    trainer.wait(lambda: (trainer.braille > 0) == has_lines, "the right kind of path")


def test_in_the_drawn_view_each_kind_of_square_has_its_own_colour():
    trainer = drawn("d4 f5 e3 c2", "--board", "grand")
    trainer.press("?", "?", "?", "?")
    trainer.settle()
    roles = {it: trainer.role_of(it) for it in ("h8", "f5", "c2", "d4", "a1", "b4")}
    assert list(roles.values()) == ["FREE", "VISITED", "FROM", "ABOUT", "BEST", "WRONG"]


def as_shown(style, colours):
    """The ink and paper on a terminal with that many colours."""
    ink, paper = style.ink, style.paper
    if colours == 256:
        return ink.rgb, paper.rgb
    stand_in = paper.of_16 % 8 if paper.paper_of_8 is None else paper.paper_of_8
    return ink.of_16, paper.of_16 if colours == 16 else stand_in


@pytest.mark.parametrize("colours", [256, 16, 8])
def test_squares_that_differ_look_different_with_any_number_of_colours(colours):
    meanings = [Role.FREE, Role.VISITED, Role.HOLE, Role.GO, Role.FROM, Role.WRONG, Role.ABOUT]
    papers = [{as_shown(it, colours)[1] for it in styles.SQUARES[role]} for role in meanings]
    assert sum(map(len, papers)) == len(set().union(*papers))
    assert len(papers[0]) == 2, "the free squares are chequered"
    for one, other in ((Role.GO, Role.BEST), (Role.GIVEN, Role.PLACED)):
        assert as_shown(styles.SQUARES[one][0], colours) != as_shown(
            styles.SQUARES[other][0], colours
        )


@pytest.mark.parametrize("colours", [256, 16, 8])
@pytest.mark.parametrize("module", [styles, classic_styles])
def test_no_text_is_in_the_colour_of_its_background(module, colours):
    named = [it for it in vars(module).values() if isinstance(it, Style)]
    for style in [*named, *(it for pair in module.SQUARES.values() for it in pair)]:
        ink, paper = as_shown(style, colours)
        assert ink != paper, style


def test_a1_is_dark_and_shows_it_without_colours():
    dark, light = (it.paper.rgb for it in styles.SQUARES[Role.FREE])
    assert dark < light
    trainer = fake()
    trainer.app.session.has_colours = False
    trainer.press("F2", "*", "Right", "Right", "Right")
    trainer.see_squares(a1=".", b1="", b2=".")


@pytest.mark.parametrize("board", ["12", "16"])
def test_numbers_do_not_run_together(board):
    trainer = fake("--size", board, size=(80, 24))
    trainer.press("F2", "Tab", "Enter", "End")
    trainer.see("Tour complete!")
    trainer.press("Backspace")
    assert not re.search(r"\d{4}", trainer.text)
    assert len(re.findall(r"\d+", trainer.text)) > int(board) ** 2


@pytest.mark.parametrize(
    "keys",
    ["", "F1", "F2", "F3 Home PgDn", "F3 * Home PgDn", "F5", "F6", "F7", "o", "p", "p Enter"],
)
def test_a_large_window_is_used(keys):
    trainer = fake(size=(160, 50))
    trainer.press("F2", "Tab", "Enter", "End")
    trainer.see("Tour complete!")
    trainer.press("Esc", *keys.split())
    used = [
        (x, y)
        for y, line in enumerate(trainer.lines[:-1])
        for x, it in enumerate(line)
        if it != " "
    ]
    width, height = (max(side) - min(side) for side in zip(*used, strict=True))
    assert (width > 100, height > 28) == (True, True)
