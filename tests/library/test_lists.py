"""The Captain list, settings and parties, from more than one tab."""

import pytest

from game import games
from game.library import last_setup
from game.library.notes import TICKETS, Note, with_ticket
from game.library.store import Conflict, StoreError
from game.match.formats import TooNew
from tests.library.devices import Browser, run


def names(browser):
    return run(browser.tab().captain.load())[0]


def test_reordering_in_one_tab_keeps_what_another_added():
    browser = Browser()
    first, second = browser.tab(), browser.tab()
    for name in ("Zendo", "Volcano"):
        run(first.captain.add(name))
    run(second.captain.learnt(games.find("nomids")))
    assert run(first.captain.move("Volcano", 0)) == ["Volcano", "Zendo", "Nomids"]


def test_a_game_learnt_while_the_list_cannot_be_read_joins_it_later():
    browser = Browser()
    tab = browser.tab()
    run(tab.captain.add("Zendo"))
    browser.trouble = "dropped"
    run(tab.captain.learnt(games.find("nomids")))
    assert run(tab.captain.load())[1]
    browser.trouble = ""
    run(tab.buffer.retry())
    assert names(browser) == ["Zendo", "Nomids"]


def test_a_list_is_edited_as_last_seen_while_it_cannot_be_read():
    browser = Browser({"captain": '{"format": 1, "games": ["A", "B"]}'})
    tab = browser.tab()
    run(tab.captain.load())
    browser.trouble = "dropped"
    assert run(tab.captain.remove("A")) == ["B"]
    browser.trouble = ""
    run(tab.buffer.retry())
    assert names(browser) == ["B"]


def test_a_removed_game_goes_back_in_its_place():
    browser = Browser()
    tab = browser.tab()
    for name in "ABC":
        run(tab.captain.add(name))
    assert run(tab.captain.remove("b")) == ["A", "C"]
    assert run(tab.captain.add("B", 1)) == ["A", "B", "C"]


def test_a_list_from_a_later_version_is_never_written_over():
    browser = Browser({"captain": '{"format": 2}'})
    with pytest.raises(TooNew):
        run(browser.tab().captain.add("Zendo"))
    assert browser.entries == {"captain": '{"format": 2}'}


def test_a_setting_changes_no_other_that_a_second_tab_chose():
    browser = Browser()
    first, second = browser.tab(), browser.tab()
    run(first.settings.put("theme", "dark"))
    run(second.settings.put("pace", "brisk"))
    assert [browser.tab().settings.get(name) for name in ("theme", "pace")] == ["dark", "brisk"]


def test_a_remembered_set_up_that_is_nested_too_deeply_is_ignored():
    tab = Browser({"setting/setup.nomids": "[" * 9000}).tab()
    assert last_setup.recall(tab.settings, games.find("nomids")) is None


def test_only_empty_lobbies_are_ever_forgotten():
    tab = Browser().tab()
    for number in range(9):
        for note in (
            Note("party", f"met{number}", company=["Ann"]),
            Note("party", f"bots{number}", table="table"),
            Note("party", f"empty{number}"),
        ):
            run(tab.parties.store(note, "save"))
    run(tab.parties.tidy())
    kept = [note.device.rstrip("012345678") for note in run(tab.parties.notes())]
    assert [kept.count(kind) for kind in ("met", "bots", "empty")] == [9, 9, 4]
    assert run(tab.parties.load("empty0")) is None
    assert run(tab.parties.load("empty8"))[1] == "save"


def test_a_tab_cannot_speak_for_a_device_that_another_has_taken():
    browser = Browser()
    first, second, note = browser.tab(), browser.tab(), Note("party", "device")
    run(first.parties.store(note, "one"))
    run(second.parties.store(run(second.parties.load("device"))[0], "two"))
    with pytest.raises(Conflict):
        run(first.parties.store(note, "three"))
    assert run(first.parties.load("device"))[1] == "two"


@pytest.mark.parametrize("trouble", ["full", "dropped"])
def test_a_device_never_comes_back_from_a_save_older_than_what_it_has_said(trouble):
    browser = Browser()
    tab, note = browser.tab(), Note("party", "device")
    run(tab.parties.store(note, "old"))
    browser.trouble = trouble
    with pytest.raises(StoreError):
        run(tab.parties.store(note, "new"))
    browser.trouble = ""
    run(tab.buffer.retry())
    assert run(browser.tab().parties.load("device"))[1] == ""


@pytest.mark.parametrize(
    "text", ["", "null", "[]", "{}", "[" * 20_000, '{"format": 3, "party": "p"}'], ids=lambda _: ""
)
def test_anything_else_is_no_note(text):
    assert Note.parse(text) is None


def test_only_the_latest_tickets_are_kept():
    assert with_ticket(["old"] * TICKETS, "new") == ["old"] * (TICKETS - 1) + ["new"]


def test_a_note_with_a_field_of_the_wrong_kind_is_not_read():
    text = str(Note("party", "device", met_at=5))
    assert Note.parse(text).met_at == 5
    assert Note.parse(text.replace('"met_at": 5', '"met_at": "5"')) is None
    assert Note.parse(text.replace('"plan": {}', '"plan": []')) is None
