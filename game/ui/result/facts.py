"""One thing to remember a match by. No fact knows a game, and the rarest comes first.

None names a player, so that each reads well whoever has won, "You" included.
"""

from collections.abc import Sequence
from itertools import groupby, takewhile

from game.core import Roll
from game.core.messages import N_, _, ngettext
from game.core.position import seats_up
from game.library.records import Played
from game.match import Match
from game.ui.numbers import percent

_LOOKS = 40  # at most so many positions are weighed, so that a long match takes no longer
_LATEST = 2_000  # steps, likewise
_FIRST_WINS = (
    N_("A first win over an easy bot at {game}!"),
    N_("A first win over a medium bot at {game}!"),
    N_("A first win over a master bot at {game}!"),
)


def memorable(match: Match, this: Played, earlier: Sequence[Played], *, counts: bool) -> str:
    """A match `counts` if the records have it, as they do not a lesson or a copy."""
    return (
        (counts and _first_win(this, earlier))
        or _comeback(match)
        or _streak(this, earlier)
        or _quickest(this, earlier)
        or _run_of_rolls(match)
        or _length(match)
    )


def _first_win(this: Played, earlier: Sequence[Played]) -> str:
    level, people = this.best_bot_beaten(), {each for each in this.winners if not each.level}
    before = (m for m in earlier if m.title == this.title and not people.isdisjoint(m.winners))
    if not (level and people) or any(match.best_bot_beaten() >= level for match in before):
        return ""
    return _(_FIRST_WINS[level - 1]).format(game=this.title)


def _streak(this: Played, earlier: Sequence[Played]) -> str:
    if len(this.winners) != 1 or (winner := this.winners[0]).level:
        return ""
    theirs = (match for match in reversed(earlier) if winner in match.players)
    count = 1 + sum(1 for _match in takewhile(lambda match: winner in match.winners, theirs))
    return _("That makes {count:,} wins in a row.").format(count=count) if count > 2 else ""


def _quickest(this: Played, earlier: Sequence[Played]) -> str:
    alike = [
        match.length
        for match in earlier
        if (match.title, len(match.players), match.resigned)
        == (this.title, len(this.players), False)
    ]
    if this.resigned or not this.winners or len(alike) < 3 or min(alike) <= this.length:
        return ""
    return _("The quickest win at {game} here so far.").format(game=this.title)


def _comeback(match: Match) -> str:
    """By the game's own estimate of each seat's chance."""
    sense, winners = match.definition.sense, match.winners or ()
    if not sense or len(winners) != 1 or match.resigned is not None:
        return ""
    lengths = range(0, match.length, match.length // _LOOKS + 1)
    chances = (sense.chances(match.position_at(length))[winners[0]] for length in lengths)
    if (lowest := min(chances, default=1)) > 0.4 / match.players:
        return ""
    said = _("What a comeback: the winner’s chance was once about {chance}.")
    return said.format(chance=percent(max(0.01, lowest)))


def _run_of_rolls(match: Match) -> str:
    rolls = [
        match.step_at(index)
        for index in range(match.length)[-_LATEST:]
        if isinstance(match.position_at(index).due(), Roll)
    ]
    count = max((len([*run]) for _roll, run in groupby(rolls)), default=0)
    return (
        _("The same roll came up {count:,} times running.").format(count=count) if count > 2 else ""
    )


def _length(match: Match) -> str:
    if not match.length:
        return _("It was over before the first step.")
    if match.length > _LATEST or match.players == 1:
        said = ngettext("It took {count:,} step.", "It took {count:,} steps.", match.length)
        return said.format(count=match.length)
    movers = (seats_up(match.position_at(index))[0] for index in range(match.length))
    count = sum(1 for _turn in groupby(movers))
    said = ngettext("It was over in {count:,} turn.", "It was over in {count:,} turns.", count)
    return said.format(count=count)
