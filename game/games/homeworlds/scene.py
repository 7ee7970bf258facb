"""The map and the bank, seen from above. Ships point away from their owners."""

from collections.abc import Iterator

from game.games.homeworlds import icons, labels
from game.games.homeworlds.cards import FAN, Card, Slot
from game.games.homeworlds.layout import Lane, Layout, layout, links
from game.games.homeworlds.naming import bank_id, ship_id, star_id, system_id
from game.games.homeworlds.rules import COLOURS, HOMES, Position, crowded
from game.kit import N_, Box, Glyph, Line, Pyramid, Text, Thing, Track, Tray, View, Zone, _

SEAT_COLOURS = ("purple", "cyan")  # which no piece has
_LANES = {"1": N_("small stars"), "2": N_("medium stars"), "3": N_("large stars")}


def scene(position: Position, view: View) -> Iterator[Thing]:
    plan = layout(position, view)
    cards = [card for lane in plan.lanes for card in lane.cards]
    yield from _links(plan)
    for lane in plan.lanes:
        yield from _lane(position, view, lane)
    yield from _bank(position, plan)
    for card in cards:
        yield _system(position, view, card, plan.cell)
    for card in cards:
        yield from _marks(position, view, card, plan)
    for card in cards:
        yield from _pieces(view, card, plan.cell)
    for card in cards:
        yield from _alarms(card, plan.cell)
    yield from _sacrifice(position, plan)


def _links(plan: Layout) -> Iterator[Thing]:
    empty = {lane.name for lane in plan.lanes if not lane.cards}
    for ends, points in links(plan):
        homes = [HOMES.index(end) for end in ends if end in HOMES]
        colour = SEAT_COLOURS[homes[0]] if len(homes) == 1 else "ink"
        line = Line(points, colour, width=min(4, plan.cell / 15)).thing("link-" + "-".join(ends))
        yield line._replace(faint=not empty.isdisjoint(ends))


def _lane(position: Position, view: View, lane: Lane) -> Iterator[Thing]:
    if lane.name in HOMES:
        seat = HOMES.index(lane.name)
        note = labels.actions_left(position) if seat == position.mover else ""
        yield Thing(lane.name, view.tray(seat, note), lane.box)
        return
    yield Thing(f"lane-{lane.name}", Tray(), lane.box, faint=not lane.cards)
    if not lane.cards:
        line = lane.box.middle(lane.box.width - 8, max(13, lane.box.height * 0.5))
        yield Thing(f"lane-{lane.name}-name", Text(_(_LANES[lane.name]), "soft"), line)


def _bank(position: Position, plan: Layout) -> Iterator[Thing]:
    yield Thing("bank", Tray(_("Bank") if plan.titled else ""), plan.bank, group=_("Bank"))
    for piece, cell in plan.piles.items():
        count, side = position.bank.count(piece), min(cell.height, cell.width) * 0.8
        box = cell.middle(side, side)
        box = box._replace(x=box.x - side * 0.1, y=box.y - side * 0.08)
        look, label = Pyramid(COLOURS[piece[0]], int(piece[1])), labels.pile(piece, count)
        yield Thing(bank_id(piece), look, box, label, _("Bank"), not count, cell)
        if count:
            line, body = max(16, side * 0.38), look.within(box)
            beside = Box(box.x + side * (0.56 + 0.05 * look.size), body.y, line, line)
            yield Thing(f"count-{piece}", Text(str(count)), beside._replace(y=body.y - side * 0.04))


def _system(position: Position, view: View, card: Card, cell: float) -> Thing:
    """A touch on one of the mover's ships picks that ship, and anywhere else means the system."""
    star = next(slot.box for slot in card.slots if slot.seat is None)
    rest = [slot.box for slot in card.slots if slot.seat != position.mover and slot.box.y == star.y]
    width = max(cell, rest[-1].right - rest[0].x)
    x = max(card.box.x, min(rest[0].x, card.box.right - width))
    system = card.system
    tint = COLOURS.get(crowded(system)[:1], "")
    label = labels.system(position, system, view.names)
    reach = Box(x, star.y, width, cell)
    box = card.box
    lights = tuple(
        ((x - box.x) / box.width, (y - box.y) / box.height, COLOURS[slot.piece[0]])
        for slot in card.slots
        if slot.seat is None and slot.piece
        for x, y in [_star_box(system.name, slot, cell).centre]
    )
    return Thing(system_id(system.name), Zone(tint, lights), box, label, _("Systems"), reach=reach)


