"""Several tabs that pair and play as people do, through their screens."""

from random import Random

from game.bots import choose
from game.core import Roll
from tests.ui.playing import make
from tests.ui.tabs import SITE, Device


async def phone(name, fragment="#", **options):
    return await Device(name=name, pace="instant").open(fragment, **options)


def value(tab, selector):
    (field,) = tab.all(selector)
    return field.attributes["value"]


async def follow(tab, link):
    await tab.go(link.removeprefix(SITE))


async def paste(tab, text, into="#reply-input"):
    await tab.fire(*tab.all(into), "paste", text)


async def invite(tab):
    if not tab.all("#invite-link"):
        await tab.press(*tab.all("#invite"))
    return value(tab, "#invite-link")


async def reply(guest, link):
    await follow(guest, link)
    return value(guest, "#reply-link")


async def pair(inviter, guest):
    await paste(inviter, await reply(guest, await invite(inviter)))
    await guest.until(lambda: not guest.all("#reply-link"))
    await guest.settle(1)


async def gather(game, seats, *names):
    """One tab for each name. The first opens the link, and invites the others."""
    first = await phone(names[0], f"#new/{game}?seats={seats}")
    tabs = [first, *[await phone(name) for name in names[1:]]]
    for guest in tabs[1:]:
        await pair(first, guest)
    await at_one_table(tabs)
    return tabs


async def at_one_table(tabs, *left):
    first = tabs[0]
    await first.until(lambda: first.address.startswith("#table/") and first.address not in left)
    await first.until(lambda: all(tab.address == first.address for tab in tabs))
    await first.settle()
    return first.match


async def play(tabs, until=lambda match: False):
    """To the end, or until the condition holds. The first tab plays well, so that it ends soon."""
    first = tabs[0]
    while True:
        await first.until(lambda: all(tab.match.steps == first.match.steps for tab in tabs))
        match = first.match
        if match.winners is not None or until(match):
            await first.settle()
            return match
        tab = next((tab for tab in tabs if tab.offers), None)
        if tab is None:
            await first.until(lambda m=match: first.match is not m or any(t.offers for t in tabs))
        elif "go-on" in tab.offers or isinstance(match.due, Roll):
            await tab.touch("go-on" if "go-on" in tab.offers else "roll")
        else:
            seat = tab.app.screen.turn.prompt.seat
            if tab is first:
                step = choose(match, seat=seat, level="medium", effort=100, seed=match.length)
            else:
                step = Random(match.length).choice(match.legal_steps(seat))
            await make(tab, seat, step)


def linked(tab):
    return [row.children[1].children[0].children[0] for row in tab.all("li.linked")]
