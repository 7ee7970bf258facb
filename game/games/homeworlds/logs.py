"""Reads the logs of SuperDuperGames, where people played Homeworlds for years."""

from game.games.homeworlds import log_text
from game.games.homeworlds.log_text import Log, Order, Turn, simplest
from game.games.homeworlds.refusals import cause
from game.games.homeworlds.rules import HOMES, Position
from game.kit import RecordError, _, quoted, sentences


def to_record(text: str) -> str | None:
    """The record of the match that a log holds, or None if the text is no log."""
    log = log_text.split(text)
    if log is None:
        return None
    replay = _Replay(_players(log))
    for turn in log.turns:
        replay.play(turn)
    header = {"game": "homeworlds", "players": "2", **dict(zip(HOMES, replay.names, strict=True))}
    if log.number:
        header["note-source"] = f"SuperDuperGames {log.number}"
    if "started" in log.fields:
        header["note-started"] = log.fields["started"][1].partition(",")[0]
    # A match that has a winner, and did not end on the table, was given up.
    winner = replay.seat_of(log.fields.get("winner", (0, ""))[1])
    if winner is not None and replay.position.stage != "over":
        header |= {"pyramidion": "2", "resigned": HOMES[1 - winner]}
    return "\n".join([*(f"{key}: {value}" for key, value in header.items()), "", *replay.steps])


def _players(log: Log) -> list[str]:
    """In the order of play."""
    names: dict[str, str] = {}
    for name in (*(turn.player for turn in log.turns[:1]), *log.players):
        names.setdefault(name.lower().replace("\\", ""), name.replace("\\", "")[:40])
    others = [turn.player for turn in log.turns[1:2]]
    return [*names.values(), *others, "", ""][:2]


class _Replay:
    def __init__(self, names: list[str]) -> None:
        self.names, self.position = names, Position()
        self.steps: list[str] = []
        # Our name for each system, by the log's.
        self._systems = {name.lower(): home for name, home in zip(names, HOMES, strict=True)}

    def seat_of(self, name: str) -> int | None:
        seats = [seat for seat in (0, 1) if name and simplest(name) == simplest(self.names[seat])]
        exact = [seat for seat in seats if name.lower() == self.names[seat].lower()]
        return next(iter(exact or seats), None)

    def play(self, turn: Turn) -> None:
        seat, order = self.position.mover, Order(turn.line, "")
        try:
            self._check_open(seat)
            if self.seat_of(turn.player) != seat:
                why = _("It is {name}’s turn, not {other}’s.")
                raise _Refused(why.format(name=self.names[seat], other=turn.player))
            for order in turn.orders:
                if order.verb != "pass":
                    for step in self._steps_of(order):
                        self._check_open(seat)
                        self._make(step, order)
            if self.position.mover == seat:
                self._make("end", order)
        except _Refused as refused:
            what = _("Turn {number} cannot be played.")
            if order.text:
                what = _("Turn {number} cannot be played, at {order}.")
            what = what.format(number=turn.number, order=quoted(order.text, 60))
            raise RecordError(sentences(what, str(refused)), order.line) from None

    def _check_open(self, seat: int) -> None:
        if self.position.stage == "over":
            raise _Refused(_("The match is over."))
        if self.position.mover != seat:
            raise _Refused(
                _("{name} has no action left in this turn.").format(name=self.names[seat])
            )

    def _steps_of(self, order: Order) -> list[str]:
        system = self._system
        match order.verb, *order.words:
            case "homeworld", star, other, ship:
                if "-" in order.words:
                    raise _Refused(_("By our rules, a home starts with two stars and a ship."))
                return [f"star {star}", f"star {other}", f"ship {ship}"]
            case "trade", ship, other, here:
                return [f"trade {ship} {other} {system(here)}"]
            case "move", ship, here, there:
                return [f"move {ship} {system(here)} {system(there)}"]
            case "discover", ship, here, star, _name:
                return [f"discover {ship} {system(here)} {star}"]
            case "catastrophe", here, colour:
                return [f"catastrophe {colour} {system(here)}"]
            case verb, ship, here:
                return [f"{verb} {ship} {system(here)}"]
        raise _Refused(_("That is not an order of this game, or a part of it is missing."))

    def _system(self, name: str) -> str:
        alike = [ours for each, ours in self._systems.items() if simplest(each) == simplest(name)]
        if name not in self._systems and len(alike) != 1:
            raise _Refused(_("There is no system {word}.").format(word=quoted(name.title())))
        return self._systems.get(name) or alike[0]

    def _make(self, step: str, order: Order) -> None:
        before = self.position
        if step not in before.due().steps:
            theirs = {ours: quoted(name.title()) for name, ours in self._systems.items()}
            raise _Refused(cause(before, step, self.names, lambda ours: theirs.get(ours, ours)))
        self.position = before.after(step)
        self.steps.append(step)
        if step.startswith("discover"):
            self._systems[order.words[-1]] = before.next_name()
        standing = {system.name for system in self.position.systems}
        self._systems = {name: ours for name, ours in self._systems.items() if ours in standing}


class _Refused(Exception):
    """Why an order cannot be carried out."""
