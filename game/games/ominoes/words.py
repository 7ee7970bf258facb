"""What the table says in a match of Ominoes."""

from game.games.ominoes.rules import (
    DICE,
    FACES,
    NONE,
    OMINOTEP,
    YAYRA,
    Group,
    Position,
    colours_of,
    reach,
    route,
)
from game.kit import N_, Beat, Names, Path, Picked, _, listed, ngettext, quoted, sentences

HAND, POOL = "hand", "pool"

_SPOKEN = (
    N_("green Horus"),
    N_("yellow Ra"),
    N_("blue Khepri"),
    N_("red Apep"),
    N_("wild Yay-Ra"),
    N_("wild Ominotep"),
)
# What the mover has to do before placing: said of them by name, and said to them.
_DUTIES = {
    "lift": (
        N_("{name} must lift a die, since all {count:,} are on the board."),
        N_("You must lift a die, since all {count:,} are on the board."),
    ),
    "reroll": (
        N_("{name} must pick a die on the board to reroll."),
        N_("You must pick a die on the board to reroll."),
    ),
    "move": (N_("{name} must move a {colour} die."), N_("You must move a {colour} die.")),
    "move any": (N_("{name} must move a die."), N_("You must move a die.")),
}


def die_id(square: str) -> str:
    return f"die-{square}"


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def spoken(face: int) -> str:
    return _(_SPOKEN[face])


def colour_name(colour: int) -> str:
    return _(FACES[colour])


def passed_over(position: Position, move: str) -> list[str]:
    grid = position.grid
    start, end = (grid.square[name] for name in move.split()[1:])
    return [grid.name[square] for square in route(grid, start, end, position.empty)]


def _opening_die(position: Position) -> int:
    """Which of their two opening dice the mover places: 1 or 2, or 0 for any other die."""
    dealt = position.setup - len(position.scores)
    return 1 + dealt % 2 if dealt > 0 else 0


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.stage == "lift":
        asked = _("all {count:,} dice are on the board. Lift any one back to the pool.")
        return asked.format(count=DICE)
    if position.stage == "reroll":
        return _("Ominotep! Pick any die on the board to roll again.")
    if position.stage == "place":
        if not (die := _opening_die(position)):
            asked = _("place the {face} on any empty square.")
        elif die == 2:
            asked = _("place your second die, the {face}, on any empty square.")
        else:
            asked = _("place your first die, the {face}, on any empty square.")
        return asked.format(face=spoken(position.hand))
    if picked:
        return _("choose where its three hops end.")
    if position.hand == YAYRA:
        return _("Yay-Ra! Pick any die to move three hops.")
    return _("pick a {colour} die to move three hops.").format(colour=colour_name(position.hand))


def ask_roll(position: Position, names: Names) -> str:
    if position.stage == "rerolling":
        square = position.grid.name[position.rerolled]
        return _("roll the die on {square} again.").format(square=square)
    return _("roll one more die to place.") if position.setup else _("roll a die from the pool.")


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    name, grid, first = names[before.mover], before.grid, step.split()[1]
    if before.stage == "roll":
        said = _("{name} rolled {face}.").format(name=name, face=spoken(after.hand))
        return [Beat(sentences(said, _skipped(after)), after)]
    if before.stage in ("lift", "reroll"):
        said, paths = _("{name} chose to reroll the {face} on {square}."), []
        if before.stage == "lift":
            said = _("{name} lifted the {face} on {square} back to the pool.")
            paths = [Path(die_id(first), POOL, style="hop")]
        face = spoken(before.face_at(grid.square[first]))
        return [Beat(said.format(name=name, face=face, square=first), after, paths, [first])]

    dice, square = before.landing(step)
    hand = NONE if before.stage == "place" else before.hand
    landed = before._replace(dice=dice, stage="place", hand=hand, rerolled=NONE)
    end = grid.name[square]
    if before.stage == "place":
        said = _("{name} placed a {face} on {square}.")
        paths, marks = [Path(HAND, die_id(end), style="hop")], [end]
    elif before.stage == "move":
        said = _("{name} moved the {face} from {start} to {square}.")
        paths = [Path(die_id(first), die_id(end), passed_over(before, step), "hop")]
        marks = [first, end]
    else:
        said, paths, marks = _("The die on {square} came up {face}."), [], [end]
    said = said.format(name=name, face=spoken(landed.face_at(square)), start=first, square=end)
    beat, group = Beat(said, landed, paths, marks), before.group_at(square, dice)
    return [beat, *_scoring(landed, group, after, names)] if group else [beat]


