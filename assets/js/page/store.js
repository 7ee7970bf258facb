// IndexedDB as one table of text under text keys. Python decides what to write.
const [NAME, TABLE] = ["pyramidion", "entries"];
const OPEN_WITHIN_MS = 10_000;

/**
 * @typedef {(found: string[]) => [string, string?][]} Decide
 * @typedef {[IDBTransactionMode, string[], Decide]} Work
 */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/** Connects while Python starts. If that fails, the first transaction tries again. */
export function connect() {
  (opening ??= open()).catch(() => {});
}

/**
 * Reads, decides and writes in one transaction.
 * @param {IDBTransactionMode} mode
 * @param {string[]} keys One that ends in "*" stands for all that start so.
 * @param {Decide} decide Takes keys and texts in turn, and returns what to write. A key with no
 *   text is deleted.
 * @param {(failure: "" | "full" | "blocked") => void} finish Told why nothing was done, if so.
 *   Python would hear of a promise only some tasks later.
 */
export async function transact(mode, keys, decide, finish) {
  finish(await attempt(mode, keys, decide));
}

/** @param {Work} work */
async function attempt(...work) {
  // A browser may drop the connection at any time, as iOS does while a page sleeps.
  for (let tries = 0; tries < 2; tries++) {
    const connection = (opening ??= open());
    try {
      await run(await connection, ...work);
      return "";
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") return "full";
      if (opening === connection) opening = undefined;
      connection.then((database) => database.close()).catch(() => {});
    }
  }
  return "blocked";
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    setTimeout(reject, OPEN_WITHIN_MS); // Safari has been known never to answer
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // Or this tab would hold up another that clears or upgrades the database.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}

/**
 * @param {IDBDatabase} database
 * @param {Work} work
 */
function run(database, ...[mode, keys, decide]) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, mode);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    const table = transaction.objectStore(TABLE);
    const reads = keys.map(range).map((span) => [table.getAllKeys(span), table.getAll(span)]);
    // Requests end in order, so the last one's end is the end of all.
    (reads.at(-1)?.[1] ?? table.count("")).onsuccess = () => {
      const found = reads.flatMap(([names, texts]) =>
        names.result.flatMap((name, index) => [String(name), String(texts.result[index])]),
      );
      try {
        for (const [key, text] of decide(found)) {
          if (text === undefined) table.delete(key);
          else table.put(text, key);
        }
        transaction.commit(); // or it would first wait to hear that each write had been taken
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
  });
}

/** @param {string} key */
function range(key) {
  const start = key.slice(0, -1);
  return key.endsWith("*") ? IDBKeyRange.bound(start, `${start}\uffff`) : IDBKeyRange.only(key);
}
