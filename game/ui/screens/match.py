"""`#match/ID`: a match that is played and kept on this device, in one tab at a time."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from game.core.messages import N_, _
from game.library import last_setup
from game.library.saves import Save
from game.match import Match
from game.match.address import Address
from game.match.seats import LEVELS, bot_name
from game.session.local import LocalDriver
from game.session.session import Session
from game.ui.app import App, Screen
from game.ui.node import Child, h
from game.ui.parts import BOT_TAGS
from game.ui.people.faces import introduce
from game.ui.screens.elsewhere import Elsewhere
from game.ui.table.screen import Table

_ELSEWHERE = N_("This match is open in another tab or window. It is played in one at a time.")


class LocalTable(Table):
    driver_type = LocalDriver

    def __init__(self, app: App, session: Session, save: Save) -> None:
        self._save = save
        super().__init__(app, session)

    def open(self) -> None:
        super().open()
        self.app.own(self.session)
        if self._save.warning:
            self.app.notice(self._save.warning)

    def changed(self) -> None:
        super().changed()
        if self.session.match.length:  # only once there is something to lose
            self.app.platform.persist()

    def saving_changed(self) -> None:
        self.changed()

    def notes(self) -> Sequence[tuple[int, str]]:
        words, at = _("From here on, this is a copy. Its dice are on trust."), self._save.copied_at
        return [] if at is None else [(at, words)]

    def banner(self) -> Child:
        if self.app.library.saves.is_saved(self._save.id):
            return None
        return h("p", _("This match is not being saved. You can download it under Record."))

    def save_id(self) -> str:
        return self._save.id

    def afterwards(self) -> Child:
        level, harder = self._next_level(), None
        if level:
            label = _("Take on {name}, the {kind}").format(
                name=bot_name(level), kind=_(BOT_TAGS[level])
            )
            harder = h("button.primary", label, on_click=partial(self.rematch, level))
        return [
            harder,
            h("button", _("Rematch"), classes={"primary": not harder}, on_click=self.rematch),
            h("a.button", _("Review"), href=f"#review/{self._save.id}"),
            h("a.button", _("Another game"), href="#"),
        ]

    def _next_level(self) -> str:
        """For someone who has beaten the bots alone, the level above the best of them."""
        driver, levels = self.session.driver, [*LEVELS, ""]
        beaten = [levels.index(kind) for kind in driver.seats if kind in LEVELS]
        alone = len(driver.people) == 1 and self.session.match.winners == (*driver.people,)
        return levels[max(beaten) + 1] if alone and beaten else ""

    def dice_account(self) -> Child:
        if self._save.real_dice:
            return h("p.soft", _("Bots’ rolls are made by this device, and people’s by real dice."))
        return h(
            "p.soft",
            _(
                "Every roll, a bot’s too, comes from this device’s secure random generator at the "
                "moment it is made. Bots cannot see a roll coming, and reloading cannot change one."
            ),
        )

    async def rematch(self, level: str = "") -> None:
        """Everyone moves up a seat, so that the next player starts. Bots may go up to a level."""
        old = self.session.match
        seats = [level if level and kind in LEVELS else kind for kind in self._save.seats]
        names, seats = [*old.names[1:], old.names[0]], [*seats[1:], seats[0]]
        match = Match(old.game, old.players, names=names, rules=None, **old.options)
        await start(self, match, seats, real_dice=self._save.real_dice)


async def start(screen: Screen, match: Match, seats: Sequence[str], *, real_dice: bool) -> None:
    """Deal if that was chosen when the game was last set up, save the match, and go to it."""
    app = screen.app
    last = last_setup.recall(app.library.settings, match.definition)
    if last and last.switches["deal"]:
        await app.thinker.deal(match, app.platform.random)
    save = await app.library.saves.create(match, seats, real_dice=real_dice)
    if app.screen is screen:  # or the player has gone elsewhere meanwhile
        app.go(f"#match/{save.id}")


async def load(app: App, save_id: str) -> Save:
    await app.fetch_games(await app.library.saves.game_of(save_id))
    try:
        save = await app.library.saves.load(save_id)
    except ModuleNotFoundError:  # a record that we did not write may call on other games
        await app.fetch_games()
        save = await app.library.saves.load(save_id)
    return _introduced(app, save)


def _introduced(app: App, save: Save) -> Save:
    introduce(app.library.people, save.match, save.seats)
    return save


async def table_for(
    app: App, save_id: str, save: Save | None = None, *, by_force: bool = False
) -> Screen:
    driver = app.session.driver if app.session else None
    if app.session and isinstance(driver, LocalDriver) and driver.save.id == save_id:
        return (await _table_type(app, driver.save))(app, app.session, driver.save)
    elsewhere = Elsewhere(app, _ELSEWHERE, partial(_take_over, app, save_id))

    def give_way() -> None:
        if app.session and app.session.driver is driver:
            app.show(elsewhere)

    async def crossed(kept_as: str) -> None:
        """With no locks, the other tab may still be playing. With one, this tab is."""
        locked = await app.platform.locks.is_held(f"match/{save_id}")
        give_way()
        if locked and app.screen is elsewhere:
            app.rename(f"#match/{kept_as}")
            await _take_over(app, kept_as, by_force=False)
            app.notice(_("Another tab had changed this match. Nothing of either is lost."))

    release = await app.platform.locks.take(f"match/{save_id}", give_way, by_force=by_force)
    if release is None:
        return elsewhere
    try:
        save = _introduced(app, save) if save else await load(app, save_id)
        table = await _table_type(app, save)
        driver = table.driver_type(save, app.library.saves, app.platform.random, release, crossed)
        return table(app, app.new_session(driver), save)
    except BaseException:
        release()
        raise


async def _table_type(app: App, save: Save) -> type[LocalTable]:
    if not save.turns:
        return LocalTable
    await app.fetch_games()  # playing by turns comes with them, as the routes for friends do
    by_turns: type[LocalTable] = import_module("game.ui.turns.table").TurnsTable
    return by_turns


async def _take_over(app: App, save_id: str, *, by_force: bool = True) -> None:
    shown = app.screen
    table = await table_for(app, save_id, by_force=by_force)
    if app.screen is shown:
        app.show(table)
    elif table.session:
        table.session.close()


async def enter(app: App, address: Address) -> Screen:
    return await table_for(app, address.path)
