import pytest

from game import games
from game.net.table import TableState
from game.net.turns import ThrowTurn
from tests.net.simulation import simulate


@pytest.mark.parametrize("seed", range(4 * len(games.IDS)))
def test_the_protocol_keeps_its_promises(seed):
    assert simulate(seed)["steps"] > 0


def caught(seeds):
    for seed in seeds:
        try:
            simulate(seed)
        except AssertionError as error:
            return str(error)
    return ""


def test_the_simulation_notices_a_table_that_does_not_stop(monkeypatch):
    monkeypatch.setattr(TableState, "_stop", lambda self, number: None)
    lies = (seed for seed in range(200) if seed // len(games.IDS) % 4 == 3)
    assert "played on" in caught(lies)


def test_the_simulation_notices_a_throw_sent_early(monkeypatch):
    throw = ThrowTurn.throw

    def hasty(self, seat, part):
        throw(self, seat, part)
        self._publish([self._message("reveal", *pair) for pair in self.round.secrets.items()])

    monkeypatch.setattr(ThrowTurn, "throw", hasty)
    assert "before all were sealed" in caught([games.IDS.index("shambo")])
