"""F2's hints, what the coach says there, and its count of the help taken."""

import re

import pytest

import horse
from horse.library.model.task import Task
from horse.library.solving.exact import SlicedSolver
from horse.trainer.shell.events import Tick
from support import reference
from support.fake_terminal import fake
from support.reference import points, squares_of

OPENING = "a2 c1 e2 g1 h3 f2 h1 g3 h5 g7 f5 e3 c2 b4 d5 c7"
TOUR = [str(square) for square in horse.solve(horse.Board(), after=OPENING)]
HINTS_OFF, ROUND_THE_LADDER = "??", "??????"


def playing(trainer, moves, keys=""):
    trainer.press("F2", *keys)
    trainer.enter(moves if isinstance(moves, str) else " ".join(moves))
    return trainer


def see_hints(trainer, rung):
    trainer.press("Ctrl-O")
    trainer.see(f"[{rung}]")
    trainer.press("Ctrl-O")
    trainer.see_no(f"[{rung}]")


def test_each_rung_of_the_hints_shows_more(start):
    trainer = playing(start(), "a1", HINTS_OFF)
    for rung, shown, warns in (
        ("none", ".", False),
        ("legal moves", "*", False),
        ("warnings", "*", True),
        ("counts", "(5)", True),
        ("best move", "CLICK HERE!", True),
    ):
        see_hints(trainer, rung)
        trainer.see_squares(b3=shown, c2=shown)  # they tie
        assert ("still possible" in trainer.panel) == warns
        assert ("Best moves: b3 and c2 (5)" in trainer.panel) == (rung == "best move")
        trainer.press("?")
    see_hints(trainer, "every move")
    trainer.choose("Hints")
    trainer.see("[none]")


def test_a_click_on_the_drawn_views_hints_climbs_the_ladder():
    trainer = playing(fake(), "a1", "*")
    for rung in ("every move", "none", "legal moves", "warnings", "counts", "best move"):
        trainer.click_on("Hints")
        trainer.see_in_panel(f"Hints {rung} Time")


def test_the_warnings_can_be_switched_alone():
    trainer = playing(fake(), f"{OPENING} e6", "*%")
    trainer.see_in_panel("Hints best move, silent")
    assert "lost" not in trainer.text
    trainer.press("%")
    trainer.see_in_panel("Hints best move Time")
    trainer.see_in_panel("Move 17 (e6) lost the tour.")


@pytest.mark.parametrize(
    ("hints", "warnings", "rung", "next_rung"),
    [
        (0, True, "warnings", "legal moves"),
        (2, False, "counts, silent", "counts"),
        (3, False, "best move, silent", "best move"),
        (4, False, "every move, silent", "every move"),
    ],
)
def test_a_stored_choice_between_two_rungs_opens_unchanged(hints, warnings, rung, next_rung):
    earlier = fake()
    earlier.app.session.memory.keep("hints", hints)
    earlier.app.session.memory.keep("warnings", warnings)
    trainer = playing(fake(), "a1", "*")
    trainer.see_in_panel(f"Hints {rung} Time")
    assert trainer.play.coaching.rung == (hints, warnings)
    trainer.press("?")
    trainer.see_in_panel(f"Hints {next_rung} Time")


def test_a_hint_lends_a_higher_rung_for_one_move():
    trainer = playing(fake(), OPENING, "*" + HINTS_OFF)
    roles = []
    for _ in range(3):
        roles.append((trainer.role_of("a8"), trainer.role_of("e6")))
        trainer.press("/")
        trainer.settle()
    assert roles == [("FREE", "FREE"), ("BEST", "GO"), ("BEST", "WRONG")]
    trainer.see("on the screen already")
    trainer.enter("a8")
    assert (trainer.role_of("b6"), trainer.play.game.tally.hints) == ("FREE", 2)
    trainer.see_in_panel("Hints none")


@pytest.mark.parametrize(
    ("keys", "blunders", "is_unaided"),
    [
        ("??", True, True),
        ("???", True, True),
        ("????", False, True),
        ("????", True, False),
        ("??%", True, False),
        ("?????", False, False),
        ("?????%", False, False),
        ("%", False, False),
        ("?%", False, False),
        ("??#", False, False),
    ],
)
def test_help_at_a_single_move_costs_the_record(keys, blunders, is_unaided):
    trainer = playing(fake(), TOUR[:16], HINTS_OFF)
    trainer.press(*"????", *keys)  # from the usual rung
    trainer.settle()
    if blunders:
        trainer.enter("e6")
        trainer.settle()
        trainer.press("Backspace")
    trainer.enter(TOUR[16])
    trainer.press(*"#" * keys.count("#"))
    while trainer.play.coaching.rung != (0, False):
        trainer.press("?")
    trainer.enter(" ".join(TOUR[17:]))
    trainer.see("Tour complete!")
    assert ("All your own work" in trainer.panel) == is_unaided
    assert bool(trainer.app.session.memory.best_times(trainer.app.session.task)) == is_unaided


def test_full_hints_count_the_tours_that_each_move_leaves(start):
    trainer = playing(start(), TOUR[:44], "?")
    path, squares = points(TOUR[:44]), squares_of(8, 8)
    moves = reference.around(path[-1], squares - set(path))
    counts = {to: len(list(reference.every_tour(squares, [*path, to]))) for to in moves}
    assert len(set(counts.values())) > 1
    for square, count in counts.items():
        name, ending = reference.name(square), f"={count}" if count else "loses"
        trainer.wait(lambda n=name, e=ending: trainer.square_text(n).endswith(e), ending)


