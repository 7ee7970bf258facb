// The second half of a double tap or click presses neither the same control again, nor whatever
// has taken its place. Those that are meant to be pressed quickly have `data-repeats`.
import { make } from "../app/make.js";

// How long the spot that was tapped stays deaf. A piece is often wanted again at once.
const [DEAF_MS, PIECE_DEAF_MS] = [650, 250];

export function ignoreDoubles() {
  // It takes no focus, and is out of the document, since its place could give away a secret throw.
  const cover = make("div", { onmousedown: (event) => event.preventDefault() });
  const shelter = document.body.appendChild(make("div", {})).attachShadow({ mode: "closed" });
  let [timer, byMouse, repeats] = [0, false, false];

  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  const clicked = (/** @type {MouseEvent} */ event) => {
    const { target, detail, clientX: x, clientY: y } = event;
    const control = target instanceof Element && target.closest("button, a");
    if (!detail || !control) return; // a key's click has no count
    const again = repeats;
    repeats = control.hasAttribute("data-repeats");
    // The system counts a mouse's clicks, by the player's own setting. Taps it counts too briefly.
    if (byMouse && detail % 2 === 0 && !again) {
      event.preventDefault();
      event.stopPropagation();
    } else if (!byMouse && !repeats) {
      const place = `left: ${x - 20}px; top: ${y - 20}px; width: 40px; height: 40px`;
      cover.style.cssText = `position: fixed; z-index: 99; ${place}`;
      shelter.append(cover);
      clearTimeout(timer);
      timer = setTimeout(() => cover.remove(), control.closest(".things") ? PIECE_DEAF_MS : DEAF_MS);
    }
  };
  addEventListener("click", clicked, true);
}
