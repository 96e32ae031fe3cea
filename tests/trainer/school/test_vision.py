"""Knight vision: the best that each round claims is checked by a plain search, and then played."""

import itertools
import os

import pytest

from horse.trainer.school.drill import new_round
from horse.trainer.school.levels import Setting
from horse.trainer.school.vision.drills import VISION_DRILLS
from support.by_hand import CHESSBOARD
from support.pupil import Pupil
from support.reference import around, name, point, points

ROUTE, QUEEN = VISION_DRILLS
SEEDS = int(os.environ.get("DRILL_SEEDS", "40"))
levels = pytest.mark.parametrize("level", range(6))
languages = pytest.mark.parametrize("language", ["en", "ru"])


def safe_squares(pieces):
    standing = {point(word[1:]): word[0] for word in pieces.split()}

    def attacks(place, square):
        across, up = square[0] - place[0], square[1] - place[1]
        steps = max(abs(across), abs(up))
        kinds = "QR" if 0 in (across, up) else "QB" if abs(across) == abs(up) else ""
        between = [
            (place[0] + across * n // steps, place[1] + up * n // steps) for n in range(1, steps)
        ]
        return standing[place] in kinds and not standing.keys() & between

    return {
        it for it in CHESSBOARD - standing.keys() if not any(attacks(at, it) for at in standing)
    }


def shortest(start, end, safe):
    ways, seen = [[start]], {start}
    for way in ways:
        if way[-1] == end:
            return way
        onward = around(way[-1], safe - seen)
        seen.update(onward)
        ways += [[*way, it] for it in onward]
    raise AssertionError("there is no way")


def stops_of(drill, level, setting):
    safe = safe_squares(setting.pieces)
    if drill is ROUTE:
        return safe, points([setting.opening, setting.end])
    in_order = [(file, rank) for rank in range(7, -1, -1) for file in range(7, -1, -1)]
    return safe, [it for it in in_order if it in safe and (level > 0 or it[1] >= 6)]


def at(drill, level, language="en"):
    """The pupil, the safe squares, and the moves of a best way."""
    pupil = Pupil(language)
    pupil.open_drill(drill.name)
    pupil.press(*["PgDn"] * level)
    pupil.app.session.settings.lines = False  # so that a square holds nothing but its text
    safe, stops = stops_of(drill, level, Setting(*pupil.course._round[1:]))
    legs = (shortest(*ends, safe)[1:] for ends in itertools.pairwise(stops))
    return pupil, safe, list(map(name, itertools.chain(*legs)))


@levels
@pytest.mark.parametrize("drill", VISION_DRILLS, ids=lambda it: it.name)
def test_the_best_way_is_the_references(drill, level):
    settings = {Setting(*new_round(drill, level, seed)[1:]) for seed in range(SEEDS)}
    for setting in settings:
        safe, stops = stops_of(drill, level, setting)
        ways = list(map(points, drill.levels[level].set_up(drill.problem, setting).demand.ways))
        assert [(way[0], way[-1]) for way in ways] == list(itertools.pairwise(stops))
        for way in ways:
            assert all(to in around(square, safe) for square, to in itertools.pairwise(way))
            assert len(way) == len(shortest(way[0], way[-1], safe))
        if drill is ROUTE:
            assert len(ways[0]) - 1 in drill.levels[level].moves
            assert (len(ways[0]) > len(shortest(*stops, set(CHESSBOARD)))) == (level >= 3)
    assert len(settings) > 15 or (drill is QUEEN and level < 3)


def test_the_classic_exercise_has_36_squares_and_158_moves():
    pupil, _, best = at(QUEEN, 2)
    pupil.see("0 of 35")
    pupil.see_squares(d5="Q", f8="*", g8="")
    pupil.enter(" ".join(best))
    assert pupil.reads("158 moves in 0:0")
    assert pupil.reads("no way is shorter. Level passed!")


@languages
@levels
@pytest.mark.parametrize("drill", VISION_DRILLS, ids=lambda it: it.name)
def test_a_longer_way_is_shown_the_best_and_all_the_words_fit(drill, level, language):
    pupil, safe, best = at(drill, level, language)
    start = pupil.path[0]
    attacked = set(around(start, CHESSBOARD)) - safe
    for square in sorted(attacked)[:1]:
        pupil.enter(name(square))
        assert pupil.exercise.was_wrong
        assert "..." not in pupil.said
    pupil.enter(f"{best[0]} {name(start)} " + " ".join(best[:-1]))
    assert "..." not in pupil.said
    pupil.enter(best[-1])
    assert "..." not in pupil.said
    longer = {"en": f"the best is {len(best)}.", "ru": f"а можно за {len(best)}."}
    assert pupil.reads(longer)
    shown = [it for it in CHESSBOARD if pupil.square_text(name(it)) == "1"]
    assert [pupil.role_of(name(it)) for it in shown] == ["GO"]
    is_lost = drill is ROUTE or bool(attacked)
    assert pupil.reads({"en": "Round lost", "ru": "Не засчитано"}) == is_lost


@pytest.mark.parametrize(("wasted", "verdict"), [(20, "Round won"), (22, "Round lost")])
def test_the_last_level_allows_twenty_wasted_moves_and_no_more(wasted, verdict):
    pupil, _, best = at(QUEEN, 5)
    start = name(pupil.path[0])
    pupil.enter(" ".join([best[0], start] * (wasted // 2) + best))
    assert pupil.reads(verdict)


def test_attacks_are_marked_and_named_and_a_way_is_undone_resumed_and_hinted():
    pupil, _, best = at(QUEEN, 0)
    pupil.see_squares(g8="x", f7="x", g6="")
    pupil.enter("g6 e5")
    assert pupil.reads("The queen on d5 attacks e5.")
    pupil.enter("h4 g6 f8")
    assert pupil.reads("f8 took 4 moves, where 2 would do.")
    pupil.press("Backspace", "Backspace")
    pupil.close()
    pupil = Pupil()
    pupil.open_drill("queen")
    assert pupil.reads("Next: f8. Moves: 2.")
    pupil.press("Delete")
    for _ in pupil.turns():
        pupil.follow_a_hint(by_mouse=True)
    assert pupil.reads(f"{len(best)} moves in")


@pytest.mark.parametrize("damage", [("Qd5", "Xd5"), ("Qd5", "Qz9"), ("Qd5", "Qc3"), ("g6", "z6")])
def test_a_damaged_round_gives_way_to_a_new_one(damage):
    pupil, _, best = at(QUEEN, 1)
    pupil.enter("g6")
    pupil.app.session.memory.store.write(
        "UPDATE settings SET value = replace(value, ?, ?)", *damage
    )
    pupil = Pupil()
    pupil.open_drill("queen")
    pupil.press("/")
    pupil.enter(" ".join(best[:2]))
    assert pupil.reads("Moves: 2.")
