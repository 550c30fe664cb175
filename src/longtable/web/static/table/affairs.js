// The table's own affairs: requests for consent, lent seats, links, the clock, export, archiving and deleting.
import { call, forget } from "../api.js";
import { $, $$, button, fill, h, listed, save } from "../dom.js";

const CONSENT = "LT-07";
const TICK_MS = 1000;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
let current = null;
let mine = [];
let shownNotes = "";
let answered = null; // the last request that this page's other seats have agreed to

/** Run an action, and show what went wrong in the open dialog, or else above the board. */
export async function trying(action) {
  const report = (message) => (($("dialog[open] > .trouble") ?? $("#affairs-trouble")).textContent = message);
  report("");
  try {
    await action();
  } catch (trouble) {
    report(trouble.message);
  }
}

const closeDialogs = () => $$("dialog[open]:not(#curtain)").forEach((dialog) => dialog.close());

function show(dialog) {
  closeDialogs();
  dialog.showModal();
}

/** Do something, or ask the table for leave if that is what is lacking. */
const orAsk = (action, motion) =>
  trying(() =>
    action().catch((trouble) => {
      if (trouble.rule !== CONSENT) throw trouble;
      return current.post("/motions", motion).then(closeDialogs);
    }),
  );

function showLink({ link, qr }, title) {
  $("#seat-link h2").textContent = title;
  $("#seat-link img").src = qr;
  $("#seat-link input").value = link;
  $("#seat-link .dim").hidden = !["127.0.0.1", "localhost"].includes(new URL(link).hostname);
  $("#seat-link [data-copies]").textContent = "Copy";
  show($("#seat-link"));
}

async function relink(number) {
  const own = mine.find((seat) => seat.table.seat === number);
  const title = `${current.table.seats[number].name}'s new link`;
  const fetchLink = () => current.post(`/seats/${number}/link`);
  showLink(await (own ? own.renew(fetchLink) : fetchLink()), title);
}

async function exportTable() {
  const { id, token, table } = current;
  save(await call(`/tables/${id}/export`, { token, body: {}, asText: true }), `${table.game}-${id}.json`, "application/json");
}

async function offerToGoBack() {
  const points = await current.get("/turning-points");
  const ask = (line) => trying(() => current.post("/motions", { matter: "undo", about: line }).then(closeDialogs));
  const choices = points.map(({ line, says }) => button(says, () => ask(line)));
  fill($("#going-back > div"), choices.length ? choices : h("p", {}, "You have made no move since the start, or since a seat last changed hands."));
  show($("#going-back"));
}

async function deleteTable() {
  if (!confirm("Delete this table for everyone? It cannot be brought back, except from an export.")) return;
  await call(`/tables/${current.id}`, { token: current.token, method: "DELETE" });
  forget(current.id);
  location.assign("/");
}

const setArchived = (archived) => trying(() => current.post("/archive", { archived }).then(closeDialogs));

$("#other-device").onclick = () => trying(async () => showLink(await current.get("/link"), "Play on another device"));
$("#go-back").onclick = () => trying(offerToGoBack);
$("#export").onclick = () => orAsk(exportTable, { matter: "export" });
$("#archive").onclick = () => setArchived(!current.table.archived);
$("#delete").onclick = () => trying(deleteTable);
$("#set-limit").onclick = () => {
  const [{ elements }, { limit }] = [$("#time-limit .fields"), current.table];
  [elements.seconds.value, elements.then.value] = [limit?.seconds ?? "", limit?.then ?? "bot"];
  show($("#time-limit"));
};
$("#time-limit .fields").onsubmit = (event) => {
  event.preventDefault();
  const { seconds, then } = event.target.elements;
  const limit = seconds.value ? { seconds: Number(seconds.value), then: then.value } : null;
  trying(() => current.post("/limit", { limit }).then(closeDialogs));
};
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.relinks) return;
  const about = Number(target.dataset.relinks);
  if (confirm("Make a new link for this seat? The old one stops working, and the table is told.")) orAsk(() => relink(about), { matter: "link", about });
});

// Above the board

/** In the largest unit of which there are two, or exactly one. */
function span(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS.at(-1);
  return new Intl.NumberFormat("en-GB", { style: "unit", unit, unitDisplay: "long" }).format(Math.max(0, Math.round(seconds / size)));
}

