"""Resigning and dropping out, on one device."""

from pathlib import Path

import pytest

from game import Match, games
from game.match import link
from tests.games.homeworlds.test_homeworlds_logs import until
from tests.pseudo import accented, pseudo_language
from tests.ui.playing import make, open_match
from tests.ui.tabs import Device, in_no_time
from tests.ui.test_review import dealt, nomids
from tests.ui.test_sessions import captain_list
from tests.ui.words import unmarked_on

RECORDS = Path(__file__).parents[1] / "records"


async def resign(tab, answer="Yes, resign"):
    await tab.press("Resign")
    await tab.press(answer)
    await tab.until(lambda: tab.phase == "over")


@pytest.mark.parametrize("length", [0, 21])
@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_a_resigned_match_is_kept_listed_and_reviewed(game, length, monkeypatch):
    monkeypatch.setattr("game.bots.review.THOUGHTS", 1)  # how well it judges is tested elsewhere
    whole = Match.parse((RECORDS / f"{game}-rules1-2p.txt").read_bytes())
    tab = await open_match(Device(), whole.until(length))
    steps, address = tab.match.steps, tab.address
    await resign(tab, "Player 1 resigns")
    for _ in range(2):
        assert (tab.match.steps, tab.match.resigned, tab.offers) == (steps, 0, [])
        assert tab.text("h2").startswith("Player 1 resigned. Player 2 wins.")
        assert tab.text("#log").count("Player 1 resigned.") == 1
        assert tab.app.screen.stage.view.active == (1,)
        assert tab.named("Undo", "button").attributes["aria_disabled"]
        assert not tab.all("#resign")
        await tab.reload()
    assert await captain_list(tab) == [games.find(game).title] * games.find(game).pyramids
    await tab.press("Review")
    await dealt(tab)
    assert "When Player 1 resigned, their chance of winning was" in tab.text("#review-summary")
    await tab.go("#")
    assert "Player 1 resigned. Player 2 wins." in tab.text("li")
    assert [node.attributes["href"] for node in tab.all("a")] == [address]


@in_no_time
async def test_a_log_of_homeworlds_that_was_given_up_opens_and_is_reviewed(monkeypatch):
    monkeypatch.setattr("game.bots.review.THOUGHTS", 1)
    tab = await Device().open()
    await tab.open_file(until(8).encode())
    await tab.ready()
    assert tab.text("h2").startswith("Bo-77 resigned. ann_lee wins.")
    await tab.press("Review")
    await dealt(tab)
    assert "When Bo-77 resigned, their chance of winning was" in tab.text("#review-summary")


@in_no_time
async def test_it_asks_first():
    tab = await Device().open("#new/nomids?seats=human,easy")
    await tab.press("Resign")
    assert "Pip wins, and it cannot be undone" in tab.text("#resign-question")
    await tab.press("Keep playing")
    assert (tab.match.resigned, tab.focused) == (None, ("#resign",))
    await tab.fill("Step or question", "Resign")
    await tab.fire(tab.all("form")[0], "submit")
    assert tab.all("#resign-question")
    assert tab.match.resigned is None


@in_no_time
async def test_a_bot_that_is_about_to_play_never_does():
    tab = await Device().open("#new/ominoes?seats=easy,human", motion=True)
    assert tab.app.session.bot_is_due
    await resign(tab)
    await tab.settle(5)
    assert (tab.match.steps, tab.match.resigned) == ((), 1)


@in_no_time
async def test_a_step_that_is_being_saved_is_kept():
    tab = await Device().open("#new/pharaoh?seats=human,easy")
    await tab.press("Resign")
    tab.app.session.answer()
    assert tab.app.session.busy
    await tab.press("Yes, resign")
    await tab.reload()
    assert (tab.match.length, tab.match.resigned) == (1, 0)


@in_no_time
async def test_either_of_two_people_may_resign_in_the_middle_of_a_secret_throw():
    tab = await open_match(Device(), Match.parse("game: shambo\nplayers: 2\nchallenge p2"))
    await make(tab, 0, "rock")
    await resign(tab, "Player 2 resigns")
    assert (tab.match.steps, tab.match.winners) == (("challenge p2",), (0,))
    assert "rock" not in str(tab.store.entries)


@in_no_time
async def test_resigning_while_stepping_through_shows_the_result():
    tab = await open_match(Device(), nomids().until(7))
    await tab.press("Record")
    await tab.press("Step through")
    await resign(tab, "Ann resigns")
    assert tab.all(".result")


@in_no_time
async def test_a_replay_link_tells_of_it_and_a_copy_plays_on_from_the_last_step():
    match = nomids().until(7)
    match.resign(1)
    tab = await Device().open(f"#replay/{link.pack(str(match))}")
    await tab.fill("Step", "7")
    assert tab.text(".narration").endswith("Bo resigned.")
    await tab.press("Play on from here")
    await tab.ready()
    assert (tab.match.steps, tab.match.winners) == (match.steps, None)
    assert "note-copy" in tab.match.notes


@pytest.mark.parametrize(
    "address",
    ["#learn/nomids", f"#replay/{link.pack(str(Match('nomids')))}", "#new/nomids?seats=easy,easy"],
    ids=["lesson", "replay", "bots"],
)
@in_no_time
async def test_nobody_resigns_where_nobody_has_a_match_to_lose(address):
    assert not (await Device().open(address)).all("#resign")


@in_no_time
async def test_with_three_players_a_bot_takes_the_seat_of_one_who_drops_out():
    tab = await Device().open("#new/nomids?seats=human,human,easy")
    await tab.press("Drop out")
    await tab.press("Player 1 drops out")
    await tab.ready()
    assert (tab.match.length, tab.match.actors, tab.match.winners) == (3, (1,), None)
    await tab.reload()
    assert tab.app.session.driver.seats == ("medium", "human", "easy")
    assert not tab.all("#resign")  # since nobody else would be left


@in_no_time
async def test_its_words_are_messages():
    with pseudo_language():
        for seats in ("human,human,human", "human,human", "human,easy"):
            tab = await Device().open(f"#new/nomids?seats={seats}")
            await tab.press(*tab.all("#resign"))
            assert unmarked_on(tab) == []
        await tab.press(accented("Yes, resign"))
        assert unmarked_on(tab) == []
        await tab.press(accented("Review"))
        await dealt(tab)
        assert unmarked_on(tab) == []
