import subprocess
import sys

import pytest

from game import Match
from game.cli.__main__ import main
from tests.games.homeworlds.test_homeworlds_logs import LOG


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(content):
        path = tmp_path / "match.txt"
        path.write_bytes(content)
        return main(["replay", str(path)]), *capsys.readouterr()

    return replay


def after_one_step(**setup):
    match = Match("nomids", **setup)
    match.play(match.legal_steps()[0])
    return match


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_it_prints_how_a_match_stands(replay, encoding):
    record = str(after_one_step(players=3, names=["Zoë"]))
    status, out, err = replay(record.encode(encoding))
    assert (status, err) == (0, "")
    assert out.splitlines()[0] == "Nomids: 3 players, 1 step."
    assert out.splitlines()[-1] == "Zoë to play."


def test_it_says_who_resigned(replay):
    match = after_one_step(players=2, names=["Zoë", "Bo"])
    match.resign(1)
    assert replay(str(match).encode())[1].splitlines()[-1] == "Bo resigned. Zoë wins."


def test_it_reads_a_log_of_homeworlds(replay):
    status, out, err = replay(LOG.encode())
    assert (status, err, out.splitlines()[-1]) == (0, "", "ann_lee wins.")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"game: nomids\nplayers: 2\n\nfly away\n", "line 4: Illegal step"),
        (b"", "This is not a record"),
        (bytes(range(256)), "save it as UTF-8"),
        (b"#" * 10_000_001, "at most 10 MB"),
    ],
    ids=["illegal", "empty", "binary", "huge"],
)
def test_a_bad_record_gets_its_cause(replay, content, cause):
    status, out, err = replay(content)
    assert (status, out) == (1, "")
    assert "match.txt" in err
    assert cause in err


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_what_cannot_be_read_is_named(tmp_path, capsys, name):
    assert main(["replay", str(tmp_path / name)]) == 1
    assert capsys.readouterr().err.startswith(f"pyramidion: cannot read {tmp_path / name}: ")


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path, monkeypatch):
    path = tmp_path / "match.txt"
    path.write_text(str(after_one_step(names=["李"])), "utf-8")
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    out = subprocess.check_output([sys.executable, "-m", "game.cli", "replay", path])
    assert out.splitlines()[-1] == rb"\u674e to play."
