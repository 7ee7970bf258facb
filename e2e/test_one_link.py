"""One link for everyone, over real data channels and real relays on this machine."""

import socket

import pytest
from playwright.sync_api import expect

from e2e import relays
from e2e.accessibility import violations, violations_in_every_mode
from e2e.first_move import NEW_MATCH, make_a_move, wait_for_phase
from e2e.one_link import UNREACHED, Traffic, join, open_table, reopened
from e2e.pairing import linked, pair
from e2e.playing import PHONE
from e2e.sharing import at_one_table, phone, play
from game.party.relays import code as codes

SLOW_CLOCK = "{ const real = Date.now; Date.now = () => real() - 20 * 60_000; }"
# As WebKit has them: a wake lock only during a tap, and a share that fails undismissed.
SAFARI = """if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  const tapping = ["click", "submit"].includes(window.event?.type);
  if (!tapping) throw new DOMException("", "NotAllowedError");
  window.awake = true;
  return { released: false, release() { window.awake = false; } };
};
navigator.share = async () => { throw new DOMException("", "NotAllowedError"); };"""


def lobby_for(count):
    return f"#new/nomids?seats=human{',remote' * (count - 1)}&reach=link"


def play_on(pages, steps=4):
    """Each page's touches must reach all the others."""
    goal = at_one_table(pages).length + steps
    play(pages, until=lambda match: match.length >= goal)


def close(pages):
    """Before the relays stop, or each page reports that it cannot reach them."""
    for page in pages.values():
        page.close()


def test_four_devices_by_one_link_among_bad_relays(device, build, host, expect_error):
    expect_error(UNREACHED)
    with relays.running("dead", "mute", "rubbish", "work", "login", "limited", "good") as pool:
        site = host(build(PYRAMIDION_RELAYS=pool.setting)).address
        pages = {name: phone(device, name) for name in ("Annabel", "Bo", "Cy", "Di")}
        ann, bo, cy, di = pages.values()
        cy.context.add_init_script(SLOW_CLOCK)
        traffic = Traffic(*pages.values())
        ann.goto(site + lobby_for(4))
        link = open_table(ann)
        for guest in bo, cy, di:
            join(guest, link)
        assert at_one_table(pages).names == tuple(pages)
        assert 0 < max(traffic.events.values()) <= 4 * len(pages)
        assert traffic.sockets[pool.addresses["login"]] == 4  # since each then drops it
        for private in "Annabel", *codes.read(link), link.split("#join/")[1]:
            assert private not in "".join(traffic.sent)
        play_on(pages)

        cy.reload()
        play_on(pages, 8)

        # The link in another tab, as a camera opens it, takes the seat and asks nothing.
        first_tab, bo = bo, bo.context.new_page()
        bo.goto(link)
        wait_for_phase(first_tab, "elsewhere")
        first_tab.close()
        pages["Bo"] = bo
        play_on(pages)

        # Everyone leaves, and two come back to the bare address without the host.
        for page in ann, bo, di:
            page.close()
        bo, cy = reopened(bo, site), reopened(cy, site)
        for page in bo, cy:
            wait_for_phase(page, "playing")
            page.evaluate("() => location.hash = '#lobby'")
        expect(linked(bo)).to_have_text(["Cy"])
        di = reopened(di, link)
        expect(linked(bo)).to_have_count(2)

        # The old link turns away the removed, and lets in a member who was not there.
        bo.once("dialog", lambda question: question.accept())
        bo.get_by_role("button", name="Remove Di").click()
        expect(di.get_by_text("removed you from the table")).to_be_visible()
        expect(bo.locator("#table-link")).not_to_have_value(link)
        di.goto(link)
        di.click("#join")
        expect(di.get_by_text("This link has been replaced")).to_be_visible()
        di.close()
        pages = {"Annabel": reopened(ann, link), "Bo": bo, "Cy": cy}
        at_one_table({"Bo": bo, "Cy": cy})
        pages["Annabel"].wait_for_url(bo.url)

        pool.kill()
        play_on(pages, 8)


def test_nobody_is_contacted_unasked_and_the_two_ways_mix(device, build, host):
    with relays.running("good") as pool, socket.socket(type=socket.SOCK_DGRAM) as stun:
        stun.bind(("127.0.0.1", 0))  # it hears, and never answers
        stun.setblocking(False)
        address = f"stun:127.0.0.1:{stun.getsockname()[1]}"
        site = host(build(PYRAMIDION_RELAYS=pool.setting, PYRAMIDION_STUN=address)).address
        pages = {name: phone(device, name, viewport=PHONE) for name in ("Ann", "Bo", "Cy")}
        ann, bo, cy = pages.values()
        traffic = {name: Traffic(page) for name, page in pages.items()}
        for page in ann, cy:
            page.add_init_script(SAFARI)

        asked = []
        cy.on("request", lambda request: asked.append(request.url))
        cy.goto(site + NEW_MATCH)
        make_a_move(cy)
        assert not [url for url in asked if "/nostr" in url]

        ann.goto(site + lobby_for(3))
        expect(ann.locator("#open-table")).to_be_in_viewport(ratio=0.99)
        pair(ann, bo)
        assert not traffic["Ann"].sockets
        with pytest.raises(BlockingIOError):
            stun.recv(512)
        link = open_table(ann)
        expect(ann.get_by_text("The link is open, through 1 relay of 1.")).to_be_visible()
        ann.locator(".table-link").get_by_role("button", name="Share").click()
        expect(ann.get_by_role("button", name="Copied")).to_be_visible()
        assert violations(ann) == []

        cy.goto(link)
        expect(cy.locator("#join")).to_be_in_viewport(ratio=0.99)
        assert violations_in_every_mode(cy) == []
        assert [url for url in asked if "/nostr" in url]
        assert not traffic["Cy"].sockets
        with pytest.raises(BlockingIOError):
            stun.recv(512)
        cy.click("#join")
        play_on(pages, 6)
        assert cy.evaluate("() => window.awake")
        assert stun.recv(512).startswith(b"\0\1")
        assert not traffic["Bo"].sockets
        close(pages)


@pytest.mark.skipif(not relays.HAS_REPLAYING, reason="needs nostr-relay")
def test_a_relay_that_replays_will_do_alone(device, build, host):
    with relays.running("replaying") as pool:
        site = host(build(PYRAMIDION_RELAYS=pool.setting)).address
        pages = {name: phone(device, name) for name in ("Ann", "Bo")}
        ann, bo = pages.values()
        ann.goto(site + lobby_for(2))
        join(bo, open_table(ann))
        play_on(pages)
        ann.reload()
        play_on(pages)
        close(pages)


def test_with_no_good_relay_both_are_told_and_swap_codes(device, build, host, expect_error):
    expect_error(UNREACHED)
    with relays.running("dead", "mute", "rubbish", "work", "login") as pool:
        site = host(build(PYRAMIDION_RELAYS=pool.setting)).address
        pages = {name: phone(device, name, viewport=PHONE) for name in ("Ann", "Bo")}
        ann, bo = pages.values()
        ann.goto(site + lobby_for(2))
        bo.goto(open_table(ann))
        bo.click("#join")
        for page in ann, bo:
            expect(page.get_by_text("No relay can be reached")).to_be_in_viewport()
        pair(ann, bo)
        play_on(pages)
