"""The text box: steps, and questions, which are answered from the scene's own labels."""

import re
from collections.abc import Iterable, Sequence

from game.core import IllegalStep
from game.core.position import seats_up
from game.kit import Thing
from game.match import Match
from game.match.text import plain
from game.web.table.prompts import ROLL
from game.web.table.screen import Table

HELP = (
    "Ask “score”, “turn”, “last turn”, “steps”, or “where” and a colour, square or name. "
    "Or type “roll”, “undo”, or a step as the record spells it"
)
_FILLER = {"where", "what", "is", "are", "the", "on", "at", "in", "a", "s"}


def obey(text: str, table: Table, things: Iterable[Thing], status: str) -> str:
    """Do what was typed, and return the reply."""
    text, match, prompt = plain(text), table.sitting.match, table.prompt
    # On a sealed turn the box takes one seat's part, so those are the steps to tell of.
    seats = [prompt.seat] if prompt and prompt.seat in match.actors else match.actors
    steps = match.legal_steps(seats[0]) if seats else match.legal_steps()
    if text not in steps and (reply := _answer(text, match, steps, things, status)) is not None:
        return reply
    if text == "undo":
        return table.undo()
    if not prompt:
        return f"Not now. {status}"
    if not prompt.takes_steps:
        touch = next(iter(prompt.picker.touches()))
        word = "roll" if touch == ROLL else "ok"
        if text != word:
            return f"{status} Type “{word}”."
        table.touch(touch)
        return ""
    try:
        step = match.spelt_by(prompt.seat, text)
    except IllegalStep as error:
        return str(error)
    if not prompt.picker.begins(step):
        return f"Not that step. {status}"
    table.director.act(lambda: prompt.answer([step]))
    return ""


def _answer(
    text: str, match: Match, steps: Sequence[str], things: Iterable[Thing], status: str
) -> str | None:
    """The answer, or None if the text is no question."""
    words = re.findall(r"\w+", text)
    asked = " ".join(word for word in words if word not in _FILLER)
    choices = steps if match.actors else ()
    if asked in ("help", ""):
        return f"{HELP}{_examples(choices, 1, ', such as ')}."
    if asked in ("steps", "moves"):
        return f"{len(set(steps))} are possible{_examples(choices, 6, ', such as ')}."
    if asked in ("turn", "whose turn"):
        return status
    if asked == "score":
        standing = match.definition.standing
        return " ".join(standing(match.position, match.called)) if standing else match.outcome()
    if asked in ("last", "last turn"):
        return _last_turn(match)
    if words[0] in ("where", "what"):
        wanted = set(asked.split())
        found = [t.label for t in things if wanted <= set(re.findall(r"\w+", t.label.lower()))]
        return "; ".join(found) + "." if found else f"Nothing on the table answers to “{asked}”."
    return None


def _examples(steps: Sequence[str], most: int, lead: str) -> str:
    spread = steps[:: max(1, len(steps) // most)][:most]
    return lead + ", ".join(f"“{step}”" for step in spread) if spread else ""


def _last_turn(match: Match) -> str:
    """The turn before this one, and as much of this one as has been played."""
    first, turns, seats = match.length, 0, seats_up(match.position)
    while first > max(0, match.length - 30):
        earlier = seats_up(match.position_at(first - 1))
        turns += earlier != seats
        if turns == 2:
            break
        first, seats = first - 1, earlier
    return " ".join(map(match.words_at, range(first, match.length))) or "Nothing has happened yet."
