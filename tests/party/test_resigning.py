"""Resigning at a shared table, through the screens of several tabs."""

import pytest

from game import Match, games
from game.net.members import Membership
from game.net.seating import Seat
from game.party.news import Answer
from game.ui.node import text_of
from tests.party.company import gather, pair, play
from tests.party.one_link import opened, table
from tests.party.relays import Relay
from tests.ui.tabs import in_no_time


async def kept(tab):
    """Its one saved match."""
    saves = tab.app.library.saves
    (save_id,) = (await saves.listing()).summaries
    return (await saves.load(save_id)).match


async def under_way(game, steps):
    tabs = await gather(game, "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == steps)
    return tabs


async def resign(tab):
    await tab.press("Resign")
    await tab.press("Yes, resign")
    await tab.settle(1)


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_either_player_resigns_at_any_moment_and_both_keep_the_result(game):
    tabs = await gather(game, "human,remote", "Ann", "Bo")
    match = await play(tabs, lambda match: match.length == 2)
    seat = len(game) % 2
    await resign(tabs[seat])
    for tab in tabs:
        await tab.until(lambda tab=tab: tab.phase == "over")
        await tab.settle(1)
        for record in tab.match, await kept(tab):
            assert (record.steps, record.winners) == (match.steps, (1 - seat,))
            assert Match.parse(str(record)).resigned == seat
        await tab.go("#")
        assert f"{match.names[seat]} resigned." in tab.text("li")


@in_no_time
async def test_whoever_leaves_a_match_for_two_keeps_it_as_resigned():
    tabs = _ann, bo = await under_way("nomids", 2)
    bo.agrees = True
    await bo.go("#lobby")
    await bo.press("Leave this table")
    await bo.settle(2)
    assert [(await kept(tab)).resigned for tab in tabs] == [1, 1]


@in_no_time
async def test_two_resignations_that_cross_leave_both_with_the_same_saved_result():
    tabs = ann, bo = await under_way("nomids", 2)
    ann.app.parties.current.links.drop_all()
    for tab in tabs:
        await resign(tab)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 1]
    for tab in tabs:
        await tab.go("#lobby")
    await pair(ann, bo)
    await ann.settle(3)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 0]


@in_no_time
async def test_a_resignation_reaches_a_player_who_is_proposing_another_match():
    tabs = ann, bo = await under_way("nomids", 2)
    ann.agrees = True
    await ann.go("#lobby?step=game")
    await ann.press(*ann.all("#start"))
    await resign(bo)
    await bo.press("Accept")
    await ann.settle(1)
    for tab in tabs:
        summaries = (await tab.app.library.saves.listing()).summaries.values()
        assert [each.resigned for each in summaries if each.length] == [1]


@in_no_time
async def test_a_player_resigns_while_their_proposal_to_go_on_is_unanswered():
    tabs = ann, _bo = await under_way("nomids", 2)
    ann.app.parties.current.answer(Answer("ask"))
    await ann.settle(1)
    await resign(ann)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 0]
    assert not any(tab.all("button.answering") for tab in tabs)


@in_no_time
async def test_whoever_resigned_out_of_touch_is_not_dealt_back_in_after_a_bot_played_on():
    tabs = ann, bo = await under_way("nomids", 4)
    await bo.reload()
    await bo.settle(8)
    await resign(bo)
    await ann.press("Go on with a bot for Bo")
    await ann.go("#lobby")
    await pair(ann, bo)
    await bo.settle(4)
    assert [(await kept(tab)).resigned for tab in tabs] == [1, 1]
    assert "Take my seat back" not in bo.text()


async def apart():
    """Two players, three steps in, whose link has gone."""
    tabs = await under_way("pylon", 3)
    tabs[0].app.parties.current.links.drop_all()
    await tabs[0].settle(8)
    return tabs


async def meet_again(ann, bo):
    """By codes, after which Bo is at his table."""
    address = bo.address
    await ann.go("#lobby")
    await pair(ann, bo)
    await bo.go(address)
    await bo.settle(6)


@pytest.mark.parametrize("heard_first", ["the resignation", "the other match"])
@in_no_time
async def test_a_player_who_was_away_hears_of_a_resignation_after_another_match_has_begun(
    monkeypatch, heard_first
):
    def learn_once_resigned(self, peer, seating, learn=Membership.learn):
        if seating.game == "pylon" or bo.app.parties.current.device.table.resignation:
            learn(self, peer, seating)

    if heard_first == "the resignation":
        monkeypatch.setattr(Membership, "learn", learn_once_resigned)
    (ann, bo), _link = await table([Relay()], 2, "pylon")
    await play([ann, bo], lambda match: match.length == 3)
    bo.close()
    await ann.settle(30)
    await resign(ann)
    party = ann.app.parties.current
    party.device.propose("nomids", {}, [Seat(party.device.id, n) for n in ("Ann", "Cy")])
    party.changed()
    await ann.settle(1)
    await ann.reload()
    bo = await opened(bo.store)
    await bo.settle(10)
    assert bo.text("#status") == "Ann resigned. Guest 1 wins."
    assert (await kept(bo)).resigned == 0
    await bo.press("Watch")
    await bo.until(lambda: bo.match.game == "nomids")


@in_no_time
async def test_a_player_in_the_lobby_is_told_that_the_other_has_resigned():
    ann, bo = await under_way("nomids", 2)
    await ann.go("#lobby")
    await resign(bo)
    assert (ann.notice, bo.notice) == ("Bo resigned. Ann wins.", "")


@in_no_time
async def test_whoever_would_leave_is_told_that_a_player_who_is_away_will_not_hear_of_it():
    ann, _bo = await apart()
    await ann.go("#lobby")
    await ann.press("Leave this table")
    assert "Bo is away and will not be told" in ann.questions[-1]


@in_no_time
async def test_the_result_counts_the_steps_that_were_made_while_a_player_was_away():
    (ann, bo), _link = await table([Relay()], 2, "pylon")
    await play([ann, bo], lambda match: match.length == 3)
    bo.close()
    await ann.settle(30)
    await ann.press("Go on with a bot for Guest 1")
    await play([ann], lambda match: match.length >= 9)
    await resign(ann)
    bo = await opened(bo.store)
    await bo.settle(10)
    assert bo.match.length == ann.match.length
    assert [bo.text(part) for part in (".podium", ".fact")] == [
        ann.text(part) for part in (".podium", ".fact")
    ]


@in_no_time
async def test_no_move_is_offered_at_a_table_that_has_gone_on_with_a_bot_until_that_is_answered():
    ann, bo = await apart()
    assert bo.offers
    await ann.press("Go on with a bot for Bo")
    await play([ann], lambda match: match.length >= 7)
    await meet_again(ann, bo)
    assert (bo.offers, bo.text("#status")) == ([], "Waiting for your answer.")
    await bo.press("No thanks")
    await bo.until(lambda: bo.offers)


@in_no_time
async def test_a_match_whose_table_was_left_is_kept_but_not_offered_first():
    tabs = await gather("nomids", "human,remote,remote", "Ann", "Bo", "Cy")
    await play(tabs, lambda match: match.length == 2)
    cy = tabs[2]
    cy.agrees = True
    await cy.go("#lobby")
    await cy.press("Leave this table")
    await cy.until(lambda: cy.phase == "home")
    assert [text_of(each) for each in cy.all("h2")] == ["From tables that you have left"]
