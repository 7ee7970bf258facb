"""What each release stored must open whole. The samples were captured from those releases."""

import json
from pathlib import Path

import pytest

from game import Match, games
from game.library import files, last_setup
from game.library.backup import back_up, restore
from game.library.migration import move_in
from game.library.store import under
from game.net.device import Device
from game.ui.peers import words
from tests.library.devices import Browser, file_of, run
from tests.net import keys

RELEASED = Path(__file__).parent / "released"
SHARED = Match.parse((RELEASED / "shared-1.txt").read_bytes())


def sample(name):
    return json.loads((RELEASED / name).read_text("utf-8"))


def upgraded(name, trouble=""):
    browser = Browser(sample(name)["database"])
    browser.trouble, tab = trouble, browser.tab()
    assert run(move_in(tab, under(sample(name)["local"], "pyramidion."))) == (not trouble)
    run(tab.settings.load())
    return browser, tab


def check_matches(tab, texts):
    summaries = run(tab.saves.listing()).summaries
    for save_id, text in texts.items():
        fields, save = json.loads(text), run(tab.saves.load(save_id))
        assert str(save.match) == fields["record"]
        assert (save.seats, save.real_dice) == (fields["seats"], fields["real_dice"])
        assert summaries[save_id].length == fields["length"]
        assert summaries[save_id].seats == fields["seats"]


def test_saves_open():
    for entries in sample("database-1.json"), sample("browser-1-host.json")["database"]:
        check_matches(Browser(entries).tab(), under(entries, "match/"))


@pytest.mark.parametrize("name", ["backup-1.json", "backup-1-full.json"])
def test_a_backup_opens(name):
    tab = Browser().tab()
    run(restore(tab, run(files.read(file_of((RELEASED / name).read_bytes())))))
    check_matches(tab, sample(name)["matches"])
    assert tab.settings.get("theme") == "dark"
    assert run(back_up(tab))[0]._asdict().items() <= sample(name).items()


@pytest.mark.parametrize("trouble", ["", "full"])
def test_settings_the_name_the_last_set_up_and_the_captain_list_open(trouble):
    _, tab = upgraded("browser-1-host.json", trouble)
    chosen = [tab.settings.get(name) for name in ("theme", "pace", "name")]
    assert chosen == ["dark", "instant", "Zoë"]
    setup = last_setup.recall(tab.settings, games.find("ominoes"))
    assert (setup.seats[0], setup.switches["real"]) == (("Zoë", "human"), True)
    assert run(tab.captain.load())[0] == ["Zendo", "Éclair", "Pyramid Shambo"]


@pytest.mark.parametrize(
    ("name", "seat"), [("browser-1-host.json", 0), ("browser-1-guest.json", 1)]
)
def test_a_party_keeps_its_seat_and_its_match_joins_the_backup(name, seat):
    browser, tab = upgraded(name)
    note, save = run(tab.parties.load(sample(name)["session"]["pyramidion.party"]))
    device = Device(note.party, lambda: 0, keys, save)
    assert device.table.seating.id == note.table
    assert device.is_me(device.table.seating.seats[seat].device)
    assert device.table.match.steps == SHARED.steps
    assert note.company == [["Bo", "Cy"], ["Zoë", "Cy"]][seat]
    assert device.table.ledger.remarks == [(13, "left", 2)]
    stored = device.drain()[0].text
    assert json.loads(stored)[0] == 2
    assert "bot plays" not in stored
    assert Device(note.party, lambda: 0, keys, stored).table.to_data() == device.table.to_data()
    assert note.spent

    kept = json.loads(run(back_up(tab))[0].matches[note.match])
    assert (kept["record"], kept["seats"]) == (str(SHARED), ["human", "human", "medium"])

    # If the old keys could not be cleared, they come again, and undo nothing.
    run(tab.parties.store(note, "a later save"))
    run(tab.settings.put("pace", "brisk"))
    before = dict(browser.entries)
    run(move_in(tab, under(sample(name)["local"], "pyramidion.")))
    assert browser.entries == before


def test_every_note_that_a_released_ledger_could_hold_reads_as_it_did():
    host = sample("browser-1-host.json")
    save = json.loads(host["local"][f"pyramidion.party-save.{host['session']['pyramidion.party']}"])
    seats, ledger = save[3][0][8], save[3][1]
    seats[0][1] = seats[2][1] = "Sam left, and (1)"
    ledger[3] = notes = [
        [2, "Sam left, and (1) (3) left, and a bot plays in their seat."],
        [3, "Bo is back in their seat."],
        [4, "This device took 1 step from another’s record."],
        [5, "Another device’s record replaced 1,200 steps here."],
        [6, "The devices differed at step 1001."],
        [9, "The roll at step 10 was abandoned, and is made again."],
        [9, "The throw at step 10 was abandoned, and is made again."],
    ]
    ledger[4] = ["The roll at step 10", "The throw at step 10"]
    table = Device("party", lambda: 0, keys, json.dumps(save)).table
    assert [list(note) for note in words.notes(table)] == notes
    assert table.ledger.abandoned == [(9, "roll", 10), (9, "throw", 10)]
