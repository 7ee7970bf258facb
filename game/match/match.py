"""A match is its game, its options and a list of steps. All else follows from those."""

from collections.abc import Mapping, Sequence
from typing import Any, Self

from game import games
from game.core import Choice, Due, IllegalStep, Over, RecordError, Roll, Sealed, SetupError
from game.core.messages import _, pgettext
from game.core.position import is_deal, seats_up
from game.kit.beats import Beat
from game.kit.definition import Game, Value
from game.kit.words import listed, quoted, quoted_step, sentences
from game.match import record
from game.match.setup import check_names, check_options, check_players
from game.match.text import Nickname, called, plain

MAX_STEPS = 100_000  # a match that gets this far is drawn


class Match:
    def __init__(
        self,
        game: str | Game[Any],
        players: int | None = None,
        *,
        names: Sequence[str] = (),
        rules: int | None = None,
        **options: Value,
    ) -> None:
        game_id = games.id_of(game) if isinstance(game, Game) else plain(str(game))
        self.definition = games.find(game_id, rules)
        self.game = self.definition.id
        fewest = self.definition.players[0]
        self.players = check_players(self.definition, fewest if players is None else players)
        self.names = check_names(self.players, names)
        self._options = check_options(self.definition, options)
        self.notes: dict[str, str] = {}  # the record's `note-` lines
        # For the page alone. Neither is in the record.
        self.nicknames: Mapping[int, Nickname] = {}  # by seat
        self.you: int | None = None  # the seat of someone who is alone here, and has given no name
        self._resigned: int | None = None
        self._steps: list[str] = []
        self._positions = [self.definition.start(self.players, **self._options)]
        self.due: Due = self.position.due()

    @classmethod
    def parse(cls, source: str | bytes) -> Self:
        """The match that a record holds, or a log that one of the games can read."""
        try:
            return cls._from_record(source)
        except RecordError:
            from game.match import logs  # which a record does not need

            if (converted := logs.as_record(source)) is None:
                raise
        return cls._from_record(converted)

    @classmethod
    def _from_record(cls, source: str | bytes) -> Self:
        header, body = record.read(source)
        match = cls.begin(header)
        for line, step in body.steps(match._is_legal):
            try:
                match.play(step)
            except IllegalStep as error:
                cause = _("Illegal step {step}.").format(step=quoted_step(step))
                raise RecordError(sentences(cause, str(error)), line) from None
        match.end_as(header)
        return match

    def __str__(self) -> str:
        set_up = self.game, self.definition.rules, self.players, self.options, self.names
        return record.write(record.Header(*set_up, self.notes, self.resigned), self._steps)

    def __repr__(self) -> str:
        return f"<Match of {self.game}: {self.players} players, {self.length} steps>"

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._options)

    @property
    def steps(self) -> tuple[str, ...]:
        return tuple(self._steps)

    @property
    def actors(self) -> tuple[int, ...]:
        """The seats to choose now: none for a roll, or at the end."""
        if isinstance(self.due, Sealed):
            return tuple(self.due.seats)
        return (self.due.seat,) if isinstance(self.due, Choice) else ()

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the end. An empty tuple is a draw."""
        return tuple(sorted(self.due.winners)) if isinstance(self.due, Over) else None

    @property
    def resigned(self) -> int | None:
        """The seat that has resigned, if one has."""
        return self._resigned

    def legal_steps(self, seat: int | None = None) -> tuple[str, ...]:
        """Every step that could come next, or what one seat has to choose from."""
        if seat is not None:
            if seat not in self.actors:
                return ()
            if isinstance(self.due, Sealed):
                return tuple(self.due.parts[self.actors.index(seat)])
        return tuple(self.due.steps)

    def play(self, step: str) -> None:
        """Make a step, or raise IllegalStep and change nothing."""
        step = self.spelt(step)
        position = self.position.after(step)
        due = position.due()
        self._steps.append(step)
        self._positions.append(position)
        self.due = Over(()) if self.length >= MAX_STEPS and not isinstance(due, Over) else due

    def resign(self, seat: int) -> None:
        """Give the other of two seats the win, at any moment. Or else raise IllegalStep."""
        if self.players != 2:
            raise IllegalStep(_("Only a match for two can be resigned."))
        if type(seat) is not int or seat not in (0, 1):
            raise IllegalStep(f"The seat that resigns is 0 or 1, not {seat!r}.")
        if self.winners is not None:
            raise IllegalStep(sentences(_("The match is over."), self.outcome()))
        self._resigned, self.due = seat, Over((1 - seat,))

    # The rest serves the page, the bots and the peers, and is not part of the public API.

    @classmethod
    def begin(cls, header: record.Header) -> Self:
        """The match that a record's header sets up."""
        try:
            match = cls(
                header.game,
                header.players,
                names=header.names,
                rules=header.rules,
                **header.options,
            )
        except SetupError as error:
            raise header.blame(error) from None
        match.notes = header.notes
        return match

    def end_as(self, header: record.Header) -> None:
        """Once a record's steps are played, take up the resignation that its header may state."""
        if header.resigned is not None:
            try:
                self.resign(header.resigned)
            except IllegalStep as error:
                cause = sentences(_("Nobody can have resigned."), str(error))
                raise RecordError(cause, header.lines["resigned"]) from None

    @property
    def can_resign(self) -> bool:
        return self.players == 2 and self.winners is None

    @property
    def length(self) -> int:
        return len(self._steps)

    @property
    def position(self) -> Any:
        return self._positions[-1]

    @property
    def called(self) -> tuple[str, ...]:
        return called(self.names, self.nicknames)

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that the match waits for, whether to choose or to roll."""
        return (self.due.seat,) if isinstance(self.due, Roll) else self.actors

    @property
    def rolling(self) -> bool:
        """Whether dice are to be rolled."""
        return isinstance(self.due, Roll) and not is_deal(self.due)

    def step_at(self, index: int) -> str:
        return self._steps[index]

    def position_at(self, length: int) -> Any:
        """The position after so many steps."""
        return self._positions[length]

    def up_at(self, length: int) -> tuple[int, ...]:
        """The seats that it waits for after so many steps, or that have won."""
        winners = self.winners if length == self.length else None
        return seats_up(self._positions[length]) if winners is None else winners

    def beats_at(self, index: int) -> Sequence[Beat]:
        """How a step that has been made is told."""
        before, after = self._positions[index : index + 2]
        return self.definition.beats(before, self._steps[index], after, self.called)

    def words_at(self, index: int) -> str:
        return " ".join(beat.words for beat in self.beats_at(index) if beat.words)

    def until(self, length: int) -> Self:
        """A separate match with only the first steps. A resignation goes with the last of them."""
        match = object.__new__(type(self))
        vars(match).update(vars(self))
        match.notes = dict(self.notes)
        match._steps = self._steps[:length]
        match._positions = self._positions[: length + 1]
        if length < self.length:
            match._resigned, match.due = None, match.position.due()
        return match

    def unresigned(self) -> Self:
        """A separate match, as this one stood before anyone resigned."""
        match = self.until(self.length)
        if match.resigned is not None:
            match._resigned, match.due = None, match.position.due()
        return match

    def renamed(self, names: Sequence[str]) -> Self:
        match = self.until(self.length)
        match.names = check_names(self.players, names)
        return match

    def __copy__(self) -> Self:
        return self.until(self.length)

    def outcome(self) -> str:
        """Who has won, or who is to play, in a sentence."""
        seats = self.movers if self.winners is None else self.winners
        standing = outcome(self.called, seats, self.winners is not None, self.rolling, self.you)
        return sentences(resignation(self.called, self.resigned, self.you), standing)

    def spelt(self, step: str) -> str:
        """A legal step as the rules spell it. Raises IllegalStep for any other."""
        if not isinstance(step, str):
            raise IllegalStep(f"A step is a line of text, not {type(step).__name__}.")
        if len(step) > record.MAX_LINE:
            why = _("No step is longer than {count:,} characters.")
            raise IllegalStep(why.format(count=record.MAX_LINE))
        step = self.definition.spell(plain(step))
        if step not in self.due.steps:
            raise IllegalStep(self._why_not(step))
        return step

    def spelt_by(self, seat: int, text: str) -> str:
        """Likewise for what one seat gives, which on a sealed turn is only its own part."""
        if not isinstance(self.due, Sealed):
            return self.spelt(text)
        parts = self.legal_steps(seat)
        if plain(text) not in parts:
            some = listed(map(quoted, parts[:6]), "or")
            why = _("Type only {name}’s own choice: {choices}.")
            if len(parts) > 6:
                why = _("Type only {name}’s own choice: for example, {choices}.")
            raise IllegalStep(why.format(name=self.called[seat], choices=some))
        return plain(text)

    def _is_legal(self, step: str) -> bool:
        return bool(step) and self.definition.spell(step) in self.due.steps

    def _why_not(self, step: str) -> str:
        if isinstance(self.due, Over):
            return sentences(_("The match is over."), self.outcome())
        why_not, several = self.definition.why_not, len(self.movers) > 1
        if is_deal(self.due):
            why = _("{names} has to deal first, as in {example}.")
        elif isinstance(self.due, Roll):
            if step.split(" ")[0] == "roll":
                why = _("That is not a roll of this game. One that is: {example}.")
            else:
                why = _("{names} has to roll first, as in {example}.")
        elif step.startswith("roll ") and not self.due.steps[0].startswith("roll "):
            why = _("No roll is due: {names} must choose, as in {example}.")
            if several:
                why = pgettext(
                    "several players", "No roll is due: {names} must choose, as in {example}."
                )
        elif why_not and (why := why_not(self.position, step, self.called)):
            return why
        elif several:
            why = pgettext(
                "several players", "{names} cannot play {step} now. One possible step is {example}."
            )
        else:
            why = _("{names} cannot play {step} now. One possible step is {example}.")
        names = listed(self.called[seat] for seat in self.movers)
        return why.format(
            names=names, step=quoted_step(step), example=quoted_step(self.due.steps[0])
        )


def resignation(names: Sequence[str], seat: int | None, you: int | None = None) -> str:
    """Nothing, if no seat has resigned."""
    if seat is None:
        return ""
    return _("You resigned.") if seat == you else _("{name} resigned.").format(name=names[seat])


def outcome(
    everyone: Sequence[str], seats: Sequence[int], over: bool, rolling: bool, you: int | None = None
) -> str:
    """Of the seats that have won, or else are to play."""
    names = [everyone[seat] for seat in seats if seat != you]
    if you in seats and over:
        said = _("You share the win with {names}.") if names else _("You win!")
        return said.format(names=listed(names))
    if you in seats:
        return _("It is your turn.")
    if over and not names:
        return _("The match is drawn.")
    if over:
        said = _("{names} share the win.") if names[1:] else _("{names} wins.")
    elif rolling:
        said = _("{names} to roll.")
    else:
        said = (
            pgettext("several players", "{names} to play.") if names[1:] else _("{names} to play.")
        )
    return said.format(names=listed(names))
