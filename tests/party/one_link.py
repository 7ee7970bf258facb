"""Tabs that meet by a table's link, through relays in memory."""

import asyncio

from tests.party.company import at_one_table
from tests.party.relays import now
from tests.ui.tabs import SITE, Device, Tab

STUN = [{"urls": ["stun:stun.test"]}]


def browser(name, relays):
    device = Device(name=name, pace="instant")
    device.relays = relays
    return device


async def opened(device, link="#", **network):
    """A new tab. The keywords are attributes of its MemoryNetwork."""
    tab = Tab(device, link.removeprefix(SITE))
    vars(tab.net).update(ice_servers=STUN, **network)
    await tab.start()
    return tab


async def host(relays, fragment="#lobby", name="Ann", **network):
    """A tab that has opened a table, and its link."""
    tab = await opened(browser(name, relays), fragment, **network)
    party(tab).open_table()
    await tab.settle(1)
    return tab, link_of(tab)


def link_of(tab):
    return party(tab).relays.code.link(SITE)


async def press_join(tab):
    assert tab.all("#join")
    await tab.fire(*tab.all("form.joining"), "submit")


async def guest(relays, link, name="Bo", **network):
    tab = await opened(browser(name, relays), link, **network)
    await press_join(tab)
    return tab


async def lobby(relays, count, fragment="#lobby"):
    first, link = await host(relays, fragment)
    tabs = [first]
    for number in range(1, count):
        tabs.append(await guest(relays, link, f"Guest {number}"))
        await together(tabs)
        await first.settle(3)
    return tabs, link


async def table(relays, count, game="nomids"):
    tabs, link = await lobby(relays, count, f"#new/{game}?seats=human{',remote' * (count - 1)}")
    await at_one_table(tabs)
    return tabs, link


def party(tab):
    return tab.app.parties and tab.app.parties.current


def company(tab):
    return sum(member.here for member in party(tab).device.members[1:]) if party(tab) else 0


async def together(tabs, within=5):
    """Wait until each is with all the others, and return how long that took."""
    began = now()
    await tabs[0].until(lambda: all(company(tab) == len(tabs) - 1 for tab in tabs), within)
    for tab in tabs:
        await tab.settle(0.01)
    return now() - began


def events(relays):
    return sum(len(relay.events) for relay in relays)


def forget(relays):
    for relay in relays:
        relay.events, relay.refused = [], 0


async def all_at_once(work, apart=0.0):
    async def later(place, each):
        await asyncio.sleep(place * apart)
        return await each

    return await asyncio.gather(*(later(place, each) for place, each in enumerate(work)))
