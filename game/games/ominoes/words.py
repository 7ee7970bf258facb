"""What the table says in a match of Ominoes."""

from game.games.ominoes.die import DIE
from game.games.ominoes.rules import (
    COLOURS,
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
from game.kit.beats import Beat, Path
from game.kit.definition import Picked
from game.kit.scene import Names
from game.kit.words import listed, quoted

HAND, POOL = "hand", "pool"


def die_id(square: str) -> str:
    return f"die-{square}"


def seat_id(seat: int) -> str:
    return f"p{seat + 1}"


def spoken(face: int) -> str:
    """`green Horus`, `wild Yay-Ra`."""
    return f"{FACES[face] if face in COLOURS else 'wild'} {DIE[face].caption}"


def passed_over(position: Position, move: str) -> list[str]:
    grid = position.grid
    start, end = (grid.square[name] for name in move.split()[1:])
    return [grid.name[square] for square in route(grid, start, end, position.empty)]


def ask(position: Position, picked: Picked, names: Names) -> str:
    if position.stage == "lift":
        return f"all {DICE} dice are on the board. Lift any one back to the pool."
    if position.stage == "reroll":
        return "Ominotep! Pick any die on the board to roll again."
    if position.stage == "place" and (dealt := position.setup - len(position.scores)) > 0:
        nth = "second" if dealt % 2 else "first"
        return f"place your {nth} die, the {spoken(position.hand)}, on any empty square."
    if position.stage == "place":
        return f"place the {spoken(position.hand)} on any empty square."
    if picked:
        return "choose where its three hops end."
    if position.hand == YAYRA:
        return "Yay-Ra! Pick any die to move three hops."
    return f"pick a {FACES[position.hand]} die to move three hops."


def ask_roll(position: Position, names: Names) -> str:
    if position.stage == "rerolling":
        return f"roll the die on {position.grid.name[position.rerolled]} again."
    return "roll one more die to place." if position.setup else "roll a die from the pool."


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    mover, grid = names[before.mover], before.grid
    _, first, *_ = step.split()
    if before.stage == "roll":
        return [Beat(f"{mover} rolled {spoken(after.hand)}.{_skipped(after)}", after)]
    if before.stage in ("lift", "reroll"):
        it = f"the {spoken(before.face_at(grid.square[first]))} on {first}"
        if before.stage == "reroll":
            return [Beat(f"{mover} chose to reroll {it}.", after, marks=[first])]
        said = f"{mover} lifted {it} back to the pool."
        return [Beat(said, after, [Path(die_id(first), POOL, style="hop")], [first])]

    dice, square = before.landing(step)
    hand = NONE if before.stage == "place" else before.hand
    landed = before._replace(dice=dice, stage="place", hand=hand, rerolled=NONE)
    it, end = spoken(landed.face_at(square)), grid.name[square]
    if before.stage == "place":
        path = Path(HAND, die_id(end), style="hop")
        beat = Beat(f"{mover} placed a {it} on {end}.", landed, [path], [end])
    elif before.stage == "move":
        path = Path(die_id(first), die_id(end), passed_over(before, step), "hop")
        beat = Beat(f"{mover} moved the {it} from {first} to {end}.", landed, [path], [first, end])
    else:
        beat = Beat(f"The die on {end} came up {it}.", landed, marks=[end])
    group = before.group_at(square, dice)
    return [beat, *_scoring(landed, group, after, names)] if group else [beat]


def standing(position: Position, names: Names) -> list[str]:
    return [
        f"{name}, playing {listed(FACES[colour] for colour in colours_of(position.owners, seat))}, "
        f"has {position.scores[seat]} of {position.target} points."
        for seat, name in enumerate(names)
    ]


def why_not(position: Position, step: str, names: Names) -> str:
    verb, *squares = step.split(" ")
    if verb not in ("lift", "move", "reroll", "place"):
        return ""
    if verb != position.stage:
        return f"{names[position.mover]} must {_duty(position)}."
    if len(squares) != (2 if verb == "move" else 1):
        return ""
    for name in squares:
        if name not in position.grid.square:
            last = position.grid.name[max(position.grid.name)]
            return f"There is no square {quoted(name)}. The board runs from a1 to {last}."
    return _wrong_squares(position, *squares)


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    squares = [each for each in (*picked, thing) if each != HAND]
    if thing == HAND and position.stage != "place":
        return f"That die stays in hand for now. First {_duty(position)}."
    if thing == HAND or squares[-1] not in position.grid.square:
        return ""
    return _wrong_squares(position, *squares)


def _skipped(rolled: Position) -> str:
    """Why a roll leads straight to placing the die, if it does."""
    if rolled.stage != "place" or rolled.setup:
        return ""
    if rolled.hand == OMINOTEP:
        return " There is no die to reroll."
    die = "die" if rolled.hand == YAYRA else f"{FACES[rolled.hand]} die"
    return f" No {die} can move." if rolled.movable else f" There is no {die} to move."


def _scoring(landed: Position, group: Group, after: Position, names: Names) -> list[Beat]:
    """The group glows where it lies, and then flies to whoever it scores for."""
    squares = landed.grid.names(group.dice)
    dice = [die_id(name) for name in squares]
    spare = "spare " if landed.owners[group.colour] == NONE else ""
    colour = f"{spare}{FACES[group.colour]}"
    said = f"{names[group.scorer]} scored {len(dice)} with {colour}: {', '.join(squares)}."
    scored = landed._replace(dice=after.dice, scores=after.scores)
    flights = [Path(die, seat_id(group.scorer), style="hop") for die in dice]
    return [
        Beat(said, landed, marks=squares, glow=dice, sound="score"),
        Beat("", scored, flights, squares),
    ]


def _duty(position: Position) -> str:
    if position.stage == "lift":
        return f"lift a die, since all {DICE} are on the board"
    if position.stage == "reroll":
        return "pick a die on the board to reroll"
    if position.stage == "place" and (dealt := position.setup - len(position.scores)) > 0:
        nth = "second" if dealt % 2 else "first"
        return f"place the {nth} die, the {spoken(position.hand)}, on any empty square"
    if position.stage == "place":
        return f"place the {spoken(position.hand)}"
    return "move a die" if position.hand == YAYRA else f"move a {FACES[position.hand]} die"


def _wrong_squares(position: Position, first: str, end: str = "") -> str:
    grid = position.grid
    start = grid.square[first]
    face = position.face_at(start)
    if position.stage == "place":
        return "" if face == NONE else f"There is already a die on {first}."
    if face == NONE:
        return f"There is no die on {first}. You must {_duty(position)}."
    if position.stage != "move":
        return ""
    if not position.movable >> start & 1:
        return f"The die on {first} shows {spoken(face)}. You must {_duty(position)}."
    if not reach(grid, start, position.empty):
        return f"The die on {first} is hemmed in: it cannot make three hops."
    if not end:
        return ""
    if end == first:
        return "A die cannot end its move where it began."
    if position.taken & grid.mask(end):
        return f"There is already a die on {end}."
    if reach(grid, start, grid.everywhere - grid.mask(first)) & grid.mask(end):
        return f"Other dice block every way of three hops from {first} to {end}."
    return f"A move is exactly three hops, none diagonal, so it cannot go from {first} to {end}."
