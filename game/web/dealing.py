"""“Deal for us”: a game's opening choices, made for everyone as ordinary steps."""

import secrets

from game.bots import think
from game.core import Roll
from game.library import last_setup
from game.match import Match
from game.web import slices
from game.web.storage import library


async def deal_if_wanted(match: Match) -> None:
    """Deal if that was chosen when this game was last set up, which holds for a rematch too."""
    opening, last = match.definition.opening, last_setup.recall(library.settings, match.definition)
    wanted = last and last.switches["deal"]
    while wanted and opening and match.winners is None and opening(match.position):
        if isinstance(match.due, Roll):
            match.play(secrets.choice(match.due.steps))
        else:
            match.play(await slices.run(think(match, level="easy")))
