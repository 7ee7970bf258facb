// Each game's code is an archive of its own, so that a first move waits for only one.
import { build } from "./build.js";
import { inflate } from "./download.js";

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const archives = new Map();

/**
 * A game's archive, or nothing if it cannot be had just now.
 * @param {string} id
 */
export function fetchGame(id) {
  const archive =
    archives.get(id) ??
    download(id, "default")
      .catch(() => download(id, "reload")) // a wrong answer may have been cached for ever
      .catch(() => void archives.delete(id));
  archives.set(id, archive);
  return archive;
}

/** Starts on the game that the address names, if it names one. Python has the last word. */
export function fetchLinkedGame() {
  const id = /^#\w+\/(\w+)/.exec(location.hash.toLowerCase())?.[1];
  if (id && Object.hasOwn(build.games, id)) fetchGame(id);
}

/** The tab keeps them all, since an update may take them off the site while it is open. */
export function fetchEveryGame() {
  Object.keys(build.games).forEach(fetchGame);
}

/**
 * @param {string} id
 * @param {RequestCache} cache
 */
async function download(id, cache) {
  return inflate(await fetch(build.games[id], { cache }));
}
