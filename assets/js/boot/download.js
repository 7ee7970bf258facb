// Pyodide and PyScript fetch their files one after another, report no progress, and hang when one
// fails. So we fetch them all at once, and hand over each response when it is asked for.
import { make } from "../app/make.js";
import { absolute, build } from "./build.js";

export class DownloadError extends Error {
  /** @param {string} address */
  constructor(address) {
    super(`Could not download ${address}`);
    this.address = address;
  }
}

/**
 * @param {Record<string, number>} sizes by address
 * @param {(fraction: number) => void} onProgress
 */
export async function download(sizes, onProgress) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let received = 0;
  /** @type {Map<string, Promise<Response>>} */
  const responses = new Map();

  const counted = Object.entries(sizes).map(async ([address, size]) => {
    const pending = fetch(address);
    // This is first in line for the response, and so copies it before anything reads it.
    const counting = pending.then((response) =>
      count(response, size, (more) => onProgress((received += more) / total)),
    );
    const ready = prepare(address, pending);
    responses.set(absolute(address), ready);
    try {
      await Promise.all([counting, ready]);
    } catch (error) {
      responses.delete(absolute(address)); // or trying again would be lent this same answer
      const [{ status }] = await Promise.allSettled([counting]);
      if (status === "fulfilled" && error instanceof WebAssembly.CompileError) throw error;
      // The connection broke, or the browser would refuse the file. Either way it is missing.
      throw new DownloadError(address);
    }
  });
  lend(responses);
  await Promise.all(counted);
}

/**
 * Fails unless the whole file arrives.
 * @param {Response} response
 * @param {number} size
 * @param {(bytes: number) => void} onArrival
 */
async function count(response, size, onArrival) {
  // The offline copy is whole, and reading it twice would only slow the start.
  if (response.ok && navigator.serviceWorker?.controller) return onArrival(size);
  const reader = response.ok ? response.clone().body?.getReader() : undefined;
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    size -= chunk.length;
    onArrival(chunk.length);
  }
  if (size) throw new RangeError(response.url);
}

/**
 * Does what can be done with a file while it arrives, and PyScript loads.
 * @param {string} address
 * @param {Promise<Response>} pending
 */
async function prepare(address, pending) {
  if (address.endsWith(".zlib")) return new Response(await inflate(await pending));
  if (address.endsWith(".wasm")) await compile(pending);
  return pending;
}

/**
 * An archive, as Python reads it. Fails on any other answer, or on part of one.
 * @param {Response} response
 */
export function inflate(response) {
  const body = /** @type {ReadableStream} */ (response.body);
  return new Response(body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

/**
 * Pyodide would begin on this only once all of its scripts had run. It is lent the result.
 * @param {Promise<Response>} runtime
 */
function compile(runtime) {
  const compiled = WebAssembly.compileStreaming(runtime);
  const original = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (_runtime, imports) => {
    WebAssembly.instantiateStreaming = original;
    const module = await compiled;
    return { module, instance: await WebAssembly.instantiate(module, imports) };
  };
  return compiled;
}

/** @param {Map<string, Promise<Response>>} responses */
function lend(responses) {
  const original = window.fetch;
  window.fetch = (resource, options) => {
    const address = absolute(String(resource));
    const response = responses.get(address);
    responses.delete(address);
    if (!responses.size) window.fetch = original;
    return response ?? original(resource, options);
  };
}

/** @type {Promise<unknown> | undefined} */
let runtimeLoaded;

/** What Pyodide would import as pyodide.asm.mjs. */
export async function loadRuntime() {
  await (runtimeLoaded ??= new Promise((onload, reject) => {
    const onerror = () => reject(new DownloadError(build.runtime));
    document.head.append(make("script", { src: build.runtime, onload, onerror }));
  }));
  return Reflect.get(window, "pyodideRuntime").default;
}

/**
 * Downloads modules side by side, where their imports would go one by one.
 * @param {string[]} addresses
 */
export function preload(addresses) {
  const loads = addresses.map(
    (href) =>
      new Promise((resolve, reject) => {
        const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
        link.onload = resolve;
        link.onerror = () => reject(new DownloadError(href));
        if (link.relList.supports(link.rel)) document.head.append(link);
        else resolve(undefined);
      }),
  );
  return Promise.all(loads);
}
