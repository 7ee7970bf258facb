"""Offers: the touches that make each step, and the picker that narrows them one at a time."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.messages import N_, _
from game.kit.scene import Picture, Pyramid

ANYWAY = "anyway"  # the button that takes an offer in spite of its warning

_AIMS = {
    "top": N_("Upright"),
    "n": N_("North"),
    "ne": N_("North-east"),
    "e": N_("East"),
    "se": N_("South-east"),
    "s": N_("South"),
    "sw": N_("South-west"),
    "w": N_("West"),
    "nw": N_("North-west"),
}


class Touch(NamedTuple):
    """A touch on the thing with this id. The bare id will do where there is no more to say."""

    id: str
    badge: str = ""  # a few characters shown on the thing while it is lit: a cost, a score
    says: str = ""  # spoken after the thing's label: "scores 5"
    via: Sequence[str] = ()  # things that the move would pass over, shown while pointing at it
    onto: str = ""  # where it goes, if this touch alone settles that, so it can be dragged there
    colour: str = ""  # of the badge, with that colour's mark: for what another player would gain


class Button(NamedTuple):
    """A touch on a labelled button beside the table."""

    id: str
    label: str
    picture: Picture | None = None
    says: str = ""  # spoken after the label: what the picture shows
    note: str = ""  # a few words in small print under the label
    around: str = ""  # the thing round which it lies instead, as `aiming` has it
    shows: Pyramid | None = None  # and its picture there, whose pose gives it its place

    @property
    def spoken(self) -> str:
        shown = f"{self.label} {self.note}" if self.note else self.label
        return f"{shown}: {self.says}" if self.says else shown


class Offer(NamedTuple):
    """These touches, in order, make these steps. No offer's touches begin another's."""

    touches: Sequence[str | Touch | Button]
    steps: Sequence[str]
    warns: str = ""  # whole sentences, to be read after the touches and before one more


def aiming(thing: str, piece: Pyramid, says: str = "") -> Button:
    """A touch that picks a pose: `top`, or a direction on the board.

    Those on offer together make a compass round the thing. One that `says` something stands out.
    """
    return Button(f"aim-{piece.pose}", _(_AIMS[piece.pose]), says=says, around=thing, shows=piece)


def as_touch(touch: str | Touch | Button) -> Touch | Button:
    return Touch(touch) if isinstance(touch, str) else touch


def _confirmed(offer: Offer) -> Offer:
    if not offer.warns:
        return offer
    return offer._replace(touches=[*offer.touches, Button(ANYWAY, _("Do it anyway"))])


class Picker:
    """A half-made move."""

    def __init__(self, offers: Iterable[Offer]) -> None:
        self._offers = [
            (tuple(as_touch(touch).id for touch in offer.touches), offer)
            for offer in map(_confirmed, offers)
        ]
        self.picked: tuple[str, ...] = ()

    @property
    def warning(self) -> str:
        """That of the offer which has been picked, and waits to be confirmed."""
        whole = (*self.picked, ANYWAY)
        return next((offer.warns for ids, offer in self._offers if ids == whole), "")

    def touches(self, picked: tuple[str, ...] | None = None) -> dict[str, Touch | Button]:
        """What can be touched next, by id."""
        picked = self.picked if picked is None else picked
        depth = len(picked)
        found: dict[str, Touch | Button] = {}
        for ids, offer in self._offers:
            if len(ids) > depth and ids[:depth] == picked and ids[depth] not in found:
                found[ids[depth]] = as_touch(offer.touches[depth])
        return found

    def pick(self, touch: str) -> Sequence[str]:
        """Make one of `touches()`. Returns the steps once they are settled, and until then none."""
        self.picked += (touch,)
        return next((offer.steps for ids, offer in self._offers if ids == self.picked), ())

    def back(self) -> None:
        self.picked = self.picked[:-1]

    def change_to(self, touch: str) -> bool:
        """Take back as few touches as will make this one possible, if any will."""
        for depth in range(len(self.picked), -1, -1):
            if touch in self.touches(self.picked[:depth]):
                self.picked = self.picked[:depth]
                return True
        return False

    def begins(self, step: str) -> bool:
        """Whether this is the first step, or the only one, of any offer."""
        return any(offer.steps[0] == step for _, offer in self._offers)

    def warn_of(self, step: str) -> str:
        """Pick a typed step as far as its warning, and return that, unless it has been given."""
        for ids, offer in self._offers:
            if offer.warns and list(offer.steps) == [step] and self.picked != ids[:-1]:
                self.picked = ids[:-1]
                return offer.warns
        return ""

    def way_to(self, step: str) -> list[Touch | Button]:
        """The touches that make this step and no other."""
        offer = next(offer for _, offer in self._offers if list(offer.steps) == [step])
        return [as_touch(touch) for touch in offer.touches]
