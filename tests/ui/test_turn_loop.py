"""Undo, rolls, the end of a match and other tabs, with no browser."""

import asyncio

import pytest

from game import Match
from game.library.backup import back_up
from game.match import match as match_module
from tests.ui.playing import make, open_match, play_once, play_to_the_end
from tests.ui.tabs import Device, in_no_time
from tests.ui.test_sessions import captain_list


def played(game, *steps, **settings):
    match = Match(game, 2, **settings)
    for step in steps:
        match.play(step)
    return match


def dawdled(length):
    match = Match("pharaoh")
    while match.length < length:
        match.play(match.legal_steps()[-1] if not match.actors else "end")
    return match


async def set_up(game, *switches, people=True, **options):
    tab = await Device(pace="instant").open(f"#setup/{game}", **options)
    if people:
        await tab.press("Someone new")
    for name in switches:
        await tab.check(name)
    await tab.press("Play")
    await tab.ready()
    return tab


@pytest.mark.parametrize("reload", [False, True])
@in_no_time
async def test_undo_takes_back_a_whole_walk_even_after_a_reload(reload):
    tab = await open_match(Device(), played("pharaoh", "roll 6 6", "move 1 b1"))
    walks = tab.match.definition.offers_for(tab.match.position, 0)
    walk = next(offer for offer in walks if len(offer.steps) == 3)
    for touch in walk.touches:
        await tab.touch(getattr(touch, "id", touch))
    assert tab.match.length == 5
    if reload:
        await tab.reload()
    await tab.press("Undo")
    assert tab.match.steps == ("roll 6 6", "move 1 b1")
    assert tab.heard[-1] == "Taken back."


@in_no_time
async def test_three_quick_presses_of_undo_take_back_three_steps():
    tab = await open_match(Device(), played("nomids", "take red1", "take green2", "take blue3"))
    for _ in range(3):  # with no time for any to be saved
        tab.app.handle(tab.named("Undo", "button").attributes["on_click"], redraw=True)
    await tab.settle()
    assert tab.match.steps == ()
    assert tab.store.lines() == [()]


@in_no_time
async def test_a_face_of_a_real_die_can_be_taken_back():
    tab = await set_up("treehouse", "real")
    await tab.touch("0-tip")
    assert tab.match.steps == ("roll tip",)
    await tab.press("Undo")
    await tab.touch("0-hop")
    assert tab.match.steps == ("roll hop",)


@in_no_time
async def test_with_real_dice_undo_still_stops_at_a_bots_roll():
    tab = await set_up("pharaoh", "real", people=False)
    for offer in ("0-6", "1-6", "end"):
        await tab.touch(offer)
    await tab.ready()
    await tab.press("Undo")
    assert "undo stops at the last roll" in tab.notice


@in_no_time
async def test_a_draw_counts_for_the_captain_list(monkeypatch):
    monkeypatch.setattr(match_module, "MAX_STEPS", 3)
    tab = await open_match(Device(), played("pharaoh", "roll 6 6", "end"))
    await tab.touch("roll")
    assert (tab.phase, tab.text("#status")) == ("over", "The match is drawn.")
    assert await captain_list(tab) == ["Pharaoh"]


@in_no_time
async def test_stepping_through_pauses_a_match_on_one_device_and_keeps_undo():
    tab = await Device().open("#new/pharaoh?seats=human,easy", motion=True)
    await tab.touch("roll")
    await tab.press("Record")
    await tab.touch("end")
    await tab.press("Step through")
    await tab.settle(60)
    assert (tab.text("#status"), tab.offers, tab.match.length) == ("Step 2 of 2.", [], 2)
    await tab.press("Done")
    assert not tab.named("Undo", "button").attributes["aria_disabled"]
    await tab.ready()
    assert tab.match.length > 2
    assert tab.text("#log").endswith(tab.match.words_at(tab.match.length - 1))


@in_no_time
async def test_a_bot_stops_when_its_table_is_left():
    tab = await Device().open("#new/pharaoh?seats=easy,easy", motion=True)
    await tab.go("#")
    lines = tab.store.lines()
    await tab.settle(60)
    assert (tab.store.lines(), tab.store.held) == (lines, {})


@in_no_time
async def test_shuffling_moves_unnamed_people_too():
    orders = {(await set_up("shambo", "shuffle", seed=seed)).match.names[0] for seed in range(6)}
    assert len(orders) > 1


@in_no_time
async def test_in_a_rematch_the_next_player_starts():
    tab = await Device().open("#new/shambo?seats=human,easy")
    await play_to_the_end(tab)
    await tab.press("Rematch")
    assert tab.match.names == ("Player 2", "Player 1")
    assert tab.app.session.driver.seats == ("easy", "human")


