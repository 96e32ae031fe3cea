"""Checks what a reason claims against the position, the way a student would."""

from itertools import pairwise

from support.reference import around, colour, is_jump, parts, points


def assert_true(reason, width, height, squares, opening, end, closed):
    named, numbers = points(reason.squares), list(reason.numbers)
    free, start, head = squares - set(opening), opening[:1], opening[-1:]
    ends = [*start, *([end] if end else [])]
    by_colour = [sum(colour(square) == shade for square in squares) for shade in (0, 1)]
    whole = len(squares) == width * height

    def ways(square):
        return around(square, free | set(head))

    def can_be_last(square):
        right_colour = colour(square) == (colour(start[0]) + len(squares) - 1) % 2
        return right_colour and end in (None, square) and (not closed or is_jump(square, start[0]))

    if reason.kind.startswith("colour"):
        assert numbers == sorted(by_colour, reverse=True)
    match reason.kind:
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
            holds = closed and named == [*start, end or head[0]] and not is_jump(*named)
        case "stuck":
            holds = free and named == head and not around(head[0], free)
        case "no_way_home":
            holds = closed and free and named == start and not around(start[0], free)
        case "cut_off":
            holds = len(free) > 1 and named[0] in free and not around(named[0], free)
        case "dead_ends":
            room = 1 if opening else 0 if closed and len(squares) > 2 else 2
            one_way = all(square in free and len(ways(square)) == 1 for square in named)
            holds = one_way and numbers == [room] and len(set(named)) > room
        case "last_by_colour":
            wrong = colour(named[0]) != (colour(start[0]) + len(squares) - 1) % 2
            holds = wrong and len(ways(named[0])) == 1 and numbers == [len(squares)]
        case "last_elsewhere":
            wrong = end not in (None, named[0]) or (closed and not is_jump(named[0], start[0]))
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
            holds = named[0] in squares and _forced_moves_clash(squares, opening, end, closed)
        case "exhausted":
            holds = True
    assert holds, reason


def _forced_moves_clash(squares, opening, end, closed):
    """For every way of choosing the ends that the task leaves open."""
    moves = {frozenset((one, other)) for one in squares for other in around(one, squares)}
    made = set(map(frozenset, pairwise(opening)))
    if closed:
        home = {frozenset((opening[0], end))} if opening and end else set()
        return _clash(squares, moves, made | home)
    for first in opening[:1] or squares:
        for last in [end] if end else squares:
            if first != last and colour(last) == (colour(first) + len(squares) - 1) % 2:
                links = {frozenset(("outside", first)), frozenset(("outside", last))}
                if not _clash(squares | {"outside"}, moves | links, made | links):
                    return False
    return True


def _clash(places, usable, taken):
    usable, taken = set(usable), set(taken)
    while True:
        before = len(usable), len(taken)
        for place in places:
            own = {move for move in usable if place in move}
            if len(own) < 2 or len(own & taken) > 2:
                return True
            if len(own) == 2:
                taken |= own
            elif len(own & taken) == 2:
                usable -= own - taken
        run_of = {place: {place} for place in places}
        for one, other in taken:
            if run_of[one] is run_of[other] and len(run_of[one]) < len(places):
                return True
            joined = run_of[one] | run_of[other]
            run_of |= dict.fromkeys(joined, joined)
        for one, other in usable - taken:
            if run_of[one] is run_of[other] and len(run_of[one]) < len(places):
                usable.remove(frozenset((one, other)))
        if before == (len(usable), len(taken)):
            return False
