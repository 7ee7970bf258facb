"""Getting in by a table's link, whatever the relays do, and at what cost to them."""

import asyncio

import pytest

from game.library.parties import Parties
from game.net import invites
from game.party.relays import code as codes
from game.party.relays.code import TableCode
from tests.party import relays as kinds
from tests.party.company import follow, pair, play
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
    press_join,
    table,
    together,
)
from tests.party.relays import Limited, Relay, now
from tests.ui.tabs import SITE, in_no_time

BAD = [
    kinds.Dead,
    kinds.Slow,
    kinds.Mute,
    kinds.Swallowing,
    kinds.Refusing,
    lambda: kinds.Refusing("rate-limited"),
    lambda: kinds.Refusing("error"),
    kinds.Members,
    kinds.Replaying,
    kinds.Garbling,
]
USELESS = [make for make in BAD if make not in (kinds.Slow, kinds.Replaying)]


@in_no_time
async def test_four_devices_sit_down_by_one_link_and_play_on_when_every_relay_dies():
    relays = [Relay(), Relay(), Relay()]
    tabs, _link = await table(relays, 4)
    assert tabs[0].match.names == ("Ann", "Guest 1", "Guest 2", "Guest 3")
    said = [kind for relay in relays for kind in relay.kinds]
    assert sorted(said) == ["answer"] * 3 + ["here"] + ["offer"] * 3
    assert all(member.direct for tab in tabs for member in party(tab).device.members)
    for relay in relays:
        relay.stop()
    assert (await play(tabs, lambda match: match.length > 30)).length > 30


@in_no_time
async def test_an_idle_table_costs_nothing():
    relays = [Relay(), Relay()]
    tabs, _link = await lobby(relays, 3)
    forget(relays)
    await tabs[0].settle(300)
    assert events(relays) == 0
    assert [relay.connections for relay in relays] == [3, 3]


@in_no_time
async def test_nobody_is_contacted_before_the_player_agrees():
    relays = [Relay()]
    ann = await opened(browser("Ann", relays), "#lobby")
    await ann.settle(30)
    assert (relays[0].connections, ann.net.asked) == (0, [])
    party(ann).open_table()
    bo = await opened(browser("", relays), link_of(ann))
    await bo.settle(30)
    await bo.reload()
    await bo.settle(30)
    assert bo.net.sockets == bo.net.channels == []
    assert "relay" in bo.text()
    assert "stun.test" in bo.text()
    await bo.fire(*bo.all("input"), "input", " Bo ")
    await press_join(bo)
    assert bo.net.awake
    await together([ann, bo])
    assert bo.address == "#lobby"
    assert party(ann).device.members[1].names == ("Bo",)

    _cy, other = await host(relays, name="Cy")
    sockets = len(bo.net.sockets)
    await follow(bo, other)
    assert bo.all("#join")  # since that is another table
    assert len(bo.net.sockets) == sockets


@in_no_time
async def test_join_pressed_twice_makes_one_guest():
    relays = [Relay()]
    ann, link = await host(relays)
    bo = await opened(browser("Bo", relays), link)
    (form,) = bo.all("form.joining")
    await all_at_once([bo.fire(form, "submit"), bo.fire(form, "submit")])
    await ann.settle(20)
    assert len(party(ann).device.members) == 2
    assert relays[0].kinds == ["here", "offer", "answer"]


@pytest.mark.parametrize(("count", "apart", "seconds"), [(4, 0, 2), (4, 1, 2), (1, 0.3, 45)])
@in_no_time
async def test_eight_phones_on_one_wifi_share_the_allowance(count, seconds, apart):
    relays = [Limited() for _ in range(count)]
    ann, link = await host(relays)
    joining = [guest(relays, link, f"Guest {n}", stun_takes=0.1) for n in range(7)]
    await together([ann, *await all_at_once(joining, apart)], seconds)
    assert events(relays) <= 18


@pytest.mark.parametrize("make", BAD)
@in_no_time
async def test_a_bad_relay_costs_nothing_beside_a_good_one(make):
    relays = [make(), make(), make(), Relay()]
    ann, link = await host(relays)
    tabs = [ann]
    for name in "Bo", "Cy", "Di":
        tabs.append(await guest(relays, link, name))
        await together(tabs, within=2)
    await ann.settle(3)
    await tabs[1].reload()
    await together(tabs, within=2)
    await ann.settle(30)
    assert not any(party(tab).relays.failed or tab.notice for tab in tabs)
    assert all(len(party(tab).links.by_name) == 3 for tab in tabs)


