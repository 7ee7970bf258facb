"""The reader, on records that Hypothesis makes up. The examples are the same in every run."""

from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Match, RecordError, checks, games
from game.match.text import is_one_line, tidy_name

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

GAPS = st.text(" \t\xa0", max_size=2)
BETWEEN = st.sampled_from(["", "", "", "\n", " \t\n", "# game: chess\n"])


@cache
def played():
    matches = [match for game in games.IDS for match in checks.setups(games.find(game))]
    for seed, match in enumerate(matches):
        checks.play_out(match, Random(seed), 14)
    return matches


@st.composite
def matches(draw, alphabet=st.characters()):  # noqa: B008
    model = draw(st.sampled_from(played()))
    names = draw(st.lists(st.text(alphabet).map(tidy_name), max_size=model.players))
    match = Match(model.game, model.players, names=names, **model.options)
    if note := tidy_name(draw(st.text(alphabet))):
        match.notes["note-about"] = note
    for step in model.steps[: draw(st.integers(0, model.length))]:
        match.play(step)
    return match


@st.composite
def retyped(draw, match):
    """The same record, as someone else might type it."""
    header, steps = str(match).split("\n\n")
    case = draw(st.sampled_from([str, str.upper, str.title]))
    gap, lines = draw(GAPS), [draw(st.sampled_from(["", "Our match", "Re: tonight"]))]
    for line in draw(st.permutations(header.split("\n"))):
        key, value = line.split(": ", 1)
        keeps_case = key.startswith("note-") or key[1:].isdigit()
        lines.append(f"{case(key)}{gap}:{draw(GAPS)}{value if keeps_case else case(value)}")
    lines += [case(step).replace(" ", f" {gap}") for step in steps.splitlines()]
    text = "".join(f"{draw(BETWEEN)}{gap}{line}{gap}\n" for line in lines)
    return text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))


def reads_or_refuses(source):
    """Either outcome will do, but nothing else may be raised."""
    try:
        record = str(Match.parse(source))
    except RecordError as error:
        message, line = str(error), error.line
    else:
        assert str(Match.parse(record.encode())) == record
        return
    assert message.startswith(f"line {line}: ") or message.endswith("save it as UTF-8.")
    assert is_one_line(message)
    assert len(message) < 400


@seeded
@given(matches())
def test_what_is_written_is_read_back(match):
    for source in (str(match), str(match).encode()):
        again = Match.parse(source)
        assert (again.names, again.notes, again.steps) == (match.names, match.notes, match.steps)
        assert (again.options, again.position) == (match.options, match.position)


@seeded
@given(st.data(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_typing_and_saving_change_nothing(data, encoding):
    match = data.draw(matches(st.sampled_from("Ab #:é€’")))
    assert str(Match.parse(data.draw(retyped(match)).encode(encoding))) == str(match)


@seeded
@given(st.sampled_from(range(len(played()))), st.data())
def test_an_illegal_step_is_blamed_on_its_own_line(index, data):
    lines = str(played()[index]).splitlines()
    at = data.draw(st.integers(lines.index("") + 1, len(lines)))
    lines.insert(at, "fly " + data.draw(st.text("abc123 /")))
    with pytest.raises(RecordError, match=f"^line {at + 1}: Illegal step"):
        Match.parse("\n".join(lines))


@seeded
@given(matches(), st.data())
def test_a_damaged_record_is_read_or_refused(match, data):
    source = data.draw(st.sampled_from([str(match), str(match).encode()]))
    for _ in range(data.draw(st.integers(1, 3))):
        start = data.draw(st.integers(0, len(source)))
        patch = data.draw(st.text(max_size=4) if isinstance(source, str) else st.binary(max_size=4))
        source = source[:start] + patch + source[start + data.draw(st.integers(0, 9)) :]
    reads_or_refuses(source)


@seeded
@given(
    st.sampled_from(["pyramidion: ", "rules: ", "p1: ", "p", "note-", "board: ", "place ", ""]),
    st.text(st.characters(exclude_categories=()) | st.sampled_from(":\n\ud800\x00\x85")),
)
def test_any_further_line_is_read_or_refused(start, rest):
    reads_or_refuses(f"game: ominoes\nplayers: 2\n{start}{rest}: 1")


@seeded
@given(st.binary() | st.binary().map(b"\xff\xfe".__add__) | st.text())
def test_anything_at_all_is_read_or_refused(source):
    reads_or_refuses(source)
