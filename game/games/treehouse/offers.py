"""Touch a piece, then one of the pictures of what it can do. On a wild, the action comes first."""

from collections.abc import Iterator

from game.games.treehouse.actions import ACTIONS, moves
from game.games.treehouse.die import FACES
from game.games.treehouse.figure import picture
from game.games.treehouse.rules import Position
from game.games.treehouse.scene import piece_id
from game.games.treehouse.speech import described, way_label
from game.kit import Box, Button, Glyph, Offer, Picture, Thing, _


def offers(position: Position, seat: int) -> Iterator[Offer]:
    first = {action: [_action_button(action)] for action in ACTIONS if position.stage == "wild"}
    for action, piece, button in _results(position):
        yield Offer([*first.get(action, []), piece, button], [button.id])
    if "pass" in position.due().steps:
        yield Offer([Button("pass", _("Pass"))], ["pass"])


def _results(position: Position) -> Iterator[tuple[str, str, Button]]:
    """Each action, the id of a piece that can do it, and a button for one thing that it makes."""
    for step in position.due().steps:
        if step == "pass":
            continue
        action, target, result = step.split(" ", 2)
        before = position.target(target)
        shown, says = picture(result), _says(position, target, result)
        for piece in "".join(pieces for pieces, made in moves(action, before) if made == result):
            label = way_label(action, piece, before, result)
            yield action, piece_id(position, target, piece), Button(step, label, shown, says)


def _action_button(action: str) -> Button:
    icon = Thing("icon", Glyph(FACES[action].icon), Box(0, 0, 24, 24))
    return Button(action, FACES[action].title, Picture(24, 24, [icon]))


def _says(position: Position, target: str, result: str) -> str:
    """What anyone who can see the picture could tell from it."""
    if result == position.target("house" if target == "own" else "own"):
        return _("{result}. Your trio and the House would match").format(result=described(result))
    if target == "house" and result in position.trios:
        says = _("{result}. The House would match another player’s trio")
        return says.format(result=described(result))
    return described(result)
