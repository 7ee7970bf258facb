"""The code in docs/inventing.md and examples/ works, and the page lists what is public."""

import dataclasses
import re
from pathlib import Path

import pytest

from game import checks, kit
from game.games.outside import Outside

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs/inventing.md").read_text("utf-8")
FILES = [*sorted(ROOT.glob("examples/*.py")), ROOT / "game/cli/template.py"]


def stages():
    """The file as it stands after each block. A block that imports NamedTuple starts a new one."""
    source = ""
    for block in re.findall("```python\n(.*?)```", PAGE, re.DOTALL):
        source = block if block.startswith("from typing") else f"{source}\n{block}"
        yield source


SOURCES = {f"part {number}": source for number, source in enumerate(stages(), 1)}
SOURCES |= {path.name: path.read_text("utf-8") for path in FILES}


def listed(heading):
    """The names in the first column of the page's tables that have this heading."""
    tables = PAGE.split(f"| {heading} | is |\n")[1:]
    rows = [row for table in tables for row in table.split("\n\n")[0].splitlines()]
    return {name for row in rows for name in re.findall(r"(?<![\w)])`(\w+)", row.split(" | ")[0])}


@pytest.mark.parametrize("name", SOURCES)
def test_the_code_is_a_sound_game(name):
    checks.check(Outside(name, SOURCES[name]).load(), looks=3)


@pytest.mark.parametrize("name", SOURCES)
def test_the_code_uses_only_public_names(name):
    assert set(re.findall(r"^(?:from|import) (game\S*)", SOURCES[name], re.M)) == {"game.kit"}


def test_the_page_tests_the_template_as_it_says():
    (block,) = re.findall("```py\n(.*?)```", PAGE, re.DOTALL)
    game = Outside("mine.py", SOURCES["template.py"]).load()
    exec(block.replace("from mine import GAME", ""), {"GAME": game})


def test_the_page_lists_just_what_the_kit_exports():
    assert listed("name") == set(kit.__all__)
    fields = {field.name for field in dataclasses.fields(kit.Game)}
    assert listed("field of `Game`") == fields - {"fingerprint"}
