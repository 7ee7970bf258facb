// The page's side of the service worker: "Ready offline", and the offer of an update. The offer is
// on the home screen and nothing reloads unasked, so an update never interrupts a match.
import { byId } from "../boot/build.js";
import { make } from "./make.js";
import { _ } from "./words.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

const release = document.querySelector("meta[name=release]")?.getAttribute("content");
const state = make("span", { id: "offline-state" });

/** @param {Promise<void>} started settles when Python is up, or has failed */
export async function keepOffline(started) {
  // There are no service workers on plain HTTP away from localhost.
  if (!("serviceWorker" in navigator)) return;
  // Only retire.js speaks unasked.
  navigator.serviceWorker.onmessage = ({ data }) => data === "reload" && location.reload();
  // Not before, so as not to slow the start. After a failure too, since an update may be the cure.
  await started;

  byId("app-state").prepend(state);
  let checked = Date.now();
  const check = async () => {
    checked = Date.now();
    const registration = await register();
    await registration?.update().catch(() => {}); // offline, most likely
  };
  addEventListener("online", check);
  // An installed app may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && Date.now() - checked > CHECK_EVERY_MS) check();
  });
  const registration = await register();
  navigator.serviceWorker.oncontrollerchange = () => registration && show(registration);
}

async function register() {
  const registration = await navigator.serviceWorker.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const follow = () => {
    if (registration.installing) registration.installing.onstatechange = () => show(registration);
    show(registration);
  };
  registration.onupdatefound = follow;
  follow();
  return registration;
}

/** @param {ServiceWorkerRegistration} registration */
async function show(registration) {
  const { active, installing, waiting } = registration;
  if (!active) {
    state.replaceChildren(installing || waiting ? _("Saving for offline play…") : "");
    return;
  }
  if (waiting) offerUpdate(registration);
  const report = await ask(active);
  // Another tab has taken the update, which leaves this one only to reload.
  if (report.release !== release && navigator.serviceWorker.controller) offerUpdate(registration);

  state.replaceChildren(report.whole ? _("Ready offline") : "");
  if (report.whole) document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<{release: string, whole: boolean}>}
 */
function ask(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("report", [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {ServiceWorkerRegistration} registration */
function offerUpdate(registration) {
  if (document.getElementById("update")) return;
  const onclick = () => {
    const { waiting } = registration;
    if (!waiting) return location.reload();
    waiting.onstatechange = () => waiting.state === "activated" && location.reload();
    waiting.postMessage("take over");
  };
  const words = make("span", {});
  const tell = () => {
    const said = document.documentElement.hasAttribute("data-unsaved")
      ? _(
          "A new version is ready. Some of your changes are not saved, and updating would lose " +
            "them. Back up everything first.",
        )
      : _("A new version is ready. Updating keeps your matches, but unlinks other devices.");
    words.replaceChildren(said);
  };
  tell();
  new MutationObserver(tell).observe(document.documentElement, { attributeFilter: ["data-unsaved"] });
  byId("app-news").prepend(
    make(
      "p",
      { className: "news", role: "status" },
      words,
      make("button", { id: "update", className: "primary", onclick }, _("Update")),
    ),
  );
}