@in_no_time
async def test_a_step_of_a_long_match_writes_little_and_loses_nothing():
    device, written = Device(), []
    tab = await open_match(device, dawdled(5000))
    write = device.write
    device.write = lambda writes: written.append(len(str(writes))) or write(writes)
    for _ in range(9):
        await play_once(tab, "easy")
    assert sorted(written)[len(written) // 2] < 2000 < max(written)
    assert "tail" in str(list(device.entries))

    record = str(tab.match)
    assert tab.match.length == 5009
    (text,) = (await back_up((await device.open()).app.library))[0].matches.values()
    assert record.replace("\n", "\\n") in text
    await tab.reload()
    assert str(tab.match) == record


@in_no_time
async def test_a_long_record_is_shown_by_its_end_and_copied_whole():
    tab = await open_match(Device(), match := dawdled(500))
    await tab.press("Record")
    assert tab.all("#record")[0].attributes["hidden"]
    assert len(tab.named("The latest steps", "textarea").attributes["value"]) < 100
    await tab.press("Copy")
    assert tab.clipboard == str(match)


@in_no_time
async def test_one_tab_plays_a_match_and_another_takes_over():
    device = Device()
    first = await device.open("#new/nomids?seats=human,human")
    second = await device.open(first.address)
    assert second.phase == "elsewhere"
    await make(first, 0, "take red1")
    await second.press("Take over and play here")
    assert (first.phase, second.match.steps) == ("elsewhere", ("take red1",))


@in_no_time
async def test_what_the_page_says_of_saving_is_true_at_each_moment():
    tab = await Device().open("#new/nomids?seats=human,human")
    tab.store.trouble = "full"
    await tab.touch("red1")
    assert tab.page.unsaved
    assert "storage is full" in tab.notice
    assert "not being saved" in tab.text(".banner")
    tab.store.trouble = ""
    await tab.settle(4)
    assert (tab.page.unsaved, tab.notice, tab.text(".banner")) == (False, "", "")
    assert tab.store.lines() == [("take red1",)]


@in_no_time
async def test_a_tab_that_took_over_plays_on_when_the_others_unsaved_step_arrives():
    device = Device()
    first = await device.open("#new/nomids?seats=human,human")
    second = await device.open(first.address)
    device.trouble = "full"
    await first.touch("red1")
    await second.press("Take over and play here")
    device.trouble = ""
    await second.settle(4)
    await second.touch("blue3")
    await second.touch("green2")
    assert device.lines() == [("take blue3", "take green2"), ("take red1",)]
    await second.reload()
    assert second.match.length == 2


@in_no_time
async def test_restoring_an_older_version_of_a_deleted_match_loses_no_step():
    tab = await open_match(Device(), played("nomids", "take red1"))
    await tab.go("#")
    await tab.press("Back up everything")
    await tab.resume()
    await tab.touch("green2")
    await tab.go("#")
    await tab.press("Delete Nomids")
    await tab.open_file(tab.downloads[0].encode())
    assert tab.store.lines() == [("take red1", "take green2")]
    assert "2 steps" in tab.text()


@in_no_time
async def test_a_turn_is_confirmed_even_if_it_ends_where_the_match_was_opened():
    tab = await Device(confirm="on").open("#new/pharaoh?seats=human,easy")
    await tab.touch("roll")
    await make(tab, 0, tab.match.legal_steps()[0])
    await tab.reload()
    await tab.press("Undo")
    await tab.touch("end")
    await tab.settle(10)
    assert tab.offers == ["go-on"]
    await tab.reload()
    await tab.settle(10)
    assert tab.offers == ["go-on"]


@in_no_time
async def test_a_match_counts_for_the_captain_list_if_it_is_left_as_it_ends(monkeypatch):
    monkeypatch.setattr(match_module, "MAX_STEPS", 2)
    tab = await open_match(Device(), played("pharaoh", "roll 6 6"))
    tab.app.session.answer(["end"])
    await tab.go("#settings")
    assert await captain_list(tab) == ["Pharaoh"]


@in_no_time
async def test_settings_that_could_not_be_read_at_the_start_are_read_at_the_next_screen():
    device = Device(theme="dark")
    device.trouble = "dropped"
    tab = await device.open()
    device.trouble = ""
    await tab.go("#settings")
    assert tab.page.theme == "dark"


@pytest.mark.parametrize(("steps", "offer"), [((), "roll"), (("roll 6 6",), "end")])
@in_no_time
async def test_until_it_is_saved_a_roll_shows_nowhere_and_a_choice_only_on_the_stage(steps, offer):
    tab = await open_match(Device(), played("pharaoh", *steps))
    before, log, gate, read = tab.match.position, tab.text("#log"), asyncio.Event(), tab.store.read

    async def held(keys):
        await gate.wait()
        return await read(keys)

    tab.store.read = held
    await tab.touch(offer)
    await tab.settle(5)
    assert (tab.match.steps, tab.text("#log"), tab.offers) == (steps, log, [])
    assert (tab.app.screen.stage.position == before) == (offer == "roll")
    gate.set()
    await tab.ready()
    assert tab.text("#log").endswith(tab.match.words_at(len(steps)))
