"""F3: one search, step by step."""

import itertools
from pathlib import Path

import pytest

import horse
from horse.library.model.task import Task
from horse.trainer.search import playback
from horse.trainer.search.examples import EXAMPLES
from horse.trainer.search.playback import Playback
from horse.trainer.shell.events import Tick
from support import reference
from support.fake_terminal import fake
from support.reference import squares_of


def save(trainer, name):
    trainer.press("F6")
    trainer.enter(name)
    trainer.see("Saved to")
    return Path(name).read_text(encoding="utf-8")


def test_the_traced_search_steps_both_ways(start):
    trainer = start("--speed", "1")
    trainer.press("F3")
    trainer.enter("a2")
    trainer.press("End")
    trainer.see("Open tour found: 72 moves tried, 3 dead ends.")
    trainer.press(*["Left"] * 65)
    trainer.see("Stepping back from h2", "lift:", " 0")
    trainer.press("Left")
    trainer.see("Dead end on h2!")
    trainer.press("End", "F5")
    trainer.see("An open tour of 64 squares", "a-2  h-5  b-5  a-6  b-7  g-2  f-3  f-5")
    trainer.press("Enter")
    trainer.see("Replay", "Move 1 of 64")
    trainer.press("End")
    trainer.see("Move 64 of 64")


def test_a_start_with_no_tour_is_explained_before_the_search(start):
    trainer = start("--size", "7")
    trainer.press("F3")
    trainer.enter("a2")
    trainer.see("No tour from a2.", "25 squares", "Space Watch")
    trainer.press(" ")
    trainer.see("P R O C E S S")
    trainer.press("Esc", "F4", "End")
    trainer.see_in_panel("x No tour 24")


def test_end_asks_the_exact_solver_when_the_search_would_take_ages(start):
    trainer = start("--size", "12")
    trainer.press("F3", "Tab", "Tab", "Tab")
    trainer.enter("f6")
    trainer.see("plain search")
    trainer.press("End")
    trainer.see("would take ages", "100%")
    reference.assert_tour(reference.read_track(save(trainer, "t")), squares_of(12, 12), [(5, 5)])


@pytest.mark.parametrize(("speed", "seconds"), [("4", (50, 70)), ("9", (1.5, 2.5))])
def test_a_traced_tour_takes_as_long_as_promised(speed, seconds):
    trainer = fake("--speed", speed)
    trainer.press("F3", *"a1", "Enter")
    ticks = 0
    while trainer.app.busy and ticks * 0.025 < seconds[1]:
        trainer.app.handle(Tick(0.025))
        ticks += 1
    assert seconds[0] < ticks * 0.025 < seconds[1]


def test_a_thrashing_search_keeps_a_bounded_history():
    search = playback.Playback(Task(horse.Board()), horse.Square(3, 3), "plain")
    for _ in range(3 * playback.MOST_FRAMES):
        assert search.forward()
    assert sum(iter(search.backward, False)) == playback.MOST_FRAMES - 1


def tracing(start, methods_on=0):
    trainer = fake()
    trainer.press("F3", *["Tab"] * methods_on, *start, "Enter")
    return trainer


def rated_rows(trainer):
    return [" ".join(trainer.lines[row][:52].split()) for row in (11, 13)]


def test_the_preferred_square_is_the_best_so_far():
    trainer = tracing("a2")
    trainer.press("Right", "Right", "Right")
    assert rated_rows(trainer) == [
        "Candidate, with 7 onward moves: c 3",
        "Preferred, with 5 onward moves: b 4",
    ]


def test_plain_search_is_not_shown_counting_onward_moves():
    trainer = tracing("c2", methods_on=3)
    trainer.press("Right", "Right", "Right")
    assert rated_rows(trainer) == ["Candidate: b 4", "Preferred: e 3"]
    trainer.press(*["Right"] * 4)
    assert "first_free: taking the first free square" in trainer.text


def test_page_down_goes_from_dead_end_to_dead_end():
    trainer = tracing("a2")
    for dead_ends in (1, 2, 3):
        trainer.choose("Next dead end")
        assert "Dead end on" in trainer.text
        assert trainer.app.go.screen._animation.playback.frame.event.dead_ends == dead_ends
    trainer.press("PgDn")
    assert "72 moves tried, 3 dead ends" in trainer.text


