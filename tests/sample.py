"""What random matches say in a language, so that a translator can read the grammar whole.

uv run python -m tests.sample de nomids [GAME ...]
"""

import sys
from collections import defaultdict
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from game import games
from game.checks.play import setups
from game.cli.site.node import ROOT
from game.cli.translate import po
from game.core import language
from game.core.language import CAPITAL, PLAIN, Language, Phrase
from game.core.messages import speaking
from tests.games.said import in_a_match


def sample(spoken, game_id):
    """Each message with the ways that it was filled, and the names that lacked each form."""
    said, lacking = defaultdict(set), defaultdict(set)
    fill, inflected = Phrase.format, language.inflected

    def filling(phrase, **values):
        text = fill(phrase, **values)
        said[str(phrase)].add(str(text))
        return text

    def inflecting(value, spec):
        form = next(name for name in spec.split(":") if name not in ("", CAPITAL))
        has_it = isinstance(value, Phrase) and (form in value._forms or value._values)
        if form != PLAIN and not has_it:
            lacking[form].add(str(value))
        return inflected(value, spec)

    with ExitStack() as stack:
        stack.enter_context(speaking(spoken))
        stack.enter_context(patch.object(Phrase, "format", filling))
        stack.enter_context(patch.object(language, "inflected", inflecting))
        for match in setups(games.find(game_id))[:3]:
            list(in_a_match(match, Random(match.players), 100))
    return said, lacking


def main(code, *game_ids):
    spoken = Language(po.compiled(po.read(ROOT / "languages" / f"{code}.po")))
    for game_id in game_ids:
        said, lacking = sample(spoken, game_id)
        print(f"## {game_id}")
        for fillings in said.values():
            print(*Random(0).sample(sorted(fillings), min(2, len(fillings))), sep="\n")
        for form, names in lacking.items():
            print(f"# No form “{form}”, so the plain text stands: {', '.join(sorted(names))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
