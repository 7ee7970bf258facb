"""Plays at the table as a person does, choosing with the native bot from what #record says."""

import re
from functools import partial
from random import Random

from playwright.sync_api import expect

from game import Match
from game.bots import choose
from game.core import Roll
from game.kit import View
from game.kit.offers import Button, Picker
from game.ui.people.faces import introduce
from tests.library.devices import Browser

PHONE = {"width": 360, "height": 640}
READY = "button[data-offer], body[data-phase=over]"


def prefer(page, **settings):
    """Store settings before the page loads, as an earlier visit would have."""
    for name, value in settings.items():
        store = f"localStorage.setItem('pyramidion.{name}', '{value}')"
        page.context.add_init_script(f"if (location.host) {store}")  # a blank tab has no storage


def ready(page):
    """Wait until the table wants a touch, or the match is over."""
    page.locator(READY).first.wait_for(state="attached")


def start(page, site, link):
    page.goto(f"{site}#new/{link}")
    page.wait_for_url(re.compile("#match/"))
    ready(page)


def open_record(page, site, record):
    """Open a record from the home screen, with people in every seat."""
    page.goto(f"{site}#")
    expect(page.locator("body")).to_have_attribute("data-phase", "home")
    file = {"name": "match.txt", "mimeType": "text/plain", "buffer": str(record).encode()}
    page.set_input_files("#open-file", file)
    ready(page)


def shown_record(page):
    """A choice shows on the stage while it is being saved, and in the record only afterwards."""
    return page.locator("#record:not([aria-busy])").input_value()


def shown_match(page):
    return Match.parse(shown_record(page))


def offer(page, name):
    return page.locator(f'button[data-offer="{name}"]')


def offers(page):
    return page.eval_on_selector_all("[data-offer]", "all => all.map(one => one.dataset.offer)")


def is_below_the_stage(part):
    stage = part.page.locator(".stage").bounding_box()
    return part.bounding_box()["y"] >= stage["y"] + stage["height"]


class Pointer:
    def __init__(self, page):
        self.page = page

    def roll(self):
        offer(self.page, "roll").click()

    def go_on(self):
        offer(self.page, "go-on").click()

    def touch(self, touch, match):
        offer(self.page, touch.id).click()


class Keyboard:
    """Presses keys, and knows only the names of the focused button and of its toolbar."""

    FOCUS = """() => {
        const name = (e) => e?.getAttribute("aria-label") ?? e?.textContent ?? "";
        const focus = document.activeElement;
        return [focus.matches("button") ? name(focus) : "", name(focus.closest("[role=toolbar]"))];
    }"""

    def __init__(self, page, seats=""):
        """It needs the seats of a match whose players have no names."""
        self.page, self.seats = page, seats

    def roll(self):
        self.page.keyboard.press("r")

    def go_on(self):
        self._until("Tab", lambda name, _: name.startswith("I am "))
        self.page.keyboard.press("Enter")

    def touch(self, touch, match):
        if isinstance(touch, Button):
            self._until("Tab", lambda name, group: name == touch.spoken and not group)
        else:
            told = as_told(match, self.seats) if self.seats else match
            scene = match.definition.scene(
                match.position, View(800, 600, told.called, you=told.you)
            )
            thing = next(thing for thing in scene if thing.id == touch.id)
            wanted = f"{thing.label}, {touch.says}" if touch.says else thing.label
            self._until("Tab", lambda _, group: group == (thing.group or "Table"))
            self._until(partial(_arrow_to, wanted), lambda name, _: name == wanted)
        self.page.keyboard.press("Enter")

    def _until(self, key, arrived):
        """`key` may be a function of the focused button's name."""
        seen = []
        while not arrived(*(focus := self.page.evaluate(self.FOCUS))):
            seen.append(focus)
            assert len(seen) < 140, f"The keys went round without getting there: {seen}"
            self.page.keyboard.press(key(focus[0]) if callable(key) else key)


def _arrow_to(wanted, name):
    """On a board, go by the squares' names. Anywhere else, read on."""
    to, at = (re.match(r"([a-h])(\d),", each) for each in (wanted, name))
    if not (to and at):
        return "ArrowRight"
    if to[1] != at[1]:
        return "ArrowRight" if to[1] > at[1] else "ArrowLeft"
    return "ArrowUp" if to[2] > at[2] else "ArrowDown"


def make(hands, match, seat, step):
    """Make a step, or a sealed part, touch by touch."""
    for touch in Picker(match.definition.offers_for(match.position, seat)).way_to(step):
        hands.touch(touch, match)


def play_once(hands, seats, level="easy"):
    """Do what the table is waiting for, for whichever of `seats` are due."""
    page, match = hands.page, shown_match(hands.page)
    if isinstance(match.due, Roll):
        hands.roll()
        return
    for number, seat in enumerate(seat for seat in match.actors if seat in seats):
        if number:
            ready(page)
            hands.go_on()
            ready(page)
        if level == "random":
            step = Random(match.length).choice(match.legal_steps(seat))
        else:
            step = choose(match, seat=seat, level=level, effort=200, seed=1)
        make(hands, match, seat, step)


def play_to_the_end(hands, seats=(0,), level="medium"):
    page = hands.page
    while True:
        ready(page)
        if page.evaluate("() => document.body.dataset.phase") == "over":
            return shown_match(page)
        play_once(hands, seats, level)


def as_told(match, seats):
    """The match with its seats called as a device with no people calls them."""
    introduce(Browser().tab().people, match, seats.split(","))
    return match
