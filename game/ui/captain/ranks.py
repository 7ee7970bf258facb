"""The fans' ranks, on the way to Starship Captain, each with an insignia."""

from typing import NamedTuple

from game.core.messages import N_, _, ngettext
from game.kit.layout import Box
from game.kit.pyramids import COLOURS
from game.kit.scene import Picture, Pyramid, Thing
from game.kit.words import sentences
from game.ui.node import Child, Node, h
from game.ui.widgets import picture


class Rank(NamedTuple):
    games: int
    title: str
    yours: str
    theirs: str
    metal: tuple[str, str]  # in the light, and in shadow
    marks: str  # SVG path data, in that metal


_CHEVRON = "l13 7 13-7v5l-13 7-13-7Z"
_STAR = "l1.8 4.6 4.9.3-3.8 3.1 1.2 4.8-4.1-2.7-4.1 2.7 1.2-4.8-3.8-3.1 4.9-.3Z"
_WINGS = (
    "M30 30H1q2 8 10 9h19ZM30 42H9q2 8 9 9h12ZM31 54H17q3 8 10 9h8Z"
    "M90 30h29q-2 8-10 9H90ZM90 42h21q-2 8-9 9H90ZM89 54h14q-3 8-10 9h-8Z"
)
RANKS = (
    Rank(
        0,
        N_("Space Cadet"),
        N_("You are a Space Cadet"),
        N_("Your friend is a Space Cadet"),
        ("#e8a873", "#a8643a"),
        f"M47 65{_CHEVRON}",
    ),
    Rank(
        3,
        N_("Space Cadet First Class"),
        N_("You are a Space Cadet First Class"),
        N_("Your friend is a Space Cadet First Class"),
        ("#e9edf7", "#8f99b8"),
        f"M47 60{_CHEVRON}M47 68{_CHEVRON}M30 30H14q2 8 9 9h7ZM90 30h16q-2 8-9 9h-7Z",
    ),
    Rank(
        10,
        N_("Starship Captain"),
        N_("You are a Starship Captain"),
        N_("Your friend is a Starship Captain"),
        ("#ffd873", "#c48a1a"),
        f"{_WINGS}M60 68{_STAR}M46 59{_STAR}M74 59{_STAR}",
    ),
)


def rank_for(count: int) -> Rank:
    return [rank for rank in RANKS if rank.games <= count][-1]


def own(count: int) -> Node:
    how = h("p.soft", _("A game counts once you finish its lesson or a match."))
    return _card(count, _(rank_for(count).yours), _known(count), how)


def theirs(count: int, foot: Child) -> Node:
    knows = ngettext(
        "Your friend knows {count:,} pyramid game.",
        "Your friend knows {count:,} pyramid games.",
        count,
    )
    words = sentences(knows.format(count=count), _needed(count))
    return _card(count, _(rank_for(count).theirs), words, foot)


def spoken(count: int) -> str:
    return sentences(_("Your rank is {rank}.").format(rank=_(rank_for(count).title)), _known(count))


def _known(count: int) -> str:
    known = ngettext("You know {count:,} pyramid game.", "You know {count:,} pyramid games.", count)
    known = known.format(count=count) if count else _("Your list is empty.")
    return sentences(known, _needed(count) or _("Next, invent one."))


def _needed(count: int) -> str:
    """What the next rank needs, if there is one."""
    if not (ahead := [rank for rank in RANKS if rank.games > count]):
        return ""
    left = ahead[0].games - count
    return ngettext(
        "The next rank, {rank}, needs {count:,} more game.",
        "The next rank, {rank}, needs {count:,} more games.",
        left,
    ).format(rank=_(ahead[0].title), count=left)


def _card(count: int, title: str, words: str, foot: Child) -> Node:
    fleet = [
        Thing(colour, Pyramid(colour, 3), Box(44 * n, 0, 42, 42), faint=n >= count)
        for n, colour in enumerate(COLOURS)
    ]
    return h(
        "div.box.stack.rank",
        _insignia(rank_for(count)),
        h("h2", title),
        h("p", words),
        picture(Picture(438, 44, fleet), 440, 60),
        h("div.ladder", [_rung(rank, count) for rank in RANKS]),
        foot,
    )


def _rung(rank: Rank, count: int) -> Node:
    games = ngettext("{count:,} game", "{count:,} games", rank.games).format(count=rank.games)
    return h(
        "div",
        _insignia(rank),
        h("b", _(rank.title)),
        h("span.soft", games if rank.games else _("From the start")),
        aria_current="step" if rank is rank_for(count) else None,
        classes={"ahead": rank.games > count},
    )


def _insignia(rank: Rank) -> Node:
    """A shield of night sky, on which a pyramid is in orbit."""
    light, shadow = rank.metal
    shield = "M60 4q14 8 30 9v37q0 27-30 42Q30 77 30 50V13q16-1 30-9Z"
    stars = "M39 22h0M80 21h0M72 28h0M38 55h0M83 54h0M49 17h0"
    orbit = "M50 37C33 42 34 51 58 47S88 32 68 33"
    return h(
        "svg.insignia",
        h("path", d=shield, fill="#241d57", stroke=shadow, stroke_width=6),
        h("path", d=shield, fill="none", stroke=light, stroke_width=3),
        h("path", d=stars, stroke="#fff", stroke_width=1.8),
        h("path", d="M60 15 46 52l17 4Z", fill=light),
        h("path", d="M60 15 74 51l-11 5Z", fill=shadow),
        h("path", d=orbit, fill="none", stroke="#6fd8ee", stroke_width=2.2),
        h("path", d=rank.marks, fill=light, stroke=shadow, stroke_width=1),
        viewBox="0 0 120 96",
        aria_hidden=True,
    )
