"""“Deal for us” at a shared table."""

from tests.party.company import at_one_table, gather
from tests.ui.tabs import in_no_time


@in_no_time
async def test_the_opening_is_played_for_everyone_who_agreed_to_it():
    tabs = ann, bo = await gather("nomids", "human,remote", "Ann", "Bo")
    assert ann.match.length == 0
    before, ann.agrees = ann.address, True
    await ann.go("#lobby")
    await ann.check("deal")
    await ann.press("Start with those here")
    assert "The opening is dealt for you." in bo.text(".banner")
    await bo.press("Accept")
    await at_one_table(tabs, before)
    await ann.until(lambda: any("roll" in tab.offers for tab in tabs))
    assert [step.split()[0] for step in ann.match.steps] == ["take"] * 6
    assert bo.match.steps == ann.match.steps
