// An element with data-holds notes the most height that it has had, in its --held. Keeping that much
// room saves the table from changing size at every step. "off" is for what will soon be gone.

/** @type {Element[]} */
let holders = [];
const observer = new ResizeObserver((entries) => entries.forEach(({ target }) => hold(target)));

/** Call after each patch. */
export function watchHolders() {
  const found = [...document.querySelectorAll("[data-holds]")];
  for (const gone of holders.filter((each) => !found.includes(each))) observer.unobserve(gone);
  for (const come of found.filter((each) => !holders.includes(each))) observer.observe(come);
  holders = found;
}

/** @param {Element} element */
function hold(element) {
  if (!(element instanceof HTMLElement) || element.dataset.holds === "off") return;
  const { height } = getComputedStyle(element);
  const held = element.style.getPropertyValue("--held") || "0";
  if (parseFloat(height) > parseFloat(held)) element.style.setProperty("--held", height);
}

addEventListener("resize", () => {
  for (const element of holders) /** @type {HTMLElement} */ (element).style.removeProperty("--held");
  observer.disconnect(); // so that each is measured afresh
  holders = [];
  watchHolders();
});
