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
from tests.library.devices import Browser, file_of, run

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
    device = Device(note.party, lambda: 0, save)
    assert device.table.seating.id == note.table
    assert device.table.seating.seats[seat].device == note.device
    assert device.table.match.steps == SHARED.steps
    assert note.company
    assert note.spent

    kept = json.loads(run(back_up(tab))[0].matches[note.match])
    assert (kept["record"], kept["seats"]) == (str(SHARED), ["human", "human", "medium"])
    before = dict(browser.entries)
    run(move_in(tab, under(sample(name)["local"], "pyramidion.")))
    assert browser.entries == before
