// Dice rolled in chat, and charts of their odds. The server has worked out and worded every figure.
import { h } from "../dom.js";

const FATE = { "-1": "−", 1: "+" };
const LONG_LABEL = 20;

function drawDie({ die, shown, kept }) {
  const face = (die === "dF" && FATE[shown]) || shown;
  return h("li", {}, h(kept ? "b" : "s", {}, face), " ", h("small", {}, kept ? die : "dropped"));
}

export function drawThrow({ dice, more, result }) {
  const fallen = dice.length > 0 && h("ul", { "aria-label": "Dice" }, dice.map(drawDie), more > 0 && h("li", { class: "more" }, `and ${more} more`));
  return h("div", { class: "throw" }, fallen, h("strong", {}, `= ${result}`));
}

function drawBar({ totals, chance, at_least: atLeast, length }) {
  const bar = h("i");
  bar.style.width = `${length}%`;
  return h("tr", { class: totals.length > LONG_LABEL && "long" }, h("th", { scope: "row" }, totals), h("td", {}, h("div", {}, h("span", {}, bar), chance)), h("td", {}, atLeast));
}

/** A screen reader announces the summary as the line arrives, and reads the rows only when asked to. */
export function drawChart({ read_as: readAs, summary, bars }) {
  const head = h("tr", {}, ["Total", "Chance", "At least"].map((name) => h("th", { scope: "col" }, name)));
  const table = h("table", { "aria-label": `The odds of ${readAs}`, "aria-live": "off" }, h("thead", {}, head), h("tbody", {}, bars.map(drawBar)));
  return h("div", { class: "odds-chart" }, h("p", {}, summary), table);
}
