"""Hints, and lessons that are left half-way."""

from dataclasses import replace
from random import Random

import pytest

from game import games
from game.bots.hint import Hint
from game.kit import View
from game.ui.table import hints
from tests.bots.toys import made
from tests.pseudo import pseudo_language, unmarked
from tests.tables import for_three
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time
from tests.ui.test_review import DRAFT

WILD = ", ".join([*DRAFT, "roll wild"])


def hint_for(match, step, level=False):
    scene = match.definition.scene(match.position, View(360, 480, match.called))
    hint = Hint(step, 0.5, exact=False, level=level)
    return hints.words(match, match.actors[0], hint, {thing.id: thing for thing in scene})


@pytest.mark.parametrize(
    ("game", "steps", "step", "advice"),
    [
        (
            "nomids",
            WILD,
            "transfer red2 p1",
            "transfer the medium red to yourself",
        ),
        ("nomids", WILD, "exchange red1 red2", "exchange the small red for the medium red"),
        ("ominoes", "", "place c3", "place your die on c3"),
        ("pharaoh", "roll 3 1", "move 2 c1", "bring the medium red on at c1"),
        ("shambo", "", "challenge p2", "challenge Player 2"),
        ("treehouse", "roll hop", "hop own 21 3", "hop your medium: “To left end”"),
    ],
)
def test_a_hint_says_what_to_do(game, steps, step, advice):
    assert hint_for(made(game, 2, steps), step) == f"Hint: {advice}. 50% to win (estimated)."


@pytest.mark.parametrize("game", games.IDS)
def test_no_two_steps_have_the_same_hint_and_each_is_a_message(game):
    match, random = for_three(game), Random(1)
    with pseudo_language():
        while match.winners is None and match.length < 120:
            steps = match.legal_steps(match.actors[0]) if match.actors else ()
            said = {match.definition.advise(match.position, s, match.called) for s in steps}
            assert len(said) == len(steps)
            assert not unmarked(" ".join(said))
            match.play(random.choice(match.legal_steps()))


def test_a_game_with_no_advice_is_hinted_by_its_touches():
    match = made("pharaoh", 2, "roll 3 1")
    match.definition = replace(match.definition, advise=None)
    said = hint_for(match, "move 2 c1", level=True)
    assert said.startswith("Hint: choose “medium red, waiting”, then “c1, empty")
    assert "Any step is as good." in said
    assert hint_for(match, "end").startswith("Hint: choose “End turn”.")


@in_no_time
async def test_a_hinted_throw_is_gone_before_the_device_is_passed_on():
    tab = await open_match(Device(), made("shambo", 2, "challenge p2"))
    await tab.press("Hint")
    await tab.until(lambda: "by lot" in tab.text(".caption"))
    (throw,) = (each for each in tab.offers if f"throw {each}." in tab.text(".caption"))
    await tab.touch(throw)
    assert tab.offers == ["go-on"]
    assert throw not in tab.text(".play").lower()


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_a_lesson_goes_on_after_each_reload_and_starts_afresh_once_won(game):
    tab = await Device().open(f"#learn/{game}")
    await tab.ready()
    opening = tab.match.steps
    assert not tab.all(aria_label="Start the lesson again")
    while tab.offers:
        length = tab.match.length
        await tab.touch(tab.offers[0])
        await tab.ready()
        if tab.offers and tab.match.length > length:
            here = tab.match.steps, tab.text(".lesson"), tab.offers
            await tab.reload()
            await tab.ready()
            assert (tab.match.steps, tab.text(".lesson"), tab.offers) == here
    assert tab.match.winners == (0,)
    await tab.reload()
    assert tab.match.steps == opening


@pytest.mark.parametrize(("kept", "length"), [("1", 1), ("-2", 0), ("three", 0)])
@in_no_time
async def test_a_lesson_can_be_started_again(kept, length):
    tab = await Device(**{"lesson.pharaoh": kept}).open("#learn/pharaoh")
    assert tab.match.length == length
    if length:
        await tab.press("Start the lesson again")
        await tab.ready()
        await tab.reload()
    assert (tab.match.length, "roll" in tab.offers) == (0, True)
