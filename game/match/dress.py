"""What chat apps, mail programs and people put round the lines of a record."""

from game.match.text import UNSEEN, pattern, plain

FENCE = "```"

_EMPHASIS = "*_`~\"'“”‘’"
_BULLETS = "•◦‣⁃▪●○·"
_DASHES = "–—+\\-"
_NUMBER = rf"[0-9]{{1,6}}(?:[.):\]]+| [{_DASHES}](?= |$))"
_STOPS = ".,;!\\"
_MOST_LAYERS = 6  # at each end of a step

# Whatever may stand before a key, and between it and its colon.
BEFORE_KEY = rf"(?:[^\S\n]+|[{UNSEEN}>|{_EMPHASIS}{_BULLETS}{_DASHES}]+|[(\[]?{_NUMBER})*+"
AFTER_KEY = rf"(?:[^\S\n]+|[{UNSEEN}{_EMPHASIS}]+)*+"

_FIELD = pattern(rf"({BEFORE_KEY})([^:]*+):(.*)")
_QUOTE = pattern(rf"[\s{UNSEEN}]*+>")
_QUOTES = pattern(rf"[\s{UNSEEN}>]*+")
# A dash or a number needs a space or a word after it, since “-1” and “1.5” may be steps.
_OPENING = pattern(
    rf"(?:[>|][>| ]*|([{_EMPHASIS}])\1*|[{_BULLETS}]|[{_DASHES}]+(?= |$)"
    rf"|[(\[]?{_NUMBER}(?![0-9])) ?"
)
_CLOSING = _EMPHASIS + _STOPS
_SIGNATURE = pattern(
    r"--$|_{8,}$|(sent|get outlook) (from|with|via|using|for) |on .* wrote:$|-+ ?original message"
)
_MIRROR = str.maketrans("“‘", "”’")


def quote_depth(line: str) -> int:
    found = _QUOTES.match(line)
    return found[0].count(">") if found else 0


def unquoted(line: str, depth: int) -> str:
    """A line without so many quote marks, if it has them."""
    at = 0
    while depth and (found := _QUOTE.match(line, at)):
        at, depth = found.end(), depth - 1
    return line[at:].strip()


def field(line: str) -> tuple[str, str, str] | None:
    """A line with a colon: what stands before its key, the key, and the value.

    Emphasis that opens before the key is taken off where it closes, and so a name keeps its own.
    """
    found = _FIELD.match(line)
    if not found:
        return None
    before, key, value = found[1], plain(found[2]), found[3].strip()
    marks = plain(before).replace(FENCE, "")
    closing = marks[len(marks.rstrip(_EMPHASIS)) :][::-1].translate(_MIRROR)
    if closing and not before[-1].isspace():
        unstopped = value.rstrip(_STOPS)
        if key.endswith(closing):
            key = key.removesuffix(closing).strip()
        elif found[3].startswith(closing):
            value = value.removeprefix(closing)
        elif unstopped.endswith(closing):
            value = unstopped.removesuffix(closing) + value[len(unstopped) :]
    return before, key, value.strip()


def bare(value: str) -> str:
    """A word or a number, without what is round it."""
    value = plain(value).lstrip("`").partition(FENCE)[0]
    word = value.lstrip(_EMPHASIS)
    # An invented game's id may end in an underscore.
    return word.rstrip(f"{_CLOSING} ".replace("_", "" if word == value else "_"))


def like(value: str, model: str) -> str:
    """Free text, without whatever is round the model, which is a word or a number."""
    before, _, after = plain(model).partition(bare(model) or " ")
    return value.removeprefix(before).removesuffix(after).strip()


def readings(line: str) -> list[str]:
    """What a line of plain text may be under its dress: itself first, and the barest last."""
    starts = [line]
    while len(starts) <= _MOST_LAYERS and (found := _OPENING.match(starts[-1])):
        starts.append(starts[-1][found.end() :])
    forms = []
    for form in starts:
        forms.append(form)
        for _ in range(_MOST_LAYERS):
            if not form or form[-1] not in _CLOSING:
                break
            form = (form[:-1] if form[-1] in _STOPS else form.rstrip(form[-1])).rstrip()
            forms.append(form)
    return [*forms, forms[-1].replace("*", "").replace("`", "")]


def starts_signature(line: str) -> bool:
    return bool(_SIGNATURE.match(line))
