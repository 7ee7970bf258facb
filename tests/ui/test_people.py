"""Picking faces at set-up, being "You", and the page of records."""

import json
import re
from pathlib import Path

import pytest

from game import Match, games
from game.kit import Tray
from game.library.backup import back_up
from game.library.lines import entries_for
from game.library.saved import Saved, Summary
from game.ui.node import text_of
from tests.pseudo import accented, pseudo_language
from tests.ui.finished import NOW, finished, keep
from tests.ui.playing import play_once
from tests.ui.tabs import Device, in_no_time, walk
from tests.ui.words import unmarked_on

RELEASED = Path(__file__).parents[1] / "library" / "released"


async def add(tab, name, button="Someone new"):
    await tab.press(button)
    await tab.fill("Name", name)
    await save(tab)


async def save(tab):
    await tab.fire(tab.all("form")[0], "submit")


def seated(tab):
    return [text_of(tile).strip() for tile in tab.all(".seats")[0].children[0]]


def plates(tab):
    looks = [thing.look for thing in tab.app.screen.stage.things.values()]
    return [look for look in looks if isinstance(look, Tray) and look.avatar]


def card(tab, name):
    """The rows of a person's tables, and the rest of their card as text."""
    (found,) = (it for it in tab.all("section") if text_of(it, " ").startswith(f"{name} "))
    return [text_of(n, " ") for n in walk(found) if n.selector == "tr"], text_of(found, " ")


@in_no_time
async def test_alone_you_are_you_and_bots_have_names_but_the_record_has_neither():
    tab = await Device().open("#new/nomids?seats=human,easy,easy,master")
    await tab.ready()
    assert {(plate.title, plate.tag) for plate in plates(tab)} == {
        ("You", "Fox"),
        ("Pip", "easy bot"),
        ("Dot", "easy bot"),
        ("Vega", "master bot"),
    }
    assert len({plate.avatar for plate in plates(tab)}) == 4
    assert tab.text("#status")[0].isupper()
    assert "Fox" not in tab.text("#status")
    assert tab.match.names == ("Player 1", "Player 2", "Player 3", "Player 4")
    assert str(tab.match) == str(Match("nomids", 4))


@pytest.mark.parametrize("game", games.IDS)
@in_no_time
async def test_no_game_puts_you_into_a_sentence_of_the_third_person(game):
    tab = await Device(pace="instant").open(f"#new/{game}?seats=human,easy")
    for _touch in range(4):
        await play_once(tab, "easy")
    labels = [thing.label for thing in tab.app.screen.stage.things.values()]
    told = " ".join([*labels, *map(tab.match.words_at, range(tab.match.length))])
    assert "Fox" in told
    assert not re.search(r"You[’']s|You (is|has)\b|Player \d", told)


@in_no_time
async def test_a_person_is_made_at_set_up_and_is_there_for_the_next_game_and_after_a_reload():
    tab = await Device().open("#setup/nomids")
    assert seated(tab) == ["You Fox", "Pip easy bot"]
    await tab.press("Someone new")
    await tab.fill("Name", " Ada ")
    await tab.check("picture", "frog")
    await tab.check("colour", "black")
    await tab.press("Play")  # with the form still open
    await tab.ready()
    assert tab.match.names == ("Player 1", "Ada")
    assert {plate.title: plate.avatar.colour for plate in plates(tab)}["Ada"] == "black"

    await tab.reload()
    await tab.go("#setup/pharaoh")
    assert seated(tab) == ["You Fox", "Ada"]
    await tab.check("who", "human")
    assert seated(tab) == ["Ada", "You Fox"]
    await tab.settle(4 * 60 * 60)
    await tab.go("#setup/pharaoh")
    assert seated(tab) == ["You Fox", "Pip easy bot"], "it is another evening"


@in_no_time
async def test_a_name_that_is_taken_stops_play_and_more_seats_get_people_of_their_own():
    tab = await Device().open("#setup/nomids")
    await add(tab, "Ada")
    await tab.press("More players")
    await add(tab, "ada")
    await tab.press("Play")
    assert (tab.phase, tab.text(".why-not")) == ("setup", "Someone here is called “ada” already.")
    await tab.press("Cancel")
    await tab.press("More players")
    await tab.press("Play")
    assert tab.match.names == ("Player 1", "Ada", "Frog", "Cat")
    assert len({person.picture for person in tab.app.library.people.everyone}) == 4


@in_no_time
async def test_the_first_releases_set_up_keeps_its_names_and_gives_the_nameless_a_face():
    seats = [["", "human"], ["", "human"], ["Bo", "human"], ["Hal", "master"]]
    last = json.dumps({"seats": seats, "options": {}, "switches": {}})
    tab = await Device(**{"setup.nomids": last}).open("#setup/nomids")
    assert seated(tab) == ["You Fox", "Owl", "Bo", "Hal master bot"]
    await tab.press("Play")
    assert [person.name for person in tab.app.library.people.everyone] == ["", "Owl", "Bo"]


