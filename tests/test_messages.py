"""Every word for players is a message that can be translated, and follows the language."""

import ast
import re
import symtable
from random import Random
from string import Formatter

import pytest

from game import games
from game.checks.play import setups
from game.core import RecordError
from game.core.messages import _, ngettext, pgettext
from game.kit.words import listed, quoted
from game.match import Match
from game.match.lessons import Course
from tests.games.said import in_a_match
from tests.pseudo import SOURCE, accented, extracted, pseudo_language, unmarked

# How many of each function's arguments are text to extract.
MARKERS = {"_": 1, "N_": 1, "pgettext": 2, "ngettext": 2}
FILES = {path: path.read_text("utf-8") for path in sorted(SOURCE.rglob("*.py"))}


def calls(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
            yield node


@pytest.fixture(scope="module")
def trees():
    return {path.relative_to(SOURCE): ast.parse(text) for path, text in FILES.items()}


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def left_in_english(texts, allowed=()):
    """Steps stay English, and so does whatever was typed. Both are shown in quotes."""
    return {text for text in set(texts) if unmarked(re.sub("⟦“[^⟦⟧]*”⟧", "", text), allowed)}


def test_babel_extracts_every_message_and_nothing_else(trees):
    written = set()
    for path, tree in trees.items():
        for call in calls(tree):
            kind, where = call.func.id, f"{path}:{call.lineno}"
            texts = call.args[: MARKERS[kind]]
            if all(isinstance(text, ast.Constant) for text in texts):
                first, last = texts[0].value, texts[-1].value
                by_kind = {"pgettext": (first, last), "ngettext": (None, (first, last))}
                written.add(by_kind.get(kind, (None, first)))
            else:  # only `_` may be given a constant that was marked elsewhere
                assert kind == "_", where
                assert not isinstance(texts[0], ast.JoinedStr | ast.BinOp), where
                assert ".format(" not in ast.unparse(texts[0]), where
    assert written == extracted()


def test_placeholders_are_named_and_counts_are_grouped():
    for _context, message in extracted():
        forms = message if isinstance(message, tuple) else (message,)
        assert all(name.isidentifier() for form in forms for name in placeholders(form)), message
        assert not re.search(r"%[sd(]|\{count\}", " ".join(forms)), message
        assert placeholders(forms[0]) <= placeholders(forms[-1]), message


def test_nothing_is_translated_once_and_for_all_at_import(trees):
    def at_import(node):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda):
            cached = any("cache" in ast.unparse(d) for d in getattr(node, "decorator_list", ()))
            yield from calls(node if cached else node.args)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") in MARKERS:
            yield node
        else:
            for child in ast.iter_child_nodes(node):
                yield from at_import(child)

    kept = [(path, call) for path, tree in trees.items() for call in at_import(tree)]
    assert [f"{path}:{call.lineno}" for path, call in kept if call.func.id != "N_"] == []


def test_no_function_hides_the_translator_behind_a_discarded_value():
    def hiding(scope):
        if "_" in scope.get_identifiers() and scope.get_type() == "function":
            symbol = scope.lookup("_")
            if symbol.is_referenced() and not symbol.is_global():
                yield scope.get_name()
        for child in scope.get_children():
            yield from hiding(child)

    for path, text in FILES.items():
        assert not list(hiding(symtable.symtable(text, path.name, "exec"))), path


def test_the_pseudo_language_shows_up_whatever_is_not_a_message():
    with pseudo_language():
        assert listed(["a1", "b2"], "or") == "⟦a1 óŕ b2⟧"
        assert unmarked(listed([_("red"), "blue", "Ann Lee"]), ["Ann Lee"]) == ["blue"]
        assert unmarked(_("Never written down")) == ["Never", "written", "down"]
        assert unmarked(_("{name} passed.")) == ["name"]
        assert ngettext("pip", "pips", 2) == accented("pips")
        assert pgettext("of a player", "out") == accented("out")
        assert (_(""), quoted("x")) == ("", "⟦“x”⟧")
    assert listed(["a1", "b2", "c3"]) == "a1, b2 and c3"


@pytest.mark.parametrize("game", games.IDS)
def test_a_match_says_nothing_but_messages(game):
    definition, rng = games.find(game), Random(1)
    sizes = {2, 3, definition.players[-1]}
    with pseudo_language():
        for match in setups(definition):
            if match.players in sizes:
                assert not left_in_english(in_a_match(match, rng, 150))


@pytest.mark.parametrize("game", games.IDS)
def test_a_lesson_says_nothing_but_messages(game):
    course = Course(game)
    lesson = course.lesson
    for step, _task in lesson.script()[course.match.length :]:
        course.match.play(step)
    with pseudo_language():
        said = [_(task.says) for task in lesson.tasks]
        said += map(course.match.words_at, range(course.match.length))
        assert not left_in_english(
            [*said, _(lesson.ending), *in_a_match(course.match, Random(1), 0)]
        )


@pytest.mark.parametrize("game", games.IDS)
def test_the_box_says_nothing_but_messages(game):
    definition = games.find(game)
    constants = [definition.tagline]
    constants += [text for rule in definition.guide for text in (rule.title, rule.term, rule.text)]
    for option in definition.options:
        constants += [option.label, *option.values.values()]
    with pseudo_language():
        said = [*map(_, constants), *(face.title for die in definition.dice for face in die)]
        if definition.expect:
            said += [definition.expect(m.players, m.options) for m in setups(definition)]
        assert not left_in_english(said)


def test_a_match_follows_the_language_but_its_record_does_not():
    match = Match("shambo", names=["Ann"])
    match.play("challenge p2")
    english, record = match.words_at(0), str(match)
    with pseudo_language():
        assert match.called == ("Ann", "⟦Þĺàýéŕ 2⟧")
        assert not unmarked(match.words_at(0), ["Ann"])
        assert (str(match), Match.parse(record).names) == (record, ("Ann", "Player 2"))
    assert match.words_at(0) == english == "Ann challenged Player 2 for 1 pip."


HEADER = "game: shambo\nplayers: 2\n"


@pytest.mark.parametrize(
    "record",
    [
        "hello",
        b"game: caf\xe9",
        "game: chess",
        "game: shambo",
        "game: shambo\nplayers: many",
        "game: shambo\nplayers: 11",
        "game: ominoes\nplayers: 3\ncolours: pairs",
        f"pyramidion: 3\n{HEADER}",
        f"pyramidion: 0\n{HEADER}",
        f"rules: 2\n{HEADER}",
        f"rules: 0\n{HEADER}",
        f"stake: rising\n{HEADER}",
        f"board: 7\n{HEADER}",
        f"{HEADER}players: 2",
        f"{HEADER}colour: red",
        f"{HEADER}stakes: high",
        f"{HEADER}p3: Cy",
        f"{HEADER}p1: {'x' * 41}",
        f"{HEADER}challenge p7",
        f"{HEADER}{'x' * 10_001}",
        f"{HEADER}challenge p2\nstakes: flat",
        f"{HEADER}challenge p2\n--\nrock/rock",
    ],
    ids=lambda record: repr(record[-30:]),
)
def test_a_record_is_refused_in_messages(record):
    ids = [*games.IDS, "Pyramid Shambo", "stakes", "flat", "rising"]
    with pseudo_language(), pytest.raises(RecordError) as refusal:
        Match.parse(record)
    assert not left_in_english([str(refusal.value)], ids)
