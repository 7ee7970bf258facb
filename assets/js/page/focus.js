// Where the focus goes after a patch. Each attribute holds selectors with ";" between, best first.
//   data-focus-kept  where it goes if it was in this element, and has been lost
//   data-focus-next  for someone at a keyboard, where it goes when data-focus-turn changes
//   data-focus-stays  on a control that it need not leave for that

let byKeys = false;
let lastTurn = "";
addEventListener("keydown", () => (byKeys = true), true);
addEventListener("click", ({ detail }) => (byKeys = !detail), true); // a screen reader's has none

/**
 * Call before a patch, and call the result after it.
 * @param {boolean} fresh whether the screen is a new one
 * @param {[string[], string] | null} wanted selectors, and one that the focus has to come from
 */
export function noteFocus(fresh, wanted) {
  const was = document.activeElement ?? document.body;
  const granted = wanted && (!wanted[1] || was.closest(wanted[1]));
  const kept = was.closest("[data-focus-kept]")?.getAttribute("data-focus-kept");
  if (fresh) byKeys = false;
  return () => {
    if (granted && focusOn(wanted[0])) return;
    const area = document.querySelector("[data-focus-turn]");
    if (!(area instanceof HTMLElement) || !(kept || was.matches("body, h1, .table"))) return;
    if (isLost()) focusOn(`${kept ?? ""};${area.dataset.focusKept}`.split(";"));
    const { focusNext, focusTurn = "" } = area.dataset;
    if (!focusNext || focusTurn === lastTurn) return;
    lastTurn = focusTurn;
    if (byKeys && !document.activeElement?.matches("[data-offer], [data-focus-stays]")) {
      focusOn(focusNext.split(";"));
    }
  };
}

function isLost() {
  return document.activeElement?.matches("body, [hidden]") ?? true;
}

/** @param {string[]} selectors */
function focusOn(selectors) {
  for (const selector of selectors.filter(Boolean)) {
    const target = document.querySelector(selector);
    if (!(target instanceof HTMLElement)) continue;
    // The table fits the screen, and its hidden parts must not be scrolled to.
    target.focus({ preventScroll: Boolean(target.closest(".table, header")) });
    if (document.activeElement === target) return true;
  }
  return false;
}
