"""Friends who play by turns, each at the real screens of a device of their own."""

from random import Random

from game.core import Roll
from tests.ui.playing import make
from tests.ui.tabs import SITE, Device


def link_on(tab):
    """The address in `#turn-link` from its `#` on, or nothing."""
    return "".join(node.attributes["value"].removeprefix(SITE) for node in tab.all("#turn-link"))


async def at_rest(tab):
    await tab.until(lambda: tab.offers or link_on(tab) or tab.phase in ("over", "turn"))


async def start(game="pharaoh", seats="human,friend", **settings):
    tab = await Device(**{"pace": "instant"} | settings).open(f"#new/{game}?seats={seats}")
    await at_rest(tab)
    return tab


async def follow(tab, link):
    await tab.go(link)
    await at_rest(tab)


async def join(link, name="", seed=2):
    tab = await Device(pace="instant").open(link, seed=seed)
    if name:
        await tab.fire(tab.all("input")[0], "input", name)
    assert tab.all("button#join")
    await tab.fire(tab.all("form")[0], "submit")
    await tab.until(lambda: tab.offers)
    return tab


async def step(tab, pick=None):
    """One roll or choice. Unless `pick` chooses, it is at random, and the same each time."""
    match = tab.match
    if isinstance(match.due, Roll):
        await tab.touch("roll")
    else:
        await make(tab, match.actors[0], (pick or Random(match.length).choice)(match.legal_steps()))


async def take_turn(tab, pick=None):
    """Returns the link that is then to be sent."""
    while tab.offers:
        await step(tab, pick)
        await at_rest(tab)
    return link_on(tab)


async def two_friends(game="pharaoh"):
    """Each has had a turn, and the second's link has yet to be opened."""
    ann = await start(game)
    first = await take_turn(ann)
    bo = await join(first, "Bo")
    return ann, bo, first, await take_turn(bo)


async def resign(tab):
    await tab.press("Resign")
    await tab.press("Yes, resign")
    await tab.until(lambda: tab.phase == "over")
    return link_on(tab)


async def saves(tab):
    return list((await tab.app.library.saves.listing()).summaries)
