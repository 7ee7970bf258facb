"""Makes, fills and checks the languages' .po files. See docs/languages.md."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from babel.messages import Catalog, Message

from game.cli.errors import CommandError
from game.cli.translate import po, sheet, source
from game.cli.translate.faults import english, faults, translated


def main(argv: Sequence[str] | None = None, folder: Path = source.ROOT / "languages") -> int:
    given = _parser().parse_args(argv)
    path, template = folder / f"{given.language}.po", source.template()
    if given.command != "update" and not path.exists():
        sys.exit(f"There is no {path.name}. The command update makes one.")
    try:
        catalog = po.read(path) if path.exists() else po.new(given.language)
    except CommandError as error:
        sys.exit(str(error))
    if given.command == "check":
        return _check(catalog, template)
    po.update(catalog, template)
    refused = []
    if given.command == "fill":
        refused = list(sheet.fill(catalog, "\n".join(map(_read, given.sheets))))
    left = [message for message, _fault in faults(catalog, template)]
    if given.command in ("todo", "show"):
        among = (each for each in catalog if each.id and (given.command == "show" or each in left))
        print(*sheet.written(each for each in among if _fits(each, given.words)), sep="\n")
    else:
        po.write(path, catalog)
        print(*refused, f"{path.name}: {len(left)} of {len(catalog)} left to do.", sep="\n")
    return bool(refused)


def _check(catalog: Catalog, template: Catalog) -> int:
    found = list(faults(catalog, template))
    for message, fault in found:
        print(f"{sheet.id_of(message)}: {fault}: {sheet.line(english(message))}")
    print(f"Faults: {len(found)}.")
    return bool(found)


def _read(name: str) -> str:
    try:
        return sys.stdin.read() if name == "-" else Path(name).read_text("utf-8")
    except (OSError, UnicodeDecodeError) as error:
        sys.exit(f"{name}: {error}")


def _fits(message: Message, words: list[str]) -> bool:
    said = [message.locations[0][0], sheet.id_of(message), *english(message), *translated(message)]
    return not words or any(word in text for word in words for text in said)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m game.cli.translate", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    for name, does in {
        "update": "make the file, or bring it into line with the source",
        "check": "list what is missing, stale, fuzzy or wrong",
        "todo": "print the messages that are left to do",
        "show": "print messages with their translations",
        "fill": "update the file, and put translations into it",
    }.items():
        command = commands.add_parser(name, help=does, description=does)
        command.add_argument("language", help="a code, such as de or pt-BR")
        if name in ("todo", "show"):
            command.add_argument("words", nargs="*", help="part of a file's path, an id or a text")
        if name == "fill":
            command.add_argument("sheets", nargs="+", help="files of lines `ID TEXT`, or -")
    return parser


if __name__ == "__main__":
    sys.exit(main())
