"""Matches by turns, as they are meant to go."""

import pytest

from game import games
from game.bots import choose
from game.library.backup import back_up
from game.match.link import pack
from tests.pseudo import accented, pseudo_language
from tests.toy import Pile, catalogued
from tests.turns.friends import (
    at_rest,
    follow,
    join,
    link_on,
    resign,
    saves,
    start,
    step,
    take_turn,
    two_friends,
)
from tests.ui.tabs import SITE, Device, in_no_time
from tests.ui.test_review import dealt
from tests.ui.test_sessions import captain_list
from tests.ui.words import unmarked_on


def wisely(tab):
    """At random, some matches take very long to end."""
    return lambda _steps: choose(tab.match, level="medium", effort=100, seed=1)


def shelves(tab):
    return {node.attributes["aria_label"] for node in tab.all("section.shelf")}


@pytest.mark.parametrize("game", ["nomids", "ominoes", "pharaoh", "treehouse"])
@in_no_time
async def test_two_friends_end_with_one_finished_copy_each(game):
    ann = await start(game)
    address, link = ann.address, await take_turn(ann)
    assert (ann.phase, ann.offers) == ("playing", [])
    bo = await join(link, "Bo")
    mover, other = bo, ann
    while mover.phase != "over":
        assert mover.match.movers == ([ann, bo].index(mover),)
        await follow(other, await take_turn(mover, wisely(mover)))
        assert (other.address, str(other.match)) == (address, str(mover.match))
        mover, other = other, mover
    assert (bool(link_on(other)), link_on(mover)) == (True, "")
    assert ann.match.names == ("Player 1", "Bo")
    for tab in (ann, bo):
        assert await saves(tab) == [address.removeprefix("#match/")]
        assert await captain_list(tab) == [games.find(game).title] * games.find(game).pyramids
    await mover.press("Review")
    await dealt(mover)


@pytest.mark.parametrize("game", [game for game in games.IDS if game != "shambo"])
@in_no_time
async def test_every_game_without_secret_throws_goes_by_turns_and_can_be_resigned(game):
    ann, bo, _first, second = await two_friends(game)
    await follow(ann, second)
    await follow(bo, await take_turn(ann))
    await follow(ann, await resign(bo))
    assert (str(ann.match), ann.match.winners) == (str(bo.match), (0,))


@in_no_time
async def test_set_up_offers_a_friend_says_what_is_on_trust_and_remembers():
    tab = await Device().open("#setup/nomids")
    assert "A friend, by link" in tab.text(".choices")
    await tab.check("seat", "1")
    await tab.check("who", "friend")
    assert "dice and seats are on trust" in tab.text()
    await tab.press("Play")
    assert "one player must be at this device" in tab.notice
    await tab.check("seat", "2")
    await tab.check("who", "human")
    await tab.press("Play")
    await at_rest(tab)
    assert (tab.match.length, tab.offers) == (0, [])
    assert (await join(link_on(tab))).match.actors == (0,)
    await tab.go("#setup/nomids")
    assert tab.text(".seats").startswith("A friend, by link")
    await tab.go("#setup/shambo")
    assert "A friend, by link" not in tab.text()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("shambo?seats=human,friend", "Pyramid Shambo has secret throws"),
        ("x-toy?seats=human,friend", "Toy has secret throws"),
        ("nomids?seats=human,friend,remote", "cannot be in one match"),
        ("nomids?seats=easy,friend", "one player must be at this device"),
    ],
)
@in_no_time
async def test_a_match_that_cannot_go_by_turns_is_refused(address, cause):
    catalogued()
    tab = await Device().open(f"#new/{address}")
    assert cause in tab.notice
    assert await saves(tab) == []


@in_no_time
async def test_an_invented_game_goes_by_turns_until_a_secret_throw_that_nobody_foresaw():
    catalogued(start=lambda players: Pile(players, left=160), scene=lambda *_: [], offers=None)
    ann = await start("x-toy")
    tabs = [await join(await take_turn(ann, max)), ann]
    while tabs[0].offers:
        await follow(tabs[1], await take_turn(tabs[0], max))
        tabs.reverse()
    for tab in tabs:
        assert (tab.match.length, tab.offers) == (160, [])
        assert "secret throw" in tab.text("#status")


