// "Since you left": the lines that a seat has not seen. Its mark is kept here and, for other devices, on the server.
import { kept } from "../api.js";
import { $, counted, fill } from "../dom.js";
import { line } from "./log.js";

const BRIEF_ABSENCE_MS = 20_000;
const TELL_MS = 15_000;

const panel = $("#news");
/** By Seat: its `news` until that is dismissed, whether that `isDue` from the server, and the mark last `told` to it. */
const places = new Map();
let current = null;
let hiddenAt = 0;

const markOf = ({ id, table }) => kept("localStorage", `seen.${id}.${table.seat}`, null);
const lastLine = ({ table }) => table.log.at(-1)?.n ?? 0;

async function fetchNews(seat, place) {
  const after = markOf(seat).get();
  place.isDue = true;
  const news = await seat.get(`/news${after === null ? "" : `?after=${after}`}`).catch(() => null);
  if (places.get(seat) !== place) return;
  if (!news) return setTimeout(() => seat.refusal || fetchNews(seat, place), TELL_MS);
  Object.assign(place, { isDue: false, news: news.lines.length ? news : null, told: null });
  if (place.news) markOf(seat).set(news.after);
  advance();
  tell();
  draw();
}

/** What is on a visible page counts as seen, once any news has been dismissed. */
function advance() {
  if (document.hidden) return;
  for (const [seat, place] of places) if (!place.isDue && !place.news && place.number === seat.table.seat) markOf(seat).set(lastLine(seat));
}

function tell() {
  for (const [seat, place] of places) {
    const mark = seat.table.seat === null || seat.refusal ? null : markOf(seat).get();
    const state = `${mark}/${seat.table.version}`;
    if (mark === null || state === place.told) continue;
    place.told = state;
    const headers = { Authorization: `Bearer ${seat.token}`, "Content-Type": "application/json" };
    const request = { method: "POST", headers, body: JSON.stringify({ line: mark }), keepalive: true };
    fetch(`/api/tables/${seat.id}/seen`, request).catch(() => (place.told = null));
  }
}

function draw() {
  const { news } = places.get(current);
  const { lines = [], more = false } = news ?? {};
  const whispers = lines.filter(({ kind, by }) => kind === "whisper" && by !== current.table.seat).length;
  $("#news-count").textContent = `${more ? "Over " : ""}${counted(lines.length, "line")}${whispers ? `, ${counted(whispers, "whisper")}` : ""}`;
  $("#news-more").hidden = !more;
  fill($("#news-lines"), lines.map((entry) => line(entry, current.table.seats)));
  if (panel.hidden === !news) return;
  panel.hidden = !news;
  dispatchEvent(new Event("resize")); // The board has more room, or less.
}

function dismiss() {
  if (panel.hidden) return;
  if (panel.contains(document.activeElement)) $("main").focus({ preventScroll: true });
  for (const place of places.values()) place.news = null;
  advance();
  tell();
  draw();
}

document.addEventListener("drawn", ({ detail }) => {
  const arrivals = detail.mine.filter((seat) => places.get(seat)?.number !== seat.table.seat); // or back from a loan
  for (const seat of arrivals) fetchNews(seat, places.set(seat, { number: seat.table.seat }).get(seat));
  const hasChanged = current !== detail.current || arrivals.length > 0;
  current = detail.current;
  advance();
  if (hasChanged) draw();
});

document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    hiddenAt = Date.now();
    tell();
  } else if (Date.now() - hiddenAt < BRIEF_ABSENCE_MS) advance();
  else for (const [seat, place] of places) if (!place.isDue) fetchNews(seat, place);
});
addEventListener("pagehide", () => document.hidden || tell());
setInterval(() => document.hidden || tell(), TELL_MS);
$("#news-close").onclick = dismiss;
$("#bar").addEventListener("submit", dismiss);
$("#answers").addEventListener("click", ({ target }) => target.closest(".choices") && dismiss());
