// The prompt bar: what is asked, what the present answer would do, and everything else that could be done.
import { kept, listing, openTable } from "../api.js";
import { $, $$, button, fill, h, listed, same } from "../dom.js";
import { asksAnything, Form, isWording } from "../form/form.js";
import { why } from "../rules/cards.js";
import { fitTicker } from "./log.js";

export const HABITS = "SetHabits";
const SHORTCUTS = "[data-panel] [data-prompt]";
const TYPING_MS = 300;
const HOLD_AGAIN_MS = 10_000; // well within the time that a hold lasts
const MOST_BESIDE = 3; // other required prompts, before they get a row of their own

const form = new Form($("#fields"), { board: $("main"), folds: $("#folds"), upload: (picture) => seat.post("/pictures", picture), onchange: edited });
/** What has been given for each question, kept while others move and if the page is loaded again. */
const savedDrafts = kept("sessionStorage", `drafts.${$("#table").dataset.id}`, []);
const drafts = new Map(savedDrafts.get());
addEventListener("pagehide", () => savedDrafts.set([...drafts]));
let seat = null;
let mySeats = [];
let prompt = null; // the prompt whose form is showing
let opened = null; // its ID, if the person turned to it from the usual one
let foresight = null; // the server's preview of the answer
let remark = null; // a hint, or what went wrong
let isTouched = false;
let isSending = false;
let showsAll = false;
let usesKeys = false;
let pressed = null; // what a finger or the mouse is down on
let previews = 0;
let heldAt = 0; // when the bots were last asked to wait for the form that is open
let timer;

export function showBar(current, mine) {
  if (current !== seat) opened = null;
  [seat, mySeats] = [current, mine];
  const { prompts } = seat.table;
  const before = prompt;
  prompt = prompts.find((each) => each.id === opened) ?? prompts.find((each) => each.required) ?? null;
  const isNew = prompt?.id !== before?.id;
  const hasChanged = isNew || !same(prompt?.fields, before?.fields);
  if (isNew) [foresight, remark, isTouched, showsAll, pressed] = [null, null, false, false, null];
  if (hasChanged) form.show(prompt?.fields ?? [], prompt ? draftFor(prompt) : {});
  else form.refresh();
  draw();
  preview();
  if (isNew) holdBots();
  for (const shortcut of $$(SHORTCUTS)) shortcut.hidden = !prompts.some((each) => each.kind === shortcut.dataset.prompt);
  if (isNew) $("#fields").scrollTop = 0;
  document.dispatchEvent(new CustomEvent("asked", { detail: { table: seat.table, prompt } }));
  if (isNew) bringIntoView();
  if (isNew && usesKeys && !$("header :focus, aside :focus, dialog[open]")) focusFirst();
}

/** For a page that has no seat, or has lost it. */
export function closeBar(message, ...links) {
  [seat, prompt] = [null, null];
  form.show([], {});
  $("#bar").classList.remove("yours");
  $("#label").textContent = message;
  for (const emptied of $$("#says, #also")) emptied.replaceChildren();
  fill($("#answers"), links);
}

const focusMove = () => ($("#answers .go") ?? $("#bar button:not([hidden])"))?.focus({ preventScroll: true });

/** The first piece that can be touched, or else the main button. */
export function focusFirst() {
  const piece = $$("main [data-piece]:enabled").find((each) => each.offsetParent !== null);
  if (piece) piece.focus({ preventScroll: !usesKeys });
  else focusMove();
}

$("#skip").onclick = focusFirst;
$("main").addEventListener("keydown", ({ key }) => key === "Escape" && focusMove());
$("main").addEventListener("focusin", ({ target }) => ($("#keys").hidden = !target.matches("[data-piece]:focus-visible")));
$("main").addEventListener("focusout", () => ($("#keys").hidden = true));
addEventListener("keydown", () => (usesKeys = true));
addEventListener("pointerdown", ({ target }) => ([usesKeys, pressed] = [false, target]));
for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(release));

function release() {
  const wasInBar = $("#bar").contains(pressed);
  pressed = null;
  if (wasInBar) draw();
}

