"""A hint in words."""

from collections.abc import Mapping

from game.bots.hint import Hint
from game.core import Sealed
from game.core.messages import _
from game.kit import Button, Thing
from game.kit.offers import Picker, Touch
from game.kit.words import sentences
from game.match import Match
from game.ui.numbers import percent


def words(match: Match, seat: int, hint: Hint, things: Mapping[str, Thing]) -> str:
    """For the caption, which must not hide the table. `things` are those on it."""
    game = match.definition
    if game.advise:
        advice = game.advise(match.position, hint.step, match.called)
    else:
        touches = Picker(game.offers_for(match.position, seat)).way_to(hint.step)
        advice = _touching([_called(touch, things) for touch in touches])
    if isinstance(match.due, Sealed):
        remark = _("That was drawn by lot.")
    else:
        remark = _("Any step is as good.") if hint.level else ""
    odds = _("{chance} to win (exact).") if hint.exact else _("{chance} to win (estimated).")
    odds = odds.format(chance=percent(hint.chance))
    return sentences(_("Hint: {advice}").format(advice=advice), remark, odds)


def _called(touch: Touch | Button, things: Mapping[str, Thing]) -> str:
    label = touch.label if isinstance(touch, Button) else things[touch.id].label
    return _("“{text}”").format(text=label)


def _touching(labels: list[str]) -> str:
    said, *later = labels
    for label in later:
        said = _("{parts}, then {part}").format(parts=said, part=label)
    return _("choose {touches}.").format(touches=said)