@in_no_time
async def test_a_turn_can_be_undone_until_its_link_is_shown_and_never_after():
    tab = await start("nomids", pace="steady")
    for _ in range(3):
        await step(tab)
    assert (link_on(tab), tab.text("#status")) == ("", "Your turn is ending. You can still undo.")
    await tab.press("Undo")
    assert tab.match.length == 2
    link = await take_turn(tab)
    for _ in range(2):
        await tab.press("Undo")
        assert "a turn is final once its link is shown" in tab.notice
        assert (tab.match.length, link_on(tab)) == (3, link)
        await tab.reload()
    bo = await join(link)
    await step(bo)
    await bo.press("Undo")
    await bo.press("Undo")
    assert bo.match.length == 3


@in_no_time
async def test_with_confirm_my_turn_the_link_waits():
    tab = await start("nomids", confirm="on")
    for _ in range(3):
        await step(tab)
    await tab.reload()
    await tab.settle(60)
    assert (tab.offers, link_on(tab)) == (["go-on"], "")
    await tab.touch("go-on")
    assert link_on(tab)


@in_no_time
async def test_the_link_is_shared_or_copied_or_shown_as_a_code():
    tab, shared = await start(), []
    link = SITE + await take_turn(tab)
    await tab.press("Send my turn")
    assert tab.clipboard == link
    assert "Paste it into your chat" in tab.text(".sending")

    async def share(*given):
        return not shared.append(given)

    tab.can_share, tab.share = True, share
    await tab.press("Send my turn")
    assert shared == [(link, "Player 2, it is your turn in Pharaoh.")]
    await tab.press("QR code")
    assert tab.all(".qr")
    await tab.press("Close")
    assert (tab.all(".qr"), tab.focused[0]) == ([], "#show-code")


@in_no_time
async def test_opening_a_link_shows_what_the_others_did():
    ann, bo, _first, second = await two_friends()
    began = ann.match.length
    tab = await ann.store.open("#")
    tab.app.go(second)
    await tab.until(lambda: tab.offers)
    shown = [node.children[0] for node in tab.all("#log")[0].children[0]]
    told = [bo.match.words_at(index) for index in range(began, bo.match.length)]
    assert shown[-1] == "\n".join(told)  # as news, where the past has a paragraph a step
    assert tab.text(".since").startswith("Bo has played.")
    await tab.press("Show me")
    assert tab.text("#status").startswith(f"Step {began} of")
    assert ann.phase == "elsewhere"


@in_no_time
async def test_home_lists_whose_turn_it_is():
    ann, _bo, _first, second = await two_friends()
    address = ann.address
    await ann.go("#")
    assert shelves(ann) == {"Waiting for…"}
    assert "Waiting for Player 2." in ann.text("li")
    assert [node.attributes["href"] for node in ann.all("a")] == [address]
    await follow(ann, second)
    await ann.go("#")
    assert shelves(ann) == {"Your turn"}
    assert {node.attributes["href"] for node in ann.all("a")} == {address}


@in_no_time
async def test_in_a_group_chat_everyone_opens_every_link_and_bots_are_played_once():
    ann = await start("nomids", "easy,human,friend,easy,friend")
    link = await take_turn(ann)
    bo = await join(link, "Bo")
    link = await take_turn(bo)
    assert (bo.match.length, bo.match.actors) == (12, (4,))
    await follow(ann, link)
    assert (ann.offers, ann.text("#status")) == ([], "Waiting for Player 5.")
    cy = await join(link, "Cy")
    for mover in (cy, ann, bo, cy):
        link = await take_turn(mover)
        for tab in (ann, bo, cy):
            await follow(tab, link)
        assert str(ann.match) == str(bo.match) == str(cy.match)
        assert sum(bool(tab.offers) for tab in (ann, bo, cy)) == (ann.phase != "over")
    assert ann.match.names[2::2] == ("Bo", "Cy")


