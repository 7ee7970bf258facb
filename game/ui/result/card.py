"""The card that ends a match. It can be put away, to see the table."""

from collections.abc import Sequence
from random import Random

from game.core.messages import _, ngettext, pgettext
from game.kit.pyramids import SEAT_COLOURS
from game.kit.scene import Avatar
from game.kit.words import sentences
from game.library import records
from game.library.saved import Summary
from game.match import Match
from game.match.match import outcome, resignation
from game.match.placings import Placing, placings
from game.ui.app import App
from game.ui.colours import PLASTIC
from game.ui.node import Child, Node, h
from game.ui.numbers import grouped
from game.ui.parts import BOT_TAGS, icon_button
from game.ui.people.faces import face
from game.ui.result.facts import Fact, memorable

_FALLING, _STILL = 36, 14  # small pyramids: those that cross the screen once, and those that stay
_MOST_SCORES = 4  # of more players, the evening's score has only those who have won


class Result:
    def __init__(
        self, app: App, match: Match, kinds: Sequence[str], people: Sequence[int], *, fresh: bool
    ) -> None:
        """`people` are the seats played here. It is `fresh` if the match has only just ended."""
        self.match = match
        self._app, self._kinds, self._fresh = app, kinds, fresh
        self._you = people[0] if len(people) == 1 else None
        winners = {*(match.winners or ())}
        self._cheers = bool(winners.intersection(people or winners))
        self._placings = placings(match)
        self.is_open = True
        self._fact: Fact | None = None
        self._matches = 0  # of the evening
        self._wins: list[int] = []  # in those, by seat

    def is_of(self, match: Match) -> bool:
        """A resignation may cross with steps, or with the other player's."""
        return (self.match.winners, self.match.length) == (match.winners, match.length)

    async def recall(self, save_id: str, devices: Sequence[str]) -> None:
        """Look at the matches before it. With no id it is not saved, and stands alone."""
        library = self._app.library
        summaries = (await library.saves.listing()).summaries if save_id else {}
        saved = summaries.pop(save_id, None)
        summary = Summary.of(self.match, self._kinds, self._app.platform.now(), devices)
        if saved and saved.over and saved.up == summary.up:  # or it has yet to be saved
            summary = saved
        counts = bool(save_id) and not summary.copy
        others = [each for each in summaries.values() if each and each.over and counts]
        (this,) = records.played(library.people, [summary._replace(copy=False)])
        earlier = [m for m in records.played(library.people, others) if m.ended <= this.ended]
        unknown = any(each.up is None and each.game == summary.game for each in others)
        self._fact = memorable(self.match, this, earlier, all_known=counts and not unknown)
        evening = records.evening(this, earlier) if counts else []
        self._matches = len(evening)
        self._wins = [sum(player in m.winners for m in evening) for player in this.players]
        self._app.redraw()

    def view(self, avatars: Sequence[Avatar], buttons: Child) -> Child:
        match, you = self.match, self._you
        won = outcome(match.called, match.winners or (), True, False, you)
        headline = h("h2", h("bdi", sentences(resignation(match.called, match.resigned, you), won)))
        label = _("See the table") if self.is_open else _("See the result")
        toggle = icon_button("down" if self.is_open else "up", label, on_click=self._toggle)
        recap = h(
            "div.recap",
            h("ol.podium", [self._placing(each, avatars[each.seat]) for each in self._placings]),
            h("p.fact", self._fact() if self._fact else None),
            self._evening(avatars),
            role="group",
            aria_label=_("Result"),
            tabindex=0,  # it may scroll
        )
        card = h(
            "div.sheet.result",
            _confetti("still", _STILL) if self._cheers and self.is_open else None,
            headline,
            recap if self.is_open else None,
            h("div.row", buttons),
            toggle,
            classes={"open": self.is_open, "cheers": self._cheers, "crowd": match.players > 4},
        )
        return [card, _confetti("falling", _FALLING) if self._cheers and self._fresh else None]

    def _toggle(self) -> None:
        self.is_open, self._fresh = not self.is_open, False

    def _name(self, seat: int) -> str:
        return _("You") if seat == self.match.you else self.match.called[seat]

    def _placing(self, placing: Placing, avatar: Avatar) -> Node:
        seat, place, score = placing
        level = _(BOT_TAGS.get(self._kinds[seat], ""))
        if seat == self.match.resigned:
            score = pgettext("of a player", "resigned")
        spoken = _("Place {number}").format(number=place)
        medal = h("b", str(place), role="img", aria_label=spoken) if place else None
        return h(
            "li",
            h("span.portrait", face(avatar), medal),
            h("strong", h("bdi", self._name(seat))),
            h("small", level) if level else None,
            h("small.score", score) if score else None,
            classes={"first": place == 1},
        )

    def _evening(self, avatars: Sequence[Avatar]) -> Child:
        count, wins = self._matches, self._wins
        if not count:
            return None
        scores = [
            h(
                "li",
                face(avatars[seat]),
                h("bdi", self._name(seat)),
                " ",
                h("b", grouped(wins[seat])),
            )
            for seat in sorted(range(len(wins)), key=lambda seat: -wins[seat])
            if wins[seat] or len(wins) <= _MOST_SCORES
        ]
        after = ngettext("Score after {count:,} match", "Score after {count:,} matches", count)
        return h("div.evening", h("p", after.format(count=count)), h("ul", scores))


def _confetti(kind: str, count: int) -> Node:
    random = Random(count)  # so that every redraw leaves them where they are
    pieces = [
        h(
            "i",
            style={
                "--colour": PLASTIC[SEAT_COLOURS[number % 7]],
                "--across": f"{(number + random.random()) / count:.3f}",
                "--chance": f"{random.random():.2f}",
                "--turn": f"{random.uniform(-1, 1):.2f}",
            },
        )
        for number in range(count)
    ]
    return h(f"div.confetti.{kind}", pieces, aria_hidden=True)
