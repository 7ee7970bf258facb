import pytest
from playwright.sync_api import expect

from e2e.playing import PHONE, Keyboard, Pointer, as_told, play_to_the_end, prefer, start
from game import games

SEATS = "human,easy"


class Both:
    """The pointer makes one step, and the keyboard the next."""

    def __init__(self, page):
        self.page, self._hands = page, (Pointer(page), Keyboard(page, SEATS))

    def roll(self):
        self._hands[0].roll()  # a deal

    def touch(self, touch, match):
        own = sum(match.up_at(length) == (0,) for length in range(match.length))
        self._hands[own % 2].touch(touch, match)


# The games without dice have long matches, so there one match serves for both.
CASES = [
    (game.id, hands)
    for game in games.catalogue()
    for hands in ([Both] if game.tactics else [Pointer, Keyboard])
]


@pytest.mark.parametrize(("game", "hands"), CASES)
def test_a_seat_is_played_from_the_first_step_to_the_last(device, site, game, hands):
    page = device() if hands is Keyboard else device(viewport=PHONE)
    prefer(page, pace="instant")
    start(page, site, f"{game}?seats={SEATS}")

    player = Keyboard(page, SEATS) if hands is Keyboard else hands(page)
    match = as_told(play_to_the_end(player), SEATS)

    assert match.winners is not None  # some of the games can be drawn
    expect(page.locator("#status")).to_have_text(match.outcome())
    told = [words for words in map(match.words_at, range(match.length)) if words]
    logged = "\n".join(page.locator("#log p").all_text_contents()).split("\n")
    assert logged == told[-max(300, len(logged)) :]
    if hands is Keyboard:
        next_thing = "Take on Cog" if match.winners == (0,) else "Rematch"
        expect(page.get_by_role("button", name=next_thing)).to_be_focused()
