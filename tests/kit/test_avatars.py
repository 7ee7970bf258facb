from game import games
from game.kit import View
from game.kit.dice import Icon
from game.kit.scene import Avatar

CAT = Icon("M0 0h24")


def test_a_chosen_colour_is_kept_unless_an_earlier_seat_has_it():
    chosen = [None, Avatar("red", CAT), Avatar("red", CAT)]
    shown = (Avatar("blue"), Avatar("red", CAT), Avatar("yellow", CAT))
    assert games.find("nomids").avatars(chosen) == shown


def test_the_colour_of_a_seats_pieces_wins_and_the_picture_stays():
    avatars = games.find("pharaoh").avatars([Avatar("blue", CAT), None])
    assert avatars == (Avatar("red", CAT), Avatar("blue"))
    view = View(320, 320, ["Ada", "Bo"], avatars=avatars)
    assert view.tray(0).avatar == Avatar("red", CAT)
    assert view.tray(0, colour="green").avatar == Avatar("green", CAT)
