// The table's page: this browser's seats, whose turn it is to have the screen, chat and the dialogs.
import { kept, listing, tokensFor } from "../api.js";
import { $, $$, button, copy, fill, h, listed, same } from "../dom.js";
import { entryName } from "../library/picker.js";
import { showOwnEntries } from "../library/shortcuts.js";
import { showCard } from "../rules/cards.js";
import { openReference } from "../rules/reference.js";
import { trying } from "./affairs.js";
import { closeBar, HABITS, open, showBar } from "./bar.js";
import { onChat } from "./chat.js";
import { scrollToEnd, showLog } from "./log.js";
import { showPanels } from "./panels.js";
import { Seat } from "./seat.js";
// These parts need no calling: each listens for its events, such as "drawn".
import "./catch-up.js";
import "./coach.js";
import "./links.js";
import "./notes.js";
import "./notices.js";
import "./print.js";
import "./real-dice.js";
import "./turn-alert.js";

const MOST_OF_A_CODE = 16;
const { id, game, scenario } = $("#table").dataset;
const title = document.title;

// A tab keeps to the seats it was opened with, so two tabs can be two players.
const thisTab = kept("sessionStorage", `tab.${id}`, null);
const trusting = kept("localStorage", `trusting.${id}`, false);
if (location.hash.length > 1) thisTab.set(location.hash.slice(1).split(","));
history.replaceState(null, "", location.pathname);
addEventListener("hashchange", () => location.reload());

const seats = (thisTab.get() ?? tokensFor(id)).map((token) => new Seat(id, token, update));
let current = null;
let isComparing = false;
let awaitedPart = null;
let chosenAt = null; // the version at which the person picked `current` themselves
if (!seats.length) turnAway("This browser has no seat here. Open your invitation to join or to watch.");

function turnAway(message, invite) {
  document.title = title;
  $("#table").classList.add("shut");
  for (const dialog of $$("dialog[open]:not(#curtain)")) dialog.close();
  closeBar(message, invite && h("a", { class: "button", href: invite }, "Watch or join again"), h("a", { class: "button go", href: "/" }, "Go to the lobby"));
}

function update() {
  for (const [place, seat] of seats.entries()) if (seat.isRetired) seats[place] = new Seat(id, seat.token, update);
  if (seats.some((seat) => seat.isRenewed)) thisTab.set(seats.map((seat) => seat.token));
  const admitted = seats.filter((seat) => !seat.refusal);
  if (!admitted.length) return turnAway(seats[0].refusal, seats[0].table?.invite);
  if (current?.refusal) current = null;
  const trouble = admitted.find((seat) => seat.trouble)?.trouble;
  Object.assign($("#offline"), { hidden: !trouble, textContent: trouble });
  if (admitted.some((seat) => !seat.table) || isComparing || $("#curtain").open) return;
  if (current?.isRetired) current = null;
  const usual = [current, ...admitted].find((seat) => seat?.table.seat != null) ?? current ?? admitted[0];
  const stays = current && (current.isAsked || current.table.version === chosenAt);
  const next = stays ? current : (admitted.find((seat) => seat.isAsked) ?? usual);
  if (next === current) draw();
  else handOver(next);
}

/** Seats that share a screen are parted by a curtain, if one knows something that another does not. */
async function handOver(next) {
  const secrets = ({ view, log }) => [view, log.filter((entry) => entry.private).map((entry) => entry.text)];
  const differ = ([one, ...rest]) => rest.some((other) => !same(secrets(other), secrets(one)));
  const sharers = [next, ...(current ? [current] : seats.filter((seat) => seat !== next && seat.table && !seat.refusal))];
  if (trusting.get() || next.table.seat === null || !differ(sharers.map((seat) => seat.table))) {
    current = next;
    return draw();
  }
  isComparing = true; // One seat's socket may only be a move behind.
  const hasSecrets = await Promise.all(sharers.map((seat) => seat.get(""))).then(differ, () => true);
  [isComparing, current] = [false, next];
  if (!hasSecrets) return update();
  const { name } = next.table.seats[next.table.seat];
  $("#curtain h2").textContent = `Pass the screen to ${name}`;
  $("#curtain button").textContent = `I am ${name}`;
  $("#curtain").returnValue = "";
  $("#curtain").showModal();
}

