// The log. Lines are appended, never redrawn, so a screen reader hears each once and open cards stay open.
// They are kept in pages, so that a log of any length has only a few hundred in the document.
import { $, button, h } from "../dom.js";
import { card } from "../rules/cards.js";
import { drawChart, drawThrow } from "./dice.js";

const TICKER_LINES = 6;
const PAGE_LINES = 100;
const LIVE_PAGES = 3;
const USUAL_LINE_PX = 48;
const NEAR_THE_END_PX = 80;
/** By number: its `element`, and by each line's `n` its `entries` and the `lines` drawn from them. */
const pages = new Map();
let reader = null;

const speaker = ({ name, by }, seats) => name ?? seats[by]?.name;

function wording(entry, seats) {
  const { kind, text, by } = entry;
  if (by == null) return text;
  const name = speaker(entry, seats);
  return { words: `${name}: “${text}”`, chat: `${name}: ${text}` }[kind] ?? `${name} ${text}`;
}

export function line(entry, seats, isFresh = false) {
  const toggle = async () => {
    const open = $(".card", element);
    if (open) open.remove();
    else element.appendChild(await card(entry.rule)).scrollIntoView({ block: "nearest" });
    why.ariaExpanded = String(!open);
  };
  const why = entry.rule && button("why?", toggle, { class: "link", "aria-expanded": "false" });
  const isWhisper = entry.kind === "whisper";
  const reply = isWhisper && entry.by !== reader.table.seat && button("reply", null, { class: "link", "data-whispers": entry.by });
  const secret = entry.private && !isWhisper && h("b", { class: "secret" }, entry.kind === "help" ? "only you" : "secret");
  const dice = entry.throw ?? entry.chart;
  const words = dice ? [speaker(entry, seats), entry.throw ? " rolls " : " asks the odds of ", h("b", {}, dice.read_as)] : wording(entry, seats);
  const text = h("p", {}, secret, h("span", {}, words), " ", why, reply);
  const drawn = dice && [dice.remark && h("q", {}, dice.remark), entry.throw ? drawThrow(dice) : drawChart(dice)];
  const element = h("div", { class: `entry ${entry.kind} ${isFresh ? "fresh" : ""} ${entry.undone ? "undone" : ""}` }, text, drawn);
  return element;
}

function draw(page, entry, isFresh = false) {
  page.lines.set(entry.n, page.element.appendChild(line(entry, reader.table.seats, isFresh)));
}

/** An older page holds elements only while it is near the screen. Otherwise it only keeps its height. */
const nearness = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      const page = pages.get(Number(target.dataset.page));
      if (page?.element !== target || isIntersecting === page.lines.size > 0) continue;
      if (isIntersecting) unfold(page);
      else fold(page, target.offsetHeight);
    }
  },
  { root: $("#scroll"), rootMargin: "200% 0px" },
);

function fold(page, height = 0) {
  page.element.style.height = `${height || page.entries.size * USUAL_LINE_PX}px`;
  page.element.replaceChildren();
  page.lines.clear();
}

function unfold(page) {
  page.element.style.height = "";
  for (const entry of page.entries.values()) draw(page, entry);
}

function retire(page) {
  page.element.ariaLive = "off";
  nearness.observe(page.element);
}

const pageNumber = (n) => Math.floor((n - 1) / PAGE_LINES);
const has = (n) => pages.get(pageNumber(n))?.entries.has(n);

function newPage(number) {
  const element = $("#log").appendChild(h("div", { class: "page", "data-page": number }));
  pages.set(number, { element, entries: new Map(), lines: new Map() });
  if (pages.has(number - LIVE_PAGES)) retire(pages.get(number - LIVE_PAGES));
  return pages.get(number);
}

/** Take in lines, oldest first. Returns whether any was new. */
function add(entries, isFresh) {
  const firstLive = pageNumber(entries.at(-1)?.n) - LIVE_PAGES + 1;
  let hasGrown = false;
  for (const entry of entries) {
    const number = pageNumber(entry.n);
    const page = pages.get(number) ?? newPage(number);
    const isNew = !page.entries.has(entry.n);
    page.entries.set(entry.n, entry);
    if (!isNew) page.lines.get(entry.n)?.classList.toggle("undone", entry.undone);
    else if (number >= firstLive) draw(page, entry, isFresh);
    hasGrown ||= isNew;
  }
  $("#earlier").hidden = !pages.size || has(1);
  return hasGrown;
}

function clear() {
  nearness.disconnect();
  pages.clear();
  $("#log").replaceChildren();
}

export function scrollToEnd() {
  if ($("#table.reading")) $("#show-log").classList.remove("whispered");
  $("#scroll").scrollTop = $("#scroll").scrollHeight;
}

// A log that was at its end stays there when something takes room from it. One that had no room opens there.
let roomPx = 0;
new ResizeObserver(([{ target }]) => {
  if (!roomPx || isAtEnd()) scrollToEnd();
  roomPx = target.clientHeight;
}).observe($("#scroll"));

function isAtEnd() {
  const { scrollHeight, scrollTop, clientHeight } = $("#scroll");
  return scrollHeight - scrollTop - Math.max(clientHeight, roomPx) < NEAR_THE_END_PX;
}

/** For a change that may give room and take it again between two frames, which the observer would not see. */
export function keepingToEnd(change) {
  const wasAtEnd = isAtEnd();
  change();
  if (wasAtEnd) scrollToEnd();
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
  const wasAtEnd = isAtEnd();
  const hasGap = log.length > 0 && log[0].n > 1 && !has(log[0].n - 1) && !has(log[0].n);
  const carriesOn = reader === seat && !hasGap;
  if (!carriesOn) clear();
  reader = seat;
  const known = Math.max(0, ...([...pages.values()].at(-1)?.entries.keys() ?? []));
  const hasGrown = add(log, carriesOn);
  if (!carriesOn || wasAtEnd) scrollToEnd();
  if (carriesOn && !hasGrown) return;
  const hasWhisper = log.some(({ kind, by, n }) => kind === "whisper" && by !== seat.table.seat && n > known);
  $("#show-log").classList.toggle("whispered", carriesOn && !$("#table.reading") && (hasWhisper || $("#show-log.whispered") !== null));
  const latest = log.filter((entry) => !entry.undone && entry.kind !== "help").slice(-TICKER_LINES);
  $("#ticker").replaceChildren(...latest.map((entry) => h("p", { class: entry.throw ? "thrown" : entry.kind }, wording(entry, seats))));
}

$("#earlier").onclick = async () => {
  const seat = reader;
  $("#earlier").disabled = true;
  const whole = await seat.get("/log").catch(() => null);
  $("#earlier").disabled = false;
  if (!whole || seat !== reader) return;
  const since = [...pages.values()].flatMap((page) => [...page.entries.values()]);
  clear();
  add([...whole, ...since], false);
  for (const page of pages.values()) if (!page.lines.size) fold(page);
  $("#scroll").scrollTop = 0;
};
