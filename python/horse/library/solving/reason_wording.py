"""What each kind of reason says. The fields are filled in by `reasons`."""

from horse.library.language import Text

_COLOURS = Text(
    "A {piece.name} changes colour with every move, and the board has {number[0]:square|squares} "
    "of one colour and {number[1]:,} of the other. ",
    "Каждым ходом {piece.name} меняет цвет клетки, "
    "а на доске {number[0]:клетка|клетки|клеток} одного цвета "
    "и {number[1]:,} другого. ",
)
_COLOURS_IN_BRIEF = Text(
    "The colours don't add up: {number[0]:,} and {number[1]:,}.",
    "Цвета не сходятся: {number[0]:,} и {number[1]:,}.",
)
_FOUR_WIDE = Text(
    "On a board four wide, half the squares lie on the two outer lines, and from them a knight can "
    "only jump to the inner lines. ",
    "На доске шириной в четыре клетки половина клеток лежит на двух крайних линиях, и с них конь "
    "может прыгнуть только на средние. ",
)
_OUTER_ALIKE = Text(
    "outer and inner squares would take turns, just as the colours do. Then all outer squares "
    "would be of one colour, and they are not.",
    "крайние и средние клетки чередовались бы, как и цвета. Тогда все крайние клетки были бы "
    "одного цвета, а это не так.",
)
_CLUES_CLASH = Text("The clues clash.", "Условия несовместимы.")
_NARROW = Text("The board is too narrow.", "Доска слишком узкая.")
_BOTTLENECK = Text("Too many parts meet only at {squares}.", "Узкое место: {squares}.")
_MUST_BE_LAST = Text(
    "{square[0]} has a way in but no other way out, so it can only be the last square. ",
    "На {square[0]} можно попасть, но уйти с неё некуда, так что она может быть только последней. ",
)
_FORCING = Text(
    "A square with just two ways left must use both. Being an end counts as a way, where the "
    "colour and the goal allow it; a way into a loop, or to a square that has both its moves, "
    "does not. ",
    "Если у клетки осталось два хода, оба вынужденные. Конец обхода заменяет один ход. Не в счёт "
    "ходы, замыкающие петлю, и ходы на клетку, у которой оба хода уже есть. ",
)
_IMAGES = Text(
    "With each move, a symmetric tour makes also those that the turn takes it to. ",
    "С каждым ходом в симметричный обход входят и те, в которые его переводит поворот. ",
)
_PARTS_WITHOUT = Text(
    "Without {squares} the free squares fall into {number[0]:part|parts}. ",
    "Без {squares} свободные клетки распадаются на {number[0]:часть|части|частей}. ",
)

