// The words that the page shows with no help from Python, in the player's language.
// It is part of early.js, so it is ES5. Modules reach it through js/app/words.js.

var STORED = "pyramidion-language"; // a copy of the setting, since the store would be too slow
var root = document.documentElement;
var listing = document.querySelector("meta[name=languages]");
/** @type {Record<string, {name: string, page: string, app: string, manifest: string}>} */
var languages = JSON.parse((listing && listing.getAttribute("content")) || "{}");

/** The page's words in each language that has arrived. @type {Record<string, Record<string, string>>} */
var words = { en: {} };
/** Every text and label, and what it says in English. @type {[Node, string, Record<string, string>][]} */
var shown = [];
var present = "en";
var wanted = present;

/**
 * The language that a setting comes to, and the region whose dates and numbers go with it.
 * @param {string} setting a language's code, or else the browser decides
 */
function resolve(setting) {
  var preferred = (navigator.languages || []).concat(navigator.language || "en");
  var code = [setting].concat(preferred).map(nearest).filter(Boolean)[0] || "en";
  var regional = preferred.filter(function (tag) {
    return nearest(tag) === code && /^[a-z]+(-[a-z0-9]+)*$/i.test(tag);
  });
  return { code: code, locale: regional[0] || code };
}

/** @param {string} tag such as de-AT */
function nearest(tag) {
  var codes = Object.keys(languages).filter(function (code) {
    return code.split("-")[0] === tag.toLowerCase().split("-")[0];
  });
  var within = codes.filter(function (code) {
    return (tag + "-").toLowerCase().indexOf(code.toLowerCase() + "-") === 0;
  });
  return within.sort().pop() || codes[0];
}

function stored() {
  try {
    return localStorage.getItem(STORED) || "auto";
  } catch (blocked) {
    return "auto";
  }
}

/** @param {string} setting */
function choose(setting) {
  try {
    if (setting !== stored()) localStorage.setItem(STORED, setting);
  } catch (blocked) {
    // Then the next visit starts in the browser's language.
  }
  wanted = resolve(setting).code;
  fetchWords(wanted, show);
}

/**
 * @param {string} code
 * @param {() => void} then is called whether or not they arrive
 */
function fetchWords(code, then) {
  if (words[code]) return then();
  var script = document.createElement("script");
  script.src = languages[code].page; // which adds them to `words`
  script.onload = script.onerror = then;
  script.setAttribute("data-words", "");
  document.head.appendChild(script);
}

function show() {
  root.removeAttribute("data-translating");
  if (!words[wanted] || present === wanted) return;
  root.lang = present = wanted;
  shown.forEach(write);
  linkManifest();
}

function linkManifest() {
  var link = document.querySelector("link[rel=manifest]");
  if (link) link.setAttribute("href", languages[present].manifest);
}

/** @param {[Node, string, Record<string, string>]} entry */
function write(entry) {
  var text = entry[1].replace(/\S[^]*\S/, function (english) {
    var known = words[present][english.replace(/\s+/g, " ")];
    return typeof known === "string" ? known : english;
  });
  text = text.replace(/\{(\w+)[^}]*\}/g, function (whole, name) {
    return name in entry[2] ? entry[2][name] : whole;
  });
  if (entry[0].nodeValue !== text) entry[0].nodeValue = text;
}

/**
 * @param {Node} node
 * @param {Record<string, string>} [values] for its placeholders
 */
function follow(node, values) {
  shown.push([node, node.nodeValue || "", values || {}]);
  write(shown[shown.length - 1]);
}

/**
 * Finds what game.cli.translate.texts.py finds.
 * @param {Node} node
 */
function followAll(node) {
  if (node instanceof Text && node.data.trim()) follow(node);
  if (!(node instanceof Element) || node.getAttribute("translate") === "no") return;
  var label = node.getAttributeNode(node.getAttribute("name") === "description" ? "content" : "aria-label");
  if (label) follow(label);
  [].forEach.call(node.childNodes, followAll);
}

/**
 * A message, as text that follows the language from now on.
 * @param {string} english
 * @param {Record<string, string>} [values]
 */
export function text(english, values) {
  var node = document.createTextNode(english);
  follow(node, values);
  return node;
}

export var language = {
  all: languages,
  words: words,
  resolve: resolve,
  stored: stored,
  choose: choose,
  fetchWords: fetchWords,
  text: text,
};

export function beginInLanguage() {
  /** @type {any} */ (window).pyramidionLanguage = language;
  root.setAttribute("data-translating", ""); // so that English does not flash by
  choose(stored());
  // This comes before any module runs, so all that the page holds is what the build wrote.
  document.addEventListener("readystatechange", function parsed() {
    document.removeEventListener("readystatechange", parsed);
    followAll(root);
    linkManifest();
  });
}
