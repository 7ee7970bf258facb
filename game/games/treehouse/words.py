"""What the table says in a match of Treehouse."""

from typing import NamedTuple

from game.games.treehouse.actions import ACTIONS, arrangements, is_lying, locate, moves, results
from game.games.treehouse.rules import Position
from game.games.treehouse.scene import piece_id
from game.games.treehouse.speech import described, size, way_told
from game.kit import N_, Beat, Names, Path, Picked, _, listed, quoted, sentences


class Lack(NamedTuple):
    """The messages for an action that has no piece to work on. A swap always has."""

    ask: str
    anywhere: str
    rolled: str
    yours: str
    theirs: str
    house: str
    only: str


_UPRIGHT = Lack(
    N_("nothing of yours is upright, so {action} in the House, or pass."),
    N_("Nothing is upright in their trio or the House, so they roll again."),
    N_("Nothing in their trio is upright, so only the House can {action}."),
    N_("Nothing of yours is upright. You can {action} only in the House, or pass."),
    N_("Nothing in {name}’s trio is upright, so it cannot {action}."),
    N_("Nothing in the House is upright, so it cannot {action}."),
    N_("Only a piece that is upright can {action}."),
)
_LYING = Lack(
    N_("nothing of yours is lying down, so {action} in the House, or pass."),
    N_("Nothing is lying down in their trio or the House, so they roll again."),
    N_("Nothing in their trio is lying down, so only the House can {action}."),
    N_("Nothing of yours is lying down. You can {action} only in the House, or pass."),
    N_("Nothing in {name}’s trio is lying down, so it cannot {action}."),
    N_("Nothing in the House is lying down, so it cannot {action}."),
    N_("Only a piece that is lying down can {action}."),
)
_LOOSE = Lack(
    N_("nothing of yours is outside a stack, so {action} in the House, or pass."),
    N_("Nothing is outside a stack in their trio or the House, so they roll again."),
    N_("Nothing in their trio is outside a stack, so only the House can {action}."),
    N_("Nothing of yours is outside a stack. You can {action} only in the House, or pass."),
    N_("Nothing in {name}’s trio is outside a stack, so it cannot {action}."),
    N_("Nothing in the House is outside a stack, so it cannot {action}."),
    N_("Only a piece that is outside a stack can {action}."),
)
_LACKS = {"tip": _UPRIGHT, "hop": _UPRIGHT, "dig": _LYING, "aim": _LOOSE}
# What to ask once a piece is picked, in your own trio and in the House.
_WHICH = {
    "tip": (
        N_("choose which way your {piece} falls."),
        N_("choose which way the House’s {piece} falls."),
    ),
    "tip stack": (
        N_("choose which way your stack falls."),
        N_("choose which way the House’s stack falls."),
    ),
    "swap": (
        N_("choose what trades places with your {piece}."),
        N_("choose what trades places with the House’s {piece}."),
    ),
    "hop": (N_("choose where your {piece} lands."), N_("choose where the House’s {piece} lands.")),
    "dig": (
        N_("choose where your {piece} comes up."),
        N_("choose where the House’s {piece} comes up."),
    ),
    "aim": (
        N_("choose which way your {piece} points."),
        N_("choose which way the House’s {piece} points."),
    ),
}
_HOW = {
    "tip": N_("A tip lays an upright piece or a whole stack down, all pointing one way."),
    "swap": N_("A swap makes two pieces trade places, and each keeps its pose outside a stack."),
    "hop": N_(
        "A hop moves one upright piece, with any above it, to a gap or on top of another part."
    ),
    "dig": N_("A dig moves one lying piece the way it points, and it comes up upright."),
    "aim": N_("An aim turns one piece that is not in a stack, where it stands."),
}


def ask(position: Position, picked: Picked, names: Names) -> str:
    face = _action(position, picked)
    if not face:
        return _("wild! Choose any action.")
    if picked and picked[-1] != face:
        owner, piece = picked[-1].split("-")
        row = position.target("house" if owner == "house" else "own").split()
        stacked = face == "tip" and len(row[locate(piece, row)[0]]) > 1
        own, house = _WHICH["tip stack" if stacked else face]
        asked = house if owner == "house" else own
        return _(asked).format(piece=size(piece))
    if position.stage == "wild":
        asked = _("pick a pyramid to {action}, in your trio or the House.")
    elif _house_only(position):
        asked = _(_LACKS[face].ask)
    else:
        asked = _("pick one of your pyramids to {action}.")
    return asked.format(action=_(face))


def tell(before: Position, step: str, after: Position, names: Names) -> list[Beat]:
    name = names[before.mover]
    if step == "pass":
        return [Beat(_("{name} passed.").format(name=name), after, marks=())]
    if before.stage == "roll":
        face, why = step.removeprefix("roll "), ""
        if after.stage == "roll":
            why = _(_LACKS[face].anywhere)
        elif _house_only(after):
            why = _(_LACKS[face].rolled).format(action=_(face))
        said = _("{name} rolled {face}.").format(name=name, face=_(face))
        return [Beat(sentences(said, why), before._replace(stage=face))]

    action, target, result = step.split(" ", 2)
    said, paths = _deed(name, action, before.target(target), result)
    paths = [Path(it := piece_id(before, target, p.start), it, style=p.style) for p in paths]
    if target == "house":
        now = _("The House is now {trio}.").format(trio=described(result))
        # Translators: {deed} is a whole sentence, so a colon may suit better than the comma.
        said = sentences(_("In the House, {deed}").format(deed=said), now)
    # The die keeps its face, and the trio its place, until the pieces have landed.
    shown = after._replace(mover=before.mover, stage=before.stage)
    beats = [Beat(said, shown, paths, marks=[path.end for path in paths])]
    if after.stage == "over":
        beats.append(_match(after, names))
    return beats