@pytest.mark.parametrize("make", USELESS)
@in_no_time
async def test_with_no_good_relay_both_are_told_within_ten_seconds(make):
    relays, began = [make(), make()], now()
    ann, link = await host(relays)
    await ann.until(lambda: party(ann).relays.failed, began + 10 - now())
    bo = await guest(relays, link)
    await bo.until(lambda: "No relay can be reached" in bo.text(), 10)
    assert bo.named("Swap codes instead", "a").attributes["href"] == "#invite"
    await ann.settle(600)
    assert party(ann).relays.failed
    forget(relays)
    await ann.settle(600)
    assert not any(relay.events or relay.refused for relay in relays)


@pytest.mark.parametrize("make", [kinds.Refusing, kinds.Members])
@in_no_time
async def test_a_relay_that_wants_work_or_a_login_is_dropped(make):
    relay = make()
    ann, _link = await host([relay])
    ann.net.wake()
    await ann.settle(300)
    assert (relay.connections, relay.sockets) == (1, [])


@in_no_time
async def test_relays_that_come_back_later_let_a_waiting_guest_in():
    relays = [kinds.Dead(), kinds.Dead()]
    ann, link = await host(relays)
    bo = await guest(relays, link)
    await ann.settle(600)
    assert relays[0].connections < 60
    relays[1].up = True
    await together([ann, bo], within=45)
    assert not party(ann).relays.failed


@in_no_time
async def test_a_relay_that_keeps_hanging_up_is_not_called_for_ever():
    relay = Relay()
    ann, _link = await host([relay])
    for _ in range(30):
        relay.stop()
        relay.up = True
        await ann.settle(100)
    assert 1 < len(relay.events) <= 1 + 6 * 2  # a hello, and six calls


@in_no_time
async def test_a_relay_that_only_one_of_them_can_reach_costs_one_repeat():
    shared = Relay(delay=0.1)
    ann, link = await host([Relay(), shared])
    await together([ann, await guest([Relay(), shared], link)], within=4)


@in_no_time
async def test_a_slow_clock_and_a_silent_stun_server_delay_nobody_much():
    relays = [Relay()]
    ann, link = await host(relays, slow_by=3600, stun_takes=60)
    await together([ann, await guest(relays, link, slow_by=7200, stun_takes=60)], within=2)
    assert not relays[0].refused


@in_no_time
async def test_a_guest_who_comes_first_waits_in_silence_and_is_let_in():
    relays = [Relay(), Relay()]
    ann, link = await host(relays)
    ann.close()
    forget(relays)
    bo = await guest(relays, link)
    await bo.until(lambda: "Nobody is at the table" in bo.text(), 5)
    await bo.settle(900)
    assert events(relays) == 4
    assert not party(bo).links.by_name
    await together([await opened(ann.store, link), bo], within=3)
    assert bo.address == "#lobby"


@in_no_time
async def test_a_guest_who_cannot_reach_the_first_to_answer_is_let_in_by_another():
    relays = [Relay()]
    tabs, link = await lobby(relays, 3)
    first = min(tabs, key=lambda tab: party(tab).device.id)
    await together([*tabs, await guest(relays, link, unreachable=[first.net])], within=12)


@in_no_time
async def test_a_guest_who_can_reach_nobody_is_told_and_stops_asking():
    relays = [Relay()]
    ann, link = await host(relays)
    bo = await guest(relays, link, unreachable=[ann.net])
    await bo.until(lambda: "cannot reach each other" in bo.text(), 10)
    await bo.settle(600)
    assert "cannot reach each other" in bo.text()
    assert events(relays) <= 16
    bo.net.unreachable = []
    await bo.press("Try again")
    await together([ann, bo])


@in_no_time
async def test_the_next_member_answers_if_the_first_has_gone_deaf():
    relays = [Relay()]
    tabs, link = await lobby(relays, 3)
    first = min(tabs, key=lambda tab: party(tab).device.id)
    relays[0].sockets.remove(first.net.sockets[0])
    await together([*tabs, await guest(relays, link)], within=3)


@in_no_time
async def test_the_two_ways_mix_and_one_who_swapped_codes_contacts_no_server():
    relays = [Relay()]
    ann, link = await host(relays)
    by_codes = [await opened(browser(name, relays)) for name in ("Bo", "Cy", "Di")]
    for tab in by_codes:
        await pair(ann, tab)
    tabs = [ann, *by_codes, await guest(relays, link, "Eve")]
    await together(tabs, within=1)
    await ann.settle(30)
    assert not any(tab.net.sockets or tab.net.asked or tab.notice for tab in by_codes)

    party(by_codes[0]).open_table()
    assert link_of(by_codes[0]) == link
    await follow(by_codes[1], link)
    assert not by_codes[1].net.sockets
    await press_join(by_codes[1])
    await together(tabs)
    assert len(party(ann).device.members) == 5
    assert (by_codes[1].address, len(by_codes[1].net.sockets)) == ("#lobby", 1)


