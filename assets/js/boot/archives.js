// The Python that a first move does not wait for: each game's archive, and that of the extras.
import { build } from "./build.js";
import { inflate } from "./download.js";

/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const archives = new Map();

/**
 * An archive, or nothing if it cannot be had just now.
 * @param {string} name
 */
export function fetchArchive(name) {
  const archive =
    archives.get(name) ??
    download(name, "default")
      .catch(() => download(name, "reload")) // a wrong answer may have been cached for ever
      .catch(() => void archives.delete(name));
  archives.set(name, archive);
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
 * @param {string} name
 * @param {RequestCache} cache
 */
async function download(name, cache) {
  return inflate(await fetch(build.archives[name], { cache }));
}
