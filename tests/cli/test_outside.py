"""`--game FILE`, and what becomes of a match when the file changes."""

import html
import json
import re
import zlib
from pathlib import Path

import pytest

from game import Match, RecordError, SetupError
from game.cli import new, outside, outside_site
from game.cli.__main__ import main
from game.cli.errors import CommandError
from game.cli.site import parts as site_parts
from game.cli.site.files import unzipped
from game.games.outside import Outside
from game.match.salvage import salvage

SOURCE = new.source("mine")
RECORD = "game: x-mine\nplayers: 2\nplace 1 c3\nplace 2 d4\nplace 3 b2\n"


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch, parts):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(site_parts, "load", lambda: parts)
    Path("mine.py").write_text(SOURCE, "utf-8")
    return Path("mine.py")


def build_of(page):
    return json.loads(html.unescape(re.search('name="pyramidion" content="(.*?)"', page)[1]))


def test_copies_differ_by_their_text_and_not_by_their_line_endings(file):
    def fingerprint(content):
        file.write_bytes(content)
        return outside.load([outside.read(file)])[0].fingerprint

    windows = SOURCE.replace("\n", "\r\n").encode("utf-8-sig")
    assert fingerprint(SOURCE.encode()) == fingerprint(windows)
    assert fingerprint(SOURCE.encode()) != fingerprint(SOURCE.replace("3 -", "4 -").encode())


def test_replay_takes_a_game(capsys):
    Path("match.txt").write_text(RECORD)
    assert main(["replay", "match.txt"]) == 1
    assert "Unknown game “x-mine”. It is somebody’s own invention" in capsys.readouterr().err
    assert main(["replay", "match.txt", "--game", "mine.py"]) == 0
    assert capsys.readouterr().out == "Mine: 2 players, 3 steps.\nPlayer 2 to play.\n"


def test_replay_names_the_line_at_which_a_game_crashes(file, capsys):
    Path("match.txt").write_text(RECORD)
    file.write_text(SOURCE.replace("(int(size), square)", "(int(square), size)"), "utf-8")
    assert main(["replay", "match.txt", "--game", "mine.py"]) == 1
    assert re.match(r"pyramidion: mine.py, line \d+: ValueError", capsys.readouterr().err)


def test_a_built_site_holds_the_game_and_what_it_imports_and_works_offline(file):
    file.write_text(SOURCE + "import fractions\n", "utf-8")
    assert main(["build", "--game", "mine.py"]) == 0
    page = Path("dist/index.html").read_text("utf-8")
    build = build_of(page)
    assert 'href="#setup/x-mine"' in page
    assert build["outside"]["files"] == [["mine.py", file.read_text("utf-8")]]
    assert build["offline"]
    assert "fractions.py" in unzipped(zlib.decompress(Path("dist", build["stdlib"]).read_bytes()))


def test_a_site_holds_several_games_with_their_own_covers_and_perhaps_none_of_ours():
    credit = 'import dataclasses\nGAME = dataclasses.replace(GAME, designer="Ada <3")\n'
    Path("other.py").write_text(new.source("other") + credit, "utf-8")
    Path("other.svg").write_text("<svg/>")
    assert main(["build", "--game", "mine.py", "--game", "other.py", "--only"]) == 0
    page, about = (Path("dist", name).read_text("utf-8") for name in ("index.html", "about.html"))
    assert re.findall('href="#setup/(.*?)"', page) == ["x-mine", "x-other"]
    covers = [Path("dist", path).read_text() for path in re.findall('<img [^>]*src="(.*?)"', page)]
    assert [cover == "<svg/>" for cover in covers] == [False, True]
    assert (list(build_of(page)["archives"]), build_of(page)["data"]) == (["extras"], {})
    assert "Other.</span> Designed by Ada &lt;3." in about
    assert "fan project" not in page + about


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ("--game mine.py --game twin.py", "mine.py and twin.py both have the id “x-mine”"),
        ("--only", "--only would leave no game"),
    ],
)
def test_games_that_make_no_site_are_refused(given, error, capsys):
    Path("twin.py").write_text(SOURCE, "utf-8")
    assert main(["build", *given.split()]) == 1
    assert error in capsys.readouterr().err


def test_a_broken_game_is_not_built(file, capsys):
    file.write_text("\noops(", "utf-8")
    assert main(["build", "--game", "mine.py"]) == 1
    assert "mine.py, line 2: SyntaxError" in capsys.readouterr().err
    assert not Path("dist").exists()


def test_a_live_site_follows_the_file_through_a_mistake_and_a_change_of_id(file, parts):
    live, editions = outside_site.LiveSite([file], parts), set()

    def saved(source):
        file.write_text(source, "utf-8")
        live.refresh()
        editions.add(live.files["edition.txt"])
        page = live.files["index.html"].decode()
        assert not build_of(page)["offline"]
        return re.findall("#setup/(x-[a-z]+)", page), build_of(page)["outside"]["problem"]

    assert saved(SOURCE) == (["x-mine"], "")
    assert saved("\n1 / 0") == ([], "mine.py, line 2: ZeroDivisionError: division by zero")
    file.unlink()
    live.refresh()
    assert saved(new.source("other")) == (["x-other"], "")
    assert len(editions) == 3


def test_a_file_that_never_finishes_loading_is_stopped(file, monkeypatch):
    monkeypatch.setattr(outside, "MAX_SECONDS", 0.5)
    file.write_text("while True: pass")
    with pytest.raises(CommandError, match=r"^mine.py.*had not finished running"):
        outside.load([outside.read(file)])


def test_a_match_goes_on_from_its_last_legal_step():
    Outside("mine.py", SOURCE).load()
    match, note = salvage(RECORD)
    assert (str(match), note) == (str(Match.parse(RECORD)), "")

    Outside("mine.py", SOURCE.replace(' 2: "medium",', "")).load()
    match, note = salvage(RECORD)
    assert match.steps == ("place 1 c3",)
    assert "step 2, “place 2 d4”, is no longer legal. The match has gone back 2 steps." in note


def test_a_match_whose_set_up_is_no_longer_legal_is_not_taken_for_damaged():
    Outside("mine.py", SOURCE.replace("range(2, 3)", "range(3, 4)")).load()
    with pytest.raises(SetupError, match=r"its game has changed .*for 3 players"):
        salvage(RECORD)


def test_a_damaged_match_of_one_of_our_games_is_never_cut_short():
    with pytest.raises(RecordError, match="line 3"):
        salvage("game: nomids\nplayers: 2\ntake red4")
