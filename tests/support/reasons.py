"""Checks what a reason claims against the position, the way a student would."""

from itertools import pairwise

from support.puzzles import completions
from support.reference import (
    around,
    changes_colour,
    colour,
    is_jump,
    keeps_colour,
    parts,
    points,
    turned,
)

OF_SYMMETRY = {"not_square", "lopsided", "turn_colours", "images_crowd", "images_loop"}
OF_OTHER_PIECES = {"colour_kept", "centre"}


def assert_true(reason, width, height, squares, opening, end, closed):
    named, numbers = points(reason.squares), list(reason.numbers)
    free, start, head = squares - set(opening), opening[:1], opening[-1:]
    ends = [*start, *([end] if end else [])]
    by_colour = [sum(colour(square) == shade for square in squares) for shade in (0, 1)]
    whole = len(squares) == width * height

    def ways(square):
        return around(square, free | set(head))

    def can_be_last(square):
        last_colour = (colour(start[0]) + len(squares) - 1) % 2
        right_colour = colour(square) == last_colour or not changes_colour()
        return right_colour and end in (None, square) and (not closed or is_jump(square, start[0]))

    if "colour" in reason.kind:
        assert keeps_colour() if reason.kind == "colour_kept" else changes_colour()
    if reason.kind in ("narrow", "four_wide_closed", "four_wide_inner"):
        assert reason.piece == "knight"
    if reason.kind.startswith("colour"):
        assert numbers == sorted(by_colour, reverse=True)
    match reason.kind:
        case "colour_kept":
            holds = numbers[1] > 0
        case "colour_gap":
            holds = numbers[0] - numbers[1] >= 2
        case "colour_closed":
            holds = closed and numbers[0] != numbers[1]
        case "colour_rare":
            holds = named[0] in ends and by_colour[colour(named[0])] < numbers[0]
        case "colour_ends":
            holds = named == ends and numbers[0] == numbers[1] and len(set(map(colour, ends))) == 1
        case "narrow":
            holds = numbers == [min(width, height)] and len(parts(squares)) > 1
        case "four_wide_closed":
            holds = closed and whole and 4 in (width, height)
        case "four_wide_inner":
            file, rank = named[0]
            inner = (width == 4 and file in (1, 2)) or (height == 4 and rank in (1, 2))
            holds = whole and inner and named[0] in ends
        case "end_visited":
            holds = named == [end] and end in (opening if free else opening[:-1])
        case "not_closed":
            ends = [*squares] * 2 if len(squares) == 1 else [*start, end or head[0]]
            holds = closed and named == ends and not is_jump(*named)
        case "stuck":
            holds = free and named == head and not around(head[0], free)
        case "no_way_home":
            holds = closed and free and named == start and not around(start[0], free)
        case "cut_off":
            holds = len(free) > 1 and named[0] in free and not around(named[0], free)
            holds &= numbers == [1] * bool(head and is_jump(head[0], named[0]))
        case "dead_ends":
            room = 1 if opening else 0 if closed and len(squares) > 2 else 2
            one_way = all(square in free and len(ways(square)) == 1 for square in named)
            holds = one_way and numbers == [room] and len(set(named)) > room
        case "last_by_colour":
            wrong = colour(named[0]) != (colour(start[0]) + len(squares) - 1) % 2
            holds = wrong and len(ways(named[0])) == 1 and numbers == [len(squares)]
        case "last_elsewhere":
            is_far = closed and named[1:] == start and not is_jump(*named)
            wrong = is_far if numbers == [1] else named[0] != named[1] == end
            holds = wrong and len(ways(named[0])) == 1
        case "parts":
            holds = numbers == [len(parts(free))] and numbers[0] > 1 and set(named) in parts(free)
        case "crowded":
            hub, *needy = named
            holds = numbers == [1 if [hub] == head else 2] and len(set(needy)) > numbers[0]
            for square in needy:
                holds &= len(ways(square)) == 2 and hub in ways(square)
                holds &= not can_be_last(square) if opening else closed
        case "bottleneck":
            spare = 0 if closed and not opening else 1
            holds = numbers == [len(parts(free - set(named)))] and numbers[0] > len(named) + spare
        case "bottleneck_ahead":
            holds = numbers == [len(parts(free - set(named)))] and numbers[0] > len(named)
            holds &= set(around(head[0], free)) <= set(named)
        case "forced_moves":
            holds = numbers == [len(named) // 2]
            holds &= _chain_holds(named, squares, opening, end, closed)
        case "exhausted":
            holds = True
    assert holds, reason


def assert_true_of_symmetry(reason, width, height, squares, opening, end, symmetry):
    named, order = points(reason.squares), {"half": 2, "quarter": 4}[symmetry]

    def image(square):
        return turned(square, width, height, symmetry)

    moves = set(map(frozenset, pairwise(opening)))
    for _ in range(order):
        moves |= {frozenset(map(image, move)) for move in moves}

    def joined_to(square):
        return {other for move in moves if square in move for other in move - {square}}

    match reason.kind:
        case "not_square":
            holds = symmetry == "quarter" and width != height
        case "lopsided":
            holds = named[0] == image(named[1]) in squares and named[1] not in squares
        case "centre":
            holds = named[0] == image(named[0]) in squares
            holds &= order == 4 or not any(is_jump(it, image(it)) for it in squares)
        case "turn_colours":
            (apart,) = reason.numbers
            holds = named[1] == image(named[0]) and apart * order == len(squares)
            holds &= changes_colour() and (colour(named[0]) + apart) % 2 != colour(named[1])
            holds &= order == 4 or not any(is_jump(it, image(it)) for it in squares)
        case "images_crowd":
            holds = set(named[1:]) == joined_to(named[0]) and len(named) > 3
        case "images_loop":
            loop = {opening[0]}
            for _ in squares:
                loop = loop.union(*map(joined_to, loop))
            holds = all(len(joined_to(it)) == 2 for it in loop)
            holds &= reason.numbers == (len(loop),) and loop != squares
        case _:
            return assert_true(reason, width, height, squares, opening, end, closed=True)
    assert holds, reason
    return None


def assert_clues_clash(reason, squares, clues, closed=False):
    """`clues` are pairs of a number and a square."""
    named = list(zip(reason.numbers, points(reason.squares), strict=False))
    assert set(named) <= set(clues)
    if reason.kind == "clues_clash":
        assert not any(completions(squares, dict(named), closed)), reason
        return
    (first, one), (second, other) = named
    match reason.kind:
        case "clues_overlap":
            holds = (first == second) != (one == other)
        case "clue_colours":
            holds = changes_colour() and (colour(one) + first) % 2 != (colour(other) + second) % 2
        case "clues_too_far":
            reached, moves = {one}, 0
            while other not in reached:
                reached, moves = reached.union(*(around(it, squares) for it in reached)), moves + 1
            holds = reason.numbers[2] == moves > abs(second - first)
    assert holds, reason


def _chain_holds(named, squares, opening, end, closed):
    """Each move is forced by those before it, and the last leaves the first square short.

    An open tour's ends are joined to "before" and "after" it, and those two to each other.
    """
    ways = {square: set(around(square, squares)) for square in squares}
    given, first = list(pairwise(opening)), opening[:1]
    if closed:
        given += [(end, *first)] if first and end else []
    else:
        shades = sorted(map(colour, squares))
        commoner = shades[len(shades) // 2]
        shade = (
            colour(first[0]) if first else (colour(end) + len(squares) - 1) % 2 if end else commoner
        )
        ways |= {"before": {"after"}, "after": {"before"}}
        given += [("before", "after")]
        for hub, known, length in (
            ("before", first, 0),
            ("after", end and [end], len(squares) - 1),
        ):
            given += [(hub, *known)] if known else []
            of_its_colour = (it for it in squares if colour(it) == (shade + length) % 2)
            for square in known or (of_its_colour if changes_colour() else squares):
                ways[hub].add(square)
                ways[square].add(hub)
    taken = {place: set() for place in ways}

    def take(one, other):
        taken[one].add(other)
        taken[other].add(one)

    def left(place):
        run = [place]
        while onward := taken[run[-1]] - set(run):
            run.append(onward.pop())
        loop = run[-1] if len(run) < len(ways) else None
        is_open = {to for to in ways[place] if len(taken[to]) < 2 and to != loop}
        # With both ends on one colour, one end is as good as the other.
        if {"before", "after"} <= is_open - taken[place]:
            is_open.remove("after")
        return taken[place] | is_open

    for move in given:
        take(*move)
    for one, other in zip(named[1::2], named[2::2], strict=True):
        hubs = sorted(left(one) - taken[one] & {"before", "after"})
        other = hubs[0] if one == other else other
        is_forced = len(left(one)) <= 2 or (other in hubs and len(left(other)) <= 2)
        if not is_forced or other not in left(one):
            return False
        take(one, other)
    return len(left(named[0])) < 2
