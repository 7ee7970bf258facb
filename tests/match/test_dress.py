"""A record as chat apps, mail programs and people dress it gives the same match."""

from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from game import Match, RecordError, checks, games
from game.kit import Choice, Option
from tests.toy import catalogued

PLAIN = "game: ominoes\nplayers: 2\nplace c3\nplace d4\n"
NAMES = ["> Ann Jr.", "#1, *Bo*;", "- `Cy`", "```"]


def each(pattern):
    def dress(text):
        return "".join(
            pattern.format(line, n) + "\n" for n, line in enumerate(text.splitlines(), 1)
        )

    return dress


def steps(pattern):
    def dress(text):
        header, _, rest = text.partition("\n\n")
        return f"{header}\n\n{each(pattern)(rest)}"

    return dress


PATTERNS = [
    *("> {}", ">{}", ">> {}", "> > > {}", "| {}"),
    *("- {}", "* {}", "• {}", "•\t{}", "+ {}", "– {}", "> - {}"),
    *("{1}. {0}", "{1}) {0}", "({1}) {0}", "{1}.\t{0}", "{1}: {0}", "{1} - {0}", "**{1}.** {0}"),
    *("{}.", "{},", "{};", "{}\\", "`{}`", "**{}**", "_{}_", "“{}”", "> {1}. **{0}**."),
]
DRESSES = {
    **{f"steps {pattern}": steps(pattern) for pattern in PATTERNS},
    **{f"all {pattern}": each(pattern) for pattern in PATTERNS},
    "bold keys": lambda text: "\n".join(
        "**" + line.replace(":", ":**", 1) if ":" in line else line for line in text.split("\n")
    ),
    "fenced": "Look:\n```\n{}```\nYour go! PS: bring snacks".format,
    "fenced as text": "```text\n{}``` your go\nBo: fine".format,
    "fenced tightly": lambda text: f"```{text.strip()}``` your go\nBo: fine",
    "steps fenced": lambda text: text.replace("\n\n", "\n```\n") + "```\nthanks",
    "fenced twice": lambda text: "```\n" + text.replace("\n\n", "\n```\n\n```\n") + "```\nbye",
    "fenced and quoted": lambda text: each("> {}")(f"```\n{text}```\nthanks") + "Bo",
    "signed": "Hi Bo,\n\n{}\n-- \nAnn\nTel: 555 0100".format,
    "sent from a phone": "{}\nSent from my iPhone".format,
    "answered": lambda text: f"On Friday, Ann wrote:\n{each('> {}')(text)}\nWell played!\nPS: no",
    "answered twice": lambda text: each("> > {}")(text) + "> Well played!\nThanks",
    "first mark not copied": lambda text: each("> {}")(text)[2:],
    "header quoted": lambda text: "> " + text.replace("\n", "\n> ", text.count(":") - 1),
    "after a sender": "[12:03] Ann: {}".format,
    "with comments": lambda text: each("> {1}. {0}")(text + "# board: 8"),
}


@cache
def played():
    matches = []
    for game in games.IDS:
        model = list(checks.setups(games.find(game)))[-1]
        for length in (0, 25):
            match = Match(
                game, model.players, names=NAMES[: min(model.players, 3)], **model.options
            )
            match.notes["note-at"] = "Bo’s, 20:30."
            checks.play_out(match, Random(1), length)
            matches.append(match)
    return matches


@pytest.mark.parametrize("name", DRESSES)
def test_a_dressed_record_gives_the_same_match(name):
    for match in played():
        assert str(Match.parse(DRESSES[name](str(match)))) == str(match)


@pytest.mark.parametrize("name", NAMES)
def test_a_name_that_looks_dressed_is_kept(name):
    match = Match("nomids", names=["", name])
    for text in (str(match), f"```\n{match}```", each("> {}")(str(match))):
        assert Match.parse(text).names[1] == name


