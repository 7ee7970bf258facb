// Turns what happens in the page into calls of Python's handlers, which are known by number.
import { byId } from "../boot/build.js";
import { ignoreDoubles } from "./doubles.js";

/** @type {WeakMap<Element, Record<string, any>>} */
export const handlers = new WeakMap();
/** Those whose last press is still at work. @type {WeakSet<Element>} */
const working = new WeakSet();
let dragged = false;

/** @param {(kind: string, handler?: number, ...given: unknown[]) => unknown} call */
export function hear(call) {
  /** @type {(type: string, kind: string, then: (at: any, handler: any, event: any) => unknown) => void} */
  const on = (type, kind, then) =>
    document.addEventListener(type, (event) => {
      if (document.body.dataset.phase === "stopped") return;
      for (const at of event.composedPath()) {
        const handler = at instanceof Element ? handlers.get(at)?.[kind] : undefined;
        if (handler !== undefined && then(at, handler, event) !== "bubble") return;
      }
    });

  /** @type {(kind: string, at: Element, handler: number) => void} */
  const press = (kind, at, handler) => {
    if (working.has(at)) return;
    const work = call(kind, handler);
    if (!(work instanceof Promise)) return;
    working.add(at);
    work.finally(() => working.delete(at));
  };
  const stateOf = (/** @type {HTMLInputElement} */ field) =>
    /checkbox|radio/.test(field.type) ? field.checked : field.value;

  ignoreDoubles();
  on("click", "click", (at, handler, { detail }) => (dragged && detail) || press("click", at, handler));
  on("submit", "submit", (_, handler, event) => {
    event.preventDefault();
    call("submit", handler);
  });
  for (const kind of ["input", "change"]) on(kind, kind, (at, handler) => call(kind, handler, stateOf(at)));
  on("focusin", "focus", (at, handler) => {
    if (at.readOnly) at.select();
    call("focus", handler);
  });
  on("paste", "paste", (_, handler, event) => {
    const text = event.clipboardData?.getData("text");
    if (!text) return;
    event.preventDefault();
    call("paste", handler, text);
  });
  on("keydown", "keys", (_, keys, event) => {
    const typing = event.key !== "Escape" && event.target.matches("input, textarea, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!Object.hasOwn(keys, event.key)) return "bubble";
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) call("keys", keys[event.key]);
  });
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // held down, it is one touch
  });

  document.addEventListener("pointerdown", () => (dragged = false), true);
  for (const phase of ["down", "move", "up", "cancel"]) {
    on(`pointer${phase}`, "point", (at, handler, event) => {
      if (!event.isPrimary || (phase === "down" && event.button)) return;
      const { left, top, width, height } = at.getBoundingClientRect();
      const [x, y] = [event.clientX - left, event.clientY - top];
      if (call("point", handler, phase, x, y, width, height) !== true) return "bubble";
      dragged = true;
      if (at.isConnected && event.buttons) at.setPointerCapture(event.pointerId);
    });
  }

  /** @type {(field: HTMLInputElement, handler?: number) => void} */
  const open = (field, handler) => {
    const file = field.files?.[0];
    field.value = ""; // so that the same file, once mended, can be chosen again
    if (file) call("file", handler, file);
  };
  on("change", "file", open);
  // This one is in the page before Python is, and may hold a file already.
  const chooser = /** @type {HTMLInputElement} */ (byId("open-file"));
  chooser.onchange = () => open(chooser);
  open(chooser);
}
