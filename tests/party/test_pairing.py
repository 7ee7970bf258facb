"""Invites and replies through the screens, and what is said when they are bad."""

from dataclasses import replace

from game.net import invites
from game.party.exchanges import SLOW
from tests.party.company import follow, gather, invite, linked, pair, paste, phone, reply, value
from tests.ui.tabs import SITE, Device, in_no_time

STUN = [{"urls": ["stun:127.0.0.1:3478"]}]


@in_no_time
async def test_bad_invites_and_replies_get_their_causes():
    ann, bo = await phone("Ann", "#lobby"), await phone("Bo")
    link = await invite(ann)
    await follow(bo, link[:-9])
    assert "cut short" in bo.notice
    answer = await reply(bo, link)
    code = invites.read(answer, "reply")
    for text, cause in [
        ("see you at eight", "no reply in that"),
        (answer[:-1], "cut short"),
        (link, "an invite, not a reply"),
        (replace(code, party="0" * 12).link(SITE), "another table"),
        (replace(code, ticket="0" * 6).link(SITE), "another device"),
    ]:
        await paste(ann, text)
        assert cause in ann.notice
    await follow(ann, link)
    assert "your own invite" in ann.notice

    # None of that spoilt the invite. Its reply works even as the address of the game's own tab.
    await follow(ann, answer)
    await ann.settle(1)
    assert (linked(ann), linked(bo)) == (["Bo"], ["Ann"])
    await paste(ann, answer)
    assert "used already" in ann.notice
    await follow(bo, link)
    assert "used already" in bo.notice


@in_no_time
async def test_a_guest_invites_too_and_the_last_link_makes_itself():
    ann, bo, cy = await phone("Ann", "#lobby"), await phone("Bo"), await phone("Cy", "#invite")
    await pair(ann, bo)
    await paste(cy, f"Join us: {await invite(bo)}!", "#invite-input")
    assert bo.net.take_reply(value(cy, "#reply-link")) == ""  # from another tab of his
    await ann.settle(3)
    assert linked(ann) == ["Bo", "Cy"]
    assert ann.heard == ["Joined: Bo.", "Joined: Cy."]
    assert ann.net.awake
    assert (await ann.app.library.parties.notes())[0].company == ["Bo", "Cy"]
    await ann.press("Leave this table")
    assert not ann.net.awake
    assert linked(bo) == ["Cy"]


@in_no_time
async def test_a_name_keeps_its_spaces_while_it_is_typed():
    ann, bo = await phone("", "#lobby"), await phone("Bo")
    await pair(ann, bo)
    await ann.fill("Your name", "Ann ")
    assert ann.named("Your name", "input").attributes["value"] == "Ann "
    assert linked(bo) == [ann.app.library.settings.get("name")] == ["Ann"]


@in_no_time
async def test_a_reply_that_does_not_link_brings_the_remedies():
    ann, bo = await phone("Ann", "#lobby"), await phone("Bo")
    answer = await reply(bo, await invite(ann))
    bo.net.channels[0].other = None
    await paste(ann, answer)
    assert ann.text(".progress") == "Reply received. Linking…"
    await ann.settle(SLOW + 1)
    assert "the invite may have been used already" in bo.text()
    await ann.press("Invite over the internet")
    assert invites.read(value(ann, "#invite-link"), "invite").internet
    assert not ann.all(".remedies")


@in_no_time
async def test_only_the_player_agrees_to_ask_a_server():
    ann, bo = await phone("Ann"), await phone("Bo")
    ann.net.ice_servers = bo.net.ice_servers = STUN
    await ann.go("#new/nomids?seats=human,remote&reach=internet")
    assert ann.net.asked == []
    await ann.press("Agree to ask 127.0.0.1, and invite")
    assert ann.net.asked == STUN
    await follow(bo, value(ann, "#invite-link"))
    assert bo.net.asked == []
    await bo.press("Agree and join")
    assert bo.net.asked == STUN
    assert "STUN server did not answer" in bo.text(".caution")


@in_no_time
async def test_a_table_is_in_one_tab_and_moves_only_when_the_player_says_so():
    ann, _ = await gather("nomids", "human,remote", "Ann", "Bo")
    table = ann.address
    other = await ann.store.open(table)
    assert "That table is open in another tab." in other.notice
    await other.go("#lobby")
    await other.press("Rejoin Bo")
    assert ann.phase == "elsewhere"
    await other.press("Back to the match")
    assert other.address == table

    stranger = await Device().open(table)
    assert "no seat at that table" in stranger.notice


@in_no_time
async def test_a_guest_whose_storage_is_full_plays_and_is_warned():
    ann, bo = await phone("Ann", "#new/nomids?seats=remote,human"), await phone("Bo")
    bo.store.trouble = "full"
    await pair(ann, bo)
    assert "a reload would lose your seat" in bo.notice
    await bo.touch(bo.offers[0])
    assert ann.match.length == 1
