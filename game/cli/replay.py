"""Check a record, and print how it stands."""

import argparse
from pathlib import Path

from game import Match, RecordError
from game.cli import outside
from game.cli.errors import CommandError
from game.games.outside import blame
from game.match.record import MAX_BYTES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a record, as the page saves it")
    outside.add_argument(parser)


def run(arguments: argparse.Namespace) -> None:
    if not arguments.game:
        return _replay(arguments.file)
    files = [*map(outside.read, arguments.game)]
    outside.load(files)
    try:
        return _replay(arguments.file)
    except CommandError:
        raise
    except Exception as error:
        raise CommandError(blame(files, error)) from error


def _replay(path: Path) -> None:
    try:
        with path.open("rb") as file:
            match = Match.parse(file.read(MAX_BYTES + 1))  # enough to tell that it is too large
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from error
    print(*_standing(match), sep="\n")


def _standing(match: Match) -> list[str]:
    game = match.definition
    facts = [
        f"{match.players} player{'s' * (match.players != 1)}",
        *(f"{name} {value}" for name, value in match.options.items()),
        f"{match.length:,} step{'s' * (match.length != 1)}",
    ]
    scores = game.standing(match.position, match.names) if game.standing else ()
    return [f"{game.title}: {', '.join(facts)}.", *scores, match.outcome()]