/** Where the board does not fit: the pieces that can be touched, or else the part marked `data-home`. */
function bringIntoView() {
  if (!form.showPieces()) $("main [data-home]")?.scrollIntoView({ block: "nearest" });
}

addEventListener("resize", () => {
  fitAlso();
  fitTicker();
  bringIntoView();
});

/** When a question is asked afresh, as after an interruption, only what was typed carries over. */
function draftFor({ id, kind, button, fields }) {
  const name = `${seat.table.seat}/${kind}/${button}`;
  const old = drafts.get(name);
  if (old?.id !== id) {
    const typed = fields.filter((field) => field.kind === "text" && old?.draft[field.name]);
    drafts.set(name, { id, draft: Object.fromEntries(typed.map((field) => [field.name, old.draft[field.name]])) });
  }
  return drafts.get(name).draft;
}

export function open(wanted) {
  opened = wanted?.id;
  showBar(seat, mySeats);
  focusFirst();
}

/** The values that a button of the board gives to a prompt's fields, each beside its field. */
function presets(shortcut, { fields }) {
  const read = ({ kind, many }, text) => (kind === "number" ? Number(text) : many ? text.split(",") : text);
  const { entryKind: kind, entryName: name } = shortcut.dataset;
  const own = (field) => (field.library?.includes(kind) ? { kind, name } : null);
  const given = fields.map((field) => [field, own(field) ?? shortcut.getAttribute(`data-field-${field.name}`)]);
  return given.filter(([, text]) => text !== null).map(([field, text]) => [field, read(field, text)]);
}

document.addEventListener("click", ({ target }) => {
  const shortcut = target.closest(SHORTCUTS);
  const ofItsKind = shortcut ? seat.table.prompts.filter((each) => each.kind === shortcut.dataset.prompt) : [];
  const isOnOffer = ([{ options }, value]) => !options || [value].flat().every((id) => options.some((option) => option.id === id));
  const wanted = ofItsKind.find((each) => presets(shortcut, each).every(isOnOffer)) ?? ofItsKind[0];
  if (!wanted) return;
  for (const [{ name }, value] of presets(shortcut, wanted)) draftFor(wanted)[name] = value;
  shortcut.closest("dialog")?.close();
  prompt = null;
  open(wanted);
});

/** Bots could take away an optional move while its form is being filled in, so they wait for as long as someone is at it. */
function holdBots() {
  const held = prompt !== null && !seat.isAsked && !prompt.anytime;
  if (held ? Date.now() - heldAt < HOLD_AGAIN_MS : !heldAt) return;
  heldAt = held ? Date.now() : 0;
  seat.post("/hold", { held }).catch(() => null);
}

function edited({ typing }) {
  [isTouched, remark] = [true, null];
  holdBots();
  clearTimeout(timer);
  if (typing) timer = setTimeout(preview, TYPING_MS);
  else preview();
}

/** Narrowed fields can change the answer, which is then previewed in its turn: once for each field at most. */
async function preview(round = 0) {
  const asked = ++previews;
  if (!prompt) return;
  const answer = form.answer();
  const reply = await seat.post("/preview", { prompt: prompt.id, answer }).catch(() => null);
  if (!reply || asked !== previews) return;
  form.narrow(reply.fields);
  if (!same(answer, form.answer()) && round < form.fields.length) return preview(round + 1);
  foresight = reply;
  draw();
}

async function attempt(action) {
  if (isSending) return;
  [isSending, remark] = [true, null];
  $("#bar").ariaBusy = "true";
  try {
    await action();
  } catch (trouble) {
    remark = { trouble: trouble.message, rule: trouble.rule };
  }
  isSending = false;
  $("#bar").ariaBusy = null;
  draw();
}

function send(chosen, answer) {
  return attempt(async () => {
    document.dispatchEvent(new Event("answering"));
    await seat.move(chosen.id, answer);
    for (const [name, { id }] of drafts) if (id === chosen.id) drafts.delete(name);
  });
}

