// The rules reference, on its own page and at a table. Only the cards on show are drawn, so a long book stays quick.
import { $, $$, button, counted, fill, h, matching } from "../dom.js";
import { allCards, drawCard } from "./cards.js";

const AT_A_TIME = 24;
const SOURCES = {
  book: ["From the book", "What the rulebook lays down."],
  "house ruling": ["House rulings", "What we chose where the book is silent or unclear."],
  Longtable: ["Longtable's own", "How the table works. None of this is in the book."],
};

const search = $("#rule-search");
let cards = [];

export async function openReference() {
  try {
    if (cards.length) return;
    cards = Object.entries(await allCards()).map(([rule, card]) => ({ rule, ...card }));
    draw();
  } catch (trouble) {
    $("#rule-count").textContent = trouble.message;
  }
}

function draw() {
  const [words, chosen] = [search.value.trim(), $("#rule-sources :checked").value];
  const found = matching(cards, words, ({ rule, title, text, section }) => [`${title} ${rule}`, `${text} ${section}`]);
  const from = (source) => found.filter((card) => !source || card.source === source);
  for (const choice of $$("#rule-sources input")) $("small", choice.parentElement).textContent = from(choice.value).length;
  const total = from(chosen).length;
  $("#rule-count").textContent = words ? `${counted(total, "rule")} ${total === 1 ? "matches" : "match"} “${words}”` : counted(total, "rule");
  const part = ([source, [title, about]]) => {
    const its = from(source);
    if (!its.length || (chosen && chosen !== source)) return null;
    return h("section", {}, h("h2", {}, title), h("p", { class: "dim" }, about), words ? someOf(its, marker(words)) : bySection(its));
  };
  fill($("#rule-list"), Object.entries(SOURCES).map(part));
}

/** The first few, and a button for the rest. */
function someOf(found, mark) {
  const list = h("div", { class: "cards" }, found.slice(0, AT_A_TIME).map(({ rule }) => drawCard(rule, mark)));
  const showRest = ({ target }) => {
    list.append(...found.slice(AT_A_TIME).map(({ rule }) => drawCard(rule, mark)));
    Object.assign(list.children[AT_A_TIME], { tabIndex: -1 }).focus();
    target.remove();
  };
  return [list, found.length > AT_A_TIME && button(`Show ${found.length - AT_A_TIME} more`, showRest)];
}

function bySection(some) {
  const sectionOf = ({ section }) => section || "Rules";
  const titles = [...new Set(some.map(sectionOf))];
  return titles.map((title) => {
    const [its, list] = [some.filter((card) => sectionOf(card) === title), h("div", { class: "cards" })];
    const ontoggle = () => list.hasChildNodes() || fill(list, its.map(({ rule }) => drawCard(rule)));
    return h("details", { ontoggle, open: cards.length <= AT_A_TIME }, h("summary", {}, title, " ", h("small", {}, its.length)), list);
  });
}

function marker(words) {
  const sought = new RegExp(`(${words.replace(/[^\p{L}\p{N}\s]/gu, ".").split(/\s+/).join("|")})`, "iu");
  return (text) => text.split(sought).map((piece, place) => (place % 2 ? h("mark", {}, piece) : piece));
}

search.oninput = $("#rule-sources").onchange = () => {
  if (!cards.length) return;
  draw();
  if ($("#rule-list").getBoundingClientRect().top < $(".sought").getBoundingClientRect().bottom - 1) $(".reference").scrollIntoView();
};
