"""The table screen: its parts, and what each touch and key does."""

from collections.abc import Sequence
from importlib import import_module

from js import document

from game.core.position import seats_up
from game.kit.offers import Button, Touch
from game.kit.scene import View
from game.web import app, dom, sound
from game.web.dom import Element, Event, el, icon
from game.web.sitting import Sitting
from game.web.table import status
from game.web.table.bar import Bar
from game.web.table.browser import Browser
from game.web.table.director import Director
from game.web.table.pace import Pace
from game.web.table.panel import Panel
from game.web.table.pointer import Pointer
from game.web.table.prompts import ROLL, Prompt
from game.web.table.stage import Stage
from game.web.table.teller import Teller
from game.web.table.voice import Voice

# Where the keyboard's focus goes when there is something new to do, the best first.
_NEXT = (
    "[data-offer].primary",
    ".things :focus ~ [data-offer]",
    ".things :focus-within > [data-offer]",
    ".things [data-offer][tabindex='0']",
    "[data-offer]",
    ".result :is(a, button)",
)


class Table(app.Screen):
    root: Element

    def __init__(
        self, sitting: Sitting, *, browse_from: int | None = None, back: str = "#"
    ) -> None:
        self.sitting = sitting
        match = sitting.match
        self._browse_from = browse_from
        self._browser: Browser | None = None
        self._hinted: Sequence[str] = ()
        self._by_keys = False
        self._closed = False
        self._pace = Pace()
        self._voice = Voice()

        view = View(0, 0, match.called, self._tags(), seats_up(match.position))
        self._stage = Stage(match.definition, view, match.position, self._refitted)
        self._bar = Bar(self._undo, self._hint, self._press)
        self._teller = Teller(self._stage, self._pace.motion, self._bar.say)
        self._panel = Panel(sitting, self._typed, self.browse, self._stage.refit)
        self.director = Director(
            sitting, self._teller, self._panel.log, self._pace, self._moved, self.say
        )
        Pointer(self._stage, self.touch)
        self._status = el("p#status")
        self._banner = el("div.banner")
        self._play = el("div.play", self._stage.root, self._bar.root, on_click=self._clicked)
        self._play.classList.toggle("tall", match.definition.tall_buttons)
        header = el(
            "header",
            el("a.button.round.quiet", icon("back"), href=back, aria_label="Leave the table"),
            el("h1.unseen", match.definition.title, tabindex=-1),
            self._status,
            self._panel.opener,
        )
        root = el(
            "div.table", header, self._banner, self._play, self._panel.root, on_keydown=self._key
        )
        super().__init__(self._phase(), match.definition.title, root)

    @property
    def prompt(self) -> Prompt | None:
        return self.director.prompt

    def shown(self) -> None:
        match = self.sitting.match
        self.sitting.changed = self.changed
        self._show_banner()
        self._panel.refresh()
        self._stage.open()
        self._panel.log.scroll()
        self._bar.say(match.words_at(match.length - 1) if match.length else "")
        if self._browse_from is None:
            self.director.run()
        else:
            self.browse(self._browse_from)

    def close(self) -> None:
        self._closed = True
        self.director.halt()
        self._voice.hush()
        if self._browser:
            self._browser.close()
        self._stage.close()
        self._panel.close()
        self.sitting.close()

    def changed(self) -> None:
        """Bring the table into line with the sitting."""
        browser = self._browser
        if browser and self.sitting.owed() and self.sitting.match.length > browser.match.length:
            self._resume()  # the others are waiting for this device
        self.director.follow()
        if not self._closed and not self.director.busy:
            self._show_company()
            self._show_status()

    def touch(self, name: str) -> None:
        """A touch on a thing or a button or, with no name, on the bare table."""
        prompt = self.prompt
        if not prompt:
            self._touch_out_of_turn(name)
            return
        picker = prompt.picker
        dom.refuse()
        if name not in picker.touches():
            if not name or name in picker.picked[-1:]:
                self._back()
                return
            if not picker.change_to(name):
                dom.refuse(prompt.why_not(picker.picked, name) or "Touch something that is lit.")
                sound.play("refuse")
                return
        if steps := picker.pick(name):
            self.director.act(lambda: prompt.answer(steps))
        else:
            sound.play("pick")
            self._show_prompt()

    def suggest(self, step: str, words: str, unseen: str) -> None:
        """Point out the touches that make a step, as a hint does."""
        if self.prompt:
            self.prompt.picker.picked = ()
            self._hinted = [touch.id for touch in self.prompt.picker.way_to(step)]
            self._show_prompt()
            self.say(words, unseen)

    def say(self, words: str, unseen: str = "") -> None:
        """`unseen` follows for a screen reader alone."""
        self._bar.say(words)
        self._voice.say(f"{words} {unseen}".rstrip())

    def browse(self, length: int | None = None) -> None:
        """Leave the present, to step through the match."""
        if self._browser:
            return
        self.director.halt()
        self._voice.prompt("")
        self._pace.skipping = False
        browser = self._browser = Browser(
            self.sitting, self._teller, self._pace, self._browsed, self._resume
        )
        self._bar.allow(undo=None, hint=None)
        self._bar.show(browser.root)
        browser.go(browser.length if length is None else length)
        browser.slider.focus()

    # What is shown.

    def _moved(self) -> None:
        if self._hinted:  # its words would give away a secret throw
            self._hinted = ()
            self.say("")
        if not self.director.keeping:
            self._panel.refresh()
        if not self.director.busy:
            self._panel.rested()
            self._show_company()
            app.set_phase(self._phase())
        self._show_prompt()

    def _phase(self) -> str:
        return "playing" if self.sitting.match.winners is None else "over"

    def _tags(self) -> list[str]:
        return [self.sitting.tag(seat) for seat in range(self.sitting.match.players)]

    def _refitted(self) -> None:
        self._bar.repaint()
        self._panel.fit()
        if self._browser:
            self._teller.mark(self._browser.match, self._browser.length)
        else:
            match = self.sitting.match
            self._teller.mark(match, min(self.director.told, match.length))

    def _show_banner(self) -> None:
        was = self._banner.textContent
        dom.refill(self._banner, self.sitting.banner())
        if self._banner.textContent != was:
            self._voice.banner(self._banner.innerText)

    def _show_company(self) -> None:
        self._show_banner()
        if (tags := self._tags()) != self._stage.view.tags:
            self._stage.view = self._stage.view._replace(tags=tags)
            self._stage.refit()

    def _show_status(self) -> None:
        if self._browser:
            dom.fill(self._status, [self._browser.place])
        elif self.prompt:
            dom.fill(self._status, status.asking(self.sitting, self.prompt))
        elif self.director.busy:
            dom.fill(self._status, status.telling(self.sitting, self.director.told))
        else:
            dom.fill(self._status, status.waiting(self.sitting))

    def _show_prompt(self) -> None:
        sitting, prompt, busy = self.sitting, self.prompt, self.director.busy
        self._show_status()
        settled = prompt or (sitting.match.winners is not None and not busy)
        self._voice.prompt(self._status.textContent if settled else "")

        focused = document.activeElement
        had_focus = self._play.contains(focused) or focused.matches("body, h1")
        touches = prompt.picker.touches() if prompt else {}
        picked = prompt.picker.picked if prompt else ()
        self._stage.offer({n: t for n, t in touches.items() if isinstance(t, Touch)}, picked)
        self._stage.point_out(hinted=self._hinted)
        if prompt:
            self._bar.offer((t for t in touches.values() if isinstance(t, Button)), self._hinted)
        else:
            self._bar.show(*self._waiting_buttons())
        can_undo = bool(picked) or sitting.undo_to() is not None
        self._bar.allow(
            undo=can_undo if sitting.undoable or picked else None,
            hint=self._can_hint() if sitting.hints and sitting.match.winners is None else None,
            half_made=bool(picked),
        )
        if had_focus:
            self._keep_focus()

    def _waiting_buttons(self) -> list[Element]:
        sitting, match = self.sitting, self.sitting.match
        if match.winners is not None and not self.director.busy:
            look_back = el("button", "Replay", on_click=self._look_back)
            choices = el("div.row", *sitting.afterwards(), look_back)
            return [el("div.sheet.result", el("h2", match.outcome()), choices)]
        position = match.position_at(min(self.director.told, match.length))
        if not any(map(sitting.is_bot, seats_up(position))):
            return []
        buttons = [el("button", icon("hurry"), "Hurry", on_click=self._hurry)]
        out = set(match.definition.out(position)) if match.definition.out else set()
        if all(sitting.is_bot(seat) or seat in out for seat in range(match.players)):
            buttons.append(el("button", "Skip to the end", on_click=self._skip))
        return buttons

    def _keep_focus(self) -> None:
        """Focus never falls off the table, and from the keyboard it goes to what can be done."""
        focused, target = document.activeElement, None
        if self._by_keys and not focused.matches("[data-offer], .bar > button:not([hidden])"):
            target = next(filter(None, map(self._play.querySelector, _NEXT)), None)
        if target or focused.matches("body, [hidden]"):
            (target or self._stage.root).focus(dom.options(preventScroll=True))

    def _browsed(self) -> None:
        self._show_status()
        self._bar.say("")
        self._stage.offer({})

    def _resume(self) -> None:
        if self._browser:
            self._browser.close()
        self._browser = None
        self._stage.root.focus()
        self.director.run()

    # What a person does.

    def _clicked(self, event: Event) -> None:
        self._by_keys = not event.raw.detail  # a key or a screen reader clicks with no count

    def _press(self, event: Event) -> None:
        self.touch(event.value)

    def _back(self) -> None:
        if self.prompt and self.prompt.picker.picked:
            self.prompt.picker.back()
            self._show_prompt()

    def _touch_out_of_turn(self, name: str) -> None:
        match = self.sitting.match
        if self._browser:
            dom.refuse("You are looking back. Press Done to return to the match." if name else "")
        elif self.director.busy:
            self._stage.painter.finish()
        elif name:
            why = "It is not your turn." if match.winners is None else "The match is over."
            dom.refuse(f"{why} {match.outcome()}")

    def _undo(self, _: Event) -> None:
        dom.refuse(self.undo())

    def undo(self) -> str:
        """Take back a touch or a step. Returns the reason if neither can be."""
        if self.prompt and self.prompt.picker.picked:
            self._back()
        elif self.sitting.undo_to() is None:
            return "There is nothing to undo: undo stops at the last roll or reveal."
        elif not self._browser:
            self.director.undo()
        return ""

    def _can_hint(self) -> bool:
        return bool(self.prompt and self.prompt.takes_steps and self.sitting.match.actors)

    async def _hint(self, _: Event) -> None:
        if self._can_hint():
            await import_module("game.web.coach.hint").hint(self)
        elif self.director.busy:
            self._stage.painter.finish()
        else:
            dom.refuse("A hint is for when you have a choice to make.")

    def _hurry(self, _: Event) -> None:
        self._pace.hurry()
        self._stage.painter.finish()

    def _skip(self, event: Event) -> None:
        self._pace.skipping = True
        self._hurry(event)

    def _look_back(self, _: Event) -> None:
        self.browse(0)

    def _key(self, event: Event) -> None:
        raw = event.raw
        self._by_keys = True
        if raw.ctrlKey or raw.metaKey or raw.altKey or raw.target.matches("input, textarea"):
            return
        if raw.repeat:
            if raw.key == "Enter":
                raw.preventDefault()  # a key held down is still one touch
        elif raw.key == "Escape":
            self._back()
        elif raw.key in ("r", "R") and self.prompt and ROLL in self.prompt.picker.touches():
            self.touch(ROLL)

    def _typed(self, text: str) -> str:
        typed = import_module("game.web.table.typed")
        answer: str = typed.obey(text, self, self._teller.things(), self._status.textContent)
        if answer:  # a live region of its own would keep quiet when the answer is the same again
            self._voice.say(answer)
        return answer
