"""Resigning at a shared table, through the screens of several tabs."""

import pytest

from game import Match, games
from game.party.news import Answer
from tests.party.company import gather, pair, play
from tests.ui.tabs import in_no_time


async def kept(tab):
    """Its one saved match."""
    saves = tab.app.library.saves
    (save_id,) = (await saves.listing()).summaries
    return (await saves.load(save_id)).match


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_either_player_resigns_at_any_moment_and_both_keep_the_result(game):
    tabs = await gather(game, "human,remote", "Ann", "Bo")
    match = await play(tabs, lambda match: match.length == 2)
    seat = len(game) % 2
    await tabs[seat].press("Resign")
    await tabs[seat].press("Yes, resign")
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
    tabs = _ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 2)
    bo.agrees = True
    await bo.go("#lobby")
    await bo.press("Leave this table")
    await bo.settle(2)
    assert [(await kept(tab)).resigned for tab in tabs] == [1, 1]


@in_no_time
async def test_two_resignations_that_cross_leave_both_with_the_same_saved_result():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 2)
    ann.app.parties.current.links.drop_all()
    for tab in tabs:
        await tab.press("Resign")
        await tab.press("Yes, resign")
        await tab.settle(1)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 1]
    for tab in tabs:
        await tab.go("#lobby")
    await pair(ann, bo)
    await ann.settle(3)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 0]


@in_no_time
async def test_a_resignation_reaches_a_player_who_is_proposing_another_match():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 2)
    ann.agrees = True
    await ann.go("#lobby?step=game")
    await ann.press(*ann.all("#start"))
    await bo.press("Resign")
    await bo.press("Yes, resign")
    await bo.press("Accept")
    await ann.settle(1)
    for tab in tabs:
        summaries = (await tab.app.library.saves.listing()).summaries.values()
        assert [each.resigned for each in summaries if each.length] == [1]


@in_no_time
async def test_a_player_resigns_while_their_proposal_to_go_on_is_unanswered():
    tabs = ann, _bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 2)
    ann.app.parties.current.answer(Answer("ask"))
    await ann.settle(1)
    await ann.press("Resign")
    await ann.press("Yes, resign")
    await ann.settle(1)
    assert [(await kept(tab)).resigned for tab in tabs] == [0, 0]
    assert not any(tab.all("button.answering") for tab in tabs)


@in_no_time
async def test_whoever_resigned_out_of_touch_is_not_dealt_back_in_after_a_bot_played_on():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    await play(tabs, lambda match: match.length == 4)
    await bo.reload()
    await bo.settle(8)
    await bo.press("Resign")
    await bo.press("Yes, resign")
    await ann.press("Go on with a bot for Bo")
    await ann.go("#lobby")
    await pair(ann, bo)
    await bo.settle(4)
    assert [(await kept(tab)).resigned for tab in tabs] == [1, 1]
    assert "Take my seat back" not in bo.text()
