// Makes the page match a description from Python. game/ui/node.py says what one can hold.
import { attributesModule, h, init, styleModule } from "snabbdom";
import { language } from "../app/words.js";
import { byId } from "../boot/build.js";
import { handlers } from "./events.js";
import { noteFocus } from "./focus.js";
import { watchHolders } from "./holding.js";

/**
 * @typedef {import("snabbdom").VNode} VNode
 * @typedef {string | null | Child[] | [string, Record<string, any>, Child[]]} Child
 */

/** The last tree of each region. @type {Map<string, VNode>} */
const regions = new Map();
/** @type {VNode[]} */
let fields = [];
/** @type {VNode[]} */
let widgets = [];
/** @type {WeakMap<Node, number>} */
const numbers = new WeakMap();
let [lastNumber, lastVisit, lastLanguage] = [0, 0, ""];
const notice = byId("notice");

/** @type {(old: VNode, vnode: VNode) => void} */
function note(old, vnode) {
  const [{ on, field, widget, attrs }, node] = [vnode.data ?? {}, /** @type {Element} */ (vnode.elm)];
  if (on || old.data?.on) handlers.set(node, /** @type {any} */ (on ?? {}));
  if (field) fields.push(vnode);
  if (widget !== undefined) widgets.push(vnode);
  if (attrs?.["data-scrolled-to"] !== old.data?.attrs?.["data-scrolled-to"]) {
    // Scrolling lays the page out, which the next frame does anyway.
    requestAnimationFrame(() => (node.scrollTop = node.scrollHeight));
  }
}

const apply = init([attributesModule, styleModule, { create: note, update: note }]);

/**
 * @param {string} json of a Page
 * @returns {string} JSON: for each widget, a number that stays with its element, and its index
 */
export function patch(json) {
  const page = JSON.parse(json);
  const [root, fresh] = [document.documentElement, page.visit !== lastVisit];
  const restoreFocus = noteFocus(fresh, page.focus);
  [fields, widgets, lastVisit] = [[], [], page.visit];

  for (const id of new Set([...regions.keys(), ...Object.keys(page.regions)])) {
    // The notices outlast a screen. All else starts afresh with it.
    const region = id === notice.id ? notice : byId(id);
    const visit = region !== notice && region.closest("main") ? `${page.visit}` : "";
    const shell = (/** @type {(VNode | string)[]} */ children) =>
      Object.assign(h(region.localName, {}, children), { elm: region });
    const tree = shell(flatten(page.regions[id], visit, []));
    regions.set(id, apply(regions.get(id) ?? shell([]), tree));
  }
  // A screen that fills the window keeps a place for the notice, where it covers nothing.
  const place = document.querySelector(".notice-place") ?? byId("notices");
  if (notice.parentElement !== place) place.prepend(notice);
  watchHolders();
  for (const { elm, data } of fields) {
    for (const [name, value] of Object.entries(data?.field)) {
      // Setting a field to what it holds already would move the caret.
      if (`${Reflect.get(Object(elm), name)}` !== `${value}`) Reflect.set(Object(elm), name, value);
    }
  }
  if (page.language !== lastLanguage) language.choose((lastLanguage = page.language));
  if (document.title !== page.title) document.title = page.title;
  if (document.body.dataset.phase !== page.phase) document.body.dataset.phase = page.phase;
  root.toggleAttribute("data-unsaved", page.unsaved);
  setTheme(page.theme);
  if (fresh && page.visit > 1) scrollTo(0, 0);
  if (page.reveal) document.querySelector(page.reveal)?.scrollIntoView({ block: "nearest" });
  restoreFocus();
  return JSON.stringify(widgets.map((vnode) => [numberOf(vnode), vnode.data?.widget]));
}

/** Settles after the next frame. A hidden page gets none. */
export function painted() {
  return new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 100);
  });
}

/** @param {number} number of an element that has a widget */
export function element(number) {
  return widgets.find((vnode) => numberOf(vnode) === number)?.elm;
}

/** @param {VNode} vnode */
function numberOf({ elm }) {
  const node = /** @type {Node} */ (elm);
  if (!numbers.has(node)) numbers.set(node, ++lastNumber);
  return numbers.get(node);
}

/**
 * @param {Child} child
 * @param {string} place among its parent's children, which is its key unless it has one
 * @param {(VNode | string)[]} into
 */
function flatten(child, place, into) {
  if (!Array.isArray(child)) {
    // These marks are from `in_english`, in game/core/messages.py.
    if (`${child}`.includes("\u2066")) into.push(...`${child}`.split(/\u2066(.*?)\u2069/).map(inEnglish));
    else if (child) into.push(child);
  } else if (child[1]?.constructor === Object) {
    into.push(make(.../** @type {[string, {}, Child[]]} */ (child), place));
  } else {
    child.forEach((each, index) => flatten(/** @type {Child} */ (each), `${place}.${index}`, into));
  }
  return into;
}

/** @type {(text: string, index: number) => VNode | string} */
const inEnglish = (text, index) => (index % 2 ? h("span", { attrs: { lang: "en" } }, text) : text);

/**
 * @param {string} selector
 * @param {Record<string, any>} given
 * @param {Child[]} children
 * @param {string} place
 */
function make(selector, { key, classes = {}, style, widget, ...given }, children, place) {
  const [tag, ...names] = selector.split(".");
  names.push(...Object.keys(classes).filter((name) => classes[name]));
  /** @type {Record<string, any>} */
  const data = { key: key === undefined ? place : `=${key}`, style, widget, attrs: {} };
  if (names.length) data.attrs.class = names.join(" ");
  for (const [name, value] of Object.entries(given)) {
    if (value === null) continue;
    if (name.startsWith("on_")) (data.on ??= {})[name.slice(3)] = value;
    else if (isState(tag, name, given.type)) (data.field ??= {})[name] = value;
    else data.attrs[name.replaceAll("_", "-")] = value === true && /^aria/.test(name) ? "true" : value;
  }
  return h(tag, data, flatten(children, "", []));
}

/** Whether the player can change it, so that it is a property and no attribute. */
function isState(/** @type {string} */ tag, /** @type {string} */ name, type = "") {
  const isField = /^(input|select|textarea)/.test(tag) && type !== "radio";
  return name === "checked" || (name === "value" && isField);
}

let lastTheme = "";

/** @param {string} theme */
function setTheme(theme) {
  if (theme === lastTheme) return;
  lastTheme = theme;
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
  else delete document.documentElement.dataset.theme;
  try {
    localStorage.setItem("pyramidion-theme", theme); // for early.js, which cannot wait for the store
  } catch {
    // Then the next visit starts in the system's theme.
  }
}
