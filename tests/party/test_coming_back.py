"""One who has agreed to relays is back in their seat with no touch beyond opening the site."""

import pytest

from tests.party.company import pair, play
from tests.party.one_link import (
    all_at_once,
    browser,
    company,
    events,
    forget,
    guest,
    host,
    link_of,
    lobby,
    opened,
    party,
    table,
    together,
)
from tests.party.relays import Limited, Relay
from tests.ui.tabs import in_no_time

HOUR = 3600


async def play_on(tabs, steps=6):
    await tabs[0].until(lambda: all(tab.phase == "playing" for tab in tabs), 5)
    goal = max(tab.match.length for tab in tabs) + steps
    assert (await play(tabs, lambda match: match.length >= goal)).length >= goal


def age(tab, seconds):
    """As if the tab's browser had been left for that long."""
    real = type(tab).now
    return lambda self: real(self) + seconds


@pytest.mark.parametrize("where", ["#table/{table}", "#lobby", "{link}", "#", "#match/{match}"])
@in_no_time
async def test_a_closed_tab_comes_back_at_any_address(where):
    relays = [Relay()]
    (ann, bo), link = await table(relays, 2)
    await play_on([ann, bo])
    note = party(bo).note
    bo.close()
    await ann.settle(100)
    forget(relays)
    bo = await opened(bo.store, where.format(table=note.table, match=note.match, link=link))
    await together([ann, bo], within=1)
    assert relays[0].kinds == ["offer", "answer"]
    if where == "#lobby":
        await bo.go(ann.address)
    assert bo.address == ann.address
    await play_on([ann, bo])


@pytest.mark.parametrize(
    ("count", "apart", "stun_takes"),
    [(2, 0, 0), (2, 0.02, 0.3), (2, 0.3, 0), (3, 0, 0.3), (3, 0.1, 0), (3, 1, 0.3), (8, 0, 0)],
)
@in_no_time
async def test_everyone_reloads_at_once(count, apart, stun_takes):
    relays = [Limited() for _ in range(4)]
    tabs, _link = await table(relays, count)
    forget(relays)
    for relay in relays:
        relay.allowance = Limited.allowance  # as after a minute's play
    for tab in tabs:
        tab.close()
        tab.net.stun_takes = stun_takes
    await all_at_once([tab.start() for tab in tabs], apart)
    await together(tabs, within=3)
    await tabs[0].settle(25)
    assert events(relays) <= 3 * count
    await play_on(tabs)


@in_no_time
async def test_the_others_come_back_without_the_host_and_let_a_newcomer_in():
    relays = [Relay()]
    tabs, link = await table(relays, 3)
    for tab in tabs:
        tab.close()
    bo = await opened(tabs[1].store)
    await bo.settle(120)
    forget(relays)
    await bo.settle(900)
    assert events(relays) == 0
    cy = await opened(tabs[2].store)
    await together([bo, cy], within=1)
    await together([bo, cy, await guest(relays, link, "Di")])


@in_no_time
async def test_a_device_that_changes_its_network_links_again():
    relays = [Relay(), Relay()]
    tabs, _link = await table(relays, 3)
    forget(relays)
    tabs[1].net.address += 1
    await tabs[0].until(lambda: company(tabs[0]) == 1, 7)
    await together(tabs, within=8)
    await play_on(tabs)
    await tabs[0].settle(60)
    assert events(relays) <= 4
    assert all(len(party(tab).links.by_name) == 2 for tab in tabs)


@in_no_time
async def test_a_phone_that_slept_through_a_call_calls_when_it_wakes():
    relays = [Relay()]
    ann, link = await host(relays)
    ann.net.address += 1  # its socket has died, and nothing says so
    bo = await guest(relays, link)
    await bo.settle(600)
    ann.net.wake()
    await together([ann, bo], within=7)


@in_no_time
async def test_a_page_that_comes_into_sight_with_its_sockets_alive_costs_nothing():
    relays = [Relay()]
    ann, _link = await host(relays)
    for _ in range(5):
        ann.net.wake()
        await ann.settle(20)
    assert relays[0].kinds == ["here"]
    assert [len(socket.subscriptions) for socket in relays[0].sockets] == [1]


@in_no_time
async def test_two_groups_that_formed_apart_merge():
    first, second = Relay(), Relay()
    relays = [first, second]
    tabs, _link = await table(relays, 4)
    for tab in tabs:
        tab.close()
    for relay, other, two in (first, second, tabs[:2]), (second, first, tabs[2:]):
        relay.up, other.up = True, False  # which keeps the sockets that it has
        for tab in two:
            await tab.start()
        await together(two)
    first.up = True
    await tabs[0].settle(60)
    await together(tabs, within=60)
    await play_on(tabs)


