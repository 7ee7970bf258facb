"""The log here was written for these tests, in the notation of SuperDuperGames."""

import re

import pytest

from game import Match, RecordError
from game.games.homeworlds.lesson import LESSON

LOG = """\
Homeworlds Online (SDG# 90001)
Variants: "Unrated, Hard time"
Started: 2011.3.9, Ended: 2011.4.2
Participants: Bo-77 (S), ann_lee (N)
Winner: ann_lee

1) ann_lee: Homeworld B1 Y2 G3

2) Bo-77: Homeworld B3 Y2 G3 *
\tBo-77: Have a good game!

3) ann_lee: Build G1 Ann_lee

4) Bo-77: Build G1 Bo-77

5) ann_lee: Trade G1 R1 Ann_lee

6) Bo-77: Discover G1 Bo-77 B1 Vega

7) ann_lee: Build G1 Ann_lee

8) Bo-77: Build G1 Bo-77

9) ann_lee: Build G2 Ann_lee

10) Bo-77: Trade G1 Y1 Bo-77

11) ann_lee: Discover G2 Ann_lee Y3 Lyra

12) Bo-77: Build G1 Bo-77

13) ann_lee: Move G2 Lyra Vega

14) Bo-77: Build G2 Bo-77

15) ann_lee: Sacrifice R1 Ann_lee
Attack G1 Vega

16) Bo-77: Trade Y1 R1 Bo-77

17) ann_lee: Trade G1 Y1 Vega

18) Bo-77: Discover R1 Bo-77 B1 Lyra

19) ann_lee: Move G2 Vega Bo-77
Catastrophe Bo-77 Green

"""
STEPS = tuple(step for step, _ in LESSON.script())


def until(turn, *more):
    return LOG[: LOG.index(f"\n{turn}) ") + 1] + "\n\n".join(more)


def test_a_log_opens_move_for_move_and_is_a_record_from_then_on():
    match = Match.parse(LOG)
    assert (match.steps, match.names, match.winners) == (STEPS, ("ann_lee", "Bo-77"), (0,))
    assert match.notes == {"note-source": "SuperDuperGames 90001", "note-started": "2011.3.9"}
    assert str(Match.parse(str(match))) == str(match)
    assert match.resigned is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Build", "B"),
        ("Build", "Buil"),
        ("Build", "Construct"),
        ("Build", "Con"),
        ("Build", "Co"),
        ("Homeworld ", "Hom "),
        ("Trade", "Tr"),
        ("Sacrifice", "Sac"),
        ("Catastrophe Bo-77 Green", "C Bo-77 G"),
        ("Catastrophe Bo-77 Green", "Catastrophy Bo-77 Grn!\n\nCheers from Bo"),
        ("Attack G1 Vega", "A G1S Vega"),
        ("Attack G1 Vega", "Attack G1 Vega (S)"),
        ("Attack G1 Vega", "Attack G1 Vega South\nPass"),
        ("Attack G1 Vega", "P\n\nAttack G1 Vega*"),
        ("B1 Y2 G3", "B1 Y2 G3* Earth"),
        ("Build G2 ", "Build G2!  "),
        ("Y3 Lyra", "Y3 Lyra the bright *"),
        *(("Vega", name) for name in ("G1", "Pass", "Red", "p1", "A", "7", "O'n/a", "ぱぱ", "?")),
        *(("ann_lee", name) for name in ("ANN_LEE", "ann\\_lee")),
        ("Have a good game!", "try\nBuild G1 Bo-77\n\nPass\n1) this: or\n3) that"),
        ("Have a good game!", "if\n3) ann_lee: Pass\n4) Bo-77: Pass\n2) Bo-77: was odd"),
        ("Have a good game!", "well\ngame: over\nplayers: 2\n--\nWinner: Bo-77"),
        ("\tBo-77: Have", "\n\tan_onlooker: Have"),
        ("\tBo-77: Have a good game!", "\tBuild G1 Bo-77\n\t3) ann_lee: Pass"),
    ],
)
def test_every_spelling_that_the_site_took_is_the_same_match(old, new):
    match = Match.parse(LOG.replace(old, new))
    assert (match.steps, match.winners) == (STEPS, (0,))


