"""Each rule of Pyramid Shambo as an example, and what its table shows."""

from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

from bench.shambo_length import challenges
from game import IllegalStep, Match
from game.checks.table import PHONE
from game.core import Over
from game.games.shambo import GAME
from game.games.shambo.change import sizes
from game.games.shambo.length import MEAN_CHALLENGES
from game.games.shambo.rules import Position
from game.kit import Pyramid, View, inside

NAMES = ("Ada", "Bo", "Cy")


def played(steps, players=3, **options):
    match = Match("shambo", players, names=NAMES[:players], **options)
    for step in filter(None, steps.split(", ")):
        match.play(step)
    return match


def drawn(position):
    players = len(getattr(position, "position", position).pips)
    return {thing.id: thing for thing in GAME.scene(position, View(*PHONE, NAMES[:players]))}


def told(position, step):
    return GAME.beats(position, step, position.after(step), NAMES)


def test_everyone_starts_with_six_pips():
    assert played("", 10).position.pips == (6,) * 10


def test_you_challenge_another_player_who_is_still_in():
    assert Position((9, 0, 9, 6), False, 2).due().steps == ["challenge p1", "challenge p4"]


def test_both_throw_and_the_challenger_comes_first():
    match = played("challenge p2, rock/paper, challenge p3, rock/paper, challenge p1")
    assert match.actors == (2, 0)
    assert match.legal_steps(0) == match.legal_steps(2) == ("rock", "paper", "scissors")
    assert len(match.legal_steps()) == 9


@pytest.mark.parametrize(
    ("winner", "loser"), [("rock", "scissors"), ("scissors", "paper"), ("paper", "rock")]
)
def test_the_loser_pays_the_winner(winner, loser):
    assert played(f"challenge p3, {winner}/{loser}").position.pips == (7, 6, 5)
    assert played(f"challenge p3, {loser}/{winner}").position.pips == (5, 6, 7)


def test_a_tie_raises_the_stake_and_the_same_two_throw_again():
    match = played("challenge p3, rock/rock, paper/paper")
    assert match.actors == (0, 2)
    match.play("rock/scissors")
    assert match.position.pips == (9, 6, 3)
    match.play("challenge p1")
    assert match.position.stake == 1


def test_a_loser_who_is_short_pays_all_and_is_out():
    position = Position((10, 2, 6), False, 0, 1, 5).after("rock/scissors")
    assert position.pips == (12, 0, 6)
    assert tuple(GAME.out(position)) == (1,)


@pytest.mark.parametrize("throws", ["rock/scissors", "rock/paper"])
def test_whoever_won_the_turn_passes_to_the_next_seat_that_is_in(throws):
    assert Position((0, 6, 12, 6), False, 3, 2, 1).after(throws).mover == 1


def test_the_turn_skips_a_player_who_has_just_gone_out():
    assert Position((11, 1, 6), False, 0, 1, 1).after("rock/scissors").mover == 2


@pytest.mark.parametrize(("throws", "winner"), [("rock/scissors", 0), ("rock/paper", 2)])
def test_the_last_with_any_pips_wins(throws, winner):
    assert Position((9, 0, 9), False, 0, 2, 9).after(throws).due() == Over((winner,))


@pytest.mark.parametrize(("rising", "stake"), [(False, 1), (True, 5)])
def test_rising_stakes_open_two_higher_for_each_player_who_is_out(rising, stake):
    assert Position((12, 0, 0, 12), rising, 0).after("challenge p4").stake == stake


def test_stakes_are_flat_by_default_and_set_up_suggests_rising_from_five():
    assert Match("shambo", 10).options == {"stakes": "flat"}
    assert [GAME.options[0].usual(players) for players in (4, 5)] == ["flat", "rising"]


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ("challenge p1", "cannot challenge yourself"),
        ("challenge p4", "p1 to p3"),
        ("rock/paper", "Ada has to challenge someone first"),
        ("challenge p2, rock", "Ada and Bo each throw"),
        (f"challenge p2, {'rock/rock, ' * 5}rock/scissors, challenge p2", "Bo is out"),
    ],
)
def test_a_refusal_says_why(steps, why):
    with pytest.raises(IllegalStep, match=why):
        played(steps)


@pytest.mark.parametrize("stakes", ["flat", "rising"])
@pytest.mark.parametrize("players", GAME.players)
def test_the_expected_length_is_that_of_random_play(players, stakes):
    rng = Random(players)
    lengths = [challenges(players, stakes, rng) for _ in range(60)]
    error = stdev(lengths) / sqrt(len(lengths))
    assert abs(fmean(lengths) - MEAN_CHALLENGES[stakes][players - 2]) < 3 * error


def test_set_up_says_how_long_a_match_takes():
    assert GAME.expect(10, {"stakes": "rising"}) == "Expect about 40 challenges."
    assert GAME.expect(10, {"stakes": "flat"}).endswith(", or 40 with rising stakes.")


def test_a_total_is_shown_as_pyramids_that_come_to_it():
    assert sizes(6) == [3, 2, 1]
    assert [sum(sizes(pips)) for pips in range(61)] == list(range(61))


def test_a_tie_is_revealed_and_then_the_stake_grows():
    shake, reveal, rise = played("challenge p2, rock/rock").beats_at(1)
    assert "rival-throw" not in drawn(shake.position)
    assert reveal.words == "Ada and Bo both threw rock. The stake is now 2."
    assert drawn(reveal.position)["rival-throw"].look.text == "Rock"
    assert [drawn(beat.position)["stake"].look.text for beat in (reveal, rise)] == ["1", "2"]


def test_change_is_made_only_when_it_is_needed():
    assert len(told(Position((6, 6, 6), False, 0, 1, 1), "rock/scissors")) == 3
    _, _, change, payment = told(Position((7, 5, 6), False, 0, 1, 1), "rock/scissors")
    assert [piece.size for piece in change.position.hands[1]] == [3, 1, 1]
    assert payment.words == "Rock blunts scissors: Bo paid 1 pip to Ada."


def test_any_payment_crosses_the_table_as_pyramids_and_no_pip_is_lost():
    for held in range(1, 17):
        for stake in range(1, 18):
            position = Position((17 - held, held, 1), False, 0, 1, stake)
            *earlier, payment = told(position, "paper/rock")
            for beat in (*earlier, payment):
                assert sum(piece.size for hand in beat.position.hands for piece in hand) == 18
            before, after = drawn(earlier[-1].position), drawn(payment.position)
            assert all(before[path.start].look == after[path.end].look for path in payment.paths)
            assert sum(after[path.end].look.size for path in payment.paths) == min(stake, held)


def test_the_winnings_lie_in_the_ring_under_the_winners_name():
    things = drawn(Position((0, 18, 0), False, 1))
    ring = things["ring"]
    assert (ring.look.title, ring.look.note) == ("Bo’s winnings", "18 pips")
    tops = [thing.box.y for thing in things.values() if isinstance(thing.look, Pyramid)]
    assert min(tops) >= inside(ring.box).y


def test_the_table_shows_colours_the_turn_and_who_is_out():
    things = drawn(Position((12, 0, 6), False, 2))
    assert [things[seat].label for seat in ("p1", "p2", "p3")] == [
        "Ada, red, 12 pips",
        "Bo, blue, out",
        "Cy, yellow, 6 pips, has the turn",
    ]
    pyramids = [thing.look for thing in things.values() if isinstance(thing.look, Pyramid)]
    assert {pyramid.colour for pyramid in pyramids} == {"red", "yellow"}
    assert things["p3"].box.y < things["token"].box.y < things["p3"].box.bottom
