"""What the table shows and says in Treehouse."""

import re
from itertools import combinations

import pytest

from game.checks.table import PHONE
from game.games.treehouse import GAME
from game.games.treehouse.actions import arrangements
from game.games.treehouse.figure import picture
from game.games.treehouse.rules import Position, start
from game.games.treehouse.speech import described
from game.kit import View
from game.kit.layout import TARGET
from game.kit.offers import Picker

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")


def rolled(face, own, house="<3 1 2>", players=2):
    return Position((own,) + ("123",) * (players - 1), house, 0, face)


def beats(position, step):
    return GAME.beats(position, step, position.after(step), NAMES)


def test_no_two_arrangements_look_or_sound_alike():
    assert len({tuple(picture(each).things) for each in arrangements()}) == 204
    assert len({described(each) for each in arrangements()}) == 204


def test_a_picked_piece_shows_each_result_as_a_picture():
    picker = Picker(GAME.offers(rolled("dig", "2> 31"), 0))
    assert list(picker.touches()) == ["p1-2"]
    picker.pick("p1-2")
    assert [(b.label, b.picture, b.says) for b in picker.touches().values()] == [
        ("Up in place", picture("2 31"), "medium upright, then small on large"),
        ("Under large", picture("231"), "small on large on medium"),
        ("To right end", picture("31 2"), "small on large, then medium upright"),
    ]


def test_on_a_wild_the_action_comes_first_and_then_a_piece_of_either_trio():
    position = rolled("wild", "31 2>")
    picker = Picker(GAME.offers(position, 0))
    assert list(picker.touches()) == ["tip", "swap", "hop", "dig", "aim"]
    picker.pick("dig")
    assert set(picker.touches()) == {"p1-2", "house-2", "house-3"}
    assert "in a stack" in GAME.why_not_touch(position, picker.picked, "p1-3", NAMES)
    picker.back()
    picker.pick("hop")
    picker.pick("house-1")
    assert GAME.ask(position, picker.picked, NAMES) == "choose where the House’s small lands."


@pytest.mark.parametrize(
    ("face", "piece", "words"),
    [
        ("tip", "p1-1", "choose which way your stack falls."),
        ("tip", "p1-2", "choose which way your medium falls."),
        ("swap", "p1-2", "choose what trades places with your medium."),
    ],
)
def test_each_action_has_its_own_question(face, piece, words):
    assert GAME.ask(rolled(face, "31 2"), (piece,), NAMES) == words


def test_a_piece_with_one_result_shows_it_first_as_any_other_does():
    picker = Picker(GAME.offers(rolled("dig", "31 2>"), 0))
    assert not picker.pick("p1-2")
    assert [button.label for button in picker.touches().values()] == ["Up in place"]


def test_a_nest_is_lifted_apart_only_while_its_pieces_can_be_picked():
    def feet(stage):
        things = GAME.scene(rolled(stage, "123"), View(*PHONE, NAMES[:2]))
        return len({thing.box.bottom for thing in things if thing.id.startswith("p1-")})

    assert (feet("roll"), feet("swap")) == (1, 3)


def test_a_listener_is_told_of_a_match_that_the_picture_shows():
    says = {o.steps[0]: o.touches[-1].says for o in GAME.offers(rolled("wild", "321", "32 1"), 0)}
    assert says["hop own 32 1"].endswith("Your trio and the House would match")
    assert says["hop house 321"].endswith("Your trio and the House would match")
    assert "match" not in says["hop own 1 32"]


def test_every_move_has_its_own_button_and_none_needs_the_notation():
    for own in arrangements():
        position = rolled("wild", own, "321" if own != "321" else "213")
        offers = [offer for offer in GAME.offers(position, 0) if " own " in offer.steps[0]]
        ways = {
            (action.id, piece, *(b.label for b in rest)) for (action, piece, *rest), *_ in offers
        }
        assert len(ways) == len(offers)
        for touches, (step,), _ in offers:
            said = [touches[-1].says, *(button.label for button in touches[2:])]
            said += [beat.words for beat in beats(position, step)]
            assert not re.search(r"[\d<>]", " ".join(said))


@pytest.mark.parametrize(
    ("own", "step", "words", "styles"),
    [
        ("31 2", "tip own 3> 1> 2", "Ada tipped the stack right.", {3: "glide", 1: "glide"}),
        ("31 2", "aim own 31 <2", "Ada aimed the medium left.", {2: "glide"}),
        ("31 2", "swap own 32 1", "Ada swapped the small with the medium.", {1: "glide", 2: "hop"}),
        ("2> 31", "dig own 231", "Ada dug the medium under the large.", {2: "dig"}),
        ("31 2", "hop own 3 21", "Ada hopped the small onto the medium.", {1: "hop"}),
        (
            "321",
            "hop own 21 3",
            "Ada hopped the medium to the left end, carrying the small.",
            {2: "hop", 1: "hop"},
        ),
        (
            "1 2 3",
            "hop own 2 1 3",
            "Ada hopped the small and the medium past each other.",
            {1: "hop", 2: "hop"},
        ),
    ],
)
def test_each_action_is_told_and_moves_as_its_name_says(own, step, words, styles):
    [beat] = beats(rolled("wild", own), step)
    assert beat.words == words
    assert {p.end: p.style for p in beat.paths} == {f"p1-{n}": s for n, s in styles.items()}


def test_the_table_says_why_the_house_is_the_only_target():
    [beat] = beats(start(2), "roll dig")
    assert "Nothing in their trio is lying down, so only the House can dig." in beat.words
    assert GAME.ask(beat.position, (), NAMES) == (
        "nothing of yours is lying down, so dig in the House, or pass."
    )


def test_a_roll_that_is_no_use_is_seen_and_explained():
    [beat] = beats(rolled("roll", "321", "213"), "roll aim")
    assert beat.words.endswith("outside a stack in their trio or the House, so they roll again.")
    things = {thing.id: thing for thing in GAME.scene(beat.position, View(*PHONE, NAMES[:2]))}
    assert things["die"].look.face.name == "aim"


@pytest.mark.parametrize(
    ("face", "thing", "why"),
    [
        ("aim", "p1-3", "The large is in a stack. Only a piece that is outside a stack can aim."),
        ("hop", "p1-2", "The medium is lying down. Only a piece that is upright can hop."),
        ("hop", "house-1", "You can hop in your own trio, so you must leave the House alone."),
        ("swap", "p2", "You can never change another player’s trio."),
        ("wild", "p1-1", "Choose one of the actions first."),
    ],
)
def test_a_touch_that_is_refused_says_why(face, thing, why):
    assert GAME.why_not_touch(rolled(face, "31 2>"), (), thing, NAMES) == why


@pytest.mark.parametrize("players", GAME.players)
@pytest.mark.parametrize("size", [(320, 320), PHONE, (640, 320), (760, 900), (1060, 780)])
def test_a_finger_can_pick_any_piece_without_catching_another(players, size):
    view = View(*size, NAMES[:players])
    for own in ("321", "123", "231", "312", "13 2", "<3 1 2>"):
        things = GAME.scene(rolled("wild", own, "213", players), view)
        reaches = [thing.reach for thing in things if thing.reach and thing.label]
        assert len(reaches) == 6
        for box in reaches:
            assert min(box.width, box.height) > TARGET - 0.01
            assert 0 <= box.y < box.bottom <= view.height
        for a, b in combinations(reaches, 2):
            across = min(a.right, b.right) - max(a.x, b.x)
            assert min(across, min(a.bottom, b.bottom) - max(a.y, b.y)) < 0.01