@pytest.mark.parametrize(
    "deliver",
    [
        lambda log: log.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda log: log.replace("\n", "\r").encode("utf-16"),
        lambda log: log.replace("good", "schönes").encode("cp1252"),
        lambda log: log.replace("\n\n", "\n"),
        lambda log: log.replace("\n", " \n\n"),
        lambda log: log.replace("\t", "    "),
        lambda log: log.replace("\t", "").replace(" ", "\xa0"),
        lambda log: re.sub("(?m)^", "\t", log),
        lambda log: "On Monday, Bo wrote:\n" + re.sub("(?m)^", "> > ", log) + "\nSee you, Ann",
        lambda log: f"Subject: our game\n1) Read: this\n\n{log.strip()}\n-- \nBo\nBuild Dept.",
        lambda log: f"```\n{log.strip()}\n```\nThoughts?",
        lambda log: f"{log.strip()}\nSent from my phone",
        lambda log: log[log.index("1) ann") :],
        str.lower,
        str.upper,
    ],
)
def test_mail_and_editors_change_nothing(deliver):
    match = Match.parse(deliver(LOG))
    assert (match.steps, match.winners) == (STEPS, (0,))
    assert [name.lower() for name in match.names] == ["ann_lee", "bo-77"]


def test_a_turn_that_is_still_open_closes_with_end_and_a_pass_is_no_more():
    turns = "4) Bo-77: Pass", "5) ann_lee: Sacrifice G3 Ann_lee\nPass\nBuild G1 Ann_lee\nPass"
    match = Match.parse(until(4, *turns))
    assert match.steps[7:] == ("end", "sacrifice g3 p1", "build g1 p1", "end")


def test_a_match_that_did_not_end_on_the_table_was_given_up():
    match = Match.parse(until(8))
    assert (match.steps, match.resigned, match.winners) == (STEPS[:11], 1, (0,))
    assert Match.parse(until(8).replace("Winner: ann_lee\n", "")).winners is None
    assert Match.parse(until(1)).names == ("ann_lee", "Bo-77")


@pytest.mark.parametrize(
    ("log", "line", "said"),
    [
        (until(5, "5) ann_lee: Build G2 Ann_lee"), 16, "Turn 5 .*“Build G2 Ann_lee”.*smallest"),
        (until(7, "7) ann_lee: Move G1 Ann_lee Vega"), 20, "Turn 7 .*no small green in “Ann_Lee”"),
        (until(14, "14) Bo-77: Move G1 Vega Lyra"), 34, "Turn 14 .*no system “Lyra”"),
        (until(5, "5) ann_lee: B G1 Ann_lee\nB G2 Ann_lee"), 17, "Turn 5 .*no action left"),
        (until(5, "5) ann_lee: Build G1"), 16, "Turn 5 .*not an order"),
        (until(5, "5) ann_lee: Pass\nWarp nine"), 17, "Turn 5 .*“Warp nine”.*not an order"),
        (until(5, "5) Bo-77: Pass"), 16, "Turn 5 .*ann_lee’s turn"),
        (until(3, "4) Bo-77: Pass"), 12, "Turn 3 is missing"),
        (until(1, "1) ann_lee: Pass"), 7, "Turn 1 .*must first make a home"),
        (until(1, "1) ann_lee: Homeworld B1 - G3"), 7, "Turn 1 .*two stars"),
        (LOG + "20) Bo-77: Pass", 48, "Turn 20 .*match is over"),
        (LOG.replace("(N)", "(N), cy (E)"), 4, "3 players"),
        (LOG + LOG, 48, "second log"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 60 else "",
)
def test_a_turn_that_cannot_be_played_gets_its_turn_and_cause(log, line, said):
    with pytest.raises(RecordError, match=said) as refused:
        Match.parse(log)
    assert refused.value.line == line


def test_other_text_is_still_refused_as_a_record():
    with pytest.raises(RecordError, match="not a record"):
        Match.parse("1) Ann: buy milk\n2) Bo: Homeworlds tonight")