function tick() {
  for (const time of $$("#affairs time")) time.textContent = span((new Date(time.dateTime) - Date.now()) / 1000);
}
setInterval(tick, TICK_MS);

const countdown = (due) => h("time", { datetime: due, title: new Date(due).toLocaleString(), "aria-live": "off" });
const note = (words, ...buttons) => h("p", { class: buttons.some(Boolean) && "urgent" }, h("span", {}, words), buttons);

function request({ motion, seats, seat }) {
  const { number, matter, by, says, waiting_for: waiting } = motion;
  const asker = mine.find((each) => each.table.seat === by);
  const voter = mine.find((each) => waiting.includes(each.table.seat));
  const answer = (who, agree) => () => trying(() => who.post(`/motions/${number}`, { agree }));
  const asked = `${asker ? "You ask" : `${seats[by].name} asks`} ${says}.`;
  if (voter && !asker) return note(asked, button("Agree", answer(voter, true), { class: "go" }), button("Refuse", answer(voter, false)));
  const standing = waiting.length ? `Waiting for ${listed(waiting.map((each) => seats[each].name))}.` : "It is agreed.";
  const collect = matter === "export" ? button("Download", () => trying(exportTable), { class: "go" }) : button("Show the link", () => trying(() => relink(motion.seat)), { class: "go" });
  const withdraw = asker ? button("Withdraw", answer(asker, false)) : seat !== null && button("Refuse", answer(current, false));
  return note(`${asked} ${standing}`, by === seat && !waiting.length && collect, withdraw);
}

/** Seats that share a screen need not ask one another. */
function agreeAmongOurselves({ motion }) {
  const voter = mine.find((each) => motion?.waiting_for.includes(each.table.seat));
  if (!voter || !mine.some((each) => each.table.seat === motion.by) || answered === `${motion.number}/${voter.table.seat}`) return;
  answered = `${motion.number}/${voter.table.seat}`;
  trying(() => voter.post(`/motions/${motion.number}`, { agree: true }));
}

function loan(lender) {
  const { name, player, lent_by: lentBy } = lender.table.seats[lender.table.lent];
  const words = { open: `${lentBy}'s seat is open for a newcomer: send them the invitation.`, bot: `A bot is playing for ${lentBy}.` };
  return note(words[player] ?? `${name} is playing for ${lentBy}.`, button("Take my seat back", () => trying(() => lender.post("/take-back")), { class: "go" }));
}

function drawNotes(table) {
  const lenders = mine.filter((seat) => seat.table.lent != null);
  const notes = [
    table.archived && note("This table is archived.", table.keeps_seats && button("Reopen", () => setArchived(false))),
    lenders.map(loan),
    table.motion && request(table),
    (table.deadlines ?? []).map(({ says, due }) => note([says, " in ", countdown(due)])),
    table.due && note(["You have ", countdown(table.due), " to answer"]),
  ];
  const signature = [table.seat, table.motion?.number, h("div", {}, notes).innerHTML].join();
  if (signature !== shownNotes) {
    fill($("#affairs"), notes);
    $("#affairs-trouble").textContent = "";
  }
  shownNotes = signature;
  tick();
}

function drawMenu({ seat, started, over, archived, keeps_seats: isKeeper, limit, seats }) {
  const [isSeated, isInPlay] = [seat !== null, !over && !archived];
  const isAlone = seats.filter(({ player }) => player === "person").length === 1;
  const shown = {
    "#other-device": isSeated,
    "#go-back": isSeated && started && isInPlay,
    "#set-limit": isKeeper && isInPlay,
    "#export": isSeated,
    "#archive": isKeeper,
    "#delete": isKeeper && (!started || !isInPlay || isAlone),
    "#limit": limit,
  };
  for (const [selector, isShown] of Object.entries(shown)) $(selector).hidden = !isShown;
  $("#archive").textContent = archived ? "Reopen" : "Archive";
  if (limit) $("#limit").textContent = `After ${span(limit.seconds)}, ${limit.then === "bot" ? "a bot steps in" : "a chance to respond is passed up"}.`;
}

document.addEventListener("drawn", ({ detail }) => {
  ({ current, mine } = detail);
  drawNotes(current.table);
  drawMenu(current.table);
  agreeAmongOurselves(current.table);
});
