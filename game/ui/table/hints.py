"""A hint in words."""

from game.bots.hint import Hint
from game.core import Sealed
from game.core.messages import _
from game.match import Match
from game.ui.numbers import percent


def words(match: Match, hint: Hint) -> tuple[str, str]:
    """One line for the caption, which must not hide the table, and what a screen reader adds."""
    odds = _("{chance} to win (exact).") if hint.exact else _("{chance} to win (estimated).")
    odds = odds.format(chance=percent(hint.chance))
    if isinstance(match.due, Sealed):
        # The caption is still there when the device is passed on, so it keeps the secret.
        caption = _("Hint: pick by lot, as here. {odds}").format(odds=odds)
        return caption, _("It is {step}.").format(step=_(hint.step))
    if hint.level:
        return _("Hint: all steps are as good. {odds}").format(odds=odds), ""
    after = match.position.after(hint.step)
    beats = match.definition.beats(match.position, hint.step, after, match.called)
    told = next((beat.words for beat in beats if beat.words), hint.step)
    caption = _("Hint: as outlined, {odds}").format(odds=odds)
    return caption, _("The log would say: {words}").format(words=told)