@pytest.mark.parametrize(
    "line",
    ["> board: 7", "- board: 7", "**board**: 7", "`board: 7`", "board: **7**.", "1. Board: 7"],
)
def test_one_header_line_in_another_dress_is_honoured(line):
    for text in (f"{line}\n{PLAIN}", PLAIN.replace("2\n", f"2\n{line}\n")):
        match = Match.parse(text)
        assert (match.options["board"], match.length) == (7, 2)


@pytest.mark.parametrize(
    ("line", "key"),
    [
        *((f"{key}: pairs", key) for key in ("colors", "color", "colour", "variant")),
        *((f"{key}: 7", key) for key in ("bord", "bored", "broad", "boards")),
        ("> **Colors:** pairs", "colors"),
        ("Board size: 7", "board"),
        ("board = 7", "board"),
        ("[12:03] Ann: board: 7", "board"),
        ("[12:03] Ann: p1: Bo", "p1"),
        ("Player 1: Ann", "player 1"),
        ("player2: Bo", "player2"),
        ("rule: 2", "rule"),
        ("stakes: rising", "stakes"),
    ],
)
def test_a_line_that_seems_meant_for_the_header_is_named(line, key):
    with pytest.raises(RecordError, match=f"^line 2: Unknown key “{key}”"):
        Match.parse(f"Friday\n{line}\n{PLAIN}")
    with pytest.raises(RecordError, match=f"^line 7: .*“{key}”"):
        Match.parse(f"```\n{PLAIN}```\n{line}")


@pytest.mark.parametrize(
    "title",
    ["Round: 3", "Round: 7", "Date: 2026-01-06", "Stakes: a pint", "Board games: Friday", "Re: p1"],
)
def test_a_title_is_skipped(title):
    assert str(Match.parse(f"{title}\n{PLAIN}")) == str(Match.parse(PLAIN))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"```\n{PLAIN}```\nplace e5", "line 7: “place e5” could be the next step"),
        (each("> {}")(PLAIN) + "Mine:\nplace e5", "line 6: “place e5” could be the next step"),
        (f"{PLAIN}--\nplace e5", "line 6: “place e5” could be the next step"),
        (f"{PLAIN}--\n" + each("> {}")(PLAIN), "line 6: The key “game” is repeated"),
        (f"{PLAIN}Thanks!", "line 5: Illegal step “thanks”"),
        (each("> {1}. {0}.")(PLAIN + "place z9"), "line 5: .* no square “z9”"),
        (each("> {}")(PLAIN.replace("2\n", "2\nbord: 7\n")), "line 3: Unknown key “bord”"),
    ],
)
def test_what_is_ambiguous_or_wrong_gets_its_true_cause(text, cause):
    with pytest.raises(RecordError, match=cause):
        Match.parse(text)


ODD = ["a", "a.", "> a", "- a", "1. a", "*a*", "```", "--", "-", ">", "- #a", "sent from home"]


class Anything(NamedTuple):
    players: int
    mood: str

    def due(self):
        return Choice(0, ODD)

    def after(self, step):
        return self


def odd_game():
    moods = Option("mood", "Mood", {"yes": "", "yes!": "", "*yes*": "", "```": ""})
    return catalogued(start=Anything, options=[moods])


@pytest.mark.parametrize("first", ODD)
def test_steps_and_options_that_look_dressed_are_read_as_written(first):
    for mood in odd_game().options[0].values:
        match = Match("x-toy", mood=mood)
        for step in (first, *ODD):
            match.play(step)
        for text in (str(match), each("> {}")(str(match))):
            assert str(Match.parse(text)) == str(match)


def test_an_id_may_end_like_emphasis():
    catalogued(id="x-toy_")
    assert Match.parse(str(Match("x-toy_"))).game == "x-toy_"


def test_a_dressed_step_with_two_legal_readings_is_refused():
    odd_game()
    with pytest.raises(RecordError, match="could be “- a” or “a”"):
        Match.parse("- game: x-toy\n- players: 2\n- a")
