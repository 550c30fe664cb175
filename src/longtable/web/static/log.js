// The log. Lines are appended, never redrawn, so a screen reader hears each once and open cards stay open.
import { card } from "./cards.js";
import { $, button, h } from "./dom.js";

const TICKER_LINES = 6;
const lines = new Map();
let reader = null;

function wording({ kind, text, by }, seats) {
  if (by == null) return text;
  const { name } = seats[by];
  return { words: `${name}: “${text}”`, chat: `${name}: ${text}` }[kind] ?? `${name} ${text}`;
}

function line(entry, seats, isFresh) {
  const toggle = async () => {
    const open = $(".card", element);
    if (open) open.remove();
    else element.appendChild(await card(entry.rule)).scrollIntoView({ block: "nearest" });
    why.ariaExpanded = String(!open);
  };
  const why = entry.rule && button("why?", toggle, { class: "link", "aria-expanded": "false" });
  const secret = entry.private && h("b", { class: "secret" }, "secret");
  const text = h("p", {}, secret, h("span", {}, wording(entry, seats)), " ", why);
  const element = h("div", { class: `entry ${entry.kind} ${isFresh ? "fresh" : ""}` }, text);
  return element;
}

function add(entries, seats, isFresh) {
  for (const entry of entries) {
    if (!lines.has(entry.n)) lines.set(entry.n, $("#log").appendChild(line(entry, seats, isFresh)));
    lines.get(entry.n).classList.toggle("undone", entry.undone);
  }
  $("#earlier").hidden = !lines.size || lines.has(1);
}

function clear() {
  lines.clear();
  $("#log").replaceChildren();
}

export function scrollToEnd() {
  $("#scroll").scrollTop = $("#scroll").scrollHeight;
}

/** On a phone the newest lines show above the bar: as many whole ones as there is room for. */
export function fitTicker() {
  const entries = [...$("#ticker").children];
  let room = $("#ticker").clientHeight - 4;
  for (const entry of entries.toReversed()) {
    entry.hidden = false;
    room -= entry.offsetHeight;
    entry.hidden = room < 0 && entry !== entries.at(-1);
  }
}

export function showLog(seat) {
  const { log, seats } = seat.table;
  const { scrollHeight, scrollTop, clientHeight } = $("#scroll");
  const hasGap = log.length > 0 && log[0].n > 1 && !lines.has(log[0].n - 1) && !lines.has(log[0].n);
  const carriesOn = reader === seat && !hasGap;
  const before = lines.size;
  if (!carriesOn) clear();
  reader = seat;
  add(log, seats, carriesOn);
  if (!carriesOn || scrollHeight - scrollTop - clientHeight < 80) scrollToEnd();
  if (carriesOn && lines.size === before) return;
  const latest = log.filter((entry) => !entry.undone).slice(-TICKER_LINES);
  $("#ticker").replaceChildren(...latest.map((entry) => h("p", {}, wording(entry, seats))));
}

$("#earlier").onclick = async () => {
  const seat = reader;
  const whole = await seat.get("/log");
  if (seat !== reader) return;
  clear();
  add([...whole, ...seat.table.log], seat.table.seats, false);
};
