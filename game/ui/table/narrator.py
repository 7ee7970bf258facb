"""Tells what happens at the table: in the caption, in the log, and to a screen reader."""

from collections.abc import Sequence

from game.core.messages import _
from game.core.position import seats_up
from game.match.match import resignation
from game.session.playback import Playback
from game.session.session import Session
from game.ui.app import App
from game.ui.table.log import Log
from game.ui.table.stage import Stage
from game.ui.table.voice import Voice

Notes = Sequence[tuple[int, str]]  # for the log, each after so many steps

_ROOM = 110  # characters of a caption that take no room from the table on a phone


class Narrator:
    def __init__(
        self, app: App, session: Session, playback: Playback, stage: Stage, notes: Notes
    ) -> None:
        match = session.match
        self.log = Log(match, stage, notes, app.redraw)
        self.voice = Voice(app.announce)
        self.caption = match.words_at(match.length - 1) if match.length else ""
        self._app, self._session, self._playback, self._stage = app, session, playback, stage
        self._length, self._log_due = match.length, False
        self._resigned = match.resigned  # as last told

    def rewind(self, length: int) -> None:
        """All after so many steps is yet to be told."""
        self.caption, self._resigned = "", None
        self.log.cut(length)

    def retell(self, notes: Notes) -> None:
        """In the present language."""
        match, cursor = self._playback.match, self._playback.cursor
        self.log.retell(self._playback.live, notes)
        self.caption = match.words_at(cursor - 1) if self.caption and cursor else ""

    def say(self, words: str) -> None:
        self.caption = words
        self.voice.say(words)

    def beat(self, words: str) -> None:
        """The stage is showing these words' part of a step."""
        self.caption = words if self._playback.following else ""
        if self._playback.playing:
            self._app.announce(words)
        self._app.redraw()

    def passed(self, index: int) -> None:
        """The playback has shown this step."""
        match = self._playback.match
        if not self._playback.following:
            return
        self.log.add(index, words := match.words_at(index))
        if 0 < len(words) <= _ROOM:  # its last beat alone may not say who did what
            self.caption = words
        seats = seats_up(match.position_at(index))
        turn_over = seats != seats_up(match.position_at(index + 1))
        self._log_due |= turn_over or not self._session.driver.is_bot(seats[0])
        self._release_log()
        if index + 1 == match.length and match.winners and match.resigned is None:
            self._app.sound("win")

    def follow(self) -> None:
        """Call when the session or the playback has changed."""
        if (length := self._playback.live.length) < self._length:
            self.log.cut(length)
            self.say(_("Taken back."))
        self._length = length
        self._release_log()

    def caught_up(self) -> None:
        """Every step has been shown. A resignation is no step, so it is told here."""
        match = self._session.match
        if match.resigned != self._resigned:
            self._resigned, self.caption = match.resigned, ""
            words = resignation(match.called, match.resigned, match.you)
            self.log.add(match.length, words, is_step=False)
            self._stage.set_view(active=match.up_at(match.length))
        if not self._session.bot_is_due:
            self.log.flush()

    def _release_log(self) -> None:
        """The log, like the record, has only what is saved."""
        if self._log_due and not self._session.busy:
            self._log_due = False
            self.log.flush_soon()
