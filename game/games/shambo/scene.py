"""The ring, where two players throw for the stake, and a mat of pyramids for each player."""

from collections.abc import Iterator
from typing import NamedTuple

from game.games.shambo import icons
from game.games.shambo.change import Hand, hand
from game.games.shambo.layout import layout
from game.games.shambo.rules import Position
from game.kit import (
    SEAT_COLOURS,
    Box,
    Glyph,
    Pyramid,
    Text,
    Thing,
    Tray,
    View,
    _,
    inside,
    ngettext,
    on_mat,
    pgettext,
    seating,
)


class Moment(NamedTuple):
    """A position as it is shown. While a throw is told, it has more in it than the rules keep."""

    position: Position
    hands: tuple[Hand, ...]
    throws: tuple[str, ...] = ()  # once revealed, the challenger's first


def moment(position: Position) -> Moment:
    return Moment(position, tuple(hand(seat, pips) for seat, pips in enumerate(position.pips)))


def scene(shown: Position | Moment, view: View) -> Iterator[Thing]:
    position, hands, throws = shown if isinstance(shown, Moment) else moment(shown)
    ring, seats, cell = layout(view)
    won = len(position.out()) == len(hands) - 1
    if won:  # the ring is free to show off the winnings
        name, total = view.names[position.mover], sum(position.pips)
        title = _("{name}’s winnings").format(name=name)
        spoken = _("{name}’s winnings: all {count:,} pips").format(name=name, count=total)
        yield Thing("ring", Tray(title, _pips(total), form="ring"), ring, spoken, _("Ring"))
    else:
        yield from _ring(position, throws, view, ring)

    # Room for three on the narrowest mat keeps most hands at one scale, so sizes can be compared.
    rooms = [_token_and_room(box)[1] for box in seats]
    most = min(cell, *(on_mat(room).tiles(3)[0].width for room in rooms))
    pieces = []
    for seat, (held, box) in enumerate(zip(hands, seats, strict=True)):
        pips, name = sum(piece.size for piece in held), view.names[seat]
        state = _pips(pips) if pips else pgettext("of a player", "out")
        note = state if box.width >= 200 or not pips else str(pips)
        label = [name, _(SEAT_COLOURS[seat]), state]
        if seat == position.mover and not won:
            label.append(_("has the turn"))
        places, depth = seating.standing(rooms[seat], 0 if won else len(held), most)
        if won:
            places = inside(ring).inset(ring.height / 9).tiles(len(held), most=cell)
        look = view.mat(seat, note, depth, SEAT_COLOURS[seat])
        yield Thing(tray_id(seat), look, box, ", ".join(label), _("Players"), faint=not pips)
        for piece, place in zip(held, places, strict=True):
            pyramid = Pyramid(SEAT_COLOURS[piece.owner], piece.size)
            stand = place.inset(place.width / 30)._replace(y=place.y)
            pieces.append(Thing(piece.id, pyramid, stand))
    yield from pieces
    token = _token_and_room(seats[position.mover])[0]
    if won:
        room = on_mat(seats[position.mover])
        token = room.middle(*[min(room.height * 0.85, room.width * 0.8, cell)] * 2)
    yield Thing("token", Glyph(icons.CROWN if won else icons.TURN, "gold", token=True), token)


def tray_id(seat: int) -> str:
    return f"p{seat + 1}"


def _pips(count: int) -> str:
    return ngettext("{count:,} pip", "{count:,} pips", count).format(count=count)


def _token_and_room(mat: Box) -> tuple[Box, Box]:
    """The turn token's corner of a mat, and the rest."""
    room = on_mat(mat)
    side = min(max(room.width / 9, 18), room.height, 36)
    token = Box(room.x + side * 0.35, room.bottom - side * 1.05, side, side)
    return token, Box(mat.x + side * 1.2, mat.y, mat.width - side * 1.9, mat.height)


def _ring(position: Position, throws: tuple[str, ...], view: View, box: Box) -> Iterator[Thing]:
    mover, rival, names = position.mover, position.rival, view.names
    stake = position.stake or position.opening_stake()
    if rival is None:
        label = ngettext(
            "Ring: {name} has yet to challenge, for a stake of {count:,} pip",
            "Ring: {name} has yet to challenge, for a stake of {count:,} pips",
            stake,
        ).format(name=names[mover], count=stake)
    else:
        label = ngettext(
            "Ring: {name} against {rival}, for a stake of {count:,} pip",
            "Ring: {name} against {rival}, for a stake of {count:,} pips",
            stake,
        ).format(name=names[mover], rival=names[rival], count=stake)
    yield Thing("ring", Tray(form="ring"), box, label, _("Ring"))
    left, middle, right = box.middle(box.width - box.height / 3, box.height * 0.82).columns(
        1.3, 1, 1.3
    )
    first, second = throws or ("secret" if rival is not None else "",) * 2
    yield from _corner("challenger", mover, first, left, view)
    yield from _corner("rival", rival, second, right, view)

    title, number, unit = middle.middle(middle.width, min(middle.height, 150)).rows(1, 3.6, 1)
    yield Thing("stake-title", Text(_("Stake"), "soft"), title)
    yield Thing("stake", Text(str(stake), "accent"), number)
    yield Thing("stake-unit", Text(ngettext("pip", "pips", stake), "soft"), unit)


def _corner(role: str, seat: int | None, throw: str, box: Box, view: View) -> Iterator[Thing]:
    """One side of the ring: a player's disc, which shows their throw once it is revealed."""
    line = min(max(box.height / 7, 15), 24)
    side = min(box.height - 2 * line - 6, box.width * 0.9)
    name, disc, caption = box.middle(box.width, side + 2 * line + 6).rows(line, side, line, gap=3)
    if seat is None:
        yield Thing(role, Glyph(icons.SECRET, "soft", token=True), disc.square(), faint=True)
        return
    icon = icons.SECRET if throw == "secret" else icons.THROWN.get(throw)
    icon = icon or (view.avatars[seat].icon if view.avatars else None)
    yield Thing(f"{role}-name", Text(view.names[seat]), name)
    yield Thing(role, Glyph(icon, SEAT_COLOURS[seat], token=True), disc.square())
    if throw in icons.THROWN:
        yield Thing(f"{role}-throw", Text(_(icons.LABELS[throw])), caption)
