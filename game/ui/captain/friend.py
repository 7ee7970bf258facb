"""A friend's list beside one's own."""

from collections.abc import Iterable
from typing import Any

from game import games
from game.core.messages import _
from game.kit import Game
from game.kit.words import listed
from game.library import ranking
from game.match import link
from game.match.formats import Damaged, TooNew
from game.ui.app import App, Refusal, Screen
from game.ui.captain import ranks
from game.ui.node import Node, h
from game.ui.parts import page

_MOST_BYTES = 60_000


def ours(name: str) -> Game[Any] | None:
    """The game of that name that can be played here, if there is one."""
    named = (g for g in games.catalogue() if ranking.key(name) in map(ranking.key, (g.title, g.id)))
    return next(named, None)


def lessons(unknown: Iterable[Game[Any] | None]) -> Node:
    links = [
        h("a.button", _("Learn {game}").format(game=game.title), href=f"#learn/{game.id}")
        for game in unknown
        if game and game.lesson
    ]
    return h("div.row", links)


class Comparison(Screen):
    phase = "captain"

    def __init__(self, app: App, mine: list[str], code: str) -> None:
        super().__init__(app)
        try:
            self._mine, self._theirs = mine, ranking.parse(link.unpack(code, _MOST_BYTES))
        except (Damaged, TooNew) as error:
            raise Refusal(_("That link cannot be opened: {cause}.").format(cause=error)) from None

    @property
    def title(self) -> str:
        return _("A friend’s list")

    def view(self) -> Node:
        count, known = len(self._theirs), set(map(ranking.key, self._mine))
        both = [_shared(*game) for game in ranking.in_common(self._mine, self._theirs)]
        new = [name for name in self._theirs if ranking.key(name) not in known]
        order = _("The best for both of you comes first.") if both else _("There are none yet.")
        to_teach = h("h2", _("They could teach you")), h("p", listed(new)), lessons(map(ours, new))
        return page(
            self.title,
            ranks.theirs(count, h("a", _("See your own list"), href="#captain")),
            h(
                "div.box.stack",
                h("h2", _("Games that you both know")),
                h("p.soft", order),
                h("ol.ranking", both) if both else None,
            ),
            h("div.box.stack", to_teach) if new else None,
        )


def _shared(name: str, my_rank: int, their_rank: int) -> Node:
    places = _("your no. {mine}, their no. {theirs}").format(mine=my_rank, theirs=their_rank)
    game, label = ours(name), _("Play {game}").format(game=name)
    play = (
        h("a.button.primary", _("Play"), href=f"#setup/{game.id}", aria_label=label)
        if game
        else None
    )
    return h("li", h("span", h("bdi", name), h("small", places)), play)
