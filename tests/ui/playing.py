"""Plays at a tab's table as a person does, touch by touch."""

from game.bots import choose
from game.core import Roll
from game.kit.offers import Picker


async def make(tab, seat, step):
    match = tab.match
    for touch in Picker(match.definition.offers_for(match.position, seat)).way_to(step):
        await tab.touch(touch.id)


async def play_once(tab, level="medium"):
    """Do whatever the table asks for."""
    await tab.ready()
    match = tab.match
    if "go-on" in tab.offers:
        await tab.touch("go-on")
    elif isinstance(match.due, Roll):
        await tab.touch("roll")
    elif tab.offers:
        seat = tab.app.screen.turn.prompt.seat
        effort = {"effort": 100, "seed": match.length}
        await make(tab, seat, choose(match, seat=seat, level=level, **effort))
    await tab.ready()


async def play_to_the_end(tab):
    while tab.phase != "over":
        await play_once(tab)
    return tab.match


async def open_match(device, match, **options):
    """With people in every seat."""
    tab = await device.open(**options)
    await tab.open_file(str(match).encode())
    await tab.ready()
    return tab
