"""Test a game of your own, and say how it plays."""

import argparse
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game import Match, RecordError, checks
from game.checks.digest import digest
from game.checks.survey import survey
from game.cli import outside
from game.cli.check_balance import balance
from game.cli.check_progress import Progress
from game.cli.outside_imports import private
from game.cli.site import parts as site_parts
from game.games.outside import Outside


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the game's Python file")
    parser.add_argument(
        "--seconds", type=_seconds, default=15, metavar="N", help="about how long; default 15"
    )


def run(arguments: argparse.Namespace) -> int:
    file, parts = outside.read(arguments.file), site_parts.load()
    try:
        with Progress("Checking") as progress:
            (game,) = outside.load([file], parts)
            match = survey(game, arguments.seconds / 3, progress)
        _check_elsewhere(arguments.file, match)
        with Progress("Playing") as progress:
            figures = balance(game, arguments.seconds * 2 / 3, progress)
    except checks.Fault as fault:
        print(_report(file, fault))
        return 1
    print(f"{game.title} passed every check.", *figures, *private(file), sep="\n")
    return 0


def _report(file: Outside, fault: checks.Fault) -> str:
    line = outside.line_of(file, fault)
    words = [f"{file.place(line)}: {fault.cause}"]
    if line:
        words.append(f"    {file.text_of(line)}")
    if fault.match:
        words += ["", "The shortest record found that shows it:", "", fault.record]
    return "\n".join(words)


def _check_elsewhere(path: Path, match: Match) -> None:
    """Each run of Python orders a set of strings in its own way, and so will each device."""
    for seed in "12":
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__, path],
            input=str(match).encode(),
            capture_output=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        if done.returncode:
            cause = "".join(done.stderr.decode(errors="replace").splitlines()[-1:])
            raise checks.Fault("elsewhere", f"The game crashed in another run of Python. {cause}")
        if done.stdout.split()[-1:] != [digest(match).encode()]:
            cause = (
                "The rules differ from one run of Python to the next. If they go through a set, "
                "use sorted() on it; and they must not depend on hash(), the time or random."
            )
            raise checks.Fault("elsewhere", cause, match.position.due)


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 3600:
        raise argparse.ArgumentTypeError(f"give more than 0 and at most 3600, not {text}")
    return float(text)


if __name__ == "__main__":  # the other run of Python
    with Progress("Again"), suppress(RecordError):  # an illegal step is a difference, no crash
        outside.read(Path(sys.argv[1])).load()
        print(f"\n{digest(Match.parse(sys.stdin.buffer.read()))}")
