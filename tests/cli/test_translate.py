"""Every language is whole, and the tools that keep it so."""

import io

import pytest
from babel.messages import Catalog

from game.cli.site.node import ROOT
from game.cli.translate import po, sheet, source
from game.cli.translate.__main__ import main
from game.cli.translate.faults import english, faults, translated
from game.core.language import Language


@pytest.fixture(scope="module")
def template():
    return source.template()


def small(*messages):
    made = Catalog()
    for message in messages:
        made.add(message, locations=[("game/x.py", 0)])
    return made


def filled(template, *texts, code="de"):
    """The catalogue, and the lines that were refused."""
    catalog = po.new(code)
    po.update(catalog, template)
    ids = [sheet.id_of(message) for message in catalog if message.id]
    lines = "\n".join(f"{name} {text}" for name, text in zip(ids, texts, strict=False))
    return catalog, list(sheet.fill(catalog, lines))


def test_every_language_is_whole_and_up_to_date(template):
    found = [
        f"{path.name}: {fault}: {english(message)[0]}"
        for path in sorted(ROOT.glob("languages/*.po"))
        for message, fault in faults(po.read(path), template)
    ]
    assert not found, "See docs/languages.md.\n" + "\n".join(found)


def test_the_messages_come_from_the_pages_and_scripts_too(template):
    files = {path for message in template for path, _line in message.locations}
    pages = {"index.html", "assets/about.html", "assets/manifest.webmanifest"}
    assert pages | {"assets/early.js", "assets/js/reply.js", "game/cli/site/pages.py"} < files
    assert "Find a game" in template
    assert "Pyramidion" not in template
    assert len({sheet.id_of(message) for message in template if message.id}) == len(template)


PIPS = ("{name} has {count:,} pip.", "{name} has {count:,} pips.")


@pytest.mark.parametrize(
    ("message", "text", "fault"),
    [
        ("{name} won.", "Gewonnen.", "lacks {name}"),
        ("{name} won.", "{name} {Name}", "has {Name}, which"),
        ("{name} won.", "{name} {name.upper}", "has {name.upper}, which"),
        ("{name} won.", "{name} {}", "has {}, which"),
        ("{name} won.", "{name", "stray brace"),
        ("{name} won.", "{name:dat}", "no name has that form"),
        ("{name} won.", "{name} || {name}", "has no plural"),
        ("red", "rot|roten", "|name=text"),
        ("red", "rot|dat={piece}", "has {piece}, which"),
        ("red", "", "missing"),
        (PIPS, "{name} hat {count:,}.", "needs 2 plural forms"),
        (PIPS, "{name} hat eins. || {name} hat viele.", "lacks {count}"),
        (PIPS, "{name} hat eins. || {name} hat {count}.", "must keep {count:,}"),
    ],
)
def test_a_wrong_translation_is_refused_reported_and_never_shipped(message, text, fault):
    catalog, (refusal,) = filled(small(message), text)
    assert fault in refusal
    entry = list(catalog)[1]
    assert not any(translated(entry))
    entry.string = tuple(text.split(" || "))  # as an editor could
    assert any(fault in found for _message, found in faults(catalog, small(message)))
    assert not po.compiled(catalog)["texts"]


def test_an_update_keeps_what_it_can_and_marks_what_was_reworded():
    catalog, refused = filled(small("Roll the die.", "Gone", "Stay"), "Würfle.", "Weg", "Bleib")
    now = small("New", "Stay", "Roll the dice.")
    assert not refused
    assert [fault for _message, fault in faults(catalog, now)] == ["missing"] * 2 + ["stale"] * 2
    po.update(catalog, now)
    assert [message.string for message in catalog][1:] == ["", "Bleib", "Würfle."]
    assert [fault for _message, fault in faults(catalog, now)] == ["missing", "fuzzy"]


def test_plurals_follow_the_language():
    catalog, _refused = filled(small(("file", "files")), "plik || pliki || plików", code="pl")
    polish = Language(po.compiled(catalog))
    said = [polish.ngettext("file", "files", count) for count in (1, 22, 5, 1001, 1012, 1024)]
    assert said == ["plik", "pliki", "plików", "plików", "plików", "pliki"]


def test_the_commands_make_fill_and_check_a_file(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(source, "template", lambda: small("Roll", PIPS))

    def run(*words):
        return main(words, tmp_path), capsys.readouterr().out

    assert run("update", "de") == (0, "de.po: 2 of 2 left to do.\n")
    assert run("check", "de")[0] == 1
    lines = run("todo", "de")[1].replace("Roll", "Würfeln").replace(" has ", " hat ")
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    assert run("fill", "de", "-") == (0, "de.po: 0 of 2 left to do.\n")
    assert run("check", "de")[0] == 0
    written = (tmp_path / "de.po").read_text("utf-8")
    assert '#: game/x.py\nmsgid "Roll"\nmsgstr "Würfeln"' in written
    run("update", "de")
    assert (tmp_path / "de.po").read_text("utf-8") == written
    with pytest.raises(SystemExit, match="not the code of a language"):
        run("update", "german")
