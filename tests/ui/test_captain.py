"""The Starship Captain list, and dice on their own."""

import re

from game.library import ranking
from game.match import link
from game.ui.node import Pointer, text_of
from tests.pseudo import accented, pseudo_language
from tests.ui.tabs import SITE, Device, in_no_time
from tests.ui.words import unmarked_on


def listed(tab):
    return [text_of(row.children[1]) for row in tab.all("li")]


def stored(device):
    return ranking.parse(device.entries["captain"])


async def add(tab, *names):
    for name in names:
        await tab.fire(tab.all("input", autocomplete="off")[0], "input", name)
        await tab.fire(tab.all("form")[0], "submit")


@in_no_time
async def test_keys_buttons_and_dragging_rank_the_list():
    device = Device()
    tab = await device.open("#captain")
    await add(tab, "A", "B", "C")
    for _ in range(3):  # faster than the store
        tab.app.handle(
            tab.named("Reorder A", "button").attributes["on_keys"]["ArrowDown"], redraw=True
        )
    await tab.settle()
    assert listed(tab) == stored(device) == ["B", "C", "A"]
    assert tab.heard[-1] == "A is number 3 of 3."
    await tab.press("Rank C higher")
    assert tab.focused == (".ranking li:nth-child(1) button:nth-of-type(2)",)

    await tab.fire(tab.all("ol")[0], "point", Pointer("move", 9, 140, 300, 150))
    assert listed(tab) == ["C", "B", "A"]  # no handle is held
    await tab.fire(tab.named("Reorder A", "button"), "point", Pointer("down", 9, 9, 44, 44))
    for phase in "move", "up":
        await tab.fire(tab.all("ol")[0], "point", Pointer(phase, 9, -80, 300, 150))
    assert listed(tab) == stored(device) == ["A", "C", "B"]


@in_no_time
async def test_two_tabs_lose_nothing_and_a_removal_is_undone():
    device = Device()
    one, other = await device.open("#captain"), await device.open("#captain")
    await add(one, "A", "B")
    await add(other, "a")
    assert (other.notice, listed(other)) == ("“a” is on your list already.", ["A", "B"])
    await one.press("Remove A")
    await add(other, "C")
    await one.press("Undo removing A")
    assert listed(one) == stored(device) == ["A", "B", "C"]


@in_no_time
async def test_the_page_says_when_the_list_is_not_saved_and_no_longer():
    device = Device()
    tab = await device.open("#captain")
    device.trouble = "full"
    await add(tab, "Zendo")
    await tab.press("Dismiss")
    assert "This list is not being saved." in tab.text()
    device.trouble = ""
    await tab.until(lambda: "not being saved" not in tab.text())
    assert stored(device) == ["Zendo"]


@in_no_time
async def test_a_link_holds_the_list_as_it_stands():
    tab, friend = await Device().open("#captain"), await Device().open("#captain")
    await add(tab, "Zendo", "nomids", "Pharaoh")
    await tab.press("Share my list")
    assert tab.text(".shared") == "The link is copied."
    await add(tab, "Volcano")
    assert tab.all("svg.qr") == []

    await add(friend, "Nomids")
    await friend.go(tab.clipboard.removeprefix(SITE))
    for words in "knows 3 pyramid games", "your no. 1, their no. 2", "Zendo and Pharaoh":
        assert words in friend.text()
    await friend.go("#captain/nonsense")
    assert friend.notice.startswith("That link cannot be opened")


@in_no_time
async def test_dice_on_their_own():
    tab, seen = await Device(sound="on").open("#dice/pharaoh"), set()
    assert "Nothing is rolled yet." in tab.text()
    for _ in range(30):
        await tab.press("Roll")
        seen |= {*re.fullmatch("(.) and (.)", tab.text("strong")).groups()}
    assert (seen, tab.sounds) == ({*"123456"}, ["roll"] * 30)
    await tab.go("#dice/shambo")
    assert tab.notice == "Pyramid Shambo has no dice."


@in_no_time
async def test_every_word_is_a_message():
    def check():
        assert unmarked_on(tab) == []

    with pseudo_language():
        device = Device()
        tab = await device.open("#captain")
        check()
        for name in "Ominoes", "", "Nomids", "Nomids", *"ABCDEFGHIJ":
            await add(tab, name)
            check()
        device.trouble = "full"
        for label in "Rank {game} higher", "Remove {game}", "Undo removing {game}", "Share my list":
            await tab.press(accented(label).format(game="B"))
            check()
        for names in [], ["Nomids", "Pharaoh"], [*"ABCDEFGHIJK"]:
            await tab.go(f"#captain/{link.pack(ranking.write(names))}")
            check()
        for game in "nomids", "pharaoh":
            await tab.go(f"#dice/{game}")
            check()
            await tab.press(tab.all("button.primary")[0])
            check()


@in_no_time
async def test_a_rank_comes_at_three_games_and_at_ten_here_and_on_a_shared_list():
    ranks = {
        0: ("Space Cadet", "Space Cadet First Class, needs 3 more games."),
        2: ("Space Cadet", "Space Cadet First Class, needs 1 more game."),
        3: ("Space Cadet First Class", "Starship Captain, needs 7 more games."),
        9: ("Space Cadet First Class", "Starship Captain, needs 1 more game."),
        10: ("Starship Captain", ""),
    }
    tab, friend = await Device().open("#captain"), await Device().open()
    for count, (rank, needs) in ranks.items():
        await add(tab, *"ABCDEFGHIJ"[len(listed(tab)) : count])
        await friend.go(f"#captain/{link.pack(ranking.write(listed(tab)))}")
        for page, who in (tab, "You are"), (friend, "Your friend is"):
            assert text_of(page.all("h2")[0]) == f"{who} a {rank}"
            assert text_of(page.all(aria_current="step")[0].children[1]) == rank
            assert needs in page.text(".rank")
            assert ("next rank" in page.text(".rank")) == bool(needs)
        assert not count or f"Your rank is {rank}." in tab.heard[-1]