@in_no_time
async def test_a_seat_on_another_device_leads_to_a_lobby_with_those_who_were_picked():
    tab = await Device().open("#setup/ominoes")
    await add(tab, "Ada")
    await tab.press("More players")
    await tab.check("who", "remote")
    await tab.check("option-board", "8")
    await tab.press("Play")
    party = tab.app.parties.current
    assert (tab.phase, party.plan.guests, party.plan.options["board"]) == ("lobby", [2], 8)
    assert [player.name for player in party.players] == ["", "Ada"]


@in_no_time
async def test_records_count_wins_rivals_and_the_best_bot_and_follow_a_new_name():
    device = Device()
    keep(device, finished("nomids", 0), ["human", "medium"])
    keep(device, finished("nomids", 1), ["human", "master"])
    keep(device, finished("treehouse", 1, ["", "Ada"]), ["human", "human"])
    keep(device, finished("treehouse", 0, ["ada", ""]), ["human", "human"])
    keep(device, Match("pharaoh"), ["human", "master"])
    copy = finished("nomids", 0)
    copy.notes["note-copy"] = "played on from step 1"
    keep(device, copy, ["human", "master"])
    tab = await device.open("#records")
    await tab.press("Change Ada")
    await tab.fill("Name", "Adele")
    await save(tab)

    rows, words = card(tab, "You")
    assert "Won 1 of 4 matches." in words
    assert "Cog (medium bot), at Nomids" in words
    assert {"Nomids 1 2", "Treehouse 0 2", "Adele 0 2", "Medium bot 1 0", "Master bot 0 1"} < {
        *rows
    }
    rows, words = card(tab, "Adele")
    assert {"Treehouse 2 2", "You 2 0"} < {*rows}
    assert "Best bot" not in words


@in_no_time
async def test_removing_a_person_takes_them_out_of_set_up_and_can_be_undone():
    tab = await Device().open("#setup/nomids")
    await add(tab, "Ada")
    await tab.press("Play")
    await tab.go("#records")
    for undone in (True, False):
        await tab.press("Change Ada")
        await tab.press("Remove")
        if undone:
            await tab.press("Undo removing Ada")
    await tab.go("#setup/nomids")
    assert "Ada" not in tab.text()


@in_no_time
async def test_the_first_releases_matches_are_played_through_once_and_a_bad_one_is_left_alone():
    device = Device()
    device.entries = json.loads((RELEASED / "database-1.json").read_text("utf-8"))
    (key,) = (k for k, text in device.entries.items() if "match/" in k and json.loads(text)["over"])
    old = Saved.parse(text := device.entries[key])
    assert old.summary.up is None
    for number in range(44):  # more than one batch
        device.entries |= entries_for(f"old{number}", text)
    device.entries |= entries_for("bad", str(old._replace(record=old.record + "nonsense\n")))
    matches = {key: text for key, text in device.entries.items() if key.startswith("match/")}

    tab = await device.open("#records")
    await tab.until(lambda: "Counting" not in tab.text())
    assert "of 45 matches." in tab.text()
    assert Summary.parse(device.entries["summary/old43"]).up == [*Match.parse(old.record).winners]
    assert matches.items() <= device.entries.items()


@in_no_time
async def test_waiting_matches_come_before_the_games_and_each_has_one_link():
    device = Device()
    begun = Match("nomids")
    begun.play("take red1")
    ids = [keep(device, begun, ["human", "easy"], NOW + n) for n in range(4)]
    unplayed = keep(device, Match("pharaoh"), ["human", "easy"], NOW + 9)
    over = keep(device, finished("nomids", 0), ["human", "easy"])
    tab = await device.open()

    def links(region):
        nodes = walk(tab.page.regions[region])
        return [n.attributes["href"].removeprefix("#match/") for n in nodes if n.selector == "a"]

    assert links("continue") == ids[:0:-1]
    await tab.press("Show more (2 left)")
    assert (links("continue"), links("saves")) == ([*ids[::-1], unplayed], [over])
    assert "You and Pip (easy bot)" in tab.text()
    assert "You win!" in tab.text()


@in_no_time
async def test_none_of_it_is_in_plain_english():
    device = Device()
    keep(device, finished("nomids", 0, ["", "Zoë", ""]), ["human", "human", "easy"])
    with pseudo_language():
        tab = await device.open("#records")
        await tab.press(accented("Add a person"))
        assert unmarked_on(tab, ["Zoë"]) == []
        await tab.go("#setup/nomids")
        for who in ("friend", "remote", "human"):
            await tab.check("who", who)
            assert unmarked_on(tab) == []


@in_no_time
async def test_records_show_a_name_that_was_damaged_into_half_a_character():
    device = Device()
    summary = Summary.of(finished("nomids", 0), ["human", "easy"], NOW)
    device.entries["summary/half"] = str(summary._replace(names=["Ada\ud83d", "Player 2"]))
    tab = await device.open("#records")
    assert "Won 1 of 1 match." in tab.text()


@in_no_time
async def test_a_device_that_takes_its_name_from_a_backup_says_so():
    theirs = await Device(name="Ann").open()
    made, _failure = await back_up(theirs.app.library)
    for device, name in (Device(), "Ann"), (Device(name="Bo"), "Bo"):
        tab = await device.open()
        await tab.open_file(str(made).encode())
        assert tab.app.library.people.you.name == name
        assert ("now has the backup’s: Ann." in tab.text()) == (name == "Ann")
