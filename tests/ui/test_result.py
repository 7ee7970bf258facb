"""The card that ends a match."""

from dataclasses import replace

import pytest

from game import Match
from game.library.saved import Summary
from game.match.placings import placings
from game.ui.node import text_of
from game.ui.people.faces import drawn
from game.ui.result.card import Result
from tests.ui.finished import NOW, finished, keep
from tests.ui.playing import make
from tests.ui.tabs import Device, in_no_time

HOUR = 60 * 60


async def shown(device, match, seats, **more):
    tab = await device.open(f"#match/{keep(device, match, seats, **more)}")
    await tab.ready()
    return tab


def podium(tab):
    return [text_of(item, " ") for item in tab.all(".podium")[0].children[0]]


@in_no_time
async def test_beating_a_bot_is_cheered_and_leads_to_the_next_one_up():
    match = finished("nomids", 0)
    tab = await shown(Device(), match.until(match.length - 1), ["human", "easy"])
    assert not tab.all(".result")
    await make(tab, 0, match.steps[-1])
    await tab.ready()
    assert tab.text("#status") == "You win!"
    assert tab.text(".result").startswith("You win!")
    assert tab.all(".confetti.falling")
    assert podium(tab)[0] == "1 You No pyramids left"
    assert podium(tab)[1].startswith("2 Pip easy bot ")
    assert tab.text(".fact") == "A first win over an easy bot at Nomids!"

    await tab.press("See the table")
    assert tab.all(".podium") == tab.all(".confetti") == []
    await tab.press("Take on Cog, the medium bot")
    assert tab.app.session.driver.seats == ("medium", "human")
    assert (tab.match.called, tab.phase) == (("Cog", "Fox"), "playing")


@in_no_time
async def test_a_title_that_ends_in_an_exclamation_mark_gets_no_second():
    tab = await shown(Device(), finished("blam", 0), ["human", "easy"])
    assert tab.text(".fact") == "A first win over an easy bot at Blam!"


@in_no_time
async def test_the_score_goes_by_the_match_while_its_save_has_yet_to_be_corrected():
    device = Device()
    save_id = keep(device, finished("nomids", 0), ["human", "human"])
    tab = await device.open("#")
    card = Result(tab.app, finished("nomids", 1), ["human", "human"], [0, 1], fresh=False)
    await card.recall(save_id, ())
    shown = text_of(card.view([drawn("fox"), drawn("owl")], None))
    assert shown.endswith("Player 2 1Player 1 0")


@pytest.mark.parametrize(("winner", "level"), [(1, "easy"), (0, "master")])
@in_no_time
async def test_after_a_loss_or_the_last_bot_the_next_thing_is_a_rematch(winner, level):
    tab = await shown(Device(), finished("nomids", winner), ["human", level])
    assert tab.text("button.primary") == "Rematch"
    assert bool(tab.all(".confetti.still")) == (winner == 0)
    assert not tab.all(".confetti.falling"), "it ended some time ago"


@in_no_time
async def test_the_evenings_score_runs_across_games_and_seats_and_stops_at_a_long_break():
    device, people = Device(), ["human", "human"]
    keep(device, finished("nomids", 1, ["Ada", "Bo"]), people, NOW - 9 * HOUR)
    keep(device, finished("treehouse", 1, ["Bo", "Ada"]), people, NOW - 4 * HOUR)
    keep(device, finished("nomids", 0, ["Cy", "Di"]), people, NOW - 3 * HOUR)
    keep(device, finished("nomids", 0, ["Ada", "Bo"]), people, NOW - 2 * HOUR)
    keep(device, finished("nomids", 1, ["Ada", "Bo"]), people, NOW + HOUR)
    tab = await shown(device, finished("shambo", 1, ["Bo", "Ada"]), people)
    assert tab.text(".evening") == "Score after 3 matchesAda 3Bo 0"


