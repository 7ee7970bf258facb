"""A match whose rules have been edited since it was saved goes on from its last legal step."""

from game.core import IllegalStep, RecordError, SetupError
from game.kit.words import counted, quoted
from game.match import record
from game.match.match import Match


def salvage(source: str) -> tuple[Match, str]:
    """As much as is legal of a record that we wrote, and what to say if that is not all."""
    if "game: x-" not in (line[:8] for line in source.split("\n", 2)[:2]):
        return Match.parse(source), ""  # the rules of our own games never change under a record
    try:
        header, body = record.read(source)
        match, steps = Match.begin(header), [step for _, step in body.lines()]
    except RecordError as error:
        # The record is not damaged: it will open again if the edit is undone.
        raise SetupError(f"its game has changed ({str(error).rstrip('.')})") from None
    for step in steps:
        try:
            match.play(step)
        except IllegalStep:
            dropped = counted(len(steps) - match.length, "step")
            return match, (
                f"The rules have changed: step {match.length + 1}, {quoted(step)}, is no longer "
                f"legal. The match has gone back {dropped}."
            )
    return match, ""
