"""A friend's list beside one's own."""

from typing import Any

from game import games
from game.kit import Game
from game.kit.words import counted, listed
from game.library import ranking
from game.match import link
from game.match.formats import Damaged, TooNew
from game.match.lessons import has_lesson
from game.web import dom
from game.web.app import Refusal, Screen
from game.web.dom import Element, el

_MOST_BYTES = 60_000


def ours(name: str) -> Game[Any] | None:
    """The game of that name that can be played here, if there is one."""
    named = (g for g in games.catalogue() if ranking.key(name) in map(ranking.key, (g.title, g.id)))
    return next(named, None)


def compare(mine: list[str], code: str) -> Screen:
    try:
        theirs = ranking.parse(link.unpack(code, _MOST_BYTES))
    except (Damaged, TooNew) as error:
        raise Refusal(f"That link cannot be opened: {error}.") from None
    both = [_shared(*game) for game in ranking.in_common(mine, theirs)]
    known = set(map(ranking.key, mine))
    new = [name for name in theirs if ranking.key(name) not in known]
    lessons = [game for game in map(ours, new) if game and has_lesson(game.id)]
    title = "is a Starship Captain, with" if len(theirs) >= ranking.CAPTAIN else "knows"
    common = el(
        "div.box.stack",
        el("h2", "Games that you both know"),
        el("p.soft", "The best for both of you comes first." if both else "There are none yet."),
        el("ol.ranking", *both) if both else None,
    )
    to_teach = el(
        "div.box.stack",
        el("h2", "They could teach you"),
        el("p", listed(new)),
        el(
            "div.row", *(el("a.button", f"Learn {g.title}", href=f"#learn/{g.id}") for g in lessons)
        ),
    )
    page = dom.page(
        "A friend’s list",
        el(
            "p",
            f"Your friend {title} {counted(len(theirs), 'pyramid game')}. ",
            el("a", "See your own list", href="#captain"),
        ),
        common,
        to_teach if new else None,
    )
    return Screen("captain", "A friend’s list", page)


def _shared(name: str, my_rank: int, their_rank: int) -> Element:
    game = ours(name)
    play = (
        el("a.button.primary", "Play", href=f"#setup/{game.id}", aria_label=f"Play {name}")
        if game
        else None
    )
    return el(
        "li",
        el("span", el("bdi", name), el("small", f"your no. {my_rank}, their no. {their_rank}")),
        play,
    )
