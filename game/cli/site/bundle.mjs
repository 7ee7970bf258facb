// Minifies the page's JavaScript and resolves its npm imports. Prints the files as JSON.
import { basename } from "node:path";
import { build } from "esbuild";

/** @satisfies {import("esbuild").BuildOptions} */
const shared = { bundle: true, minify: true, write: false, outdir: "js", target: "es2022" };
const modules = await build({
  ...shared,
  entryPoints: ["assets/js/*.js"],
  entryNames: "[name]-[hash]",
  format: "esm",
  splitting: true,
  metafile: true,
});
const early = await build({ ...shared, entryPoints: ["assets/early.js"], target: "es5" });
const workers = await build({ ...shared, entryPoints: ["assets/worker/*.js"] });
// Chromium compiles a script as the service worker stores it, but not a module. This is the largest.
const runtime = await build({
  ...shared,
  entryPoints: ["node_modules/pyodide/pyodide.asm.mjs"],
  bundle: false,
  minify: false,
  minifyWhitespace: true,
  target: "esnext",
  format: "iife",
  globalName: "pyodideRuntime",
  // On a first visit, this hint has it compiled as it arrives, and off the main thread.
  banner: { js: '//# allFunctionsCalledOnLoad\n"use strict";' },
  define: { "import.meta.url": "location.href" }, // to find files, which it is given instead
});

/** @type {Record<string, string>} */
const files = {};
for (const { path, text } of [early, workers, runtime].flatMap((each) => each.outputFiles)) {
  files[basename(path)] = text;
}
for (const { path, text } of modules.outputFiles) files[`js/${basename(path)}`] = text;

// For each module: its file, and then the files that it cannot run without.
/** @type {Record<string, string[]>} */
const needs = {};
for (const [path, { entryPoint, imports }] of Object.entries(modules.metafile.outputs)) {
  if (!entryPoint?.startsWith("assets/js/")) continue;
  const chunks = imports.filter(({ kind }) => kind === "import-statement");
  needs[basename(entryPoint, ".js")] = [path, ...chunks.map((chunk) => chunk.path)];
}
files["modules.json"] = JSON.stringify(needs);
console.log(JSON.stringify(files));
