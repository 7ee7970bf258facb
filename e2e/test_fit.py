"""Every screen and every game fits each size of window, with text at 100% and at 150%.

Nothing here goes by a label, so that it can be run in any language.
"""

from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e import awkward, fitting, pairing
from e2e.fitting import EVERY, NAMES, NARROWEST, PANELS, TIGHTEST, Sight, faults, faults_everywhere
from e2e.playing import PHONE, offer, prefer, ready
from e2e.sharing import at_one_table
from e2e.storage import PUT, stored
from game import Match, games
from game.match.link import pack
from game.party.relays.code import TableCode
from game.ui.routes import ROUTES

# German has the longest words. It is tried only where there is least room, to save time.
LANGUAGES = {"en": [*EVERY, *PANELS], "de": TIGHTEST}
RECORDS = Path(__file__).parents[1] / "tests/records"


@contextmanager
def next_screen(page):
    page.evaluate("() => void (window.last = document.querySelector('#screen > *'))")
    yield
    page.wait_for_function("() => last !== document.querySelector('#screen > *')")


def go(page, site, link):
    with next_screen(page):
        page.goto(f"{site}#{link}")


def open_match(page, match):
    file = {"name": "match.txt", "mimeType": "text/plain", "buffer": str(match).encode()}
    with next_screen(page):
        page.set_input_files("#open-file", file)
    ready(page)


def press(page, selector):
    """Whatever size the window was left at."""
    page.locator(selector).first.dispatch_event("click")


def recorded(name):
    match = Match.parse((RECORDS / f"{name}.txt").read_bytes())
    return match.renamed(NAMES[: match.players])


def every_game(page, site, ids=games.IDS):
    for game in ids:
        players = games.find(game).players
        moment = awkward.most_buttons(awkward.played(game, players[-1]))
        open_match(page, moment.match)
        for touch in moment.touches:
            offer(page, touch).dispatch_event("click")
        expect(page.locator(":is(.buttons, .compass) [data-offer]")).to_have_count(moment.buttons)
        yield Sight(f"{game} for most", page)

        open_match(page, awkward.most_words(awkward.played(game, players[0])).match)
        press(page, ".things [aria-disabled=true]")
        expect(page.locator("#notice")).not_to_be_empty()
        yield Sight(f"{game} refusing", page, fits=TIGHTEST)

        for screen in "rules", "setup":
            go(page, site, f"{screen}/{game}")
            yield Sight(f"{screen}/{game}", page, fits=NARROWEST)


def tables(page, site):
    """What any game's table can show."""
    go(page, site, "setup/nomids")
    press(page, "[name=real]")
    press(page, ".start button")
    while not page.locator(".buttons .pictured").count():
        ready(page)
        page.evaluate("() => document.querySelector('.things [data-offer]')?.click()")
    yield Sight("real dice", page)

    page.set_viewport_size(PHONE)
    press(page, ".table > header [aria-expanded]:last-child")
    for number in range(page.locator(".panel .tabs button").count()):
        page.locator(".panel .tabs button").nth(number).click()
        wanted = ".panel > header button, .tabs button"
        yield Sight(f"tab {number + 1}", page, wanted, ".panel", PANELS)
    press(page, "#resign")
    yield Sight("resigning", page, layer=".panel", fits=TIGHTEST)

    match = recorded("treehouse-rules1-4p")
    longest = max(range(match.length), key=lambda index: len(match.words_at(index)))
    go(page, site, f"replay/{pack(str(match))}")
    page.locator(".stepper input").fill(str(longest + 1))
    yield Sight("stepping through", page)

    open_match(page, awkward.most_buttons(awkward.played("nomids", 10)).match)
    press(page, ".buttons + button")
    expect(page.locator(".hinted")).to_be_visible()
    yield Sight("a hint", page, fits=TIGHTEST)

    open_match(page, recorded("nomids-rules1-10p"))
    yield Sight("result", page, ".result h2", ".result")
    open_match(page, recorded("nomids-rules1-3p"))
    go(page, site, f"review/{page.url.rpartition('/')[2]}")
    page.locator("#review-slips:not([aria-busy])").wait_for()
    yield Sight("review", page)

    go(page, site, f"learn/{hardest_lesson()[0]}")
    ready(page)
    yield Sight("lesson", page)


def hardest_lesson():
    tasks = {game: awkward.longest_task(game) for game in games.IDS if games.find(game).lesson}
    game = max(tasks, key=tasks.get)
    return game, tasks[game][1]


def pages(page, site):
    saves = {}
    for number, game in enumerate(games.IDS[:3]):
        saves |= stored(f"save{number}", awkward.played(game, 3).until(5))
    saves |= stored("finished", recorded("nomids-rules1-3p"))
    page.evaluate(PUT, saves)
    for link in (
        *(
            "settings",
            "records",
            "captain",
            "open",
            "setup/ominoes",
            "rules/pharaoh",
            "dice/nomids",
        ),
        *("learn/nomids?as=text", ""),
    ):
        go(page, site, link)
        yield Sight(link.partition("?")[0] or "home", page)
    go(page, site, "setup/shambo")
    for _ in range(len(NAMES)):
        press(page, ".count > :last-child")
    press(page, ".seats input")
    press(page, ".change")
    yield Sight("ten seats and a face", page, fits=TIGHTEST)
    go(page, site, "")
    page.goto(f"{site}#new/nomids?seats=human,nobody")
    expect(page.locator("#notice")).not_to_be_empty()
    yield Sight("a notice", page, fits=TIGHTEST)


