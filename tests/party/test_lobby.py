"""The lobby and what lies between matches, through the screens of several tabs."""

import pytest

from game import games
from game.library.lines import entries_for
from game.library.saved import Saved, Summary
from game.net.members import Player
from game.net.mesh import AWAY
from game.party.news import UNANSWERED
from game.ui.colours import PLASTIC
from game.ui.node import text_of
from tests.library.test_released import upgraded
from tests.party.company import (
    at_one_table,
    follow,
    gather,
    invite,
    pair,
    paste,
    phone,
    play,
    reply,
    value,
)
from tests.ui.finished import NOW, finished
from tests.ui.tabs import Device, in_no_time, walk


async def party_of(*names):
    first, *guests = tabs = [
        await phone(name, "#lobby" * (name == names[0]) or "#") for name in names
    ]
    for guest in guests:
        await pair(first, guest)
    await first.settle(3)
    return tabs


def docked(tab):
    """What the lobby always has in view: its words, and its buttons."""
    nodes = list(walk(tab.all(".dock")))
    buttons = [text_of(node) for node in nodes if node.selector.startswith(("button", "a."))]
    return tab.text(".tidings"), buttons


async def rematch(asker, *others):
    before = asker.address
    await asker.press("Rematch")
    for tab in others:
        await tab.press("Accept")
    return await at_one_table([asker, *others], before)


@in_no_time
async def test_an_invite_made_after_a_closed_tab_leads_back_into_the_match():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    match, table = await play(tabs, lambda match: match.length == 4), ann.address
    ann.close()
    ann = await ann.store.open("#lobby")
    assert docked(ann)[1] == ["New table", "Start with those here", "Back to the match"]
    await pair(ann, bo)
    assert (await at_one_table([ann, bo])).steps == match.steps
    assert (bo.address, bo.questions) == (table, [])


@in_no_time
async def test_an_invite_leads_back_into_a_match_of_the_first_release_whose_devices_had_no_keys():
    devices = Device(), Device()
    for device, side in zip(devices, ("host", "guest"), strict=True):
        device.entries.update(upgraded(f"browser-1-{side}.json")[0].entries)
    tabs = zoe, bo = [await device.open() for device in devices]
    for tab in tabs:
        await tab.resume()
    await zoe.press("Invite back")
    await pair(zoe, bo)
    assert zoe.address == bo.address
    assert zoe.text(".banner").endswith("Ask to go on")


@in_no_time
async def test_a_new_table_is_asked_for_and_takes_nobody_from_a_match_unasked():
    ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    table = bo.address
    ann.close()
    ann = await ann.store.open("#lobby")
    await ann.press("New table")
    assert docked(ann)[1][0] == "Rejoin Bo"
    await follow(bo, await invite(ann))
    assert (bo.address, bo.notice) == (table, "You stayed in your match.")


@in_no_time
async def test_a_rematch_deals_in_a_latecomer_and_leaves_out_a_watcher_and_a_leaver():
    tabs = ann, bo, cy = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    await play(tabs, lambda match: match.length == 2)
    di, first = await phone("Di"), ann.address
    await bo.go("#lobby")
    await pair(bo, di)
    await bo.fill("Your role", "watches")
    await bo.press("Back to the match")
    assert di.text(".seatless") == "You are watching. The next match or rematch deals you in."
    cy.agrees = True
    await cy.go("#lobby")
    await cy.press("Leave this table")
    assert cy.questions == ["Leave for good? A bot will take your seat."]
    await at_one_table([ann, bo, di], first)
    await play([ann, bo, di])

    assert (await rematch(di, ann)).names == ("Ann", "Di")
    await at_one_table([ann, bo])  # he follows with no touch
    await bo.press("Play next time")
    await play([ann, bo, di])
    assert (await rematch(ann, bo, di)).names == ("Di", "Ann", "Bo")


@in_no_time
async def test_leaving_a_match_for_two_resigns_it_and_a_rematch_then_leads_to_the_lobby():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 2)
    await bo.go("#lobby")
    await bo.press("Leave this table")
    assert (bo.phase, ann.phase) == ("lobby", "playing")
    bo.agrees = True
    await bo.press("Leave this table")
    assert bo.questions[0] == "Leave for good? That resigns the match, and Ann wins."
    assert ann.match.winners == (0,)
    await ann.press("Rematch")
    assert docked(ann)[0] == "Nomids needs 1 more player. Invite someone, or add a bot."


