"""The people of a device: changes from two tabs, renaming, removal, and backups."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.library import people
from game.library.backup import Backup, back_up, restore
from game.library.people import Person
from game.match.formats import Damaged, TooNew
from tests.library.devices import Browser, run

RELEASED = Path(__file__).parent / "released"
ADA, BO = Person("Ada", "green", "owl"), Person("Bo", "red", "bear")


def device(*known, you=""):
    tab = Browser().tab()
    if you:
        run(tab.people.save(tab.people.you._replace(name=you), was=""))
    for person in known:
        run(tab.people.save(person))
    return tab


def names(tab):
    run(tab.people.load())
    return [person.name for person in tab.people.everyone]


def carry(source, target):
    return run(restore(target, Backup.parse(str(run(back_up(source))[0]))))


def test_two_tabs_each_add_someone_and_cannot_both_take_one_name():
    browser = Browser()
    one, other = browser.tab(), browser.tab()
    run(one.people.save(ADA))
    run(other.people.save(BO))
    with pytest.raises(ValueError, match="called “BO” already"):
        run(one.people.save(ADA._replace(name="BO")))
    assert names(one) == ["", "Ada", "Bo"]


@pytest.mark.parametrize(("name", "why"), [("", "Type a name"), ("Player 2", "with no name")])
def test_a_name_that_would_be_taken_for_nobody_is_refused(name, why):
    tab = device(ADA)
    with pytest.raises(ValueError, match=why):
        run(tab.people.save(ADA._replace(name=name), was="Ada"))
    assert tab.people.everyone[1:] == [ADA]


def test_an_earlier_name_leads_to_the_person_until_someone_else_takes_it():
    tab = device(ADA)
    run(tab.people.save(ADA._replace(name="Adele"), was="Ada"))
    assert tab.people.find("ada").name == "Adele"
    run(tab.people.save(BO._replace(name="Ada")))
    assert tab.people.find("ada").picture == "bear"


def test_your_name_is_the_one_that_a_lobby_uses_and_your_face_stays_with_you():
    tab = device(BO)
    run(tab.people.save(Person("", "blue", "frog"), was=""))
    run(tab.settings.put("name", "Zoë"))  # as a lobby does
    assert tab.people.everyone == [Person("Zoë", "blue", "frog"), BO]
    run(tab.people.save(tab.people.you._replace(name="Zed"), was="Zoë"))
    assert (tab.settings.get("name"), names(tab)) == ("Zed", ["Zed", "Bo"])
    assert tab.people.find("Zoë") == tab.people.you


def test_a_removal_is_undone_whole_and_only_once():
    tab = device(ADA._replace(earlier=("Adele",)), BO)
    removed = run(tab.people.remove("Ada"))
    assert (names(tab), run(tab.people.remove("Ada"))) == (["", "Bo"], None)
    for _twice in range(2):
        run(tab.people.remember([removed]))
    assert (names(tab), tab.people.find("Adele").picture) == (["", "Bo", "Ada"], "owl")


def test_a_backup_brings_everyone_to_a_new_device():
    old, new = device(ADA, BO, you="Zoë"), device()
    assert carry(old, new).everyone
    assert new.people.everyone == old.people.everyone


def test_restoring_keeps_this_devices_choices_and_doubles_nobody():
    here = device(ADA._replace(name="ada", colour="black"), BO, you="Cy")
    there = device(ADA, BO, you="Di")
    run(there.people.save(BO._replace(name="Bob"), was="Bo"))
    for _twice in range(2):
        carry(there, here)
        assert names(here) == ["Cy", "ada", "Bo", "Di"]
    assert (here.people.find("Ada").colour, here.people.find("Bob").name) == ("black", "Bo")


def test_restoring_does_not_lose_someone_who_has_taken_an_earlier_name():
    here = device(ADA._replace(name="Adele", earlier=("Ada",)))
    carry(device(BO._replace(name="Ada"), ADA._replace(name="Adele")), here)
    assert names(here) == ["", "Adele", "Ada"]


def test_a_backup_of_the_first_release_leaves_the_people_here():
    tab = device(ADA, you="Cy")
    backup = Backup.parse((RELEASED / "backup-1-full.json").read_text("utf-8"))
    assert run(restore(tab, backup)).added
    assert names(tab) == ["Cy", "Ada"]


def test_someone_who_gave_their_name_only_in_a_lobby_is_not_lost_on_anothers_device():
    there, here = device(), device(you="Cy")
    run(there.settings.put("name", "Di"))
    carry(there, here)
    assert names(here) == ["Cy", "Di"]


@pytest.mark.parametrize(
    "text", ["{", '{"format": 1, "people": [7]}', '{"format": 2, "people": []}']
)
def test_a_list_that_cannot_be_read_is_never_written_over_nor_merged_in(text):
    browser = Browser({people.KEY: text})
    tab = browser.tab()
    with pytest.raises((Damaged, TooNew)):
        run(tab.people.save(ADA))
    assert not carry(device(BO), tab).everyone
    assert browser.entries[people.KEY] == text
    sound = device(BO)
    assert not carry(tab, sound).everyone
    assert names(sound) == ["", "Bo"]


def test_an_unknown_look_is_replaced_and_a_name_is_made_one_line():
    odd = {"name": "A\nB", "colour": "url(x)", "picture": "yak", "earlier": [1]}
    tab = Browser({people.KEY: json.dumps({"format": 1, "people": [odd]})}).tab()
    assert tab.people.everyone[1:] == [Person.called("A B")]


def test_someone_added_while_storage_is_full_joins_whoever_another_tab_added():
    browser = Browser()
    one, other = browser.tab(), browser.tab()
    browser.trouble = "full"
    run(one.people.save(ADA))
    assert names(one) == ["", "Ada"]
    browser.trouble = ""
    run(other.people.save(BO))
    run(one.buffer.retry())
    assert names(other) == ["", "Bo", "Ada"]


def test_the_stored_sample_opens():
    tab = Browser({people.KEY: (RELEASED / "people-1.json").read_text("utf-8")}).tab()
    assert tab.people.everyone == [
        Person("", "blue", "frog"),
        Person("Zoë", "green", "owl", ("Zoe",)),
    ]


def test_whatever_two_devices_have_done_a_restore_loses_nobody_and_a_second_adds_nothing():
    pool = ["Ada", "ada", "Bo", "Cy", "Di", ""]
    for seed in range(150):
        random, tabs = Random(seed), [device(), device()]
        for _change in range(12):
            tab, other = random.sample(tabs, 2)
            was = random.choice([None, *names(tab)])
            with suppress(ValueError):  # the name is taken, or empty
                run(tab.people.save(ADA._replace(name=random.choice(pool)), was))
            if random.random() < 0.2:
                carry(tab, other)
        here, there = tabs
        before = [name for tab in tabs for name in names(tab) if name]
        carry(there, here)
        once = here.people.everyone
        carry(there, here)
        assert here.people.everyone == once, seed
        assert len({person.key for person in once}) == len(once), seed
        assert all(here.people.find(name).picture == "owl" for name in before), seed
        assert all(here.people.find(name) in once for name in before), seed
