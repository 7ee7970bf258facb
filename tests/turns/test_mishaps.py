"""Links that come late, twice, out of order, or from where they should not."""

from random import Random

import pytest

from game.library.backup import back_up
from tests.turns.friends import (
    at_rest,
    follow,
    join,
    link_on,
    resign,
    saves,
    start,
    step,
    take_turn,
    two_friends,
)
from tests.ui.tabs import Device, in_no_time


@in_no_time
async def test_an_old_repeated_or_own_link_loses_nothing_even_in_mid_turn():
    ann, _bo, first, second = await two_friends()
    await follow(ann, first)
    assert ("your own link" in ann.text(".banner"), link_on(ann)) == (True, first)
    await follow(ann, second)
    await step(ann)
    before = str(ann.match)
    for link, is_old in ((second, False), (first, True)):
        await follow(ann, link)
        assert (str(ann.match), ann.notice) == (before, "")
        assert ("an earlier one" in ann.text(".banner")) == is_old
        assert ann.offers


@in_no_time
async def test_a_second_continuation_is_refused_with_the_step_that_differs():
    ann = await start("ominoes")
    link = await take_turn(ann)
    bo, twin = await join(link), await join(link)
    for tab in (bo, twin):
        await step(tab, max)
    await follow(ann, await take_turn(bo, max))
    await follow(ann, await take_turn(twin, min))
    kept, other = bo.match.steps[3], twin.match.steps[3]
    assert f"differs at step 4: it has “{other}”, and you have “{kept}”" in ann.notice
    assert (str(ann.match), len(await saves(ann))) == (str(bo.match), 1)


@in_no_time
async def test_a_damaged_link_leaves_the_table_as_it_is():
    ann, _bo, _first, second = await two_friends()
    address = ann.address
    await ann.go(second[:-9])
    assert ("cut short" in ann.notice, ann.address) == (True, address)
    await follow(ann, second)
    assert ann.offers


@in_no_time
async def test_steps_for_this_devices_seat_are_taken_only_if_the_player_owns_to_them():
    ann, bo, _first, second = await two_friends()
    before, claimed = ann.match.length, bo.match.length + 1
    assert "played somewhere else" in (await Device().open(second)).text(".caution")
    elsewhere = await join(second)
    await follow(bo, await take_turn(elsewhere))
    link = await take_turn(bo)
    await follow(ann, link)
    assert f"From step {claimed}, this link has steps for your seat" in ann.text()
    await ann.press("Keep my copy")
    assert ann.match.length == before
    await follow(ann, link)
    await ann.press("That was me: go on")
    await ann.ready()
    assert ann.match.steps == bo.match.steps


@in_no_time
async def test_nobody_else_resigns_for_this_device_unasked():
    ann, _bo, _first, second = await two_friends()
    await follow(ann, await resign(await join(second)))
    assert "says that you resigned" in ann.text()
    await ann.press("Keep my copy")
    assert ann.match.resigned is None


@in_no_time
async def test_someone_who_joined_too_soon_moves_to_their_own_seat():
    link = await take_turn(await start("nomids", "human,friend,friend"))
    bo, cy = await join(link), await join(link)
    await follow(cy, await take_turn(bo))
    await cy.press("I took the wrong seat")
    await cy.fire(cy.all("form")[0], "submit")
    await cy.ready()
    assert (cy.app.session.driver.people, len(await saves(cy))) == ([2], 1)


@in_no_time
async def test_two_tabs_that_both_join_make_one_copy():
    device, link = Device(), await take_turn(await start())
    one, other = await device.open(link), await device.open(link)
    await one.fire(one.all("form")[0], "submit")
    await one.ready()
    await step(one)
    await other.fire(other.all("form")[0], "submit")
    await other.ready()
    assert (one.phase, len(await saves(other))) == ("elsewhere", 1)
    assert other.match.steps[-1].startswith("roll")