@in_no_time
async def test_a_proposal_and_its_answers_are_in_the_dock_and_it_can_be_withdrawn():
    tabs = ann, bo, cy = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    await play(tabs, lambda match: match.length == 2)
    table, ann.agrees = ann.address, True
    for tab in ann, bo:
        await tab.go("#lobby")
    await ann.press("Start with those here")
    assert docked(ann) == ("Waiting for Bo and Cy to accept.", ["Back to the match"])
    assert docked(bo)[1] == ["Accept", "No thanks"]
    await cy.press("Accept")
    await bo.press("No thanks")
    assert docked(ann)[1] == ["Ask again", "Start without Bo", "Back to the match"]
    await ann.press("Back to the match")
    await bo.press("Back to the match")
    assert [tab.address for tab in tabs] == [table] * 3
    assert [tab.text(".banner") for tab in tabs] == [""] * 3
    await play(tabs, lambda match: match.length == 12)


@in_no_time
async def test_the_others_start_without_someone_who_does_not_answer_and_no_bot_has_their_name():
    tabs = ann, bo, cy = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    await play(tabs)
    before = ann.address
    await ann.press("Rematch")
    await cy.press("Accept")
    assert "without" not in ann.text(".banner")
    await ann.settle(UNANSWERED + 1)
    await ann.press("Start without Bo")
    await cy.press("Accept")
    assert (await at_one_table([ann, cy, bo], before)).names == ("Cy", "Ann")


@in_no_time
async def test_a_second_press_cannot_replace_a_player_who_is_here():
    ann, bo, _ = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    ann.net.cut_off = True
    await bo.settle(AWAY + 1)
    await bo.press("Go on with a bot for Ann")
    assert bo.text(".banner") == "Waiting for Cy to accept.Back to the match"


@in_no_time
async def test_someone_who_comes_after_the_end_lands_in_the_lobby_and_saves_nothing():
    tabs = ann, bo = await gather("nomids", "human,remote,easy", "Ann", "Bo")
    await play(tabs)
    await ann.go("#lobby")
    cy = await phone("Cy")
    await pair(ann, cy)
    await cy.settle(5)
    assert cy.app.parties.current.device.table.match.winners is not None
    assert (cy.address, cy.store.lines()) == ("#lobby", [])
    assert "Back to the match" not in docked(cy)[1]
    (summary,) = (await bo.app.library.saves.listing()).summaries.values()
    assert list(summary.seats) == ["human", "human", "easy"]


@in_no_time
async def test_a_match_that_is_given_up_before_its_first_step_is_not_kept():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    before, ann.agrees = ann.address, True
    await ann.go("#lobby")
    await ann.press("Start with those here")
    await bo.press("Accept")
    await at_one_table(tabs, before)
    match = await play(tabs, lambda match: match.length == 1)
    assert ann.store.lines() == bo.store.lines() == [match.steps]


@in_no_time
async def test_a_guest_who_reloads_their_reply_is_told_and_so_is_the_inviter():
    ann, bo = await phone("Ann", "#lobby"), await phone("Bo")
    first = await reply(bo, await invite(ann))
    assert "new reply" not in bo.text()
    await bo.reload()
    assert "This is a new reply." in bo.text(".caution")
    bo.net.channels[0].other = None  # as its page has gone
    await paste(ann, first)
    await paste(ann, value(bo, "#reply-link"))
    assert "their page was reloaded" in ann.notice
    assert not ann.all(".remedies")
    await ann.press("Make a new invite")
    await pair(ann, bo)
    assert docked(ann)[0] == "Nomids for Ann and Bo."


