import pytest

from game.library import captain, ranking
from game.match import link
from game.match.formats import Damaged, TooNew


def test_a_list_and_its_link_of_format_1_open_whole():
    stored = '{"format":1,"games":["Zendo","Nomids","\\u00c9clair"]}'
    assert ranking.parse(stored) == ["Zendo", "Nomids", "Éclair"]
    code = "1eNqrVkrLL8pNLFGyMtRRSk_MTS1WsopWikrNS8lX0lHyy8_NTClWiq0FAP12DL4"
    assert ranking.parse(link.unpack(code, 1000)) == ["Zendo", "Nomids"]


def test_the_same_game_is_not_added_twice_however_it_is_spelt():
    with pytest.raises(ValueError, match="already"):
        ranking.added(["Ice Dice"], " icedice!")


def test_a_list_has_limits():
    with pytest.raises(ValueError, match="name of a game"):
        ranking.added([], " ?! ")
    with pytest.raises(ValueError, match="at most 100"):
        ranking.added([f"Game {number}" for number in range(100)], "Zendo")
    assert ranking.added([], "a\nb" + "c" * 99) == ["a b" + "c" * 37]


@pytest.mark.parametrize("games", ["null", '"Zendo"', "[1]", str(["a"] * 101).replace("'", '"')])
def test_what_is_no_list_is_refused(games):
    with pytest.raises(Damaged):
        ranking.parse(f'{{"format": 1, "games": {games}}}')


def test_a_later_format_is_told_from_damage():
    with pytest.raises(TooNew):
        ranking.parse('{"format": 2}')


def test_restoring_keeps_this_order_and_adds_the_rest():
    here, backup = ranking.write(["B", "A"]), ranking.write(["a", "C", "b"])
    writes, whole = captain.merge({"captain": here}, backup)
    assert (ranking.parse(writes["captain"]), whole) == (["B", "A", "C"], True)
    assert captain.merge({}, backup) == ({"captain": backup}, True)


def test_games_in_common_come_best_for_both_first():
    mine = ["Zendo", "Nomids", "Pharaoh", "Volcano"]
    theirs = ["pharaoh", "nomids", "Homeworlds", "Treehouse", "zendo"]
    assert ranking.in_common(mine, theirs) == [("Nomids", 2, 2), ("Pharaoh", 3, 1), ("Zendo", 1, 5)]
