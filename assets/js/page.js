// What Python needs before its first screen: the one way to update the page, the store, and games.
export { fetchArchive } from "./boot/archives.js";
export { day, fetchLanguage } from "./boot/catalogues.js";
export { element, painted, patch } from "./page/patch.js";
export { hear } from "./page/events.js";
export { isHeld, take } from "./page/locks.js";
export { transact } from "./page/store.js";
