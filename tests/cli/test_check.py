"""`pyramidion new`, and `pyramidion check` on sound games and broken ones."""

import re
import sys
from pathlib import Path

import pytest

from game import Match
from game.checks import endless, survey
from game.cli import check_balance, check_progress
from game.cli.__main__ import main
from game.cli.site import parts as site_parts
from game.match import match as match_module

COUNTING = """\
from typing import NamedTuple
from game.kit import Choice, Game, Over, Text, Thing

class Count(NamedTuple):
    total: int = 0
    seat: int = 0

    def due(self):
        if self.total >= 20:
            return Over([1 - self.seat])
        return Choice(self.seat, ["add 1", "add 2", "add 3"])

    def after(self, step):
        return Count(self.total + int(step[-1]), 1 - self.seat)

def scene(count, view):
    yield Thing("total", Text(str(count.total)), view.box)

GAME = Game(id="x-count", title="Count", players=range(2, 3), start=lambda n: Count(), scene=scene)
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch, parts):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(site_parts, "load", lambda: parts)


@pytest.fixture
def check(capsys):
    """Checks the counting game with one change, and returns the exit status and the report."""

    def check(old="", new="", seconds="30"):
        assert old in COUNTING
        Path("count.py").write_text(COUNTING.replace(old, new, 1), "utf-8")
        status = main(["check", "count.py", "--seconds", seconds])
        return status, "".join(capsys.readouterr())

    return check


def steps_in(report):
    return Match.parse(report[report.index("pyramidion: 1") :].split("\nChecking")[0]).steps


def test_a_new_game_is_short_is_named_and_passes(capsys):
    assert main(["new", "sky-race"]) == 0
    source = Path("sky-race.py").read_text("utf-8")
    assert len(source.splitlines()) <= 100
    assert max(map(len, source.splitlines())) <= 100
    assert set(re.findall(r"^from (\S+)", source, re.MULTILINE)) == {"typing", "game.kit"}
    assert main(["check", "sky-race.py", "--seconds", "0.5"]) == 0
    assert "Sky Race passed every check." in capsys.readouterr().out
    assert Match("x-sky-race").legal_steps()[0] == "place 1 a5"


def test_new_never_overwrites(capsys):
    Path("mine.py").write_text("precious")
    assert main(["new", "mine.py"]) == 1
    assert "mine.py exists already" in capsys.readouterr().err
    assert Path("mine.py").read_text() == "precious"


@pytest.mark.parametrize("name", ["", 'a"b', "x" * 31, "_", "no/such/folder"])
def test_new_refuses_what_it_cannot_write(name, capsys):
    assert main(["new", name]) == 1
    assert re.search("a name is up to 30|cannot write", capsys.readouterr().err)
    assert not list(Path().iterdir())


def test_a_sound_game_gets_its_figures(check):
    # Every match lasts seven steps, of which p1 makes the last.
    status, report = check("int(step[-1])", "3", seconds="0.3")
    assert status == 0
    assert "Length            7.0 steps, from 7 to 7" in report
    assert "Choices per turn  3.0, and at most 3" in report
    assert "Share of wins     p1 100%, p2 0%" in report
    assert f"Checking [{'#' * 30}]" in report


@pytest.mark.parametrize(
    ("shares", "margin", "verdict"),
    [
        ({"p1": 0.26, "p2": 0.74}, 0.06, "It favours p2."),
        ({"p1": 0.26, "p2": 0.74}, 0.3, "Too few matches to tell."),
        ({"p1": 0.46, "p2": 0.54}, 0.05, "No seat is clearly favoured."),
        ({"p1": 0.3, "p2": 0.1}, 0.05, "It favours p1."),  # the rest were drawn
    ],
)
def test_fairness_is_judged_only_as_far_as_the_matches_allow(shares, margin, verdict):
    assert check_balance.fairness(shares, margin).startswith(verdict)


def test_a_crash_gets_its_line_and_the_shortest_record(check):
    status, report = check("int(step[-1]),", "int(step[-1]) + 0 // (self.total - 15),")
    assert status == 1
    assert "count.py, line 14: The game crashed. ZeroDivisionError" in report
    assert "    return Count(self.total" in report
    assert "players: 2\n\n" + "add 3\n" * 5 + "add 1\nChecking" in report


def test_a_stuck_position_gets_its_line_and_the_shortest_record(check):
    status, report = check('"add 3"])', '"add 3"] * (self.total != 12))')
    assert (status, steps_in(report)) == (1, ("add 3",) * 4)
    assert "count.py, line 8: The match is stuck" in report


def test_a_fault_in_the_scene_gets_its_line_and_the_shortest_record(check):
    status, report = check("str(count.total)", "str(count.total) if count.total < 9 else 9")
    assert (status, steps_in(report)) == (1, ("add 3",) * 3)
    assert "count.py, line 17: 'total' cannot be shown" in report


def test_a_trap_with_no_way_out_is_endless(check):
    status, report = check("+ int(step[-1]),", "+ int(step[-1]) * (self.total != 9),")
    assert (status, steps_in(report)) == (1, ("add 3",) * 3)
    assert "count.py, line 8: The game is endless" in report


def test_a_game_that_runs_away_for_ever_seems_endless(check, monkeypatch):
    monkeypatch.setattr(match_module, "MAX_STEPS", 3_000)
    status, report = check(">= 20", "== 20")
    assert status == 1
    assert "count.py, line 8: The game seems endless" in report
    assert 20 < sum(int(step[-1]) for step in steps_in(report)) <= 22


def test_a_long_game_is_not_endless(check):
    assert endless.REACH < 8_000 - 2 * survey._STRETCH
    status, report = check(">= 20", ">= 8_000", seconds="0.01")
    assert "endless" not in report
    assert status == 0


def test_code_that_never_returns_is_stopped(check, monkeypatch):
    # Time passes only in the game's loop, so a busy machine cannot trip the watch elsewhere.
    monkeypatch.setattr(check_progress, "PATIENCE", 0.1)
    monkeypatch.setattr(sys, "spins", 0, raising=False)
    monkeypatch.setattr(check_progress, "monotonic", lambda: sys.spins)
    spin = "import sys\n        while True: sys.spins += 1\n        return Count(self"
    status, report = check("return Count(self", spin)
    assert status == 1
    assert "count.py, line 15: The game crashed. TimeoutError: this was still running" in report


def test_rules_that_go_through_a_set_are_caught(check):
    in_any_order = 'list({f"{word} 2" for word in "abcdefghijklm"})'
    status, report = check('["add 1", "add 2", "add 3"]', in_any_order, seconds="0.1")
    assert status == 1
    assert "count.py, line 8: The rules differ from one run of Python to the next" in report


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def due(self):", "def due(self)", "count.py, line 8: SyntaxError: expected ':'"),
        ("total: int = 0", "total: int = nought", "count.py, line 5: NameError"),
        (
            "seat: int = 0",
            "seat: int = 0\n    seen: list = []",
            "count.py, line 4: A position must be frozen",
        ),
        ("return Count(self", "Count(self", "count.py, line 13: This must return a position"),
        ("scene(count, view)", "scene(count)", "count.py, line 16: `scene` must be a function"),
        ("GAME =", "game =", "count.py: The file must end by defining its game"),
        ('"Count"', '("Count", "up")', "count.py, line 19: `title` must be text"),
        ("x-count", "count", "starts with “x-”"),
        ("range(2, 3)", "2", "count.py, line 19: `players` must be a range"),
        ("\n\nclass", "\nraise SystemExit\nclass", "count.py, line 3: A game's file must not exit"),
        ("\n\nclass", "\nimport numpy\nclass", "line 3: the browser has no module “numpy”"),
        ("\n\nclass", "\nimport tkinter\nclass", "line 3: the browser has no module “tkinter”"),
        ("    yield", "    from game.cli import new\n    yield", "line 17: the browser has no"),
    ],
)
def test_a_file_that_cannot_start_gets_its_line(check, old, new, message):
    status, report = check(old, new)
    assert status == 1
    assert message in report


def test_a_private_import_gets_a_warning(check):
    imports = "\nfrom game.kit import Grid, grid\nimport game.core\nfrom game import Match\nclass"
    status, report = check("\n\nclass", imports, seconds="0.1")
    assert status == 0
    warned = re.findall(r"Warning: count.py, line (\d): “(.*?)” is private", report)
    assert warned == [("3", "game.kit.grid"), ("4", "game.core")]


def test_a_crash_in_the_other_run_of_python_is_told_as_one(check):
    crash = "\nimport sys; assert not sys.flags.safe_path, 'elsewhere'\nclass"
    status, report = check("\n\nclass", crash, seconds="0.1")
    assert status == 1
    assert "crashed in another run of Python. AssertionError: elsewhere" in report


def test_a_missing_file_is_named(capsys):
    assert main(["check", "nothing.py"]) == 1
    assert "cannot read nothing.py" in capsys.readouterr().err
