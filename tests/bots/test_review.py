import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from game import Match
from game.bots import choose
from game.bots import review as reviews
from game.bots.budget import finish
from game.bots.review import NOTICEABLE, review

DRAFT = [f"take {piece}" for piece in ("red1", "orange2", "yellow3", "red2", "orange3", "yellow1")]
TABLES = [("nomids", 3), ("ominoes", 2), ("pharaoh", 2), ("shambo", 4), ("treehouse", 9)]


@cache
def played(game, levels, seed=1):
    dice, match = random.Random(seed), Match(game, len(levels))
    while match.winners is None:
        # With a table to read, master needs room to look at every step.
        parts = [
            choose(match, s, levels[s], effort=9000 if levels[s] == "master" else 60, seed=seed)
            for s in match.actors
        ]
        match.play("/".join(parts) or dice.choice(match.legal_steps()))
    return match


def match_of(game, players, *steps):
    match = Match(game, players)
    for step in steps:
        match.play(step)
    return match


def brief(match, effort=3000):
    """A review on a small budget: of every step too, which is set by the game's sense."""
    match, sense = match.until(match.length), match.definition.sense
    match.definition = replace(match.definition, sense=sense and sense._replace(effort=150))
    return review(match, effort)


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_luck_and_choice_add_up_to_the_result(game, players):
    match = played(game, ("medium",) * players)
    found = finish(brief(match))
    assert not found.exact
    for seat, account in enumerate(found.accounts):
        assert account.result == (seat in match.winners) / len(match.winners)
        assert account.start + account.luck + account.choice == pytest.approx(account.result)
        assert sum(account.in_points()[:4]) == round(100 * account.result)
        assert account.own <= 0
        assert account.in_points().luck == pytest.approx(100 * account.luck, abs=1.5)
    assert sum(account.luck for account in found.accounts) == pytest.approx(0)
    assert [point.turn for point in found.points] == list(range(len(found.points)))
    assert found.points[-1].length == match.length
    assert all(sum(point.chances) == pytest.approx(1) for point in found.points)
    for slip in found.slips:
        line = match.until(slip.number)
        assert slip.cost >= NOTICEABLE
        assert slip.better[0] != match.step_at(slip.number)
        for step in slip.better:
            assert line.actors == (slip.seat,)
            line.play(step)


@pytest.mark.parametrize(("game", "rounding"), [("nomids", 1e-4), ("treehouse", 0.015)])
def test_a_solved_game_is_reviewed_exactly_and_leaves_nothing_over(game, rounding):
    found = finish(review(played(game, ("easy", "master"))))
    luck, choice = (sum(s.gain(0) for s in swings) for swings in (found.rolls, found.choices))
    assert found.exact
    assert found.accounts[0].luck == pytest.approx(luck, abs=rounding)
    assert found.accounts[0].choice == pytest.approx(choice, abs=rounding)
    assert choice < 0
    worst = sorted((each.cost for each in found.choices), reverse=True)[:3]
    assert [slip.cost for slip in found.slips] == [cost for cost in worst if cost >= NOTICEABLE]
    assert {slip.seat for slip in found.slips} == {0}


@pytest.mark.parametrize("game", ["nomids", "treehouse"])
def test_between_perfect_players_it_is_all_luck(game):
    found = finish(review(played(game, ("master", "master"))))
    assert [account.in_points().choice for account in found.accounts] == [0, 0]
    assert found.slips == []
    assert all(find.cost < NOTICEABLE and find.lead >= reviews.TELLING for find in found.finds)
    assert len({find.seat for find in found.finds}) == len(found.finds) > 0


def test_a_win_thrown_away_is_the_costliest_choice():
    match = match_of(
        "nomids",
        2,
        *DRAFT,
        *("roll deposit", "deposit red1", "roll deposit", "deposit red2"),
        *("roll deposit", "deposit orange2", "roll deposit", "deposit orange3"),
        *("roll wild", "transfer yellow1 p1"),
    )
    found = finish(review(match))
    slip = found.slips[0]
    assert (slip.number, slip.turn, slip.seat) == (15, 7, 0)
    assert (slip.made, slip.par) == ((0, 1), (1, 0))
    assert slip.better[0] in ("deposit yellow3", "transfer yellow3 p2")
    assert found.accounts[0].choice == pytest.approx(-1, abs=0.02)  # the deposits matter a little
    assert found.accounts[0].luck > 0
    assert found.accounts[0].own == pytest.approx(-found.accounts[1].others, abs=1e-4)
    assert found.accounts[1].others == pytest.approx(1, abs=0.02)
    assert found.accounts[1].own == pytest.approx(0, abs=0.02)


def test_throws_are_luck():
    match = match_of(
        "shambo", 2, *["challenge p2", "rock/scissors", "challenge p1", "rock/paper"] * 3
    )
    found = finish(review(match))
    assert found.accounts[0].in_points() == (50, 50, 0, 0, 100)
    assert [roll.gain(0) > 0 for roll in found.rolls] == [True] * 6
    assert found.choices == []


def test_the_set_up_is_not_judged_by_estimates():
    found = finish(brief(played("nomids", ("medium",) * 3)))
    assert found.points[0].length == 9
    assert min(each.number for each in found.choices) > 9


def test_a_game_with_no_sense_is_reviewed_too():
    match = played("treehouse", ("medium",) * 9)
    match = match.until(match.length)
    match.definition = replace(match.definition, sense=None)
    found = finish(review(match, 300))
    assert found.accounts[0].start == pytest.approx(1 / 9)
    assert sum(found.accounts[match.winners[0]][:4]) == pytest.approx(1 / len(match.winners))


def test_progress_only_goes_forward():
    progress = list(brief(played("ominoes", ("medium",) * 2)))
    assert all(0 <= earlier <= later <= 1 for earlier, later in pairwise(progress))
    assert len(set(progress)) > 20
    assert progress[-1] > 0.65


def test_a_long_match_is_all_charted_and_its_end_is_weighed(monkeypatch):
    monkeypatch.setattr("game.match.match.MAX_STEPS", 4000)
    to_and_fro = ["challenge p2", "rock/paper", "challenge p1", "rock/paper"]
    match = match_of("shambo", 2, *to_and_fro * 1000)
    found = finish(review(match, 500))
    assert len(found.points) <= reviews.POINTS + 1
    assert (found.points[0].turn, found.points[-1].turn) == (0, 2000)
    assert 1500 < found.skipped == found.rolls[0].turn - 1 < 2000
    assert [account.result for account in found.accounts] == [0.5, 0.5]  # drawn


def test_an_unfinished_match_is_refused():
    with pytest.raises(ValueError, match="once it is over"):
        review(Match("nomids", 2))