@in_no_time
async def test_everyone_sees_the_picks_and_the_lobby_settles_who_sits_out():
    tabs = ann, bo, cy, _, eve = await party_of("Ann", "Bo", "Cy", "Di", "Eve")
    await bo.check("game", "pharaoh")
    await cy.check("game", "ominoes")
    await eve.check("game", "pharaoh")
    assert [text_of(each) for each in ann.all(".fans")] == ["Picked by Cy", "Picked by Bo and Eve"]
    assert docked(ann)[0] == "Pharaoh for Ann, Bo, Cy and Di. Sitting out: Eve."
    choices = ann.named("Who sits out (1)", "select").children[0]
    await ann.fill(
        "Who sits out (1)", next(o.attributes["value"] for o in choices if text_of(o) == "Bo")
    )
    await ann.press("Start with those here")
    assert (await at_one_table(tabs)).names == ("Ann", "Cy", "Di", "Eve")
    assert bo.all(".watching")


@in_no_time
async def test_a_host_that_is_just_the_screen_shows_the_score_and_follows_with_no_touch():
    screen, ann, bo = await party_of("Dad", "Ann", "Bo")
    await screen.check("screen")
    await screen.press("Add a bot")
    assert "ScreenWatching" in ann.text("#others")
    await ann.check("game", "ominoes")
    await ann.press("Start with those here")
    await at_one_table([ann, bo, screen])
    match = await play([ann, bo, screen])
    scores = [
        f"{name}{score}/{match.position.target}"
        for name, score in zip(match.called, match.position.scores, strict=True)
    ]
    assert screen.text(".scores") == "".join(scores)
    await rematch(ann, bo)
    await at_one_table([ann, screen])
    assert screen.match.winners is None
    assert not ann.all(".watching")


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_a_screen_lists_each_seat_in_its_colour_with_its_score(game):
    screen, *_ = await gather(game, "remote,remote", "", "Ann", "Bo")
    rows, stage = screen.all(".scores")[0].children[0], screen.app.screen.stage
    tints = [row.children[0].attributes["style"]["--tint"] for row in rows]
    assert tints == [PLASTIC[avatar.colour] for avatar in stage.view.avatars]
    assert [text_of(row.children[1]) for row in rows] == ["Ann", "Bo"]
    assert screen.text(".up").startswith("Ann")
    if games.find(game).score:
        assert all(text_of(row.children[-1]) for row in rows)


@in_no_time
async def test_while_a_rematch_is_proposed_there_is_one_thing_to_do_and_none_at_a_screen():
    def urged(tab):
        return [text_of(button) for button in tab.all("button.primary")]

    tabs = screen, ann, bo = await gather("nomids", "remote,remote", "", "Ann", "Bo")
    before = ann.address
    await ann.press("Resign")
    await ann.press("Yes, resign")
    await ann.settle(1)
    assert urged(ann) == urged(bo) == ["Rematch"]
    await ann.press("Rematch")
    await ann.settle(1)
    assert [urged(tab) for tab in tabs] == [[], [], ["Accept"]]
    assert screen.text(".banner") == "Ann proposes Nomids for Bo and Ann. No hints."
    await bo.press("Accept")
    await at_one_table(tabs, before)


@in_no_time
async def test_a_player_is_removed_after_a_question_and_is_told():
    tabs = ann, bo, cy = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    before = ann.address
    await ann.press("Dice")
    await ann.press("Remove Cy")
    assert "link is replaced" in ann.questions[0]
    assert [tab.text(".banner") for tab in tabs] == [""] * 3
    ann.agrees = True
    await ann.go("#lobby")
    await ann.press("Remove Cy")
    await at_one_table([ann, bo], before)
    assert "Cy left, and a bot plays" in bo.text("#log")
    assert "A player has removed you" in cy.text()


@in_no_time
async def test_a_player_on_a_new_device_claims_their_seat_and_the_others_are_told_so():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    match, before = await play(tabs, lambda match: match.length == 4), ann.address
    bo.close()
    again = await phone("")
    await ann.go("#lobby")
    await pair(ann, again)
    await again.press("I am Bo")
    assert "The seat of Bo moves to another device." in docked(ann)[0]
    await ann.press("Accept")
    assert (await at_one_table([ann, again], before)).steps == match.steps
    await again.ready()


