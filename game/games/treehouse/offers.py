"""Touch a piece, then one of the pictures of what it can do. On a wild, the action comes first."""

from collections import Counter
from collections.abc import Iterator

from game.games.treehouse.actions import ACTIONS, moves
from game.games.treehouse.die import FACES
from game.games.treehouse.figure import picture
from game.games.treehouse.rules import Position
from game.games.treehouse.scene import piece_id
from game.games.treehouse.speech import described, manner
from game.kit import Box, Button, Offer, Thing
from game.kit.offers import Touch
from game.kit.scene import Glyph, Picture


def offers(position: Position, seat: int) -> Iterator[Offer]:
    first = {action: [_action_button(action)] for action in ACTIONS if position.stage == "wild"}
    results = list(_results(position))
    ways = Counter((action, piece) for action, piece, _ in results)
    for action, piece, button in results:
        # A piece that can do only one thing does it at a touch.
        alone = Touch(piece, says=f"{action} {button.label.lower()}: {button.says}")
        touches: list[str | Touch | Button] = (
            [piece, button] if ways[action, piece] > 1 else [alone]
        )
        yield Offer([*first.get(action, []), *touches], [button.id])
    if "pass" in position.due().steps:
        yield Offer([Button("pass", "Pass")], ["pass"])


def _results(position: Position) -> Iterator[tuple[str, str, Button]]:
    """Each action, the id of a piece that can do it, and a button for one thing that it makes."""
    for step in position.due().steps:
        if step == "pass":
            continue
        action, target, result = step.split(" ", 2)
        before = position.target(target)
        shown, says = picture(result), described(result) + _matches(position, target, result)
        for piece in "".join(pieces for pieces, made in moves(action, before) if made == result):
            label = manner(action, piece, before, result).replace("the ", "").capitalize()
            yield action, piece_id(position, target, piece), Button(step, label, shown, says)


def _action_button(action: str) -> Button:
    icon = Thing("icon", Glyph(FACES[action].icon), Box(0, 0, 24, 24))
    return Button(action, action.capitalize(), Picture(24, 24, [icon]))


def _matches(position: Position, target: str, result: str) -> str:
    """What anyone who can see the picture could tell from it."""
    if result == position.target("house" if target == "own" else "own"):
        return ". Your trio and the House would match"
    if target == "house" and result in position.trios:
        return ". The House would match another player’s trio"
    return ""
