"""An inventor's game: one file of Python that defines `GAME`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from types import ModuleType
from typing import Any

from game import games
from game.core import SetupError
from game.core.messages import _
from game.kit import Game

_MODULE = "outside_game"


class Outside:
    def __init__(self, file: str, source: str) -> None:
        self.file = file
        # Git and editors change line endings, and that makes no other game.
        self.source = source.replace("\r\n", "\n").replace("\r", "\n").rstrip("\n") + "\n"

    def load(self) -> Game[Any]:
        """Run the file, and put its game in the catalogue. This may raise anything."""
        module = sys.modules[_MODULE] = ModuleType(_MODULE)  # where dataclasses look for it
        try:
            exec(compile(self.source, self.file, "exec", dont_inherit=True), vars(module))
        except SystemExit as error:
            raise SetupError(_("A game's file must not exit.")) from error
        game = vars(module).get("GAME")
        if not isinstance(game, Game):
            raise SetupError(_("The file must end by defining its game, as “GAME = Game(…)”."))
        game = _stamped(game, sha256(self.source.encode()).hexdigest()[:16])
        games.add(game)
        return game

    def line_of(self, error: BaseException | None) -> int | None:
        """The last line of this file that ran on the way to an error."""
        if error is None:
            return None
        if isinstance(error, SyntaxError) and error.filename == self.file:
            return error.lineno
        line, trace = None, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == self.file:
                line = trace.tb_lineno
            trace = trace.tb_next
        return line or self.line_of(error.__cause__)

    def place(self, line: int | None) -> str:
        return _("{file}, line {line}").format(file=self.file, line=line) if line else self.file

    def text_of(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()

    def describe(self, error: BaseException) -> str:
        """An error in a line of words, starting with where it is."""
        cause = error.msg if isinstance(error, SyntaxError) else error
        kind = "" if isinstance(error, SetupError) else f"{type(error).__name__}: "
        return f"{self.place(self.line_of(error))}: {kind}{cause}"


def blame(files: Sequence[Outside], error: BaseException) -> str:
    """An error in a line of words, as told by the file that it passed through, if any."""
    return next((file for file in files if file.line_of(error)), files[0]).describe(error)


def _stamped(game: Game[Any], fingerprint: str) -> Game[Any]:
    earlier = game.earlier and _stamped(game.earlier, fingerprint)
    return replace(game, fingerprint=fingerprint, earlier=earlier)
