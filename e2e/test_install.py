"""Pyramidion installed outside the checkout, with no Node to build with."""

import contextlib
import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.first_move import NEW_MATCH, make_a_move
from game.cli.site.node import ROOT


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(source, folder, *options):
    """The `pyramidion` command of a new environment that holds nothing else."""
    run("uv", "venv", "--python", sys.executable, folder)
    run("uv", "pip", "install", "--python", folder, *options, source)
    return shutil.which("pyramidion", path=folder / ("Scripts" if os.name == "nt" else "bin"))


@pytest.fixture(scope="session")
def installed(parts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run("uv", "build", "--wheel", "--out-dir", folder, ROOT)
    return install(next(folder.glob("*.whl")), folder / "env", "--offline", "--no-index")


@contextlib.contextmanager
def serving(command, folder, *options):
    with subprocess.Popen(
        [command, "serve", "--port", "0", "--no-open", *options],
        cwd=folder,
        env=os.environ | {"PATH": "", "PYTHONPATH": ""},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


def test_a_wheel_serves_the_playable_site(installed, page, tmp_path):
    with serving(installed, tmp_path) as address:
        page.goto(address + NEW_MATCH)
        make_a_move(page)


def test_a_wheel_starts_checks_and_serves_a_game_of_ones_own(installed, page, tmp_path):
    bare = {"cwd": tmp_path, "env": os.environ | {"PATH": "", "PYTHONPATH": ""}}
    run(installed, "new", "mine", **bare)
    assert "Mine passed every check" in run(installed, "check", "mine.py", "--seconds=.1", **bare)
    with serving(installed, tmp_path, "--game", "mine.py") as address:
        page.goto(address + "#new/x-mine?seats=human,easy")
        page.get_by_role("button", name="small red, 3 left").click()
        page.get_by_role("button", name="c3, empty").click()
        expect(page.locator("#log")).to_contain_text("on c3.")
