from game.kit.words import ever_shorter


def test_a_name_that_is_cut_short_keeps_its_number_for_as_long_as_it_can():
    assert list(ever_shorter("Ada")) == ["Ada", "Ad…", "A…"]
    assert list(ever_shorter("Sam (2)"))[:3] == ["Sam (2)", "Sa…(2)", "S…(2)"]
    *_, last = shorter = list(ever_shorter("Player 10"))
    assert (shorter[1], last) == ("Playe…10", "P…")
