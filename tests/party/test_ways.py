"""One link and swapping codes, as the lobby offers them."""

import pytest

from game.net.mesh import AWAY
from tests.party.company import at_one_table, invite, pair, paste, phone, value
from tests.party.one_link import browser, guest, opened, press_join, table, together
from tests.party.relays import Dead, Relay
from tests.ui.tabs import in_no_time


def ways(tab):
    return [way.attributes["key"] for way in tab.all(".way")]


async def open_table(tab):
    await tab.press(*tab.all("#open-table"))
    return value(tab, "#table-link")


@pytest.mark.parametrize(
    ("fragment", "order", "urged"),
    [
        ("#lobby", ["link", "codes"], True),
        ("#new/nomids?seats=human,remote", ["link", "codes"], True),
        ("#new/nomids?seats=human,remote&reach=link", ["link", "codes"], False),
        ("#new/nomids?seats=human,remote&reach=network", ["codes", "link"], True),
        ("#new/nomids?seats=human,remote&reach=internet", ["codes", "link"], True),
    ],
)
@in_no_time
async def test_both_ways_are_offered_and_nobody_is_contacted_first(fragment, order, urged):
    relay = Relay()
    ann = await opened(browser("Ann", [relay]), fragment)
    await ann.settle(5)
    assert (ways(ann), bool(ann.all("#invite.primary"))) == (order, urged)
    assert ann.all("#open-table")
    assert ann.all("#invite")
    assert (relay.connections, ann.net.asked) == (0, [])


@in_no_time
async def test_codes_in_use_keep_their_place_and_come_first_at_the_next_visit():
    ann = await opened(browser("Ann", [Relay()]), "#lobby")
    await invite(ann)
    assert ways(ann) == ["link", "codes"]
    await ann.go("#")
    await ann.go("#lobby")
    assert ways(ann) == ["codes", "link"]


@in_no_time
async def test_the_two_ways_fill_one_table_and_the_match_starts():
    relays = [Relay()]
    ann = await opened(browser("Ann", relays), "#new/nomids?seats=human,remote,remote&reach=link")
    link = await open_table(ann)
    bo, cy = await opened(browser("Bo", relays), "#invite"), await phone("Cy")
    await paste(bo, f"Come along! {link}.", "#invite-input")
    await press_join(bo)
    await together([ann, bo])
    await pair(ann, cy)
    assert (await at_one_table([ann, bo, cy])).names == ("Ann", "Bo", "Cy")


@in_no_time
async def test_a_site_with_no_relays_offers_codes_and_says_why():
    ann = await phone("Ann", "#new/nomids?seats=human,remote&reach=link")
    assert "has no relays" in ann.text(".caution")
    assert ways(ann) == ["codes"]
    await pair(ann, bo := await phone("Bo"))
    await at_one_table([ann, bo])
    await bo.go("#lobby")
    assert "relay" not in bo.text()


@in_no_time
async def test_codes_come_forward_when_no_relay_answers():
    ann = await opened(browser("Ann", [Dead()]), "#new/nomids?seats=human,remote&reach=link")
    await open_table(ann)
    await ann.settle(9)
    assert ways(ann) == ["codes", "link"]
    assert ann.all("#invite.primary")
    assert "No relay can be reached" in ann.text()


@in_no_time
async def test_a_screen_shows_the_code_to_join_during_the_match():
    relays = [Relay()]
    screen = await opened(browser("", relays), "#new/nomids?seats=remote,remote&reach=link")
    link = await open_table(screen)
    tabs = [screen, await guest(relays, link, "Ann"), await guest(relays, link, "Bo")]
    await at_one_table(tabs)
    assert screen.text(".way-in") == "Scan to join"


@in_no_time
async def test_a_player_who_is_away_is_not_sent_for_by_codes():
    (ann, bo), _link = await table([Relay()], 2)
    bo.close()
    await ann.settle(AWAY + 1)
    assert "invite" not in ann.text(".banner").lower()
    assert "Looking for Guest 1." in ann.text(".banner")
    await ann.go("#lobby")
    assert "can open the table’s link" in ann.text(".tidings")
