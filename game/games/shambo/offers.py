"""Touch a player to challenge them, and then a throw."""

from collections.abc import Iterator

from game.games.shambo.icons import LABELS, THROWN
from game.games.shambo.rules import THROWS, Position
from game.kit import Box, Button, Glyph, Offer, Picture, Thing, _


def offers(position: Position, seat: int) -> Iterator[Offer]:
    if position.rival is None:
        for step in position.due().steps:
            yield Offer([step.removeprefix("challenge ")], [step])
        return
    for throw in THROWS:
        icon = Thing("icon", Glyph(THROWN[throw]), Box(0, 0, 24, 24))
        yield Offer([Button(throw, _(LABELS[throw]), Picture(24, 24, [icon]))], [throw])
