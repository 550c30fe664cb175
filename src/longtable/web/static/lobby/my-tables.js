// The lobby's list of this browser's tables: those that wait for its owner first, and the finished ones folded away.
import { call, forget, myTables } from "../api.js";
import { $, button, fill, h, listed, reporting, same } from "../dom.js";

const AT_A_TIME = 10;
const MOST_WAITING_SHOWN = 6;
const REFRESH_MS = 30_000;
const ORDER = ["yours", "lent", "over", "waiting", "unknown", "shut"];

const title = document.title;
/** By table ID, as the server last gave them. */
const standings = new Map();
const [waiting, finished] = [fold(), fold()];

function fold() {
  return $("#mine").appendChild(h("details", { hidden: true }, h("summary"), h("ul", { class: "tables" })));
}

const held = () => Object.entries(myTables.get()).sort(([, one], [, other]) => other.at - one.at);
/** A game that ended while its player was away stays on show until they have looked. */
const isDone = ({ state, archived, news }) => archived || state === "shut" || (state === "over" && !news);

function row({ id, state, says, title = "A table", names = [], asks, archived, news, whisper }) {
  const drop = () => {
    if (["over", "shut"].includes(state) || confirm("Forget this table? This browser will lose its seat there.")) {
      forget(id);
      draw();
    }
  };
  const badge = archived ? "Archived" : whisper ? "A whisper" : news && state !== "yours" && "News";
  return h(
    "li",
    { class: state === "yours" && "yours" },
    h(
      "a",
      { href: `/t/${id}`, "data-key": id },
      h("span", { class: "what" }, h("b", {}, title), h("span", { class: "dim" }, listed(names))),
      h("span", { class: "how" }, h("span", {}, badge && h("small", { class: "badge" }, badge), says), asks && h("small", {}, asks)),
    ),
    button("Forget", drop, { class: "link", "data-key": `forget-${id}`, "aria-label": `Forget ${title}${names.length ? `, with ${listed(names)}` : ""}` }),
  );
}

function fillFold(details, label, tables) {
  details.hidden = !tables.length;
  $("summary", details).textContent = `${label} (${tables.length})`;
  fill($("ul", details), tables.map(row));
}

function draw() {
  const all = held().flatMap(([id]) => standings.get(id) ?? []);
  const live = all.filter((table) => !isDone(table)).sort((one, other) => ORDER.indexOf(one.state) - ORDER.indexOf(other.state));
  const mine = live.filter(({ state }) => state === "yours").length;
  fill($("#mine > ul"), live.slice(0, mine + MOST_WAITING_SHOWN).map(row));
  fillFold(waiting, "More tables", live.slice(mine + MOST_WAITING_SHOWN));
  fillFold(finished, "Finished and archived", all.filter(isDone));
  $("#mine").hidden = !all.length;
  document.title = mine ? `Your move (${mine}) · ${title}` : title;
}

/** The latest tables come first, and are drawn without waiting for the rest. */
async function refresh(wanted) {
  const tables = held().map(([id, { tokens }]) => ({ id, tokens: Object.values(tokens) })).filter(wanted);
  while (tables.length) {
    const fresh = await call("/standings", { body: { tables: tables.splice(0, AT_A_TIME) } });
    const changed = fresh.filter((table) => !same(table, standings.get(table.id)));
    for (const table of changed) standings.set(table.id, table);
    if (changed.length) draw();
  }
}

const refreshLive = () => refresh(({ id }) => !standings.has(id) || !isDone(standings.get(id))).catch(() => {});

addEventListener("pageshow", () => reporting(() => refresh(() => true).then(draw)));
document.addEventListener("visibilitychange", () => document.hidden || refreshLive());
setInterval(refreshLive, REFRESH_MS);
