import pytest
from playwright.sync_api import expect

from e2e.playing import PHONE, Keyboard, Pointer, as_told, play_to_the_end, prefer, start
from game.games import IDS


@pytest.mark.parametrize("hands", [Pointer, Keyboard])
@pytest.mark.parametrize("game", IDS)
def test_a_seat_is_played_from_the_first_step_to_the_last(device, site, game, hands):
    page = device(viewport=PHONE) if hands is Pointer else device()
    prefer(page, pace="instant")
    start(page, site, f"{game}?seats=human,easy")

    player = Keyboard(page, "human,easy") if hands is Keyboard else Pointer(page)
    match = as_told(play_to_the_end(player), "human,easy")

    assert match.winners is not None  # some of the games can be drawn
    expect(page.locator("#status")).to_have_text(match.outcome())
    told = [words for words in map(match.words_at, range(match.length)) if words]
    logged = "\n".join(page.locator("#log p").all_text_contents()).split("\n")
    assert logged == told[-max(300, len(logged)) :]
    if hands is Keyboard:
        next_thing = "Take on Cog" if match.winners == (0,) else "Rematch"
        expect(page.get_by_role("button", name=next_thing)).to_be_focused()
