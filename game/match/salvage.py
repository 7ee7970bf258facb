"""A match whose rules have been edited since it was saved goes on from its last legal step."""

from game.core import IllegalStep, RecordError, SetupError
from game.core.messages import _, ngettext
from game.kit.words import quoted_step, sentences
from game.match import record
from game.match.match import Match


def salvage(source: str) -> tuple[Match, str]:
    """As much as is legal of a record that we wrote, and what to say if that is not all."""
    if "game: x-" not in (line[:8] for line in source.split("\n", 2)[:2]):
        return Match.parse(source), ""  # the rules of our own games never change under a record
    try:
        header, body = record.read(source)
        match, steps = Match.begin(header), [step for number, step in body.lines()]
    except RecordError as error:
        # The record is not damaged: it will open again if the edit is undone.
        cause = _("its game has changed ({cause})").format(cause=str(error).rstrip("."))
        raise SetupError(cause) from None
    for step in steps:
        try:
            match.play(step)
        except IllegalStep:
            count = len(steps) - match.length
            why = _("The rules have changed: step {number}, {step}, is no longer legal.")
            back = ngettext(
                "The match has gone back {count:,} step.",
                "The match has gone back {count:,} steps.",
                count,
            )
            why = why.format(number=match.length + 1, step=quoted_step(step))
            return match, sentences(why, back.format(count=count))
    if match.can_resign:  # or by its new rules it was over first
        match.end_as(header)
    return match, ""