def standing(position: Position, names: Names) -> list[str]:
    return [
        _("{name}, playing {colours}, has {score:,} of {count:,} points.").format(
            name=name,
            colours=listed(map(colour_name, colours_of(position.owners, seat))),
            score=position.scores[seat],
            count=position.target,
        )
        for seat, name in enumerate(names)
    ]


def score(position: Position, seat: int) -> tuple[int, str]:
    count = position.scores[seat]
    return count, ngettext("{count:,} point", "{count:,} points", count).format(count=count)


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *squares = step.split(" ")
    if verb not in ("lift", "move", "reroll", "place"):
        return ""
    if verb != position.stage:
        return _duty(position, names[position.mover])
    if len(squares) != (2 if verb == "move" else 1):
        return ""
    for name in squares:
        if name not in position.grid.square:
            last = position.grid.name[max(position.grid.name)]
            why = _("There is no square {square}. The board runs from a1 to {last}.")
            return why.format(square=quoted(name), last=last)
    return _wrong_squares(position, *squares)


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    squares = [each for each in (*picked, thing) if each != HAND]
    if thing == HAND and position.stage != "place":
        return sentences(_("That die stays in hand for now."), _duty(position))
    if thing == HAND or squares[-1] not in position.grid.square:
        return ""
    return _wrong_squares(position, *squares)


def _skipped(rolled: Position) -> str:
    """Why a roll leads straight to placing the die, if it does."""
    if rolled.stage != "place" or rolled.setup:
        return ""
    if rolled.hand == OMINOTEP:
        return _("There is no die to reroll.")
    if rolled.hand == YAYRA:
        return _("No die can move.") if rolled.movable else _("There is no die to move.")
    why = (
        _("No {colour} die can move.") if rolled.movable else _("There is no {colour} die to move.")
    )
    return why.format(colour=colour_name(rolled.hand))


def _scoring(landed: Position, group: Group, after: Position, names: Names) -> list[Beat]:
    """The group glows where it lies, and then flies to whoever it scores for."""
    squares = landed.grid.names(group.dice)
    dice = [die_id(name) for name in squares]
    if landed.owners[group.colour] == NONE:
        said = _("{name} scored {count:,} with spare {colour}: {squares}.")
    else:
        said = _("{name} scored {count:,} with {colour}: {squares}.")
    name, colour = names[group.scorer], colour_name(group.colour)
    said = said.format(name=name, count=len(dice), colour=colour, squares=", ".join(squares))
    scored = landed._replace(dice=after.dice, scores=after.scores)
    flights = [Path(die, seat_id(group.scorer), style="hop") for die in dice]
    return [
        Beat(said, landed, marks=squares, glow=dice, sound="score"),
        Beat("", scored, flights, squares),
    ]


def _duty(position: Position, name: str = "") -> str:
    """What the mover has to do, said to them unless they are named, as they are for placing."""
    stage, hand = position.stage, position.hand
    if stage != "place":
        of_them, to_them = _DUTIES["move any" if stage == "move" and hand == YAYRA else stage]
        duty = _(of_them if name else to_them)
    elif not (die := _opening_die(position)):
        duty = _("{name} must place the {face}.")
    elif die == 2:
        duty = _("{name} must place the second die, the {face}, on any empty square.")
    else:
        duty = _("{name} must place the first die, the {face}, on any empty square.")
    return duty.format(name=name, count=DICE, face=spoken(hand), colour=colour_name(hand))


def _wrong_squares(position: Position, first: str, end: str = "") -> str:
    grid = position.grid
    start = grid.square[first]
    face = position.face_at(start)
    taken = _("There is already a die on {square}.")
    if position.stage == "place":
        return "" if face == NONE else taken.format(square=first)
    if face == NONE:
        return sentences(_("There is no die on {square}.").format(square=first), _duty(position))
    if position.stage != "move":
        return ""
    if not position.movable >> start & 1:
        why = _("The die on {square} shows {face}.").format(square=first, face=spoken(face))
        return sentences(why, _duty(position))
    if not reach(grid, start, position.empty):
        why = _("The die on {square} is hemmed in: it cannot make three hops.")
        return why.format(square=first)
    if not end:
        return ""
    if end == first:
        return _("A die cannot end its move where it began.")
    if position.taken & grid.mask(end):
        return taken.format(square=end)
    if reach(grid, start, grid.everywhere - grid.mask(first)) & grid.mask(end):
        why = _("Other dice block every way of three hops from {start} to {end}.")
    else:
        why = _(
            "A move is exactly three hops, none diagonal, so it cannot go from {start} to {end}."
        )
    return why.format(start=first, end=end)
