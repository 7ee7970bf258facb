"""What every stored or sent format has in common: JSON within limits, and a version."""

import json
import re
from typing import Any

from game.core.messages import _
from game.match.text import pattern

NESTING = 8
MOST_VALUES = 500_000

_TOKEN = pattern(r'"(?:[^"\\]++|\\.)*+"?|[][{},]', re.DOTALL)


class Damaged(ValueError):
    """Stored data makes no sense."""


class TooDeep(Damaged):
    """JSON is nested more deeply than any of ours."""


class TooNew(ValueError):
    """Stored data was written by a later version."""


def read_json(text: str) -> Any:
    """Raises Damaged. Nothing else may parse JSON that has been outside the page's memory."""
    _check_size(text)
    try:
        return json.loads(text)
    except ValueError:
        raise Damaged(_("it is cut short or garbled")) from None


def _check_size(text: str) -> None:
    # Before parsing, since overflowing the stack kills the interpreter under WebAssembly.
    if len(text) <= MOST_VALUES and text.count("[") + text.count("{") <= NESTING:
        return
    depth = 0
    for count, token in enumerate(_TOKEN.finditer(text)):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > NESTING:
            raise TooDeep(_("it is nested more than {count:,} deep").format(count=NESTING))
        if count > 3 * MOST_VALUES:  # a key, a value and a comma for each
            raise Damaged(_("it holds more than {count:,} values").format(count=MOST_VALUES))


def read_fields(text: str, newest: int, version_key: str = "format") -> dict[str, Any]:
    """A JSON object that states a version which this copy knows. Raises Damaged or TooNew."""
    fields = read_json(text)
    if not isinstance(fields, dict):
        raise Damaged(_("it is not what Pyramidion writes"))
    if field(fields, version_key, int) > newest:
        raise TooNew(_("it was written by a newer version. Update Pyramidion"))
    return fields


def field(fields: dict[str, Any], name: str, kind: Any) -> Any:
    if not isinstance(fields.get(name), kind):
        raise Damaged(_("its “{field}” is missing or wrong").format(field=name))
    return fields[name]