@in_no_time
async def test_a_table_that_is_split_in_two_merges():
    relays = [Relay()]
    tabs, _link = await table(relays, 4)
    forget(relays)
    for tab in tabs[:2]:
        for link in party(tab).links.by_name.values():
            if link.channel.other.network in (tabs[2].net, tabs[3].net):
                link.channel.address = -1
    await tabs[0].until(lambda: company(tabs[0]) == 1, 7)
    await together(tabs, within=8)
    await tabs[0].settle(60)
    assert events(relays) <= 4


@in_no_time
async def test_a_member_who_waits_at_the_old_link_is_found():
    relays = [Relay()]
    (ann, bo, cy), _old = await table(relays, 3)
    unwanted = party(cy).device.id
    bo.close()
    await together([ann, cy])
    party(ann).device.remove(unwanted)
    party(ann).changed()
    await ann.settle(5)
    ann.close()
    bo = await opened(bo.store)
    await bo.settle(600)
    ann = await opened(ann.store)
    await together([ann, bo], within=8)
    await ann.settle(3)
    assert link_of(bo) == link_of(ann)


@in_no_time
async def test_the_link_in_another_tab_takes_over_the_seat():
    relays = [Relay()]
    (ann, bo), link = await table(relays, 2)
    await play_on([ann, bo])
    again = await opened(bo.store, link)
    await together([ann, again], within=1)
    assert (bo.phase, again.address) == ("elsewhere", ann.address)
    assert all(socket.closed for socket in bo.net.sockets)
    assert len(party(ann).device.members) == 2
    await play_on([ann, again])


@pytest.mark.parametrize("where", ["#", "#rules/nomids", "#lobby"])
@in_no_time
async def test_any_other_second_tab_leaves_the_first_alone(where):
    relays = [Relay()]
    (ann, bo), _link = await table(relays, 2)
    second = await opened(bo.store, where)
    await second.settle(10)
    assert (second.address, second.net.sockets, bo.phase) == (where, [], "playing")
    await together([ann, bo])


@pytest.mark.parametrize("where", ["#", "#rules/nomids"])
@in_no_time
async def test_a_reload_away_from_the_table_links_again_and_stays_where_it_was(where):
    relays = [Relay()]
    (ann, bo), _link = await table(relays, 2)
    await bo.go(where)
    await bo.reload()
    await together([ann, bo], within=1)
    assert bo.address == where


@pytest.mark.parametrize(
    ("playing", "hours", "phase", "listens"),
    [
        (True, 11, "playing", True),
        (True, 13, "home", True),
        (True, 15 * 24, "home", False),
        (False, 0.5, "lobby", True),
        (False, 2, "home", False),
    ],
)
@in_no_time
async def test_an_old_table_does_not_take_over_the_site(
    playing, hours, phase, listens, monkeypatch
):
    relays = [Relay()]
    (ann, bo), _link = await (table if playing else lobby)(relays, 2)
    ann.close()
    bo.close()
    monkeypatch.setattr(type(bo), "now", age(bo, hours * HOUR))
    bo = await opened(bo.store)
    await bo.settle(5)
    assert (bo.phase, bool(bo.net.sockets)) == (phase, listens)
    if playing and listens:
        await play_on([await opened(ann.store), bo])


@in_no_time
async def test_a_lobby_that_has_been_live_for_hours_is_not_old(monkeypatch):
    relays = [Relay()]
    (ann, bo), _link = await lobby(relays, 2)
    later = age(bo, 1.2 * HOUR)
    monkeypatch.setattr(bo, "now", lambda: later(bo))
    monkeypatch.setattr(bo.app.library.parties, "clock", bo.now)
    await ann.settle(1)
    monkeypatch.setattr(type(bo), "now", later)
    bo.close()
    bo = await opened(bo.store)
    await together([ann, bo])
    assert bo.address == "#lobby"


@in_no_time
async def test_a_finished_table_leaves_home_alone():
    relays = [Relay()]
    (ann, bo), _link = await table(relays, 2)
    await play([ann, bo])
    bo.close()
    bo = await opened(bo.store)
    await together([ann, bo])
    assert bo.phase == "home"


@in_no_time
async def test_one_who_left_for_good_or_never_agreed_does_not_go_back():
    relays = [Relay()]
    (ann, bo), _link = await lobby(relays, 2)
    cy = await opened(browser("Cy", relays))
    await pair(ann, cy)
    await party(bo).leave()
    for tab in bo, cy:
        tab.close()
        tab = await opened(tab.store)
        await tab.settle(10)
        assert (tab.phase, tab.app.parties) == ("home", None)
