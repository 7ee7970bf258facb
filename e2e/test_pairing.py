"""Joining: invites and replies by link, paste and camera, over real data channels."""

import re
import socket
import textwrap
from contextlib import ExitStack
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e import chromium, coturn
from e2e.accessibility import violations, violations_in_every_mode
from e2e.pairing import PHONE, freeze, invite, joined, linked, pair, reply, take
from e2e.storage import TEXTS, TROUBLES
from game.net import invites

CLIPBOARD = {"permissions": ["camera", "clipboard-read", "clipboard-write"]}


@pytest.fixture
def launch(playwright, watch):
    """Starts a Chromium with more flags, and returns two devices in it."""
    with ExitStack() as browsers:

        def launch(*flags):
            options = chromium.launch_options(playwright, chromium.UNOPTIMISED, *flags, whole=True)
            browser = browsers.enter_context(playwright.chromium.launch(**options))
            pages = [browser.new_page(**PHONE, service_workers="block") for _ in range(2)]
            for page in pages:
                page.set_default_timeout(60_000)
                watch.follow(page.context)
            return pages

        yield launch


def lobby(page, site, name):
    page.goto(site + "#lobby")
    page.get_by_label("Your name").fill(name)
    return page


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.press(field, "ControlOrMeta+v")


def test_three_devices_gather_and_the_last_link_makes_itself(device, site):
    ann, bo, cy = lobby(device(**CLIPBOARD), site, "Ann"), device(**PHONE), device(**CLIPBOARD)
    link = invite(ann)
    expect(ann.get_by_role("heading", name="Give them the invite")).to_be_focused()
    expect(ann.locator(".inviting")).to_contain_text("This invite is for one person.")
    expect(ann.locator(".inviting")).to_contain_text("localhost link will not open on another")
    ann.get_by_role("button", name="Copy").click()
    expect(ann.get_by_role("button", name="Copied")).to_be_visible()
    assert ann.evaluate("() => navigator.clipboard.readText()") == link
    answer = reply(bo, link, "<b>Bo</b>")
    assert violations_in_every_mode(ann) == violations_in_every_mode(bo) == []
    paste(ann, "#reply-input", f"Bo: here you go {answer} see you")
    expect(linked(ann)).to_have_text(["<b>Bo</b>"])
    expect(linked(bo)).to_have_text(["Ann"])

    # A guest invites too. The invite is wrapped by mail, and pasted into another copy of the site.
    cy.goto(site.replace("localhost", "127.0.0.1") + "#lobby")
    cy.get_by_role("link", name="I have an invite").click()
    paste(cy, "#invite-input", "\n> ".join(textwrap.wrap(invite(bo), 60)))
    take(bo, cy.input_value("#reply-link"))
    joined(cy)
    cy.get_by_label("Your name").fill("Cy")
    expect(linked(ann)).to_have_text(["<b>Bo</b>", "Cy"])

    cy.get_by_label("Add a bot").click()
    cy.get_by_label("Your role").select_option("Watches")
    expect(linked(ann)).to_have_text(["<b>Bo</b>", "CyWatching", "BotMedium bot"])
    cy.get_by_role("radio", name="Pharaoh").check()
    expect(ann.get_by_role("radio", name="Pharaoh")).to_be_checked()
    assert violations_in_every_mode(cy) == []
    bo.click("#leave")
    expect(ann.locator("#others .name")).to_have_text(["CyWatching", "BotMedium bot"])
    cy.goto("about:blank")
    expect(ann.locator("#others .away")).to_have_count(2)
    ann.reload()  # which leaves her with no other device in sight
    ann.click("#leave")
    expect(ann.locator("body")).to_have_attribute("data-phase", "home")


# The parts of a phone that a test cannot see, and two ways in which a browser can be awkward.
SPIES = """
    navigator.share = async (shared) => { window.shared = shared; };
    navigator.wakeLock.request = async () => {
        window.awake = true;
        return { released: false, release() {} };
    };"""
STORAGE_FULL = TROUBLES + "window.trouble = 'full';"
ONE_LINK_ONLY = """
    window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(options) { super(options); delete window.RTCPeerConnection; }
    };"""


