// Narrows the home screen's games to those that fit, which works before Python is up.
import { byId } from "./build.js";

export function helpToChoose() {
  const form = byId("choosing");
  const narrow = (/** @type {string[]} */ wanted) => {
    const cards = [...byId("games").querySelectorAll("li")];
    for (const card of cards) {
      const traits = card.dataset.traits?.split(" ") ?? [];
      card.hidden = !wanted.every((trait) => traits.includes(trait));
    }
    byId("no-game").hidden = cards.some((card) => !card.hidden);
  };
  const fields = [...form.querySelectorAll("select")];
  form.onchange = () => narrow(fields.map((field) => field.value).filter(Boolean));
  form.onreset = () => {
    narrow([]);
    fields[0].focus(); // since the button goes
  };
}
