"""What the table says in a match of Treehouse."""

from game.games.treehouse.actions import ACTIONS, arrangements, is_lying, locate, moves, results
from game.games.treehouse.rules import Position
from game.games.treehouse.scene import piece_id
from game.games.treehouse.speech import carried, described, manner, size
from game.kit.beats import Beat, Path
from game.kit.definition import Picked
from game.kit.scene import Names
from game.kit.words import listed

# Why an action can be impossible. A swap never is.
_NOTHING = {"tip": "upright", "hop": "upright", "dig": "lying down", "aim": "outside a stack"}
_WHICH = {
    "tip": "choose which way {} falls.",
    "swap": "choose what trades places with {}.",
    "hop": "choose where {} lands.",
    "dig": "choose where {} comes up.",
    "aim": "choose which way {} points.",
}
_HOW = {
    "tip": "A tip lays an upright piece or a whole stack down, all pointing one way.",
    "swap": "A swap makes two pieces trade places, and each keeps its pose outside a stack.",
    "hop": "A hop moves one upright piece, with any above it, to a gap or on top of another part.",
    "dig": "A dig moves one lying piece the way it points, and it comes up upright.",
    "aim": "An aim turns one piece that is not in a stack, where it stands.",
}


def ask(position: Position, picked: Picked, names: Names) -> str:
    face = _action(position, picked)
    if not face:
        return "wild! Choose any action."
    if picked and picked[-1] != face:
        owner, piece = picked[-1].split("-")
        whose = "the House’s" if owner == "house" else "your"
        row = position.target("house" if owner == "house" else "own").split()
        stacked = face == "tip" and len(row[locate(piece, row)[0]]) > 1
        return _WHICH[face].format(f"{whose} {'stack' if stacked else size(piece)}")
    if position.stage == "wild":
        return f"pick a pyramid to {face}, in your trio or the House."
    if _house_only(position):
        return f"nothing of yours is {_NOTHING[face]}, so {face} in the House, or pass."
    return f"pick one of your pyramids to {face}."


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    mover = names[before.mover]
    if step == "pass":
        return [Beat(f"{mover} passed.", after, marks=())]
    if before.stage == "roll":
        face = step.removeprefix("roll ")
        rolled, why = before._replace(stage=face), ""
        if after.stage == "roll":
            why = f" Nothing is {_NOTHING[face]} in their trio or the House, so they roll again."
        elif _house_only(after):
            why = f" Nothing in their trio is {_NOTHING[face]}, so only the House can {face}."
        return [Beat(f"{mover} rolled {face}.{why}", rolled)]

    action, target, result = step.split(" ", 2)
    did, paths = _deed(action, before.target(target), result)
    paths = [Path(it := piece_id(before, target, p.start), it, style=p.style) for p in paths]
    said = f"{mover} {did}."
    if target == "house":
        said = f"In the House, {mover} {did}. The House is now {described(result)}."
    # The die keeps its face, and the trio its place, until the pieces have landed.
    shown = after._replace(mover=before.mover, stage=before.stage)
    beats = [Beat(said, shown, paths, marks=[path.end for path in paths])]
    if after.stage == "over":
        beats.append(_match(after, names))
    return beats


def standing(position: Position, names: Names) -> list[str]:
    """The first seat's sentence comes with the House, which the others are to be held against."""
    lines = [f"{n} has {described(trio)}." for n, trio in zip(names, position.trios, strict=True)]
    return [f"The House is {described(position.house)}. {lines[0]}", *lines[1:]]


def why_not(position: Position, step: str, names: Names) -> str:
    mover, face = names[position.mover], position.stage
    action, target, result = [*step.split(" ", 2), "", ""][:3]
    if step == "pass":
        if face == "wild":
            return "There is no passing on wild."
        return f"{mover} can {face} in their own trio, and so cannot pass."
    if action not in ACTIONS or target not in ("own", "house"):
        return ""
    if face not in (action, "wild"):
        return f"{mover} rolled {face}, and cannot {action}."
    if target == "house" and face != "wild" and not _house_only(position):
        return f"{mover} can {face} in their own trio, and so must leave the House alone."
    whose = f"{mover}’s trio" if target == "own" else "the House"
    if not results(action, position.target(target)):
        return f"Nothing in {whose} is {_NOTHING[action]}, so it cannot {action}."
    if result not in arrangements():
        return "An arrangement has each of 1, 2 and 3 once, as in “31 2>”."
    if result == position.target(target):
        return f"That would leave {whose} as it is, and an action must change it."
    return f"That cannot be made from {whose}, which is “{position.target(target)}”. {_HOW[action]}"


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    face = _action(position, picked)
    owner, _, piece = thing.partition("-")
    own = owner in (f"p{position.mover + 1}", "closeup")
    if not face:
        return "Choose one of the actions first."
    if owner == "die":
        return ""
    if not own and owner != "house":
        return "You can never change another player’s trio."
    if not own and position.stage != "wild" and not _house_only(position):
        return f"You can {face} in your own trio, so you must leave the House alone."
    if own and _house_only(position):
        return f"Nothing of yours is {_NOTHING[face]}. You can {face} only in the House, or pass."
    if not piece or face == "swap":
        return ""
    row = position.target("own" if own else "house").split()
    part = row[locate(piece, row)[0]]
    state = "lying down" if is_lying(part) else "upright" if len(part) == 1 else "in a stack"
    return f"The {size(piece)} is {state}. Only a piece that is {_NOTHING[face]} can {face}."


def _action(position: Position, picked: Picked) -> str:
    """The action that is under way, if that is settled."""
    if position.stage != "wild":
        return position.stage
    return picked[0] if picked else ""


def _house_only(position: Position) -> bool:
    return position.stage in ACTIONS and not results(position.stage, position.target("own"))


def _deed(action: str, before: str, after: str) -> tuple[str, list[Path]]:
    """What was done, and how each piece moves."""
    pieces, *others = [pieces for pieces, result in moves(action, before) if result == after]
    piece, row = pieces[0], before.split()
    how = manner(action, piece, before, after)
    if action == "swap":  # one over the other, so that they do not collide
        over, under = pieces[1], pieces[0]
        paths = [Path(over, over, style="hop"), Path(under, under)]
        return f"swapped the {size(piece)} {how}", paths
    if action == "hop":
        at, level = locate(piece, row)
        load = row[at][level:]
        did = f"hopped the {size(piece)} {how}"
        if others:  # either of two neighbours may have jumped the other, and the step is the same
            did = f"hopped {carried(piece + others[0])} past each other"
            load += row[locate(others[0], row)[0]]
        elif load[1:]:
            did += f", carrying {carried(load[1:])}"
        return did, [Path(each, each, style="hop") for each in load]
    if action == "dig":
        return f"dug the {size(piece)} {how}", [Path(piece, piece, style="dig")]
    it = "stack" if len(pieces) > 1 else size(piece)
    did = "tipped" if action == "tip" else "aimed"
    return f"{did} the {it} {how}", [Path(each, each) for each in pieces]


def _match(position: Position, names: Names) -> Beat:
    seats = [seat for seat, trio in enumerate(position.trios) if trio == position.house]
    whose = listed(f"{names[seat]}’s" for seat in seats)
    said = f"{whose} {'trio matches' if len(seats) == 1 else 'trios match'} the House."
    if position.mover in seats and len(seats) > 1:
        said += f" {names[position.mover]} made the match, and so wins alone."
    owners = ["house", *(f"p{seat + 1}" for seat in seats)]
    glow = [f"{owner}-{piece}" for owner in owners for piece in "123"]
    return Beat(said, position, marks=(), glow=glow, sound="score")