@in_no_time
async def test_at_a_shared_table_the_score_follows_nameless_players_from_seat_to_seat():
    device, people = Device(), ["human", "human"]
    keep(device, finished("nomids", 0), people, NOW - HOUR, devices=["", "far"])
    tab = await shown(device, finished("nomids", 1), people, devices=["far", ""])
    assert tab.text(".evening") == "Score after 2 matchesPlayer 2 2Player 1 0"


@in_no_time
async def test_a_resigned_match_has_a_winner_and_a_fact_even_with_no_step():
    match = Match("pharaoh")
    match.resign(0)
    tab = await shown(Device(), match, ["human", "medium"])
    assert tab.text(".result").startswith("You resigned. Cog wins.")
    assert podium(tab)[1] == "2 You resigned"
    assert tab.text(".fact") == "It was over before the first step."


@in_no_time
async def test_a_draw_has_no_places_and_no_cheers(monkeypatch):
    match = finished("nomids", 0).until(8)
    monkeypatch.setattr("game.match.match.MAX_STEPS", 8)
    tab = await shown(Device(), Match.parse(str(match)), ["human", "easy"])
    assert tab.text(".result").startswith("The match is drawn.")
    assert [line.split()[0] for line in sorted(podium(tab))] == ["Pip", "You"]
    assert tab.text(".fact")
    assert tab.text(".evening") == "Score after 1 matchYou 0Pip 0"
    assert not tab.all(".confetti")


@in_no_time
async def test_a_streak_is_remembered_in_a_game_that_has_no_estimates(monkeypatch):
    match, device = finished("nomids", 0, ["Ada", "Bo"]), Device()
    monkeypatch.setattr("game.games.nomids.GAME", replace(match.definition, sense=None))
    for hours, winner in (4, 0), (3, 1), (2, 0), (1, 0):
        keep(device, finished("nomids", winner, match.names), ["human"] * 2, NOW - hours * HOUR)
    tab = await shown(device, match, ["human"] * 2)
    assert tab.text(".fact") == "That makes 3 wins in a row."


def test_places_go_by_the_score_or_by_who_lasted_and_otherwise_only_the_winner_has_one():
    match = finished("nomids", 2, [""] * 5)
    held = [len(match.position.held_by(seat)) for seat in range(5)]
    places = {seat: place for seat, place, _score in placings(match)}
    assert places == {seat: 1 + sorted(held).index(count) for seat, count in enumerate(held)}

    match = finished("shambo", 1, [""] * 4)
    gone = [seat for length in range(match.length + 1) for seat in match.position_at(length).out()]
    last_first = [*dict.fromkeys(gone), 1][::-1]
    assert [each[:2] for each in placings(match)] == [*zip(last_first, (1, 2, 3, 4), strict=True)]

    assert [each.place for each in placings(finished("treehouse", 1, [""] * 3))] == [1, None, None]


@pytest.mark.parametrize("known", [True, False])
@in_no_time
async def test_a_win_is_not_called_the_first_after_another_or_one_that_is_unknown(known):
    device = Device()
    key = f"summary/{keep(device, finished('nomids', 0), ['human', 'medium'], NOW - HOUR)}"
    if not known:  # as version 0.1 stored it
        device.entries[key] = str(Summary.parse(device.entries[key])._replace(up=None))
    tab = await shown(device, finished("nomids", 0), ["human", "easy"])
    assert tab.text(".fact")
    assert "first win" not in tab.text(".fact")


@in_no_time
async def test_a_comeback_goes_by_the_games_own_estimate(monkeypatch):
    match = finished("nomids", 1)
    sense = match.definition.sense._replace(chances=lambda position: (0.93, 0.07))
    monkeypatch.setattr("game.games.nomids.GAME", replace(match.definition, sense=sense))
    tab = await shown(Device(), match, ["human", "human"])
    assert tab.text(".fact") == "What a comeback: the winner’s chance was once about 7%."
