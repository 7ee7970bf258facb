"""The log as it is seen, beside the plain words that are spoken."""

from dataclasses import replace
from pathlib import Path

import pytest

from game import Match, games
from game.games.outside import Outside
from game.kit import Die, Pyramid, View
from game.ui.colours import PLASTIC
from game.ui.node import text_of
from game.ui.table import log, story
from game.ui.table.stage import Stage
from tests.bots.toys import go_on, made
from tests.toy import catalogued
from tests.ui.playing import make, open_match
from tests.ui.tabs import Device, in_no_time, walk
from tests.ui.test_table import DRAFT, nomids

ROOT = Path(__file__).parents[2]


async def open_log(match):
    tab = await open_match(Device(), match)
    await tab.press("Log, rules and settings")
    return tab


def within(node, tag):
    return [each for each in walk(node) if each.selector.split(".")[0] == tag]


def turns(tab):
    return [[*map(text_of, within(turn, "p"))] for turn in tab.all(".turn")]


def names(node):
    return [(text_of(name), name.attributes["style"]["--seat"]) for name in within(node, "bdi")]


def looks(row):
    pictures = (canvas.attributes["widget"].picture for canvas in within(row, "canvas"))
    return [thing.look for picture in pictures for thing in picture.things]


def pieces(match):
    stage = Stage(match.definition, View(360, 480, match.called), match.position, lambda: 0)
    return story.pieces(match, match.length - 1, stage)


@in_no_time
async def test_steps_are_grouped_by_turn_with_names_in_colour_and_pieces_as_pictures():
    match = nomids("roll transfer", "transfer red1 p2", "roll wild")
    tab = await open_log(match)
    told = [*map(match.words_at, range(match.length))]
    assert turns(tab) == [told[:3], told[3:6], told[6:8], told[8:]]
    rolled, gave = within(tab.all(".turn")[2], "p")
    first, second = (PLASTIC[avatar.colour] for avatar in tab.app.screen.stage.view.avatars)
    assert names(gave) == [("Ada", first), ("Bo", second)]
    assert looks(gave) == [Pyramid("red", 1)]
    assert [die.face.name for die in looks(rolled)] == ["transfer"]


@in_no_time
async def test_a_screen_reader_gets_each_step_once_as_plain_words():
    match = nomids("roll deposit", "deposit red1")
    tab = await open_log(match)
    assert tab.all(".turns", aria_hidden=True)
    spoken = [node.children for node in within(tab.all("#log"), "p")]
    assert spoken == [(match.words_at(index),) for index in range(match.length)]


@in_no_time
async def test_a_name_that_is_also_a_word_is_coloured_only_where_it_is_a_name():
    tab = await open_log(nomids(names=["red", "\ue000Bank"]))
    rows = within(tab.all(".turns"), "p")
    assert [len(names(row)) for row in rows] == [1] * len(DRAFT)
    assert text_of(rows[3]) == "\ue000Bank took the medium red from the Bank."


@in_no_time
async def test_undo_takes_a_step_out_of_sight():
    tab = await open_log(nomids("roll deposit", "deposit red1"))
    await tab.press("Undo")
    await tab.touch("blue3")
    await tab.settle(1)
    assert looks(tab.all(".turn")[-1])[-1] == Pyramid("blue", 3)
    assert turns(tab)[-1] == ["Ada rolled deposit.", "Ada put the large blue in the Bank."]


@in_no_time
async def test_a_throw_belongs_to_the_challengers_turn():
    tab = await open_log(made("shambo", 3, "challenge p3, rock/rock, rock/paper, challenge p1"))
    assert [*map(len, turns(tab))] == [3, 1]


@in_no_time
async def test_a_game_of_plain_strings_has_colours_and_pictures_too():
    catalogued()
    tab = await open_log(made("x-toy", 2, "roll heads, take 2, roll tails"))
    assert turns(tab) == [["Player 1: roll heads.", "Player 1: take 2."], ["Player 2: roll tails."]]
    took = within(tab.all(".turns"), "p")[1]
    assert (len(names(took)), looks(took)) == (1, [Pyramid("red", 1)] * 2)


@in_no_time
async def test_a_game_that_changes_a_name_keeps_its_own_words():
    catalogued(tell=lambda before, step, after, names: f"{names[before.mover].upper()} played.")
    assert turns(await open_log(made("x-toy", 2, "roll heads"))) == [["PLAYER 1 played."]]


def test_a_step_is_pictured_by_the_piece_that_it_moves_with_or_without_paths():
    match = made("pharaoh", 2, "roll 6 1, move 2 b1, move 2 b2")
    assert pieces(match) == [Pyramid("red", 2)]
    match.definition = replace(match.definition, tell=None)
    assert pieces(match) == [Pyramid("red", 2)]
    assert pieces(made("pharaoh", 2, "roll 6 1, end")) == []
    (die,) = pieces(made("ominoes", 2, "place c3"))
    assert isinstance(die, Die)
    assert die.face.name == "green"


@pytest.mark.parametrize("game", [*games.IDS, "bazaar.py", "freeloaders.py"])
@in_no_time
async def test_every_game_is_told_in_its_own_words_with_names_and_pictures(game):
    if game.endswith(".py"):
        games.add(outside := Outside(game, (ROOT / "examples" / game).read_text("utf-8")).load())
        game = outside.id
    match = Match(game)
    match = go_on(match, [None] * match.players, seed=1, steps=30)
    rows = within((await open_log(match)).all(".turns"), "p")
    assert [*map(text_of, rows)] == [*filter(None, map(match.words_at, range(match.length)))]
    assert sum(bool(names(row)) for row in rows) > len(rows) / 2
    assert any(map(looks, rows))


@in_no_time
async def test_only_the_last_steps_are_drawn_each_once_and_only_in_sight(monkeypatch):
    drawn, real = [], story.pieces
    monkeypatch.setattr(story, "pieces", lambda *given: drawn.append(given[1]) or real(*given))
    match = made("pharaoh", 2, ", ".join(["roll 6 1, end"] * 500))
    tab = await Device().open()
    tab.size = 360, 640
    await tab.open_file(str(match).encode())
    await tab.ready()
    assert not drawn
    await tab.press("Log, rules and settings")
    await tab.touch("roll")
    await tab.settle(1)
    assert drawn == [*range(1000 - log.SHOWN, 1001)]
    for _ in range(log.KEPT // log.SHOWN):
        await tab.press("Show earlier steps")
    assert len(within(tab.all(".turns"), "p")) == log.KEPT
    assert not tab.all("button", data_focus_kept=".log")


@in_no_time
async def test_a_short_step_of_several_beats_is_left_whole_in_the_caption():
    match = Match("blam", 2)
    match.play("place 1 d4")
    tab = await open_match(Device(), match)
    await make(tab, 1, "place 1 d3")
    await tab.ready()
    assert tab.text(".caption") == "Player 2 put a small blue on d3. That pushed a piece to d5."
