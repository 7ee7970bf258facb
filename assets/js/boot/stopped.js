// What the page shows once Python has died, when nothing else on it can answer.
import { make } from "../app/make.js";
import { _ } from "../app/words.js";

export function sayStopped() {
  const unsaved = document.documentElement.hasAttribute("data-unsaved");
  const record = document.querySelector("textarea#record");
  const heading = make("h1", { tabIndex: -1 }, _("Pyramidion has stopped"));
  const words = make("div", { className: "stack", role: "alert" }, heading);
  const saving = unsaved
    ? _("Some of your latest changes were not saved, and reloading will lose them.")
    : _("Your saved matches are untouched. Reload to carry on.");
  words.append(make("p", {}, saving));
  if (/^#(table\/|lobby)/.test(location.hash)) {
    words.append(make("p", {}, _("After that, swap a new invite with any player to link up again.")));
  }

  const ways = make("div", { className: "row" });
  if (unsaved && record instanceof HTMLTextAreaElement) ways.append(rescue(record.value));
  ways.append(
    make("button", { className: "primary", onclick: () => location.reload() }, _("Reload")),
    // If the address itself is what stops Python, reloading it would never end.
    make("button", { onclick: reloadAtHome }, _("Go to the home screen")),
  );

  const panel = make("main", { id: "stopped", className: "box stack" }, words, ways);
  // Python listens on the document, and must hear no more.
  for (const kind of ["click", "keydown"]) {
    panel.addEventListener(kind, (event) => event.stopPropagation());
  }
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.body.dataset.phase = "stopped";
  document.body.append(panel);
  heading.focus();
}

/** @param {string} record */
function rescue(record) {
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain;charset=utf-8" }));
  return make("a", { className: "button", href, download: "match.txt" }, _("Download the record"));
}

function reloadAtHome() {
  history.pushState(null, "", "#");
  location.reload();
}