function hint(bot) {
  return attempt(async () => {
    const advice = await seat.get(`/hint?bot=${bot}`);
    const hinted = seat.table.prompts.find((each) => each.id === advice?.prompt);
    if (!hinted) return;
    const draft = draftFor(hinted);
    for (const field of hinted.fields) if (!isWording(field)) draft[field.name] = advice.answer[field.name];
    prompt = null;
    open(hinted);
    focusMove();
    [isTouched, remark] = [true, { hint: advice.why || "This is a legal move.", bot }];
  });
}

function neverAsk(topic) {
  send(seat.table.prompts.find((each) => each.kind === HABITS), { [topic]: "never" });
}

/** The same table anew, or its sequel. Friends are sent its invitation through the chat, where `rematch` finds it. */
function playAgain() {
  const { game, scenario, rules, seats, result } = seat.table;
  const again = ({ player, bot, name }, number) =>
    player === "bot" ? { player, bot } : mySeats.includes(number) ? { player: "me", name } : { player: "invite" };
  const plan = { game, scenario, rules: { ...rules, ...result.sequel }, seats: seats.map(again) };
  const hasGuests = seat.table.seat !== null && plan.seats.some(({ player }) => player === "invite");
  attempt(async () => {
    const isWithheld = (rule) => rule.library && !(rule.name in plan.rules);
    if ((await listing(game, scenario)).house_rules.some(isWithheld)) return location.assign(`/new/${game}/${scenario}`);
    await openTable(plan, (invite) => hasGuests && seat.post("/chat", { text: `Another game? ${invite}` }));
  });
}

function rematch({ log, seats }) {
  for (const { kind, text, by } of log.toReversed()) {
    const path = kind === "chat" && !mySeats.includes(by) && text.match(/^Another game\? \S+(\/join\/[\w-]+)$/)?.[1];
    if (path) return h("a", { class: "button go", href: path }, `Join ${seats[by].name}'s new game`);
  }
}

$("#bar").onsubmit = (event) => {
  event.preventDefault();
  if (prompt) send(prompt, form.answer());
};

// Drawing

const drawn = {};

/** Redraw a part only if it differs, so that live regions do not repeat themselves and clicks are not lost. */
function part(selector, ...children) {
  if ($(selector).contains(pressed)) return; // A button that is replaced while it is down gets no click.
  const fresh = h("div", {}, children);
  const signature = fresh.innerHTML + seat.table.prompts.map((each) => each.id);
  const live = $(selector).ariaLive ? fresh.innerHTML : signature;
  if (drawn[selector] !== live) fill($(selector), [...fresh.childNodes]);
  drawn[selector] = live;
}

const act = (label, action, attributes) => button(label, action, { "data-key": label, ...attributes });

function draw() {
  if (!seat) return;
  const { table } = seat;
  $("#bar").classList.toggle("yours", seat.isAsked || table.over);
  $("#bar").dataset.prompt = prompt?.id ?? "";
  $("#bar").dataset.kind = prompt?.kind ?? "";
  part("#label", prompt ? [prompt.label, " ", why(prompt.rule)] : standing(table));
  part("#says", advice(table));
  part("#answers", prompt ? answers(table) : whileWaiting(table));
  part("#also", also(table));
  fitAlso();
  fitTicker();
}

function standing(table) {
  if (table.over) return (table.result.winners.includes(table.seat) ? "Victory! " : "") + table.result.says;
  if (table.archived) return "This table is archived";
  if (!table.started) return "Waiting for the seats to fill";
  if (table.lingers && table.seat !== null) return "A moment to look around";
  const name = (number) => {
    const { name, player, referee, lent_by: lender } = table.seats[number];
    if (player === "open" && lender) return `a newcomer to stand in for ${lender}`;
    if (player === "open") return referee ? "someone to take the referee's seat" : `the bot that stands in for ${name}`;
    return number === table.seat && table.delegated ? "the bot that is playing for you" : name;
  };
  return `Waiting for ${listed(table.waiting_for.map(name))}…`;
}

