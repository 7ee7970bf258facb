// The page's first module. It starts Python, and looks after the app as something installed.
import { offerInstall } from "./app/install.js";
import { keepOffline } from "./app/offline.js";
import { language } from "./app/words.js";
import { fetchEveryArchive, fetchLinkedGame } from "./boot/archives.js";
import { absolute, build } from "./boot/build.js";
import { fetchLanguage } from "./boot/catalogues.js";
import { helpToChoose } from "./boot/choosing.js";
import { download, DownloadError, loadRuntime, preload } from "./boot/download.js";
import * as loading from "./boot/loading.js";
import { startPython } from "./boot/python.js";
import { connect } from "./page/store.js";
import { passOn } from "./reply.js";

/** After following a link from elsewhere, the back button leads home, not out of the app. */
function putHomeBehind() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const { hash } = location;
  if (!hash || arrival?.type !== "navigate" || !arrival.name.includes("#")) return;
  history.replaceState(null, "", "#");
  history.pushState(null, "", hash);
}

async function start() {
  loading.begin();
  try {
    const files = download(build.downloads, loading.progress);
    putHomeBehind();
    connect(); // before the database is hidden from PyScript
    fetchLinkedGame();
    fetchLanguage(language.stored());
    addEventListener("hashchange", fetchLinkedGame);
    const scripts = preload(build.imports).then(() => import(absolute(build.modules.page)));
    await Promise.all([files, loadRuntime(), scripts, startPython()]);
    loading.end();
    requestAnimationFrame(() => setTimeout(fetchEveryArchive)); // once the first screen shows
  } catch (error) {
    console.error(error);
    loading.fail(error instanceof DownloadError ? error.address : undefined);
  }
}

if (document.documentElement.hasAttribute("data-unsupported")) {
  // early.js has said why, and there is nothing to download.
} else if (location.hash.startsWith("#reply/")) {
  // A reply is for the tab that made the invite, and passing it on needs no Python.
  passOn();
} else {
  offerInstall();
  helpToChoose();
  const started = start();
  if (build.offline) keepOffline(started);
}
