import random

import pytest

from game import Match
from game.bots import review as reviewing
from game.ui.node import Pointer, text_of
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
    assert {c.attributes["widget"].view.names for c in same.all("canvas")} == {match.called}


@in_no_time
async def test_a_small_table_plays_each_line_and_pointing_moves_the_cursor():
    match = nomids()
    tab = await open_review(match)
    stage = tab.all("canvas")[0].attributes["widget"]
    better = stage.position
    lines = {"played": match.position, "before": match.position_at(15), "better": better}
    assert len(set(lines.values())) == 3
    for name in "played", "better", "before", "played":
        await tab.check("slip-1", name)
        assert stage.position == lines[name]

    for x, when in (999, "After turn 7 of 7"), (130, "After turn 3 of 7"), (-5, "At the start"):
        await tab.fire(tab.all(".plot")[0], "point", Pointer("move", x, 0, 300, 200))
        assert tab.text(".moment").startswith(when)


@in_no_time
async def test_coming_back_from_trying_again_finds_the_review_ready(monkeypatch):
    reviewed, review = [], reviewing.review
    monkeypatch.setattr(reviewing, "review", lambda match: reviewed.append(match) or review(match))
    tab = await open_review(nomids())
    address = tab.address
    await tab.press(tab.all("button.primary")[0])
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
