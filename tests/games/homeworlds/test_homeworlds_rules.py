import pytest

from game import IllegalStep, Match
from game.games.homeworlds.refusals import why_not
from game.games.homeworlds.rules import Position
from tests.games.homeworlds.positions import HOMES, after, laid, whole_turns

P1, P2 = "b1 y2/g3/", "b3 r1//g3"


def steps(position, verb):
    return {step for step in position.due().steps if step.startswith(verb)}


def test_the_published_counts_of_sequences():
    ends, counts = [after(Position(), HOMES)], []
    for _ in range(3):
        ends = [end for now in ends for end in whole_turns(now) if end.holds_home(now.mover)]
        counts.append(len(ends))
    assert counts == [5, 25, 190]


def test_a_home_is_any_three_pieces_and_cannot_be_passed():
    match = Match("homeworlds")
    for step in ["star r1", "star r1", "ship r1"]:
        assert "end" not in match.legal_steps()
        match.play(step)
    assert (match.actors, len(match.legal_steps())) == ((1,), 11)
    with pytest.raises(IllegalStep, match="no small red left"):
        match.play("star r1")


def test_an_action_needs_its_colour_on_a_star_or_an_own_ship():
    position = laid(p1=P1, p2=P2, a="b2/r1/g1 y1")
    verbs = {step.split()[0] for step in position.due().steps if step.endswith(" a")}
    assert verbs == {"trade", "capture", "sacrifice"}


def test_a_build_takes_the_smallest_of_a_colour_that_one_has_there():
    position = laid(p1="g1 y2/g1 r2/", p2="b3 r1//g1")
    assert steps(position, "build") == {"build g2 p1", "build r1 p1"}


def test_a_capture_needs_a_ship_as_large_of_any_colour():
    position = laid(p1=P1, p2=P2, a="r2/y2/g1 g1 b2 y3")
    assert steps(position, "capture") == {"capture g1 a", "capture b2 a"}
    assert after(position, "capture b2 a").system("a").ships == (("b2", "y2"), ("g1", "g1", "y3"))


def test_a_new_system_takes_the_first_free_letter_with_the_one_being_left_still_taken():
    position = after(laid(p1=P1, p2=P2, a="y3/g1/", c="r2//y1"), "discover g1 a b2")
    assert [system.name for system in position.systems] == ["p1", "p2", "b", "c"]
    assert position.bank.count("y3") == 3
    assert after(position, "discover y1 c b1").system("a").stars == ("b1",)


def test_a_star_that_is_being_left_is_not_yet_in_the_bank_and_sizes_must_differ():
    found = {step.split()[3][1] for step in steps(laid(p1=P1, p2=P2), "discover")}
    assert found == {"3"}
    assert steps(laid(p1=P1, p2=P2, a="r3//y1", b="r2//y1"), "move") == {"move g3 p1 a"}


def test_a_sacrifice_acts_anywhere_and_with_what_it_has_just_gained():
    position = laid(p1="b1 y2/g3 r2/", p2=P2, a="b2/y1/g1 y1")
    position = after(position, "sacrifice r2 p1, capture g1 a")
    assert position.due() == (0, ["capture y1 a", "end"])
    assert after(position, "capture y1 a").mover == 1


def test_the_turn_ends_by_itself_only_when_nothing_else_is_legal():
    assert after(laid(p1="b1 y2/g3 r2/", p2=P2), "sacrifice r2 p1").mover == 1
    crowded = after(laid(p1="b1 y2/g3 g1 g1/", p2=P2), "build g1 p1")
    assert crowded.due() == (0, ["catastrophe green p1", "end"])


def test_a_catastrophe_is_free_counts_stars_and_needs_no_ship_there():
    position = after(laid(p1=P1, p2="b3 r1//g3 r1 r2 r3"), "catastrophe red p2")
    assert (position.mover, position.actions) == (0, 1)
    assert position.system("p2")[1:] == (("b3",), ((), ("g3",)))
    assert steps(position, "move") == {"move g3 p1 p2"}


def test_a_system_that_loses_its_star_takes_every_ship_with_it():
    position = after(laid(p1=P1, p2=P2, a="r2/r1 y3/r2 r3 b1"), "catastrophe red a")
    assert (len(position.systems), len(position.bank)) == (2, 30)


def test_one_may_leave_home_and_come_back_within_a_sacrifice():
    away = after(laid(p1=P1, p2=P2, a="r3/y2 b1/"), "sacrifice y2 a, move g3 p1 a")
    assert after(away, "move b1 a p1").due().seat == 1
    assert after(away, "end").due().winners == (1,)


def test_both_homes_lost_is_a_draw():
    position = laid(p1="b1 b2/y1 g1/", p2="y3 r3/g1/g2 g2")
    assert after(position, "sacrifice y1 p1, move g1 p1 p2, catastrophe green p2").due() == ((),)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("build g2 p1", "smallest of its colour in the bank, which is a small green"),
        ("build r1 p1", "Ann has no red ship in Ann’s home"),
        ("build y1 a", "Building needs a green star"),
        ("build g1 p2", "Ann has no ship in Bo’s home"),
        ("build g1 z", "no system “z”"),
        ("build g4 p1", "no piece “g4”"),
        ("trade g3 r1 p1", "same size and another colour"),
        ("move g3 p1 p2", "stars of the same size"),
        ("move g1 p1 a", "Ann has no small green"),
        ("discover g3 p1 r2", "must differ in size"),
        ("capture g2 a", "as large as the medium green"),
        ("capture g1 a", "no enemy small green"),
        ("catastrophe red a", "four red pieces in system A"),
        ("star r1", "made already"),
    ],
)
def test_a_refusal_names_the_rule(step, reason):
    assert reason in why_not(laid(p1=P1, p2=P2, a="r3/y1/g2"), step, ["Ann", "Bo"])
