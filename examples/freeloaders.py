"""Freeloaders: hitch rides on your rivals' pyramids, and make your own riders pay at the inn."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.kit import (
    D6,
    SIZE_NAMES,
    Button,
    Choice,
    Die,
    Game,
    Offer,
    Over,
    Pyramid,
    Roll,
    Rule,
    Text,
    Thing,
    Tile,
    View,
    inside,
    rolls,
    stacked,
)

SQUARES = [file + rank for rank in "54321" for file in "abcde"]
INN, FARE, ROUNDS = "c3", 2, 6
# Small to large, turned like a pinwheel so that every side of the board is alike.
HOMES = {"red": "b1 c1 d1", "blue": "d5 c5 b5", "green": "a4 a3 a2", "purple": "e2 e3 e4"}
TEAMS = list(HOMES)
Stack = tuple[str, ...]  # pieces such as "red3", from the bottom up


def distance(a: str, b: str) -> int:
    return abs(ord(a[0]) - ord(b[0])) + abs(int(a[1]) - int(b[1]))


def fits(load: Stack, below: Stack) -> bool:
    # One of each colour to a stack, so a touch on a stack can only mean one piece of yours.
    clash = {piece[:-1] for piece in load} & {piece[:-1] for piece in below}
    return not below or (load[0][-1] <= below[-1][-1] and not clash)


class Position(NamedTuple):
    stacks: tuple[Stack, ...]  # in the order of SQUARES
    scores: tuple[int, ...]
    turn: int = 0
    die: int = 0  # 0 until it is rolled

    @property
    def seat(self) -> int:
        return self.turn % len(self.scores)

    @property
    def board(self) -> dict[str, Stack]:
        return dict(zip(SQUARES, self.stacks, strict=True))

    def square_of(self, piece: str) -> str:
        return next(square for square, stack in self.board.items() if piece in stack)

    def due(self) -> Choice | Roll | Over:
        # The die picks the end, since knowing who moves last is a large advantage.
        if self.turn >= ROUNDS * len(self.scores) and self.die == 1:
            return Over([s for s, score in enumerate(self.scores) if score == max(self.scores)])
        if not self.die:
            return Roll(self.seat, rolls([D6]))
        return Choice(self.seat, list(self.moves()) or ["pass"])

    def moves(self) -> Iterator[str]:
        board = self.board
        for here, stack in board.items():
            for level, piece in enumerate(stack):
                if piece[:-1] == TEAMS[self.seat]:
                    for there, below in board.items():
                        if 0 < distance(here, there) <= self.die and fits(stack[level:], below):
                            yield f"move {piece} {there}"

    def after(self, step: str) -> "Position":
        if step.startswith("roll"):
            return self._replace(die=int(step[-1]))
        stacks, scores = self.board, list(self.scores)
        if step != "pass":
            _, piece, there = step.split()
            here = self.square_of(piece)
            level = stacks[here].index(piece)
            stacks[here], load = stacks[here][:level], stacks[here][level:]
            fares = FARE * (len(load) - 1) if there == INN else 0
            scores[self.seat] += fares + sum(int(under[-1]) for under in stacks[there])
            stacks[there] += load
        return Position(tuple(stacks.values()), tuple(scores), self.turn + 1)


def start(players: int) -> Position:
    homes = {
        square: (f"{team}{size}",)
        for team in TEAMS[:players]
        for size, square in enumerate(HOMES[team].split(), 1)
    }
    return Position(tuple(homes.get(square, ()) for square in SQUARES), (0,) * players)


def spoken(piece: str) -> str:
    return f"{SIZE_NAMES[int(piece[-1])]} {piece[:-1]}"


def scene(position: Position, view: View) -> Iterator[Thing]:
    shares = [1] * (len(position.scores) + 1)
    if view.width > 1.3 * view.height:
        board, side = view.box.columns(4, 1, gap=12)
        die, *trays = side.middle(side.width, min(side.height, 600)).rows(*shares, gap=6)
    else:
        board, bar = view.box.rows(5, 1, gap=4)
        die, *trays = bar.columns(0.7, *shares[1:], gap=4)
    boxes = dict(zip(SQUARES, board.square().tiles(25), strict=True))
    for index, (square, stack) in enumerate(position.board.items()):
        look = Tile(colour="yellow", caption="Inn") if square == INN else Tile(index % 2 == 0)
        holds = " on ".join(map(spoken, reversed(stack))) or "empty"
        label = f"{square}, {'the inn, ' if square == INN else ''}{holds}"
        yield Thing(square, look, boxes[square], label, "Board")
    for square, stack in position.board.items():
        sizes = [int(piece[-1]) for piece in stack]
        for piece, box in zip(stack, stacked(sizes, boxes[square].inset(3)), strict=True):
            yield Thing(piece, Pyramid(piece[:-1], int(piece[-1])), box)
    face = D6[position.die - 1] if position.die else None
    yield Thing("die", Die(face), die.square().inset(4), f"Die, {position.die or 'not rolled'}")
    for seat, (box, score) in enumerate(zip(trays, position.scores, strict=True)):
        tray = view.tray(seat, colour=TEAMS[seat])
        yield Thing(f"tray{seat}", tray, box, f"{view.names[seat]}, {TEAMS[seat]}, {score} points")
        yield Thing(f"score{seat}", Text(str(score), TEAMS[seat]), inside(box).inset(4))


def offers(position: Position, seat: int) -> Iterator[Offer]:
    for step in position.due().steps:
        if step == "pass":
            yield Offer([Button("pass", "Pass")], [step])
        else:
            _, piece, there = step.split()
            yield Offer([position.square_of(piece), there], [step])


def ask(position: Position, picked: Sequence[str], names: Sequence[str]) -> str:
    if not any(position.moves()):
        return "nothing can move, so pass."
    late = " A 1 now ends the game." if position.turn >= ROUNDS * len(position.scores) else ""
    what = f"your pyramid from {picked[0]}" if picked else f"a {TEAMS[position.seat]} pyramid"
    return f"move {what} up to {position.die}.{late}"


def tell(before: Position, step: str, after: Position, names: Sequence[str]) -> str:
    name, (verb, *words) = names[before.seat], step.split()
    if verb != "move":
        return f"{name} rolled {words[0]}." if words else f"{name} passed."
    gain = after.scores[before.seat] - before.scores[before.seat]
    scored = f" and scored {gain}" if gain else ""
    return f"{name} moved the {spoken(words[0])} to {words[1]}{scored}."


GUIDE = [
    Rule(
        "Move",
        "Roll, then move one of your pyramids up to that far, counting across plus up "
        "or down. It jumps over anything, and carries whatever rides on top of it.",
    ),
    Rule(
        "Climb",
        "You may land on a pyramid at least as large as yours, and score every pip "
        "beneath you. No stack may hold two pyramids of one colour.",
    ),
    Rule("The inn", f"Land on the inn to score {FARE} for each rider that you bring."),
    Rule("The end", f"After {ROUNDS} rounds, the first 1 rolled ends the game. Best score wins."),
]

GAME = Game(
    id="x-freeloaders",
    title="Freeloaders",
    tagline="Hitch a ride, and hop off before the inn.",
    players=range(2, 5),
    start=start,
    scene=scene,
    offers=offers,
    ask=ask,
    tell=tell,
    guide=GUIDE,
    dice=[D6],
)
