// Rule cards: what "why?" opens.
import { call } from "../api.js";
import { $, button, h } from "../dom.js";

let cards = null;

export async function card(rule) {
  cards ??= await call(`/games/${$("#table").dataset.game}/rules`);
  const { title, text, source, see } = cards[rule] ?? { title: "No card", text: "", source: "", see: [] };
  const related = see.map((other) => {
    const link = button(cards[other].title, async () => link.replaceWith(await card(other)), { class: "link" });
    return link;
  });
  return h("div", { class: "card" }, h("h3", {}, title), h("small", {}, ` ${source} · ${rule}`), h("p", {}, text), related);
}

export async function showCard(rule) {
  $("#card > div").replaceChildren(await card(rule));
  $("#card").showModal();
}

/** A "why?" that opens its card in a dialog. */
export const why = (rule) => rule && button("why?", () => showCard(rule), { class: "link" });
