"""In a pseudo-language, no screen shows or speaks any plain English."""

import json
from pathlib import Path

import pytest

from game import games
from game.match import link
from tests.pseudo import accented, pseudo_language
from tests.ui.playing import play_once
from tests.ui.tabs import Device, in_no_time
from tests.ui.words import unmarked_on

RELEASED = Path(__file__).parents[1] / "library" / "released"


@pytest.fixture(autouse=True)
def _pseudo():
    with pseudo_language():
        yield


async def press(tab, label):
    await tab.press(accented(label))


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_the_screens_of_a_game(game):
    tab = await Device().open()
    for address in ("setup/{}", "rules/{}", "learn/{}", "learn/{}?as=text"):
        await tab.go("#" + address.format(game))
        assert unmarked_on(tab) == []

    await tab.go(f"#new/{game}?seats=human,easy")
    for name in ("Rules", "Record", "Settings", *["Dice"] * bool(games.find(game).dice), "Log"):
        await play_once(tab)
        await press(tab, name)
        assert unmarked_on(tab) == []
    while tab.phase != "over":
        if tab.match.length < 20:
            await press(tab, "Hint")
            await tab.settle(1)
            assert unmarked_on(tab) == []
        await play_once(tab)
    assert unmarked_on(tab) == []
    await press(tab, "Replay")
    await press(tab, "Next step")
    assert unmarked_on(tab) == []
    await tab.go(f"#replay/{link.pack(str(tab.match.until(3)))}")
    assert unmarked_on(tab) == []


@in_no_time
async def test_home_with_the_saves_of_the_first_release_and_its_troubles():
    device = Device()
    device.entries = json.loads((RELEASED / "database-1.json").read_text("utf-8"))
    device.entries |= {"match/bad": "{", "summary/bad": "{"}
    tab = await device.open()
    assert accented("You win!") in tab.text()
    await tab.press(tab.all("button.round")[-2])
    await press(tab, "Back up everything")
    assert unmarked_on(tab, ["Zoë"]) == []
    for content in (tab.downloads[0].encode(), b"[]", b"\xff", b"game: nomids\nplayers: 1"):
        await tab.open_file(content)
        assert unmarked_on(tab, ["Zoë"]) == []
    device.trouble = "dropped"
    for address in ("#match/none", "#nowhere", "#replay/1x", "#", "#new/nomids?seats=human,human"):
        await tab.go(address)
        assert unmarked_on(tab) == []


@in_no_time
async def test_the_text_box_is_asked_and_answers_in_the_present_language():
    tab = await Device().open("#new/treehouse?seats=human,human")
    for text in ("", accented("score"), accented("roll").strip("⟦⟧") + "x", "?", accented("undo")):
        await tab.fill(accented("Step or question"), text)
        await tab.fire(tab.all("form")[0], "submit")
        assert tab.text(".answer")
        assert unmarked_on(tab) == []


@in_no_time
async def test_nothing_that_is_stored_is_in_the_present_language():
    tab = await Device().open("#new/shambo?seats=human,easy")
    while tab.phase != "over":
        await play_once(tab)
    assert "\\u27e6" not in str(tab.store.entries)
