/**
 * What the build wrote into the page. Addresses are relative to the page.
 * @typedef {object} Build
 * @property {boolean} offline whether the site has a service worker
 * @property {string} pyodide its folder
 * @property {string} runtime the script that runs Pyodide's WebAssembly
 * @property {string} pyscript its folder
 * @property {string} stdlib the standard library's archive
 * @property {string} main the script that PyScript runs
 * @property {{plugins: string[]}} config pyscript.toml
 * @property {Record<string, string>} modules the address of each module in assets/js
 * @property {Record<string, number>} downloads the size of each file that Python fetches to start
 * @property {Record<string, string>} archives the address of each that can wait, by name
 * @property {string[]} imports the modules that Python imports to start
 */

/** @type {Build} */
export const build = JSON.parse(
  document.querySelector("meta[name=pyramidion]")?.getAttribute("content") ?? "",
);

/** @param {string} address */
export const absolute = (address) => new URL(address, document.baseURI).href;

/** @param {string} id of an element in index.html */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