@in_no_time
async def test_one_of_three_drops_out_in_their_turn_and_a_bot_plays_on():
    ann = await start("nomids", "human,friend,friend")
    bo = await join(await take_turn(ann))
    assert not ann.all("#resign")
    await bo.press("Drop out")
    await bo.press("Yes, drop out")
    await at_rest(bo)
    cy = await join(link_on(bo))
    await follow(ann, await take_turn(cy))
    assert ann.notice == "Player 2 left, and a bot plays in their seat."
    await follow(cy, await take_turn(ann))
    assert (bool(cy.offers), cy.notice) == (True, "")
    assert ann.app.session.driver.seats == ("human", "medium", "friend")


@in_no_time
async def test_someone_who_never_had_a_turn_gets_the_finished_match():
    ann = await start()
    bo = await Device().open(await resign(ann))
    await at_rest(bo)
    assert (bo.phase, bo.address, str(bo.match)) == ("over", ann.address, str(ann.match))
    assert bo.text("#log").count("Player 1 resigned.") == 1
    assert not link_on(bo)
    await bo.press("Review")
    await dealt(bo)


@in_no_time
async def test_a_rematch_is_one_press_for_each():
    ann, bo, _first, second = await two_friends()
    await follow(ann, second)
    await follow(bo, await resign(ann))
    await ann.press("Rematch")
    await at_rest(ann)
    await follow(bo, link_on(ann))
    assert bo.all("input")[0].attributes["value"] == "Bo"
    await bo.fire(bo.all("form")[0], "submit")
    await follow(ann, await take_turn(bo))
    assert (ann.match.names[0], "roll" in ann.offers, len(await saves(bo))) == ("Bo", True, 2)


@in_no_time
async def test_playing_on_from_it_makes_a_copy_for_one_device():
    tab = await start()
    await take_turn(tab)
    for label in ("Record", "Step through", "Play on from here"):
        await tab.press(label)
    assert tab.app.session.driver.seats == ("human", "human")
    assert tab.offers


@in_no_time
async def test_a_backup_carries_the_seat_to_a_new_device():
    ann, bo, first, second = await two_friends()
    backup = str((await back_up(ann.app.library))[0]).encode()
    new = await Device(pace="instant").open()
    await new.open_file(backup)
    await follow(new, ann.address)
    assert link_on(new) == first
    await follow(new, second)
    await new.open_file(backup)  # which lacks Bo's name as well as his turn
    assert len(await saves(new)) == 1
    await follow(bo, await take_turn(new))
    assert bo.offers


@in_no_time
async def test_a_friends_backup_never_takes_the_place_of_ones_own_seat():
    ann, bo, _first, second = await two_friends()
    address = ann.address
    await ann.go("#")
    await ann.open_file(str((await back_up(bo.app.library))[0]).encode())
    await follow(ann, second)
    assert (ann.address, ann.app.session.driver.people) == (address, [0])


@in_no_time
async def test_any_link_can_be_pasted_or_scanned():
    ann, bo, _first, second = await two_friends()
    await ann.press("Paste or scan the answer")
    await ann.fire(*ann.all("#link-input"), "paste", "hello")
    assert "no link" in ann.notice
    await ann.fire(*ann.all("#link-input"), "paste", f"Bo: go! https://copy.test/p/{second} :)")
    await at_rest(ann)
    assert (ann.address, str(ann.match)) == (bo.address, str(bo.match))
    await ann.go("#open")
    await ann.press("Scan a link")
    ann.all("video")[0].attributes["widget"].found(f"{SITE}#replay/{pack(str(bo.match))}")
    await ann.settle()
    assert ann.text("#status").startswith("A shared match.")


@in_no_time
async def test_its_words_are_messages():
    with pseudo_language():
        ann = await start("nomids", "human,friend,friend")
        link = await take_turn(ann)
        await ann.press(accented("Send my turn"))
        await ann.press(accented("Dice"))
        assert unmarked_on(ann) == []
        bo = await join(link)
        assert unmarked_on(bo) == []
        twin = await join(link)
        await follow(bo, later := await take_turn(twin))
        assert unmarked_on(bo) == []
        for address in (link, later, link, "#", "#open", "#turn/1x"):
            await ann.go(address)
            assert unmarked_on(ann) == []
        assert unmarked_on(await Device().open(link)) == []
