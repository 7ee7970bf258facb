"""The table's Hint button."""

from game.bots.hint import Hint, best_step
from game.core import Sealed
from game.match import Match
from game.web import slices
from game.web.coach import solved
from game.web.coach.words import percent
from game.web.table.prompts import Prompt
from game.web.table.screen import Table


class _Last:
    """A second press, for the same choice, neither thinks again nor changes its mind."""

    prompt: Prompt | None = None
    hint: Hint | None = None


async def hint(table: Table) -> None:
    prompt, sitting = table.prompt, table.sitting
    if prompt is None or not sitting.hints:
        return
    match = sitting.match.until(sitting.match.length)  # play may go on meanwhile
    if _Last.prompt is not prompt:
        _Last.prompt, _Last.hint = prompt, None
        table.say("Thinking of a hint…")
        await solved.fetch(match)
        found = await slices.run(best_step(match, prompt.seat))
        if _Last.prompt is prompt:
            _Last.hint = found
    if _Last.hint and table.prompt is prompt:
        table.suggest(_Last.hint.step, *_words(match, _Last.hint))


def _words(match: Match, hint: Hint) -> tuple[str, str]:
    """One line for the caption, which must not hide the table, and what a screen reader adds."""
    chance = f"{percent(hint.chance)} to win ({'exact' if hint.exact else 'estimated'})."
    if isinstance(match.due, Sealed):
        # The caption is still there when the device is passed on, so it keeps the secret.
        return f"Hint: pick by lot, as here. {chance}", f"It is {hint.step}."
    if hint.level:
        return f"Hint: all steps are as good. {chance}", ""
    after = match.position.after(hint.step)
    beats = match.definition.beats(match.position, hint.step, after, match.called)
    told = next((beat.words for beat in beats if beat.words), hint.step)
    return f"Hint: as outlined, {chance}", f"The log would say: {told}"
