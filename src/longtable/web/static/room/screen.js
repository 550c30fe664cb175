// The shared screen. Its one token is the invitation's code: it never looks at the seats this browser holds.
import { $, $$, fill, h, listed } from "../dom.js";
import { showPanels } from "../table/panels.js";
import { Seat } from "../table/seat.js";

const MOST_LINES = 12;
/** The widths, in its own pixels, at which the board is tried. The last is for one that never fits. */
const WIDTHS = [720, 760, 800, 840, 880, 920, 960, 1000, 1040, 1080, 880];
const { id, code } = $("#table").dataset;
const board = $("main");
const watcher = new Seat(id, code, draw);

function draw() {
  const { table, panels, trouble, refusal } = watcher;
  Object.assign($("#offline"), { hidden: !(refusal ?? trouble), textContent: refusal ?? trouble });
  if (!table) return;
  $("#table").classList.toggle("unstarted", !table.started);
  const turn = standing(table);
  if ($("#turn").textContent !== turn) $("#turn").textContent = turn;
  const hasRoom = !table.over && table.seats.some(({ player }) => player === "open");
  $("#welcome-title").textContent = hasRoom ? "Scan to join" : "Scan to watch";
  fill($("#present"), table.seats.map(seatLine));
  if (table.started) showPanels({ status: panels.status, board: panels.board }, () => {});
  for (const piece of $$("button", board)) piece.disabled = true;
  for (const shortcut of $$("[data-prompt]", board)) shortcut.hidden = true;
  showLatest(table);
  fit();
}

function standing({ over, result, started, seats, waiting_for: awaited }) {
  if (over) return result.says;
  if (!started) return "Waiting for the seats to fill";
  const names = awaited.map((number) => seats[number].name);
  return names.length === 1 ? `${names[0]}’s move` : `Waiting for ${listed(names)}`;
}

const seatLine = ({ name, role, player }) => h("li", { class: player }, h("b", {}, name), " ", h("span", { class: "dim" }, { open: "free", bot: "a bot" }[player] ?? role));

function showLatest({ log, seats }) {
  const line = ({ kind, text, by, name = seats[by]?.name }) => {
    const lead = by !== null && h("b", {}, kind === "words" || kind === "chat" ? `${name}: ` : `${name} `);
    return h("p", { class: kind }, lead, text);
  };
  fill($("#latest"), log.filter(({ undone, kind }) => !undone && kind !== "pass").slice(-MOST_LINES).map(line));
}

/** The board is drawn as large as it can be and still be whole. If it cannot be, what matters is kept in view. */
function fit() {
  const room = $("#table").clientWidth - $("aside").offsetWidth;
  const spills = () => board.scrollHeight > board.clientHeight + 1 || board.scrollWidth > board.clientWidth + 1;
  for (const width of WIDTHS) {
    board.style.zoom = innerWidth > 900 ? room / width : 1;
    if (!spills()) break;
  }
  $("[data-home]", board)?.scrollIntoView({ block: "nearest" });
  const top = $("aside").getBoundingClientRect().top;
  for (const line of $$("#latest > :not(:last-child)")) line.classList.toggle("cut", line.getBoundingClientRect().top < top);
}

/** Browsers grant this only over HTTPS or on this computer, and take it back when the tab is hidden. */
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => null);

addEventListener("resize", fit);
board.addEventListener("load", fit, { capture: true });
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
$("#fill-screen").hidden = !document.fullscreenEnabled;
$("#fill-screen").onclick = () => document.documentElement.requestFullscreen();
