"""Each command is a module: its docstring is its help, and it has `add_arguments` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence

from game.cli import build, check, new, replay, serve
from game.cli.errors import CommandError

COMMANDS = {"serve": serve, "build": build, "replay": replay, "new": new, "check": check}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    arguments = _parser().parse_args(words)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A player's name may hold what this terminal cannot print.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        status: int | None = COMMANDS[arguments.command].run(arguments)
    except CommandError as error:
        print(f"pyramidion: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="pyramidion",
        description="Tabletop games in the browser. With no command, it serves them.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in COMMANDS.items():
        about = module.__doc__
        module.add_arguments(commands.add_parser(name, help=about, description=about))
    return parser


if __name__ == "__main__":
    sys.exit(main())
