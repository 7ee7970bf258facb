"""One thing to remember a match by. No fact knows a game, and the rarest comes first.

None names a player, so that each reads well whoever has won, "You" included.
"""

from collections.abc import Callable, Sequence
from itertools import groupby, takewhile

from game.core.messages import N_, _, ngettext
from game.core.position import seats_up
from game.kit.words import one_stop
from game.library.records import Played
from game.match import Match
from game.ui.numbers import percent

Fact = Callable[[], str]  # it is found once, and put into words each time that it is shown

_LOOKS = 40  # at most so many positions are weighed, so that a long match takes no longer
_LONG = 300  # steps. Likewise, the turns of a longer match are not counted
_FIRST_WINS = (
    N_("A first win over an easy bot at {game}!"),
    N_("A first win over a medium bot at {game}!"),
    N_("A first win over a master bot at {game}!"),
)


def memorable(match: Match, this: Played, earlier: Sequence[Played], *, all_known: bool) -> Fact:
    """Nothing is called the first or the quickest unless the earlier matches are `all_known`."""
    return (
        (_first_win(this, earlier) if all_known else None)
        or _comeback(match)
        or _streak(this, earlier)
        or (_quickest(this, earlier) if all_known else None)
        or _run_of_rolls(match)
        or _length(match)
    )


def _first_win(this: Played, earlier: Sequence[Played]) -> Fact | None:
    level, people = this.best_bot_beaten(), {each for each in this.winners if not each.level}
    before = (m for m in earlier if m.title == this.title and not people.isdisjoint(m.winners))
    if not (level and people) or any(match.best_bot_beaten() >= level for match in before):
        return None
    return lambda: one_stop(_(_FIRST_WINS[level - 1]).format(game=this.title))


def _comeback(match: Match) -> Fact | None:
    """By the game's own estimate of each seat's chance."""
    sense, winners = match.definition.sense, match.winners or ()
    if not sense or len(winners) != 1 or match.resigned is not None:
        return None
    lengths = range(0, match.length, match.length // _LOOKS + 1)
    chances = (sense.chances(match.position_at(length))[winners[0]] for length in lengths)
    if (lowest := min(chances, default=1)) > 0.4 / match.players:
        return None
    said = N_("What a comeback: the winner’s chance was once about {chance}.")
    return lambda: _(said).format(chance=percent(max(0.01, lowest)))


def _streak(this: Played, earlier: Sequence[Played]) -> Fact | None:
    if len(this.winners) != 1 or (winner := this.winners[0]).level:
        return None
    theirs = (match for match in reversed(earlier) if winner in match.players)
    count = 1 + len([*takewhile(lambda match: winner in match.winners, theirs)])
    if count < 3:
        return None
    return lambda: _("That makes {count:,} wins in a row.").format(count=count)


def _quickest(this: Played, earlier: Sequence[Played]) -> Fact | None:
    count = len(this.players)
    alike = [
        match.length
        for match in earlier
        if match.title == this.title and len(match.players) == count and not match.resigned
    ]
    if this.resigned or not this.winners or len(alike) < 3 or min(alike) <= this.length:
        return None
    said = N_("The quickest {game} for {count:,} on this device so far.")
    return lambda: _(said).format(game=this.title, count=count)


def _run_of_rolls(match: Match) -> Fact | None:
    rolls = (step for step in match.steps if step.startswith("roll "))
    count = max((len([*run]) for _roll, run in groupby(rolls)), default=0)
    if count < 3 or not match.definition.dice:
        return None
    return lambda: _("The same roll came up {count:,} times running.").format(count=count)


def _length(match: Match) -> Fact:
    steps = match.length
    if not steps:
        return lambda: _("It was over before the first step.")
    if steps > _LONG or match.players == 1:
        return lambda: ngettext(
            "It took {count:,} step.", "It took {count:,} steps.", steps
        ).format(count=steps)
    turns = len([*groupby(seats_up(match.position_at(index))[0] for index in range(steps))])
    return lambda: ngettext(
        "It was over in {count:,} turn.", "It was over in {count:,} turns.", turns
    ).format(count=turns)
