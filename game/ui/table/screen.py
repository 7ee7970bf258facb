"""The table screen. It watches a session, and passes on what each touch and key means."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.core.messages import _
from game.core.position import is_deal
from game.kit.definition import Picked
from game.kit.offers import Button, Touch
from game.kit.scene import View
from game.kit.words import sentences
from game.session.pace import Pace
from game.session.playback import Playback
from game.session.session import Prompt, Session
from game.ui.app import App, Screen
from game.ui.node import Child, Node, h, text_of
from game.ui.parts import BOT_TAGS
from game.ui.people.faces import at_the_table
from game.ui.table import layout, prompts
from game.ui.table.backdrop import backdrop, colours
from game.ui.table.bar import Bar, Controls
from game.ui.table.dragging import Dragging
from game.ui.table.narrator import Narrator, Notes
from game.ui.table.overlay import Overlay
from game.ui.table.panel import Panel
from game.ui.table.record_tab import RecordTab
from game.ui.table.resigning import Resigning
from game.ui.table.stage import Stage
from game.ui.table.turn import Turn

if TYPE_CHECKING:  # a first move does not need it
    from game.ui.result.card import Result


class Table(Screen):
    session: Session
    back = "#"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.session, match = session, session.match
        self.phase = "playing" if match.winners is None else "over"
        pace = Pace(app.library.settings, app.platform.reduced_motion)
        people = tuple(session.driver.people)
        avatars = at_the_table(app.library.people, match, self.kinds(), self.devices())
        up, near = match.up_at(match.length), people[0] if people else 0
        view = View(0, 0, match.called, self._tags(), up, avatars, people, near, match.you)
        self.stage = stage = Stage(match.definition, view, match.position, pace.motion)
        self.playback = Playback(match, stage, pace, app.tasks, session.driver.people)
        self.turn: Turn | None = None
        self._overlay = Overlay(stage, self.touch, app.focus)
        self._dragging = Dragging(stage, self._overlay, self.touch)
        self._narrator = Narrator(app, session, self.playback, stage, self.notes())
        self._record = RecordTab(app, match, self.changed, self._leave_panel_to_step_through)
        self._resigning = Resigning(app, session, self._return_to_the_table)
        self._panel = Panel(
            app, self._narrator.log, self._record, self._resigning, self._obey, self._turn_table
        )
        controls = Controls(
            touch=self.touch,
            undo=lambda: app.refuse(self._undo()),
            hint=self._hint,
            finish=stage.finish,
        )
        self._bar = Bar(app, session, self.playback, controls)
        self._banner: Child = None
        self._result: Result | None = None
        self._place = match.length, True  # of the playback, and whether it follows
        self._spoken: object = None  # what the voice last prompted for
        self._asked = 0  # how many times
        self._unsubscribe: Callable[[], None] = lambda: None

    # What each kind of table adds. Each is asked again after `changed()`.

    def notes(self) -> Notes:
        return ()

    def tag(self, seat: int) -> str:
        """Small print after a seat's name."""
        return _(BOT_TAGS.get(self.session.driver.seats[seat], ""))

    def kinds(self) -> Sequence[str]:
        """Who plays each seat, as a save has it."""
        return self.session.driver.seats

    def devices(self) -> Sequence[str]:
        """Likewise, where a shared match's seats are played."""
        return ()

    def save_id(self) -> str:
        """Empty if the match is not kept."""
        return ""

    def banner(self) -> Child:
        """Shown above the table."""
        return None

    def in_header(self) -> Child:
        """Shown after the status line."""
        return None

    def beside(self) -> Child:
        """Shown beside the table, or under it on a phone."""
        return None

    def classes(self) -> dict[str, bool]:
        """For the style sheets, on the whole screen."""
        return {}

    def waiting(self) -> str:
        """The status line while this device owes nothing, if there is more to say than usual."""
        return ""

    def meanwhile(self) -> Child:
        """Shown under the table while this device owes nothing."""
        return None

    def afterwards(self) -> Child:
        """The buttons under the result."""
        return None

    def has_dice_tab(self) -> bool:
        return bool(self.session.match.definition.dice)

    def dice_account(self) -> Child:
        """Shown under the tally of rolls."""
        return None

    def request(self, prompt: Prompt, picked: Picked) -> str:
        return prompts.request(self.session.match, prompt, picked)

    def why_not(self, picked: Picked, thing: str) -> str:
        match, why_not = self.session.match, self.session.match.definition.why_not_touch
        return why_not(match.position, picked, thing, match.called) if why_not else ""

    def why_no_undo(self) -> str:
        return _("There is nothing to undo: undo stops at the last roll or reveal.")

    # Keeping up.

    @property
    def title(self) -> str:
        return self.session.match.definition.title

    @property
    def settled(self) -> bool:
        """Whether the table shows the match as it stands."""
        return self._caught_up and self._record.match is self.session.match

    @property
    def _caught_up(self) -> bool:
        return self.playback.following and not (self.session.busy or self.playback.busy)

    def recap(self, length: int) -> None:
        """Before it opens: start after so many steps, and show the rest as if they were new."""
        match = self.session.match
        self.phase = "playing"
        self._narrator.rewind(length)
        self.stage.show(match.position_at(length))
        self.playback.rewind(length, self.stage.sized.wait)

    def open(self) -> None:
        stage, playback, match = self.stage, self.playback, self.session.match
        stage.resized, stage.say, stage.sound = self.changed, self._narrator.beat, self.app.sound
        stage.mark(match, playback.cursor)
        playback.changed, playback.passed = self.changed, self._narrator.passed
        self._unsubscribe = self.session.subscribe(self.changed)
        self._follow_result()
        self.session.attach(playback)

    def close(self) -> None:
        self._unsubscribe()
        self.session.attach(None)
        self.stage.resized = lambda: None
        self.playback.close()
        self._narrator.voice.hush()
        self._record.close()

    def layer_closed(self) -> None:
        self._panel.set_open(False)

    def language_changed(self) -> None:
        self.stage.relabel(self.playback.match.called, self._tags())
        self._narrator.retell(self.notes())
        self._panel.forget_words()
        self._banner, picked = self.banner(), self.turn.picker.picked if self.turn else ()
        if self.turn:
            self.turn = Turn(self.session, self.turn.prompt, self.stage.things.values())
            self.turn.picker.picked = picked
        self.changed()

    def changed(self) -> None:
        """Bring the table into line with the session and the playback."""
        session, stage, match = self.session, self.stage, self.session.match
        self._narrator.follow()
        if (place := (self.playback.cursor, self.playback.following)) != self._place:
            self._place = place
            self.app.refuse()  # it was about what is no longer shown
        self._record.follow(match, saving=session.busy)
        prompt = session.prompt if self.settled and stage.view.width else None
        if prompt is not (self.turn.prompt if self.turn else None):
            if self.turn and self.turn.hinted:  # its words would give away a secret throw
                self._narrator.say("")
            self.turn = Turn(session, prompt, stage.things.values()) if prompt else None
            if prompt:
                self.playback.pace.relax()
        if self._caught_up:
            self._narrator.caught_up()
        self._follow_result()
        if self.settled:
            self.phase = "playing" if match.winners is None else "over"
            if (tags := self._tags()) != stage.view.tags:
                stage.set_view(tags=tags)
        if self.settled or not self.playback.following:
            self._banner = self.banner()
            self._narrator.voice.banner(text_of(self._banner, " "))
        self._show_offers()
        self.app.redraw()

    def _follow_result(self) -> None:
        """It is made as soon as the match ends, so that it is ready when the last step is shown."""
        match, people = self.session.match, self.session.driver.people
        if match.winners is None:
            self._result = None
        elif not (self._result and self._result.is_of(match)):
            from game.ui.result.card import Result  # which a first move does not need

            fresh = self.phase == "playing"
            self._result = Result(self.app, match, self.kinds(), people, fresh=fresh)
            self.app.tasks.spawn(self._result.recall(self.save_id(), self.devices()))

    def _show_offers(self) -> None:
        turn = self.turn
        touches, picked = (turn.picker.touches(), turn.picker.picked) if turn else ({}, ())
        self._overlay.offer({n: t for n, t in touches.items() if isinstance(t, Touch)}, picked)
        self._overlay.light_up()
        self.stage.point_out(hinted=turn.hinted if turn else ())
        asked = (turn, picked) if turn or (self.settled and self.phase == "over") else None
        if asked != self._spoken:
            self._spoken, self._asked = asked, self._asked + 1
            self._narrator.voice.prompt(text_of(self._status()) if asked else "")

    def _tags(self) -> list[str]:
        return [self.tag(seat) for seat in range(self.session.match.players)]

    # What is shown.

    def view(self) -> Node:
        game, panel, idle = self.session.match.definition, self._panel, self._idle()
        things, pointed = self._overlay.view(), self._dragging.pointed
        play = layout.play(
            layout.surface(self.stage, things, self._compass(), self.touch, pointed),
            self._bar.view(self.turn, self._narrator.caption, idle, covered=panel.covers),
            tall=game.tall_buttons,
            covered=panel.covers,
            settled=self.settled,
            asked=self._asked,
        )
        decided = bool(idle and self._result and self._result.is_open)
        dice = self.dice_account if self.has_dice_tab() else None
        return h(
            "div.table",
            backdrop(game.setting),
            layout.header(self.back, game.title, self._status(), self.in_header(), panel.opener()),
            h("div.banner", self._banner),
            play,
            self.beside(),
            panel.view(self.playback.live, self.playback.cursor, dice),
            classes={"decided": decided} | self.classes(),
            style=colours(game.setting),
            tabindex=-1,  # so that keys are heard after a click on any part of it
            on_keys={"Escape": self._back, "r": self._roll, "R": self._roll},
        )

    def _compass(self) -> Child:
        turn = self.turn
        touches = turn.picker.touches().values() if turn else ()
        aims = [each for each in touches if isinstance(each, Button) and each.around]
        if not (turn and aims):
            return None
        from game.ui.table.compass import compass  # which few games need

        return compass(self.stage, aims, turn.hinted, self.touch, self.app.focus)

    def _status(self) -> Child:
        match, playback, turn = self.session.match, self.playback, self.turn
        if not playback.following:
            return self._bar.stepper.place()
        if turn and (warning := turn.picker.warning):
            return h("strong", warning)
        if turn:
            words = self.request(turn.prompt, turn.picker.picked)
            return prompts.asking(match, turn.prompt.seat, words)
        if playback.cursor == match.length and match.winners is not None:
            return h("strong", match.outcome())
        if not self.settled or self.session.bot_is_due:
            return prompts.doing(match, min(playback.cursor, match.length))
        return self.waiting() or prompts.awaited(match)

    def _idle(self) -> Child:
        if not self.settled or self.session.bot_is_due:
            return None
        if self._result is None:
            return self.meanwhile()
        replay = h("button", _("Replay"), on_click=partial(self.step_through, 0))
        return self._result.view(self.stage.view.avatars, [self.afterwards(), replay])

    # What a person does.

    def touch(self, name: str) -> None:
        """A touch on a thing or a button or, with no name, on the bare table."""
        turn, match = self.turn, self.session.match
        self.app.refuse()
        if turn:
            picked, warned = turn.picker.picked, turn.picker.warning
            if not turn.touch(name):
                why = (
                    self.why_not(picked, name)
                    if turn.prompt.kind == "choose" and not warned
                    else ""
                )
                if turn.prompt.kind == "roll":
                    why = _("Deal first.") if is_deal(match.due) else _("Roll first.")
                self.app.refuse(why or _("Touch something that is lit."))
                self.app.sound("refuse")
            elif self.turn is turn and turn.picker.picked[-1:] == (name,):
                self.app.sound("pick")
            self.changed()
        elif name and not self.playback.following:
            self.app.refuse(_("You are looking back. Press Done to return to the match."))
        elif not self.settled:
            self.stage.finish()
        elif name:
            why = _("It is not your turn.") if match.winners is None else _("The match is over.")
            self.app.refuse(sentences(why, match.outcome()))

    def step_through(self, length: int | None = None) -> None:
        """Leave the present, to step through the match."""
        if self.playback.following:
            self._narrator.caption = ""
            self.playback.seek(self.playback.goal if length is None else length)
            self.changed()
        self.app.focus(".stepper input")

    def _leave_panel_to_step_through(self) -> None:
        self._panel.set_open(False)
        self.step_through()

    def _return_to_the_table(self) -> None:
        self._panel.set_open(False)
        if not self.playback.following:
            self.playback.resume()

    def _turn_table(self) -> None:
        self._panel.set_open(False)
        self.stage.turn()
        name = self.stage.view.names[self.stage.view.near]
        self._narrator.say(_("At the bottom of the table: {name}.").format(name=name))
        self.changed()

    def _back(self) -> None:
        if self.turn:
            self.touch("")

    def _roll(self) -> None:
        if self.turn and self.turn.prompt.kind == "roll":
            self.touch(prompts.ROLL)

    def _undo(self) -> str:
        """Take back a touch or a step. Returns the reason if neither can be."""
        if self.turn and self.turn.picker.picked:
            self._back()
        elif self.session.driver.undo_to() is None:
            return self.why_no_undo()
        elif self.playback.following:
            self.session.undo()
        return ""

    async def _hint(self) -> None:
        from game.ui.table import hints  # which a first move does not need

        turn, match = self.turn, self.session.match
        if turn is None or turn.prompt.kind != "choose":
            self.stage.finish()
            self.app.refuse(_("A hint is for when you have a choice to make.") * self.settled)
            return
        self.app.refuse()
        if turn.hint is None:  # a second press neither thinks again nor changes its mind
            self._narrator.say(_("Thinking of a hint…"))
            things = self.stage.things
            hint = await self.app.thinker.hint(match, turn.prompt.seat)
            turn.hint = hint.step, hints.words(match, turn.prompt.seat, hint, things)
        if self.turn is turn:
            turn.point_to(turn.hint[0])
            self.changed()
            self._narrator.say(turn.hint[1])

    def _obey(self, text: str) -> str:
        """Do what was typed, and return the reply."""
        from game.ui.table.typed import obey  # which a first move does not need

        status, things = text_of(self._status()), self.stage.things.values()
        reply = obey(text, self.session, self.turn, things, status, self._undo, self._resigning.ask)
        self.changed()
        if reply:  # a live region of its own would keep quiet when the reply is the same again
            self._narrator.voice.say(reply)
        return reply
