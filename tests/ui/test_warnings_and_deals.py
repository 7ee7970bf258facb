"""An offer that warns before it is taken, and chance that is not a die."""

from typing import NamedTuple

import pytest

from game import IllegalStep, Match, checks
from game.kit import D6, Button, Choice, Offer, Over, Roll
from tests.toy import catalogued
from tests.ui.playing import open_match
from tests.ui.tabs import Device, in_no_time


class Ledge(NamedTuple):
    dealt: bool = False
    winner: int | None = None

    def due(self):
        if not self.dealt:
            return Roll(0, ["deal 1", "deal 2"])
        return Choice(0, ["stay", "jump"]) if self.winner is None else Over([self.winner])

    def after(self, step):
        return Ledge(True, {"stay": 0, "jump": 1}.get(step))


def offers(ledge, seat):
    yield Offer([Button("stay", "Stay")], ["stay"])
    yield Offer([Button("jump", "Jump")], ["jump"], warns="You would lose.")


@pytest.fixture
def match():
    catalogued(start=lambda players: Ledge(), scene=lambda *_: [], offers=offers, dice=[D6])
    return Match("x-toy", names=["Ada"])


async def typed(tab, text):
    reply = tab.app.screen._obey(text)
    await tab.settle()
    return reply


def test_the_checks_allow_both(match):
    checks.check(match.definition, steps=10, looks=2)


@in_no_time
async def test_a_deal_is_not_called_a_roll(match):
    assert match.outcome() == "Ada to play."
    with pytest.raises(IllegalStep, match="Ada has to deal first"):
        match.play("stay")
    tab = await open_match(Device(), match)
    assert tab.text("#status") == "Ada, deal the pieces."
    await tab.press("Deal")
    await tab.ready()
    assert tab.match.steps[0] in ("deal 1", "deal 2")


@in_no_time
async def test_a_warning_comes_before_the_step_and_can_be_heeded(match):
    match.play("deal 1")
    tab = await open_match(Device(), match)
    await tab.touch("jump")
    assert (tab.text("#status"), tab.match.length) == ("You would lose.", 1)
    await tab.press("Back")
    assert tab.offers == ["stay", "jump"]
    await tab.touch("jump")
    await tab.press("Do it anyway")
    await tab.ready()
    assert tab.match.winners == (1,)


@in_no_time
async def test_a_typed_step_warns_too(match):
    match.play("deal 1")
    tab = await open_match(Device(), match)
    assert await typed(tab, "jump") == "You would lose. Type it again to do it anyway."
    assert tab.match.length == 1
    await typed(tab, "jump")
    await tab.ready()
    assert tab.match.winners == (1,)