def standing(position: Position, names: Names) -> list[str]:
    """The first seat's sentence comes with the House, which the others are to be held against."""
    first, *rest = (
        _("{name} has {trio}.").format(name=name, trio=described(trio))
        for name, trio in zip(names, position.trios, strict=True)
    )
    house = _("The House is {trio}.").format(trio=described(position.house))
    return [sentences(house, first), *rest]


def why_not(position: Position, step: str, names: Names) -> str:
    name, face = names[position.mover], position.stage
    action, target, result = [*step.split(" ", 2), "", ""][:3]
    if step == "pass":
        if face == "wild":
            return _("There is no passing on wild.")
        why = _("{name} can {action} in their own trio, and so cannot pass.")
        return why.format(name=name, action=_(face))
    if action not in ACTIONS or target not in ("own", "house"):
        return ""
    own, trio, how = target == "own", position.target(target), ""
    if face not in (action, "wild"):
        why = _("{name} rolled {face}, and cannot {action}.")
    elif not own and face != "wild" and not _house_only(position):
        why = _("{name} can {action} in their own trio, and so must leave the House alone.")
    elif not results(action, trio):
        why = _(_LACKS[action].theirs if own else _LACKS[action].house)
    elif result not in arrangements():
        why = _("An arrangement has each of 1, 2 and 3 once, as in “31 2>”.")
    elif result == trio and own:
        why = _("That would leave {name}’s trio as it is, and an action must change it.")
    elif result == trio:
        why = _("That would leave the House as it is, and an action must change it.")
    elif own:
        why, how = _("That cannot be made from {name}’s trio, which is {trio}."), _HOW[action]
    else:
        why, how = _("That cannot be made from the House, which is {trio}."), _HOW[action]
    why = why.format(name=name, face=_(face), action=_(action), trio=quoted(trio))
    return sentences(why, _(how))


def why_not_touch(position: Position, picked: Picked, thing: str, names: Names) -> str:
    face = _action(position, picked)
    owner, piece = thing.partition("-")[::2]
    own = owner in (f"p{position.mover + 1}", "closeup")
    if not face:
        return _("Choose one of the actions first.")
    if owner == "die":
        return ""
    if not own and owner != "house":
        return _("You can never change another player’s trio.")
    if not own and position.stage != "wild" and not _house_only(position):
        why = _("You can {action} in your own trio, so you must leave the House alone.")
        return why.format(action=_(face))
    if own and _house_only(position):
        return _(_LACKS[face].yours).format(action=_(face))
    if not piece or face == "swap":
        return ""
    row = position.target("own" if own else "house").split()
    part = row[locate(piece, row)[0]]
    if is_lying(part):
        state = _("The {piece} is lying down.")
    else:
        state = _("The {piece} is upright.") if len(part) == 1 else _("The {piece} is in a stack.")
    return sentences(state.format(piece=size(piece)), _(_LACKS[face].only).format(action=_(face)))


def _action(position: Position, picked: Picked) -> str:
    """The action that is under way, if that is settled."""
    if position.stage != "wild":
        return position.stage
    return picked[0] if picked else ""


def _house_only(position: Position) -> bool:
    return position.stage in ACTIONS and not results(position.stage, position.target("own"))


def _deed(name: str, action: str, before: str, after: str) -> tuple[str, list[Path]]:
    """What was done, and how each piece moves."""
    moved, *others = [pieces for pieces, result in moves(action, before) if result == after]
    piece, row = moved[0], before.split()
    if action == "swap":  # one over the other, so that they do not collide
        paths = [Path(moved[1], moved[1], style="hop"), Path(piece, piece)]
        return way_told(name, action, piece, before, after), paths
    if action == "hop":
        at, level = locate(piece, row)
        moved = row[at][level:]
        if others:  # either of two neighbours may have jumped the other, and the step is the same
            said = _("{name} hopped the {piece} and the {other} past each other.")
            said = said.format(name=name, piece=size(piece), other=size(others[0]))
            moved += row[locate(others[0], row)[0]]
        else:
            said = way_told(name, action, moved, before, after)
        return said, [Path(each, each, style="hop") for each in moved]
    paths = [Path(each, each, style="dig" if action == "dig" else "glide") for each in moved]
    return way_told(name, action, moved, before, after), paths


def _match(position: Position, names: Names) -> Beat:
    seats = [seat for seat, trio in enumerate(position.trios) if trio == position.house]
    if len(seats) == 1:
        said = _("{name}’s trio matches the House.").format(name=names[seats[0]])
    else:
        said = _("The trios of {names} match the House.")
        said = said.format(names=listed(names[seat] for seat in seats))
        if position.mover in seats:
            alone = _("{name} made the match, and so wins alone.")
            said = sentences(said, alone.format(name=names[position.mover]))
    owners = ["house", *(f"p{seat + 1}" for seat in seats)]
    glow = [f"{owner}-{piece}" for owner in owners for piece in "123"]
    return Beat(said, position, marks=(), glow=glow, sound="score")
