import random
import re

import pytest

from game import Match, games
from game.bots import review as reviewing
from game.bots.budget import finish
from game.ui.coach import chart
from game.ui.coach.accounts import verdict
from game.ui.node import Pointer, text_of
from tests.bots.toys import TOYS, made
from tests.pseudo import pseudo_language
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time
from tests.ui.words import texts, unmarked_on

DRAFT = [f"take {piece}" for piece in ("red1", "orange2", "yellow3", "red2", "orange3", "yellow1")]
# The first player, with one pyramid left and a wild roll, takes the other's last one.
THROWN_AWAY = [
    *DRAFT,
    *("roll deposit", "deposit red1", "roll deposit", "deposit red2"),
    *("roll deposit", "deposit orange2", "roll deposit", "deposit orange3"),
    *("roll wild", "transfer yellow1 p1"),
]


def nomids(steps=THROWN_AWAY, names=("Ann", "Bo")):
    match = Match("nomids", 2, names=names)
    for step in steps:
        match.play(step)
    return match


async def dealt(tab):
    await tab.until(lambda: tab.all("#review-slips", aria_busy=False))


def stages(tab):
    return [node.attributes["widget"] for s in tab.all(".stage") for node in s.children if node]


async def open_review(match, query=""):
    tab = await open_match(Device(), match)
    await tab.go(tab.address.replace("match", "review") + query)
    await dealt(tab)
    return tab


@in_no_time
async def test_two_players_of_one_name_are_told_apart_everywhere():
    match = nomids(names=["Sam", "Sam"])
    same = await open_review(match)
    apart = await open_review(nomids(names=match.called))
    assert len(set(match.called)) == 2
    for tab in same, apart:
        await tab.fill("Turn", "7")
    assert [*texts(same.page.regions["screen"])] == [*texts(apart.page.regions["screen"])]
    assert {stage.view.names for stage in stages(same)} == {match.called}


@in_no_time
async def test_a_small_table_plays_each_line_and_pointing_moves_the_cursor():
    match = nomids()
    tab = await open_review(match)
    stage = stages(tab)[0]
    assert stage.position == match.position_at(15)
    await tab.check("slip-1", "better")
    better = stage.position
    lines = {"played": match.position, "before": match.position_at(15), "better": better}
    assert len(set(lines.values())) == 3
    for name in "played", "better", "before", "played":
        await tab.check("slip-1", name)
        assert stage.position == lines[name]
        arrows = [(line.colour, line.dashed, line.arrow) for line in stage.highlights.lines]
        assert arrows == [("green", False, True), ("red", True, True)] * (name == "before")

    for x, when in (999, "After turn 7 of 7"), (130, "After turn 3 of 7"), (-5, "At the start"):
        await tab.fire(tab.all(".plot")[0], "point", Pointer("move", x, 0, 300, 200))
        assert tab.text(".moment").startswith(when)


@in_no_time
async def test_a_gift_is_not_called_good_play_and_a_card_has_its_roll_and_its_unit():
    tab = await open_review(nomids())
    assert tab.text(".verdict").startswith("Bo won through others’ mistakes, in spite of bad luck.")
    card = text_of(tab.all("li.box")[0], " ")
    for words in "Blunder", "It cost exactly 100.0 percentage points.", "Ann rolled wild.":
        assert words in card
    assert tab.all(".rolled")[0].children[0][0].attributes["widget"].picture.things[0].look.face
    await tab.fill("Turn", "7")
    assert tab.text(".story").endswith("?? Blunder")


@pytest.mark.parametrize(
    ("luck", "own", "others", "said"),
    [
        (50, 0, 0, "Bo won by luck. Bo gave nothing away."),
        (60, -20, 10, "Bo won mostly by luck. Bo gave away 20 percentage points."),
        (11, -1, 40, "Bo won mostly through others’ mistakes. Bo gave away 1 percentage point."),
        (25, 0, 25, "Bo won by luck and through others’ mistakes, in about equal parts."),
        (0, 0, 0, "Bo was ahead from the start."),
    ],
)
def test_the_verdict_follows_the_figures(luck, own, others, said):
    match, figures = nomids(), (100 - luck - own - others, luck, own, others, 100)
    account = reviewing.Account(*(figure / 100 for figure in figures))
    found = finish(reviewing.review(match))._replace(accounts=[account, account])
    assert verdict(match, found).startswith(said)


