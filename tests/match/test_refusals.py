"""What is said of a step that cannot be played."""

import re
from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from game import IllegalStep, Match, checks, games
from game.bots.luck import luck_of
from game.checks import rules
from game.checks.digest import digest
from game.core import Over, Sealed, position
from tests.toy import catalogued


def refusal(play, *given):
    with pytest.raises(IllegalStep) as caught:
        play(*given)
    return str(caught.value)


def moments(game):
    for seed, match in enumerate(checks.setups(games.find(game))):
        checks.play_out(match, Random(seed), 40)
        yield from map(match.until, range(match.length))


@pytest.mark.parametrize("game", games.IDS)
def test_every_refusal_is_in_whole_sentences(game):
    random = Random(1)
    for match in moments(game):
        for text in rules._near_misses(match, random):
            try:
                match.spelt(text)
            except IllegalStep as error:
                said = re.sub("“.*?”", "it", str(error))
                assert re.fullmatch(r"[A-Z].*[^ .,;:!?][.!]", said), said
                assert not re.search(r"[.,;:!?]{2}|  | [.,;]|[.,;][A-Za-z]|\. [a-z]", said), said
                assert not re.search(r"Player \d+ (must|can|has)[^.]* your\b", said), said


@pytest.mark.parametrize("game", games.IDS)
def test_a_step_that_cannot_be_read_is_answered_with_one_that_can(game):
    for match in moments(game):
        example = re.findall("“(.*?)”", refusal(match.play, "plcae c3"))[-1]
        assert example in match.due.steps


class Vote(NamedTuple):
    players: int
    cast: str = ""

    def due(self):
        seats = tuple(range(self.players))
        parts = tuple([f"{letter}{seat}" for letter in "abcdef"] for seat in seats)
        return Over(()) if self.cast else Sealed(seats, parts)

    def after(self, step):
        return self._replace(cast=step)


@pytest.fixture
def vote():
    catalogued(start=Vote, players=range(2, 9))
    return Match("x-toy", 8)


def test_a_sealed_step_is_played_without_listing_the_combinations(vote, monkeypatch):
    monkeypatch.setattr(position, "product", lambda *_: pytest.fail("listed them all"))
    step = "/".join(f"f{seat}" for seat in range(8))
    for wrong in ("f0", step + "/f8", step.replace("f7", "f6")):
        assert "“a0/a1/a2/a3/a4/a5/a6/a7”" in refusal(vote.play, wrong)
    assert vote.spelt_by(3, "B3") == "b3"
    rules.check_steps(vote)
    rules.check_repeatable(vote, Random(1))
    rules.check_refusals(vote, Random(1))
    assert len(list(luck_of(vote, step))) < 10_000  # it yields as it weighs each
    before = digest(vote)
    vote.play(step.upper())
    assert Match.parse(str(vote)).steps == (step,)
    assert digest(vote) != before


def test_the_combinations_are_those_of_a_list():
    parts = (["a", "b"], ["c"], ["d", "e", "f"])
    steps, listed = Sealed((0, 1, 2), parts).steps, ["/".join(each) for each in product(*parts)]
    assert list(steps) == [steps[at] for at in range(len(steps))] == listed
    assert (steps[-1], steps[1::2]) == (listed[-1], listed[1::2])
    assert all(step in steps for step in listed)


@pytest.mark.parametrize("text", ["rok", "rock/paper", "challenge p1", "roll"])
def test_a_seat_on_a_sealed_turn_is_advised_only_what_it_may_give(text):
    match = Match("shambo")
    match.play("challenge p2")
    advised = re.findall("“(.*?)”", refusal(match.spelt_by, 1, text))
    assert [match.spelt_by(1, part) for part in advised] == ["rock", "paper", "scissors"]