def with_others(page, guest, site):
    go(page, site, "new/pharaoh?seats=friend,human")
    yield Sight("waiting for a friend", page, "#turn-link")
    link = page.input_value("#turn-link")
    press(page, "#show-code")
    expect(page.locator(".qr")).to_be_visible()
    yield Sight("a turn as a QR code", page, ".qr, button", ".held-up", TIGHTEST)
    go(guest, site, link.partition("#")[2])
    yield Sight("a friend's turn", guest)
    go(guest, site, f"join/{TableCode('a' * 12, 'b' * 32)}")
    yield Sight("a table's link", guest)

    go(page, site, "lobby")
    yield Sight("lobby", page)
    invite = pairing.invite(page)
    yield Sight("inviting", page, ".qr")
    answer = pairing.reply(guest, invite)
    yield Sight("invited", guest, ".qr")
    pairing.take(page, answer)
    pairing.joined(guest)
    press(page, ".to-games")
    yield Sight("choosing a game", page)
    press(page, "#start")
    at_one_table({"host": page, "guest": guest})
    press(guest, ".reactions > button")
    yield Sight("reactions", guest, layer=".tray", fits=TIGHTEST)
    press(guest, ".veil")
    go(page, site, "lobby?step=game")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "#start")
    expect(guest.locator(".banner button").first).to_be_visible()
    yield Sight("a question at a shared table", guest, ".banner button")
    go(guest, site, f"reply/{answer.rpartition('/')[2]}")
    yield Sight("a reply", guest)


def opened(device, site, language, name):
    page = device(locale=language, **pairing.PHONE)
    game, length = hardest_lesson()
    prefer(page, pace="instant", name=name, **{f"lesson.{game}": length})
    page.add_init_script(path=fitting.SCRIPT)
    page.goto(site)
    expect(page.locator("body")).to_have_attribute("data-phase", "home")
    expect(page.locator("html")).to_have_attribute("lang", language)
    return page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_and_every_game_fits(device, site, language, tmp_path):
    page, guest = (opened(device, site, language, name) for name in NAMES[:2])
    routes, found = {""}, []
    for each in page, guest:
        each.on("framenavigated", lambda frame: routes.add(route_of(frame.url)))
    for tour in (
        every_game(page, site),
        tables(page, site),
        pages(page, site),
        with_others(page, guest, site),
    ):
        for sight in tour:
            fits = [fit for fit in sight.fits if fit in LANGUAGES[language]]
            found += faults_everywhere(sight._replace(fits=fits), tmp_path)
    assert not found, "\n".join([*found, f"There is a picture of each in {tmp_path}"])
    assert routes == set(ROUTES), "a new screen needs its place in this test"


def route_of(address):
    return address.partition("#")[2].partition("?")[0].partition("/")[0]


ROOMY = "<p>Some words</p>"
STAMPED = """const stamp = document.createElement("canvas"), pen = canvas.getContext("2d");
    stamp.getContext("2d").fillText("Bank", 5, 20);
    pen.drawImage(stamp, 0, 0);"""
FAULTY = [
    (ROOMY, "", None),
    ("<p style='width: 400px'>Wide</p>", "", "the page scrolls sideways"),
    ("<div style='overflow: auto'><p style='width: 400px'>Wide", "", "“Wide” scrolls sideways"),
    ("<p style='height: 6px; overflow: hidden'>Low</p>", "", "“Low” is cut"),
    ("<p style='margin-left: -20px'>Left</p>", "", "“Left” is cut"),
    ("<button style='width: 20px; white-space: nowrap'>Spills</button>", "", "“Spills” is cut"),
    ("<select style='width: 50px'><option>Medium bot</select>", "", "“Medium bot” is cut"),
    ("<p class=short>Pyramid Shambo</p>", "", "“Pyramid Shambo” is cut"),
    ("<p class=short>Maximilian</p>", "", None),
    (
        "<p style='width: 40px; overflow-wrap: anywhere'>Maximilian</p>",
        "",
        "“Maximilian” is broken",
    ),
    ("<p style='height: 0; margin: 0'>One</p>Two", "", "“One” and “Two” overprint"),
    ("<p id=status style='margin-top: 700px'>Roll</p>", "", "“Roll” is out of view"),
    ("<button data-offer>Pass</button><i class=over></i>", "", "“Pass” is covered"),
    (
        "<div class=table><div class='stage over'></div><p id=status style='position: relative'>Go",
        "",
        "“Go” covers the table",
    ),
    ("", STAMPED, None),
    ("", f"{STAMPED} pen.fillText('24', 9, 21)", "“Bank” and “24” overprint"),
    ("", f"{STAMPED} pen.drawImage(stamp, 285, 0)", "“Bank” is cut on the canvas"),
    ("", f"{STAMPED} pen.fillText('easy b…', 9, 60)", "“easy b…” is cut on the canvas"),
    ("", f"{STAMPED} pen.fillText('Maxim…', 9, 60)", None),
]
STYLE = """<style>
    .short { width: 40px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
    .over { position: fixed; inset: 0 }
</style>"""


def test_each_check_finds_its_fault_and_no_other(device):
    page = device(viewport=PHONE)
    page.add_script_tag(path=fitting.SCRIPT)
    for markup, drawing, fault in FAULTY:
        markup = markup or "<div class=stage><canvas id=canvas></canvas></div>"
        page.evaluate("markup => void (document.body.innerHTML = markup)", STYLE + markup)
        page.evaluate(f"() => {{ {drawing} }}")
        assert faults(Sight("", page)) == ([fault] if fault else []), markup + drawing
