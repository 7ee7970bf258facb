// Runs before the first paint, in any browser however old. So it is ES5, and it stays small.
import { beginInLanguage, text as _ } from "./language.js";

(function () {
  var root = document.documentElement;
  beginInLanguage();

  try {
    // The first is where version 0.1 kept it, until Python has moved it into the store.
    var theme = localStorage.getItem("pyramidion.theme") || localStorage.getItem("pyramidion-theme");
    if (theme === "light" || theme === "dark") root.setAttribute("data-theme", theme);
  } catch (blocked) {
    // With no storage, the system's theme stands.
  }

  /** Why this browser cannot run the app, if it cannot. */
  function obstacle() {
    if (location.protocol === "file:") {
      return _("Pyramidion cannot run from a file. Put this folder on a web server.");
    }
    // Of all that the app uses, these came last.
    var recent = "(color: light-dark(red, blue)) and selector(:has(a))";
    if (!window.CSS || !CSS.supports(recent)) {
      return _(
        "This browser is too old for Pyramidion. It needs Chrome or Edge 123, Firefox 121, " +
        "Safari 17.5, or anything newer."
      );
    }
    if (typeof WebAssembly !== "object" || !("Tag" in WebAssembly)) {
      return _(
        "Pyramidion needs WebAssembly, which is switched off in this browser. " +
        "Lockdown Mode and other strict security settings do that."
      );
    }
  }

  var words = obstacle();
  if (words) root.setAttribute("data-unsupported", "");
  root.setAttribute("data-scripts", "");
  if (location.hash) root.setAttribute("data-linked", "");

  addEventListener("DOMContentLoaded", function () {
    if (words) say(words);
  });
  // A failed download is explained here, since the boot module may be what failed to arrive.
  addEventListener(
    "error",
    function (event) {
      var script = event.target;
      if (words || !(script instanceof HTMLScriptElement)) return;
      if (!script.hasAttribute("data-words")) explain(script.src); // English will do for those
    },
    true
  );
  addEventListener("download-failed", function (event) {
    explain(/** @type {CustomEvent<string>} */ (event).detail);
  });

  /** @param {string} address of the file */
  function explain(address) {
    say(_("The download failed."), [address]);
    fetch(address)
      .then(function (response) {
        return response.ok ? mistyped(address, response.headers.get("content-type") || "") : null;
      })
      .catch(function () {
        return null;
      })
      .then(function (cause) {
        if (cause) say(cause, scripts().concat(address));
        else say(_("The download failed. Check your connection, then try again."), [address]);
      });
  }

  /**
   * What is wrong with the type that the host gave a file, if anything.
   * @param {string} address
   * @param {string} header
   */
  function mistyped(address, header) {
    var suffix = address.slice(address.lastIndexOf("."));
    var type = header.split(";")[0].trim().toLowerCase();
    var script = /^\.m?js$/.test(suffix) && !/(java|ecma)script$/.test(type);
    var runtime = suffix === ".wasm" && header.toLowerCase() !== "application/wasm";
    // A page in a file's place is the network's doing, such as a hotel's sign-in page.
    if (!(script || runtime) || type === "text/html") return null;
    var due = script ? "text/javascript" : "application/wasm";
    var values = { suffix: suffix, type: header, due: due };
    if (!header) {
      return _(
        "This site’s host sends {suffix} files with no type, so Pyramidion cannot start. " +
          "Its owner must have them sent as {due}.",
        values
      );
    }
    return _(
      "This site’s host sends {suffix} files as {type}, so Pyramidion cannot start. " +
        "Its owner must have them sent as {due}.",
      values
    );
  }

  function scripts() {
    return Array.from(document.querySelectorAll("script[src], [rel=modulepreload]"), function (tag) {
      return tag.getAttribute("src") || tag.getAttribute("href") || "";
    });
  }

  /**
   * @param {Text} text
   * @param {string[]} [suspects] files to fetch afresh on trying again, if that could help
   */
  function say(text, suspects) {
    var message = document.getElementById("loading-words");
    var progress = document.getElementById("loading-progress");
    var retry = document.getElementById("loading-retry");
    if (!message || !progress || !retry) return;
    message.textContent = "";
    message.appendChild(text);
    progress.hidden = true;
    retry.hidden = !suspects;
    // A wrong answer may have been cached for ever.
    retry.onclick = function () {
      var fetches = (suspects || []).map(function (address) {
        return fetch(address, { cache: "reload" }).then(function (response) {
          return response.blob();
        });
      });
      Promise.allSettled(fetches).then(function () {
        location.reload();
      });
    };
  }
})();
