import pytest

from game import games
from game.net.fetching import Fetch
from game.net.gathering import Gathering
from game.net.table import TableState
from game.net.tables import Tables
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


FORGERIES = [seed for seed in range(400) if seed // len(games.IDS) % 4 == 2]


def test_the_simulation_notices_signatures_that_are_not_checked(monkeypatch):
    monkeypatch.setattr(Fetch, "check", lambda self, signer: None)
    assert "was forged" in caught(FORGERIES)


def test_the_simulation_notices_a_record_from_a_table_that_nobody_agreed_to(monkeypatch):
    monkeypatch.setattr(Gathering, "_check", lambda self, _: self._fetch.check(self._signer))
    assert "private record" in caught(FORGERIES)


def test_the_simulation_notices_a_table_that_seats_none_of_the_players(monkeypatch):
    monkeypatch.setattr(Tables, "_seats_an_owner", lambda self, seats, table: True)
    assert "stranger took a seat" in caught(FORGERIES)


def test_the_simulation_notices_a_throw_sent_early(monkeypatch):
    throw = ThrowTurn.throw

    def hasty(self, seat, part):
        throw(self, seat, part)
        self._publish([self._message("reveal", *pair) for pair in self.round.secrets.items()])

    monkeypatch.setattr(ThrowTurn, "throw", hasty)
    assert "before all were sealed" in caught([games.IDS.index("shambo")])
