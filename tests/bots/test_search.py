import pytest

from game import Match, games
from game.bots.budget import finish
from game.bots.search import appraise, estimate
from game.core import Roll
from tests.bots.toys import TOYS, go_on, made, midway

EXTREMES = [(game.id, game.players[end]) for game in games.catalogue() for end in (0, -1)]


@pytest.mark.parametrize(("game", "players"), EXTREMES)
def test_every_step_gets_chances_that_add_up(game, players):
    match = midway(game, players)
    for then in match, match.until(match.length - 1):
        found = finish(appraise(then, effort=200))
        assert sorted(each.step for each in found) == sorted(then.legal_steps())
        for each in found:
            assert len(each.chances) == players
            assert sum(each.chances) == pytest.approx(1)


@pytest.mark.parametrize(("game", "players"), [e for e in EXTREMES if games.find(e[0]).sense])
def test_a_sense_has_a_weight_for_each_trait_and_an_answer_at_every_step(game, players):
    match = go_on(Match(game, players), ["easy"] * players, seed=1, steps=70)
    sense = match.definition.sense
    scales = (
        sense.chances if hasattr(sense.chances, "traits") else sense.chances.__globals__["SCALES"]
    )
    assert list(scales.weights) == list(match.definition.players)
    for length in range(match.length):
        position = match.position_at(length)
        assert {len(each) for each in scales.traits(position) if each} == {len(scales.weights[2])}
        assert sum(estimate(match.until(length))) == pytest.approx(1)
        if sense.replies and isinstance(position.due(), Roll):
            replies = list(sense.replies(position))
            real = [roll for roll in position.due().steps if position.after(roll) != position]
            assert sorted(roll for rolls, _ in replies for roll in rolls) == sorted(real)
            assert all(match.definition.invariant(end) for _, ends in replies for end in ends)
            assert all(ends for _, ends in replies)


def ends_of_turn(position, seat):
    """By the rules alone."""
    seen, queue = {position}, [position]
    for here in queue:
        due = here.due()
        if isinstance(due, Roll) or getattr(due, "seat", None) != seat:
            yield here
        else:
            fresh = {here.after(step) for step in due.steps} - seen
            seen |= fresh
            queue += fresh


@pytest.mark.parametrize("game", ["nomids", "pharaoh", "treehouse"])
def test_imagined_replies_are_legal_and_include_any_win(game):
    match = go_on(Match(game, 3), ["easy"] * 3, seed=2, steps=1500)
    sense, wins = match.definition.sense, 0
    essence = sense.essence or (lambda position: position)
    for length in range(max(0, match.length - 30), match.length):
        position = match.position_at(length)
        if isinstance(due := position.due(), Roll):
            for rolls, ends in sense.replies(position):
                legal = list(ends_of_turn(position.after(rolls[0]), due.seat))
                assert set(map(essence, ends)) <= set(map(essence, legal))
                if any(end.due() == ((due.seat,),) for end in legal):
                    wins += 1
                    assert any(end.due() == ((due.seat,),) for end in ends)
    assert wins


@pytest.mark.parametrize(("players", "colours"), [(2, "single"), (2, "pairs"), (3, "single")])
def test_imagined_replies_in_ominoes_miss_no_score(players, colours):
    match = go_on(Match("ominoes", players, colours=colours), ["easy"] * players, seed=3, steps=90)
    scored = 0
    for position in map(match.position_at, range(match.length)):
        if position.stage != "roll" or position.setup:
            continue
        seat, had = position.mover, position.scores[position.mover]
        for (roll,), ends in match.definition.sense.replies(position):
            if roll != "roll ominotep" and any(
                end.scores[seat] > had for end in ends_of_turn(position.after(roll), seat)
            ):
                scored += 1
                assert any(end.scores[seat] > had for end in ends), (position, roll)
    assert scored > 10


def test_a_step_that_is_asked_about_is_searched_as_far_as_the_best():
    match = midway("pharaoh", 2)
    worst = finish(appraise(match, effort=1500))[-1].step
    found = {each.step: each for each in finish(appraise(match, effort=1500, also=[worst]))}
    assert found[worst].turns == max(each.turns for each in found.values()) > 1


@pytest.mark.parametrize("game", ["nomids", "treehouse"])
def test_values_are_exact_only_with_a_table(game):
    assert all(each.exact for each in finish(appraise(midway(game, 2))))
    found = finish(appraise(midway(game, 3), effort=300))
    assert not any(each.exact and max(each.chances) < 1 for each in found)


def test_a_small_game_is_searched_to_the_end(monkeypatch):
    monkeypatch.setattr(games, "_outside", TOYS)
    found = finish(appraise(made("x-noughts", 2, "0, 4, 8"), effort=5000, also="123567"))
    assert all(each.exact for each in found)
    # A side draws, and a corner loses.
    assert {each.step: each.chances[1] for each in found} == {
        **dict.fromkeys("1357", 0.5),
        **dict.fromkeys("26", 0),
    }
