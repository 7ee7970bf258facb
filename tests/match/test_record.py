"""The record format, line by line."""

import pytest

from game import Match, RecordError
from game.match import record

RECORD = """\
pyramidion: 1
game: ominoes
rules: 1
players: 2
board: 6
colours: pairs
p1: Zoë “Sphinx”

place c3
place d4
"""


def same(source):
    return str(Match.parse(source)) == RECORD


def test_a_record_is_read():
    match = Match.parse(RECORD)
    assert (match.game, match.players) == ("ominoes", 2)
    assert match.options == {"board": 6, "colours": "pairs"}
    assert (match.names, match.steps) == (("Zoë “Sphinx”", "Player 2"), ("place c3", "place d4"))
    assert str(match) == RECORD


def test_only_game_and_players_are_needed_and_the_writer_states_the_rest():
    assert str(Match.parse("game: ominoes\nplayers: 3")) == (
        "pyramidion: 1\ngame: ominoes\nrules: 1\nplayers: 3\nboard: 6\ncolours: single\n\n"
    )


def test_keys_come_in_any_order():
    header, steps = RECORD.split("\n\n")
    assert same("\n".join([*reversed(header.split("\n")), steps]))


def test_notes_are_kept_and_never_interpreted():
    notes = "note-board: 8\nnote-where: Bo’s, 20:30 # ish\nnote-empty:\n"
    match = Match.parse(notes + RECORD)
    assert match.options["board"] == 6
    assert str(match) == RECORD.replace("\n\n", f"\n{notes}\n")


@pytest.mark.parametrize(
    "name",
    ["#1", "p2: Bo", "<b>&amp;", "a  b\tc", "game: nomids", "x" * 40, "👩‍👩‍👧", "שלום", "a/ b"],
)
def test_a_name_survives(name):
    assert Match.parse(str(Match("nomids", 2, names=["", name]))).names == ("Player 1", name)


@pytest.mark.parametrize(
    "source",
    [
        RECORD.upper().replace("ZOË “SPHINX”", "Zoë “Sphinx”"),
        RECORD.replace(": ", "\t :\xa0 ").replace("place ", "\u202f place\xa0\t"),
        RECORD.replace(": ", ":"),
        RECORD.replace("\n", " \n\n\t\n"),
        RECORD.replace("\n\n", "\n").rstrip(),
        RECORD.replace("\n", "\r\n"),
        RECORD.replace("\n", "\r"),
        RECORD.replace("\n", "\n# game: nomids\n  # place a1\n"),
        RECORD.replace("place", "\u200e\u202apla\xadce\u202c").replace("\n\n", "\n\u200b\n"),
        "Friday’s match\n======\nSubject: who won?\nplace a1\n\n" + RECORD,
        "Games: three\nplayers of note: none\n" + RECORD.replace("game", "\u200ega\xadme"),
        "\ufeff" + RECORD,
        *(RECORD.encode(code) for code in ("utf-8", "utf-8-sig", "utf-16")),
        *(RECORD.encode(code) for code in ("utf-16-le", "utf-16-be")),
        ("\ufeff" + RECORD).encode("utf-16-be"),
    ],
    ids=lambda _: "",
)
def test_the_reader_takes_what_people_bring(source):
    assert same(source)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("place d4", "place c3", 10, "Illegal step “place c3”"),
        ("place d4", "\n# why not?\nplace z9", 12, "Illegal step “place z9”"),
        ("board: 6", "bored: 6", 5, "Unknown key “bored”"),
        ("board: 6", "stakes: flat", 5, "Unknown key “stakes”"),
        ("board: 6", "p3: Cy", 5, "Unknown key “p3”"),
        ("board: 6", "p0: Cy", 5, "Unknown key “p0”"),
        ("board: 6", "PLAYERS: 2", 5, "“players” is repeated from line 4"),
        ("board: 6", "note-a: 1\nnote-a: 2", 6, "“note-a” is repeated from line 5"),
        ("place d4", RECORD, 10, "“pyramidion” is repeated from line 1"),
        ("place d4", "p2: Bo", 10, "among the steps"),
        ("pyramidion: 1", "pyramidion: 3\nnovelty: yes", 1, "newer"),
        ("pyramidion: 1\ngame: ominoes", "game: future\npyramidion: 3", 2, "newer"),
        ("rules: 1", "rules: 2\nnovelty: yes", 3, "newer"),
        ("pyramidion: 1", "pyramidion: 0", 1, "no format version 0"),
        ("rules: 1", "rules: 0", 3, "no rules version 0"),
        ("game: ominoes", "game: chess", 2, "Unknown game “chess”"),
        ("game: ominoes\n", "", 1, "no line names the game"),
        ("players: 2\n", "", 8, "needs a “players:” line"),
        ("players: 2", "players: two", 4, "whole number"),
        ("players: 2", "players: ²", 4, "whole number"),
        ("players: 2", "players: " + "9" * 5000, 4, "whole number"),
        ("players: 2", "players: 2" + " " * 20_000 + "1", 4, "whole number"),
        ("players: 2", "players: 5", 4, "2 to 4 players"),
        ("players: 2", "players: 3", 6, "two players"),
        ("board: 6", "board: 9", 5, "6, 7 or 8"),
        ("Zoë", "x" * 40, 7, "at most 40 characters"),
        (RECORD, "", 1, "not a record"),
    ],
    ids=lambda value: str(value)[:16],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_a_refusal_names_the_line_and_the_cause_briefly(old, new, line, cause, ending):
    with pytest.raises(RecordError, match=f"^line {line}: .*{cause}") as caught:
        Match.parse(RECORD.replace(old, new).replace("\n", ending))
    assert len(str(caught.value)) < 200


def test_a_record_may_be_10_mb_and_no_more():
    full = RECORD.encode().ljust(10_000_000, b"#")
    assert same(full)
    for source in (full + b"#", full.decode() + "#"):
        with pytest.raises(RecordError, match="at most 10 MB"):
            Match.parse(source)


@pytest.mark.parametrize(
    "source",
    [
        RECORD.encode("cp1252"),
        "game: shambo\nplayers: 2\np1: Иван".encode("cp1251"),
        "game: shambo\nplayers: 2\np1: 太郎".encode("shift_jis"),
        RECORD.encode("utf-8-sig") + b"# a damaged comment \xff",
        RECORD.encode("utf-16")[:-1],
    ],
    ids=lambda _: "",
)
def test_bytes_that_could_be_in_any_alphabet_are_refused(source):
    with pytest.raises(RecordError, match="save it as UTF-8"):
        Match.parse(source)


@pytest.mark.parametrize("filler", [">", "."])
def test_endless_lines_that_say_nothing_are_refused(filler, monkeypatch):
    monkeypatch.setattr(record, "MAX_LINES", 100)
    assert same(RECORD + f"{filler}\n" * 90)
    with pytest.raises(RecordError, match="at most 100 lines"):
        Match.parse(RECORD + f"{filler}\n" * 100)


def test_a_record_is_text_or_bytes():
    with pytest.raises(RecordError, match="text or bytes"):
        Match.parse(None)
