"""A resignation is never lost, and never makes two matches of one."""

import json
from pathlib import Path

import pytest

from game import Match
from game.library import tails
from game.library.lines import merge
from game.library.saved import Saved
from game.library.store import Conflict
from tests.library.devices import Browser, ominoes, run, stored

PEOPLE = ["human", "human"]
WON = Match.parse((Path(__file__).parents[1] / "records/shambo-rules1-2p.txt").read_bytes())


def resigned(match, seat=0):
    match = match.until(match.length)
    match.resign(seat)
    return match


ONE, TWO = ominoes("a1"), ominoes("a1", "b1")


@pytest.mark.parametrize("match_id", ["a", "b"])
@pytest.mark.parametrize(
    ("one", "other", "kept"),
    [
        (ONE, resigned(ONE), resigned(ONE)),
        (ONE, resigned(TWO), resigned(TWO)),
        (resigned(ONE), resigned(TWO), resigned(TWO)),
        (resigned(ONE, 1), TWO, resigned(TWO, 1)),
    ],
)
def test_restoring_either_way_keeps_every_step_and_the_resignation(one, other, kept, match_id):
    for mine, theirs in (one, other), (other, one):
        here, incoming = {"a": stored(mine)}, {match_id: stored(theirs)}
        here |= merge(here, incoming)
        assert here.keys() == {"a"}
        saved, expected = Saved.parse(here["a"]), Saved.parse(stored(kept))
        assert saved.record == str(kept)
        assert saved.summary._replace(updated=0) == expected.summary._replace(updated=0)
        assert merge(here, incoming) == {}


ENDINGS = [(resigned(ONE), resigned(ONE, 1)), (resigned(WON.until(WON.length - 1)), WON)]


@pytest.mark.parametrize(("one", "other"), [*ENDINGS, (resigned(ONE), ominoes("c3"))])
def test_two_different_endings_are_both_kept(one, other):
    assert merge({"a": stored(one)}, {"a": stored(other)}).keys() == {"a-2"}


@pytest.mark.parametrize(("one", "other"), [*ENDINGS, (resigned(ONE), resigned(TWO))])
def test_a_shared_table_keeps_one_copy_whatever_crosses_a_resignation(one, other):
    browser = Browser()
    saves = browser.tab().saves
    for match in (one.unresigned(), one, other):
        assert run(saves.extend("table", match, PEOPLE)) == "table"
    assert browser.records() == {"table": str(other)}


@pytest.mark.parametrize("first", ["resigns", "plays"])
def test_a_stale_tab_neither_loses_a_resignation_nor_doubles_the_match(first):
    browser = Browser()
    save_id = run(browser.tab().saves.create(ominoes("a1"), PEOPLE)).id
    tabs = {"resigns": browser.tab().saves, "plays": browser.tab().saves}
    saves = {name: run(tab.load(save_id)) for name, tab in tabs.items()}
    saves["resigns"].match.resign(0)
    saves["plays"].match.play("place b1")
    run(tabs.pop(first).store(saves.pop(first)))
    ((second, tab),) = tabs.items()
    with pytest.raises(Conflict, match=f"^{save_id}$"):
        run(tab.store(saves[second]))
    assert browser.records() == {save_id: str(resigned(TWO))}


def test_a_long_match_is_written_whole_when_it_is_resigned(monkeypatch):
    monkeypatch.setattr(tails, "may_have", lambda _: 3)
    browser = Browser()
    saves = browser.tab().saves
    save = run(saves.create(ominoes("a1"), PEOPLE))
    save.match.play("place b1")
    run(saves.store(save))
    assert f"tail/{save.id}" in browser.entries
    save.match.resign(0)
    run(saves.store(save))
    assert str(run(browser.tab().saves.load(save.id)).match) == str(resigned(TWO))


def test_only_a_save_that_the_first_release_cannot_open_states_format_2():
    assert [json.loads(stored(match))["format"] for match in (ONE, resigned(ONE))] == [1, 2]
