import json

import pytest

from game import Match
from game.library import tails
from game.library.lines import entries_for
from game.library.saved import Saved
from game.library.saves import CannotOpen
from game.library.store import Conflict, StoreError
from game.match.formats import Damaged, TooNew
from tests.library.devices import Browser, ominoes, placed, run, stored

PEOPLE = ["human", "human"]


def play(tab, save, *squares):
    for step in placed(*squares):
        save.match.play(step)
        run(tab.saves.store(save))


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.tab()


@pytest.fixture
def save(tab):
    return run(tab.saves.create(ominoes("a1"), PEOPLE))


def test_the_tab_that_wrote_last_may_take_steps_back(browser, tab, save):
    play(tab, save, "b1")
    save.match = save.match.until(1)
    run(tab.saves.store(save))
    assert browser.lines() == [placed("a1")]


@pytest.mark.parametrize("trouble", ["full", "dropped"])
def test_a_tab_whose_write_failed_never_overwrites_another_tabs_steps(browser, tab, save, trouble):
    browser.trouble = trouble
    play(tab, save, "b1")
    assert not tab.saves.is_saved(save.id)
    browser.trouble = ""
    other = browser.tab()
    play(other, run(other.saves.load(save.id)), "c3", "d4", "e5")

    assert run(tab.saves.load(save.id)).match.steps == placed("a1", "c3", "d4", "e5")
    run(tab.buffer.retry())
    assert browser.lines() == [placed("a1", "b1"), placed("a1", "c3", "d4", "e5")]
    assert tab.buffer.failure is None


def test_a_stale_tab_gives_way_and_adds_no_copy_of_what_is_there(browser, tab, save):
    other = browser.tab()
    play(other, run(other.saves.load(save.id)), "b1", "c3")
    with pytest.raises(Conflict):
        play(tab, save, "b1")
    assert browser.lines() == [placed("a1", "b1", "c3")]


@pytest.mark.parametrize("trouble", ["full", "dropped", "unheard"])
def test_saving_resumes_by_itself_and_says_so(browser, tab, save, trouble):
    told = []
    tab.buffer.changed = lambda: told.append(bool(tab.buffer.failure))
    browser.trouble = trouble
    play(tab, save, "b1", "c3")
    browser.trouble = ""
    run(tab.buffer.retry())
    assert told == [True, False]
    play(tab, save, "d4")
    assert browser.lines() == [placed("a1", "b1", "c3", "d4")]


def test_steps_taken_back_while_the_store_is_away_stay_taken_back(browser, tab, save):
    play(tab, save, "b1")
    browser.trouble = "dropped"
    save.match = save.match.until(1)
    play(tab, save, "c3")
    browser.trouble = ""
    run(tab.buffer.retry())
    assert browser.lines() == [placed("a1", "c3")]


@pytest.mark.parametrize("played_on", [False, True])
def test_a_deletion_waits_for_the_store_and_lapses_if_the_match_moves_on(
    browser, tab, save, played_on
):
    browser.trouble = "dropped"
    play(tab, save, "b1")
    run(tab.saves.delete(save.id))
    browser.trouble, other = "", browser.tab()
    play(other, run(other.saves.load(save.id)), *["c3"] * played_on)
    run(tab.buffer.retry())
    assert browser.lines() == [placed("a1", "c3")] * played_on


def test_a_long_match_loses_no_step_when_another_tab_deletes_it_and_undoes_that(
    browser, tab, save, monkeypatch
):
    monkeypatch.setattr(tails, "may_have", lambda _: 9)
    play(tab, save, "b1")
    other = browser.tab()
    run(other.saves.undelete(run(other.saves.delete(save.id))))
    play(tab, save, "c3", "d4")
    assert browser.lines() == [placed("a1", "b1", "c3", "d4")]
    assert f"tail/{save.id}" in browser.entries


def test_a_failed_read_is_not_taken_for_empty(browser, tab, save):
    browser.trouble = "dropped"
    assert run(tab.saves.listing()).failure
    with pytest.raises(CannotOpen, match="storage is blocked"):
        run(tab.saves.load(save.id))
    with pytest.raises(StoreError):
        run(tab.saves.delete(save.id))
    with pytest.raises(StoreError):
        run(tab.parties.notes())


