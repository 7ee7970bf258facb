"""`#match/ID`: a match that is played and kept on this device, in one tab at a time."""

from game.library.saves import Save
from game.library.store import Conflict
from game.match import Match
from game.web import app, dom, storage
from game.web.app import Address, Screen
from game.web.dealing import deal_if_wanted
from game.web.dom import Element, Event, el
from game.web.screens.elsewhere import elsewhere
from game.web.sitting import Sitting
from game.web.storage import library
from game.web.table.screen import Table
from game.web.tabs import Claim


class SavedSitting(Sitting):
    def __init__(self, save: Save, claim: Claim) -> None:
        super().__init__(save.match, save.seats)
        self.real_dice = save.real_dice
        self._save, self._claim = save, claim
        claim.lost = self._give_way
        self._watching = dom.spawn(self._watch_saving())
        if save.warning:
            dom.notice(save.warning)
        copied = save.match.notes.get("note-copy", "").rpartition(" ")[2]
        if copied.isdecimal() and len(copied) < 7:
            self.notes = [(int(copied), "From here on, this is a copy. Its dice are on trust.")]

    async def keep(self) -> None:
        self._save.match = self.match
        try:
            await library.saves.store(self._save)
        except Conflict:
            self._give_way()
        storage.ask_to_persist()

    def close(self) -> None:
        self._claim.release()
        self._watching.cancel()

    async def _watch_saving(self) -> None:
        while await storage.unsaved_changed.wait():
            self.changed()

    def banner(self) -> list[Element]:
        if library.saves.is_saved(self._save.id):
            return []
        return [el("p", "This match is not being saved. You can download it under Record.")]

    def afterwards(self) -> list[Element]:
        return [
            el("button.primary", "Rematch", on_click=self._rematch),
            el("a.button", "Review", href=f"#review/{self._save.id}"),
        ]

    def _give_way(self) -> None:
        app.show(_in_another_tab(self._save.id))

    async def _rematch(self, event: Event) -> None:
        old = self.match
        match = Match(old.game, old.players, names=old.names, rules=None, **old.options)
        await deal_if_wanted(match)
        save = await library.saves.create(match, self.seats, real_dice=self.real_dice)
        if event.source.isConnected:  # or the player has gone elsewhere meanwhile
            app.go(f"#match/{save.id}")


def _in_another_tab(save_id: str) -> Screen:
    return elsewhere(
        "This match is open in another tab or window. It is played in one at a time.",
        el("button.primary", "Take over and play here", value=save_id, on_click=_take_over),
    )


async def _take_over(event: Event) -> None:
    await Claim(f"match/{event.value}").take(
        by_force=True
    )  # and the table's own claim takes its place
    app.go(f"#match/{event.value}", replace=True)


async def table_for(save_id: str, save: Save | None = None) -> Screen:
    claim = Claim(f"match/{save_id}")
    if not await claim.take():
        return _in_another_tab(save_id)
    try:
        return Table(SavedSitting(save or await library.saves.load(save_id), claim))
    except BaseException:
        claim.release()
        raise


async def enter(address: Address) -> Screen:
    return await table_for(address.path)
