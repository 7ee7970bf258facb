// A reply link usually opens in a new tab, away from the game. This passes it to the game's tab,
// or else says how to carry it there. It runs without Python, which would take seconds to start.
import { make } from "./app/make.js";
import { _ } from "./app/words.js";

const CHANNEL = "pyramidion.reply";
const ASK_EVERY = 1000;

/**
 * In the game's tab: hear replies from other tabs.
 * @param {(link: string) => string | undefined} take Returns "" if it took the reply, the cause
 *   if it refused it, and nothing if this tab has invited nobody.
 */
export function listen(take) {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data: { link, refusal } }) => {
    if (typeof link !== "string" || refusal !== undefined) return;
    refusal = take(link);
    if (refusal !== undefined) channel.postMessage({ link, refusal });
  };
}

/** In a page that opened at a reply link. */
export function passOn() {
  document.body.dataset.phase = "reply";
  document.querySelector("title")?.replaceChildren(_("A reply"), " · Pyramidion");
  document.getElementById("screen")?.replaceChildren(relay(location.href).root);
  addEventListener("hashchange", () => location.reload());
}

/**
 * Offer a reply to the other tabs until one answers, and show how that goes.
 * @param {string} link
 */
export function relay(link) {
  const heading = make("h1", { tabIndex: -1 }, _("Copy this and return"));
  const words = make(
    "p",
    { role: "status" },
    _(
      "This is your guest’s reply. Copy it, return to the tab or app where you made the invite, " +
        "and paste it under “Bring back their reply”.",
    ),
  );
  const field = document.createElement("input");
  Object.assign(field, { id: "reply-link", readOnly: true, value: link });
  const label = make("label", { className: "unseen", htmlFor: field.id }, _("Reply"));
  const copy = make("button", { className: "primary" }, _("Copy the reply"));
  const carry = make("div", { className: "carry" }, label, field, copy);
  const box = make("section", { className: "box stack" }, heading, words, carry);
  copy.onclick = async () => {
    copy.replaceChildren((await copied(field)) ? _("Copied") : _("Copy it from the box"));
  };

  const channel = new BroadcastChannel(CHANNEL);
  const ask = () => channel.postMessage({ link });
  const asking = setInterval(ask, ASK_EVERY);
  const stop = () => {
    clearInterval(asking);
    channel.close();
  };
  channel.onmessage = ({ data }) => {
    if (data.link !== link || data.refusal === undefined) return;
    if (data.refusal) {
      // Another tab, perhaps one that is frozen just now, may still take it.
      clearInterval(asking);
      heading.replaceChildren(_("This reply could not be used"));
      words.textContent = data.refusal;
    } else {
      stop();
      heading.replaceChildren(_("Reply delivered"));
      words.replaceChildren(_("Your game has it. Close this tab, and return to the game’s tab."));
      box.classList.add("delivered");
      carry.remove();
    }
  };
  ask();
  return { root: make("div", { className: "page relay" }, box), stop };
}

/** @param {HTMLInputElement} field */
async function copied(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP, and some chat apps' own browsers, have no clipboard API.
    return document.execCommand("copy");
  }
}
