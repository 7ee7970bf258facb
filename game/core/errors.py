"""The three ways in which input is refused. Each message is written for a player."""

from game.core.messages import _


class SetupError(ValueError):
    """A match cannot start with this game, player count, option or name."""

    def __init__(self, cause: str, key: str = "") -> None:
        super().__init__(cause)
        self.key = key  # the header key at fault, so that a record can name its line


class IllegalStep(ValueError):
    """The rules do not allow this step now."""


class RecordError(ValueError):
    """A record cannot be read."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        self.cause = cause
        if line is not None:
            cause = _("line {line}: {cause}").format(line=line, cause=cause)
        super().__init__(cause)
        self.line = line
