"""The Bank, the die, and a mat for each hand."""

from collections.abc import Iterator

from game.games.nomids.die import FACES
from game.games.nomids.layout import bank_places, layout
from game.games.nomids.rules import BANK, PIECES, Position
from game.games.nomids.words import spoken
from game.kit import COLOURS, TARGET, Die, Pyramid, Thing, Tray, View, _, ngettext, on_mat, seating


def scene(position: Position, view: View) -> Iterator[Thing]:
    counts = [position.holders.count(seat) for seat in range(position.players)]
    table = layout(view, counts, drafting=position.stage == "draft")
    groups = {h: _("{name}’s hand").format(name=name) for h, name in enumerate(view.names)}
    groups[BANK] = _("the Bank")

    # Every hand is at one scale, or a large here could pass for a medium there.
    fitting = (
        on_mat(box).tiles(max(1, n))[0].width for box, n in zip(table.hands, counts, strict=True)
    )
    side = min(table.largest, *fitting)
    side -= max(0, side - TARGET) % 6  # so that it seldom changes
    banked = position.held_by(BANK)
    cells = dict(zip(banked, bank_places(table.bank, banked), strict=True))
    trays = {BANK: (Tray(_("Bank"), str(len(banked))), table.bank)}
    for seat, (count, box) in enumerate(zip(counts, table.hands, strict=True)):
        places, depth = seating.standing(box, count, side)
        cells |= zip(position.held_by(seat), places, strict=True)
        trays[seat] = view.mat(seat, str(count), depth), box

    for holder, (tray, box) in trays.items():
        count = position.holders.count(holder)
        label = ngettext("{name}, {count:,} pyramid", "{name}, {count:,} pyramids", count)
        label = label.format(name=tray.title, count=count)
        yield Thing(tray_id(holder), tray, box, label, groups[holder])
    in_bank, in_hand = _("{piece}, in the Bank"), _("{piece}, in {name}’s hand")
    for piece, cell in cells.items():
        holder = position.holders[piece]
        label = in_bank if holder == BANK else in_hand
        label = label.format(piece=spoken(piece), name=view.names[holder])
        look = Pyramid(COLOURS[piece // 3], piece % 3 + 1)
        stand = cell.inset(cell.width * 0.05)._replace(y=cell.y - cell.width * 0.02)
        yield Thing(PIECES[piece], look, stand, label, groups[holder], reach=cell)
    if position.stage == "roll" or position.stage in FACES:
        face = FACES.get(position.stage)
        yield Thing("die", Die(face), table.die, Die(face).label, _("Die"))


def tray_id(holder: int) -> str:
    return "bank" if holder == BANK else f"p{holder + 1}"
