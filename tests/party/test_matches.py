"""Whole shared matches, through the screens of several tabs."""

import asyncio

import pytest

from game import games
from game.core import Roll, Sealed
from game.net.mesh import AWAY
from tests.party.company import at_one_table, gather, pair, phone, play
from tests.ui.playing import make
from tests.ui.tabs import in_no_time


def to_move(name):
    return lambda match: [match.names[seat] for seat in match.movers] == [name]


async def captain_list(tab):
    return (await tab.app.library.captain.load())[0]


async def ways_from_home(tab):
    await tab.go("#")
    hrefs = [link.attributes["href"] for link in tab.all("a")]
    return {href for href in hrefs if href.startswith(("#table/", "#match/"))}


@in_no_time
async def test_two_devices_play_every_game_to_its_end_over_one_link():
    tabs = ann, bo = await gather(games.IDS[0], "human,remote", "Ann", "Bo")
    played = []
    for number, game in enumerate(games.catalogue()):
        if number:
            (proposer, other), before = tabs[:: 1 if number % 2 else -1], ann.address
            await proposer.press("Another game")
            await proposer.check("game", game.id)
            await proposer.check("hints")
            await proposer.press("Start with those here")
            assert "Waiting for" in proposer.text(".tidings")
            assert f"proposes {game.title}" in other.text(".banner")
            await other.press("Accept")
            await at_one_table(tabs, before)
        assert bool(bo.all("button", aria_label="Hint", hidden=False)) == bool(number)
        match = await play(tabs)
        played.append(match.steps)
        assert match.game == game.id
        rolls = sum(step.startswith("roll ") for step in match.steps)
        for tab in tabs:
            assert (tab.text("#status"), str(tab.match)) == (match.outcome(), str(match))
            if rolls or any("/" in step for step in match.steps):
                await tab.press("Dice")
                account = f"make {rolls} of {rolls} roll" if rolls else "is sealed"
                assert account in tab.text("#account")
    assert bo.buzzes == bo.sounds.count("turn") >= len(games.IDS)
    assert ann.store.lines() == bo.store.lines() == sorted(played)
    assert len(ann.net.channels) == 1

    await bo.go("#")
    await bo.press(f"Show more ({len(games.IDS) - 4} left)")
    assert [title.children[0] for title in bo.all("strong")] == [
        game.title for game in games.catalogue()
    ][::-1]


@in_no_time
async def test_a_match_with_bots_on_each_device_outlasts_reloads_and_a_closed_tab():
    ann = await phone("Ann", "#lobby?game=nomids")
    tabs = [ann, bo := await phone("Bo")]
    await pair(ann, bo)
    for tab in tabs:
        await tab.press("Add a bot")
    await ann.press("Start with those here")
    await at_one_table(tabs)
    match = await play(tabs, lambda match: match.length > 14 and to_move("Bo")(match))

    await bo.reload()
    assert bo.match.steps == match.steps
    assert "No link to Ann." in bo.text(".banner")
    await bo.press("Invite back")
    await pair(bo, ann)
    await at_one_table(tabs)
    match = await play(tabs, lambda later: later.length > match.length and to_move("Ann")(later))

    ann.close()
    tabs[0] = ann = await ann.store.open("#lobby")
    assert "It is your turn. To bring back Bo" in ann.text()
    await pair(ann, bo)
    await at_one_table(tabs)
    assert (await play(tabs)).steps[: match.length] == match.steps


@in_no_time
async def test_the_others_go_on_with_a_bot_and_take_the_inviter_back():
    tabs = ann, bo, cy = await gather("ominoes", "human,remote,remote", "Ann", "Bo", "Cy")
    match, before = await play(tabs, lambda m: m.length > 3 and to_move("Ann")(m)), ann.address
    ann.net.cut_off = True
    await cy.settle(AWAY + 1)
    await cy.press("Go on with a bot for Ann")
    await bo.press("Accept")
    await at_one_table([bo, cy], before)
    later = await play([bo, cy], lambda m: m.length > match.length + 8 and to_move("Bo")(m))
    assert "Ann left, and a bot plays in their seat." in bo.text("#log")

    ann.net.cut_off, before = False, (before, bo.address)
    await ann.settle(5)
    await ann.press("Take my seat back")
    for tab in bo, cy:
        await tab.press("Accept")
    assert (await at_one_table(tabs, *before)).steps == later.steps
    await play(tabs, to_move("Ann"))
    assert ann.offers
    assert ann.page.title.startswith("Your turn")
    assert not bo.page.title.startswith("Your turn")


@in_no_time
async def test_stepping_through_holds_nobody_up_and_ends_when_a_person_here_is_due():
    tabs = ann, bo, cy = await gather("nomids", "human,remote,easy,remote", "Ann", "Bo", "Cy")
    await play(tabs, to_move("Bo"))
    await ann.press("Record")
    await ann.press("Step through")
    assert (await play([bo, cy], to_move("Cy"))).length == 9  # her bot has played
    assert ann.text("#status") == "Step 3 of 3."

    await play([bo, cy], to_move("Ann"))
    assert ann.offers
    assert not ann.all(".stepper")
    await ann.press("Step through")  # in her own turn, she stays where she has gone
    await ann.settle(5)
    assert ann.all(".stepper")


