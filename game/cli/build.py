"""Write the whole static site into a folder."""

import argparse
import shutil
from pathlib import Path

from game.cli import outside_site
from game.cli.errors import CommandError
from game.cli.site.assemble import assemble
from game.cli.site.files import STATIC, Files, write_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="default dist/"
    )
    outside_site.add_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    out: Path = arguments.out
    parts = outside_site.parts_for(arguments)
    site = outside_site.site_with(arguments.game, parts) if arguments.game else assemble(parts)
    try:
        _make_room(out, site)
        # The page marks the folder as ours, so it goes first in case the rest is cut short.
        write_folder(out, {"index.html": site["index.html"]} | site)
    except OSError as error:
        raise CommandError(f"cannot write {error.filename or out}: {error.strerror}") from error
    print(f"Wrote {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB, to {out}")


def _make_room(out: Path, site: Files) -> None:
    """Clear an earlier build away. Anything else in the folder, such as `.git`, is left alone."""
    page = out / "index.html"
    if page.is_file() and b'<meta name="pyramidion"' in page.read_bytes():
        shutil.rmtree(out / STATIC, ignore_errors=True)
        return
    for name in sorted({path.split("/")[0] for path in site}):
        if (out / name).exists():
            raise CommandError(
                f"{out} holds {name}, which is not from an earlier build. Choose another --out."
            )