def test_a_link_with_remote_seats_starts_when_they_fill_however_awkward_the_guests(device, site):
    ann, bo, cy = (device(**PHONE) for _ in range(3))
    for page, script in [(ann, SPIES), (bo, STORAGE_FULL), (cy, ONE_LINK_ONLY)]:
        page.add_init_script(script)
    ann.goto(site + "#new/nomids?seats=remote,human,remote")
    ann.get_by_label("Your name").fill("Ann")
    expect(ann.locator("#others .free")).to_have_count(2)
    first = invite(ann)
    ann.get_by_role("button", name="Share").click()
    assert ann.wait_for_function("() => window.shared?.url").json_value() == first
    take(ann, reply(bo, first, "Bo"))
    expect(linked(ann)).to_have_text(["Bo"])
    ann.wait_for_function("() => window.awake")

    take(ann, reply(cy, ann.input_value("#invite-link"), "Cy"))  # the next invite came unasked
    for page in (ann, bo, cy):
        expect(page.locator("#record")).to_have_value(re.compile("p1: Bo\np2: Ann\np3: Cy"))
    expect(bo.locator("#notice")).to_contain_text("a reload would lose your seat")
    cy.goto(site + "#lobby")
    expect(cy.locator("#others .relayed .name")).to_have_text(["Bo"])
    cy.click("#invite")
    expect(cy.locator("#notice")).to_contain_text("WebRTC switched off")

    # Nothing breaks off the match unasked, and Playwright answers every question with no.
    table, elsewhere = (
        ann.url,
        replace(invites.read(first, "invite"), party="0" * 12, ticket="0" * 6),
    )
    ann.goto(elsewhere.link(site))
    expect(ann.locator("#notice")).to_contain_text("You stayed in your match")
    assert ann.url == table
    with cy.expect_event("dialog") as asked:
        cy.once("dialog", lambda dialog: dialog.dismiss())
        cy.click("#start")
    assert "Give up the match" in asked.value.message


def test_a_reply_link_in_another_tab_reaches_a_frozen_game(device, site):
    ann, bo = lobby(device(**PHONE), site, "Ann"), device(**PHONE)
    answer = reply(bo, invite(ann), "Bo")
    tab, requests = ann.context.new_page(), []
    tab.on("request", lambda request: requests.append(request.url))
    with freeze(bo):
        with freeze(ann):
            tab.goto(answer)
            expect(tab.get_by_role("heading")).to_have_text("Copy this and return")
            expect(tab.locator("#reply-link")).to_have_value(answer)
            assert violations_in_every_mode(tab) == []
            expect(tab.get_by_role("heading")).to_have_text("Copy this and return")
        expect(tab.get_by_role("heading")).to_contain_text("Reply delivered")
        expect(linked(ann)).to_have_count(0)
    expect(linked(ann)).to_have_text(["Bo"])
    expect(linked(bo)).to_have_text(["Ann"])
    assert not [url for url in requests if url.endswith(".wasm")]

    bo.goto(answer)  # a page that is running passes it on likewise
    expect(bo.get_by_role("heading", level=1)).to_have_text("Copy this and return")


def test_a_guest_who_is_gone_brings_the_remedies_and_a_second_guest_the_cause(device, site):
    ann, bo = lobby(device(**PHONE), site, "Ann"), device(**PHONE)
    second = reply(bo, invite(ann))
    expect(bo.locator(".caution")).to_have_count(0)
    code = invites.read(second, "reply")
    nobody = replace(code.contact, username="gone", password="x" * 24, fingerprint=bytes(32))
    take(ann, replace(code, contact=nobody).link(site))
    expect(ann.locator(".progress")).to_contain_text("Linking")
    expect(bo.get_by_text("the invite may have been used already")).to_be_visible()
    expect(ann.locator(".remedies b")).to_have_text(
        [
            "Over the internet.",
            "Another player’s invite.",
            "A third phone’s hotspot.",
            "One device.",
        ]
    )
    expect(ann.locator(".remedies li").first).to_contain_text("names no STUN server")
    assert violations(ann) == []
    take(ann, second)
    expect(ann.locator("#notice")).to_contain_text("Another reply has used that invite already.")
    expect(ann.locator(".remedies")).to_have_count(0)
    ann.get_by_role("button", name="Make a new invite").click()
    assert invites.read(ann.input_value("#invite-link"), "invite").ticket != code.ticket
    expect(ann.locator(".stuck")).to_have_count(0)


def test_a_new_tab_takes_over_a_seat_but_not_from_a_tab_in_company(device, site):
    ann = lobby(device(**PHONE), site, "Ann")
    bo = ann.context.new_page()
    pair(ann, bo, "Bo")
    expect(linked(ann)).to_have_text(["Bo"])
    expect(linked(bo)).to_have_text(["Ann"])

    ann.reload()
    expect(ann.get_by_label("Your name")).to_have_value("Ann")
    expect(bo.locator("#others .away")).to_have_count(1)
    bo_again = ann.context.new_page()
    while any('"linked": true' in text for text in bo.evaluate(TEXTS)):
        pass  # until both have noted that they are alone
    pair(ann, bo_again)
    expect(bo.get_by_role("heading", level=1)).to_have_text("Open in another tab")
    expect(ann.locator("#others .name")).to_have_text(["Bo"])