@in_no_time
async def test_a_watcher_is_offered_no_way_to_go_on_without_any_of_the_players():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 4)
    cy = await phone("Cy")
    await ann.go("#lobby")
    await pair(ann, cy)
    await cy.settle(3)
    ann.close()
    bo.close()
    await cy.settle(AWAY + 2)
    await cy.press("I am Bo")
    assert [text_of(each) for each in cy.all("button.answering")] == ["Back to the match"]


@in_no_time
async def test_a_screen_that_plays_a_bot_does_not_give_away_the_only_person_s_seat():
    ann, screen = await party_of("Ann", "Di")
    party = screen.app.parties.current
    party.introduce([Player("Di", playing=False), Player("Bot", "easy")])
    await ann.settle(1)
    await ann.press(*ann.all("#start"))
    await at_one_table([ann, screen])
    was, cy = party.device.table, await phone("Cy")
    await screen.go("#lobby")
    await pair(screen, cy)
    ann.close()
    await cy.settle(AWAY + 2)
    await cy.press("I am Ann")
    await cy.settle(3)
    assert party.device.table is was
    assert party.device.proposal.moved


@in_no_time
async def test_a_nudge_rings_only_where_the_table_waits_and_reactions_can_be_muted():
    async def react(tab, label):
        await tab.settle(1)
        await tab.press("React or nudge")
        await tab.press(label)

    tabs = ann, bo, cy = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    buzzes = [tab.buzzes for tab in tabs]
    await react(bo, "Nudge Ann")
    await react(cy, "Nudge Ann")
    assert [tab.buzzes - was for tab, was in zip(tabs, buzzes, strict=True)] == [1, 0, 0]
    assert "Bo nudged you. The table is waiting." in ann.heard
    assert ann.page.title.startswith("Nudge from Cy · Your turn")
    await play(tabs, lambda match: match.movers == (1,))
    assert not any("Nudge" in tab.page.title for tab in tabs)

    await bo.press("React or nudge")
    await bo.check("mute")
    await cy.go("#lobby")
    await react(ann, "Well played!")
    assert (cy.text(".latest"), cy.heard[-1]) == ("AnnWell played!", "Ann: Well played!")
    await cy.settle(11)
    assert not cy.all(".bubble")
    buzzes = bo.buzzes
    await react(ann, "Nudge Bo")
    assert (bo.buzzes, bo.all(".bubble"), "Nudge" in bo.page.title) == (buzzes, [], False)
    assert bo.store.entries["setting/reactions"] == "off"

    ann.app.parties.current.device.react("from a later version")
    await cy.settle(5)
    assert not cy.all(".bubble")


@in_no_time
async def test_renaming_someone_else_in_the_first_row_leaves_the_devices_owner_alone():
    ann = await phone("Ann", "#lobby")
    await ann.press("Add a person on this device")
    await ann.fill("Name of player 2 here", "Ben")
    await ann.press("Remove you")
    for name in "Benny", "Benjamin":
        await ann.fill("Your name", name)
        assert ann.app.library.people.you.name == "Ann"
        await ann.go("#")
        await ann.go("#lobby")


@in_no_time
async def test_the_result_is_of_the_tables_line_when_another_line_is_saved_too():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 4)
    # As if Ann had opened her copy, and played it out alone.
    (key,) = (key for key in ann.store.entries if key.startswith("match/"))
    alone = Saved.parse(ann.store.entries[key])
    other = finished("nomids", 1, ["Cy", "Di"])
    alone = alone._replace(summary=Summary.of(other, ["human"] * 2, NOW), record=str(other))
    ann.store.entries |= entries_for(key.removeprefix("match/"), str(alone))
    await play(tabs)
    await ann.until(lambda: ann.all(".evening") and bo.all(".evening"))
    assert ann.text(".evening") == bo.text(".evening")


@in_no_time
async def test_a_watcher_keeps_no_matches_and_so_states_no_score_for_the_evening():
    tabs = ann, _bo = await gather("nomids", "human,remote", "Ann", "Bo")
    cy = await phone("Cy")
    await ann.go("#lobby")
    await pair(ann, cy)
    await ann.go(tabs[1].address)
    await at_one_table([*tabs, cy])
    await play(tabs)
    await cy.until(lambda: cy.all(".fact") and cy.text(".fact") and ann.all(".evening"))
    assert not cy.all(".evening")
