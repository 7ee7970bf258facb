"""The text round a record is skipped, unless it seems meant for the header."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from game import games
from game.core import RecordError
from game.core.messages import _
from game.kit import Game
from game.kit.words import quoted, sentences
from game.match import dress
from game.match.text import pattern, plain

_LONGEST = 300  # a longer line is prose
_NAME_KEY = pattern(r"(?:p|pl[a-z]{2,5}|seat|name) ?#?0?([0-9]{1,2})(?: name)?")
_SEAT = pattern(r"(?:p|player )?[12]")
_TWO_WORDS = pattern(r"\w\W+\w")  # as a key and its value are
_WORD = pattern(r"[^\W_]+")


class Asides:
    def __init__(self, game: Game[Any]) -> None:
        self._game = game
        self._options = {o.name: {str(value) for value in o.values} for o in game.options}
        self._values = tuple(value for values in self._options.values() for value in values)

    def check(self, number: int, line: str) -> None:
        """Refuse a line whose skipping might give another match than the one that was meant."""
        if len(line) > _LONGEST or not _TWO_WORDS.search(line):
            return
        for key, meant in self._suspects(plain(line)):
            cause = _("Unknown key {key}.").format(key=quoted(key))
            advice = _("{game} has no such option.").format(game=self._game.title)
            if meant:
                advice = _("If it means {key}, write that in the header.")
                advice = advice.format(key=quoted(f"{meant}:"))
            skip = _("To skip the line, start it with “#”.")
            raise RecordError(sentences(cause, advice, skip), number)

    def _suspects(self, line: str) -> Iterator[tuple[str, str]]:
        # A chat app may have put a time and a sender before the key.
        *keys, value = line.split(":")
        value = dress.bare(value)
        for key in keys:
            key = " ".join(_WORD.findall(dress.readings(key.strip())[-1]))
            if seat := _NAME_KEY.fullmatch(key):
                yield key, f"p{int(seat[1])}"
            if len(key) < 3 and key not in self._options:
                continue
            yield from ((key, name) for name in self._options if _nearly(key, name))
            if value.isdigit() and value != "1":
                yield from ((key, name) for name in ("pyramidion", "rules") if _nearly(key, name))
            if _SEAT.fullmatch(value) and (key.startswith("resign") or _nearly(key, "resigned")):
                yield key, "resigned"
            if value and (key, value) in self._foreign:
                yield key, ""
        if value.endswith(self._values):
            # As in “board size: 7”, “board = 7” and “variant: pairs”, but not “round: 7”.
            *words, last = _WORD.findall(line) or [""]
            for name, values in self._options.items():
                if last in values:
                    yield from ((word, name) for word in words[-2:] if _nearly(word, name))
                if keys and value in values and not value.isdigit():
                    yield keys[-1].strip(), name

    @cached_property
    def _foreign(self) -> set[tuple[str, str]]:
        """The options of every game, which are imported only if a title calls for it."""
        options = (option for game in games.catalogue() for option in game.options)
        return {(option.name, str(value)) for option in options for value in option.values}


def _nearly(word: str, name: str) -> bool:
    """Whether the two are alike but for a letter of each, or for a letter and a plural."""
    if abs(len(word) - len(name)) > 2 or len(name) < 4:
        return word == name
    return not _shortened(name).isdisjoint({*_shortened(word), word + "s"})


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}