def _star_box(system: str, slot: Slot, cell: float) -> Box:
    """It leaves room for the system's letter below."""
    box = slot.box.middle(cell * 0.76, cell * 0.76)
    return box if system in HOMES else box._replace(y=slot.box.y + cell * 0.02)


def _marks(position: Position, view: View, card: Card, plan: Layout) -> Iterator[Thing]:
    """A system's letter, and a bar of its owner's colour behind each ship."""
    name, cell = card.system.name, plan.cell
    for seat, piece, _copies, box in card.slots:
        if seat is not None:
            y = box.bottom - cell * 0.07 if seat == view.near else box.y + cell * 0.07
            bar = Box(box.x + cell * 0.1, y - cell * 0.03, box.width - cell * 0.2, cell * 0.06)
            yield Thing(f"bar-{name}-{seat}-{piece}", Track(1, 1, SEAT_COLOURS[seat]), bar)
        elif name not in HOMES:
            line = max(12, cell * 0.28)
            where = Box(box.x, box.bottom - line - 1, box.width, line)
            yield Thing(f"letter-{name}", Text(name.upper()), where)
            if plan.mixed:  # with no lines to follow, arrows show which homes are a move away
                for seat in (0, 1):
                    if card.system.connects(position.systems[seat]):
                        arrow = icons.DOWN if seat == view.near else icons.UP
                        x = box.right - line if seat == view.near else box.x
                        spot = Box(x, where.y, line, line)
                        yield Thing(f"way-{name}-{seat}", Glyph(arrow, SEAT_COLOURS[seat]), spot)


def _pieces(view: View, card: Card, cell: float) -> Iterator[Thing]:
    name, seen = card.system.name, list[str]()
    for slot in card.slots:
        if slot.seat is not None:
            yield from _ships(view, name, slot, slot.seat, cell)
        elif slot.piece:
            box = _star_box(name, slot, cell)
            look = Pyramid(COLOURS[slot.piece[0]], int(slot.piece[1]), "top")
            yield Thing(star_id(name, slot.piece, seen.count(slot.piece)), look, box)
            seen.append(slot.piece)


def _ships(view: View, system: str, slot: Slot, seat: int, cell: float) -> Iterator[Thing]:
    ship, side = slot.piece, cell * 0.9
    look = Pyramid(COLOURS[ship[0]], int(ship[1]), "n" if seat == view.near else "s")
    for copy in reversed(range(slot.copies)):
        box = slot.box.middle(side, side)
        box = box._replace(x=box.x + (copy - (slot.copies - 1) / 2) * FAN * cell)
        if copy:
            yield Thing(ship_id(system, seat, ship, copy), look, box)
        else:
            label = labels.ships(ship, slot.copies, seat, system, view.names)
            yield Thing(ship_id(system, seat, ship), look, box, label, _("Systems"), reach=slot.box)


def _alarms(card: Card, cell: float) -> Iterator[Thing]:
    """A burst for each catastrophe that may be called."""
    side, star = cell * 0.42, next(slot.box for slot in card.slots if slot.seat is None)
    for n, colour in enumerate(crowded(card.system)):
        box = Box(max(0, star.x - side / 2) + n * side, star.y - side * 0.15, side, side)
        yield Thing(
            f"alarm-{card.system.name}-{colour}",
            Glyph(icons.CATASTROPHE, COLOURS[colour], True),
            box,
        )


def _sacrifice(position: Position, plan: Layout) -> Iterator[Thing]:
    """A token for each action that a sacrifice gave, by the mover's name. Spent ones are faint."""
    if not position.sacrificed:
        return
    colour, count = position.sacrificed[0], int(position.sacrificed[1])
    home = next(lane.box for lane in plan.lanes if lane.name == HOMES[position.mover])
    beside = (plan.space.right - home.right - 4) / 3
    side = min(plan.cell * 0.55, max(18, beside))
    x = min(home.right + 4, plan.space.right - count * side)
    for n in range(count):
        box = Box(x + n * side, home.y, side, side).inset(0.5)
        look = Glyph(icons.ACTIONS[colour], COLOURS[colour], True)
        yield Thing(f"action-{n}", look, box, faint=n >= position.actions)
