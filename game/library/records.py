"""What the finished matches add up to. It is worked out from their summaries, and never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.library.last_setup import BREAK
from game.library.people import People
from game.library.players import Player, identify
from game.library.saved import Summary
from game.match.seats import LEVELS


class Played(NamedTuple):
    """A finished match."""

    title: str
    ended: float
    length: int
    players: Sequence[Player]  # by seat
    winners: Sequence[Player]
    resigned: bool

    def best_bot_beaten(self) -> int:
        """By whoever won: its place among the levels, from 1, or else 0."""
        beaten = [each.level for each in self.players if each.level and each not in self.winners]
        return max((LEVELS.index(level) + 1 for level in beaten), default=0)


def played(people: People, summaries: Iterable[Summary | None]) -> list[Played]:
    """The oldest first. A copy is left out, since it is a second try at another match."""
    known: dict[object, list[Player]] = {}  # the same few line-ups come again and again
    found = []
    for each in summaries:
        if each and each.over and each.up is not None and not each.copy:
            line_up = tuple(each.names), tuple(each.seats), tuple(each.devices)
            players = known.get(line_up) or known.setdefault(line_up, identify(people, *line_up))
            winners, resigned = [players[seat] for seat in each.up], each.resigned is not None
            found.append(Played(each.title, each.updated, each.length, players, winners, resigned))
    return sorted(found, key=lambda match: match.ended)


def evening(last: Played, earlier: Sequence[Played]) -> list[Played]:
    """That match, and those before it with no long break, in which any of its people played."""
    people = {player for player in last.players if not player.level}
    found = [last]
    for match in reversed(earlier):
        if found[-1].ended - match.ended > BREAK:
            break
        if not people.isdisjoint(match.players):
            found.append(match)
    return found


class Record:
    """One person's. A game is known by its title, and bots by their level alone."""

    def __init__(self) -> None:
        self.matches, self.wins = Counter[str](), Counter[str]()  # by game
        self.best_bot = Counter[str]()  # by game, as `Played.best_bot_beaten` gives it
        # By rival: the matches with both in them, and those that only one of the two won.
        self.met, self.beat, self.lost_to = Counter[Player](), Counter[Player](), Counter[Player]()


def records(matches: Iterable[Played]) -> dict[Player, Record]:
    """For each person who can be known again, which a guest cannot."""
    found: dict[Player, Record] = defaultdict(Record)
    alike = Counter(
        match._replace(ended=0, length=0, players=(*match.players,), winners=(*match.winners,))
        for match in matches
    )
    for match, times in alike.items():
        everyone = dict.fromkeys(_as_rival(each) for each in match.players if not each.device)
        winners = {*map(_as_rival, match.winners)}
        for person in (each for each in everyone if not each.level):
            record, won, game = found[person], person in winners, match.title
            record.matches[game] += times
            record.wins[game] += times * won
            record.best_bot[game] = max(record.best_bot[game], match.best_bot_beaten() * won)
            for rival in (each for each in everyone if each != person):
                record.met[rival] += times
                record.beat[rival] += times * (won and rival not in winners)
                record.lost_to[rival] += times * (rival in winners and not won)
    return dict(found)


def _as_rival(player: Player) -> Player:
    return Player("", player.level) if player.level else player
