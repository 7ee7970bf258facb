"""`#turn/CODE`: it brings this device's copy up to date, or offers a newcomer a seat."""

from typing import get_args

from game.core import SetupError
from game.core.messages import _
from game.kit.words import quoted_step, sentences
from game.library.saves import Save
from game.match import Match
from game.match.address import Address
from game.match.formats import Damaged, TooNew
from game.turns import link as links
from game.turns.driver import TurnsDriver
from game.turns.link import TurnLink
from game.turns.meeting import Kind, Meeting, join, keep, meet
from game.ui.app import App, Refusal, Screen
from game.ui.screens.match import table_for
from game.ui.turns.questions import Claimed, Joining
from game.ui.turns.table import TurnsTable


async def enter(app: App, address: Address) -> Screen:
    link = _read(address.path)
    driver = app.session.driver if app.session else None
    if app.session and isinstance(driver, TurnsDriver) and driver.turns.id == link.id:
        app.disown()  # or it would go on from the match as it was
    meetings = [meet(save, link) for save in await app.library.saves.by_turns(link.id)]
    if not meetings and link.match.winners is None:
        return Joining(app, link)
    meetings = meetings or [Meeting("news", join(link))]
    meeting = min(meetings, key=lambda each: get_args(Kind).index(each.kind))
    if meeting.kind == "claim":
        return Claimed(app, link, meeting)
    save = meeting.save
    save_id = await keep(app.library.saves, save) if meeting.kind == "news" else save.id
    if save.match.winners is not None and "human" in save.seats:
        await app.library.captain.learnt(save.match.definition)
    # A link opens in a new tab as often as not, and then that is where the player is.
    table = await table_for(app, save_id, by_force=True)
    assert isinstance(table, TurnsTable)
    app.rename(f"#match/{save_id}")
    if meeting.kind == "fork":
        app.notice(_fork(save.match, link.match, meeting.at))
    else:
        table.arrive(_known(save, link) if meeting.kind == "known" else "")
    if meeting.left:
        said = _("{name} left, and a bot plays in their seat.")
        app.notice(sentences(*(said.format(name=save.match.called[s]) for s in meeting.left)))
    return table


def _read(code: str) -> TurnLink:
    try:
        return links.read(code)
    except (Damaged, TooNew, SetupError) as error:
        why = _("That link cannot be opened: {cause}.")
        raise Refusal(why.format(cause=str(error).rstrip("."))) from None


def _known(save: Save, link: TurnLink) -> str:
    """Nothing is said of the latest link that came, which is a fair way back to the match."""
    assert save.turns
    if (link.match.length, link.match.resigned) != (save.turns.final, save.match.resigned):
        return _("That link is an earlier one. This is how the match stands now.")
    return _("That is your own link. It is for the others to open.") if save.turns.ours else ""


def _fork(mine: Match, theirs: Match, index: int) -> str:
    where = _("That link is for a match that is set up differently.")
    if index < min(mine.length, theirs.length) and mine.step_at(index) != theirs.step_at(index):
        where = _("That link differs at step {number:,}: it has {theirs}, and you have {mine}.")
        steps = {
            "theirs": quoted_step(theirs.step_at(index)),
            "mine": quoted_step(mine.step_at(index)),
        }
        where = where.format(number=index + 1, **steps)
    way_out = _("Your copy is unchanged. To follow the link instead, delete your copy first.")
    return sentences(where, way_out)