@in_no_time
async def test_a_game_with_no_chance_has_no_luck():
    games.add(TOYS["x-noughts"])
    tab = await open_review(made("x-noughts", 2, "4, 1, 0, 8, 6, 2, 3"))
    assert not re.search("luck|roll", tab.text(".review"), re.IGNORECASE)
    assert tab.text(".verdict").startswith("Player 1 won through others’ mistakes.")
    cells = [int(text_of(td).replace("−", "-").rstrip("%")) for td in tab.all("td")[:8]]
    assert (sum(cells[:3]), cells[3], sum(cells[4:7]), cells[7]) == (100, 100, 0, 0)
    assert cells[5] < 0


@in_no_time
async def test_a_redraw_puts_no_card_into_words_again(monkeypatch):
    tab, told = await open_review(nomids()), []
    monkeypatch.setattr(Match, "words_at", lambda match, index: told.append(index) or "")
    await tab.fill("Turn", "1")
    assert tab.all("li.box")
    assert set(told) == {0, 1, 2}  # the turn under the cursor


@in_no_time
async def test_coming_back_from_trying_again_finds_the_review_ready(monkeypatch):
    reviewed, review = [], reviewing.review
    monkeypatch.setattr(reviewing, "review", lambda match: reviewed.append(match) or review(match))
    tab = await open_review(nomids())
    address = tab.address
    await tab.press(next(b for b in tab.all("button") if text_of(b) == "Try again from here"))
    assert tab.match.steps == tuple(THROWN_AWAY[:-1])
    await tab.go(address)
    await dealt(tab)
    assert len(reviewed) == 1

    await tab.open_file(str(nomids([*THROWN_AWAY[:-1], "deposit yellow3"])).encode())
    await tab.ready()
    await tab.press("Review")
    await dealt(tab)
    assert tab.text("#review-summary").startswith("Ann wins.")


@pytest.mark.parametrize(
    "back", ["table/abc", "https://example.test/", "//example.test", "javascript:x", "new/nomids"]
)
@in_no_time
async def test_the_way_back_leads_only_to_the_match(back):
    tab = await open_review(nomids(), f"?back={back}")
    own = tab.address.partition("?")[0].replace("review", "match")
    assert tab.named("Back", "a").attributes["href"] == (f"#{back}" if "table" in back else own)


@in_no_time
async def test_a_match_under_way_has_no_review():
    tab = await open_match(Device(), nomids(DRAFT))
    await tab.go(tab.address.replace("match", "review"))
    assert (tab.phase, tab.notice) == ("playing", "A match can be reviewed once it is over.")


@in_no_time
async def test_every_word_is_a_message():
    rng, shambo = random.Random(1), Match("shambo", 3, names=["Ann", "Bo", "Cy"])
    while shambo.winners is None:
        shambo.play(rng.choice(shambo.legal_steps()))
    with pseudo_language():
        for match in nomids(), shambo:
            tab = await open_match(Device(), match)
            tab.app.go(tab.address.replace("match", "review"))
            working, draw = [], tab.draw

            def watch(page, tab=tab, draw=draw, working=working, match=match):
                draw(page)
                if tab.all(".working"):
                    working.append(unmarked_on(tab, match.names))

            tab.draw = watch
            await dealt(tab)
            assert working
            assert not any(working)
            for whose in "", "1":
                await tab.fire(tab.all("select")[0], "change", whose)
                await dealt(tab)
                assert unmarked_on(tab, match.names) == []
                await tab.fire(tab.all("#review-turn")[0], "input", "2")
            assert "2" in text_of(tab.all(".moment"))


@in_no_time
async def test_the_players_look_as_they_did_at_the_table():
    tab = await open_match(Device(), nomids())
    seated = tab.app.screen.stage.view.avatars
    await tab.press("Review")
    await dealt(tab)
    assert {stage.view.avatars for stage in stages(tab)} == {seated}


def test_pins_on_the_chart_keep_apart_in_order_and_within_it():
    assert chart._apart([99.5, 10, 99.5, 12], 100) == [92, 10, 100, 18]
