"""The screens of a party say nothing but messages, and nothing that they say is stored or sent."""

import re

from game.net.effects import Complaint
from game.net.mesh import AWAY
from game.party.exchanges import SLOW
from game.ui.peers import words
from tests.net.network import Network
from tests.party.company import at_one_table, invite, pair, paste, phone, play, reply
from tests.pseudo import SOURCE, accented, pseudo_language, unmarked
from tests.ui.tabs import in_no_time
from tests.ui.words import unmarked_on

NAMES = ["Ann", "Bo", "Cy"]


@in_no_time
async def test_every_state_of_the_screens_is_in_messages():
    with pseudo_language():
        tabs = ann, bo, guest = [await phone(name) for name in ("Ann", "Bo", "")]

        def look():
            assert [unmarked_on(tab, NAMES) for tab in tabs] == [[], [], []]

        async def press(tab, label):
            await tab.press(accented(label))
            look()

        for tab in tabs:
            tab.can_share = tab.agrees = True
            tab.net.ice_servers = [{"urls": ["turn:127.0.0.1"]}]
        await ann.go("#new/ominoes?seats=human,remote,remote&reach=internet")
        await bo.go("#invite")
        await press(bo, "Scan the invite")
        await paste(bo, "hello", "#invite-input")
        look()
        await paste(bo, await invite(ann), "#invite-input")
        look()
        await press(bo, "Agree and join")
        await press(bo, "Copy")
        await ann.check("reach", "network")
        await paste(ann, await reply(guest, await invite(ann)) + "0" * 20_000)
        look()
        guest.net.channels[0].other = None
        await paste(ann, guest.all("#reply-link")[0].attributes["value"])
        await ann.settle(SLOW + 1)
        look()
        await press(ann, "Stop waiting")

        await pair(ann, bo)
        await press(bo, "Add a person on this device")
        await at_one_table([ann, bo])
        await ann.go("#lobby")
        await pair(ann, guest)
        await ann.check("game", "nomids")
        await press(ann, "Add a bot")
        await press(ann, "Start with those here")
        await press(bo, "No thanks")
        await press(ann, "Ask again")
        before = bo.address
        for tab in bo, guest:
            await press(tab, "Accept")
        await at_one_table(tabs, before)
        await play(tabs, lambda match: match.length > 16 and match.movers == (0,))
        for tab in tabs:
            await press(tab, "Dice")

        ann.net.cut_off, before = True, ann.address
        await ann.settle(AWAY + 1)
        look()
        await bo.press(accented("Go on with bots for {names}").format(names="Ann"))
        await press(guest, "Accept")
        await at_one_table([bo, guest], before)
        ann.net.cut_off = False
        await ann.settle(5)
        look()
        await press(ann, "Watch")
        await press(ann, "Leave the table")
        await press(ann, "Leave this table")

    kept = [text for tab in tabs for text in (*tab.store.entries.values(), *tab.net.sent)]
    assert not [text for text in kept if "⟦" in text or "\\u27e6" in text]


def test_every_complaint_has_words():
    source = "".join(path.read_text("utf-8") for path in (SOURCE / "net").glob("*.py"))
    causes = set(re.findall(r'(?:BadMessage\(|_refuse\(link, )"(.+?)"', source))
    assert len(causes) > 20
    ann, bo, cy = Network(3).gather()
    with pseudo_language():
        for cause in causes:
            for way in (), (bo.id, bo.id), (bo.id, cy.id):
                assert not unmarked(words.complaint(ann.device, Complaint(cause, *way)), NAMES)


def test_someone_with_no_name_is_a_guest():
    assert words.about("{names} left.", [""]) == "A guest left."
    assert words.about("{names} left.", ["bo", ""]) == "bo and a guest left."
    assert words.about("Joined: {names}.", []) == "Joined: a guest."