function draw() {
  const { table, panels } = current;
  const mine = seats.filter((seat) => seat.table && !seat.refusal);
  const seated = mine.filter((seat) => seat.table.seat !== null);
  document.title = current.isAsked ? `Your move · ${title}` : title;
  $("#table").classList.toggle("unstarted", !table.started);
  showLog(current);
  showPanels(panels, () => showBar(current, seated.map((seat) => seat.table.seat)));
  showOwnEntries();
  current.wantSheets($("#sheets").open);
  if (awaitedPart && $("#sheets").open) reveal(awaitedPart);
  fill($("#my-seats"), seated.length > 1 && seated.map(seatButton));
  $("[data-opens=sheets]").hidden = !panels.sheets?.trim();
  $("#chat").hidden = table.seat === null || !table.started || table.archived;
  $("#habits").hidden = !table.prompts.some((prompt) => prompt.kind === HABITS);
  $("#seeded").hidden = !table.seeded;
  $("#invitation").value = table.invite;
  document.dispatchEvent(new CustomEvent("drawn", { detail: { current, mine } }));
}

function seatButton(seat) {
  const choose = () => {
    chosenAt = seat.table.version;
    if (seat !== current && !isComparing) handOver(seat);
  };
  const { name } = seat.table.seats[seat.table.seat];
  return button(name, choose, { "aria-pressed": String(seat === current), "data-key": name });
}

// Only its button lifts the curtain: not Escape, and not a key meant for the move before.
$("#curtain button").onclick = () => $("#curtain").close("lifted");
$("#curtain").oncancel = (event) => event.preventDefault();
$("#curtain").onclose = () => {
  if ($("#curtain").returnValue !== "lifted") return $("#curtain").showModal();
  trusting.set($("#curtain input").checked);
  update();
};

function toggleLog() {
  $("#show-log").ariaExpanded = String($("#table").classList.toggle("reading"));
  scrollToEnd();
}
$("#show-log").onclick = $("#ticker").onclick = toggleLog;

onChat((text, to) => current.post("/chat", { text, to }).then(scrollToEnd));

$("[data-opens=menu]").addEventListener("click", async () => {
  if (!current) return;
  const { house_rules: rules } = await listing(game, scenario);
  const entries = rules.some((rule) => rule.library) ? await current.get("/entries").catch(() => ({})) : {};
  const lines = rules.map((rule) => [rule.label, rule.library ? entries[rule.name] : setting(rule, current.table.rules[rule.name])]);
  fill($("#house-rules"), lines.map(([label, said]) => said && h("li", {}, `${label}: ${said}`)));
});

/** A house rule's value in words, or "" if it has none. A folded text may be a long code, and is cut short. */
function setting({ kind, options, folded, library }, value) {
  if (value == null) return "";
  if (library) return entryName(value);
  if (kind === "pick") return listed([value].flat().map((id) => options.find((option) => option.id === id)?.label ?? id)) || "None";
  if (kind === "text" && folded && value.length > MOST_OF_A_CODE) return `${value.slice(0, MOST_OF_A_CODE)}…`;
  return String(kind === "list" ? value.length : value);
}

$("#habits").onclick = () => {
  $("#menu").close();
  open(current.table.prompts.find((prompt) => prompt.kind === HABITS));
};

// The next question's button appears where the last one was. A double click or a held key must not answer it.
for (const part of [$("#bar .moves"), $("#curtain")]) {
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  part.addEventListener("click", (event) => event.detail > 1 && swallow(event), { capture: true });
  part.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), { capture: true });
}

/** Open a dialog, or one of the folded parts in it. A part that is not there yet is on the sheets to come. */
function reveal(name) {
  const part = document.getElementById(name) ?? $("#sheets");
  awaitedPart = part.id === name ? null : name;
  if (name === "reference") {
    for (const dialog of $$("dialog[open]")) dialog.close();
    openReference();
  }
  part.closest("dialog").showModal();
  current?.wantSheets($("#sheets").open);
  if (part.matches("details")) Object.assign(part, { open: true }).scrollIntoView();
}

document.addEventListener("click", async ({ target, detail }) => {
  const { copies, rule, posts, body = "{}", confirms, starts } = target.dataset;
  const opens = target.closest("[data-opens]")?.dataset.opens;
  if (opens) reveal(opens);
  if (rule) await showCard(rule);
  if (posts && detail < 2 && (!confirms || confirm(confirms))) await trying(() => current.post(posts, JSON.parse(body)));
  if (posts === "/motions" && !$("#menu > .trouble").textContent) $("#menu").close();
  if (starts) await trying(() => current.move(starts, {}));
  if (copies) await copy($(`#${copies}`), target);
});
