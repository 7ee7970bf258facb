import pytest

from game.bots import think


@pytest.fixture(autouse=True)
def _bots_play_alike_every_time(monkeypatch):
    def seeded(match, seat=None, level="easy", seconds=None):
        return think(match, seat, level, effort=100, seed=match.length)

    monkeypatch.setattr("game.bots.think", seeded)