def test_with_storage_blocked_matches_are_listed_opened_deleted_and_put_back(browser, tab):
    browser.trouble = "dropped"
    save = run(tab.saves.create(ominoes("a1"), PEOPLE))
    assert run(tab.saves.listing()).summaries.keys() == {save.id}
    deleted = run(tab.saves.delete(save.id))
    assert (run(tab.saves.listing()).summaries, tab.buffer.failure) == ({}, None)
    run(tab.saves.undelete(deleted))
    assert run(tab.saves.load(save.id)).match.steps == placed("a1")


def test_with_storage_full_a_match_can_still_be_deleted_to_make_room(browser, tab, save):
    browser.trouble = "full"
    new = run(tab.saves.create(ominoes("b1"), PEOPLE))
    run(tab.saves.delete(save.id))
    assert browser.entries == {}
    assert run(tab.saves.listing()).summaries.keys() == {new.id}


@pytest.mark.parametrize(
    ("meanwhile", "lines"),
    [(["a1", "b1"], [placed("a1", "b1")]), (["c3"], [placed("a1"), placed("c3")])],
)
def test_undoing_a_deletion_shortens_nothing(browser, tab, save, meanwhile, lines):
    deleted = run(tab.saves.delete(save.id))
    browser.write(entries_for(save.id, stored(ominoes(*meanwhile))))
    run(tab.saves.undelete(deleted))
    assert browser.lines() == lines


def test_a_shared_match_is_kept_once_beside_a_line_that_was_played_on_here(browser, tab):
    run(tab.saves.extend("table", ominoes("a1"), PEOPLE))
    play(tab, run(tab.saves.load("table")), "f6")
    ids = [run(tab.saves.extend("table", ominoes(*["a1", "b1", "c3"][:n]), PEOPLE)) for n in (2, 3)]
    assert ids == ["table-2", "table-2"]
    assert browser.lines() == [placed("a1", "b1", "c3"), placed("a1", "f6")]


def test_playing_on_keeps_real_dice_and_asking_twice_makes_one_copy(browser, tab):
    match = ominoes("a1", "b1")
    ids = {run(tab.saves.branch(match, 1, ["human", "remote"], real_dice=True)) for _ in range(2)}
    (copy,) = (run(tab.saves.load(each)) for each in ids)
    assert (copy.real_dice, copy.seats, copy.match.length) == (True, PEOPLE, 1)


def test_a_finished_match_is_never_saved_twice(browser, tab):
    match = Match("shambo")
    while match.winners is None:
        match.play(match.legal_steps()[-1] if len(match.actors) == 1 else "rock/scissors")
        if match.length == 1:
            for step in ("rock/rock",) * 5:
                match.play(step)
    save = run(tab.saves.create(match, ["human", "easy"]))
    assert run(tab.saves.adopt(match, PEOPLE)) == save.id
    assert run(tab.saves.branch(match, match.length, PEOPLE)) == save.id
    assert len(browser.lines()) == 1


def test_a_summary_that_cannot_be_read_is_made_again(browser, tab, save):
    browser.entries[f"summary/{save.id}"] = "[" * 20_000
    assert run(tab.saves.listing()).summaries[save.id].length == 1
    assert json.loads(browser.entries[f"summary/{save.id}"])["length"] == 1


def test_a_later_format_is_told_from_damage_and_left_alone(browser, tab):
    later = stored(ominoes()).replace('"format": 1', '"format": 9')
    with pytest.raises(TooNew):
        Saved.parse(later)
    before = {"match/a": later, "summary/a": later}
    browser.entries = dict(before)
    with pytest.raises(CannotOpen, match="newer version"):
        run(tab.saves.load("a"))
    assert run(tab.saves.listing()).summaries == {"a": None}
    assert browser.entries == before


@pytest.mark.parametrize("field", sorted({*json.loads(stored(ominoes()))} - {"outcome"}))
@pytest.mark.parametrize("wrong", [{}, [{}], [-1]])
def test_a_save_with_a_wrong_field_is_damaged(field, wrong):
    with pytest.raises(Damaged):
        Saved.parse(json.dumps(json.loads(stored(ominoes())) | {field: wrong}))


def test_a_save_with_hundreds_of_players_is_damaged():
    crowd = {"names": ["Sam"] * 700, "seats": ["human"] * 700}
    with pytest.raises(Damaged, match="seats"):
        Saved.parse(json.dumps(json.loads(stored(ominoes())) | crowd))
