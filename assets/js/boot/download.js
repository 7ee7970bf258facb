// Pyodide and PyScript fetch their files one after another, report no progress, and hang when one
// fails. So we fetch them all at once, and hand over each response when it is asked for.
import { absolute } from "./build.js";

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
    responses.set(absolute(address), pending);
    let missing = size;
    try {
      const response = await pending;
      const type = response.headers.get("content-type")?.toLowerCase();
      if (address.endsWith(".wasm") && type !== "application/wasm") throw new TypeError(type);
      // The offline copy is whole, and reading it twice would only slow the start.
      if (response.ok && navigator.serviceWorker?.controller) {
        return onProgress((received += size) / total);
      }
      const reader = response.ok ? response.clone().body?.getReader() : undefined;
      for (let chunk; (chunk = (await reader?.read())?.value); ) {
        missing -= chunk.length;
        received += chunk.length;
        onProgress(received / total);
      }
    } catch {
      // The connection broke, or the browser would refuse the file. Either way it is missing.
    }
    if (missing) {
      responses.delete(absolute(address)); // or trying again would be lent this same answer
      throw new DownloadError(address);
    }
  });
  lend(responses);
  await Promise.all(counted);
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