# For each kind: in brief, and in full.
WORDING: dict[str, tuple[Text, Text]] = {
    "colour_kept": (
        Text(
            "The {piece.name} can't change colour.", "Цвет клетки у {piece.genitive} не меняется."
        ),
        Text(
            "A {piece.name} stays on its own colour with every move, and the board has "
            "{number[0]:square|squares} of one colour and {number[1]:,} of the other.",
            "Каждым ходом {piece.name} остаётся на своём цвете, а на доске "
            "{number[0]:клетка|клетки|клеток} одного цвета и {number[1]:,} другого.",
        ),
    ),
    "colour_gap": (
        _COLOURS_IN_BRIEF,
        _COLOURS
        + Text(
            "For a tour the two counts may differ by one at most.",
            "Для обхода эти числа должны отличаться не больше чем на единицу.",
        ),
    ),
    "colour_closed": (
        _COLOURS_IN_BRIEF,
        _COLOURS
        + Text(
            "A closed tour needs equal numbers.", "Для замкнутого обхода их должно быть поровну."
        ),
    ),
    "colour_rare": (
        Text("{square[0]} is of the rarer colour.", "Клеток цвета {square[0]} меньше, чем других."),
        _COLOURS
        + Text(
            "So a tour must start and end on the commoner colour, but {square[0]} is of the rarer.",
            "Значит, обход начинается и заканчивается на клетках того цвета, которого больше, "
            "но клетка {square[0]} — другого цвета.",
        ),
    ),
    "colour_ends": (
        Text("{squares} are of one colour.", "{squares} одного цвета."),
        _COLOURS
        + Text(
            "So a tour starts and ends on different colours, but {squares} are of the same.",
            "Значит, обход начинается и заканчивается на клетках разного цвета, "
            "но {squares} — одного цвета.",
        ),
    ),
    "narrow 1": (
        _NARROW,
        Text(
            "On a board one square wide a knight can't move at all.",
            "На доске шириной в одну клетку коню некуда ходить.",
        ),
    ),
    "narrow 2": (
        _NARROW,
        Text(
            "On a board two squares wide every jump goes two squares along it, so the knight "
            "never reaches the square just ahead of it: the board falls into parts.",
            "На доске шириной в две клетки каждый прыжок уводит коня на две клетки вдоль неё, "
            "и на соседнюю клетку вдоль доски ему не попасть: доска распадается на части.",
        ),
    ),
    "four_wide_closed": (
        Text("A board four wide has no closed tour.", "При ширине 4 замкнутых обходов нет."),
        _FOUR_WIDE + Text("So in a closed tour ", "Поэтому в замкнутом обходе ") + _OUTER_ALIKE,
    ),
    "four_wide_inner": (
        Text(
            "With a side of 4, no tour starts on the two inner lines.",
            "При стороне 4 нельзя начинать с двух средних линий.",
        ),
        _FOUR_WIDE
        + Text(
            "So in a tour that starts or ends on {square[0]}, an inner square, ",
            "Поэтому в обходе с началом или концом на средней клетке {square[0]} ",
        )
        + _OUTER_ALIKE,
    ),
    "end_visited": (
        Text("{square[0]} is already visited.", "Клетка {square[0]} уже пройдена."),
        Text(
            "{square[0]} is already visited, so it can't be the last square. "
            "(A closed tour ends a {piece.genitive} move from its start, and needs no end given.)",
            "Клетка {square[0]} уже пройдена, поэтому не может стать последней. "
            "(Замкнутый обход заканчивается в одном ходе {piece.genitive} от начала; конец ему "
            "задавать не нужно.)",
        ),
    ),
    "not_closed": (
        Text("{square[1]} is no move from {square[0]}.", "С {square[1]} нет хода на {square[0]}."),
        Text(
            "A closed tour ends a {piece.genitive} move from its start, and {square[1]} is not a "
            "{piece.genitive} move from {square[0]}.",
            "Замкнутый обход заканчивается в одном ходе от начала, а с {square[1]} на {square[0]} "
            "{piece.name} не ходит.",
        ),
    ),
    "stuck": (
        Text("There is no move from {square[0]}.", "С {square[0]} ходов нет."),
        Text(
            "The {piece.figure} is stuck: no free square is a {piece.genitive} move from "
            "{square[0]}.",
            "Тупик: с {square[0]} у {piece.genitive} нет хода ни на одну свободную клетку.",
        ),
    ),
    "no_way_home": (
        Text("No way is left back to {square[0]}.", "На {square[0]} уже не вернуться."),
        Text(
            "A closed tour must end a {piece.genitive} move from its start, {square[0]}, and no "
            "such square is still free.",
            "Замкнутый обход должен закончиться в одном ходе {piece.genitive} от начальной клетки "
            "{square[0]}, а таких свободных клеток не осталось.",
        ),
    ),
    "cut_off": (
        Text("{square[0]} is cut off.", "Клетка {square[0]} отрезана."),
        Text(
            "{square[0]} is cut off: no free square is a {piece.genitive} move from it.",
            "Клетка {square[0]} отрезана: с неё у {piece.genitive} нет хода ни на одну свободную "
            "клетку.",
        ),
    ),
    "cut_off 1": (
        Text(
            "{square[0]} is a trap, and must be entered now or never.",
            "{square[0]} — ловушка, а позже на неё не попасть.",
        ),
        Text(
            "{square[0]} can be reached now, but no free square is a {piece.genitive} move from "
            "it. Go there, and the {piece.figure} is stuck; go elsewhere, and {square[0]} is cut "
            "off.",
            "На {square[0]} можно пойти, но с неё нет хода ни на одну свободную клетку. Пойдёте "
            "туда — {piece.name} застрянет, пойдёте в другое место — клетка {square[0]} будет "
            "отрезана.",
        ),
    ),
    "dead_ends 0": (
        Text("Only one way leads to {squares}.", "На {squares} ведёт лишь один ход."),
        Text(
            "In a closed tour every square needs a way in and another way out, but only one way "
            "leads to {squares}.",
            "В замкнутом обходе каждой клетке нужны вход и отдельный выход, а на {squares} ведёт "
            "лишь один ход.",
        ),
    ),
    "dead_ends 1": (
        Text("{squares} can each only be last.", "{squares} могут быть только последними."),
        Text(
            "{squares} each have a way in but no other way out, so each can only be the last "
            "square, and a tour has just one last square.",
            "На клетки {squares} можно попасть, но уйти с них некуда: каждая может быть только "
            "последней, а последняя клетка в обходе одна.",
        ),
    ),
    "dead_ends 2": (
        Text("{squares} can only be ends.", "{squares} могут быть только концами обхода."),
        Text(
            "{squares} each have only one neighbour, so each can only be the first or the last "
            "square, and a tour has just two ends.",
            "У клеток {squares} всего по одному соседу: каждая может быть только первой или "
            "последней, а концов у обхода два.",
        ),
    ),
    "last_by_colour": (
        Text(
            "{square[0]} must be last, but is of the wrong colour.",
            "{square[0]} должна быть последней, но она не того цвета.",
        ),
        _MUST_BE_LAST
        + Text(
            "But a {piece.name} changes colour with every move, which puts move {number[0]:,} on "
            "the other colour.",
            "Но каждым ходом {piece.name} меняет цвет клетки, и ход {number[0]:,} придётся на "
            "другой цвет.",
        ),
    ),
    "last_elsewhere": (
        Text(
            "{square[0]} must be last, but the end is {square[1]}.",
            "{square[0]} должна быть последней, а конец задан на {square[1]}.",
        ),
        _MUST_BE_LAST
        + Text(
            "But this tour has to end on {square[1]}.",
            "Но этот обход должен закончиться на {square[1]}.",
        ),
    ),
    "last_elsewhere 1": (
        Text(
            "{square[0]} must be last, but is no move from {square[1]}.",
            "{square[0]} должна быть последней, а с неё нет хода на {square[1]}.",
        ),
        _MUST_BE_LAST
        + Text(
            "But a closed tour ends a {piece.genitive} move from its start, {square[1]}.",
            "Но замкнутый обход заканчивается в одном ходе {piece.genitive} от начальной клетки "
            "{square[1]}.",
        ),
    ),
    "parts": (
        Text(
            "The free squares fall into {number[0]:part|parts}.",
            "Свободные клетки распались на {number[0]:часть|части|частей}.",
        ),
        Text(
            "The free squares fall into {number[0]:part|parts} with no {piece.genitive} move "
            "between them. One part is {squares}.",
            "Свободные клетки распадаются на {number[0]:часть|части|частей}, между которыми нет "
            "хода {piece.genitive}. Одна из них: {squares}.",
        ),
    ),
    "crowded 1": (
        Text("{others} must each come next.", "{others} нельзя оставить на потом."),
        Text(
            "{others} each have just one way besides the one from {square[0]}, and none of them "
            "can be last. So each must be the very next move.",
            "У клеток {others} есть лишь по одному ходу, кроме хода с {square[0]}, и ни одна не "
            "может быть последней. Значит, на каждую нужно идти прямо сейчас.",
        ),
    ),
    "crowded 2": (
        Text("{others} all need {square[0]}.", "Клеткам {others} не поделить {square[0]}."),
        Text(
            "{others} each have just two ways left and none of them can be last, so each must "
            "come right before or after {square[0]}. There is room for only two.",
            "У клеток {others} осталось по два хода, и ни одна не может быть последней. Значит, "
            "каждая стоит в обходе рядом с {square[0]}, а таких мест только два.",
        ),
    ),
    "forced_moves": (
        Text(
            "Forced moves leave {square[0]} no way through.",
            "Вынужденные ходы запирают {square[0]}.",
        ),
        _FORCING
        + Text(
            "That forces, in turn, {moves}. Then {square[0]} has fewer than two ways.",
            "Так по очереди получаем {moves}. После этого у {square[0]} меньше двух ходов.",
        ),
    ),
    "forced_moves 0": (
        Text("{square[0]} lacks a way out.", "С {square[0]} нет выхода."),
        Text(
            "{square[0]} has a way in but no other way out, and neither end of this tour can be "
            "there.",
            "На {square[0]} можно попасть, но уйти с неё некуда, а начаться или закончиться на ней "
            "этот обход не может.",
        ),
    ),
    "forced_moves None": (
        Text("Forced moves clash at {square[0]}.", "Вынужденные ходы спорят на {square[0]}."),
        _FORCING
        + Text(
            "The moves that this forces clash at {square[0]}; on so large a board they are not "
            "listed.",
            "Такие ходы приводят к противоречию на {square[0]}; для столь большой доски они не "
            "перечисляются.",
        ),
    ),
    "bottleneck": (
        _BOTTLENECK,
        _PARTS_WITHOUT
        + Text(
            "The {piece.figure} can get from one part to another only through a square that was "
            "taken away, each of them once, and there are too few of those to join all the parts.",
            "Перейти из одной части в другую {piece.name} может только через одну из убранных "
            "клеток. Каждая даёт лишь один переход, и на все части их не хватит.",
        ),
    ),
    "bottleneck_ahead": (
        _BOTTLENECK,
        _PARTS_WITHOUT
        + Text(
            "The {piece.figure} can enter each part, even the first, only through one of the "
            "squares taken away, and there are too few.",
            "В каждую часть, даже в первую, {piece.name} попадёт только через одну из убранных "
            "клеток, а их не хватит.",
        ),
    ),
    "not_square": (
        Text("The board is not square.", "Доска не квадратная."),
        Text(
            "A quarter turn lays only a square board on itself.",
            "При повороте на 90° с собой совмещается только квадратная доска.",
        ),
    ),
    "lopsided": (
        Text("The holes are not symmetric.", "Вырезы несимметричны."),
        Text(
            "The turn does not lay the board on itself: it takes the hole {square[1]} to "
            "{square[0]}, which is no hole.",
            "Поворот не совмещает доску с собой: вырезанная клетка {square[1]} переходит "
            "в {square[0]}, а та не вырезана.",
        ),
    ),
    "centre": (
        Text("The turn leaves {square[0]} in place.", "Поворот оставляет {square[0]} на месте."),
        Text(
            "The turn leaves {square[0]} in its place. A tour can then lie on itself only "
            "backwards, after a half turn, and only if one of its moves leads straight over "
            "{square[0]} to the opposite square. That can't be done here.",
            "Поворот оставляет {square[0]} на месте. Тогда обход может совпасть с собой лишь задом "
            "наперёд, при повороте на 180°, и только если один из ходов ведёт прямо через "
            "{square[0]} на противоположную клетку. Здесь это невозможно.",
        ),
    ),
    "turn_colours": (
        Text("The colours don't suit this turn.", "Такому повороту мешают цвета клеток."),
        Text(
            "The turn takes {square[0]} to {square[1]}, so a symmetric tour would go from one to "
            "the other in {number[0]:move|moves}. But a {piece.name} changes colour with every "
            "move, and would then stand on the wrong one.",
            "Поворот переводит {square[0]} в {square[1]}, значит, в симметричном обходе между ними "
            "{number[0]:ход|хода|ходов}. Но каждым ходом {piece.name} меняет цвет клетки и "
            "окажется не на том цвете.",
        ),
    ),
    "images_crowd": (
        Text(
            "Symmetry gives {square[0]} too many moves.", "По симметрии у {square[0]} лишний ход."
        ),
        _IMAGES
        + Text(
            "Together they join {square[0]} to {others}, but a square has only two neighbours in "
            "a tour.",
            "Вместе они соединяют {square[0]} с {others}, а у клетки в обходе только два соседа.",
        ),
    ),
    "images_loop": (
        Text("Symmetry closes a loop too early.", "По симметрии петля замкнулась рано."),
        _IMAGES
        + Text(
            "Together they close a loop of only {number[0]:square|squares}.",
            "Вместе они замыкают петлю, в которой всего {number[0]:клетка|клетки|клеток}.",
        ),
    ),
    "clues_overlap": (
        _CLUES_CLASH,
        Text(
            "The clues {clues} clash: a move has one square, and a square one move.",
            "Условия {clues} несовместимы: у хода одна клетка, а у клетки один ход.",
        ),
    ),
    "clue_colours": (
        _CLUES_CLASH,
        Text(
            "The clues {clues} clash: a {piece.name} changes colour with every move, so from move "
            "{number[0]} on {square[0]}, move {number[1]} falls on the other colour than "
            "{square[1]}'s.",
            "Условия {clues} несовместимы: каждым ходом {piece.name} меняет цвет клетки, и если "
            "ход {number[0]} на {square[0]}, то ход {number[1]} придётся не на тот цвет, "
            "что у {square[1]}.",
        ),
    ),
    "clues_too_far": (
        _CLUES_CLASH,
        Text(
            "The clues {clues} clash: the shortest way from {square[0]} to {square[1]} takes "
            "{number[2]:move|moves}.",
            "Условия {clues} несовместимы: кратчайший путь с {square[0]} на {square[1]} занимает "
            "{number[2]:ход|хода|ходов}.",
        ),
    ),
    "clues_clash": (
        _CLUES_CLASH,
        Text(
            "Every way was tried, and none meets {clues}.",
            "Перебраны все варианты: выполнить {clues} невозможно.",
        ),
    ),
    "exhausted": (
        Text("All cases were tried.", "Перебраны все варианты."),
        Text(
            "All cases were tried, and none leads to a tour.",
            "Перебраны все варианты, и ни один не приводит к обходу.",
        ),
    ),
}
