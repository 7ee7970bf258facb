// What the home screen says until Python is up.
import { make } from "../app/make.js";
import { _ } from "../app/words.js";
import { byId } from "./build.js";

const PATIENCE_MS = 20_000;

const bar = /** @type {HTMLProgressElement} */ (byId("loading-progress"));
const words = byId("loading-words");
const retry = byId("loading-retry");

let downloading = true;
let active = true;
let timer = 0;

export function begin() {
  retry.onclick = () => location.reload();
  addEventListener("hashchange", show);
  progress(0);
}

/** @param {number} fraction of the download */
export function progress(fraction) {
  if (!active) return;
  clearTimeout(timer);
  timer = setTimeout(stall, PATIENCE_MS);
  // It is called for every packet, and the page has no time to spare.
  if (fraction && fraction < 1 && fraction < bar.value + 0.02 && retry.hidden) return;
  if (fraction < 1) {
    bar.value = fraction;
  } else {
    bar.removeAttribute("value"); // how long Python takes to start cannot be known
    downloading = false;
  }
  retry.hidden = true;
  show();
}

export function end() {
  active = false;
  clearTimeout(timer);
  removeEventListener("hashchange", show);
  markChoice();
}

/** @param {string} [address] of the file that failed to arrive, if that is the cause */
export function fail(address) {
  end();
  bar.hidden = true;
  retry.hidden = false;
  words.replaceChildren(
    _("Pyramidion could not start. Closing other tabs may help. Your saved matches are untouched."),
  );
  // early.js finds out why.
  if (address) dispatchEvent(new CustomEvent("download-failed", { detail: address }));
}

function stall() {
  words.replaceChildren(_("This is taking longer than it should. You can wait, or try again."));
  retry.hidden = false;
}

function show() {
  const choice = markChoice();
  /** @type {(Text | string)[]} */
  let said = [downloading ? _("Downloading…") : _("Getting the pieces out…")];
  // Translators: {choice} is the name of a game or a link that was pressed meanwhile.
  if (choice) said.push(" ", _("{choice} is next.", { choice }));
  // The list of games shows meanwhile, which looks as though the match were lost.
  if (/^#(match|table)\//.test(location.hash)) said = [_("Returning to your match…")];
  const line = make("span", {}, ...said);
  // A screen reader speaks each change.
  if (words.textContent !== line.textContent) words.replaceChildren(line);
}

/** Marks the link that the address follows, and returns its name. */
function markChoice() {
  let name = "";
  for (const link of byId("home").querySelectorAll("a")) {
    const chosen = active && link.getAttribute("href") === location.hash;
    link.classList.toggle("chosen", chosen);
    if (chosen) name = link.getAttribute("aria-label") ?? (link.querySelector("h2") ?? link).textContent;
  }
  return name;
}