@pytest.mark.parametrize(
    "damage", [lambda _: "{", lambda text: text.replace('{"id": "', '{"id": "x')]
)
@in_no_time
async def test_a_damaged_copy_is_set_aside_and_the_link_seats_its_player_again(damage):
    ann, bo, _first, second = await two_friends()
    key = ann.address.removeprefix("#")
    await ann.go("#")
    damaged = ann.store.entries[key] = damage(ann.store.entries[key])
    await follow(ann, second)
    await ann.fire(ann.all("form")[0], "submit")
    await ann.ready()
    assert (str(ann.match), ann.store.entries[key]) == (str(bo.match), damaged)


@in_no_time
async def test_with_storage_full_the_match_goes_on_and_says_so():
    ann, bo, _first, second = await two_friends()
    ann.store.trouble = "full"
    await follow(ann, second)
    assert "not being saved" in ann.text(".banner")
    await follow(bo, await take_turn(ann))
    assert bo.offers


@in_no_time
async def test_an_older_backup_never_brings_back_a_turn_that_was_sent():
    tab = await start("nomids", confirm="on")
    for _ in range(3):
        await step(tab)
    backup = str((await back_up(tab.app.library))[0]).encode()
    await tab.touch("go-on")
    link = link_on(tab)
    await tab.open_file(backup)
    await tab.reload()
    assert link_on(tab) == link


@pytest.mark.parametrize("both", [False, True])
@in_no_time
async def test_a_resignation_that_crosses_a_turn_ends_the_match_alike_for_both(both):
    ann, bo, _first, second = await two_friends()
    steps, gave_up = bo.match.steps, await resign(ann)
    second = await resign(bo) if both else second
    await follow(bo, gave_up)
    await follow(ann, second)
    assert str(ann.match) == str(bo.match)
    assert (ann.match.steps, ann.match.resigned, ann.phase, bo.phase) == (steps, 0, "over", "over")


@pytest.mark.parametrize("seed", range(12))
@in_no_time
async def test_links_that_come_late_twice_and_out_of_order_lose_nothing(seed):
    random = Random(seed)
    seats = random.choice(["human,friend", "friend,human", "human,friend,easy,friend"])
    tabs = [await start(random.choice(["nomids", "pharaoh", "treehouse"]), seats)]
    chat, seated = [], {seats.split(",").index("human")}

    async def post(tab, link):
        chat.append(link)
        if (due := set(tab.match.movers)) - seated:
            seated.update(due)
            tabs.append(await join(link, seed=seed + len(tabs)))

    for _ in range(60):
        tab, luck = random.choice(tabs), random.random()
        before = tab.match
        if tab.offers and luck < 0.6:
            await step(tab, random.choice)
        elif luck > 0.99 and before.can_resign:
            await resign(tab)
        elif luck > 0.9:
            await tab.reload()
        elif chat:
            await follow(tab, random.choice(chat[-3:] if luck < 0.8 else chat))
        await at_rest(tab)
        assert (tab.notice, tab.match.steps[: before.length]) == ("", before.steps)
        assert before.winners is None or tab.match.winners is not None
        assert not tab.offers or tab.match.movers[0] in tab.app.session.driver.people
        if link_on(tab) not in ("", *chat):
            await post(tab, link_on(tab))

    for tab in list(tabs):
        if tab.offers:
            chat.append(await take_turn(tab, random.choice))
    for tab in tabs:
        for link in random.sample(chat, len(chat)):
            await follow(tab, link)
        assert len(await saves(tab)) == 1
    assert len({(tab.address, str(tab.match)) for tab in tabs}) == 1


@in_no_time
async def test_a_turn_whose_link_was_never_shown_is_still_listed_as_the_players_own():
    device = Device()
    ann = await device.open("#new/pylon?seats=human,friend")
    await at_rest(ann)
    address = ann.address
    await step(ann)
    assert not link_on(ann)
    ann.close()
    ann = await device.open("#")
    assert ann.text("h2") == "Your turn"
    assert "You have yet to send your turn." in ann.text("li")
    await follow(ann, address)
    await ann.go("#")
    assert ann.text("h2") == "Waiting for…"


@in_no_time
async def test_a_newcomer_reads_the_rules_without_losing_the_invitation():
    link = await take_turn(await start("pylon", name="Ann"))
    bo = await Device().open(link)
    await bo.press("Read the rules")
    assert "stack" in bo.text(".guide")
    assert "The players are Ann" in bo.text("form")
