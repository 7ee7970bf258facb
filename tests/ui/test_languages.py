"""Choosing a language, and changing it."""

import json

import pytest

from game import games
from game.core import messages
from game.core.language import Language
from game.library import backup
from game.ui.node import text_of
from tests.party.company import at_one_table, pair
from tests.pseudo import accented, pseudo_file
from tests.ui.tabs import Device, in_no_time, walk


@pytest.fixture(autouse=True)
def _english_afterwards():
    with messages.speaking(None):
        yield


def bilingual(prefers="en", texts=None, **settings):
    """A device whose site has the pseudo-language as Dutch, and Italian that will not download."""
    catalogue = json.loads(pseudo_file("nl"))
    catalogue["texts"] |= texts or {}
    device = Device(**settings)
    device.languages, device.prefers = {"nl": Language(catalogue), "it": None}, prefers
    return device


def everything(tab):
    """What the page and its canvas say."""
    regions = [*tab.page.regions.values()]
    labels = [str(value) for node in walk(regions) for value in node.attributes.values()]
    return " ".join([text_of(regions, " "), *labels, str(tab.app.screen.stage.things)])


async def typed(tab, text):
    (field,) = tab.all("input", enterkeyhint="go")
    await tab.fire(field, "input", text)
    await tab.fire(tab.all("form")[0], "submit")
    return tab.text("p.answer")


@pytest.mark.parametrize(
    "link", [*(f"#new/{game}?seats=human,easy" for game in games.IDS), "#learn/nomids"]
)
@in_no_time
async def test_no_word_of_the_last_language_is_left_at_a_table(link):
    tab = await bilingual("nl").open(link)
    await tab.ready()
    while tab.match.length < 3:
        await tab.touch(tab.random.choice(tab.offers))
        await tab.ready()
    await tab.touch(tab.offers[0])
    await tab.ready()
    await typed(tab, accented("score"))
    await tab.press(accented("Settings"))
    offers, match, lines = tab.offers, tab.match, len(tab.text("#log").splitlines())
    assert lines

    await tab.fill(accented("Language"), "en")
    assert (tab.offers, tab.match) == (offers, match)
    assert "⟦" not in everything(tab)
    await tab.press("Log")
    assert "⟦" not in everything(tab)
    said = [words for words in map(match.words_at, range(match.length)) if words]
    assert tab.text("#log") == "".join(said)


@in_no_time
async def test_no_word_of_one_devices_language_reaches_another():
    host = await bilingual("nl", pace="instant").open("#new/pharaoh?seats=human,remote")
    guest = await bilingual("nl", pace="instant").open()
    await pair(host, guest)
    await at_one_table([host, guest])
    (mover,) = (tab for tab in (host, guest) if tab.offers)
    await mover.touch("roll")
    await guest.until(lambda: guest.text("#log"))
    await guest.press(accented("Settings"))
    await guest.fill(accented("Language"), "en")
    await guest.press("Log")
    assert "rolled" in guest.text("#log")
    assert "⟦" not in everything(guest)
    await guest.go("#lobby")
    assert "⟦" not in guest.text()


@in_no_time
async def test_the_choice_is_stored_and_backed_up_and_old_saves_follow_it():
    tab = await bilingual().open("#new/pharaoh?seats=human,human")
    await tab.touch("roll")
    address = tab.address
    await tab.go("#settings")
    await tab.fill("Language", "nl")
    messages.use(None)
    tab.address = address
    await tab.reload()
    assert tab.page.language == "nl"
    assert accented("Player {number}").format(number=1) in tab.text("#log")

    made, _failure = await backup.back_up(tab.app.library)
    messages.use(None)
    other = await bilingual().open()
    await other.open_file(str(made).encode())
    assert other.page.language == "nl"
    assert accented("Restored {count:,} match.").format(count=1) in other.text()


@in_no_time
async def test_a_language_that_will_not_download_leaves_the_last_one():
    tab = await bilingual("nl").open("#settings")
    await tab.fill(accented("Language"), "it")
    assert tab.notice == accented("That language could not be downloaded. Check your connection.")
    assert tab.page.language == "auto"

    messages.use(None)
    await tab.reload()
    assert (tab.page.language, tab.text("h1")) == ("en", "Settings")
    assert "could not be downloaded" in tab.notice


@in_no_time
async def test_a_language_that_this_site_lacks_means_the_browsers():
    tab = await bilingual("nl", language="tlh").open("#settings")
    assert tab.named(accented("Language"), "select").attributes["value"] == "auto"


@in_no_time
async def test_typed_questions_ignore_accents_and_endings():
    texts = {
        "typed\x04where, what": ["dónde, qué"],
        "typed, and ignored\x04where what is are the on at in a s": ["dónde qué está la el"],
        "endings that a typed word may gain or lose\x04s": ["a o"],
        "typed\x04roll": ["tirar, lanzar"],
        "Type “{word}”.": ["Escribe «{word}»."],
        "small red": ["roja pequeña"],
        "{piece}, waiting": ["{piece}, esperando"],
    }
    tab = await bilingual("nl", texts).open("#new/pharaoh?seats=human,human")
    assert await typed(tab, "¿Donde esta el pequeno rojo?") == "roja pequeña, esperando."
    assert (await typed(tab, "dados")).endswith("Escribe «tirar».")
    await typed(tab, "Lanzar")
    assert tab.match.length == 1
