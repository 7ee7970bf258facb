// The Python that a first move does not wait for: each game's archive, and that of the extras.
import { build } from "./build.js";
import { inflate } from "./download.js";

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const archives = new Map();

/** @param {string} name */
export const fetchArchive = (name) => fetchInflated(build.archives[name]);

/**
 * An archive, or nothing if it cannot be had just now.
 * @param {string} address
 */
export function fetchInflated(address) {
  const archive =
    archives.get(address) ??
    download(address, "default")
      .catch(() => download(address, "reload")) // a wrong answer may have been cached for ever
      .catch(() => void archives.delete(address));
  archives.set(address, archive);
  return archive;
}

/** Starts on the game that the address names, if it names one. Python has the last word. */
export function fetchLinkedGame() {
  const id = /^#\w+\/(\w+)/.exec(location.hash.toLowerCase())?.[1];
  if (id && Object.hasOwn(build.archives, id)) fetchArchive(id);
}

/** The tab keeps them all, since an update may take them off the site while it is open. */
export function fetchEveryArchive() {
  Object.keys(build.archives).forEach(fetchArchive);
}

/**
 * @param {string} address
 * @param {RequestCache} cache
 */
async function download(address, cache) {
  return inflate(await fetch(address, { cache }));
}