@pytest.mark.parametrize("size", [(80, 24), (80, 25)])
@pytest.mark.parametrize(("language", "heading"), [("en", "PROCESS"), ("ru", "ПРОЦЕСС")])
def test_the_heading_process_has_its_row_to_itself(language, heading, size):
    trainer = fake("--lang", language, size=size)
    trainer.press("F3", *"a2", "Enter")
    for key in ("+", " ", "Right", "PgDn", "Insert", "End"):
        trainer.press(key)
        _, row = trainer.find(" ".join(heading))
        assert trainer.lines[row].split() == list(heading)


@pytest.mark.parametrize(("language", "offer"), [("en", "* Board & code"), ("ru", "* Доска и код")])
@pytest.mark.parametrize("keys", ["F3", "F3 Enter", "F3 Enter Right", "F3 Enter End", "F4"])
def test_the_bar_offers_the_drawn_view_before_the_search_and_all_through_it(keys, language, offer):
    trainer = fake("--lang", language)
    trainer.press(*keys.split())
    if keys.endswith("End"):
        trainer.settle()
    assert offer in trainer.lines[-1]
    trainer.click_on(offer)
    assert trainer.square_box("h8")
    assert offer not in trainer.text


def test_the_start_screen_invites_to_the_drawn_view():
    trainer = fake()
    trainer.press("F3")
    trainer.click_on("It is easier to follow on a board")
    trainer.see("tour(square):")


def test_f3_shows_where_the_horse_goes_back_to(start):
    trainer = start("--speed", "1")
    trainer.press("F3", "*")
    trainer.see("Home shows a2", "Enter Start   Home Example")  # the bar arrives last
    trainer.click_on("Home Example")
    trainer.press(" ", *["Right"] * 5)
    trainer.see("b4(5)  c3(7)  c1(3)", "c1 has the fewest onward moves.", ">    if tour(next)")
    trainer.see_in_column(40, "1 a2 c1 b4 c3")
    trainer.press("PgDn", "PgDn")
    trainer.see("Dead end on c4! The last fork is d2 (move 60).", ">  unmark square")
    trainer.see_in_column(40, "60 d2 c4 < back to here")


@pytest.mark.parametrize("method", ["classic", "warnsdorff", "plain"])
@pytest.mark.parametrize("start", ["a1", "b1", "c3"])
def test_the_stack_foretells_the_search(method, start):
    """After a dead end the horse's next move is the first untried way of the fork on show."""
    search, promised, kept = (
        Playback(Task(horse.Board(5, 4)), horse.Square.parse(start), method),
        None,
        0,
    )
    squares = reference.squares_of(5, 4)
    for _ in range(3000):
        frame = search.frame
        path = list(map(tuple, frame.path))
        for number, ways in enumerate(frame.untried, 1):
            free = squares - set(path[: number + 1])
            assert set(map(tuple, ways or ())) <= set(reference.around(path[number - 1], free))
        if frame.event.kind == "dead_end" and frame.fork:
            promised = (*frame.path[: frame.fork], frame.untried[frame.fork - 1][0])
        elif frame.event.kind == "move" and promised:
            assert frame.path == promised
            promised, kept = None, kept + 1
        assert search.depths[frame.steps - 1] == len(path)
        search.forward()
    assert kept >= search.frame.event.dead_ends - 1


def test_only_a_fork_is_called_one():
    trainer, said = fake(), []
    trainer.press("F3", *"b4", "Enter", " ")
    while "tour found" not in trainer.text:
        assert len(said) < 2000, "the search never ends"
        trainer.press("Right")
        frame = trainer.app.go.screen._animation.playback.frame
        said.append((frame.event.kind, "to the fork at" in trainer.text))
    backs = [
        (is_said, after)
        for (kind, is_said), (after, _) in itertools.pairwise(said)
        if kind == "back"
    ]
    assert set(backs) == {(True, "scan"), (False, "back")}


@pytest.mark.parametrize("method", EXAMPLES)
def test_each_example_is_short_and_goes_wrong(method):
    task, start, _ = EXAMPLES[method]
    last = list(horse.trace(task.board, start, method))[-1]
    assert (last.dead_ends > 0, last.moves < 200) == (True, True)


def test_plain_search_is_offered_a_small_board_and_the_game_keeps_its_own(start):
    trainer = start()
    trainer.press("F3", "Tab", "Tab", "Tab")
    trainer.see("easier to follow on 5x5")
    trainer.press("Home", "End")
    trainer.see("40 moves tried, 5 dead ends")
    trainer.press("F2")
    trainer.see("Move 0 of 64")


def test_a_start_off_the_board_is_refused_as_a_square_and_not_as_a_move():
    assert tracing("a9").lines[-3].strip() == "a9 is off the 8x8 board."
