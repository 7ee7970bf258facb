"""Everything that makes one game: its rules, its scene and its words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from game.core import Position, Sealed
from game.core.position import seats_up
from game.kit.beats import Beat
from game.kit.dice import Dice
from game.kit.lesson import Lesson
from game.kit.offers import Button, Offer
from game.kit.pyramids import SEAT_COLOURS
from game.kit.scene import Avatar, Names, Thing, View
from game.kit.sense import Sense
from game.kit.setting import Setting
from game.kit.tactics import Tactics

P = TypeVar("P", bound=Position)
Value = int | str
Picked = tuple[str, ...]  # the ids touched so far in a half-made move


class Option(NamedTuple):
    name: str
    label: str
    values: Mapping[Value, str]  # each with its label, the default first
    usual: Callable[[int], Value] | None = None  # what set-up preselects for so many players
    suits: Callable[[Value, int], bool] | None = None  # whether so many players can have a value

    def values_for(self, players: int) -> dict[Value, str]:
        """Those that set-up offers."""
        return {
            v: text for v, text in self.values.items() if not self.suits or self.suits(v, players)
        }


class Rule(NamedTuple):
    """A paragraph of the rules page. With an `example`, a `move` or a `show`, it has a picture."""

    title: str  # empty to go on under the title above
    text: str
    source: Literal["sheet", "public", "ours"] = "sheet"  # the last two go in the note at the foot
    example: str = ""  # steps of a two-player match, joined by commas; where they lead is pictured
    move: str = ""  # the steps that come next, pictured as dice and arrows
    show: str = ""  # the ids of the things that the picture is cut down to, with spaces between
    after: bool = False  # whether a second picture shows what the move leaves
    term: str = ""  # the word that the paragraph explains, as a heading under the title


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[P]):
    """Only the first five fields are required."""

    id: str
    title: str
    players: range
    start: Callable[..., P]  # (players, **options); may raise SetupError
    scene: Callable[[P, View], Iterable[Thing]]

    # The rules.
    options: Sequence[Option] = ()
    dice: Dice = ()
    spell: Callable[[str], str] = str  # where a step may be written in more than one way
    invariant: Callable[[P], bool] | None = None  # true of every position, or the rules have a bug
    opening: Callable[[P], bool] | None = None  # whether "deal for us" may still play this step
    out: Callable[[P], Iterable[int]] | None = None  # the seats that take no further part
    rules: int = 1  # the version that records state
    earlier: "Game[P] | None" = None  # the version before, by which old records go on playing
    read_log: Callable[[str], str | None] | None = None  # another program's log, as a record
    fingerprint: str = ""  # of an outside game's source, for peers to compare

    # The bots. With neither of these, they go by `score`.
    sense: Sense | None = None  # for a game of chance
    tactics: Tactics | None = None  # for a game without

    # The table. Without `offers`, each step is a button.
    offers: Callable[[P, int], Iterable[Offer]] | None = None  # for a seat; never for a roll
    setting: Setting = Setting()  # noqa: RUF009 (a tuple)
    colours: Sequence[str] = ()  # by seat, if the pieces that a seat plays have a colour
    tall_buttons: bool = False  # whether the bar keeps room for buttons with large pictures
    ask: Callable[[P, Picked, Names], str] | None = None  # "choose a pyramid.", after a name
    ask_roll: Callable[[P, Names], str] | None = None  # likewise, if "roll the die." needs a reason
    advise: Callable[[P, str, Names], str] | None = None  # "take the small red.", after "Hint:"
    tell: Callable[[P, str, P, Names], str | Sequence[Beat]] | None = None  # before, step, after
    standing: Callable[[P, Names], Sequence[str]] | None = None  # the score, a sentence a seat
    # For bots and placings: a seat's score, where more is better. It may come with its words.
    score: Callable[[P, int], float | tuple[float, str]] | None = None
    why_not: Callable[[P, str, Names], str] | None = None  # any text at all; "" if it has no idea
    why_not_touch: Callable[[P, Picked, str, Names], str] | None = None  # likewise, for a thing

    # The box.
    tagline: str = ""
    minutes: tuple[int, int] | None = None  # the least and the most that a match usually takes
    decided_by: Literal["luck", "both", "skill"] | None = None  # mostly
    designer: str = ""
    publisher: str = ""
    link: str = ""  # to the real game
    pyramids: bool = True  # whether it counts toward Starship Captain
    guide: Sequence[Rule] = ()
    lesson: Lesson | None = None
    usual_players: int = 0  # what set-up preselects, if not the fewest
    expect: Callable[[int, Mapping[str, Value]], str] | None = None  # a word at set-up

    def avatars(self, chosen: Sequence[Avatar | None]) -> tuple[Avatar, ...]:
        """How each seat is shown, given what its player has chosen, if anything.

        A seat's own colour comes first, and no two seats have the same.
        """
        wanted = self.colours or [avatar.colour if avatar else "" for avatar in chosen]
        free = (colour for colour in SEAT_COLOURS if colour not in wanted[: len(chosen)])
        kept = [colour if colour not in wanted[:n] else "" for n, colour in enumerate(wanted)]
        return tuple(
            Avatar(colour or next(free), avatar.icon if avatar else None)
            for avatar, colour in zip(chosen, [*kept, *[""] * len(chosen)], strict=False)
        )

    def scored(self, position: P, seat: int) -> tuple[float, str]:
        """A seat's score and its words, as in (-3, "3 pyramids left"). There may be no words."""
        score = self.score(position, seat) if self.score else 0
        return score if isinstance(score, tuple) else (score, "")

    def offers_for(self, position: P, seat: int) -> list[Offer]:
        """The offers of a seat that has a choice or a sealed part to make."""
        if self.offers:
            return list(self.offers(position, seat))
        due = position.due()
        steps = due.parts[due.seats.index(seat)] if isinstance(due, Sealed) else due.steps
        return [Offer([Button(step, step.capitalize())], [step]) for step in steps]

    def beats(self, before: P, step: str, after: P, names: Names) -> Sequence[Beat]:
        """How a step is told."""
        told = self.tell(before, step, after, names) if self.tell else _plainly(before, step, names)
        return [Beat(told, after)] if isinstance(told, str) else told


def _plainly(before: Position, step: str, names: Names) -> str:
    parts = zip(seats_up(before), step.split("/"), strict=True)
    return " ".join(f"{names[seat]}: {part}." for seat, part in parts)
