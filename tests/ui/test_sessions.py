"""Whole matches of every kind on one device, with bots, undo and reloads."""

import pytest

from game import Match, games
from game.match import link
from game.match.lessons import Course
from tests.ui.playing import play_once, play_to_the_end
from tests.ui.tabs import Device, in_no_time


async def captain_list(tab):
    return (await tab.app.library.captain.load())[0]


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_a_match_against_a_bot_with_undo_and_reloads(game):
    tab = await Device().open(f"#new/{game}?seats=human,easy")
    for _ in range(6):
        await play_once(tab)
    before = tab.match.steps
    await tab.reload()
    await tab.ready()
    assert tab.match.steps == before
    if not tab.named("Undo", "button").attributes["aria_disabled"] and tab.phase != "over":
        await tab.press("Undo")
        assert tab.match.length < len(before)

    match = await play_to_the_end(tab)
    assert tab.text("#status") == match.outcome()
    assert tab.sounds.count("win") == 1
    assert await captain_list(tab) == [match.definition.title] * match.definition.pyramids
    await tab.reload()
    assert (tab.phase, tab.match.steps) == ("over", match.steps)


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_touching_what_is_lit_wins_a_lesson(game):
    tab, said = await Device().open(f"#learn/{game}"), []
    await tab.ready()
    while tab.offers:
        if tab.text(".lesson") not in said[-1:]:
            said.append(tab.text(".lesson"))
        await tab.touch(tab.offers[0])
        await tab.ready()
    assert said == [task.says for task in Course(game).lesson.tasks]
    assert tab.match.winners == (0,)
    assert len(await captain_list(tab)) == tab.match.definition.pyramids


@in_no_time
async def test_a_lesson_asks_only_for_what_it_offers():
    tab = await Device().open("#learn/pharaoh")
    await tab.touch("roll")
    await tab.ready()
    assert tab.text("#status") == "Cadet, touch what is lit."
    while tab.offers != ["end"]:
        await tab.touch(tab.offers[0])
        await tab.ready()
    assert tab.text("#status") == "Cadet, press “End turn”."


@in_no_time
async def test_bots_alone_play_to_the_end_and_a_link_replays_it():
    tab = await Device().open("#new/shambo?seats=easy,easy,easy", motion=True)
    await tab.press("Skip to the end")
    await tab.ready()
    match = Match.parse(str(tab.match))  # a link does not say who is a bot
    assert await captain_list(tab) == []

    friend = await Device().open(f"#replay/{link.pack(str(match))}")
    assert friend.text("#status") == f"Step 0 of {match.length}."
    await friend.press("Play")
    await friend.until(lambda: friend.all("button", aria_label="Play"), seconds=3000)
    assert friend.text(".narration") == match.words_at(match.length - 1)
    assert friend.store.lines() == []
    await friend.press("Done")
    assert friend.text(".result").startswith(match.outcome())
