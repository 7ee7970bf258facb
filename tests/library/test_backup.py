import json

import pytest

from game.library import files
from game.library.backup import Backup, back_up, restore
from game.library.lines import merge
from game.library.notes import Note
from game.library.store import StoreError
from tests.library.devices import Browser, file_of, ominoes, placed, run, stored

PEOPLE = ["human", "human"]
SHORT, LONG = stored(ominoes("a1")), stored(ominoes("a1", "b1"))
BACKUP = Backup({"a": LONG}, {"name": "Zoë"}, {})
TEXT = str(BACKUP)


def carry(source, target):
    return run(restore(target, Backup.parse(str(run(back_up(source))[0]))))


def test_merging_keeps_the_match_that_went_further_whatever_its_id():
    for match_id in "ab":
        assert merge({"a": SHORT}, {match_id: LONG}) == {"a": LONG}
        assert merge({"a": LONG}, {match_id: SHORT}) == {}


def test_matches_that_merely_began_alike_stay_apart():
    both = {"a": LONG, "b": SHORT}
    assert merge({}, both) == both
    assert merge({"a": LONG}, both) == {"b": SHORT}
    assert merge({"c": SHORT}, both) == {"a": LONG}
    assert merge({"a": SHORT}, {"b": LONG.replace('"easy"', '"master"')}).keys() == {"b"}
    fresh = stored(ominoes())
    assert merge({"a": fresh}, {"b": LONG}) == {"b": LONG}


@pytest.mark.parametrize(
    "theirs",
    [stored(ominoes("c3")), "damaged", LONG.replace("place b1", "place z9")],
    ids=["diverged", "damaged", "longer but illegal"],
)
def test_merging_keeps_both_of_two_that_differ_and_only_once(theirs):
    added = merge({"a": SHORT}, {"a": theirs})
    assert added == {"a-2": theirs}
    assert merge({"a": SHORT} | added, {"a": theirs}) == {}


def test_restoring_to_and_fro_settles_at_one_copy_of_each_line():
    browsers = Browser(), Browser()
    phone, laptop = (browser.tab() for browser in browsers)
    match_id = run(phone.saves.create(ominoes("a1"), PEOPLE)).id
    carry(phone, laptop)
    for row in "234":
        for tab, file in (phone, "b"), (laptop, "e"):
            save = run(tab.saves.load(match_id))
            save.match.play(f"place {file}{row}")
            run(tab.saves.store(save))
        carry(phone, laptop)
        carry(laptop, phone)
    for browser in browsers:
        assert browser.lines() == [placed("a1", "b2", "b3", "b4"), placed("a1", "e2", "e3", "e4")]
    assert carry(phone, laptop)[:2] == (0, 2)


def test_a_backup_holds_unsaved_changes_and_the_name_but_no_secrets():
    browser = Browser()
    tab = browser.tab()
    run(tab.captain.add("Zendo"))
    run(tab.parties.store(Note("party", "device"), "a secret"))
    browser.trouble = "full"
    run(tab.captain.add("Volcano"))
    run(tab.settings.put("name", "Zoë"))
    run(tab.saves.extend("shared", ominoes("a1"), PEOPLE))
    made, failure = run(back_up(tab))
    assert failure is None
    assert "secret" not in str(made)

    other = Browser().tab()
    run(restore(other, made))
    assert run(other.captain.load())[0] == ["Zendo", "Volcano"]
    assert other.settings.get("name") == "Zoë"
    assert run(other.saves.load("shared")).match.steps == placed("a1")


def test_a_backup_that_could_not_read_the_store_says_so():
    browser = Browser()
    browser.trouble = "dropped"
    assert run(back_up(browser.tab()))[1]


def test_restoring_leaves_any_choice_alone_even_of_the_default():
    tab = Browser().tab()
    run(tab.settings.put("theme", "auto"))
    run(restore(tab, Backup({}, {"theme": "dark", "pace": "brisk", "unknown": "x"}, {})))
    assert [tab.settings.get(name) for name in ("theme", "pace", "unknown")] == [
        "auto",
        "brisk",
        "",
    ]


def test_restoring_into_full_storage_changes_nothing():
    browser = Browser()
    browser.trouble, tab = "full", browser.tab()
    with pytest.raises(StoreError):
        run(restore(tab, BACKUP))
    assert (browser.entries, tab.buffer.unsaved) == ({}, [])


def test_restoring_says_if_games_did_not_fit_on_the_list():
    source, target = Browser().tab(), Browser().tab()
    run(source.captain.add("Zendo"))
    for number in range(100):
        run(target.captain.add(f"Game {number}"))
    assert not carry(source, target).whole_list


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n ", "\n\xa0").encode(),
        f"Here it is:\n```json\n{TEXT}\n```\nBye".encode(),
        "".join(f"> > {line}\n" for line in TEXT.split("\n")).encode(),
        json.dumps(json.loads(TEXT) | {"a": "x" * 200_000}, sort_keys=True).encode("utf-16"),
    ],
    ids=lambda _: "",
)
def test_a_backup_is_read_as_people_bring_it(content):
    assert run(files.read(file_of(content))) == BACKUP


def test_a_record_is_told_from_a_backup_even_under_a_title_in_brackets():
    content = f"[12:30] Ann:\n{ominoes('a1')}".encode()
    assert run(files.read(file_of(content))).steps == placed("a1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not a record"),
        (b"[]", "other JSON"),
        (b'{"name": "left-pad"}', "other JSON"),
        (LONG.encode(), "other JSON"),
        (b"[" * 20_000, "other JSON"),
        (TEXT[:-40].encode(), "cut short"),
        (TEXT.replace("\\u00eb", "ë").encode("latin-1"), "save it as UTF-8"),
        (b'{"pyramidion-backup": 2}', "newer version"),
        (b'{"pyramidion-backup": 1}', "“matches” are missing"),
        (b'{"pyramidion-backup": 1, "a": ' + b"[" * 20_000 + b"}", "nested more than 8 deep"),
        (b'{"pyramidion-backup": 1, "a": [' + b"0," * 1_600_000 + b"0]}", "500,000 values"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_backup_is_refused_for_its_true_cause(content, cause):
    with pytest.raises(files.BadFile, match=cause):
        run(files.read(file_of(content)))


def test_a_large_file_of_another_kind_is_refused_unread():
    reads = []
    with pytest.raises(files.BadFile, match="other JSON"):
        run(files.read(file_of(b'{"rows": [' + b"0," * 6_000_000, reads)))
    assert sum(reads) < 200_000
