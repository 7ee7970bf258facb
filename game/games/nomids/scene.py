"""The Bank, the die, and a tray for each hand."""

from collections.abc import Iterator

from game.core.messages import _, ngettext
from game.games.nomids.die import FACES
from game.games.nomids.layout import bank_places, layout, room_in
from game.games.nomids.rules import BANK, PIECES, Position
from game.games.nomids.words import spoken
from game.kit import COLOURS, Box, Die, Pyramid, Thing, Tray, View
from game.kit.dice import die_label


def scene(position: Position, view: View) -> Iterator[Thing]:
    counts = [position.holders.count(seat) for seat in range(position.players)]
    table = layout(view, counts, position.stage not in ("draft", "over"))
    trays = {BANK: table.bank, **dict(enumerate(table.hands))}
    groups = {h: _("{name}’s hand").format(name=name) for h, name in enumerate(view.names)}
    groups[BANK] = _("the Bank")

    for holder, box in trays.items():
        count = position.holders.count(holder)
        tray = Tray(_("Bank"), str(count)) if holder == BANK else view.tray(holder, str(count))
        label = ngettext("{name}, {count:,} pyramid", "{name}, {count:,} pyramids", count)
        label = label.format(name=tray.title, count=count)
        yield Thing(tray_id(holder), tray, box, label, groups[holder])
    cells = _cells(
        position, {h: room_in(box, table.margin) for h, box in trays.items()}, table.cell
    )
    in_bank, in_hand = _("{piece}, in the Bank"), _("{piece}, in {name}’s hand")
    for piece, cell in cells.items():
        holder = position.holders[piece]
        label = in_bank if holder == BANK else in_hand
        label = label.format(piece=spoken(piece), name=view.names[holder])
        look = Pyramid(COLOURS[piece // 3], piece % 3 + 1)
        stand = cell.inset(cell.width * 0.07)._replace(y=cell.y + cell.width * 0.02)
        yield Thing(PIECES[piece], look, stand, label, groups[holder], reach=cell)
    if position.stage == "roll" or position.stage in FACES:
        face = FACES.get(position.stage)
        yield Thing("die", Die(face), table.die, die_label(face), _("Die"))


def _cells(position: Position, rooms: dict[int, Box], most: float) -> dict[int, Box]:
    """A square for each piece. All are alike, or a large here could pass for a medium there."""
    held = {holder: position.held_by(holder) for holder in rooms}
    places = bank_places(rooms[BANK])
    roomiest = (
        places if holder == BANK and places else rooms[holder].tiles(len(pieces))
        for holder, pieces in held.items()
    )
    side = min(most, *(boxes[0].width for boxes in roomiest if boxes))
    cells: dict[int, Box] = {}
    for holder, pieces in held.items():
        if holder == BANK and places:
            cells |= {piece: places[piece].middle(side, side) for piece in pieces}
        else:
            cells |= zip(pieces, rooms[holder].tiles(len(pieces), most=side), strict=True)
    return cells


def tray_id(holder: int) -> str:
    return "bank" if holder == BANK else f"p{holder + 1}"