def film(picture, path):
    """Write what a camera would see of a QR code on a screen, as a one-frame video."""
    width, height, scale = 640, 480, 5
    dark = picture.evaluate("""svg => {
        const size = svg.viewBox.baseVal.width, path = svg.lastChild, all = [...Array(size).keys()];
        return all.map(y => all.map(x => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5))));
    }""")
    luma = bytearray([90]) * (width * height)
    for y in range(len(dark) * scale):
        row = bytes(40 if module else 210 for module in dark[y // scale] for _ in range(scale))
        start = (y + 50) * width + 140 + y // 16  # held a little askew
        luma[start : start + len(row)] = row
    header = f"YUV4MPEG2 W{width} H{height} F10:1 Ip A1:1 C420jpeg\nFRAME\n".encode()
    path.write_bytes(header + luma + bytes([128]) * (width * height // 2))


def test_both_codes_are_scanned_and_the_next_invite_follows(launch, site, tmp_path):
    view = tmp_path / "view.y4m"  # Chromium reads it whenever the camera is switched on
    ann, bo = launch(
        "--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={view}"
    )
    first = invite(lobby(ann, site, "Ann"))
    film(ann.get_by_role("img", name="QR code of the invite"), view)
    bo.goto(site + "#invite")
    bo.get_by_label("Scan the invite").click()
    film(bo.get_by_role("img", name="QR code of the reply"), tmp_path / "next")
    (tmp_path / "next").replace(view)
    ann.get_by_label("Scan the reply").click()
    expect(linked(bo)).to_have_text(["Ann"])
    assert ann.input_value("#invite-link") != first
    expect(ann.locator("video")).to_be_visible()
    ann.get_by_label("Stop the camera").click()
    ann.wait_for_function("() => !document.querySelector('video').srcObject.active")


def test_nobody_is_asked_until_a_player_agrees_and_a_link_cannot_agree_for_them(
    device, build, host
):
    with socket.socket(type=socket.SOCK_DGRAM) as stun:  # it hears, and never answers
        stun.bind(("127.0.0.1", 0))
        stun.setblocking(False)
        site = host(build(PYRAMIDION_STUN=f"stun:127.0.0.1:{stun.getsockname()[1]}")).address
        ann, bo = lobby(device(**PHONE), site, "Ann"), device(**PHONE)
        link = invites.read(invite(ann), "invite")
        expect(ann.locator(".reach")).to_contain_text("asks 127.0.0.1")  # before she answers
        take(ann, reply(bo, link.link(site)))
        joined(bo)

        bo.goto(site + "#new/nomids?seats=human,remote,remote&reach=internet")
        expect(bo.get_by_label("No, or not sure")).to_be_checked()
        assert bo.text_content("#invite") == "Agree to ask 127.0.0.1, and invite"
        bo.goto(replace(link, ticket="0" * 6, internet=True).link(site))
        expect(bo.locator(".replying")).to_contain_text("asks 127.0.0.1 for its public address")
        with pytest.raises(BlockingIOError):
            stun.recv(512)
        bo.click("#agree")
        expect(bo.locator(".caution")).to_contain_text("STUN server did not answer")
        assert stun.recv(512).startswith(b"\0\1")


@pytest.mark.skipif(not coturn.PROGRAM, reason="needs coturn")
def test_over_the_internet_both_codes_carry_what_stun_said(launch, build, host):
    with coturn.coturn() as server:
        site = host(build(PYRAMIDION_STUN=f"stun:{server}")).address
        # A page that listens on no address in particular learns from STUN of its loopback one.
        ann, bo = launch("--webrtc-ip-handling-policy=default_public_and_private_interfaces")
        lobby(ann, site, "Ann")
        invite(ann)
        ann.get_by_label("No, or not sure").check()
        link = ann.input_value("#invite-link")
        expect(ann.locator(".progress")).to_have_text("Waiting for their reply…")
        bo.goto(link)
        expect(bo.locator("#agree")).to_be_visible()
        assert violations_in_every_mode(bo) == []
        bo.click("#agree")
        answer = bo.input_value("#reply-link")
        assert invites.read(link, "invite").contact.is_public
        assert invites.read(answer, "reply").contact.is_public
        take(ann, answer)
        expect(linked(bo)).to_have_text(["Ann"])
