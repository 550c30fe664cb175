// Rule cards: what "why?" opens, and what the reference lists.
import { call } from "../api.js";
import { $, button, h } from "../dom.js";

const NONE = { title: "No card", text: "", source: "", see: [] };
let cards = null;

/** The game's cards, by ID. */
export const allCards = async () => (cards ??= await call(`/games/${$("[data-game]").dataset.game}/rules`));

/** Once `allCards` has them. `mark` may pick out some words of a text. */
export function drawCard(rule, mark = (text) => text) {
  const { title, text, source, see } = cards[rule] ?? NONE;
  const related = see.map((other) => {
    const unfold = () => {
      const opened = Object.assign(drawCard(other), { tabIndex: -1 });
      link.replaceWith(opened);
      opened.focus();
    };
    const link = button([cards[other].source === "house ruling" && "House ruling: ", cards[other].title], unfold, { class: "link" });
    return link;
  });
  const kind = source === "house ruling" ? "card ruling" : "card";
  return h("div", { class: kind }, h("h3", {}, mark(title)), h("small", {}, ` ${source} · ${rule}`), h("p", {}, mark(text)), related);
}

export const card = (rule) => allCards().then(() => drawCard(rule));

export async function showCard(rule) {
  $("#card > div").replaceChildren(await card(rule).catch(({ message }) => h("p", { class: "trouble" }, message)));
  $("#card").showModal();
}

/** A "why?" that opens its card in a dialog. */
export const why = (rule) => rule && button("why?", () => showCard(rule), { class: "link" });