def test_with_warnings_off_the_coach_speaks_only_when_asked(start):
    trainer = playing(start(), f"{OPENING} e6", HINTS_OFF)
    trainer.see("Move 17 of 64")
    assert "lost" not in trainer.text
    trainer.click_on("/ Hint")
    trainer.see_in_panel("Move 17 (e6) lost the tour.")
    trainer.press("Backspace")
    trainer.see("Move 16 of 64")
    assert "CLICK" not in trainer.text
    trainer.press("/")
    trainer.see_squares(a8="CLICK HERE!")
    trainer.press("/", "/")
    trainer.see("on the screen already")
    trainer.enter(" ".join(TOUR[16:]))
    trainer.see_in_panel("Hints helped you 3 times.")


@pytest.mark.parametrize(
    ("keys", "seconds", "is_help"),
    [
        (ROUND_THE_LADDER, 2, True),
        (ROUND_THE_LADDER, 0.2, False),
        ("/", 0, True),
        ("!", 2, False),
        (["Home"], 2, False),
    ],
)
def test_a_peek_is_counted_but_a_passing_glance_is_not(monkeypatch, keys, seconds, is_help):
    now = [0.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    trainer = playing(fake(), TOUR[:16], HINTS_OFF)
    for key in keys:
        trainer.press(key)
        now[0] += seconds
    assert ("CLICK" in trainer.text) == (keys == "/")
    trainer.enter(" ".join(TOUR[16:]))
    assert ("Tour complete!" in trainer.text, "your own work" in trainer.panel) == (
        True,
        not is_help,
    )


def test_moves_from_a_file_are_not_the_players_own():
    horse.Tour(horse.Board(), TOUR[:60]).save("most")
    trainer = playing(fake("--open", "most"), TOUR[60:], HINTS_OFF)
    trainer.see_in_panel("59 moves came from a file.")


def test_going_back_is_told_and_can_be_reversed(start):
    trainer = playing(start(), [*TOUR[:41], "e2"])
    trainer.see("e2 was move 3. Press Enter to go back to it.", "Move 41 of 64")
    trainer.press("Enter")
    trainer.see("Went back 38 moves", "Move 3 of 64")
    trainer.press("Backspace")
    trainer.choose("Forward to move 41")
    trainer.see("Move 41 of 64")


def test_a_russian_letter_is_read_by_its_key_or_its_look(start):
    trainer = playing(start(), "е2 с1 а2")
    trainer.see("Move 3 of 64")
    trainer.enter("с3 у4 а6")
    trainer.see_squares(e2="1", a2="3 c-1", e4="5 c-3")
    trainer.wait(lambda: "e-4" in trainer.square_text("f6"), "the horse on f6")


def test_a_square_in_reach_is_not_called_cut_off(start):
    trainer = playing(start(), "g3 e4 f2")
    trainer.see_in_panel("h1 is a trap, and must be entered now or never.")


def test_a_closed_games_reason_names_its_start():
    trainer = playing(fake("--board", "grand"), "a2 b4 c2 e3", "%")
    trainer.see_in_panel("a1 must be last, but is no move from a2.")


def test_forced_moves_are_listed_and_named_on_the_board():
    games = (list(horse.solve(horse.Board(), seed=seed)) for seed in range(50))
    paths = (
        [*it[:n], to] for it in games for n in range(9, 30) for to in horse.Board().moves(it[n - 1])
    )
    for path in (it for it in paths if it[-1] not in it[:-1]):
        reason = SlicedSolver(Task.given(horse.Board(), after=path)).advance(9)
        if getattr(reason, "kind", "") == "forced_moves":
            break
    trainer = playing(fake(), map(str, path))
    trainer.press("!")
    starved, *chain = map(str, reason.squares)
    for one, other in zip(chain[::2], chain[1::2], strict=True):
        while not re.search(rf"of \d+ {one} (has no|is a way)", trainer.panel):
            assert "Next page" in trainer.text
            trainer.press("Right")
        assert other in trainer.panel
        assert all(it in trainer.square_text(it) for it in {one, other} - set(map(str, path)))
    trainer.press("Right")
    trainer.see_in_panel(f"Now {starved} has fewer than two ways")


def test_a_slow_verdict_shows_a_sign_of_thinking(monkeypatch):
    trainer, spinner = playing(fake(), "a1"), set()
    with monkeypatch.context() as patch:
        patch.setattr(SlicedSolver, "advance", lambda *_: None)
        trainer.enter("b3")
        for _ in range(9):
            trainer.send(Tick(0.1))
            spinner.update(re.findall(r"Thinking\.\.\. (.)", trainer.text))
    assert len(spinner) == 4
    trainer.see_no("Thinking")


@pytest.mark.parametrize("restarts", [False, True])
def test_auto_keeps_the_moves_that_it_takes_back(restarts):
    moves = f"{OPENING} e6 d4 b3 c5"
    trainer = playing(fake(), moves)
    trainer.press("Tab", "End")
    trainer.see("Tour complete")
    if restarts:
        trainer = fake()
        trainer.press("F2")
    trainer.press("PgUp", "End")
    assert " ".join(map(str, trainer.play.game.path)) == moves
