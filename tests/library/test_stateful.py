"""Three tabs on two devices do everything in any order. Nothing reported saved is ever lost."""

from contextlib import suppress

import pytest
from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from game import Match
from game.library import tails
from game.library.backup import Backup, back_up, restore
from game.library.saved import Saved
from game.library.saves import CannotOpen
from game.library.store import Conflict, StoreError
from tests.library.devices import Browser, run

TABS, PICKS = st.integers(0, 2), st.integers(0, 2)


class Device(Browser):
    def __init__(self):
        super().__init__()
        self.promised = set()  # records that a player was told are saved
        self.games = set()  # likewise, on the Captain list

    def release(self, record, down_to=""):
        """The player has given up these steps on purpose."""
        given_up = {each for each in self.promised if record.startswith(each)}
        self.promised -= given_up
        self.promised |= {each[: len(down_to)] for each in given_up if down_to}


class Tab:
    def __init__(self, device):
        self.device, self.library = device, device.tab()
        self.save = None
        self.deleted = []
        self.undone = []  # steps that were taken back or deleted, while that is not yet saved


def holds(records, record):
    return any(each.startswith(record) for each in records)


def records_in(backup):
    return [Saved.parse(text).record for text in backup.matches.values()]


@seed(1)
class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices = phone, laptop = Device(), Device()
        self.tabs = [Tab(phone), Tab(phone), Tab(laptop)]
        self.files = []
        self.patch = pytest.MonkeyPatch()

    @initialize(tail=st.sampled_from([0, 3]))
    def all_have_one_match_open(self, tail):
        """With a tail, these short matches are stored as very long ones are."""
        self.patch.setattr(tails, "may_have", lambda _: tail)
        self.start(0)
        self.play(0, 0)
        self.back_up(0)
        self.restore(2, 0)
        self.open(1, 0)
        self.open(2, 0)

    def listed(self, tab, pick):
        summaries = run(tab.library.saves.listing()).summaries
        ids = sorted(summaries, key=lambda each: summaries[each].updated)
        return ids[pick % len(ids)] if ids else ""

    def store(self, tab):
        """Returns whether the tab still has the match."""
        try:
            run(tab.library.saves.store(tab.save))
        except Conflict:
            tab.save = None
            return False
        if tab.library.saves.is_saved(tab.save.id):
            tab.device.promised.add(str(tab.save.match))
        return True

    @rule(at=TABS)
    def start(self, at):
        tab = self.tabs[at]
        tab.save = run(tab.library.saves.create(Match("ominoes"), ["human", "human"]))

    @rule(at=TABS, pick=PICKS)
    def open(self, at, pick):
        tab = self.tabs[at]
        with suppress(CannotOpen):
            tab.save = run(tab.library.saves.load(self.listed(tab, pick)))

    @rule(at=TABS, pick=PICKS)
    def play(self, at, pick):
        tab = self.tabs[at]
        if tab.save and (steps := tab.save.match.legal_steps()):
            match = tab.save.match
            match.play(steps[pick % len(steps)])
            self.store(tab)
            # Saved or not, and even if another tab got there first, the step is kept somewhere.
            assert holds(records_in(run(back_up(tab.library))[0]), str(match))

    @rule(at=TABS, pick=PICKS, trouble=st.sampled_from(["full", "dropped", "unheard"]))
    def play_as_one_write_fails(self, at, pick, trouble):
        self.storage_changes(at, trouble)
        self.play(at, pick)
        self.storage_changes(at, "")

    @rule(at=TABS)
    def undo(self, at):
        tab = self.tabs[at]
        if tab.save and tab.save.match.length:
            before = str(tab.save.match)
            tab.save.match = tab.save.match.until(tab.save.match.length - 1)
            if self.store(tab):
                tab.undone.append((before, str(tab.save.match)))

    @rule(at=TABS, pick=PICKS)
    def delete(self, at, pick):
        tab = self.tabs[at]
        save_id = self.listed(tab, pick)
        stored = tab.device.records().get(save_id, "")
        with suppress(StoreError):
            if deleted := run(tab.library.saves.delete(save_id)):
                tab.undone.append((stored, ""))
                tab.deleted.append(deleted)

    @rule(at=TABS)
    def undelete(self, at):
        tab = self.tabs[at]
        if tab.deleted:
            deleted = tab.deleted.pop()
            if tab.library.saves.is_saved(run(tab.library.saves.undelete(deleted))):
                tab.device.promised.add(Saved.parse(deleted.text).record)

    @rule(at=TABS, name=st.sampled_from("ABCD"), place=PICKS)
    def rank(self, at, name, place):
        tab = self.tabs[at]
        with suppress(ValueError):
            run(tab.library.captain.add(name))
        names = run(tab.library.captain.move(name, place))
        if tab.library.captain.is_saved:
            tab.device.games |= {*names}

    @rule(at=TABS)
    def back_up(self, at):
        tab = self.tabs[at]
        backup, failure = run(back_up(tab.library))
        self.files.append(str(backup))
        if not failure:
            assert all(holds(records_in(backup), each) for each in tab.device.promised)

    @rule(at=TABS, pick=PICKS)
    def restore(self, at, pick):
        tab, backup = self.tabs[at], Backup.parse(self.files[-1 - pick % len(self.files)])
        with suppress(StoreError):
            run(restore(tab.library, backup))
            if not tab.library.buffer.unsaved:
                tab.device.promised |= {*records_in(backup)}
            assert run(restore(tab.library, backup)).added == 0

    @rule(at=TABS, trouble=st.sampled_from(["", "", "full", "dropped", "unheard"]))
    def storage_changes(self, at, trouble):
        self.tabs[at].device.trouble = trouble

    @rule(at=TABS)
    def retry(self, at):
        tab = self.tabs[at]
        run(tab.library.buffer.retry())
        assert tab.device.trouble or not tab.library.buffer.unsaved

    @rule(at=TABS)
    def reload(self, at):
        self.tabs[at] = Tab(self.tabs[at].device)

    @invariant()
    def nothing_is_lost(self):
        for tab in self.tabs:
            for before, after in tab.undone:
                tab.device.release(before, after)
            if not tab.library.buffer.unsaved:
                tab.undone.clear()
        for device in self.devices:
            records = device.records()
            assert all(holds(records.values(), each) for each in device.promised)
            assert device.games <= {*device.entries.get("captain", "")}
            for save_id, record in records.items():
                summary = Saved.parse(device.whole()[f"match/{save_id}"]).summary
                assert device.entries[f"summary/{save_id}"] == str(summary)
                assert summary.length == record.partition("\n\n")[2].count("\n")

    def teardown(self):
        """Carrying backups to and fro comes to rest, with every line on both devices."""
        self.patch.undo()
        for device in self.devices:
            device.trouble = ""
        phone, laptop = (device.tab() for device in self.devices)
        for _ in range(2):
            trips = [(phone, laptop), (laptop, phone)]
            added = [run(restore(to, run(back_up(source))[0])).added for source, to in trips]
        assert added == [0, 0]
        for device, other in self.devices, self.devices[::-1]:
            assert all(holds(device.records().values(), each) for each in other.records().values())


TestHousehold = Household.TestCase
TestHousehold.settings = settings(
    max_examples=150, stateful_step_count=40, deadline=None, database=None
)