@in_no_time
async def test_a_guest_who_has_been_told_of_their_removal_is_asked_afresh_by_the_link(monkeypatch):
    async def slowly(self, device, forget=Parties.forget):
        await asyncio.sleep(2)
        await forget(self, device)

    monkeypatch.setattr(Parties, "forget", slowly)
    (ann, bo), link = await lobby([Relay()], 2)
    party(ann).device.remove(party(bo).device.id)
    party(ann).changed()
    await bo.until(lambda: "removed you from the table" in bo.text(), 5)
    await follow(bo, link)
    assert bo.all("#join")


@in_no_time
async def test_a_removed_guest_is_told_and_forgotten_and_the_old_link_lets_in_only_members():
    relays = [Relay()]
    (ann, bo, cy, di), old = await lobby(relays, 4)
    di.close()
    await together([ann, bo, cy])
    party(ann).device.remove(party(bo).device.id)
    party(ann).changed()
    await bo.until(lambda: "removed you from the table" in bo.text(), 5)
    await bo.settle(5)
    assert not await bo.app.parties.notes()
    assert all(socket.closed for socket in bo.net.sockets)
    new = link_of(ann)
    assert old != new == link_of(cy)

    forget(relays)
    await follow(bo, old)
    await press_join(bo)
    await bo.until(lambda: "has been replaced" in bo.text(), 2)
    await bo.settle(120)
    assert relays[0].kinds == ["offer", "replaced"]
    assert company(bo) == 0

    di = await opened(di.store, old)  # while that stranger still listens there
    await together([ann, cy, di])
    assert link_of(di) == new
    await together([ann, cy, di, await guest(relays, new, "Eve")])


@in_no_time
async def test_one_removed_while_away_is_told_and_does_not_keep_coming_back():
    relays = [Relay()]
    (ann, bo, cy), _link = await table(relays, 3)
    gone = party(cy).device.id
    cy.close()
    await together([ann, bo])
    party(ann).device.remove(gone)
    party(ann).changed()
    cy = await opened(cy.store)
    await cy.until(lambda: "has been replaced" in cy.notice, 5)
    cy.close()
    cy = await opened(cy.store)
    await cy.settle(5)
    assert (cy.phase, cy.net.sockets) == ("home", [])


@in_no_time
async def test_an_answer_names_its_offer_and_hides_its_addresses():
    relays = [Relay()]
    (ann, bo), _link = await lobby(relays, 2)
    secret, answer = relays[0].events[-1]
    assert party(bo).device.id in answer
    assert ann.net.channels[0].name.encode().hex() not in answer
    ann.close()
    await bo.reload()
    for _ in range(3):
        relays[0].pass_on(secret, answer)
        await bo.settle(1)
    assert party(bo).relays.state in ("calling", "nobody")


CODE = TableCode("0123456789ab", "f" * 32)


@pytest.mark.parametrize(
    "dress",
    ["{}", "Come and play! {} See you there.", "<{}>.", "> {}\r\n> thanks", "#join/0 or {}"],
)
def test_a_link_is_read_however_it_is_pasted(dress):
    link = CODE.link(SITE)
    assert codes.read(dress.format(link)) == CODE
    assert codes.read(dress.format(f"{link[:40]}\n{link[40:]}")) == CODE


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "cut short"),
        (str(CODE)[:-3], "cut short"),
        (str(CODE)[:-3] + "xyz", "changed on its way"),
        (invites.seal(b"\2" + bytes(22)), "newer version"),
        (invites.seal(b"\1" + bytes(90)), "does not lead to a table"),
    ],
)
@in_no_time
async def test_a_bad_link_names_its_cause_and_costs_no_match(code, cause):
    device = browser("Bo", [Relay()])
    tab = await opened(device, f"#join/{code}")
    assert cause in tab.text()
    assert not tab.all("#join")
    await tab.go("#new/nomids?seats=human,human")
    await tab.go(f"#join/{code}")
    assert (tab.phase, cause in tab.notice) == ("playing", True)


@in_no_time
async def test_a_site_with_no_relays_says_so():
    tab = await opened(browser("Bo", []), CODE.link(SITE))
    assert "has no relays" in tab.text()
    assert not tab.all("#join")


@pytest.mark.parametrize(
    ("own", "typed", "kept"), [("Bo", "", "Bo"), ("Bo", "B", "Bo"), ("", "B", "B")]
)
@in_no_time
async def test_a_name_typed_to_join_names_only_an_owner_who_has_none(own, typed, kept):
    relays = [Relay()]
    _ann, link = await host(relays)
    bo = await opened(browser(own, relays), link)
    await bo.fire(bo.all("input", enterkeyhint="go")[0], "input", typed)
    await press_join(bo)
    await bo.until(lambda: party(bo) and party(bo).players[0].name == typed)
    await bo.settle(1)
    assert bo.app.library.people.you.name == kept