@pytest.mark.parametrize("elsewhere", ["#lobby", "#", "#new/pharaoh"])
@in_no_time
async def test_a_match_that_ends_out_of_sight_counts_for_the_captain_list(elsewhere):
    tabs = ann, bo = await gather("shambo", "human,remote", "Ann", "Bo")
    table = ann.address
    while bo.phase != "over":  # a match ends on a throw, and Bo's always comes last
        assert await captain_list(ann) == []
        await ann.go(table)
        match = await play(tabs, lambda match: isinstance(match.due, Sealed))
        await ann.ready()
        await make(ann, 0, "rock")
        await ann.go(elsewhere)
        await play([bo], lambda later, match=match: later.length > match.length)
    assert await captain_list(ann) == await captain_list(bo) == ["Pyramid Shambo"]
    assert bo.match.steps in ann.store.lines()


@in_no_time
async def test_on_other_screens_bots_play_on_and_a_turn_and_a_proposal_are_told():
    ann, bo = await gather("nomids", "human,remote,easy", "Ann", "Bo")
    await play([ann], to_move("Bo"))
    await ann.go("#")
    assert (await play([bo], to_move("Ann"))).length == 9
    assert ann.notice == "It is your turn. Your table is under “Play on several devices”."
    assert ann.buzzes == ann.sounds.count("turn") == 2
    bo.agrees = True
    await bo.go("#lobby")
    await bo.press("Start with those here")
    assert ann.notice.startswith("Bo proposes Nomids for Bo, Ann and Pip (bot). No hints.")


@pytest.mark.parametrize("at_once", [True, False])
@in_no_time
async def test_a_rematch_moves_the_start_on_even_if_both_ask_for_it(at_once):
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    for order in ("Bo", "Ann"), ("Ann", "Bo"):
        await play(tabs)
        before = ann.address
        for tab in tabs:
            tab.app.handle(tab.named("Rematch", "button").attributes["on_click"], redraw=True)
            if not at_once:
                await tab.settle()
        match = await at_one_table(tabs, before)
        assert (match.names, match.steps, str(bo.match)) == (order, (), str(match))


@in_no_time
async def test_home_leads_to_a_table_from_its_start_until_it_is_replaced_or_left():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    first = ann.address
    assert await ways_from_home(bo) == {first}
    assert "On several devices." in bo.text()
    await bo.resume()
    await play(tabs, lambda match: match.length == 3)

    ann.agrees = bo.agrees = True
    await ann.press("Leave the table")
    await ann.press("Start with those here")
    await bo.press("Accept")
    await at_one_table(tabs, first)
    second = ann.address
    assert await ways_from_home(bo) == {second, first.replace("table", "match")}

    await bo.go("#lobby")
    await bo.press("Leave this table")
    assert await ways_from_home(bo) == {first.replace("table", "match")}  # the second had no step
    assert (ann.match.resigned, ann.match.winners) == (1, (0,))

    await ann.reload()  # the last one out, with no other device in sight
    await ann.go("#lobby")
    await ann.press("Leave this table")
    assert (ann.phase, ann.notice) == ("home", "")
    assert await ann.app.library.parties.notes() == []


@in_no_time
async def test_each_step_is_among_the_saves_and_a_review_overwrites_no_other_ending():
    tabs = ann, _ = await gather("nomids", "human,remote", "Ann", "Bo")
    early = await play(tabs, lambda match: match.length == 4)
    assert ann.store.lines() == [early.steps]
    match, saves, table = await play(tabs), ann.app.library.saves, ann.address

    save = await saves.load(table.removeprefix("#table/"))
    save.match = match.until(4)
    save.match.play(next(step for step in save.match.legal_steps() if step != match.steps[4]))
    await saves.store(save)
    await ann.app.screen.afterwards()[-1].attributes["on_click"]()
    assert ann.address == f"#review/{save.id}-2?back={table[1:]}"
    assert ann.store.lines() == sorted([match.steps, save.match.steps])


@in_no_time
async def test_a_choice_sets_off_while_it_is_stored_and_is_logged_only_after():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    parties, released = ann.app.library.parties, asyncio.Event()
    store = parties.store

    async def slow(note, save=""):
        await released.wait()
        await store(note, save)

    parties.store = slow
    await ann.touch("red1")
    await ann.settle(1)
    assert "small red" in ann.text(".caption")
    assert [(tab.match.length, tab.text("#log")) for tab in tabs] == [(0, "")] * 2
    released.set()
    await ann.settle(1)
    assert ann.match.steps == bo.match.steps == ("take red1",)
    assert "small red" in ann.text("#log")


@in_no_time
async def test_nothing_is_sent_before_it_is_stored_and_only_the_latest_of_several_saves_is():
    tabs = ann, _ = await gather("pharaoh", "human,remote", "Ann", "Bo")
    await play(tabs, lambda m: to_move("Ann")(m) and not isinstance(m.due, Roll))
    party, stored = ann.app.parties.current, []
    store = ann.app.library.parties.store

    async def watched(note, save=""):
        await store(note, save)
        if save:
            stored.append([text for text in ann.net.sent if '"step"' in text])

    ann.app.library.parties.store, ann.net.sent = watched, []
    party.device.table.act(0, ann.match.legal_steps()[0])
    for name in "abc":  # each makes a save, while the first is still being stored
        party.introduce([party.players[0]._replace(name=name)])
    await ann.settle()
    assert [len(steps) for steps in stored] == [0, 1]
    assert '[["c"' in (await ann.app.library.parties.load(party.device.id))[1]
