// An install button where the browser offers one, and the steps where it does not.
import { byId } from "../boot/build.js";
import { make } from "./make.js";
import { _ } from "./words.js";

export function offerInstall() {
  const button = make("button", { id: "install" }, _("Install the app"));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button.onclick = () => {
      button.remove(); // each event prompts only once
      /** @type {Event & {prompt(): void}} */ (event).prompt();
    };
    byId("app-state").append(button);
  });
  addEventListener("appinstalled", () => button.remove());

  const installed = matchMedia("(display-mode: standalone)").matches;
  const steps = safariSteps();
  if (steps && !installed && !Reflect.get(navigator, "standalone")) advise(steps);
}

/** Every browser on an iPhone or iPad is Safari underneath, and an iPad calls itself a Mac. */
function safariSteps() {
  const agent = navigator.userAgent;
  const mac = agent.includes("Macintosh");
  if (/iPhone|iPad|iPod/.test(agent) || (mac && navigator.maxTouchPoints > 1)) {
    return [_("Tap Share. It may be in the ⋯ menu."), _("Choose Add to Home Screen, then Add.")];
  }
  if (mac && /Version\/\S+ Safari/.test(agent)) {
    return [_("Open the File menu."), _("Choose Add to Dock, then Add.")];
  }
}

/** @param {Text[]} steps */
function advise(steps) {
  const warning = _("Safari may erase saved matches after a week away. Install the app to keep them.");
  const moving = _("The app starts with no matches. A backup file carries yours across.");
  byId("app-news").append(
    make(
      "details",
      { id: "safari-advice", className: "news" },
      make("summary", {}, warning),
      make("ol", {}, ...steps.map((step) => make("li", {}, step))),
      make("p", {}, moving),
    ),
  );
}
