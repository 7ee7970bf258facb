"""Reaches into a page's real storage, and gives it the troubles that browsers do."""

from playwright.sync_api import expect

from game.library.lines import entries_for
from game.library.saved import Saved, Summary

PUT = """(entries) => new Promise((done) => {
    const request = indexedDB.open("pyramidion");
    request.onupgradeneeded = () => request.result.createObjectStore("entries");
    request.onsuccess = ({ target: { result: database } }) => {
        const writing = database.transaction("entries", "readwrite");
        for (const [key, text] of Object.entries(entries)) {
            writing.objectStore("entries").put(text, key);
        }
        writing.oncomplete = () => done(database.close());
    };
})"""
TEXTS = """() => new Promise((done) => {
    indexedDB.open("pyramidion").onsuccess = ({ target: { result: database } }) => {
        const reading = database.transaction("entries").objectStore("entries").getAll();
        reading.onsuccess = () => done(reading.result, database.close());
    };
})"""
# Every later write waits behind this transaction, until `release()`.
HOLD = """() => new Promise((held) => {
    indexedDB.open("pyramidion").onsuccess = ({ target: { result: database } }) => {
        const entries = database.transaction("entries", "readwrite").objectStore("entries");
        let holding = true;
        window.release = () => database.close((holding = false));
        const busy = () => holding && (entries.count().onsuccess = () => held(busy()));
        busy();
    };
})"""
# An init script. `drop()` closes the page's connection, and `trouble` is "full" or "blocked".
TROUBLES = """
    const { transaction } = IDBDatabase.prototype, { put } = IDBObjectStore.prototype;
    IDBDatabase.prototype.transaction = function (...given) {
        if (window.trouble === "blocked") throw new DOMException("", "UnknownError");
        window.drop = () => this.close();
        return transaction.apply(this, given);
    };
    IDBObjectStore.prototype.put = function (...given) {
        if (window.trouble === "full") throw new DOMException("", "QuotaExceededError");
        return put.apply(this, given);
    };"""


def trouble(page, kind):
    page.evaluate("kind => void (window.trouble = kind)", kind)


def drop(page):
    page.evaluate("() => drop()")


def home(page, site):
    """Visit home afresh, without loading the page again."""
    page.goto(f"{site}#settings")
    expect(page.locator("body")).to_have_attribute("data-phase", "settings")
    page.get_by_role("link", name="Back").click()
    expect(page.locator("body")).to_have_attribute("data-phase", "home")


def put(page, site, entries):
    home(page, site)
    page.evaluate(PUT, entries)
    home(page, site)


def stored(save_id, match, updated=1_800_000_000):
    saved = Saved(Summary.of(match, ["human"] * match.players, updated), str(match), False)
    return entries_for(save_id, str(saved))


def shelf(page, title):
    return page.get_by_role("region", name=title).get_by_role("listitem")


def back_up(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Back up everything").click()
    return download.value.path().read_bytes()


def restore(page, content):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Restore a backup").set_input_files(file)
