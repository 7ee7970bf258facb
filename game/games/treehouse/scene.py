"""The House, the die, and a mat for each trio."""

from collections.abc import Iterator

from game.games.treehouse.die import FACES
from game.games.treehouse.figure import spots
from game.games.treehouse.layout import die_in, layout, plot
from game.games.treehouse.rules import Position
from game.games.treehouse.speech import described, placed
from game.kit import Avatar, Box, Die, Icon, Thing, Tray, View, _, on_mat, pgettext

_SIGN = Icon("M2 12 12 3l10 9M5 10v11h5v-6h4v6h5V10")
_DEPTH = 0.6


def scene(position: Position, view: View) -> Iterator[Thing]:
    trios, house, mover, stage = position
    room = layout(view)
    # At the end, a winner's trio is the one to see beside the House.
    shown = trios.index(house) if stage == "over" and trios[mover] != house else mover

    title = _("House")
    deck = Tray(title, avatar=Avatar("orange", _SIGN), form="deck", depth=_DEPTH)
    picking = stage in FACES
    trays = [Thing("house", deck, room.house, f"{title}: {described(house)}", title)]
    pieces = list(_trio("house", house, room.house, title, picking))
    for seat, (trio, box) in enumerate(zip(trios, room.seats, strict=True)):
        owner, name = f"p{seat + 1}", view.names[seat]
        whose = _("{name}’s trio").format(name=name)
        look, heading = view.mat(seat, depth=_DEPTH), whose
        if trio == house:
            look = look._replace(note=pgettext("a trio is like the House", "match"))
            heading = _("{name}’s trio, matching the House").format(name=name)
        label = f"{heading}: {described(trio)}"
        if seat == shown and room.close_up:
            # In a seat too small for both, the die takes the place of the name.
            covered = stage != "over" and die_in(box).bottom > on_mat(box).bottom + 2
            left = look._replace(title="") if covered else look
            trays += [Thing(owner, left, box), Thing("closeup", look, room.close_up, label, whose)]
            pieces += _trio(owner, trio, room.close_up, whose, picking)
            pieces += _trio("copy", trio, box, "", picking, small=True) if stage == "over" else ()
        else:
            trays.append(Thing(owner, look, box, label, whose))
            group = whose if seat == shown else ""
            pieces += _trio(owner, trio, box, group, picking, small=bool(room.close_up))
    yield from trays
    yield from pieces

    if stage != "over":
        face, box = FACES.get(stage), room.die or die_in(room.seats[mover])
        yield Thing("die", Die(face), box, Die(face).label, _("Die"))


def piece_id(position: Position, target: str, piece: str) -> str:
    """Of a piece in the mover's `own` trio, or in the `house`."""
    return f"{f'p{position.mover + 1}' if target == 'own' else target}-{piece}"


def _trio(
    owner: str, arrangement: str, mat: Box, group: str, picking: bool, *, small: bool = False
) -> Iterator[Thing]:
    """Only the pieces of a group can be touched. The others are spoken with their tray."""
    apart = picking and bool(group)
    for piece, look, box, reach in spots(arrangement, plot(mat, not small), mat.y, apart=apart):
        label = f"{group}, {placed(piece, arrangement)}" if group else ""
        yield Thing(f"{owner}-{piece}", look, box, label, group, reach=reach if group else None)