function advice(table) {
  if (remark?.trouble) return [h("span", { class: "trouble" }, remark.trouble), " ", why(remark.rule)];
  if (table.over && table.seat !== null && "hasOthers" in $("#table").dataset) return h("a", { href: `/games/${table.game}` }, "Other ways to play this game");
  if (!prompt && table.seat === null) return "You are watching, and see only what is public.";
  if (!prompt) return table.lingers ? "The story goes on shortly. There is time for anything below." : "";
  const says = foresight && (foresight.legal || isTouched) && foresight.says;
  if (remark?.hint) return [h("b", {}, "Hint: "), remark.hint, " ", says];
  return says || prompt.help;
}

function answers(table) {
  const isRefereed = table.seats.some(({ referee }) => referee);
  const isPlain = (each) => !each.grave && !asksAnything(each.fields) && !(isRefereed && each.previews);
  const isUsual = prompt === table.prompts.find((each) => each.required);
  const others = isUsual ? table.prompts.filter((each) => each.required && each !== prompt) : [];
  const isBlocked = foresight !== null && !foresight.legal;
  const choices = others.map((each) => act(each.button, () => (isPlain(each) ? send(each, {}) : open(each)), { "data-kind": each.kind }));
  const mayThink = remark?.bot === "steady";
  const areApart = choices.length > MOST_BESIDE;
  return [
    areApart && h("span", { class: "choices", role: "group", "aria-label": "Other moves" }, choices),
    seat.isAsked && act(mayThink ? "Think harder" : "Hint", () => hint(mayThink ? "sharp" : "steady"), { class: "narrow", "data-key": "hint" }),
    !isUsual && act("Back", () => open(null), { class: "narrow" }),
    !areApart && choices,
    h("button", { class: "go", "aria-disabled": String(isBlocked), "data-key": "go" }, foresight?.button ?? prompt.button),
  ];
}

function whileWaiting(table) {
  if (table.over) {
    const label = Object.keys(table.result.sequel).length ? $("#table").dataset.again : "Play again";
    const again = rematch(table) ?? act(label, playAgain, { class: "go", "data-key": "go" });
    return [h("a", { class: "button", href: "/" }, "Lobby"), again];
  }
  if (table.lingers && table.seat !== null) return act("Go on", hurry, { class: "go" });
  const isBots = ({ player, referee, lent_by: lender }) => player === "bot" || (player === "open" && !referee && !lender);
  const mayHurry = table.seat !== null || table.seats.every(({ player }) => player === "bot");
  return mayHurry && (table.delegated || table.waiting_for.some((number) => isBots(table.seats[number]))) && act("Skip ahead", hurry);
}

const hurry = () => attempt(() => seat.post("/hurry"));

function also(table) {
  if (!table.started) return []; // The board has the button that starts the game.
  const optional = table.prompts.filter((each) => !each.required && each !== prompt).sort((one, other) => one.rare - other.rare);
  const topic = prompt?.required && table.prompts.find((each) => each.required && each.topic)?.topic;
  const showAll = () => {
    const first = $("#also [hidden]");
    showsAll = true;
    fitAlso();
    first.focus();
  };
  return [
    table.bots_wait && act("Let the others go first", hurry, { class: "urged" }),
    table.can_undo && act("Undo", () => attempt(() => seat.post("/undo")), { class: "urged" }),
    topic && act("Stop asking me this", () => neverAsk(topic)),
    optional.map((each) => act(each.kind === HABITS ? each.label : each.button, () => open(each), { "data-kind": each.kind, "data-rare": each.rare })),
    act("More…", showAll),
  ];
}

/** Keep the second row to one line, with the rare moves and whatever does not fit behind its last button. */
function fitAlso() {
  const buttons = [...$("#also").children];
  const more = buttons.pop();
  if (!more) return;
  for (const each of buttons) each.hidden = !showsAll && "rare" in each.dataset;
  const shown = buttons.filter((each) => !each.hidden);
  const wraps = (each) => each.offsetTop > shown[0].offsetTop;
  more.hidden = shown.length === buttons.length;
  if (showsAll || (more.hidden && !shown.some(wraps))) return;
  more.hidden = false;
  while (shown.length > 1 && wraps(more)) shown.pop().hidden = true;
}
